// A `memref.alloca_scope` that frees nothing, or nothing that would not be freed at once anyway.
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { ownEffects } from '../../../ir/effects.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { Alloca, AllocaScope } from '../operations.ts';

type Scope = ViewOf<typeof AllocaScope>;

/** Besides functions, the operations at the end of whose body a `memref.alloca` may be freed. */
const SCOPES = new Set([AllocaScope.name, 'scf.for', 'scf.forall', 'scf.parallel', 'affine.for', 'affine.parallel']);

function isScope(op: Operation | undefined): boolean {
  return !!op && (op.has('function') || SCOPES.has(op.name));
}

function mayAllocateInside(op: Operation): boolean {
  let may = false;
  op.forEachChild((child) => {
    may ||= child.definition === Alloca || !ownEffects(child) || (!isScope(child) && mayAllocateInside(child));
  });
  return may;
}

function endsItsRegion({ block, next }: Operation): boolean {
  return next === block!.last && !block!.previous && !block!.next;
}

function inline({ operation, body }: Scope, rewriter: Rewriter): boolean {
  if (mayAllocateInside(operation) && !(isScope(operation.parentOp) && endsItsRegion(operation))) return false;
  const terminator = body.first!.last!;
  rewriter.inlineBlock(body.first!, [], operation.block!, operation);
  rewriter.replace(operation, terminator.operands);
  rewriter.erase(terminator);
  return true;
}

/** Moves allocations up to the next scope, where that ends just as this one does. */
function hoistAllocations({ operation }: Scope, rewriter: Rewriter): boolean {
  let outermost = operation;
  while (endsItsRegion(outermost) && outermost.parentOp?.block && !isScope(outermost.parentOp))
    outermost = outermost.parentOp;
  if (outermost === operation || !endsItsRegion(outermost) || !isScope(outermost.parentOp)) return false;
  const isInvariant = ({ block }: Value): boolean => !outermost.contains(block!.parentOp);
  const movable: Operation[] = [];
  operation.walk((op) => op.definition === Alloca && op.operands.every(isInvariant) && movable.push(op));
  for (const op of movable) rewriter.move(op, outermost.block!, outermost);
  return movable.length > 0;
}

export const SCOPE_PATTERNS: readonly Pattern[] = [
  pattern(AllocaScope, 'inline', inline),
  pattern(AllocaScope, 'hoist-allocations', hoistAllocations),
];
