import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import { materializeConstant } from '../arith/constant.ts';
import { AFFINE_CONTROL_FLOW } from './control-flow.ts';
import { AFFINE_INTERFACES } from './interfaces.ts';
import * as operations from './operations.ts';
import { AFFINE_FOLDERS } from './simplify.ts';

export const affineDialect: Dialect = {
  name: 'affine',
  operations: operationsIn(operations),
  models: [...AFFINE_FOLDERS, ...AFFINE_INTERFACES, ...AFFINE_CONTROL_FLOW],
  materializeConstant,
};
