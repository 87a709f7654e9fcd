// What an edit in a pane means for the drafts: most change the open one, and some start another or go back to one.
import type { Language } from '../../worker/protocol.ts';
import { store } from '../store/store.ts';
import { withOnly } from './actions.ts';
import { editSource, isSourceKept } from './earlier-versions.ts';
import type { Removal } from './removal.ts';
import { shelf } from './shelf.ts';

export interface PaneEdit {
  readonly pane: Language;
  readonly before: string;
  readonly after: string;
  readonly removal: Removal;
  readonly isUndoing: boolean;
}

/** The edit that last made a result the source: the text that it changed, and the drafts before and after it. */
let takeover: { readonly result: string; readonly from: string; readonly to: string } | undefined;

/** Typing in a pane makes it the source. */
export function takeEdit({ pane, before, after, removal, isUndoing }: PaneEdit): void {
  const { workspace, draft } = store();
  const isSource = pane === workspace.language;
  if (isUndoing && takeover?.to === draft.id && takeover.result === after && giveBack(takeover.from, pane, after))
    return;

  const replacesAll = removal.text.length === before.length;
  // The last of many deletions removes all that is left, but it is no new start.
  const startsAnew = replacesAll && before.trim() !== '' && (removal.inserts || !isSourceKept());
  if (!isSource || startsAnew) {
    store().replaceSource(pane, after);
    const to = store().draft.id;
    if (!isSource) takeover = { result: before, from: draft.id, to };
    else if (takeover?.to === draft.id) takeover = { ...takeover, to };
  } else {
    editSource({ text: after }, removal);
  }
  // Emptying the strip is a choice about one module. The next one that is pasted gets lowered again.
  if (replacesAll && workspace.pipeline.length === 0) store().update({ pipeline: 'auto' });
}

/** Makes the pane a result again. It keeps its text, and with that its place and what Redo would bring back. */
function giveBack(draftId: string, pane: Language, text: string): boolean {
  const earlier = shelf.get(draftId);
  if (earlier) store().resume(withOnly('panes', earlier), { [pane]: { text } });
  return earlier !== undefined;
}
