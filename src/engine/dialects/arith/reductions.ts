// The ways in which `affine.parallel` and `memref.atomic_rmw` combine two values.
import type { Type } from '../../ir/types/types.ts';
import { bitWidth } from '../../ir/types/queries.ts';
import { infinity, nan } from '../../support/float/classify.ts';
import { floatFromNumber } from '../../support/float/convert.ts';
import { signedMax, signedMin } from '../../support/integers.ts';
import { defineEnum, type CaseOf } from '../../syntax/declare/enums.ts';
import type { BinaryOp } from './families.ts';
import * as arith from './operations.ts';

// prettier-ignore
export const AtomicRmwKind = defineEnum('a kind of reduction', [
  'addf', 'addi', 'andi', 'assign', 'maximumf', 'maxnumf', 'maxs', 'maxu', 'minimumf', 'minnumf', 'mins', 'minu',
  'mulf', 'muli', 'ori', 'xori',
]);

export type RmwKind = CaseOf<typeof AtomicRmwKind>;
/** `assign` keeps the later value, so it has no operation. */
export type CombiningKind = Exclude<RmwKind, 'assign'>;

export const COMBINING_OPS: Readonly<Record<CombiningKind, BinaryOp>> = {
  addf: arith.AddF,
  addi: arith.AddI,
  andi: arith.AndI,
  maximumf: arith.MaximumF,
  maxnumf: arith.MaxNumF,
  maxs: arith.MaxSI,
  maxu: arith.MaxUI,
  minimumf: arith.MinimumF,
  minnumf: arith.MinNumF,
  mins: arith.MinSI,
  minu: arith.MinUI,
  mulf: arith.MulF,
  muli: arith.MulI,
  ori: arith.OrI,
  xori: arith.XOrI,
};

export function combinesFloats(kind: RmwKind): boolean {
  return kind.endsWith('f');
}

/** What a reduction starts from. For a float, its bits. */
export function identityOf(kind: RmwKind, scalar: Type): bigint {
  if (kind === 'assign') return 0n;
  if (scalar.kind === 'float') {
    const { format } = scalar;
    if (kind === 'addf' || kind === 'mulf') return floatFromNumber(format, kind === 'addf' ? 0 : 1);
    const isMaximum = kind.startsWith('max');
    return (kind.endsWith('numf') ? nan : infinity)(format, isMaximum);
  }
  if (kind === 'maxs' || kind === 'mins') return (kind === 'maxs' ? signedMin : signedMax)(bitWidth(scalar));
  return kind === 'andi' || kind === 'minu' ? -1n : kind === 'muli' ? 1n : 0n;
}
