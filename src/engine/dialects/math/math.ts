import { operationsIn } from '../../ir/definition/op-definition.ts';
import { SpeculationHazard } from '../../ir/interfaces/hazards.ts';
import { integerRangeOf, rangeHolds } from '../../ir/interfaces/integer-range.ts';
import type { Dialect } from '../../ir/registry.ts';
import { materializeConstant } from '../arith/constant.ts';
import type { Package } from '../package.ts';
import { MATH_HELP } from './help.ts';
import { convertMathToFuncs } from './math-to-funcs.ts';
import { convertMathToLibm } from './math-to-libm.ts';
import { convertMathToLlvm } from './math-to-llvm.ts';
import * as math from './operations.ts';
import { MATH_SEMANTICS } from './semantics.ts';
import { MATH_FOLDERS } from './simplify.ts';

const POWER_HAZARD = SpeculationHazard.attach(math.IPowI, ({ lhs, rhs }) =>
  rangeHolds(integerRangeOf(lhs), 0n) && integerRangeOf(rhs).least < 0n ? '0 is raised to a negative power' : undefined,
);

const mathDialect: Dialect = {
  name: 'math',
  operations: operationsIn(math),
  models: [...MATH_FOLDERS, POWER_HAZARD, ...MATH_SEMANTICS],
  materializeConstant,
};

export const mathPackage: Package = {
  dialects: [mathDialect],
  hue: 120,
  passes: [convertMathToLlvm, convertMathToLibm, convertMathToFuncs],
  help: MATH_HELP,
};
