import type { Diagnostic } from '../../support/diagnostics.ts';
import { NO_SPAN, type PrintedText, type Span } from '../../support/span.ts';
import { Conversion } from '../conversion.ts';
import { type CompletedFragment, completeFragment, withOrigins } from '../fragments/complete-fragment.ts';
import type { ConversionRequest, ConversionSummary } from '../request.ts';

/** Converts the dump at `span` with the context that it lacks. Nothing where that is not its only trouble. */
export function convertCompletedDump(request: ConversionRequest, span: Span): Conversion | undefined {
  const options = { ...request, from: request.language, allowUnregistered: true };
  const fragment = completeFragment(request.text.slice(span.start, span.end), options);
  return fragment.isWhole ? new CompletedDump(request, fragment, span.start) : undefined;
}

/** The log is not edited, so every span is led back from the completed text to the log. */
class CompletedDump extends Conversion {
  private readonly fragment: CompletedFragment;
  private readonly offset: number;
  /** Linking tells operations apart by the very object that is their span. */
  private readonly origins = new WeakMap<Span, Span>();

  constructor(request: ConversionRequest, fragment: CompletedFragment, offset: number) {
    super({ ...request, text: fragment.text });
    this.fragment = fragment;
    this.offset = offset;
  }

  override get summary(): ConversionSummary {
    const summary = super.summary;
    const diagnostics: Diagnostic[] = [
      ...this.fragment.assumptions.map((item) => withOrigins(item, (span) => this.inLog(span))),
      ...summary.diagnostics.map((item) => withOrigins(item, (span) => this.originOf(span))),
    ];
    return { ...summary, diagnostics };
  }

  override mlir(stage: number): PrintedText | undefined {
    return this.linked(super.mlir(stage));
  }

  override llvm(): PrintedText | undefined {
    return this.linked(super.llvm());
  }

  /** What was added corresponds to nothing in the log. */
  private linked(printed: PrintedText | undefined): PrintedText | undefined {
    if (!printed) return undefined;
    const ranges = printed.ranges.map(({ output, origin }) => ({ output, origin: this.originOf(origin) }));
    return { text: printed.text, ranges: ranges.filter(({ origin }) => origin.start < origin.end) };
  }

  private originOf(span: Span): Span {
    if (span.end === 0) return NO_SPAN;
    if (!this.origins.has(span)) this.origins.set(span, this.inLog(this.fragment.originOf(span)));
    return this.origins.get(span)!;
  }

  private inLog({ start, end }: Span): Span {
    return { start: start + this.offset, end: end + this.offset };
  }
}
