import { memo, type ReactNode } from 'react';
import type { Point, Size } from '../../worker/layout.ts';
import type { GraphLine, Language } from '../../worker/protocol.ts';
import { jumpTo } from '../drawer/jump.ts';
import { Code } from './Code.tsx';
import { idOf, type KnownFact, type KnownFacts } from './facts.ts';
import { type Box, FACT_GAP, PADDING, type Row, ROW_HEIGHT, TITLE_HEIGHT } from './figure.ts';

interface BlockBoxProps {
  box: Box;
  place: Point & Size;
  pane: Language;
  language: Language;
  isTabStop: boolean;
  /** The first of the lines at which a run stands, where this block has one. */
  litLine: number | undefined;
  /** What an analysis knows so far. */
  facts: KnownFacts | undefined;
  /** Whether its step is about this block. */
  isVisited: boolean;
}

const RADIUS = 6;

export const BlockBox = memo(function BlockBox(props: BlockBoxProps): ReactNode {
  const { box, place, pane, language, isTabStop, litLine, facts, isVisited } = props;
  const { label, header, isDashed, description, title, rows } = box;
  const { x, y, width, height } = place;
  const factsOn = (row: Row): KnownFact[] => row.facts?.flatMap((fact) => facts?.get(idOf(fact)) ?? []) ?? [];
  const known = rows.flatMap(factsOn);
  const jump = ({ line, column }: GraphLine): void => jumpTo(pane, line, column);
  return (
    <g
      className="flow-block"
      transform={`translate(${x} ${y})`}
      role="button"
      tabIndex={isTabStop ? 0 : -1}
      aria-label={[description, ...known.map(({ text }) => text)].join(', ')}
      aria-current={litLine !== undefined || isVisited ? 'step' : undefined}
      data-unreachable={isDashed || known.some(({ tone }) => tone === 'dead') || undefined}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        jump(header);
      }}
    >
      <rect className="flow-body" width={width} height={height} rx={RADIUS} />
      <g className="flow-title" onClick={() => jump(header)}>
        <rect width={width} height={TITLE_HEIGHT} rx={RADIUS} />
        {rows.length > 0 && <rect y={RADIUS} width={width} height={TITLE_HEIGHT - RADIUS} />}
        <text x={rows.length > 0 ? PADDING.x : width / 2} y={16} textAnchor={rows.length > 0 ? 'start' : 'middle'}>
          <tspan className="flow-label">{title.slice(0, label.length)}</tspan>
          <Code text={title.slice(label.length)} language={language} />
        </text>
      </g>
      {rows.map((row, index) => (
        <g
          key={index}
          className="flow-row"
          transform={`translate(0 ${TITLE_HEIGHT + PADDING.y + index * ROW_HEIGHT})`}
          data-lit={(litLine !== undefined && row.line <= litLine && litLine <= row.lastLine) || undefined}
          onClick={() => jump(row)}
        >
          <rect width={width} height={ROW_HEIGHT} />
          <text x={PADDING.x} y={12.5} xmlSpace="preserve">
            <Code text={row.text} language={language} />
            {factsOn(row).map(({ key, text, tone, isNew }, at) => (
              <tspan key={key} className="flow-fact" data-tone={tone} data-new={isNew || undefined}>
                {row.text || at > 0 ? FACT_GAP + text : text}
              </tspan>
            ))}
          </text>
        </g>
      ))}
      <rect className="flow-outline" width={width} height={height} rx={RADIUS} />
    </g>
  );
});
