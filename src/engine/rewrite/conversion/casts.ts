import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { UnrealizedCast } from '../../ir/unrealized-cast.ts';
import { haveSameTypes } from '../equivalence.ts';

const USUAL_CHAIN = 4;

/** Bypasses those of `casts` that end a round trip, then erases those that nothing else needs. */
export function reconcileCasts(casts: readonly Operation[], rewriter: Rewriter): void {
  if (casts.length === 0) return;
  for (const cast of casts.toReversed()) {
    const start = startOfRoundTrip(cast);
    if (start) for (const result of cast.results) rewriter.replaceAllUses(result, start.operand(result.index));
  }

  const unneeded = new Set(casts);
  const isNeeded = ({ results }: Operation): boolean => results.some((result) => result.isUsedOutside(unneeded));
  const needed = casts.filter(isNeeded);
  for (let cast; (cast = needed.pop());) {
    if (!unneeded.delete(cast)) continue;
    for (const { definingOp } of cast.operands) if (definingOp) needed.push(definingOp);
  }
  for (const cast of unneeded) rewriter.erase(cast);
}

/** The nearest cast in the chain that leads to `last` whose inputs have the types that `last` gives. */
function startOfRoundTrip(last: Operation): Operation | undefined {
  const { results } = last;
  // Where values need not be defined before their uses, a chain can be a circle.
  let seen: Set<Operation> | undefined;
  for (let cast: Operation | undefined = last, length = 0; cast && !seen?.has(cast); cast = feedingCast(cast)) {
    if (++length > USUAL_CHAIN) (seen ??= new Set()).add(cast);
    const { operands } = cast;
    if (haveSameTypes(operands, results))
      return operands.some(({ definingOp }) => definingOp === last) ? undefined : cast;
  }
  return undefined;
}

function feedingCast({ operands }: Operation): Operation | undefined {
  const source = operands[0]?.definingOp;
  if (source?.definition !== UnrealizedCast || source.results.length !== operands.length) return undefined;
  return source.results.every((result, index) => result === operands[index]) ? source : undefined;
}
