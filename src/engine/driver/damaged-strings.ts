// A string's bytes are part of the program, so what has happened to them on the way here must not pass in silence.
import { Lexer as LlvmLexer, Token } from '../llvm-ir/parser/lexer.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import { withPlainSpaces } from '../support/plain-spaces.ts';
import type { Span } from '../support/span.ts';
import { Lexer as MlirLexer } from '../syntax/parser/lexer.ts';
import type { Language } from './request.ts';

/** What a decoder leaves of a byte that is not UTF-8, and half a surrogate pair, which has no UTF-8. */
const LOST = /[\uFFFD\p{Surrogate}]/gu;

/** Reports them, and gives a text of the same length in which they cause no further errors. */
export function checkStrings(text: string, language: Language, diagnostics: Diagnostics): string {
  const respaced = withPlainSpaces(text);
  const space = respaced === text ? undefined : findInStrings(text, language, /\u00A0/).at(0);
  if (space) {
    diagnostics.warning('respaced-string', space, 'no-break spaces in strings are read as plain spaces', {
      notes: [
        { message: "every space of this text is a no-break one, as after a web page; to mean one, write '\\C2\\A0'" },
      ],
    });
  }
  const lost = respaced.search(LOST) < 0 ? [] : findInStrings(text, language, LOST);
  for (const span of lost) {
    diagnostics.error('not-utf8', span, 'this string had a byte that is not UTF-8, and U+FFFD stands in its place', {
      notes: [
        { message: "save the file as UTF-8, or write the byte as an escape such as '\\E9'" },
        { message: "if U+FFFD itself is meant, write '\\EF\\BF\\BD'" },
      ],
    });
  }
  // One byte for one, so that an array keeps the length that its type states.
  return lost.length === 0 ? respaced : respaced.replace(LOST, '_');
}

/** Windows PowerShell's `>` writes it. Read as UTF-8, its byte order mark is lost, and every other byte is zero. */
export function reportUtf16(text: string, diagnostics: Diagnostics): boolean {
  if (!text.startsWith('\uFFFD\uFFFD') || !text.slice(2, 4).includes('\0')) return false;
  diagnostics.error('not-utf8', { start: 0, end: 2 }, 'the text is in UTF-16: save it as UTF-8');
  return true;
}

/** The first such character of each string or quoted name. */
function findInStrings(text: string, language: Language, character: RegExp): Span[] {
  const found: Span[] = [];
  const visit = ({ start, end }: Span): void => {
    const token = text.slice(start, end);
    const index = token.includes('"') ? token.search(character) : -1;
    if (index >= 0) found.push({ start: start + index, end: start + index + 1 });
  };
  if (language === 'mlir') {
    for (const lexer = new MlirLexer(text); lexer.kind !== 'end'; lexer.advance()) visit(lexer);
  } else {
    const lexer = new LlvmLexer(text);
    for (lexer.next(); !lexer.at(Token.End); lexer.next()) visit(lexer);
  }
  return found;
}
