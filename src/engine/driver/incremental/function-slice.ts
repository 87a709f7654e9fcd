// One function, converted apart from its module: as the baseline has it, and with each body that it is given.
import type { Diagnostic } from '../../support/diagnostics.ts';
import type { MappedRange, Span } from '../../support/span.ts';
import type { ConversionRequest, ConversionSummary, Language } from '../request.ts';
import { Baseline, type Printout } from './baseline.ts';
import type { FunctionItem, Item } from './layout.ts';
import { findPrinted, type PrintedFunction } from './printed-function.ts';
import { Renaming } from './renaming.ts';
import type { Slicer } from './slice.ts';

/** What takes the place of a function in a printed module. */
export interface Replacement {
  readonly span: Span;
  readonly text: string;
  /** Their outputs count from the start of `text`. */
  ranges(): MappedRange[];
  /** For what the function gives rise to elsewhere, such as a declaration: each origin before the edit, and after. */
  otherOrigins(): [before: Span, after: Span][];
}

/** What is known of the function in one printout, before any edit. */
interface Unedited {
  readonly inSlice: PrintedFunction;
  readonly inModule: PrintedFunction;
  readonly renaming: Renaming;
}

export class FunctionSlice {
  readonly before: Baseline;
  private readonly whole: Baseline;
  private readonly slicer: Slicer;
  private readonly item: FunctionItem;
  private readonly kept: ReadonlySet<Item>;
  private readonly request: ConversionRequest;
  private readonly unedited = new Map<string, Unedited | undefined>();
  private latest: { readonly body: string; readonly after: Baseline } | undefined;
  private autoPipeline: string | undefined;

  /** It holds what the function needs with its old body and with `body`, so that only the edit differs. */
  constructor(whole: Baseline, slicer: Slicer, item: FunctionItem, body: string) {
    this.whole = whole;
    this.slicer = slicer;
    this.item = item;
    this.kept = slicer.neededBy([item], body);
    const text = slicer.slice([item], this.kept);
    this.request = { ...whole.conversion.request, text, pipeline: whole.summary.pipeline };
    this.before = new Baseline(this.request);
  }

  holdsAllOf(body: string): boolean {
    return this.slicer.mentionedIn(body).every((item) => this.kept.has(item));
  }

  after(body: string): Baseline {
    if (this.latest?.body !== body) this.latest = { body, after: new Baseline(this.requestWith(body)) };
    return this.latest.after;
  }

  /** Whether the edit leaves alone all that is said of the module as a whole. */
  isSummaryKept(body: string): boolean {
    const [{ before, whole }, after] = [this, this.after(body)];
    if (before.hasErrors || after.hasErrors || before.summary.versionReason !== whole.summary.versionReason)
      return false;
    const { start, end } = this.item.body;
    if (verdictsOf(before.summary, { start, end }) !== verdictsOf(after.summary, { start, end: start + body.length }))
      return false;
    // Whether a pass that no longer changes this function changes another is not known.
    if (before.summary.stages.some(({ changed }, stage) => changed && !after.summary.stages[stage].changed))
      return false;
    const isPicked = whole.conversion.request.pipeline === 'auto' && this.request.language === 'mlir';
    if (!isPicked) return true;
    return (this.autoPipeline ??= autoPipelineOf(this.request)) === autoPipelineOf(this.requestWith(body));
  }

  /** Nothing where the edit shows outside the function too. */
  replacement(after: Baseline, printout: Printout): Replacement | undefined {
    const key = JSON.stringify(printout);
    if (!this.unedited.has(key)) this.unedited.set(key, this.findUnedited(printout));
    const old = this.unedited.get(key);
    const edited = old && this.printedIn(after, printout);
    const renamed = edited && edited.rest === old.inSlice.rest ? old.renaming.apply(edited.text) : undefined;
    if (!old || !edited || !renamed) return undefined;
    const place = (offset: number): number => renamed.offsetOf(offset - edited.span.start);
    return {
      span: old.inModule.span,
      text: renamed.text,
      ranges: () =>
        edited.ranges.map(({ output, origin }) => ({
          output: { start: place(output.start), end: place(output.end) },
          origin,
        })),
      otherOrigins() {
        const [older, newer] = [old.inSlice.otherRanges, edited.otherRanges];
        return older.length === newer.length ? older.map(({ origin }, index) => [origin, newer[index].origin]) : [];
      },
    };
  }

  private findUnedited(printout: Printout): Unedited | undefined {
    const inSlice = this.printedIn(this.before, printout);
    const inModule = inSlice && this.printedIn(this.whole, printout);
    // Such a location moves with every line that is added above it.
    if (!inSlice || !inModule || /"<stdin>":[1-9]/.test(this.whole.print(printout)!.text)) return undefined;
    const language: Language = printout.form === 'mlir' ? 'mlir' : 'llvm';
    const renaming = new Renaming(inSlice, inModule, language, (name) => this.slicer.defines(name));
    return renaming.isValid ? { inSlice, inModule, renaming } : undefined;
  }

  private printedIn(conversion: Baseline, printout: Printout): PrintedFunction | undefined {
    const printed = conversion.print(printout);
    return printed && findPrinted(printed, this.item);
  }

  private requestWith(body: string): ConversionRequest {
    const { text } = this.request;
    return { ...this.request, text: text.slice(0, this.item.body.start) + body + text.slice(this.item.body.end) };
  }
}

function autoPipelineOf(request: ConversionRequest): string {
  return new Baseline({ ...request, pipeline: 'auto' }).summary.pipeline.join(' ');
}

/** All of a summary but what its stages count, and where in `body` its diagnostics are. */
function verdictsOf({ stages, diagnostics, ...rest }: ConversionSummary, body: Span): string {
  const placeOf = ({ start }: Span): string =>
    start < body.start ? `at ${start}` : start < body.end ? 'inside' : `${start - body.end} after`;
  const said = diagnostics.map((diagnostic) => [wordsOf(diagnostic), placeOf(diagnostic.span)]);
  return JSON.stringify([rest, stages.map(({ flag }) => flag), said]);
}

export function wordsOf({ code, severity, message, notes, fixes }: Diagnostic): string {
  return JSON.stringify([code, severity, message, notes.map((note) => note.message), fixes.map(({ title }) => title)]);
}
