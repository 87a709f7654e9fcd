// The two upgrades: the one that a person asks for, and the lesser one that passes and the interpreter need.
import type { Registry } from '../ir/registry.ts';
import { definePass, type Pass } from '../passes/pass.ts';
import { expandUsedProposals } from '../proposals/expand-proposals.ts';
import { upgradeTo } from '../versions/upgrade/upgrade.ts';

/** It leaves proposals, which Lowerdeck's own passes know. `today` gives the registry of MLIR 22. */
export function versionUpgradePass(today: () => Registry): Pass {
  return definePass({
    name: 'upgrade',
    summary: 'Rewrites a module of MLIR 15 for MLIR 22.',
    needsModule: true,
    run: (module, _, { diagnostics }) =>
      module.context.registry.rulebook !== 'mlir-22' && upgradeTo(today(), module, diagnostics),
  });
}

export function upgradePass(today: () => Registry): Pass {
  const upgradeVersion = versionUpgradePass(today);
  return definePass({
    ...upgradeVersion,
    summary: 'Rewrites the module for stock MLIR 22: typed pointers, older spellings and proposals go.',
    // The parser has already turned older spellings into today's operations, so they only need printing.
    run(module, options, context) {
      const recast = upgradeVersion.run(module, options, context);
      if (typeof recast === 'boolean') return expandUsedProposals(module, context);
      expandUsedProposals(recast, context);
      return recast;
    },
  });
}
