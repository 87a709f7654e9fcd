// Accesses that name their lanes by a first element, and by a mask or offsets.
import type { Context } from '../../../ir/context.ts';
import { AnyMemRef, AnyVector, Index, typeOfKind, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { memRefType } from '../../../ir/types/builtin-types.ts';
import {
  elementCount,
  hasStaticShape,
  haveCompatibleShapes,
  isIntegerOrIndex,
  isScalableVector,
  scalarOf,
} from '../../../ir/types/queries.ts';
import { stridesOf } from '../../../ir/types/strides.ts';
import type { MemRefType, ShapedType, VectorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { ACCESS_HINTS, ALIGNMENT, verifyIndexCount } from '../../memref/access.ts';
import { Mask, RankedMask, RankedVector, TensorOrMemRef, TensorResult, verifyWriteResult } from './constraints.ts';

interface Access {
  readonly base: Value & { readonly type: MemRefType };
  readonly indices: readonly Value[];
}

/** Whether neighbours in the last dimension are neighbours in memory. */
export function hasUnitStride(type: MemRefType): boolean {
  return type.shape.length === 0 || stridesOf(type)?.strides.at(-1) === 1;
}

function verifyAccess({ base: { type }, indices }: Access, vector: VectorType): Problem | undefined {
  const isOneLane = vector.shape.length === 0 || (elementCount(vector) === 1 && !isScalableVector(vector));
  if (!isOneLane && !hasUnitStride(type)) return 'most minor memref dim must have unit stride';
  if (type.element.kind === 'vector' ? type.element !== vector : scalarOf(type.element) !== vector.element) {
    return `base and vector element types should match: ${quotedType(type)} does not hold ${quotedType(vector)}`;
  }
  if (type.element.kind !== 'vector' && type.shape.length < vector.shape.length)
    return 'base memref has lower rank than the vector';
  return verifyIndexCount(type, indices.length);
}

function verifyMaskedAccess(
  { base, indices, mask }: { base: Value & { type: ShapedType }; indices: readonly Value[]; mask: Value },
  vector: VectorType,
): Problem | undefined {
  if (base.type.element !== vector.element)
    return `base and vector element types should match: ${quotedType(base.type)} does not hold ${quotedType(vector)}`;
  return haveCompatibleShapes(mask.type, vector)
    ? verifyIndexCount(base.type, indices.length)
    : `expected vector shape to match mask shape: ${quotedType(vector)} and ${quotedType(mask.type)}`;
}

const AT = { base: AnyMemRef, indices: variadic(Index) };
const AT_FORMAT = `$base '[' $indices ']'`;

export const Load = defineOp({
  name: 'vector.load',
  summary: 'Reads a vector from consecutive elements of a buffer.',
  operands: AT,
  results: { result: AnyVector },
  properties: ACCESS_HINTS,
  format: `${AT_FORMAT} attr-dict ':' type($base) ',' type($result)`,
  effects: ({ base }) => [{ kind: 'read', on: base }],
  verify: (op) => verifyAccess(op, op.result.type),
});

export const Store = defineOp({
  name: 'vector.store',
  summary: 'Writes a vector to consecutive elements of a buffer.',
  operands: { value: AnyVector, ...AT },
  properties: ACCESS_HINTS,
  format: `$value ',' ${AT_FORMAT} attr-dict ':' type($base) ',' type($value)`,
  effects: ({ base }) => [{ kind: 'write', on: base }],
  verify: (op) => verifyAccess(op, op.value.type),
});

export const MaskedLoad = defineOp({
  name: 'vector.maskedload',
  summary: 'Reads from a buffer the lanes that a mask selects, and takes the others from a second vector.',
  operands: { ...AT, mask: Mask, passThrough: AnyVector },
  results: { result: AnyVector },
  properties: ALIGNMENT,
  sameType: [['passThrough', 'result']],
  format: `${AT_FORMAT} ',' $mask ',' $passThrough attr-dict ':' type($base) ',' type($mask) ',' type($passThrough) 'into' type($result)`,
  effects: ({ base }) => [{ kind: 'read', on: base }],
  verify: (op) => verifyMaskedAccess(op, op.result.type),
});

export const MaskedStore = defineOp({
  name: 'vector.maskedstore',
  summary: 'Writes to a buffer the lanes that a mask selects, and leaves the other elements alone.',
  operands: { ...AT, mask: Mask, value: AnyVector },
  properties: ALIGNMENT,
  format: `${AT_FORMAT} ',' $mask ',' $value attr-dict ':' type($base) ',' type($mask) ',' type($value)`,
  effects: ({ base }) => [{ kind: 'write', on: base }],
  verify: (op) => verifyMaskedAccess(op, op.value.type),
});

const FixedMask = typeOfKind(
  `fixed-length ${Mask.summary}`,
  'vector',
  (type) => RankedMask.accepts(type) && !isScalableVector(type),
);

export const ExpandLoad = defineOp({
  name: 'vector.expandload',
  summary:
    'Spreads consecutive elements of a buffer over the lanes that a mask selects, and takes the others from a second vector.',
  operands: { ...AT, mask: FixedMask, passThrough: RankedVector },
  results: { result: RankedVector },
  properties: ALIGNMENT,
  sameType: [['passThrough', 'result']],
  format: MaskedLoad.spec.format,
  effects: ({ base }) => [{ kind: 'read', on: base }],
  verify: (op) => verifyMaskedAccess(op, op.result.type),
});

export const CompressStore = defineOp({
  name: 'vector.compressstore',
  summary: 'Writes the lanes that a mask selects to consecutive elements of a buffer.',
  operands: { ...AT, mask: FixedMask, value: RankedVector },
  properties: ALIGNMENT,
  format: MaskedStore.spec.format,
  effects: ({ base }) => [{ kind: 'write', on: base }],
  verify: (op) => verifyMaskedAccess(op, op.value.type),
});

const Offsets = typeOfKind(
  'vector of integer or index values',
  'vector',
  ({ shape, element }) => shape.length > 0 && isIntegerOrIndex(element),
);
const SCATTERED = { base: TensorOrMemRef, indices: variadic(Index), offsets: Offsets, mask: RankedMask };
const SCATTERED_FORMAT = `${AT_FORMAT} '[' $offsets ']' ',' $mask`;
const SCATTERED_TYPES = `attr-dict ':' type($base) ',' type($offsets) ',' type($mask)`;

function verifyOffsets({ type }: Value, vector: VectorType): Problem | undefined {
  return haveCompatibleShapes(type, vector)
    ? undefined
    : `expected vector shape to match indices shape: ${quotedType(vector)} and ${quotedType(type)}`;
}

export const Gather = defineOp({
  name: 'vector.gather',
  summary:
    'Reads each lane that a mask selects at its own offset from one element, and takes the others from a second vector.',
  operands: { ...SCATTERED, passThrough: RankedVector },
  results: { result: RankedVector },
  properties: ALIGNMENT,
  sameType: [['passThrough', 'result']],
  format: `${SCATTERED_FORMAT} ',' $passThrough ${SCATTERED_TYPES} ',' type($passThrough) 'into' type($result)`,
  effects: ({ base }) => [{ kind: 'read', on: base }],
  verify: (op) => verifyOffsets(op.offsets, op.result.type) ?? verifyMaskedAccess(op, op.result.type),
});

export const Scatter = defineOp({
  name: 'vector.scatter',
  summary:
    'Writes each lane that a mask selects at its own offset from one element. Of two lanes with one offset, the later wins.',
  operands: { ...SCATTERED, value: RankedVector },
  results: { result: TensorResult },
  properties: ALIGNMENT,
  format: `${SCATTERED_FORMAT} ',' $value ${SCATTERED_TYPES} ',' type($value) ('->' type($result)^)?`,
  effects: ({ base }) => [{ kind: 'write', on: base }],
  verify: (op) =>
    verifyOffsets(op.offsets, op.value.type) ??
    verifyMaskedAccess(op, op.value.type) ??
    verifyWriteResult(op.base, op.result),
});

/** The dimensions of a memref, and then those of the vectors in it. */
function jointShape({ shape, element }: MemRefType): number[] {
  return [...shape, ...(element.kind === 'vector' ? element.shape : [])];
}

function isContiguous(context: Context, type: MemRefType): boolean {
  const [actual, plain] = [type, memRefType(context, type.shape, type.element)].map(stridesOf);
  return actual?.offset === 0 && actual.strides.join() === plain!.strides.join();
}

export const TypeCast = defineOp({
  name: 'vector.type_cast',
  summary: 'Views a buffer as one whose elements are vectors of its last dimensions, or the other way round.',
  operands: { source: typeOfKind('statically shaped memref of any type values', 'memref', hasStaticShape) },
  results: { result: AnyMemRef },
  traits: ['pure'],
  format: `$source attr-dict ':' type($source) 'to' type($result)`,
  verify({ context, source: { type: from }, result: { type: to } }) {
    if (!isContiguous(context, from)) return 'expects operand to be a memref with identity layout';
    if (to.layout) return 'expects result to be a memref with identity layout';
    if (from.memorySpace !== to.memorySpace) return 'expects result in same memory space';
    if (scalarOf(from.element) !== scalarOf(to.element))
      return `expects result and operand with same underlying scalar type: ${quotedType(to)}`;
    return jointShape(from).join() === jointShape(to).join()
      ? undefined
      : `expects concatenated result and operand shapes to be equal: ${jointShape(to).join('x')} and ${jointShape(from).join('x')}`;
  },
});
