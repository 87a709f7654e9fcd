import { arithPackage } from '../dialects/arith/arith.ts';
import { cfPackage } from '../dialects/cf/cf.ts';
import { funcPackage } from '../dialects/func/func.ts';
import { memrefPackage } from '../dialects/memref/memref.ts';
import type { Package } from '../dialects/package.ts';
import { scfPackage } from '../dialects/scf/scf.ts';
import { IMPORT_PACKAGES } from './import-packages.ts';

/** The packages of packages.ts that most small MLIR texts can be read and printed with. */
export const CORE_PACKAGES: readonly Package[] = [
  scfPackage,
  memrefPackage,
  arithPackage,
  funcPackage,
  cfPackage,
  ...IMPORT_PACKAGES,
];
