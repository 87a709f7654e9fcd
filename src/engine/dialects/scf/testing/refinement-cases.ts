// Programs for the rewrites of loops and conditionals, and for hoisting.
import type { Pick } from '../../../testing/refinement/choices.ts';
import { OVERFLOW_FLAGS, pickConstant, returning, type Family } from '../../../testing/refinement/programs.ts';

const passes = ['--canonicalize', '--convert-scf-to-cf'];
const show = (mark: string): string => `vector.print str "${mark}"`;

/** An `scf.if` that gives `name`, with work in either branch or in neither. */
function pickConditional(pick: Pick, name: string, conditions: readonly string[], values: readonly string[]): string {
  const branch = (mark: string): string => `{ ${pick(['', show(mark)])}\nscf.yield ${pick(values)} : i1 }`;
  return `${name} = scf.if ${pick(conditions)} -> i1 ${branch(`${name} then`)} else ${branch(`${name} else`)}`;
}

const CONDITIONS = `%true = arith.constant true\n%not = arith.xori %c, %true : i1`;

// prettier-ignore
const HOISTED = [
  ...['divsi', 'divui', 'remsi', 'remui', 'floordivsi', 'ceildivsi', 'ceildivui'].map((name) => `arith.${name} %x, % : i2`),
  ...['sdiv', 'udiv', 'srem', 'urem'].map((name) => `llvm.${name} %x, % : i2`),
  'math.ipowi %x, % : i2',
];

export const FAMILIES: Family[] = [
  {
    name: 'conditionals in a row',
    passes,
    most: 300,
    program: (pick) =>
      returning(
        '%c: i1, %d: i1',
        'i1',
        `${CONDITIONS}
        ${pickConditional(pick, '%a', ['%c', '%not', '%true'], ['%c', '%d', '%true'])}
        ${pickConditional(pick, '%r', ['%c', '%not', '%d', '%a'], ['%a', '%c', '%d'])}`,
      ),
  },
  {
    name: 'nested conditionals',
    passes,
    program: (pick) =>
      returning(
        '%x: i2, %y: i2',
        'i2',
        `%one = arith.constant 1 : i2
        %c = arith.cmpi ult, %x, %y : i2
        %z = arith.${pick(['shli %one, %x', 'addi %x, %y', 'addi %x, %y overflow<nsw>', 'xori %x, %one'])} : i2
        %d = arith.cmpi ne, %z, %one : i2
        %r = scf.if %c -> i2 {
          %inner = scf.if %d -> i2 { ${show('both')}\nscf.yield %y : i2 } else { scf.yield ${pick(['%x', '%y'])} : i2 }
          scf.yield ${pick(['%inner', '%one'])} : i2
        } else { scf.yield %x : i2 }`,
      ),
  },
  {
    name: 'a switch',
    passes,
    program: (pick) =>
      returning(
        '%x: index, %y: i3',
        'index',
        `%three = arith.constant 3 : index
        %small = arith.index_cast %y : i3 to index
        %r, %unused = scf.index_switch ${pick(['%x', '%three', '%small'])} -> index, index
        case ${pick(['3', '4294967299'])} { ${show('first')}\nscf.yield %three, %x : index, index }
        case -1 { scf.yield %x, %x : index, index }
        default { scf.yield %small, %x : index, index }`,
      ),
  },
  {
    name: 'a region that runs once',
    passes,
    program: (pick) =>
      returning(
        '%c: i1, %x: i2, %y: i2',
        'i2',
        `%r = scf.execute_region -> i2 {
        ${pick(['', 'cf.cond_br %c, ^a, ^b\n^a: scf.yield %y : i2\n^b:'])} scf.yield %x : i2 }`,
      ),
  },
  {
    name: 'a counted loop',
    passes,
    most: 500,
    program(pick) {
      const bound = (others: readonly string[]): string => pick([() => pickConstant(pick, 'i3'), () => pick(others)])();
      return returning(
        '%x: i3, %y: i3',
        'i3',
        `%k = ${pickConstant(pick, 'i3')}
        %from = ${bound(['arith.xori %x, %k : i3'])}
        %to = ${bound(['arith.ori %y, %y : i3', ...OVERFLOW_FLAGS.map((flags) => `arith.addi %from, %k ${flags} : i3`)])}
        %by = ${pick([() => pickConstant(pick, 'i3'), () => pickConstant(pick, 'i3'), () => 'arith.ori %y, %y : i3'])()}
        %r, %s = scf.for ${pick(['', 'unsigned'])} %i = %from to %to step %by iter_args(%a = %x, %b = ${pick(['%x', '%y'])}) -> (i3, i3) : i3 {
          ${pick(['', show('once more')])}
          %sum = arith.addi %b, %i : i3
          scf.yield ${pick(['%sum', '%a', '%b', '%y'])}, ${pick(['%sum', '%b'])} : i3, i3
        }`,
      );
    },
  },
  {
    name: 'a general loop',
    passes,
    most: 300,
    program: (pick) =>
      returning(
        '%x: i2, %y: i2',
        'i2',
        `%one = arith.constant 1 : i2
        %s, %r, %t = scf.while (%i = %x, %a = %y) : (i2, i2) -> (i2, i2, i1) {
          %go = arith.cmpi ne, %i, %y : i2
          scf.condition(%go) %i, ${pick(['%a', '%i', '%x'])}, %go : i2, i2, i1
        } do {
        ^bb0(%j: i2, %b: i2, %went: i1):
          %again = arith.cmpi ${pick(['ne', 'eq', 'ult'])}, %j, %y : i2
          %next = arith.addi %j, %one : i2
          %chosen = arith.select ${pick(['%went', '%again'])}, %next, %b : i2
          scf.yield %next, ${pick(['%b', '%y', '%chosen'])} : i2, i2
        }`,
      ),
  },
  {
    name: 'parallel loops',
    passes,
    program(pick) {
      const [first, second] = [0, 1].map(() => pick(['%zero', '%one', '%n']));
      const nested = `scf.parallel (%i) = (%zero) to (${first}) step (%one) {
          scf.parallel (%j) = (%zero) to (${second}) step (%one) { vector.print %j : index }
        }
        %r = arith.constant 0 : index`;
      const reducing = `%r = scf.parallel (%i, %j) = (%zero, %zero) to (${first}, ${second}) step (%one, %one) init (%n) -> index {
          %v = arith.addi %i, %one : index
          scf.reduce(%v : index) { ^bb0(%a: index, %b: index):
            %sum = arith.addi %a, %b : index
            scf.reduce.return %sum : index }
        }`;
      return returning(
        '%x: i2',
        'index',
        `%zero = arith.constant 0 : index
        %one = arith.constant 1 : index
        %n = arith.index_castui %x : i2 to index
        ${pick([nested, reducing])}`,
      );
    },
  },
  {
    name: 'what may be hoisted',
    passes: ['--loop-invariant-code-motion'],
    most: Infinity,
    program(pick) {
      const invariant = pick([
        () => `%v = ${pick(HOISTED).replace('% ', `${pick(['%y', '%one', '%ones', '%zero'])} `)}`,
        () => '%v = scf.if %c -> i2 { scf.yield %x : i2 } else { scf.yield %y : i2 }',
        () => '%v = scf.for %j = %x to %y step %one iter_args(%b = %x) -> i2 : i2 { scf.yield %j : i2 }',
      ])();
      return returning(
        '%x: i2, %y: i2, %n: i2, %c: i1',
        'i2',
        `%zero = arith.constant 0 : i2
        %one = arith.constant 1 : i2
        %ones = arith.constant -1 : i2
        %r = scf.for %i = %zero to ${pick(['%n', '%one'])} step %one iter_args(%a = %x) -> i2 : i2 {
          ${pick(['', 'cf.assert %c, "stopped"'])}
          ${invariant}
          %next = arith.addi %a, %v : i2
          scf.yield %next : i2
        }`,
      );
    },
  },
  {
    name: 'a forall on a buffer',
    passes: ['--canonicalize', '--scf-forall-to-for', '--scf-forall-to-parallel', '--convert-scf-to-cf'],
    most: 20,
    program: (pick) =>
      returning(
        '%x: i2',
        'index',
        `%n = arith.index_castui %x : i2 to index
        %c1 = arith.constant 1 : index
        scf.forall (%i, %j) = (${pick(['0', '%c1'])}, 1) to (${pick(['%n', '1', '2'])}, ${pick([2, 4])}) step (1, ${pick(['2', '%c1'])}) {
          vector.print %i : index
          vector.print %j : index
        } ${pick(['', '{mapping = ["x", "y"]}'])}
        %r = arith.addi %n, %c1 : index`,
      ),
  },
  {
    name: 'loops that carry tensors',
    passes: ['--canonicalize', '--scf-forall-to-for'],
    most: 20,
    program(pick) {
      const T = 'tensor<?xindex>';
      const insertion = (into: string, at: string): string =>
        `tensor.parallel_insert_slice %part into ${into}[${at}] [1] [1] : tensor<1xindex> into ${T}`;
      return returning(
        '%x: i2',
        'index',
        `%n = arith.index_castui %x : i2 to index
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %known = tensor.splat %n : tensor<4xindex>
        %t = tensor.cast %known : tensor<4xindex> to ${T}
        %u = scf.for %i = %c0 to %n step %c1 iter_args(%a = %t) -> ${T} {
          %b = tensor.insert %i into %a[%i] : ${T}
          scf.yield %b : ${T}
        }
        %open = tensor.splat %c1[%n] : ${T}
        %s:2 = scf.forall (%i) in (${pick(['1', '2', '%n'])}) shared_outs(%a = %u, %b = ${pick(['%t', '%open'])}) -> (${T}, ${T}) {
          %j = arith.subi %n, %i : index
          %part = tensor.from_elements %j : tensor<1xindex>
          scf.forall.in_parallel { ${insertion('%a', '%i')} ${pick(['', insertion('%b', '%i'), insertion('%a', '3')])} }
        }
        %size = tensor.dim %s#1, %c0 : ${T}
        %v = tensor.extract %s#${pick([0, 1])}[%c0] : ${T}
        %r = arith.addi %v, %size : index`,
      );
    },
  },
  {
    name: 'results that are known without their region',
    passes: ['--canonicalize'],
    most: 24,
    program(pick) {
      const body = (): string => `{ %v = arith.addi %x, %y : i2
        vector.print %v : i2
        scf.yield ${pick(['%x, %v', '%v, %v'])} : i2, i2 }`;
      const op = pick([
        () => `execute_region -> (i2, i2) no_inline ${body()}`,
        () => `if %c -> (i2, i2) ${body()} else ${body()}`,
        () => `index_switch %i -> i2, i2 case 0 ${body()} default ${body()}`,
      ])();
      return returning(
        '%x: i2, %y: i2, %c: i1',
        'i2',
        `%i = arith.index_castui %c : i1 to index
        %s:2 = scf.${op}
        %r = arith.muli %s#0, %s#1 : i2`,
      );
    },
  },
  {
    name: 'the end of a test',
    passes: ['--canonicalize'],
    program: (pick) =>
      returning(
        '%x: i3, %y: i3',
        'i3',
        `%one = arith.constant 1 : i3
        %s:2 = scf.while (%a = %x, %b = %y) : (i3, i3) -> (i3, i3) {
          %c = arith.cmpi slt, %a, %b : i3
          ${pick([
            'scf.condition(%c) %b, %a',
            ...['%b, %k', '%k, %k'].map(
              (passed) => `%k = scf.if %c -> i3 {
                vector.print %b : i3
                %more = arith.addi %a, %one : i3
                scf.yield %more : i3
              } else { scf.yield ${pick(['%a', '%b'])} : i3 }
              scf.condition(%c) ${passed}`,
            ),
          ])} : i3, i3
        } do {
        ^body(%p: i3, %q: i3):
          %less = arith.subi %p, %one : i3
          scf.yield %q, %less : i3, i3
        }
        %r = arith.subi %s#0, %s#1 : i3`,
      ),
  },
];
