// Small programs on constant tensors, before and after a script tiles and fuses them.
import type { Pick } from '../../../../testing/refinement/choices.ts';
import { returning, type Family } from '../../../../testing/refinement/programs.ts';

const passes = ['--transform-interpreter'];

const ANY = '!transform.any_op';
const handles = (count: number): string => `(${Array.from({ length: count }, () => ANY).join()})`;

function scheduled(type: string, body: string, steps: readonly string[], helpers: string = ''): string {
  return `module attributes {transform.with_named_sequence} {
    ${helpers}
    ${returning('', type, `%three = arith.constant 3 : i32\n${body}`)}
    transform.named_sequence @__transform_main(%root: ${ANY}) {
      ${steps.join('\n')}
      transform.yield
    }
  }`;
}

/** `%name` holds the operation that has an attribute of that name. */
const match = (name: string): string =>
  `%${name} = transform.structured.match attributes {${name}} in %root : (${ANY}) -> ${ANY}`;

/** Tiles `%last`. The outermost loop is `%loops#0`. */
function tiling(step: string, sizes: readonly number[]): string[] {
  const count = step.startsWith('tile_using_forall') ? 1 : sizes.filter(Boolean).length;
  const [name, list = 'tile_sizes'] = step.split(' ');
  const results = `%tiled, %loops:${count}`;
  return [
    match('last'),
    `${results} = transform.structured.${name} %last ${list} [${sizes.join()}] : (${ANY}) -> ${handles(count + 1)}`,
  ];
}

const fusing = (name: string, loop: string = '%loops#0'): string[] => [
  match(name),
  `%${name}s:2 = transform.structured.fuse_into_containing_op %${name} into ${loop} : ${handles(2)} -> ${handles(2)}`,
];

const FORALLS = ['tile_using_forall', 'tile_using_forall num_threads'];
const TILINGS = ['tile_using_for', 'fuse', ...FORALLS];

/** Each tensor that it declares holds other numbers. With `isDynamic`, their types do not tell their sizes. */
function tensors(isDynamic: boolean) {
  let next = 0;
  const literal = ([size, ...inner]: readonly string[]): string =>
    size ? `[${Array.from({ length: Number(size) }, () => literal(inner)).join()}]` : `${((next += 7) % 23) - 9}`;
  const type = (shape: string): string => `tensor<${isDynamic ? shape.replace(/\d+/g, '?') : shape}xi32>`;
  const declare = (name: string, shape: string): string =>
    `${name}_fixed = arith.constant dense<${literal(shape.split('x'))}> : tensor<${shape}xi32>
    ${name} = tensor.cast ${name}_fixed : tensor<${shape}xi32> to ${type(shape)}`;
  return { type, declare };
}

const STRUCTURED = [
  ['matmul', '3x3', '3x4', '3x4'],
  ['conv_1d', '7', '3', '5'],
  ['conv_2d', '4x3', '2x2', '3x2'],
];

const pickSizes = (pick: Pick): number[] => [pick([1, 2, 4]), pick([0, 2, 3])];

function unary(index: string, type: (shape: string) => string, tag: string, from: string, into: string): string {
  return `linalg.generic {indexing_maps = [affine_map<(i) -> (${index})>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(${from} : ${type('6')}) outs(${into} : ${type('6')}) attrs = {${tag}} {
    ^bb0(%in: i32, %old: i32):
      %i = linalg.index 0 : index
      %weight = arith.index_cast %i : index to i32
      %term = arith.muli %in, %weight : i32
      %new = arith.addi %term, %old : i32
      linalg.yield %new : i32
    } -> ${type('6')}`;
}

function fromFill(pick: Pick, [name, a, b, c]: readonly string[], step: string, thirdSize: number): string {
  const { type, declare } = tensors(pick([false, true]));
  const sizes = [...pickSizes(pick), ...(name === 'conv_1d' ? [] : [thirdSize])];
  const body = `${declare('%a', a)}\n${declare('%b', b)}\n${declare('%c', c)}
    %start = linalg.fill {fill} ins(%three : i32) outs(%c : ${type(c)}) -> ${type(c)}
    %r = linalg.${name} {last} ins(%a, %b : ${type(a)}, ${type(b)}) outs(%start : ${type(c)}) -> ${type(c)}`;
  return scheduled(type(c), body, [...tiling(step, sizes), ...(FORALLS.includes(step) ? fusing('fill') : [])]);
}

export const FAMILIES: Family[] = [
  {
    name: 'tiles of a structured operation that starts from a fill',
    passes,
    most: 24,
    program: (pick) => fromFill(pick, pick(STRUCTURED), pick(TILINGS), pick([0, 2])),
  },
  {
    name: 'a fill that is fused while a reduction is tiled',
    passes,
    most: 2,
    program: (pick) => fromFill(pick, STRUCTURED[0], 'fuse', 2),
  },
  {
    name: 'tiles of a tensor.pad',
    passes,
    most: 8,
    program(pick) {
      const { type, declare } = tensors(false);
      const body = `${declare('%a', '2x2')}
        %r = tensor.pad %a ${pick(['low[3, 0] high[0, 1]', 'low[1, 1] high[2, 0]'])} {
        ^bb0(%i: index, %j: index):
          tensor.yield %three : i32
        } {last} : ${type('2x2')} to ${type('5x3')}`;
      return scheduled(type('5x3'), body, tiling(pick(TILINGS), pickSizes(pick)));
    },
  },
  {
    name: 'a producer with a computed index, whose result is used again',
    passes,
    most: 20,
    program(pick) {
      const { type, declare } = tensors(pick([false, true]));
      const step = pick(TILINGS);
      const body = `${declare('%a', '6')}\n${declare('%b', '6')}\n${declare('%c', '6')}
        %first = ${unary(pick(['i', '5 - i', 'i floordiv 2', 'i mod 4']), type, 'first', '%a', '%b')}
        %second = ${unary('i', type, 'last', '%first', pick(['%b', '%c']))}
        %r = ${unary('5 - i', type, 'after', '%first', '%second')}`;
      const steps = tiling(step, [pick([1, 2, 4])]);
      return scheduled(type('6'), body, step === 'fuse' ? steps : [...steps, ...fusing('first')]);
    },
  },
  {
    name: 'an index that falls, along a loop that is left whole',
    passes,
    program(pick) {
      const { type, declare } = tensors(false);
      const maps = [`i, ${pick(['3 - j', 'j mod 3'])}`, 'i, j'].map((index) => `affine_map<(i, j) -> (${index})>`);
      const body = `${declare('%a', '3x4')}\n${declare('%b', '3x4')}
        %r = linalg.generic {indexing_maps = [${maps.join()}], iterator_types = ["parallel", "parallel"]}
            ins(%a : ${type('3x4')}) outs(%b : ${type('3x4')}) attrs = {last} {
          ^bb0(%in: i32, %old: i32):
            linalg.yield %in : i32
          } -> ${type('3x4')}`;
      return scheduled(type('3x4'), body, tiling('tile_using_for', [2]));
    },
  },
  {
    name: 'a producer for a loop that leaves a part out, or reads beside its tile',
    passes,
    program(pick) {
      const { type, declare } = tensors(false);
      const [start, source] = pick([
        ['%first', '%shared'],
        ['%b', '%first'],
      ]);
      const read = source === '%shared' ? '[%at] [2] [1]' : pick(['[%at] [2] [1]', '[0] [2] [1]', '[%i] [2] [2]']);
      const body = `${declare('%a', '6')}\n${declare('%b', '6')}
        %first = ${unary('i', type, 'first', '%a', '%b')}
        %looped = scf.forall (%i) in (${pick([2, 3])}) shared_outs(%shared = ${start}) -> (${type('6')}) {
          %at = affine.apply affine_map<(i) -> (2 * i)>(%i)
          %tile = tensor.extract_slice ${source}${read} : ${type('6')} to ${type('2')}
          %twice = arith.addi %tile, %tile : ${type('2')}
          scf.forall.in_parallel {
            tensor.parallel_insert_slice %twice into %shared[%at] [2] [1] : ${type('2')} into ${type('6')}
          }
        } {loop}
        %r = arith.subi %looped, %first : ${type('6')}`;
      return scheduled(type('6'), body, [match('loop'), ...fusing('first', '%loop')]);
    },
  },
  {
    name: 'a producer that has effects',
    passes,
    program() {
      const { type, declare } = tensors(false);
      const counting = `func.func @counting(%count: memref<i32>, %t: ${type('6')}) -> ${type('6')} {
        %old = memref.load %count[] : memref<i32>
        %new = arith.addi %old, %old : i32
        memref.store %new, %count[] : memref<i32>
        return %t : ${type('6')}
      }`;
      const body = `${declare('%a', '6')}
        %count = memref.alloca() : memref<i32>
        memref.store %three, %count[] : memref<i32>
        %first = call @counting(%count, %a) : (memref<i32>, ${type('6')}) -> ${type('6')}
        %second = ${unary('i', type, 'last', '%first', '%a')}
        %r = memref.load %count[] : memref<i32>`;
      return scheduled('i32', body, tiling('fuse', [2]), counting);
    },
  },
];
