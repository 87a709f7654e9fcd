import type { Dialect } from '../../ir/registry.ts';
import { FastMathAttr, OverflowAttr } from './attributes.ts';
import { materializeConstant } from './constant.ts';
import { ARITH_INTERFACES } from './interfaces.ts';
import * as operations from './operations.ts';
import { ARITH_FOLDERS } from './simplify/simplify.ts';

export const arithDialect: Dialect = {
  name: 'arith',
  operations: Object.values(operations),
  attributes: [FastMathAttr, OverflowAttr],
  models: [...ARITH_FOLDERS, ...ARITH_INTERFACES],
  materializeConstant,
};
