// The models stand in their dialects' folders. They are listed here, so that only this package depends on them.
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { AFFINE_BUFFERIZATION } from '../../affine/bufferize.ts';
import { ARITH_BUFFERIZATION } from '../../arith/bufferize.ts';
import { CF_BUFFERIZATION } from '../../cf/bufferize.ts';
import { FUNC_BUFFERIZATION } from '../../func/bufferize.ts';
import { LINALG_BUFFERIZATION } from '../../linalg/bufferize.ts';
import { SCF_BUFFERIZATION } from '../../scf/bufferize/models.ts';
import { TENSOR_BUFFERIZATION } from '../../tensor/bufferize/models.ts';
import { VECTOR_BUFFERIZATION } from '../../vector/bufferize.ts';
import { OWN_BUFFERIZATION } from '../bufferize.ts';

export const BUFFERIZATION_MODELS: readonly Model[] = [
  ...AFFINE_BUFFERIZATION,
  ...ARITH_BUFFERIZATION,
  ...CF_BUFFERIZATION,
  ...FUNC_BUFFERIZATION,
  ...LINALG_BUFFERIZATION,
  ...OWN_BUFFERIZATION,
  ...SCF_BUFFERIZATION,
  ...TENSOR_BUFFERIZATION,
  ...VECTOR_BUFFERIZATION,
];
