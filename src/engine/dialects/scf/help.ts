import type { Help } from '../help.ts';

export const SCF_HELP: Help = {
  properties: {
    cases: 'The value that selects each case.',
    'unsignedCmp unsigned': 'The bounds of the loop are compared as unsigned.',
  },
  keywords: {
    do: 'The body of the loop, which receives what `scf.condition` passes.',
    case: 'The region that runs for this value.',
    init: 'The initial values of the reductions.',
  },
};
