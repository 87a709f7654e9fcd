import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import type { Package } from '../package.ts';
import { ParamOperand, verifyTransformAttribute } from './attributes.ts';
import { TRANSFORM_HELP } from './help.ts';
import * as bufferization from './operations/bufferization.ts';
import * as debug from './operations/debug.ts';
import * as handles from './operations/handles.ts';
import * as match from './operations/match.ts';
import * as rewrites from './operations/rewrites.ts';
import * as sequences from './operations/sequences.ts';
import * as structuredMatch from './operations/structured-match.ts';
import { eraseSchedule, transformInterpreter } from './passes.ts';
import { DEBUG_STEPS } from './steps/debug.ts';
import { HANDLE_STEPS } from './steps/handles.ts';
import { MATCH_STEPS } from './steps/match.ts';
import { PASS_STEPS } from './steps/passes.ts';
import { REWRITE_STEPS } from './steps/rewrites.ts';
import { SEQUENCE_STEPS } from './steps/sequences.ts';
import { STRUCTURED_MATCH_STEPS } from './steps/structured-match.ts';
import { TRANSFORM_TYPES } from './types.ts';
import { UPSTREAM_OPERATIONS } from './upstream-operations.ts';

const transformDialect: Dialect = {
  name: 'transform',
  types: TRANSFORM_TYPES,
  attributes: [ParamOperand],
  operations: [sequences, handles, match, structuredMatch, rewrites, bufferization, debug].flatMap(operationsIn),
  models: [
    ...SEQUENCE_STEPS,
    ...HANDLE_STEPS,
    ...MATCH_STEPS,
    ...STRUCTURED_MATCH_STEPS,
    ...REWRITE_STEPS,
    ...PASS_STEPS,
    ...DEBUG_STEPS,
  ],
  verifyAttribute: verifyTransformAttribute,
  unsupportedOperations: UPSTREAM_OPERATIONS,
  isExtensible: true,
};

export const transformPackage: Package = {
  dialects: [transformDialect],
  passes: [transformInterpreter, eraseSchedule],
  help: TRANSFORM_HELP,
};
