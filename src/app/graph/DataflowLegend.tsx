import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DataflowGraph } from '../../worker/protocol.ts';
import { IconButton } from '../ui/Button.tsx';
import { counted } from '../ui/counted.ts';
import { choose } from './choice.ts';

export function DataflowLegend({ graph: { nodes, edges, omittedEdges } }: { graph: DataflowGraph }): ReactNode {
  const countOf = (wanted: string): number => nodes.filter(({ kind }) => kind === wanted).length;
  return (
    <ul className="flow-legend item-detail" aria-label="Legend">
      <li data-mark="block">{counted(countOf('operation'), 'operation')}</li>
      {countOf('elsewhere') > 0 && <li data-mark="unreachable">{countOf('elsewhere')} from other parts</li>}
      {omittedEdges > 0 && <li data-mark="edge">{counted(omittedEdges, 'edge')} left out</li>}
      {edges.some(({ isIndirect }) => isIndirect) && <li data-mark="back">through a region or branch</li>}
    </ul>
  );
}

export function PartPicker({ graph: { part, parts } }: { graph: DataflowGraph }): ReactNode {
  if (parts.length < 2) return null;
  return (
    <div className="flow-parts" role="group" aria-label="Parts of the function">
      <IconButton
        icon={ChevronLeft}
        label="Previous part"
        disabled={part === 0}
        onClick={() => choose({ part: part - 1 })}
      />
      Part {part + 1} of {parts.length}
      <IconButton
        icon={ChevronRight}
        label="Next part"
        disabled={part === parts.length - 1}
        onClick={() => choose({ part: part + 1 })}
      />
    </div>
  );
}
