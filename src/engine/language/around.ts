// In a long text, a question about a place in a function is put to that function alone, and to what it refers to.
import { keyOf, layoutOf, mentionsIn, type Item } from '../driver/incremental/layout.ts';
import { SHORTEST_SLICED, Slicer } from '../driver/incremental/slice.ts';
import type { Language } from '../driver/request.ts';
import { spanContains } from '../support/span.ts';
import type { PaneText } from './parsed-text.ts';
import { lineAround, Tokens, wordBefore } from './tokens.ts';

const latest: Partial<Record<Language, { readonly text: string; readonly slicer: Slicer | undefined }>> = {};

export function slicerOf({ text, language }: Pick<PaneText, 'text' | 'language'>): Slicer | undefined {
  if (text.length < SHORTEST_SLICED) return undefined;
  if (latest[language]?.text !== text) {
    const layout = layoutOf(text, language);
    latest[language] = { text, slicer: layout && new Slicer(layout) };
  }
  return latest[language].slicer;
}

/** With all else blanked out, but for the other users of the name at `offset`. */
export function around<Pane extends PaneText>(pane: Pane, offset: number): Pane {
  const slicer = slicerOf(pane);
  const own = slicer && itemAt(slicer, offset);
  if (!own) return pane;
  const roots = [own, ...usersOfNameAt(slicer, offset)];
  return { ...pane, text: slicer.slice(roots, slicer.neededBy(roots)) };
}

/** Likewise, but with every name of the kind that is being typed at `offset`. */
export function aroundWithNames<Pane extends PaneText>(pane: Pane, offset: number): Pane {
  const slicer = slicerOf(pane);
  const own = slicer && itemAt(slicer, offset);
  if (!own) return pane;
  const { sigil } = wordBefore(pane.text, offset);
  const names = slicer.layout.items.flatMap(({ name }) => (name?.[0] === sigil ? name : []));
  return { ...pane, text: slicer.slice([own], slicer.neededBy([own], names.join(' '))) };
}

function itemAt({ layout }: Slicer, offset: number): Item | undefined {
  return layout.functions.findLast(({ span }) => spanContains({ start: span.start, end: span.end - 1 }, offset));
}

function usersOfNameAt(slicer: Slicer, offset: number): Item[] {
  const { text, language, items } = slicer.layout;
  const line = lineAround(text, offset);
  const name = new Tokens(text.slice(line.start, line.end), language).at(offset - line.start)?.text;
  if (name === undefined || !slicer.defines(name)) return [];
  const key = keyOf(name);
  return items.filter(({ span }) => {
    const code = text.slice(span.start, span.end);
    return code.includes(key.slice(1)) && mentionsIn(code).some((mention) => keyOf(mention) === key);
  });
}
