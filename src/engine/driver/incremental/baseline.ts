import type { PrintedText } from '../../support/span.ts';
import { Conversion } from '../conversion.ts';
import type { ConversionRequest, ConversionSummary } from '../request.ts';

/** One of the texts that a conversion can print. */
export type Printout = { readonly form: 'export' } | { readonly form: 'mlir' | 'llvm'; readonly stage: number };

/** Both sides of a diff, and the export. */
const MOST_KEPT = 3;

/** A conversion that later ones are compared with. It keeps the texts that were last asked of it. */
export class Baseline {
  readonly conversion: Conversion;
  /** As it was before anything was printed. */
  readonly summary: ConversionSummary;
  private readonly texts = new Map<string, PrintedText | undefined>();

  constructor(request: ConversionRequest) {
    this.conversion = new Conversion(request);
    this.summary = this.conversion.summary;
  }

  get hasErrors(): boolean {
    return this.summary.diagnostics.some(({ severity }) => severity === 'error');
  }

  print(printout: Printout): PrintedText | undefined {
    const { conversion, texts } = this;
    if (printout.form === 'export') return conversion.llvm();
    const { form, stage } = printout;
    const key = `${form} ${stage}`;
    const text = texts.get(key) ?? (form === 'mlir' ? conversion.mlir(stage) : conversion.llvmAt(stage));
    texts.delete(key);
    texts.set(key, text);
    if (texts.size > MOST_KEPT) texts.delete(texts.keys().next().value!);
    return text;
  }
}
