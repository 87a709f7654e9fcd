// The baseline's results, with those of the edited function put in.
import type { ChangeReason } from '../../ir/reasons.ts';
import { type Diagnostic, withOrigins } from '../../support/diagnostics.ts';
import { groupBy } from '../../support/group-by.ts';
import { applyEdits, type MappedRange, type PrintedText, type Span, spanCovers } from '../../support/span.ts';
import type { Conversion } from '../conversion.ts';
import { placeKey } from '../origins.ts';
import type { ConversionSummary, Stage } from '../request.ts';
import { sortedCounts } from '../stages.ts';
import type { Printout } from './baseline.ts';
import type { EditedBody } from './edited-body.ts';
import { type FunctionSlice, type Replacement, wordsOf } from './function-slice.ts';
import type { Shortcut } from './lazy-conversion.ts';

/** `after` is the slice with the edit, which has kept its summary. */
export function splice(slice: FunctionSlice, edit: EditedBody, after: Conversion): Shortcut | undefined {
  const splicer = new Splicer(slice, edit, after);
  const summary = splicer.summary();
  return (
    summary && {
      from: slice.baseline,
      summary,
      print: (printout) => splicer.print(printout),
      reasons: (stage) => splicer.reasons(stage),
    }
  );
}

class Splicer {
  private readonly slice: FunctionSlice;
  private readonly after: Conversion;
  private readonly growth: number;
  private readonly edited: Span;
  /** One span object stays one, as links go by that. */
  private readonly moved = new Map<Span, Span>();

  constructor(slice: FunctionSlice, { item, body }: EditedBody, after: Conversion) {
    this.slice = slice;
    this.after = after;
    this.growth = body.length - (item.body.end - item.body.start);
    this.edited = { start: item.span.start, end: item.span.end + this.growth };
  }

  summary(): ConversionSummary | undefined {
    const { summary } = this.slice.baseline;
    const edited = this.after.summary;
    const diagnostics = summary.diagnostics.map((diagnostic) => this.moveDiagnostic(diagnostic, edited));
    if (!diagnostics.every((diagnostic) => diagnostic !== undefined)) return undefined;
    const stages = summary.stages.map((stage, at) =>
      spliceStage(stage, this.slice.summary.stages[at], edited.stages[at]),
    );
    return { ...summary, diagnostics, stages };
  }

  print(printout: Printout): ReturnType<Shortcut['print']> {
    const { prints } = this.slice.baseline;
    const printed = prints.get(printout);
    if (!printed) return printout === 'export' && prints.has(printout) ? 'none' : 'unknown';
    const replacement = this.slice.replacement(this.after, printout);
    if (!replacement) return 'unknown';
    return {
      text: applyEdits(printed.text, [replacement]),
      edited: this.edited,
      ranges: (from) => this.ranges(printed, replacement, from === 'all' ? undefined : this.slice.item.span),
    };
  }

  reasons(stage: number): ChangeReason[] {
    const { span: own } = this.slice.item;
    const others = (this.slice.baseline.reasons[stage] ?? []).filter(({ span }) => !spanCovers(own, span));
    return [
      ...others.map(({ span, text, related }) => ({
        span: this.move(span),
        text,
        related: related && this.move(related),
      })),
      ...this.after.reasons(stage).filter(({ span }) => spanCovers(this.edited, span)),
    ];
  }

  private ranges(printed: PrintedText, replacement: Replacement, only: Span | undefined): MappedRange[] | undefined {
    const { span, text } = replacement;
    const isOutside = ({ output }: MappedRange): boolean => output.start < span.start || span.end <= output.start;
    const outside = printed.ranges.filter((range) => isOutside(range) && (!only || spanCovers(only, range.origin)));
    const fromBody = outside.map(({ origin }) => origin).filter((origin) => this.isInBody(origin));
    const otherOrigins = pairOrigins(fromBody, replacement.otherOrigins());
    const longer = text.length - (span.end - span.start);
    const [above, below]: MappedRange[][] = [[], []];
    for (const range of outside) {
      const { output } = range;
      const origin = this.isInBody(range.origin) ? otherOrigins.get(range.origin) : this.move(range.origin);
      if (!origin) return undefined;
      if (output.start < span.start) above.push(origin === range.origin ? range : { output, origin });
      else below.push({ output: shifted(output, longer), origin });
    }
    const own = replacement.ranges().map(({ output, origin }) => ({ output: shifted(output, span.start), origin }));
    return above.concat(own, below);
  }

  /** One about the edited body is said by the slice too, before the edit and after. */
  private moveDiagnostic(diagnostic: Diagnostic, edited: ConversionSummary): Diagnostic | undefined {
    if (!spansOf(diagnostic).some((span) => this.isInBody(span)))
      return withOrigins(diagnostic, (span) => this.move(span));
    const describe = (said: Diagnostic): string => wordsOf(said) + JSON.stringify(spansOf(said));
    return edited.diagnostics[this.slice.summary.diagnostics.map(describe).indexOf(describe(diagnostic))];
  }

  private isInBody({ start, end, file }: Span): boolean {
    const { body } = this.slice.item;
    return start < body.end && body.start < end && file === undefined;
  }

  /** For a span outside the edited body. */
  private move(span: Span): Span {
    if (span.start < this.slice.item.body.end || span.file !== undefined || this.growth === 0) return span;
    let moved = this.moved.get(span);
    if (!moved) this.moved.set(span, (moved = shifted(span, this.growth)));
    return moved;
  }
}

/**
 * What each origin in the module is after the edit. One line may give rise to several things, as an assertion does to a
 * global and two declarations, each with a span object of its own. Those are told apart by their order.
 */
function pairOrigins(inModule: readonly Span[], inSlice: readonly [before: Span, after: Span][]): Map<Span, Span> {
  const candidates = groupBy(inSlice, ([before]) => placeKey(before));
  const pairs = new Map<Span, Span>();
  for (const [key, origins] of groupBy(inModule, placeKey)) {
    const edited = candidates.get(key)?.map(([, after]) => after) ?? [];
    if (edited.length === origins.length) origins.forEach((origin, index) => pairs.set(origin, edited[index]));
  }
  return pairs;
}

function shifted({ start, end }: Span, by: number): Span {
  return { start: start + by, end: end + by };
}

function spansOf({ span, notes, fixes }: Diagnostic): Span[] {
  const edited = fixes.flatMap(({ edits }) => edits.map((edit) => edit.span));
  return [span, ...notes.flatMap((note) => note.span ?? []), ...edited];
}

function spliceStage(whole: Stage, before: Stage, after: Stage): Stage {
  const counts = new Map(whole.counts);
  for (const [dialect, count] of before.counts) counts.set(dialect, (counts.get(dialect) ?? 0) - count);
  for (const [dialect, count] of after.counts) counts.set(dialect, (counts.get(dialect) ?? 0) + count);
  return {
    ...whole,
    changed: whole.changed || after.changed,
    counts: sortedCounts(counts).filter(([, count]) => count > 0),
  };
}
