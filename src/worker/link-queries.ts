// How the texts on view correspond.
import { bands, followOffset, type Band, type MappedText, type Mark, type Span } from '../engine/index.ts';
import { mappedText, sourceOf } from './printed-documents.ts';
import type { DocumentId } from './render.ts';
import type { Session } from './session.ts';

export type ByDocument<Item> = Partial<Record<DocumentId, readonly Item[]>>;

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

export function inSource({ request }: Session, [here]: readonly DocumentId[], offset: number): number | undefined {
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

export const linkQueries = { links, bands: bandsOnView };
