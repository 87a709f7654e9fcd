import type { Help } from '../help.ts';

export const BUFFERIZATION_HELP: Help = {
  properties: {
    memory_space: 'The memory space in which the buffer is to be allocated.',
  },
  keywords: {
    restrict: 'A promise that no other tensor is made from this buffer, or from one that overlaps it.',
    writable: 'Bufferization may write into this buffer, in place of a copy.',
    read_only: 'A promise that nothing writes to the buffer, so that it need not be a copy.',
    size_hint: 'How many elements of a sparse tensor are expected not to be zero.',
    retain: 'The buffers that stay in use, and so must not be freed.',
  },
};
