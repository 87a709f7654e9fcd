// The texts that go with a source. A new kind needs a field in link/workspace.ts and an entry here.
import { DIALECT_FILE_NAME, type SideFileKind } from '../../link/index.ts';
import type { Language, TextRange } from '../../worker/protocol.ts';
import { newDraftId } from '../drafts/draft.ts';
import { keepIfMuch } from '../drafts/earlier-versions.ts';
import { type Removal, removalBetween } from '../drafts/removal.ts';
import { type State, store, useStore } from '../store/store.ts';

/** Those that are code, and have an editor like a pane's. */
export type CodeFileKind = Exclude<SideFileKind, 'input'>;

interface Description {
  readonly title: string;
  fileName(state: State): string;
  /** Shown while it is empty. */
  readonly invitation: string;
}

export const SIDE_FILES: Readonly<Record<SideFileKind, Description>> = {
  dialects: {
    title: 'Dialects',
    fileName: () => DIALECT_FILE_NAME,
    invitation: 'Define a dialect in IRDL: irdl.dialect @name { irdl.operation @first }',
  },
  rules: {
    title: 'Rules',
    fileName: () => 'rules.pdll',
    invitation: 'Write patterns in PDLL for --apply-rules: Pattern => replace op<arith.andi>(x: Value, x) with x;',
  },
  runtime: {
    title: 'Runtime',
    fileName: (state) => (languageOfSideFile(state, 'runtime') === 'llvm' ? 'runtime.ll' : 'runtime.mlir'),
    invitation: 'Paste a module in LLVM IR or MLIR that defines what the source only declares. Each run links it.',
  },
  input: {
    title: 'Input',
    fileName: () => 'input.txt',
    invitation: 'Type what the program reads from standard input.',
  },
};

export function languageOfSideFile({ result }: State, kind: CodeFileKind): Language | 'pdll' {
  if (kind === 'runtime') return result?.runtimeLanguage ?? 'llvm';
  return kind === 'rules' ? 'pdll' : 'mlir';
}

/** The one that a pane shows in place of its code. */
export function sideFileIn({ workspace }: State, pane: Language): { kind: SideFileKind; text: string } | undefined {
  const { sideFile: kind, sideFiles, language } = workspace;
  const text = kind && pane === language ? sideFiles?.[kind] : undefined;
  return kind && text !== undefined ? { kind, text } : undefined;
}

/** Without one, the source's pane shows its code again. */
export function showSideFile(sideFile: SideFileKind | undefined): void {
  if (store().workspace.sideFile !== sideFile) store().update({ sideFile });
}

/** Without a text, it is removed. */
function setSideFile(kind: SideFileKind, text: string | undefined): void {
  const sideFiles = { ...store().workspace.sideFiles, [kind]: text };
  store().update({ sideFiles: Object.values(sideFiles).some((each) => each !== undefined) ? sideFiles : undefined });
}

export function wholeLine(line: number): TextRange {
  return { startLineNumber: line, startColumn: 1, endLineNumber: line, endColumn: Infinity };
}

export function startOfLine(line: number): TextRange {
  return { ...wholeLine(line), endColumn: 1 };
}

/** Adds it if need be, selects `range` and puts the keyboard there. */
export function openSideFile(kind: SideFileKind, range: TextRange = startOfLine(1)): void {
  const { sideFiles, language } = store().workspace;
  if (sideFiles?.[kind] === undefined) setSideFile(kind, '');
  showSideFile(kind);
  useStore.setState({ pane: language, revealingInSideFile: range });
}

/** Adds it if need be. `removal` is what the edit takes away, where that is known. */
export function editSideFile(kind: SideFileKind, text: string, removal?: Removal): void {
  const { draft, workspace } = store();
  const before = workspace.sideFiles?.[kind] ?? '';
  setSideFile(kind, text);
  if (store().workspace !== workspace)
    keepIfMuch({ ...draft, workspace }, 'panes', removal ?? removalBetween(before, text), before);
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
  showSideFile(undefined);
}
