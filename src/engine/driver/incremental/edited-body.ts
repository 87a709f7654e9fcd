import { countLeading } from '../../support/bisect.ts';
import { closingLine, type FunctionItem, type Layout } from './layout.ts';

export interface EditedBody {
  readonly item: FunctionItem;
  readonly body: string;
}

/** The one body that reads otherwise in `text`. Nothing where anything else differs too. */
export function editedBody({ text: original, functions }: Layout, text: string): EditedBody | undefined {
  const isSameUpTo = (end: number): boolean => original.slice(0, end) === text.slice(0, end);
  const item =
    text === original ? functions.at(0) : functions.at(countLeading(functions, ({ span }) => isSameUpTo(span.end)));
  if (!item || !isSameUpTo(item.body.start)) return undefined;
  const end = closingLine(text, item.span.start, item.body.start);
  const isRestSame = end >= 0 && original.slice(item.body.end) === text.slice(end);
  return isRestSame ? { item, body: text.slice(item.body.start, end) } : undefined;
}

/** `text` has the offsets of the text in which the item was found. */
export function withBody(text: string, { item, body }: EditedBody): string {
  return text.slice(0, item.body.start) + body + text.slice(item.body.end);
}
