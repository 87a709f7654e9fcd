// A function as operations, tied to the text and the graph in which it is shown.
import { guarded } from '../../driver/guard.ts';
import { readSource } from '../../driver/source.ts';
import type { Block } from '../../ir/block.ts';
import type { Operation } from '../../ir/operation.ts';
import { symbolNameOf } from '../../ir/symbols.ts';
import type { Value } from '../../ir/value.ts';
import { fromByteString } from '../../support/byte-string.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import type { LineIndex } from '../../support/line-index.ts';
import type { Span } from '../../support/span.ts';
import type { FunctionBody } from '../graph/bodies.ts';
import { drawable, type FlowGraph } from '../graph/flow-graph.ts';
import { writtenName } from '../graph/written.ts';
import { parseText, type PaneText } from '../parsed-text.ts';
import { labelIn } from './findings.ts';

const LONGEST_NAME = 40;

export class DrawnFunction {
  readonly op: Operation;
  readonly pane: PaneText;
  readonly graph: FlowGraph;
  /** Those that the graph has, with their positions in it. An import drops unreachable blocks, and adds some. */
  readonly blocks = new Map<Block, number>();
  private readonly index: LineIndex;
  private readonly offsets: readonly number[];

  constructor(op: Operation, pane: PaneText, body: FunctionBody, graph: FlowGraph, index: LineIndex) {
    this.op = op;
    this.pane = pane;
    this.graph = graph;
    this.index = index;
    this.offsets = body.blocks().map(({ offset }) => offset);
    const taken = new Set<number>();
    for (const block of op.regions[0].blocks()) {
      const position = this.positionAt((block.last ?? block).span);
      if (!taken.has(position)) this.blocks.set(block, position);
      taken.add(position);
    }
  }

  /** Of the block that holds it. */
  positionAt({ start }: Span): number {
    return Math.max(
      0,
      this.offsets.findLastIndex((offset) => offset <= start),
    );
  }

  lineAt({ start }: Span): number {
    return this.index.position(start).line;
  }

  /** In the order of the text. */
  labelsOf(blocks: Iterable<Block>): string[] {
    return this.positionsOf(blocks).map((position) => labelIn(this.graph, position));
  }

  positionsOf(blocks: Iterable<Block>): number[] {
    return [...new Set(blocks)].flatMap((block) => this.blocks.get(block) ?? []).sort((a, b) => a - b);
  }

  /** Nothing for a constant of LLVM IR, which is no value there. */
  nameOf(value: Value): string | undefined {
    const { text, language } = this.pane;
    if (language === 'mlir') return drawable(writtenName(text, value), LONGEST_NAME);
    if (value.name === undefined) return undefined;
    // The import counts the numbered values anew, and the text may skip numbers.
    const written = /^%(?:"[^"]*"|[\w.$-]+)/.exec(text.slice(value.span.start, value.span.end))?.[0];
    return drawable(written ?? `%${fromByteString(value.name)}`, LONGEST_NAME);
  }

  /** In the order of the text. */
  namesOf(values: Iterable<Value>): string[] {
    return [...values].sort((a, b) => a.span.start - b.span.start).flatMap((value) => this.nameOf(value) ?? []);
  }
}

/** Nothing where the text has errors, or the body is not that of a function. */
export function functionAt(pane: PaneText, { span }: FunctionBody): Operation | undefined {
  const { environment } = parseText(pane);
  const version = pane.language === 'llvm' ? 22 : pane.version;
  const diagnostics = new Diagnostics();
  const source = guarded(diagnostics, () =>
    readSource({ ...pane, version, environment, allowUnregistered: true }, diagnostics),
  );
  let found: Operation | undefined;
  source?.module?.walk((op) => {
    const isFunction = symbolNameOf(op) !== undefined && !op.has('symbolTable') && op.regions.at(0)?.first;
    if (isFunction && span.start <= op.span.start && op.span.start < span.end) found ??= op;
  });
  return found;
}
