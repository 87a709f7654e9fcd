import type { CSSProperties, ReactNode } from 'react';
import type { Stage } from '../../worker/protocol.ts';
import { selectedStage } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';

type Counts = Stage['counts'];

/** From the highest level to the lowest, so that lowering drains a bar from left to right. */
const HUES = new Map([
  ['affine', 345],
  ['scf', 30],
  ['vector', 315],
  ['memref', 150],
  ['math', 120],
  ['index', 60],
  ['arith', 85],
  ['ub', 10],
  ['func', 295],
  ['cf', 195],
  ['builtin', undefined],
  ['llvm', 255],
]);
const ORDER = [...HUES.keys()];

function inOrder(counts: Counts): Counts {
  return counts.toSorted(([a], [b]) => ORDER.indexOf(a) - ORDER.indexOf(b));
}

function colorOf(dialect: string): CSSProperties {
  const hue = HUES.get(dialect);
  return { background: hue === undefined ? 'oklch(0.7 0 0)' : `oklch(0.68 0.15 ${hue})` };
}

export function describeCounts(counts: Counts): string {
  return inOrder(counts)
    .map(([dialect, count]) => `${dialect} ${count}`)
    .join(', ');
}

/** Each dialect's share of a stage's operations. */
export function DialectBar({ counts }: { counts: Counts }): ReactNode {
  return (
    <span className="dialect-bar">
      {inOrder(counts).map(([dialect, count]) => (
        <span key={dialect} style={{ ...colorOf(dialect), flexGrow: count }} />
      ))}
    </span>
  );
}

/** A dialect that has drained away since the stage before is still listed, at 0. */
export function DialectLegend({ counts, before }: { counts: Counts; before?: Counts }): ReactNode {
  const earlier = new Map(before);
  const now = new Map([...(before ?? []).map(([dialect]) => [dialect, 0] as const), ...counts]);
  return (
    <ul className="dialect-legend" aria-label="Operations by dialect">
      {inOrder([...now]).map(([dialect, count]) => {
        const change = before ? count - (earlier.get(dialect) ?? 0) : 0;
        return (
          <li key={dialect}>
            <span className="dialect-swatch" style={colorOf(dialect)} />
            {dialect} <b>{count}</b>
            {change !== 0 && ` (${change > 0 ? '+' : '−'}${Math.abs(change)})`}
          </li>
        );
      })}
    </ul>
  );
}

export function StageCounts(): ReactNode {
  const stages = useStore((state) => state.run?.stages);
  const stage = useStore(selectedStage);
  return <DialectLegend counts={stages?.[stage].counts ?? []} before={stages?.[stage - 1]?.counts} />;
}
