import type { Workspace } from '../../link/index.ts';
import type { DocumentId, Language, PaneText } from '../../worker/protocol.ts';
import type { State } from './store.ts';
import { stageUpTo } from '../../worker/request.ts';

export const LANGUAGE_NAMES: Record<Language, string> = { llvm: 'LLVM IR', mlir: 'MLIR' };

/** The stage on view, which is the last one there is where the workspace asks for a later one. */
export function selectedStage({ workspace: { stage }, run }: State): number {
  const last = run ? run.stages.length - 1 : 0;
  return stageUpTo(last, stage);
}

/** Work that only gets a draft of its own, as when another tab has changed theirs, is still the same. */
export function isOtherWork(state: State, previous: State): boolean {
  return state.draft.id !== previous.draft.id && state.workspace !== previous.workspace;
}

export function showsDiff(state: State): boolean {
  return state.workspace.diff && selectedStage(state) > 0;
}

/** What stays when a file or an example opens: the view, and a lesson that is being written, which may want it for a step. */
export function carriedOver({ workspace: { view, lesson } }: State): Partial<Workspace> {
  return { view, lesson: lesson?.editing ? lesson : undefined };
}

/** In present mode and in an embed, whatever has nothing to show gives its room to the code. */
export function isCompact({ isPresenting, embed }: State): boolean {
  return isPresenting || embed !== undefined;
}

export function documentIn(state: State, pane: Language): DocumentId {
  const { workspace, run } = state;
  const isReadOnly = workspace.language === 'mlir' ? selectedStage(state) > 0 : run?.stageLanguage === 'llvm';
  return pane === 'mlir' && isReadOnly ? 'stage' : pane;
}

export function languageOf({ run }: State, id: DocumentId): Language {
  return id === 'llvm' || id === 'mlir' ? id : (run?.stageLanguage ?? 'mlir');
}

/** The right pane is called `mlir` throughout, but it can show a stage as LLVM IR. */
export function languageIn(state: State, pane: Language): Language {
  return languageOf(state, documentIn(state, pane));
}

export function paneName(state: State, pane: Language): string {
  return languageIn(state, pane) === pane ? LANGUAGE_NAMES[pane] : 'LLVM IR stage';
}

export function textOf({ workspace, followers }: State, id: DocumentId): string {
  return id === workspace.language ? workspace.text : (followers[id]?.text ?? '');
}

export function documentTextOf(state: State, id: DocumentId): PaneText {
  const last = (state.run?.stages.length ?? 1) - 1;
  const stage =
    id === state.workspace.language ? 0 : id === 'llvm' ? last : selectedStage(state) - Number(id === 'before');
  // Passes run on MLIR 22.
  const version = stage > 0 ? 22 : (state.result?.version ?? 22);
  return { text: textOf(state, id), language: languageOf(state, id), version };
}
