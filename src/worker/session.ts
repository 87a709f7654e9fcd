import { type Conversion, type ConversionRequest, convert } from '../engine/index.ts';

/** The request that the page is showing. It is converted once, when the first query needs that. */
export class Session {
  readonly request: ConversionRequest;
  private converted: Conversion | undefined;

  constructor(request: ConversionRequest) {
    this.request = request;
  }

  get conversion(): Conversion {
    return (this.converted ??= convert(this.request));
  }
}
