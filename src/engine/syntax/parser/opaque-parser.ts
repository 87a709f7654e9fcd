// Reads a custom form without its grammar: values, blocks, symbols and regions are picked out, and the rest is text.
import { stringAttr, symbolRefAttr, typeAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Block } from '../../ir/block.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { OperationParts } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { SYMBOL_NAME } from '../../ir/symbols.ts';
import { UNKNOWN_TYPE } from '../../ir/types/builtin-types.ts';
import type { Type } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { checkNesting } from '../../support/limits.ts';
import type { Span } from '../../support/span.ts';
import { OPAQUE_PROPERTIES } from '../op-syntax.ts';
import { piecesAttr, type Piece } from '../opaque-form.ts';
import { CLOSERS, STRING_OR_ALIAS, takeDialectSymbol } from './dialect-symbols.ts';
import type { OpParser, RegionArgument, WrittenLocation } from './op-parser.ts';
import {
  CONNECTIVES,
  clearlyStartsOperation,
  endsOperation,
  indentationAt,
  matchesAt,
  mayDeclareArgument,
  opensRegion,
} from './opaque-layout.ts';
import type { OperandName } from './scopes.ts';
import type { SyntaxFailure } from './token-parser.ts';
import { startsType } from './type-parser.ts';

/** A `%name` in the text. Whether it is an operand or an argument is settled at the next region, or at the end. */
interface ValueName extends OperandName {
  /** Of its piece. */
  readonly position: number;
  readonly mayBeArgument: boolean;
  /** Where it is written as in a function's signature. */
  readonly type: Type | undefined;
  location?: { readonly position: number; readonly written: WrittenLocation };
}

interface Bracket {
  readonly opener: string;
  readonly span: Span;
  /** The token before it. */
  readonly clause: string;
}

const NOTHING: Piece = { text: '' };
/** They refer to something outside the operation, which the printer has to know of. */
const LINKED_ATTRIBUTE = /dense_resource<|distinct\[|loc\((?!\[)/y;
const ALIAS_OR_SYMBOL = new RegExp(`${STRING_OR_ALIAS.source}|@[a-zA-Z_][\\w$.]*`, 'g');
/** A type that uses an alias, and has nothing else that has to be read to be printed. */
const TYPE_WITH_ALIAS = /^(?![^]*(?:\n|llvm|dense_resource|distinct|loc\())[^]*[#!][\w$-]+(?![\w$.<-])/;

/** Starts after the name of the operation that begins at `start`. */
export class OpaqueReader {
  private readonly parser: OpParser;
  private readonly indentation: number;
  private readonly resultCount: number;
  /** In a module, a leading symbol is defined. In a function it is more likely called. */
  private readonly standsAmongSymbols: boolean;
  private readonly pieces: Piece[] = [];
  private readonly brackets: Bracket[] = [];
  private readonly operands: OperandName[] = [];
  private readonly successors: Block[] = [];
  private readonly regions: Region[] = [];
  /** Those since the last region. */
  private readonly unsettled: ValueName[] = [];
  private lastArguments: readonly RegionArgument[] = [];
  private readonly namesSeen = new Set<string>();
  private previous = '';
  /** The symbol that follows the operation's name, with at most keywords between. */
  private leadingSymbol: ByteString | undefined = undefined;
  private hasOnlyKeywords = true;

  constructor(parser: OpParser, start: number, resultCount: number, owner: OpDefinition | undefined) {
    this.standsAmongSymbols =
      !owner || owner.traits.symbolTable || (owner.traits.unregistered && /module/.test(owner.name));
    this.parser = parser;
    this.indentation = indentationAt(parser.text, start);
    this.resultCount = resultCount;
  }

  /** Regions are read from here, since each call that waits for one takes stack at every level of nesting. */
  read(): OperationParts {
    while (this.readUpToRegion()) this.addRegion(this.parser.region({ arguments: this.settleArguments() }));
    return this.finish();
  }

  /** False where the operation has ended instead. */
  private readUpToRegion(): boolean {
    const { parser, brackets } = this;
    while (brackets.length > 0 || !endsOperation(parser, this.previous, this.indentation)) {
      const { spelling, kind } = parser;
      if (brackets.length > 0 && (kind === 'end' || (parser.startsLine && clearlyStartsOperation(parser))))
        throw this.unclosed();
      if (!this.readArgumentLocation()) {
        this.readGap();
        if (parser.at('{') && opensRegion(parser, this.unsettled.at(-1)?.type !== undefined)) return true;
        this.readToken();
      }
      this.previous = spelling;
      this.hasOnlyKeywords &&= kind === 'word';
    }
    if (CONNECTIVES.has(this.previous)) throw parser.expected(`something after '${this.previous}'`);
    return false;
  }

  private finish(): OperationParts {
    const { parser, successors, regions } = this;
    const { context } = parser;
    this.settleWithoutRegion();
    const attributes = new Map([[OPAQUE_PROPERTIES, piecesAttr(context, joined(this.pieces))]]);
    if (this.leadingSymbol !== undefined && (regions.length > 0 || this.standsAmongSymbols))
      attributes.set(SYMBOL_NAME, stringAttr(context, this.leadingSymbol));
    const operands = this.operands.map((operand) => parser.scopes.use(operand, UNKNOWN_TYPE));
    const resultTypes = Array.from({ length: this.resultCount }, () => UNKNOWN_TYPE);
    return { operands, resultTypes, attributes, successors, regions };
  }

  private unclosed(): SyntaxFailure {
    const { opener, span } = this.brackets.at(-1)!;
    return this.parser.failure(`this '${opener}' is never closed`, span);
  }

  /** Comments are dropped, and a further line keeps its indentation relative to the first. */
  private readGap(): void {
    const { text, previousEnd, start, startsLine } = this.parser;
    if (!startsLine) return void this.pieces.push({ text: text.slice(previousEnd, start) });
    const depth = Math.max(0, indentationAt(text, start) - this.indentation);
    this.pieces.push({ hole: 'newline' }, { text: ' '.repeat(depth) });
  }

  private readToken(): void {
    const { parser, pieces } = this;
    if (parser.atKind('value')) this.readValue();
    else if (parser.atKind('symbol')) this.readSymbol();
    else if (parser.atKind('hash') || parser.atKind('bang')) this.readAliasOrDialectSymbol();
    else if (parser.atKind('block')) {
      this.successors.push(parser.successor());
      pieces.push({ hole: 'successor' });
    } else if (matchesAt(parser, LINKED_ATTRIBUTE, parser.start)) {
      pieces.push({ attribute: parser.attribute() });
    } else this.readText();
  }

  private readText(): void {
    const { parser, brackets } = this;
    const { spelling, span } = parser;
    if (parser.atKind('unterminated-string') || spelling.includes('\0')) throw parser.unexpected('text');
    if (parser.at('(') || parser.at('[') || parser.at('{')) {
      checkNesting(brackets.push({ opener: spelling, span, clause: this.previous }), span);
    } else if (parser.at(')') || parser.at(']') || parser.at('}')) {
      if (brackets.length === 0) throw parser.failure(`this '${spelling}' closes nothing`);
      if (CLOSERS[brackets.at(-1)!.opener] !== spelling) throw this.unclosed();
      brackets.pop();
    }
    this.pieces.push({ text: parser.take() });
  }

  private readSymbol(): void {
    const attribute = this.parser.attribute();
    const isPlain = attribute.kind === 'symbol' && attribute.path.length === 1;
    if (isPlain && this.hasOnlyKeywords && this.resultCount === 0) this.leadingSymbol = attribute.path[0];
    this.pieces.push({ attribute });
  }

  private readAliasOrDialectSymbol(): void {
    const { parser, pieces } = this;
    const { context, spelling } = parser;
    const isType = parser.atKind('bang');
    if (/^.\d/.test(spelling)) return this.readText();
    // The types of a known dialect are read, so that an upgrade to another version reaches them.
    const isKnownType = isType && context.registry.dialects.has(spelling.slice(1).split('.')[0]);
    const span = isKnownType ? undefined : takeDialectSymbol(parser);
    if (span) return this.addWithAliases(span);
    const attribute = isType ? typeAttr(context, parser.type()) : parser.attribute();
    pieces.push({ attribute, alias: isKnownType ? undefined : spelling });
  }

  /** Text that the parser has passed, in which only aliases and symbols are picked out. */
  private addWithAliases(span: Span): void {
    const { parser, pieces } = this;
    const { context } = parser;
    const text = parser.text.slice(span.start, span.end);
    const addText = (start: number, end?: number): void =>
      void pieces.push({ text: text.slice(start, end).replaceAll('\r\n', '\n') });
    let end = 0;
    for (const { 0: name, index } of text.matchAll(ALIAS_OR_SYMBOL)) {
      const type = parser.typeAliases.get(name);
      const aliased = type ? typeAttr(context, type) : parser.attributeAliases.get(name);
      if (!aliased && name[0] !== '@') continue;
      addText(end, index);
      end = index + name.length;
      pieces.push(aliased ? { attribute: aliased, alias: name } : { attribute: symbolRefAttr(context, name.slice(1)) });
      const mention = { start: span.start + index, end: span.start + end };
      if (aliased) parser.mentions?.push({ role: 'alias', span: mention, name, isDefinition: false });
    }
    addText(end);
  }

  private readValue(): void {
    const { parser, pieces, previous } = this;
    const operand = parser.operand();
    const bracket = this.brackets.at(-1);
    const clause = bracket?.opener === '(' ? bracket.clause : undefined;
    const isNamed = this.leadingSymbol !== undefined;
    const isPlacedAsArgument = operand.number === 0 && mayDeclareArgument(parser, { previous, clause, isNamed });
    const isRebound = parser.at('=') && (clause === '' || !!clause?.endsWith('args'));
    const position = pieces.push({ hole: 'operand' }) - 1;
    const hasTightColon = parser.at(':') && parser.start === parser.previousEnd;
    const isInSignature = previous !== '->' && (hasTightColon || (isNamed && clause?.startsWith('@')));
    const type = isPlacedAsArgument && isInSignature ? this.readColonType() : undefined;

    // An isolated operation may give an argument the name of a value around it.
    const outer = parser.scopes.lookup(operand.name);
    const differs = (): boolean => outer!.type !== UNKNOWN_TYPE && outer!.type !== type;
    const hides = (): boolean =>
      isRebound || (hasTightColon && !!type && (isNamed || this.namesSeen.has(operand.name) || differs()));
    this.unsettled.push({ ...operand, position, type, mayBeArgument: isPlacedAsArgument && (!outer || hides()) });
    this.namesSeen.add(operand.name);
  }

  private readColonType(): Type | undefined {
    const { parser } = this;
    if (!parser.at(':') || !parser.peek(() => (parser.advance(), startsType(parser)))) return undefined;
    this.readGap();
    this.readText();
    this.readGap();
    const { start, mentions } = parser;
    const type = parser.type();
    const span = parser.spanFrom(start);
    if (TYPE_WITH_ALIAS.test(parser.text.slice(span.start, span.end))) {
      // They would be mentioned twice.
      while (mentions?.length && mentions.at(-1)!.span.start >= start) mentions.pop();
      this.addWithAliases(span);
    } else this.pieces.push({ attribute: typeAttr(parser.context, type) });
    return type;
  }

  private readArgumentLocation(): boolean {
    const { parser } = this;
    const name = this.unsettled.at(-1);
    if (!name || !parser.at('loc') || parser.text[parser.end] !== '(') return false;
    if (this.brackets.at(-1)?.opener !== '(' || ['(', ',', '='].includes(this.previous)) return false;
    name.location = { position: this.pieces.push(NOTHING) - 1, written: parser.optionalLocation()! };
    return true;
  }

  private settleArguments(): readonly RegionArgument[] {
    const { parser, pieces } = this;
    const declared: RegionArgument[] = [];
    for (const value of this.unsettled.splice(0)) {
      const { name, span, type = UNKNOWN_TYPE, position, location } = value;
      if (!value.mayBeArgument) {
        this.operands.push(value);
        continue;
      }
      declared.push({ name, span, type, location: location?.written });
      pieces[position] = { hole: 'argument' };
      if (location) pieces[location.position] = { hole: 'location' };
    }
    const hasLabel = parser.peek(() => (parser.advance(), parser.atKind('block')));
    if (declared.length > 0 || hasLabel) this.lastArguments = declared;
    else if (this.lastArguments.length > 0) pieces.push({ hole: 'same-arguments' });
    return this.lastArguments;
  }

  private addRegion(region: Region): void {
    const { pieces } = this;
    this.regions.push(region);
    if (region.first === region.last && this.leadingSymbol === undefined) pieces.push({ hole: 'one-block' });
    pieces.push({ hole: 'region' });
    this.previous = '}';
    this.hasOnlyKeywords = false;
  }

  /** The parameters of a function without a body are mere text. */
  private settleWithoutRegion(): void {
    for (const value of this.unsettled) {
      const isParameter =
        this.leadingSymbol !== undefined &&
        value.type !== undefined &&
        this.standsAmongSymbols &&
        !this.parser.scopes.lookup(value.name);
      if (isParameter) this.pieces[value.position] = { text: value.name };
      else this.operands.push(value);
    }
  }
}

function joined(pieces: readonly Piece[]): Piece[] {
  const result: Piece[] = [];
  for (const piece of pieces) {
    const last = result.at(-1);
    if (last && 'text' in last && 'text' in piece) result[result.length - 1] = { text: last.text + piece.text };
    else result.push(piece);
  }
  return result;
}
