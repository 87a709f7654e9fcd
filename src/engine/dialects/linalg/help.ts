import type { Help } from '../help.ts';

export const LINALG_HELP: Help = {
  properties: {
    indexing_maps:
      'For each operand, which of its elements an iteration uses: a map from the loop counters to indices.',
    iterator_types:
      'One for each loop. The iterations of a `parallel` loop write different elements; those of a `reduction` combine into the same ones.',
    doc: 'A remark for readers, which changes nothing.',
    library_call: 'The name of a function that could compute the operation instead.',
    strides: 'How far the window moves from one element of the output to the next, in each of its dimensions.',
    dilations: 'How far apart the elements under the window lie, in each of its dimensions.',
    cast: 'Whether integers count as signed or as unsigned when the inputs are converted to the type of the output.',
    kind: 'The function to apply to the elements.',
    dimensions: 'The dimensions that are reduced away, or that a broadcast adds.',
    permutation: 'For each dimension of the output, the dimension of the input that it is.',
    dimension: 'The dimension along which the results of a softmax add up to 1.',
    inner_dims_pos:
      'The dimensions that are cut into tiles, in the order in which their tiles come in the packed tensor.',
    static_inner_tiles: 'The size of each tile, with a placeholder where an operand gives it.',
    outer_dims_perm: 'For each outer dimension of the packed tensor, the plain dimension whose tiles it counts.',
    dim: 'Which loop, counted from the outermost, which is 0.',
  },
  keywords: {
    ins: 'The operands that are only read.',
    outs: 'Where the outcome goes. A memref is written in place. A tensor stays as it is, and gives the result its shape and its initial elements.',
    inner_tiles: 'The size of the tiles of each dimension in `inner_dims_pos`.',
    padding_value: 'What fills the rest of a tile at the edge. Without it, the tiles have to divide their dimensions.',
    attrs: 'Further attributes, which do not change what is computed.',
  },
};
