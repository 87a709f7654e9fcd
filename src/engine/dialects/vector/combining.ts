import type { Type } from '../../ir/types/types.ts';
import type { BinaryOp } from '../arith/families.ts';
import * as arith from '../arith/operations.ts';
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
