import type { Operation } from '../ir/operation.ts';
import { Rewriter } from '../ir/rewriter.ts';
import { UnrealizedCast } from '../ir/unrealized-cast.ts';
import { definePass, type PassContext } from '../passes/pass.ts';
import { reconcileCasts } from '../rewrite/conversion/casts.ts';
import { independentParts } from '../rewrite/independent-parts.ts';

export const reconcileUnrealizedCasts = definePass({
  name: 'reconcile-unrealized-casts',
  className: 'ReconcileUnrealizedCastsPass',
  summary: 'Removes the casts that the lowerings left between them, wherever they cancel out.',
  isFunctionLocal: true,
  lowering: { dialect: 'builtin', produces: [] },
  run: (root, _, context) => reconcileCastsIn(root, context),
});

function reconcileCastsIn(root: Operation, { didFinish }: PassContext): boolean {
  const rewriter = new Rewriter(root.context);
  for (const part of independentParts(root) ?? [root]) {
    const casts: Operation[] = [];
    part.walk((op) => op.definition === UnrealizedCast && casts.push(op));
    reconcileCasts(casts, rewriter);
    if (rewriter.hasChanged && part !== root && part.has('function')) didFinish(part);
  }
  return rewriter.hasChanged;
}
