import { counterparts, type Help } from '../help.ts';
import { VIEW_PROPERTY_HELP } from '../shared/view-help.ts';

export const MEMREF_HELP: Help = {
  properties: {
    name: 'The global that is meant.',
    initial_value: 'What the global holds at first.',
    type: 'The type of what the symbol names.',
    ...VIEW_PROPERTY_HELP,
    permutation: 'For each dimension of the result, the dimension of the source that it is.',
    kind: 'How the element and the value are combined.',
    isWrite: 'Whether the element is about to be written, and not only read.',
    localityHint: 'How long to keep the element in the cache, from 0 (not at all) to 3.',
    isDataCache: 'Whether the cache is that for data, and not that for instructions.',
  },
  keywords: {
    uninitialized: 'The global has storage, but no initial value.',
    offset: 'How many elements lie between the start of the allocation and the first element.',
    sizes: 'The number of elements along each dimension.',
    strides: 'For each dimension, how many elements further on in memory the next index is.',
    output_shape: 'The sizes of the result.',
    locality: 'How long to keep the element in the cache, from 0 (not at all) to 3.',
  },
  inLlvm: counterparts(
    'alloca global load store alloc=@malloc dealloc=@free atomic_rmw=atomicrmw generic_atomic_rmw=cmpxchg',
  ),
};
