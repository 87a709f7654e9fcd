import type { Dialect } from '../../ir/registry.ts';
import { materializeConstant } from '../arith/constant.ts';
import type { Package } from '../package.ts';
import { AGGREGATE_MODELS, AGGREGATE_OPS } from './aggregates.ts';
import { LINALG_ATTRIBUTES } from './attributes.ts';
import { decomposeAggregates } from './decompose.ts';
import { FORMER_OPERATIONS } from './former-operations.ts';
import { fuseElementwiseOps } from './fusion/fuse-elementwise.ts';
import { generalizeNamedOps } from './generalize.ts';
import { LINALG_HELP } from './help.ts';
import { INDEX_NOTATION } from './index-notation.ts';
import { LINALG_INTERFACES } from './interfaces.ts';
import { TO_LOOPS_PASSES } from './lowering/linalg-to-loops.ts';
import { Index, STRUCTURED_MODELS, STRUCTURED_OPS, Yield } from './operations.ts';
import { LINALG_SEMANTICS } from './semantics/semantics.ts';
import { LINALG_CANONICALIZATION, LINALG_FOLDERS } from './simplify/simplify.ts';
import { LINALG_TILING } from './tiling.ts';
import { elementwiseToLinalg, tensorToLinalg } from './to-linalg.ts';

const linalgDialect: Dialect = {
  name: 'linalg',
  operations: [...STRUCTURED_OPS, ...AGGREGATE_OPS, Yield, Index],
  attributes: LINALG_ATTRIBUTES,
  materializeConstant,
  models: [
    ...STRUCTURED_MODELS,
    ...LINALG_INTERFACES,
    ...LINALG_TILING,
    ...LINALG_SEMANTICS,
    ...AGGREGATE_MODELS,
    ...LINALG_FOLDERS,
    ...INDEX_NOTATION,
  ],
  formerOperations: FORMER_OPERATIONS,
  unsupportedOperations: [
    'fill_rng_2d',
    'winograd_filter_transform',
    'winograd_input_transform',
    'winograd_output_transform',
  ],
};

export const linalgPackage: Package = {
  dialects: [linalgDialect],
  hue: 225,
  passes: [
    decomposeAggregates,
    elementwiseToLinalg,
    ...TO_LOOPS_PASSES,
    generalizeNamedOps,
    fuseElementwiseOps,
    tensorToLinalg,
  ],
  canonicalization: LINALG_CANONICALIZATION,
  help: LINALG_HELP,
};
