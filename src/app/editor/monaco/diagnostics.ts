// Underlines and quick fixes, both from the engine's one list of problems.
import * as monaco from 'monaco-editor/editor';
import type { Fix, Problem } from '../../../worker/protocol.ts';
import { applyFix } from '../../problems/fixes.ts';
import { type State, store, useStore } from '../../store/store.ts';
import { modelOf } from './documents.ts';
import { LANGUAGES } from './languages.ts';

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
  monaco.languages.registerCodeActionProvider(LANGUAGES, { provideCodeActions });
}

function underline(result: State['result']): void {
  for (const language of LANGUAGES) {
    const model = modelOf(language);
    const problems = result?.request.language === language ? result.problems : [];
    monaco.editor.setModelMarkers(
      model,
      'lowerdeck',
      problems.map((problem) => markerFor(problem, model.uri)),
    );
  }
}

function markerFor({ severity, message, range, notes }: Problem, resource: monaco.Uri): monaco.editor.IMarkerData {
  const explanations = notes.filter((note) => !note.range).map((note) => note.message);
  return {
    ...range,
    severity: SEVERITIES[severity],
    message: [message, ...explanations].join('\n'),
    relatedInformation: notes.flatMap((note) => (note.range ? { ...note.range, resource, message: note.message } : [])),
  };
}

function provideCodeActions(model: monaco.editor.ITextModel, at: monaco.Range): monaco.languages.CodeActionList {
  const { result } = store();
  const problems = result && model === modelOf(result.request.language) ? result.problems : [];
  const actions = problems
    .filter(({ range }) => range.startLineNumber <= at.endLineNumber && at.startLineNumber <= range.endLineNumber)
    .flatMap((problem) =>
      problem.fixes.map((fix) => ({
        title: fix.title,
        kind: 'quickfix',
        diagnostics: [markerFor(problem, model.uri)],
        command: { id: APPLY_FIX, title: fix.title, arguments: [fix] },
      })),
    );
  return { actions, dispose: () => {} };
}
