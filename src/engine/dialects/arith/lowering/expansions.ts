// Rounded divisions and extremes, in terms of simpler arith operations.
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { constantOf } from '../../../ir/folding.ts';
import type { Operation } from '../../../ir/operation.ts';
import { integerType } from '../../../ir/types/builtin-types.ts';
import { hasStaticShape, isShaped, scalarOf } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { zero } from '../../../support/float/classify.ts';
import { FastMath, type FloatPredicate, type IntegerPredicate } from '../attributes.ts';
import type { BinaryOp } from '../families.ts';
import { laneFormat, lanesOf } from '../lanes.ts';
import * as arith from '../operations.ts';
import { ArithWriter } from './arith-writer.ts';

const { AddI, AndI, DivSI, DivUI, MulI, SubI } = arith;

type Formula = (write: ArithWriter, lhs: Value, rhs: Value, op: Operation) => Value;

function expansion(definition: BinaryOp, formula: Formula): Pattern {
  return pattern(definition, 'expand', ({ operation, lhs, rhs }, rewriter) => {
    rewriter.replace(operation, [formula(new ArithWriter(rewriter, lhs.type), lhs, rhs, operation)]);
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

/** As `floatChoice`, with -0 below +0. `merge` gives the winner of two zeros from their bits, and keeps equal bits. */
function signedZeroChoice(leftWins: 'ugt' | 'ult', merge: BinaryOp): Formula {
  return (write, lhs, rhs, op) => {
    const chosen = floatChoice(leftWins, 'wins')(write, lhs, rhs, op);
    const format = laneFormat(lhs);
    const mayBeZero = (value: Value, negative: boolean): boolean =>
      lanesOf(constantOf(value))?.includes(zero(format, negative)) ?? true;
    // Of two equal values the right one is chosen.
    const mayGoWrong = mayBeZero(lhs, leftWins === 'ult') && mayBeZero(rhs, leftWins === 'ugt');
    const hasSignedZeros = format.hasSign && format.specials !== 'nan-negative-zero';
    if (!mayGoWrong || !hasSignedZeros || arith.MaximumF.view(op).fastmath & FastMath.bits.nsz) return chosen;

    const wrong = leftWins === 'ugt' ? '-0 as the greater of +0 and -0' : '+0 as the lesser of -0 and +0';
    remarkOnDeparture(op, 'sign-of-zero', `gives ${wrong}`);
    const [left, right] = [lhs, rhs].map((side) => write.cast(arith.Bitcast, side, integerType(format.width)));
    const ofEqual = write.cast(arith.Bitcast, write.apply(merge, left, right), scalarOf(lhs.type));
    return write.select(write.compareFloats(lhs, 'oeq', rhs), ofEqual, chosen);
  };
}

export const EXTREME_EXPANSIONS = [
  expansion(arith.MaxSI, integerChoice('sgt')),
  expansion(arith.MaxUI, integerChoice('ugt')),
  expansion(arith.MinSI, integerChoice('slt')),
  expansion(arith.MinUI, integerChoice('ult')),
  expansion(arith.MaximumF, signedZeroChoice('ugt', AndI)),
  expansion(arith.MinimumF, signedZeroChoice('ult', arith.OrI)),
  expansion(arith.MaxNumF, floatChoice('ugt', 'loses')),
  expansion(arith.MinNumF, floatChoice('ult', 'loses')),
];
