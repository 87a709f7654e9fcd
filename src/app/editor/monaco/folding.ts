// MLIR folds at its regions and at the header of aliases, which starts folded so that the code is on the first screen.
import * as monaco from 'monaco-editor/editor';
import { store } from '../../store/store.ts';
import type { CodeEditor } from '../editors.ts';
import { documentOf } from './documents.ts';

type Model = monaco.editor.ITextModel;

const MIN_HEADER_LINES = 3;
const HEADER_TITLE = '// Aliases';

export function registerFolding(): void {
  monaco.languages.registerFoldingRangeProvider('mlir', {
    provideFoldingRanges(model) {
      const end = headerLength(model);
      const header = end > 0 ? [{ start: 1, end, kind: monaco.languages.FoldingRangeKind.Imports }] : [];
      return [...header, ...regions(model)];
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
    if (hasHeader && (isNewText || !hadHeader)) editor.trigger('header', 'editor.fold', { selectionLines: [0] });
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

function regions(model: Model): monaco.languages.FoldingRange[] {
  const ranges: monaco.languages.FoldingRange[] = [];
  const opened: number[] = [];
  for (const [index, line] of model.getLinesContent().entries()) {
    const start = /^\s*\}/.test(line) ? opened.pop() : undefined;
    if (start !== undefined) ranges.push({ start, end: index });
    if (line.endsWith('{')) opened.push(index + 1);
  }
  return ranges;
}
