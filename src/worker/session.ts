import { type Conversion, type ConversionRequest, convert, type PrintedText } from '../engine/index.ts';

/** The request that the page is showing. It is converted once, when the first query needs that. */
export class Session {
  readonly request: ConversionRequest;
  private converted: Conversion | undefined;
  private lastPrinted: { readonly stage: number; readonly text: PrintedText | undefined } | undefined;

  constructor(request: ConversionRequest) {
    this.request = request;
  }

  get conversion(): Conversion {
    return (this.converted ??= convert(this.request));
  }

  /** A stage as MLIR. The one asked for last is kept. */
  printed(stage: number): PrintedText | undefined {
    if (this.lastPrinted?.stage !== stage) this.lastPrinted = { stage, text: this.conversion.mlir(stage) };
    return this.lastPrinted.text;
  }
}
