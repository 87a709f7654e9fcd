import type { Attribute } from './attributes/attributes.ts';
import { Block } from './block.ts';
import type { Context } from './context.ts';
import { Operation } from './operation.ts';
import { Region } from './region.ts';
import type { Type } from './types/types.ts';
import { typesOf, type Value } from './value.ts';

/** From originals to their copies. What is not in it is used as it is. */
export type ValueMapping = Map<Value, Value>;

/** Takes a copy into another context, with other types. */
export interface Retyping {
  readonly context: Context;
  type(type: Type): Type;
  attribute(attribute: Attribute): Attribute;
}

/** A deep copy, in no block. `values` gains every value that it defines. */
export function cloneOperation(op: Operation, values: ValueMapping = new Map(), retyping?: Retyping): Operation {
  const cloner = new Cloner(values, retyping);
  const copy = cloner.operation(op);
  cloner.connect();
  return copy;
}

/** One on which a pass does just what it would on `op`: its uses are listed as they are there, and not as in the text. */
export function cloneWithUseOrder(op: Operation): Operation {
  const cloner = new Cloner(new Map());
  const copy = cloner.operation(op);
  cloner.connect();
  cloner.restoreUseOrder();
  return copy;
}

/** A deep copy, in no operation. */
export function cloneRegion(region: Region): Region {
  const cloner = new Cloner(new Map());
  const copy = cloner.region(region);
  cloner.connect();
  return copy;
}

/** Makes everything first and connects it afterwards, since a use can come before its definition. */
class Cloner {
  private readonly values: ValueMapping;
  private readonly retyping: Retyping | undefined;
  private readonly blocks = new Map<Block, Block>();
  private readonly copies: [original: Operation, copy: Operation][] = [];

  constructor(values: ValueMapping, retyping?: Retyping) {
    this.retyping = retyping;
    this.values = values;
  }

  operation(op: Operation): Operation {
    const copy = new Operation(this.retyping?.context ?? op.context, op.definition, op, {
      resultTypes: typesOf(op.results),
      attributes: op.attributes,
      regions: op.regions.map((region) => this.region(region)),
    });
    if (this.retyping)
      for (const [name, value] of op.attributes) copy.setAttribute(name, this.retyping.attribute(value));
    copy.otherSpans = op.otherSpans?.slice();
    for (const result of op.results) this.map(result, copy.results[result.index]);
    this.copies.push([op, copy]);
    return copy;
  }

  region(region: Region): Region {
    const copy = new Region();
    copy.span = region.span;
    for (let block = region.first; block; block = block.next) {
      const blockCopy = copy.insert(new Block(block.span));
      blockCopy.name = block.name;
      this.blocks.set(block, blockCopy);
      for (const argument of block.arguments) this.map(argument, blockCopy.addArgument(argument.type, argument));
      for (let op = block.first; op; op = op.next) blockCopy.insert(this.operation(op));
    }
    return copy;
  }

  connect(): void {
    for (const [op, copy] of this.copies) {
      if (op.operands.length > 0) copy.setOperands(op.operands.map((value) => this.values.get(value) ?? value));
      if (op.successors.length > 0) copy.setSuccessors(op.successors.map((block) => this.blocks.get(block) ?? block));
    }
  }

  /** A use that is set again moves to the front of its list. */
  restoreUseOrder(): void {
    const copies = new Map(this.copies);
    for (const [value, copy] of this.values)
      for (const { owner, index } of value.uses().reverse()) copies.get(owner)?.setOperand(index, copy);
    for (const [block, copy] of this.blocks)
      for (const { owner, index } of block.uses().reverse()) copies.get(owner)?.setSuccessor(index, copy);
  }

  private map(original: Value, copy: Value): void {
    if (this.retyping) copy.retype(this.retyping.type(original.type));
    copy.name = original.name;
    copy.span = original.span;
    this.values.set(original, copy);
  }
}
