import type { Dialect } from '../../ir/registry.ts';
import type { Package } from '../package.ts';
import { LINALG_ATTRIBUTES } from './attributes.ts';
import { FORMER_OPERATIONS } from './former-operations.ts';
import { generalizeNamedOps } from './generalize.ts';
import { LINALG_HELP } from './help.ts';
import { INDEX_NOTATION } from './index-notation.ts';
import { LINALG_INTERFACES } from './interfaces.ts';
import { TO_LOOPS_PASSES } from './lowering/linalg-to-loops.ts';
import { Index, STRUCTURED_MODELS, STRUCTURED_OPS, Yield } from './operations.ts';
import { LINALG_SEMANTICS } from './semantics/semantics.ts';

const linalgDialect: Dialect = {
  name: 'linalg',
  operations: [...STRUCTURED_OPS, Yield, Index],
  attributes: LINALG_ATTRIBUTES,
  models: [...STRUCTURED_MODELS, ...LINALG_INTERFACES, ...LINALG_SEMANTICS, ...INDEX_NOTATION],
  formerOperations: FORMER_OPERATIONS,
  unsupportedOperations: [
    'pack',
    'unpack',
    'softmax',
    'fill_rng_2d',
    'winograd_filter_transform',
    'winograd_input_transform',
    'winograd_output_transform',
  ],
};

export const linalgPackage: Package = {
  dialects: [linalgDialect],
  hue: 225,
  passes: [...TO_LOOPS_PASSES, generalizeNamedOps],
  help: LINALG_HELP,
};
