import { builtinPackage } from '../dialects/builtin/builtin.ts';
import { dltiPackage } from '../dialects/dlti/dlti.ts';
import { llvmPackage } from '../dialects/llvm/llvm.ts';
import type { Package } from '../dialects/package.ts';
import { float8 } from '../proposals/float8/float8.ts';
import { negation } from '../proposals/negation/negation.ts';

/** The packages of packages.ts that LLVM IR is imported into. The app starts with only these. */
export const IMPORT_PACKAGES: readonly Package[] = [llvmPackage, dltiPackage, builtinPackage, negation, float8];
