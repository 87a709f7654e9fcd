// Contractions become dot products or outer products, and outer products become multiplications of rows.
import type { Builder } from '../../../ir/builder.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { isScalableVector, scalarOf } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { createConstant } from '../../arith/constant.ts';
import { shapedLike } from '../../arith/lanes.ts';
import * as arith from '../../arith/operations.ts';
import type { ReductionKind } from '../attributes.ts';
import { broadcast, combined, part, replaceByParts, replaced, transposed, typeOf, withPart } from '../builders.ts';
import { combiningOperation } from '../combining.ts';
import { hasWidenableLanes, iterationBounds, iteratorsOf, type Side, sidesOf } from '../contraction.ts';
import { Contract, Fma, OuterProduct, reducedType, Reduction } from '../operations.ts';
import { positionsIn, upTo, vectorShapeOf } from '../positions.ts';
import { mapOfDimensions } from '../transfer.ts';

type View = ViewOf<typeof Contract>;
export type ContractLowering = 'dot' | 'outerproduct';

function sumOfProducts(builder: Builder, lhs: Value, rhs: Value, acc?: Value): Value {
  const products = builder.value(combiningOperation('mul', typeOf(lhs).element), { lhs, rhs });
  return builder.value(Reduction, { kind: 'add', vector: products, acc });
}

/** Of a product of a matrix with a matrix or a vector: the factor that gives the rows of the result, and the other. */
interface MatrixProduct {
  readonly rows: Side;
  readonly columns: Side;
  readonly summed: number;
}

function matrixProductIn(op: View): MatrixProduct | undefined {
  const { iterator_types: kinds } = op;
  const [lhs, rhs, { iterators: kept }] = sidesOf(op);
  const summed = kinds.indexOf('reduction');
  if (kept.length === 0 || kept.length > 2 || kinds.length !== kept.length + 1 || (kinds.length === 3 && summed !== 2))
    return undefined;
  const [rows, columns] = lhs.iterators.includes(kept[0]) ? [lhs, rhs] : [rhs, lhs];
  const isOver = ({ iterators }: Side, wanted: readonly number[]): boolean =>
    iterators.length === wanted.length && wanted.every((iterator) => iterators.includes(iterator));
  const isPlain = isOver(rows, [kept[0], summed]) && isOver(columns, [...kept.slice(1), summed]);
  // Upstream knows the left factor of two matrices only by the first iterator.
  return isPlain && (kept.length === 1 || lhs.iterators.includes(0)) ? { rows, columns, summed } : undefined;
}

/** Transposes a matrix, unless the iterator is in that dimension already. */
function withIteratorAt(builder: Builder, { value, iterators }: Side, iterator: number, dimension: number): Value {
  return iterators.length === 1 || iterators[dimension] === iterator ? value : transposed(builder, value, [1, 0]);
}

function asDotProducts(
  { operation, acc, iterator_types }: View,
  { rows, columns, summed }: MatrixProduct,
  rewriter: Rewriter,
): boolean {
  if (summed !== iterator_types.length - 1) return false;
  const [left, right] = [rows, columns].map((factor) => withIteratorAt(rewriter, factor, summed, 1));
  const [leftRows, rightRows]: Value[][] = [[], []];
  const sums = positionsIn(vectorShapeOf(acc)).reduce(
    (whole, position) => {
      const [row, column] = position;
      const lhs = (leftRows[row] ??= part(rewriter, left, [row]));
      const rhs = column === undefined ? right : (rightRows[column] ??= part(rewriter, right, [column]));
      return withPart(rewriter, whole, position, sumOfProducts(rewriter, lhs, rhs));
    },
    createConstant(rewriter, acc.type, 0),
  );
  return replaced(
    rewriter,
    operation,
    rewriter.value(combiningOperation('add', scalarOf(acc.type)), { lhs: sums, rhs: acc }),
  );
}

function widened(builder: Builder, input: Value, lane: Type): Value {
  if (scalarOf(input.type) === lane) return input;
  return builder.value(
    lane.kind === 'float' ? arith.ExtF : arith.ExtSI,
    { input },
    shapedLike(builder.context, input.type, lane),
  );
}

function asOuterProducts(op: View, { rows, columns, summed }: MatrixProduct, rewriter: Rewriter): boolean {
  const { operation, kind, acc } = op;
  const along = rows.iterators.indexOf(summed);
  if (typeOf(rows.value).scalable[along] || !hasWidenableLanes(op)) return false;
  // The left factor is transposed first, whichever of the two it is.
  const isSwapped = !iteratorsOf(op)[0].includes(rows.iterators[1 - along]);
  const inOrder = <T>(pair: T[]): T[] => (isSwapped ? pair.reverse() : pair);
  const factors = inOrder(inOrder([rows, columns]).map((factor) => withIteratorAt(rewriter, factor, summed, 0)));
  const total = upTo(vectorShapeOf(rows.value)[along]).reduce((sum, index) => {
    const [left, right] = factors
      .map((factor) => part(rewriter, factor, [index]))
      .map((row) => widened(rewriter, row, scalarOf(acc.type)));
    return rewriter.value(OuterProduct, { lhs: left, rhs: right, acc: sum, kind }, acc.type);
  }, acc);
  return replaced(rewriter, operation, total);
}

/** The lanes at one index of any dimension. */
function layerOf(builder: Builder, whole: Value, dimension: number, index: number): Value {
  if (dimension < 0) return whole;
  if (dimension === 0) return part(builder, whole, [index]);
  return upTo(vectorShapeOf(whole)[0]).reduce(
    (layer, row) =>
      withPart(builder, layer, [row], layerOf(builder, part(builder, whole, [row]), dimension - 1, index)),
    createConstant(builder, reducedType(builder.context, typeOf(whole), [dimension]), 0),
  );
}

function withLayer(builder: Builder, start: Value, dimension: number, index: number, layer: Value): Value {
  if (dimension === 0) return withPart(builder, start, [index], layer);
  return upTo(vectorShapeOf(start)[0]).reduce(
    (whole, row) =>
      withPart(
        builder,
        whole,
        [row],
        withLayer(builder, part(builder, whole, [row]), dimension - 1, index, part(builder, layer, [row])),
      ),
    start,
  );
}

/** Those that both factors and the result have go first, then those of one factor, and last those that are summed over. */
function nextIterator(op: View): number {
  const [lhs, rhs] = iteratorsOf(op);
  const isShared = (iterator: number): boolean => lhs.includes(iterator) && rhs.includes(iterator);
  const batch = op.iterator_types.findIndex((kind, iterator) => kind === 'parallel' && isShared(iterator));
  return batch >= 0 ? batch : ([...lhs, ...rhs].find((iterator) => !isShared(iterator)) ?? 0);
}

/** Makes a contraction with one iterator less, for each value of that one. */
function peelIterator(op: View, rewriter: Rewriter): boolean {
  const { operation, context, lhs, rhs, acc, iterator_types: kinds } = op;
  if (kinds.length === 1) return replaced(rewriter, operation, sumOfProducts(rewriter, lhs, rhs, acc));
  const [peeled, factors] = [nextIterator(op), sidesOf(op)];
  const dimensions = factors.map(({ iterators }) => iterators.indexOf(peeled));
  if (
    factors.some(
      ({ value }, i) =>
        dimensions[i] >= 0 &&
        typeOf(value)
          .scalable.slice(0, dimensions[i] + 1)
          .includes(true),
    )
  )
    return false;
  const rest = {
    iterator_types: kinds.toSpliced(peeled, 1),
    indexing_maps: factors.map(({ iterators }) =>
      mapOfDimensions(
        context,
        kinds.length - 1,
        iterators.flatMap((iterator) => (iterator === peeled ? [] : iterator - Number(iterator > peeled))),
      ),
    ),
  };
  const isKept = dimensions[2] >= 0;
  const total = upTo(iterationBounds(op)[peeled]).reduce(
    (whole, index) => {
      const [left, right, start] = factors.map(({ value }, i) => layerOf(rewriter, value, dimensions[i], index));
      const layer = rewriter.value(Contract, { lhs: left, rhs: right, acc: isKept ? start : whole, ...rest });
      return isKept ? withLayer(rewriter, whole, dimensions[2], index, layer) : layer;
    },
    isKept ? createConstant(rewriter, acc.type, 0) : acc,
  );
  return replaced(rewriter, operation, total);
}

/** Whether it is a sum in the type of its factors. Only outer products can do any other. */
export function isPlainSum({ kind, lhs, acc }: View): boolean {
  return kind === 'add' && lhs.type.element === scalarOf(acc.type);
}

function multiplyAndCombine(
  builder: Builder,
  kind: ReductionKind,
  lhs: Value,
  rhs: Value,
  acc: Value | undefined,
): Value {
  const { element } = typeOf(lhs);
  if (acc && kind === 'add' && element.kind === 'float') return builder.value(Fma, { lhs, rhs, acc });
  const product = builder.value(combiningOperation('mul', element), { lhs, rhs });
  return acc ? combined(builder, kind, product, acc) : product;
}

const unrollOuterProduct = pattern(
  OuterProduct,
  'unroll',
  ({ operation, kind, lhs, rhs, acc, result: { type } }, rewriter) => {
    if (rhs.type.kind !== 'vector')
      return replaced(
        rewriter,
        operation,
        multiplyAndCombine(rewriter, kind, lhs, broadcast(rewriter, rhs, type), acc),
      );
    if (type.scalable[0]) return false;
    return replaceByParts(operation, rewriter, createConstant(rewriter, type, 0), 1, (position) =>
      multiplyAndCombine(
        rewriter,
        kind,
        broadcast(rewriter, part(rewriter, lhs, position), rhs.type),
        rhs,
        acc && part(rewriter, acc, position),
      ),
    );
  },
);

export function productPatterns(lowering: ContractLowering): Pattern[] {
  const unrollContract = pattern(Contract, 'unroll', (op, rewriter) => {
    const product = matrixProductIn(op);
    if (product && lowering === 'outerproduct' && asOuterProducts(op, product, rewriter)) return true;
    if (!isPlainSum(op)) return false;
    const isDot = product && lowering === 'dot' && !isScalableVector(op.acc.type);
    return (isDot && asDotProducts(op, product, rewriter)) || peelIterator(op, rewriter);
  });
  return [unrollContract, unrollOuterProduct];
}
