import { expect, onTestFinished, test, vi } from 'vitest';
import { startTimeLimit } from './time-limit.ts';

test('each stage has the whole time, however long those before it took', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const isOverdue = startTimeLimit();
  const afterSixSeconds = (done: number) => {
    vi.advanceTimersByTime(6000);
    return isOverdue(done);
  };
  expect([0, 1, 2, 2, 2].map(afterSixSeconds)).toEqual([false, false, false, false, true]);
});
