import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Pattern } from '../../../rewrite/pattern.ts';
import { BITWISE_FOLDERS, BITWISE_PATTERNS } from './bitwise.ts';
import { COMPARISON_FOLDERS, COMPARISON_PATTERNS } from './comparisons.ts';
import { DIVISION_FOLDERS } from './divisions.ts';
import { EXTENDED_FOLDERS, EXTENDED_PATTERNS } from './extended.ts';
import { EXTREME_FOLDERS } from './extremes.ts';
import { CONVERT_DIRECTLY, FLOAT_CAST_FOLDERS } from './float-casts.ts';
import { FLOAT_FOLDERS, FLOAT_PATTERNS } from './floats.ts';
import { INTEGER_CAST_FOLDERS, INTEGER_CAST_PATTERNS } from './integer-casts.ts';
import { SELECT_FOLDER, SELECT_PATTERNS } from './select.ts';
import { SUM_FOLDERS, SUM_PATTERNS } from './sums.ts';

export const ARITH_FOLDERS: readonly Model[] = [
  ...SUM_FOLDERS,
  ...DIVISION_FOLDERS,
  ...BITWISE_FOLDERS,
  ...EXTENDED_FOLDERS,
  ...EXTREME_FOLDERS,
  ...FLOAT_FOLDERS,
  ...COMPARISON_FOLDERS,
  SELECT_FOLDER,
  ...INTEGER_CAST_FOLDERS,
  ...FLOAT_CAST_FOLDERS,
];

export const ARITH_CANONICALIZATION: readonly Pattern[] = [
  ...SUM_PATTERNS,
  ...BITWISE_PATTERNS,
  ...EXTENDED_PATTERNS,
  ...FLOAT_PATTERNS,
  ...COMPARISON_PATTERNS,
  ...SELECT_PATTERNS,
  ...INTEGER_CAST_PATTERNS,
  CONVERT_DIRECTLY,
];
