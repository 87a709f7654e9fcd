// What to draw of a function, and how large each part of it is.
import type { LayoutRequest, Size } from '../../worker/layout.ts';
import type {
  DataflowGraph,
  Fact,
  Findings,
  FlowGraph,
  GraphBlock,
  GraphEdge,
  GraphLine,
} from '../../worker/protocol.ts';
import { longestFacts } from './facts.ts';

export interface Look {
  readonly showsDominators: boolean;
  readonly showsCode: boolean;
  readonly isSideways: boolean;
}

export interface Row extends GraphLine {
  /** Later than `line` in a row that stands for lines left out, and 0 in one that stands for none. */
  readonly lastLine: number;
  /** Those that an analysis will write after the text, which is empty in a row that is only for them. */
  readonly facts?: readonly Fact[];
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
  readonly caption: 'Control-flow graph' | 'Dominator tree' | 'Post-dominator tree' | 'Dataflow graph';
  readonly part?: number;
  /** Tells one analysis from another, each of which is framed anew. */
  readonly analysis?: string;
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
const MOST_FACT_ROWS = 12;
export const FACT_GAP = '  ';

export function figureOf({ name, blocks, edges }: FlowGraph, look: Look, findings?: Findings): Figure {
  const { steps = [], postDominators, loops = [], loopOf = [] } = findings ?? {};
  const dominations = (postDominators ?? blocks.map(({ dominator }) => dominator)).flatMap((dominator, to) =>
    dominator === undefined ? [] : { from: dominator, to, condition: '', passed: '', isBack: false },
  );
  const flows = look.showsCode ? edges : edges.map((edge) => ({ ...edge, passed: '' }));
  const arrows = look.showsDominators ? dominations : flows;
  const words = blocks.map(({ label, isReachable }) => [isReachable ? label : `${label}, unreachable`]);
  for (const { from, to, condition, isBack } of arrows) {
    const verb = look.showsDominators ? `${postDominators ? 'post-' : ''}dominates` : isBack ? 'back to' : 'to';
    words[from].push(`${verb} ${blocks[to].label}${condition && ` on ${condition}`}`);
  }
  const facts = blocks.map((): Fact[] => []);
  for (const fact of longestFacts(steps)) facts[fact.block].push(fact);
  const boxes = blocks.map((block, index) => ({
    label: block.label,
    header: block.header,
    isDashed: !block.isReachable,
    description: words[index].join(', '),
    title: look.showsCode ? block.header.text : block.label,
    frame: loopOf.at(index),
    rows: withFacts(look.showsCode ? rowsOf(block) : [], block, facts[index]),
  }));
  const tree = postDominators ? 'Post-dominator tree' : 'Dominator tree';
  const caption = look.showsDominators ? tree : 'Control-flow graph';
  return { name, caption, analysis: steps.at(-1)?.question, look, boxes, frames: loops, edges: arrows };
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

/** A fact about a line that is not drawn gets a row of its own. */
function withFacts(code: readonly Row[], { header, lines }: GraphBlock, facts: readonly Fact[]): Row[] {
  const drawn = new Set<Fact['place']>(code.filter(({ line, lastLine }) => line === lastLine).map(({ line }) => line));
  const rowFor = (fact: Fact): Row => {
    const { line, column } = fact.place === 'end' ? (lines.at(-1) ?? header) : header;
    return { line, column, lastLine: 0, text: '', facts: [fact] };
  };
  const above = facts.filter(({ place }) => place !== 'end' && !drawn.has(place)).map(rowFor);
  const left = above.splice(MOST_FACT_ROWS);
  if (left.length > 0) above.push({ ...left[0], text: `… ${left.length} more beside the text`, facts: [] });
  return [
    ...above,
    ...code.map((row) => ({ ...row, facts: facts.filter(({ place }) => place === row.line && drawn.has(place)) })),
    ...facts.filter(({ place }) => place === 'end').map(rowFor),
  ];
}

function fullText({ text, facts = [] }: Row): string {
  return [text, ...facts.map((fact) => fact.text)].filter(Boolean).join(FACT_GAP);
}

export function layoutRequestFor({ look, boxes, frames, edges }: Figure): LayoutRequest {
  return {
    isSideways: look.isSideways,
    frames,
    nodes: boxes.map(({ title, rows, frame }) => ({
      frame,
      width: Math.max(40, ...[title, ...rows.map(fullText)].map((text) => widthOf(text, FONT_SIZE))) + 2 * PADDING.x,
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
