import { UnrealizedCast } from '../../dialects/builtin/builtin.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { sameTypes } from '../../ir/types/queries.ts';
import { typesOf } from '../../ir/value.ts';

/** Bypasses those of `casts` that end a round trip, then erases those that nothing else needs. */
export function reconcileCasts(casts: readonly Operation[], rewriter: Rewriter): void {
  for (const cast of casts.toReversed()) {
    const start = startOfRoundTrip(cast);
    if (start) for (const result of cast.results) rewriter.replaceAllUses(result, start.operands[result.index]);
  }

  const unneeded = new Set(casts);
  const isNeeded = (cast: Operation): boolean =>
    cast.results.some((result) => result.users().some((user) => !unneeded.has(user)));
  const needed = casts.filter(isNeeded);
  for (let cast; (cast = needed.pop());) {
    if (!unneeded.delete(cast)) continue;
    for (const { definingOp } of cast.operands) if (definingOp) needed.push(definingOp);
  }
  for (const cast of unneeded) rewriter.erase(cast);
}

/** The nearest cast in the chain that leads to `last` whose inputs have the types that `last` gives. */
function startOfRoundTrip(last: Operation): Operation | undefined {
  const wanted = typesOf(last.results);
  // Where values need not be defined before their uses, a chain can be a circle.
  const seen = new Set<Operation>();
  for (let cast: Operation | undefined = last; cast && !seen.has(cast); cast = feedingCast(cast)) {
    seen.add(cast);
    if (!sameTypes(typesOf(cast.operands), wanted)) continue;
    return cast.operands.some(({ definingOp }) => definingOp === last) ? undefined : cast;
  }
  return undefined;
}

function feedingCast({ operands }: Operation): Operation | undefined {
  const source = operands[0]?.definingOp;
  if (source?.definition !== UnrealizedCast || source.results.length !== operands.length) return undefined;
  return source.results.every((result, index) => result === operands[index]) ? source : undefined;
}
