import type { Operation } from '../operation.ts';
import type { Value } from '../value.ts';
import { integerRangeOf, rangeHolds } from './integer-range.ts';
import { OpInterface } from './op-interface.ts';
import { mayBePoison } from './poison.ts';

/**
 * For an operation that MLIR 22 calls speculatable although it can be undefined behaviour: when it is, to complete
 * "... is undefined behaviour where". `isSpeculatable` keeps upstream's answer, since affine's verifier depends on it.
 */
export const SpeculationHazard = new OpInterface<string>();

/** The first operation, `root` or one inside it, that has a hazard. */
export function findHazard(root: Operation): { op: Operation; condition: string } | undefined {
  let found: ReturnType<typeof findHazard>;
  root.walk((op) => {
    const condition = found ? undefined : SpeculationHazard.of(op);
    if (condition !== undefined) found = { op, condition };
  });
  return found;
}

export function divisionHazard(divisor: Value, reading: 'signed' | 'unsigned'): string | undefined {
  const range = integerRangeOf(divisor);
  if (rangeHolds(range, 0n)) return 'the divisor is 0';
  if (reading === 'signed' && rangeHolds(range, -1n)) return 'the least value is divided by -1';
  return mayBePoison(divisor) ? 'the divisor is poison' : undefined;
}

export function boundHazard(bounds: readonly Value[]): string | undefined {
  return bounds.some((bound) => mayBePoison(bound)) ? 'a bound is poison' : undefined;
}
