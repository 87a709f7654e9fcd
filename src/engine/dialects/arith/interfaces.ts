// What analyses and passes can know of arith's operations.
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import { divisionHazard, SpeculationHazard } from '../../ir/interfaces/hazards.ts';
import { InferIntRange, type IntegerRange } from '../../ir/interfaces/integer-range.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { PoisonFlow } from '../../ir/interfaces/poison.ts';
import { greaterOf, lesserOf, unsignedMax } from '../../support/integers.ts';
import type { CastOp } from './cast-family.ts';
import type { BinaryOp } from './families.ts';
import { laneWidth } from './lanes.ts';
import * as arith from './operations.ts';

function rangeOfBinary(
  root: BinaryOp,
  combine: (lhs: IntegerRange, rhs: IntegerRange) => IntegerRange | undefined,
): Model {
  return InferIntRange.attach(root, ({ lhs, rhs }, _, rangeOf) => combine(rangeOf(lhs), rangeOf(rhs)));
}

/** For a function that never turns back in either operand, so that its extremes lie at the corners. */
function atCorners(
  compute: (left: bigint, right: bigint) => bigint,
): (lhs: IntegerRange, rhs: IntegerRange) => IntegerRange {
  return (lhs, rhs) => {
    const corners = [lhs.least, lhs.most].flatMap((left) => [compute(left, rhs.least), compute(left, rhs.most)]);
    return { least: corners.reduce(lesserOf), most: corners.reduce(greaterOf) };
  };
}

const RANGES = [
  rangeOfBinary(
    arith.AddI,
    atCorners((left, right) => left + right),
  ),
  rangeOfBinary(
    arith.SubI,
    atCorners((left, right) => left - right),
  ),
  rangeOfBinary(
    arith.MulI,
    atCorners((left, right) => left * right),
  ),
  rangeOfBinary(arith.MinSI, atCorners(lesserOf)),
  rangeOfBinary(arith.MaxSI, atCorners(greaterOf)),
  ...[arith.AndI, arith.MinUI, arith.RemUI].map((root) =>
    rangeOfBinary(root, (_, { least, most }) => (least >= 0n ? { least: 0n, most } : undefined)),
  ),
  rangeOfBinary(arith.RemSI, (_, { least, most }) => (least > 0n ? { least: 1n - most, most: most - 1n } : undefined)),
  ...[arith.ExtSI, arith.TruncI, arith.IndexCast].map((root: CastOp) =>
    InferIntRange.attach(root, ({ input }, _, rangeOf) => rangeOf(input)),
  ),
  ...[arith.ExtUI, arith.IndexCastUI].map((root) =>
    InferIntRange.attach(root, ({ input }, _, rangeOf) => {
      const range = rangeOf(input);
      return range.least >= 0n ? range : { least: 0n, most: unsignedMax(laneWidth(input)) };
    }),
  ),
];

// prettier-ignore
const ALWAYS_PASS_POISON: readonly OpDefinition[] = [
  arith.AndI, arith.OrI, arith.XOrI, arith.CmpI, arith.MinSI, arith.MaxSI, arith.MinUI, arith.MaxUI, arith.RemSI,
  arith.RemUI, arith.ExtSI, arith.ExtUI, arith.IndexCast, arith.IndexCastUI,
];

const POISON_FLOWS = [
  ...ALWAYS_PASS_POISON.map((root) => PoisonFlow.attach(root, () => 'passes')),
  ...[arith.AddI, arith.SubI, arith.MulI].map((root) =>
    PoisonFlow.attach(root, ({ overflowFlags }) => (overflowFlags ? undefined : 'passes')),
  ),
  PoisonFlow.attach(arith.CmpF, ({ fastmath }) => (fastmath ? undefined : 'passes')),
];

const HAZARDS = [
  SpeculationHazard.attach(arith.RemUI, ({ rhs }) => divisionHazard(rhs, 'unsigned')),
  SpeculationHazard.attach(arith.RemSI, ({ rhs }) => divisionHazard(rhs, 'signed')),
  SpeculationHazard.attach(arith.FloorDivSI, ({ rhs }) => divisionHazard(rhs, 'signed')),
];

export const ARITH_INTERFACES: readonly Model[] = [...RANGES, ...POISON_FLOWS, ...HAZARDS];
