// Which bytes of a type hold what, and which are padding.
import type { DataLayout } from '../../ir/data-layout/data-layout.ts';
import type { Type } from '../../ir/types/types.ts';
import { lengthOf, type Specimen } from './anatomy.ts';
import type { ByteMap, ByteRow, ByteRun } from './report.ts';

/** `count` neighbours of one type. */
interface Piece {
  readonly type: Type;
  readonly count: bigint;
  readonly offset: bigint;
  readonly path: string;
  readonly field: number | undefined;
}

/** Aggregates are opened level by level while the map stays this small. */
const MOST_PIECES = 128;
const MOST_LEVELS = 16;
/** Of a longer array the first two are drawn, and the rest as one. */
const MOST_ELEMENTS = 16n;
const LARGEST_WITH_SHORT_ROWS = 64n;

/** Of a sized type. */
export function byteMapOf(specimen: Specimen): ByteMap {
  const size = specimen.layout.allocSize(specimen.type);
  const bytesPerRow = size > LARGEST_WITH_SHORT_ROWS ? 16 : 8;
  const padding = size - filledBytes(specimen.type, specimen.layout, new Map());
  return { bytesPerRow, padding, rows: cutIntoRows(runsOf(specimen, size), BigInt(bytesPerRow)) };
}

function filledBytes(type: Type, layout: DataLayout, known: Map<Type, bigint>): bigint {
  const of = (part: Type): bigint => known.get(part) ?? known.set(part, filledBytes(part, layout, known)).get(part)!;
  if (type.kind === 'struct') return type.fields.reduce((sum, field) => sum + of(field), 0n);
  return type.kind === 'array' ? type.length * of(type.element) : layout.storeSize(type);
}

function runsOf(specimen: Specimen, total: bigint): ByteRun[] {
  const { layout, spell } = specimen;
  let pieces: Piece[] = [{ type: specimen.type, count: 1n, offset: 0n, path: '', field: undefined }];
  for (let level = 0; level < MOST_LEVELS; level++) {
    const opened = pieces.flatMap((piece) => open(piece, specimen));
    if (opened.length > MOST_PIECES) break;
    pieces = opened;
  }

  const runs: ByteRun[] = [];
  let end = 0n;
  const padTo = (offset: bigint): void => {
    if (offset > end) runs.push({ offset: end, size: offset - end, type: undefined, path: '', field: 0 });
  };
  for (const { type, count, offset, path, field = 0 } of pieces) {
    const size = count === 1n ? layout.storeSize(type) : count * layout.allocSize(type);
    if (size === 0n) continue;
    padTo(offset);
    runs.push({ offset, size, type: count === 1n ? spell(type) : `${count} × ${spell(type)}`, path, field });
    end = offset + size;
  }
  padTo(total);
  return runs;
}

function open(piece: Piece, { layout, fieldNames }: Specimen): Piece[] {
  const { type, count, offset, path, field } = piece;
  if (count > 1n) return [piece];
  if (type.kind === 'struct') {
    return layout.fieldOffsets(type).map((start, index) => ({
      type: type.fields[index],
      count: 1n,
      offset: offset + start,
      path: path === '' ? (fieldNames[index] ?? String(index)) : `${path}.${index}`,
      field: field ?? index,
    }));
  }
  const length = lengthOf(type);
  if (length === undefined || !('element' in type)) return [piece];
  const stride = layout.allocSize(type.element);
  // The lanes of a vector are packed bit by bit.
  if (type.kind !== 'array' && layout.sizeInBits(type.element) !== stride * 8n) return [piece];
  const elements = (first: bigint, many: bigint): Piece => ({
    type: type.element,
    count: many,
    offset: offset + first * stride,
    path: `${path}[${first}${many > 1n ? `…${first + many - 1n}` : ''}]`,
    field,
  });
  if (length > MOST_ELEMENTS) return [elements(0n, 1n), elements(1n, 1n), elements(2n, length - 2n)];
  return Array.from({ length: Number(length) }, (_, index) => elements(BigInt(index), 1n));
}

function cutIntoRows(runs: readonly ByteRun[], width: bigint): ByteRow[] {
  const rows: (ByteRow & { cells: ByteRow['cells'][number][] })[] = [];
  for (const run of runs) {
    const end = run.offset + run.size;
    for (let at = run.offset; at < end;) {
      const room = width - (at % width);
      const bytes = end - at < room ? end - at : room;
      const repeats = bytes === width ? (end - at) / width : 1n;
      if (room === width || rows.length === 0) rows.push({ offset: at, repeats, cells: [] });
      rows.at(-1)!.cells.push({ run, bytes: Number(bytes) });
      at += bytes * repeats;
    }
  }
  return rows;
}
