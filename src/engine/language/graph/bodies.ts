// The functions of a text in either language, reduced to what their graphs need.
import type { Block } from '../../ir/block.ts';
import { allSuccessorOperands, isKnownBranch } from '../../ir/branches.ts';
import { SuccessorLabel } from '../../ir/interfaces/branch.ts';
import { Callable } from '../../ir/interfaces/call.ts';
import type { Operation } from '../../ir/operation.ts';
import { symbolNameOf } from '../../ir/symbols.ts';
import { typeText } from '../../ir/text/style.ts';
import type { Value } from '../../ir/value.ts';
import { incomingSpans, successorLabel } from '../../llvm-ir/model/edges.ts';
import { successorsOf } from '../../llvm-ir/model/instructions.ts';
import type { LlvmFunction } from '../../llvm-ir/model/module.ts';
import { Names } from '../../llvm-ir/printer/names.ts';
import { llvmTypeText } from '../../llvm-ir/type-text.ts';
import { fromByteString } from '../../support/byte-string.ts';
import type { Span } from '../../support/span.ts';
import type { ParsedLlvmText, ParsedMlirText, ParsedText } from '../parsed-text.ts';
import { llvmVertices, mlirVertices, type Vertex } from './operations.ts';
import { isImplied, writtenName } from './written.ts';

export interface FunctionBody {
  readonly name: string;
  /** From its header to its closing brace. */
  readonly span: Span;
  blocks(): BodyBlock[];
  vertices(foldsRegions: boolean): Vertex[];
}

export interface BodyBlock {
  readonly label: string;
  /** With their types. */
  readonly arguments: readonly string[];
  /** Where it starts. */
  readonly offset: number;
  /** `depth` counts the regions around one, inside the block. */
  readonly statements: readonly { readonly span: Span; readonly depth: number }[];
  readonly exits: readonly Exit[];
}

export interface Exit {
  /** The position of the block in its function. Absent where the text does not define it. */
  readonly to: number | undefined;
  /** When it is taken. Empty for the only way out. */
  readonly condition: string;
  /** What the target's arguments or phis receive. */
  readonly passed: readonly string[];
}

/** Those that have one, in the order of the text, and then the operations that stand outside of functions. */
export function functionBodies(parsed: ParsedText): FunctionBody[] {
  return parsed.language === 'llvm' ? llvmBodies(parsed) : mlirBodies(parsed);
}

function llvmBodies(parsed: ParsedLlvmText): FunctionBody[] {
  return parsed.module.functions
    .filter(({ blocks }) => blocks.length > 0)
    .map((owner) => ({
      name: fromByteString(owner.name) || parsed.text.slice(owner.nameSpan.start + 1, owner.nameSpan.end),
      span: { start: owner.span.start, end: (owner.bodySpan ?? owner.span).end },
      blocks: () => llvmBlocks(parsed, owner),
      vertices: () => llvmVertices(parsed, owner),
    }))
    .sort((left, right) => left.span.start - right.span.start);
}

function llvmBlocks({ text, module }: ParsedLlvmText, owner: LlvmFunction): BodyBlock[] {
  const names = new Names(module).localsOf(owner);
  const positions = new Map(owner.blocks.map((block, position) => [block, position]));
  const written = ({ start, end }: Span): string => text.slice(start, end);

  return owner.blocks.map((block, position) => ({
    label: text[block.span.end] === ':' ? written(block.span) : names.get(block)!.slice(1),
    arguments: position > 0 ? [] : owner.arguments.map((value) => `${llvmTypeText(value.type)} ${names.get(value)}`),
    offset: block.span.start,
    // An upgrade can make several instructions of one.
    statements: [...new Map(block.instructions.map(({ span }) => [span.start, { span, depth: 0 }])).values()],
    exits: successorsOf(block).map((successor, index) => ({
      to: positions.get(successor),
      condition: successorLabel(block.instructions.at(-1)!, index, written),
      passed: incomingSpans(block, successor).map(written),
    })),
  }));
}

function mlirBodies({ text, module }: ParsedMlirText): FunctionBody[] {
  const bodies: FunctionBody[] = [];
  const outside: FunctionBody[] = [];
  const visit = (op: Operation): void => {
    if (op.has('symbolTable')) outside.push(...looseOperations(text, op));
    // An unregistered operation with a name and a body is as good as a function.
    const body = op.has('unregistered') && symbolNameOf(op) !== undefined ? op.regions.at(0) : Callable.of(op);
    if (!body) return op.forEachChild(visit);
    if (body.isEmpty) return;
    bodies.push({
      name: fromByteString(symbolNameOf(op) ?? ''),
      span: { start: op.span.start, end: body.span.end },
      blocks: () => mlirBlocks(text, body.blocks(), op.span.start),
      vertices: (foldsRegions) => mlirVertices(text, body, foldsRegions),
    });
  };
  visit(module);
  return [...bodies, ...outside];
}

/** Those of a module that are neither symbols nor modules, as if they were a function. */
function looseOperations(text: string, { regions: [region] }: Operation): FunctionBody[] {
  const all = region?.first?.operations() ?? [];
  const isItem = (op: Operation): boolean => op.has('symbolTable') || symbolNameOf(op) !== undefined;
  const loose = all.filter((op) => !isItem(op));
  if (loose.every((op) => op.resultCount + op.operandCount === 0 && op.regions.every(({ isEmpty }) => isEmpty)))
    return [];
  const skipped = new Set(all.filter(isItem));
  const span = { start: loose[0].span.start, end: loose.at(-1)!.regions.at(-1)?.span.end ?? loose.at(-1)!.span.end };
  return [
    {
      name: '(outside functions)',
      span,
      blocks: () => [
        { label: 'module', arguments: [], offset: span.start, statements: statementsOf(loose, 0), exits: [] },
      ],
      vertices: (foldsRegions) => mlirVertices(text, region, foldsRegions, skipped),
    },
  ];
}

function mlirBlocks(text: string, blocks: readonly Block[], start: number): BodyBlock[] {
  const positions = new Map(blocks.map((block, position) => [block, position]));
  const name = (value: Value): string => writtenName(text, value);

  return blocks.map((block) => {
    const { last } = block;
    const passed = last && isKnownBranch(last) ? allSuccessorOperands(last) : [];
    return {
      label: block.name === undefined ? 'entry' : `^${block.name}`,
      arguments: block.arguments.map((value) => `${name(value)}: ${typeText(value.type)}`),
      offset: block.name === undefined ? start : block.span.start,
      statements: statementsOf(block.operations(), 0),
      exits: block.successors.map((successor, index) => ({
        to: positions.get(successor),
        condition: SuccessorLabel.of(last!, index) ?? (block.successors.length > 1 ? `#${index}` : ''),
        passed: passed.at(index)?.map(name) ?? [],
      })),
    };
  });
}

function statementsOf(operations: readonly Operation[], depth: number): BodyBlock['statements'] {
  return operations.flatMap((op) => {
    if (isImplied(op)) return [];
    // The text can have them in another order: the default of an `scf.index_switch` is its first region.
    const regions = op.regions
      .filter(({ span }) => span.start > op.span.start)
      .sort((left, right) => left.span.start - right.span.start);
    const nested = regions.flatMap((region, index) => [
      ...region.blocks().flatMap((inner) => [...labelOf(inner, depth), ...statementsOf(inner.operations(), depth + 1)]),
      {
        span: { start: region.span.end - 1, end: (regions.at(index + 1)?.span.start ?? region.span.end - 1) + 1 },
        depth,
      },
    ]);
    return [{ span: op.span, depth }, ...nested];
  });
}

/** With its arguments, where the text has one. */
function labelOf({ name, span, first }: Block, depth: number): BodyBlock['statements'] {
  return name === undefined ? [] : [{ span: { start: span.start, end: first?.span.start ?? span.end }, depth }];
}
