// The operations whose result gets a new buffer, which they then fill.
import { indicesAt } from '../../../interpreter/toolkit/tensors.ts';
import { add, symbol } from '../../../ir/affine/expressions.ts';
import type { Builder } from '../../../ir/builder.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { Bufferizable, type Bufferization, type Bufferizer } from '../../../ir/interfaces/bufferizable.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Region } from '../../../ir/region.ts';
import { DYNAMIC, type MemRefType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { foldedApply } from '../../affine/builders.ts';
import { Apply } from '../../affine/operations.ts';
import { createMap } from '../../linalg/builders.ts';
import { Index } from '../../linalg/operations.ts';
import * as memref from '../../memref/operations.ts';
import { asValue, mixedList, type Mixed } from '../../shared/mixed-values.ts';
import { storedSlice, wholeSlice } from '../../shared/slices.ts';
import * as tensor from '../operations.ts';
import { tensorTypeOf } from '../operations/constraints.ts';
import { mixedSizesOf } from '../sizes.ts';

/** `fill` is given a tensor without contents, and gives the result. */
function allocating(operation: Operation, fill: (empty: Value, bufferizer: Bufferizer) => Value): Bufferization {
  return {
    repetition: 'overlooked-loop',
    bufferize(bufferizer) {
      bufferizer.replace(operation, [fill(bufferizer.allocateLike(operation.soleResult!, 'undefined'), bufferizer)]);
    },
  };
}

/** A `linalg.map` that computes each element of `init` from its indices. */
export function generateInto(init: Value, builder: Builder, element: (indices: readonly Value[]) => Value): Value {
  const { shape } = tensorTypeOf(init);
  return createMap(builder, [], init, () => [element(shape.map((_, dim) => builder.value(Index, { dim })))])
    .soleResult!;
}

function generateFrom(body: Region, init: Value, bufferizer: Bufferizer): Value {
  return generateInto(init, bufferizer, (indices) => {
    const terminator = body.first!.last!;
    bufferizer.inlineBlock(body.first!, indices, bufferizer.block!);
    const [element] = terminator.operands;
    bufferizer.erase(terminator);
    return element;
  });
}

function storeElements(
  { elements, result }: ViewOf<typeof tensor.FromElements>,
  empty: Value,
  bufferizer: Bufferizer,
): Value {
  const { shape } = result.type;
  const buffer = bufferizer.bufferOf(empty);
  const count = elements.length > 0 ? Math.max(0, ...shape) : 0;
  const constants = Array.from({ length: count }, (_, index) => asValue(bufferizer, index));
  elements.forEach((value, position) => {
    const indices = indicesAt(shape, position).map((index) => constants[index]);
    bufferizer.create(memref.Store, { value, memref: buffer, indices });
  });
  return empty;
}

const SUM_OF_THREE = { dimCount: 0, symbolCount: 3, results: [add(add(symbol(0), symbol(1)), symbol(2))] };

function pad(op: ViewOf<typeof tensor.Pad>): Bufferization {
  const { operation, result } = op;
  return {
    repetition: 'overlooked-loop',
    bufferType: (_, types) => ({
      from: [op.source],
      derive: ([{ memorySpace }]) => types.withLayout(result.type, 'identity', memorySpace),
    }),
    bufferize(bufferizer) {
      const { source } = op;
      const [low, high] = [mixedList(op.static_low, op.low), mixedList(op.static_high, op.high)];
      // Nothing uses these sums, but upstream prints them.
      for (const [i, size] of result.type.shape.entries()) {
        if (size !== DYNAMIC) continue;
        const inner = bufferizer.value(tensor.Dim, { source, index: asValue(bufferizer, i) });
        const inputs = [inner, asValue(bufferizer, low[i]), asValue(bufferizer, high[i])];
        bufferizer.create(Apply, { map: SUM_OF_THREE, inputs });
      }
      const dest = generateFrom(operation.regions[0], bufferizer.allocateLike(result, 'undefined'), bufferizer);
      const slice = { ...wholeSlice(mixedSizesOf(bufferizer, source)), offsets: low };
      bufferizer.replaceWith(operation, tensor.InsertSlice, { source, dest, ...storedSlice(slice) });
    },
  };
}

function bufferSize(builder: Builder, source: Value, dimension: number): Mixed {
  const size = (source.type as MemRefType).shape[dimension];
  return size === DYNAMIC ? builder.foldedValue(memref.Dim, { source, index: asValue(builder, dimension) }) : size;
}

function copyInputs({ inputs, dim }: ViewOf<typeof tensor.Concat>, empty: Value, bufferizer: Bufferizer): Value {
  const buffer = bufferizer.bufferOf(empty);
  const whole = wholeSlice(tensorTypeOf(empty).shape.map((_, i) => bufferSize(bufferizer, buffer, i)));
  let offset: Mixed = 0;
  for (const input of inputs) {
    const source = bufferizer.bufferOf(input);
    const size = bufferSize(bufferizer, source, dim);
    const slice = { ...whole, offsets: whole.offsets.with(dim, offset), sizes: whole.sizes.with(dim, size) };
    bufferizer.create(memref.Copy, { source, target: memref.createSubView(bufferizer, buffer, slice) });
    offset = foldedApply(bufferizer, add(symbol(0), symbol(1)), [offset, size]);
  }
  return empty;
}

export const ALLOCATION_MODELS: readonly Model[] = [
  Bufferizable.attach(tensor.Empty, ({ operation }) => ({
    ...allocating(operation, (empty) => empty),
    isUndefined: true,
  })),
  Bufferizable.attach(tensor.FromElements, (op) =>
    allocating(op.operation, (empty, bufferizer) => storeElements(op, empty, bufferizer)),
  ),
  Bufferizable.attach(tensor.Splat, (op) =>
    allocating(op.operation, (empty, bufferizer) => createMap(bufferizer, [], empty, () => [op.input]).soleResult!),
  ),
  Bufferizable.attach(tensor.Generate, ({ operation }) =>
    allocating(operation, (empty, bufferizer) => generateFrom(operation.regions[0], empty, bufferizer)),
  ),
  Bufferizable.attach(tensor.Concat, (op) =>
    allocating(op.operation, (empty, bufferizer) => copyInputs(op, empty, bufferizer)),
  ),
  Bufferizable.attach(tensor.Pad, pad),
];
