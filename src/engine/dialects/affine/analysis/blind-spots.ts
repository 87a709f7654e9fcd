// The dependences that upstream's analysis misses, so that a pass can say where it departs.
import { remarkOnDeparture } from '../../../ir/departures.ts';
import type { Operation } from '../../../ir/operation.ts';
import { affineAccessOf, type Access } from './accesses.ts';
import type { Dependence, Dependences } from './dependences.ts';
import type { Scope } from './iteration-space.ts';

/** Upstream compares only affine accesses through one and the same value, and only their first elements. */
export function isSeenUpstream(source: Access, sink: Access): boolean {
  const isPlain = ({ op, memref }: Access): boolean => affineAccessOf(op) !== undefined && memref === source.memref;
  const isSingle = ({ subscripts }: Access): boolean => subscripts.every((subscript) => !subscript?.spread);
  return [source, sink].every((access) => isPlain(access) && isSingle(access) && !access.isFolded);
}

/** It also takes the condition of an `affine.if` to hold in the `else`. */
export function isFoundUpstream({ source, sink, order }: Omit<Dependence, 'doubt'>, analysis: Dependences): boolean {
  const misread = (scope: Scope): Scope => ({
    ...scope,
    parent: scope.parent && misread(scope.parent),
    conditions: scope.opposite ?? scope.conditions,
  });
  const [first, second] = [source, sink].map((access) => [{ ...access, scope: misread(access.scope) }]);
  return isSeenUpstream(source, sink) && analysis.find(first, second, order) !== undefined;
}

export function remarkOnUnseenDependence(op: Operation): void {
  const fault = 'overlooks that two accesses here may touch the same element, and gives another result where they do';
  remarkOnDeparture(op, 'affine-unseen-dependence', fault);
}
