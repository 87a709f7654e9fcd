import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import type { Package } from '../package.ts';
import { SCF_CONTROL_FLOW } from './control-flow.ts';
import { SCF_HELP } from './help.ts';
import { SCF_INTERFACES } from './interfaces.ts';
import { scfForallToFor, scfForallToParallel } from './lower-forall.ts';
import * as operations from './operations.ts';
import { SCF_QUICK_FIXES } from './quick-fixes.ts';
import { convertScfToCf } from './scf-to-cf.ts';
import { SCF_SEMANTICS } from './semantics.ts';
import { CONDITIONAL_PATTERNS, IF_FOLDER } from './simplify-conditionals.ts';
import { FORALL_PATTERNS } from './simplify-forall.ts';
import { LOOP_PATTERNS } from './simplify-loops.ts';
import { CARRIED_TENSOR_PATTERNS } from './simplify-tensors.ts';
import { WHILE_PATTERNS } from './simplify-while.ts';

const scfDialect: Dialect = {
  name: 'scf',
  operations: operationsIn(operations),
  models: [IF_FOLDER, ...SCF_INTERFACES, ...SCF_CONTROL_FLOW, ...SCF_QUICK_FIXES, ...SCF_SEMANTICS],
};

export const scfPackage: Package = {
  dialects: [scfDialect],
  hue: 30,
  canonicalization: [
    ...CONDITIONAL_PATTERNS,
    ...LOOP_PATTERNS,
    ...CARRIED_TENSOR_PATTERNS,
    ...FORALL_PATTERNS,
    ...WHILE_PATTERNS,
  ],
  passes: [convertScfToCf, scfForallToFor, scfForallToParallel],
  help: SCF_HELP,
};
