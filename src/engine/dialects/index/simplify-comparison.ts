// How `index.cmp` simplifies.
import { boolAttr } from '../../ir/attributes/builtin-attributes.ts';
import { remarkOnDeparture } from '../../ir/departures.ts';
import { constantIntegerOf, folder } from '../../ir/folding.ts';
import { integerRangeOf, rangeFits } from '../../ir/interfaces/integer-range.ts';
import { INDEX_WIDTH } from '../../ir/types/queries.ts';
import type { Value } from '../../ir/value.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { signedMax, signedMin, toSigned, toUnsigned, unsignedMax } from '../../support/integers.ts';
import { IntegerPredicate } from '../arith/attributes.ts';
import { holdsForEqual, integersSatisfy } from '../arith/predicates.ts';
import { Cmp, MaxS, MaxU, MinS, MinU, Sub } from './operations.ts';

type Range = readonly [least: bigint, greatest: bigint];

/** What a constant, or a minimum or maximum with one, can be when it is read as signed or as unsigned. */
function rangeOf(value: Value, width: number, isSigned: boolean): Range | undefined {
  const read = (bits: bigint, asSigned: boolean): bigint => (asSigned ? toSigned : toUnsigned)(bits, width);
  const whole = (asSigned: boolean): Range =>
    asSigned ? [signedMin(width), signedMax(width)] : [0n, unsignedMax(width)];
  const constant = constantIntegerOf(value);
  if (constant !== undefined) return [read(constant, isSigned), read(constant, isSigned)];

  const extreme = [MinS, MinU, MaxS, MaxU].find((definition) => definition.match(value.definingOp));
  const bound = extreme && constantIntegerOf(extreme.view(value.definingOp!).rhs);
  if (bound === undefined) return undefined;
  const boundIsSigned = extreme === MinS || extreme === MaxS;
  const [least, greatest] = whole(boundIsSigned);
  const ends = extreme === MinS || extreme === MinU ? [least, bound] : [bound, greatest];
  const [low, high] = ends.map((end) => read(end, isSigned));
  return low <= high ? [low, high] : whole(isSigned);
}

function verdict(predicate: IntegerPredicate, lhs: Value, constant: bigint, width: number): boolean | undefined {
  const isEquality = predicate === 'eq' || predicate === 'ne';
  const rhs = toSigned(constant, width);
  for (const isSigned of isEquality ? [true, false] : [predicate.startsWith('s')]) {
    const range = rangeOf(lhs, width, isSigned);
    if (!range) return undefined;
    const read = isSigned ? rhs : toUnsigned(rhs, width);
    const samples = range[0] <= read && read <= range[1] ? [...range, read] : range;
    const answers = new Set(samples.map((sample) => integersSatisfy(predicate, toSigned(sample, width), rhs, width)));
    if (answers.size === 1) return answers.has(true);
  }
  return undefined;
}

export const COMPARISON_FOLDER = folder(Cmp, ({ pred, lhs, rhs }) => {
  if (lhs === rhs) return boolAttr(holdsForEqual(pred));
  const constant = constantIntegerOf(rhs);
  if (constant === undefined) return undefined;
  const answer = verdict(pred, lhs, constant, 64);
  return answer !== undefined && answer === verdict(pred, lhs, constant, 32) ? boolAttr(answer) : undefined;
});

/** `a - b` compares with 0 as `a` does with `b`, unless the difference wraps around. */
export const COMPARE_WITHOUT_DIFFERENCE = pattern(Cmp, 'drop-difference', ({ operation, pred, lhs, rhs }, rewriter) => {
  const zeroIsLeft = constantIntegerOf(lhs) === 0n;
  if (!zeroIsLeft && constantIntegerOf(rhs) !== 0n) return false;
  const difference = Sub.match((zeroIsLeft ? rhs : lhs).definingOp);
  if (!difference) return false;

  const [a, b] = [integerRangeOf(difference.lhs), integerRangeOf(difference.rhs)];
  const exact = { least: a.least - b.most, most: a.most - b.least };
  const mayWrap = pred.startsWith('u') ? b.least < 0n || exact.least < 0n : !rangeFits(exact, INDEX_WIDTH);
  if (mayWrap && pred !== 'eq' && pred !== 'ne') {
    const example = pred.startsWith('u') ? '3 - 8' : 'the least index minus 1';
    const fault = `compares the two operands of the difference instead, and so is wrong where that wraps around, as ${example} does`;
    remarkOnDeparture(operation, 'compared-difference', fault);
    return false;
  }
  const [left, right] = zeroIsLeft ? [difference.rhs, difference.lhs] : [difference.lhs, difference.rhs];
  rewriter.replaceWith(operation, Cmp, { pred, lhs: left, rhs: right });
  return true;
});
