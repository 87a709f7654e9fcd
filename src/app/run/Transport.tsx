import './transport.css';
import { ArrowDownToDot, Pause, Play, RedoDot, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Motion } from '../../worker/protocol.ts';
import { Button } from '../ui/Button.tsx';
import { Hint } from '../ui/Hint.tsx';
import { isLive, useRun } from './run-store.ts';
import { pause, resume, stop } from './runner.ts';

/** The buttons that move a run. Without `onStart` they cannot begin one. */
export function Transport({ onStart }: { onStart?: (motion: Motion) => void }): ReactNode {
  const phase = useRun(({ job }) => (isLive(job) ? job?.phase : undefined));
  const isCheck = useRun(({ job }) => isLive(job) && job?.kind !== 'run');
  const move = phase ? resume : onStart;
  const canStep = move !== undefined && phase !== 'running' && !isCheck;
  const isRunning = phase === 'running';

  return (
    <div className="transport" role="group" aria-label="Run controls">
      <Button
        icon={isRunning ? Pause : Play}
        variant="primary"
        disabled={!move || (isRunning && isCheck)}
        onClick={() => (isRunning ? pause() : move?.('continue'))}
      >
        {isRunning ? 'Pause' : phase ? 'Continue' : 'Run'}
      </Button>
      <Hint text="To the next operation, into calls (F11)">
        <Button icon={ArrowDownToDot} collapses aria-disabled={!canStep} onClick={() => canStep && move('step')}>
          Step
        </Button>
      </Hint>
      <Hint text="To the next operation of this function (F10)">
        <Button icon={RedoDot} collapses aria-disabled={!canStep} onClick={() => canStep && move('over')}>
          Step over
        </Button>
      </Hint>
      <Button icon={Square} collapses aria-disabled={!phase} onClick={stop}>
        Stop
      </Button>
    </div>
  );
}
