// <chrono>'s clocks, which count nanoseconds.
import type { RuntimeFunction, RuntimeFunctions } from '../runtime/call.ts';
import { readMilliseconds } from '../runtime/mlir-clock.ts';

const now: RuntimeFunction = (call) => readMilliseconds(call) * 1e6;

export const CLOCKS: RuntimeFunctions = {
  'std::chrono::_V2::steady_clock::now()': now,
  'std::chrono::_V2::system_clock::now()': now,
};
