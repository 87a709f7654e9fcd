import type { RunFrame, RunValue } from '../../worker/protocol.ts';
import type { Job, RunJob } from './run-store.ts';

/** The call whose line and values are shown, while a run is paused and after it has failed. */
export function frameOnView(job: Job | undefined): RunFrame | undefined {
  return job?.kind === 'run' && job.phase !== 'stopped' ? job.state?.stack.at(job.level) : undefined;
}

/** Those of the frame on view that are new, or differ from the pause before. */
export function changedValues(job: RunJob): Set<RunValue> {
  const { state, earlier, level } = job;
  const frame = frameOnView(job);
  const before = state && earlier?.stack[level + earlier.depth - state.depth];
  if (!frame || before?.name !== frame.name) return new Set();
  const keyOf = ({ name, line, text, isLeftover }: RunValue): string => `${name} ${line} ${isLeftover} ${text}`;
  const known = new Set(before.values.map(keyOf));
  return new Set(frame.values.filter((value) => !value.isLeftover && !known.has(keyOf(value))));
}
