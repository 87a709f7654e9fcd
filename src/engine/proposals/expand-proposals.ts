import type { Operation } from '../ir/operation.ts';
import { definePass, type PassContext } from '../passes/pass.ts';
import { proposalsOf, type Proposal } from './proposal.ts';

export const expandProposals = definePass({
  name: 'expand-proposals',
  summary: 'Rewrites integer negation and Float8 with plain operations, so that stock LLVM and MLIR accept the module.',
  needsModule: true,
  run: (module, _, context) =>
    proposalsOf(context.catalog)
      .map((proposal) => proposal.expand(module, context))
      .includes(true),
});

/** Unlike the pass, it leaves a module that stock tools accept as it is, even one with Float8 arithmetic. */
export function expandUsedProposals(module: Operation, context: PassContext): boolean {
  const proposals = proposalsOf(context.catalog);
  const used = new Set<Proposal>();
  module.walk((op) => {
    for (const proposal of proposals) if (proposal.isUsedBy(op)) used.add(proposal);
  });
  for (const proposal of proposals) if (used.has(proposal)) proposal.expand(module, context);
  return used.size > 0;
}
