// Programs for the folders, the canonicalization, the fusion and the conversions to linalg.
import type { Pick } from '../../../../testing/refinement/choices.ts';
import { returning, typeNamed, type Family } from '../../../../testing/refinement/programs.ts';
import { NAMED_OPS } from '../../named/operations.ts';

const CANONICALIZE = ['--canonicalize'];
const FUSE = ['--linalg-fuse-elementwise-ops'];

/** A value's name and type. */
type Typed = readonly [name: string, type: string];

const tensor = (shape: string): string => `tensor<${shape}xi8>`;
const listOf = (values: readonly Typed[]): string =>
  `${values.map(([name]) => name).join(', ')} : ${values.map(([, type]) => type).join(', ')}`;

/** No two elements are alike, so that one in the wrong place shows. `first` tells two such tensors apart. */
function numbered(name: string, shape: string, first: number = 1): string {
  const count = shape.split('x').reduce((product, size) => product * Number(size), 1);
  const bytes = Array.from({ length: count }, (_, i) => (first + i).toString(16).padStart(2, '0'));
  return `${name} = arith.constant dense<"0x${bytes.join('')}"> : ${tensor(shape)}`;
}

/** As `numbered`, but no folder knows its elements or, where `stated` has a `?`, its sizes. */
function hidden(name: string, shape: string, first: number, stated: string = shape): string {
  return `${numbered(`${name}_known`, shape, first)}
    ${name}_cast = tensor.cast ${name}_known : ${tensor(shape)} to ${tensor(stated)}
    ${numbered(`${name}_more`, shape, first + 64)}
    ${name}_other = tensor.cast ${name}_more : ${tensor(shape)} to ${tensor(stated)}
    ${name} = arith.select %bit, ${name}_cast, ${name}_other : ${tensor(stated)}`;
}

/** `loops` is such as `pr`, and each map such as `j, i`. The body has `%in0` and so on, and `%out0`, and defines `%v`. */
function generic(
  loops: string,
  maps: readonly string[],
  ins: readonly Typed[],
  outs: readonly Typed[],
  body: string,
): string {
  const counters = ['i', 'j', 'k'].slice(0, loops.length).join(', ');
  const iterators = loops.split('').map((letter) => (letter === 'p' ? '"parallel"' : '"reduction"'));
  const elements = [...ins.map((_, i) => `%in${i}: i8`), ...outs.map((_, i) => `%out${i}: i8`)];
  return `linalg.generic {indexing_maps = [${maps.map((map) => `affine_map<(${counters}) -> (${map})>`).join(', ')}],
    iterator_types = [${iterators.join(', ')}]} ins(${listOf(ins)}) outs(${listOf(outs)}) {
    ^bb0(${elements.join(', ')}):
      ${body}
      ${body.includes('linalg.yield') ? '' : 'linalg.yield %v : i8'}
    } -> (${outs.flatMap(([, type]) => (type.startsWith('tensor') ? type : [])).join(', ')})`;
}

const withIndex = (loop: number): string =>
  `%n = linalg.index ${loop} : index\n%w = arith.index_cast %n : index to i8\n%v = arith.muli %in0, %w : i8`;

function pad(source: string, amounts: string, from: string, to: string, value: string = '%x'): string {
  const indices = from.split('x').map((_, i) => `%at${i}: index`);
  return `tensor.pad ${source} ${amounts} {\n^bb0(${indices.join(', ')}):\ntensor.yield ${value} : i8\n} : ${tensor(from)} to ${tensor(to)}`;
}

/** `@f` with two numbers, which has few enough inputs to be quick. `result` is a shape and what gives it. */
function program(definitions: readonly string[], [shape, operation]: readonly [string, string]): string {
  const numbers = '%x = arith.extui %bit : i1 to i8\n%y = arith.constant 99 : i8';
  return returning('%bit: i1', tensor(shape), [numbers, ...definitions, `%r = ${operation}`].join('\n'));
}

const FLOAT_ONLY = /\.(exp|log|abs|ceil|floor|negf|reciprocal|round|r?sqrt|square|tanh|erf|powf)$/;

const DOT_MAPS = ['k', 'k', ''].map((index) => `affine_map<(k) -> (${index})>`).join(', ');
const WRITTEN: Record<string, [head: string, ranks: number[]]> = {
  'linalg.contract': [`indexing_maps = [${DOT_MAPS}]`, [1, 1, 0]],
  'linalg.elementwise': ['kind=#linalg.elementwise_kind<sub>', [1, 1, 1]],
};

/** Each named operation on buffers of one element, which come through casts. */
const BUFFER_CASTS: Family = {
  name: 'casts of the buffers of a named operation',
  passes: CANONICALIZE,
  program(pick) {
    const { name, indexing, inputCount } = pick([...NAMED_OPS.values()]);
    const [element, one] = FLOAT_ONLY.test(name)
      ? ['f32', '1.0']
      : name === 'linalg.select'
        ? ['i1', '1']
        : ['i8', '3'];
    const ranksOf = (): number[] => {
      const lines = Array.from({ length: inputCount(new Map()) + 1 }, () => typeNamed('memref<1xi8>'));
      return indexing(new Map(), lines).indexingMaps.map(({ results }) => results.length);
    };
    const [head, ranks] = WRITTEN[name] ?? ['', ranksOf()];
    const lines = [`%one = arith.constant ${one} : ${element}`, '%zero = arith.constant 0 : index'];
    const access = (i: number): string => `%fixed${i}[${Array(ranks[i]).fill('%zero').join(', ')}] : ${typeOf(i, '1')}`;
    const typeOf = (i: number, size: string): string => `memref<${`${size}x`.repeat(ranks[i])}${element}>`;
    const operands = ranks.map((rank, i): Typed => {
      if (name === 'linalg.fill' ? i === 0 : rank === 0 && i < ranks.length - 1) return ['%one', element];
      lines.push(
        `%fixed${i} = memref.alloca() : ${typeOf(i, '1')}\nmemref.store %one, ${access(i)}`,
        `%open${i} = memref.cast %fixed${i} : ${typeOf(i, '1')} to ${typeOf(i, '?')}`,
      );
      return [`%open${i}`, typeOf(i, '?')];
    });
    lines.push(`${name} ${head} ins(${listOf(operands.slice(0, -1))}) outs(${listOf(operands.slice(-1))})`);
    return returning('', element, `${lines.join('\n')}\n%r = memref.load ${access(ranks.length - 1)}`);
  },
};

const IDLE_ON_BUFFERS: Family = {
  name: 'a copy of a buffer onto itself, or of no elements',
  passes: CANONICALIZE,
  program(pick) {
    const [fixed, open] = [`memref<${pick([0, 2])}xi8>`, 'memref<?xi8>'];
    const copy = generic('p', ['i', 'i'], [[pick(['%a', '%b']), fixed]], [['%open', open]], 'linalg.yield %in0 : i8');
    const body = `%open = memref.cast %a : ${fixed} to ${open}\n${copy}\n%r = memref.cast %a : ${fixed} to ${open}`;
    return returning(`%a: ${fixed}, %b: ${fixed}`, open, body);
  },
};

const FILLS: Family = {
  name: 'what is done to a fill',
  passes: CANONICALIZE,
  program(pick) {
    const [square, line] = [tensor('2x2'), tensor('4')];
    const padding = pick(['%x', '%y']);
    const definitions = [
      hidden('%a', '2x2', 1),
      hidden('%b', '2x2', 9),
      `%fill = linalg.fill ins(%x : i8) outs(%a : ${square}) -> ${square}`,
      `%other = linalg.fill ins(${padding} : i8) outs(%a : ${square}) -> ${square}`,
      `%zero = arith.constant 0 : index\n%element = tensor.extract %fill[%zero, %zero] : ${square}`,
      `%room = tensor.empty() : ${tensor('2x1x3')}`,
    ];
    return program(
      definitions,
      pick<[string, string]>([
        ['4', `tensor.collapse_shape %fill [[0, 1]] : ${square} into ${line}`],
        ['1x2x2', `tensor.expand_shape %fill [[0, 1], [2]] output_shape [1, 2, 2] : ${square} into ${tensor('1x2x2')}`],
        ['2x2', `linalg.transpose ins(%fill : ${square}) outs(%b : ${square}) permutation = [1, 0]`],
        ['4x2', `tensor.concat dim(0) %fill, %other : (${square}, ${square}) -> ${tensor('4x2')}`],
        ['3x3', pad('%fill', 'low[1, 0] high[0, 1]', '2x2', '3x3', padding)],
        ['2x2', `linalg.copy ins(%fill : ${square}) outs(%b : ${square}) -> ${square}`],
        ['2x2', `linalg.copy ins(%b : ${square}) outs(%fill : ${square}) -> ${square}`],
        ['2x2', `linalg.copy ins(%b : ${square}) outs(%b : ${square}) -> ${square}`],
        ['4', `tensor.splat %element : ${line}`],
        [
          '2x1x3',
          `linalg.pack %fill padding_value(${padding} : i8) inner_dims_pos = [1] inner_tiles = [3] into %room : ${square} -> ${tensor('2x1x3')}`,
        ],
      ]),
    );
  },
};

const INSERTED_PADDING: Family = {
  name: 'padding that is inserted into a fill',
  passes: [...CANONICALIZE, '--convert-tensor-to-linalg'],
  program(pick) {
    const types = `${tensor('4')} into ${tensor('12')}`;
    const definitions = [
      hidden('%a', '2', 1, '?'),
      hidden('%b', '12', 9),
      `%fill = linalg.fill ins(${pick(['%x', '%y'])} : i8) outs(%b : ${tensor('12')}) -> ${tensor('12')}`,
      `%padded = ${pad('%a', 'low[1] high[1]', '?', '4')}`,
      `%first = tensor.insert_slice %padded into %fill[0] [4] [1] : ${types}`,
    ];
    return program(definitions, [
      '12',
      `tensor.insert_slice %padded into ${pick(['%first', '%fill'])}[${pick([2, 4])}] [4] [${pick([1, 2])}] : ${types}`,
    ]);
  },
};

const UNSIGNED_COPY: Family = {
  name: 'a copy that widens, over a fill',
  passes: CANONICALIZE,
  program: (pick) =>
    program(
      [
        hidden('%b', '2', 1),
        '%bits = tensor.splat %bit : tensor<2xi1>',
        `%fill = linalg.fill ins(%y : i8) outs(%b : ${tensor('2')}) -> ${tensor('2')}`,
      ],
      [
        '2',
        `linalg.copy {cast = #linalg.type_fn<${pick(['cast_signed', 'cast_unsigned'])}>} ins(%bits : tensor<2xi1>) outs(%fill : ${tensor('2')}) -> ${tensor('2')}`,
      ],
    ),
};

const PERMUTATIONS = ['0, 1, 2', '1, 0, 2', '1, 2, 0', '2, 0, 1'];

const DIMENSIONS: Family = {
  name: 'transposes and broadcasts of one another',
  passes: [...CANONICALIZE, ...FUSE],
  most: 30,
  program(pick) {
    const [square, cube] = [tensor('2x2'), tensor('2x2x2')];
    const transpose = (source: string): string =>
      `linalg.transpose ins(${source} : ${cube}) outs(%c : ${cube}) permutation = [${pick(PERMUTATIONS)}]`;
    const broadcast = (): string =>
      `linalg.broadcast ins(%wide : ${square}) outs(%c : ${cube}) dimensions = [${pick([0, 1, 2])}]`;
    const definitions = [
      hidden('%a', '2', 1),
      hidden('%b', '2x2', 3),
      hidden('%c', '2x2x2', 9),
      numbered('%known', '2x2x2', 20),
      `%wide = linalg.broadcast ${pick([`ins(%a : ${tensor('2')}) outs(%b : ${square}) dimensions = [0]`, `ins(%b : ${square}) outs(%b : ${square}) dimensions = []`])}`,
      `%first = ${pick([broadcast, () => transpose('%c'), () => transpose('%known')])()}`,
    ];
    return program(definitions, ['2x2x2', transpose('%first')]);
  },
};

const CASTS: Family = {
  name: 'casts around a generic that copies or counts',
  passes: CANONICALIZE,
  most: 30,
  program(pick) {
    const open = tensor('?x?');
    const [loops, map, shape] = pick([
      ['pp', 'i, j', '2x1'],
      ['p', 'i, i', '2x2'],
    ]);
    const body = pick(['linalg.yield %in0 : i8', withIndex(loops.length - 1)]);
    const definitions = [
      hidden('%fixed', shape, 1),
      `%cast = tensor.cast %fixed : ${tensor(shape)} to ${open}`,
      hidden('%a', shape, 5, '?x?'),
      hidden('%b', shape, 9, '?x?'),
      `%made = ${generic(loops, [map, map], [[pick(['%a', '%cast']), open]], [['%b', open]], body)}`,
    ];
    const stated = pick([shape, '?x?']);
    return program(definitions, [stated, `tensor.cast %made : ${open} to ${tensor(stated)}`]);
  },
};

const PAIRS: Family = {
  name: 'a generic that feeds another',
  passes: FUSE,
  most: 40,
  program(pick) {
    const stated = pick(['2x2', '?x?']);
    const type = tensor(stated);
    const producing = pick([
      '%v = arith.muli %in0, %in1 : i8',
      '%v = arith.subi %in0, %out0 : i8',
      withIndex(1),
      '%v = memref.load %cell[] : memref<i8>',
    ]);
    const inputs: Typed[] = [
      ['%a', type],
      pick<Typed>([
        ['%a', type],
        ['%fill', type],
        ['%splat', tensor('2x2')],
      ]),
    ];
    const [loops, ...maps] = pick([
      ['pp', 'j, i', 'i, j', 'i, j'],
      ['ppr', 'i, k', 'k, j', 'i, j'],
      ['p', 'i, i', 'i, i', 'i, i'],
    ]);
    const consuming = pick([
      '%v = arith.subi %in0, %in1 : i8',
      '%w = arith.muli %in0, %in1 : i8\n%v = arith.addi %w, %out0 : i8',
    ]);
    const definitions = [
      hidden('%a', '2x2', 1, stated),
      hidden('%b', '2x2', 9, stated),
      `%splat = arith.constant dense<3> : ${tensor('2x2')}`,
      `%fill = linalg.fill ins(%x : i8) outs(%b : ${type}) -> ${type}`,
      '%cell = memref.alloca() : memref<i8>\nmemref.store %x, %cell[] : memref<i8>',
      `%made = ${generic('pp', ['i, j', 'i, j', pick(['i, j', 'j, i'])], inputs, [['%b', type]], producing)}`,
      'memref.store %y, %cell[] : memref<i8>',
    ];
    return program(definitions, [
      stated,
      generic(
        loops,
        maps,
        [
          ['%made', type],
          ['%a', type],
        ],
        [['%b', type]],
        consuming,
      ),
    ]);
  },
};

const SPARE_RESULTS: Family = {
  name: 'results that are unused or alike',
  passes: FUSE,
  program(pick) {
    const type = tensor('2');
    const outs: Typed[] = [
      ['%room', type],
      [pick(['%room', '%b']), type],
      ['%b', type],
    ];
    const body = `%v = arith.muli %in0, %in0 : i8\n%sum = arith.addi %out2, %in0 : i8
      linalg.yield %v, ${pick(['%v', '%out1'])}, %sum : i8, i8, i8`;
    const definitions = [
      hidden('%a', '2', 2),
      hidden('%b', '2', 9),
      `%room = tensor.empty() : ${type}`,
      `%all:3 = ${generic('p', ['i', 'i', 'i', 'i'], [['%a', type]], outs, body)}`,
    ];
    return program(definitions, ['2', `arith.addi %all#0, %all#${pick([0, 1, 2])} : ${type}`]);
  },
};

const RESHAPES: Family = {
  name: 'reshapes around structured operations',
  passes: FUSE,
  program(pick) {
    const rows = pick(['4', '?']);
    const [flat, deep] = [`${rows}x4`, `2x${rows === '?' ? '?' : '2'}x4`];
    const type = tensor(flat);
    const source = pick(['%flat', '%b']);
    const middle = pick([
      generic('pp', ['i, j', 'i, j'], [[source, type]], [['%b', type]], withIndex(pick([0, 1]))),
      `linalg.matmul ins(${source}, %c : ${type}, ${tensor('4x4')}) outs(%b : ${type}) -> ${type}`,
      `linalg.copy ins(${source} : ${type}) outs(%b : ${type}) -> ${type}`,
      `linalg.transpose ins(%c : ${tensor('4x4')}) outs(%c : ${tensor('4x4')}) permutation = [1, 0]`,
    ]);
    if (middle.includes('transpose') && rows === '?') return undefined;
    const [groups, sizes, shape] = pick([
      ['[[0, 1], [2]]', `2, ${rows === '?' ? '%two' : 2}, 4`, deep],
      ['[[0], [1, 2]]', `${rows === '?' ? '%four' : 4}, 2, 2`, `${rows}x2x2`],
    ]);
    const definitions = [
      '%one = arith.constant 1 : index',
      hidden('%a', '2x2x4', 1, deep),
      hidden('%b', '4x4', 20, flat),
      hidden('%c', '4x4', 40),
      `%flat = tensor.collapse_shape %a [[0, 1], [2]] : ${tensor(deep)} into ${type}`,
      `%middle = ${middle}`,
      `%two = tensor.dim %a, %one : ${tensor(deep)}\n%four = arith.addi %two, %two : index`,
    ];
    const types = `${type} into ${tensor(shape)}`;
    return program(definitions, [shape, `tensor.expand_shape %middle ${groups} output_shape [${sizes}] : ${types}`]);
  },
  most: 24,
};

const GUARDED_EXPANSION: Family = {
  name: 'an expansion that is reached only where the size is even',
  passes: FUSE,
  program() {
    const [line, pairs] = [tensor('?'), tensor('?x2')];
    const definitions = [
      `%one = arith.constant 1 : index\n%two = arith.constant 2 : index\n%size = arith.select %bit, %two, %one : index`,
      `%a = tensor.splat %y[%size] : ${line}`,
      `%squares = linalg.mul ins(%a, %a : ${line}, ${line}) outs(%a : ${line}) -> ${line}`,
    ];
    const guarded = `scf.if %bit -> ${pairs} {
      %split = tensor.expand_shape %squares [[0, 1]] output_shape [%one, 2] : ${line} into ${pairs}
      scf.yield %split : ${pairs}
    } else {
      %other = tensor.splat %y[%one] : ${pairs}
      scf.yield %other : ${pairs}
    }`;
    return program(definitions, ['?x2', guarded]);
  },
};

const PADS: Family = {
  name: 'reshapes around a pad, or one after the other',
  passes: FUSE,
  program(pick) {
    const [amounts, rows, columns] = pick([
      ['low[0, 2] high[0, 0]', 4, 6],
      ['low[2, 0] high[0, 0]', 6, 4],
      ['', 4, 4],
    ] as const);
    const [groups, sizes] = pick([
      ['[[0, 1], [2]]', [2, rows / 2, columns]],
      ['[[0], [1, 2]]', [rows, 2, columns / 2]],
    ] as const);
    const [source, flat, shape] = [pick(['%flat', '%b']), `${rows}x${columns}`, sizes.join('x')];
    const definitions = [
      hidden('%a', '2x2x4', 1),
      hidden('%b', '4x4', 20),
      `%flat = tensor.collapse_shape %a [[0, 1], [2]] : ${tensor('2x2x4')} into ${tensor('4x4')}`,
      amounts && `%padded = ${pad(source, amounts, '4x4', flat)}`,
    ];
    const expansion = `${groups} output_shape [${sizes.join(', ')}] : ${tensor(flat)} into ${tensor(shape)}`;
    return program(definitions, [shape, `tensor.expand_shape ${amounts ? '%padded' : source} ${expansion}`]);
  },
};

function packing(pick: Pick): string {
  const [tiling, packed] = pick([
    ['inner_dims_pos = [1] inner_tiles = [2]', '3x2x2'],
    ['outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [4, 2]', '1x2x4x2'],
    ['inner_dims_pos = [1] inner_tiles = [%two]', '3x2x2'],
  ]);
  const isOpenTile = tiling.includes('%two');
  const plain = pick(['3x4', '?x4']);
  const stated = pick([packed, packed.replace(/^\d/, '?')]).replace(/2$/, isOpenTile ? '?' : '2');
  const padding = pick(tiling.includes('perm') ? ['%x', '%y'] : ['', '%x']);
  const [from, to] = [tensor(plain), tensor(stated)];
  const pack = (source: string): string =>
    `linalg.pack ${source} ${padding && `padding_value(${padding} : i8)`} ${tiling} into ${pick(['%p', '%p_open'])} : ${from} -> ${to}`;
  const unpack = (source: string): string =>
    `linalg.unpack ${source} ${tiling} into ${pick(['%a', '%fill', '%a_open'])} : ${to} -> ${from}`;
  const viaCast = (name: string, shape: string, open: string, value: string): string =>
    `${name}_fixed = ${value} : ${tensor(shape)}\n${name} = tensor.cast ${name}_fixed : ${tensor(shape)} to ${tensor(open)}`;
  const definitions = [
    '%two = arith.constant 2 : index',
    hidden('%a', '3x4', 1, plain),
    hidden('%p', packed, 20, stated),
    viaCast('%a_open', '3x4', plain, 'arith.constant dense<99>'),
    viaCast('%p_open', packed, stated, 'arith.constant dense<7>'),
    `%fill = linalg.fill ins(%x : i8) outs(%a : ${from}) -> ${from}`,
    `%packed = ${pack(pick(['%a', '%a_open']))}`,
    `%unpacked = ${unpack(pick(['%p', '%p_open', '%packed']))}`,
  ];
  return program(
    definitions,
    pick<[string, string]>([
      [stated, `tensor.cast %packed : ${to} to ${to}`],
      [stated, pack('%unpacked')],
      [plain, `tensor.cast %unpacked : ${from} to ${from}`],
      ['3x3', `tensor.extract_slice %unpacked[0, 0] [3, 3] [1, 1] : ${from} to ${tensor('3x3')}`],
    ]),
  );
}

const SOFTMAX: Family = {
  name: 'a softmax after a cast',
  passes: [...CANONICALIZE, '--linalg-decompose-aggregates'],
  program(pick) {
    const kind = pick(['tensor', 'memref']);
    const [fixed, open] = [`${kind}<1x2xf32>`, `${kind}<?x2xf32>`];
    const source =
      kind === 'tensor'
        ? `%a = arith.constant dense<[[1.5, -2.0]]> : ${fixed}`
        : `%a = memref.alloc() : ${fixed}\n%x = arith.constant 1.5 : f32\nlinalg.fill ins(%x : f32) outs(%a : ${fixed})`;
    const softmax = `linalg.softmax dimension(${pick([0, 1])}) ins(%open : ${open}) outs(%open : ${open})`;
    const body =
      kind === 'tensor' ? `%r = ${softmax} -> ${open}` : `${softmax}\n%r = memref.cast %open : ${open} to ${open}`;
    return returning('', open, `${source}\n%open = ${kind}.cast %a : ${fixed} to ${open}\n${body}`);
  },
};

const ARITHMETIC: Family = {
  name: 'arithmetic on tensors',
  passes: ['--convert-elementwise-to-linalg'],
  program(pick) {
    const shape = pick(['2', '?']);
    const [numbers, bits] = [tensor(shape), `tensor<${shape}xi1>`];
    const definitions = [
      hidden('%a', '2', 1, shape),
      hidden('%b', '2', 9, shape),
      `%square = arith.muli %b, %b : ${numbers}`,
      `%less = arith.cmpi slt, %square, %a : ${numbers}`,
      `%wide = arith.extsi %less : ${bits} to ${numbers}`,
    ];
    return program(definitions, [
      shape,
      `arith.select ${pick([`%bit, %wide, %b : ${numbers}`, `%less, %a, %square : ${bits}, ${numbers}`])}`,
    ]);
  },
};

export const FAMILIES: Family[] = [
  BUFFER_CASTS,
  IDLE_ON_BUFFERS,
  FILLS,
  INSERTED_PADDING,
  UNSIGNED_COPY,
  DIMENSIONS,
  CASTS,
  PAIRS,
  SPARE_RESULTS,
  RESHAPES,
  GUARDED_EXPANSION,
  PADS,
  { name: 'pack and unpack', passes: [...CANONICALIZE, '--linalg-decompose-aggregates'], most: 40, program: packing },
  SOFTMAX,
  ARITHMETIC,
];
