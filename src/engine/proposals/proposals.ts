import type { Dialect } from '../ir/registry.ts';
import type { PassSet } from '../passes/manager/catalog.ts';
import { definePass } from '../passes/manager/pass.ts';
import { float8 } from './float8/float8.ts';
import { negation } from './negation/negation.ts';
import type { Proposal } from './proposal.ts';

export const PROPOSALS: readonly Proposal[] = [negation, float8];

export const expandProposals = definePass({
  name: 'expand-proposals',
  summary: 'Rewrites integer negation and Float8 with plain operations, so that stock LLVM and MLIR accept the module.',
  needsModule: true,
  run: (module, _, context) => PROPOSALS.map((proposal) => proposal.expand(module, context)).includes(true),
});

export const PROPOSAL_DIALECTS: readonly Dialect[] = PROPOSALS.flatMap(({ dialects }) => dialects);
export const PROPOSAL_PASSES: readonly PassSet[] = [
  ...PROPOSALS.map(({ passes }) => passes),
  { passes: [expandProposals] },
];
