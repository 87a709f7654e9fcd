import type { Dialect } from '../../ir/registry.ts';
import type { Package } from '../package.ts';
import { convertCfToLlvm } from './cf-to-llvm.ts';
import { CF_CONTROL_FLOW } from './control-flow.ts';
import { CF_HELP } from './help.ts';
import { Assert, Branch, CondBranch, Switch } from './operations.ts';
import { CF_SEMANTICS } from './semantics.ts';
import { CF_CANONICALIZATION } from './simplify-branches.ts';

const cfDialect: Dialect = {
  name: 'cf',
  operations: [Assert, Branch, CondBranch, Switch],
  models: [...CF_CONTROL_FLOW, ...CF_SEMANTICS],
};

export const cfPackage: Package = {
  dialects: [cfDialect],
  hue: 195,
  canonicalization: CF_CANONICALIZATION,
  passes: [convertCfToLlvm],
  help: CF_HELP,
};
