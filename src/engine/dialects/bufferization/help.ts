import type { Help } from '../help.ts';

const PROMISES = {
  restrict: 'A promise that no other tensor is made from this buffer, or from one that overlaps it.',
  writable: 'Bufferization may write into this buffer, in place of a copy.',
  read_only: 'A promise that nothing writes to the buffer, so that it need not be a copy.',
};

export const BUFFERIZATION_HELP: Help = {
  properties: {
    ...PROMISES,
    'bufferization.access': 'Whether the function reads or writes this tensor. Bufferization takes it on trust.',
    'bufferization.writable': 'Whether the function may write to the buffer of this tensor, in place of a copy.',
    'bufferization.buffer_layout': 'The layout that the buffer of this tensor gets in the signature.',
    memory_space: 'The memory space in which the buffer is to be allocated.',
  },
  keywords: {
    ...PROMISES,
    size_hint: 'How many elements of a sparse tensor are expected not to be zero.',
    retain: 'The buffers that stay in use, and so must not be freed.',
  },
};
