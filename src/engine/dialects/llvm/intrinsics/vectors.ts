import { AnyFloat, AnySignlessInteger } from '../../../ir/definition/constraints.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { AnyView, Problem } from '../../../ir/definition/op-spec.ts';
import { bitWidth, isScalableVector, laneCount, scalarOf } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import { booleanProperty, i32Property } from '../../../syntax/declare/properties.ts';
import { AnyLlvmVector, AnyPointer, vectorOf } from '../constraints.ts';
import { FASTMATH } from '../properties.ts';
import { ANY_RESULT, CALL_FORMAT, defineIntrinsic, defineIntrinsics } from './define-intrinsic.ts';
import { wideProperty } from './immediates.ts';

function verifySameElements({ operation: { operands, results } }: AnyView): Problem | undefined {
  const element = scalarOf(results[0].type);
  if (operands.every(({ type }) => scalarOf(type) === element)) return undefined;
  return 'requires the same element type for all operands and results';
}

const REDUCTION = {
  prefix: 'vector.reduce.',
  results: ANY_RESULT,
  traits: ['pure'],
  verify: verifySameElements,
} as const;

export const IntegerReductions = defineIntrinsics(['add', 'and', 'mul', 'or', 'smax', 'smin', 'umax', 'umin', 'xor'], {
  ...REDUCTION,
  operands: { vector: vectorOf(AnySignlessInteger) },
});

export const FloatReductions = defineIntrinsics(['fmax', 'fmin', 'fmaximum', 'fminimum'], {
  ...REDUCTION,
  operands: { vector: vectorOf(AnyFloat) },
  properties: FASTMATH,
  format: CALL_FORMAT,
});

export const OrderedReductions = defineIntrinsics(['fadd', 'fmul'], {
  ...REDUCTION,
  operands: { start: AnyFloat, vector: vectorOf(AnyFloat) },
  properties: FASTMATH,
});

const VECTOR_RESULT = { result: AnyLlvmVector };
const STRIDED_MATRIX = { isVolatile: booleanProperty, rows: i32Property, columns: i32Property };

const MATRIX_INTRINSICS = {
  load: defineIntrinsic('matrix.column.major.load', {
    operands: { data: AnyPointer, stride: AnySignlessInteger },
    results: VECTOR_RESULT,
    properties: STRIDED_MATRIX,
    arguments: ['data', 'stride', 'isVolatile', 'rows', 'columns'],
    alignedArgument: 0,
    format: `$data ',' '<' 'stride' '=' $stride '>' attr-dict ':' type($result) 'from' type($data) 'stride' type($stride)`,
  }),
  store: defineIntrinsic('matrix.column.major.store', {
    operands: { matrix: AnyLlvmVector, data: AnyPointer, stride: AnySignlessInteger },
    properties: STRIDED_MATRIX,
    arguments: ['matrix', 'data', 'stride', 'isVolatile', 'rows', 'columns'],
    alignedArgument: 1,
    format: `$matrix ',' $data ',' '<' 'stride' '=' $stride '>' attr-dict
      ':' type($matrix) 'to' type($data) 'stride' type($stride)`,
  }),
  multiply: defineIntrinsic('matrix.multiply', {
    operands: { lhs: AnyLlvmVector, rhs: AnyLlvmVector },
    results: VECTOR_RESULT,
    properties: { lhs_rows: i32Property, lhs_columns: i32Property, rhs_columns: i32Property },
    arguments: ['lhs', 'rhs', 'lhs_rows', 'lhs_columns', 'rhs_columns'],
    format: `$lhs ',' $rhs attr-dict ':' '(' type($lhs) ',' type($rhs) ')' '->' type($result)`,
  }),
  transpose: defineIntrinsic('matrix.transpose', {
    operands: { matrix: AnyLlvmVector },
    results: VECTOR_RESULT,
    properties: { rows: i32Property, columns: i32Property },
    arguments: ['matrix', 'rows', 'columns'],
    format: `$matrix attr-dict ':' type($matrix) 'into' type($result)`,
  }),
};

export const VScale = defineIntrinsic('vscale', { results: ANY_RESULT });

export const StepVector = defineIntrinsic('stepvector', {
  results: { result: vectorOf(AnySignlessInteger) },
  traits: ['pure'],
  format: `attr-dict ':' type($result)`,
});

export const ActiveLaneMask = defineIntrinsic('get.active.lane.mask', {
  operands: { base: AnySignlessInteger, limit: AnySignlessInteger },
  results: ANY_RESULT,
  traits: ['pure'],
  format: `$base ',' $limit attr-dict ':' type($base) ',' type($limit) 'to' type($result)`,
});

const WIDEST_VECTOR = 2 ** 17;

/** `mixing` names the operation where a scalable part meets a whole of fixed length. */
function verifyPart(part: Type, whole: Type, mixing: string): Problem | undefined {
  if ([part, whole].some((type) => laneCount(type) * bitWidth(scalarOf(type)) > WIDEST_VECTOR)) {
    return 'failed to verify that vectors are not bigger than 2^17 bits.';
  }
  if (!isScalableVector(part) || isScalableVector(whole)) return undefined;
  return `failed to verify that it is not ${mixing} fixed-length vectors.`;
}

export const VectorInsert = defineIntrinsic('vector.insert', {
  operands: { whole: AnyLlvmVector, part: AnyLlvmVector },
  results: VECTOR_RESULT,
  properties: { pos: wideProperty },
  arguments: ['whole', 'part', 'pos'],
  sameType: [['whole', 'result']],
  traits: ['pure'],
  format: `$part ',' $whole '[' $pos ']' attr-dict ':' type($part) 'into' type($result)`,
  verify: ({ part, whole }) => verifyPart(part.type, whole.type, 'inserting scalable into'),
});

export const VectorExtract = defineIntrinsic('vector.extract', {
  operands: { whole: AnyLlvmVector },
  results: VECTOR_RESULT,
  properties: { pos: wideProperty },
  arguments: ['whole', 'pos'],
  traits: ['pure'],
  format: `$whole '[' $pos ']' attr-dict ':' type($result) 'from' type($whole)`,
  verify: ({ result, whole }) => verifyPart(result.type, whole.type, 'extracting scalable from'),
});

export const Interleave = defineIntrinsic('vector.interleave2', {
  operands: { even: AnyLlvmVector, odd: AnyLlvmVector },
  results: ANY_RESULT,
  sameType: [['even', 'odd']],
  traits: ['pure'],
  verify({ even: { type: half }, result: { type: whole } }) {
    const isDoubled =
      laneCount(whole) === 2 * laneCount(half) &&
      isScalableVector(whole) === isScalableVector(half) &&
      scalarOf(whole) === scalarOf(half);
    return isDoubled ? undefined : "failed to verify that result has twice as many elements as 'vec1'";
  },
});

export const Deinterleave = defineIntrinsic('vector.deinterleave2', {
  operands: { vector: AnyLlvmVector },
  results: ANY_RESULT,
  traits: ['pure'],
});

export const VECTOR_INTRINSICS: readonly OpDefinition[] = [
  IntegerReductions,
  FloatReductions,
  OrderedReductions,
  MATRIX_INTRINSICS,
  { VScale, StepVector, ActiveLaneMask, VectorInsert, VectorExtract, Interleave, Deinterleave },
].flatMap(Object.values<OpDefinition>);
