// Brings a producer into an operation that uses it, as a rule a loop that tiling has made.
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { Dominance } from '../../../ir/dominance.ts';
import { initsOf } from '../../../ir/interfaces/destination-style.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import { Generic } from '../../linalg/operations.ts';
import { LinalgOp, payloadUses } from '../../linalg/structured.ts';
import { carriedBy, tiedLoopInit } from '../../scf/counters.ts';
import { Forall, forallBounds, InParallel, insertionsOf, storedBounds } from '../../scf/forall.ts';
import { takeBlocks } from '../../shared/region-rewrites.ts';
import { sliceOf, storedSlice, type Slice } from '../../shared/slices.ts';
import { Dim, ExtractSlice, ParallelInsertSlice } from '../../tensor/operations.ts';
import type { TransformState } from '../interfaces.ts';
import { isOwnSlice, isPartition, isSameSlice } from './partition.ts';
import {
  canTileProducer,
  createProducerTile,
  isRepeatable,
  type Extraction,
  type ProducerTile,
} from './producer-tile.ts';
import { cloneWithDestinations } from './tile.ts';

type FusionState = Pick<TransformState, 'rewriter' | 'partitioned'>;

export interface Fusion {
  readonly fused: Operation;
  /** A new one where it has gained a result. */
  readonly container: Operation;
}

/** Counting the container's own operands. */
export function usesWithin(producer: Operation, container: Operation): ReturnType<Value['uses']> {
  return producer.results.flatMap((result) => result.uses()).filter(({ owner }) => container.contains(owner));
}

function firstSliceOf(values: readonly Value[], container: Operation): Extraction | undefined {
  const users = values.flatMap((value) => value.users());
  return ExtractSlice.match(users.find((user) => user.definition === ExtractSlice && container.contains(user)));
}

/** Replaces the slice, with a tile of a copy of `result`'s producer that writes to `destinations`. */
function replaceWithTile(
  rewriter: Rewriter,
  extraction: Extraction,
  result: Value,
  destinations: readonly (Value | undefined)[],
): ProducerTile {
  rewriter.before(extraction.operation).origin = result.definingOp!;
  const whole = cloneWithDestinations(rewriter, result.definingOp!, destinations);
  const tile = createProducerTile(rewriter, whole.results[result.index], extraction);
  rewriter.replace(extraction.operation, [tile.value]);
  rewriter.erase(whole);
  return tile;
}

/** The loops that carry `start` down to `carried`, innermost first. Nothing where they carry something else. */
function loopsCarrying(start: Value, carried: Value): Operation[] | undefined {
  const loops: Operation[] = [];
  for (let value = carried; value !== start;) {
    const tied = tiedLoopInit(value);
    if (!tied) return undefined;
    loops.push(tied.loop);
    value = tied.loop.operand(tied.operand);
  }
  return loops;
}

/** Where the loop around the slice starts from the same tensor as the producer, its tile can be computed in place. */
function carriedDestination({ partitioned }: FusionState, extraction: Extraction, output: number): Value | undefined {
  const { source: result, operation } = extraction;
  const producer = LinalgOp.of(result.definingOp!);
  if (!producer) return undefined;
  const init = producer.inits[output];
  const carried = carriedBy(operation.parentOp!).findLast((each) => loopsCarrying(init, each)?.length);
  if (!carried) return undefined;
  const [loops, slice] = [loopsCarrying(init, carried)!, sliceOf(extraction)];
  const mapOf = (index: number): string =>
    producer.indexingMaps[producer.inputs.length + index].results.map(({ key }) => key).join();
  const isOwn = mapOf(output) === mapOf(result.index) && isOwnSlice(carried, slice);
  const isParallel = loops[0].definition === Forall;
  const isUnwritten = (): boolean =>
    isOwn && ((isParallel && loops.length === 1) || isPartition(loops, slice, carried, partitioned));
  const isRead = payloadUses(producer, producer.inputs.length + output);
  if (isRead ? isUnwritten() : isOwn || !isParallel) return carried;
  const fault =
    "lets a producer start from the loop's output where both start from one tensor, although other iterations write that part of it";
  remarkOnDeparture(producer.operation, 'fused-into-output', fault);
  return undefined;
}

/** Has the loop put the tiles together as a further result, for the users that come after it. */
function yieldTiles(
  { rewriter, partitioned }: FusionState,
  container: Operation,
  result: Value,
  tile: Value,
  slice: Slice,
): Operation {
  const loop = Forall.match(container);
  const producer = result.definingOp!;
  if (!loop || producer.definition !== Generic) return container;
  const dominance = new Dominance();
  const laterUses = result.uses().filter(({ owner }) => dominance.comesAfter(owner, container));
  if (laterUses.length === 0) return container;
  if (tile.block!.parentOp !== container || !isPartition([container], slice, result, partitioned)) {
    const fault = 'gives later users the tiles that a loop has computed, also where those overlap or leave a part out';
    remarkOnDeparture(producer, 'fused-result', fault);
    return container;
  }

  const init = initsOf(producer)[result.index];
  const outputs = [...loop.outputs, init];
  const first = insertionsOf(loop).at(0);
  const shared = loop.body.first!.addArgument(init.type, init);
  const body = takeBlocks(loop.body, rewriter);
  const stored = { ...storedBounds(forallBounds(loop)), outputs, mapping: loop.mapping, body };
  const wider = rewriter.startAt(container).create(Forall, stored, typesOf(outputs));
  for (const { owner, index } of init.uses()) {
    const extraction = ExtractSlice.match(owner);
    if (extraction && wider.contains(owner) && isSameSlice(sliceOf(extraction), slice))
      rewriter.modify(owner, () => owner.setOperand(index, shared));
  }
  rewriter.at(body.first!.last!.regions[0].first, first);
  rewriter.create(ParallelInsertSlice, { source: tile, dest: shared, ...storedSlice(slice) });
  for (const { owner, index } of laterUses)
    rewriter.modify(owner, () => owner.setOperand(index, wider.results.at(-1)!));
  rewriter.replace(container, wider.results);
  return wider;
}

/** The container takes a slice of the producer's result. */
function fuseIntoSlice(state: FusionState, producer: Operation, container: Operation): Fusion | undefined {
  const extraction = firstSliceOf(producer.results, container);
  if (!extraction) return undefined;
  const [result, slice] = [extraction.source, sliceOf(extraction)];
  if (!canTileProducer(result, extraction)) return undefined;
  const destinations = producer.results.map(({ index }) => carriedDestination(state, extraction, index));
  const { operation: fused, tiles } = replaceWithTile(state.rewriter, extraction, result, destinations);
  return { fused, container: yieldTiles(state, container, result, tiles[result.index], slice) };
}

/** The container is an `scf.forall` that starts from the producer's result, and takes a slice of the shared tensor. */
function fuseIntoOutput(
  { rewriter, partitioned }: FusionState,
  producer: Operation,
  container: Operation,
): Fusion | undefined {
  const use = usesWithin(producer, container).find(({ owner }) => owner === container);
  if (!use || container.definition !== Forall) return undefined;
  const result = use.target;
  const shared = carriedBy(container).at(use.index - container.operandCount);
  const extraction = shared?.type === result.type ? firstSliceOf([shared], container) : undefined;
  if (!shared || !extraction || !canTileProducer(result, extraction)) return undefined;
  const slice = sliceOf(extraction);
  const init = initsOf(producer).at(result.index);
  // The loop may start from the producer's own start only if nothing is left that would see the difference.
  const isSoleReader = shared.users().filter(({ definition }) => definition !== Dim).length === 2;
  const takesOver =
    init && isSoleReader && isOwnSlice(shared, slice) && isPartition([container], slice, shared, partitioned);
  if (init && !takesOver) {
    const fault =
      "drops a producer from before the loop that it starts, also where the loop's tiles may leave a part out";
    remarkOnDeparture(producer, 'fused-start-of-loop', fault);
  }
  const destinations = producer.results.map((each) => (takesOver && each === result ? shared : undefined));
  const { operation: fused } = replaceWithTile(rewriter, extraction, result, destinations);
  if (takesOver) rewriter.modify(container, () => container.setOperand(use.index, init));
  return { fused, container };
}

/** The whole producer is computed again before its first user. */
function fuseByCloning(rewriter: Rewriter, producer: Operation, container: Operation): Fusion | undefined {
  const uses = usesWithin(producer, container);
  if (uses.some(({ owner }) => owner === container)) return undefined;
  const [{ owner, index, target }] = uses;
  // Nothing but insertions may stand in the terminator of an `scf.forall`.
  const fused = rewriter.before(owner.parentOp!.definition === InParallel ? owner.parentOp! : owner).clone(producer);
  rewriter.modify(owner, () => owner.setOperand(index, fused.results[target.index]));
  return { fused, container };
}

/** Fuses one of the uses that `container` makes of `producer`, or says why it cannot. */
export function fuseIntoContainer(state: FusionState, producer: Operation, container: Operation): Fusion | string {
  if (!isRepeatable(producer))
    return 'it has effects on memory, or unknown ones, which would then happen at another time';
  return (
    fuseIntoSlice(state, producer, container) ??
    fuseIntoOutput(state, producer, container) ??
    fuseByCloning(state.rewriter, producer, container) ??
    "the container has it as an operand, which can be fused only as a shared tensor of an 'scf.forall' that takes a slice of it"
  );
}
