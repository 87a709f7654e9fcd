// Writes `affine.linearize_index` and `affine.delinearize_index` as arithmetic.
import type { Builder } from '../../ir/builder.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { LoopLike } from '../../ir/interfaces/loop-like.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { INDEX } from '../../ir/types/builtin-types.ts';
import { Value } from '../../ir/value.ts';
import { definePass } from '../../passes/pass.ts';
import { applyGreedily } from '../../rewrite/greedy/greedy-driver.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { Overflow } from '../arith/attributes.ts';
import { createConstant } from '../arith/constant.ts';
import { ArithWriter } from '../arith/lowering/arith-writer.ts';
import * as arith from '../arith/operations.ts';
import { basisOf, DelinearizeIndex, LinearizeIndex, type Basis } from './index-operations.ts';

const { nsw, nuw } = Overflow.bits;

/** What one step of each digit but the last is worth. */
function stridesFor(basis: Basis, overflowFlags: number, builder: Builder): Value[] {
  const times = (lhs: Value | undefined, rhs: Value): Value =>
    lhs ? builder.value(arith.MulI, { lhs, rhs, overflowFlags }) : rhs;
  const strides: Value[] = [];
  let dynamic: Value | undefined;
  let known = 1n;
  for (const size of basis.slice(1).reverse()) {
    if (size instanceof Value) dynamic = times(dynamic, size);
    else known *= BigInt(size!);
    strides.unshift(dynamic && known === 1n ? dynamic : times(dynamic, createConstant(builder, INDEX, known)));
  }
  return strides;
}

function expandDelinearize(op: ViewOf<typeof DelinearizeIndex>, rewriter: Rewriter): boolean {
  const { operation, linearIndex, multiIndex } = op;
  const strides = stridesFor(basisOf(op, multiIndex), nsw | nuw, rewriter);
  if (strides.length === 0) return (rewriter.replace(operation, [linearIndex]), true);
  const write = new ArithWriter(rewriter, INDEX);
  const zero = createConstant(rewriter, INDEX, 0);
  const first = write.apply(arith.FloorDivSI, linearIndex, strides[0]);
  const others = strides.map((stride, i) => {
    const remainder = write.apply(arith.RemSI, linearIndex, stride);
    const isNegative = write.compare(remainder, 'slt', zero);
    const raised = rewriter.value(arith.AddI, { lhs: remainder, rhs: stride, overflowFlags: nsw });
    const modulus = write.select(isNegative, raised, remainder);
    return i + 1 < strides.length ? write.apply(arith.DivSI, modulus, strides[i + 1]) : modulus;
  });
  rewriter.replace(operation, [first, ...others]);
  return true;
}

/** How many of the loops around `user` the value does not change in. */
function invariantLoopCount(value: Value, user: Operation): number {
  let count = 0;
  for (let op = user.parentOp; op && !op.contains(value.block!.parentOp); op = op.parentOp)
    if (LoopLike.isImplementedBy(op)) count++;
  return count;
}

function expandLinearize(op: ViewOf<typeof LinearizeIndex>, rewriter: Rewriter): boolean {
  const { operation, multiIndex, disjoint } = op;
  const strides = stridesFor(basisOf(op, multiIndex), disjoint ? nsw | nuw : nsw, rewriter);
  const terms = multiIndex.map((lhs, i) => ({
    term: strides[i] ? rewriter.value(arith.MulI, { lhs, rhs: strides[i], overflowFlags: nsw }) : lhs,
    loops: invariantLoopCount(lhs, operation),
  }));
  // What changes least comes first, so that its sum can be hoisted.
  const [first = createConstant(rewriter, INDEX, 0), ...others] = terms
    .sort((a, b) => b.loops - a.loops)
    .map(({ term }) => term);
  rewriter.replace(operation, [
    others.reduce((lhs, rhs) => rewriter.value(arith.AddI, { lhs, rhs, overflowFlags: nsw }), first),
  ]);
  return true;
}

export const INDEX_EXPANSIONS = [
  pattern(DelinearizeIndex, 'expand', expandDelinearize),
  pattern(LinearizeIndex, 'expand', expandLinearize),
];

export const affineExpandIndexOps = definePass({
  name: 'affine-expand-index-ops',
  className: 'AffineExpandIndexOps',
  summary: 'Writes affine.linearize_index and affine.delinearize_index as products, quotients and remainders.',
  isFunctionLocal: true,
  patterns: INDEX_EXPANSIONS,
  run: (root) => applyGreedily(root, { patterns: INDEX_EXPANSIONS }),
});
