// The editors that show a document: each pane's own, or the two halves of a diff.
import * as monaco from 'monaco-editor/editor';
import type { DocumentId } from '../../../worker/protocol.ts';
import { coveredPane } from '../../present/presenting.ts';
import { documentIn, showsDiff } from '../../store/selectors.ts';
import { type State, store, useStore } from '../../store/store.ts';
import { modelOf } from './documents.ts';

type Editor = monaco.editor.ICodeEditor;

/** A result that a presenter has covered is not among them, so that nothing gives it away. */
export function documentsOnView(state: State = store()): DocumentId[] {
  const covered = coveredPane(state);
  if (covered === 'mlir') return ['llvm'];
  const mlir: DocumentId[] = [documentIn(state, 'mlir'), ...(showsDiff(state) ? (['before'] as const) : [])];
  return covered === 'llvm' ? mlir : ['llvm', ...mlir];
}

export function editorsShowing(id: DocumentId): Editor[] {
  const isPeek = (editor: Editor): boolean => editor.getContainerDomNode().closest('.zone-widget') !== null;
  return monaco.editor.getEditors().filter((editor) => editor.getModel() === modelOf(id) && !isPeek(editor));
}

/** Calls `refresh` when the engine has answered, and when other documents come on view. */
export function onViewChange(refresh: () => void): void {
  useStore.subscribe((state, previous) => {
    const isSameView = documentsOnView(state).join() === documentsOnView(previous).join();
    if (state.result !== previous.result || state.converting !== previous.converting || !isSameView) refresh();
  });
}

/** Decorations of one kind, in all documents. */
export class Layer {
  private readonly drawn = new Map<DocumentId, string[]>();

  replace(decorations: ReadonlyMap<DocumentId, monaco.editor.IModelDeltaDecoration[]>): void {
    for (const id of new Set([...this.drawn.keys(), ...decorations.keys()])) {
      this.drawn.set(id, modelOf(id).deltaDecorations(this.drawn.get(id) ?? [], decorations.get(id) ?? []));
    }
  }
}
