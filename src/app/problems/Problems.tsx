import './problems.css';
import { CircleCheck, CircleX, Info, type LucideIcon, TriangleAlert, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem, Severity, FileRange } from '../../worker/protocol.ts';
import { useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import { applyFix } from './fixes.ts';
import { reveal } from './reveal.ts';

const ICONS: Record<Severity, LucideIcon> = { error: CircleX, warning: TriangleAlert, remark: Info };

export function ProblemCounts(): ReactNode {
  const counts = useStore((state) => state.result?.counts);
  return (['error', 'warning', 'remark'] as const).map((severity) => {
    const count = counts?.[severity] ?? 0;
    return (
      count > 0 && (
        <span key={severity} className={`badge ${severity}`}>
          {count} <span className="badge-noun">{count === 1 ? severity : `${severity}s`}</span>
        </span>
      )
    );
  });
}

export function Problems(): ReactNode {
  const result = useStore((state) => state.result);
  if (!result) return null;
  const { problems, counts } = result;
  if (problems.length === 0) {
    return (
      <p className="problems-footnote">
        <CircleCheck /> No problems.
      </p>
    );
  }

  const unlisted = counts.error + counts.warning + counts.remark - problems.length;
  return (
    <>
      <ul className="problems" aria-label="Problems">
        {problems.map((problem, index) => (
          <ProblemRow key={index} problem={problem} />
        ))}
      </ul>
      {unlisted > 0 && <p className="problems-footnote">And {unlisted.toLocaleString()} more.</p>}
    </>
  );
}

function ProblemRow({ problem: { severity, message, range, notes, fixes } }: { problem: Problem }): ReactNode {
  const Icon = ICONS[severity];
  return (
    <li className={`problem-row ${severity}`}>
      <Icon role="img" aria-label={severity} />
      <div className="problem-text">
        <Located range={range} message={message} />
        {notes.map((note, index) => (
          <div key={index} className="problem-note">
            {note.range ? <Located range={note.range} message={note.message} /> : note.message}
          </div>
        ))}
      </div>
      <div className="problem-fixes">
        {fixes.map((fix, index) => (
          <Button key={index} icon={Wrench} variant="tinted" onClick={() => applyFix(fix)}>
            {fix.title}
          </Button>
        ))}
      </div>
    </li>
  );
}

function Located({ range, message }: { range: FileRange; message: string }): ReactNode {
  return (
    <button type="button" className="problem-link" onClick={() => reveal(range)}>
      <span className="problem-message">{message}</span>{' '}
      <span className="problem-place">
        {range.file && `${range.file} `}
        {range.startLineNumber}:{range.startColumn}
      </span>
    </button>
  );
}
