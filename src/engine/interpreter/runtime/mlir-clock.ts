// The timers with which tutorials measure a kernel. An interpreter's time says nothing about compiled code, and a real
// clock would make every stage print something else. So this one is simulated.
import type { Machine } from '../machine/machine.ts';
import { realToNumber } from '../values/reals.ts';
import type { Call, RuntimeFunctions } from './call.ts';

const readings = new WeakMap<Machine, number>();

export function readMilliseconds({ machine, span }: Call): number {
  const count = (readings.get(machine) ?? 0) + 1;
  readings.set(machine, count);
  const message = 'the clock is simulated, and goes on by 1 ms at each reading. To time this code, compile it';
  if (count === 1) machine.diagnostics.remark('simulated-clock', span, message);
  return count;
}

export const MLIR_CLOCK: RuntimeFunctions = {
  rtclock: (call) => readMilliseconds(call) / 1e3,
  nanoTime: (call) => readMilliseconds(call) * 1e6,
  _mlir_ciface_nanoTime: (call) => readMilliseconds(call) * 1e6,
  printFlops(call) {
    const { format, value } = call.shownReal(0);
    call.machine.console.write('stderr', `${(realToNumber(format, value) / 1e9).toFixed(6)} GFLOPS\n`);
  },
};
