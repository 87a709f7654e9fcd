// The folders and canonicalization patterns of the dialect, in upstream's order.
import { integerAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import { folder } from '../../../ir/folding.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { INDEX } from '../../../ir/types/builtin-types.ts';
import { DYNAMIC } from '../../../ir/types/types.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { positionsUpTo } from '../../../support/lists.ts';
import { foldAccess } from '../../memref/simplify.ts';
import { castFoldingPattern } from '../../tensor/simplify/casts.ts';
import { createDim, createEmpty } from '../../tensor/sizes.ts';
import { createBroadcast, createTranspose } from '../builders.ts';
import { Broadcast, Index, MapOp, Reduce, STRUCTURED_OPS, Transpose } from '../operations.ts';
import { RELAYOUT_CASTS, RELAYOUT_FOLDERS, RELAYOUT_PATTERNS } from '../relayout/simplify.ts';
import { Softmax } from '../softmax.ts';
import { elementOf, LinalgOp, shapeOf, staticLoopRanges } from '../structured.ts';
import { FOLD_OPERAND_CASTS, foldResultCast, INFER_STATIC_SHAPES } from './casts.ts';
import { FILL_PATTERNS } from './fills.ts';
import { ERASE_EMPTY_LOOPS, eraseIdentityBroadcast, eraseIdentityGeneric, eraseSelfCopy } from './no-ops.ts';

const KEEP_BUFFER_CASTS: readonly OpDefinition[] = [MapOp, Reduce, Transpose, Broadcast];

export const LINALG_FOLDERS: readonly Model[] = [
  ...[...STRUCTURED_OPS, Softmax]
    .filter((definition) => !KEEP_BUFFER_CASTS.includes(definition))
    .map((definition) => folder(definition, ({ operation }) => foldAccess({ operation }))),
  folder(Index, ({ operation: { parentOp }, context, dim }) => {
    const owner = parentOp && LinalgOp.of(parentOp);
    return owner && staticLoopRanges(owner)[dim] === 1 ? integerAttr(context, INDEX, 0) : undefined;
  }),
  folder(Transpose, ({ input, results, permutation }) =>
    input.type === results[0]?.type && permutation.every((from, to) => from === to) ? input : undefined,
  ),
  ...RELAYOUT_FOLDERS,
];

const mergeTransposes = pattern(Transpose, 'of-transpose', ({ operation, input, init, permutation }, rewriter) => {
  const first = Transpose.match(input.definingOp);
  if (!first) return false;
  const both = permutation.map((from) => first.permutation[from]);
  rewriter.replace(operation, createTranspose(rewriter, first.input, init, both).results);
  return true;
});

/** There is less to transpose before a broadcast than after it. */
const transposeFirst = pattern(Transpose, 'of-broadcast', ({ operation, input, init, permutation }, rewriter) => {
  const broadcast = Broadcast.match(input.definingOp);
  if (!broadcast || !input.hasOneUse) return false;
  const { input: small, dimensions } = broadcast;
  const kept = permutation.filter((from) => !dimensions.includes(from));
  const order = kept.map((from) => kept.filter((other) => other < from).length);
  const sizes = shapeOf(small.type).map((size, i) => (size === DYNAMIC ? createDim(rewriter, small, i) : size));
  const empty = createEmpty(
    rewriter,
    order.map((from) => sizes[from]),
    elementOf(small.type),
  );
  const [transposed] = createTranspose(rewriter, small, empty, order).results;
  const added = dimensions.map((dimension) => permutation.indexOf(dimension));
  rewriter.replace(operation, createBroadcast(rewriter, transposed, init, added).results);
  return true;
});

const mergeBroadcasts = pattern(Broadcast, 'of-broadcast', ({ operation, input, init, dimensions }, rewriter) => {
  const first = Broadcast.match(input.definingOp);
  if (!first) return false;
  const places = positionsUpTo(shapeOf(init.type).length).filter((place) => !dimensions.includes(place));
  const both = [...dimensions, ...first.dimensions.map((added) => places[added])].sort((a, b) => a - b);
  rewriter.replace(operation, createBroadcast(rewriter, first.input, init, both).results);
  return true;
});

/** Those that belong to no one operation. */
export const DIALECT_PATTERNS: readonly Pattern[] = [
  ...ERASE_EMPTY_LOOPS,
  foldResultCast,
  ...RELAYOUT_CASTS,
  ...INFER_STATIC_SHAPES,
];

export const LINALG_CANONICALIZATION: readonly Pattern[] = [
  ...DIALECT_PATTERNS,
  ...FOLD_OPERAND_CASTS,
  castFoldingPattern(Softmax),
  eraseIdentityBroadcast,
  mergeBroadcasts,
  eraseSelfCopy,
  ...FILL_PATTERNS,
  eraseIdentityGeneric,
  ...RELAYOUT_PATTERNS,
  mergeTransposes,
  transposeFirst,
];
