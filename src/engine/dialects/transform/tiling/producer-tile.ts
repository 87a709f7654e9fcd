// The step that all fusion is made of: in place of a slice of a result, compute just that slice.
import { constant, greatestCommonDivisor, multiply, substitute, symbol } from '../../../ir/affine/expressions.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { allEffects } from '../../../ir/effects.ts';
import { Tiling, type Cut, type TiledImplementation } from '../../../ir/interfaces/tiling.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { Apply } from '../../affine/operations.ts';
import { counterOf } from '../../scf/counters.ts';
import { knownNumber, type Mixed } from '../../shared/mixed-values.ts';
import { hasUnitStrides, sliceOf, storedSlice, wholeSlice } from '../../shared/slices.ts';
import { ExtractSlice } from '../../tensor/operations.ts';
import { tensorTypeOf } from '../../tensor/operations/constraints.ts';
import { castTo, mixedSizesOf } from '../../tensor/sizes.ts';

export type Extraction = ViewOf<typeof ExtractSlice>;

export interface ProducerTile extends TiledImplementation {
  /** It has the type of the slice. */
  readonly value: Value;
}

/** Whether it may run later, and any number of times. */
export function isRepeatable(op: Operation): boolean {
  return allEffects(op)?.every(({ kind, on }) => kind === 'allocate' && on?.type.kind === 'tensor') ?? false;
}

/** The largest number that is known to divide it. */
function alignmentOf(offset: Mixed): bigint {
  if (typeof offset === 'number') return BigInt(offset);
  const known = knownNumber(offset);
  if (known !== undefined) return BigInt(known);
  const counter = counterOf(offset);
  if (counter) return greatestCommonDivisor(alignmentOf(counter.lowerBound), alignmentOf(counter.step));
  const apply = Apply.match(offset.definingOp);
  if (!apply) return 1n;
  const inputs = apply.inputs.map((input, i) => multiply(symbol(i), constant(alignmentOf(input))));
  const { dimCount, results } = apply.map;
  return substitute(results[0], inputs.slice(0, dimCount), inputs.slice(dimCount)).divisor;
}

/** Whether the tiles of this result are those of its producer's loops. */
export function isTiledResult({ definingOp, index }: Value): boolean {
  return Tiling.of(definingOp!)?.loopsOfResult(index) !== undefined;
}

/** Whether `createProducerTile` can compute this slice of `result`. Where only upstream would try, it says so. */
export function canTileProducer(result: Value, extraction: Extraction): boolean {
  if (!isTiledResult(result)) return false;
  const producer = result.definingOp!;
  const tileable = Tiling.of(producer)!;
  const along = tileable.loopsOfResult(result.index)!;
  const slice = sliceOf(extraction);
  const cuts = tileable.loops.map((_, loop): Cut => {
    const dimension = along.indexOf(loop);
    if (dimension < 0) return { alignment: 0, isSingle: false };
    return { alignment: Number(alignmentOf(slice.offsets[dimension])), isSingle: slice.sizes[dimension] === 1 };
  });
  // A loop that accumulates into another result, as a running sum does, cannot start halfway.
  const skipsTerms = tileable.loops.some(({ isParallel }, loop) => !isParallel && cuts[loop].alignment !== 0);
  if (hasUnitStrides(slice) && !skipsTerms && tileable.whyNotTileable(cuts) === undefined) return true;
  const fault =
    'computes the wrong elements of a producer for a slice with strides, or where it has an index such as 7 - i';
  remarkOnDeparture(producer, 'fused-wrong-part', fault);
  return false;
}

/** Computes, at the insertion point, the part of `result` that `extraction` takes of its source. */
export function createProducerTile(rewriter: Rewriter, result: Value, extraction: Extraction): ProducerTile {
  const tileable = Tiling.of(result.definingOp!)!;
  const iterations = tileable.createIterationTile(rewriter, result.index, sliceOf(extraction));
  const tiled = tileable.createTiledImplementation(rewriter, iterations);
  return { ...tiled, value: withTypeOf(extraction, tiled.tiles[result.index], rewriter) };
}

/** A slice may drop dimensions of size 1, and may leave open a size that is a constant. */
function withTypeOf({ result: { type } }: Extraction, tile: Value, rewriter: Rewriter): Value {
  if (tensorTypeOf(tile).shape.length === type.shape.length) return castTo(rewriter, tile, type);
  const whole = storedSlice(wholeSlice(mixedSizesOf(rewriter, tile)));
  return rewriter.value(ExtractSlice, { source: tile, ...whole }, type);
}
