import { lowerAffine } from '../dialects/affine/lower-affine.ts';
import { AFFINE_CANONICALIZATION } from '../dialects/affine/simplify.ts';
import { arithExpand } from '../dialects/arith/lowering/arith-expand.ts';
import { convertArithToLlvm } from '../dialects/arith/lowering/arith-to-llvm.ts';
import { ARITH_CANONICALIZATION } from '../dialects/arith/simplify/simplify.ts';
import { convertCfToLlvm } from '../dialects/cf/cf-to-llvm.ts';
import { CF_CANONICALIZATION } from '../dialects/cf/simplify-branches.ts';
import { CALL_DIRECTLY } from '../dialects/func/func.ts';
import { convertFuncToLlvm } from '../dialects/func/lowering/func-to-llvm.ts';
import { convertIndexToLlvm } from '../dialects/index/index-to-llvm.ts';
import { INDEX_CANONICALIZATION } from '../dialects/index/simplify.ts';
import { convertStdToLlvm, convertToLlvm } from '../dialects/llvm/conversion/all-to-llvm.ts';
import { NATIVE_FLOAT8 } from '../dialects/llvm/conversion/lower-to-llvm.ts';
import { convertMathToLibm } from '../dialects/math/math-to-libm.ts';
import { convertMathToLlvm } from '../dialects/math/math-to-llvm.ts';
import { finalizeMemrefToLlvm } from '../dialects/memref/lowering/memref-to-llvm.ts';
import { MEMREF_CANONICALIZATION } from '../dialects/memref/simplify.ts';
import { convertScfToCf } from '../dialects/scf/scf-to-cf.ts';
import { CONDITIONAL_PATTERNS } from '../dialects/scf/simplify-conditionals.ts';
import { LOOP_PATTERNS } from '../dialects/scf/simplify-loops.ts';
import { WHILE_PATTERNS } from '../dialects/scf/simplify-while.ts';
import { convertUbToLlvm } from '../dialects/ub/ub-to-llvm.ts';
import { convertVectorToLlvm } from '../dialects/vector/lowering/vector-to-llvm.ts';
import { convertVectorToScf } from '../dialects/vector/lowering/vector-to-scf.ts';
import { VECTOR_CANONICALIZATION } from '../dialects/vector/simplify.ts';
import { lowerToLlvmAutomatically } from '../driver/lowering/auto-lowering.ts';
import type { PassSet } from '../passes/catalog.ts';
import { canonicalize } from './canonicalize.ts';
import { cse } from './cse.ts';
import { loopInvariantCodeMotion } from './licm.ts';
import { mem2reg } from './mem2reg/mem2reg.ts';
import { reconcileUnrealizedCasts } from './reconcile-casts.ts';
import { symbolDce } from './symbol-dce.ts';

/** MLIR 22's passes, as far as Lowerdeck has them: those that optimize, then the lowerings in a working order. */
export const STOCK_PASSES: PassSet = {
  passes: [
    canonicalize,
    cse,
    mem2reg,
    loopInvariantCodeMotion,
    symbolDce,
    // High-level dialects to lower ones.
    convertVectorToScf,
    lowerAffine,
    convertScfToCf,
    arithExpand,
    // To the LLVM dialect.
    convertMathToLlvm,
    convertMathToLibm,
    convertVectorToLlvm,
    finalizeMemrefToLlvm,
    convertIndexToLlvm,
    convertArithToLlvm,
    convertUbToLlvm,
    convertFuncToLlvm,
    convertCfToLlvm,
    convertToLlvm,
    convertStdToLlvm,
    reconcileUnrealizedCasts,
    lowerToLlvmAutomatically,
  ],
  canonicalization: [
    ...AFFINE_CANONICALIZATION,
    ...ARITH_CANONICALIZATION,
    ...CF_CANONICALIZATION,
    CALL_DIRECTLY,
    ...INDEX_CANONICALIZATION,
    ...MEMREF_CANONICALIZATION,
    ...CONDITIONAL_PATTERNS,
    ...LOOP_PATTERNS,
    ...WHILE_PATTERNS,
    ...VECTOR_CANONICALIZATION,
  ],
  switches: [NATIVE_FLOAT8],
};
