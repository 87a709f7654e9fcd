import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import { materializeConstant } from '../arith/constant.ts';
import * as operations from './operations.ts';
import { MEMREF_FOLDERS } from './simplify.ts';

export const memrefDialect: Dialect = {
  name: 'memref',
  operations: operationsIn(operations),
  models: MEMREF_FOLDERS,
  materializeConstant,
};
