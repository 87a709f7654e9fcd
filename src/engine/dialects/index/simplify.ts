// How the operations of `index` simplify. Constants are folded only where 32 and 64 bits agree.
import { integerAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { constantIntegerOf, constantOf, folder } from '../../ir/folding.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { INDEX } from '../../ir/types/builtin-types.ts';
import { bitWidth } from '../../ir/types/queries.ts';
import { pattern, type Pattern } from '../../rewrite/pattern.ts';
import { ceilDivide, floorDivide, greaterOf, lesserOf, toSigned, toUnsigned } from '../../support/integers.ts';
import type { CastOp } from '../arith/cast-family.ts';
import { unsigned, type IntegerFunction } from '../arith/lanes.ts';
import { remainder, truncatedDivide } from '../arith/simplify/divisions.ts';
import * as index from './operations.ts';
import type { IndexBinaryOp } from './operations.ts';
import { COMPARE_WITHOUT_DIFFERENCE, COMPARISON_FOLDER } from './simplify-comparison.ts';

type View = ViewOf<IndexBinaryOp>;

interface Identities {
  /** On the right, it leaves the other operand as it is. */
  readonly neutral?: bigint;
  /** On the right, it is the result. */
  readonly absorbing?: bigint;
}

function foldForBothWidths(
  root: IndexBinaryOp,
  compute: IntegerFunction,
  { neutral, absorbing }: Identities = {},
): Model {
  return folder(root, ({ context, lhs, rhs }) => {
    const [left, right] = [constantIntegerOf(lhs), constantIntegerOf(rhs)];
    if (right === undefined) return undefined;
    if (left === undefined) return right === neutral ? lhs : right === absorbing ? constantOf(rhs) : undefined;
    const wide = compute(left, right, 64);
    const narrow = compute(toSigned(left, 32), toSigned(right, 32), 32);
    const agree = wide !== undefined && narrow !== undefined && toSigned(wide, 32) === toSigned(narrow, 32);
    return agree ? integerAttr(context, INDEX, wide) : undefined;
  });
}

function division(compute: IntegerFunction): IntegerFunction {
  return (dividend, divisor, width) => (divisor === 0n ? undefined : compute(dividend, divisor, width));
}

function shift(compute: IntegerFunction): IntegerFunction {
  return (value, amount, width) => (amount >= 0n && amount < 32n ? compute(value, amount, width) : undefined);
}

const shiftLeft: IntegerFunction = (value, amount) => value << amount;
const shiftRight: IntegerFunction = (value, amount) => value >> amount;

function foldCast(root: CastOp, read: (bits: bigint, width: number) => bigint): Model {
  return folder(root, ({ context, input, result }) => {
    const bits = constantIntegerOf(input);
    if (bits === undefined) return undefined;
    const folded = integerAttr(context, result.type, read(bits, bitWidth(input.type)));
    const isSameOnAnyTarget = result.type === INDEX || folded === integerAttr(context, result.type, read(bits, 32));
    return isSameOnAnyTarget ? folded : undefined;
  });
}

export const INDEX_FOLDERS: readonly Model[] = [
  foldForBothWidths(index.Add, (left, right) => left + right, { neutral: 0n }),
  foldForBothWidths(index.Sub, (left, right) => left - right, { neutral: 0n }),
  foldForBothWidths(index.Mul, (left, right) => left * right, { neutral: 1n, absorbing: 0n }),
  foldForBothWidths(index.DivS, division(truncatedDivide)),
  foldForBothWidths(index.DivU, division(unsigned(truncatedDivide))),
  foldForBothWidths(index.CeilDivS, division(ceilDivide)),
  foldForBothWidths(index.CeilDivU, division(unsigned(ceilDivide))),
  foldForBothWidths(index.FloorDivS, division(floorDivide)),
  foldForBothWidths(index.RemS, remainder),
  foldForBothWidths(index.RemU, unsigned(remainder)),
  foldForBothWidths(index.MaxS, greaterOf),
  foldForBothWidths(index.MaxU, unsigned(greaterOf)),
  foldForBothWidths(index.MinS, lesserOf),
  foldForBothWidths(index.MinU, unsigned(lesserOf)),
  foldForBothWidths(index.Shl, shift(shiftLeft)),
  foldForBothWidths(index.ShrS, shift(shiftRight)),
  foldForBothWidths(index.ShrU, shift(unsigned(shiftRight))),
  foldForBothWidths(index.And, (left, right) => left & right),
  foldForBothWidths(index.Or, (left, right) => left | right),
  foldForBothWidths(index.XOr, (left, right) => left ^ right),
  foldCast(index.CastS, toSigned),
  foldCast(index.CastU, toUnsigned),
  COMPARISON_FOLDER,
];

/** `(x + c) + d` is `x + (c + d)`. */
function gatherConstants(definition: IndexBinaryOp, op: View, rewriter: Rewriter): boolean {
  const inner = definition.match(op.lhs.definingOp);
  if (!inner || !constantOf(inner.rhs) || !constantOf(op.rhs)) return false;
  const rhs = rewriter.foldedValue(definition, { lhs: op.rhs, rhs: inner.rhs });
  if (!constantOf(rhs)) {
    rewriter.erase(rhs.definingOp!);
    return false;
  }
  rewriter.replaceWith(op.operation, definition, { lhs: inner.lhs, rhs });
  return true;
}

export const INDEX_CANONICALIZATION: readonly Pattern[] = [
  ...[index.Add, index.Mul, index.MaxS, index.MaxU, index.MinS, index.MinU, index.And, index.Or, index.XOr].map(
    (root) => pattern(root, 'gather-constants', (op, rewriter) => gatherConstants(root, op, rewriter)),
  ),
  COMPARE_WITHOUT_DIFFERENCE,
];
