// A `vector.contract` is a nest of loops, one for each iterator. Its maps say which iterators index each operand.
import type { AffineMap } from '../../ir/affine/maps.ts';
import type { Problem } from '../../ir/definition/op-spec.ts';
import { bitWidth, scalarOf } from '../../ir/types/queries.ts';
import type { Value } from '../../ir/value.ts';
import { vectorShapeOf } from './positions.ts';
import { dimensionsOf } from './transfer.ts';

export interface Contraction {
  readonly lhs: Value;
  readonly rhs: Value;
  readonly acc: Value;
  readonly indexing_maps: readonly AffineMap[];
  readonly iterator_types: readonly ('parallel' | 'reduction')[];
}

const OPERAND_NAMES = ['lhs', 'rhs', 'acc'];

/** For `lhs`, `rhs` and `acc`, the iterator of each dimension. */
export function iteratorsOf({ indexing_maps }: Contraction): number[][] {
  return indexing_maps.map(dimensionsOf);
}

/** An operand of a contraction, with the iterator along each of its dimensions. */
export interface Side {
  readonly value: Value;
  readonly iterators: readonly number[];
}

export function sidesOf(op: Contraction): Side[] {
  const values = [op.lhs, op.rhs, op.acc];
  return iteratorsOf(op).map((iterators, i) => ({ value: values[i], iterators }));
}

/** How often each iterator runs. */
export function iterationBounds(op: Contraction): number[] {
  const [iterators, sizes] = [iteratorsOf(op).flat(), [op.lhs, op.rhs, op.acc].flatMap(vectorShapeOf)];
  return op.iterator_types.map((_, iterator) => sizes[iterators.indexOf(iterator)]);
}

export function verifyContraction(op: Contraction): Problem | undefined {
  const { indexing_maps: maps, iterator_types: kinds } = op;
  if (maps.length !== 3) return 'expected an indexing map for each vector operand';
  const [iterators, shapes] = [iteratorsOf(op), [op.lhs, op.rhs, op.acc].map(vectorShapeOf)];
  for (const [i, { symbolCount, dimCount, results }] of maps.entries()) {
    if (symbolCount > 0) return `expected indexing map ${i} to have no symbols`;
    if (dimCount !== kinds.length) return `expected indexing map ${i} to have ${kinds.length} number of inputs`;
    if (results.length !== shapes[i].length)
      return `expected indexing map ${i} to have ${shapes[i].length} number of outputs`;
    if (results.some(({ kind }) => kind !== 'dim') || new Set(iterators[i]).size < results.length)
      return `expected indexing map ${i} to be a projected permutation of its inputs`;
  }
  const [lhs, rhs, acc] = iterators;
  if (!lhs.some((iterator) => kinds[iterator] === 'reduction' && rhs.includes(iterator)))
    return 'expected at least one contracting dimension pair';
  for (const [iterator, kind] of kinds.entries()) {
    const [first, ...others] = iterators.flatMap((list, operand) => {
      const dimension = list.indexOf(iterator);
      return dimension < 0
        ? []
        : { name: `dimension ${dimension} of ${OPERAND_NAMES[operand]}`, size: shapes[operand][dimension] };
    });
    if (!lhs.includes(iterator) && !rhs.includes(iterator))
      return `expected all dimensions to be either a LHS or a RHS dimension, but d${iterator} is neither`;
    const other = others.find(({ size }) => size !== first.size);
    if (other)
      return `invalid dimension map: d${iterator} runs over ${first.name}, of size ${first.size}, and over ${other.name}, of size ${other.size}`;
    const isSummed = kind === 'reduction' && lhs.includes(iterator) && rhs.includes(iterator);
    if (acc.includes(iterator) ? isSummed : kind === 'parallel')
      return `invalid accumulator/result vector shape: d${iterator} is ${kind}, but ${isSummed ? 'indexes' : 'does not index'} acc`;
  }
  return undefined;
}

/** Whether the lanes of the factors are those of the result, or can be widened to them. Nothing else has a meaning. */
export function hasWidenableLanes({ lhs, acc }: Contraction): boolean {
  const [from, to] = [scalarOf(lhs.type), scalarOf(acc.type)];
  return from === to || (from.kind === to.kind && bitWidth(from) < bitWidth(to));
}
