// MLIR 15 has `undef` and `null`, but no poison, no empty token and no zero of any type.
import { keep } from '../../dialects/llvm/kept.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import { Null } from '../../dialects/llvm15/operations/values.ts';
import { denseZero } from '../../import/constant-attributes.ts';
import type { DenseAttr } from '../../ir/attributes/attributes.ts';
import { floatAttr, integerAttr, stringAttr } from '../../ir/attributes/builtin-attributes.ts';
import { denseElementAt } from '../../ir/attributes/queries.ts';
import type { Builder } from '../../ir/builder.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import { I32, I8 } from '../../ir/types/builtin-types.ts';
import { isScalableVector } from '../../ir/types/queries.ts';
import type { ArrayType, Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { builderAt, recast, replaceOperation } from '../recast.ts';
import type { Downgrade } from './downgrader.ts';

/** A zero of more members than this is not spelled out, member by member. */
const MOST_MEMBERS = 4096;

/** `known` holds the zeros made so far, since an array repeats one. */
export function buildZero(builder: Builder, type: Type, known: Map<Type, Value> = new Map()): Value {
  if (!known.has(type)) known.set(type, spellZero(builder, type, known));
  return known.get(type)!;
}

function spellZero(builder: Builder, type: Type, known: Map<Type, Value>): Value {
  const { context } = builder;
  if (type.kind === 'pointer') return builder.value(Null, {}, type);
  const value =
    type.kind === 'integer'
      ? integerAttr(context, type, 0)
      : type.kind === 'float'
        ? floatAttr(context, type, 0n)
        : denseZero(context, type);
  if (value) return builder.value(llvm.Constant, { value }, type);

  let whole = builder.value(llvm.Undef, {}, type);
  const members = membersOf(type);
  if (!members) keep(whole.definingOp!, 'zero');
  for (const [index, member] of (members ?? []).entries()) {
    const value = buildZero(builder, member, known);
    if (type.kind === 'llvm-vector') {
      const position = builder.value(llvm.Constant, { value: integerAttr(context, I32, index) }, I32);
      whole = builder.value(llvm.InsertElement, { vector: whole, value, position }, type);
    } else {
      whole = inserted(builder, whole, index, value);
    }
  }
  return whole;
}

function inserted(builder: Builder, container: Value, index: number, value: Value): Value {
  const today = builder.create(llvm.InsertValue, { container, value, position: [index] });
  return recast(today, builder.context.registry.operations.get(today.name)!).results[0];
}

export function holdsStrings(type: Type): boolean {
  return (
    type.kind === 'array' &&
    type.element.kind === 'array' &&
    (type.element.element === I8 || holdsStrings(type.element))
  );
}

/** Each innermost array as a string. */
export function buildStrings(builder: Builder, whole: Type, bytes: DenseAttr): Value {
  let next = 0;
  const nextByte = (): string => String.fromCharCode(Number(denseElementAt(bytes, next++) & 0xffn));
  function build(type: ArrayType): Value {
    const length = Number(type.length);
    if (type.element.kind !== 'array')
      return builder.value(
        llvm.Constant,
        { value: stringAttr(builder.context, Array.from({ length }, nextByte).join('')) },
        type,
      );
    let array = builder.value(llvm.Undef, {}, type);
    for (let index = 0; index < length; index++) array = inserted(builder, array, index, build(type.element));
    return array;
  }
  return build(whole as ArrayType);
}

function membersOf(type: Type): readonly Type[] | undefined {
  if (type.kind === 'struct') return type.fields;
  if (type.kind !== 'array' && type.kind !== 'llvm-vector') return undefined;
  return type.length > MOST_MEMBERS || isScalableVector(type)
    ? undefined
    : Array<Type>(Number(type.length)).fill(type.element);
}

const zero: Downgrade = (op) => {
  const value = buildZero(builderAt(op), op.results[0].type);
  value.definingOp!.otherSpans = op.otherSpans;
  replaceOperation(op, [value]);
};

export const CONSTANT_DOWNGRADES: readonly [OpDefinition, Downgrade][] = [
  [llvm.Zero, zero],
  [llvm.NoneToken, zero],
  [
    llvm.Poison,
    (op, downgrader) => {
      downgrader.dropped.add("the difference between 'poison' and 'undef'", op.span);
      downgrader.recast(op, {}, llvm.Undef.name);
    },
  ],
];
