import { counterparts, type Help } from '../help.ts';

export const MEMREF_HELP: Help = {
  properties: {
    name: 'The global that is meant.',
    initial_value: 'What the global holds at first.',
    type: 'The type of what the symbol names.',
  },
  keywords: {
    uninitialized: 'The global has storage, but no initial value.',
  },
  inLlvm: counterparts('alloca global load store alloc=@malloc dealloc=@free'),
};
