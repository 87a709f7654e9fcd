import type { Dialect } from '../ir/registry.ts';
import { affineDialect } from './affine/affine.ts';
import { arithDialect } from './arith/arith.ts';
import { builtinDialect } from './builtin/builtin.ts';
import { cfDialect } from './cf/cf.ts';
import { dltiDialect } from './dlti/dlti.ts';
import { funcDialect } from './func/func.ts';
import { indexDialect } from './index/index.ts';
import { llvmDialect } from './llvm/llvm.ts';
import { mathDialect } from './math/math.ts';
import { memrefDialect } from './memref/memref.ts';
import { scfDialect } from './scf/scf.ts';
import { ubDialect } from './ub/ub.ts';
import { vectorDialect } from './vector/vector.ts';

/** MLIR 22's dialects, as far as Lowerdeck has them. */
export const STOCK_DIALECTS: readonly Dialect[] = [
  affineDialect,
  arithDialect,
  builtinDialect,
  cfDialect,
  dltiDialect,
  funcDialect,
  llvmDialect,
  indexDialect,
  mathDialect,
  memrefDialect,
  scfDialect,
  ubDialect,
  vectorDialect,
];
