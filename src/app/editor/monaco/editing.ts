// Completion, rename and format.
import * as monaco from 'monaco-editor/editor';
import type { Completion, QueryOutput, TextEdit } from '../../../worker/protocol.ts';
import { store } from '../../store/store.ts';
import type { CodeEditor } from '../editors.ts';
import { escaped } from '../hover-markdown.ts';
import { askAbout } from './ask.ts';
import { rangeOf } from './documents.ts';
import { LANGUAGES } from './languages.ts';

type Model = monaco.editor.ITextModel;

const { CompletionItemKind } = monaco.languages;
const COMPLETION_KINDS: Record<Completion['kind'], monaco.languages.CompletionItemKind> = {
  value: CompletionItemKind.Variable,
  block: CompletionItemKind.Reference,
  function: CompletionItemKind.Function,
  global: CompletionItemKind.Constant,
  type: CompletionItemKind.Struct,
  attribute: CompletionItemKind.Property,
  metadata: CompletionItemKind.Property,
  comdat: CompletionItemKind.Module,
  operation: CompletionItemKind.Operator,
  keyword: CompletionItemKind.Keyword,
};
const NO_ANSWER = { refusal: 'The text has changed meanwhile.' };
const HAS_CHOSEN = 'hasChosenSuggestion';

export function registerEditing(): void {
  monaco.editor.addKeybindingRule({
    keybinding: monaco.KeyCode.Enter,
    command: 'acceptSelectedSuggestion',
    when: `textInputFocus && suggestWidgetVisible && suggestWidgetHasFocusedSuggestion && ${HAS_CHOSEN}`,
  });

  monaco.languages.registerCompletionItemProvider(LANGUAGES, {
    triggerCharacters: ['%', '@', '^', '!', '#', '"'],
    async provideCompletionItems(model, position, _, cancellation) {
      const found = await askAbout(model, 'complete', { offset: model.getOffsetAt(position) }, cancellation);
      return suggestionsFor(model, found);
    },
  });

  monaco.languages.registerRenameProvider(LANGUAGES, {
    async resolveRenameLocation(model, position, cancellation) {
      const offset = model.getOffsetAt(position);
      const found = (await askAbout(model, 'prepareRename', { offset }, cancellation)) ?? NO_ANSWER;
      if ('refusal' in found)
        return { range: monaco.Range.fromPositions(position), text: '', rejectReason: found.refusal };
      return { range: rangeOf(model, found.span), text: found.name };
    },
    async provideRenameEdits(model, position, name, cancellation) {
      const versionId = model.getVersionId();
      const offset = model.getOffsetAt(position);
      const found = (await askAbout(model, 'rename', { offset, name }, cancellation)) ?? NO_ANSWER;
      // Monaco would send a refusal at this point to the console, where nobody sees it.
      if ('refusal' in found) store().notify({ tone: 'problem', message: `Cannot rename. ${found.refusal}` });
      const edits = 'edits' in found ? editsFor(model, found.edits) : [];
      return { edits: edits.map((textEdit) => ({ resource: model.uri, textEdit, versionId })) };
    },
  });

  monaco.languages.registerDocumentFormattingEditProvider(LANGUAGES, {
    provideDocumentFormattingEdits: async (model, _, cancellation) =>
      editsFor(model, (await askAbout(model, 'format', {}, cancellation)) ?? []),
  });
}

/** Enter takes a suggestion that was asked for or gone to with the arrow keys. After typing, it starts the next line. */
export function acceptOnEnterOnceChosen(editor: CodeEditor): void {
  const hasChosen = editor.createContextKey<boolean>(HAS_CHOSEN, false);
  editor.onKeyDown(({ code, ctrlKey }) => {
    if (/^(Arrow|Page)(Up|Down)$/.test(code) || (ctrlKey && code === 'Space')) hasChosen.set(true);
  });
  editor.onDidChangeModelContent(() => hasChosen.reset());
}

/** Tab indents, which would trap the keyboard in the editor. Right after Escape, it moves on instead. */
export function letTabLeaveAfterEscape(editor: CodeEditor): void {
  let escaped = false;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (escaped && event.key === 'Tab') event.stopPropagation();
    if (event.key !== 'Shift') escaped = event.key === 'Escape';
  };
  editor.getContainerDomNode().addEventListener('keydown', onKeyDown, { capture: true });
}

export function suggestionsFor(
  model: Model,
  found: QueryOutput<'complete'> | undefined,
): monaco.languages.CompletionList | undefined {
  if (!found) return undefined;
  const range = rangeOf(model, found.span);
  return { suggestions: found.items.map((item, rank) => suggestionFor(item, rank, range)) };
}

function suggestionFor(
  { text, kind, detail, description }: Completion,
  rank: number,
  range: monaco.Range,
): monaco.languages.CompletionItem {
  return {
    label: { label: text, description: detail },
    kind: COMPLETION_KINDS[kind],
    documentation: description && { value: escaped(description) },
    insertText: text,
    sortText: String(rank).padStart(8, '0'),
    range,
  };
}

function editsFor(model: Model, edits: readonly TextEdit[]): monaco.languages.TextEdit[] {
  return edits.map(({ span, text }) => ({ range: rangeOf(model, span), text }));
}
