// Maps drawn at random, in each of the operations that hold one.
import type { Pick } from '../../../testing/refinement/choices.ts';
import { returning, type Family } from '../../../testing/refinement/programs.ts';

const passes = ['--canonicalize', '--lower-affine'];

function pickExpression(pick: Pick, inputs: readonly string[], depth: number = 2): string {
  if (depth === 0) return pick([...inputs, ...inputs, '1', '-3']);
  const inner = (): string => pickExpression(pick, inputs, pick([0, depth - 1]));
  return pick([
    () => `(${inner()} ${pick(['+', '-'])} ${inner()})`,
    () => `(${inner()} * ${pick([2, 4, -1, -6])})`,
    () => `(${inner()} ${pick(['mod', 'floordiv', 'ceildiv'])} ${pick([1, 2, 3, 4])})`,
  ])();
}

function pickMap(pick: Pick, resultCount: number): string {
  return `affine_map<(d0)[s0] -> (${Array.from({ length: resultCount }, () => pickExpression(pick, ['d0', 's0'], pick([0, 1, 2]))).join(', ')})>`;
}

/** `@f`, with two small indices `%a` and `%b`, and the constant `%k`. */
function onSmallIndices(body: string): string {
  return returning(
    '%x: i4, %y: i3',
    'index',
    `%a = arith.index_cast %x : i4 to index
    %b = arith.index_cast %y : i3 to index
    %k = arith.constant 5 : index
    ${body}`,
  );
}

const MISTREATED = [
  `affine.for %i = 0 to %n { affine.store %x, %m[0, 1] : memref<4x4xi2> }`,
  `affine.store %x, %m[0, 2] : memref<4x4xi2>
  affine.for %i = 1 to 3 {
    affine.for %j = 0 to 3 {
      %v = affine.load %m[%i - 1, %j + 1] : memref<4x4xi2>
      affine.store %v, %m[%i, %j] : memref<4x4xi2>
    }
  }`,
  `%view = memref.cast %m : memref<4x4xi2> to memref<?x?xi2>
  affine.store %x, %m[0, 0] : memref<4x4xi2>
  affine.for %i = 0 to 3 {
    %v = affine.load %view[%i, 0] : memref<?x?xi2>
    affine.store %v, %m[%i + 1, 0] : memref<4x4xi2>
  }`,
  `%pair = vector.broadcast %x : i2 to vector<2xi2>
  affine.vector_store %pair, %m[0, 0] : memref<4x4xi2>, vector<2xi2>
  affine.store %zero, %m[0, 0] : memref<4x4xi2>`,
];

export const FAMILIES: Family[] = [
  {
    name: 'maps applied to maps',
    passes,
    most: 400,
    program(pick) {
      const applied = (inputs: readonly string[]): string => {
        const name = pick(['apply', 'min', 'max']);
        return `affine.${name} ${pickMap(pick, name === 'apply' ? 1 : pick([1, 2, 3]))}(${pick(inputs)})[${pick(inputs)}]`;
      };
      return onSmallIndices(
        `%inner = ${applied(['%a', '%b', '%k'])}\n%r = ${applied(['%inner', '%inner', '%b', '%k'])}`,
      );
    },
  },
  {
    name: 'divisions at the ends of the range',
    passes,
    program: (pick) =>
      returning(
        '%x: index, %y: index',
        'index',
        `%r = affine.apply affine_map<(d0)[s0] -> (d0 ${pick(['mod', 'floordiv', 'ceildiv'])} ${pick(['s0', '4'])})>(%x)[%y]`,
      ),
  },
  {
    name: 'a loop with accesses',
    passes,
    most: 150,
    program(pick) {
      const bound = (extreme: string): string =>
        pick([() => `${pick([0, 2, 5])}`, () => `${extreme} ${pickMap(pick, 2)}(${pick(['%a', '%k'])})[%b]`])();
      const subscript = (): string => `${pickExpression(pick, ['%i', '%j'])} mod 4`;
      const work = `%j = affine.apply ${pickMap(pick, 1)}(%i)[%k]
        affine.store %i, %m[${subscript()}] : memref<4xindex>
        %v = affine.load %m[${subscript()}] : memref<4xindex>
        %next = arith.addi %sum, %v : index
        affine.yield %next : index`;
      return onSmallIndices(`%m = memref.alloca() : memref<4xindex>
        affine.for %i = 0 to 4 { affine.store %k, %m[%i] : memref<4xindex> }
        %r = affine.for %i = ${bound('max')} to ${bound('min')} step ${pick([1, 2])} iter_args(%sum = %a) -> index {
          ${pick([work, work, `affine.yield ${pick(['%sum', '%b', '%i'])} : index`])}
        }`);
    },
  },
  {
    name: 'a condition',
    passes,
    most: 100,
    program: (pick) =>
      onSmallIndices(`%r = affine.apply ${pickMap(pick, 1)}(%a)[%b]
        affine.if affine_set<(d0)[s0] : (${pick([pickExpression(pick, ['d0', 's0']), '0', '1'])} ${pick(['==', '>='])} 0)>(%r)[${pick(['%b', '%k'])}] {
          vector.print str "then"
        } else { ${pick(['', 'vector.print str "else"'])} }`),
  },
  {
    name: 'what may be hoisted',
    passes: ['--loop-invariant-code-motion'],
    program: (pick) =>
      onSmallIndices(`%r = affine.for %i = 0 to ${pick(['%b', '2'])} iter_args(%sum = %k) -> index {
        %v = affine.${pick(['apply', 'min'])} affine_map<(d0)[s0] -> (d0 ${pick(['mod', 'floordiv', 'ceildiv'])} ${pick(['s0', '4'])})>(%a)[%b]
        %next = arith.addi %sum, %v : index
        affine.yield %next : index
      }`),
  },
  {
    name: 'a parallel loop with vector accesses',
    passes,
    most: 30,
    program(pick) {
      const kind = pick(['addi', 'muli', 'andi', 'ori', 'xori', 'maxs', 'mins', 'maxu', 'minu', 'assign']);
      return onSmallIndices(`%whole = memref.alloca() : memref<2x8xindex>
        %m = memref.cast %whole : memref<2x8xindex> to memref<?x?xindex>
        %end = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%b]
        affine.parallel (%i, %j) = (0, 0) to (2, 8) { affine.store %j, %m[%i, %j] : memref<?x?xindex> }
        affine.prefetch %m[%k - 5, 0], read, locality<1>, data : memref<?x?xindex>
        %row = affine.vector_load %m[0, %k] : memref<?x?xindex>, vector<3xindex>
        affine.vector_store %row, %m[1, %k - 4] : memref<?x?xindex>, vector<3xindex>
        %r = affine.parallel (%i) = (max(0, %a)) to (min(%k, symbol(%end))) step (${pick([1, 2])}) reduce ("${kind}") -> index {
          %v = affine.load %m[1, %i] : memref<?x?xindex>
          affine.yield %v : index
        }`);
    },
  },
  {
    name: 'products and quotients of symbols',
    passes: ['--canonicalize'],
    most: 30,
    program(pick) {
      const term = (): string => pick(['s0', 's1', 's0 * s1', 's1 * 3', 's0 mod s1', 's0 floordiv 2', '2']);
      const whole = `(${term()} + ${term()}) ${pick(['*', 'floordiv', 'ceildiv', 'mod'])} s1 + ${term()}`;
      return onSmallIndices(`%r = affine.apply affine_map<()[s0, s1] -> (${whole})>()[%a, %b]`);
    },
  },
  {
    name: 'indices joined and split',
    passes: [...passes, '--affine-expand-index-ops'],
    most: 60,
    program(pick) {
      const basis = (): string => pick(['2, 3, 4', '3, 4', '6, 2, 2', '6, 1, 4', '%n, 4', '4, %n, %k']);
      const [first, shift] = [basis(), pick(['%u', '%u', '%k'])];
      const digits = pick(['%d#0, %d#1, %d#2', '%v, %d#1, %d#2', '%zero, %v, %d#2', '%d#0, %zero, %v']);
      const joined = pick([first, basis()]);
      return returning(
        '%x: i4, %y: i2',
        'index',
        `%u = arith.index_castui %x : i4 to index
        %v = arith.index_castui %y : i2 to index
        %zero = arith.constant 0 : index
        %k = arith.constant 3 : index
        %n = arith.addi %v, %k : index
        %d:3 = affine.delinearize_index ${shift} into (${first}) : index, index, index
        %j = affine.linearize_index ${pick(['disjoint', 'disjoint', ''])} [${digits}] by (${joined}) : index
        %e:3 = affine.delinearize_index %j into (${pick([joined, basis()])}) : index, index, index
        %r = affine.linearize_index [%e#2, %e#1, %e#0, %d#1] by (9, 9, 9) : index`,
      );
    },
  },
  {
    name: 'sums of counters and of digits',
    passes: ['--canonicalize'],
    most: 24,
    program: (pick) => `func.func @f() {
      affine.for %i = 0 to 16 step 4 {
        affine.for %j = 0 to ${pick([4, 5])} {
          %k = affine.apply affine_map<(d0, d1) -> ((d0 + d1) ${pick(['floordiv', 'mod', 'ceildiv'])} ${pick([2, 4, 8])})>(%i, %j)
          %d:2 = affine.delinearize_index %k into (3) : index, index
          %r = affine.apply affine_map<(d0, d1) -> (d1 + d0 * ${pick([3, 3, 4])} + 1)>(%d#0, %d#1)
          vector.print %r : index
        }
      }
      return
    }`,
  },
  {
    name: 'loops that upstream transforms wrongly',
    passes: [
      '--affine-loop-tile=tile-size=2',
      '--affine-loop-unroll=unroll-factor=2',
      '--affine-loop-invariant-code-motion',
      '--affine-parallelize',
      '--affine-scalrep',
    ],
    program: (pick) => `func.func @f(%x: i2) -> (i2, i2, index) {
      %n = arith.index_cast %x : i2 to index
      %zero = arith.constant 0 : i2
      %m = memref.alloca() : memref<4x4xi2>
      affine.for %i = 0 to 16 {
        affine.store %zero, %m[%i floordiv 4, %i mod 4] : memref<4x4xi2>
      }
      ${pick(MISTREATED)}
      %a = affine.load %m[0, 1] : memref<4x4xi2>
      %b = affine.load %m[2, 0] : memref<4x4xi2>
      %last = affine.for %i = 0 to 4 iter_args(%p = %n) -> index {
        vector.print %p : index
        affine.yield %i : index
      }
      return %a, %b, %last : i2, i2, index
    }`,
  },
];
