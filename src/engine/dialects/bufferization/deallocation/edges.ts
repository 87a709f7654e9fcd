// The condition under which a branch takes one of its edges.
import { denseElementAt } from '../../../ir/attributes/queries.ts';
import type { Builder } from '../../../ir/builder.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Value } from '../../../ir/value.ts';
import { createConstant } from '../../arith/constant.ts';
import * as arith from '../../arith/operations.ts';
import * as cf from '../../cf/operations.ts';
import { truth } from './buffers.ts';

export function hasKnownEdges({ definition, successors }: Operation): boolean {
  return successors.length === 0 || [cf.Branch, cf.CondBranch, cf.Switch].some((known) => known === definition);
}

/** `condition`, but false where the branch goes to another successor than the one at `edge`. */
export function whereTaken(branch: Operation, edge: number, condition: Value, builder: Builder): Value {
  return testsFor(branch, edge, builder).reduce((lhs, rhs) => builder.value(arith.AndI, { lhs, rhs }), condition);
}

function testsFor(branch: Operation, edge: number, builder: Builder): Value[] {
  if (branch.successors.length === 1) return [];
  const flag = branch.operand(0);
  if (branch.definition === cf.CondBranch)
    return [edge === 0 ? flag : builder.value(arith.XOrI, { lhs: truth(builder, true), rhs: flag })];
  const { case_values: keys, caseTargets } = cf.Switch.view(branch);
  const compare = (predicate: 'eq' | 'ne', position: number): Value => {
    const key = createConstant(builder, flag.type, denseElementAt(keys!, position));
    return builder.value(arith.CmpI, { predicate, lhs: flag, rhs: key });
  };
  return edge === 0 ? caseTargets.map((_, position) => compare('ne', position)) : [compare('eq', edge - 1)];
}
