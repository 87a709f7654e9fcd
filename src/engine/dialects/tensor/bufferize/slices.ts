// Extracting a slice makes a view, and inserting one copies into a view. Where the two meet, that copy folds away.
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { isEffectFree } from '../../../ir/effects.ts';
import {
  Bufferizable,
  READS,
  updatedInto,
  viewedAs,
  type Bufferization,
  type Bufferizer,
  type SubsetInsertion,
  type Tensor,
} from '../../../ir/interfaces/bufferizable.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Value } from '../../../ir/value.ts';
import { subviewType } from '../../memref/layouts.ts';
import { Copy, createSubView } from '../../memref/operations.ts';
import { areEqual, dynamicPart, type Mixed } from '../../shared/mixed-values.ts';
import { coversAll, sliceOf, storedSlice, type Slice, type StoredSlice } from '../../shared/slices.ts';
import { ExtractSlice, InsertSlice, ParallelInsertSlice } from '../operations.ts';

type Insertion = StoredSlice & { readonly source: Tensor; readonly dest: Value };

function extraction(op: ViewOf<typeof ExtractSlice>): Bufferization {
  const { shape } = op.result.type;
  return {
    access: () => viewedAs(op.result, 'unknown'),
    bufferType: () => ({ from: [op.source], derive: ([type]) => subviewType(op.context, type, sliceOf(op), shape) }),
    bufferize(bufferizer) {
      const view = createSubView(bufferizer, bufferizer.bufferOf(op.source), sliceOf(op), shape);
      bufferizer.replaceWithBuffers(op.operation, [view]);
    },
  };
}

function subsetOf(op: Insertion): SubsetInsertion {
  return {
    source: 0,
    destination: 1,
    isSubset(candidate) {
      const extracted = ExtractSlice.match(candidate.definingOp);
      if (extracted?.source !== op.dest) return false;
      const own = itemsOf(sliceOf(op));
      return itemsOf(sliceOf(extracted)).every((item, i) => areSameIndex(item, own[i]));
    },
    get neededValues() {
      return [...dynamicPart(itemsOf(sliceOf(op))), op.dest];
    },
    extract: (builder) => builder.value(ExtractSlice, { source: op.dest, ...storedSlice(sliceOf(op)) }, op.source.type),
  };
}

function itemsOf({ offsets, sizes, strides }: Slice): Mixed[] {
  return [...offsets, ...sizes, ...strides];
}

/** Tiling often computes one offset twice, once for each end of the round. */
function areSameIndex(left: Mixed, right: Mixed, depth: number = 3): boolean {
  if (areEqual(left, right)) return true;
  const [a, b] = [left, right].map((item) => (typeof item === 'number' ? undefined : item.definingOp));
  if (!a?.soleResult || a.definition !== b?.definition || depth === 0 || a.regions.length > 0 || !isEffectFree(a))
    return false;
  return (
    a.signature === b.signature && a.operands.every((operand, i) => areSameIndex(operand, b.operand(i), depth - 1))
  );
}

/** Gives the buffer of the destination. */
function copyIntoSlice(op: Insertion, bufferizer: Bufferizer): Value {
  const whole = bufferizer.bufferOf(op.dest);
  const target = createSubView(bufferizer, whole, sliceOf(op), op.source.type.shape);
  bufferizer.create(Copy, { source: bufferizer.bufferOf(op.source), target });
  return whole;
}

export const SLICE_MODELS: readonly Model[] = [
  Bufferizable.attach(ExtractSlice, extraction),
  Bufferizable.attach(InsertSlice, (op) => ({
    access: (operand) => (operand === 0 ? READS : updatedInto(op.result, !coversAll(sliceOf(op), op.dest.type.shape))),
    insertion: subsetOf(op),
    bufferType: () => ({ from: [op.dest] }),
    bufferize: (bufferizer) => bufferizer.replaceWithBuffers(op.operation, [copyIntoSlice(op, bufferizer)]),
  })),
  Bufferizable.attach(ParallelInsertSlice, (op) => ({
    access: (operand) => ({ reads: operand === 0, writes: operand === 1, constraint: 'never-copied' }),
    insertion: subsetOf(op),
    bufferize(bufferizer) {
      copyIntoSlice(op, bufferizer.before(op.operation.parentOp!));
      bufferizer.erase(op.operation);
    },
  })),
];
