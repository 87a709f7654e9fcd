// What is being worked on. Whatever would replace the source starts a new draft, so the old one stays.
import { createWorkspace, defaultStage, type Workspace, type WorkspaceInput } from '../../link/index.ts';
import type { Language } from '../../worker/protocol.ts';
import { type Draft, type DraftInfo, newDraftId } from '../drafts/draft.ts';
import { NO_CONVERSION } from './conversion-slice.ts';
import { documentIn } from './selectors.ts';
import type { Slice, State } from './store.ts';

export interface WorkspaceSlice {
  readonly workspace: Workspace;
  readonly draft: DraftInfo;
  /** Changes the current draft in place. */
  update(changes: Partial<Workspace>): void;
  /** Goes on with another source and the same settings, in a new draft. */
  replaceSource(language: Language, text: string): void;
  /** Starts a new draft. */
  open(workspace: WorkspaceInput, title: string, status?: DraftInfo['status']): void;
  /** Goes on with an earlier draft. Until the engine has answered, the other panes show `followers`. */
  resume(draft: Draft, followers?: State['followers']): void;
}

export const workspaceSlice: Slice<WorkspaceSlice> = (set, get) => ({
  workspace: createWorkspace({ text: '', language: 'llvm' }),
  draft: { id: '', title: '', status: 'example' },

  update(changes) {
    const { workspace, draft, embed } = get();
    const isEdit = 'text' in changes || 'pipeline' in changes || 'sideFiles' in changes || changes.lesson?.editing;
    if (isEdit && embed === 'read-only') return;
    const isFirstEdit = isEdit && draft.status !== 'edited';
    const selection = keepsSelection(get(), changes) ? workspace.selection : undefined;
    set({
      workspace: { ...workspace, selection, ...changes },
      // Each iteration of an analysis has an answer of its own to hide.
      isRevealed: get().isRevealed && !('iteration' in changes),
      draft: isFirstEdit ? { ...draft, status: 'edited' } : draft,
    });
  },

  replaceSource(language, text) {
    const { workspace, draft, followers } = get();
    const flips = language !== workspace.language;
    const stage = flips || language === 'mlir' ? defaultStage(language) : workspace.stage;
    const replaced = flips ? { replaced: draft.id, replacedPart: 'panes' as const } : replacing(get(), workspace);
    set({
      workspace: { ...workspace, language, text, stage, piece: 0, selection: undefined, sideFile: undefined },
      draft: { id: newDraftId(), title: '', status: 'edited', ...replaced },
      followers: flips ? { [workspace.language]: { text: workspace.text } } : followers,
    });
  },

  open(input, title, status = 'opened') {
    const workspace = createWorkspace(input);
    get().resume({ id: newDraftId(), title, status, ...replacing(get(), workspace), workspace });
  },

  resume({ id, title, status, replaced, replacedPart, workspace }, followers = NO_CONVERSION.followers) {
    const { selection, language } = workspace;
    set({
      workspace,
      draft: { id, title, status, replaced, replacedPart },
      ...NO_CONVERSION,
      followers,
      revealingInSideFile: undefined,
      pane: selection?.pane ?? language,
      revealing: selection && { pane: selection.pane, lines: selection },
    });
  },
});

/** An untouched example is in the menu anyway, so the offer to restore stays with the work before it. */
export function worthRestoring(draft: DraftInfo): string | undefined {
  return draft.status === 'example' ? draft.replaced : draft.id;
}

/** What a new draft with that workspace takes the place of. */
function replacing({ draft, workspace }: State, next: Workspace): Pick<DraftInfo, 'replaced' | 'replacedPart'> {
  const replaced = worthRestoring(draft);
  const keepsLesson = workspace.lesson?.editing && next.lesson?.markdown === workspace.lesson.markdown;
  if (!keepsLesson) return { replaced };
  return { replaced, replacedPart: replaced === draft.id ? 'panes' : draft.replacedPart };
}

/** Line numbers mean nothing in another text. Through edits of the source, its editor keeps them up to date. */
function keepsSelection(state: State, changes: Partial<Workspace>): boolean {
  const { workspace } = state;
  const changesAny = (...fields: (keyof Workspace)[]): boolean =>
    fields.some((field) => field in changes && changes[field] !== workspace[field]);
  const pane = workspace.selection?.pane;
  if (pane === undefined || (pane === 'mlir' && changesAny('stage', 'stageAs', 'diff'))) return false;
  if (documentIn(state, pane) !== workspace.language)
    return !changesAny('text', 'version', 'view', 'pipeline', 'piece');
  // An MLIR source is also the last stage, but only until there is a pass.
  return pane === 'llvm' || workspace.stage === 0 || !changesAny('pipeline');
}
