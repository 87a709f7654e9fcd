// Integer addition, subtraction and multiplication.
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { constantIntegerOf } from '../../ir/folding.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import type { Value } from '../../ir/value.ts';
import { createConstant } from './constant.ts';
import { overflowingOp, type OverflowingOp } from './families.ts';
import { foldLanes, isSplatOf, lanesAttr } from './lanes.ts';

type View = ViewOf<OverflowingOp>;

export const AddI: OverflowingOp = overflowingOp({
  name: 'arith.addi',
  summary: 'Adds two integers. The sum wraps around, unless an overflow flag makes that poison.',
  traits: ['commutative'],
  fold({ operation, lhs, rhs }) {
    if (isSplatOf(rhs, 0n)) return lhs;
    return minuendOf(lhs, rhs) ?? minuendOf(rhs, lhs) ?? foldLanes(operation, (left, right) => left + right);
  },
  canonicalize: (op, rewriter) =>
    mergeAddedConstant(op, rewriter) ||
    subtractNegated(op, op.lhs, op.rhs, rewriter) ||
    subtractNegated(op, op.rhs, op.lhs, rewriter),
});

export const SubI: OverflowingOp = overflowingOp({
  name: 'arith.subi',
  summary: 'Subtracts the second integer from the first. The difference wraps around, unless a flag makes that poison.',
  fold({ operation, context, lhs, rhs }) {
    if (lhs === rhs) return lanesAttr(context, lhs.type, [0n]);
    if (isSplatOf(rhs, 0n)) return lhs;
    const sum = AddI.match(lhs.definingOp);
    if (sum?.rhs === rhs) return sum.lhs;
    if (sum?.lhs === rhs) return sum.rhs;
    return foldLanes(operation, (left, right) => left - right);
  },
  canonicalize: (op, rewriter) => mergeSubtractedConstant(op, rewriter) || cancelMinuend(op, rewriter),
});

export const MulI: OverflowingOp = overflowingOp({
  name: 'arith.muli',
  summary: 'Multiplies two integers and keeps the low half of the product.',
  traits: ['commutative'],
  resultNames: ({ lhs, rhs }) => [scaledName(lhs, rhs) ?? scaledName(rhs, lhs)],
  fold({ operation, lhs, rhs }) {
    if (isSplatOf(rhs, 0n)) return rhs;
    return isSplatOf(rhs, 1n) ? lhs : foldLanes(operation, (left, right) => left * right);
  },
  canonicalize(op, rewriter) {
    const inner = MulI.match(op.lhs.definingOp);
    const [first, second] = [inner && constantIntegerOf(inner.rhs), constantIntegerOf(op.rhs)];
    if (!inner || first === undefined || second === undefined) return false;
    return merge(op, inner, rewriter, MulI, inner.lhs, first * second);
  },
});

function scaledName(factor: Value, scale: Value): string | undefined {
  const constant = scale.definingOp?.name === 'vector.vscale' ? constantIntegerOf(factor) : undefined;
  return constant === undefined ? undefined : `c${constant}_vscale`;
}

/** The `a` of a difference that is `a - subtrahend`. */
function minuendOf(difference: Value, subtrahend: Value): Value | undefined {
  const op = SubI.match(difference.definingOp);
  return op?.rhs === subtrahend ? op.lhs : undefined;
}

/** `term + constant`, `term - constant` or `constant - term`. */
interface Offset {
  readonly op: View;
  readonly form: 'plus' | 'minus' | 'from';
  readonly term: Value;
  readonly constant: bigint;
}

function asOffset({ definingOp }: Value): Offset | undefined {
  const difference = SubI.match(definingOp);
  const op = difference ?? AddI.match(definingOp);
  if (!op) return undefined;
  const right = constantIntegerOf(op.rhs);
  if (right !== undefined) return { op, form: difference ? 'minus' : 'plus', term: op.lhs, constant: right };
  const left = difference && constantIntegerOf(op.lhs);
  return left === undefined ? undefined : { op, form: 'from', term: op.rhs, constant: left };
}

/** Puts one operation in the place of two. It promises only what both of them did. */
function merge(
  outer: View,
  inner: View,
  rewriter: Rewriter,
  definition: OverflowingOp,
  ...operands: [Value | bigint, Value | bigint]
): true {
  const [lhs, rhs] = operands.map((operand) =>
    typeof operand === 'bigint' ? createConstant(rewriter, outer.result.type, operand) : operand,
  );
  const overflowFlags = outer.overflowFlags & inner.overflowFlags;
  rewriter.replaceWith(outer.operation, definition, { lhs, rhs, overflowFlags });
  return true;
}

function mergeAddedConstant(op: View, rewriter: Rewriter): boolean {
  const added = constantIntegerOf(op.rhs);
  const offset = asOffset(op.lhs);
  if (added === undefined || !offset) return false;
  const { form, term, constant } = offset;
  if (form === 'from') return merge(op, offset.op, rewriter, SubI, constant + added, term);
  return merge(op, offset.op, rewriter, AddI, term, form === 'plus' ? added + constant : added - constant);
}

function mergeSubtractedConstant(op: View, rewriter: Rewriter): boolean {
  const [minuend, subtrahend] = [constantIntegerOf(op.lhs), constantIntegerOf(op.rhs)];
  const offset = asOffset(subtrahend === undefined ? op.rhs : op.lhs);
  if (!offset) return false;
  const { form, term, constant } = offset;
  if (subtrahend !== undefined) {
    if (form === 'plus') return merge(op, offset.op, rewriter, AddI, term, constant - subtrahend);
    if (form === 'minus') return merge(op, offset.op, rewriter, SubI, term, constant + subtrahend);
    return merge(op, offset.op, rewriter, SubI, constant - subtrahend, term);
  }
  if (minuend === undefined) return false;
  if (form === 'from') return merge(op, offset.op, rewriter, AddI, term, minuend - constant);
  return merge(op, offset.op, rewriter, SubI, form === 'plus' ? minuend - constant : minuend + constant, term);
}

/** `(a - b) - a` is `0 - b`. */
function cancelMinuend(op: View, rewriter: Rewriter): boolean {
  const inner = SubI.match(op.lhs.definingOp);
  const hasZero = inner?.lhs === op.rhs && lanesAttr(op.context, op.result.type, [0n]) !== undefined;
  return hasZero && merge(op, inner, rewriter, SubI, 0n, inner.rhs);
}

/** `a + b * -1` is `a - b`. */
function subtractNegated(op: View, kept: Value, negated: Value, rewriter: Rewriter): boolean {
  const product = MulI.match(negated.definingOp);
  if (!product || !isSplatOf(product.rhs, -1n)) return false;
  rewriter.replaceWith(op.operation, SubI, { lhs: kept, rhs: product.lhs });
  return true;
}
