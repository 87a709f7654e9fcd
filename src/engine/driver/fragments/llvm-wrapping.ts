// Puts instructions and blocks that stand outside a function into one.
import type { Type } from '../../ir/types/types.ts';
import type { Block, LlvmFunction } from '../../llvm-ir/model/module.ts';
import type { Value } from '../../llvm-ir/model/values.ts';
import { llvmTypeText } from '../../llvm-ir/type-text.ts';
import { groupBy } from '../../support/group-by.ts';
import { applyEdits, spanContains, spanCovers, type Span, type TextEdit } from '../../support/span.ts';
import { ADDED, freshName, linesOf, slipsAmong, type Line } from './lines.ts';
import { parseDraft } from './llvm-draft.ts';
import { insertion, listed, type Revision } from './revision.ts';

export const ITEM = /^(define |declare |attributes |target |source_filename|module asm|[@$!^]|%\S+ = type\b)/;
export const LABEL = /^[ \t]*("[^"]*"|[-\w$.]+):/;
export const TERMINATOR = /^(%\S+ = )?(ret|br|switch|indirectbr|invoke|resume|unreachable|callbr|to label|\])(\s|,|$)/;
/** Separates Alive2's two sides. */
const ARROW = '=>';

/** Loose lines that belong together. */
interface Run extends Span {
  readonly name: string;
  /** The label that it starts with, with the sigil, or else one made for it. */
  readonly label: string;
  readonly hasLabel: boolean;
  readonly endsInTerminator: boolean;
  /** The tail of a function brings its own closing brace. */
  readonly isClosed: boolean;
}

/** What a run takes from the function that it was cut out of. */
interface Needs {
  readonly func: LlvmFunction;
  readonly values: ReadonlyMap<string, Type>;
  readonly labels: readonly string[];
  readonly nameOf: (value: Value) => string;
  /** Numbers must ascend through a function. One that cannot is put in quotes, which makes it a name. */
  readonly quotings: readonly TextEdit[];
}

/** The text with a bare function around each run, which is enough for the parser to find the types in it. */
export function draftOf(text: string): string {
  return applyEdits(text, runsIn(text).flatMap(bareFunction));
}

export function wrapLooseLines(revision: Revision): void {
  dropOuterLifetimes(revision);
  const { text } = revision;
  const runs = runsIn(text);
  const needs = runs.map((run) => needsOf(text, run, runs));
  if (needs.includes(undefined)) return;
  // Alive2's two sides take the same arguments.
  const values = new Map(needs.flatMap((own) => [...own!.values]));
  const edits = runs.flatMap((run, index) => {
    const { labels, quotings } = needs[index]!;
    const parameters = values.size > 0 ? `, with ${listed([...values.keys()])} as its arguments` : '';
    const stubs = labels.length > 0 ? `, and made stubs for ${listed(labels)}` : '';
    revision.assume(`put the instructions in a function '${run.name}'${parameters}${stubs}`, run);
    return [...functionAround(text, run, { ...needs[index]!, values }), ...quotings];
  });
  revision.edit(edits);
  if (runs.length === 2) revision.replace(/^[ \t]*=>[ \t\r]*$/gm, () => '');
}

/** Only an `alloca` can have a lifetime, and one that was left behind becomes an argument. */
function dropOuterLifetimes(revision: Revision): void {
  const runs = runsIn(revision.text);
  const defined = new Set(revision.text.match(/%[^\s%]+(?= = )/g));
  revision.replace(
    /^[ \t]*(?:tail )?call void @llvm\.lifetime\.[^%\n]*(%[^\s)]+)\).*\n?/gm,
    ({ 1: slot, index }) => (!defined.has(slot) && runs.some((run) => spanContains(run, index)) ? '' : undefined),
    'dropped the lifetime markers of missing allocas',
  );
}

function runsIn(text: string): Run[] {
  const loose = linesOf(text, 'llvm').filter(({ code, depth }) => depth === 0 && code !== '' && !ITEM.test(code));
  // A misspelled header, or a brace too many, is a slip.
  if (loose.some(({ depthAfter }) => depthAfter > 0)) return [];
  const arrow = loose.findIndex(({ code }) => code === ARROW);
  const sides: [string, Line[]][] =
    arrow < 0
      ? [[freshName(text, '@fragment'), loose]]
      : [
          ['@src', loose.slice(0, arrow)],
          ['@tgt', loose.slice(arrow + 1)],
        ];
  return sides.flatMap(([name, all]) => {
    const isClosed = all.at(-1)?.code === '}';
    const lines = isClosed ? all.slice(0, -1) : all;
    if (lines.length === 0) return [];
    const { start } = lines[0];
    // Instructions just after a function are more likely cut off by a stray brace than a fragment of another.
    if (isClosed && /^define /m.test(text.slice(0, start))) return [];
    const { end, code } = lines.at(-1)!;
    const written = LABEL.exec(lines[0].text)?.[1];
    const label = written === undefined ? freshName(text, '%start') : `%${written}`;
    return { name, start, end, label, hasLabel: !!written, endsInTerminator: TERMINATOR.test(code), isClosed };
  });
}

function bareFunction(run: Run): TextEdit[] {
  const label = run.hasLabel ? '' : `${run.label.slice(1)}:\n`;
  const ending = `\n${run.endsInTerminator ? '' : 'unreachable\n'}${run.isClosed ? '' : '}\n'}`;
  return [insertion(run.start, `define void ${run.name}() {\n${label}`), insertion(run.end, ending)];
}

function needsOf(text: string, run: Run, runs: readonly Run[]): Needs | undefined {
  const edits = runs.flatMap(bareFunction);
  const draft = applyEdits(text, edits);
  const shift = edits.slice(0, 2 * runs.indexOf(run) + 1).reduce((sum, edit) => sum + edit.text.length, 0);
  const { module, mentions } = parseDraft(draft);
  const func = module.functions.find(({ name }) => name === run.name.slice(1));
  if (!func) return undefined;

  const locals = mentions.flatMap((mention) => {
    const span = { start: mention.span.start - shift, end: mention.span.end - shift };
    if (mention.kind !== 'value' || !spanCovers(run, span) || text[span.start] === '@') return [];
    return { ...mention, span, name: text.slice(span.start, span.end).replace(/^%?/, '%') };
  });
  const defined = new Set(locals.filter(({ role }) => role === 'definition').map(({ name }) => name));
  const used = new Set(locals.filter(({ role }) => role === 'use').map(({ name }) => name));
  const slips = slipsAmong(used, defined);
  const outside = locals.filter(({ name }) => !defined.has(name) && !slips.has(name));

  const numberOf = (name: string): number => Number(/^%(\d+)$/.exec(name)?.[1]);
  const numbers = [...defined].map(numberOf).filter(Number.isFinite);
  const misplaced = outside.filter(({ name, target }) =>
    target.kind === 'block' ? numberOf(name) < numbers.at(-1)! : numberOf(name) > numbers[0],
  );
  for (const mention of misplaced) mention.name = `%"${mention.name.slice(1)}"`;
  // Names keep the order of their first use, and numbers follow them.
  outside.sort((a, b) => (numberOf(a.name) + 1 || 0) - (numberOf(b.name) + 1 || 0));

  const names = new Map(locals.map(({ target, name }) => [target, name]));
  const values = outside.filter(({ target }) => target.kind !== 'block');
  return {
    func,
    values: new Map(values.map(({ name, target }) => [name, target.type])),
    labels: [...new Set(outside.filter(({ target }) => target.kind === 'block').map(({ name }) => name))],
    nameOf: (value) => names.get(value) ?? (value === func.blocks[0] ? run.label : ''),
    quotings: misplaced.map(({ span, name }) => ({ span, text: name })),
  };
}

function functionAround(text: string, run: Run, { func, values, labels, nameOf }: Needs): TextEdit[] {
  const instructions = func.blocks.flatMap((block) => block.instructions);
  const phisOf = (block: Block): typeof instructions => block.instructions.filter(({ opcode }) => opcode === 'phi');

  // Without a 'ret' of its own it returns its last value, which passes then cannot drop as unused.
  const last = run.endsInTerminator ? undefined : instructions.at(-2);
  const written = /^[ \t]*ret (void|.*(?= \S))/m.exec(text.slice(run.start, run.end).replace(/(, !|;).*/g, ''))?.[1];
  const returned = written === undefined && last && nameOf(last) ? last : undefined;
  const result = written?.trim() ?? (returned ? llvmTypeText(returned.type) : 'void');
  const leave = result === 'void' ? 'ret void' : `ret ${result} poison`;

  const way = freshName(text, '%way');
  let choosesWay = false;
  const branch = (targets: readonly string[]): string => {
    choosesWay ||= targets.length > 1;
    return branchTo(targets, way) ?? leave;
  };

  const edges = func.blocks.flatMap((to) => (phisOf(to)[0]?.blocks ?? []).map((from) => ({ from, to })));
  const edgesFrom = groupBy(edges, ({ from }) => nameOf(from));
  const pads = new Set(instructions.flatMap(({ opcode, blocks }) => (opcode === 'invoke' ? nameOf(blocks[1]) : [])));
  const stubs = labels.flatMap((label) => [
    `${label.slice(1)}:`,
    ...(pads.has(label) ? [landingPad(label)] : []),
    `  ${branch((edgesFrom.get(label) ?? []).map(({ to }) => nameOf(to)))}`,
  ]);

  // Control enters by the missing predecessors that bring no value from the fragment itself.
  const phis = func.blocks.slice(0, 1).flatMap(phisOf);
  const entrances = [...new Set(phis[0]?.blocks.map(nameOf))].filter(
    (label) =>
      labels.includes(label) &&
      phis.every(({ blocks, operands }) => operands[blocks.map(nameOf).indexOf(label)]?.kind !== 'instruction'),
  );
  const isEntered = phis.length > 0 || instructions.some(({ blocks }) => blocks.includes(func.blocks[0]));
  const entry = isEntered
    ? [`${freshName(text, 'enter')}:`, `  ${branch(phis.length > 0 ? entrances : [run.label])}`]
    : [];

  const parameters = [...values].map(([name, type]) => `${llvmTypeText(type)} ${name}`);
  if (choosesWay) parameters.push(`i32 ${way}`);
  if (text.slice(run.start, run.end).includes('@llvm.va_start')) parameters.push('...');
  const unwinds = instructions.some(({ opcode }) => ['invoke', 'landingpad', 'resume'].includes(opcode));
  const personality = unwinds ? ' personality ptr @__gxx_personality_v0' : '';
  const head = [
    `define ${result} ${run.name}(${parameters.join(', ')})${personality} { ; ${ADDED}`,
    ...entry,
    ...(run.hasLabel ? [] : [`${run.label.slice(1)}:`]),
  ];
  const ending = run.endsInTerminator ? [] : [`  ${returned ? `ret ${result} ${nameOf(returned)}` : leave}`];
  const tail = [...ending, ...stubs];
  if (tail.length > 0) tail.unshift(`  ; ${ADDED}`);
  if (!run.isClosed) tail.push('}');
  return [
    insertion(run.start, head.map((line) => `${line}\n`).join('')),
    insertion(run.end, (text[run.end - 1] === '\n' ? '' : '\n') + tail.map((line) => `${line}\n`).join('')),
  ];
}

/** `way` chooses among several targets. */
export function branchTo([first, ...others]: readonly string[], way: string): string | undefined {
  if (others.length === 0) return first && `br label ${first}`;
  return `switch i32 ${way}, label ${first} [ ${others.map((to, at) => `i32 ${at + 1}, label ${to}`).join(' ')} ]`;
}

export function landingPad(label: string): string {
  return `  %"pad ${label.replace(/[%"]/g, '')}" = landingpad { ptr, i32 } cleanup`;
}
