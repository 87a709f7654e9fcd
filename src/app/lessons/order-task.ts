// While a task asks for an order of passes, Lower to LLVM would give the answer, and a second press would hand it in.
import { useEffect } from 'react';
import type { Check } from '../../lesson/lesson.ts';

let isOnView = false;

export function isOrderTheTask(): boolean {
  return isOnView;
}

export function useOrderTask(checks: readonly Check[]): void {
  useEffect(() => {
    isOnView = checks.some(({ kind }) => kind === 'reorders-passes');
    return () => void (isOnView = false);
  }, [checks]);
}
