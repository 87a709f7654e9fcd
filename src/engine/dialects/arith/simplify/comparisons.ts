// How comparisons simplify.
import { boolAttr } from '../../../ir/attributes/builtin-attributes.ts';
import { update } from '../../../ir/definition/assemble.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { constantOf, folder } from '../../../ir/folding.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { I1 } from '../../../ir/types/builtin-types.ts';
import { scalarOf } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern } from '../../../rewrite/pattern.ts';
import { compare } from '../../../support/float/arithmetic.ts';
import { isInfinite, isNaN, isNegative, isZero } from '../../../support/float/classify.ts';
import { floatFromInteger, floatToInteger, floatToNumber } from '../../../support/float/convert.ts';
import { largestExponent, type FloatFormat } from '../../../support/float/formats.ts';
import { orderingSatisfies } from '../../../support/float/predicates.ts';
import { signedMax, signedMin, unsignedMax } from '../../../support/integers.ts';
import { FloatPredicate, IntegerPredicate } from '../attributes.ts';
import { createConstant } from '../constant.ts';
import { computeLanes, isSplatOf, lanesAttr, laneWidth } from '../lanes.ts';
import { CmpF, CmpI, ExtSI, ExtUI, SIToFP, UIToFP } from '../operations.ts';
import { holdsForEqual, integersSatisfy, SWAPPED } from '../predicates.ts';
import { beforeExtension, castInput } from './integer-casts.ts';

export const COMPARISON_FOLDERS = [
  folder(CmpI, ({ operation, context, predicate, lhs, rhs, result }) => {
    if (lhs === rhs) return lanesAttr(context, result.type, [BigInt(holdsForEqual(predicate))]);
    const truth = restatedTruth(predicate, lhs, rhs);
    if (truth || !constantOf(lhs)) return truth;
    if (!constantOf(rhs)) {
      update(CmpI, operation, { predicate: SWAPPED[predicate], lhs: rhs, rhs: lhs });
      return 'in-place';
    }
    return computeLanes(operation, (left, right) => BigInt(integersSatisfy(predicate, left, right, laneWidth(lhs))));
  }),
  folder(CmpF, ({ predicate, lhs, rhs }) => {
    if (lhs.type.kind !== 'float') return undefined;
    const { format } = lhs.type;
    const known = [constantOf(lhs), constantOf(rhs)].flatMap((side) => (side?.kind === 'float' ? side.bits : []));
    if (known.some((bits) => isNaN(format, bits))) return boolAttr(orderingSatisfies(predicate, 'unordered'));
    return known.length < 2 ? undefined : boolAttr(orderingSatisfies(predicate, compare(format, known[0], known[1])));
  }),
];

export const COMPARISON_PATTERNS = [
  pattern(CmpI, 'compare-before-extension', ({ operation, predicate, lhs, rhs }, rewriter) => {
    const narrow = predicate === 'eq' || predicate === 'ne' ? beforeExtension(lhs, rhs) : undefined;
    if (narrow) rewriter.replaceWith(operation, CmpI, { predicate, lhs: narrow.lhs, rhs: narrow.rhs });
    return narrow !== undefined;
  }),
  pattern(CmpF, 'compare-as-integers', compareAsIntegers),
];

/** The truth value that a comparison merely restates. */
function restatedTruth(predicate: IntegerPredicate, lhs: Value, rhs: Value): Value | undefined {
  let truth: Value | undefined;
  if (predicate === 'ne' && isSplatOf(rhs, 0n)) truth = castInput(ExtSI, lhs) ?? castInput(ExtUI, lhs) ?? lhs;
  else if (predicate === 'eq' && isSplatOf(rhs, 1n)) truth = lhs;
  return truth && scalarOf(truth.type) === I1 ? truth : undefined;
}

/** An integer that was converted to be compared with a constant can be compared as it is. */
function compareAsIntegers({ operation, predicate, lhs, rhs }: ViewOf<typeof CmpF>, rewriter: Rewriter): boolean {
  const isSigned = SIToFP.match(lhs.definingOp) !== undefined;
  const integer = castInput(isSigned ? SIToFP : UIToFP, lhs);
  const bound = constantOf(rhs);
  if (!integer || bound?.kind !== 'float' || isNaN(bound.type.format, bound.bits)) return false;
  const range = { width: laneWidth(integer), isSigned };
  if (roundingCouldDecide(bound.type.format, bound.bits, range)) return false;

  const test = integerTest(predicate, bound.type.format, bound.bits, range);
  const replacement =
    typeof test === 'boolean'
      ? createConstant(rewriter, I1, Number(test))
      : rewriter.value(CmpI, { ...test, lhs: integer, rhs: createConstant(rewriter, integer.type, test.rhs) });
  rewriter.replace(operation, [replacement]);
  return true;
}

interface IntegerKind {
  readonly width: number;
  readonly isSigned: boolean;
}

/** Whether the bound lies where the conversion rounds, or overflows. */
function roundingCouldDecide(format: FloatFormat, bound: bigint, { width, isSigned }: IntegerKind): boolean {
  const valueBits = isSigned ? width - 1 : width;
  if (width <= format.precision) return false;
  if (isInfinite(format, bound)) return largestExponent(format) < valueBits;
  const magnitude = Math.abs(floatToNumber(format, bound));
  return magnitude >= 2 ** format.precision && magnitude < 2 ** (valueBits + 1);
}

/** The answer, where it is the same for every integer of the range, or else the comparison that gives it. */
function integerTest(
  predicate: FloatPredicate,
  format: FloatFormat,
  bound: bigint,
  { width, isSigned }: IntegerKind,
): boolean | { predicate: IntegerPredicate; rhs: bigint } {
  const holdsBelow = orderingSatisfies(predicate, 'less');
  const holdsAbove = orderingSatisfies(predicate, 'greater');
  if (['true', 'false', 'ord', 'uno'].includes(predicate)) return holdsBelow;
  const [least, greatest] = isSigned ? [signedMin(width), signedMax(width)] : [0n, unsignedMax(width)];
  if (compare(format, floatFromInteger(format, greatest).bits, bound) === 'less') return holdsBelow;
  if (compare(format, floatFromInteger(format, least).bits, bound) === 'greater') return holdsAbove;

  const { value: rhs, isExact } = floatToInteger(format, bound, width, isSigned);
  let relation = predicate.slice(1);
  if (!isExact && !isZero(format, bound)) {
    if (holdsBelow === holdsAbove) return holdsBelow;
    // The bound was rounded toward zero, which settles the side that `rhs` itself lies on.
    if (isNegative(format, bound)) relation = holdsBelow ? 'lt' : 'ge';
    else relation = holdsBelow ? 'le' : 'gt';
  }
  const sign = holdsBelow === holdsAbove ? '' : isSigned ? 's' : 'u';
  return { predicate: (sign + relation) as IntegerPredicate, rhs };
}
