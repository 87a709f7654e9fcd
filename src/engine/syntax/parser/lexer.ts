import { isDigit, isHexDigit, isLetter, isSpace } from '../../support/characters.ts';
import { endOfLine } from '../../support/end-of-line.ts';
import type { Span } from '../../support/span.ts';

export type TokenKind =
  | 'word'
  | 'value'
  | 'block'
  | 'symbol'
  /** `#name`: an alias, a dialect's attribute, or a result number. */
  | 'hash'
  /** `!name`: an alias, or a dialect's type. */
  | 'bang'
  | 'integer'
  | 'float'
  | 'string'
  | 'punctuation'
  | 'unterminated-string'
  | 'stray'
  | 'end';

const NEWLINE = 0x0a;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const DOT = 0x2e;
const MINUS = 0x2d;

function continuesWord(code: number): boolean {
  return isLetter(code) || isDigit(code) || code === 0x5f || code === DOT || code === 0x24;
}

/** Holds one token of MLIR text at a time, and scans the next on demand. */
export class Lexer {
  readonly text: string;
  kind: TokenKind = 'end';
  start = 0;
  end = 0;
  /** Where the token before this one ended. */
  previousEnd = 0;
  startsLine = true;

  constructor(text: string) {
    this.text = text;
    this.advance();
  }

  get spelling(): string {
    return this.text.slice(this.start, this.end);
  }

  get span(): Span {
    return { start: this.start, end: this.end };
  }

  atKind(kind: TokenKind): boolean {
    return this.kind === kind;
  }

  /** From `start` to the end of what has been read. */
  spanFrom(start: number): Span {
    return { start, end: this.previousEnd };
  }

  /** Goes on at `offset`, which may lie inside a token, as the `i32` of `4xi32` does. */
  resumeAt(offset: number): void {
    this.end = offset;
    this.advance();
  }

  /** Runs `look`, then returns to the present token. */
  peek<T>(look: () => T): T {
    const { kind, start, end, previousEnd, startsLine } = this;
    try {
      return look();
    } finally {
      Object.assign(this, { kind, start, end, previousEnd, startsLine });
    }
  }

  advance(): void {
    const { text } = this;
    let at = (this.previousEnd = this.end);
    let code = text.charCodeAt(at);
    this.startsLine = at === 0;
    for (; ; code = text.charCodeAt(at)) {
      if (isSpace(code)) {
        if (code === NEWLINE) this.startsLine = true;
        at++;
      } else if (code === 0x2f && text.charCodeAt(at + 1) === 0x2f) {
        at = endOfLine(text, at);
      } else break;
    }
    this.start = at;
    this.end = at + 1;
    this.kind = this.scan(code);
  }

  protected scan(code: number): TokenKind {
    const { text, start } = this;
    if (isLetter(code) || code === 0x5f) return this.finish('word', this.endOfWord(start + 1));
    if (isDigit(code)) return this.scanNumber();
    switch (text[start]) {
      case undefined:
        return this.finish('end', start);
      case '%':
        return this.scanSuffix('value');
      case '^':
        return this.scanSuffix('block');
      case '!':
        return this.scanSuffix('bang');
      case '#':
        return text.startsWith('#-}', start) ? this.finish('punctuation', start + 3) : this.scanSuffix('hash');
      case '@':
        return this.scanSymbol();
      case '"':
        return this.scanString('string', start + 1);
      case '-':
        return this.finish('punctuation', start + (text[start + 1] === '>' ? 2 : 1));
      case '{':
        return this.finish('punctuation', start + (text.startsWith('{-#', start) ? 3 : 1));
      case '.':
        return text.startsWith('...', start) ? this.finish('punctuation', start + 3) : 'stray';
      default:
        if (',:()=<>}[]?*+|/'.includes(text[start])) return 'punctuation';
        return this.finish('stray', start + (text.codePointAt(start)! > 0xffff ? 2 : 1));
    }
  }

  protected finish(kind: TokenKind, end: number): TokenKind {
    this.end = end;
    return kind;
  }

  private endOfWord(from: number): number {
    while (continuesWord(this.text.charCodeAt(from))) from++;
    return from;
  }

  protected skip(from: number, test: (code: number) => boolean): number {
    while (test(this.text.charCodeAt(from))) from++;
    return from;
  }

  /** After a sigil come either digits, or a name that may also hold dashes. */
  private scanSuffix(kind: TokenKind): TokenKind {
    const { text } = this;
    let at = this.start + 1;
    if (isDigit(text.charCodeAt(at))) return this.finish(kind, this.skip(at, isDigit));
    for (let code = text.charCodeAt(at); continuesWord(code) || code === MINUS;) code = text.charCodeAt(++at);
    return this.finish(at > this.start + 1 ? kind : 'stray', at);
  }

  private scanSymbol(): TokenKind {
    const first = this.text.charCodeAt(this.start + 1);
    if (first === QUOTE) return this.scanString('symbol', this.start + 2);
    if (!isLetter(first) && first !== 0x5f) return 'stray';
    return this.finish('symbol', this.skip(this.start + 1, continuesWord));
  }

  private scanString(kind: TokenKind, from: number): TokenKind {
    const { text } = this;
    for (let at = from; ; at++) {
      const code = text.charCodeAt(at);
      if (code === QUOTE) return this.finish(kind, at + 1);
      if (code === NEWLINE || at >= text.length) return this.finish('unterminated-string', at);
      if (code === BACKSLASH && at + 1 < text.length && text.charCodeAt(at + 1) !== NEWLINE) at++;
    }
  }

  private scanNumber(): TokenKind {
    const { text, start } = this;
    if (text[start] === '0' && text[start + 1] === 'x' && isHexDigit(text.charCodeAt(start + 2))) {
      return this.finish('integer', this.skip(start + 2, isHexDigit));
    }
    const whole = this.skip(start, isDigit);
    if (text.charCodeAt(whole) !== DOT) return this.finish('integer', whole);
    const fraction = this.skip(whole + 1, isDigit);
    if (text[fraction] !== 'e' && text[fraction] !== 'E') return this.finish('float', fraction);
    const digits = fraction + (text[fraction + 1] === '+' || text[fraction + 1] === '-' ? 2 : 1);
    return this.finish('float', isDigit(text.charCodeAt(digits)) ? this.skip(digits, isDigit) : fraction);
  }
}
