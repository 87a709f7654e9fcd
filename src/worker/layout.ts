// Where the boxes and arrows of a graph go.
import { Graph, layout } from '@dagrejs/dagre';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface LayoutRequest {
  readonly isSideways: boolean;
  readonly nodes: readonly (Size & { readonly frame?: number })[];
  /** Rectangles around some of the nodes, and around other frames. */
  readonly frames: readonly { readonly parent: number | undefined }[];
  readonly edges: readonly { readonly from: number; readonly to: number; readonly label: Size }[];
}

export interface Layout extends Size {
  /** By their top left corners. */
  readonly nodes: readonly (Point & Size)[];
  readonly frames: readonly (Point & Size)[];
  /** Labels by their centres. */
  readonly edges: readonly { readonly points: readonly Point[]; readonly label: Point }[];
}

const MARGIN = 14;
/** How far the arrow from a node to itself stands out. */
const LOOP_REACH = 26;
const STRAIGHT_REACH = 7;

export function layOut({ isSideways, nodes, frames, edges }: LayoutRequest): Layout {
  const graph = new Graph({ multigraph: true, compound: frames.length > 0 });
  const spacing = { nodesep: 28, edgesep: 16, ranksep: 34, marginx: MARGIN, marginy: MARGIN };
  graph.setGraph({ rankdir: isSideways ? 'LR' : 'TB', ...spacing });
  const add = (id: string, size: Partial<Size>, frame: number | undefined): void => {
    graph.setNode(id, size);
    if (frame !== undefined) graph.setParent(id, `frame ${frame}`);
  };
  for (const [index, { parent }] of frames.entries()) add(`frame ${index}`, {}, parent);
  for (const [index, { frame, ...size }] of nodes.entries()) add(String(index), size, frame);
  for (const [index, { from, to, label }] of edges.entries()) {
    const room = from === to ? { width: label.width + LOOP_REACH, height: label.height + LOOP_REACH } : label;
    graph.setEdge(String(from), String(to), { ...room, labelpos: 'c' }, String(index));
  }
  layout(graph);

  const placeOf = (id: string): Point & Size => {
    const { x, y, width, height } = graph.node(id);
    return { x: x - width / 2, y: y - height / 2, width, height };
  };
  const boxes = nodes.map((_, index) => placeOf(String(index)));
  const routes = edges.map(({ from, to, label }, index) => {
    if (from === to) return loopBeside(boxes[from], label, isSideways);
    const { points, x = 0, y = 0 } = graph.edge(String(from), String(to), String(index));
    return { points: label.width > 0 ? straightThrough({ x, y }, points, isSideways) : points, label: { x, y } };
  });
  const { width, height } = graph.graph();
  return { width, height, nodes: boxes, frames: frames.map((_, index) => placeOf(`frame ${index}`)), edges: routes };
}

/** A spline cuts its corners, and would miss a label that stands on one. */
function straightThrough(label: Point, points: readonly Point[], isSideways: boolean): Point[] {
  const axis = isSideways ? 'x' : 'y';
  const step = Math.sign(points.at(-1)![axis] - points[0][axis]) * STRAIGHT_REACH;
  return points.flatMap((point) =>
    point.x === label.x && point.y === label.y
      ? [-step, step].map((by) => ({ ...point, [axis]: point[axis] + by }))
      : point,
  );
}

/** dagre keeps room for such an arrow, but draws it across the node. */
function loopBeside({ x, y, width, height }: Point & Size, label: Size, isSideways: boolean): Layout['edges'][number] {
  const at = (out: number, along: number): Point =>
    isSideways ? { x: x + width / 2 + along, y: y + height + out } : { x: x + width + out, y: y + height / 2 + along };
  const half = Math.min((isSideways ? width : height) / 2 - 6, 44);
  return {
    points: [at(0, half), at(LOOP_REACH, half), at(LOOP_REACH, 0), at(LOOP_REACH, -half), at(0, -half)],
    label: at(LOOP_REACH + 4 + (isSideways ? label.height : label.width) / 2, 0),
  };
}
