import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import { SCF_CONTROL_FLOW } from './control-flow.ts';
import { SCF_INTERFACES } from './interfaces.ts';
import * as operations from './operations.ts';
import { IF_FOLDER } from './simplify-conditionals.ts';

export const scfDialect: Dialect = {
  name: 'scf',
  operations: operationsIn(operations),
  models: [IF_FOLDER, ...SCF_INTERFACES, ...SCF_CONTROL_FLOW],
};
