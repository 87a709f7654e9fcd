import type { Dialect } from '../../ir/registry.ts';
import { LLVM_TYPES, llvmTypeParser } from './types/type-syntax.ts';

export const llvmDialect: Dialect = {
  name: 'llvm',
  operations: [],
  parseType: llvmTypeParser(LLVM_TYPES),
};
