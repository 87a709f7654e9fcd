import { operationsIn } from '../../../ir/definition/op-definition.ts';
import type { Help } from '../../help.ts';
import type { Package } from '../../package.ts';
import * as operations from './operations.ts';
import { TILING_STEPS } from './steps.ts';

const SIZES = "How many iterations of each of the operation's loops make a tile. With 0, that loop is left whole.";
const THREADS = "Into how many tiles each of the operation's loops is cut. With 0, that loop is left whole.";
const ORDER = "The order of the loops over the tiles, outermost first, by the numbers of the operation's loops.";

const TILING_HELP: Help = {
  keywords: { tile_sizes: SIZES, num_threads: THREADS, interchange: ORDER },
  properties: {
    'static_sizes static_tile_sizes': SIZES,
    static_num_threads: THREADS,
    'interchange static_tile_interchange': ORDER,
    mapping: 'Which kind of processor each dimension of the `scf.forall` is meant for.',
    apply_cleanup: 'Simplifies each new slice before looking for its producer, so that fusion gets past other slices.',
    use_forall: 'Makes one `scf.forall` in place of a nest of `scf.for`.',
  },
};

export const transformTilingPackage: Package = {
  dialects: [{ name: 'transform', operations: operationsIn(operations), models: TILING_STEPS }],
  help: TILING_HELP,
};
