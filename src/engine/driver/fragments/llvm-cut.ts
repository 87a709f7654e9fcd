// Closes a function of LLVM IR that was cut before its end.
import { groupBy } from '../../support/group-by.ts';
import type { TextEdit } from '../../support/span.ts';
import { ADDED, CUT_OFF, cutAt, freshName, inNumericOrder, linesOf, splitOperands, type Line } from './lines.ts';
import { branchTo, ITEM, LABEL, landingPad, TERMINATOR } from './llvm-wrapping.ts';
import type { Revision } from './revision.ts';

const LOCAL = String.raw`%(?:"[^"\n]*"|[-\w$.]+)`;
const TARGET = new RegExp(String.raw`(unwind )?label (${LOCAL})`, 'g');
const INCOMING = new RegExp(String.raw`\[ *(?:(${LOCAL}), *|[^[\]]*, *)(${LOCAL}) *\]`, 'dg');

export function closeCutFunction(revision: Revision): void {
  const { text } = revision;
  const all = linesOf(text, 'llvm');
  const cut = cutAt(all);
  if (!cut) return;
  const [header, ...body] = all
    .slice(all.findLastIndex(({ depth }) => depth === 0))
    .filter(({ start }) => start < cut.start);
  // Where the module goes on, the brace was forgotten.
  if (!header.code.startsWith('define ') || body.some(({ code }) => ITEM.test(code))) return;

  const code = body.filter((line) => line.code !== '');
  const defined = definedIn(header, code);
  const targets = code.flatMap((line) => [...line.text.matchAll(TARGET)]);
  const pads = new Set(targets.filter(([, unwinds]) => unwinds).map(([, , label]) => label));
  const edges: { from: string; to: string }[] = [];
  const poisoned: TextEdit[] = [];
  const lastLabel = code.map(labelOf).findLast(Boolean);
  let block = '';
  for (const line of code) {
    block = labelOf(line) ?? block;
    if (!line.code.includes(' = phi ')) continue;
    const isFirst = edges.at(-1)?.to !== block;
    for (const { 1: value, 2: from, indices } of line.text.matchAll(INCOMING)) {
      if (isFirst) edges.push({ from, to: block });
      if (!value || defined.has(value) || (defined.has(from) && from !== lastLabel)) continue;
      const [start, end] = indices![1]!;
      poisoned.push({ span: { start: line.start + start, end: line.start + end }, text: 'poison' });
    }
  }

  // A call of something unknown may do anything, and a run stops there.
  const callee = freshName(text, CUT_OFF);
  const leave = (successors: readonly string[]): string[] => [
    `  call void ${callee}()`,
    `  ${branchTo(successors, '0') ?? 'unreachable'}`,
  ];
  const edgesFrom = groupBy(edges, ({ from }) => from);
  const successorsOf = (label: string): string[] => (edgesFrom.get(label) ?? []).map(({ to }) => to);
  const labels = new Set([...targets.map(([, , label]) => label), ...edgesFrom.keys()]);
  const stubs = [...labels]
    .filter((label) => !defined.has(label))
    .sort(inNumericOrder)
    .flatMap((label) => [
      `${label.slice(1)}:`,
      ...(pads.has(label) ? [landingPad(label)] : []),
      ...leave(successorsOf(label)),
    ]);
  const isEnded = TERMINATOR.test(code.at(-1)?.code ?? '');
  const added = [...(isEnded ? [] : leave(successorsOf(block))), ...stubs];
  const rest = added.length > 0 ? `, with a call of '${callee}' for what is missing` : '';
  revision.assume(`closed the function where it is cut${rest}`, cut);
  revision.edit([...poisoned, { span: cut, text: `\n${[`  ; ${ADDED}`, ...added, '}'].join('\n')}\n` }]);
}

function labelOf({ text }: Line): string | undefined {
  const label = LABEL.exec(text)?.[1];
  return label && `%${label}`;
}

/** The names of the arguments, blocks and results. */
function definedIn(header: Line, code: readonly Line[]): Set<string> {
  const list = header.text.slice(header.text.search(/(?<=@("[^"]*"|[^("]*)\()/));
  const parameters = splitOperands(list).filter((parameter) => parameter !== '...');
  const names = parameters.map((parameter) => new RegExp(` (${LOCAL})$`).exec(parameter)?.[1]);
  // An entry block without a label has the next number.
  const numbered = names.filter((name) => !name || /^%\d+$/.test(name)).length;
  const entry = code.length > 0 && labelOf(code[0]) ? [] : [`%${numbered}`];
  const result = new RegExp(String.raw`^\s*(${LOCAL}) =`);
  const inBody = code.flatMap((line) => labelOf(line) ?? result.exec(line.text)?.[1] ?? []);
  return new Set([...names.flatMap((name) => name ?? []), ...entry, ...inBody]);
}
