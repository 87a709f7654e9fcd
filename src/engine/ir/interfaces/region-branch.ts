import type { Operation } from '../operation.ts';
import type { Region } from '../region.ts';
import type { Value } from '../value.ts';
import type { ConstantLookup } from './branch.ts';
import { OpInterface } from './op-interface.ts';

/** A place where control can go next, and the values that it takes along. */
export interface RegionSuccessor {
  /** Absent where control leaves the operation. */
  readonly region: Region | undefined;
  readonly operands: readonly Value[];
  /** The region's arguments, or the operation's results, that receive `operands`. It computes the others itself. */
  readonly inputs: readonly Value[];
}

/**
 * How control flows through an operation's regions. `from` is the operation itself, as it starts, or a terminator that
 * ends one of its regions. There is no answer for a terminator that the operation does not know.
 */
export const RegionBranch = new OpInterface<readonly RegionSuccessor[], [from: Operation, known: ConstantLookup]>();

/** True where none of its regions runs more than once each time that the operation does. */
export const RunsRegionsOnce = new OpInterface<true>();

/** `operands` become the last arguments of the region, after any induction variables. */
export function entering(region: Region, operands: readonly Value[] = []): RegionSuccessor {
  const all = region.first!.arguments;
  return { region, operands, inputs: all.slice(all.length - operands.length) };
}

export function leaving(op: Operation, operands: readonly Value[] = []): RegionSuccessor {
  return { region: undefined, operands, inputs: op.results.slice(0, operands.length) };
}

/** Both, where the condition is not known. */
export function either(
  condition: boolean | undefined,
  ifTrue: RegionSuccessor,
  ifFalse: RegionSuccessor,
): RegionSuccessor[] {
  return condition === undefined ? [ifTrue, ifFalse] : [condition ? ifTrue : ifFalse];
}
