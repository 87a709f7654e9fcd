// Structured operations on small buffers, before and after each way of spelling them out.
import type { Pick } from '../../../testing/refinement/choices.ts';
import { returning, type Family } from '../../../testing/refinement/programs.ts';

const passes = ['loops', 'affine-loops', 'parallel-loops']
  .map((target) => `--convert-linalg-to-${target}`)
  .concat('--linalg-generalize-named-ops');

/** `%a`, `%b` and `%c` have these shapes and hold different numbers. Those in `%c` come back as a checksum. */
function onBuffers(pick: Pick, shapes: readonly string[], operation: (ins: string, outs: string) => string): string {
  const isDynamic = pick([false, true]);
  const types = shapes.map((shape) => `memref<${isDynamic ? shape.replace(/\d+/g, '?') : shape}i32>`);
  const over = (operand: number, body: string): string => {
    const loops = shapes[operand].match(/\d+/g)?.map((_, loop) => `d${loop}`) ?? [];
    return `linalg.generic {indexing_maps = [affine_map<(${loops.join()}) -> (${loops.join()})>],
        iterator_types = [${loops.map(() => '"reduction"').join()}]} outs(%${'abc'[operand]} : ${types[operand]}) {
      ^bb0(%old: i32):
        %state = memref.load %hash[] : memref<i32>
        %scaled = arith.muli %state, %prime : i32
        ${body}
        memref.store %next, %hash[] : memref<i32>
        linalg.yield %next : i32
      }`;
  };
  const buffers = shapes.map(
    (shape, i) => `%fixed${i} = memref.alloca() : memref<${shape}i32>
      %${'abc'[i]} = memref.cast %fixed${i} : memref<${shape}i32> to ${types[i]}
      ${over(i, '%next = arith.addi %scaled, %prime : i32')}`,
  );
  return returning(
    '%seed: i1',
    'i32',
    `%x = arith.extui %seed : i1 to i32
    %prime = arith.constant 31 : i32
    %hash = memref.alloca() : memref<i32>
    memref.store %x, %hash[] : memref<i32>
    ${buffers.join('\n')}
    ${operation(`ins(%a, %b : ${types[0]}, ${types[1]})`, `outs(%c : ${types[2]})`)}
    ${over(2, '%next = arith.addi %scaled, %old : i32')}
    %r = memref.load %hash[] : memref<i32>`,
  );
}

const NAMED = [
  ['matmul', '2x3x', '3x2x', '2x2x'],
  ['dot', '3x', '3x', ''],
  ['sub', '2x2x', '', '2x2x'],
  ['pooling_ncw_max {strides = dense<2> : tensor<1xi64>}', '1x2x5x', '3x', '1x2x2x'],
  ['map { arith.xori }', '3x', '3x', '3x'],
];

export const FAMILIES: Family[] = [
  {
    name: 'named linalg operations',
    passes,
    program(pick) {
      const [name, ...shapes] = pick(NAMED);
      return onBuffers(pick, shapes, (ins, outs) => `linalg.${name} ${ins} ${outs}`);
    },
  },
  {
    name: 'a linalg.generic with computed indices',
    passes,
    most: 12,
    program(pick) {
      const index = pick(['i + j', '3 - i - j', 'i - j + 2', '(i * 3 + j) mod 4', 'j floordiv 2', '1']);
      const maps = [index, 'j', 'i'].map((result) => `affine_map<(i, j) -> (${result})>`);
      return onBuffers(
        pick,
        ['4x', '3x', '2x'],
        (ins, outs) => `linalg.generic {indexing_maps = [${maps.join()}], iterator_types = ["parallel", "reduction"]}
          ${ins} ${outs} {
        ^bb0(%p: i32, %q: i32, %old: i32):
          %j = linalg.index 1 : index
          %weight = arith.index_cast %j : index to i32
          %product = arith.muli %p, %q : i32
          %term = arith.addi %product, %weight : i32
          %new = arith.subi %term, %old : i32
          linalg.yield %new : i32
        }`,
      );
    },
  },
];
