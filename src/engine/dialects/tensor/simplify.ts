// How the operations of `tensor` fold, and what --canonicalize does to them.
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Pattern } from '../../rewrite/pattern.ts';
import { CAST_FOLDERS, CAST_PATTERNS } from './simplify/casts.ts';
import { CREATION_FOLDERS, CREATION_PATTERNS } from './simplify/creation.ts';
import { DIM_FOLDERS, DIM_PATTERNS } from './simplify/dims.ts';
import { ELEMENT_FOLDERS, ELEMENT_PATTERNS } from './simplify/elements.ts';
import { PAD_FOLDERS, PAD_PATTERNS } from './simplify/pads.ts';
import { RESHAPE_FOLDERS, RESHAPE_PATTERNS } from './simplify/reshapes.ts';
import { SLICE_FOLDERS, SLICE_PATTERNS } from './simplify/slices.ts';

export const TENSOR_FOLDERS: readonly Model[] = [
  ...CAST_FOLDERS,
  ...CREATION_FOLDERS,
  ...DIM_FOLDERS,
  ...ELEMENT_FOLDERS,
  ...PAD_FOLDERS,
  ...RESHAPE_FOLDERS,
  ...SLICE_FOLDERS,
];

export const TENSOR_CANONICALIZATION: readonly Pattern[] = [
  ...CAST_PATTERNS,
  ...SLICE_PATTERNS,
  ...CREATION_PATTERNS,
  ...DIM_PATTERNS,
  ...ELEMENT_PATTERNS,
  ...PAD_PATTERNS,
  ...RESHAPE_PATTERNS,
];
