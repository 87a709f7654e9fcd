import { toByteString, type ByteString } from '../../support/byte-string.ts';
import { isDigit, isLetter, isSpace } from '../../support/characters.ts';
import { endOfLine } from '../../support/end-of-line.ts';
import { bitLength, toSigned } from '../../support/integers.ts';
import type { Span } from '../../support/span.ts';

/** The tokens that carry a value. Every other token is its own text: a word or a punctuation mark. */
export const Token = {
  End: '<end>',
  /** `name` says what is wrong with it. */
  Invalid: '<invalid>',
  Local: '<%name>',
  Global: '<@name>',
  Label: '<label:>',
  Comdat: '<$name>',
  MetadataName: '<!name>',
  MetadataNumber: '<!0>',
  AttributeGroup: '<#0>',
  Summary: '<^0>',
  String: '<string>',
  Integer: '<integer>',
  Float: '<float>',
} as const;

/** What follows a sigil: a name, or the number of something unnamed. */
export type Identifier = ByteString | number;

const OTHER = 0x7f;
const PAST_END = 0x01;

const KEYWORD_PART = 1;
const NAME_PART = 2;
const CHARACTER_CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  if (isLetter(code) || isDigit(code) || code === 0x5f) return KEYWORD_PART | NAME_PART;
  return '-$.'.includes(String.fromCharCode(code)) ? NAME_PART : 0;
});

function isNamePart(code: number): boolean {
  return CHARACTER_CLASSES[code] !== 0;
}

const PUNCTUATION = Array.from({ length: 128 }, (_, code) =>
  '=,*[]{}<>()|:'.includes(String.fromCharCode(code)) ? String.fromCharCode(code) : '',
);

/** Recent words by their hash, so that scanning a keyword allocates nothing. */
const WORD_SLOTS = 1 << 13;
const recentWords = Array.from({ length: WORD_SLOTS }, () => '');
const LONGEST_KEYWORD = 48;

const MAX_IDENTIFIER = 0xffffffff;
const FRACTION = /\.\d*(?:[eE][-+]?\d+)?/y;
const HEX_FLOAT = /0x[HKLMQRS]?[\dA-Fa-f]+/y;

function unescape(text: string): ByteString {
  const bytes = toByteString(text);
  if (!bytes.includes('\\')) return bytes;
  return bytes.replace(/\\(\\|[\dA-Fa-f]{2})/g, (_, escape: string) =>
    escape === '\\' ? escape : String.fromCharCode(parseInt(escape, 16)),
  );
}

/** Holds one token at a time, in its own fields. */
export class Lexer {
  readonly text: string;
  /** The text with `OTHER` for all but ASCII, and `PAST_END` after it. Bytes are faster to scan than a string. */
  private readonly codes: Uint8Array;
  token: string = Token.End;
  start = 0;
  end = 0;
  previousStart = 0;
  previousEnd = 0;
  /** Of a local, a global or a label. */
  identifier: Identifier = '';
  /** Of a string, a comdat or named metadata. */
  name: ByteString = '';
  /** Of an integer or a numbered token. It is exact only up to 2^53: see `bigint`. */
  number = 0;

  constructor(text: string) {
    this.text = text;
    this.codes = new Uint8Array(text.length + 2).fill(PAST_END, text.length);
    const encode = (source: string): boolean =>
      new TextEncoder().encodeInto(source, this.codes.subarray(0, text.length)).read === text.length;
    if (!encode(text)) encode(text.replace(/[\u0080-\uffff]/g, String.fromCharCode(OTHER)));
  }

  at(token: string): boolean {
    return this.token === token;
  }

  atWord(): boolean {
    const first = this.token.charCodeAt(0);
    return isLetter(first) || first === 0x5f;
  }

  span(): Span {
    return { start: this.start, end: this.end };
  }

  /** From `start` to the end of the last token consumed. */
  spanFrom(start: number): Span {
    return { start, end: Math.max(start, this.previousEnd) };
  }

  spelling(): string {
    return this.text.slice(this.start, this.end);
  }

  /** The exact value of an integer token. */
  bigint(): bigint {
    if (Number.isSafeInteger(this.number)) return BigInt(this.number);
    const spelling = this.spelling();
    if (spelling[2] !== 'x') return BigInt(spelling);
    const bits = BigInt(spelling.slice(1));
    return spelling[0] === 's' ? toSigned(bits, bitLength(bits)) : bits;
  }

  /** The first character of the token after this one. */
  peekCharacter(): string {
    return this.text.charAt(this.skipTrivia(this.end));
  }

  /** Makes the first token at or after `offset` the current one. */
  moveTo(offset: number): void {
    this.start = this.end = offset;
    this.next();
  }

  next(): void {
    this.previousStart = this.start;
    this.previousEnd = this.end;
    const start = (this.start = this.skipTrivia(this.end));
    const code = this.codes[start];
    if (isLetter(code) || code === 0x5f) return this.scanWord();
    if (PUNCTUATION[code] !== '') return this.finish(PUNCTUATION[code], start + 1);
    if (isDigit(code)) return this.scanNumber();
    switch (String.fromCharCode(code)) {
      case '%':
        return this.scanIdentifier(Token.Local);
      case '@':
        return this.scanIdentifier(Token.Global);
      case '!':
        return this.scanMetadata();
      case '"':
        return this.scanString();
      case '#':
        return this.scanNumbered(Token.AttributeGroup, '#');
      case '^':
        return this.scanNumbered(Token.Summary, '^');
      case '-':
      case '+':
        return this.scanNumber();
      case '$':
        return this.scanComdat();
      default:
        return this.scanRest();
    }
  }

  private finish(token: string, end: number): void {
    this.token = token;
    this.end = end;
  }

  private refuse(message: string, end: number): void {
    this.name = message;
    this.finish(Token.Invalid, end);
  }

  private skipTrivia(from: number): number {
    const { text, codes } = this;
    let at = from;
    for (;;) {
      const code = codes[at];
      if (code === 0x20 || code === 0x0a) {
        at++;
      } else if (code === 0x3b) {
        at = endOfLine(text, at);
      } else if (code === 0x2f && codes[at + 1] === 0x2a) {
        const close = text.indexOf('*/', at + 2);
        if (close < 0) return at;
        at = close + 2;
      } else if ((code < 0x20 || code === OTHER) && (code === 0 || isSpace(text.charCodeAt(at)))) {
        at++;
      } else {
        return at;
      }
    }
  }

  private endOfName(from: number): number {
    const { codes } = this;
    let end = from;
    while (isNamePart(codes[end])) end++;
    return end;
  }

  /** Reads the digits at `from` into `number`, and returns where they end. */
  private scanDigits(from: number): number {
    const { codes } = this;
    let value = 0;
    let end = from;
    while (isDigit(codes[end])) value = value * 10 + (codes[end++] - 0x30);
    this.number = value;
    return end;
  }

  /** Takes the token as a label if the name characters from `from` on end in a colon. */
  private scanLabel(from: number): boolean {
    const end = this.endOfName(from);
    if (this.codes[end] !== 0x3a) return false;
    this.identifier = this.text.slice(this.start, end);
    this.finish(Token.Label, end + 1);
    return true;
  }

  private scanWord(): void {
    const { text, codes, start } = this;
    let end = start;
    let hash = 0;
    let code = codes[end];
    for (; CHARACTER_CLASSES[code] & KEYWORD_PART; code = codes[++end]) hash = (Math.imul(hash, 31) + code) | 0;
    if (code === 0x3a) {
      // The names of metadata fields recur, and those of blocks, which start a line, do not.
      this.identifier = codes[start - 1] === 0x0a ? text.slice(start, end) : this.wordAt(start, end, hash);
      return this.finish(Token.Label, end + 1);
    }
    if (isNamePart(code) && this.scanLabel(end)) return;
    if (end - start > 3 && codes[start + 1] === 0x30 && /^[us]0x[\dA-Fa-f]+$/.test(text.slice(start, end))) {
      this.number = Infinity;
      return this.finish(Token.Integer, end);
    }
    this.finish(this.wordAt(start, end, hash), end);
  }

  private wordAt(start: number, end: number, hash: number): string {
    const { text, codes } = this;
    const slot = hash & (WORD_SLOTS - 1);
    const recent = recentWords[slot];
    if (recent.length === end - start) {
      let matched = 0;
      while (matched < recent.length && recent.charCodeAt(matched) === codes[start + matched]) matched++;
      if (matched === recent.length) return recent;
    }
    const word = text.slice(start, end);
    if (word.length > LONGEST_KEYWORD) return word;
    // A property key is interned: it compares to a keyword by address, and does not keep the whole text alive.
    return (recentWords[slot] = Object.keys({ [word]: true })[0]);
  }

  private scanNumber(): void {
    const { text, start } = this;
    const isUnsigned = isDigit(this.codes[start]);
    const digitsStart = isUnsigned ? start : start + 1;
    const end = this.scanDigits(digitsStart);
    const following = this.codes[end];
    if (following === 0x3a && isUnsigned) return this.finishNumbered(Token.Label, end + 1);
    if (isNamePart(following) || following === 0x3a) {
      if (text[start] !== '+' && this.scanLabel(end)) return;
      if (end > digitsStart && (this.scanFloat(FRACTION, end) || this.scanFloat(HEX_FLOAT, start))) return;
    }
    if (end === digitsStart || (!isUnsigned && text[start] === '+'))
      return this.refuse(`unexpected character '${text[start]}'`, start + 1);
    if (!isUnsigned) this.number = 0 - this.number;
    this.finish(Token.Integer, end);
  }

  private scanFloat(pattern: RegExp, from: number): boolean {
    pattern.lastIndex = from;
    if (!pattern.test(this.text)) return false;
    this.finish(Token.Float, pattern.lastIndex);
    return true;
  }

  private finishNumbered(token: string, end: number): void {
    if (this.number > MAX_IDENTIFIER) return this.refuse('invalid value number (too large)', end);
    this.identifier = this.number;
    this.finish(token, end);
  }

  private scanNumbered(token: string, bareSigil: string): void {
    const end = this.scanDigits(this.start + 1);
    if (end === this.start + 1) return this.finish(bareSigil, end);
    this.finishNumbered(token, end);
  }

  private scanIdentifier(token: string): void {
    const { text } = this;
    const from = this.start + 1;
    const first = this.codes[from];
    if (isDigit(first)) return this.finishNumbered(token, this.scanDigits(from));
    if (first === 0x22) return this.scanQuotedName(token);
    const end = this.endOfName(from);
    if (end === from) return this.refuse(`expected a name after '${text[this.start]}'`, end);
    this.identifier = text.slice(from, end);
    this.finish(token, end);
  }

  /** Reads the string whose opening quote is at `from` into `name`. False if it never ends. */
  private scanQuoted(token: string, from: number): boolean {
    const close = this.text.indexOf('"', from + 1);
    if (close < 0) {
      this.refuse('end of file in string constant', from + 1);
      return false;
    }
    this.name = unescape(this.text.slice(from + 1, close));
    this.finish(token, close + 1);
    return true;
  }

  private scanQuotedName(token: string): void {
    if (this.scanQuoted(token, this.start + 1)) this.takeStringAsName(token, this.end);
  }

  private takeStringAsName(token: string, end: number): void {
    if (this.name.includes('\0')) return this.refuse('NUL character is not allowed in names', end);
    this.identifier = this.name;
    this.finish(token, end);
  }

  private scanString(): void {
    if (this.scanQuoted(Token.String, this.start) && this.text[this.end] === ':') {
      this.takeStringAsName(Token.Label, this.end + 1);
    }
  }

  private scanComdat(): void {
    if (this.scanLabel(this.start)) return;
    this.scanIdentifier(Token.Comdat);
    if (this.at(Token.Comdat)) this.name = String(this.identifier);
  }

  private scanMetadata(): void {
    const { text, codes } = this;
    const from = this.start + 1;
    if (isDigit(codes[from])) return this.scanNumbered(Token.MetadataNumber, '!');
    let end = from;
    let hash = 0;
    for (; isNamePart(codes[end]); end++) hash = (Math.imul(hash, 31) + codes[end]) | 0;
    const plainEnd = end;
    while (codes[end] === 0x5c) end = this.endOfName(end + 1);
    if (end === from) return this.finish('!', end);
    this.name = end === plainEnd ? this.wordAt(from, end, hash) : unescape(text.slice(from, end));
    this.finish(Token.MetadataName, end);
  }

  private scanRest(): void {
    const { text, start } = this;
    if (start >= text.length) return this.finish(Token.End, start);
    if (text[start] === '.' && this.scanLabel(start)) return;
    if (text.startsWith('...', start)) return this.finish('...', start + 3);
    if (text.startsWith('/*', start)) return this.refuse('unterminated comment', text.length);
    const character = String.fromCodePoint(text.codePointAt(start)!);
    this.refuse(`unexpected character '${character}'`, start + character.length);
  }
}
