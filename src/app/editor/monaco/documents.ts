// One Monaco model for each text that the page can show, kept equal to the store in both directions.
import * as monaco from 'monaco-editor/editor';
import type { DocumentId, Language, Span, TextEdit } from '../../../worker/protocol.ts';
import { editsBetween } from '../../../worker/text-edits.ts';
import { removalBy } from '../../drafts/removal.ts';
import { takeEdit } from '../../drafts/typing.ts';
import type { Follower } from '../../store/conversion-slice.ts';
import { languageOf } from '../../store/selectors.ts';
import { type State, store, useStore } from '../../store/store.ts';

type Model = monaco.editor.ITextModel;

const DOCUMENT_IDS: readonly DocumentId[] = ['llvm', 'mlir', 'stage', 'before'];

export function pathOf(id: DocumentId): string {
  return `lowerdeck:/${id}`;
}

export function modelOf(id: DocumentId): Model {
  return monaco.editor.getModel(monaco.Uri.parse(pathOf(id)))!;
}

export function documentOf(model: Model): DocumentId | undefined {
  return DOCUMENT_IDS.find((id) => modelOf(id) === model);
}

export function rangeOf(model: Model, { start, end }: Span): monaco.Range {
  return monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

export function startDocuments(): void {
  const bindings = DOCUMENT_IDS.map((id) => new Binding(id));
  const follow = (state: State, isSameDraft: boolean): void => {
    for (const binding of bindings) {
      binding.setLanguage(languageOf(state, binding.id));
      if (binding.id === state.workspace.language) binding.showSource(state.workspace.text, isSameDraft);
      else binding.showFollower(state.followers[binding.id] ?? { text: '' });
    }
  };
  follow(store(), false);
  // The previous state that the store passes is no guide, because an earlier subscriber may have changed it again.
  let draftId = store().draft.id;
  useStore.subscribe((state) => {
    const isSameDraft = draftId === state.draft.id;
    draftId = state.draft.id;
    follow(state, isSameDraft);
  });
}

class Binding {
  readonly id: DocumentId;
  private readonly model: Model;
  /** What the model holds. Asking the model would build the string anew. */
  private text = '';
  private writing = false;

  constructor(id: DocumentId) {
    this.id = id;
    this.model = monaco.editor.createModel('', id === 'llvm' ? 'llvm' : 'mlir', monaco.Uri.parse(pathOf(id)));
    this.model.updateOptions({ tabSize: 2, indentSize: 2, insertSpaces: true });
    this.write('', () => this.reset(''));
    if (id !== 'llvm' && id !== 'mlir') return;

    this.model.onDidChangeContent(({ changes, isUndoing }) => {
      if (this.writing) return;
      const before = this.text;
      this.text = this.model.getValue();
      const edits = changes.map(({ rangeOffset: start, rangeLength, text }) => ({
        span: { start, end: start + rangeLength },
        text,
      }));
      takeEdit({ pane: id, before, after: this.text, removal: removalBy(edits, before), isUndoing });
    });
  }

  setLanguage(language: Language): void {
    if (this.model.getLanguageId() !== language) monaco.editor.setModelLanguage(this.model, language);
  }

  /** A change within a draft, such as a fix, can be undone. Another draft starts a history of its own. */
  showSource(text: string, isSameDraft: boolean): void {
    if (text === this.text) return;
    this.write(text, () => {
      if (!isSameDraft) return this.reset(text);
      const edits = editsBetween(this.text, text) ?? [{ span: { start: 0, end: this.text.length }, text }];
      this.model.pushStackElement();
      this.model.pushEditOperations(null, this.operations(edits), () => null);
      this.model.pushStackElement();
    });
  }

  showFollower({ text, change }: Follower): void {
    if (text === this.text) return;
    this.write(text, () => {
      // Undoing what was typed when this was the source would now make nonsense, and only a reset forgets it.
      const hasHistory = this.model.canUndo() || this.model.canRedo();
      if (change?.from === this.text && !hasHistory) this.model.applyEdits(this.operations(change.edits));
      else this.reset(text);
    });
  }

  private write(text: string, change: () => void): void {
    this.writing = true;
    try {
      change();
      this.text = text;
    } finally {
      this.writing = false;
    }
  }

  private reset(text: string): void {
    this.model.setValue(text);
    // On Windows, a text without a line break would get CRLF, and the engine's offsets count one character.
    this.model.setEOL(monaco.editor.EndOfLineSequence.LF);
  }

  private operations(edits: readonly TextEdit[]): monaco.editor.IIdentifiedSingleEditOperation[] {
    return edits.map(({ span, text }) => ({ range: rangeOf(this.model, span), text }));
  }
}
