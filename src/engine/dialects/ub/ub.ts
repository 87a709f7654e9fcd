import type { Dialect } from '../../ir/registry.ts';
import type { Package } from '../package.ts';
import { UB_HELP } from './help.ts';
import { materializePoison, Poison, PoisonAttr, Unreachable } from './operations.ts';
import { UB_SEMANTICS } from './semantics.ts';
import { convertUbToLlvm } from './ub-to-llvm.ts';

const ubDialect: Dialect = {
  name: 'ub',
  operations: [Poison, Unreachable],
  attributes: [PoisonAttr],
  models: UB_SEMANTICS,
  materializeConstant: materializePoison,
};

export const ubPackage: Package = {
  dialects: [ubDialect],
  hue: 10,
  passes: [convertUbToLlvm],
  help: UB_HELP,
};
