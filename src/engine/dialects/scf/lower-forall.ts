// Turns `scf.forall` into the other loops of `scf`.
import type { Builder } from '../../ir/builder.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import type { Operation } from '../../ir/operation.ts';
import { Rewriter } from '../../ir/rewriter.ts';
import type { Value } from '../../ir/value.ts';
import { definePass } from '../../passes/pass.ts';
import { applyPattern, pattern, type Pattern } from '../../rewrite/pattern.ts';
import type { Diagnostics } from '../../support/diagnostics.ts';
import { asValue, type Mixed } from '../shared/mixed-values.ts';
import { takeBlocks } from '../shared/region-rewrites.ts';
import { forallBounds } from './forall.ts';
import { createLoopNest, type LoopBounds } from './loop-nest.ts';
import { Forall, Parallel, Reduce } from './operations.ts';
import { inlineIteration } from './simplify-forall.ts';

function boundValues(loop: ViewOf<typeof Forall>, builder: Builder): LoopBounds {
  const { lowerBounds, upperBounds, steps } = forallBounds(loop);
  const values = (list: readonly Mixed[]): Value[] => list.map((item) => asValue(builder, item));
  return { lowerBounds: values(lowerBounds), upperBounds: values(upperBounds), steps: values(steps) };
}

/** Shared tensors are carried from one iteration to the next. */
function toFor(loop: ViewOf<typeof Forall>, rewriter: Rewriter): boolean {
  const results = createLoopNest(rewriter, boundValues(loop, rewriter), loop.outputs, (counters, shared) =>
    inlineIteration(loop, [...counters, ...shared], rewriter),
  );
  rewriter.replace(loop.operation, results);
  return true;
}

function toParallel(loop: ViewOf<typeof Forall>, rewriter: Rewriter): boolean {
  const { operation, outputs, mapping, body } = loop;
  if (outputs.length > 0) return false;
  if (loop.staticStep.length === 0) return toFor(loop, rewriter);
  const [bounds, exit] = [boundValues(loop, rewriter), body.first!.last!];
  rewriter.aside(() => rewriter.startAt(exit).replaceWith(exit, Reduce, {}));
  const attributes = mapping && new Map([['mapping', mapping]]);
  rewriter.replaceWith(operation, Parallel, { ...bounds, body: takeBlocks(body, rewriter), attributes });
  return true;
}

export const FORALL_TO_PARALLEL = pattern(Forall, 'to-parallel', toParallel);
const FORALL_TO_FOR = pattern(Forall, 'to-for', toFor);

export function lowerEachForall(
  root: Operation,
  lowering: Pattern,
  rewriter: Rewriter,
  diagnostics: Diagnostics,
): boolean {
  root.walkPostOrder((op) => {
    if (op.definition !== Forall || applyPattern(lowering, op, rewriter)) return;
    const notes = [
      { message: 'run --one-shot-bufferize first, or --scf-forall-to-for, which carries the tensors along' },
    ];
    diagnostics.error('not-legalized', op.span, 'only fully bufferized scf.forall ops can be lowered to scf.parallel', {
      notes,
    });
  });
  return rewriter.hasChanged;
}

export const scfForallToFor = definePass({
  name: 'scf-forall-to-for',
  className: 'SCFForallToForLoop',
  summary: 'Turns each scf.forall into a nest of scf.for, which runs its iterations in order.',
  isFunctionLocal: true,
  patterns: [FORALL_TO_FOR],
  run: (root, _options, { diagnostics }) =>
    lowerEachForall(root, FORALL_TO_FOR, new Rewriter(root.context), diagnostics),
});

export const scfForallToParallel = definePass({
  name: 'scf-forall-to-parallel',
  className: 'SCFForallToParallelLoop',
  summary: 'Turns each scf.forall on buffers into an scf.parallel.',
  patterns: [FORALL_TO_PARALLEL],
  run: (root, _options, { diagnostics }) =>
    lowerEachForall(root, FORALL_TO_PARALLEL, new Rewriter(root.context), diagnostics),
});
