// Casts between integers, indices and floats.
import { FloatLike, scalarOrContainer, typeWhere, type ValueConstraint } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import { bitWidth, isSignless, isSignlessOrIndex, scalarOf } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import {
  FASTMATH_FORMAT,
  omittableFastmathProperty,
  OVERFLOW_FORMAT,
  overflowProperty,
  roundingProperty,
} from '../attributes.ts';
import { castOp, CHANGES_TO_OR_FROM_INDEX, NARROWS, verifyCast, WIDENS } from '../cast-family.ts';

const FixedWidthIntegerLike = scalarOrContainer('signless-fixed-width-integer-like', isSignless);

const BETWEEN_WIDTHS = { from: FixedWidthIntegerLike, to: FixedWidthIntegerLike };

export const ExtUI = castOp({
  name: 'arith.extui',
  summary: 'Widens an integer, filling the new bits with zeros.',
  ...BETWEEN_WIDTHS,
  rule: WIDENS,
});

export const ExtSI = castOp({
  name: 'arith.extsi',
  summary: 'Widens an integer, filling the new bits with copies of its sign bit.',
  ...BETWEEN_WIDTHS,
  rule: WIDENS,
});

export const TruncI = castOp({
  name: 'arith.trunci',
  summary: 'Narrows an integer by dropping its high bits.',
  ...BETWEEN_WIDTHS,
  rule: NARROWS,
  properties: { overflowFlags: overflowProperty },
  flags: OVERFLOW_FORMAT,
});

function likeOrMemRef(summary: string, accepts: (element: Type) => boolean): ValueConstraint {
  return typeWhere(summary, (type) => accepts(type.kind === 'memref' && type.isRanked ? type.element : scalarOf(type)));
}

const IndexCastable = likeOrMemRef('signless-integer-like or memref of signless-integer', isSignlessOrIndex);

export const IndexCast = castOp({
  name: 'arith.index_cast',
  summary: 'Converts between index and an integer type, extending the sign where the result is wider.',
  from: IndexCastable,
  to: IndexCastable,
  rule: CHANGES_TO_OR_FROM_INDEX,
});

export const IndexCastUI = castOp({
  name: 'arith.index_castui',
  summary: 'Converts between index and an integer type, filling with zeros where the result is wider.',
  from: IndexCastable,
  to: IndexCastable,
  rule: CHANGES_TO_OR_FROM_INDEX,
});

const Bitcastable = likeOrMemRef(
  'signless-integer-or-float-like or memref of signless-integer or float',
  (element) => isSignless(element) || element.kind === 'float',
);

export const Bitcast = castOp({
  name: 'arith.bitcast',
  summary: 'Reads the same bits as another type of the same width.',
  from: Bitcastable,
  to: Bitcastable,
  rule: { allows: (from, to) => bitWidth(from) === bitWidth(to), advice: 'both must have the same number of bits' },
});

export const UIToFP = castOp({
  name: 'arith.uitofp',
  summary: 'The float nearest to an unsigned integer.',
  from: FixedWidthIntegerLike,
  to: FloatLike,
});

export const SIToFP = castOp({
  name: 'arith.sitofp',
  summary: 'The float nearest to a signed integer.',
  from: FixedWidthIntegerLike,
  to: FloatLike,
});

export const FPToUI = castOp({
  name: 'arith.fptoui',
  summary: 'Rounds a float toward zero, to an unsigned integer.',
  from: FloatLike,
  to: FixedWidthIntegerLike,
});

export const FPToSI = castOp({
  name: 'arith.fptosi',
  summary: 'Rounds a float toward zero, to a signed integer.',
  from: FloatLike,
  to: FixedWidthIntegerLike,
});

const EXTENDING = { fastmath: omittableFastmathProperty };

const TRUNCATING = { roundingmode: roundingProperty, ...EXTENDING };

const TRUNCATING_FORMAT = `($roundingmode^)? ${FASTMATH_FORMAT}`;

export const ExtF = castOp({
  name: 'arith.extf',
  summary: 'Converts a float to a wider float type.',
  from: FloatLike,
  to: FloatLike,
  rule: WIDENS,
  properties: EXTENDING,
  flags: FASTMATH_FORMAT,
});

export const TruncF = castOp({
  name: 'arith.truncf',
  summary: 'Rounds a float to a narrower float type, to nearest even unless a mode is given.',
  from: FloatLike,
  to: FloatLike,
  rule: NARROWS,
  properties: TRUNCATING,
  flags: TRUNCATING_FORMAT,
});

const SCALING = {
  operands: { input: FloatLike, scale: FloatLike },
  results: { result: FloatLike },
  traits: ['pure', 'elementwise'],
} as const;

function scalingFormat(flags: string): string {
  return `$input ',' $scale ${flags} attr-dict ':' type($input) ',' type($scale) 'to' type($result)`;
}

export const ScalingExtF = defineOp({
  name: 'arith.scaling_extf',
  summary: 'Widens a float and multiplies it by the power of two in a scale, as the microscaling formats do.',
  ...SCALING,
  properties: EXTENDING,
  format: scalingFormat(FASTMATH_FORMAT),
  verify: ({ input, result }) => verifyCast(input.type, result.type, WIDENS),
});

export const ScalingTruncF = defineOp({
  name: 'arith.scaling_truncf',
  summary: 'Divides a float by the power of two in a scale and narrows it, as the microscaling formats do.',
  ...SCALING,
  properties: TRUNCATING,
  format: scalingFormat(TRUNCATING_FORMAT),
  verify: ({ input, result }) => verifyCast(input.type, result.type, NARROWS),
});
