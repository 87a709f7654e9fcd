// How the additions and multiplications simplify that also give the bits which do not fit.
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { folder, type Folded } from '../../../ir/folding.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { isSignless, scalarOf } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern } from '../../../rewrite/pattern.ts';
import { createConstant } from '../constant.ts';
import type { OverflowingOp } from '../families.ts';
import { foldIntegers, isSplatOf, lanesAttr, laneWidth, unsigned, type IntegerFunction } from '../lanes.ts';
import {
  AddI,
  AddUIExtended,
  CmpI,
  ExtSI,
  MulI,
  MulSIExtended,
  MulUIExtended,
  type WideProductOp,
} from '../operations.ts';

function both(low: Value | Attribute | undefined, high: Attribute | undefined): Folded {
  return low && high && [low, high];
}

/** `compute` gives the whole result, and the second of the operation's results takes what the first cannot hold. */
function foldHalves(op: Operation, compute: IntegerFunction): Folded {
  const high: IntegerFunction = (left, right, width) => compute(left, right, width)! >> BigInt(width);
  return both(foldIntegers(op, compute), foldIntegers(op, high, op.results[1]));
}

function dropUnusedHalf(op: Operation, plain: OverflowingOp, rewriter: Rewriter): boolean {
  if (op.results[1].isUsed) return false;
  const [lhs, rhs] = op.operands;
  rewriter.replace(op, [rewriter.value(plain, { lhs, rhs }), lhs]);
  return true;
}

const product: IntegerFunction = (left, right) => left * right;

const zeroFor = ({ context, low }: ViewOf<WideProductOp>): Attribute | undefined => lanesAttr(context, low.type, [0n]);

export const EXTENDED_FOLDERS = [
  folder(AddUIExtended, ({ operation, context, lhs, rhs, overflow }) => {
    if (isSplatOf(rhs, 0n)) return both(lhs, lanesAttr(context, overflow.type, [0n]));
    return foldHalves(
      operation,
      unsigned((left, right) => left + right),
    );
  }),
  folder(MulSIExtended, (op) =>
    isSplatOf(op.rhs, 0n) ? both(zeroFor(op), zeroFor(op)) : foldHalves(op.operation, product),
  ),
  folder(MulUIExtended, (op) => {
    if (isSplatOf(op.rhs, 0n)) return both(zeroFor(op), zeroFor(op));
    return isSplatOf(op.rhs, 1n) ? both(op.lhs, zeroFor(op)) : foldHalves(op.operation, unsigned(product));
  }),
];

export const EXTENDED_PATTERNS = [
  pattern(MulSIExtended, 'by-one', ({ operation, lhs, rhs }, rewriter) => {
    // In one bit, the constant that looks like one is -1.
    if (!isSplatOf(rhs, 1n) || !isSignless(scalarOf(lhs.type)) || laneWidth(lhs) === 1) return false;
    const input = rewriter.value(CmpI, { predicate: 'slt', lhs, rhs: createConstant(rewriter, lhs.type, 0) });
    rewriter.replace(operation, [lhs, rewriter.value(ExtSI, { input }, lhs.type)]);
    return true;
  }),
  pattern(AddUIExtended, 'drop-unused-half', ({ operation }, rewriter) => dropUnusedHalf(operation, AddI, rewriter)),
  ...[MulSIExtended, MulUIExtended].map((root) =>
    pattern(root, 'drop-unused-half', ({ operation }, rewriter) => dropUnusedHalf(operation, MulI, rewriter)),
  ),
];
