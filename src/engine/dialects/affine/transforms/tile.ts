// --affine-loop-tile: which loops of a nest may be tiled, and by how much.
import { remarkOnDeparture } from '../../../ir/departures.ts';
import type { Operation } from '../../../ir/operation.ts';
import { Rewriter } from '../../../ir/rewriter.ts';
import { booleanOption, integerListOption, integerOption } from '../../../passes/options.ts';
import { definePass } from '../../../passes/pass.ts';
import * as remarks from '../analysis/dependence-text.ts';
import { Dependences } from '../analysis/dependences.ts';
import { footprintOf } from '../analysis/footprint.ts';
import { aliasesFor, bandFrom, constantTripCount, isRectangular, loopsIn, type AffineLoop } from './loops.ts';
import { alwaysBackward, reversedByTiling } from './reordering.ts';
import { separateFullTiles, tileBand } from './tile-band.ts';

const USUAL_SIZE = 4;
const LARGEST_CHOSEN_SIZE = 1 << 20;

export const affineLoopTile = definePass({
  name: 'affine-loop-tile',
  className: 'AffineLoopTiling',
  summary: 'Has each nest of affine loops work through small blocks of its iterations, whose data fit in a cache.',
  options: {
    'tile-size': integerOption('The iterations of every loop in one tile.', 0),
    'tile-sizes': integerListOption('The same for each loop, outermost first. Further loops get 4.', 1),
    'cache-size': integerOption('Where no size is given, the KiB that the data of a tile should fit in.', 512),
    separate: booleanOption('Gives full tiles loops of their own, with constant trip counts.'),
  },
  run(root, options, context) {
    const rewriter = new Rewriter(root.context);
    for (const band of outermostBandsIn(root)) {
      const analysis = new Dependences(aliasesFor(context));
      const given = options['tile-size'] ? band.map(() => options['tile-size']) : options['tile-sizes'];
      const sizes =
        given.length > 0
          ? band.map((_, i) => given[i] ?? USUAL_SIZE)
          : sizesForCache(band, options['cache-size'] * 1024, analysis);
      const count = tileableCount(band, sizes, analysis);
      if (count === 0) continue;
      const tiled = tileBand(band.slice(0, count), sizes, rewriter);
      if (options.separate) separateFullTiles(tiled, rewriter);
    }
    return rewriter.hasChanged;
  },
});

function outermostBandsIn(root: Operation): AffineLoop[][] {
  return loopsIn(root)
    .filter(({ operation }) => operation.parentOp!.has('function'))
    .map(bandFrom);
}

/** How many of its loops, from the outermost on. Where that is not all, a remark says why. */
function tileableCount(band: readonly AffineLoop[], sizes: readonly number[], analysis: Dependences): number {
  const [{ operation, context }] = band;
  const obstacle = obstacleIn(band, sizes);
  if (obstacle) {
    context.diagnostics?.remark('untiled-nest', operation.span, `this nest is not tiled: ${obstacle}`);
    return 0;
  }
  const backward = alwaysBackward(band, analysis);
  if (backward) {
    remarks.remarkOnDependence(operation, 'this nest is not tiled', backward, analysis);
    return 0;
  }
  const dependence = reversedByTiling(band, sizes, analysis);
  if (!dependence) {
    if (band.length > 1) remarks.remarkOnTrust(operation, analysis.accessesIn(operation));
    return band.length;
  }
  // One loop can always be tiled, since that keeps the order of its iterations.
  let [count, tooMany] = [1, band.length];
  while (tooMany - count > 1) {
    const middle = (count + tooMany) >> 1;
    [count, tooMany] = reversedByTiling(band.slice(0, middle), sizes, analysis) ? [count, middle] : [middle, tooMany];
  }
  remarkOnDeparture(
    operation,
    'affine-tile-order',
    'tiles the whole nest, and so reverses two accesses to one element',
  );
  const outcome = `only the ${count === 1 ? 'outermost loop is' : `outer ${count} loops are`} tiled`;
  remarks.remarkOnDependence(operation, outcome, dependence, analysis);
  return count;
}

function obstacleIn(band: readonly AffineLoop[], sizes: readonly number[]): string | undefined {
  if (band.some(({ inits }) => inits.length > 0)) return 'one of its loops carries values';
  if (band.some(({ step }, i) => !Number.isSafeInteger(step * sizes[i]))) return 'a step would become too large';
  return isRectangular(band) ? undefined : 'the bounds of one of its loops depend on the counter of another';
}

/** Upstream's model: the factor by which the data exceed the cache is spread evenly over the loops. */
function sizesForCache(band: readonly AffineLoop[], cacheBytes: number, analysis: Dependences): number[] {
  if (cacheBytes === 0) return band.map(() => 1);
  const footprint = footprintOf(band[0].operation, analysis);
  const excess = Math.ceil((footprint ?? 0) / cacheBytes);
  const even = Math.max(1, Math.floor(excess ** (1 / band.length)));
  const last = Math.max(1, Math.floor(excess / even ** (band.length - 1)));
  return band.map((loop, i) =>
    dividingTripCount(footprint === undefined ? USUAL_SIZE : i < band.length - 1 ? even : last, loop),
  );
}

/** The nearest size below that leaves no partial tile, and at least two tiles. */
function dividingTripCount(wanted: number, loop: AffineLoop): number {
  const trips = Number(constantTripCount(loop) ?? 0);
  let size = Math.min(wanted, trips > 1 ? Math.floor(trips / 2) : wanted, LARGEST_CHOSEN_SIZE);
  while (trips % size !== 0) size--;
  return size;
}
