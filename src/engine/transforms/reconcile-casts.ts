import type { Operation } from '../ir/operation.ts';
import { Rewriter } from '../ir/rewriter.ts';
import { UnrealizedCast } from '../ir/unrealized-cast.ts';
import { definePass } from '../passes/pass.ts';
import { reconcileCasts } from '../rewrite/conversion/casts.ts';

export const reconcileUnrealizedCasts = definePass({
  name: 'reconcile-unrealized-casts',
  className: 'ReconcileUnrealizedCastsPass',
  summary: 'Removes the casts that the lowerings left between them, wherever they cancel out.',
  isFunctionLocal: true,
  lowering: { dialect: 'builtin', produces: [] },
  run: reconcileCastsIn,
});

function reconcileCastsIn(root: Operation): boolean {
  const casts: Operation[] = [];
  root.walk((op) => op.definition === UnrealizedCast && casts.push(op));
  const rewriter = new Rewriter(root.context);
  reconcileCasts(casts, rewriter);
  return rewriter.hasChanged;
}
