// Reductions that have nothing to reduce, and contractions that take over a sum.
import { update } from '../../../ir/definition/assemble.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { elementCount, isScalableVector } from '../../../ir/types/queries.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { FastMath } from '../../arith/attributes.ts';
import { createConstant } from '../../arith/constant.ts';
import { splatOf } from '../../arith/lanes.ts';
import { AddF, AddI } from '../../arith/operations.ts';
import { combined, onlyLane, replaced, reshaped } from '../builders.ts';
import { combiningOperation } from '../combining.ts';
import { Contract, MultiReduction, Reduction } from '../operations.ts';

function simplifyReduction(
  { operation, kind, vector, acc, fastmath }: ViewOf<typeof Reduction>,
  rewriter: Rewriter,
): boolean {
  if (elementCount(vector.type) !== 1 || isScalableVector(vector.type)) return false;
  const lane = onlyLane(rewriter, vector);
  let start = acc;
  if (!start && kind === 'add' && lane.type.kind === 'float' && !(fastmath & FastMath.bits.nsz)) {
    remarkOnDeparture(
      operation,
      'sum-of-one-lane',
      'takes the lane as the sum, and so gives -0 where the lowered sum is 0',
    );
    start = createConstant(rewriter, lane.type, 0);
  }
  const parts = { lhs: lane, rhs: start ?? lane, fastmath };
  rewriter.replace(operation, [start ? rewriter.value(combiningOperation(kind, lane.type), parts) : lane]);
  return true;
}

/** Where every reduced dimension has one lane, only the start value is left to combine. */
export function reduceSingleLanes(
  { operation, kind, source, acc, result, reduction_dims }: ViewOf<typeof MultiReduction>,
  rewriter: Rewriter,
): boolean {
  const { shape, scalable } = source.type;
  if (reduction_dims.some((dimension) => shape[dimension] > 1 || scalable[dimension])) return false;
  if (shape.length === 1 && reduction_dims.length === 0)
    remarkOnDeparture(
      operation,
      'reduction-of-no-dimension',
      'gives the source as it is, and so loses a start value of 1',
    );
  const lanes = result.type.kind === 'vector' ? reshaped(rewriter, source, result.type) : onlyLane(rewriter, source);
  return replaced(rewriter, operation, combined(rewriter, kind, acc, lanes));
}

/** `contract(a, b, 0) + c` is `contract(a, b, c)`. */
function addToContraction({ operation }: AnyView, rewriter: Rewriter): boolean {
  for (const [product, addend] of [operation.operands, operation.operands.toReversed()]) {
    const contract = Contract.match(product.definingOp);
    if (!contract || splatOf(contract.acc) !== 0n) continue;
    if (contract.kind !== 'add') {
      remarkOnDeparture(
        operation,
        'sum-into-contraction',
        'makes the addend the start value of any contraction, and so takes the maximum with it for maxsi',
      );
      continue;
    }
    const sum = rewriter.clone(contract.operation);
    update(Contract, sum, { acc: addend });
    return replaced(rewriter, operation, sum.results[0]);
  }
  return false;
}

export const ARITHMETIC_PATTERNS: readonly Pattern[] = [
  pattern(Reduction, 'of-one-lane', simplifyReduction),
  pattern(MultiReduction, 'of-single-lanes', reduceSingleLanes),
  pattern(AddI, 'of-contraction', addToContraction),
  pattern(AddF, 'of-contraction', addToContraction),
];
