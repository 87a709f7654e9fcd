// What is being worked on. Whatever would replace the source starts a new draft, so the old one stays.
import { createWorkspace, defaultStage, type Workspace, type WorkspaceInput } from '../../link/index.ts';
import type { Language } from '../../worker/protocol.ts';
import { type Draft, type DraftInfo, newDraftId } from '../drafts/draft.ts';
import { NO_CONVERSION } from './conversion-slice.ts';
import type { Slice } from './store.ts';

export interface WorkspaceSlice {
  readonly workspace: Workspace;
  readonly draft: DraftInfo;
  /** Changes the current draft in place. */
  update(changes: Partial<Workspace>): void;
  /** Takes what a person has typed into a pane, which makes that pane the source. */
  type(language: Language, text: string, replacesAll: boolean): void;
  /** Goes on with another source and the same settings, in a new draft. */
  replaceSource(language: Language, text: string): void;
  /** Starts a new draft. */
  open(workspace: WorkspaceInput, title: string, status?: DraftInfo['status']): void;
  /** Goes on with an earlier draft. */
  resume(draft: Draft): void;
}

export const workspaceSlice: Slice<WorkspaceSlice> = (set, get) => ({
  workspace: createWorkspace({ text: '', language: 'llvm' }),
  draft: { id: '', title: '', status: 'example' },

  update(changes) {
    const { workspace, draft, embed } = get();
    const isEdit = 'text' in changes || 'pipeline' in changes || changes.lesson?.editing;
    if (isEdit && embed === 'read-only') return;
    const isFirstEdit = isEdit && draft.status !== 'edited';
    set({ workspace: { ...workspace, ...changes }, draft: isFirstEdit ? { ...draft, status: 'edited' } : draft });
  },

  type(language, text, replacesAll) {
    const { workspace } = get();
    const losesText = language !== workspace.language || (replacesAll && workspace.text.trim() !== '');
    if (losesText) get().replaceSource(language, text);
    else get().update({ text });
    // Emptying the strip is a choice about one module. The next one that is pasted gets lowered again.
    if (replacesAll && workspace.pipeline.length === 0) get().update({ pipeline: 'auto' });
  },

  replaceSource(language, text) {
    const { workspace, draft, followers } = get();
    const flips = language !== workspace.language;
    const stage = flips || language === 'mlir' ? defaultStage(language) : workspace.stage;
    set({
      workspace: { ...workspace, language, text, stage, piece: 0 },
      draft: { id: newDraftId(), title: '', status: 'edited', replaced: flips ? draft.id : worthRestoring(draft) },
      followers: flips ? { [workspace.language]: { text: workspace.text } } : followers,
    });
  },

  open(input, title, status = 'opened') {
    const info = { id: newDraftId(), title, status, replaced: worthRestoring(get().draft) };
    get().resume({ ...info, workspace: createWorkspace(input) });
  },

  resume({ id, title, status, replaced, workspace }) {
    const { selection, language } = workspace;
    set({ workspace, draft: { id, title, status, replaced }, ...NO_CONVERSION, pane: selection?.pane ?? language });
    set({ revealing: selection && { pane: selection.pane, lines: selection } });
  },
});

/** An untouched example is in the menu anyway, so the offer to restore stays with the work before it. */
export function worthRestoring(draft: DraftInfo): string | undefined {
  return draft.status === 'example' ? draft.replaced : draft.id;
}
