// Programs for the rewrites that look at more than one operation.
import { INTEGER_PREDICATES, pickConstant, returning, type Family } from '../../../testing/refinement/programs.ts';

const passes = ['--canonicalize'];

export const FAMILIES: Family[] = [
  {
    name: 'two steps with constants',
    passes,
    program(pick) {
      const name = pick(['add', 'mul', 'maxs', 'maxu', 'mins', 'minu', 'and', 'or', 'xor']);
      return returning(
        '%x: index',
        'index',
        `%j = ${pickConstant(pick, 'index')}
        %k = ${pickConstant(pick, 'index')}
        %a = index.${name} %x, %j
        %r = index.${name} %a, %k`,
      );
    },
  },
  {
    name: 'a difference compared with zero',
    passes,
    program(pick) {
      const [type, cast] = pick([
        ['i64', 'casts'],
        ['i3', 'casts'],
        ['i3', 'castu'],
      ]);
      return returning(
        `%x: ${type}, %y: ${type}`,
        'i1',
        `%zero = index.constant 0
        %a = index.${cast} %x : ${type} to index
        %b = index.${cast} %y : ${type} to index
        %d = index.sub %a, %b
        %r = index.cmp ${pick(INTEGER_PREDICATES)}(${pick(['%d, %zero', '%zero, %d'])})`,
      );
    },
  },
  {
    name: 'an extreme compared with a constant',
    passes,
    most: 400,
    program: (pick) =>
      returning(
        '%x: index',
        'i1',
        `%j = ${pickConstant(pick, 'index')}
        %k = ${pickConstant(pick, 'index')}
        %a = index.${pick(['maxs', 'maxu', 'mins', 'minu'])} %x, %j
        %r = index.cmp ${pick(INTEGER_PREDICATES)}(%a, %k)`,
      ),
  },
  {
    name: 'a rounded division of what is known to be small',
    passes: ['--convert-index-to-llvm'],
    program: (pick) =>
      returning(
        '%x: i4, %y: index',
        'index',
        `%a = index.casts %x : i4 to index\n%r = index.${pick(['ceildivs', 'floordivs'])} %a, %y`,
      ),
  },
  {
    name: 'a rounded division by a constant',
    passes: ['--convert-index-to-llvm'],
    program: (pick) =>
      returning(
        '%x: index',
        'index',
        `%k = ${pickConstant(pick, 'index')}\n%r = index.${pick(['ceildivs', 'floordivs'])} %x, %k`,
      ),
  },
  {
    name: 'constants',
    passes: ['--convert-index-to-llvm'],
    program: (pick) =>
      pick([
        returning('', 'index', '%r = index.constant -5'),
        returning('', 'index', '%r = index.sizeof'),
        returning('', 'i1', '%r = index.bool.constant true'),
      ]),
  },
];
