import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Package } from '../package.ts';
import { applyRulesWith } from './apply-rules.ts';
import { PDL_HELP } from './help.ts';
import * as operations from './operations.ts';
import { PDL_TYPES } from './types.ts';

export const pdlPackage: Package = {
  dialects: [{ name: 'pdl', operations: operationsIn(operations), types: PDL_TYPES }],
  passes: [applyRulesWith(() => [])],
  help: PDL_HELP,
};
