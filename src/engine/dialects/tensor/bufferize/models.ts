// The operations on single elements and on shapes, and the list of all.
import { Bufferizable, NO_ACCESS, updatedInto } from '../../../ir/interfaces/bufferizable.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import * as memref from '../../memref/operations.ts';
import * as tensor from '../operations.ts';
import { ALLOCATION_MODELS } from './allocations.ts';
import { ELEMENT_BY_ELEMENT_MODELS } from './element-by-element.ts';
import { RESHAPE_MODELS } from './reshapes.ts';
import { SLICE_MODELS } from './slices.ts';

export const TENSOR_BUFFERIZATION: readonly Model[] = [
  Bufferizable.attach(tensor.Extract, (op) => ({
    bufferize(bufferizer) {
      bufferizer.replaceWith(op.operation, memref.Load, {
        memref: bufferizer.bufferOf(op.tensor),
        indices: op.indices,
      });
    },
  })),
  Bufferizable.attach(tensor.Insert, (op) => ({
    access: () => updatedInto(op.result),
    bufferType: () => ({ from: [op.dest] }),
    bufferize(bufferizer) {
      const buffer = bufferizer.bufferOf(op.dest);
      bufferizer.create(memref.Store, { value: op.scalar, memref: buffer, indices: op.indices });
      bufferizer.replaceWithBuffers(op.operation, [buffer]);
    },
  })),
  Bufferizable.attach(tensor.Dim, (op) => ({
    access: () => NO_ACCESS,
    bufferize(bufferizer) {
      bufferizer.replaceWith(op.operation, memref.Dim, { source: bufferizer.bufferOf(op.source), index: op.index });
    },
  })),
  Bufferizable.attach(tensor.Rank, (op) => ({
    access: () => NO_ACCESS,
    bufferize(bufferizer) {
      bufferizer.replaceWith(op.operation, memref.Rank, { memref: bufferizer.bufferOf(op.tensor) });
    },
  })),
  ...ALLOCATION_MODELS,
  ...ELEMENT_BY_ELEMENT_MODELS,
  ...RESHAPE_MODELS,
  ...SLICE_MODELS,
];
