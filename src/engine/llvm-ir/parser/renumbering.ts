// Numbers the unnamed values and blocks of a function from zero. It goes by tokens, to reach lines that have errors.
import type { Fix } from '../../support/diagnostics.ts';
import { groupBy } from '../../support/group-by.ts';
import type { Span, TextEdit } from '../../support/span.ts';
import { Lexer, Token } from './lexer.ts';
import type { Parser } from './parser.ts';

/** The definition of something unnamed. */
export interface Numbering {
  /** As written, or as LLVM has counted. */
  readonly number: number;
  /** Of its number, where that is written. */
  readonly start: number | undefined;
  /** Where the definition ends. A use of the number before that refers to an earlier definition. */
  readonly end: number;
}

/** It can name a block from outside of the block's function. */
const NUMBERED_BLOCK_ADDRESS = /\bblockaddress\s*\([^()]*%\d/;

/** Nothing where a use might come to mean another value. `numberings` are in the order of the text. */
export function renumberingFixes(parser: Parser, extent: Span, numberings: readonly Numbering[]): Fix[] {
  const text = parser.text.slice(extent.start, extent.end);
  if (NUMBERED_BLOCK_ADDRESS.test(parser.text)) return [];
  const renumbered = numberings.map((numbering, fresh) => ({ ...numbering, fresh }));
  const byNumber = groupBy(renumbered, ({ number }) => number);
  const edits: TextEdit[] = [];
  const lexer = new Lexer(text);
  for (lexer.next(); !lexer.at(Token.End); lexer.next()) {
    const { identifier } = lexer;
    const [start, end] = [extent.start + lexer.start, extent.start + lexer.end];
    if ((!lexer.at(Token.Local) && !lexer.at(Token.Label)) || typeof identifier !== 'number') continue;
    if (parser.symbols.numberedTypeUses.has(start)) continue;
    const namesakes = byNumber.get(identifier) ?? [];
    const meant =
      namesakes.find((definition) => definition.start === start) ??
      namesakes.findLast((definition) => definition.end <= start) ??
      namesakes.at(0);
    if (!meant && identifier < numberings.length) return [];
    if (meant && meant.fresh !== identifier)
      edits.push({ span: { start, end }, text: lexer.at(Token.Label) ? `${meant.fresh}:` : `%${meant.fresh}` });
  }
  return [{ title: 'Renumber the unnamed values', edits }];
}
