/** A half-open range of UTF-16 offsets into a text. */
export interface Span {
  readonly start: number;
  readonly end: number;
  /** The name of the linked file or side file that it lies in. Absent for the text that was asked about. */
  readonly file?: string;
}

export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

export function areSameFiles(a: readonly SourceFile[] = [], b: readonly SourceFile[] = []): boolean {
  return a.length === b.length && a.every(({ name, text }, index) => name === b[index].name && text === b[index].text);
}

/** A span that names a file already keeps it. */
export function inFile({ start, end, file }: Span, name: string): Span {
  return { start, end, file: file ?? name };
}

/** For things that no text gave rise to, such as an implicit module. */
export const NO_SPAN: Span = { start: 0, end: 0 };

export function spanContains(span: Span, offset: number): boolean {
  return span.start <= offset && offset <= span.end;
}

export function spanCovers(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The item with the shortest span. Of equals, the first. */
export function narrowest<Item>(items: readonly Item[], spanOf: (item: Item) => Span): Item | undefined {
  const length = (item: Item): number => spanOf(item).end - spanOf(item).start;
  return items.length === 0 ? undefined : items.reduce((best, item) => (length(item) < length(best) ? item : best));
}

export interface TextEdit {
  readonly span: Span;
  readonly text: string;
}

/** Applies edits that do not overlap, given in any order. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let copied = 0;
  for (const edit of edits.toSorted((a, b) => a.span.start - b.span.start)) {
    result += text.slice(copied, edit.span.start) + edit.text;
    copied = edit.span.end;
  }
  return result + text.slice(copied);
}

/** A stretch of printed text, with the source that it came from. */
export interface MappedRange {
  readonly output: Span;
  readonly origin: Span;
}

/** What every printer returns. */
export interface PrintedText {
  readonly text: string;
  /** Empty unless the printer was asked for ranges. */
  readonly ranges: readonly MappedRange[];
  /** At least those that come from the function around a span of the source, where that is quicker than all. */
  readonly rangesNear?: (origin: Span) => readonly MappedRange[];
}
