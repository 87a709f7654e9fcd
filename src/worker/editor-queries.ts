// What the editors ask: about one text, or about how those on view correspond.
import {
  around,
  aroundWithNames,
  type Band,
  bands,
  type BufferUse,
  bufferUses,
  complete,
  folds,
  followOffset,
  format,
  hover,
  type Hover,
  type MappedText,
  type Mark,
  outline,
  type PaneText,
  prepareRename,
  referencesAt,
  rename,
  type Span,
} from '../engine/index.ts';
import { mappedText, sourceOf } from './printed-documents.ts';
import type { DocumentId } from './render.ts';
import type { Session } from './session.ts';

interface Place {
  readonly pane: PaneText;
  readonly offset: number;
}

export type ByDocument<Item> = Partial<Record<DocumentId, readonly Item[]>>;

/** `ids` are those of the hovered text and of the one in the other language, where that is on view. */
function hoverAt(session: Session, { pane, offset, ids }: Place & { ids: readonly DocumentId[] }): Hover | undefined {
  const piece = session.isolate(pane, offset);
  const [here, other] = ids.map((id) => mappedText(session, id, inSource(session, ids, offset)));
  if (here?.text !== piece.text || !other) return hover(around(piece, offset), offset);
  return hover(around(here, offset), offset, { source: sourceOf(session), other });
}

/** The cursor is in the first of `ids`. */
async function links(
  session: Session,
  { ids, offset }: { ids: readonly DocumentId[]; offset: number },
): Promise<ByDocument<Mark>> {
  const known = ids
    .map((id) => [id, mappedText(session, id, inSource(session, ids, offset))] as const)
    .filter(([, text]) => text);
  if (known[0]?.[0] !== ids[0] || (ids[0] === session.request.language && offset > session.request.text.length))
    return {};
  const texts = known.map(([, text]) => text!);
  const hasScript = session.shown.summary.pipeline.some((flag) => flag.includes('transform-interpreter'));
  const held = hasScript ? await heldByHandle(session, texts, offset) : undefined;
  const marks = held ?? followOffset(sourceOf(session), texts, offset);
  return Object.fromEntries(known.map(([id], index) => [id, marks[index]]));
}

/** Scripts are no part of the first load. */
async function heldByHandle(
  session: Session,
  texts: readonly MappedText[],
  offset: number,
): Promise<Mark[][] | undefined> {
  // oxlint-disable-next-line no-restricted-imports
  const { followHandle } = await import('../engine/language/links/handles.ts');
  return followHandle(session.conversion, texts, offset);
}

function inSource({ request }: Session, [here]: readonly DocumentId[], offset: number): number | undefined {
  return here === request.language ? offset : undefined;
}

function bandsOnView(session: Session, views: readonly { id: DocumentId; span: Span }[]): ByDocument<Band> {
  const texts = views.map(({ id }) => mappedText(session, id));
  const printed = texts.map((text) => text?.ranges ?? []);
  return Object.fromEntries(
    views.map(({ id, span }, index) => [
      id,
      texts[index] ? bands(session.request.text, texts[index], span, printed) : [],
    ]),
  );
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
  links,
  bands: bandsOnView,
  bufferUses: bufferUsesInSource,
  complete: atPlace(complete, aroundWithNames),
  references: atPlace(referencesAt, around),
  prepareRename: atPlace(prepareRename, around),
  rename: (session: Session, { pane, offset, name }: Place & { name: string }) =>
    rename(session.isolate(pane, offset), offset, name),
  outline: (session: Session, { pane }: { pane: PaneText }) => outline(session.isolate(pane)),
  folds: (_session: Session, { pane }: { pane: PaneText }) => folds(pane),
  format: (_session: Session, { pane }: { pane: PaneText }) => format(pane),
};
