import type { Dialect } from '../../ir/registry.ts';
import { materializePoison, Poison, PoisonAttr, Unreachable } from './operations.ts';

export const ubDialect: Dialect = {
  name: 'ub',
  operations: [Poison, Unreachable],
  attributes: [PoisonAttr],
  materializeConstant: materializePoison,
};
