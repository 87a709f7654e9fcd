// How control flows through the regions of affine's operations.
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { leaving, RegionBranch } from '../../ir/interfaces/region-branch.ts';
import { branchesOf, nextIteration } from '../shared/control-flow.ts';
import { constantResult } from './application.ts';
import * as affine from './operations.ts';

export const AFFINE_CONTROL_FLOW: readonly Model[] = [
  RegionBranch.attach(affine.If, (op, from) =>
    from === op.operation ? branchesOf(op, undefined) : [leaving(op.operation, from.operands)],
  ),
  RegionBranch.attach(affine.For, (op, from) => {
    if (from !== op.operation) return nextIteration(op, from.operands, undefined);
    const [start, end] = [op.lowerBoundMap, op.upperBoundMap].map(constantResult);
    return nextIteration(op, op.inits, start === undefined || end === undefined ? undefined : start < end);
  }),
];
