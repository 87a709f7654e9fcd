import { expect, test } from 'vitest';
import { run } from '../../testing/run.ts';

const TIMED = `func.func private @rtclock() -> f64
func.func @main() -> f64 {
  %start = func.call @rtclock() : () -> f64
  %end = func.call @rtclock() : () -> f64
  %time = arith.subf %end, %start : f64
  return %time : f64
}`;

test.each([[[]], [['--lower-to-llvm']]])('a timed kernel runs alike after %j, and is told of the clock', (pipeline) => {
  const { results, problems } = run(TIMED, { pipeline });
  expect([results, problems]).toEqual([['0.001'], [expect.stringContaining('the clock is simulated')]]);
});
