import type { Dialect } from '../ir/registry.ts';
import { builtinDialect } from './builtin/builtin.ts';
import { cfDialect } from './cf/cf.ts';
import { dltiDialect } from './dlti/dlti.ts';
import { funcDialect } from './func/func.ts';
import { llvmDialect } from './llvm/llvm.ts';

/** MLIR 22's dialects, as far as Lowerdeck has them. */
export const STOCK_DIALECTS: readonly Dialect[] = [builtinDialect, cfDialect, dltiDialect, funcDialect, llvmDialect];
