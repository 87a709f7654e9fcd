// Printing a vector becomes loops that print its lanes.
import type { Builder } from '../../../ir/builder.ts';
import type { Operation } from '../../../ir/operation.ts';
import { INDEX, integerType, vectorType, withElement } from '../../../ir/types/builtin-types.ts';
import { elementCount, isScalableVector } from '../../../ir/types/queries.ts';
import type { Type, VectorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern } from '../../../rewrite/pattern.ts';
import { createConstant } from '../../arith/constant.ts';
import * as arith from '../../arith/operations.ts';
import * as scf from '../../scf/operations.ts';
import * as vector from '../operations.ts';
import { storedPosition } from '../positions.ts';

/** Back ends extract lanes of odd widths badly, so those are widened to a power of two, and a byte at least. */
function withWholeBytes(builder: Builder, source: Value, type: VectorType): Value {
  const { element } = type;
  if (element.kind !== 'integer') return source;
  const width = 2 ** Math.ceil(Math.log2(Math.max(8, element.width)));
  const lanes = (lane: Type): Type => withElement(builder.context, type, lane);
  let value = builder.value(vector.Bitcast, { source }, lanes(integerType(element.width)));
  if (width !== element.width) {
    const extension = element.width === 1 || element.signedness === 'unsigned' ? arith.ExtUI : arith.ExtSI;
    value = builder.value(extension, { input: value }, lanes(integerType(width)));
  }
  return builder.value(vector.Bitcast, { source: value }, lanes(integerType(width, element.signedness)));
}

/** Fills the first region of a new `scf` operation, and leaves the builder at the start of it. */
function enterBody(builder: Builder, op: Operation, argumentTypes: readonly Type[] = []): readonly Value[] {
  const block = builder.createBlock(op.regions[0], argumentTypes);
  builder.before(builder.create(scf.Yield, {}));
  return block.arguments;
}

/** One loop for each dimension, around the printing of one lane. */
export const printLanes = pattern(vector.Print, 'to-loops', ({ operation, context, source, punctuation }, rewriter) => {
  const type = source?.type;
  if (type?.kind !== 'vector' || (type.shape.length > 1 && isScalableVector(type))) return false;
  const index = (value: number): Value => createConstant(rewriter, INDEX, value);
  let lanes = withWholeBytes(rewriter, source!, type);
  const { element } = lanes.type as VectorType;
  // LLVM can index only one dimension by a value.
  if (type.shape.length > 1)
    lanes = rewriter.value(vector.ShapeCast, { source: lanes }, vectorType(context, [elementCount(type)], element));

  const shape = type.shape.length > 0 ? type.shape : [1];
  const counters = shape.map((size, dimension) => {
    const [lowerBound, length, step] = [0, size, 1].map(index);
    const upperBound = type.scalable[dimension]
      ? rewriter.value(arith.MulI, { lhs: length, rhs: rewriter.value(vector.VScale, {}) })
      : length;
    const last = rewriter.value(arith.SubI, { lhs: upperBound, rhs: step });
    rewriter.create(vector.Print, { punctuation: 'open' });
    const loop = rewriter.create(scf.For, { lowerBound, upperBound, step }, []);
    rewriter.create(vector.Print, { punctuation: 'close' });
    const [counter] = enterBody(rewriter, loop, [INDEX]);
    const isNotLast = rewriter.value(arith.CmpI, { predicate: 'ult', lhs: counter, rhs: last });
    enterBody(rewriter, rewriter.create(scf.If, { condition: isNotLast }, []));
    rewriter.create(vector.Print, { punctuation: 'comma' });
    rewriter.atStart(counter.argumentOf!);
    return counter;
  });

  let [position, stride]: [Value | undefined, number] = [undefined, 1];
  for (const [dimension, counter] of [...counters.entries()].reverse()) {
    const distance = rewriter.value(arith.MulI, { lhs: index(stride), rhs: counter });
    position = position ? rewriter.value(arith.AddI, { lhs: position, rhs: distance }) : distance;
    stride *= shape[dimension];
  }
  const lane = rewriter.value(
    vector.Extract,
    { source: lanes, ...storedPosition(type.shape.length > 0 ? [position!] : []) },
    element,
  );
  rewriter.create(vector.Print, { source: lane, punctuation: 'no_punctuation' });
  rewriter.before(operation).replaceWith(operation, vector.Print, { punctuation });
  return true;
});
