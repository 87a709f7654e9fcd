import type { Attribute } from './attributes/attributes.ts';
import { Block } from './block.ts';
import { cloneOperation, type ValueMapping } from './clone.ts';
import type { Context } from './context.ts';
import { assemble } from './definition/assemble.ts';
import type { OpDefinition } from './definition/op-definition.ts';
import type { AnyArguments, AnyView } from './definition/op-spec.ts';
import { foldOperation } from './folding.ts';
import { Operation, type OperationParts } from './operation.ts';
import { NO_ORIGIN, type Origin } from './origin.ts';
import type { Region } from './region.ts';
import type { Type } from './types/types.ts';
import { Value } from './value.ts';

/** Makes operations at an insertion point. Each takes its span and location from `origin`. */
export class Builder {
  readonly context: Context;
  origin: Origin = NO_ORIGIN;
  /** Where it is absent, new operations are left outside any block. */
  block: Block | undefined = undefined;
  /** The operation that new ones go before. Absent at the end of the block. */
  anchor: Operation | undefined = undefined;

  constructor(context: Context) {
    this.context = context;
  }

  before(op: Operation): this {
    return this.at(op.block, op);
  }

  after(op: Operation): this {
    return this.at(op.block, op.next);
  }

  afterDefinitionOf(value: Value): this {
    return value.definingOp ? this.after(value.definingOp) : this.atStart(value.argumentOf!);
  }

  atStart(block: Block): this {
    return this.at(block, block.first);
  }

  atEnd(block: Block): this {
    return this.at(block, undefined);
  }

  at(block: Block | undefined, anchor: Operation | undefined): this {
    this.block = block;
    this.anchor = anchor;
    return this;
  }

  /** Runs `build`, then puts the insertion point and the origin back. */
  aside<T>(build: () => T): T {
    const { block, anchor, origin } = this;
    const result = build();
    this.at(anchor?.block ?? block, anchor).origin = origin;
    return result;
  }

  /** Result types that the declaration implies may be left out. */
  create<Arguments extends AnyArguments>(
    definition: OpDefinition<AnyView, Arguments>,
    named: NoInfer<Arguments>,
    resultTypes?: readonly Type[],
  ): Operation {
    return this.createGeneric(definition, assemble(this.context, definition, named, resultTypes));
  }

  /** Creates an operation with one result, and gives that. */
  value<Arguments extends AnyArguments>(
    definition: OpDefinition<AnyView, Arguments>,
    named: NoInfer<Arguments>,
    type?: Type,
  ): Value {
    return this.create(definition, named, type && [type]).soleResult!;
  }

  /** Like `value`, but gives what the operation folds to instead, where it does. */
  foldedValue<Arguments extends AnyArguments>(
    definition: OpDefinition<AnyView, Arguments>,
    named: NoInfer<Arguments>,
    type?: Type,
  ): Value {
    const op = new Operation(
      this.context,
      definition,
      this.origin,
      assemble(this.context, definition, named, type && [type]),
    );
    // In the block, since a folder may look around it, but with no notification until it is known to stay.
    this.block?.insert(op, this.anchor);
    const replacements = this.tryFold(op);
    if (!replacements) return this.insert(op).results[0];
    op.erase();
    return replacements[0];
  }

  createGeneric(definition: OpDefinition, parts: OperationParts): Operation {
    return this.insert(new Operation(this.context, definition, this.origin, parts));
  }

  clone(op: Operation, values?: ValueMapping): Operation {
    const copy = this.insert(cloneOperation(op, values));
    copy.forEachChild((child) => child.walk((inner) => this.didInsert(inner)));
    return copy;
  }

  insert(op: Operation): Operation {
    if (!this.block) return op;
    this.block.insert(op, this.anchor);
    this.didInsert(op);
    return op;
  }

  /** Adds a block before `anchor`, or at the end, and moves the insertion point into it. */
  createBlock(region: Region, argumentTypes: readonly Type[] = [], anchor?: Block): Block {
    const block = region.insert(new Block(this.origin.span), anchor);
    for (const type of argumentTypes) block.addArgument(type, this.origin);
    this.atEnd(block);
    return block;
  }

  /** A constant operation from `dialect`, if it has one for this value. */
  materialize(dialect: string, constant: Attribute, type: Type): Value | undefined {
    return this.context.registry.dialects.get(dialect)?.materializeConstant?.(this, constant, type);
  }

  /** The values that replace `op`, with constants made at the insertion point. Nothing where it stays. */
  tryFold(op: Operation): Value[] | undefined {
    let folded = foldOperation(op);
    while (folded === 'in-place') folded = foldOperation(op);
    return folded && this.materializeFolded(op, folded);
  }

  /** The values for what `op` has folded to. Nothing where its dialect has no constant for one of them. */
  materializeFolded(op: Operation, folded: readonly (Value | Attribute)[]): Value[] | undefined {
    const made: Operation[] = [];
    const detached = new Builder(this.context);
    detached.origin = op;
    const values = folded.map((item, index) => {
      if (item instanceof Value) return item;
      const value = detached.materialize(op.definition.dialect, item, op.results[index].type);
      if (value) made.push(value.definingOp!);
      return value;
    });
    if (!values.every((value) => value !== undefined)) return undefined;
    for (const constant of made) this.insert(constant);
    return values;
  }

  protected didInsert(_op: Operation): void {}
}
