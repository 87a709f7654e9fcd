// Programs that rearrange, slice, multiply and reduce vectors of several dimensions.
import type { Pick } from '../../../testing/refinement/choices.ts';
import { returning, type Family } from '../../../testing/refinement/programs.ts';
import { upTo } from '../positions.ts';
import { listText, mapText, pickOrder, ProgramWriter, type Shaped } from './program-writer.ts';

const passes = ['--canonicalize', '--convert-vector-to-llvm'];
const SHAPES = [[4], [2, 2], [1, 4], [4, 1], [2, 1, 2], [2, 3], [3, 2], [6], [1, 2, 3], [2, 4], [2, 2, 2], [2], [2, 1]];

const countOf = (shape: readonly number[]): number => shape.reduce((count, size) => count * size, 1);
const ones = (shape: readonly number[]): string => listText(shape.map(() => 1));

type Step = (write: ProgramWriter, source: Shaped) => Shaped;

function operand(write: ProgramWriter, shape: readonly number[]): Shaped {
  return write.lane === 'i1'
    ? write.mask(shape)
    : write.pick([() => write.unknown(shape), () => write.constant(shape)])();
}

function elementsOf(write: ProgramWriter, { name, shape, type }: Shaped): string[] {
  const names = upTo(countOf(shape)).map((lane) => `${name}_${lane}`);
  write.add(`${names.join(', ')} = vector.to_elements ${name} : ${type}`);
  return names;
}

const transpose: Step = (write, { name, shape, type }) => {
  const order = pickOrder(write.pick, upTo(shape.length));
  return write.define(
    `vector.transpose ${name}, ${listText(order)} : ${type} to $`,
    order.map((i) => shape[i]),
  );
};

const reshape: Step = (write, { name, shape, type }) =>
  write.define(
    `vector.shape_cast ${name} : ${type} to $`,
    write.pick([[countOf(shape)], ...SHAPES.filter((other) => countOf(other) === countOf(shape))]),
  );

const broadcast: Step = (write, { name, shape, type }) =>
  write.define(`vector.broadcast ${name} : ${type} to $`, [
    ...write.pick([[], [1], [2]]),
    ...shape.map((size) => (size === 1 ? write.pick([1, 2]) : size)),
  ]);

const slice: Step = (write, { name, shape, type }) => {
  const offsets = shape.slice(0, 1 + write.pick(upTo(shape.length))).map((size) => write.pick(upTo(size)));
  const sizes = offsets.map((offset, i) => write.pick([1, shape[i] - offset]));
  const place = `offsets = ${listText(offsets)}, sizes = ${listText(sizes)}, strides = ${ones(sizes)}`;
  return write.define(`vector.extract_strided_slice ${name} {${place}} : ${type} to $`, [
    ...sizes,
    ...shape.slice(sizes.length),
  ]);
};

const insertSlice: Step = (write, { name, shape }) => {
  const offsets = shape.map((size) => write.pick(upTo(size)));
  const piece = operand(
    write,
    offsets.map((offset, i) => write.pick([1, shape[i] - offset])).slice(write.pick([0, shape.length - 1])),
  );
  const place = `offsets = ${listText(offsets)}, strides = ${ones(piece.shape)}`;
  return write.define(`vector.insert_strided_slice ${piece.name}, ${name} {${place}} : ${piece.type} into $`, shape);
};

const interleave: Step = (write, { name, shape, type }) =>
  write.define(
    `vector.interleave ${name}, ${operand(write, shape).name} : ${type} -> $`,
    shape.with(-1, 2 * shape.at(-1)!),
  );

const deinterleave: Step = (write, source) => {
  const { name, shape, type } = source.shape.at(-1)! % 2 === 0 ? source : interleave(write, source);
  const half = shape.with(-1, shape.at(-1)! / 2);
  write.add(`${name}_even, ${name}_odd = vector.deinterleave ${name} : ${type} -> ${write.typeOf(half)}`);
  return { name: name + write.pick(['_even', '_odd']), shape: half, type: write.typeOf(half) };
};

const rebuild: Step = (write, source) => {
  const names = elementsOf(write, source);
  return write.define(`vector.from_elements ${write.pick([names, names.toReversed()]).join(', ')} : $`, source.shape);
};

const extract: Step = (write, { name, shape, type }) => {
  const position = shape.slice(0, 1 + write.pick(upTo(shape.length))).map((size) => write.pick(upTo(size)));
  return write.define(`vector.extract ${name}${listText(position)} : $ from ${type}`, shape.slice(position.length));
};

const STEPS = [transpose, reshape, broadcast, slice, insertSlice];

function pickChain(pick: Pick, lane: string, ...steps: (readonly Step[])[]): string {
  const write = new ProgramWriter(pick, lane);
  return write.returning(steps.reduce((value, options) => pick(options)(write, value), operand(write, pick(SHAPES))));
}

const [PAIR, ROW, GRID] = ['vector<2xi2>', 'vector<4xi2>', 'vector<2x2xi2>'];
const insertPair = (into: string, offset: number, pair: string = '%p'): string =>
  `vector.insert_strided_slice ${pair}, ${into} {offsets = [${offset}], strides = [1]} : ${PAIR} into ${ROW}`;
const flip = (grid: string): string => `vector.transpose ${grid}, [1, 0] : ${GRID} to ${GRID}`;
const takePair = (from: string, offset: number): string =>
  `vector.extract_strided_slice ${from} {offsets = [${offset}], sizes = [2], strides = [1]} : ${ROW} to ${PAIR}`;

/** What chance would seldom put together, each with the type of its `%r`. */
const RARE_CHAINS = [
  [
    GRID,
    `%g = vector.shape_cast %v : ${ROW} to ${GRID}\n%q = ${takePair('%v', 1)}\n%a = vector.insert %p, %g[1] : ${PAIR} into ${GRID}\n%r = vector.insert %q, %a[0] : ${PAIR} into ${GRID}`,
  ],
  [GRID, `%a = vector.shape_cast %v : ${ROW} to ${GRID}\n%b = ${flip('%a')}\n%r = ${flip('%b')}`],
  [GRID, `%a = vector.extract %p[0] : i2 from ${PAIR}\n%b = vector.broadcast %a : i2 to ${GRID}\n%r = ${flip('%b')}`],
  [
    'i2',
    `%a:2 = vector.to_elements %p : ${PAIR}\n%b = vector.from_elements %a#1, %a#0 : ${PAIR}\n%r, %c = vector.to_elements %b : ${PAIR}`,
  ],
  [
    'vector<2x2xi1>',
    `%k = arith.constant 1 : index\n%a = vector.create_mask %k, %n : vector<2x2xi1>\n%r = ${flip('%a').replaceAll('i2', 'i1')}`,
  ],
  [ROW, `%r = vector.shuffle %p, %p [0, 2, 1, 3] : ${PAIR}, ${PAIR}`],
  [ROW, `%p1 = ${takePair('%v', 1)}\n%r = ${insertPair('%v', 1, '%p1')}`],
  [
    ROW,
    `%k = arith.constant dense<[0, 1]> : ${PAIR}\n%l = arith.constant dense<-1> : ${ROW}\n%r = ${insertPair('%l', 1, '%k')}`,
  ],
  [PAIR, `%a = ${insertPair('%v', 0)}\n%b = ${insertPair('%a', 1)}\n%r = ${takePair('%b', 0)}`],
  [
    PAIR,
    `%a = vector.shape_cast %p : ${PAIR} to vector<2x1xi2>\n%b = vector.transpose %a, [1, 0] : vector<2x1xi2> to vector<1x2xi2>\n%r = vector.extract %b[0] : ${PAIR} from vector<1x2xi2>`,
  ],
  [
    GRID,
    `%a = vector.shape_cast %v : ${ROW} to vector<1x2x2xi2>\n%r = vector.extract %a[0] : ${GRID} from vector<1x2x2xi2>`,
  ],
  [
    GRID,
    `%a:4 = vector.to_elements %v : ${ROW}\n%b = vector.from_elements %a#0, %a#1, %a#2, %a#3 : ${GRID}\n%r = ${flip('%b')}`,
  ],
  [
    GRID,
    `%a = vector.broadcast %p : ${PAIR} to ${GRID}\n%b:4 = vector.to_elements %a : ${GRID}\n%r = vector.from_elements %b#1, %b#0, %b#2, %b#2 : ${GRID}`,
  ],
  [
    'vector<2x1xi2>',
    `%a = vector.extract %p[0] : i2 from ${PAIR}\n%b = vector.extract %p[1] : i2 from ${PAIR}\n%r = vector.from_elements %a, %b : vector<2x1xi2>`,
  ],
  [
    'vector<2x2x2xi2>',
    `%a = vector.shape_cast %p : ${PAIR} to vector<2x1xi2>\n%b = vector.broadcast %a : vector<2x1xi2> to vector<2x4xi2>\n%r = vector.shape_cast %b : vector<2x4xi2> to vector<2x2x2xi2>`,
  ],
  ['vector<2xi1>', `%a = vector.create_mask %n : vector<4xi1>\n%r = ${takePair('%a', 1).replaceAll('i2', 'i1')}`],
  [
    'vector<2xi1>',
    `%a = vector.constant_mask [1, 1] : vector<2x1xi1>\n%r = vector.shape_cast %a : vector<2x1xi1> to vector<2xi1>`,
  ],
  [
    'vector<2xi1>',
    `%k = arith.constant 1 : index\n%a = vector.create_mask %k, %n : vector<2x2xi1>\n%r = vector.extract %a[0] : vector<2xi1> from vector<2x2xi1>`,
  ],
  ['vector<2xi1>', `%a = vector.constant_mask [2] : vector<4xi1>\n%r = ${takePair('%a', 1).replaceAll('i2', 'i1')}`],
];

function pickContraction(pick: Pick): string {
  const write = new ProgramWriter(pick, pick(['i16', 'f32']));
  // An iterator is of the batch, of the left or the right factor alone, or summed over.
  const roles = pick(['lrk', 'lrk', 'lk', 'rk', 'kl', 'k', 'kk', 'blk', 'lkr']).split('');
  const sizes = roles.map(() => pick([2, 2, 3]));
  const maps = ['blk', 'brk', 'blr'].map((own) =>
    pickOrder(
      pick,
      upTo(roles.length).filter((i) => own.includes(roles[i])),
    ),
  );
  const [lhs, rhs, start] = maps.map((iterators) => write.unknown(iterators.map((i) => sizes[i])));
  const kind = write.lane === 'f32' ? 'add' : pick(['add', 'add', 'maxsi']);
  const trait = `indexing_maps = ${listText(maps.map((iterators) => mapText(roles.length, iterators)))}, kind = #vector.kind<${kind}>,
    iterator_types = ${listText(roles.map((role) => (role === 'k' ? '"reduction"' : '"parallel"')))}`;
  const contract = ({ name }: Shaped): Shaped =>
    write.define(
      `vector.contract {${trait}} ${lhs.name}, ${rhs.name}, ${name} : ${lhs.type}, ${rhs.type} into $`,
      start.shape,
    );
  if (start.shape.length === 0 || pick([true, false])) return write.returning(contract(start));
  const product = contract(
    write.define(`arith.constant dense<${write.lane === 'f32' ? '0.0' : '0'}> : $`, start.shape),
  );
  return write.returning(write.define(`arith.add${write.lane[0]} ${start.name}, ${product.name} : $`, start.shape));
}

export const SHAPE_FAMILIES: Family[] = [
  {
    name: 'lanes rearranged twice',
    passes,
    most: 80,
    program: (pick) => pickChain(pick, 'i16', STEPS, [...STEPS, extract]),
  },
  {
    name: 'lanes woven and rebuilt',
    passes,
    most: 20,
    program: (pick) => pickChain(pick, 'i16', [interleave, deinterleave, rebuild]),
  },
  { name: 'masks rearranged', passes, most: 30, program: (pick) => pickChain(pick, 'i1', [transpose, reshape, slice]) },
  {
    name: 'a transposition by one shuffle',
    passes: ['--convert-vector-to-llvm=vector-transpose-lowering=shuffle1d'],
    most: 10,
    program: (pick) => pickChain(pick, 'i16', [transpose]),
  },
  {
    name: 'rare chains of rearrangements',
    passes: ['--canonicalize'],
    program(pick) {
      const [type, body] = pick(RARE_CHAINS);
      return returning(body.includes('%n') ? '%n: index' : `%p: ${PAIR}, %v: ${ROW}`, type, body);
    },
  },
  {
    name: 'lane numbers compared',
    passes,
    program: (pick) =>
      returning(
        '',
        'vector<3xi1>',
        `%a = vector.step : vector<3xindex>
        %k = arith.constant dense<${pick([2, 3])}> : vector<3xindex>
        %r = arith.cmpi ${pick(['ult', 'ule', 'ugt', 'uge', 'eq', 'ne'])}, %a, %k : vector<3xindex>`,
      ),
  },
  {
    name: 'contractions',
    passes: [...passes, '--convert-vector-to-llvm=vector-contract-lowering=outerproduct'],
    most: 24,
    program: pickContraction,
  },
  {
    name: 'outer products',
    passes: ['--convert-vector-to-llvm'],
    program(pick) {
      const write = new ProgramWriter(pick, pick(['i16', 'f32']));
      const [lhs, rhs] = [write.unknown([2]), write.unknown(pick([[], [3]]))];
      const acc = write.unknown([2, ...rhs.shape]);
      const rest = pick(['', `, ${acc.name}`, `, ${acc.name} {kind = #vector.kind<mul>}`]);
      return write.returning(
        write.define(`vector.outerproduct ${lhs.name}, ${rhs.name}${rest} : ${lhs.type}, ${rhs.type}`, acc.shape),
      );
    },
  },
  {
    name: 'reductions along several dimensions',
    passes: [
      '--canonicalize',
      '--lower-vector-multi-reduction',
      '--lower-vector-multi-reduction=lowering-strategy=inner-reduction',
    ],
    program(pick) {
      const write = new ProgramWriter(pick);
      const { name, shape, type } = write.unknown(pick([[3], [2, 3], [2, 1, 3]]));
      const reduced = upTo(shape.length).filter(() => pick([true, false]));
      const acc = write.unknown(shape.filter((_, i) => !reduced.includes(i)));
      return write.returning(
        write.define(
          `vector.multi_reduction <add>, ${name}, ${acc.name} ${listText(reduced)} : ${type} to $`,
          acc.shape,
        ),
      );
    },
  },
];
