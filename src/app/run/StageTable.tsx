import {
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CircleHelp,
  CircleSlash,
  CircleX,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { CheckedStage } from '../../worker/protocol.ts';
import { store } from '../store/store.ts';
import { titleOf } from './check-summary.ts';
import type { CheckJob } from './run-store.ts';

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

export function StageTable({ job }: { job: CheckJob }): ReactNode {
  return (
    <table className="stage-table" aria-label="Stages">
      <tbody>
        {job.stages.map((row) => {
          const { stage, judgement } = row;
          const verdict = judgement?.verdict ?? 'waiting';
          const [Icon, words] = VERDICTS[verdict];
          const show = (): void => (stage === 'export' ? store().showPane('llvm') : store().update({ stage }));
          return (
            <tr key={stage} data-verdict={verdict}>
              <th scope="row">
                <button type="button" disabled={job.isStale || verdict === 'missing'} onClick={show}>
                  <code>{titleOf(row, job.request.language)}</code>
                </button>
              </th>
              <td className="stage-verdict">
                <Icon /> {words}
              </td>
              <td>{judgement?.detail}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
