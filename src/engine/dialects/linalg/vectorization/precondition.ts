// Which structured operations can be done all at once, on vectors with a dimension for each loop.
import { constantIn } from '../../../ir/affine/expressions.ts';
import type { AffineMap } from '../../../ir/affine/maps.ts';
import type { Operation } from '../../../ir/operation.ts';
import { isNumberType } from '../../../ir/types/queries.ts';
import { DYNAMIC } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { isSameList, positionsUpTo } from '../../../support/lists.ts';
import { Apply } from '../../affine/operations.ts';
import { Extract } from '../../tensor/operations.ts';
import { mostIterations } from '../loop-limits.ts';
import { Index, Yield } from '../operations.ts';
import { reductionInto } from '../reductions.ts';
import { staticLoopRanges, type Structured } from '../structured.ts';

/** The loops that index an operand, outermost first. */
export function loopsOf({ results }: AffineMap): number[] {
  return results.flatMap((expr) => (expr.kind === 'dim' ? expr.position : [])).sort((a, b) => a - b);
}

export function loopsOfType({ iteratorTypes }: Structured, type: 'parallel' | 'reduction'): number[] {
  return positionsUpTo(iteratorTypes.length).filter((loop) => iteratorTypes[loop] === type);
}

/** What it has that upstream can vectorize, and this cannot. */
export function unsupportedPartOf({ indexingMaps, body }: Structured): string | undefined {
  if (body.operations().some((inner) => Extract.match(inner) && Extract.view(inner).indices.length !== 1))
    return "a 'tensor.extract' that has not just one index";
  const windows = indexingMaps.flatMap(({ results }) => results.filter((expr) => 'lhs' in expr));
  return windows.length === 1 ? "a convolution's sliding window" : undefined;
}

/** `sizes` are those of the vectors, one for each loop. Without any, they are those of the loops. */
export function whyNotVectorizable(op: Structured, sizes: readonly number[]): string | undefined {
  const unsupported = unsupportedPartOf(op);
  if (unsupported) return `${unsupported} is not supported yet`;
  return whyNotSizes(op, sizes) ?? whyNotMaps(op) ?? whyNotBody(op) ?? whyNotInits(op);
}

function whyNotSizes(op: Structured, sizes: readonly number[]): string | undefined {
  const ranges = staticLoopRanges(op);
  if (ranges.includes(0)) return 'one of its loops never runs';
  if (sizes.length === 0)
    return ranges.includes(DYNAMIC) ? "the size of a loop is not static, so it needs 'vector_sizes'" : undefined;
  if (sizes.length !== ranges.length)
    return `it has ${ranges.length} loops, but there are ${sizes.length} vector sizes`;
  const limits = sizes.map((_, loop) => mostIterations(op, loop));
  const loop = limits.findIndex((most, i) => most !== Infinity && most > sizes[i]);
  return loop < 0
    ? undefined
    : `the vector size ${sizes[loop]} is too small for loop ${loop}, which can run ${limits[loop]} times`;
}

function whyNotMaps(op: Structured): string | undefined {
  const allowsZeros = op.iteratorTypes.includes('reduction');
  const operand = op.indexingMaps.findIndex((map) => {
    const zeros = allowsZeros ? map.results.filter((expr) => constantIn(expr) === 0n) : [];
    return new Set(loopsOf(map)).size + zeros.length !== map.results.length;
  });
  return operand < 0 ? undefined : `the indices of operand ${operand} are not just the counters of different loops`;
}

function whyNotBody({ body }: Structured): string | undefined {
  const isLane = ({ type }: Value): boolean => isNumberType(type);
  if (!body.arguments.every(isLane)) return 'its elements are not integers or floats';
  const hasVectorForm = (inner: Operation): boolean =>
    (inner.has('elementwise') || inner.has('constant') || [Index, Apply, Yield].some((op) => op.match(inner))) &&
    [...inner.operands, ...inner.results].every(isLane);
  const misfit = body
    .operations()
    .find((inner) => !hasVectorForm(inner) && !(Extract.match(inner) && isLane(inner.results[0])));
  return misfit && `the '${misfit.name}' in its body has no form for vectors`;
}

/** Each element of an init is either met once, or reduced into along all the reduction loops. */
function whyNotInits(op: Structured): string | undefined {
  for (const [init, map] of op.indexingMaps.slice(op.inputs.length).entries()) {
    const loops = loopsOf(map);
    if (loops.length === map.dimCount) continue;
    if (!isSameList(loops, loopsOfType(op, 'parallel')))
      return `init ${init} is not indexed by just the parallel loops`;
    if (!reductionInto(op, init))
      return `init ${init} is not reduced by one sum, product, minimum, maximum or bit operation`;
  }
  return undefined;
}
