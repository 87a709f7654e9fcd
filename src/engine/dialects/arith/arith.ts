import type { Dialect } from '../../ir/registry.ts';
import { FastMathAttr, OverflowAttr } from './attributes.ts';
import { materializeConstant } from './constant.ts';
import * as operations from './operations.ts';

export const arithDialect: Dialect = {
  name: 'arith',
  operations: Object.values(operations),
  attributes: [FastMathAttr, OverflowAttr],
  materializeConstant,
};
