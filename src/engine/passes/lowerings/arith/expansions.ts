// Rounded divisions and extremes, in terms of simpler arith operations.
import type { FloatPredicate, IntegerPredicate } from '../../../dialects/arith/attributes.ts';
import type { BinaryOp } from '../../../dialects/arith/families.ts';
import * as arith from '../../../dialects/arith/operations.ts';
import { hasStaticShape, isShaped, scalarOf } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { ArithWriter } from './arith-writer.ts';

const { AddI, AndI, DivSI, DivUI, MulI, SubI } = arith;

type Formula = (write: ArithWriter, lhs: Value, rhs: Value) => Value;

function expansion(definition: BinaryOp, formula: Formula): Pattern {
  return pattern(definition, 'expand', ({ operation, lhs, rhs }, rewriter) => {
    rewriter.replace(operation, [formula(new ArithWriter(rewriter, lhs.type), lhs, rhs)]);
    return true;
  });
}

/** A tensor of unknown shape has no constants. */
function withConstants(pattern: Pattern): Pattern {
  const hasConstants = ({ type }: Value): boolean => !isShaped(type) || hasStaticShape(type);
  return { ...pattern, apply: (op, rewriter) => hasConstants(op.results[0]) && pattern.apply(op, rewriter) };
}

const ceilDivUnsigned: Formula = (write, dividend, divisor) => {
  const [zero] = write.constants(scalarOf(dividend.type), 0);
  const isZero = write.compare(dividend, 'eq', zero);
  const [one] = write.constants(scalarOf(dividend.type), 1);
  const below = write.apply(DivUI, write.apply(SubI, dividend, one), divisor);
  return write.select(isZero, zero, write.apply(AddI, below, one));
};

function truncatedDivision(write: ArithWriter, dividend: Value, divisor: Value): { quotient: Value; isInexact: Value } {
  const quotient = write.apply(DivSI, dividend, divisor);
  return { quotient, isInexact: write.compare(dividend, 'ne', write.apply(MulI, quotient, divisor)) };
}

const ceilDivSigned: Formula = (write, dividend, divisor) => {
  const [zero, one] = write.constants(scalarOf(dividend.type), 0, 1);
  const { quotient, isInexact } = truncatedDivision(write, dividend, divisor);
  const isPositive = write.compare(write.compare(dividend, 'slt', zero), 'eq', write.compare(divisor, 'slt', zero));
  return write.select(write.apply(AndI, isInexact, isPositive), write.apply(AddI, quotient, one), quotient);
};

const floorDivSigned: Formula = (write, dividend, divisor) => {
  const { quotient, isInexact } = truncatedDivision(write, dividend, divisor);
  const [zero] = write.constants(scalarOf(dividend.type), 0);
  const isNegative = write.compare(write.compare(dividend, 'slt', zero), 'ne', write.compare(divisor, 'slt', zero));
  const wasRoundedUp = write.apply(AndI, isInexact, isNegative);
  const [minusOne] = write.constants(scalarOf(dividend.type), -1);
  return write.select(wasRoundedUp, write.apply(AddI, quotient, minusOne), quotient);
};

export const DIVISION_EXPANSIONS = [
  expansion(arith.CeilDivUI, ceilDivUnsigned),
  expansion(arith.CeilDivSI, ceilDivSigned),
  expansion(arith.FloorDivSI, floorDivSigned),
].map(withConstants);

function integerChoice(leftWins: IntegerPredicate): Formula {
  return (write, lhs, rhs) => write.select(write.compare(lhs, leftWins, rhs), lhs, rhs);
}

/** An unordered predicate picks the left for any NaN, so a second choice handles the NaN that should give the right. */
function floatChoice(leftWins: FloatPredicate, nan: 'wins' | 'loses'): Formula {
  return (write, lhs, rhs) => {
    const chosen = write.select(write.compareFloats(lhs, leftWins, rhs), lhs, rhs);
    const suspect = nan === 'wins' ? rhs : lhs;
    return write.select(write.compareFloats(suspect, 'uno', suspect), rhs, chosen);
  };
}

export const EXTREME_EXPANSIONS = [
  expansion(arith.MaxSI, integerChoice('sgt')),
  expansion(arith.MaxUI, integerChoice('ugt')),
  expansion(arith.MinSI, integerChoice('slt')),
  expansion(arith.MinUI, integerChoice('ult')),
  expansion(arith.MaximumF, floatChoice('ugt', 'wins')),
  expansion(arith.MinimumF, floatChoice('ult', 'wins')),
  expansion(arith.MaxNumF, floatChoice('ugt', 'loses')),
  expansion(arith.MinNumF, floatChoice('ult', 'loses')),
];
