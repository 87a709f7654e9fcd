// Underlines and quick fixes, both from the engine's one list of problems.
import * as monaco from 'monaco-editor/editor';
import type { FileRange, Fix, Problem } from '../../../worker/protocol.ts';
import { applyFix } from '../../problems/fixes.ts';
import { reveal } from '../../problems/reveal.ts';
import { type State, store, useStore } from '../../store/store.ts';
import { CODE_FILE_KINDS, modelOf, sideFileOf } from './documents.ts';
import { LANGUAGES } from './languages.ts';

type Model = monaco.editor.ITextModel;
type Result = NonNullable<State['result']>;

const APPLY_FIX = 'lowerdeck.applyFix';
const SEVERITIES = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  remark: monaco.MarkerSeverity.Info,
};

export function startDiagnostics(): void {
  underline(store().result);
  useStore.subscribe(({ result }, previous) => {
    if (result !== previous.result) underline(result);
  });
  monaco.editor.registerCommand(APPLY_FIX, (_, fix: Fix) => applyFix(fix));
  monaco.languages.registerCodeActionProvider([...LANGUAGES, 'pdll'], { provideCodeActions });
  monaco.editor.registerEditorOpener({ openCodeEditor });
}

function underline(result: State['result']): void {
  for (const id of [...LANGUAGES, ...CODE_FILE_KINDS]) {
    const markers = problemsIn(modelOf(id), result).map((problem) => markerFor(problem, result!));
    monaco.editor.setModelMarkers(modelOf(id), 'lowerdeck', markers);
  }
}

function modelWith({ file }: FileRange, { request }: Result): Model {
  return modelOf(file ?? request.language);
}

function problemsIn(model: Model, result: State['result']): Problem[] {
  return result?.problems.filter(({ range }) => modelWith(range, result) === model) ?? [];
}

function markerFor({ severity, message, range, notes }: Problem, result: Result): monaco.editor.IMarkerData {
  const explanations = notes.filter((note) => !note.range).map((note) => note.message);
  return {
    ...range,
    severity: SEVERITIES[severity],
    message: [message, ...explanations].join('\n'),
    relatedInformation: notes.flatMap(({ range, message }) =>
      range ? { ...range, resource: modelWith(range, result).uri, message } : [],
    ),
  };
}

/** Monaco by itself follows a note only within one text. */
function openCodeEditor(
  from: monaco.editor.ICodeEditor,
  resource: monaco.Uri,
  at?: monaco.IRange | monaco.IPosition,
): boolean {
  const model = monaco.editor.getModel(resource);
  if (!model || !at || model === from.getModel()) return false;
  const range = monaco.Range.isIRange(at) ? at : monaco.Range.fromPositions(at);
  const { startLineNumber, startColumn, endLineNumber, endColumn } = range;
  reveal({ startLineNumber, startColumn, endLineNumber, endColumn, file: sideFileOf(model) });
  return true;
}

function provideCodeActions(model: Model, at: monaco.Range): monaco.languages.CodeActionList {
  const { result } = store();
  const actions = problemsIn(model, result)
    .filter(({ range }) => range.startLineNumber <= at.endLineNumber && at.startLineNumber <= range.endLineNumber)
    .flatMap((problem) =>
      problem.fixes.map((fix) => ({
        title: fix.title,
        kind: 'quickfix',
        diagnostics: [markerFor(problem, result!)],
        command: { id: APPLY_FIX, title: fix.title, arguments: [fix] },
      })),
    );
  return { actions, dispose: () => {} };
}
