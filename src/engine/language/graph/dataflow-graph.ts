// Which operation of a function uses the results of which, as plain data for a drawing.
import { groupBy } from '../../support/group-by.ts';
import type { LineIndex } from '../../support/line-index.ts';
import type { PaneText } from '../parsed-text.ts';
import { answerAbout, drawable, type GraphAnswer, type GraphLine } from './flow-graph.ts';
import type { Frame, Input, Vertex } from './operations.ts';

export interface DataflowNode {
  /** It is `elsewhere` where it belongs to another part of the function, and this part uses it. */
  readonly kind: Vertex['kind'] | 'elsewhere';
  readonly header: GraphLine;
  readonly details: readonly string[];
  readonly frame: number | undefined;
}

export interface DataflowEdge extends Omit<Input, 'from'> {
  readonly from: number;
  readonly to: number;
}

export interface DataflowGraph {
  readonly name: string;
  readonly nodes: readonly DataflowNode[];
  readonly edges: readonly DataflowEdge[];
  /** Each stands around an operation and its regions, and comes after the one that it is in. */
  readonly frames: readonly { readonly parent: number | undefined }[];
  /** A large function is cut into parts that can be laid out and read. These are their first lines. */
  readonly parts: readonly number[];
  readonly part: number;
  /** The edges of an operation with more operands than a whole part may have. */
  readonly omittedEdges: number;
}

export interface DataflowQuestion {
  readonly name?: string;
  /** Chooses the function and the part, in the place of `name` and `part`. */
  readonly line?: number;
  readonly part?: number;
  readonly foldsRegions?: boolean;
}

/** The time that a layout takes grows with the product of the two. */
const MOST_VERTICES = 120;
const MOST_EDGES = 240;
const LONGEST_LINE = 44;

export function dataflowGraph(pane: PaneText, question: DataflowQuestion): GraphAnswer<DataflowGraph> {
  const { name, line, foldsRegions = false } = question;
  return answerAbout(pane, name, line, (body, index) => {
    const parts = cutIntoParts(body.vertices(foldsRegions));
    const firstLines = parts.map(([first]) => (first ? index.position(first.offset).line : 0));
    const wanted = line === undefined ? (question.part ?? 0) : firstLines.findLastIndex((first) => first <= line);
    const part = Math.max(0, Math.min(wanted, parts.length - 1));
    return { name: body.name, ...graphOf(parts[part], index), parts: firstLines, part };
  });
}

function cutIntoParts(vertices: readonly Vertex[]): Vertex[][] {
  const parts: Vertex[][] = [[]];
  let edges = 0;
  for (const vertex of vertices) {
    const { length } = parts.at(-1)!;
    edges += vertex.inputs.length;
    if (length === MOST_VERTICES || (length > 0 && edges > MOST_EDGES)) {
      parts.push([]);
      edges = vertex.inputs.length;
    }
    parts.at(-1)!.push(vertex);
  }
  return parts;
}

function graphOf(own: readonly Vertex[], index: LineIndex): Omit<DataflowGraph, 'name' | 'parts' | 'part'> {
  const allEdges = own.flatMap((to) => merged(to.inputs).map((input) => ({ ...input, to })));
  const edges = allEdges.slice(0, MOST_EDGES);
  const isOwn = new Set(own);
  const vertices = [...new Set([...own, ...edges.map(({ from }) => from)])].sort((a, b) => a.offset - b.offset);
  const places = new Map(vertices.map((vertex, place) => [vertex, place]));

  const frames = new Map<Frame, { place: number; parent: number | undefined }>();
  const placeOf = (frame: Frame | undefined): number | undefined => {
    if (!frame) return undefined;
    if (!frames.has(frame)) {
      const parent = placeOf(frame.parent);
      frames.set(frame, { place: frames.size, parent });
    }
    return frames.get(frame)!.place;
  };

  const nodes = vertices.map((vertex): DataflowNode => ({
    kind: isOwn.has(vertex) ? vertex.kind : 'elsewhere',
    header: { ...index.position(vertex.offset), text: drawable(vertex.title, LONGEST_LINE) },
    details: isOwn.has(vertex) ? vertex.details.map((detail) => drawable(detail, LONGEST_LINE)) : [],
    frame: isOwn.has(vertex) ? placeOf(vertex.frame) : undefined,
  }));
  return {
    nodes,
    edges: edges.map((edge) => ({ ...edge, from: places.get(edge.from)!, to: places.get(edge.to)! })),
    frames: Array.from(frames.values(), ({ parent }) => ({ parent })),
    omittedEdges: allEdges.length - edges.length,
  };
}

/** One edge from each source, however many of its values are used and how often. */
function merged(inputs: readonly Input[]): Input[] {
  return Array.from(
    groupBy(inputs, ({ from }) => from),
    ([from, alike]) => ({
      from,
      label: drawable([...new Set(alike.map(({ label }) => label))].filter(Boolean).join(', '), LONGEST_LINE),
      isIndirect: alike.every(({ isIndirect }) => isIndirect),
    }),
  );
}
