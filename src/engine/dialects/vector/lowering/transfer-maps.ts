// Moves what a transfer's map does into broadcasts and transpositions, so that the transfer itself goes along rows.
import type { Builder } from '../../../ir/builder.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { vectorType } from '../../../ir/types/builtin-types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { broadcast, replaced, transposed, typeOf } from '../builders.ts';
import { Broadcast, TransferRead, TransferWrite, transposedType } from '../operations.ts';
import { untransposed, upTo } from '../positions.ts';
import {
  BROADCAST,
  dimensionsOf,
  isMinorIdentity,
  isMinorWithBroadcasts,
  mapOfDimensions,
  maskDimensions,
  permutationToMinor,
  type Transfer,
} from '../transfer.ts';

/** Whether its map has a result for each dimension of the vector, which is not so where the elements are vectors. */
function hasScalarElements({ base, in_bounds }: Transfer): boolean {
  return base.type.element.kind !== 'vector' && in_bounds.length > 0;
}

/** The map and bounds of a transfer that has these of the vector's dimensions, in this order. */
function withDimensions(
  { context, permutation_map: map, in_bounds }: Transfer,
  kept: readonly number[],
): Pick<Transfer, 'permutation_map' | 'in_bounds'> {
  const dimensions = dimensionsOf(map);
  return {
    permutation_map: mapOfDimensions(
      context,
      map.dimCount,
      kept.map((i) => dimensions[i]),
    ),
    in_bounds: kept.map((i) => in_bounds[i]),
  };
}

/** Rows are taken from a mask along with the vector's, which is right only where both have one order. */
function permutationToMask({ operation, mask, permutation_map }: Transfer): number[] | undefined {
  const dimensions = dimensionsOf(permutation_map);
  const inMask = maskDimensions(dimensions);
  if (!mask || inMask.every((dimension, i) => i === 0 || dimension > inMask[i - 1])) return undefined;
  remarkOnDeparture(
    operation,
    'mask-of-transposed-read',
    'takes rows of the mask along with rows of the vector, and so masks lane [0, 1] with the bit of [1, 0] for the map (d0, d1, d2) -> (d1, d0)',
  );
  const order = [...inMask, ...upTo(dimensions.length).filter((i) => dimensions[i] === BROADCAST)];
  return untransposed(upTo(order.length), order);
}

const transposeAfterRead = pattern(TransferRead, 'transpose-afterwards', (op, rewriter) => {
  const { operation, context, base, indices, padding, mask, result } = op;
  if (!hasScalarElements(op)) return false;
  const permutation = permutationToMinor(indices.length, dimensionsOf(op.permutation_map)) ?? permutationToMask(op);
  if (!permutation || permutation.every((dimension, i) => dimension === i)) return false;
  const order = untransposed(upTo(permutation.length), permutation);
  const read = rewriter.value(
    TransferRead,
    { base, indices, padding, mask, ...withDimensions(op, order) },
    transposedType(context, result.type, order),
  );
  return replaced(rewriter, operation, transposed(rewriter, read, permutation));
});

const broadcastAfterRead = pattern(TransferRead, 'broadcast-afterwards', (op, rewriter) => {
  const { operation, context, base, indices, padding, mask, result } = op;
  const dimensions = dimensionsOf(op.permutation_map);
  const kept = upTo(dimensions.length).filter((i) =>
    dimensions.slice(0, i + 1).some((dimension) => dimension !== BROADCAST),
  );
  if (!hasScalarElements(op) || kept.length === dimensions.length) return false;
  if (
    !isMinorWithBroadcasts(
      indices.length,
      kept.map((i) => dimensions[i]),
    )
  )
    return false;
  const source = rewriter.value(
    TransferRead,
    { base, indices, padding, mask, ...withDimensions(op, kept) },
    transposedType(context, result.type, kept),
  );
  return Boolean(rewriter.replaceWith(operation, Broadcast, { source }));
});

const transposeBeforeWrite = pattern(TransferWrite, 'transpose-first', (op, rewriter) => {
  const { operation, base, indices, mask, value } = op;
  const dimensions = dimensionsOf(op.permutation_map);
  if (!hasScalarElements(op) || isMinorIdentity(op) || !permutationToMinor(indices.length, dimensions)) return false;
  const order = maskDimensions(dimensions);
  return Boolean(
    rewriter.replaceWith(operation, TransferWrite, {
      value: transposed(rewriter, value, order),
      base,
      indices,
      mask,
      ...withDimensions(op, order),
    }),
  );
});

/** Puts dimensions of one lane in front. */
function withLeadingOnes(builder: Builder, source: Value, count: number): Value {
  const [{ shape, scalable, element }, added] = [typeOf(source), upTo(count)];
  return broadcast(
    builder,
    source,
    vectorType(builder.context, [...added.map(() => 1), ...shape], element, [...added.map(() => false), ...scalable]),
  );
}

/** Gives the vector one lane in each inner dimension of the base that the map leaves out. */
const widenBeforeWrite = pattern(TransferWrite, 'add-inner-dimensions', (op, rewriter) => {
  const { operation, context, base, indices, in_bounds } = op;
  const present = dimensionsOf(op.permutation_map);
  if (!hasScalarElements(op) || permutationToMinor(indices.length, present)) return false;
  const missing = upTo(indices.length).filter(
    (dimension) => dimension > Math.min(...present) && !present.includes(dimension),
  );
  const value = withLeadingOnes(rewriter, op.value, missing.length);
  const order = maskDimensions([...missing, ...present.toSorted((left, right) => left - right)]);
  const mask = op.mask && transposed(rewriter, withLeadingOnes(rewriter, op.mask, missing.length), order);
  const permutation_map = mapOfDimensions(context, indices.length, [...missing, ...present]);
  return Boolean(
    rewriter.replaceWith(operation, TransferWrite, {
      value,
      base,
      indices,
      mask,
      permutation_map,
      in_bounds: [...missing.map(() => true), ...in_bounds],
    }),
  );
});

export const MAP_PATTERNS: readonly Pattern[] = [
  transposeAfterRead,
  broadcastAfterRead,
  transposeBeforeWrite,
  widenBeforeWrite,
];
