// Breakpoints in the gutter. They are decorations, which move with the text as it is edited.
import * as monaco from 'monaco-editor/editor';
import type { DocumentId } from '../../worker/protocol.ts';
import { type CodeEditor, useEditors } from '../editor/editors.ts';
import { documentOf, modelOf } from '../editor/monaco/documents.ts';
import { store, useStore } from '../store/store.ts';
import { isLive, useRun } from './run-store.ts';

const DOCUMENTS: readonly DocumentId[] = ['llvm', 'mlir', 'stage'];
const MARK: monaco.editor.IModelDecorationOptions = {
  glyphMarginClassName: 'run-breakpoint',
  stickiness: monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges,
};

const marks = new Map<DocumentId, string[]>();
const adopted = new WeakSet<CodeEditor>();

export function startBreakpoints(): void {
  for (const id of DOCUMENTS) {
    // In a text that the engine has written anew, the same line means something else.
    modelOf(id).onDidChangeContent(({ isFlush }) => {
      if (marks.get(id)?.length) setLines(id, id === store().workspace.language && !isFlush ? linesIn(id) : []);
    });
  }
  updateEditors();
  useEditors.subscribe(updateEditors);
  useRun.subscribe(updateEditors);
  useStore.subscribe(({ workspace }, previous) => workspace.tab !== previous.workspace.tab && updateEditors());
}

export function clearBreakpoints(): void {
  for (const id of DOCUMENTS) setLines(id, []);
}

export function countBreakpoints({ breakpoints }: ReturnType<typeof useRun.getState>): number {
  return Object.values(breakpoints).flat().length;
}

/** The gutter takes room, so it is there only while it has a use. */
function updateEditors(): void {
  const run = useRun.getState();
  const glyphMargin = store().workspace.tab === 'run' || isLive(run.job) || countBreakpoints(run) > 0;
  for (const editor of Object.values(useEditors.getState())) {
    if (!editor) continue;
    if (editor.getOption(monaco.editor.EditorOption.glyphMargin) !== glyphMargin) editor.updateOptions({ glyphMargin });
    if (!adopted.has(editor)) adopt(editor);
  }
}

function adopt(editor: CodeEditor): void {
  adopted.add(editor);
  const hint = editor.createDecorationsCollection();
  const gutterLine = ({ target }: monaco.editor.IEditorMouseEvent): number | undefined =>
    target.type === monaco.editor.MouseTargetType.GUTTER_GLYPH_MARGIN ? target.position.lineNumber : undefined;
  const toggle = (line: number | undefined): void => {
    const id = documentOf(editor.getModel()!)!;
    const lines = linesIn(id);
    if (line) setLines(id, lines.includes(line) ? lines.filter((other) => other !== line) : [...lines, line]);
  };

  editor.onMouseDown((event) => toggle(gutterLine(event)));
  editor.onMouseMove((event) => {
    const line = gutterLine(event);
    hint.set(
      line ? [{ range: new monaco.Range(line, 1, line, 1), options: { glyphMarginClassName: 'run-gutter-hint' } }] : [],
    );
  });
  editor.onMouseLeave(() => hint.clear());
  editor.addAction({
    id: 'lowerdeck.toggleBreakpoint',
    label: 'Toggle Breakpoint',
    keybindings: [monaco.KeyCode.F9],
    contextMenuGroupId: 'run',
    run: () => toggle(editor.getPosition()?.lineNumber),
  });
}

function linesIn(id: DocumentId): number[] {
  return [...new Set(marks.get(id)?.flatMap((mark) => modelOf(id).getDecorationRange(mark)?.startLineNumber ?? []))];
}

function setLines(id: DocumentId, lines: readonly number[]): void {
  const model = modelOf(id);
  const decorations = lines.map((line) => {
    const column = model.getLineFirstNonWhitespaceColumn(line) || 1;
    // Over one character, so that a line break typed before the instruction takes the mark along.
    return { range: new monaco.Range(line, column, line, column + 1), options: MARK };
  });
  marks.set(id, model.deltaDecorations(marks.get(id) ?? [], decorations));
  useRun.setState(({ breakpoints }) => ({ breakpoints: { ...breakpoints, [id]: lines } }));
}
