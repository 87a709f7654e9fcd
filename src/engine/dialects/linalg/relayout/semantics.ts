import { semanticsOf } from '../../../interpreter/interfaces.ts';
import type { Assembler } from '../../../interpreter/machine/assembler.ts';
import type { Slots } from '../../../interpreter/machine/routine.ts';
import { undefinedBehaviour } from '../../../interpreter/stops.ts';
import { asIndices, asTensor, indicesAt, positionIn } from '../../../interpreter/toolkit/tensors.ts';
import { sizesText, Tensor } from '../../../interpreter/values/tensor.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { Pack, UnPack } from './operations.ts';
import { findPartialTile, packedDimensions, packedShape, tilesOf, type Tiling } from './tiling.ts';

/** Gives the sizes of the tiles, once it has checked that they lead from the one shape to the other. */
function tileReader(op: Tiling, code: Assembler): (slots: Slots, plain: Tensor, packed: Tensor) => number[] {
  const readers = tilesOf(op).map((tile) => {
    if (typeof tile === 'number') return () => tile;
    const from = code.slot(tile);
    return (slots: Slots) => slots[from];
  });
  return (slots, plain, packed) => {
    const tiles = asIndices(readers.map((read) => read(slots)));
    if (tiles.some((tile) => tile < 1)) throw undefinedBehaviour(`tiles of ${tiles.join(' x ')} hold no element`);
    const [wanted, found] = [packedShape(op, plain.sizes, tiles), packed.sizes].map(sizesText);
    if (wanted === found) return tiles;
    throw undefinedBehaviour(`mismatched shapes: ${sizesText(plain.sizes)} packs into ${wanted}, not into ${found}`);
  };
}

export const RELAYOUT_SEMANTICS: readonly Model[] = [
  semanticsOf(Pack, (op, code) => {
    const [from, into, to] = code.slots([op.source, op.dest, op.result]);
    const padding = op.padding_value && code.slot(op.padding_value);
    const [readTiles, parts] = [tileReader(op, code), packedDimensions(op, op.source.type.shape.length)];
    code.emit((slots) => {
      const [plain, packed] = [asTensor(slots[from]), asTensor(slots[into])];
      const tiles = readTiles(slots, plain, packed);
      const partial = padding === undefined && findPartialTile(op, plain.sizes, tiles);
      if (partial) throw undefinedBehaviour(`packing without a padding value: ${partial}`);
      const filler = padding === undefined ? undefined : slots[padding];
      slots[to] = Tensor.generate(packed.sizes, (position) => {
        const at = indicesAt(packed.sizes, position);
        const indices = parts.map((part) => part.reduce((index, i) => index * packed.sizes[i] + at[i], 0));
        const isPadding = indices.some((index, i) => index >= plain.sizes[i]);
        return isPadding ? filler! : plain.at(positionIn(plain, indices, 'pack'));
      });
    });
  }),

  semanticsOf(UnPack, (op, code) => {
    const [from, into, to] = code.slots([op.source, op.dest, op.result]);
    const [checkTiles, parts] = [tileReader(op, code), packedDimensions(op, op.dest.type.shape.length)];
    code.emit((slots) => {
      const [packed, plain] = [asTensor(slots[from]), asTensor(slots[into])];
      checkTiles(slots, plain, packed);
      slots[to] = Tensor.generate(plain.sizes, (position) => {
        const indices = [...packed.sizes];
        indicesAt(plain.sizes, position).forEach((index, dimension) => {
          const [outer, inner] = parts[dimension];
          const tile = packed.sizes[inner] ?? 1;
          indices[outer] = Math.floor(index / tile);
          if (inner !== undefined) indices[inner] = index % tile;
        });
        return packed.at(positionIn(packed, indices, 'unpack'));
      });
    });
  }),
];
