// The texts that go with a source. A new kind needs a field in link/workspace.ts and an entry here.
import type { SideFileKind } from '../../link/index.ts';
import type { Language } from '../../worker/protocol.ts';
import { newDraftId } from '../drafts/draft.ts';
import { keepIfMuch } from '../drafts/earlier-versions.ts';
import { removalBetween } from '../drafts/removal.ts';
import { type State, store, useStore } from '../store/store.ts';

interface Description {
  readonly title: string;
  fileName(text: string): string;
  /** Shown while it is empty. */
  readonly invitation: string;
}

export const SIDE_FILES: Readonly<Record<SideFileKind, Description>> = {
  runtime: {
    title: 'Runtime',
    fileName: (text) => (/^\s*(define|declare) /m.test(text) ? 'runtime.ll' : 'runtime.mlir'),
    invitation: 'Paste a module in LLVM IR or MLIR that defines what the source only declares. Each run links it.',
  },
  dialects: {
    title: 'Dialects',
    fileName: () => 'dialects.mlir',
    invitation: 'Define a dialect in IRDL, beginning with irdl.dialect @name { }.',
  },
  rules: {
    title: 'Rules',
    fileName: () => 'rules.pdll',
    invitation: 'Write patterns in PDLL. The pass --apply-rules applies them.',
  },
  input: {
    title: 'Input',
    fileName: () => 'input.txt',
    invitation: 'Type what the program reads from standard input.',
  },
};

/** The one that a pane shows in place of its code. */
export function sideFileIn(
  { workspace, sideFile }: State,
  pane: Language,
): { kind: SideFileKind; text: string } | undefined {
  if (!sideFile || pane !== workspace.language) return undefined;
  const text = workspace.sideFiles?.[sideFile.kind];
  return text === undefined ? undefined : { kind: sideFile.kind, text };
}

/** Without a text, it is removed. */
function setSideFile(kind: SideFileKind, text: string | undefined): void {
  const sideFiles = { ...store().workspace.sideFiles, [kind]: text };
  store().update({ sideFiles: Object.values(sideFiles).some((each) => each !== undefined) ? sideFiles : undefined });
}

/** Adds it if need be, and puts the keyboard there. */
export function openSideFile(kind: SideFileKind, line: number = 1): void {
  const { sideFiles, language } = store().workspace;
  if (sideFiles?.[kind] === undefined) setSideFile(kind, '');
  useStore.setState({ pane: language, sideFile: { kind, line } });
}

export function editSideFile(kind: SideFileKind, text: string): void {
  const { draft, workspace } = store();
  const before = workspace.sideFiles![kind]!;
  setSideFile(kind, text);
  keepIfMuch({ ...draft, workspace }, 'panes', removalBetween(before, text), before);
}

/** The work goes on in a new draft, so the old one still has the text. */
export function removeSideFile(kind: SideFileKind): void {
  const { workspace, draft, followers } = store();
  const next = {
    id: newDraftId(),
    title: draft.title,
    replaced: draft.id,
    replacedPart: 'panes',
    status: 'edited',
  } as const;
  if (workspace.sideFiles?.[kind]) store().resume({ ...next, workspace }, followers);
  setSideFile(kind, undefined);
  useStore.setState({ sideFile: undefined });
}
