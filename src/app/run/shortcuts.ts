import type { Motion } from '../../worker/protocol.ts';
import { isLive, useRun } from './run-store.ts';
import { resume, stop } from './runner.ts';

const MOTIONS: Partial<Record<string, Motion>> = { F5: 'continue', F10: 'over', F11: 'step' };

/** A debugger's usual keys. The browser has them back when the run is over. */
export function startShortcuts(): void {
  addEventListener('keydown', (event) => {
    const motion = MOTIONS[event.key];
    if (!motion || event.ctrlKey || event.metaKey || event.altKey || !isLive(useRun.getState().job)) return;
    event.preventDefault();
    if (event.shiftKey && motion === 'continue') stop();
    else resume(motion);
  });
}
