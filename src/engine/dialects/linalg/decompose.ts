// Takes apart the operations that are no single nest of loops, since nothing bufferizes or lowers them whole.
import { multiply, subtract, symbol } from '../../ir/affine/expressions.ts';
import type { Builder } from '../../ir/builder.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { tensorType } from '../../ir/types/builtin-types.ts';
import type { Value } from '../../ir/value.ts';
import { definePass } from '../../passes/pass.ts';
import { applyGreedily } from '../../rewrite/greedy/greedy-driver.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { foldedApply } from '../affine/builders.ts';
import { shapeOf } from '../shared/mixed-values.ts';
import { collapsedShape, groupsOfLengths } from '../shared/reassociation.ts';
import { storedSlice, wholeSlice } from '../shared/slices.ts';
import * as tensor from '../tensor/operations.ts';
import { createPad } from '../tensor/padding.ts';
import { castTo, createEmpty, mixedSize, mixedSizesOf } from '../tensor/sizes.ts';
import { createNamed, createTranspose } from './builders.ts';
import { createCollapse, createExpand } from './fusion/reshapes.ts';
import { invert } from './permutations.ts';
import { Pack, UnPack } from './relayout/operations.ts';
import { packedDimensions } from './relayout/tiling.ts';
import { canDecompose, decomposeSoftmax, Softmax } from './softmax.ts';

/** Pads to whole tiles, splits each tiled dimension in two, and moves the tiles to the end. */
function decomposePack(builder: Builder, op: ViewOf<typeof Pack>): Value {
  const { source, dest, padding_value } = op;
  const parts = packedDimensions(op, source.type.shape.length);
  const packedSizes = mixedSizesOf(builder, dest);
  let padded: Value = source;
  if (padding_value) {
    const missing = subtract(multiply(symbol(0), symbol(1)), symbol(2));
    const high = parts.map(([outer, inner], i) =>
      inner === undefined
        ? 0
        : foldedApply(builder, missing, [packedSizes[outer], packedSizes[inner], mixedSize(builder, source, i)]),
    );
    padded = createPad(builder, source, { low: high.map(() => 0), high }, padding_value);
  }
  const sizes = parts.flat().map((i) => packedSizes[i]);
  const groups = groupsOfLengths(parts.map(({ length }) => length));
  const whole = tensorType(op.context, collapsedShape(shapeOf(sizes), groups), source.type.element);
  const split = createExpand(builder, castTo(builder, padded, whole), groups, sizes);
  return createTranspose(builder, split, dest, invert(parts.flat())).results[0];
}

function decomposeUnPack(builder: Builder, op: ViewOf<typeof UnPack>): Value {
  const { source, dest } = op;
  const parts = packedDimensions(op, dest.type.shape.length);
  const sizes = parts.flat().map((i) => mixedSize(builder, source, i));
  const [split] = createTranspose(
    builder,
    source,
    createEmpty(builder, sizes, dest.type.element),
    parts.flat(),
  ).results;
  const padded = createCollapse(builder, split, groupsOfLengths(parts.map(({ length }) => length)));
  const slice = storedSlice(wholeSlice(mixedSizesOf(builder, dest)));
  const trimmed = builder.value(tensor.ExtractSlice, { source: padded, ...slice }, dest.type);
  return createNamed(builder, 'linalg.copy', { inputs: [trimmed], inits: [dest] }).results[0];
}

const patterns = [
  pattern(Pack, 'decompose', (op, rewriter) => {
    rewriter.replace(op.operation, [decomposePack(rewriter, op)]);
    return true;
  }),
  pattern(UnPack, 'decompose', (op, rewriter) => {
    rewriter.replace(op.operation, [decomposeUnPack(rewriter, op)]);
    return true;
  }),
  pattern(Softmax, 'decompose', (op, rewriter) => {
    if (!canDecompose(op)) return false;
    rewriter.replace(op.operation, decomposeSoftmax(rewriter, op));
    return true;
  }),
];

export const decomposeAggregates = definePass({
  name: 'linalg-decompose-aggregates',
  summary: 'Spells pack, unpack and softmax out as pads, reshapes and structured operations. MLIR 22 lacks this pass.',
  patterns,
  lowering: {
    claims: ({ definition }) => patterns.some(({ root }) => root === definition),
    produces: ['linalg', 'tensor', 'memref', 'affine', 'math', 'arith'],
  },
  run: (root) => applyGreedily(root, { patterns }),
});
