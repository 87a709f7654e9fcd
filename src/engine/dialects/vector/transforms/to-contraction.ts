// Finds the contraction in a sum of products, and has its maps do the broadcasts and transpositions around it.
import { update } from '../../../ir/definition/assemble.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { scalarOf } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { isSameList } from '../../../support/lists.ts';
import type { CastOp } from '../../arith/cast-family.ts';
import { ExtF, ExtSI, MulF, MulI } from '../../arith/operations.ts';
import { replaced } from '../builders.ts';
import { sidesOf, type Side } from '../contraction.ts';
import { Broadcast, Contract, MultiReduction, Transpose } from '../operations.ts';
import { untransposed, upTo, vectorShapeOf } from '../positions.ts';
import { mapOfDimensions } from '../transfer.ts';

type Contraction = ViewOf<typeof Contract>;

/** Iterators that no side has are left out. */
function contract(
  { kind, iterator_types }: Pick<Contraction, 'kind' | 'iterator_types'>,
  sides: readonly Side[],
  rewriter: Rewriter,
): Value {
  const used = upTo(iterator_types.length).filter((i) => sides.some(({ iterators }) => iterators.includes(i)));
  const [lhs, rhs, acc] = sides.map(({ value }) => value);
  const indexing_maps = sides.map(({ iterators }) =>
    mapOfDimensions(
      rewriter.context,
      used.length,
      iterators.map((i) => used.indexOf(i)),
    ),
  );
  const parts = { lhs, rhs, acc, kind, indexing_maps, iterator_types: used.map((i) => iterator_types[i]) };
  return rewriter.value(Contract, parts, acc.type);
}

const sumOfProducts = pattern(MultiReduction, 'to-contraction', (op, rewriter) => {
  const { operation, kind, source, acc, reduction_dims } = op;
  const product = MulI.match(source.definingOp) ?? MulF.match(source.definingOp);
  if (kind !== 'add' || !product || reduction_dims.length === 0) return false;
  const all = upTo(source.type.shape.length);
  const iterator_types = all.map((i) => (reduction_dims.includes(i) ? 'reduction' : 'parallel'));
  const sides = [
    { value: product.lhs, iterators: all },
    { value: product.rhs, iterators: all },
    { value: acc, iterators: all.filter((i) => !reduction_dims.includes(i)) },
  ];
  return replaced(rewriter, operation, contract({ kind, iterator_types }, sides, rewriter));
});

/** Only dimensions added in front can go, and none along which a sum counts the same product several times. */
function beforeBroadcast(side: Side, { iterator_types }: Contraction): Side {
  const source = Broadcast.match(side.value.definingOp)?.source;
  if (source?.type.kind !== 'vector') return side;
  const shape = vectorShapeOf(side.value);
  const added = shape.length - source.type.shape.length;
  const repeatsTerms = upTo(added).some((i) => shape[i] !== 1 && iterator_types[side.iterators[i]] === 'reduction');
  if (added === 0 || repeatsTerms || !isSameList(shape.slice(added), source.type.shape)) return side;
  return { value: source, iterators: side.iterators.slice(added) };
}

const takeInBroadcasts = pattern(Contract, 'of-broadcast', (op, rewriter) => {
  const [oldLhs, oldRhs, acc] = sidesOf(op);
  const [lhs, rhs] = [oldLhs, oldRhs].map((side) => beforeBroadcast(side, op));
  if (lhs === oldLhs && rhs === oldRhs) return false;
  const isSummed = (i: number): boolean => op.iterator_types[i] === 'reduction';
  const [left, right] = [lhs, rhs].map(({ iterators }) => iterators.filter(isSummed));
  const factorsHave = (i: number): boolean => lhs.iterators.includes(i) || rhs.iterators.includes(i);
  if (!left.some((i) => right.includes(i)) || !acc.iterators.every(factorsHave)) return false;
  return replaced(rewriter, op.operation, contract(op, [lhs, rhs, acc], rewriter));
});

function beforeTranspose(side: Side): Side {
  const transpose = Transpose.match(side.value.definingOp);
  return transpose ? { value: transpose.source, iterators: untransposed(side.iterators, transpose.permutation) } : side;
}

const takeInTransposes = pattern(Contract, 'of-transpose', (op, rewriter) => {
  const [lhs, rhs, acc] = sidesOf(op);
  if (![lhs, rhs].some(({ value }) => Transpose.match(value.definingOp))) return false;
  return replaced(rewriter, op.operation, contract(op, [beforeTranspose(lhs), beforeTranspose(rhs), acc], rewriter));
});

/** Where it undoes the transposition of the start value. */
const takeInResultTranspose = pattern(Transpose, 'of-contraction', ({ operation, source, permutation }, rewriter) => {
  const op = source.hasOneUse ? Contract.match(source.definingOp) : undefined;
  const first = Transpose.match(op?.acc.definingOp);
  if (!op || !first || !permutation.every((from, to) => first.permutation[from] === to)) return false;
  const [lhs, rhs, acc] = sidesOf(op);
  return replaced(rewriter, operation, contract(op, [lhs, rhs, beforeTranspose(acc)], rewriter));
});

export const TO_CONTRACTION: readonly Pattern[] = [
  sumOfProducts,
  takeInBroadcasts,
  takeInTransposes,
  takeInResultTranspose,
];

/** A contraction widens its factors to the type of its result by itself. */
export const EXTENSIONS_INTO_CONTRACTION: readonly Pattern[] = [ExtF, ExtSI].map((extension: CastOp) =>
  pattern(Contract, `of-${extension.name}`, ({ operation }, rewriter) => {
    const [lhs, rhs] = [0, 1].map((i) => extension.match(operation.operand(i).definingOp)?.input);
    if (!lhs || !rhs || scalarOf(lhs.type) !== scalarOf(rhs.type)) return false;
    rewriter.modify(operation, () => update(Contract, operation, { lhs, rhs }));
    return true;
  }),
);
