import type { Language } from '../../driver/request.ts';
import type { Span } from '../../support/span.ts';

/** What a hover says. The text's own names and strings appear only in `code` and `excerpt`, never in prose. */
export interface Explanation {
  /** The subject, in the language of its text. */
  readonly code: string;
  /** Backticks mark code. */
  readonly prose: string;
  /** More code in that language: a definition, a float's bits, or an operation's formula. */
  readonly excerpt?: string;
  /** Prose that completes "In MLIR: " or "In LLVM IR: ". */
  readonly counterpart?: string;
  /** In the other language, where the counterpart is made of the text's own names. */
  readonly counterpartCode?: string;
  /** Whether it is about a whole statement, so that the lines which that became are worth showing. */
  readonly isStatement?: boolean;
  /** Where it is about more than the token. */
  readonly span?: Span;
}

export interface Hover extends Explanation {
  readonly span: Span;
  readonly language: Language | 'pdll';
}

const MOST_LINES = 6;
const LONGEST_LINE = 240;

/** Short enough for a hover. */
export function abridged(lines: readonly string[], mostLines: number = MOST_LINES): string {
  const shown = lines.length > mostLines ? [...lines.slice(0, mostLines - 1), '…'] : lines;
  return shown.map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line)).join('\n');
}

export function inCode(word: string | undefined): string | undefined {
  return word === undefined ? undefined : `\`${word}\``;
}
