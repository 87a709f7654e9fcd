import type { Dialect } from '../../ir/registry.ts';
import type { Package } from '../package.ts';
import { FastMathAttr, OverflowAttr } from './attributes.ts';
import { materializeConstant } from './constant.ts';
import { ARITH_HELP } from './help.ts';
import { ARITH_INTERFACES } from './interfaces.ts';
import { arithExpand } from './lowering/arith-expand.ts';
import { convertArithToLlvm } from './lowering/arith-to-llvm.ts';
import * as operations from './operations.ts';
import { ARITH_SEMANTICS } from './semantics.ts';
import { ARITH_CANONICALIZATION, ARITH_FOLDERS } from './simplify/simplify.ts';

const arithDialect: Dialect = {
  name: 'arith',
  operations: Object.values(operations),
  attributes: [FastMathAttr, OverflowAttr],
  models: [...ARITH_FOLDERS, ...ARITH_INTERFACES, ...ARITH_SEMANTICS],
  materializeConstant,
};

export const arithPackage: Package = {
  dialects: [arithDialect],
  hue: 85,
  canonicalization: ARITH_CANONICALIZATION,
  passes: [arithExpand, convertArithToLlvm],
  help: ARITH_HELP,
};
