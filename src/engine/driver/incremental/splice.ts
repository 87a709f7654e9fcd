// The baseline's results, with those of the edited functions put in.
import type { ChangeReason } from '../../ir/reasons.ts';
import { withOrigins, type Diagnostic } from '../../support/diagnostics.ts';
import { applyEdits, spanCovers, type MappedRange, type PrintedText, type Span } from '../../support/span.ts';
import type { ConversionSummary, Stage } from '../request.ts';
import { sortedCounts } from '../stages.ts';
import type { Baseline, Printout } from './baseline.ts';
import { growthOf, shifted, type EditedBody } from './edited-bodies.ts';
import { wordsOf, type FunctionSlice, type Replacement } from './function-slice.ts';
import type { Shortcut } from './lazy-conversion.ts';

export interface FunctionEdit extends EditedBody {
  readonly slice: FunctionSlice;
  readonly after: Baseline;
}

/** Each of `edits` has kept its slice's summary. They are in the order of the text. */
export function splice(baseline: Baseline, edits: readonly FunctionEdit[]): Shortcut | undefined {
  const places = new Places(edits);
  const diagnostics = baseline.summary.diagnostics.map((diagnostic) => moveDiagnostic(diagnostic, places));
  if (!diagnostics.every((diagnostic) => diagnostic !== undefined)) return undefined;
  const stages = baseline.summary.stages.map((stage, index) => ({
    ...stage,
    changed: stage.changed || edits.some(({ after }) => after.summary.stages[index].changed),
    counts: countsAt(index, stage, edits),
  }));
  const summary: ConversionSummary = { ...baseline.summary, diagnostics, stages };
  return {
    summary,
    print: (printout) => splicePrint(baseline, edits, places, printout),
    reasons: (stage) => spliceReasons(baseline, edits, places, stage),
  };
}

/** Moves spans to where they are in the edited text. One object stays one object, as links go by that. */
class Places {
  private readonly edits: readonly FunctionEdit[];
  private readonly moved = new Map<Span, Span>();

  constructor(edits: readonly FunctionEdit[]) {
    this.edits = edits;
  }

  editAround(span: Span): FunctionEdit | undefined {
    if (span.file !== undefined) return undefined;
    return this.edits.find(({ item: { body } }) => span.start < body.end && body.start < span.end);
  }

  /** For a span of the baseline's text outside the edited bodies, or for any span of the slice of `own`. */
  move(span: Span, own?: FunctionEdit): Span {
    if (span.file !== undefined) return span;
    const start = own && span.start >= own.item.body.start + own.body.length ? span.start - growthOf(own) : span.start;
    const isInOwn = own && span.start >= own.item.body.start && span.start < own.item.body.start + own.body.length;
    let shift = 0;
    for (const edit of this.edits)
      if (edit !== own && edit.item.body.end <= (isInOwn ? own.item.body.start : start)) shift += growthOf(edit);
    if (shift === 0) return span;
    if (!this.moved.has(span)) this.moved.set(span, shifted(span, shift));
    return this.moved.get(span)!;
  }
}

function spansOf({ span, notes, fixes }: Diagnostic): Span[] {
  return [
    span,
    ...notes.flatMap((note) => note.span ?? []),
    ...fixes.flatMap(({ edits }) => edits.map((edit) => edit.span)),
  ];
}

/** One about an edited body is said by its slice too, before the edit and after. */
function moveDiagnostic(diagnostic: Diagnostic, places: Places): Diagnostic | undefined {
  const [edit, other] = new Set(spansOf(diagnostic).flatMap((span) => places.editAround(span) ?? []));
  if (!edit) return withOrigins(diagnostic, (span) => places.move(span));
  const describe = (said: Diagnostic): string => wordsOf(said) + JSON.stringify(spansOf(said));
  const index = edit.slice.before.summary.diagnostics.map(describe).indexOf(describe(diagnostic));
  if (other || index < 0) return undefined;
  return withOrigins(edit.after.summary.diagnostics[index], (span) => places.move(span, edit));
}

function countsAt(stage: number, { counts }: Stage, edits: readonly FunctionEdit[]): Stage['counts'] {
  const total = new Map(counts);
  const add = ({ summary }: Baseline, sign: number): void => {
    for (const [dialect, count] of summary.stages[stage].counts)
      total.set(dialect, (total.get(dialect) ?? 0) + sign * count);
  };
  for (const { slice, after } of edits) {
    add(slice.before, -1);
    add(after, 1);
  }
  return sortedCounts(total).filter(([, count]) => count > 0);
}

function splicePrint(
  baseline: Baseline,
  edits: readonly FunctionEdit[],
  places: Places,
  printout: Printout,
): ReturnType<Shortcut['print']> {
  const printed = baseline.print(printout);
  if (!printed) return printout.form === 'export' ? 'none' : 'unknown';
  const replacements = edits.map(({ slice, after }) => slice.replacement(after, printout));
  if (!replacements.every((replacement) => replacement !== undefined)) return 'unknown';
  return {
    text: applyEdits(printed.text, replacements),
    ranges: () => spliceRanges(printed, edits, replacements, places),
  };
}

function spliceRanges(
  printed: PrintedText,
  edits: readonly FunctionEdit[],
  replacements: readonly Replacement[],
  places: Places,
): MappedRange[] | undefined {
  const ranges: MappedRange[] = [];
  const pending = replacements.map((replacement, index) => ({ replacement, edit: edits[index] }));
  const origins = new Map<string, Span>();
  for (const { replacement, edit } of pending)
    for (const [before, after] of replacement.otherOrigins())
      if (places.editAround(before)) origins.set(`${before.start} ${before.end}`, places.move(after, edit));

  pending.sort((a, b) => b.replacement.span.start - a.replacement.span.start);
  let shift = 0;
  let replacedUpTo = 0;
  for (const { output, origin } of printed.ranges) {
    if (output.start >= (pending.at(-1)?.replacement.span.start ?? Infinity)) {
      const { replacement, edit } = pending.pop()!;
      const { span, text } = replacement;
      for (const range of replacement.ranges())
        ranges.push({ output: shifted(range.output, span.start + shift), origin: places.move(range.origin, edit) });
      shift += text.length - (span.end - span.start);
      replacedUpTo = span.end;
    }
    if (output.start < replacedUpTo) continue;
    const moved = places.editAround(origin) ? origins.get(`${origin.start} ${origin.end}`) : places.move(origin);
    if (!moved) return undefined;
    ranges.push({ output: shift === 0 ? output : shifted(output, shift), origin: moved });
  }
  return ranges;
}

function spliceReasons(
  baseline: Baseline,
  edits: readonly FunctionEdit[],
  places: Places,
  stage: number,
): ChangeReason[] {
  const isAbout = ({ item, body }: FunctionEdit, { span }: ChangeReason, isEdited: boolean): boolean =>
    spanCovers({ start: item.span.start, end: isEdited ? item.body.start + body.length : item.body.end }, span);
  const move = ({ span, text, related }: ChangeReason, own?: FunctionEdit): ChangeReason => ({
    span: places.move(span, own),
    text,
    related: related && places.move(related, own),
  });
  const others = baseline.conversion
    .reasons(stage)
    .filter((reason) => !edits.some((edit) => isAbout(edit, reason, false)));
  const own = edits.flatMap((edit) =>
    edit.after.conversion.reasons(stage).flatMap((reason) => (isAbout(edit, reason, true) ? move(reason, edit) : [])),
  );
  return [...others.map((reason) => move(reason)), ...own];
}
