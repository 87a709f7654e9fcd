import { toByteString, type ByteString } from '../../support/byte-string.ts';
import type { Details } from '../../support/diagnostics.ts';
import type { Span } from '../../support/span.ts';
import { Lexer } from './lexer.ts';

/** Thrown to abandon an operation or an alias; reading goes on at the next. Not an `Error`, whose stack is costly. */
export class SyntaxFailure {
  readonly code: string;
  readonly message: string;
  readonly span: Span;
  readonly details: Details;

  constructor(code: string, span: Span, message: string, details: Details = {}) {
    this.code = code;
    this.message = message;
    this.span = span;
    this.details = details;
  }
}

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', '"': '"', '\\': '\\' };
const LONGEST_SHOWN_TOKEN = 40;

/** The small steps of parsing. A `token` is the text of a keyword or of punctuation. */
export class TokenParser extends Lexer {
  at(token: string): boolean {
    return this.end - this.start === token.length && this.text.startsWith(token, this.start);
  }

  accept(token: string): boolean {
    if (!this.at(token)) return false;
    this.advance();
    return true;
  }

  expect(token: string): void {
    if (!this.accept(token)) throw this.expected(`'${token}'`);
  }

  /** The present token's text. */
  take(): string {
    const { spelling } = this;
    this.advance();
    return spelling;
  }

  /** To be thrown. */
  failure(message: string, span: Span = this.span, details?: Details): SyntaxFailure {
    return new SyntaxFailure('syntax', span, message, details);
  }

  /** To be thrown. Where a line stops short, the fault is at its end and not at the next line's first token. */
  expected(wanted: string, details?: Details): SyntaxFailure {
    if ((this.startsLine || this.kind === 'end') && this.previousEnd > 0) {
      const lastCharacter = { start: this.previousEnd - 1, end: this.previousEnd };
      return this.failure(`expected ${wanted} at the end of the line`, lastCharacter, details);
    }
    return this.unexpected(wanted, details);
  }

  /** To be thrown. Blames the present token, wherever it stands. */
  unexpected(wanted: string, details?: Details): SyntaxFailure {
    if (this.kind === 'unterminated-string') return this.failure(`expected '"' in string literal`);
    const found = this.kind === 'end' ? 'the end of the text' : `'${this.spelling.slice(0, LONGEST_SHOWN_TOKEN)}'`;
    return this.failure(`expected ${wanted}, found ${found}`, this.span, details);
  }

  word(wanted: string = 'a keyword'): string {
    if (this.kind !== 'word') throw this.expected(wanted);
    return this.take();
  }

  string(): ByteString {
    if (this.kind !== 'string') throw this.expected('a string');
    return this.takeQuoted(this.start);
  }

  wordOrString(wanted: string = 'a name'): ByteString {
    return this.kind === 'string' ? this.string() : this.word(wanted);
  }

  /** Without the `@`. */
  symbolName(): ByteString {
    if (this.kind !== 'symbol') throw this.expected("valid '@'-identifier for symbol name");
    return this.text[this.start + 1] === '"' ? this.takeQuoted(this.start + 1) : this.take().slice(1);
  }

  get atInteger(): boolean {
    return this.kind === 'integer' || this.at('-');
  }

  /** With an optional minus sign. */
  bigInteger(): bigint {
    const isNegative = this.accept('-');
    if (this.kind !== 'integer') throw this.expected('integer value');
    const magnitude = BigInt(this.take());
    return isNegative ? -magnitude : magnitude;
  }

  integer(least: number = Number.MIN_SAFE_INTEGER, most: number = Number.MAX_SAFE_INTEGER): number {
    const { start } = this;
    const value = this.bigInteger();
    if (value >= least && value <= most) return Number(value);
    throw this.failure(`integer value out of range: expected ${least} to ${most}`, this.spanFrom(start));
  }

  /** One or more, with commas between. */
  commaSeparated<T>(item: () => T): T[] {
    const items = [item()];
    while (this.accept(',')) items.push(item());
    return items;
  }

  /** Any number, with commas between, inside brackets such as `'()'`. */
  list<T>(brackets: string, item: () => T): T[] {
    const close = brackets[1];
    this.expect(brackets[0]);
    if (this.accept(close)) return [];
    const items = this.commaSeparated(item);
    if (!this.accept(close)) throw this.expected(`',' or '${close}'`);
    return items;
  }

  /** One thing inside brackets such as `'<>'`. */
  inside<T>(brackets: string, content: () => T): T {
    this.expect(brackets[0]);
    const result = content();
    this.expect(brackets[1]);
    return result;
  }

  private takeQuoted(openingQuote: number): ByteString {
    const { span } = this;
    const bytes = toByteString(this.text.slice(openingQuote + 1, this.end - 1));
    this.advance();
    if (!bytes.includes('\\')) return bytes;
    return bytes.replace(/\\([0-9a-fA-F]{2}|.)/gs, (escape, body: string) => {
      const byte = body.length === 2 ? String.fromCharCode(parseInt(body, 16)) : ESCAPES[body];
      if (byte === undefined) throw this.failure(`unknown escape '${escape}' in string literal`, span);
      return byte;
    });
  }
}
