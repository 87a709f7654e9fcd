import { counterparts, type Help } from '../help.ts';

export const AFFINE_HELP: Help = {
  properties: {
    map: 'The affine function from the operands to the indices or results.',
    lowerBoundMap: 'The loop starts at the greatest result of this map.',
    upperBoundMap: 'The loop stops before the least result of this map.',
    step: 'What is added to the induction variable after each iteration.',
    condition: 'The affine constraints that must all hold.',
    'lowerBoundsMap upperBoundsMap': 'The candidates for this bound of all the loops, one loop after the other.',
    'lowerBoundsGroups upperBoundsGroups': 'How many results of the map belong to each loop.',
    steps: 'What is added to the counter of each loop.',
    'reductions reduce': 'For each result, how the values that the iterations yield are combined.',
    static_basis: 'The size of each dimension. That of the outermost may be left out.',
    disjoint: 'A promise that each index is less than the size of its dimension, and not negative.',
    isWrite: 'Whether the element is about to be written, or only read.',
    'localityHint locality': 'How long to keep it in the cache: from 0, not at all, to 3, as long as possible.',
    isDataCache: 'Whether it goes to the cache for data, or that for instructions.',
  },
  keywords: {
    symbol: 'An operand that stays the same throughout the affine loops around it.',
  },
  inLlvm: counterparts('load store'),
};
