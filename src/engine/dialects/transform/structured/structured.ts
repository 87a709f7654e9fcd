import { operationsIn } from '../../../ir/definition/op-definition.ts';
import type { Help } from '../../help.ts';
import type { Package } from '../../package.ts';
import * as operations from './operations.ts';
import { STRUCTURED_STEPS } from './steps.ts';

const STRUCTURED_HELP: Help = {
  keywords: {
    pad_to_multiple_of:
      'For each of the `padding_dimensions`, the number that its size is rounded up to a multiple of.',
    vector_sizes: 'For each loop, how many lanes it gets. The loop must not run more often than that.',
  },
  properties: {
    iterator_interchange: 'The new order of the loops, outermost first, by their old numbers.',
    'static_pad_to_multiple_of static_vector_sizes': 'The sizes, with a placeholder where a handle gives one.',
    scalable_sizes: 'For each size, whether it is a multiple of the length of the vectors of the target.',
    transpose_paddings:
      'For each operand, an order of its dimensions for when its pad is hoisted. It is not supported.',
    use_prescribed_tensor_shapes:
      'Takes the handles in `pad_to_multiple_of` as the sizes themselves. It is not supported.',
    vectorize_nd_extract: 'Allows a `tensor.extract` with several indices. Such a one is not supported.',
    flatten_1d_depthwise_conv: 'Puts the channels of a convolution into its rows. Convolutions are not supported.',
    assume_dynamic_dims_match_vec_sizes: 'Promises that dynamic sizes need no masks. It is not supported.',
    create_named_contraction: 'Makes a `vector.contract` at once. It is not supported: use `reduction_to_contract`.',
    padding_values: 'What each operand is padded with. It is 0 where none is given.',
    padding_dimensions: 'The loops that get a static size: the most that they can have.',
    nofold_flags: 'For each operand, 1 if it is to keep its `tensor.pad` even where that adds nothing.',
    copy_back_op: 'The operation that puts each result into the buffer of the old init, or `none`.',
    vectorize_padding: 'Also has transfers read and write past the end of a tensor, in place of a `tensor.pad`.',
    fold_type_extensions_into_contract: 'Leaves it to a contraction to widen its factors.',
    disable_multi_reduction_to_contract_patterns: 'Keeps a sum of products as a multiplication and a reduction.',
    disable_transfer_permutation_map_lowering_patterns: 'Keeps broadcasts and transpositions in the maps of transfers.',
  },
};

export const transformStructuredPackage: Package = {
  dialects: [{ name: 'transform', operations: operationsIn(operations), models: STRUCTURED_STEPS }],
  help: STRUCTURED_HELP,
};
