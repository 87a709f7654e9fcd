// The state that all parts of the grammar share, and their ways of consuming tokens and reporting errors.
import type { Context } from '../../ir/context.ts';
import type { Type } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import type { Details, Diagnostics } from '../../support/diagnostics.ts';
import { checkNesting, MAX_NESTING } from '../../support/limits.ts';
import { MOST_SUGGESTIONS, numberedAlike, suggestName } from '../../support/near-miss.ts';
import type { Span } from '../../support/span.ts';
import { Trie } from '../../support/trie.ts';
import type { LlvmVersion } from '../intrinsics/lookup.ts';
import type { AttributeSet } from '../model/attributes.ts';
import type { ConstantPool } from '../model/constant-pool.ts';
import { LlvmModule, type LlvmFunction } from '../model/module.ts';
import { nameText, quotedType } from '../type-text.ts';
import type { FunctionScope } from './function-scope.ts';
import { Lexer, Token, type Identifier } from './lexer.ts';
import type { Mention } from './mentions.ts';
import { ModuleScope } from './module-scope.ts';

export interface ParseOptions {
  /**
   * `opaque`, the default, reads `i8*` as `ptr` and upgrades as LLVM 22 does.
   * `typed` keeps pointee types, with the rules, intrinsics and attributes of LLVM 15.
   */
  readonly pointers?: 'opaque' | 'typed';
  readonly mentions?: boolean;
}

/** Thrown to give up on an instruction or a top-level item, once its error is reported. */
export const ABANDONED = new Error('abandoned');

export class Parser extends Lexer {
  readonly diagnostics: Diagnostics;
  readonly module: LlvmModule;
  readonly context: Context;
  readonly constants: ConstantPool;
  readonly keepsPointees: boolean;
  readonly version: LlvmVersion;
  readonly mentions: Mention[] | undefined;
  readonly symbols: ModuleScope = new ModuleScope(this);
  /** Present inside a function's body. */
  locals: FunctionScope | undefined = undefined;
  /** The types that are one word, such as `i32`, as far as they have been met. */
  readonly wordTypes = new Map<string, Type>();
  /** The sets of parameters and results, by their attributes as written. C++ repeats a few of them on every call. */
  readonly valueAttributeSets = new Trie<AttributeSet>();

  /** How deep and how long the text of each measured type is. */
  readonly typeExtents = new Map<Type, { readonly depth: number; readonly parts: number }>();

  /** What stood before the latest `*`. An opaque pointer does not keep it. */
  lastPointee: Type | undefined = undefined;
  hasTypedPointers = false;
  hasOpaquePointers = false;
  hasDebugInfo = false;
  /** LLVM refuses a module that has both debug records and debug intrinsics. */
  debugStyle: 'records' | 'intrinsics' | undefined = undefined;

  /** Where the current instruction or top-level item starts. */
  statementStart = 0;
  /** Set once the statement has an error or a refused type in it. Whatever else is wrong may follow from that. */
  isTainted = false;
  /** The functions whose bodies have errors. */
  readonly damaged = new Set<LlvmFunction>();
  /** Whether there are errors outside of function bodies. */
  isModuleDamaged = false;
  private depth = 0;
  private suggestions = 0;

  constructor(text: string, diagnostics: Diagnostics, options: ParseOptions, module: LlvmModule = new LlvmModule()) {
    super(text);
    this.module = module;
    this.context = module.context;
    this.constants = module.constants;
    this.diagnostics = diagnostics;
    this.keepsPointees = options.pointers === 'typed';
    this.version = this.keepsPointees ? 15 : 22;
    this.mentions = options.mentions ? [] : undefined;
    this.next();
  }

  beginStatement(): void {
    this.statementStart = this.start;
    this.isTainted = false;
    this.depth = 0;
  }

  enter(): void {
    if (++this.depth > MAX_NESTING) checkNesting(this.depth, this.span());
  }

  leave(): void {
    this.depth--;
  }

  /** Consumes the current token, and returns it. */
  take(): string {
    const { token } = this;
    if (this.mentions && this.atWord()) this.mentions.push({ kind: 'keyword', span: this.span(), word: token });
    this.next();
    return token;
  }

  accept(token: string): boolean {
    if (this.token !== token) return false;
    this.take();
    return true;
  }

  acceptOneOf<Word extends string>(words: readonly Word[]): Word | undefined {
    return words.includes(this.token as Word) ? (this.take() as Word) : undefined;
  }

  /** Accepts a comma, unless it is the one before an attachment. */
  acceptOperandComma(): boolean {
    return this.token === ',' && this.peekCharacter() !== '!' && this.accept(',');
  }

  /** `where` ends the message, as in "expected ',' after store operand". */
  expect(token: string, where: string = 'here'): void {
    if (this.accept(token)) return;
    const gap = { start: this.previousEnd, end: this.previousEnd };
    const fixes = token === ',' ? [{ title: "Insert ','", edits: [{ span: gap, text: ',' }] }] : [];
    this.unexpected(
      `expected '${token}' ${where}`,
      this.atWord() && token.length > 1 ? this.suggestWord([token]) : { fixes },
    );
  }

  expectOneOf<Word extends string>(words: readonly Word[], message: string): Word {
    return this.acceptOneOf(words) ?? this.unexpected(message, this.suggestWord(words));
  }

  /** Items between commas, up to and including `close`. */
  list<Item>(close: string, where: string, parseItem: () => Item): Item[] {
    const items: Item[] = [];
    if (this.accept(close)) return items;
    do items.push(parseItem());
    while (this.accept(','));
    this.expect(close, where);
    return items;
  }

  parenthesized<Item>(parseItem: () => Item): Item {
    this.expect('(');
    const item = parseItem();
    this.expect(')');
    return item;
  }

  string(message: string = 'expected string constant'): ByteString {
    if (!this.at(Token.String)) this.unexpected(message);
    const { name } = this;
    this.next();
    return name;
  }

  integer(): bigint {
    if (!this.at(Token.Integer)) this.unexpected('expected integer');
    const value = this.bigint();
    this.next();
    return value;
  }

  unsigned64(): bigint {
    if (this.at(Token.Integer) && this.bigint() < 0n) this.unexpected('expected integer');
    if (this.at(Token.Integer) && this.bigint() >> 64n > 0n) this.unexpected('expected 64-bit integer (too large)');
    return this.integer();
  }

  unsigned32(): number {
    if (!this.at(Token.Integer) || this.number < 0) this.unexpected('expected integer');
    const value = this.number === Infinity ? Number(this.bigint()) : this.number;
    if (value < 0 || value > 0xffffffff) this.unexpected('expected 32-bit integer (too large)');
    this.next();
    return value;
  }

  /** Marks the statement, and with it the function or the module, as unfit for further checks. */
  taint(): void {
    this.isTainted = true;
    if (this.locals) this.damaged.add(this.locals.owner);
    else this.isModuleDamaged = true;
  }

  /** Reports an error that is one whatever else is wrong with the statement. */
  report(code: string, span: Span, message: string, details?: Details): void {
    this.diagnostics.error(code, span, message, details);
    this.taint();
  }

  /** Reports an error, unless it may follow from an earlier one. Parsing goes on. */
  complain(code: string, span: Span, message: string, details?: Details): void {
    if (!this.isTainted) this.report(code, span, message, details);
  }

  fail(code: string, span: Span, message: string, details?: Details): never {
    this.complain(code, span, message, details);
    throw ABANDONED;
  }

  /** Fails at the current token, or at the end of the last line where the statement breaks off. */
  unexpected(message: string, details?: Details): never {
    if (this.at(Token.Invalid)) this.fail('syntax', this.span(), this.name);
    const breaksOff =
      this.previousEnd > this.statementStart &&
      (this.at(Token.End) || this.text.slice(this.previousEnd, this.start).includes('\n'));
    const span = breaksOff ? { start: this.previousStart, end: this.previousEnd } : this.span();
    this.fail('syntax', span, message, details);
  }

  /** Fails because what was written at `span` has a type that cannot stand there. */
  refuseType(span: Span, message: string, type: Type): never {
    this.fail('type-mismatch', span, message, { notes: [{ message: `its type is ${quotedType(type)}` }] });
  }

  suggest(span: Span, name: string, candidates: () => Iterable<string>, sigil: string = ''): Details {
    return this.suggestions++ < MOST_SUGGESTIONS ? suggestName(span, name, candidates(), sigil) : {};
  }

  suggestWord(candidates: Iterable<string>): Details {
    return this.atWord() ? this.suggest(this.span(), this.token, () => candidates) : {};
  }

  /** Offers the nearest of the names that `defined` yields and that need no quotes. */
  suggestIdentifier(span: Span, sigil: string, identifier: Identifier, defined: () => Identifier[]): Details {
    if (typeof identifier === 'number') return {};
    const isName = (name: Identifier): name is string => typeof name === 'string';
    const isBare = (name: string): boolean => nameText(name) === name;
    return this.suggest(
      span,
      identifier,
      () => numberedAlike(identifier, defined().filter(isName)).filter(isBare),
      sigil,
    );
  }
}
