// The one remark that a text gets for using proposals.
import type { Operation } from '../ir/operation.ts';
import type { Signature } from '../ir/signature.ts';
import type { LoweringOrder } from '../passes/lowering-order.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import type { Span } from '../support/span.ts';
import { expandProposals, PROPOSALS } from './proposals.ts';

export interface ProposalUse {
  readonly title: string;
  readonly span: Span;
}

/** `module` comes from `text`, perhaps by way of passes. */
export function firstProposalUse(text: string, module: Operation): ProposalUse | undefined {
  if (!PROPOSALS.some(({ telltale }) => telltale.test(text))) return undefined;
  let first: ProposalUse | undefined;
  const plain = new Set<Signature>();
  module.walk((op) => {
    const { signature } = op;
    if (plain.has(signature) || (first && first.span.start <= op.span.start)) return;
    const proposal = PROPOSALS.find((candidate) => candidate.isUsedBy(op));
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
  order: LoweringOrder,
  diagnostics: Diagnostics,
): void {
  if (written && result && pipeline.some((flag) => ARITH_LOWERING.test(flag)))
    warnOfUnlowered(result, order, diagnostics);
  if (pipeline.some((flag) => flag.includes(expandProposals.name))) return;
  const isUpgraded = pipeline.some((flag) => /\bupgrade\b/.test(flag));
  const use =
    (isUpgraded ? undefined : written) ?? (result && pipeline.length > 0 ? firstProposalUse(text, result) : undefined);
  if (!use) return;
  const flag = `--${expandProposals.name}`;
  const message = `${use.title} is a proposal, which stock LLVM and MLIR tools will refuse: '${flag}' rewrites it with plain operations`;
  diagnostics.remark('uses-proposal', use.span, message, {
    fixes: [{ title: `Add ${flag}`, edits: [], pipeline: [...pipeline, flag] }],
  });
}

const ARITH_LOWERING = /convert-(arith-|std-)?to-llvm/;

function warnOfUnlowered(module: Operation, order: LoweringOrder, diagnostics: Diagnostics): void {
  module.walk((op) => {
    for (const proposal of PROPOSALS) {
      const reason = proposal.whyNotLowered?.(op, order);
      if (reason !== undefined) diagnostics.warning('no-lowering', op.span, reason);
    }
  });
}
