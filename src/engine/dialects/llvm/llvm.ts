import type { Dialect } from '../../ir/registry.ts';
import { INTRINSIC_OPERATIONS } from './intrinsics/intrinsics.ts';
import { METADATA_ATTRIBUTES } from './metadata/metadata.ts';
import { Fastmath } from './properties.ts';
import { LLVM_TYPES, llvmTypeParser } from './types/type-syntax.ts';

export const llvmDialect: Dialect = {
  name: 'llvm',
  operations: INTRINSIC_OPERATIONS,
  attributes: [...METADATA_ATTRIBUTES, Fastmath],
  parseType: llvmTypeParser(LLVM_TYPES),
};
