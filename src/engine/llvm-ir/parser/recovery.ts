// After an error, finds the next line on which reading can go on.
import { Token } from './lexer.ts';
import { ABANDONED, type Parser } from './parser.ts';
import { isTypeWord } from './types.ts';

/** The words that can start the second line of an instruction. */
const CONTINUATIONS: ReadonlySet<string> = new Set(['to', 'unwind', 'cleanup', 'catch', 'filter']);
const ITEM_WORDS: ReadonlySet<string> = new Set(['define', 'declare', 'attributes', 'module', 'source_filename']);
const ITEM_NAMES: ReadonlySet<string> = new Set([
  Token.Global,
  Token.Comdat,
  Token.MetadataName,
  Token.MetadataNumber,
  Token.Summary,
]);
const TYPE_DEFINITION = /\s*=\s*type\b/y;

export function atTopLevelItem(parser: Parser): boolean {
  if (parser.at(Token.End) || ITEM_WORDS.has(parser.token)) return true;
  if (parser.at('target')) return parser.peekCharacter() !== '(';
  TYPE_DEFINITION.lastIndex = parser.end;
  if (parser.at(Token.Local)) return TYPE_DEFINITION.test(parser.text);
  return ITEM_NAMES.has(parser.token) && parser.peekCharacter() === '=';
}

export function atStatement(parser: Parser): boolean {
  if (atTopLevelItem(parser) || parser.at(Token.Label) || parser.at('}') || parser.at('#')) return true;
  if (parser.at(Token.Local)) return parser.peekCharacter() === '=';
  return parser.atWord() && !CONTINUATIONS.has(parser.token) && !isTypeWord(parser.token);
}

/** Goes on at the first later line that `canResume` likes. Rethrows anything but an abandoned statement. */
export function recover(parser: Parser, thrown: unknown, canResume: (parser: Parser) => boolean): void {
  if (thrown !== ABANDONED) throw thrown;
  const { text } = parser;
  // The statement may have run on into the next one before it failed, but not beyond that one's first line.
  let from = Math.max(parser.statementStart, text.lastIndexOf('\n', parser.previousStart) - 1);
  if (parser.at(Token.Invalid) && parser.end === text.length) from = text.length;
  do {
    const lineEnd = text.indexOf('\n', from);
    parser.moveTo(lineEnd < 0 ? text.length : lineEnd);
    from = parser.at(Token.Invalid) ? parser.end : parser.start;
  } while (!canResume(parser));
}
