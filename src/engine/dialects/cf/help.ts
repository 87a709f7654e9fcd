import { counterparts, type Help } from '../help.ts';

export const CF_HELP: Help = {
  properties: {
    msg: 'What is printed if the assertion fails.',
    weights: 'How likely each successor is, relative to the others.',
  },
  inLlvm: counterparts('br switch cond_br=br'),
};
