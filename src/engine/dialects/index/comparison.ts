import { boolAttr } from '../../ir/attributes/builtin-attributes.ts';
import { Index, Int1 } from '../../ir/definition/constraints.ts';
import { defineOp } from '../../ir/definition/op-definition.ts';
import { constantIntegerOf } from '../../ir/folding.ts';
import type { Value } from '../../ir/value.ts';
import { signedMax, signedMin, toSigned, toUnsigned, unsignedMax } from '../../support/integers.ts';
import { paramsProperty } from '../../syntax/declare/properties.ts';
import { IntegerPredicate } from '../arith/attributes.ts';
import { holdsForEqual, integersSatisfy } from '../arith/predicates.ts';
import { MaxS, MaxU, MinS, MinU, Sub } from './arithmetic.ts';
import { PredicateAttr } from './attributes.ts';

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

export const Cmp = defineOp({
  name: 'index.cmp',
  summary: 'Compares two indices. The predicate says how, and whether they are read as signed (s) or unsigned (u).',
  operands: { lhs: Index, rhs: Index },
  results: { result: Int1 },
  properties: { pred: { ...paramsProperty(PredicateAttr), spelling: IntegerPredicate } },
  traits: ['pure'],
  format: `$pred '(' $lhs ',' $rhs ')' attr-dict`,
  fold({ pred, lhs, rhs }) {
    if (lhs === rhs) return boolAttr(holdsForEqual(pred));
    const constant = constantIntegerOf(rhs);
    if (constant === undefined) return undefined;
    const answer = verdict(pred, lhs, constant, 64);
    return answer !== undefined && answer === verdict(pred, lhs, constant, 32) ? boolAttr(answer) : undefined;
  },
  canonicalize({ operation, pred, lhs, rhs }, rewriter): boolean {
    const zeroIsLeft = constantIntegerOf(lhs) === 0n;
    if (!zeroIsLeft && constantIntegerOf(rhs) !== 0n) return false;
    const difference = Sub.match((zeroIsLeft ? rhs : lhs).definingOp);
    if (!difference) return false;
    const [left, right] = zeroIsLeft ? [difference.rhs, difference.lhs] : [difference.lhs, difference.rhs];
    rewriter.replaceWith(operation, Cmp, { pred, lhs: left, rhs: right });
    return true;
  },
});
