// Structured operations on constants that differ from lane to lane, under each step that rewrites them.
import type { Pick } from '../../../../testing/refinement/choices.ts';
import { returning, type Family } from '../../../../testing/refinement/programs.ts';
import { ANY, applying, scripted } from '../../testing/scripted.ts';

const passes = ['--transform-interpreter'];
const LOOPS = ['i', 'j', 'k'];
const SIZES: Record<string, number> = { i: 2, j: 3, k: 5, 0: 1 };
const EDGES = [3, -128, 1, 127, -7, 2, -1, 5, 64, 11, -2];

/** The indices of two inputs and an init. A loop that the init lacks is a reduction. */
const INDEXINGS = [
  ['ijk', 'ijk', 'ijk'],
  ['kij', 'j', 'jki'],
  ['ik', 'kj', 'ij'],
  ['ki', 'jk', 'ji'],
  ['ijk', '', 'j'],
  ['ijk', 'kji', ''],
  ['ij0k', 'i', 'i0k'],
];

/** Each gives `%term` from the elements `%x` and `%y`, which are never 0. */
const TERMS = [
  '%term = arith.muli %x, %y : i8',
  '%term = arith.divui %x, %y : i8',
  '%term = arith.constant 3 : i8',
  '%n = linalg.index 1 : index\n%term = tensor.extract %table[%n] : tensor<3xi8>',
  '%n = linalg.index 2 : index\n%term = arith.index_cast %n : index to i8',
  `%m = linalg.index 0 : index
  %n = linalg.index 1 : index
  %both = affine.apply affine_map<(m, n) -> (m * 3 + n mod 2)>(%m, %n)
  %small = arith.index_cast %both : index to i8
  %term = arith.xori %small, %x : i8`,
];

function typeOf(indices: string, isDynamic = false): string {
  return `tensor<${indices.replace(/./g, (index) => `${isDynamic && index !== '0' ? '?' : SIZES[index]}x`)}i8>`;
}

interface Program {
  readonly term: string;
  readonly combiner: string;
  readonly isDynamic?: boolean;
}

function generic(pick: Pick, { term, combiner, isDynamic }: Program): string {
  const indexing = pick(INDEXINGS);
  let count = 0;
  const rows = (indices: string): string =>
    indices
      ? `[${Array.from({ length: SIZES[indices[0]] }, () => rows(indices.slice(1))).join(', ')}]`
      : `${EDGES[count++ % EDGES.length]}`;
  const types = indexing.map((indices) => typeOf(indices, isDynamic));
  const operands = indexing.map(
    (indices, i) => `%c${i} = arith.constant dense<${rows(indices)}> : ${typeOf(indices)}
      %t${i} = tensor.cast %c${i} : ${typeOf(indices)} to ${types[i]}`,
  );
  const maps = indexing.map((indices) => `affine_map<(i, j, k) -> (${indices.split('').join(', ')})>`);
  const iterators = LOOPS.map((loop) => (indexing[2].includes(loop) ? '"parallel"' : '"reduction"'));
  return returning(
    '',
    types[2],
    `${operands.join('\n')}
    %table = arith.constant dense<[7, -3, 2]> : tensor<3xi8>
    %r = linalg.generic {indexing_maps = [${maps.join(', ')}], iterator_types = [${iterators.join(', ')}]}
        ins(%t0, %t1 : ${types[0]}, ${types[1]}) outs(%t2 : ${types[2]}) {
    ^bb0(%x: i8, %y: i8, %total: i8):
      ${term}
      %next = arith.${combiner} %total, %term : i8
      linalg.yield %next : i8
    } -> ${types[2]}`,
  );
}

function anyGeneric(pick: Pick, isDynamic?: boolean): string {
  return generic(pick, { term: pick(TERMS), combiner: pick(['addi', 'muli', 'maxsi', 'minui', 'xori']), isDynamic });
}

export const FAMILIES: Family[] = [
  {
    name: 'interchanged loops',
    passes,
    most: 15,
    program: (pick) =>
      scripted(
        anyGeneric(pick),
        'linalg.generic',
        `%new = transform.structured.interchange %op iterator_interchange = [${pick(['1, 2, 0', '0, 2, 1'])}] : (${ANY}) -> ${ANY}`,
      ),
  },
  {
    name: 'vectorized operations',
    passes,
    most: 45,
    program(pick) {
      const sizes = pick(['', '', 'vector_sizes [2, 4, 5]', 'vector_sizes [3, 3, 8]']);
      const payload = anyGeneric(pick, sizes !== '' && pick([false, true]));
      return scripted(payload, 'linalg.generic', `transform.structured.vectorize %op ${sizes} : ${ANY}`);
    },
  },
  {
    name: 'vectorized functions',
    passes,
    most: 40,
    program: (pick) =>
      scripted(
        pick([true, false]) ? anyGeneric(pick) : generic(pick, { term: TERMS[0], combiner: 'addi' }),
        'func.func',
        `%new = transform.structured.vectorize_children_and_apply_patterns %op : (${ANY}) -> ${ANY}`,
      ),
  },
  {
    name: 'vectorized tiles',
    passes,
    most: 30,
    program(pick) {
      const tile = `%tile, %loops:2 = transform.structured.tile_using_for %op tile_sizes [1, 0, ${pick([1, 2])}]
        : (${ANY}) -> (${ANY}, ${ANY}, ${ANY})`;
      const options = 'padding_dimensions = [2], copy_back_op = "none"';
      const vectorize = pick([
        `transform.structured.vectorize %tile vector_sizes [1, 3, 2] : ${ANY}`,
        `%made:3 = transform.structured.pad %tile {${options}} : (${ANY}) -> (${ANY}, ${ANY}, ${ANY})
        transform.structured.vectorize %made#0 : ${ANY}`,
      ]);
      const sets = pick([
        ['linalg.pad_vectorization', 'tensor.fold_tensor_subset_ops', 'tensor.fold_tensor_empty'],
        ['vector.transfer_permutation_patterns', 'vector.reduction_to_contract', 'vector.lower_contraction'],
        ['vector.lower_multi_reduction', 'linalg.tiling_canonicalization', 'linalg.decompose_pad'],
      ]);
      const payload = generic(pick, { term: TERMS[0], combiner: 'addi' });
      return scripted(payload, 'linalg.generic', [tile, vectorize, applying(...sets)].join('\n'));
    },
  },
  {
    name: 'padded operations',
    passes,
    most: 25,
    program(pick) {
      const [combiner, value] = pick([
        ['addi', 0],
        ['muli', 1],
      ]);
      const options = `padding_dimensions = [0, 1, 2], padding_values = [${value} : i8, ${value} : i8, 9 : i8],
        copy_back_op = "${pick(['none', 'linalg.copy', 'bufferization.materialize_in_destination'])}"`;
      const vectorize = `%function = transform.structured.match ops{["func.func"]} in %root : (${ANY}) -> ${ANY}
        %new = transform.structured.vectorize_children_and_apply_patterns %function {vectorize_padding} : (${ANY}) -> ${ANY}`;
      const payload = generic(pick, { term: TERMS[0], combiner: `${combiner}` });
      // An input that a padded loop does not index would count again.
      if (value === 1 && !/\(k, j, i\)/.test(payload)) return undefined;
      return scripted(
        payload,
        'linalg.generic',
        `%made:3 = transform.structured.pad %op pad_to_multiple_of [${pick(['4, 4, 4', '1, 2, 5'])}] {${options}}
          : (${ANY}) -> (${ANY}, ${ANY}, ${ANY})
        ${pick(['', vectorize])}`,
      );
    },
  },
];
