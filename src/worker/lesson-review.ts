// Takes a lesson as a student would, and says where it does not hold. It serves the lesson editor and the tests.
import { describeCheck } from '../lesson/describe-check.ts';
import type { Fault, Lesson, Step, Task } from '../lesson/lesson.ts';
import { linesPointedAt } from '../lesson/pointers.ts';
import { render } from './render.ts';
import { requestFor } from './request.ts';
import { Session } from './session.ts';
import { checkTask } from './tasks.ts';

export function reviewLesson({ steps, faults }: Lesson): Fault[] {
  return [...faults, ...steps.flatMap(reviewStep)].sort((a, b) => a.line - b.line);
}

function reviewStep({ line, workspace, pointers, errors, task }: Step): Fault[] {
  const faults: Fault[] = [];
  const session = new Session(requestFor(workspace));
  const { counts, problems, stages, documents } = render(session, { ...workspace, shown: {} });

  if (counts.error !== errors) {
    const found =
      errors === 0 ? `has an error: ${problems[0].message}` : `does not have the ${errors} errors that it declares`;
    faults.push({ line, message: `This step ${found}. If that is meant, write “errors: ${counts.error}”.` });
  }
  if (workspace.stage !== 'last' && stages.length > 0 && workspace.stage >= stages.length)
    faults.push({ line, message: `This step has no stage ${workspace.stage}. Its last is ${stages.length - 1}.` });

  for (const { line, pane, target } of pointers) {
    const shown = (pane === 'mlir' && documents.stage) || documents[pane];
    const text = shown?.text ?? (pane === workspace.language ? workspace.text : '');
    if (pane === 'mlir' && documents.before)
      faults.push({ line, message: 'A diff covers the lines that this points at.' });
    else if (linesPointedAt(target, text).length === 0)
      faults.push({ line, message: `“${target}” is not in that pane.` });
  }
  return task ? [...faults, ...reviewTask(task, session)] : faults;
}

function reviewTask({ line, checks, solution }: Task, start: Session): Fault[] {
  if (checkTask(start, checks).every(({ state }) => state === 'passed'))
    return [{ line, message: 'This task is solved before the student has done anything.' }];
  if (!solution) return [];
  const verdicts = checkTask(new Session(requestFor(solution.workspace)), checks);
  const index = verdicts.findIndex(({ state }) => state !== 'passed');
  if (index < 0) return [];
  const { reason } = verdicts[index];
  const message = `The solution does not meet “${describeCheck(checks[index])}”${reason ? `: ${reason}` : ''}.`;
  return [{ line: solution.line, message }];
}
