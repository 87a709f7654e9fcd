// The operands at which C's library settles what mathematics leaves open.
import { returning, type Family } from '../../../testing/refinement/programs.ts';

export const FAMILIES: Family[] = [
  {
    name: 'two zeros',
    passes: ['--canonicalize'],
    program: (pick) =>
      returning(
        '',
        'f32',
        `%y = arith.constant ${pick(['0.0', '-0.0'])} : f32
      %x = arith.constant ${pick(['0.0', '-0.0'])} : f32
      %r = math.${pick(['atan2', 'powf'])} %y, %x : f32`,
      ),
  },
  {
    name: 'functions for leading zeros',
    passes: ['--convert-math-to-funcs=convert-ctlz'],
    program(pick) {
      const type = pick(['i1', 'i2', 'i4']);
      return returning(`%x: ${type}`, type, `%r = math.ctlz %x : ${type}`);
    },
  },
  {
    name: 'functions for operands that are not poison',
    passes: ['--convert-math-to-funcs=convert-ctlz'],
    program(pick) {
      const [op, type] = pick([
        ['ctlz %n : i3', 'i3'],
        ['fpowi %half, %n : f32, i3', 'f32'],
        ...['%k', '%one', '%minus_one'].map((base) => [`ipowi ${base}, %n : i3`, 'i3']),
      ]);
      return `func.func @f() {
        %half = arith.constant -0.5 : f32
        %k = arith.constant 3 : i3
        %one = arith.constant 1 : i3
        %minus_one = arith.constant -1 : i3
        affine.for %i = 0 to 8 {
          %n = arith.index_cast %i : index to i3
          %r = math.${op}
          vector.print %r : ${type}
        }
        return
      }`;
    },
  },
];
