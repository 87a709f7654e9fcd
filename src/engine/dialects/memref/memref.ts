import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import { materializeConstant } from '../arith/constant.ts';
import type { Package } from '../package.ts';
import { MEMREF_HELP } from './help.ts';
import { MEMREF_INTERFACES } from './interfaces.ts';
import { finalizeMemrefToLlvm } from './lowering/memref-to-llvm.ts';
import * as operations from './operations.ts';
import { MEMREF_PROMOTION } from './promotion.ts';
import { MEMREF_QUICK_FIXES } from './quick-fixes.ts';
import { MEMREF_SEMANTICS } from './semantics.ts';
import { MEMREF_CANONICALIZATION, MEMREF_FOLDERS } from './simplify.ts';

const memrefDialect: Dialect = {
  name: 'memref',
  operations: operationsIn(operations),
  models: [...MEMREF_FOLDERS, ...MEMREF_INTERFACES, ...MEMREF_PROMOTION, ...MEMREF_QUICK_FIXES, ...MEMREF_SEMANTICS],
  materializeConstant,
  unsupportedOperations: ['dma_start', 'dma_wait'],
};

export const memrefPackage: Package = {
  dialects: [memrefDialect],
  hue: 150,
  canonicalization: MEMREF_CANONICALIZATION,
  passes: [finalizeMemrefToLlvm],
  help: MEMREF_HELP,
};
