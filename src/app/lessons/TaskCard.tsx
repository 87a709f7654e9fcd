import { Circle, CircleCheck, CircleDashed, Eye, Lightbulb, type LucideIcon } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { describeCheck } from '../../lesson/describe-check.ts';
import type { Task } from '../../lesson/lesson.ts';
import type { LessonPlace } from '../../link/index.ts';
import type { Verdict } from '../../worker/protocol.ts';
import { useAnswer } from '../conversion/use-answer.ts';
import { store, useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import { replaceWork } from './navigation.ts';
import { markSolved } from './progress.ts';
import { Prose } from './Prose.tsx';

const STATES: Record<Verdict['state'], readonly [LucideIcon, label: string]> = {
  passed: [CircleCheck, 'Met'],
  failed: [Circle, 'Not met'],
  waiting: [CircleDashed, 'Not tried yet'],
};

interface TaskProps {
  task: Task;
  place: LessonPlace;
}

export function TaskCard({ task, place }: TaskProps): ReactNode {
  const { hint, solution } = task;
  const [showsHint, setShowsHint] = useState(false);
  return (
    <section className="task" aria-label="Task">
      <Progress task={task} place={place} />
      {showsHint && hint && (
        <div className="task-hint">
          <Prose markdown={hint} />
        </div>
      )}
      <div className="task-help">
        {hint && (
          <Button icon={Lightbulb} aria-expanded={showsHint} onClick={() => setShowsHint(!showsHint)}>
            Hint
          </Button>
        )}
        {solution && (
          <Button icon={Eye} onClick={() => replaceWork(place, solution.workspace)}>
            Show a solution
          </Button>
        )}
      </div>
    </section>
  );
}

function Progress({ task: { goal, checks }, place: { id } }: TaskProps): ReactNode {
  const verdicts = useAnswer('checkTask', checks);
  const isSolved = verdicts?.every(({ state }) => state === 'passed') ?? false;
  const isOwnWork = useStore((state) => state.draft.status === 'edited');

  useEffect(() => {
    if (isSolved && isOwnWork && id !== undefined && !store().embed) markSolved(id);
  }, [isSolved, isOwnWork, id]);

  return (
    <>
      <p className="task-state" role="status" data-solved={isSolved || undefined}>
        {isSolved ? (isOwnWork ? 'Solved' : 'A solution') : 'Task'}
      </p>
      <Prose markdown={goal} />
      <ul className="task-checks" aria-label="Checks">
        {checks.map((check, index) => {
          const { state, reason } = verdicts?.[index] ?? { state: 'waiting' };
          const [Icon, label] = STATES[state];
          return (
            <li key={index} data-state={state}>
              <Icon role="img" aria-label={label} />
              <div>
                <Prose markdown={describeCheck(check)} />
                {reason && <p className="task-reason">So far, {reason}</p>}
              </div>
            </li>
          );
        })}
      </ul>
    </>
  );
}
