// Which parts of the texts on view correspond. Two parts do where they come from the same part of the source.
import type { Operation } from '../../ir/operation.ts';
import { narrowest, spanCovers, type MappedRange, type Span } from '../../support/span.ts';
import { around } from '../around.ts';
import { operationExtent, operationStartingAt } from '../names/mlir-places.ts';
import { parseText, type PaneText } from '../parsed-text.ts';
import { lineAround } from '../tokens.ts';
import { blockArgumentAt } from './block-arguments.ts';

/** The source, or with `ranges` a text that was printed from it. */
export interface MappedText extends PaneText {
  readonly ranges?: readonly MappedRange[];
  /** The stage that it was printed from, where that is one of the source as it is now. */
  readonly stage?: number;
}

export interface Mark {
  readonly span: Span;
  /** `main` is the counterpart itself, `operand` what a branch passes to it, and `related` a loop's body or a constant. */
  readonly role: 'main' | 'operand' | 'related';
}

/** What the cursor is on, in terms of the source. */
interface Focus {
  /** What to mark in the source itself. */
  readonly spans: readonly Span[];
  marksIn(ranges: readonly MappedRange[]): Mark[];
}

export const MOST_MARKS = 2000;

/** The marks for each text, where the cursor is at `offset` in the first. */
export function followOffset(source: PaneText, texts: readonly MappedText[], offset: number): Mark[][] {
  const [here] = texts;
  const start = blockArgumentAt(here, offset)?.argument.start ?? offset;
  const outputs = here.ranges?.map(({ output }) => output);
  const own = outputs && spansAt(outputs, here.text, start)?.part;
  const focus = outputs ? own && focusOnOutput(here.ranges!, own) : focusOnSource(source, texts, start);
  if (!focus) return texts.map(() => []);

  const marked = texts.map((text): Mark[] => {
    if (!text.ranges) return focus.spans.map((span) => ({ span, role: 'main' }));
    const marks = focus.marksIn(text.ranges);
    if (text === here) return marks.map(({ span }) => ({ span, role: isSame(span, own!) ? 'main' : 'related' }));
    return marks.length > 0 ? marks : marksOfUsers(source, focus.spans[0], text.ranges);
  });
  if (marked.slice(1).every((marks) => marks.length === 0)) return texts.map(() => []);
  return marked.map((marks, index) => withPassedOperands(texts[index], marks.slice(0, MOST_MARKS)));
}

function isSame(a: Span, b: Span): boolean {
  return a.start === b.start && a.end === b.end;
}

/** The widest and the narrowest span under a cursor. Beside all of them, the nearest on its line. */
function spansAt(spans: readonly Span[], text: string, offset: number): { whole: Span; part: Span } | undefined {
  const line = lineAround(text, offset);
  const onLine = spans
    .filter(({ start, end }) => start <= line.end && line.start < end)
    .sort((a, b) => a.start - b.start);
  const nearest = onLine.findLast(({ start }) => start <= offset) ?? onLine.at(0);
  if (!nearest) return undefined;
  const whole = onLine.reduce((widest, span) => (spanCovers(span, widest) ? span : widest), nearest);
  // A statement's first word stands for all of it, even where that word has a span of its own.
  const parts = onLine.filter(({ start, end }) => whole.start < start && start <= offset && offset < end);
  return { whole, part: narrowest(parts, (span) => span) ?? whole };
}

function focusOnOutput(ranges: readonly MappedRange[], output: Span): Focus {
  const spans = ranges.filter((range) => isSame(range.output, output)).map(({ origin }) => origin);
  const [own] = spans;
  return {
    spans,
    marksIn(others) {
      // The same span object means the same operation. An equal span means another one made from the same source.
      const hasTwin = others.some(({ origin }) => origin === own);
      return marksBy(others, (origin) =>
        !isSame(origin, own) ? undefined : hasTwin && origin !== own ? 'related' : 'main',
      );
    },
  };
}

function focusOnSource(source: PaneText, texts: readonly MappedText[], offset: number): Focus {
  const origins = texts.flatMap(({ ranges = [] }) => ranges.map(({ origin }) => origin));
  const found = spansAt(origins, source.text, offset);
  if (!found) return { spans: [withoutIndent(source.text, offset)], marksIn: () => [] };
  const { whole, part } = found;
  const reach = reachOf(source, whole);
  // In MLIR, the parts of a statement are values that it defines. In LLVM IR, they are operands.
  const ownsParts = part === whole && source.language === 'mlir';
  const roleOf = (origin: Span): Mark['role'] | undefined => {
    if (isSame(origin, part) || (ownsParts && spanCovers(whole, origin))) return 'main';
    return spanCovers(reach, origin) ? 'related' : undefined;
  };
  return { spans: [part], marksIn: (ranges) => marksBy(ranges, roleOf) };
}

function withoutIndent(text: string, offset: number): Span {
  const { start, end } = lineAround(text, offset);
  return { start: end - text.slice(start, end).trimStart().length, end };
}

/** A loop or a conditional takes in its regions. A function does not, as that would light up a whole screen. */
function reachOf(source: PaneText, head: Span): Span {
  const op = source.text[head.end - 1] === '{' ? sourceOperation(source, head) : undefined;
  return op && !op.has('isolatedFromAbove') ? operationExtent(op) : head;
}

function sourceOperation(source: PaneText, { start }: Span): Operation | undefined {
  const parsed = source.language === 'mlir' ? parseText(around(source, start)) : undefined;
  return parsed?.language === 'mlir' ? operationStartingAt(parsed.module, start) : undefined;
}

export function marksBy(ranges: readonly MappedRange[], roleOf: (origin: Span) => Mark['role'] | undefined): Mark[] {
  const marks: Mark[] = [];
  for (const { output, origin } of ranges) {
    const role = roleOf(origin);
    if (!role) continue;
    // The ranges of one output follow each other.
    const isRepeat = marks.length > 0 && isSame(marks.at(-1)!.span, output);
    if (!isRepeat) marks.push({ span: output, role });
    else if (role === 'main') marks[marks.length - 1] = { span: output, role };
  }
  return marks;
}

/** LLVM IR has no instruction for a constant: it is written out in those that use it. */
function marksOfUsers(source: PaneText, statement: Span, ranges: readonly MappedRange[]): Mark[] {
  const op = source.text[statement.start] === '%' ? sourceOperation(source, statement) : undefined;
  if (!op || op.operands.length > 0) return [];
  const users = op.results.flatMap((result) => result.uses().map(({ owner }) => owner));
  // A loop's bounds and initial values end up in the phis that its arguments become.
  const parts = users.flatMap((user) => [user, ...(user.regions.at(0)?.first?.arguments ?? [])]);
  const starts = new Set(parts.map(({ span }) => span.start));
  return marksBy(ranges, ({ start }) => (starts.has(start) ? 'related' : undefined));
}

function withPassedOperands(text: MappedText, marks: Mark[]): Mark[] {
  const operands = marks
    .filter(({ role }) => role === 'main')
    .flatMap(({ span }) => blockArgumentAt(text, span.start)?.operands ?? []);
  return [...marks, ...operands.map((span): Mark => ({ span, role: 'operand' }))];
}
