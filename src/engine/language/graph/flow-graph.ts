// The control-flow graph of a function, as plain data for a drawing.
import { DominatorTree } from '../../support/dominator-tree.ts';
import { LineIndex, type Position } from '../../support/line-index.ts';
import { parseText, type PaneText } from '../parsed-text.ts';
import { functionBodies, type BodyBlock, type FunctionBody } from './bodies.ts';

/** A line of a block, cut to a length that can be drawn. */
export interface GraphLine extends Position {
  readonly text: string;
}

export interface GraphBlock {
  readonly label: string;
  /** Its label with its arguments. */
  readonly header: GraphLine;
  readonly lines: readonly GraphLine[];
  /** The position of its immediate dominator. Absent for the entry and for unreachable blocks. */
  readonly dominator: number | undefined;
  readonly isReachable: boolean;
}

export interface GraphEdge {
  readonly from: number;
  readonly to: number;
  /** `true`, `default`, `1, 2`, `unwind` and so on. */
  readonly condition: string;
  /** The values that it hands to the target's arguments or phis, in parentheses. */
  readonly passed: string;
  /** Whether the target dominates the source, which makes a loop. */
  readonly isBack: boolean;
}

export interface FlowGraph {
  readonly name: string;
  readonly blocks: readonly GraphBlock[];
  readonly edges: readonly GraphEdge[];
}

export interface GraphAnswer<Graph = FlowGraph> {
  readonly language: PaneText['language'];
  /** Names are made unique, since nested modules can repeat one. */
  readonly functions: readonly { readonly name: string; readonly firstLine: number; readonly lastLine: number }[];
  /** Absent where no function has a body. */
  readonly graph: Graph | undefined;
}

const LONGEST_LINE = 64;
const LONGEST_EDGE_LABEL = 28;

export function flowGraph(pane: PaneText, name?: string, line?: number): GraphAnswer {
  return answerAbout(pane, name, line, (body, index) => graphOf(pane.text, index, body));
}

/** The function around the line, or else the one with the name, or else the first. It works on a text with errors too. */
export function answerAbout<Graph>(
  pane: PaneText,
  name: string | undefined,
  line: number | undefined,
  draw: (body: FunctionBody, index: LineIndex) => Graph,
): GraphAnswer<Graph> {
  const bodies = withUniqueNames(functionBodies(parseText(pane)));
  const index = new LineIndex(pane.text);
  const functions = bodies.map(({ name, span }) => ({
    name,
    firstLine: index.position(span.start).line,
    lastLine: index.position(span.end).line,
  }));
  const around = functions.findIndex(
    ({ firstLine, lastLine }) => line !== undefined && firstLine <= line && line <= lastLine,
  );
  const body = bodies[around] ?? bodies.find((candidate) => candidate.name === name) ?? bodies.at(0);
  return { language: pane.language, functions, graph: body && draw(body, index) };
}

function withUniqueNames(bodies: readonly FunctionBody[]): FunctionBody[] {
  const counts = new Map<string, number>();
  return bodies.map((body) => {
    const count = (counts.get(body.name) ?? 0) + 1;
    counts.set(body.name, count);
    return count === 1 ? body : { ...body, name: `${body.name} (${count})` };
  });
}

export function graphOf(text: string, index: LineIndex, body: FunctionBody): FlowGraph {
  const blocks = body.blocks();
  const successors = blocks.map(({ exits }) => exits.flatMap(({ to }) => to ?? []));
  const dominators = new DominatorTree<number>(0, (position) => successors[position]);
  const isBack = (from: number, to: number): boolean => dominators.isReachable(from) && dominators.dominates(to, from);
  const lineAt = (offset: number, content: string, depth: number): GraphLine => ({
    ...index.position(offset),
    text: '  '.repeat(depth) + drawable(content, LONGEST_LINE),
  });
  return {
    name: body.name,
    blocks: blocks.map(({ label, arguments: parameters, offset, statements }, position) => ({
      label: drawable(label, LONGEST_LINE),
      header: lineAt(offset, parameters.length > 0 ? `${label}(${parameters.join(', ')})` : label, 0),
      lines: statements.map(({ span, depth }) => lineAt(span.start, text.slice(span.start, span.end).trimEnd(), depth)),
      dominator: dominators.immediateDominator(position),
      isReachable: dominators.isReachable(position),
    })),
    edges: blocks.flatMap((block, from) => edgesOf(block, from, isBack)),
  };
}

/** Exits that differ only in their condition, as the cases of a switch often do, are one edge. */
function edgesOf({ exits }: BodyBlock, from: number, isBack: (from: number, to: number) => boolean): GraphEdge[] {
  const merged = new Map<string, { to: number; conditions: string[]; passed: string }>();
  for (const { to, condition, passed: values } of exits) {
    if (to === undefined) continue;
    const passed = values.length > 0 ? `(${values.join(', ')})` : '';
    const key = `${to} ${passed}`;
    if (!merged.has(key)) merged.set(key, { to, conditions: [], passed });
    if (condition) merged.get(key)!.conditions.push(condition);
  }
  return Array.from(merged.values(), ({ to, conditions, passed }) => ({
    from,
    to,
    condition: drawable(conditions.join(', '), LONGEST_EDGE_LABEL),
    passed: drawable(passed, LONGEST_EDGE_LABEL),
    isBack: isBack(from, to),
  }));
}

/** On one line, and without the characters that XML forbids or that would reorder the text around them. */
export function drawable(text: string, most: number): string {
  const line = text.slice(0, 8 * most).replace(/\s*\n\s*|\t/g, ' ');
  const cut = line.length > most ? `${line.slice(0, most - 1)}…` : line;
  return cut.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}]/gu, '\uFFFD');
}
