import { countLeading } from './bisect.ts';
import type { Span } from './span.ts';

/** Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Turns offsets into lines and columns. */
export class LineIndex {
  private readonly text: string;
  private readonly starts: number[] = [0];

  constructor(text: string) {
    this.text = text;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.starts.push(at + 1);
  }

  position(offset: number): Position {
    const line = countLeading(this.starts, (start) => start <= offset);
    return { line, column: offset - this.starts[line - 1] + 1 };
  }

  /** The line's extent, without its line break. */
  lineSpan(line: number): Span {
    const start = this.starts[line - 1];
    const end = line < this.starts.length ? this.starts[line] - 1 : this.text.length;
    return { start, end: end > start && this.text[end - 1] === '\r' ? end - 1 : end };
  }
}
