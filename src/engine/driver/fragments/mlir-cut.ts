// Closes a function of MLIR that was cut before its end.
import { Terminators } from '../../ir/interfaces/quick-fixes.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { typeText } from '../../ir/text/style.ts';
import { ADDED, CUT_OFF, cutAt, freshName, linesOf } from './lines.ts';
import { missingLabels, stubHeader, type ParseDraft } from './mlir-draft.ts';
import type { Revision } from './revision.ts';

export function closeCutRegions(revision: Revision, parse: ParseDraft): void {
  const { text } = revision;
  const lines = linesOf(text, 'mlir');
  const cut = cutAt(lines);
  if (!cut) return;
  const kept = text.slice(0, cut.start);
  const open: Region[] = [];
  parse(kept + '\n}'.repeat(lines.at(-1)!.depthAfter)).walk(({ regions }) => {
    for (const region of regions)
      if (region.span.end > kept.length && text[region.span.start] === '{') open.push(region);
  });
  if (open.length === 0) return;
  open.sort((left, right) => right.span.start - left.span.start);

  const [callee, value] = [freshName(text, CUT_OFF), freshName(text, '%rest')];
  const dialect = open.some(({ parentOp }) => parentOp!.name === 'llvm.func') ? 'llvm' : 'func';
  const body = open.find(({ parentOp }) => parentOp!.has('function'));
  let count = 0;
  // A call of something unknown may do anything: no pass reasons past it, and a run stops there.
  const leave = (owner: Operation): string[] => {
    const exit = Terminators.of(owner)?.exit;
    if (!exit) return [];
    const [name, types] = [`${value}_${count}`, exit.types.map((type) => typeText(type))];
    const results = types.map((_, index) => (types.length > 1 ? `${name}_${index}` : name)).join(', ');
    const call = `${dialect}.call ${callee}${count++ === 0 ? '' : `_${count}`}() : () -> (${types.join(', ')})`;
    return results ? [`${results} = ${call}`, `${exit.name} ${results} : ${types.join(', ')}`] : [call, exit.name];
  };

  const added = open.flatMap((region, index) => {
    const owner = region.parentOp!;
    const last = region.last?.last;
    const isEnded = !!last?.has('terminator') && last.span.start < kept.length;
    const code = region === body ? lines.filter(({ end }) => end > region.span.start).map((line) => line.code) : [];
    const inside = (items: readonly string[]): string[] => items.map((item) => `  ${item}`);
    const stubs = [...missingLabels(code.join('\n'))].flatMap((stub) => [stubHeader(...stub), ...inside(leave(owner))]);
    const ending = [...(isEnded ? [] : inside(leave(owner))), ...stubs, '}'];
    return ending.map((line) => '  '.repeat(open.length - 1 - index) + line);
  });
  const rest = count > 0 ? `, with a call of '${callee}' for what is missing` : '';
  const comment = `${'  '.repeat(open.length)}// ${ADDED}`;
  revision.edit(
    [{ span: cut, text: `\n${[comment, ...added].join('\n')}\n` }],
    `closed the code where it is cut${rest}`,
  );
}
