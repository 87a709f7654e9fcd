// Constants seen lane by lane, so that one folder serves scalars, vectors and tensors.
// A lane is an integer read as signed, or the bits of a float.
import type { Attribute, SparseAttr } from '../../ir/attributes/attributes.ts';
import { denseAttr, floatAttr, integerAttr } from '../../ir/attributes/builtin-attributes.ts';
import { readElements } from '../../ir/attributes/elements.ts';
import type { Context } from '../../ir/context.ts';
import { constantOf } from '../../ir/folding.ts';
import type { Operation } from '../../ir/operation.ts';
import { withElement } from '../../ir/types/builtin-types.ts';
import { bitWidth, hasStaticShape, isShaped, scalarOf } from '../../ir/types/queries.ts';
import type { FloatType, Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import type { FloatFormat } from '../../support/float/formats.ts';
import { toSigned, toUnsigned } from '../../support/integers.ts';
import { PoisonAttr } from '../ub/operations.ts';

/** Nothing where the operation is not to be folded for these inputs. */
export type LaneFunction = (...lanes: bigint[]) => bigint | undefined;
export type IntegerFunction = (left: bigint, right: bigint, width: number) => bigint | undefined;
export type FloatFunction = (format: FloatFormat, left: bigint, right: bigint) => bigint | undefined;

export function laneWidth({ type }: Value): number {
  return bitWidth(scalarOf(type));
}

export function laneFormat({ type }: Value): FloatFormat {
  return (scalarOf(type) as FloatType).format;
}

/** `scalar`, in the container that `model` is, if it is one. */
export function shapedLike(context: Context, model: Type, scalar: Type): Type {
  return isShaped(model) ? withElement(context, model, scalar) : scalar;
}

/** One lane for a scalar or a splat. */
export function lanesOf(constant: Attribute | undefined): readonly bigint[] | undefined {
  if (constant?.kind === 'integer') return [constant.value];
  if (constant?.kind === 'float') return [constant.bits];
  return constant?.kind === 'dense' ? constant.values : undefined;
}

/** What every lane of a constant holds, where they are all alike. */
export function splatOf(value: Value): bigint | undefined {
  const lanes = lanesOf(constantOf(value));
  return lanes?.length === 1 ? lanes[0] : undefined;
}

/** Whether every lane holds this integer, wrapped to the lane's width. */
export function isSplatOf(value: Value, wanted: bigint): boolean {
  const lane = splatOf(value);
  return lane !== undefined && lane === toSigned(wanted, laneWidth(value));
}

export function isFloatSplat(value: Value, test: (format: FloatFormat, bits: bigint) => boolean): boolean {
  const lane = splatOf(value);
  return lane !== undefined && test(laneFormat(value), lane);
}

export function isPoison(value: Value): boolean {
  return PoisonAttr.is(constantOf(value));
}

/** One lane stands for all. Nothing for a tensor whose shape is not known. */
export function lanesAttr(context: Context, type: Type, lanes: readonly bigint[]): Attribute | undefined {
  if (isShaped(type)) return hasStaticShape(type) ? denseAttr(context, type, lanes) : undefined;
  return type.kind === 'float' ? floatAttr(context, type, lanes[0]) : integerAttr(context, type, lanes[0]);
}

/** A short text can be a sparse constant of any size, and what it folds to is dense. */
const MOST_SPARSE_LANES = 2 ** 20;

function sparseLanes(context: Context, constant: SparseAttr): readonly bigint[] | undefined {
  const elements = readElements(context, constant);
  if (typeof elements === 'string' || elements.count > MOST_SPARSE_LANES) return undefined;
  return Array.from({ length: elements.count }, (_, position) => elements.at(position));
}

/** Nothing unless every operand is a constant and `compute` has an answer in every lane. */
export function computeLanes(op: Operation, compute: LaneFunction, result = op.results[0]): Attribute | undefined {
  const inputs: (readonly bigint[])[] = [];
  for (const operand of op.operands) {
    const constant = constantOf(operand);
    const lanes = constant?.kind === 'sparse' ? sparseLanes(op.context, constant) : lanesOf(constant);
    if (!lanes) return undefined;
    inputs.push(lanes);
  }
  const count = inputs.find((lanes) => lanes.length !== 1)?.length ?? 1;
  const computed: bigint[] = [];
  for (let position = 0; position < count; position++) {
    const lane = compute(...inputs.map((lanes) => lanes[lanes.length === 1 ? 0 : position]));
    if (lane === undefined) return undefined;
    computed.push(lane);
  }
  return lanesAttr(op.context, result.type, computed);
}

/** Like `computeLanes`, but one poison operand makes the result poison. */
export function foldLanes(op: Operation, compute: LaneFunction, result?: Value): Attribute | undefined {
  return op.operands.some(isPoison) ? PoisonAttr.create(op.context, null) : computeLanes(op, compute, result);
}

export function foldIntegers(op: Operation, compute: IntegerFunction, result?: Value): Attribute | undefined {
  return foldLanes(op, (left, right) => compute(left, right, laneWidth(op.operands[0])), result);
}

export function foldFloats(op: Operation, compute: FloatFunction): Attribute | undefined {
  return foldLanes(op, (left, right) => compute(laneFormat(op.operands[0]), left, right));
}

/** The same function, for operands that are read as unsigned. */
export function unsigned(compute: IntegerFunction): IntegerFunction {
  return (left, right, width) => compute(toUnsigned(left, width), toUnsigned(right, width), width);
}
