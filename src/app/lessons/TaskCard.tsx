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

export function TaskCard({ task, place }: { task: Task; place: LessonPlace }): ReactNode {
  const { goal, hint, checks, solution } = task;
  const [showsHint, setShowsHint] = useState(false);
  const verdicts = useAnswer('checkTask', checks);
  const isSolved = verdicts?.every(({ state }) => state === 'passed') ?? false;
  const isOwnWork = useStore((state) => state.draft.status === 'edited');

  useEffect(() => {
    if (isSolved && isOwnWork && place.id !== undefined && !store().embed) markSolved(place.id);
  }, [isSolved, isOwnWork, place.id]);

  return (
    <section className="task" aria-label="Task" data-solved={isSolved || undefined}>
      <p className="task-state" role="status">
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
      {showsHint && hint && !isSolved && (
        <div className="task-hint">
          <Prose markdown={hint} />
        </div>
      )}
      <div className="task-help">
        {hint && (
          <Button
            icon={Lightbulb}
            disabled={isSolved}
            aria-expanded={showsHint}
            onClick={() => setShowsHint(!showsHint)}
          >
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
