import type { ByteString } from '../support/byte-string.ts';
import type { Span } from '../support/span.ts';
import type { Attribute, Location } from './attributes/attributes.ts';
import type { Block } from './block.ts';
import type { Context } from './context.ts';
import type { OpDefinition } from './definition/op-definition.ts';
import type { Property } from './definition/property.ts';
import type { Trait } from './definition/traits.ts';
import type { Origin } from './origin.ts';
import type { Region } from './region.ts';
import type { Type } from './types/types.ts';
import { Use, UseList } from './uses.ts';
import { Value } from './value.ts';
import { OpAttributes, type Attributes } from './op-attributes.ts';
import { signatureOf, type Signature } from './signature.ts';

const NOTHING: readonly never[] = [];

/** An operation in generic form. */
export interface OperationParts {
  readonly operands?: readonly Value[];
  readonly resultTypes?: readonly Type[];
  readonly attributes?: Attributes;
  readonly successors?: readonly Block[];
  readonly regions?: readonly Region[];
}

/** Read one through its definition, as in `AddI.match(op)?.lhs`, and make one with a `Builder`. */
export class Operation implements Origin {
  // What every walk reads comes first, and so shares a line of the processor's cache.
  next: Operation | undefined = undefined;
  readonly definition: OpDefinition;
  readonly regions: readonly Region[];
  private knownSignature: Signature | undefined = undefined;
  /** Absent where it has none, or several. */
  readonly soleResult: Value | undefined;
  // Most operations have one result and up to two operands, and hold them without lists.
  // Lists would be over half of a module's objects, and the collector's time goes by their number.
  private firstOperand: Use<Value> | undefined = undefined;
  private secondOperand: Use<Value> | undefined = undefined;
  private operandList: UseList<Value> | undefined = undefined;
  block: Block | undefined = undefined;
  /** Kept by the block, for `isBefore`. */
  order = 0;
  isErased = false;
  /** Scratch for the worklist that holds it. */
  waitingIn: object | undefined = undefined;
  private readonly resultList: readonly Value[];
  private successorList: UseList<Block> | undefined = undefined;
  previous: Operation | undefined = undefined;
  private attributeSet: OpAttributes;
  /** For an operation with regions, up to the first one. */
  span: Span;
  /** Further places that it stands for, as a hoisted constant does for each of its uses. */
  otherSpans: Span[] | undefined = undefined;
  loc: Location | undefined;

  constructor(context: Context, definition: OpDefinition, origin: Origin, parts: OperationParts) {
    this.definition = definition;
    this.span = origin.span;
    this.loc = origin.loc;
    const types = parts.resultTypes ?? NOTHING;
    this.soleResult = types.length === 1 ? new Value(types[0], origin, this) : undefined;
    this.resultList = types.length > 1 ? resultsOf(this, types) : NOTHING;
    this.regions = parts.regions?.length ? parts.regions : NOTHING;
    if (parts.regions) for (const region of parts.regions) region.parentOp = this;
    this.attributeSet = OpAttributes.of(context, definition, parts.attributes).withDefaults;
    if (parts.operands?.length) this.setOperands(parts.operands);
    if (parts.successors?.length) this.setSuccessors(parts.successors);
  }

  get context(): Context {
    return this.attributeSet.context;
  }

  get name(): string {
    return this.definition.name;
  }

  get results(): readonly Value[] {
    return this.soleResult ? [this.soleResult] : this.resultList;
  }

  get resultCount(): number {
    return this.soleResult ? 1 : this.resultList.length;
  }

  get operands(): readonly Value[] {
    const { firstOperand: first, secondOperand: second } = this;
    if (!first) return this.operandList ? this.operandList.targets : NOTHING;
    return second ? [first.target, second.target] : [first.target];
  }

  get operandCount(): number {
    if (!this.firstOperand) return this.operandList ? this.operandList.targets.length : 0;
    return this.secondOperand ? 2 : 1;
  }

  get successors(): readonly Block[] {
    return this.successorList ? this.successorList.targets : NOTHING;
  }

  /** Properties and discardable attributes together, in no order. The definition tells them apart. */
  get attributes(): OpAttributes {
    return this.attributeSet;
  }

  get signature(): Signature {
    return (this.knownSignature ??= signatureOf(this));
  }

  /** For when one of its values has been given another type. */
  forgetSignature(): void {
    this.knownSignature = undefined;
  }

  /** Raises the context's revision. An operation that is in no block and holds none is not yet part of the IR. */
  noteChange(): void {
    if (this.block || this.regions.length > 0) this.context.revision++;
  }

  get parentOp(): Operation | undefined {
    return this.block?.region?.parentOp;
  }

  get isUsed(): boolean {
    return this.soleResult ? this.soleResult.isUsed : this.resultList.some((result) => result.isUsed);
  }

  /** As `operands[index]` for an operand that it has, without making the list. */
  operand(index: number): Value {
    return this.operandList ? this.operandList.targets[index] : this.shortUse(index).target;
  }

  alsoFrom(span: Span): void {
    // A list that has been pushed to takes room for seventeen.
    if (this.otherSpans) this.otherSpans.push(span);
    else this.otherSpans = [span];
  }

  has(trait: Trait): boolean {
    return this.definition.traits[trait];
  }

  attribute(name: ByteString): Attribute | undefined {
    return this.attributeSet.get(name);
  }

  /** `undefined` removes it. */
  setAttribute(name: ByteString, value: Attribute | undefined): void {
    this.attributeSet = this.attributeSet.with(name, value);
    this.noteChange();
    this.forgetSignature();
  }

  /** As `setAttribute`, from the plain value. */
  setProperty<T>(name: ByteString, property: Property<T>, value: T): void {
    this.attributeSet = this.attributeSet.withProperty(name, property, value);
    this.noteChange();
    this.forgetSignature();
  }

  setOperand(index: number, value: Value): void {
    this.noteChange();
    if (value.type !== this.operand(index).type) this.forgetSignature();
    if (this.operandList) this.operandList.set(index, value);
    else this.shortUse(index).moveTo(value);
  }

  /** Leaves segment sizes as they are: `update` changes a group of operands along with them. */
  setOperands(values: readonly Value[]): void {
    this.noteChange();
    this.firstOperand?.unlink();
    this.secondOperand?.unlink();
    this.operandList?.unlink();
    this.forgetSignature();
    const { length } = values;
    this.firstOperand = length === 1 || length === 2 ? new Use(this, 0, values[0]) : undefined;
    this.secondOperand = length === 2 ? new Use(this, 1, values[1]) : undefined;
    this.operandList = length > 2 ? new UseList(this, values) : undefined;
  }

  setSuccessor(index: number, block: Block): void {
    this.noteChange();
    this.successorList!.set(index, block);
  }

  setSuccessors(blocks: readonly Block[]): void {
    this.noteChange();
    this.successorList?.unlink();
    this.forgetSignature();
    this.successorList = blocks.length > 0 ? new UseList(this, blocks) : undefined;
  }

  /** Whether `other` is this operation or lies inside it, at any depth. */
  contains(other: Operation | undefined): boolean {
    while (other && other !== this) other = other.parentOp;
    return other !== undefined;
  }

  /** The nearest operation around this one that passes `test`. */
  enclosing(test: (op: Operation) => boolean): Operation | undefined {
    let parent = this.parentOp;
    while (parent && !test(parent)) parent = parent.parentOp;
    return parent;
  }

  /** Visits this operation, then those inside it. The visitor may erase the one that it is given. */
  walk(visit: (op: Operation) => void): void {
    visit(this);
    if (!this.isErased && this.regions.length > 0) this.forEachChild((child) => child.walk(visit));
  }

  /** Visits the operations inside, then this one. The visitor may erase the one that it is given. */
  walkPostOrder(visit: (op: Operation) => void): void {
    if (this.regions.length > 0) this.forEachChild((child) => child.walkPostOrder(visit));
    visit(this);
  }

  /** Those inside it, and then itself, that pass `test`. Inner ones come first. */
  findAll(test: (op: Operation) => boolean): Operation[] {
    const found: Operation[] = [];
    this.walkPostOrder((op) => test(op) && found.push(op));
    return found;
  }

  forEachChild(visit: (op: Operation) => void): void {
    for (const region of this.regions) {
      for (let block = region.first; block; block = block.next) {
        for (let op = block.first, next; op; op = next) {
          next = op.next;
          visit(op);
        }
      }
    }
  }

  /** Stops at the first that fails. `test` changes nothing. */
  everyChild(test: (op: Operation) => boolean): boolean {
    for (const region of this.regions) {
      for (let block = region.first; block; block = block.next) {
        for (let op = block.first; op; op = op.next) if (!test(op)) return false;
      }
    }
    return true;
  }

  /** Takes it out of its block, and ends every use made by it or inside it. */
  erase(): void {
    this.block?.remove(this);
    this.walkPostOrder(release);
  }

  private shortUse(index: number): Use<Value> {
    return (index === 0 ? this.firstOperand : this.secondOperand)!;
  }
}

function release(op: Operation): void {
  op.setOperands(NOTHING);
  op.setSuccessors(NOTHING);
  op.isErased = true;
}

function resultsOf(op: Operation, types: readonly Type[]): Value[] {
  return types.map((type, index) => new Value(type, op, op, undefined, index));
}
