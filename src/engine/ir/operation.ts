import type { ByteString } from '../support/byte-string.ts';
import type { Span } from '../support/span.ts';
import type { Attribute, Location } from './attributes/attributes.ts';
import type { Block } from './block.ts';
import type { Context } from './context.ts';
import type { OpDefinition } from './definition/op-definition.ts';
import type { Trait } from './definition/traits.ts';
import type { Origin } from './origin.ts';
import type { Region } from './region.ts';
import type { Type } from './types/types.ts';
import { Use, type Used } from './uses.ts';
import { Value } from './value.ts';
import { OpAttributes, type Attributes } from './op-attributes.ts';
import { signatureOf, type Signature } from './signature.ts';

export type { Attributes };

const NOTHING: readonly never[] = [];

/** An operation in generic form. The arrays become the operation's own. */
export interface OperationParts {
  readonly operands?: Value[];
  readonly resultTypes?: readonly Type[];
  readonly attributes?: Attributes;
  readonly successors?: Block[];
  readonly regions?: readonly Region[];
}

/** Read one through its definition, as in `AddI.match(op)?.lhs`, and make one with a `Builder`. */
export class Operation implements Origin {
  readonly context: Context;
  readonly definition: OpDefinition;
  readonly results: readonly Value[];
  readonly regions: readonly Region[];
  block: Block | undefined = undefined;
  previous: Operation | undefined = undefined;
  next: Operation | undefined = undefined;
  /** For an operation with regions, up to the first one. */
  span: Span;
  /** Further places that it stands for, as a hoisted constant does for each of its uses. */
  otherSpans: Span[] | undefined = undefined;
  loc: Location | undefined;
  /** Kept by the block, for `isBefore`. */
  order = 0;
  isErased = false;
  private operandList: Value[] = NOTHING as never[];
  private operandUses: readonly Use<Value>[] = NOTHING;
  private successorList: Block[] = NOTHING as never[];
  private successorUses: readonly Use<Block>[] = NOTHING;
  private attributeSet: OpAttributes;
  private knownSignature: Signature | undefined = undefined;

  constructor(context: Context, definition: OpDefinition, origin: Origin, parts: OperationParts) {
    this.context = context;
    this.definition = definition;
    this.span = origin.span;
    this.loc = origin.loc;
    this.results = parts.resultTypes?.length ? resultsOf(this, parts.resultTypes, origin) : NOTHING;
    this.regions = parts.regions?.length ? parts.regions : NOTHING;
    if (parts.regions) for (const region of parts.regions) region.parentOp = this;
    this.attributeSet = OpAttributes.of(context, definition, parts.attributes).withDefaults;
    if (parts.operands?.length) this.setOperands(parts.operands);
    if (parts.successors?.length) this.setSuccessors(parts.successors);
  }

  get name(): string {
    return this.definition.name;
  }

  get operands(): readonly Value[] {
    return this.operandList;
  }

  get successors(): readonly Block[] {
    return this.successorList;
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

  get parentOp(): Operation | undefined {
    return this.block?.region?.parentOp;
  }

  get isUsed(): boolean {
    return this.results.some((result) => result.isUsed);
  }

  alsoFrom(span: Span): void {
    (this.otherSpans ??= []).push(span);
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
    this.forgetSignature();
  }

  setOperand(index: number, value: Value): void {
    if (value.type !== this.operandList[index].type) this.forgetSignature();
    this.operandUses[index].unlink(this.operandList[index]);
    this.operandList[index] = value;
    this.operandUses[index].link(value);
  }

  /** Leaves segment sizes as they are: `update` changes a group of operands along with them. */
  setOperands(values: Value[]): void {
    for (const use of this.operandUses) use.unlink(this.operandList[use.index]);
    this.forgetSignature();
    this.operandList = values;
    this.operandUses = usesOf(this, values);
  }

  setSuccessor(index: number, block: Block): void {
    this.successorUses[index].unlink(this.successorList[index]);
    this.successorList[index] = block;
    this.successorUses[index].link(block);
  }

  setSuccessors(blocks: Block[]): void {
    for (const use of this.successorUses) use.unlink(this.successorList[use.index]);
    this.forgetSignature();
    this.successorList = blocks;
    this.successorUses = usesOf(this, blocks);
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

  /** Takes it out of its block, and ends every use made by it or inside it. */
  erase(): void {
    this.block?.remove(this);
    this.walkPostOrder(release);
  }
}

function release(op: Operation): void {
  op.setOperands(NOTHING as never[]);
  if (op.successors.length > 0) op.setSuccessors(NOTHING as never[]);
  op.isErased = true;
}

function resultsOf(op: Operation, types: readonly Type[], origin: Origin): Value[] {
  if (types.length === 1) return [new Value(types[0], origin, op, undefined, 0)];
  return types.map((type, index) => new Value(type, origin, op, undefined, index));
}

/** The short lists are literals, which the JavaScript engine learns to allocate among the objects that last. */
function usesOf<Target extends Used<Target>>(op: Operation, targets: readonly Target[]): readonly Use<Target>[] {
  if (targets.length === 0) return NOTHING;
  if (targets.length === 1) return [new Use(op, 0, targets[0])];
  if (targets.length === 2) return [new Use(op, 0, targets[0]), new Use(op, 1, targets[1])];
  return targets.map((target, index) => new Use(op, index, target));
}
