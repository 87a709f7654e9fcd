import type { Span } from '../../support/span.ts';
import type { NameKind } from '../names/definition.ts';
import { namesOf } from '../names/names.ts';
import type { PaneText } from '../parsed-text.ts';

export interface OutlineItem {
  readonly kind: NameKind;
  readonly name: string;
  readonly detail: string;
  readonly span: Span;
  readonly extent: Span;
  readonly children: OutlineItem[];
}

const LISTED: ReadonlySet<NameKind> = new Set(['function', 'global', 'type', 'block']);

/** Named types, globals and functions with their blocks, nested as in the text. */
export function outline(pane: PaneText): OutlineItem[] {
  const names = namesOf(pane);
  const listed = names.definitions.filter(({ kind, isWritten }) => isWritten && LISTED.has(kind));
  const roots: OutlineItem[] = [];
  const open: OutlineItem[] = [];
  for (const { kind, name, span, extent, type } of listed.sort((a, b) => a.extent.start - b.extent.start)) {
    while (open.length > 0 && open.at(-1)!.extent.end <= extent.start) open.pop();
    const item: OutlineItem = {
      kind,
      name,
      detail: kind === 'block' ? '' : (names.spell(type) ?? ''),
      span,
      extent: { start: Math.min(extent.start, span.start), end: Math.max(extent.end, span.end) },
      children: [],
    };
    (open.at(-1)?.children ?? roots).push(item);
    open.push(item);
  }
  return roots;
}
