import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import { materializeConstant } from '../arith/constant.ts';
import type { Package } from '../package.ts';
import { LOOP_EXPLANATIONS } from './analysis/parallelism.ts';
import { AFFINE_CONTROL_FLOW } from './control-flow.ts';
import { affineExpandIndexOps } from './expand-index-ops.ts';
import { AFFINE_HELP } from './help.ts';
import * as indexOperations from './index-operations.ts';
import { INDEX_SEMANTICS } from './index-semantics.ts';
import { AFFINE_INLINING } from './inlining.ts';
import { AFFINE_INTERFACES } from './interfaces.ts';
import { lowerAffine } from './lower-affine.ts';
import * as operations from './operations.ts';
import { Parallel } from './parallel.ts';
import { AFFINE_QUICK_FIXES } from './quick-fixes.ts';
import { AFFINE_SEMANTICS } from './semantics.ts';
import { INDEX_FOLDERS, INDEX_PATTERNS } from './simplify-indices.ts';
import { AFFINE_CANONICALIZATION, AFFINE_FOLDERS } from './simplify.ts';
import { affineLoopFusion } from './transforms/fusion/fusion.ts';
import { affineLoopInvariantCodeMotion } from './transforms/hoist-invariants.ts';
import { affineLoopNormalize } from './transforms/normalize.ts';
import { affineParallelize } from './transforms/parallelize.ts';
import { affineScalarReplacement } from './transforms/scalar-replacement.ts';
import { affineLoopTile } from './transforms/tile.ts';
import { affineLoopUnroll } from './transforms/unroll.ts';

const affineDialect: Dialect = {
  name: 'affine',
  operations: [...operationsIn(operations), ...operationsIn(indexOperations), Parallel],
  models: [
    ...AFFINE_FOLDERS,
    ...INDEX_FOLDERS,
    ...AFFINE_INTERFACES,
    ...AFFINE_INLINING,
    ...AFFINE_CONTROL_FLOW,
    ...AFFINE_QUICK_FIXES,
    ...AFFINE_SEMANTICS,
    ...INDEX_SEMANTICS,
    ...LOOP_EXPLANATIONS,
  ],
  materializeConstant,
  unsupportedOperations: ['dma_start', 'dma_wait'],
};

export const affinePackage: Package = {
  dialects: [affineDialect],
  hue: 345,
  canonicalization: [...AFFINE_CANONICALIZATION, ...INDEX_PATTERNS],
  passes: [
    lowerAffine,
    affineExpandIndexOps,
    affineLoopTile,
    affineLoopUnroll,
    affineLoopFusion,
    affineLoopNormalize,
    affineLoopInvariantCodeMotion,
    affineScalarReplacement,
    affineParallelize,
  ],
  help: AFFINE_HELP,
};
