import type { Type } from '../../ir/types/types.ts';
import { floatFromNumber } from '../../support/float/convert.ts';
import type { BinaryOp } from '../arith/families.ts';
import * as arith from '../arith/operations.ts';
import { COMBINING_OPS, identityOf, type RmwKind } from '../arith/reductions.ts';
import type { ReductionKind } from './attributes.ts';

/** The operation with which a reduction of this kind combines two lanes. */
export function combiningOperation(kind: ReductionKind, lane: Type): BinaryOp {
  const isFloat = lane.kind === 'float';
  const operations: Record<ReductionKind, BinaryOp> = {
    add: isFloat ? arith.AddF : arith.AddI,
    mul: isFloat ? arith.MulF : arith.MulI,
    minui: arith.MinUI,
    minsi: arith.MinSI,
    minnumf: arith.MinNumF,
    minimumf: arith.MinimumF,
    maxui: arith.MaxUI,
    maxsi: arith.MaxSI,
    maxnumf: arith.MaxNumF,
    maximumf: arith.MaximumF,
    and: arith.AndI,
    or: arith.OrI,
    xor: arith.XOrI,
  };
  return operations[kind];
}

/** The lane that changes nothing in a reduction of this kind. For a float, its bits. */
export function neutralLane(kind: ReductionKind, lane: Type): bigint {
  // A sum of -0 would not survive a +0.
  if (kind === 'add' && lane.kind === 'float') return floatFromNumber(lane.format, -0);
  const combiner = combiningOperation(kind, lane);
  const [name] = Object.entries(COMBINING_OPS).find(([, definition]) => definition === combiner)!;
  return identityOf(name as RmwKind, lane);
}
