import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import { CallIntrinsic } from './call-intrinsic.ts';
import { COROUTINE_INTRINSICS } from './coroutines.ts';
import { DEBUG_INTRINSICS } from './debug.ts';
import { FLOAT_INTRINSICS } from './floats.ts';
import { HINT_INTRINSICS } from './hints.ts';
import { INTEGER_INTRINSICS } from './integers.ts';
import { MASKED_INTRINSICS } from './masked.ts';
import { MEMORY_INTRINSICS } from './memory.ts';
import { VECTOR_INTRINSICS } from './vectors.ts';

export const INTRINSIC_OPERATIONS: readonly OpDefinition[] = [
  ...INTEGER_INTRINSICS,
  ...FLOAT_INTRINSICS,
  ...MEMORY_INTRINSICS,
  ...VECTOR_INTRINSICS,
  ...MASKED_INTRINSICS,
  ...COROUTINE_INTRINSICS,
  ...HINT_INTRINSICS,
  ...DEBUG_INTRINSICS,
  CallIntrinsic,
];

const BY_LLVM_NAME = new Map(INTRINSIC_OPERATIONS.map((definition) => [definition.spec.intrinsic?.name, definition]));

/** The operation for an intrinsic such as `llvm.va_start`. Those that have none go through `llvm.call_intrinsic`. */
export function intrinsicOp(unmangledName: string): OpDefinition | undefined {
  return BY_LLVM_NAME.get(unmangledName);
}
