import { curveBasis, line } from 'd3-shape';
import { memo, type ReactNode } from 'react';
import type { Layout, Point } from '../../worker/layout.ts';
import type { GraphEdge } from '../../worker/protocol.ts';
import { LABEL_FONT_SIZE, labelSize } from './figure.ts';

const curveThrough = line<Point>(
  ({ x }) => x,
  ({ y }) => y,
).curve(curveBasis);

export const Arrows = memo(function Arrows({
  edges,
  layout,
}: {
  edges: readonly GraphEdge[];
  layout: Layout;
}): ReactNode {
  return edges.map((edge, index) => {
    const { points, label } = layout.edges[index];
    const { width, height } = labelSize(edge);
    const [before, tip] = points.slice(-2);
    const degrees = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
    return (
      <g key={index} className={edge.isBack ? 'flow-edge back' : 'flow-edge'} aria-hidden>
        <path className="flow-line" d={curveThrough(points)!} />
        <path
          className="flow-head"
          d="M0 0L-8 -3.5V3.5Z"
          transform={`translate(${tip.x} ${tip.y}) rotate(${degrees})`}
        />
        {width > 0 && (
          <g transform={`translate(${label.x} ${label.y})`} fontSize={LABEL_FONT_SIZE}>
            <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={4} />
            <text y={3.8} textAnchor="middle">
              <tspan data-condition={edge.condition}>{edge.condition}</tspan>
              {edge.condition && edge.passed && ' '}
              {edge.passed}
            </text>
          </g>
        )}
      </g>
    );
  });
});
