// Gather, scatter and bitcast, which upstream cannot bufferize. Each becomes a linalg operation that moves single elements.
import type { Builder } from '../../../ir/builder.ts';
import { Bufferizable, BufferizationFailure, READS, updatedInto } from '../../../ir/interfaces/bufferizable.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { INDEX } from '../../../ir/types/builtin-types.ts';
import { isSigned, isUnsigned } from '../../../ir/types/queries.ts';
import { DYNAMIC } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { positionsUpTo } from '../../../support/lists.ts';
import * as arith from '../../arith/operations.ts';
import { createGeneric, createMap } from '../../linalg/builders.ts';
import { Index } from '../../linalg/operations.ts';
import { projection } from '../../linalg/structured.ts';
import { Store } from '../../memref/operations.ts';
import { asValue } from '../../shared/mixed-values.ts';
import * as tensor from '../operations.ts';
import { tensorTypeOf } from '../operations/constraints.ts';
import { castTo, createEmpty, mixedSize, mixedSizesOf } from '../sizes.ts';
import { generateInto } from './allocations.ts';

/** A tensor, and the coordinates that pick parts of it along some dimensions. */
interface Selection {
  readonly whole: Value;
  readonly coordinates: Value;
  readonly dimensions: readonly number[];
}

/** For each dimension that the parts have after those of the coordinates, the one of the whole that it is. */
function partDimensions({ whole, coordinates, dimensions }: Selection, partsRank: number): number[] {
  const all = positionsUpTo(tensorTypeOf(whole).shape.length);
  const isReduced = partsRank < tensorTypeOf(coordinates).shape.length - 1 + all.length;
  return isReduced ? all.filter((dimension) => !dimensions.includes(dimension)) : all;
}

/** Where the element of the parts at `indices` lies in the whole. */
function indicesInWhole(builder: Builder, selection: Selection, indices: readonly Value[]): Value[] {
  const { whole, coordinates, dimensions } = selection;
  const row = indices.slice(0, tensorTypeOf(coordinates).shape.length - 1);
  const kept = partDimensions(selection, indices.length);
  return tensorTypeOf(whole).shape.map((_, dimension) => {
    if (!dimensions.includes(dimension)) return indices[row.length + kept.indexOf(dimension)];
    const column = asValue(builder, dimensions.indexOf(dimension));
    const coordinate = builder.value(tensor.Extract, { tensor: coordinates, indices: [...row, column] });
    return coordinate.type === INDEX ? coordinate : builder.value(arith.IndexCast, { input: coordinate }, INDEX);
  });
}

export const ELEMENT_BY_ELEMENT_MODELS: readonly Model[] = [
  Bufferizable.attach(tensor.Gather, (op) => ({
    bufferize(bufferizer) {
      const selection = { whole: op.source, coordinates: op.indices, dimensions: op.gather_dims };
      const { shape, element, encoding } = op.result.type;
      const rowRank = op.indices.type.shape.length - 1;
      const kept = partDimensions(selection, shape.length);
      const sizes = shape.map((size, i) => {
        if (size !== DYNAMIC) return size;
        return i < rowRank ? mixedSize(bufferizer, op.indices, i) : mixedSize(bufferizer, op.source, kept[i - rowRank]);
      });
      const empty = createEmpty(bufferizer, sizes, element, encoding);
      const gathered = generateInto(empty, bufferizer, (indices) =>
        bufferizer.value(tensor.Extract, {
          tensor: op.source,
          indices: indicesInWhole(bufferizer, selection, indices),
        }),
      );
      bufferizer.replace(op.operation, [gathered]);
    },
  })),
  Bufferizable.attach(tensor.Scatter, (op) => ({
    access: (operand) => (operand === 1 ? updatedInto(op.result) : READS),
    bufferType: () => ({ from: [op.dest] }),
    bufferize(bufferizer) {
      const selection = { whole: op.dest, coordinates: op.indices, dimensions: op.scatter_dims };
      const [parts, memref] = [op.source, op.dest].map((value) => bufferizer.bufferOf(value));
      const loops = positionsUpTo(op.source.type.shape.length);
      const indexing = {
        indexingMaps: [projection(loops.length, loops)],
        iteratorTypes: loops.map(() => 'parallel' as const),
      };
      createGeneric(bufferizer, { inputs: [parts], inits: [], ...indexing }, (_, [value]) => {
        const indices = indicesInWhole(
          bufferizer,
          selection,
          loops.map((dim) => bufferizer.value(Index, { dim })),
        );
        bufferizer.create(Store, { value, memref, indices });
        return [];
      });
      bufferizer.replaceWithBuffers(op.operation, [memref]);
    },
  })),
  Bufferizable.attach(tensor.Bitcast, (op) => ({
    bufferize(bufferizer) {
      const { operation, source, dest } = op;
      const { element, encoding } = dest.type;
      if (![source, dest].every(({ type }) => type.isRanked && !isSigned(type.element) && !isUnsigned(type.element)))
        throw new BufferizationFailure(
          operation,
          'is bufferized only for ranked tensors of floats and signless integers',
        );
      const empty = createEmpty(bufferizer, mixedSizesOf(bufferizer, source), element, encoding);
      const cast = createMap(bufferizer, [source], empty, (_, [bits]) => [
        bufferizer.value(arith.Bitcast, { input: bits }, element),
      ]);
      bufferizer.replace(operation, [castTo(bufferizer, cast.soleResult!, dest.type)]);
    },
  })),
];
