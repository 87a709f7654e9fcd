// How control flows through the regions of scf's operations.
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { knownCondition, knownInteger, type ConstantLookup } from '../../ir/interfaces/branch.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { either, entering, leaving, RegionBranch, RunsRegionsOnce } from '../../ir/interfaces/region-branch.ts';
import { bitWidth } from '../../ir/types/queries.ts';
import { toUnsigned } from '../../support/integers.ts';
import { branchesOf, nextIteration } from '../shared/control-flow.ts';
import * as scf from './operations.ts';

function isEntered(loop: ViewOf<typeof scf.For>, known: ConstantLookup): boolean | undefined {
  const [start, end] = [loop.lowerBound, loop.upperBound].map((bound) => knownInteger(bound, known));
  if (start === undefined || end === undefined) return undefined;
  const width = bitWidth(loop.step.type);
  return loop.unsignedCmp ? toUnsigned(start, width) < toUnsigned(end, width) : start < end;
}

export const SCF_CONTROL_FLOW: readonly Model[] = [
  RunsRegionsOnce.attach(scf.If, () => true),
  RunsRegionsOnce.attach(scf.IndexSwitch, () => true),
  RegionBranch.attach(scf.If, (op, from, known) =>
    from === op.operation
      ? branchesOf(op, knownCondition(op.condition, known))
      : [leaving(op.operation, from.operands)],
  ),
  RegionBranch.attach(scf.For, (op, from, known) =>
    from === op.operation
      ? nextIteration(op, op.inits, isEntered(op, known))
      : nextIteration(op, from.operands, undefined),
  ),
  RegionBranch.attach(scf.While, ({ operation, inits, before, after }, from, known) => {
    const test = scf.Condition.match(from);
    if (!test) return [entering(before, from === operation ? inits : from.operands)];
    return either(knownCondition(test.condition, known), entering(after, test.values), leaving(operation, test.values));
  }),
  RegionBranch.attach(scf.IndexSwitch, ({ operation, flag, cases, caseRegions, defaultRegion }, from, known) => {
    if (from !== operation) return [leaving(operation, from.operands)];
    const key = knownInteger(flag, known);
    const regions = key === undefined ? operation.regions : [caseRegions[cases.values.indexOf(key)] ?? defaultRegion];
    return regions.map((region) => entering(region));
  }),
  RegionBranch.attach(scf.ExecuteRegion, ({ operation, body }, from) => {
    if (from === operation) return [entering(body)];
    return scf.Yield.match(from) && [leaving(operation, from.operands)];
  }),
  // The results come from the reductions, so no value is passed on as it is.
  RegionBranch.attach(scf.Parallel, (op) => nextIteration(op, [], undefined)),
  RegionBranch.attach(scf.Forall, (op) => nextIteration(op, [], undefined)),
];
