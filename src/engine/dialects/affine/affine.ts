import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import { materializeConstant } from '../arith/constant.ts';
import type { Package } from '../package.ts';
import { AFFINE_CONTROL_FLOW } from './control-flow.ts';
import { AFFINE_INTERFACES } from './interfaces.ts';
import { lowerAffine } from './lower-affine.ts';
import * as operations from './operations.ts';
import { AFFINE_CANONICALIZATION, AFFINE_FOLDERS } from './simplify.ts';

const affineDialect: Dialect = {
  name: 'affine',
  operations: operationsIn(operations),
  models: [...AFFINE_FOLDERS, ...AFFINE_INTERFACES, ...AFFINE_CONTROL_FLOW],
  materializeConstant,
};

export const affinePackage: Package = {
  dialects: [affineDialect],
  hue: 345,
  canonicalization: AFFINE_CANONICALIZATION,
  passes: [lowerAffine],
};
