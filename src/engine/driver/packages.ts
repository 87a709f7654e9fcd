import { affinePackage } from '../dialects/affine/affine.ts';
import { arithPackage } from '../dialects/arith/arith.ts';
import { bufferizationPackage } from '../dialects/bufferization/bufferization.ts';
import { builtinPackage } from '../dialects/builtin/builtin.ts';
import { cfPackage } from '../dialects/cf/cf.ts';
import { dltiPackage } from '../dialects/dlti/dlti.ts';
import { funcPackage } from '../dialects/func/func.ts';
import { indexPackage } from '../dialects/index/index.ts';
import { linalgPackage } from '../dialects/linalg/linalg.ts';
import { llvmPackage } from '../dialects/llvm/llvm.ts';
import { mathPackage } from '../dialects/math/math.ts';
import { memrefPackage } from '../dialects/memref/memref.ts';
import type { Package } from '../dialects/package.ts';
import { scfPackage } from '../dialects/scf/scf.ts';
import { ubPackage } from '../dialects/ub/ub.ts';
import { vectorPackage } from '../dialects/vector/vector.ts';
import { float8 } from '../proposals/float8/float8.ts';
import { negation } from '../proposals/negation/negation.ts';

/** Where what the lowerings produce leaves their order open, this list settles it. */
export const STOCK_PACKAGES: readonly Package[] = [
  linalgPackage,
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
  llvmPackage,
  dltiPackage,
  builtinPackage,
  negation,
  float8,
];
