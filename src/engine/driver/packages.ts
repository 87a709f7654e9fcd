import { affinePackage } from '../dialects/affine/affine.ts';
import { arithPackage } from '../dialects/arith/arith.ts';
import { bufferizationPackage } from '../dialects/bufferization/bufferization.ts';
import { cfPackage } from '../dialects/cf/cf.ts';
import { funcPackage } from '../dialects/func/func.ts';
import { indexPackage } from '../dialects/index/index.ts';
import { irdlPackage } from '../dialects/irdl/irdl.ts';
import { linalgPackage } from '../dialects/linalg/linalg.ts';
import { llvmPassesPackage } from '../dialects/llvm/passes/llvm-passes.ts';
import { llvmRuntimePackage } from '../dialects/llvm/runtime/runtime.ts';
import { mathPackage } from '../dialects/math/math.ts';
import { memrefPackage } from '../dialects/memref/memref.ts';
import type { Package } from '../dialects/package.ts';
import { pdlPackage } from '../dialects/pdl/pdl.ts';
import { scfPackage } from '../dialects/scf/scf.ts';
import { tensorPackage } from '../dialects/tensor/tensor.ts';
import { transformLoopsPackage } from '../dialects/transform/loops/loops.ts';
import { patternSetsPackage } from '../dialects/transform/pattern-sets.ts';
import { transformStructuredPackage } from '../dialects/transform/structured/structured.ts';
import { transformTilingPackage } from '../dialects/transform/tiling/tiling.ts';
import { transformPackage } from '../dialects/transform/transform.ts';
import { ubPackage } from '../dialects/ub/ub.ts';
import { vectorPackage } from '../dialects/vector/vector.ts';
import { pdllPackage } from '../pdll/pdll.ts';
import { IMPORT_PACKAGES } from './import-packages.ts';

/** Where what the lowerings produce leaves their order open, this list settles it. */
export const STOCK_PACKAGES: readonly Package[] = [
  pdlPackage,
  pdllPackage,
  transformPackage,
  transformTilingPackage,
  transformStructuredPackage,
  transformLoopsPackage,
  patternSetsPackage,
  linalgPackage,
  tensorPackage,
  bufferizationPackage,
  scfPackage,
  vectorPackage,
  affinePackage,
  mathPackage,
  memrefPackage,
  indexPackage,
  arithPackage,
  funcPackage,
  cfPackage,
  ubPackage,
  irdlPackage,
  ...IMPORT_PACKAGES,
  llvmPassesPackage,
  llvmRuntimePackage,
];
