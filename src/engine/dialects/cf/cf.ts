import type { Dialect } from '../../ir/registry.ts';
import { CF_CONTROL_FLOW } from './control-flow.ts';
import { Assert, Branch, CondBranch, Switch } from './operations.ts';

export const cfDialect: Dialect = {
  name: 'cf',
  operations: [Assert, Branch, CondBranch, Switch],
  models: CF_CONTROL_FLOW,
};
