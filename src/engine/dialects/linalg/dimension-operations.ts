// map, reduce, transpose and broadcast, which give lists of dimensions where a generic gives maps.
import { typeWhere, variadic } from '../../ir/definition/constraints.ts';
import { defineOp } from '../../ir/definition/op-definition.ts';
import type { Problem } from '../../ir/definition/op-spec.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Region } from '../../ir/region.ts';
import { I64 } from '../../ir/types/builtin-types.ts';
import type { Value } from '../../ir/value.ts';
import { positionsUpTo } from '../../support/lists.ts';
import { denseArrayProperty } from '../../syntax/declare/properties.ts';
import { dimensionSyntax } from './dimension-syntax.ts';
import { STRUCTURED, structuredModels } from './family.ts';
import { projection, shapeOf, type Indexing } from './structured.ts';
import { verifyStructured } from './verifier.ts';

const TensorOrMemRef = typeWhere('ranked tensor or memref', (type) => 'isRanked' in type && type.isRanked);
const dimensionList = denseArrayProperty(I64);

function rankOf({ type }: Value): number {
  return shapeOf(type).length;
}

function bodyArgumentNames({ inputs }: { inputs: readonly Value[] }, body: Region): string[] {
  return body.first!.arguments.map(({ index }) => (index < inputs.length ? 'in' : 'init'));
}

function verifyDimensions(dimensions: readonly number[], rank: number, owner: string): Problem | undefined {
  const stray = dimensions.find((dimension) => dimension < 0 || dimension >= rank);
  if (stray !== undefined) return `names dimension ${stray}, but its ${owner} has rank ${rank}`;
  const repeated = dimensions.find((dimension, i) => dimensions.indexOf(dimension) < i);
  return repeated === undefined ? undefined : `names dimension ${repeated} twice`;
}

export const MapOp = defineOp({
  ...STRUCTURED,
  name: 'linalg.map',
  summary: 'Computes each element of its output from the elements at the same place in its inputs.',
  operands: { inputs: variadic(TensorOrMemRef), init: TensorOrMemRef },
  syntax: dimensionSyntax({ payload: 'on-inputs' }),
  resultNames: () => ['mapped'],
  argumentNames: bodyArgumentNames,
  verify: ({ operation }) => verifyStructured(operation, 'written'),
});

export const Reduce = defineOp({
  ...STRUCTURED,
  name: 'linalg.reduce',
  summary: 'Combines the elements of its inputs along the given dimensions, starting from those of its outputs.',
  operands: { inputs: variadic(TensorOrMemRef), inits: variadic(TensorOrMemRef) },
  hasEqualGroups: true,
  properties: { dimensions: dimensionList },
  syntax: dimensionSyntax({ list: 'dimensions', payload: 'on-init-and-input' }),
  resultNames: () => ['reduced'],
  argumentNames: bodyArgumentNames,
  verify({ operation, inputs, dimensions }) {
    if (inputs.length === 0) return 'needs at least one input';
    if (dimensions.some((dimension, i) => dimension < dimensions[i - 1])) return 'needs its dimensions in rising order';
    return verifyDimensions(dimensions, rankOf(inputs[0]), 'input') ?? verifyStructured(operation, 'written');
  },
});

export const Transpose = defineOp({
  ...STRUCTURED,
  name: 'linalg.transpose',
  summary:
    'Copies its input with the dimensions in another order: dimension i of the output is permutation[i] of the input.',
  operands: { input: TensorOrMemRef, init: TensorOrMemRef },
  properties: { permutation: dimensionList },
  syntax: dimensionSyntax({ list: 'permutation' }),
  resultNames: () => ['transposed'],
  verify({ operation, input, permutation }) {
    if (permutation.length !== rankOf(input))
      return `permutes ${permutation.length} dimensions, but its input has rank ${rankOf(input)}`;
    return verifyDimensions(permutation, rankOf(input), 'input') ?? verifyStructured(operation, 'written');
  },
});

export const Broadcast = defineOp({
  ...STRUCTURED,
  name: 'linalg.broadcast',
  summary: 'Repeats its input along the given dimensions, which the output has and the input lacks.',
  operands: { input: TensorOrMemRef, init: TensorOrMemRef },
  properties: { dimensions: dimensionList },
  syntax: dimensionSyntax({ list: 'dimensions' }),
  resultNames: () => ['broadcasted'],
  verify: ({ operation, init, dimensions }) =>
    verifyDimensions(dimensions, rankOf(init), 'output') ?? verifyStructured(operation, 'written'),
});

/** `accesses` lists, for each operand, the loops that index it. */
function indexing(loopCount: number, accesses: readonly number[][], reduced: readonly number[] = []): Indexing {
  return {
    indexingMaps: accesses.map((loops) => projection(loopCount, loops)),
    iteratorTypes: positionsUpTo(loopCount).map((loop) => (reduced.includes(loop) ? 'reduction' : 'parallel')),
  };
}

function loopsBut(loopCount: number, dropped: readonly number[]): number[] {
  return positionsUpTo(loopCount).filter((loop) => !dropped.includes(loop));
}

export const DIMENSION_MODELS: readonly Model[] = [
  ...structuredModels(MapOp, ({ operation, init }) =>
    indexing(
      rankOf(init),
      operation.operands.map(() => positionsUpTo(rankOf(init))),
    ),
  ),
  ...structuredModels(Reduce, ({ inputs, inits, dimensions }) => {
    const rank = rankOf(inputs[0]);
    const accesses = [...inputs.map(() => positionsUpTo(rank)), ...inits.map(() => loopsBut(rank, dimensions))];
    return indexing(rank, accesses, dimensions);
  }),
  ...structuredModels(Transpose, ({ permutation }) => {
    const loops = positionsUpTo(permutation.length);
    return indexing(loops.length, [loops.map((dimension) => permutation.indexOf(dimension)), loops]);
  }),
  ...structuredModels(Broadcast, ({ init, dimensions }) =>
    indexing(rankOf(init), [loopsBut(rankOf(init), dimensions), positionsUpTo(rankOf(init))]),
  ),
];
