// Programs that move vectors to and from buffers and tensors.
import type { Pick } from '../../../testing/refinement/choices.ts';
import type { Family } from '../../../testing/refinement/programs.ts';
import { upTo } from '../positions.ts';
import { BROADCAST, maskDimensions } from '../transfer.ts';
import { listText, mapText, pickOrder, ProgramWriter, type Shaped } from './program-writer.ts';

interface Place {
  readonly indices: string;
  readonly dimensions: readonly number[];
  readonly shape: readonly number[];
  readonly in_bounds: readonly boolean[];
  readonly mask?: Shaped;
}

function vectorText(write: ProgramWriter, shape: readonly number[]): string {
  return `vector<${[...shape, write.lane].join('x')}>`;
}

function tail({ shape }: Shaped, { dimensions, in_bounds, mask }: Place): string {
  return `${mask ? `, ${mask.name}` : ''} {in_bounds = ${listText(in_bounds)}, permutation_map = ${mapText(shape.length, dimensions)}}`;
}

function read(write: ProgramWriter, base: Shaped, place: Place): Shaped {
  const text = `vector.transfer_read ${base.name}${place.indices}, ${write.constant([]).name}${tail(base, place)} : ${base.type}, $`;
  return write.define(text, place.shape, vectorText(write, place.shape));
}

/** Gives the base as it is afterwards. */
function store(write: ProgramWriter, base: Shaped, place: Place, value: Shaped = write.unknown(place.shape)): Shaped {
  const text = `vector.transfer_write ${value.name}, ${base.name}${place.indices}${tail(base, place)} : ${value.type}, ${base.type}`;
  if (base.type.startsWith('tensor')) return write.define(text, base.shape, base.type);
  write.add(text);
  return base;
}

function plainPlace(
  indices: readonly string[],
  shape: readonly number[],
  dimensions: readonly number[] = upTo(shape.length),
): Place {
  return { indices: listText(indices), dimensions, shape, in_bounds: shape.map(() => true) };
}

function whole(write: ProgramWriter, { shape }: Shaped): Place {
  const { name } = write.define('arith.constant 0 : $', [], 'index');
  return plainPlace(
    shape.map(() => name),
    shape,
  );
}

function filled(write: ProgramWriter, container: 'memref' | 'tensor', shape: readonly number[]): Shaped {
  const type = `${container}<${[...shape, write.lane].join('x')}>`;
  if (container === 'tensor') return write.constant(shape, type);
  const buffer = write.define('memref.alloca() : $', shape, type);
  return store(write, buffer, whole(write, buffer), write.constant(shape));
}

function withMask(write: ProgramWriter, place: Place): Place {
  return { ...place, mask: write.mask(maskDimensions(place.dimensions).map((i) => place.shape[i])) };
}

/** Starts at index 0 or 1 of dimensions of size 3, so that 2 lanes fit and 3 may not. */
function pickPlace(write: ProgramWriter, rank: number, mayBroadcast: boolean): Place {
  const { pick } = write;
  const along = pickOrder(pick, upTo(rank)).slice(pick(upTo(rank)));
  const dimensions =
    mayBroadcast && pick([true, false, false]) ? along.toSpliced(pick([0, along.length]), 0, BROADCAST) : along;
  const shape = dimensions.map(() => pick([2, 3]));
  const place = {
    indices: listText(upTo(rank).map(() => write.index(1))),
    dimensions,
    shape,
    in_bounds: shape.map((size) => size === 2 && pick([true, false])),
  };
  return pick([true, false]) ? withMask(write, place) : place;
}

function pickTransfer(pick: Pick, container: 'memref' | 'tensor'): string {
  const write = new ProgramWriter(pick);
  const base = filled(write, container, pick([[3], [3, 3], [3, 3], [3, 3, 3]]));
  if (pick([true, false])) return write.returning(read(write, base, pickPlace(write, base.shape.length, true)));
  return write.returning(
    read(write, store(write, base, pickPlace(write, base.shape.length, false)), whole(write, base)),
  );
}

/** What chance would seldom put together. */
const RARE_TRANSFERS: ((write: ProgramWriter, zero: string, one: string) => Shaped)[] = [
  (write, zero) => {
    const buffer = filled(write, 'memref', [2]);
    const { name, type } = write.define(
      `vector.transfer_read ${buffer.name}[${zero}], ${write.constant([]).name} : ${buffer.type}, $`,
      [],
      'vector<[2]xi16>',
    );
    return write.define(`vector.extract ${name}[0] : $ from ${type}`, []);
  },
  (write) => {
    // The choice keeps the casts from folding away.
    const type = 'memref<2xi16, strided<[?]>>';
    const casts = [0, 1].map(
      () => write.define(`memref.cast ${filled(write, 'memref', [2]).name} : memref<2xi16> to $`, [2], type).name,
    );
    const buffer = write.define(`arith.select %x, ${casts.join(', ')} : $`, [2], type);
    const place = { ...plainPlace(['%i'], [2]), in_bounds: [false] };
    return read(write, store(write, buffer, place), place);
  },
  (write, zero, one) =>
    read(write, filled(write, 'memref', [2, 4]), { ...plainPlace([one, zero], [2], [0]), in_bounds: [false] }),
  (write, zero) => {
    const mask = write.define('vector.constant_mask [1, 2] : $', [2, 2], 'vector<2x2xi1>');
    return read(write, filled(write, 'memref', [2, 2, 2]), { ...plainPlace([zero, zero, zero], [2, 2], [1, 0]), mask });
  },
  (write, zero) => {
    const dest = write.unknown([1, 2, 2]);
    const rows = read(write, filled(write, 'memref', [2, 2]), {
      ...plainPlace(['%i', zero], [2, 2]),
      in_bounds: [write.pick([true, false]), true],
    });
    return write.define(`vector.insert ${rows.name}, ${dest.name}[0] : ${rows.type} into $`, dest.shape);
  },
];

const TENSOR_CHAINS: typeof RARE_TRANSFERS = [
  (write, zero) => {
    const { name, type } = filled(write, 'tensor', [3]);
    const open = write.define(`tensor.cast ${name} : ${type} to $`, [3], 'tensor<?xi16>');
    return read(write, store(write, open, plainPlace(['%i'], [2])), plainPlace([zero], [3]));
  },
  (write, zero) => {
    const { name, type } = store(write, filled(write, 'tensor', [3]), plainPlace([zero], [write.pick([2, 3])]));
    const corner = write.define(`tensor.extract_slice ${name}[0] [%i] [1] : ${type} to $`, [], 'tensor<?xi16>');
    const dest = filled(write, 'tensor', [4]);
    return write.define(
      `tensor.insert_slice ${corner.name} into ${dest.name}[1] [%i] [1] : ${corner.type} into $`,
      [4],
      dest.type,
    );
  },
  (write, zero, one) => {
    const column = (row: string, at: string): Place => plainPlace([row, at], [2], [0]);
    const twice = store(
      write,
      store(write, filled(write, 'tensor', [3, 2]), column(zero, zero)),
      column(write.pick([zero, one]), write.pick([zero, one])),
    );
    return write.pick([
      () => read(write, twice, column(zero, zero)),
      () => read(write, store(write, twice, column(zero, zero)), whole(write, twice)),
    ])();
  },
  (write, zero) => {
    const [written, wanted] = [
      write.pick([
        [0, 1, 2],
        [1, 2, 0],
      ]),
      write.pick([
        [0, 1, 2],
        [2, BROADCAST, 0, 1],
      ]),
    ].map((dimensions) =>
      plainPlace(
        [zero, zero, zero],
        dimensions.map(() => 2),
        dimensions,
      ),
    );
    return read(write, store(write, filled(write, 'tensor', [2, 2, 3]), written), wanted);
  },
  (write) => {
    const [from, other] = [0, 1].map(() => filled(write, 'tensor', [2, 2]));
    const place = whole(write, from);
    return read(
      write,
      store(write, write.pick([from, other]), place, read(write, from, place)),
      plainPlace(['%i', '%i'], [1, 1]),
    );
  },
];

function pickAmong(pick: Pick, programs: typeof RARE_TRANSFERS): string {
  const write = new ProgramWriter(pick);
  const [zero, one] = [0, 1].map((index) => write.define(`arith.constant ${index} : $`, [], 'index').name);
  return write.returning(pick(programs)(write, zero, one));
}

function pickScattered(pick: Pick): string {
  const write = new ProgramWriter(pick);
  const name = pick(['gather', 'scatter', 'expandload', 'compressstore']);
  const [base, value] = [filled(write, 'memref', [5]), write.unknown(name === 'gather' ? pick([[3], [1, 3]]) : [3])];
  const constant = (lanes: string, lane: string): Shaped =>
    write.define(
      `arith.constant dense<${value.shape.length > 1 && lanes.startsWith('[') ? `[${lanes}]` : lanes}> : $`,
      value.shape,
      write.typeOf(value.shape, lane),
    );
  const mask = constant(pick(['true', 'false', '[true, false, true]']), 'i1');
  let [at, types] = [`${base.name}[%i]`, base.type];
  if (name === 'gather' || name === 'scatter') {
    const offsets = constant(pick(['[0, 1, 2]', '[3, 0, 3]']), 'i32');
    [at, types] = [`${at}[${offsets.name}]`, `${types}, ${offsets.type}`];
  }
  const text = `vector.${name} ${at}, ${mask.name}, ${value.name} : ${types}, ${mask.type}, ${value.type}`;
  if (name === 'gather' || name === 'expandload') return write.returning(write.define(`${text} into $`, value.shape));
  write.add(text);
  return write.returning(read(write, base, whole(write, base)));
}

const UNROLL = '--convert-vector-to-scf=full-unroll';

export const TRANSFER_FAMILIES: Family[] = [
  {
    name: 'transfers of buffers',
    passes: ['--canonicalize', UNROLL, '--lower-to-llvm'],
    most: 24,
    program: (pick) => pickTransfer(pick, 'memref'),
  },
  {
    name: 'rare transfers of buffers',
    passes: [UNROLL, '--convert-vector-to-llvm'],
    program: (pick) => pickAmong(pick, RARE_TRANSFERS),
  },
  {
    name: 'transfers of tensors',
    passes: ['--convert-vector-to-scf=lower-tensors', `${UNROLL} lower-tensors target-rank=0`],
    most: 10,
    program: (pick) => pickTransfer(pick, 'tensor'),
  },
  {
    name: 'chains of transfers on tensors',
    passes: ['--canonicalize'],
    program: (pick) => pickAmong(pick, TENSOR_CHAINS),
  },
  {
    name: 'scattered and packed lanes',
    passes: ['--canonicalize', '--convert-vector-to-llvm'],
    program: pickScattered,
  },
];
