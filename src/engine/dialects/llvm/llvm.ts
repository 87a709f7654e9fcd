import type { Dialect } from '../../ir/registry.ts';
import { METADATA_ATTRIBUTES } from './metadata/metadata.ts';
import { LLVM_TYPES, llvmTypeParser } from './types/type-syntax.ts';

export const llvmDialect: Dialect = {
  name: 'llvm',
  operations: [],
  attributes: METADATA_ATTRIBUTES,
  parseType: llvmTypeParser(LLVM_TYPES),
};
