// Marks a file by a lesson's tasks, with the checks that the playground makes as a student types.
import { describeCheck } from '../../lesson/describe-check.ts';
import type { Step, Task } from '../../lesson/lesson.ts';
import { parseLesson } from '../../lesson/parse.ts';
import { decodeFile, type Workspace } from '../../link/index.ts';
import { normalizeText } from '../../link/workspace.ts';
import { requestFor } from '../../worker/request.ts';
import { Session } from '../../worker/session.ts';
import { checkTask } from '../../worker/tasks.ts';
import { languageOf } from '../diagnose.ts';
import type { Input } from '../outcome.ts';
import type { Mark } from './marks.ts';

export interface NamedTask extends Task {
  readonly name: string;
  readonly start: Step['workspace'];
}

/** All of them, or that of one step, counted from 1. A fault could have cost a task one of its checks, so it is refused. */
export function tasksOf({ text, name }: Input, step: string | undefined): NamedTask[] {
  const { steps, faults } = parseLesson(text);
  if (faults.length > 0) throw new Error(`${name}:${faults[0].line}: ${faults[0].message}`);
  const tasks = steps.flatMap(({ task, workspace }, index) =>
    task && (step ?? `${index + 1}`) === `${index + 1}` ? { ...task, name: `step ${index + 1}`, start: workspace } : [],
  );
  if (tasks.length === 0) throw new Error(`${name} has no task${step === undefined ? '' : ` in step ${step}`}`);
  return tasks;
}

export function markTask(submission: Input, { name, start, checks }: NamedTask): Mark {
  const session = new Session(requestFor(workspaceOf(submission, start)));
  const verdicts = checkTask(session, checks);
  const index = verdicts.findIndex(({ state }) => state !== 'passed');
  if (index < 0) return { name, verdict: 'pass', reason: '' };
  const error = session.conversion.summary.diagnostics.find(({ severity }) => severity === 'error');
  if (error) return { name, verdict: 'error', reason: error.message };
  const { reason } = verdicts[index];
  return { name, verdict: 'fail', reason: `not met: ${describeCheck(checks[index])}${reason ? ` (${reason})` : ''}` };
}

/** A file saved from Share brings its passes. Plain IR gets those of the step, and a side file its source too. */
function workspaceOf(submission: Input, start: Workspace): Workspace {
  const saved = decodeFile(submission.text);
  const kind = sideFileKindOf(submission, start);
  if (!saved && kind) return { ...start, sideFiles: { ...start.sideFiles, [kind]: normalizeText(submission.text) } };
  if (!saved)
    return { ...start, text: normalizeText(submission.text), language: languageOf(submission, start.language) };
  if ('error' in saved) throw new Error(saved.error);
  return saved.workspace;
}

function sideFileKindOf({ name, text }: Input, start: Workspace): 'dialects' | 'rules' | undefined {
  if (name.endsWith('.pdll')) return 'rules';
  return start.sideFiles?.dialects !== undefined && /^\s*irdl\.dialect /m.test(text) ? 'dialects' : undefined;
}
