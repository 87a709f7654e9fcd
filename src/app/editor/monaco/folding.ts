// The engine says what folds. MLIR's header of aliases starts folded, so that the code is on the first screen.
import * as monaco from 'monaco-editor/editor';
import { store } from '../../store/store.ts';
import type { CodeEditor } from '../editors.ts';
import { askAbout } from './ask.ts';
import { documentOf } from './documents.ts';
import { LANGUAGES } from './languages.ts';

type Model = monaco.editor.ITextModel;

const MIN_HEADER_LINES = 3;
const HEADER_TITLE = '// Aliases';

export function registerFolding(): void {
  monaco.languages.registerFoldingRangeProvider(LANGUAGES, {
    async provideFoldingRanges(model, _, cancellation) {
      const folds = await askAbout(model, 'folds', {}, cancellation);
      // Any answer to a cancelled question makes Monaco fold the whole text by indentation, only to drop that too.
      if (cancellation.isCancellationRequested) return new Promise(() => {});
      // The header's title is a comment, which the engine's folds know nothing of.
      const titled = model.getLineContent(1) === HEADER_TITLE;
      const body = folds?.filter(({ firstLine }) => !titled || firstLine > 2) ?? [];
      const ranges = body.map(({ firstLine: start, lastLine: end }) => ({ start, end }));
      return titled ? [{ start: 1, end: headerLength(model) }, ...ranges] : ranges;
    },
  });
}

/** The parts of Monaco's folding that it does not publish. */
interface Folding extends monaco.editor.IEditorContribution {
  getFoldingModel(): Promise<FoldingModel | null> | null;
}

interface FoldingModel {
  getRegionAtLine(line: number): Fold | null;
  getRegionsInside(outer: null, isWanted: (fold: Fold) => boolean): Fold[];
  toggleCollapseState(folds: readonly Fold[]): void;
}

interface Fold {
  readonly isCollapsed: boolean;
}

/** Monaco's commands to fold and unfold are of no use here: they scroll to the cursor once the folds are known. */
async function foldsOf(editor: CodeEditor): Promise<FoldingModel | null | undefined> {
  // Monaco's folding has to hear of the change first.
  await Promise.resolve();
  return editor.getContribution<Folding>('editor.contrib.folding')?.getFoldingModel();
}

export async function unfoldAll(editor: CodeEditor): Promise<void> {
  const folds = await foldsOf(editor);
  folds?.toggleCollapseState(folds.getRegionsInside(null, ({ isCollapsed }) => isCollapsed));
}

/** In text that the engine wrote, until the person opens it. Monaco by itself opens a fold whose length changes. */
export function keepHeaderFolded(editor: CodeEditor): void {
  let wasOpened = false;
  /** Whether the person has used this editor since its text last changed. */
  let isHandled = false;
  let hadHeader = false;

  const setFirstFold = async (isCollapsed: () => boolean): Promise<void> => {
    const folds = await foldsOf(editor);
    const first = folds?.getRegionAtLine(1);
    if (first && first.isCollapsed !== isCollapsed()) folds!.toggleCollapseState([first]);
  };
  const fold = (isNewText: boolean): void => {
    const model = editor.getModel();
    const hasHeader = model !== null && headerLength(model) > 0;
    const isWritten = hasHeader && documentOf(model) !== store().workspace.language;
    isHandled = false;
    if (isNewText || !isWritten) wasOpened = false;
    // The fold of a header that has gone would pass to the module, which now starts on its line.
    if (isWritten ? !wasOpened : hadHeader && !hasHeader) void setFirstFold(() => hadHeader && !wasOpened);
    hadHeader = hasHeader;
  };
  fold(true);
  editor.onDidChangeModel(() => fold(true));
  editor.onDidChangeModelContent(({ isFlush }) => fold(isFlush));
  editor.onMouseDown(() => (isHandled = true));
  editor.onKeyDown(() => (isHandled = true));
  editor.onDidChangeHiddenAreas(() => {
    if (isHandled) wasOpened = editor.getTopForLineNumber(2) >= editor.getBottomForLineNumber(1);
  });
}

/** 0 where it is too short to fold. The Readable view gives a header with long lines a title, and then any is folded. */
function headerLength(model: Model): number {
  const hasTitle = model.getLineContent(1) === HEADER_TITLE;
  let length = hasTitle ? 1 : 0;
  while (length < model.getLineCount() && /^[#!]/.test(model.getLineContent(length + 1))) length++;
  // The loops and indices of the code below cannot be read without their maps.
  if (!hasTitle && /^#\w+ = affine_/.test(model.getLineContent(1))) return 0;
  return length >= (hasTitle ? 2 : MIN_HEADER_LINES) ? length : 0;
}
