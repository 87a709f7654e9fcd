// The patterns that vectorize all that they can: structured operations, insertions and copies.
import type { Builder } from '../../../ir/builder.ts';
import { vectorType } from '../../../ir/types/builtin-types.ts';
import { elementCount, hasStaticShape, isNumberType } from '../../../ir/types/queries.ts';
import { DYNAMIC, type ShapedType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { isSameList } from '../../../support/lists.ts';
import { createConstant } from '../../arith/constant.ts';
import { Copy } from '../../memref/operations.ts';
import { asValue } from '../../shared/mixed-values.ts';
import { hasUnitStrides, sliceOf } from '../../shared/slices.ts';
import { InsertSlice } from '../../tensor/operations.ts';
import { Poison } from '../../ub/operations.ts';
import { broadcast, onlyLane, typeOf } from '../../vector/builders.ts';
import { TransferRead, TransferWrite } from '../../vector/operations.ts';
import { defaultMap } from '../../vector/transfer.ts';
import { structuredPattern } from '../operations.ts';
import { whyNotVectorizable } from './precondition.ts';
import { vectorize } from './vectorize.ts';

function fitsInVector(type: ShapedType): boolean {
  return hasStaticShape(type) && isNumberType(type.element) && elementCount(type) > 0;
}

function readWhole(builder: Builder, base: Value, type: ShapedType, zero: Value, padding: Value): Value {
  const { context } = builder;
  const lanes = vectorType(context, type.shape, type.element);
  const [indices, in_bounds] = [type.shape.map(() => zero), type.shape.map(() => true)];
  const permutation_map = defaultMap(context, type, lanes)!;
  return builder.value(TransferRead, { base, indices, padding, permutation_map, in_bounds }, lanes);
}

const vectorizeCopy = pattern(Copy, 'vectorize', ({ operation, source, target }, rewriter) => {
  if (!fitsInVector(source.type) || !fitsInVector(target.type)) return false;
  const zero = asValue(rewriter, 0);
  const read = readWhole(rewriter, source, source.type, zero, rewriter.value(Poison, {}, source.type.element));
  const { indices, permutation_map, in_bounds } = TransferRead.view(read.definingOp!);
  const value = indices.length > 0 ? read : broadcast(rewriter, onlyLane(rewriter, read), read.type);
  return Boolean(
    rewriter.replaceWith(operation, TransferWrite, { value, base: target, indices, permutation_map, in_bounds }),
  );
});

const vectorizeInsertion = pattern(InsertSlice, 'vectorize', (insert, rewriter) => {
  const [{ operation, context, source, dest }, slice] = [insert, sliceOf(insert)];
  const lead = slice.sizes.length - source.type.shape.length;
  if (!fitsInVector(source.type) || !hasUnitStrides(slice)) return false;
  if (!isSameList(slice.sizes.slice(lead), source.type.shape)) return false;
  const padding = createConstant(rewriter, source.type.element, 0);
  const value = readWhole(rewriter, source, source.type, asValue(rewriter, 0), padding);
  const parts = {
    value,
    base: dest,
    indices: slice.offsets.map((offset) => asValue(rewriter, offset)),
    permutation_map: defaultMap(context, dest.type, typeOf(value))!,
    in_bounds: dest.type.shape.slice(lead).map((size) => size !== DYNAMIC),
  };
  return Boolean(rewriter.replaceWith(operation, TransferWrite, parts));
});

export const VECTORIZATION: readonly Pattern[] = [
  ...structuredPattern('vectorize', (op, rewriter) => {
    if (whyNotVectorizable(op, [])) return false;
    vectorize(op, [], rewriter);
    return true;
  }),
  vectorizeInsertion,
  vectorizeCopy,
];
