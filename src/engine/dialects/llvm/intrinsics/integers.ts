import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import { scalarOf } from '../../../ir/types/queries.ts';
import { booleanProperty } from '../../../syntax/declare/properties.ts';
import { IntegerOrVector } from '../constraints.ts';
import { ANY_RESULT, CALL_FORMAT, defineIntrinsic, defineIntrinsics } from './define-intrinsic.ts';

const SAME_TYPE = { results: ANY_RESULT, traits: ['pure', 'sameOperandsAndResultType'], format: CALL_FORMAT } as const;

export const UnaryIntegerIntrinsics = defineIntrinsics(['bitreverse', 'bswap', 'ctpop'], {
  ...SAME_TYPE,
  operands: { value: IntegerOrVector },
});

export const BinaryIntegerIntrinsics = defineIntrinsics(
  ['smax', 'smin', 'umax', 'umin', 'sadd.sat', 'uadd.sat', 'ssub.sat', 'usub.sat', 'sshl.sat', 'ushl.sat'],
  { ...SAME_TYPE, operands: { lhs: IntegerOrVector, rhs: IntegerOrVector } },
);

export const FunnelShifts = defineIntrinsics(['fshl', 'fshr'], {
  ...SAME_TYPE,
  operands: { high: IntegerOrVector, low: IntegerOrVector, amount: IntegerOrVector },
});

export const ZeroCounts = defineIntrinsics(['ctlz', 'cttz'], {
  operands: { value: IntegerOrVector },
  results: ANY_RESULT,
  properties: { is_zero_poison: booleanProperty },
  arguments: ['value', 'is_zero_poison'],
  traits: SAME_TYPE.traits,
});

export const Abs = defineIntrinsic('abs', {
  operands: { value: IntegerOrVector },
  results: ANY_RESULT,
  properties: { is_int_min_poison: booleanProperty },
  arguments: ['value', 'is_int_min_poison'],
  traits: ['pure'],
});

export const ThreeWayComparisons = defineIntrinsics(['scmp', 'ucmp'], {
  operands: { lhs: IntegerOrVector, rhs: IntegerOrVector },
  results: { result: IntegerOrVector },
  traits: ['pure', 'sameTypeOperands'],
  format: CALL_FORMAT,
});

export const OverflowIntrinsics = defineIntrinsics(
  [
    'sadd.with.overflow',
    'uadd.with.overflow',
    'ssub.with.overflow',
    'usub.with.overflow',
    'smul.with.overflow',
    'umul.with.overflow',
  ],
  {
    operands: { lhs: IntegerOrVector, rhs: IntegerOrVector },
    results: ANY_RESULT,
    traits: ['pure'],
    verify: ({ lhs, rhs }) =>
      scalarOf(lhs.type) === scalarOf(rhs.type) ? undefined : 'requires the same element type for all operands',
  },
);

export const INTEGER_INTRINSICS: readonly OpDefinition[] = [
  UnaryIntegerIntrinsics,
  BinaryIntegerIntrinsics,
  FunnelShifts,
  ZeroCounts,
  { Abs },
  ThreeWayComparisons,
  OverflowIntrinsics,
].flatMap(Object.values<OpDefinition>);
