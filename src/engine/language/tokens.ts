// The tokens of either language in one shape. They reach into lines that a parser gives up on.
import type { Language } from '../driver/request.ts';
import { Lexer as LlvmLexer, Token as LlvmToken } from '../llvm-ir/parser/lexer.ts';
import { countLeading } from '../support/bisect.ts';
import type { Span } from '../support/span.ts';
import { Lexer as MlirLexer, type TokenKind as MlirKind } from '../syntax/parser/lexer.ts';

export type TokenKind =
  | 'word'
  /** `%name` */
  | 'local'
  /** `@name` */
  | 'global'
  /** `^name`, or in LLVM IR a name before a colon. */
  | 'label'
  | 'bang'
  | 'hash'
  | 'comdat'
  | 'string'
  | 'number'
  | 'other';

export interface Token extends Span {
  readonly kind: TokenKind;
  readonly text: string;
  /** Counted from 1. */
  readonly line: number;
}

const LLVM_KINDS = new Map<string, TokenKind>([
  [LlvmToken.Local, 'local'],
  [LlvmToken.Global, 'global'],
  [LlvmToken.MetadataName, 'bang'],
  [LlvmToken.MetadataNumber, 'bang'],
  [LlvmToken.AttributeGroup, 'hash'],
  [LlvmToken.Comdat, 'comdat'],
  [LlvmToken.String, 'string'],
  [LlvmToken.Integer, 'number'],
  [LlvmToken.Float, 'number'],
]);

const MLIR_KINDS: Partial<Record<MlirKind, TokenKind>> = {
  word: 'word',
  value: 'local',
  symbol: 'global',
  block: 'label',
  bang: 'bang',
  hash: 'hash',
  string: 'string',
  integer: 'number',
  float: 'number',
};

const CLOSERS = new Map(['()', '[]', '{}', '<>'].map((pair) => [pair[0], pair[1]]));

export class Tokens {
  readonly text: string;
  readonly list: Token[] = [];

  constructor(text: string, language: Language) {
    this.text = text;
    scan(text, language, (kind, start, end, line) =>
      this.list.push({ kind, start, end, text: text.slice(start, end), line }),
    );
  }

  /** Of the first token that ends after `offset`. */
  indexFrom(offset: number): number {
    return countLeading(this.list, ({ end }) => end <= offset);
  }

  /** The token under a cursor. One that has just passed a word or a name still counts as on it. */
  at(offset: number): Token | undefined {
    const index = this.indexFrom(offset);
    const [before, here] = [this.list[index - 1], this.list[index]];
    const isOnHere = here !== undefined && here.start <= offset;
    if (isOnHere && here.kind !== 'other') return here;
    return before?.end === offset && before.kind !== 'other' ? before : isOnHere ? here : undefined;
  }

  within({ start, end }: Span): Token[] {
    return this.list.slice(this.indexFrom(start), this.indexFrom(end));
  }

  beside(token: Token, distance: number): Token | undefined {
    return this.list[this.indexFrom(token.start) + distance];
  }

  /** The tokens of its line that end by `offset`. */
  lineBefore(offset: number): Token[] {
    return this.within({ start: lineAround(this.text, offset).start, end: offset });
  }

  /** The items between a bracket and the one that closes it, cut at their commas. */
  bracketed(opener: Token): { items: Token[][]; closer: Token } | undefined {
    const items: Token[][] = [[]];
    const awaited = [CLOSERS.get(opener.text)];
    for (let index = this.indexFrom(opener.end); index < this.list.length; index++) {
      const token = this.list[index];
      if (CLOSERS.has(token.text)) awaited.push(CLOSERS.get(token.text));
      else if (token.text === awaited.at(-1)) awaited.pop();
      if (awaited.length === 0) return { items: items.filter((item) => item.length > 0), closer: token };
      if (awaited.length === 1 && token.text === ',') items.push([]);
      else items.at(-1)!.push(token);
    }
    return undefined;
  }
}

/** Visits each token, and keeps none. */
export function scan(
  text: string,
  language: Language,
  visit: (kind: TokenKind, start: number, end: number, line: number) => void,
): void {
  let line = 1;
  let nextBreak = text.indexOf('\n');
  const add = (kind: TokenKind, start: number, end: number): void => {
    for (; nextBreak >= 0 && nextBreak < start; line++) nextBreak = text.indexOf('\n', nextBreak + 1);
    visit(kind, start, end, line);
  };
  if (language === 'mlir') {
    for (const lexer = new MlirLexer(text); lexer.kind !== 'end'; lexer.advance())
      add(MLIR_KINDS[lexer.kind] ?? 'other', lexer.start, lexer.end);
    return;
  }
  const lexer = new LlvmLexer(text);
  for (lexer.next(); !lexer.at(LlvmToken.End); lexer.next()) {
    const { start, end } = lexer;
    if (lexer.at(LlvmToken.Label)) {
      add('label', start, end - 1);
      add('other', end - 1, end);
    } else {
      add(lexer.atWord() ? 'word' : (LLVM_KINDS.get(lexer.token) ?? 'other'), start, end);
    }
  }
}

const latest: Partial<Record<Language, Tokens>> = {};

export function tokensOf({ text, language }: { readonly text: string; readonly language: Language }): Tokens {
  const known = latest[language];
  return known?.text === text ? known : (latest[language] = new Tokens(text, language));
}

/** Without its line break. */
export function lineAround(text: string, offset: number): Span {
  const end = text.indexOf('\n', offset);
  return { start: offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1, end: end < 0 ? text.length : end };
}

const LONGEST_WORD = 200;

/** What has been typed of a word or a name, with its sigil, which is empty for a word. */
export function wordBefore(text: string, offset: number): { typed: string; sigil: string } {
  const [typed, sigil] = /([%@^!#]?)[\w$.-]*$/.exec(text.slice(Math.max(0, offset - LONGEST_WORD), offset))!;
  return { typed, sigil };
}
