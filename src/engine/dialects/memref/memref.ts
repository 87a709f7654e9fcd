import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import { materializeConstant } from '../arith/constant.ts';
import type { Package } from '../package.ts';
import { VIEW_GEOMETRIES } from './geometry.ts';
import { MEMREF_DESTRUCTURING } from './destructuring.ts';
import { MEMREF_HELP } from './help.ts';
import { VIEW_EXPLANATIONS } from './hover/explain-view.ts';
import { MEMREF_INTERFACES } from './interfaces.ts';
import { finalizeMemrefToLlvm } from './lowering/memref-to-llvm.ts';
import * as operations from './operations.ts';
import { SCOPE_PATTERNS } from './patterns/scope.ts';
import { VIEW_FOLDERS, VIEW_PATTERNS } from './patterns/views.ts';
import { MEMREF_PROMOTION } from './promotion.ts';
import { MEMREF_QUICK_FIXES } from './quick-fixes.ts';
import { ATOMIC_SEMANTICS } from './semantics/atomics.ts';
import { BUFFER_SEMANTICS } from './semantics/buffers.ts';
import { VIEW_SEMANTICS } from './semantics/views.ts';
import { BUFFER_FOLDERS, BUFFER_PATTERNS } from './simplify.ts';
import { expandRealloc, memrefExpand } from './transforms/expand-operations.ts';
import { expandStridedMetadata } from './transforms/expand-strided-metadata.ts';
import { affineFoldMemrefAliasOps, foldMemrefAliasOps } from './transforms/fold-alias-ops.ts';

const memrefDialect: Dialect = {
  name: 'memref',
  operations: operationsIn(operations),
  models: [
    ...BUFFER_FOLDERS,
    ...VIEW_FOLDERS,
    ...MEMREF_INTERFACES,
    ...MEMREF_DESTRUCTURING,
    ...VIEW_GEOMETRIES,
    ...VIEW_EXPLANATIONS,
    ...MEMREF_PROMOTION,
    ...MEMREF_QUICK_FIXES,
    ...BUFFER_SEMANTICS,
    ...VIEW_SEMANTICS,
    ...ATOMIC_SEMANTICS,
  ],
  materializeConstant,
  unsupportedOperations: ['dma_start', 'dma_wait'],
};

export const memrefPackage: Package = {
  dialects: [memrefDialect],
  hue: 150,
  canonicalization: [...BUFFER_PATTERNS, ...VIEW_PATTERNS, ...SCOPE_PATTERNS],
  passes: [
    foldMemrefAliasOps,
    affineFoldMemrefAliasOps,
    expandRealloc,
    memrefExpand,
    expandStridedMetadata,
    finalizeMemrefToLlvm,
  ],
  help: MEMREF_HELP,
};
