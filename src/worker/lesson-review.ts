// Takes a lesson as a student would, and says where it does not hold. It serves the lesson editor and the tests.
import { describeCheck } from '../lesson/describe-check.ts';
import type { Fault, Lesson, Pointer, Step, Task } from '../lesson/lesson.ts';
import { linesPointedAt } from '../lesson/pointers.ts';
import { requestFor, stageUpTo } from './request.ts';
import { Session } from './session.ts';
import { viewStage } from './stage-view.ts';
import { checkTask } from './tasks.ts';

export function reviewLesson({ steps, faults }: Lesson): Fault[] {
  return [...faults, ...steps.flatMap(reviewStep)].sort((a, b) => a.line - b.line);
}

function reviewStep({ line, workspace, pointers, errors, task }: Step): Fault[] {
  const faults: Fault[] = [];
  const session = new Session(requestFor(workspace));
  const { conversion } = session;
  const { diagnostics, stages } = conversion.summary;

  const found = diagnostics.filter(({ severity }) => severity === 'error');
  if (found.length !== errors) {
    const fault =
      errors === 0 ? `has an error: ${found[0].message}` : `does not have the ${errors} errors that it declares`;
    faults.push({ line, message: `This step ${fault}. If that is meant, write “errors: ${found.length}”.` });
  }
  if (workspace.piece !== session.piece)
    faults.push({ line, message: `This step has no module ${workspace.piece + 1}. Its last is ${session.piece + 1}.` });
  const last = Math.max(0, stages.length - 1);
  if (workspace.stage !== 'last' && stages.length > 0 && workspace.stage > last)
    faults.push({ line, message: `This step has no stage ${workspace.stage}. Its last is ${last}.` });

  const stage = stageUpTo(last, workspace.stage);
  const textIn = (pane: Pointer['pane']): string => {
    if (pane === 'dialects' || pane === 'rules') return workspace.sideFiles?.[pane] ?? '';
    if (pane === workspace.language && (pane === 'llvm' || stage === 0)) return workspace.text;
    return (pane === 'llvm' ? conversion.llvm() : viewStage(session, stage, workspace).text)?.text ?? '';
  };
  for (const { line, pane, target } of pointers) {
    if (pane === 'mlir' && workspace.diff && stage > 0)
      faults.push({ line, message: 'A diff covers the lines that this points at.' });
    else if (linesPointedAt(target, textIn(pane)).length === 0)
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
