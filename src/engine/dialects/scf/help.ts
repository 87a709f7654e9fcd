import type { Help } from '../help.ts';

export const SCF_HELP: Help = {
  properties: {
    cases: 'The value that selects each case.',
    'unsignedCmp unsigned': 'The bounds of the loop are compared as unsigned.',
    'staticLowerBound staticUpperBound staticStep': 'For each loop a constant, or a mark that an operand gives it.',
    mapping: 'For each loop, the dimension of a grid of threads over which its iterations are spread.',
  },
  keywords: {
    shared_outs: 'The tensors into which all iterations insert their slices. They become the results.',
    do: 'The body of the loop, which receives what `scf.condition` passes.',
    case: 'The region that runs for this value.',
    init: 'The initial values of the reductions.',
  },
};
