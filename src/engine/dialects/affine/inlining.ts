// Any value at the top of a function is a symbol. Inlined into a loop, it may no longer be one.
import { operationsIn, type OpDefinition } from '../../ir/definition/op-definition.ts';
import { isEffectFree } from '../../ir/effects.ts';
import { AdmitsBody, FitsHost } from '../../ir/interfaces/inlining.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Value } from '../../ir/value.ts';
import { isValidDim } from './operands.ts';
import * as affine from './operations.ts';
import { Parallel } from './parallel.ts';

const HOSTS: readonly OpDefinition[] = [affine.For, affine.If, Parallel];

/** `op` lies at the top of a callee, whose arguments are to be `passed`. */
function staysValid(op: Operation, passed: readonly Value[]): boolean {
  const map = op.attribute('map');
  if (op.regions.length > 0) return false;
  if (op.definition.dialect !== 'affine' || map?.kind !== 'affine-map') return isEffectFree(op);
  // Where a loop's counter is passed for a symbol, the canonicalization that follows makes a dimension of it.
  const { dimCount, symbolCount } = map;
  return op.operands
    .slice(op.operandCount - dimCount - symbolCount)
    .every(({ definingOp, index }) => (definingOp ? definingOp.has('constant') : isValidDim(passed[index])));
}

export const AFFINE_INLINING: readonly Model[] = [
  ...[...operationsIn(affine), Parallel].map((definition: OpDefinition) =>
    FitsHost.attach(definition, (_, host) => host.has('function') || HOSTS.includes(host.definition)),
  ),
  ...HOSTS.map((host) =>
    AdmitsBody.attach(host, (_, { first }, passed) => first!.operations().every((op) => staysValid(op, passed))),
  ),
];
