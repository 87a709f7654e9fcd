import { canonicalize } from './canonicalize.ts';
import { cse } from './cse.ts';
import { loopInvariantCodeMotion } from './licm.ts';
import { NATIVE_FLOAT8 } from './llvm/lower-to-llvm.ts';
import type { PassSet } from './manager/catalog.ts';
import { reconcileUnrealizedCasts } from './reconcile-casts.ts';
import { symbolDce } from './symbol-dce.ts';

/** MLIR 22's passes, as far as Lowerdeck has them: those that optimize, then the lowerings in a working order. */
export const STOCK_PASSES: PassSet = {
  passes: [
    canonicalize,
    cse,
    loopInvariantCodeMotion,
    symbolDce,
    // High-level dialects to lower ones.
    // To the LLVM dialect.
    reconcileUnrealizedCasts,
  ],
  switches: [NATIVE_FLOAT8],
};
