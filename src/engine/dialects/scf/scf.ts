import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import * as operations from './operations.ts';

export const scfDialect: Dialect = {
  name: 'scf',
  operations: operationsIn(operations),
};
