// What to draw of a function, and how large each part of it is.
import type { LayoutRequest, Size } from '../../worker/layout.ts';
import type { DataflowGraph, FlowGraph, GraphBlock, GraphEdge, GraphLine } from '../../worker/protocol.ts';

export interface Look {
  readonly showsDominators: boolean;
  readonly showsCode: boolean;
  readonly isSideways: boolean;
}

export interface Row extends GraphLine {
  /** Later than `line` in a row that stands for lines left out. */
  readonly lastLine: number;
}

export interface Box {
  /** The start of the title, which is set in bold. */
  readonly label: string;
  readonly header: GraphLine;
  readonly isDashed: boolean;
  readonly frame?: number;
  /** With its arrows, for someone who cannot see them. */
  readonly description: string;
  readonly title: string;
  readonly rows: readonly Row[];
}

export interface Figure {
  readonly name: string;
  readonly caption: 'Control-flow graph' | 'Dominator tree' | 'Dataflow graph';
  readonly part?: number;
  readonly look: Look;
  readonly frames: LayoutRequest['frames'];
  readonly boxes: readonly Box[];
  readonly edges: readonly GraphEdge[];
}

export const FONT_SIZE = 12;
export const LABEL_FONT_SIZE = 11;
export const TITLE_HEIGHT = 24;
export const ROW_HEIGHT = 17;
export const PADDING = { x: 10, y: 4 };
/** Of a character of a monospaced font, in ems. */
const ADVANCE = 0.6;
const MOST_ROWS = 40;

export function figureOf({ name, blocks, edges }: FlowGraph, look: Look): Figure {
  const dominations = blocks.flatMap(({ dominator }, to) =>
    dominator === undefined ? [] : { from: dominator, to, condition: '', passed: '', isBack: false },
  );
  const flows = look.showsCode ? edges : edges.map((edge) => ({ ...edge, passed: '' }));
  const arrows = look.showsDominators ? dominations : flows;
  const words = blocks.map(({ label, isReachable }) => [isReachable ? label : `${label}, unreachable`]);
  for (const { from, to, condition, isBack } of arrows) {
    const verb = look.showsDominators ? 'dominates' : isBack ? 'back to' : 'to';
    words[from].push(`${verb} ${blocks[to].label}${condition && ` on ${condition}`}`);
  }
  const boxes = blocks.map((block, index) => ({
    label: block.label,
    header: block.header,
    isDashed: !block.isReachable,
    description: words[index].join(', '),
    title: look.showsCode ? block.header.text : block.label,
    rows: look.showsCode ? rowsOf(block) : [],
  }));
  const caption = look.showsDominators ? 'Dominator tree' : 'Control-flow graph';
  return { name, caption, look, boxes, frames: [], edges: arrows };
}

export function dataflowFigureOf({ name, part, nodes, edges, frames }: DataflowGraph, look: Look): Figure {
  const words = nodes.map(({ header }) => [header.text]);
  for (const { from, to } of edges) words[from].push(`to ${nodes[to].header.text}`);
  const boxes = nodes.map(({ kind, header, details, frame }, index) => ({
    label: kind === 'argument' || kind === 'results' ? header.text : '',
    header,
    isDashed: kind === 'elsewhere',
    frame,
    description: words[index].join(', '),
    title: header.text,
    rows: look.showsCode ? details.map((text) => ({ ...header, text, lastLine: header.line })) : [],
  }));
  const arrows = edges.map(({ from, to, label, isIndirect }) => ({
    from,
    to,
    condition: '',
    passed: label,
    isBack: isIndirect,
  }));
  return { name, caption: 'Dataflow graph', part, look, boxes, frames, edges: arrows };
}

function rowsOf({ lines }: GraphBlock): Row[] {
  const rows = lines.map((line) => ({ ...line, lastLine: line.line }));
  if (rows.length <= MOST_ROWS) return rows;
  const left = rows.slice(MOST_ROWS - 2, -1);
  return rows.toSpliced(MOST_ROWS - 2, left.length, {
    ...left[0],
    text: `… ${left.length} more`,
    lastLine: left.at(-1)!.line,
  });
}

export function layoutRequestFor({ look, boxes, frames, edges }: Figure): LayoutRequest {
  return {
    isSideways: look.isSideways,
    frames,
    nodes: boxes.map(({ title, rows, frame }) => ({
      frame,
      width:
        Math.max(40, ...[title, ...rows.map(({ text }) => text)].map((text) => widthOf(text, FONT_SIZE))) +
        2 * PADDING.x,
      height: TITLE_HEIGHT + (rows.length > 0 ? rows.length * ROW_HEIGHT + 2 * PADDING.y : 0),
    })),
    edges: edges.map((edge) => ({ from: edge.from, to: edge.to, label: labelSize(edge) })),
  };
}

export function labelSize({ condition, passed }: GraphEdge): Size {
  const text = `${condition} ${passed}`.trim();
  return text ? { width: widthOf(text, LABEL_FONT_SIZE) + 8, height: 16 } : { width: 0, height: 0 };
}

/** East Asian scripts and emoji take up two cells. */
function widthOf(text: string, fontSize: number): number {
  return Math.ceil(text.replace(/[\u2e80-\ud7ff\uf900-\uffef]/g, '..').length * ADVANCE * fontSize);
}
