import type { Model } from '../../ir/interfaces/op-interface.ts';
import { ARITHMETIC_SEMANTICS } from './semantics/arithmetic.ts';
import { LANE_SEMANTICS } from './semantics/lanes.ts';
import { MEMORY_SEMANTICS } from './semantics/memory.ts';
import { TRANSFER_SEMANTICS } from './semantics/transfers.ts';

export const VECTOR_SEMANTICS: readonly Model[] = [
  ...LANE_SEMANTICS,
  ...ARITHMETIC_SEMANTICS,
  ...MEMORY_SEMANTICS,
  ...TRANSFER_SEMANTICS,
];
