// Hover and completion in the rule file, and the way from lines of MLIR to a rule.
import * as monaco from 'monaco-editor/editor';
import { askEngine } from '../../conversion/conversion.ts';
import { editSideFile, openSideFile } from '../../side-files/side-files.ts';
import { store } from '../../store/store.ts';
import type { CodeEditor } from '../editors.ts';
import { askAbout } from './ask.ts';
import { modelOf, rangeOf } from './documents.ts';
import { suggestionsFor } from './editing.ts';
import { hoverFor } from './hover.ts';

export function registerPdll(): void {
  monaco.languages.registerHoverProvider('pdll', {
    provideHover: async (model, position) => hoverFor(model, await askEngine('hoverInRules', placeIn(model, position))),
  });
  monaco.languages.registerCompletionItemProvider('pdll', {
    triggerCharacters: ['<'],
    provideCompletionItems: async (model, position) =>
      suggestionsFor(model, await askEngine('completeInRules', placeIn(model, position))),
  });
}

function placeIn(model: monaco.editor.ITextModel, position: monaco.Position): { text: string; offset: number } {
  return { text: model.getValue(), offset: model.getOffsetAt(position) };
}

export function offerToMakeRules(editor: CodeEditor): void {
  if (store().embed === 'read-only') return;
  editor.addAction({
    id: 'lowerdeck.makeRule',
    label: 'Make a Rule from These Lines',
    precondition: 'editorHasSelection && editorLangId == mlir',
    contextMenuGroupId: '1_modification',
    run: () => makeRule(editor.getModel()!, editor.getSelection()!),
  });
}

async function makeRule(model: monaco.editor.ITextModel, selection: monaco.Selection): Promise<void> {
  const [start, end] = [selection.getStartPosition(), selection.getEndPosition()].map((at) => model.getOffsetAt(at));
  const made = await askAbout(
    model,
    'ruleFromLines',
    { lines: { start, end } },
    new monaco.CancellationTokenSource().token,
  );
  if (!made) return;
  if ('refusal' in made) return store().notify({ tone: 'problem', message: made.refusal });
  const earlier = store().workspace.sideFiles?.rules ?? '';
  editSideFile('rules', earlier + made.addition);
  const placeholder = { start: earlier.length + made.placeholder.start, end: earlier.length + made.placeholder.end };
  openSideFile('rules', rangeOf(modelOf('rules'), placeholder));
}
