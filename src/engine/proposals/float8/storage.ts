// Once nothing computes with Float8, it is only stored and passed around, which `i8` does as well.
import { Bitcast } from '../../dialects/arith/operations.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { denseAttr, integerAttr, sparseAttr, typeAttr } from '../../ir/attributes/builtin-attributes.ts';
import { Builder } from '../../ir/builder.ts';
import type { Context } from '../../ir/context.ts';
import type { Operation } from '../../ir/operation.ts';
import { I8, withElement } from '../../ir/types/builtin-types.ts';
import { freshStructType, setStructBody } from '../../ir/types/llvm-types.ts';
import { partsOf, scalarOf } from '../../ir/types/queries.ts';
import { mapLeaves, withParts } from '../../ir/types/rebuild.ts';
import type { StructType, Type } from '../../ir/types/types.ts';
import { UnrealizedCast } from '../../ir/unrealized-cast.ts';
import type { Value } from '../../ir/value.ts';
import { holdsFloat8, isNativeFloat8, valueHoldsFloat8 } from './uses.ts';

/** From types and attributes with Float8 in them to those with `i8` in its place. */
class Storage {
  private readonly context: Context;

  constructor(context: Context) {
    this.context = context;
  }

  type(type: Type): Type {
    if (!holdsFloat8(type)) return type;
    return this.context.intern('Float8 storage', `${type.id}`, () => this.rebuilt(type));
  }

  attribute(attribute: Attribute): Attribute {
    return mapLeaves(this.context, attribute, (leaf) => this.leaf(leaf));
  }

  private leaf(attribute: Attribute): Attribute {
    const { context } = this;
    switch (attribute.kind) {
      case 'type':
        return typeAttr(context, this.type(attribute.value));
      case 'float':
        return isNativeFloat8(attribute.type) ? integerAttr(context, I8, attribute.bits) : attribute;
      case 'dense':
        return holdsFloat8(attribute.type)
          ? denseAttr(context, withElement(context, attribute.type, I8), attribute.values)
          : attribute;
      case 'sparse': {
        const values = this.attribute(attribute.values) as typeof attribute.values;
        return holdsFloat8(attribute.type)
          ? sparseAttr(context, withElement(context, attribute.type, I8), attribute.indices, values)
          : attribute;
      }
      default:
        return attribute;
    }
  }

  private rebuilt(type: Type): Type {
    const { context } = this;
    const parts = partsOf(type).map((part) => this.type(part));
    if (type.kind === 'float') return I8;
    return type.kind === 'struct' && type.name !== undefined
      ? this.renamed(type, parts)
      : withParts(context, type, parts);
  }

  /** A named struct cannot change its body, so the new body gets a new name. */
  private renamed({ name, isPacked }: StructType, fields: readonly Type[]): Type {
    const renamed = freshStructType(this.context, `${name}.bits`);
    setStructBody(renamed, fields, isPacked);
    return renamed;
  }
}

const isLlvm = (op: Operation | undefined): boolean => op?.definition.dialect === 'llvm';

/** Where the LLVM dialect meets another, which keeps its Float8. */
function reinterpreted(builder: Builder, input: Value, type: Type): Value {
  const hasLanesOnly = [input.type, type].every((side) => ['integer', 'float'].includes(scalarOf(side).kind));
  return hasLanesOnly
    ? builder.value(Bitcast, { input }, type)
    : builder.value(UnrealizedCast, { inputs: [input] }, type);
}

/** Retypes these operations of the LLVM dialect, which are all that have to do with Float8, and their blocks. */
export function storeAsBytes(context: Context, ops: readonly Operation[], blockArguments: readonly Value[]): void {
  const storage = new Storage(context);
  const builder = new Builder(context);
  const setOperand = (user: Operation, index: number, type: Type): void => {
    builder.origin = user;
    user.setOperand(index, reinterpreted(builder.before(user), user.operands[index], type));
  };

  for (const value of [...blockArguments, ...ops.flatMap((op) => op.results)].filter(valueHoldsFloat8)) {
    const original = value.type;
    value.retype(storage.type(original));
    for (const { owner, index } of value.uses()) if (!isLlvm(owner)) setOperand(owner, index, original);
  }
  for (const op of ops) {
    for (const [index, { type }] of op.operands.entries())
      if (holdsFloat8(type)) setOperand(op, index, storage.type(type));
    for (const [name, attribute] of op.attributes) op.setAttribute(name, storage.attribute(attribute));
    // LLVM allows these flags only on what gives a float.
    const flags = op.definition.properties.get('fastmathFlags');
    if (flags) op.setAttribute('fastmathFlags', flags.write(context, 0));
  }
  for (const op of ops) {
    const cast = llvm.Bitcast.match(op);
    if (!cast || cast.value.type !== cast.result.type) continue;
    cast.value.name ??= cast.result.name;
    cast.result.replaceAllUsesWith(cast.value);
    op.erase();
  }
}
