import {
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CircleHelp,
  CircleSlash,
  CircleX,
  Dices,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { CheckedStage, Counterexample } from '../../worker/protocol.ts';
import { useCost, useCountedStage } from '../cost/cost-store.ts';
import { CostBar } from '../cost/CostBar.tsx';
import { isCounted } from '../cost/counting.ts';
import { store } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import { titleOf } from './check-summary.ts';
import type { CheckJob } from './run-store.ts';
import { startCheckOnManyInputs } from './runner.ts';
import type { CallForm } from './use-call.ts';

type Verdict = NonNullable<CheckedStage['judgement']>['verdict'];

const VERDICTS: Record<Verdict | 'waiting', readonly [LucideIcon, string]> = {
  reference: [CircleDot, 'reference'],
  agrees: [CircleCheck, 'agrees'],
  differs: [CircleX, 'differs'],
  crashes: [CircleAlert, 'crashes too'],
  missing: [CircleSlash, 'never ran'],
  unknown: [CircleHelp, 'cannot tell'],
  waiting: [CircleDashed, 'not run yet'],
};

export function StageTable({ job, form }: { job: CheckJob; form: CallForm }): ReactNode {
  const { entry, arguments: given } = job.call;
  const load = (counterexample: Counterexample): void => {
    form.load([entry], counterexample);
    form.setName(entry);
  };
  const hasCounts = isCounted(job);
  const countedStage = useCountedStage();
  const mayTryMore = job.phase === 'ended' && !job.isOnManyInputs && job.stages.length > 1 && given.length > 0;
  return (
    <>
      <table className="stage-table" aria-label="Stages">
        <tbody>
          {job.stages.map((row, index) => {
            const { stage, judgement, counterexample } = row;
            const verdict = judgement?.verdict ?? 'waiting';
            const [Icon, words] = VERDICTS[verdict];
            const title = titleOf(row, job.request.language);
            const show = (): void => {
              if (stage === 'export') store().showPane('llvm');
              else store().update({ stage });
              useCost.setState({ pane: stage === 'export' ? 'llvm' : stage === 0 ? job.request.language : 'mlir' });
            };
            return (
              <tr key={stage} data-verdict={verdict} aria-current={hasCounts && !job.isStale && stage === countedStage}>
                <th scope="row">
                  <button type="button" disabled={job.isStale || verdict === 'missing'} onClick={show}>
                    <code title={title}>{title}</code>
                  </button>
                </th>
                <td className="stage-verdict">
                  <Icon /> {words}
                </td>
                {hasCounts && <CostBar row={index} />}
                <td>
                  {judgement?.detail}{' '}
                  {counterexample && (
                    <Button variant="outlined" disabled={job.isStale} onClick={() => load(counterexample)}>
                      Use these arguments
                    </Button>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {mayTryMore && (
        <Button icon={Dices} variant="outlined" disabled={job.isStale} onClick={() => startCheckOnManyInputs(job.call)}>
          Try many inputs
        </Button>
      )}
    </>
  );
}
