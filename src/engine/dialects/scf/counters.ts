// The arguments of the body of a loop: first its counters, then the values that it carries.
import type { Operation } from '../../ir/operation.ts';
import type { Value } from '../../ir/value.ts';
import type { Mixed } from '../shared/mixed-values.ts';
import { Forall, forallBounds } from './forall.ts';
import { For, Parallel } from './operations.ts';

export interface Counter extends Readonly<Record<'lowerBound' | 'upperBound' | 'step', Mixed>> {
  readonly value: Value;
  readonly isUnsigned?: boolean;
}

/** None for anything but an `scf.for`, `scf.forall` or `scf.parallel`. */
export function countersOf(op: Operation | undefined): Counter[] {
  const [loop, forall] = [For.match(op), Forall.match(op)];
  if (loop) {
    const { lowerBound, upperBound, step, unsignedCmp, body } = loop;
    return [{ value: body.first!.arguments[0], lowerBound, upperBound, step, isUnsigned: unsignedCmp }];
  }
  const nest = forall ? forallBounds(forall) : Parallel.match(op);
  if (!nest) return [];
  const { lowerBounds, upperBounds, steps } = nest;
  const values = op!.regions[0].first!.arguments;
  return steps.map((step, i) => ({ value: values[i], lowerBound: lowerBounds[i], upperBound: upperBounds[i], step }));
}

export function counterOf(value: Value): Counter | undefined {
  return countersOf(value.argumentOf?.parentOp)[value.index];
}

/** The operand that an `scf.for` or `scf.forall` starts this argument with. */
export function tiedLoopInit(argument: Value): { loop: Operation; operand: number } | undefined {
  const loop = argument.argumentOf?.parentOp;
  if (!loop || countersOf(loop).length === 0 || counterOf(argument)) return undefined;
  return { loop, operand: loop.operandCount - argument.argumentOf!.arguments.length + argument.index };
}

/** The arguments through which a loop hands tensors from one iteration to the next. */
export function carriedBy(loop: Operation): Value[] {
  const { length } = countersOf(loop);
  return length === 0 ? [] : loop.regions[0].first!.arguments.slice(length);
}
