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
    name: 'functions for integer powers and leading zeros',
    passes: ['--convert-math-to-funcs=convert-ctlz'],
    program(pick) {
      const type = pick(['i1', 'i2', 'i4']);
      return returning(`%x: ${type}, %y: ${type}`, type, `%r = math.${pick(['ipowi %x, %y', 'ctlz %x'])} : ${type}`);
    },
  },
];
