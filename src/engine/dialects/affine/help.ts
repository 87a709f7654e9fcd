import { counterparts, type Help } from '../help.ts';

export const AFFINE_HELP: Help = {
  properties: {
    map: 'The affine function from the operands to the indices or results.',
    lowerBoundMap: 'The loop starts at the greatest result of this map.',
    upperBoundMap: 'The loop stops before the least result of this map.',
    step: 'What is added to the induction variable after each iteration.',
    condition: 'The affine constraints that must all hold.',
  },
  keywords: {
    symbol: 'An operand that stays the same throughout the affine loops around it.',
  },
  inLlvm: counterparts('load store'),
};
