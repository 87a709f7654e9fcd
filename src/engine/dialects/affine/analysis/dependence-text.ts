// Dependences in words, for remarks and hover.
import type { Range } from '../../../ir/affine/simplify.ts';
import type { Operation } from '../../../ir/operation.ts';
import { visibilityOf } from '../../../ir/symbols.ts';
import type { Value } from '../../../ir/value.ts';
import type { Note } from '../../../support/diagnostics.ts';
import type { Access } from './accesses.ts';
import type { Dependence, Dependences } from './dependences.ts';

const DOUBTS = {
  aliasing: 'the two may reach the same memory',
  subscripts: 'where or when they access the buffer is not an affine function of the counters',
  effort: 'the subscripts are too many or too intricate to tell',
};

function distanceText({ least, most }: Range): string {
  if (least === undefined) return most === undefined ? 'any' : `${most} or less`;
  if (most === undefined) return `${least} or more`;
  return least === most ? `${least}` : `${least} to ${most}`;
}

/** `first` and `second` name the two sides, as in "one iteration" and "a later one". */
export function dependenceText(
  dependence: Dependence,
  analysis: Dependences,
  [first, second]: readonly [string, string] = ['an earlier one', 'an iteration'],
): string {
  const { source, sink, doubt } = dependence;
  const verb = sink.isWrite ? 'overwrite' : 'read';
  const what = `${second} ${doubt ? `may ${verb}` : `${verb}s`} what ${first} ${source.isWrite ? 'wrote' : 'read'}`;
  if (doubt) return `${what}, since ${isSameOutput(dependence) ? 'both may print' : DOUBTS[doubt]}`;
  const distances = analysis.distancesOf(dependence).map(distanceText);
  return distances.length > 0 ? `${what}, at the distance (${distances.join(', ')})` : what;
}

function isSameOutput({ source, sink }: Dependence): boolean {
  return source.base === sink.base && source.origins[0]?.kind === 'output';
}

function noteOn({ op, isWrite, memref }: Access, when: string): Note {
  const deed = memref ? `it is ${isWrite ? 'written' : 'read'} here` : `'${op.name}' has its effects here`;
  return { message: `${when} ${deed}`, span: op.span };
}

/** Says at `loop` what it is that a dependence forbids, and points at the two accesses. */
export function remarkOnDependence(
  loop: Operation,
  outcome: string,
  dependence: Dependence,
  analysis: Dependences,
  sides?: readonly [string, string],
): void {
  loop.context.diagnostics?.remark(
    'dependence',
    loop.span,
    `${outcome}: ${dependenceText(dependence, analysis, sides)}`,
    { notes: [noteOn(dependence.source, 'first'), noteOn(dependence.sink, 'then')] },
  );
}

/** Whether the accesses are independent only if callers outside the module pass buffers that do not overlap. */
export function trustsCallers(accesses: readonly Access[]): boolean {
  const outer = accesses.flatMap(({ origins, isWrite }) =>
    origins.filter(({ kind }) => kind === 'argument' || kind === 'global').map((origin) => ({ origin, isWrite })),
  );
  const argument = outer.find(({ origin }) => origin.kind === 'argument')?.origin;
  if (!argument || visibilityOf((argument.source as Value).argumentOf!.parentOp!) === 'private') return false;
  return outer.some(({ isWrite }) => isWrite) && outer.some(({ origin }) => origin !== argument);
}

export const TRUST = 'callers outside this module pass buffers that do not overlap';

export function remarkOnTrust(loop: Operation, accesses: readonly Access[]): void {
  if (trustsCallers(accesses))
    loop.context.diagnostics?.remarkOnce('distinct-arguments', loop.span, `this assumes, as MLIR does, that ${TRUST}`);
}
