// <time.h>, on the simulated clock. It starts at zero, so `srand(time(0))` gives every run and every stage the same numbers.
import { store } from '../memory/codecs.ts';
import type { RuntimeFunctions } from './call.ts';
import { readMilliseconds } from './mlir-clock.ts';

export const TIME: RuntimeFunctions = {
  clock: (call) => readMilliseconds(call) * 1000,
  time(call) {
    const seconds = Math.floor(readMilliseconds(call) / 1000);
    const [type] = call.site.resultTypes;
    if (type && call.integer(0) !== 0) store(call.memory, call.machine.codecs.of(type), call.integer(0), seconds);
    return seconds;
  },
};
