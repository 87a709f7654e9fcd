import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import { materializeConstant } from '../arith/constant.ts';
import type { Package } from '../package.ts';
import { TENSOR_HAZARDS } from './hazards.ts';
import { TENSOR_HELP } from './help.ts';
import { TENSOR_INTERFACES } from './interfaces.ts';
import * as operations from './operations.ts';
import { TENSOR_SEMANTICS } from './semantics.ts';
import { TENSOR_CANONICALIZATION, TENSOR_FOLDERS } from './simplify.ts';
import { PAD_TILING } from './tiling.ts';

const tensorDialect: Dialect = {
  name: 'tensor',
  operations: operationsIn(operations),
  models: [...TENSOR_FOLDERS, ...TENSOR_HAZARDS, ...TENSOR_INTERFACES, ...TENSOR_SEMANTICS, PAD_TILING],
  materializeConstant,
};

export const tensorPackage: Package = {
  dialects: [tensorDialect],
  hue: 275,
  canonicalization: TENSOR_CANONICALIZATION,
  help: TENSOR_HELP,
};
