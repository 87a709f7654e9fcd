// Programs for the rewrites that look at more than one operation.
import { bitWidth } from '../../../ir/types/queries.ts';
import type { Pick } from '../../../testing/refinement/choices.ts';
import {
  INTEGER_PREDICATES,
  OVERFLOW_FLAGS,
  pickConstant,
  returning,
  typeNamed,
  type Family,
} from '../../../testing/refinement/programs.ts';

const passes = ['--canonicalize'];
const WIDTHS = ['i1', 'i2', 'i3', 'i4', 'i32', 'i64'];
const FLOATS = ['f4E2M1FN', 'f8E5M2', 'bf16', 'f16', 'f32', 'f64'];

function twoStepsWithConstants(pick: Pick, type: string): string {
  const step = (input: string, constant: string): string =>
    `${pick([`addi ${input}, ${constant}`, `subi ${input}, ${constant}`, `subi ${constant}, ${input}`, `muli ${input}, ${constant}`])} ${pick(OVERFLOW_FLAGS.slice(1))} : ${type}`;
  const body = `%j = ${pickConstant(pick, type)}
    %k = ${pickConstant(pick, type)}
    %a = arith.${step('%x', '%j')}
    %r = arith.${step('%a', '%k')}`;
  return returning(`%x: ${type}`, type, body);
}

/** A cast between two of `types`, which stand in the order of their widths. Nothing from a type to itself. */
function pickResize(pick: Pick, types: readonly string[], from: string, to: string): string | undefined {
  const growth = bitWidth(typeNamed(to)) - bitWidth(typeNamed(from));
  if (growth === 0) return undefined;
  const [wider, narrower] =
    types === FLOATS
      ? [['extf %'], ['truncf %', 'truncf % upward']]
      : [['extsi %', 'extui %'], OVERFLOW_FLAGS.map((flags) => `trunci % ${flags}`)];
  return `arith.${pick(growth > 0 ? wider : narrower)} : ${from} to ${to}`;
}

function twoCasts(from: string, to: string, first: string | undefined, second: string | undefined): string | undefined {
  return (
    first &&
    second &&
    returning(`%x: ${from}`, to, `%a = ${first.replace('%', '%x')}\n%r = ${second.replace('%', '%a')}`)
  );
}

function twoResizes(pick: Pick, types: readonly string[]): string | undefined {
  const [from, middle, to] = [pick(types), pick(types), pick(types)];
  return twoCasts(from, to, pickResize(pick, types, from, middle), pickResize(pick, types, middle, to));
}

export const FAMILIES: Family[] = [
  {
    name: 'two steps with constants, in two bits',
    passes,
    most: Infinity,
    program: (pick) => twoStepsWithConstants(pick, 'i2'),
  },
  {
    name: 'two steps with constants',
    passes,
    most: 600,
    program: (pick) => twoStepsWithConstants(pick, pick(['i1', 'i3', 'i4', 'i32', 'index'])),
  },
  {
    name: 'two operations that share an operand',
    passes,
    most: Infinity,
    program(pick) {
      const [inner, outer] = pick([
        ['addi', 'subi'],
        ['subi', 'addi'],
        ['subi', 'subi'],
        ['muli', 'addi'],
        ['muli', 'divsi'],
        ['muli', 'divui'],
        ['andi', 'andi'],
        ['xori', 'xori'],
        ['xori', 'andi'],
        ['xori', 'ori'],
      ]);
      const flags = (name: string): string => (/add|sub|mul/.test(name) ? pick(OVERFLOW_FLAGS) : '');
      const body = `%ones = arith.constant -1 : i3
        %a = arith.${inner} %x, ${pick(['%y', '%ones'])} ${flags(inner)} : i3
        %r = arith.${outer} ${pick(['%a, %x', '%a, %y', '%x, %a', '%y, %a'])} ${flags(outer)} : i3`;
      return returning('%x: i3, %y: i3', 'i3', body);
    },
  },
  { name: 'two integer casts', passes, most: Infinity, program: (pick) => twoResizes(pick, WIDTHS) },
  { name: 'two float casts', passes, most: Infinity, program: (pick) => twoResizes(pick, FLOATS) },
  {
    name: 'casts to and from index',
    passes,
    program(pick) {
      const [from, middle, to] = pick([
        ['index', 'i4', 'index'],
        ['index', 'i32', 'index'],
        ['index', 'i64', 'index'],
        ['i4', 'index', 'i4'],
        ['i64', 'index', 'i64'],
        ['i128', 'index', 'i128'],
        ['i4', 'i32', 'index'],
        ['i4', 'i128', 'index'],
      ]);
      const cast = (a: string, b: string): string | undefined =>
        [a, b].includes('index')
          ? `arith.${pick(['index_cast', 'index_castui'])} % : ${a} to ${b}`
          : pickResize(pick, WIDTHS, a, b);
      return twoCasts(from, to, cast(from, middle), cast(middle, to));
    },
  },
  {
    name: 'an index cast there and back, of what may fit',
    passes,
    program(pick) {
      const [first, cast] = [0, 1].map(() => pick(['index_cast', 'index_castui']));
      const body = `%k = ${pickConstant(pick, 'index', [1n, -1n, 4n, 9n])}
        %i = arith.${first} %x : i3 to index
        %j = arith.${pick(['addi', 'subi', 'muli', 'remui', 'remsi', 'andi', 'minsi', 'maxsi', 'minui'])} %i, %k : index
        %a = arith.${cast} %j : index to i4
        %r = arith.${cast} %a : i4 to index`;
      return returning('%x: i3', 'index', body);
    },
  },
  {
    name: 'two bitcasts',
    passes,
    program: () => twoCasts('f16', 'bf16', 'arith.bitcast % : f16 to i16', 'arith.bitcast % : i16 to bf16'),
  },
  {
    name: 'an integer converted, then narrowed',
    passes,
    most: Infinity,
    program(pick) {
      const [from, middle, to] = [pick(['i4', 'i8', 'i32', 'i64']), pick(FLOATS), pick(FLOATS)];
      if (bitWidth(typeNamed(to)) >= bitWidth(typeNamed(middle))) return undefined;
      return twoCasts(
        from,
        to,
        `arith.${pick(['sitofp', 'uitofp'])} % : ${from} to ${middle}`,
        `arith.truncf % : ${middle} to ${to}`,
      );
    },
  },
  {
    name: 'a shift, truncated',
    passes,
    program: (pick) =>
      returning(
        '%x: i4',
        'i2',
        `%k = ${pickConstant(pick, 'i4', [1n, 2n])}
        %a = arith.shrsi %x, %k ${pick(['', 'exact'])} : i4
        %r = arith.trunci %a ${pick(OVERFLOW_FLAGS)} : i4 to i2`,
      ),
  },
  {
    name: 'extended operands',
    passes,
    program(pick) {
      const [narrow, extension] = [pick(['i1', 'i3']), pick(['extsi', 'extui'])];
      const name = pick(['andi', 'ori', 'xori', ...INTEGER_PREDICATES.map((predicate) => `cmpi ${predicate},`)]);
      const body = `%a = arith.${extension} %x : ${narrow} to i4
        %b = ${pick([`arith.${extension} %y : ${narrow} to i4`, 'arith.constant 0 : i4'])}
        %r = arith.${name} %a, %b : i4`;
      return returning(`%x: ${narrow}, %y: ${narrow}`, name.startsWith('cmpi') ? 'i1' : 'i4', body);
    },
  },
  {
    name: 'a comparison, negated or chosen by',
    passes,
    program(pick) {
      const [type, use] = pick([
        ['i1', 'xori %c, %true'],
        ['i3', 'select %c, %x, %y'],
        ['i3', 'select %c, %y, %x'],
      ]);
      return returning(
        '%x: i3, %y: i3',
        type,
        `%true = arith.constant true
        %c = arith.cmpi ${pick(INTEGER_PREDICATES)}, %x, %y : i3
        %r = arith.${use} : ${type}`,
      );
    },
  },
  {
    name: 'selects',
    passes,
    program(pick) {
      const type = pick(['i1', 'i2']);
      const choice = (): string => pick(['%x', '%inner', '%zero', '%one']);
      return returning(
        `%c: i1, %x: ${type}, %y: ${type}`,
        type,
        `%true = arith.constant true
        %zero = arith.constant 0 : ${type}
        %one = arith.constant 1 : ${type}
        %not = arith.xori %c, %true : i1
        %inner = arith.select %c, %y, %x : ${type}
        %r = arith.select ${pick(['%c', '%not'])}, ${choice()}, ${choice()} : ${type}`,
      );
    },
  },
  {
    name: 'a converted integer, compared',
    passes,
    most: 600,
    program(pick) {
      const [integer, float] = [pick(['i1', 'i4', 'i8', 'i32', 'i64']), pick(FLOATS)];
      const predicate = pick([
        'oeq',
        'ogt',
        'oge',
        'olt',
        'ole',
        'one',
        'ord',
        'ueq',
        'ugt',
        'uge',
        'ult',
        'ule',
        'une',
        'uno',
      ]);
      return returning(
        `%x: ${integer}`,
        'i1',
        `%k = ${pickConstant(pick, float)}
        %a = arith.${pick(['sitofp', 'uitofp'])} %x : ${integer} to ${float}
        %r = arith.cmpf ${predicate}, %a, %k : ${float}`,
      );
    },
  },
  {
    name: 'negated operands',
    passes,
    program: (pick) =>
      returning(
        '%x: f32, %y: f32',
        'f32',
        `%a = arith.negf %x : f32
        %b = arith.negf %y ${pick(['', 'fastmath<nnan>'])} : f32
        %r = arith.${pick(['mulf %a, %b', 'divf %a, %b', 'negf %b'])} ${pick(['', 'fastmath<ninf>'])} : f32`,
      ),
  },
  {
    name: 'one half of a wide result',
    passes,
    program(pick) {
      const type = pick(['i1', 'i3']);
      const [name, types] = pick([
        ['addui', `${type}, i1`],
        ['mulsi', type],
        ['mului', type],
      ]);
      return returning(
        `%x: ${type}, %y: ${type}`,
        type,
        `%one = arith.constant 1 : ${type}
        %r, %high = arith.${name}_extended %x, ${pick(['%y', '%one'])} : ${types}`,
      );
    },
  },
  {
    name: 'a product with one',
    passes,
    program: (pick) =>
      returning(
        '%x: i3',
        'i3',
        `%one = arith.constant 1 : i3\n%low, %r = arith.${pick(['mulsi', 'mului'])}_extended %x, %one : i3`,
      ),
  },
  {
    name: 'a float extreme with a constant',
    passes: ['--arith-expand'],
    program: (pick) =>
      returning(
        '%x: f32',
        'f32',
        `%k = arith.constant ${pick(['0.0', '-0.0', '1.0'])} : f32
        %r = arith.${pick(['maximumf', 'minimumf'])} ${pick(['%x, %k', '%k, %x'])} : f32`,
      ),
  },
  {
    name: 'a constant',
    passes: ['--convert-arith-to-llvm'],
    most: 40,
    program(pick) {
      const type = pick(['i1', 'index', 'f32', 'vector<2x2xi3>']);
      return returning('', type, `%r = ${pickConstant(pick, type)}`);
    },
  },
];
