import { affineDialect } from '../dialects/affine/affine.ts';
import { arithDialect } from '../dialects/arith/arith.ts';
import { builtinDialect } from '../dialects/builtin/builtin.ts';
import { cfDialect } from '../dialects/cf/cf.ts';
import { dltiDialect } from '../dialects/dlti/dlti.ts';
import { funcDialect } from '../dialects/func/func.ts';
import { indexDialect } from '../dialects/index/index.ts';
import { llvmDialect } from '../dialects/llvm/llvm.ts';
import { mathDialect } from '../dialects/math/math.ts';
import { memrefDialect } from '../dialects/memref/memref.ts';
import { scfDialect } from '../dialects/scf/scf.ts';
import { ubDialect } from '../dialects/ub/ub.ts';
import { vectorDialect } from '../dialects/vector/vector.ts';
import type { Dialect } from '../ir/registry.ts';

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
