// The values and blocks of one function, by name or number.
import { INVALID_TYPE } from '../../ir/types/builtin-types.ts';
import { LABEL } from '../../ir/types/llvm-types.ts';
import type { Type } from '../../ir/types/types.ts';
import { holdsInvalid } from '../../ir/uniqued.ts';
import type { Span } from '../../support/span.ts';
import type { Instruction } from '../model/instructions.ts';
import type { ValueMetadata } from '../model/metadata.ts';
import { makeBlock, type Argument, type Block, type LlvmFunction } from '../model/module.ts';
import { isFirstClass } from '../model/operand-rules.ts';
import type { Value } from '../model/values.ts';
import { quotedType } from '../type-text.ts';
import type { Identifier } from './lexer.ts';
import { identifierText } from './identifier-text.ts';
import type { Parser } from './parser.ts';
import { renumberingFixes, type Numbering } from './renumbering.ts';

export type Local = Argument | Block | Instruction;

/** Takes the place of a value that is not defined yet, or whose instruction could not be read. */
function placeholder(type: Type, identifier: Identifier, span: Span): Argument {
  return { kind: 'argument', type, name: typeof identifier === 'number' ? '' : identifier, index: -1, span };
}

/** Is emptied by resetting `count`, so that one buffer serves all instructions. */
class SpanList {
  count = 0;
  private readonly buffer: number[] = [];

  add(start: number, end: number): void {
    this.buffer[2 * this.count] = start;
    this.buffer[2 * this.count++ + 1] = end;
  }

  at(index: number): Span {
    return { start: this.buffer[2 * index], end: this.buffer[2 * index + 1] };
  }

  moveLastToFront(): void {
    this.buffer.unshift(...this.buffer.splice(2 * this.count - 2, 2));
  }

  appendTo(offsets: number[]): void {
    for (let at = 0; at < 2 * this.count; at++) offsets.push(this.buffer[at]);
  }
}

/** Numbered values come in order, and an array finds them faster than a map. */
class Definitions {
  readonly named = new Map<Identifier, Local>();
  private readonly numbered: (Local | undefined)[] = [];

  get(identifier: Identifier): Local | undefined {
    if (typeof identifier === 'string') return this.named.get(identifier);
    return identifier < this.numbered.length ? this.numbered[identifier] : undefined;
  }

  set(identifier: Identifier, value: Local): void {
    if (typeof identifier === 'string') this.named.set(identifier, value);
    else this.numbered[identifier] = value;
  }
}

export class FunctionScope {
  readonly owner: LlvmFunction;
  /** Where the operands of the current instruction are written, and where its blocks are. */
  readonly operandSpans = new SpanList();
  readonly blockSpans = new SpanList();
  /** The local values that `metadata` operands and debug records name. */
  readonly wrapped: ValueMetadata[] = [];

  /** Whether a statement that may have used up a number was abandoned. */
  private mayHaveLostNumber = false;
  private readonly parser: Parser;
  private readonly useOffsets: number[] = [];
  private readonly defined = new Definitions();
  /** Used but not defined so far. Each has the span of its first use. */
  private readonly awaited = new Map<Identifier, Argument | Block>();
  private readonly replacements = new Map<Value, Value>();
  private readonly usersOfPlaceholders: Instruction[] = [];
  /** The placeholders among the current instruction's operands. */
  private usedPlaceholders: Value[] | undefined = undefined;
  /** Values that already have an error about their type. */
  private readonly disputed = new Set<Value>();
  private readonly firstMention: number;
  private readonly numberings: Numbering[] = [];
  private nextNumber = 0;
  private misnumbered: { readonly span: Span; readonly message: string } | undefined = undefined;

  constructor(parser: Parser, owner: LlvmFunction) {
    this.parser = parser;
    this.owner = owner;
    this.firstMention = parser.mentions?.length ?? 0;
  }

  /** Takes over the blocks that `blockaddress` has named before the body. */
  adoptAddressedBlocks(): void {
    const { addressedBlocks } = this.parser.symbols;
    addressedBlocks.get(this.owner)?.forEach((block, identifier) => this.awaited.set(identifier, block));
    addressedBlocks.delete(this.owner);
  }

  /** Where the current instruction's operand is written. */
  readonly spanAt = (index: number): Span => this.operandSpans.at(index);

  /** Resolves the current token, which the caller then consumes. */
  use(identifier: Identifier, type: Type, span?: Span): Value {
    const { parser } = this;
    const value = this.defined.get(identifier) ?? this.await(identifier, type, span ?? parser.span());
    parser.mentions?.push({ kind: 'value', span: span ?? parser.span(), role: 'use', target: value });
    return value.type === type ? value : this.mistyped(value, identifier, type, span ?? parser.span());
  }

  /** An empty `identifier` takes the next number. `span` is the name's, or else the definition's first word. */
  define(identifier: Identifier, value: Local, span: Span): void {
    const key =
      identifier === '' || typeof identifier === 'number' ? this.takeNumber(identifier, value, span) : identifier;
    if (typeof key === 'string') {
      const earlier = this.defined.get(key);
      if (earlier) return this.refuseRedefinition(key, earlier, span);
      value.name = key;
    }
    this.defined.set(key, value);
    if (identifier !== '') this.parser.mentions?.push({ kind: 'value', span, role: 'definition', target: value });

    const awaited = this.awaited.size > 0 ? this.awaited.get(key) : undefined;
    if (!awaited) return;
    this.awaited.delete(key);
    if (awaited === value) return;
    this.replacements.set(awaited, value);
    const isInDoubt =
      (value.kind === 'instruction' && this.parser.isTainted) || holdsInvalid(value.type) || this.disputed.has(awaited);
    if (awaited.type !== value.type && !isInDoubt) {
      this.disputed.add(value);
      const noun = value.kind === 'block' ? 'label' : 'instruction';
      const message = `${noun} forward referenced with type ${quotedType(awaited.type)}, but '${identifierText('%', key)}' is ${quotedType(value.type)}`;
      this.parser.report('type-mismatch', span, message, {
        notes: [{ message: 'it is used here', span: awaited.span }],
      });
    }
  }

  defineBlock(identifier: Identifier, span: Span): Block {
    const awaited = this.awaited.get(identifier === '' ? this.nextNumber : identifier);
    const block = awaited?.kind === 'block' ? awaited : makeBlock();
    block.span = span;
    this.define(identifier, block, span);
    return block;
  }

  /** Gives a name to what could not be read, so that its uses raise no further errors. */
  defineBroken(identifier: Identifier, span: Span): void {
    this.disputeTypes();
    if (identifier === '') this.mayHaveLostNumber = true;
    else if (typeof identifier === 'number' || !this.defined.get(identifier))
      this.define(identifier, placeholder(INVALID_TYPE, identifier, span), span);
  }

  /** The current instruction has an error, so the types that it gave to its result and to later values are in doubt. */
  disputeTypes(result?: Value): void {
    if (result) this.disputed.add(result);
    for (const value of this.usedPlaceholders ?? []) this.disputed.add(value);
  }

  beginInstruction(): void {
    this.operandSpans.count = this.blockSpans.count = 0;
    this.usedPlaceholders = undefined;
  }

  endInstruction(instruction: Instruction): void {
    const { operandSpans, blockSpans, useOffsets } = this;
    instruction.useOffsets = useOffsets;
    instruction.useRow = useOffsets.push(operandSpans.count + blockSpans.count) - 1;
    operandSpans.appendTo(useOffsets);
    blockSpans.appendTo(useOffsets);
    if (this.usedPlaceholders) this.usersOfPlaceholders.push(instruction);
  }

  finish(): void {
    const resolve = (value: Value): Value => this.replacements.get(value) ?? value;
    for (const instruction of this.usersOfPlaceholders) instruction.operands = instruction.operands.map(resolve);
    for (const metadata of this.wrapped) metadata.value = resolve(metadata.value);
    for (const mention of this.parser.mentions?.slice(this.firstMention) ?? []) {
      if (mention.kind === 'value') mention.target = resolve(mention.target);
    }
    if (this.misnumbered) {
      const fixes = renumberingFixes(this.parser, this.parser.spanFrom(this.owner.span.start), this.numberings);
      this.parser.report('numbering', this.misnumbered.span, this.misnumbered.message, { fixes });
    }
    this.awaited.forEach((value, identifier) => this.refuseUndefined(identifier, value));
  }

  private await(identifier: Identifier, type: Type, span: Span): Argument | Block {
    let value = this.awaited.get(identifier);
    if (!value) {
      if (!isFirstClass(type)) this.parser.refuseType(span, 'invalid use of a non-first-class type', type);
      value = type === LABEL ? makeBlock('', span) : placeholder(type, identifier, span);
      this.awaited.set(identifier, value);
    }
    if (value.kind === 'argument') (this.usedPlaceholders ??= []).push(value);
    return value;
  }

  private mistyped(value: Local, identifier: Identifier, type: Type, span: Span): Value {
    const { parser } = this;
    if (holdsInvalid(value.type) || this.disputed.has(value)) {
      parser.taint();
    } else if (!parser.isTainted) {
      this.disputed.add(value);
      const name = identifierText('%', identifier);
      const message =
        type === LABEL
          ? `'${name}' is not a basic block`
          : `'${name}' defined with type ${quotedType(value.type)} but expected ${quotedType(type)}`;
      const note = this.defined.get(identifier) ? 'it is defined here' : 'it is first used here';
      parser.report('type-mismatch', span, message, { notes: [{ message: note, span: value.span }] });
    }
    return type === LABEL ? makeBlock('', span) : placeholder(type, identifier, span);
  }

  private takeNumber(written: number | '', value: Local, span: Span): number {
    const { previousEnd, text } = this.parser;
    // What is left of an abandoned line cannot use the value that the line defines.
    const end = value.type === INVALID_TYPE ? text.indexOf('\n', span.start) : previousEnd;
    this.numberings.push(
      written === '' ? { number: this.nextNumber, start: undefined, end } : { number: written, start: span.start, end },
    );
    if (written === '') return this.nextNumber++;
    if (written < this.nextNumber) {
      const [noun, sigil] = value.kind === 'block' ? ['label', ''] : [value.kind, '%'];
      const message = `${noun} expected to be numbered '${sigil}${this.nextNumber}' or greater`;
      this.misnumbered ??= { span, message };
    }
    this.nextNumber = Math.max(this.nextNumber, written + 1);
    return written;
  }

  private refuseRedefinition(name: string, earlier: Local, span: Span): void {
    const notes = [{ message: 'it is first defined here', span: earlier.span }];
    const message = `multiple definition of local value named '${identifierText('', name)}'`;
    this.parser.report('redefinition', span, message, { notes });
  }

  private refuseUndefined(identifier: Identifier, value: Argument | Block): void {
    if (typeof identifier === 'number' && this.mayHaveLostNumber) return;
    const { parser } = this;
    const namesOfItsType = (): Identifier[] => {
      const names: Identifier[] = [];
      this.defined.named.forEach(({ type }, name) => type === value.type && names.push(name));
      return names;
    };
    const details = parser.suggestIdentifier(value.span, '%', identifier, namesOfItsType);
    parser.report(
      'undefined-value',
      value.span,
      `use of undefined value '${identifierText('%', identifier)}'`,
      details,
    );
  }
}
