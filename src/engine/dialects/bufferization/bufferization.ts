import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import { materializeConstant } from '../arith/constant.ts';
import type { Package } from '../package.ts';
import { BUFFERIZATION_HELP } from './help.ts';
import * as operations from './operations.ts';

const bufferizationDialect: Dialect = {
  name: 'bufferization',
  operations: operationsIn(operations),
  materializeConstant,
};

export const bufferizationPackage: Package = {
  dialects: [bufferizationDialect],
  hue: 175,
  help: BUFFERIZATION_HELP,
};
