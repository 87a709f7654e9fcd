import './comparison.css';
import { ArrowDownToDot, CircleCheck, CircleDashed, CircleHelp, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Comparison, Counterexample } from '../../worker/protocol.ts';
import { store } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import type { CompareJob } from './run-store.ts';
import { startRun } from './runner.ts';
import type { CallForm } from './use-call.ts';

const ICONS = { exhaustive: CircleCheck, agrees: CircleDashed, differs: CircleX, unknown: CircleHelp };

interface Props {
  readonly job: CompareJob;
  readonly comparison: Comparison;
  readonly form: CallForm;
}

export function ComparisonView({ job, comparison, form }: Props): ReactNode {
  const { verdict, isExhaustive, summary, details, counterexample } = comparison;
  const kind = isExhaustive ? 'exhaustive' : verdict;
  const Icon = ICONS[kind];
  const step = (entry: string): void => {
    const { language } = job.request;
    // It is the source that was compared, and MLIR's pane may be showing a later stage.
    if (language === 'mlir') store().update({ stage: 0 });
    form.setPane(language);
    form.load(['src', 'tgt'], counterexample!);
    form.setName(entry);
    startRun(language, { entry, arguments: argumentsOf(counterexample!) }, 'step');
  };
  const outcome = (entry: string, text: string): ReactNode => (
    <tr>
      <th scope="row">@{entry}</th>
      <td>{text}</td>
      <td>
        <Button icon={ArrowDownToDot} variant="outlined" disabled={job.isStale} onClick={() => step(entry)}>
          Step @{entry}
        </Button>
      </td>
    </tr>
  );

  return (
    <div className="comparison" data-verdict={kind}>
      <p className="comparison-verdict">
        <Icon /> {summary}
      </p>
      {counterexample && (
        <table aria-label={verdict === 'differs' ? 'Counterexample' : 'Undecided input'}>
          <tbody>
            {counterexample.input.map(({ name, value }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td colSpan={2}>{value}</td>
              </tr>
            ))}
            {outcome('src', counterexample.source)}
            {outcome('tgt', counterexample.target)}
          </tbody>
        </table>
      )}
      {[...details, ...(counterexample?.remarks ?? [])].map((text) => (
        <p key={text} className="item-detail">
          {text}
        </p>
      ))}
    </div>
  );
}

function argumentsOf({ input }: Counterexample): string[] {
  return input.map(({ name, value }) => (name.startsWith('@') ? `${name}=${value}` : value));
}
