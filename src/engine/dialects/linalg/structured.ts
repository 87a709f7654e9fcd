// The one view that serves for every structured operation: a nest of loops, implied by the shapes of its operands.
import { dim } from '../../ir/affine/expressions.ts';
import type { AffineMap } from '../../ir/affine/maps.ts';
import type { Block } from '../../ir/block.ts';
import { OpInterface } from '../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import type { IteratorType } from './attributes.ts';

export interface Indexing {
  /** For each operand, from the loop counters to the indices of an element. */
  readonly indexingMaps: readonly AffineMap[];
  /** For each loop, outermost first. */
  readonly iteratorTypes: readonly IteratorType[];
  /** What the formula of a named operation calls its loops. */
  readonly loopNames?: readonly string[];
}

export interface Structured extends Indexing {
  readonly operation: Operation;
  /** Its operands are the inputs, and then the inits. */
  readonly inputs: readonly Value[];
  readonly inits: readonly Value[];
  /** Takes one element of each operand, and ends in a `linalg.yield` of one for each init. */
  readonly body: Block;
}

export const LinalgOp = new OpInterface<Structured>();

/** One dimension of one operand. */
export interface OperandDimension {
  readonly operand: number;
  readonly dimension: number;
}

/** Anything but a tensor or a memref is one element to linalg, even a vector. */
export function shapeOf(type: Type): readonly number[] {
  return type.kind === 'tensor' || type.kind === 'memref' ? type.shape : [];
}

export function elementOf(type: Type): Type {
  return type.kind === 'tensor' || type.kind === 'memref' ? type.element : type;
}

/** The map from `loopCount` counters to those at `positions`. */
export function projection(loopCount: number, positions: readonly number[]): AffineMap {
  return { dimCount: loopCount, symbolCount: 0, results: positions.map(dim) };
}

/** The loop that indexes each dimension, where every index is a loop's counter and none comes twice. */
export function projectedLoops({ results }: AffineMap): number[] | undefined {
  const loops = results.flatMap((expr) => (expr.kind === 'dim' ? expr.position : []));
  return new Set(loops).size === results.length ? loops : undefined;
}

/** For each loop, the dimension that gives it its size: the first that its counter alone indexes. */
export function loopSources(
  { indexingMaps, iteratorTypes }: Indexing,
  counts?: (candidate: OperandDimension) => boolean,
): OperandDimension[] {
  const sources = Array.from<OperandDimension>({ length: iteratorTypes.length });
  indexingMaps.forEach(({ results }, operand) =>
    results.forEach((expr, dimension) => {
      const candidate = { operand, dimension };
      if (expr.kind === 'dim' && (counts?.(candidate) ?? true)) sources[expr.position] ??= candidate;
    }),
  );
  return sources;
}

/** How often each loop runs, or `DYNAMIC`. */
export function staticLoopRanges(op: Structured): number[] {
  return loopSources(op).map(({ operand, dimension }) => shapeOf(op.operation.operand(operand).type)[dimension]);
}

/** Whether the body looks at the elements of this operand. An init that it ignores only gives a shape. */
export function payloadUses({ body }: Structured, operandIndex: number): boolean {
  return body.arguments[operandIndex].isUsed;
}
