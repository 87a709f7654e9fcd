import type { Span } from '../../support/span.ts';
import { closingLine, type FunctionItem, type Layout } from './layout.ts';

export interface EditedBody {
  readonly item: FunctionItem;
  readonly body: string;
}

/** The bodies that read otherwise in `text`, in order. Nothing where anything else differs too. */
export function editedBodies({ text: original, functions }: Layout, text: string): EditedBody[] | undefined {
  const edited: EditedBody[] = [];
  let shift = 0;
  let compared = 0;
  const isSame = (start: number, end: number): boolean =>
    original.slice(start, end) === text.slice(start + shift, end + shift);
  for (const item of functions) {
    const { span, body } = item;
    if (!isSame(compared, body.start)) return undefined;
    compared = body.end;
    if (isSame(body.start, span.end)) continue;
    const closing = closingLine(text, span.start + shift, body.start + shift);
    if (closing < 0) return undefined;
    edited.push({ item, body: text.slice(body.start + shift, closing) });
    shift = closing - body.end;
  }
  return original.slice(compared) === text.slice(compared + shift) ? edited : undefined;
}

export function growthOf({ item, body }: EditedBody): number {
  return body.length - (item.body.end - item.body.start);
}

export function shifted({ start, end }: Span, by: number): Span {
  return { start: start + by, end: end + by };
}
