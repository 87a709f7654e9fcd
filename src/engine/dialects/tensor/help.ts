import type { Help } from '../help.ts';
import { VIEW_PROPERTY_HELP } from '../shared/view-help.ts';

export const TENSOR_HELP: Help = {
  properties: {
    ...VIEW_PROPERTY_HELP,
    'static_low static_high':
      'The amounts of padding that are numbers. The least 64-bit integer holds the place of an operand.',
    nofold: 'Keeps the operation although it may add nothing, so that it gets a buffer of its own.',
    dim: 'The dimension along which the tensors are joined.',
    'gather_dims scatter_dims': 'The dimensions in which each row of the indices fixes a position.',
    unique: 'Promises that no two rows of the indices are the same.',
  },
  keywords: {
    low: 'How many elements are added before those of the source, for each dimension.',
    high: 'How many elements are added after those of the source, for each dimension.',
    output_shape: 'The sizes of the result, with a value for each `?`.',
  },
};
