import { counterparts, type Help } from '../help.ts';

export const FUNC_HELP: Help = {
  inLlvm: counterparts('call call_indirect=call func=define return=ret'),
};
