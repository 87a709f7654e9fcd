import { CircleCheck, CircleDashed, CircleDot, CircleHelp, CircleX, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CheckedStage } from '../../worker/protocol.ts';
import { passName } from '../pipeline/flags.ts';
import { store } from '../store/store.ts';
import { counted } from '../ui/counted.ts';
import type { CheckJob } from './run-store.ts';

type Verdict = NonNullable<CheckedStage['judgement']>['verdict'];

const VERDICTS: Record<Verdict | 'waiting', readonly [LucideIcon, string]> = {
  reference: [CircleDot, 'reference'],
  agrees: [CircleCheck, 'agrees'],
  differs: [CircleX, 'differs'],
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
                <button type="button" disabled={job.isStale} onClick={show}>
                  <code>{titleOf(job, row)}</code>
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

function titleOf({ request }: CheckJob, { stage, flag }: CheckedStage): string {
  if (flag !== undefined) return passName(flag);
  return stage === 'export' ? 'LLVM IR' : request.language === 'llvm' ? 'Imported' : 'Source';
}

export function summarizeCheck(job: CheckJob): string {
  const { stages } = job;
  if (stages.length === 0) return 'The source has errors';
  const culprit = stages.find(({ judgement }) => judgement?.verdict === 'differs');
  if (culprit) return `The behaviour changes at ${titleOf(job, culprit)}`;
  const unknown = stages.filter(({ judgement }) => judgement?.verdict === 'unknown').length;
  if (unknown > 0) return `${counted(unknown, 'stage')} of ${stages.length} could not be judged`;
  return stages.length === 1 ? 'There is only one stage. Add a pass to compare.' : `All ${stages.length} stages agree`;
}
