// The shapes that most operations of arith and math have in common.
import { BoolLike, FloatLike, SignlessIntegerLike, type ValueConstraint } from '../../ir/definition/constraints.ts';
import { defineOp, type DefinitionOf, type OpDefinition, type ViewOf } from '../../ir/definition/op-definition.ts';
import type { DerivedType, OpHooks, OpShape } from '../../ir/definition/op-spec.ts';
import type { Trait } from '../../ir/definition/traits.ts';
import { I1 } from '../../ir/types/builtin-types.ts';
import { flag } from '../../syntax/declare/properties.ts';
import { FASTMATH_FORMAT, OVERFLOW_FORMAT, fastmathProperty, overflowProperty } from './attributes.ts';
import { shapedLike } from './lanes.ts';

type One = { operand: ValueConstraint };
type Pair = { lhs: ValueConstraint; rhs: ValueConstraint };
type Result = { result: ValueConstraint };
type Fast = { fastmath: typeof fastmathProperty };

export type UnaryOp = DefinitionOf<One, Result>;
export type BinaryOp = DefinitionOf<Pair, Result>;
export type OverflowingOp = DefinitionOf<Pair, Result, { overflowFlags: typeof overflowProperty }>;
export type ExactOp = DefinitionOf<Pair, Result, { isExact: typeof flag }>;
export type FloatUnaryOp = DefinitionOf<One, Result, Fast>;
export type FloatBinaryOp = DefinitionOf<Pair, Result, Fast>;

/** What sets one operation of a family apart. Its traits come on top of the family's. */
export type Member<Family extends OpDefinition> = Pick<OpShape, 'name' | 'summary' | 'traits'> &
  OpHooks<ViewOf<Family>>;

export const INTEGER_PAIR = { lhs: SignlessIntegerLike, rhs: SignlessIntegerLike };
export const FLOAT_PAIR = { lhs: FloatLike, rhs: FloatLike };
export const SAME_LANES: readonly Trait[] = ['pure', 'elementwise', 'sameOperandsAndResultType'];

function traitsOf({ traits = [] }: Pick<OpShape, 'traits'>): Trait[] {
  return [...SAME_LANES, ...traits];
}

function formatOf(operands: string, flags = ''): string {
  return `${operands} ${flags} attr-dict ':' type($result)`;
}

export function integerUnaryOp(member: Member<UnaryOp>): UnaryOp {
  return defineOp({
    ...member,
    operands: { operand: SignlessIntegerLike },
    results: { result: SignlessIntegerLike },
    traits: traitsOf(member),
    format: formatOf('$operand'),
  });
}

const integerBinary = { operands: INTEGER_PAIR, results: { result: SignlessIntegerLike } };

export function integerBinaryOp(member: Member<BinaryOp>): BinaryOp {
  return defineOp({ ...member, ...integerBinary, traits: traitsOf(member), format: formatOf(`$lhs ',' $rhs`) });
}

export function overflowingOp(member: Member<OverflowingOp>): OverflowingOp {
  return defineOp({
    ...member,
    ...integerBinary,
    properties: { overflowFlags: overflowProperty },
    traits: traitsOf(member),
    format: formatOf(`$lhs ',' $rhs`, OVERFLOW_FORMAT),
  });
}

export function exactOp(member: Member<ExactOp>): ExactOp {
  return defineOp({
    ...member,
    ...integerBinary,
    properties: { isExact: flag },
    traits: traitsOf(member),
    format: formatOf(`$lhs ',' $rhs`, `('exact' $isExact^)?`),
  });
}

export const FLOAT_RESULT = { results: { result: FloatLike }, properties: { fastmath: fastmathProperty } };

export function floatUnaryOp(member: Member<FloatUnaryOp>): FloatUnaryOp {
  return defineOp({
    ...member,
    ...FLOAT_RESULT,
    operands: { operand: FloatLike },
    traits: traitsOf(member),
    format: formatOf('$operand', FASTMATH_FORMAT),
  });
}

export function floatBinaryOp(member: Member<FloatBinaryOp>): FloatBinaryOp {
  return defineOp({
    ...member,
    ...FLOAT_RESULT,
    operands: FLOAT_PAIR,
    traits: traitsOf(member),
    format: formatOf(`$lhs ',' $rhs`, FASTMATH_FORMAT),
  });
}

/** The result of a test: one truth value for each lane of the operand `from`. */
export function verdictOn(from: string): { results: Result; derivedTypes: { result: DerivedType } } {
  const result: DerivedType = {
    from,
    derive: (type, context) => shapedLike(context, type, I1),
    summary: 'result type has i1 element type and same shape as operands',
  };
  return { results: { result: BoolLike }, derivedTypes: { result } };
}
