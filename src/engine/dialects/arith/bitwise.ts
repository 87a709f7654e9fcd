import { TRUE } from '../../ir/attributes/builtin-attributes.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { constantOf } from '../../ir/folding.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import type { Value } from '../../ir/value.ts';
import { CmpI } from './comparisons.ts';
import { integerBinaryOp, type BinaryOp } from './families.ts';
import { beforeExtension } from './integer-casts.ts';
import { foldLanes, isSplatOf, lanesAttr } from './lanes.ts';
import { NEGATED } from './predicates.ts';

export const AndI: BinaryOp = integerBinaryOp({
  name: 'arith.andi',
  summary: 'Keeps the bits that are set in both integers.',
  traits: ['commutative'],
  fold({ operation, context, lhs, rhs }) {
    if (isSplatOf(rhs, 0n)) return rhs;
    if (isSplatOf(rhs, -1n)) return lhs;
    if (complementOf(rhs) === lhs || complementOf(lhs) === rhs) return lanesAttr(context, lhs.type, [0n]);
    if (otherOperand(AndI, lhs, rhs)) return lhs;
    if (otherOperand(AndI, rhs, lhs)) return rhs;
    return foldLanes(operation, (left, right) => left & right) ?? (lhs === rhs ? lhs : undefined);
  },
  canonicalize: (op, rewriter) => extendAfterwards(AndI, op, rewriter),
});

export const OrI: BinaryOp = integerBinaryOp({
  name: 'arith.ori',
  summary: 'Keeps the bits that are set in either integer.',
  traits: ['commutative'],
  fold({ operation, lhs, rhs }) {
    if (isSplatOf(rhs, 0n)) return lhs;
    if (isSplatOf(rhs, -1n)) return constantOf(rhs);
    if (complementOf(rhs) === lhs) return otherOperand(XOrI, rhs, lhs);
    if (complementOf(lhs) === rhs) return otherOperand(XOrI, lhs, rhs);
    return foldLanes(operation, (left, right) => left | right) ?? (lhs === rhs ? lhs : undefined);
  },
  canonicalize: (op, rewriter) => extendAfterwards(OrI, op, rewriter),
});

export const XOrI: BinaryOp = integerBinaryOp({
  name: 'arith.xori',
  summary: 'Keeps the bits that are set in exactly one of the two integers.',
  traits: ['commutative'],
  fold({ operation, context, lhs, rhs }) {
    if (isSplatOf(rhs, 0n)) return lhs;
    if (lhs === rhs) return lanesAttr(context, lhs.type, [0n]);
    const uncovered = otherOperand(XOrI, lhs, rhs) ?? otherOperand(XOrI, rhs, lhs);
    return uncovered ?? foldLanes(operation, (left, right) => left ^ right);
  },
  canonicalize(op, rewriter) {
    const comparison = constantOf(op.rhs) === TRUE ? CmpI.match(op.lhs.definingOp) : undefined;
    if (!comparison) return extendAfterwards(XOrI, op, rewriter);
    const { predicate, lhs, rhs } = comparison;
    rewriter.replaceWith(op.operation, CmpI, { predicate: NEGATED[predicate], lhs, rhs });
    return true;
  },
});

/** The `a` of a value that is `a ^ -1`. */
export function complementOf(value: Value): Value | undefined {
  const op = XOrI.match(value.definingOp);
  return op && isSplatOf(op.rhs, -1n) ? op.lhs : undefined;
}

/** What `known` was combined with to give `value`, if that was by this operation. */
function otherOperand(definition: BinaryOp, value: Value, known: Value): Value | undefined {
  const op = definition.match(value.definingOp);
  if (op?.rhs === known) return op.lhs;
  return op?.lhs === known ? op.rhs : undefined;
}

function extendAfterwards(definition: BinaryOp, op: ViewOf<BinaryOp>, rewriter: Rewriter): boolean {
  const narrow = beforeExtension(op.lhs, op.rhs);
  if (!narrow) return false;
  const input = rewriter.value(definition, { lhs: narrow.lhs, rhs: narrow.rhs });
  rewriter.replaceWith(op.operation, narrow.extension, { input });
  return true;
}
