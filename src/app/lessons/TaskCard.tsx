import { Circle, CircleCheck, CircleDashed, Eye, Lightbulb, type LucideIcon, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { describeCheck } from '../../lesson/describe-check.ts';
import type { Task } from '../../lesson/lesson.ts';
import type { LessonPlace, Workspace } from '../../link/index.ts';
import type { Verdict } from '../../worker/protocol.ts';
import { useAnswer } from '../conversion/use-answer.ts';
import { store, useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import { isSameAnswer, openStep, replaceWork } from './navigation.ts';
import { useOrderTask } from './order-task.ts';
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
  useOrderTask(task.checks);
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
        {solution && <SolutionButton solution={solution.workspace} place={place} />}
      </div>
    </section>
  );
}

/** Leads to the solution, and from there back to the person's own answer. */
function SolutionButton({ solution, place }: { solution: Workspace; place: LessonPlace }): ReactNode {
  const isShown = useStore(({ draft, workspace }) => draft.status !== 'edited' && isSameAnswer(workspace, solution));
  return isShown ? (
    <Button icon={Undo2} onClick={() => openStep(place)}>
      Back to my answer
    </Button>
  ) : (
    <Button icon={Eye} onClick={() => replaceWork(place, solution)}>
      Show a solution
    </Button>
  );
}

function Progress({ task: { goal, checks }, place: { id } }: TaskProps): ReactNode {
  const verdicts = useAnswer('checkTask', checks);
  const isSolved = verdicts?.every(({ state }) => state === 'passed') ?? false;
  const isOwnWork = useStore((state) => state.draft.status === 'edited');

  // Only on fresh verdicts: at the first key typed into a solution, those on view are still about that solution.
  useEffect(() => {
    const { draft, embed } = store();
    if (isSolved && draft.status === 'edited' && id !== undefined && !embed) markSolved(id);
  }, [verdicts, isSolved, id]);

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
