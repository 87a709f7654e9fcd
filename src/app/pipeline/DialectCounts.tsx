import type { CSSProperties, ReactNode } from 'react';
import type { Stage } from '../../worker/protocol.ts';
import type { PipelineRun } from '../store/conversion-slice.ts';
import { selectedStage } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';
import { chosenStep } from './dump.ts';

type Counts = Stage['counts'];
type Dialects = PipelineRun['dialects'];

export function useDialects(): Dialects {
  return useStore((state) => (state.run ?? state.result)?.dialects) ?? [];
}

/** From the highest level to the lowest, so that lowering drains a bar from left to right. */
function inOrder(counts: Counts, dialects: Dialects): Counts {
  const levelOf = (dialect: string): number => dialects.findIndex(({ name }) => name === dialect);
  return counts.toSorted(([a], [b]) => levelOf(a) - levelOf(b));
}

function colorOf(dialect: string, dialects: Dialects): CSSProperties {
  const hue = dialects.find(({ name }) => name === dialect)?.hue;
  return { background: hue === undefined ? 'oklch(0.7 0 0)' : `oklch(0.68 0.15 ${hue})` };
}

export function describeCounts(counts: Counts, dialects: Dialects): string {
  return inOrder(counts, dialects)
    .map(([dialect, count]) => `${dialect} ${count}`)
    .join(', ');
}

export function describeChange(change: number): string {
  return change === 0 ? '' : ` (${change > 0 ? '+' : '−'}${Math.abs(change)})`;
}

/** Each dialect's share of a stage's operations. */
export function DialectBar({ counts }: { counts: Counts }): ReactNode {
  const dialects = useDialects();
  return (
    <span className="dialect-bar">
      {inOrder(counts, dialects).map(([dialect, count]) => (
        <span key={dialect} style={{ ...colorOf(dialect, dialects), flexGrow: count }} />
      ))}
    </span>
  );
}

/** A dialect that has drained away since the stage before is still listed, at 0. */
export function DialectLegend({ counts, before }: { counts: Counts; before?: Counts }): ReactNode {
  const dialects = useDialects();
  const earlier = new Map(before);
  const now = new Map([...(before ?? []).map(([dialect]) => [dialect, 0] as const), ...counts]);
  return (
    <ul className="dialect-legend" aria-label="Operations by dialect">
      {inOrder([...now], dialects).map(([dialect, count]) => {
        const change = before ? count - (earlier.get(dialect) ?? 0) : 0;
        return (
          <li key={dialect}>
            <span className="dialect-swatch" style={colorOf(dialect, dialects)} />
            {dialect} <b>{count}</b>
            {describeChange(change)}
          </li>
        );
      })}
    </ul>
  );
}

export function StageCounts(): ReactNode {
  const stages = useStore((state) => state.run?.stages);
  const stage = useStore(selectedStage);
  const dumped = useStore((state) => state.workspace.language === 'mlir' && state.result?.dump?.[chosenStep(state)]);
  if (dumped && stage === 0) return <DialectLegend counts={dumped.counts} before={dumped.countsBefore} />;
  return <DialectLegend counts={stages?.[stage].counts ?? []} before={stages?.[stage - 1]?.counts} />;
}
