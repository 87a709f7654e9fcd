import { AFFINE_CANONICALIZATION } from '../dialects/affine/simplify.ts';
import { ARITH_CANONICALIZATION } from '../dialects/arith/simplify/simplify.ts';
import { CF_CANONICALIZATION } from '../dialects/cf/simplify-branches.ts';
import { CALL_DIRECTLY } from '../dialects/func/func.ts';
import { INDEX_CANONICALIZATION } from '../dialects/index/simplify.ts';
import { MEMREF_CANONICALIZATION } from '../dialects/memref/simplify.ts';
import { CONDITIONAL_PATTERNS } from '../dialects/scf/simplify-conditionals.ts';
import { LOOP_PATTERNS } from '../dialects/scf/simplify-loops.ts';
import { WHILE_PATTERNS } from '../dialects/scf/simplify-while.ts';
import { VECTOR_CANONICALIZATION } from '../dialects/vector/simplify.ts';
import { lowerToLlvmAutomatically } from './advice/auto-lowering.ts';
import { canonicalize } from './canonicalize.ts';
import { cse } from './cse.ts';
import { loopInvariantCodeMotion } from './licm.ts';
import { NATIVE_FLOAT8 } from './llvm/lower-to-llvm.ts';
import { convertStdToLlvm, convertToLlvm } from './lowerings/all-to-llvm.ts';
import { arithExpand } from './lowerings/arith/arith-expand.ts';
import { convertArithToLlvm } from './lowerings/arith/arith-to-llvm.ts';
import { convertCfToLlvm } from './lowerings/cf-to-llvm.ts';
import { convertFuncToLlvm } from './lowerings/func/func-to-llvm.ts';
import { convertIndexToLlvm } from './lowerings/index-to-llvm.ts';
import { lowerAffine } from './lowerings/lower-affine.ts';
import { convertMathToLibm } from './lowerings/math-to-libm.ts';
import { convertMathToLlvm } from './lowerings/math-to-llvm.ts';
import { finalizeMemrefToLlvm } from './lowerings/memref/memref-to-llvm.ts';
import { convertScfToCf } from './lowerings/scf-to-cf.ts';
import { convertUbToLlvm } from './lowerings/ub-to-llvm.ts';
import { convertVectorToLlvm } from './lowerings/vector/vector-to-llvm.ts';
import { convertVectorToScf } from './lowerings/vector/vector-to-scf.ts';
import type { PassSet } from './manager/catalog.ts';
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
