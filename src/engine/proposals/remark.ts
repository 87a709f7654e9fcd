// The one remark that a text gets for using proposals.
import type { Operation } from '../ir/operation.ts';
import type { Signature } from '../ir/signature.ts';
import type { Catalog } from '../passes/catalog.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import type { Span } from '../support/span.ts';
import { expandProposals } from './expand-proposals.ts';
import { proposalsOf } from './proposal.ts';

export interface ProposalUse {
  readonly title: string;
  readonly span: Span;
}

/** `module` comes from `text`, perhaps by way of passes. */
export function firstProposalUse(text: string, module: Operation, catalog: Catalog): ProposalUse | undefined {
  const proposals = proposalsOf(catalog);
  if (!proposals.some(({ textPattern }) => textPattern.test(text))) return undefined;
  let first: ProposalUse | undefined;
  const plain = new Set<Signature>();
  module.walk((op) => {
    const { signature } = op;
    if (plain.has(signature) || (first && first.span.start <= op.span.start)) return;
    const proposal = proposals.find((candidate) => candidate.isUsedBy(op));
    if (proposal) first = { title: proposal.title, span: op.span };
    else plain.add(signature);
  });
  return first;
}

/** `written` is a use in the source. Failing that, `result` is searched, since a lowering can bring a proposal in. */
export function remarkOnProposals(
  text: string,
  written: ProposalUse | undefined,
  result: Operation | undefined,
  pipeline: readonly string[],
  catalog: Catalog,
  diagnostics: Diagnostics,
): void {
  if (written && result) warnOfUnlowered(result, pipeline, catalog, diagnostics);
  if (pipeline.some((flag) => flag.includes(expandProposals.name))) return;
  const isUpgraded = pipeline.some((flag) => /\bupgrade\b/.test(flag));
  const use =
    (isUpgraded ? undefined : written) ??
    (result && pipeline.length > 0 ? firstProposalUse(text, result, catalog) : undefined);
  if (!use) return;
  const flag = `--${expandProposals.name}`;
  const message = `${use.title} is a proposal, which stock LLVM and MLIR tools will refuse: '${flag}' rewrites it with plain operations`;
  diagnostics.remark('uses-proposal', use.span, message, {
    fixes: [{ title: `Add ${flag}`, edits: [], pipeline: [...pipeline, flag] }],
  });
}

function warnOfUnlowered(
  module: Operation,
  flags: readonly string[],
  catalog: Catalog,
  diagnostics: Diagnostics,
): void {
  const proposals = proposalsOf(catalog);
  module.walk((op) => {
    for (const proposal of proposals) {
      const reason = proposal.whyNotLowered?.(op, flags, catalog.loweringOrder);
      if (reason !== undefined) diagnostics.warning('no-lowering', op.span, reason);
    }
  });
}
