import type { Dialect } from '../../ir/registry.ts';
import { materializeConstant } from '../arith/constant.ts';
import * as operations from './operations.ts';

export const mathDialect: Dialect = { name: 'math', operations: Object.values(operations), materializeConstant };
