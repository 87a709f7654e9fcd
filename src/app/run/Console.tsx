import { CircleX, Download, FilePlus, Info, TriangleAlert } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { SideFileKind } from '../../link/index.ts';
import type { Breakpoint, RunNote, RunProgress, RunState } from '../../worker/protocol.ts';
import { jumpTo } from '../drawer/jump.ts';
import { download } from '../files/files.ts';
import { openSideFile, wholeLine } from '../side-files/side-files.ts';
import { paneName } from '../store/selectors.ts';
import { store, useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import { Ending } from './Ending.tsx';
import type { RunJob } from './run-store.ts';

/** Drawing a megabyte of text several times a second would stall the page. */
const MOST_CHARACTERS = 20_000;
const MOST_CHUNKS = 500;
const MOST_PROBLEMS = 20;
const ICONS = { error: <CircleX />, warning: <TriangleAlert />, remark: <Info /> };

/** What the program wrote, and how it ended. */
export function Console({ job, state }: { job: RunJob; state: RunProgress }): ReactNode {
  const { output, ending, problems, idleBreakpoints } = state;
  const end = useRef<HTMLDivElement>(null);
  const whole = output.map(({ text }) => text).join('');
  const tail = tailOf(output);
  const gravestLast = problems.toSorted((a, b) => Number(a.severity === 'error') - Number(b.severity === 'error'));
  useLayoutEffect(() => {
    const results = end.current!.parentElement!;
    results.scrollTop = results.scrollHeight;
  }, [whole.length, job.phase]);

  return (
    <div className="run-console" ref={end}>
      <code className="run-call">
        @{job.call.entry}({job.call.arguments.join(', ')})
      </code>
      {tail.reduce((length, { text }) => length + text.length, 0) < whole.length && (
        <Button icon={Download} variant="outlined" onClick={() => download(whole, 'output.txt')}>
          Only the end is shown. Download all of it
        </Button>
      )}
      {whole !== '' && (
        <pre role="log" aria-label="Output" aria-live="off">
          {tail.map(({ stream, text }, index) => (
            <span key={index} className={stream}>
              {text}
            </span>
          ))}
        </pre>
      )}
      {idleBreakpoints.length > 0 && <IdleBreakpoints job={job} breakpoints={idleBreakpoints} />}
      {gravestLast.slice(-MOST_PROBLEMS).map((problem, index) => (
        <div key={index} className={`bench-fault ${problem.severity}`} role="alert">
          {ICONS[problem.severity]}
          <div>
            <strong>
              <Located job={job} note={problem} />
            </strong>
            {problem.notes.map((note, position) => (
              <p key={position}>
                <Located job={job} note={note} />
              </p>
            ))}
          </div>
        </div>
      ))}
      {state.lacksSymbol && <Offer kind="runtime">Add a runtime that defines it</Offer>}
      {state.hasReadInput && <Offer kind="input">The program reads input. Add some</Offer>}
      {ending && <Ending ending={ending} grids={state.grids} />}
    </div>
  );
}

/** Until there is such a file. */
function Offer({ kind, children }: { kind: SideFileKind; children: string }): ReactNode {
  const isOffered = useStore(
    ({ workspace, embed }) => workspace.sideFiles?.[kind] === undefined && embed !== 'read-only',
  );
  return (
    isOffered && (
      <Button icon={FilePlus} variant="outlined" onClick={() => openSideFile(kind)}>
        {children}
      </Button>
    )
  );
}

function tailOf(output: RunState['output']): RunState['output'] {
  const tail: RunState['output'][number][] = [];
  let room = MOST_CHARACTERS;
  for (const { stream, text } of output.slice(-MOST_CHUNKS).reverse()) {
    if (room <= 0) break;
    tail.unshift({ stream, text: text.slice(-room) });
    room -= text.length;
  }
  return tail;
}

function IdleBreakpoints({ job, breakpoints }: { job: RunJob; breakpoints: readonly Breakpoint[] }): ReactNode {
  return (
    <div className="bench-fault warning" role="alert">
      <TriangleAlert />
      <div>
        {breakpoints.map(({ document, line }) => (
          <p key={`${document} ${line}`}>
            <strong>
              The breakpoint at line {line} of the {paneName(store(), document === 'llvm' ? 'llvm' : 'mlir')} cannot
              stop this run:
            </strong>{' '}
            {document === job.document
              ? 'it lies outside the operations of every function.'
              : `nothing in the ${paneName(store(), job.pane)} that runs stands for that line.`}
          </p>
        ))}
      </div>
    </div>
  );
}

function Located({ job, note: { message, line, file } }: { job: RunJob; note: RunNote }): ReactNode {
  if (line === undefined || job.isStale) return message;
  return (
    <button
      type="button"
      className="problem-link"
      onClick={() => (file ? openSideFile(file as SideFileKind, wholeLine(line)) : jumpTo(job.pane, line))}
    >
      {message}{' '}
      <span className="problem-place">
        line {line}
        {file && ` of the ${file}`}
      </span>
    </button>
  );
}
