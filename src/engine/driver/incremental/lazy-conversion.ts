import type { ChangeReason } from '../../ir/reasons.ts';
import { type MappedRange, type PrintedText, type Span, spanCovers } from '../../support/span.ts';
import { Conversion } from '../conversion.ts';
import type { ConversionRequest, ConversionSummary } from '../request.ts';
import { type Baseline, hasErrors, printOf, type Printout } from './baseline.ts';

export interface QuickPrint {
  readonly text: string;
  /** Of the edited function in the source. */
  readonly edited: Span;
  /** Nothing where they cannot be told. */
  ranges(from: 'all' | 'edited'): readonly MappedRange[] | undefined;
}

/** What can be told of a text without converting all of it. */
export interface Shortcut {
  readonly from: Baseline;
  readonly summary: ConversionSummary;
  /** The source with all that its errors do not concern blanked out. */
  readonly faultyText?: string;
  print(printout: Printout): QuickPrint | 'none' | 'unknown';
  reasons(stage: number): readonly ChangeReason[];
}

/** Both sides of a diff, and the export. */
const MOST_PRINTS_KEPT = 3;

/** One state of a text that is being edited. It says what its `Conversion` would, and makes that only where it must. */
export class LazyConversion {
  readonly request: ConversionRequest;
  private shortcut: Shortcut | undefined;
  private converted: Conversion | undefined;
  private readonly prints = new Map<Printout, PrintedText | undefined>();
  /** Printing can add to the summary, but only for as long as that text is on view. */
  private summaryUnprinted: ConversionSummary | undefined;

  constructor(request: ConversionRequest, shortcut: Shortcut | undefined) {
    this.request = request;
    this.shortcut = shortcut;
    this.summaryUnprinted = shortcut?.summary;
  }

  get whole(): Conversion {
    if (!this.converted) {
      this.shortcut = undefined;
      this.converted = new Conversion(this.request);
      this.summaryUnprinted = this.converted.summary;
    }
    return this.converted;
  }

  /** Whether nothing asked so far has needed the whole text converted. */
  get isReused(): boolean {
    return this.shortcut !== undefined;
  }

  /** Whether it has been converted one way or the other, and has no errors. */
  get isSound(): boolean {
    return this.summaryUnprinted !== undefined && !hasErrors(this.summaryUnprinted);
  }

  get summary(): ConversionSummary {
    return (this.shortcut ?? this.whole).summary;
  }

  get faultyText(): string | undefined {
    return this.shortcut?.faultyText;
  }

  mlir(stage: number): PrintedText | undefined {
    return this.print(`mlir ${stage}`);
  }

  llvmAt(stage: number): PrintedText | undefined {
    return this.print(`llvm ${stage}`);
  }

  llvm(): PrintedText | undefined {
    return this.print('export');
  }

  reasons(stage: number): readonly ChangeReason[] {
    return (this.shortcut ?? this.whole).reasons(stage);
  }

  /** Of one that is sound. It has the texts that were printed last. */
  toBaseline(): Baseline {
    // Where the ranges of one text take a whole conversion, those of all have to come from that.
    const settle = (): Baseline['prints'] =>
      new Map(
        [...this.prints].map(([printout, printed]) => [
          printout,
          printed && { text: printed.text, ranges: printed.ranges },
        ]),
      );
    const { isReused } = this;
    const prints = settle();
    const settled = isReused === this.isReused ? prints : settle();
    const from = this.shortcut?.from;
    const summary = this.summaryUnprinted!;
    return {
      request: this.request,
      environment: (from ?? this.whole).environment,
      summary,
      isParsedQuietly: from?.isParsedQuietly ?? this.whole.parsed?.length === 0,
      citesSourceLines: (from ?? this.whole).citesSourceLines,
      prints: settled,
      reasons: summary.stages.map((_, stage) => this.reasons(stage)),
    };
  }

  private print(printout: Printout): PrintedText | undefined {
    const { prints } = this;
    const printed = prints.has(printout) ? prints.get(printout) : this.printAnew(printout);
    prints.delete(printout);
    prints.set(printout, printed);
    if (prints.size > MOST_PRINTS_KEPT) prints.delete(prints.keys().next().value!);
    return printed;
  }

  private printAnew(printout: Printout): PrintedText | undefined {
    const quick = this.shortcut?.print(printout) ?? 'unknown';
    if (quick === 'unknown') return printOf(this.whole, printout);
    if (quick === 'none') return undefined;
    let [spliced, whole]: (readonly MappedRange[] | undefined)[] = [];
    // Links go by span objects, so once there is a whole conversion, every text takes its ranges from that.
    const ranges = (): readonly MappedRange[] =>
      (this.isReused ? (spliced ??= quick.ranges('all')) : undefined) ??
      (whole ??= printOf(this.whole, printout)!.ranges);
    return {
      text: quick.text,
      rangesNear: (origin) => (this.isReused && spanCovers(quick.edited, origin) && quick.ranges('edited')) || ranges(),
      // While one types, only those near the cursor are asked for.
      get ranges() {
        return ranges();
      },
    };
  }
}
