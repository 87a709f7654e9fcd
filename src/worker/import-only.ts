// The questions that the worker may answer from its first load. Any other waits for all packages and queries, so that no
// answer depends on what has been asked before.
import {
  type AnalysisName,
  around,
  dataflowGraph,
  type DataflowQuestion,
  detectLanguage,
  flowGraph,
  folds,
  outline,
  type PaneText,
  referencesAt,
} from '../engine/index.ts';
import { fragmentQueries } from './fragments.ts';
import { linkQueries } from './link-queries.ts';
import { render } from './render.ts';
import type { PageRequest } from './request.ts';
import type { Session } from './session.ts';

export interface GraphQuestion extends DataflowQuestion {
  readonly pane: PaneText;
  readonly kind: 'control' | 'data';
  readonly analysis?: AnalysisName;
}

/** They list no operations or passes, and suggest none. */
export const importQueries = {
  render,
  detectLanguage: (_session: Session, text: string) => detectLanguage(text),
  references: (session: Session, { pane, offset }: { pane: PaneText; offset: number }) =>
    referencesAt(around(session.isolate(pane, offset), offset), offset),
  outline: (session: Session, { pane }: { pane: PaneText }) => outline(session.isolate(pane)),
  folds: (_session: Session, { pane }: { pane: PaneText }) => folds(pane),
  graph: (session: Session, { pane, kind, ...question }: GraphQuestion) =>
    kind === 'data'
      ? dataflowGraph(session.isolate(pane), question)
      : flowGraph(session.isolate(pane), question.name, question.line),
  ...linkQueries,
  ...fragmentQueries,
};

export function needsOnlyImport(name: string, request: PageRequest): boolean {
  if (name === 'detectLanguage') return true;
  const { language, pipeline, sideFiles } = request;
  if (sideFiles?.dialects || sideFiles?.rules || sideFiles?.runtime) return false;
  return language === 'llvm' && (pipeline === 'auto' || pipeline.length === 0) && name in importQueries;
}
