// How LLVM IR spells the two types is in two rows of llvm-ir/type-text.ts. All else is in this folder.
import type { Package } from '../../dialects/package.ts';
import { expandFloat8 } from './expand.ts';
import { NATIVE_FLOAT8 } from './native-lowering.ts';
import { isLlvmOpOnFloat8, isNativeFloat8 } from './uses.ts';

export const float8: Package = {
  dialects: [],
  switches: [NATIVE_FLOAT8],
  proposal: {
    title: 'Float8 in LLVM IR',
    textPattern: /f8E|float8e/,
    isUsedBy: isLlvmOpOnFloat8,
    noteOnType: (type) => (isNativeFloat8(type) ? 'A proposal. Stock LLVM holds its bits in an i8.' : undefined),
    expand: expandFloat8,
  },
};
