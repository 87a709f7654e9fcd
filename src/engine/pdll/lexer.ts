import { isDigit, isLetter } from '../support/characters.ts';
import type { TokenKind } from '../syntax/parser/lexer.ts';
import { TokenParser } from '../syntax/parser/token-parser.ts';
import { CORE_CONSTRAINTS, type Name } from './syntax-tree.ts';

export const DECLARATION_KEYWORDS: readonly string[] = ['Pattern', 'Constraint', 'Rewrite'];
export const STATEMENT_KEYWORDS: readonly string[] = ['let', 'replace', 'erase', 'rewrite', 'return'];
/** Keywords only before a `<`, and free as names otherwise. */
export const EXPRESSION_KEYWORDS: readonly string[] = ['op', 'attr', 'type'];

const RESERVED = new Set([
  ...DECLARATION_KEYWORDS,
  ...STATEMENT_KEYWORDS,
  ...CORE_CONSTRAINTS,
  'OpName',
  'not',
  'with',
  '_',
]);
const UNDERSCORE = 0x5f;

export function isKeyword(word: string): boolean {
  return RESERVED.has(word) || EXPRESSION_KEYWORDS.includes(word);
}

function continuesName(code: number): boolean {
  return isLetter(code) || isDigit(code) || code === UNDERSCORE;
}

/** PDLL shares strings, comments and brackets with MLIR. Its words hold no dots, so `a.0` is three tokens. */
export class PdllLexer extends TokenParser {
  get atName(): boolean {
    return this.kind === 'word' && !RESERVED.has(this.spelling);
  }

  /** A block of C++, from `[{` to `}]`, is one token. */
  get atCode(): boolean {
    return this.text.startsWith('[{', this.start);
  }

  isBefore(token: string): boolean {
    return this.peek(() => (this.advance(), this.at(token)));
  }

  takeName(): Name {
    const { span } = this;
    return { text: this.take(), span };
  }

  name(wanted: string): Name {
    if (this.atName) return this.takeName();
    if (this.kind !== 'word' || this.startsLine) throw this.expected(wanted);
    throw this.failure(`expected ${wanted}, but '${this.spelling}' is a keyword`);
  }

  /** Of a pattern, constraint or rewrite, which unlike a variable cannot be called `op`. */
  declarationName(wanted: string): Name {
    if (!EXPRESSION_KEYWORDS.includes(this.spelling)) return this.name(wanted);
    throw this.failure(`expected ${wanted}, but '${this.spelling}' is a keyword`);
  }

  protected override scan(code: number): TokenKind {
    const { text, start } = this;
    if (isDigit(code)) return this.finish('integer', this.skip(start, isDigit));
    if (continuesName(code)) return this.finish('word', this.skip(start, continuesName));
    if (text.startsWith('=>', start)) return this.finish('punctuation', start + 2);
    if (text[start] === '.' || text[start] === ';') return 'punctuation';
    if (!this.atCode) return super.scan(code);
    const close = text.indexOf('}]', start);
    return this.finish('stray', close < 0 ? text.length : close + 2);
  }
}
