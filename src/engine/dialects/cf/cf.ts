import type { Dialect } from '../../ir/registry.ts';
import { Assert, Branch, CondBranch, Switch } from './operations.ts';

export const cfDialect: Dialect = { name: 'cf', operations: [Assert, Branch, CondBranch, Switch] };
