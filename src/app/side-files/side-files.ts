// The texts that go with a source. A new kind needs a field in link/workspace.ts and an entry here.
import type { SideFileKind } from '../../link/index.ts';
import { newDraftId } from '../drafts/draft.ts';
import { store, useStore } from '../store/store.ts';

interface Description {
  readonly title: string;
  /** Shown while it is empty. */
  readonly invitation: string;
}

export const SIDE_FILES: Readonly<Record<SideFileKind, Description>> = {
  runtime: {
    title: 'Runtime',
    invitation: 'Paste a module in LLVM IR or MLIR that defines what the source only declares. Each run links it.',
  },
  input: { title: 'Input', invitation: 'Type what the program reads from standard input.' },
};

/** Without a text, it is removed. */
export function setSideFile(kind: SideFileKind, text: string | undefined): void {
  const sideFiles = { ...store().workspace.sideFiles, [kind]: text };
  store().update({ sideFiles: Object.values(sideFiles).some((each) => each !== undefined) ? sideFiles : undefined });
}

/** Adds it if need be, and puts the keyboard there. */
export function openSideFile(kind: SideFileKind, line: number = 1): void {
  const { sideFiles, language } = store().workspace;
  if (sideFiles?.[kind] === undefined) setSideFile(kind, '');
  useStore.setState({ pane: language, sideFile: { kind, line } });
}

export function removeSideFile(kind: SideFileKind): void {
  const { workspace, draft } = store();
  const text = workspace.sideFiles?.[kind];
  // The work goes on in a new draft, so the old one still has the text.
  if (text)
    store().resume(
      { ...draft, id: newDraftId(), status: 'edited', replaced: draft.id, replacedPart: undefined, workspace },
      store().followers,
    );
  setSideFile(kind, undefined);
  useStore.setState({ sideFile: undefined });
}
