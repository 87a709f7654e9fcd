import type { ReactNode } from 'react';
import { countOnView, useCost } from './cost-store.ts';
import { change, COUNTS } from './wording.ts';

/** The cell of one row of the check. Together they are the chart over the stages. */
export function CostBar({ row }: { row: number }): ReactNode {
  const name = useCost(countOnView);
  const tallies = useCost((state) => state.tallies);
  const values = tallies.map((tally) => ('counts' in tally ? tally.counts[name] : undefined));
  const [tally, value, before] = [tallies.at(row), values.at(row), values[row - 1]];
  if (value === undefined) {
    const problem = tally && 'problem' in tally ? tally.problem : undefined;
    return (
      <td className="cost-cell item-detail" title={problem}>
        {problem === undefined ? 'counting…' : 'not counted'}
      </td>
    );
  }
  const most = Math.max(1, ...values.map((each) => each ?? 0));
  return (
    <td className="cost-cell" data-count={name} data-value={value}>
      <div>
        <span className="cost-track">
          {value > 0 && <span className="cost-bar" style={{ width: `${(100 * value) / most}%` }} />}
        </span>
        <span className="cost-value">
          {value.toLocaleString()}
          <span className="visually-hidden"> {COUNTS[name].nouns[Number(value !== 1)]}</span>
        </span>
        <span className="cost-change" data-falls={before !== undefined && value < before ? '' : undefined}>
          {before !== undefined && change(before, value)}
        </span>
      </div>
    </td>
  );
}
