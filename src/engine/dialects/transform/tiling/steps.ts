// What the tiling and fusing steps of a script do with their handles.
import { Dominance } from '../../../ir/dominance.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { Tiling } from '../../../ir/interfaces/tiling.ts';
import type { Operation } from '../../../ir/operation.ts';
import { carriedBy } from '../../scf/counters.ts';
import { dynamicPart, knownNumber, mixedList, type Mixed } from '../../shared/mixed-values.ts';
import { definite, noteAt, silenceable } from '../failure.ts';
import { applyToEach, soleOp, transformOf } from '../interfaces.ts';
import { commonSizes, sizeLists } from '../sizes.ts';
import { fuseIntoContainer, usesWithin } from './fuse-into.ts';
import { tileAndFuse } from './fuse.ts';
import { Fuse, FuseIntoContainingOp, TileUsingFor, TileUsingForall } from './operations.ts';
import { isTiledBy, normalizeForall, tile, whyNotTiled, type TiledNest, type TilingOptions } from './tile.ts';

function checkTileable(target: Operation, options: TilingOptions): void {
  const { amounts, interchange = [], mapping } = options;
  const dominance = new Dominance();
  const late = dynamicPart(amounts).find((size) => !dominance.isAvailable(size, target));
  if (late)
    throw silenceable('a size is not computed before the operation to tile', noteAt(late, 'the size'), noteAt(target));
  const why = whyNotTiled(target, options);
  if (why) throw silenceable(`'${target.name}' cannot be tiled: ${why}`, noteAt(target));
  const { length } = Tiling.of(target)!.loops;
  if (amounts.findLastIndex(isTiledBy) >= length)
    throw silenceable(`too many tiles provided, expected at most ${length} found ${amounts.length}`, noteAt(target));
  if (interchange.length > length || interchange.some((_, loop) => !interchange.includes(loop))) {
    const message = `the interchange [${interchange.join(', ')}] is no permutation of the first of the ${length} loops`;
    throw silenceable(message, noteAt(target));
  }
  const tiledCount = amounts.filter(isTiledBy).length;
  if (mapping?.elements.length && mapping.elements.length < tiledCount)
    throw silenceable(`the mapping needs an entry for each of the ${tiledCount} tiled loops`, noteAt(target));
}

/** One entry for each result that is a loop. A size that turns out to be 0 has made none. */
function loopsFor(written: readonly Mixed[], amounts: readonly Mixed[], { loops }: TiledNest): Operation[][] {
  const made = loops.values();
  return amounts.flatMap((size, i) => (written[i] === 0 ? [] : [isTiledBy(size) ? [made.next().value!] : []]));
}

const TILE_USING_FOR = transformOf(TileUsingFor, {
  consumes: ({ target }) => [target],
  apply({ operation, target, static_sizes, dynamic_sizes, scalable_sizes, interchange }, state) {
    if (scalable_sizes.some(Boolean)) throw definite('scalable tile sizes are not supported yet');
    const targets = state.ops(target);
    const written = mixedList(static_sizes, dynamic_sizes);
    const lists = sizeLists(state, written, targets.length);
    const positions = new Map(targets.map((op, position) => [op, position]));
    applyToEach(state, operation, target, (op) => {
      const amounts = lists.map((sizes) => sizes[positions.get(op)!]);
      const options: TilingOptions = { amounts, interchange, form: 'for' };
      checkTileable(op, options);
      const nest = tile(state.rewriter, op, options);
      state.rewriter.replace(op, nest.results);
      return [nest.operation, ...loopsFor(written, amounts, nest)];
    });
  },
});

const TILE_USING_FORALL = transformOf(TileUsingForall, {
  consumes: ({ target }) => [target],
  apply(step, state) {
    const threads = commonSizes(state, mixedList(step.static_num_threads, step.num_threads), step.packed_num_threads);
    const sizes = commonSizes(state, mixedList(step.static_tile_sizes, step.tile_sizes), step.packed_tile_sizes);
    const options: TilingOptions =
      threads.length > 0
        ? { amounts: threads, form: 'threads', mapping: step.mapping }
        : { amounts: sizes, form: 'forall', mapping: step.mapping };
    applyToEach(state, step.operation, step.target, (op) => {
      checkTileable(op, options);
      const nest = tile(state.rewriter, op, options);
      state.rewriter.replace(op, nest.results);
      const loops = nest.loops.map((loop) => normalizeForall(state.rewriter, loop));
      for (const [i, shared] of loops.flatMap(carriedBy).entries())
        if (nest.isPartitioned[i]) state.partitioned.add(shared);
      return [nest.operation, loops];
    });
  },
});

const FUSE = transformOf(Fuse, {
  consumes: ({ target }) => [target],
  apply(step, state) {
    const written = mixedList(step.static_tile_sizes, step.tile_sizes);
    const order = commonSizes(state, mixedList(step.static_tile_interchange, step.tile_interchange));
    const interchange = order.map(knownNumber);
    if (!interchange.every((loop) => loop !== undefined)) throw silenceable('an interchange has to be constant');
    const amounts = commonSizes(state, written);
    const options: TilingOptions = { amounts, interchange, form: step.use_forall ? 'forall' : 'for' };
    applyToEach(state, step.operation, step.target, (op) => {
      checkTileable(op, options);
      const nest = tileAndFuse(state.rewriter, op, options, step.apply_cleanup);
      return [nest.operation, ...(step.use_forall ? [nest.loops] : loopsFor(written, amounts, nest))];
    });
  },
});

const FUSE_INTO_CONTAINING_OP = transformOf(FuseIntoContainingOp, {
  consumes: ({ producers }) => [producers],
  allowsRepeats: true,
  apply(step, state) {
    let container = soleOp(state, step.container);
    const remaining = new Set(state.ops(step.producers));
    const fused: Operation[] = [];
    while (remaining.size > 0) {
      // Fusing one producer can bring a use of another into the container.
      const producer = [...remaining].find((op) => usesWithin(op, container).length > 0);
      if (!producer) {
        const unused = [...remaining].map((op) => noteAt(op, 'nothing in it uses this producer'));
        const message = 'could not find next producer to fuse into container';
        throw silenceable(message, noteAt(container, 'containing op'), ...unused);
      }
      if (usesWithin(producer, container).length === 1) remaining.delete(producer);
      const fusion = fuseIntoContainer(state, producer, container);
      if (typeof fusion === 'string') {
        const notes = [noteAt(producer, 'the producer'), noteAt(container, 'containing op')];
        throw silenceable(`could not fuse '${producer.name}' into '${container.name}': ${fusion}`, ...notes);
      }
      ({ container } = fusion);
      fused.push(fusion.fused);
    }
    state.set(step.fused, fused);
    for (const handle of [step.container, step.newContainer]) state.set(handle, [container]);
  },
});

export const TILING_STEPS: readonly Model[] = [TILE_USING_FOR, TILE_USING_FORALL, FUSE, FUSE_INTO_CONTAINING_OP];
