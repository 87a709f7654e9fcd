import { dim } from '../../ir/affine/expressions.ts';
import { update } from '../../ir/definition/assemble.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { Apply } from '../affine/operations.ts';
import { Generic, Index } from './operations.ts';
import { compose, invert } from './permutations.ts';
import { projection, type Structured } from './structured.ts';

/** Reorders the loops of a linalg.generic, in place. Loop `i` becomes what loop `order[i]` was. */
export function interchange(op: Structured, order: readonly number[], rewriter: Rewriter): void {
  const { operation, indexingMaps, iteratorTypes, body } = op;
  const places = invert(order);
  const oldCounters = projection(order.length, places);
  rewriter.modify(operation, () =>
    update(Generic, operation, {
      indexing_maps: indexingMaps.map((map) => compose(map, oldCounters)),
      iterator_types: order.map((loop) => iteratorTypes[loop]),
    }),
  );
  for (const inner of body.operations()) {
    const index = Index.match(inner);
    if (!index) continue;
    rewriter.startAt(inner);
    const inputs = order.map((_, loop) => rewriter.value(Index, { dim: loop }));
    rewriter.replaceWith(inner, Apply, { map: { ...oldCounters, results: [dim(places[index.dim])] }, inputs });
  }
}
