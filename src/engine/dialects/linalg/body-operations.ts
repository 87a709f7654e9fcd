// The operations that stand inside a structured one.
import { AnyType, Index as IndexType, variadic } from '../../ir/definition/constraints.ts';
import { defineOp } from '../../ir/definition/op-definition.ts';
import type { AnyView, Problem } from '../../ir/definition/op-spec.ts';
import { i64Property } from '../../syntax/declare/properties.ts';
import { LinalgOp } from './structured.ts';

function verifyParent({ operation: { parentOp } }: AnyView): Problem | undefined {
  if (parentOp && (LinalgOp.isImplementedBy(parentOp) || parentOp.has('unregistered'))) return undefined;
  return "has to stand directly in the body of a structured operation, such as 'linalg.generic'";
}

export const Yield = defineOp({
  name: 'linalg.yield',
  summary: 'Ends the body of a structured operation, with the new element of each output.',
  operands: { values: variadic(AnyType) },
  traits: ['pure', 'terminator', 'returnLike'],
  format: `($values^)? attr-dict (':' type($values)^)?`,
  verify: verifyParent,
});

export const Index = defineOp({
  name: 'linalg.index',
  summary: 'The counter of one loop of the structured operation around it.',
  results: { result: IndexType },
  properties: { dim: i64Property },
  traits: ['pure'],
  format: `$dim attr-dict ':' type($result)`,
  verify: (op) => (op.dim < 0 ? 'counts loops from 0' : verifyParent(op)),
});
