// What the editors ask: about one text.
import {
  around,
  aroundWithNames,
  bufferUses,
  complete,
  format,
  hover,
  prepareRename,
  rename,
  type BufferUse,
  type Hover,
  type PaneText,
} from '../engine/index.ts';
import { inSource } from './link-queries.ts';
import { mappedText, sourceOf } from './printed-documents.ts';
import type { DocumentId } from './render.ts';
import type { Session } from './session.ts';

interface Place {
  readonly pane: PaneText;
  readonly offset: number;
}

/** `ids` are those of the hovered text and of the one in the other language, where that is on view. */
function hoverAt(session: Session, { pane, offset, ids }: Place & { ids: readonly DocumentId[] }): Hover | undefined {
  const piece = session.isolate(pane, offset);
  const [here, other] = ids.map((id) => mappedText(session, id, inSource(session, ids, offset)));
  if (here?.text !== piece.text || !other) return hover(around(piece, offset), offset);
  return hover(around(here, offset), offset, { source: sourceOf(session), other });
}

function bufferUsesInSource(session: Session, _input: undefined): readonly BufferUse[] {
  return bufferUses(sourceOf(session), session.conversion).uses;
}

function atPlace<Output>(
  answer: (pane: PaneText, offset: number) => Output,
  narrow: (pane: PaneText, offset: number) => PaneText,
): (session: Session, place: Place) => Output {
  return (session, { pane, offset }) => answer(narrow(session.isolate(pane, offset), offset), offset);
}

export const editorQueries = {
  hover: hoverAt,
  bufferUses: bufferUsesInSource,
  complete: atPlace(complete, aroundWithNames),
  prepareRename: atPlace(prepareRename, around),
  rename: (session: Session, { pane, offset, name }: Place & { name: string }) =>
    rename(session.isolate(pane, offset), offset, name),
  format: (_session: Session, { pane }: { pane: PaneText }) => format(pane),
};
