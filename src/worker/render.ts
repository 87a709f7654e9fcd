// The main query: everything that the panes, the pipeline strip and the Problems list show.
import type { ConversionSummary, PrintedText, Severity, TextEdit } from '../engine/index.ts';
import { locateProblems, type Problem } from './problems.ts';
import type { Session } from './session.ts';
import { editsBetween } from './text-edits.ts';

/**
 * The texts that the page can show. One of `llvm` and `mlir` is the source, and the other follows it.
 * `stage` is a later stage of an MLIR source, and `before` is the older side of a diff.
 */
export type DocumentId = 'llvm' | 'mlir' | 'stage' | 'before';

export interface DocumentUpdate {
  readonly text: string;
  /** From the text that the page said it was showing, where that is the quicker way. */
  readonly edits: readonly TextEdit[] | undefined;
}

export interface RenderOptions {
  readonly stage: number | 'last';
  readonly diff: boolean;
  readonly shown: Partial<Record<DocumentId, string>>;
}

export interface Rendering extends Omit<ConversionSummary, 'diagnostics'> {
  readonly problems: readonly Problem[];
  /** Of all diagnostics, also those too many to list. */
  readonly counts: Readonly<Record<Severity, number>>;
  /** Those that are on view and could be printed. */
  readonly documents: Partial<Record<DocumentId, DocumentUpdate>>;
  readonly mentionsFloat8: boolean;
  /** Whether the module is in MLIR 15 or has older spellings. */
  readonly canUpgrade: boolean;
}

export function render({ request, conversion }: Session, options: RenderOptions): Rendering {
  const documents: Rendering['documents'] = {};
  const show = (id: DocumentId, printed: PrintedText | undefined): void => {
    if (printed) documents[id] = { text: printed.text, edits: editsBetween(options.shown[id] ?? '', printed.text) };
  };

  const last = conversion.summary.stages.length - 1;
  const stage = options.stage === 'last' ? last : Math.min(options.stage, last);
  if (request.language === 'mlir') show('llvm', conversion.llvm());
  if (request.language === 'llvm' && stage >= 0) show('mlir', conversion.mlir(stage));
  if (request.language === 'mlir' && stage > 0) show('stage', conversion.mlir(stage));
  if (options.diff && stage > 0) show('before', conversion.mlir(stage - 1));

  const { diagnostics, ...summary } = conversion.summary;
  const counts = { error: 0, warning: 0, remark: 0 };
  for (const { severity } of diagnostics) counts[severity]++;
  return {
    ...summary,
    problems: locateProblems(request.text, diagnostics),
    counts,
    documents,
    mentionsFloat8: /f8E4M3FN|f8E5M2|float8e/.test(request.text),
    canUpgrade: summary.version === 15 || diagnostics.some(({ code }) => code === 'old-syntax'),
  };
}
