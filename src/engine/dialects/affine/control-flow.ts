// How control flows through the regions of affine's operations.
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { leaving, RegionBranch } from '../../ir/interfaces/region-branch.ts';
import { branchesOf, nextIteration } from '../shared/control-flow.ts';
import { constantResult } from './application.ts';
import * as affine from './operations.ts';
import { Parallel } from './parallel.ts';

export const AFFINE_CONTROL_FLOW: readonly Model[] = [
  RegionBranch.attach(affine.If, (op, from) =>
    from === op.operation ? branchesOf(op, undefined) : [leaving(op.operation, from.operands)],
  ),
  RegionBranch.attach(affine.For, (op, from) => {
    if (from !== op.operation) return nextIteration(op, from.operands, undefined);
    const [start, end] = [op.lowerBoundMap, op.upperBoundMap].map(constantResult);
    return nextIteration(op, op.inits, start === undefined || end === undefined ? undefined : start < end);
  }),
  // The results come from the reductions, so no value is passed on as it is.
  RegionBranch.attach(Parallel, (op) => nextIteration(op, [], undefined)),
];
