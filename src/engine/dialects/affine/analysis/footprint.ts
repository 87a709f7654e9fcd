// How much memory a nest of loops touches.
import type { Operation } from '../../../ir/operation.ts';
import { bitWidth, elementCount, scalarOf } from '../../../ir/types/queries.ts';
import { DYNAMIC, type MemRefType } from '../../../ir/types/types.ts';
import { groupBy } from '../../../support/group-by.ts';
import { affineAccessOf } from './accesses.ts';
import type { Dependences } from './dependences.ts';
import { valueRanges } from './integer-solver.ts';
import type { IterationSpace } from './iteration-space.ts';

/** In bytes: for each buffer without a layout, the box around the elements of its affine accesses. Nothing where one is unbounded. */
export function footprintOf(nest: Operation, analysis: Dependences): number | undefined {
  const accesses = analysis
    .accessesIn(nest)
    .filter(({ op }) => affineAccessOf(op) && analysis.space.mayHold(op.block!, []));
  let total = 0;
  for (const [memref, ofBuffer] of groupBy(accesses, ({ memref }) => memref!)) {
    const { shape, element, layout } = memref.type as MemRefType;
    const boxes = ofBuffer.map(({ op }) => boxOf(op, analysis.space));
    const extents = shape.map((size, i) => {
      const least = boxes.reduce((low, box) => Math.min(low, box[i].least), Infinity);
      const most = boxes.reduce((high, box) => Math.max(high, box[i].most), -Infinity);
      return Math.max(0, Math.min(most, size === DYNAMIC ? Infinity : size - 1) - Math.max(least, 0) + 1);
    });
    // Upstream counts nothing for these, unless it fails to join their boxes, and its tile sizes follow from that.
    if (layout && (boxes.length === 1 || extents.every(Number.isFinite))) continue;
    const scalar = scalarOf(element);
    if (scalar.kind !== 'integer' && scalar.kind !== 'float') return undefined;
    total += extents.reduce(
      (a, b) => a * b,
      Math.ceil((bitWidth(scalar) * (element.kind === 'vector' ? elementCount(element) : 1)) / 8),
    );
  }
  return Number.isFinite(total) ? total : undefined;
}

function boxOf(op: Operation, space: IterationSpace): { least: number; most: number }[] {
  const { map, indices } = affineAccessOf(op)!;
  const sums = space.resultsOf({ map, operands: indices });
  return valueRanges(sums, space.factsIn(space.scopeOf(op.block!), [], sums)).map(({ least, most }) => ({
    least: Number(least ?? -Infinity),
    most: Number(most ?? Infinity),
  }));
}
