// The selected lines go into links, and a link or the Problems list can ask for a place to be shown.
import type * as monaco from 'monaco-editor/editor';
import { useEffect } from 'react';
import type { SelectedLines } from '../../../link/index.ts';
import { showsDumpDiff } from '../../pipeline/dump.ts';
import type { Reveal } from '../../store/layout-slice.ts';
import { documentIn, showsDiff, textOf } from '../../store/selectors.ts';
import { type State, store, useStore } from '../../store/store.ts';
import { documentOf } from './documents.ts';

type Editor = monaco.editor.ICodeEditor;
/** Which editor it is: a pane's own, or one that shows a side of its diff. */
type Place = Pick<SelectedLines, 'pane' | 'before'> & { readonly inDiff?: boolean };

/** The pane's own editor lies under the diff, and neither has anything to say while the other is on view. */
function isAt(state: State, place: Place, lines: Pick<SelectedLines, 'pane' | 'before'> | undefined): boolean {
  const isDiff = place.pane === 'mlir' && showsDiff(state);
  return lines?.pane === place.pane && isDiff === Boolean(place.inDiff) && !lines.before === !place.before;
}

/** Keeps what the editor shows as selected equal to what a link would hold. */
export function trackSelection(editor: Editor, place: Place): void {
  const holdsSelection = (state: State): boolean => isAt(state, place, state.workspace.selection);
  editor.onDidChangeCursorSelection(({ selection, source }) => {
    // A link may name a place that never comes on view, and the person does not wait for it.
    if (store().revealing && (source === 'mouse' || source === 'keyboard')) useStore.setState({ revealing: undefined });
    if (store().revealing || !(editor.hasTextFocus() || holdsSelection(store()))) return;
    const { startLineNumber: firstLine, endLineNumber, endColumn } = selection;
    // Selecting whole lines leaves the cursor at the start of the next.
    const lastLine = endColumn === 1 ? endLineNumber - 1 : endLineNumber;
    if (!selection.isEmpty())
      store().update({ selection: { pane: place.pane, before: place.before, firstLine, lastLine } });
    else if (store().workspace.selection) store().update({ selection: undefined });
  });

  const stop = useStore.subscribe((state, previous) => {
    if (!holdsSelection(previous) || holdsSelection(state)) return;
    const [model, position] = [editor.getModel(), editor.getPosition()];
    const isBeingEdited = editor.hasTextFocus() && model && documentOf(model) === state.workspace.language;
    if (position && !isBeingEdited) editor.setPosition(position);
  });
  editor.onDidDispose(stop);
}

/** And scrolls there. */
export function select(editor: Editor, wanted: monaco.IRange): void {
  const range = editor.getModel()!.validateRange(wanted);
  editor.setSelection(range);
  editor.revealRangeInCenterIfOutsideViewport(range);
}

export function useReveal(editor: Editor | undefined, place: Place): void {
  const wanted = useStore((state) => (isReadyToReveal(state, place) ? state.revealing : undefined));

  useEffect(() => {
    if (!wanted || !editor?.getModel()) return;
    select(editor, rangeToReveal(wanted));
    if ('range' in wanted) editor.focus();
    useStore.setState({ revealing: undefined });
  }, [editor, wanted]);
}

function isReadyToReveal(state: State, place: Place): boolean {
  const { revealing, converting, result } = state;
  if (!revealing || !isAt(state, place, 'lines' in revealing ? revealing.lines : revealing)) return false;
  if (showsDumpDiff(state, place.pane)) return false;
  if ('lines' in revealing && revealing.lines !== state.workspace.selection) return false;
  // Until the engine has answered, a pane that follows the source has no text, and an MLIR source stands for any stage.
  const awaitsStage = place.pane === 'mlir' && state.workspace.stage !== 0 && !result;
  return !converting || (!awaitsStage && textOf(state, documentIn(state, place.pane)) !== '');
}

function rangeToReveal(wanted: Reveal): monaco.IRange {
  if ('range' in wanted) return wanted.range;
  const { firstLine, lastLine } = wanted.lines;
  return { startLineNumber: firstLine, startColumn: 1, endLineNumber: lastLine, endColumn: Infinity };
}
