// Programs that cut, join, pad and reshape small tensors, with sizes that are numbers, constants or arguments.
import type { Pick } from '../../../testing/refinement/choices.ts';
import { returning, type Family } from '../../../testing/refinement/programs.ts';

const passes = ['--canonicalize'];

/** `%n` is 1 or 2, and `%i` one less. */
const PRELUDE = `%c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %five = arith.constant 5 : i8
  %i = arith.index_castui %b : i1 to index
  %n = arith.addi %i, %c1 : index`;

/** A program with `%b: i1` and `%x: i8` beside its `parameters`. In its text, `<2x?>` is short for `tensor<2x?xi8>`. */
function program(parameters: string, type: string, body: string): string {
  const text = returning(`%b: i1, %x: i8${parameters && ', '}${parameters}`, type, `${PRELUDE}\n${body}`);
  return text.replace(/(?<!\w)<([\d?*x]+)>/g, 'tensor<$1xi8>');
}

function pad(result: string, operands: string, types: string, value: string = '%x'): string {
  const indices = operands
    .split('high')[1]
    .split(',')
    .map((_, dimension) => `%p${dimension}: index`);
  return `${result} = tensor.pad ${operands} {\n^bb0(${indices.join(', ')}):\ntensor.yield ${value} : i8\n} : ${types}`;
}

function sizeIn(size: string): string {
  return size.startsWith('%') ? '?' : size;
}

/** One of several programs, each given as `program` takes it. */
function oneOf(name: string, programs: (pick: Pick) => (readonly [string, string, string])[]): Family {
  return { name, passes, most: 60, program: (pick) => program(...pick(programs(pick))) };
}

const GENERATED = `%made = tensor.generate %c2, %n {
  ^bb0(%j: index, %k: index):
    %sum = arith.subi %j, %k : index
    %v = arith.index_cast %sum : index to i8
    tensor.yield %v : i8
  } : <?x?>`;

// prettier-ignore
export const FAMILIES: Family[] = [
  {
    name: 'two casts of a tensor',
    passes,
    most: 30,
    program(pick) {
      const [first, middle, last] = [pick(['<2>', '<?>', '<*>']), pick(['<2>', '<?>', '<*>']), pick(['<2>', '<?>', '<*>'])];
      return program(`%t: ${first}`, last, `%m = tensor.cast %t : ${first} to ${middle}\n%r = tensor.cast %m : ${middle} to ${last}`);
    },
  },
  oneOf('new tensors', () => [
    ['%t: <2>', '<2>', '%m = tensor.bitcast %t : <2> to tensor<2xui8>\n%r = tensor.bitcast %m : tensor<2xui8> to <2>'],
    ['', '<?x2>', '%e = tensor.empty(%c1, %n) : <?x?>\n%r = tensor.cast %e : <?x?> to <?x2>'],
    ['', '<?x2>', '%e = tensor.empty(%n, %n) : <?x?>\n%r = tensor.cast %e : <?x?> to <?x2>'],
    ['', '<?x?>', `${GENERATED}\n%r = tensor.cast %made : <?x?> to <?x?>`],
    ['', '<2>', '%r = tensor.from_elements %five, %five : <2>'],
    ['', '<2>', '%s = tensor.splat %five : <2>\n%r = tensor.insert %five into %s[%i] : <2>'],
    ['%s: <1x?>, %t: <1x2>', '<?x?>', '%r = tensor.concat dim(0) %s, %t : (<1x?>, <1x2>) -> <?x?>'],
    ['%t: <2>', '<?>', '%m = tensor.concat dim(0) %t : (<2>) -> <2>\n%r = tensor.concat dim(0) %m : (<2>) -> <?>'],
  ]),
  oneOf('sizes of tensors', (pick) => {
    const dim = `%r = tensor.dim %m, ${pick(['%c0', '%c1', '%i'])} :`;
    return [
      ['%t: <2x?>', 'index', `%m = tensor.cast %t : <2x?> to <?x?>\n${dim} <?x?>`],
      ['', 'index', `%e = tensor.empty(%n) : <2x?>\n%m = tensor.insert %x into %e[%i, %i] : <2x?>\n${dim} <2x?>`],
      ['', 'index', `${GENERATED.replace('%made', '%m')}\n${dim} <?x?>`],
      ['%t: <2x2>', 'index', `%m = tensor.extract_slice %t[0, 0] [%i, %n] [1, 1] : <2x2> to <?x?>\n${dim} <?x?>`],
      ['%t: <?>', 'index', `%s = tensor.from_elements %n, %c1 : tensor<2xindex>\n%m = tensor.reshape %t(%s) : (<?>, tensor<2xindex>) -> <?x?>\n${dim} <?x?>`],
      ['%t: <?>', 'index', '%r = tensor.rank %t : <?>'],
    ];
  }),
  oneOf('elements of tensors', (pick) => {
    const at = pick(['%c0', '%c1', '%i']);
    const extract = `%r = tensor.extract %m[${at}, %c0] :`;
    return [
      ...['dense<[[1], [2]]>', 'dense<-3>', 'sparse<[[1, 0]], [4]>'].map((value) => ['', 'i8', `%m = arith.constant ${value} : <2x1>\n${extract} <2x1>`] as const),
      ['', 'i8', `%m = tensor.from_elements %x, %five : <2x1>\n${extract} <2x1>`],
      ['%t: <2x1>', 'i8', `%o = tensor.cast %t : <2x1> to <?x?>\n%m = tensor.insert %x into %o[%c1, %c0] : <?x?>\n${extract} <?x?>`],
      ['', 'i8', `${GENERATED.replace('%made', '%m')}\n${extract} <?x?>`],
      ['%t: <2x1>', 'index', `%m = arith.index_cast %t : <2x1> to tensor<2x1xindex>\n${extract} tensor<2x1xindex>`],
      ['%at: tensor<2x1xi2>', '<2>', '%m = tensor.splat %five : <3>\n%r = tensor.gather %m[%at] gather_dims([0]) : (<3>, tensor<2x1xi2>) -> <2>'],
    ];
  }),
  {
    name: 'an element that was generated from memory',
    passes,
    program: (pick) =>
      program('%m: memref<2xi8>', 'i8', `%made = tensor.generate {
        ^bb0(%j: index):
          %v = memref.load %m[%j] : memref<2xi8>
          tensor.yield %v : i8
        } : <2>
        ${pick(['', 'memref.store %x, %m[%i] : memref<2xi8>'])}
        %r = tensor.extract %made[%i] : <2>`),
  },
  {
    name: 'an access to a tensor in a loop that may not run',
    passes: ['--loop-invariant-code-motion'],
    program: (pick) =>
      program('%t: <?>, %u: <2>', 'i8', `%r = scf.for %j = %c0 to %i step %c1 iter_args(%last = %x) -> i8 {
          ${pick([
            '%e = tensor.extract %t[%c1] : <?>',
            '%m = tensor.cast %t : <?> to <2>\n%e = tensor.extract %m[%j] : <2>',
            '%m = tensor.extract_slice %u[%n] [2] [1] : <2> to <2>\n%e = tensor.extract %m[%j] : <2>',
            '%m = tensor.insert %x into %u[%c1] : <2>\n%e = tensor.extract %m[%c0] : <2>',
          ])}
          scf.yield %e : i8
        }`),
  },
  {
    name: 'a slice taken out, and put back somewhere',
    passes,
    most: 40,
    program(pick) {
      const sizes = [pick(['1', '%c1', '%n']), pick(['2', '%c2', '%n']), '1'];
      const part = `<${sizes.slice(0, pick([2, 3])).map(sizeIn).join('x')}>`;
      const slice = (): string => `[${pick(['0', '%c0', '%i'])}, 0, 0] [${sizes.join(', ')}] [1, ${pick(['1', '%c2'])}, 1]`;
      const [from, to] = [slice(), slice()];
      return program('%t: <3x3x1>', '<?x?x1>', `%whole = tensor.cast %t : <3x3x1> to <?x?x1>
        %part = tensor.extract_slice %whole${from} : <?x?x1> to ${part}
        %r = tensor.insert_slice %part into %whole${pick([from, to])} : ${part} into <?x?x1>`);
    },
  },
  oneOf('slices that cancel or learn their sizes', (pick) => {
    const [first, at] = [`%m = tensor.insert_slice %s into %t[%i] [2] [1] : <2> into <3>`, pick(['%i', '1'])];
    return [
      ['%s: <2>, %t: <3>', '<2>', `${first}\n%r = tensor.extract_slice %m[${at}] [2] [1] : <3> to <2>`],
      ['%s: <2>, %u: <2>, %t: <3>', '<3>', `${first}\n%r = tensor.insert_slice %u into %m[${at}] [2] [1] : <2> into <3>`],
      ['%t: <3>', '<2>', `%m = tensor.extract_slice %t[${at}] [%n] [1] : <3> to <?>\n%r = tensor.cast %m : <?> to <2>`],
      ['%s: <2>, %u: <?>, %t: <2x4>', '<2x4>', `%open = tensor.cast %s : <2> to <?>
        %r = scf.forall (%j) in (2) shared_outs(%o = %t) -> <2x4> {
          scf.forall.in_parallel {
            tensor.parallel_insert_slice %open into %o[%j, 0] [1, %n] [1, 1] : <?> into <2x4>
            tensor.parallel_insert_slice %u into %o[%j, %c2] [1, %c2] [1, 1] : <?> into <2x4>
          }
        }`],
    ];
  }),
  oneOf('reshapes of tensors', () => {
    const [collapse, expand] = ['%r = tensor.collapse_shape %m [[0, 1]] :', '%r = tensor.expand_shape %m [[0, 1]] output_shape'];
    const flat = '%m = tensor.collapse_shape %t [[0, 1, 2]] : <2x1x3> into <6>';
    return [
      ['%t: <?x?>', '<?x?>', `%d = tensor.dim %t, %c0 : <?x?>\n%e = tensor.dim %t, %c1 : <?x?>
        %swapped = tensor.from_elements %e, %d : tensor<2xindex>\n%own = tensor.from_elements %d, %e : tensor<2xindex>
        %m = tensor.reshape %t(%swapped) : (<?x?>, tensor<2xindex>) -> <?x?>\n%r = tensor.reshape %m(%own) : (<?x?>, tensor<2xindex>) -> <?x?>`],
      ...['arith.constant dense<[[1], [2]]>', 'tensor.splat %x', 'tensor.from_elements %x, %five'].map((op) => ['', '<2>', `%m = ${op} : <2x1>\n${collapse} <2x1> into <2>`] as const),
      ...['arith.constant dense<[1, 2]>', 'tensor.splat %x', 'tensor.from_elements %x, %five'].map((op) => ['', '<1x2>', `%m = ${op} : <2>\n${expand} [1, 2] : <2> into <1x2>`] as const),
      ['%t: <2x2>', '<?>', `%m = tensor.cast %t : <2x2> to <?x2>\n${collapse} <?x2> into <?>`],
      ['%t: <4>', '<?x?>', `%m = tensor.cast %t : <4> to <?>\n${expand} [%c2, %n] : <?> into <?x?>`],
      ['%t: <2x1x3>', '<2x3>', `${flat}\n${expand} [2, 3] : <6> into <2x3>`],
      ['%t: <2x1x3>', '<3x2>', `${flat}\n${expand} [3, 2] : <6> into <3x2>`],
      ['%t: <2x1x3>', '<6>', `%m = tensor.collapse_shape %t [[0], [1, 2]] : <2x1x3> into <2x3>\n${collapse} <2x3> into <6>`],
      ...[['tensor.expand_shape %m [[0], [1], [2, 3]] output_shape [2, 1, 1, 3]', '<2x1x1x3>'], ['tensor.collapse_shape %m [[0, 1], [2]]', '<2x3>']].map(([op, type]) =>
        ['%t: <6>', type, `%m = tensor.expand_shape %t [[0, 1, 2]] output_shape [2, 1, 3] : <6> into <2x1x3>\n%r = ${op} : <2x1x3> into ${type}`] as const),
    ];
  }),
  oneOf('paddings', (pick) => {
    const amount = pick(['%c0', '%c1', '%i']);
    const open = pad('%m', `%t low[${amount}] high[0]`, '<?> to <?>');
    return [
      ['%t: <2>', '<2>', pad('%r', `%t low[${amount}] high[0]`, '<2> to <2>')],
      ['%t: <2>', '<?>', `%m = tensor.cast %t : <2> to <?>\n${pad('%r', `%m low[${amount}] high[1]`, '<?> to <?>')}`],
      ['%t: <?>', '<3>', `${open}\n%r = tensor.cast %m : <?> to <3>`],
      ['%t: <?>, %u: <3>', '<3>', `${open}\n%r = scf.if %b -> <3> {\n%c = tensor.cast %m : <?> to <3>\nscf.yield %c : <3>\n} else {\nscf.yield %u : <3>\n}`],
      ...['%x', '%five'].map((value) => ['%t: <?>', '<?>', `${open}\n${pad('%r', '%m low[1] high[%n]', '<?> to <?>', value)}`] as const),
      ['%t: <3x3>', '<2x2>', `%rest = arith.subi %c2, %n : index
        %rows = tensor.extract_slice %t[1, 0] [%n, 3] [1, 1] : <3x3> to <?x3>
        ${pad('%m', '%rows low[0, 0] high[%rest, 0]', '<?x3> to <2x3>', '%five')}
        %tile = tensor.extract_slice %m[0, ${amount}] [2, %n] [1, 1] : <2x3> to <2x?>
        ${pad('%r', '%tile low[0, 0] high[0, %rest]', '<2x?> to <2x2>', '%five')}`],
    ];
  }),
];
