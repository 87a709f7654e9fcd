import { counterparts, type Help } from '../help.ts';

export const UB_HELP: Help = {
  inLlvm: counterparts('poison unreachable'),
};
