// The two types themselves are rows of the tables that spell and mangle floats: see llvm-ir/type-text.ts.
import type { Proposal } from '../proposal.ts';
import { expandFloat8 } from './expand.ts';
import { isLlvmOpOnFloat8 } from './uses.ts';

export const float8: Proposal = {
  title: 'Float8 in LLVM IR',
  telltale: /f8E|float8e/,
  dialects: [],
  passes: {},
  isUsedBy: isLlvmOpOnFloat8,
  expand: expandFloat8,
};
