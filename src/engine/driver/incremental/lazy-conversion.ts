import type { ChangeReason } from '../../ir/reasons.ts';
import type { MappedRange, PrintedText } from '../../support/span.ts';
import type { Conversion } from '../conversion.ts';
import type { ConversionRequest, ConversionSummary } from '../request.ts';
import type { Baseline, Printout } from './baseline.ts';

export interface QuickPrint {
  readonly text: string;
  /** Nothing where they cannot be told. */
  ranges(): readonly MappedRange[] | undefined;
}

/** What can be told of a text without converting all of it. */
export interface Shortcut {
  readonly summary: ConversionSummary;
  /** The source with all that its errors do not concern blanked out. */
  readonly faultyText?: string;
  print(printout: Printout): QuickPrint | 'none' | 'unknown';
  reasons(stage: number): readonly ChangeReason[];
}

/** One state of a text that is being edited. It says what its `Conversion` would, and makes that only where it must. */
export class LazyConversion {
  readonly request: ConversionRequest;
  private readonly shortcut: Shortcut | undefined;
  private readonly convertWhole: () => Baseline;
  private converted: Baseline | undefined;

  constructor(request: ConversionRequest, shortcut: Shortcut | undefined, convertWhole: () => Baseline) {
    this.request = request;
    this.shortcut = shortcut;
    this.convertWhole = convertWhole;
  }

  get whole(): Conversion {
    return this.baseline.conversion;
  }

  /** Whether nothing asked so far has needed the whole text converted. */
  get isReused(): boolean {
    return this.converted === undefined && this.shortcut !== undefined;
  }

  get summary(): ConversionSummary {
    return this.isReused ? this.shortcut!.summary : this.whole.summary;
  }

  get faultyText(): string | undefined {
    return this.shortcut?.faultyText;
  }

  mlir(stage: number): PrintedText | undefined {
    return this.print({ form: 'mlir', stage });
  }

  llvmAt(stage: number): PrintedText | undefined {
    return this.print({ form: 'llvm', stage });
  }

  llvm(): PrintedText | undefined {
    return this.print({ form: 'export' });
  }

  reasons(stage: number): readonly ChangeReason[] {
    return (this.isReused ? this.shortcut! : this.whole).reasons(stage);
  }

  private get baseline(): Baseline {
    return (this.converted ??= this.convertWhole());
  }

  private print(printout: Printout): PrintedText | undefined {
    const quick = this.isReused ? this.shortcut!.print(printout) : 'unknown';
    if (quick === 'unknown') return this.baseline.print(printout);
    if (quick === 'none') return undefined;
    let spliced: readonly MappedRange[] | undefined;
    // Links go by span objects, so once there is a whole conversion, every text takes its ranges from that.
    const ranges = (): readonly MappedRange[] =>
      (this.isReused ? (spliced ??= quick.ranges()) : undefined) ?? this.baseline.print(printout)!.ranges;
    return {
      text: quick.text,
      // Only a cursor at rest asks for them.
      get ranges() {
        return ranges();
      },
    };
  }
}
