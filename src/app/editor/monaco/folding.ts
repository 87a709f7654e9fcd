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
      // The header's title is a comment, which the engine's folds know nothing of.
      const titled = model.getLineContent(1) === HEADER_TITLE;
      const body = folds?.filter(({ firstLine }) => !titled || firstLine > 2) ?? [];
      const ranges = body.map(({ firstLine: start, lastLine: end }) => ({ start, end }));
      return titled ? [{ start: 1, end: headerLength(model) }, ...ranges] : ranges;
    },
  });
}

/** Only in text that the engine wrote, and only when the header first appears, so that it can be opened. */
export function keepHeaderFolded(editor: CodeEditor): void {
  let hadHeader = false;
  const fold = (isNewText: boolean): void => {
    const model = editor.getModel();
    if (!model || documentOf(model) === store().workspace.language) return;
    const hasHeader = headerLength(model) > 0;
    if (hasHeader && (isNewText || !hadHeader)) {
      // Folding scrolls to the cursor, which a new text has pushed to its end.
      const isCursorInUse = editor.hasTextFocus() || store().workspace.selection?.pane === 'mlir';
      if (!isCursorInUse) editor.setPosition({ lineNumber: 1, column: 1 });
      editor.trigger('header', 'editor.fold', { selectionLines: [0] });
    }
    hadHeader = hasHeader;
  };
  fold(true);
  editor.onDidChangeModel(() => fold(true));
  editor.onDidChangeModelContent(({ isFlush }) => fold(isFlush));
}

/** 0 where it is too short to fold. The Readable view gives a header with long lines a title, and then any is folded. */
function headerLength(model: Model): number {
  const hasTitle = model.getLineContent(1) === HEADER_TITLE;
  let length = hasTitle ? 1 : 0;
  while (length < model.getLineCount() && /^[#!]/.test(model.getLineContent(length + 1))) length++;
  return length >= (hasTitle ? 2 : MIN_HEADER_LINES) ? length : 0;
}
