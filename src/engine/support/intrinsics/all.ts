// What both languages know of LLVM's intrinsics. llvm-ir/intrinsics reads the signatures.
import { CONSTRAINED_INTRINSICS } from './constrained.ts';
import { COROUTINE_INTRINSICS } from './coroutines.ts';
import { FLOAT_INTRINSICS } from './floats.ts';
import { FRAME_INTRINSICS } from './frames.ts';
import type { Group } from './group.ts';
import { HINT_INTRINSICS } from './hints.ts';
import { INSTRUMENTATION_INTRINSICS } from './instrumentation.ts';
import { INTEGER_INTRINSICS } from './integers.ts';
import { MEMORY_INTRINSICS } from './memory.ts';
import { PREDICATED_INTRINSICS } from './predicated.ts';
import { RUNTIME_INTRINSICS } from './runtimes.ts';
import { VECTOR_INTRINSICS } from './vectors.ts';

export const GROUPS: readonly Group[] = [
  ...INTEGER_INTRINSICS,
  ...FLOAT_INTRINSICS,
  ...CONSTRAINED_INTRINSICS,
  ...VECTOR_INTRINSICS,
  ...PREDICATED_INTRINSICS,
  ...MEMORY_INTRINSICS,
  ...FRAME_INTRINSICS,
  ...COROUTINE_INTRINSICS,
  ...HINT_INTRINSICS,
  ...INSTRUMENTATION_INTRINSICS,
  ...RUNTIME_INTRINSICS,
];

const DESCRIPTIONS = new Map(GROUPS.flatMap(({ members }) => Object.entries(members)));

/** By its name without `llvm.`. */
export function describeIntrinsic(name: string): string | undefined {
  return DESCRIPTIONS.get(name);
}
