// Addition and multiplication that also give the bits which do not fit.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { BoolLike, SignlessIntegerLike, type ValueConstraint } from '../../ir/definition/constraints.ts';
import { defineOp, type DefinitionOf, type ViewOf } from '../../ir/definition/op-definition.ts';
import type { Folded } from '../../ir/definition/op-spec.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { isSignless, scalarOf } from '../../ir/types/queries.ts';
import type { Value } from '../../ir/value.ts';
import { CmpI } from './comparisons.ts';
import { createConstant } from './constant.ts';
import { INTEGER_PAIR, type Member, type OverflowingOp } from './families.ts';
import { ExtSI } from './integer-casts.ts';
import { foldIntegers, isSplatOf, laneWidth, lanesAttr, unsigned, type IntegerFunction } from './lanes.ts';
import { AddI, MulI } from './sums.ts';

export type WideProductOp = DefinitionOf<typeof INTEGER_PAIR, { low: ValueConstraint; high: ValueConstraint }>;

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

export const AddUIExtended = defineOp({
  name: 'arith.addui_extended',
  summary: 'Adds two unsigned integers, and also gives the carry.',
  operands: INTEGER_PAIR,
  results: { sum: SignlessIntegerLike, overflow: BoolLike },
  traits: ['pure', 'elementwise', 'commutative'],
  sameType: [['lhs', 'rhs', 'sum']],
  format: `$lhs ',' $rhs attr-dict ':' type($sum) ',' type($overflow)`,
  resultNames: () => ['sum', 'overflow'],
  fold({ operation, context, lhs, rhs, overflow }) {
    if (isSplatOf(rhs, 0n)) return both(lhs, lanesAttr(context, overflow.type, [0n]));
    return foldHalves(
      operation,
      unsigned((left, right) => left + right),
    );
  },
  canonicalize: ({ operation }, rewriter) => dropUnusedHalf(operation, AddI, rewriter),
});

function wideProduct(member: Member<WideProductOp>): WideProductOp {
  return defineOp({
    ...member,
    operands: INTEGER_PAIR,
    results: { low: SignlessIntegerLike, high: SignlessIntegerLike },
    traits: ['pure', 'elementwise', 'commutative'],
    sameType: [['lhs', 'rhs', 'low', 'high']],
    format: `$lhs ',' $rhs attr-dict ':' type($lhs)`,
    resultNames: () => ['low', 'high'],
  });
}

const product: IntegerFunction = (left, right) => left * right;
const zeroFor = ({ context, low }: ViewOf<WideProductOp>): Attribute | undefined => lanesAttr(context, low.type, [0n]);

export const MulSIExtended = wideProduct({
  name: 'arith.mulsi_extended',
  summary: 'Multiplies two signed integers, and gives both halves of the product.',
  fold: (op) => (isSplatOf(op.rhs, 0n) ? both(zeroFor(op), zeroFor(op)) : foldHalves(op.operation, product)),
  canonicalize({ operation, lhs, rhs }, rewriter) {
    // In one bit, the constant that looks like one is -1.
    const isByOne = isSplatOf(rhs, 1n) && isSignless(scalarOf(lhs.type)) && laneWidth(lhs) > 1;
    if (!isByOne) return dropUnusedHalf(operation, MulI, rewriter);
    const input = rewriter.value(CmpI, { predicate: 'slt', lhs, rhs: createConstant(rewriter, lhs.type, 0) });
    rewriter.replace(operation, [lhs, rewriter.value(ExtSI, { input }, lhs.type)]);
    return true;
  },
});

export const MulUIExtended = wideProduct({
  name: 'arith.mului_extended',
  summary: 'Multiplies two unsigned integers, and gives both halves of the product.',
  fold(op) {
    if (isSplatOf(op.rhs, 0n)) return both(zeroFor(op), zeroFor(op));
    return isSplatOf(op.rhs, 1n) ? both(op.lhs, zeroFor(op)) : foldHalves(op.operation, unsigned(product));
  },
  canonicalize: ({ operation }, rewriter) => dropUnusedHalf(operation, MulI, rewriter),
});
