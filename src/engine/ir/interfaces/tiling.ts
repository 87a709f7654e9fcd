// Operations that stand for a nest of loops, and can compute any box of its iterations on their own.
import type { Builder } from '../builder.ts';
import type { Operation } from '../operation.ts';
import type { Rewriter } from '../rewriter.ts';
import type { Value } from '../value.ts';
import { OpInterface } from './op-interface.ts';

/** A box of iterations, or of elements: along each dimension, where it starts and how long it is. */
export interface Tile {
  readonly offsets: readonly (Value | number)[];
  readonly sizes: readonly (Value | number)[];
}

/** What is known of all the tiles along one loop, before any is made. */
export interface Cut {
  /** Each starts at a multiple of this. So it is 0 where each starts at 0, and 1 where nothing is known. */
  readonly alignment: number;
  /** Each is one iteration long. */
  readonly isSingle: boolean;
}

export interface TileableLoop {
  /** What the operation calls its counter. */
  readonly name?: string;
  /** Whether two tiles along it never write the same element, so that they may run in any order or at once. */
  readonly isParallel: boolean;
}

export interface TiledImplementation {
  /** The smaller operation. */
  readonly operation: Operation;
  /** One for each result of the original. */
  readonly tiles: readonly Value[];
  /** The slices that it takes of the original's operands. Their producers can be fused in turn. */
  readonly slices: readonly Operation[];
}

export interface Tileable {
  /** Outermost first. */
  readonly loops: readonly TileableLoop[];
  /** The loop that runs along each dimension of a result. Nothing where its indices are more than counters. */
  loopsOfResult(result: number): readonly number[] | undefined;
  /** Completes "it cannot be tiled, because ...". Nothing where it can. */
  whyNotTileable(cuts: readonly Cut[]): string | undefined;
  /** How often each loop runs. */
  createIterationDomain(builder: Builder): (Value | number)[];
  /** For each result, the tensor that its tiles are inserted into. */
  createDestinations(builder: Builder): readonly Value[];
  createTiledImplementation(rewriter: Rewriter, iterations: Tile): TiledImplementation;
  /** The iterations that compute this part of a result, which has to have `loopsOfResult`. */
  createIterationTile(builder: Builder, result: number, part: Tile): Tile;
  /** The part of a result that these iterations compute. */
  createResultTile(builder: Builder, result: number, iterations: Tile): Tile;
}

export const Tiling = new OpInterface<Tileable>();
