// The texts that the engine wrote and the page shows, with their ranges. They outlive a session, as the page goes on
// showing them while the source has errors.
import {
  environmentOf,
  shiftOrigins,
  type Language,
  type MappedText,
  type PaneText,
  type PrintedText,
  type Span,
} from '../engine/index.ts';
import type { DocumentId } from './render.ts';
import type { Session } from './session.ts';
import { differenceOf, editsBetween } from './text-edits.ts';

interface PrintedDocument extends Pick<PaneText, 'language' | 'version'> {
  /** Its ranges may be worked out only when they are first read. */
  readonly printed: PrintedText;
  /** The text into which its origins point. */
  readonly source: string;
  readonly stage: number;
}

/** The one on view, and then a newer one, whose answer the page may yet drop. */
const documents = new Map<DocumentId, PrintedDocument[]>();

export function keepOnly(shown: Partial<Record<DocumentId, string>>): void {
  for (const [id, known] of documents) {
    const onView = known.findLast(({ printed }) => printed.text === shown[id]);
    documents.set(id, onView ? [onView] : []);
  }
}

export function keepPrinted(
  session: Session,
  id: DocumentId,
  printed: PrintedText,
  language: Language,
  stage: number,
): void {
  // Passes run on MLIR 22.
  const version = stage > 0 ? 22 : session.shown.summary.version;
  documents.set(id, [
    ...(documents.get(id) ?? []),
    { printed, language, version, stage, source: session.request.text },
  ]);
}

export function sourceOf({ request, shown }: Session): PaneText {
  return { ...environmentOf(request), text: request.text, language: request.language, version: shown.summary.version };
}

/** With origins that point into the source as it is now. Given a `cursor` there, it may lack those of other functions. */
export function mappedText(session: Session, id: DocumentId, cursor?: number): MappedText | undefined {
  const { text: source, language } = session.request;
  if (id === language) return sourceOf(session);
  const latest = documents.get(id)?.at(-1);
  if (!latest) return undefined;
  const { printed } = latest;
  const near = cursor === undefined ? undefined : printed.rangesNear?.(placeIn(latest.source, source, cursor));
  const edits = editsBetween(latest.source, source);
  const ranges = near ?? printed.ranges;
  return {
    ...environmentOf(session.request),
    text: printed.text,
    language: latest.language,
    version: latest.version,
    stage: latest.stage,
    ranges: !edits ? [] : edits.length === 0 ? ranges : shiftOrigins(ranges, edits),
  };
}

/** A stretch of the older text within which lies what is at `offset` in the newer. */
function placeIn(older: string, newer: string, offset: number): Span {
  if (older === newer) return { start: offset, end: offset + 1 };
  const { start, end } = differenceOf(older, newer).span;
  return { start: Math.min(start, offset), end: Math.max(end, offset + 1 + older.length - newer.length) };
}
