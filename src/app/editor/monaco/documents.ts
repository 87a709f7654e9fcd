// One Monaco model for each text that the page can show, kept equal to the store in both directions.
import * as monaco from 'monaco-editor/editor';
import type { SideFileKind } from '../../../link/index.ts';
import type { DocumentId, Span, TextEdit } from '../../../worker/protocol.ts';
import { editsBetween } from '../../../worker/text-edits.ts';
import { removalBy } from '../../drafts/removal.ts';
import { type PaneEdit, takeEdit } from '../../drafts/typing.ts';
import { type CodeFileKind, editSideFile, languageOfSideFile } from '../../side-files/side-files.ts';
import type { Follower } from '../../store/conversion-slice.ts';
import { languageOf } from '../../store/selectors.ts';
import { type State, store, useStore } from '../../store/store.ts';

type Model = monaco.editor.ITextModel;

const DOCUMENT_IDS: readonly DocumentId[] = ['llvm', 'mlir', 'stage', 'before'];
export const CODE_FILE_KINDS: readonly CodeFileKind[] = ['dialects', 'rules', 'runtime'];

export function pathOf(id: DocumentId | SideFileKind): string {
  return `lowerdeck:/${id}`;
}

export function modelOf(id: DocumentId | SideFileKind): Model {
  return monaco.editor.getModel(monaco.Uri.parse(pathOf(id)))!;
}

export function documentOf(model: Model): DocumentId | undefined {
  return DOCUMENT_IDS.find((id) => modelOf(id) === model);
}

export function sideFileOf(model: Model): CodeFileKind | undefined {
  return CODE_FILE_KINDS.find((kind) => modelOf(kind) === model);
}

export function rangeOf(model: Model, { start, end }: Span): monaco.Range {
  return monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

export function startDocuments(): void {
  const bindings = DOCUMENT_IDS.map(
    (id) => new Binding(id, id === 'llvm' || id === 'mlir' ? (edit) => takeEdit({ ...edit, pane: id }) : undefined),
  );
  const sideBindings = CODE_FILE_KINDS.map(
    (kind) => new Binding(kind, ({ after, removal }) => editSideFile(kind, after, removal)),
  );
  const follow = (state: State, isSameDraft: boolean): void => {
    for (const binding of bindings) {
      binding.setLanguage(languageOf(state, binding.id));
      if (binding.id === state.workspace.language) binding.showSource(state.workspace.text, isSameDraft);
      else binding.showFollower(state.followers[binding.id] ?? { text: '' });
    }
    for (const binding of sideBindings) {
      binding.setLanguage(languageOfSideFile(state, binding.id));
      binding.showSource(state.workspace.sideFiles?.[binding.id] ?? '', isSameDraft);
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

class Binding<Id extends DocumentId | CodeFileKind> {
  readonly id: Id;
  private readonly model: Model;
  /** What the model holds. Asking the model would build the string anew. */
  private text = '';
  private writing = false;

  /** `onEdit` hears of what a person does to it. */
  constructor(id: Id, onEdit: ((edit: Omit<PaneEdit, 'pane'>) => void) | undefined) {
    this.id = id;
    this.model = monaco.editor.createModel('', id === 'llvm' ? 'llvm' : 'mlir', monaco.Uri.parse(pathOf(id)));
    this.model.updateOptions({ tabSize: 2, indentSize: 2, insertSpaces: true });
    this.write('', () => this.reset(''));
    if (!onEdit) return;

    this.model.onDidChangeContent(({ changes, isUndoing }) => {
      if (this.writing) return;
      const before = this.text;
      this.text = this.model.getValue();
      const edits = changes.map(({ rangeOffset: start, rangeLength, text }) => ({
        span: { start, end: start + rangeLength },
        text,
      }));
      onEdit({ before, after: this.text, removal: removalBy(edits, before), isUndoing });
    });
  }

  setLanguage(language: string): void {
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
