import './run.css';
import '../cost/cost.css';
import '../editor/monaco/setup.ts';
import { GitCompareArrows, ListChecks, Timer, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Motion } from '../../worker/protocol.ts';
import { CostControls } from '../cost/CostControls.tsx';
import { isCounted, startCounting } from '../cost/counting.ts';
import { startHeat } from '../cost/heat.ts';
import { ProfileView } from '../cost/ProfileView.tsx';
import { GuessNote } from '../drawer/GuessNote.tsx';
import { Subject } from '../drawer/Subject.tsx';
import { roleOf } from '../panes/pane-state.ts';
import { paneName } from '../store/selectors.ts';
import { store, useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import { counted } from '../ui/counted.ts';
import { ComparisonView } from './ComparisonView.tsx';
import { Console } from './Console.tsx';
import { Inspector } from './Inspector.tsx';
import { StageTable } from './StageTable.tsx';
import { Transport } from './Transport.tsx';
import { clearBreakpoints, countBreakpoints, startBreakpoints } from './breakpoints.ts';
import { summarizeCheck } from './check-summary.ts';
import { frameOnView } from './frames.ts';
import { startMarks } from './marks.ts';
import { useRun, type Job } from './run-store.ts';
import { resume, startCheck, startComparison, startRun, startRunner } from './runner.ts';
import { startShortcuts } from './shortcuts.ts';
import { TIME_LIMIT_SECONDS } from './time-limit.ts';
import { useCall, type CallForm } from './use-call.ts';

startRunner();
startBreakpoints();
startMarks();
startShortcuts();
startCounting();
startHeat();

export default function RunTab(): ReactNode {
  const form = useCall();
  const { pane, call } = form;
  const job = useRun((run) => run.job);
  const breakpoints = useRun(countBreakpoints);
  const obstacle = useStore((state) => {
    if (state.result?.stages.length === 0) return 'The source has errors. They are listed under Problems.';
    if (form.functions?.length === 0) return 'The module has no function with a body to run.';
    const isMissing = !state.converting && ['stale', 'missing'].includes(roleOf(state, pane));
    return isMissing
      ? `There is no ${paneName(state, pane)} to run until the errors under Problems are fixed.`
      : undefined;
  });
  const guessed = useStore((state) => state.result?.guessedStructs) ?? [];
  const ready = obstacle || guessed.length > 0 ? undefined : call;
  const hasPair = ['src', 'tgt'].every((wanted) => form.functions?.some(({ name }) => name === wanted));
  const start = ready && ((motion: Motion): void => startRun(pane, ready, motion));
  const side = useRef<HTMLDivElement>(null);
  const isHalted = job !== undefined && job.phase !== 'running';
  useEffect(() => {
    if (isHalted) scrollPast(side.current!);
  }, [isHalted]);

  return (
    <div className="bench run">
      <div
        ref={side}
        className="bench-side"
        onKeyDown={({ key, target }) => key === 'Enter' && target instanceof HTMLInputElement && start?.('continue')}
      >
        <Subject
          pane={pane}
          functions={form.functions ?? []}
          name={call?.entry}
          onPane={form.setPane}
          onName={form.setName}
        />
        <Arguments form={form} />
      </div>
      <div className="run-bar">
        <Transport onStart={start} />
        <Button icon={ListChecks} variant="outlined" disabled={!ready} onClick={() => startCheck(ready!)}>
          Check every stage
        </Button>
        {hasPair && (
          <Button icon={GitCompareArrows} variant="outlined" disabled={!ready} onClick={startComparison}>
            Compare @src and @tgt
          </Button>
        )}
        <span className="run-status item-detail" role="status" aria-label="Run status">
          {job && describe(job)}
        </span>
        {job?.isStale && (
          <span className="badge warning">
            <TriangleAlert /> Out of date
          </span>
        )}
        {breakpoints > 0 && <Button onClick={clearBreakpoints}>Remove {counted(breakpoints, 'breakpoint')}</Button>}
      </div>
      <div className="run-body">
        <section className="run-results" aria-label="Results" tabIndex={0}>
          <GuessNote structs={guessed} withheld="the module is not run" />
          {obstacle && <p className="item-detail">{obstacle}</p>}
          {!job && !obstacle && <Introduction />}
          {job?.kind === 'run' && job.state && <Console job={job} state={job.state} />}
          {isCounted(job) && <CostControls />}
          {job?.kind === 'check' && <StageTable job={job} form={form} />}
          {job?.kind === 'compare' && job.phase === 'ended' && (
            <ComparisonView job={job} comparison={job.comparison!} form={form} />
          )}
          {job?.phase === 'overdue' && <Overdue />}
        </section>
        {job?.kind === 'run' && frameOnView(job) && <Inspector job={job} />}
        {isCounted(job) && !job.isStale && <ProfileView job={job} />}
      </div>
    </div>
  );
}

/** On a phone the results come under the arguments, out of sight. Elsewhere the drawer itself does not scroll. */
function scrollPast(side: HTMLElement): void {
  const drawer = side.closest('.drawer-content')!;
  drawer.scrollTop = Math.max(drawer.scrollTop, side.offsetHeight);
}

function Arguments({ form: { entry, call, globals, setArgument, setGlobal } }: { form: CallForm }): ReactNode {
  const parameters = entry?.parameters.map(({ name, type, example }, index) => ({
    name,
    detail: type,
    placeholder: example ?? 'No value of this type can be given',
    value: call!.arguments[index],
    set: (text: string) => setArgument(index, text),
  }));
  const variables = globals.map(({ name, value }) => ({
    name,
    detail: 'global',
    placeholder: 'As it is defined',
    value,
    set: (text: string) => setGlobal(name, text),
  }));
  return [...(parameters ?? []), ...variables].map(({ name, detail, placeholder, value, set }, index) => (
    <label key={index} className="run-argument">
      <code>
        {name} <span className="item-detail">{detail}</span>
      </code>
      <input
        className="field code"
        spellCheck={false}
        autoCapitalize="off"
        autoComplete="off"
        placeholder={placeholder}
        value={value}
        onChange={(event) => set(event.target.value)}
      />
    </label>
  ));
}

const COMPARED = { agrees: 'No counterexample', differs: 'Found a counterexample', unknown: 'Cannot tell' };

function describe(job: Job): string {
  const frame = frameOnView(job);
  if (job.phase === 'running') return 'Running…';
  if (job.phase === 'stopped') return job.isStale ? 'Stopped. The text has changed.' : 'Stopped';
  if (job.kind === 'compare') return COMPARED[job.comparison!.verdict];
  if (job.kind === 'check')
    return job.phase === 'ended' ? summarizeCheck(job.stages, job.request.language, job.isOnManyInputs) : 'Paused';
  const place = frame ? ` at line ${frame.line} of the ${paneName(store(), job.pane)}` : '';
  if (job.phase !== 'ended') return `Paused${place}`;
  return job.state?.ending ? 'Finished' : `Failed${place}`;
}

function Introduction(): ReactNode {
  return (
    <dl className="run-introduction item-detail">
      <dt>Breakpoints</dt>
      <dd>Click left of a line number in either pane, or press F9.</dd>
      <dt>Lists</dt>
      <dd>
        <code>[1, 2]</code> for a vector, an array, a tensor or a memref. One number fills it.
      </dd>
      <dt>Pointers</dt>
      <dd>
        <code>i32 [1, 2]</code>, <code>"text"</code>, <code>null</code>, or a number of zeroed bytes.
      </dd>
    </dl>
  );
}

function Overdue(): ReactNode {
  return (
    <div className="bench-fault warning" role="alert" ref={(element) => element?.scrollIntoView({ block: 'nearest' })}>
      <Timer />
      <p>
        <strong>It is still running after {TIME_LIMIT_SECONDS} seconds,</strong> so it has been paused. It may be in an
        endless loop.
      </p>
      <Button variant="outlined" onClick={() => resume('continue')}>
        Go on for {TIME_LIMIT_SECONDS} more
      </Button>
    </div>
  );
}
