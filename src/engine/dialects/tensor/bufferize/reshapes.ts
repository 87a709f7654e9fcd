// Another shape for the same elements is a view, unless the layout of the buffer rules that out.
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import {
  Bufferizable,
  BufferizationFailure,
  READS,
  viewedAs,
  type Bufferization,
  type Bufferizer,
  type Tensor,
} from '../../../ir/interfaces/bufferizable.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { memRefType } from '../../../ir/types/builtin-types.ts';
import type { MemRefType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { collapsedType, expandedType, isCollapsible } from '../../memref/layouts.ts';
import * as memref from '../../memref/operations.ts';
import * as tensor from '../operations.ts';

function cast(op: ViewOf<typeof tensor.Cast>): Bufferization {
  const { operation, context } = op;
  const result = operation.soleResult as Tensor;
  return {
    access: () => viewedAs(result),
    bufferType: (_, types) => ({
      from: [op.source],
      derive: ([{ isRanked, element, layout, memorySpace }]) =>
        isRanked && result.type.isRanked
          ? memRefType(context, result.type.shape, element, layout, memorySpace)
          : types.withLayout(result.type, 'fully-dynamic', memorySpace),
    }),
    bufferize: (bufferizer) => bufferizer.replaceWithBuffers(operation, [bufferizer.bufferFor(op.source, result)]),
  };
}

/** The buffer of `source`, or where `suits` refuses its type, a copy in row-major order. */
function viewableBuffer(source: Value, suits: (type: MemRefType) => boolean, bufferizer: Bufferizer): Value {
  const buffer = bufferizer.bufferOf(source);
  return suits(buffer.type as MemRefType) ? buffer : bufferizer.bufferOf(bufferizer.allocateLike(source, 'copied'));
}

function collapse(op: ViewOf<typeof tensor.CollapseShape>): Bufferization {
  const { operation, context, reassociation, result } = op;
  const suits = (type: MemRefType): boolean => isCollapsible(type, reassociation);
  return {
    access: () => ({ ...viewedAs(result), reads: true }),
    bufferType: (_, types) => ({
      from: [op.src],
      derive: ([type]) =>
        suits(type)
          ? collapsedType(context, type, reassociation)!
          : types.withLayout(result.type, 'identity', type.memorySpace),
    }),
    bufferize(bufferizer) {
      const src = viewableBuffer(op.src, suits, bufferizer);
      const view = bufferizer.value(memref.CollapseShape, { src, reassociation }, bufferizer.bufferTypeOf(result));
      bufferizer.replaceWithBuffers(operation, [view]);
    },
  };
}

function expand(op: ViewOf<typeof tensor.ExpandShape>): Bufferization {
  const { operation, context, reassociation, result } = op;
  return {
    access: () => viewedAs(result),
    bufferType: () => ({
      from: [op.src],
      derive([type]) {
        const expanded = expandedType(context, type, result.type.shape, reassociation);
        if (!expanded) throw new BufferizationFailure(operation, 'cannot expand a buffer whose layout is not strided');
        return expanded;
      },
    }),
    bufferize(bufferizer) {
      const { output_shape, static_output_shape } = op;
      const parts = { src: bufferizer.bufferOf(op.src), reassociation, output_shape, static_output_shape };
      bufferizer.replaceWithBuffers(operation, [
        bufferizer.value(memref.ExpandShape, parts, bufferizer.bufferTypeOf(result)),
      ]);
    },
  };
}

function reshape(op: ViewOf<typeof tensor.Reshape>): Bufferization {
  const { operation, result } = op;
  return {
    access: (operand) => (operand === 0 ? viewedAs(result) : READS),
    bufferType: (_, types) => ({
      from: [op.source],
      derive: ([{ memorySpace }]) => types.withLayout(result.type, 'identity', memorySpace),
    }),
    bufferize(bufferizer) {
      const source = viewableBuffer(op.source, ({ layout }) => !layout, bufferizer);
      const shape = bufferizer.bufferOf(op.shape);
      bufferizer.replaceWithBuffers(operation, [
        bufferizer.value(memref.Reshape, { source, shape }, bufferizer.bufferTypeOf(result)),
      ]);
    },
  };
}

export const RESHAPE_MODELS: readonly Model[] = [
  Bufferizable.attach(tensor.Cast, cast),
  Bufferizable.attach(tensor.CollapseShape, collapse),
  Bufferizable.attach(tensor.ExpandShape, expand),
  Bufferizable.attach(tensor.Reshape, reshape),
];
