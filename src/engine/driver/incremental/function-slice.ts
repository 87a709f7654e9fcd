// One function, converted apart from its module: as the baseline has it, and with each body that it is given.
import type { Diagnostic } from '../../support/diagnostics.ts';
import type { MappedRange, Span } from '../../support/span.ts';
import { Conversion } from '../conversion.ts';
import type { ConversionRequest, ConversionSummary } from '../request.ts';
import { type Baseline, hasErrors, printOf, type Printout } from './baseline.ts';
import { type EditedBody, withBody } from './edited-body.ts';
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
  readonly spanInModule: Span;
  readonly renaming: Renaming;
}

export class FunctionSlice {
  readonly baseline: Baseline;
  readonly item: FunctionItem;
  /** Of the slice with the baseline's body. */
  readonly summary: ConversionSummary;
  private readonly before: Conversion;
  private readonly slicer: Slicer;
  private readonly kept: ReadonlySet<Item>;
  private readonly unedited = new Map<Printout, Unedited | undefined>();
  private autoPipeline: string | undefined;

  /** It holds what the function needs with its old body and with the new, so that only the edit differs. */
  constructor(baseline: Baseline, slicer: Slicer, { item, body }: EditedBody) {
    this.baseline = baseline;
    this.slicer = slicer;
    this.item = item;
    this.kept = slicer.neededBy([item], body);
    const text = slicer.slice([item], this.kept);
    this.before = new Conversion({ ...baseline.request, text, pipeline: baseline.summary.pipeline });
    this.summary = this.before.summary;
  }

  serves({ item, body }: EditedBody): boolean {
    return item === this.item && this.slicer.mentionedIn(body).every((needed) => this.kept.has(needed));
  }

  /** Its spans are those of the edited text. */
  convert(edit: EditedBody): Conversion {
    const { request } = this.before;
    return new Conversion({ ...request, text: withBody(request.text, edit) });
  }

  /** Whether the edit leaves alone all that is said of the module as a whole. */
  isSummaryKept({ item, body }: EditedBody, { summary: after, request }: Conversion): boolean {
    const { summary: before, baseline } = this;
    if (hasErrors(before) || before.versionReason !== baseline.summary.versionReason) return false;
    const { start } = item.body;
    if (verdictsOf(before, item.body) !== verdictsOf(after, { start, end: start + body.length })) return false;
    // Whether a pass that no longer changes this function changes another is not known.
    if (before.stages.some(({ changed }, stage) => changed && !after.stages[stage].changed)) return false;
    if (baseline.request.pipeline !== 'auto' || request.language === 'llvm') return true;
    return (this.autoPipeline ??= autoPipelineOf(this.before.request)) === autoPipelineOf(request);
  }

  /** Nothing where the edit shows outside the function too. */
  replacement(after: Conversion, printout: Printout): Replacement | undefined {
    if (!this.unedited.has(printout)) this.unedited.set(printout, this.findUnedited(printout));
    const old = this.unedited.get(printout);
    const edited = old && this.printedIn(after, printout);
    const renamed = edited && edited.rest === old.inSlice.rest ? old.renaming.apply(edited.text) : undefined;
    if (!old || !edited || !renamed || after.citesSourceLines) return undefined;
    const place = (offset: number): number => renamed.offsetOf(offset - edited.span.start);
    return {
      span: old.spanInModule,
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
    const module = this.baseline.prints.get(printout);
    const inModule = module && !this.baseline.citesSourceLines && findPrinted(module, this.item);
    const inSlice = inModule && this.printedIn(this.before, printout);
    if (!inModule || !inSlice) return undefined;
    const language = printout.startsWith('mlir') ? 'mlir' : 'llvm';
    const renaming = new Renaming(inSlice, inModule, language, (name) => this.slicer.defines(name));
    return renaming.isValid ? { inSlice, spanInModule: inModule.span, renaming } : undefined;
  }

  private printedIn(conversion: Conversion, printout: Printout): PrintedFunction | undefined {
    const printed = printOf(conversion, printout);
    return printed && findPrinted(printed, this.item);
  }
}

function autoPipelineOf(request: ConversionRequest): string {
  return new Conversion({ ...request, pipeline: 'auto' }).summary.pipeline.join(' ');
}

/** All of a summary but what its stages count, and where in `body` its diagnostics are. */
function verdictsOf({ stages, diagnostics, ...rest }: ConversionSummary, body: Span): string {
  const placeOf = ({ start, file }: Span): string =>
    start < body.start || file !== undefined
      ? `at ${start}`
      : start < body.end
        ? 'inside'
        : `${start - body.end} after`;
  const said = diagnostics.map((diagnostic) => [wordsOf(diagnostic), placeOf(diagnostic.span)]);
  return JSON.stringify([rest, stages.map(({ flag }) => flag), said]);
}

export function wordsOf({ code, severity, message, notes, fixes }: Diagnostic): string {
  return JSON.stringify([code, severity, message, notes.map((note) => note.message), fixes.map(({ title }) => title)]);
}
