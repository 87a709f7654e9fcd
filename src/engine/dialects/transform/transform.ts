import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import type { Package } from '../package.ts';
import * as match from './operations/match.ts';
import * as sequences from './operations/sequences.ts';
import { eraseSchedule, transformInterpreter } from './passes.ts';
import { MATCH_STEP } from './steps/match.ts';
import { TRANSFORM_TYPES } from './types.ts';
import { UPSTREAM_OPERATIONS } from './upstream-operations.ts';

const transformDialect: Dialect = {
  name: 'transform',
  types: TRANSFORM_TYPES,
  operations: [sequences, match].flatMap(operationsIn),
  models: [MATCH_STEP],
  unsupportedOperations: UPSTREAM_OPERATIONS,
};

export const transformPackage: Package = {
  dialects: [transformDialect],
  passes: [transformInterpreter, eraseSchedule],
};
