// How the operations of `vector` fold, and what --canonicalize does to them beyond that.
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Pattern } from '../../rewrite/pattern.ts';
import { ARITHMETIC_PATTERNS } from './simplify/arithmetic.ts';
import { EXTRACT_FOLDERS, EXTRACT_PATTERNS } from './simplify/extract.ts';
import { LANE_FOLDERS, LANE_PATTERNS } from './simplify/lanes.ts';
import { MASK_FOLDERS, MASK_PATTERNS } from './simplify/masks.ts';
import { MEMORY_FOLDERS, MEMORY_PATTERNS } from './simplify/memory.ts';
import { SHAPE_FOLDERS, SHAPE_PATTERNS } from './simplify/shapes.ts';
import { SLICE_FOLDERS, SLICE_PATTERNS } from './simplify/slices.ts';
import { TRANSFER_FOLDERS, TRANSFER_PATTERNS } from './simplify/transfers.ts';

export const VECTOR_FOLDERS: readonly Model[] = [
  ...EXTRACT_FOLDERS,
  ...LANE_FOLDERS,
  ...MASK_FOLDERS,
  ...SHAPE_FOLDERS,
  ...SLICE_FOLDERS,
  ...MEMORY_FOLDERS,
  ...TRANSFER_FOLDERS,
];

export const VECTOR_CANONICALIZATION: readonly Pattern[] = [
  ...EXTRACT_PATTERNS,
  ...LANE_PATTERNS,
  ...MASK_PATTERNS,
  ...SHAPE_PATTERNS,
  ...SLICE_PATTERNS,
  ...MEMORY_PATTERNS,
  ...TRANSFER_PATTERNS,
  ...ARITHMETIC_PATTERNS,
];
