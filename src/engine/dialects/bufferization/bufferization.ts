import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import { materializeConstant } from '../arith/constant.ts';
import type { Package } from '../package.ts';
import { OWN_SHAPES } from './bufferize.ts';
import { eliminateEmptyTensors, emptyTensorToAllocTensor } from './empty-tensors.ts';
import { DEALLOCATION_MODELS, DEALLOCATION_PASSES, DEALLOCATION_PATTERNS } from './deallocation/deallocation.ts';
import { BUFFERIZATION_HELP } from './help.ts';
import { BUFFERIZATION_MODELS } from './one-shot/models.ts';
import { oneShotBufferize } from './one-shot/one-shot-bufferize.ts';
import * as operations from './operations.ts';
import { TENSOR_SIDE_SEMANTICS } from './semantics.ts';
import { CONVERSION_CANONICALIZATION, CONVERSION_FOLDERS } from './simplify.ts';

const bufferizationDialect: Dialect = {
  name: 'bufferization',
  operations: operationsIn(operations),
  models: [
    ...BUFFERIZATION_MODELS,
    ...OWN_SHAPES,
    ...CONVERSION_FOLDERS,
    ...TENSOR_SIDE_SEMANTICS,
    ...DEALLOCATION_MODELS,
  ],
  materializeConstant,
};

export const bufferizationPackage: Package = {
  dialects: [bufferizationDialect],
  hue: 175,
  canonicalization: [...CONVERSION_CANONICALIZATION, ...DEALLOCATION_PATTERNS],
  passes: [oneShotBufferize, eliminateEmptyTensors, emptyTensorToAllocTensor, ...DEALLOCATION_PASSES],
  help: BUFFERIZATION_HELP,
};
