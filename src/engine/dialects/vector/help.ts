import { counterparts, type Help } from '../help.ts';

export const VECTOR_HELP: Help = {
  properties: {
    static_position: 'The constant indices of the element.',
    mask: 'For each lane of the result, the lane of the joined operands that it is taken from.',
    mask_dim_sizes: 'How many leading lanes are set in each dimension.',
    permutation_map:
      'For each dimension of the vector, the dimension of the buffer or tensor that it runs along. 0 repeats one element.',
    in_bounds:
      'For each dimension of the vector, a promise that it does not run past the end, so that nothing is checked.',
    indexing_maps: 'For the two factors and the start value, the iterator that indexes each dimension.',
    iterator_types:
      'For each iterator, whether it is a dimension of the result (`parallel`) or is summed over (`reduction`).',
    reduction_dims: 'The dimensions along which the lanes are combined.',
    permutation: 'For each dimension of the result, the dimension of the source that it is.',
    offsets: 'Where the slice starts in each dimension.',
    sizes: 'How many lanes the slice has in each dimension.',
    strides: 'The step between the lanes of the slice, which has to be 1.',
    kind: 'The operation that combines the lanes.',
    punctuation: 'What is printed after the value.',
    'stringLiteral str': 'Text to print.',
  },
  inLlvm: counterparts(`bitcast load store extract=extractelement fma=@llvm.fma insert=insertelement
    maskedload=@llvm.masked.load maskedstore=@llvm.masked.store shuffle=shufflevector
    gather=@llvm.masked.gather scatter=@llvm.masked.scatter expandload=@llvm.masked.expandload
    compressstore=@llvm.masked.compressstore`),
};
