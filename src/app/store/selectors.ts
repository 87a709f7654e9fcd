import type { DocumentId, Language } from '../../worker/protocol.ts';
import type { State } from './store.ts';

export const LANGUAGE_NAMES: Record<Language, string> = { llvm: 'LLVM IR', mlir: 'MLIR' };

/** The stage on view, which is the last one there is where the workspace asks for a later one. */
export function selectedStage({ workspace: { stage }, run }: State): number {
  const last = run ? run.stages.length - 1 : 0;
  return stage === 'last' ? last : Math.min(stage, last);
}

export function showsDiff(state: State): boolean {
  return state.workspace.diff && selectedStage(state) > 0;
}

export function documentIn(state: State, pane: Language): DocumentId {
  return pane === 'mlir' && state.workspace.language === 'mlir' && selectedStage(state) > 0 ? 'stage' : pane;
}

export function textOf({ workspace, followers }: State, id: DocumentId): string {
  return id === workspace.language ? workspace.text : (followers[id]?.text ?? '');
}
