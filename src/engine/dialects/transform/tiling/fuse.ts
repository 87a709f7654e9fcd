// Tiles an operation, and then pulls into the loops whatever computes its operands, and theirs.
import { add, multiply, symbol } from '../../../ir/affine/expressions.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { isErasableIfUnused } from '../../../ir/effects.ts';
import { initsOf } from '../../../ir/interfaces/destination-style.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { foldedApply } from '../../affine/builders.ts';
import { shapeOf } from '../../shared/mixed-values.ts';
import { droppedDims, sliceOf, storedSlice, withDropped } from '../../shared/slices.ts';
import { ExtractSlice } from '../../tensor/operations.ts';
import { canTileProducer, createProducerTile, isRepeatable, isTiledResult, type Extraction } from './producer-tile.ts';
import { cloneWithDestinations, tile, type TiledNest, type TilingOptions } from './tile.ts';

/** Which of the nest's results this is, while the innermost loop carries it. */
function carriedIndexOf({ loops, results }: TiledNest, { argumentOf, index }: Value): number | undefined {
  return argumentOf && argumentOf.parentOp === loops.at(-1)
    ? index - argumentOf.arguments.length + results.length
    : undefined;
}

/** Gives the producer where it has been fused, with the slices that its tile takes. */
function fuseProducerOf(
  rewriter: Rewriter,
  nest: TiledNest,
  extraction: Extraction,
): { producer: Operation; slices: readonly Operation[] } | undefined {
  const [outermost] = nest.loops;
  const carried = carriedIndexOf(nest, extraction.source);
  const initOperand = carried === undefined ? undefined : outermost.operandCount - nest.results.length + carried;
  const result = initOperand === undefined ? extraction.source : outermost.operand(initOperand);
  const producer = result.definingOp;
  if (!producer) return undefined;
  const isTileable = isTiledResult(result);
  if (!(isTileable ? isRepeatable : isErasableIfUnused)(producer)) {
    const fault =
      'copies a producer into the loops although it has effects, so that a call prints once more for each tile';
    remarkOnDeparture(producer, 'repeated-effects', fault);
    return undefined;
  }
  if (isTileable && !canTileProducer(result, extraction)) return undefined;
  if (isTileable && carried !== undefined && !nest.isPartitioned[carried]) {
    const fault =
      'fuses what computes the start of an output also where a reduction is tiled, so that a sum starts again in each tile';
    remarkOnDeparture(producer, 'fused-start-of-reduction', fault);
    return undefined;
  }

  rewriter.before(extraction.operation).origin = producer;
  const destinations = producer.results.map((each) =>
    each === result && carried !== undefined ? extraction.source : undefined,
  );
  const whole = cloneWithDestinations(rewriter, producer, destinations);
  if (!isTileable) {
    // Upstream finds out only now, and leaves its copies for canonicalization to erase.
    rewriter.clone(extraction.operation, new Map([[extraction.source, whole.results[result.index]]]));
    return undefined;
  }
  const { value, slices } = createProducerTile(rewriter, whole.results[result.index], extraction);
  rewriter.replaceAllUses(extraction.result, value);
  rewriter.erase(whole);
  const init = initsOf(producer).at(result.index);
  if (initOperand !== undefined && init) rewriter.modify(outermost, () => outermost.setOperand(initOperand, init));
  return { producer, slices };
}

/** A slice of a slice becomes one slice, so that the producer behind both can be seen. */
function mergedWithSource(rewriter: Rewriter, slice: Operation): Operation {
  const inner = ExtractSlice.match(slice);
  const outer = ExtractSlice.match(inner?.source.definingOp);
  if (!inner || !outer) return slice;
  const [whole, part] = [sliceOf(outer), sliceOf(inner)];
  const dropped = droppedDims(shapeOf(whole.sizes), outer.result.type.shape)!;
  const [offsets, strides] = [withDropped(part.offsets, dropped, 0), withDropped(part.strides, dropped, 1)];
  const scaled = multiply(symbol(0), symbol(1));
  rewriter.startAt(slice);
  const merged = {
    offsets: offsets.map((at, i) =>
      foldedApply(rewriter, add(scaled, symbol(2)), [at, whole.strides[i], whole.offsets[i]]),
    ),
    sizes: withDropped(part.sizes, dropped, 1),
    strides: strides.map((stride, i) => foldedApply(rewriter, scaled, [stride, whole.strides[i]])),
  };
  return mergedWithSource(
    rewriter,
    rewriter.replaceWith(slice, ExtractSlice, { source: outer.source, ...storedSlice(merged) }),
  );
}

/** Replaces `consumer`. A producer stays where it is as well, as long as anything uses it. */
export function tileAndFuse(
  rewriter: Rewriter,
  consumer: Operation,
  options: TilingOptions,
  cleansUp: boolean,
): TiledNest {
  const nest = tile(rewriter, consumer, options);
  const fused = new Set<Operation>();
  const worklist = [...nest.slices];
  for (const slice of worklist) {
    const extraction = ExtractSlice.match(cleansUp ? mergedWithSource(rewriter, slice) : slice);
    const step = extraction && fuseProducerOf(rewriter, nest, extraction);
    if (!step) continue;
    fused.add(step.producer);
    worklist.push(...step.slices);
  }
  rewriter.replace(consumer, nest.results);
  for (const producer of fused) if (!producer.isUsed) rewriter.erase(producer);
  return nest;
}
