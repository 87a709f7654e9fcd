import { withOrigins, type Diagnostic } from '../../support/diagnostics.ts';
import { NO_SPAN, type PrintedText, type Span } from '../../support/span.ts';
import { Conversion } from '../conversion.ts';
import { completeFragment, type CompletedFragment } from '../fragments/complete-fragment.ts';
import { Revision } from '../fragments/revision.ts';
import type { ConversionRequest, ConversionSummary } from '../request.ts';
import { loopLabelOf } from './listing.ts';

/** Converts the dump at `span` by itself, with any context that it lacks. Nothing where it has other errors. */
export function convertCompletedDump(request: ConversionRequest, span: Span): Conversion | undefined {
  const dump = new Revision(request.text.slice(span.start, span.end));
  if (loopLabelOf(dump.text) !== undefined) nameLoopParts(dump);
  const fragment = completeFragment(dump.text, { ...request, from: request.language, allowUnregistered: true });
  const inLog = (inDump: Span): Span => {
    const { start, end } = dump.originOf(inDump);
    return { start: span.start + start, end: span.start + end };
  };
  return fragment.isWhole ? new CompletedDump(request, fragment, inLog) : undefined;
}

/** LLVM prints a loop's blocks out of order, which only names allow, and gives an entry block no label. */
function nameLoopParts(dump: Revision): void {
  const { text } = dump;
  const predecessors = /^; Loop:\n.*; preds = (.*)/m.exec(text)?.[1].match(/(?<=%)\d+\b/g) ?? [];
  const entry = predecessors.find((label) => !text.includes(`\n${label}:`));
  dump.replace(/^; Preheader:(?=\n )/gm, () => entry && `${entry}:`);
  dump.replace(/"[^"\n]*"|(?<=%)\d+\b|^\d+(?=:)/gm, ([found]) => (found[0] === '"' ? undefined : `"${found}"`));
}

/** The log is not edited, so every span is led back from the completed text to the log. */
class CompletedDump extends Conversion {
  private readonly fragment: CompletedFragment;
  private readonly inLog: (span: Span) => Span;
  /** Linking tells operations apart by the very object that is their span. */
  private readonly origins = new WeakMap<Span, Span>();

  constructor(request: ConversionRequest, fragment: CompletedFragment, inLog: (span: Span) => Span) {
    super({ ...request, text: fragment.text });
    this.fragment = fragment;
    this.inLog = inLog;
  }

  override get summary(): ConversionSummary {
    const summary = super.summary;
    const diagnostics: Diagnostic[] = [
      ...this.fragment.assumptions.map((item) => withOrigins(item, this.inLog)),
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

  override originOf(span: Span): Span {
    if (span.file !== undefined) return span;
    if (span.end === 0) return NO_SPAN;
    if (!this.origins.has(span)) this.origins.set(span, this.inLog(this.fragment.originOf(span)));
    return this.origins.get(span)!;
  }
}
