import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import { materializeConstant } from '../arith/constant.ts';
import type { Package } from '../package.ts';
import { AFFINE_CONTROL_FLOW } from './control-flow.ts';
import { AFFINE_HELP } from './help.ts';
import { AFFINE_INTERFACES } from './interfaces.ts';
import { lowerAffine } from './lower-affine.ts';
import * as operations from './operations.ts';
import { Parallel } from './parallel.ts';
import { AFFINE_QUICK_FIXES } from './quick-fixes.ts';
import { AFFINE_SEMANTICS } from './semantics.ts';
import { AFFINE_CANONICALIZATION, AFFINE_FOLDERS } from './simplify.ts';

const affineDialect: Dialect = {
  name: 'affine',
  operations: [...operationsIn(operations), Parallel],
  models: [...AFFINE_FOLDERS, ...AFFINE_INTERFACES, ...AFFINE_CONTROL_FLOW, ...AFFINE_QUICK_FIXES, ...AFFINE_SEMANTICS],
  materializeConstant,
  unsupportedOperations: ['delinearize_index', 'dma_start', 'dma_wait', 'linearize_index'],
};

export const affinePackage: Package = {
  dialects: [affineDialect],
  hue: 345,
  canonicalization: AFFINE_CANONICALIZATION,
  passes: [lowerAffine],
  help: AFFINE_HELP,
};
