import { Download, Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Layout } from '../../worker/layout.ts';
import type { Language } from '../../worker/protocol.ts';
import { onScrollKey } from '../present/scrolling.ts';
import { TYPE_SIZES } from '../store/present-slice.ts';
import { useStore } from '../store/store.ts';
import { IconButton } from '../ui/Button.tsx';
import { Arrows } from './Arrows.tsx';
import { BlockBox } from './BlockBox.tsx';
import { Camera } from './camera.ts';
import { type Figure, FONT_SIZE, ROW_HEIGHT, TITLE_HEIGHT } from './figure.ts';
import { saveSvg } from './save-svg.ts';
import type { StepOnView } from './use-step.ts';

interface DrawingProps {
  figure: Figure;
  layout: Layout;
  pane: Language;
  language: Language;
  /** Where a run stands. */
  litLine: number | undefined;
  /** Where an analysis stands. */
  progress: StepOnView | undefined;
}

const ZOOM_STEP = 1.3;
const PAN_STEP = 80;
const DIRECTIONS: Partial<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function Drawing({ figure, layout, pane, language, litLine, progress }: DrawingProps): ReactNode {
  const { name, caption, part, look, boxes, edges } = figure;
  const svg = useRef<SVGSVGElement>(null);
  const content = useRef<SVGGElement>(null);
  const camera = useRef<Camera>(null);
  const framed = useRef('');
  const [focused, setFocused] = useState(0);
  const subject = JSON.stringify([name, caption, part, language, look, boxes.length, figure.analysis]);
  const lit = litLine === undefined ? -1 : boxes.findLastIndex(({ header }) => header.line <= litLine);

  useLayoutEffect(() => {
    const made = (camera.current = new Camera(svg.current!, content.current!));
    return () => made.dispose();
  }, []);

  const enlargement = useStore(({ isPresenting, typeSize }) =>
    isPresenting ? typeSize / TYPE_SIZES.usual : undefined,
  );
  useLayoutEffect(() => camera.current!.enlarge(enlargement), [enlargement]);
  useLayoutEffect(() => onScrollKey((right, down) => camera.current!.scrollBy(right, down)), []);

  useLayoutEffect(() => {
    camera.current!.show(layout, subject !== framed.current);
    framed.current = subject;
  }, [layout, subject]);

  useLayoutEffect(() => {
    if (lit < 0) return;
    const place = layout.nodes[lit];
    const row = boxes[lit].rows.findLastIndex(({ line, lastLine }) => lastLine > 0 && line <= litLine!);
    camera.current!.reveal({
      ...place,
      y: place.y + Math.max(row, 0) * ROW_HEIGHT,
      height: TITLE_HEIGHT + 2 * ROW_HEIGHT,
    });
  }, [layout, boxes, lit, litLine]);

  const visited = progress?.isStepping ? progress.step.blocks : [];
  const firstVisited = visited.at(0);
  useLayoutEffect(() => {
    if (firstVisited !== undefined) camera.current!.reveal(layout.nodes[firstVisited]);
  }, [layout, firstVisited]);

  const focusBlock = (index: number): void => {
    if (!boxes[index]) return;
    setFocused(index);
    content.current!.querySelectorAll<SVGGElement>('.flow-block')[index].focus({ preventScroll: true });
    camera.current!.reveal(layout.nodes[index]);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [x, y] = DIRECTIONS[event.key] ?? [0, 0];
    if (x + y !== 0 && event.shiftKey) camera.current!.panBy(-x * PAN_STEP, -y * PAN_STEP);
    else if (x + y !== 0) focusBlock(tabStop + x + y);
    else if (event.key === '+' || event.key === '=') camera.current!.zoomBy(ZOOM_STEP);
    else if (event.key === '-') camera.current!.zoomBy(1 / ZOOM_STEP);
    else if (event.key === '0') camera.current!.fit();
    else return;
    event.preventDefault();
  };
  const tabStop = Math.min(focused, boxes.length - 1);

  return (
    <>
      <svg ref={svg} className="flow-drawing" role="group" aria-label={`${caption} of @${name}`} onKeyDown={onKeyDown}>
        <g ref={content} fontSize={FONT_SIZE}>
          {layout.frames.map((place, index) => (
            <rect key={index} className="flow-frame" {...place} rx={10} />
          ))}
          <Arrows edges={edges} layout={layout} />
          {boxes.map((box, index) => (
            <BlockBox
              key={index}
              box={box}
              place={layout.nodes[index]}
              pane={pane}
              language={language}
              facts={progress?.facts}
              isVisited={visited.includes(index)}
              isTabStop={index === tabStop}
              litLine={index === lit ? litLine : undefined}
            />
          ))}
        </g>
      </svg>
      <div className="flow-tools">
        <IconButton icon={ZoomIn} label="Zoom in" onClick={() => camera.current!.zoomBy(ZOOM_STEP)} />
        <IconButton icon={ZoomOut} label="Zoom out" onClick={() => camera.current!.zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon={Scan} label="Fit the whole graph" onClick={() => camera.current!.fit()} />
        <IconButton icon={Download} label="Save as SVG" onClick={() => saveSvg(content.current!, layout, name)} />
      </div>
    </>
  );
}
