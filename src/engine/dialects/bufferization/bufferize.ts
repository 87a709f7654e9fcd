// How the dialect's own operations are bufferized.
import { update } from '../../ir/definition/assemble.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import {
  allocatedType,
  Bufferizable,
  fixedType,
  isTensor,
  NO_ACCESS,
  READS,
  updatedInto,
  type Bufferization,
  type ReadOnly,
} from '../../ir/interfaces/bufferizable.ts';
import { DestinationStyle } from '../../ir/interfaces/destination-style.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { ReifyResultShapes } from '../../ir/interfaces/reify-shapes.ts';
import { tensorType } from '../../ir/types/builtin-types.ts';
import * as memref from '../memref/operations.ts';
import { mixedSizes } from '../shared/mixed-values.ts';
import { mixedSizesOf } from '../tensor/sizes.ts';
import { AllocTensor, DeallocTensor, MaterializeInDestination, ToBuffer, ToTensor } from './operations.ts';
import { dynamicSizesOf } from './reallocation.ts';

const NOT_WRITABLE: ReadOnly = { reason: "is given to a 'to_tensor' that does not say 'writable'" };

function allocation(op: ViewOf<typeof AllocTensor>): Bufferization {
  return {
    isUndefined: !op.copy,
    bufferType(result, types) {
      const {
        copy,
        memory_space: space,
        result: { type },
      } = op;
      if (space) return fixedType(types.withLayout(type, 'identity', space));
      if (!copy) return fixedType(allocatedType(result, types));
      return { from: [copy], derive: ([{ memorySpace }]) => types.withLayout(type, 'identity', memorySpace) };
    },
    bufferize(bufferizer) {
      const { operation, copy, dynamicSizes, result } = op;
      if (!result.isUsed) return bufferizer.erase(operation);
      const source = copy && bufferizer.bufferOf(copy);
      const sizes = source ? dynamicSizesOf(bufferizer, source, result.type) : dynamicSizes;
      const target = bufferizer.allocate(bufferizer.bufferTypeOf(result), sizes);
      if (source) bufferizer.create(memref.Copy, { source, target });
      bufferizer.replaceWithBuffers(operation, [target]);
    },
  };
}

function materialization(op: ViewOf<typeof MaterializeInDestination>): Bufferization {
  const { dest, restrict } = op;
  return {
    access: (operand) => ({ ...(operand === 0 ? READS : updatedInto(op.result!, false)), constraint: 'in-place' }),
    isElementwise: () => true,
    insertion: {
      source: 0,
      destination: 1,
      isSubset: (candidate) => candidate === op.dest,
      neededValues: [dest],
      extract(builder) {
        if (isTensor(dest)) return dest;
        if (!restrict) return undefined;
        // The new operation takes over the promise, which only one can make.
        update(MaterializeInDestination, op.operation, { restrict: false });
        const { isRanked, shape, element } = dest.type;
        const type = tensorType(op.context, isRanked ? shape : undefined, element);
        return builder.value(ToTensor, { buffer: dest, restrict, writable: true }, type);
      },
    },
    bufferize(bufferizer) {
      const target = bufferizer.bufferOf(op.dest);
      bufferizer.create(memref.Copy, { source: bufferizer.bufferOf(op.source), target });
      bufferizer.replaceWithBuffers(op.operation, [target]);
    },
  };
}

export const OWN_BUFFERIZATION: readonly Model[] = [
  Bufferizable.attach(AllocTensor, allocation),
  Bufferizable.attach(MaterializeInDestination, materialization),
  Bufferizable.attach(DeallocTensor, (op) => ({
    access: () => NO_ACCESS,
    bufferize(bufferizer) {
      bufferizer.replaceWith(op.operation, memref.Dealloc, { memref: bufferizer.bufferOf(op.tensor) });
    },
  })),
  // These two cancel each other at the end.
  Bufferizable.attach(ToTensor, (op) => ({
    readOnly: () => (op.writable ? undefined : NOT_WRITABLE),
    bufferType: () => fixedType(op.buffer.type),
    bufferize() {},
  })),
  Bufferizable.attach(ToBuffer, (op) => ({ access: () => ({ reads: true, writes: !op.read_only }), bufferize() {} })),
];

export const OWN_SHAPES: readonly Model[] = [
  ReifyResultShapes.attach(AllocTensor, ({ copy, dynamicSizes, result }, builder) => {
    const { shape } = result.type;
    return [copy ? mixedSizesOf(builder, copy) : mixedSizes(shape, dynamicSizes)];
  }),
  ReifyResultShapes.attach(MaterializeInDestination, ({ dest, result }, builder) =>
    result ? [mixedSizesOf(builder, dest)] : [],
  ),
  DestinationStyle.attach(MaterializeInDestination, ({ dest }) => ({ inits: [dest], firstInit: 1 })),
];
