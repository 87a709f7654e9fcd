// Programs that build vectors, take them apart, and move them through memory.
import type { Pick } from '../../../testing/refinement/choices.ts';
import { eitherZero, returning, type Family } from '../../../testing/refinement/programs.ts';
import { SHAPE_FAMILIES } from './shape-families.ts';
import { TRANSFER_FAMILIES } from './transfer-families.ts';

const passes = ['--canonicalize', '--convert-vector-to-llvm'];
const [ROW, GRID] = ['vector<2xi4>', 'vector<2x2xi4>'];

/** Defines values of each type in turn, each from any of those before. `%r` is the last. */
function pickChain(pick: Pick): string {
  const values: Record<string, string[]> = {
    i4: ['%x', '%y', '%lane'],
    [ROW]: ['%v', '%row', '%poison'],
    [GRID]: ['%grid'],
  };
  const of = (type: string): string => pick([...values[type], ...Array<string>(3).fill(values[type].at(-1)!)]);
  const at = (): string => pick(['0', '1', '0', '1', '%i', '%one', '-1']);
  const fixed = (): string => pick(['0', '1']);
  const makers: [string, () => string][] = [
    ['i4', () => `extract ${of(ROW)}[${at()}] : i4 from ${ROW}`],
    ['i4', () => `extract ${of(GRID)}[${fixed()}, ${at()}] : i4 from ${GRID}`],
    [ROW, () => `extract ${of(GRID)}[${fixed()}] : ${ROW} from ${GRID}`],
    [ROW, () => `insert ${of('i4')}, ${of(ROW)}[${at()}] : i4 into ${ROW}`],
    [ROW, () => `insert ${of('i4')}, ${of(ROW)}[${fixed()}] : i4 into ${ROW}`],
    [ROW, () => `broadcast ${of('i4')} : i4 to ${ROW}`],
    [ROW, () => `from_elements ${of('i4')}, ${of('i4')} : ${ROW}`],
    [ROW, () => `shuffle ${of(ROW)}, ${of(ROW)} [${pick([0, 2, 3, -1])}, ${pick([1, 3])}] : ${ROW}, ${ROW}`],
    [GRID, () => `insert ${of(ROW)}, ${of(GRID)}[${fixed()}] : ${ROW} into ${GRID}`],
    [GRID, () => `insert ${of('i4')}, ${of(GRID)}[${fixed()}, ${at()}] : i4 into ${GRID}`],
    [GRID, () => `broadcast ${of('i4')} : i4 to ${GRID}`],
    [GRID, () => `broadcast ${of(ROW)} : ${ROW} to ${GRID}`],
    [GRID, () => `from_elements ${of('i4')}, ${of('i4')}, %x, %y : ${GRID}`],
    [GRID, () => `shuffle ${of(GRID)}, ${of(GRID)} [${pick([0, 3])}, ${pick([1, 2])}] : ${GRID}, ${GRID}`],
  ];
  let last = '';
  const lines = ['%a', '%b', '%r'].map((name) => {
    const [type, make] = pick(makers);
    const line = `${name} = vector.${make()}`;
    values[(last = type)].push(name);
    return line;
  });
  return returning(
    `%x: i4, %y: i4, %v: ${ROW}, %grid: ${GRID}, %c: i2`,
    last,
    `%i = arith.index_castui %c : i2 to index
    %one = arith.constant 1 : index
    %lane = arith.constant 7 : i4
    %row = arith.constant dense<[3, 5]> : ${ROW}
    %poison = ub.poison : ${ROW}
    ${lines.join('\n')}`,
  );
}

function reduction(pick: Pick, lane: string, kinds: readonly string[]): string {
  const type = `vector<${pick([1, 3])}x${lane}>`;
  return returning(
    `%v: ${type}, %x: ${lane}`,
    lane,
    `%r = vector.reduction <${pick(kinds)}>, %v${pick(['', ', %x'])} : ${type} into ${lane}`,
  );
}

export const FAMILIES: Family[] = [
  ...SHAPE_FAMILIES,
  ...TRANSFER_FAMILIES,
  { name: 'lanes put in and taken out', passes, most: 400, program: pickChain },
  {
    name: 'a broadcast, repeated or written over',
    passes,
    program(pick) {
      const [type, use] = pick([
        [ROW, `insert %x, %a[1] : i4 into ${ROW}`],
        [GRID, `broadcast %a : ${ROW} to ${GRID}`],
      ]);
      return returning('%x: i4', type, `%a = vector.broadcast %x : i4 to ${ROW}\n%r = vector.${use}`);
    },
  },
  {
    name: 'other shapes and widths',
    passes,
    program(pick) {
      const [name, types] = pick([
        ['shape_cast', [GRID, 'vector<4xi4>', 'vector<1x4xi4>']],
        ['bitcast', [GRID, 'vector<2x1xi8>', 'vector<2x4xi2>']],
      ] as const);
      const [middle, to] = [pick(types), pick(types)];
      return returning(
        `%x: ${GRID}`,
        to,
        `%k = arith.constant dense<${pick(['-3', '[[1, 2], [3, 4]]'])}> : ${GRID}
        %a = vector.${name} ${pick(['%x', '%k'])} : ${GRID} to ${middle}
        %r = vector.${name} %a : ${middle} to ${to}`,
      );
    },
  },
  {
    name: 'integer reductions',
    passes,
    program: (pick) => reduction(pick, 'i2', ['add', 'mul', 'and', 'or', 'xor', 'minsi', 'minui', 'maxsi', 'maxui']),
  },
  {
    name: 'float reductions',
    passes,
    program: (pick) => reduction(pick, 'f32', ['add', 'mul', 'minimumf', 'maximumf']),
  },
  {
    name: 'reductions that pass over NaN',
    passes,
    leeway: eitherZero,
    program: (pick) => reduction(pick, 'f32', ['minnumf', 'maxnumf']),
  },
  {
    name: 'a multiply-add of rows',
    passes,
    program: () =>
      returning(
        '%x: vector<2x1xf32>, %y: vector<2x1xf32>',
        'vector<2x1xf32>',
        '%r = vector.fma %x, %x, %y : vector<2x1xf32>',
      ),
  },
  {
    name: 'masks',
    passes,
    program(pick) {
      const count = (): string => pick(['%x', '%small', '%k']);
      const [type, mask] = pick<() => string[]>([
        () => ['vector<3xi1>', `create_mask ${count()}`],
        () => ['vector<2x3xi1>', `create_mask ${count()}, ${count()}`],
        () => ['vector<2x3xi1>', `constant_mask ${pick(['[0, 0]', '[1, 2]', '[2, 3]'])}`],
      ])();
      return returning(
        '%x: index, %y: i3',
        type,
        `%small = arith.index_cast %y : i3 to index
        %k = arith.constant ${pick([-1n, 2n, 2n ** 32n])} : index
        %r = vector.${mask} : ${type}`,
      );
    },
  },
  {
    name: 'lanes in memory',
    passes,
    most: Infinity,
    program(pick) {
      const lane = pick(['i1', 'i4', 'i24', 'i32']);
      const [buffer, type] = [`memref<?x${lane}>`, `vector<2x${lane}>`];
      const mask = pick(['%mask', '%all', '%none']);
      const [result, access] = pick([
        [type, `%r = vector.load %m[%one] : ${buffer}, ${type}`],
        [type, `%r = vector.maskedload %m[%one], ${mask}, %v : ${buffer}, vector<2xi1>, ${type} into ${type}`],
        [lane, `vector.store %v, %m[%one] : ${buffer}, ${type}\n%r = memref.load %m[%two] : ${buffer}`],
        [
          lane,
          `vector.maskedstore %m[%one], ${mask}, %v : ${buffer}, vector<2xi1>, ${type}\n%r = memref.load %m[%two] : ${buffer}`,
        ],
      ]);
      return returning(
        `%x: ${lane}, %y: ${lane}, %v: ${type}, %mask: vector<2xi1>`,
        result,
        `%one = arith.constant 1 : index
        %two = arith.constant 2 : index
        %all = arith.constant dense<true> : vector<2xi1>
        %none = arith.constant dense<false> : vector<2xi1>
        %fixed = memref.alloca() : memref<3x${lane}>
        %m = memref.cast %fixed : memref<3x${lane}> to ${buffer}
        memref.store %x, %m[%one] : ${buffer}
        memref.store %y, %m[%two] : ${buffer}
        ${access}`,
      );
    },
  },
  {
    name: 'printing',
    passes: ['--lower-to-llvm'],
    program(pick) {
      const type = pick(['i1', 'i4', 'index', 'f16', 'f32', 'vector<2xi1>', GRID, 'vector<2xf64>']);
      return returning(`%r: ${type}`, type, `vector.print %r : ${type}`);
    },
  },
];
