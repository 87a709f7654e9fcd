// The two types themselves are rows of the tables that spell and mangle floats: see llvm-ir/type-text.ts.
import { NATIVE_FLOAT8 } from '../../dialects/llvm/conversion/lower-to-llvm.ts';
import type { Proposal } from '../proposal.ts';
import { expandFloat8 } from './expand.ts';
import { isLlvmOpOnFloat8 } from './uses.ts';

export const float8: Proposal = {
  title: 'Float8 in LLVM IR',
  telltale: /f8E|float8e/,
  dialects: [],
  switches: [NATIVE_FLOAT8],
  isUsedBy: isLlvmOpOnFloat8,
  expand: expandFloat8,
};
