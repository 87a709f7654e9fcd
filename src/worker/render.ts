// The main query: everything that the panes, the pipeline strip and the Problems list show.
import {
  togglesFor,
  type ConversionSummary,
  type DumpComparison,
  type DumpStep,
  type Language,
  type PastedPiece,
  type PrintedText,
  type Severity,
  type TextEdit,
  type Toggle,
} from '../engine/index.ts';
import type { Workspace } from '../link/index.ts';
import { diagnose } from './diagnose.ts';
import { keepOnly, keepPrinted } from './printed-documents.ts';
import { locateProblems, type Problem } from './problems.ts';
import { stageUpTo } from './request.ts';
import type { Session } from './session.ts';
import { languageOfRuntime } from './side-files.ts';
import { viewStage } from './stage-view.ts';
import { editsBetween } from './text-edits.ts';

/**
 * The texts that the page can show. One of `llvm` and `mlir` is the source, and the other follows it.
 * `stage` is a later stage of an MLIR source, or any stage as LLVM IR, and `before` is the older side of a diff.
 */
export type DocumentId = 'llvm' | 'mlir' | 'stage' | 'before';

export interface DocumentUpdate {
  readonly text: string;
  /** From the text that the page said it was showing, where that is the quicker way. */
  readonly edits: readonly TextEdit[] | undefined;
}

export interface RenderOptions extends Pick<Workspace, 'stage' | 'stageAs' | 'diff'> {
  readonly shown: Partial<Record<DocumentId, string>>;
}

export interface Rendering extends Omit<ConversionSummary, 'diagnostics'> {
  readonly problems: readonly Problem[];
  /** Of all diagnostics, also those too many to list. */
  readonly counts: Readonly<Record<Severity, number>>;
  /** How many of the errors lie in each side file. */
  readonly sideFileErrors: Partial<Record<string, number>>;
  readonly runtimeLanguage: Language;
  /** Those that are on view and could be printed. */
  readonly documents: Partial<Record<DocumentId, DocumentUpdate>>;
  /** Of `stage` and `before`. */
  readonly stageLanguage: Language;
  /** Whether the stage on view can be shown as LLVM IR. */
  readonly offersLlvm: boolean;
  /** Empty unless the source holds several modules, or is a dump. */
  readonly pieces: readonly PastedPiece[];
  /** The one that was converted. */
  readonly piece: number;
  /** A step for each piece, where they are a log of pass dumps. */
  readonly dump: readonly DumpStep[] | undefined;
  /** Of the chosen dump, where a diff is wanted and the log has an earlier form. */
  readonly comparison: DumpComparison | undefined;
  /** The names of the structs whose fields are marked as a guess. */
  readonly guessedStructs: readonly string[];
  readonly toggles: readonly Toggle[];
  /** Whether the module is in MLIR 15, or has older spellings or proposals. */
  readonly canUpgrade: boolean;
}

export function render(session: Session, options: RenderOptions): Rendering {
  const { request, shown: conversion } = session;
  const documents: Rendering['documents'] = {};
  const show = (id: DocumentId, printed: PrintedText | undefined, language: Language, stage: number): void => {
    if (!printed) return;
    documents[id] = { text: printed.text, edits: editsBetween(options.shown[id] ?? '', printed.text) };
    keepPrinted(session, id, printed, language, stage);
  };

  keepOnly(options.shown);
  const last = conversion.summary.stages.length - 1;
  const stage = stageUpTo(last, options.stage);
  const { offersLlvm, language, text, before } = viewStage(session, stage, options);
  show('llvm', conversion.llvm(), 'llvm', last);
  show(request.language === 'llvm' && language === 'mlir' ? 'mlir' : 'stage', text, language, stage);
  show('before', before, language, stage - 1);

  const { diagnostics: _, ...summary } = conversion.summary;
  const diagnostics = diagnose(session);
  const counts = { error: 0, warning: 0, remark: 0 };
  const sideFileErrors: Rendering['sideFileErrors'] = {};
  for (const { severity, span } of diagnostics) {
    counts[severity]++;
    if (severity === 'error' && span.file) sideFileErrors[span.file] = (sideFileErrors[span.file] ?? 0) + 1;
  }
  return {
    ...summary,
    problems: locateProblems(session.wholeText, diagnostics, request.sideFiles),
    counts,
    sideFileErrors,
    runtimeLanguage: languageOfRuntime(request),
    documents,
    stageLanguage: language,
    offersLlvm,
    pieces: session.pieces,
    piece: session.piece,
    dump: session.dump?.steps,
    comparison: options.diff ? session.dump?.comparisons[session.piece] : undefined,
    guessedStructs: session.guessedStructs,
    toggles: togglesFor(request),
    canUpgrade: summary.version === 15 || summary.usesProposal || diagnostics.some(({ code }) => code === 'old-syntax'),
  };
}
