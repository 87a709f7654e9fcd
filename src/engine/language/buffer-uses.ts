// Why bufferization copies: for each tensor operand of a text, whether it is in place, and what stands against that.
import type { Conversion } from '../driver/conversion.ts';
import { guarded } from '../driver/guard.ts';
import { autoLowering, lowerAutomatically } from '../driver/lowering/auto-lowering.ts';
import { cloneOperation } from '../ir/clone.ts';
import { BufferizationFailure } from '../ir/interfaces/bufferizable.ts';
import type { Operation } from '../ir/operation.ts';
import type { BufferDecision, BufferOutcome, CauseRole } from '../passes/buffer-decisions.ts';
import type { Catalog } from '../passes/catalog.ts';
import { optionsFor, Pipeline } from '../passes/pipeline.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import type { Span } from '../support/span.ts';
import { OperandSpans } from './operand-spans.ts';
import { parseText, type PaneText } from './parsed-text.ts';

export interface BufferUse {
  /** Of the operand's name. Of its operation, for an operand that an earlier pass has made. */
  readonly span: Span;
  readonly outcome: BufferOutcome;
  /** A sentence or two. Absent for an operand that is in place. */
  readonly reason?: string;
  /** For a conflict: the definition, the write and the read, in that order. */
  readonly causes: readonly { readonly role: CauseRole; readonly span: Span; readonly message: string }[];
}

export interface BufferUses {
  /** In the order of the text. */
  readonly uses: readonly BufferUse[];
  /** Where the module cannot be bufferized at all. */
  readonly failure?: { readonly span: Span; readonly message: string };
}

const NO_USES: BufferUses = { uses: [] };
const BY_COST: readonly BufferOutcome[] = ['in-place', 'new-buffer', 'copied'];

/** What the first pass of the conversion that bufferizes decides, at the places in `source`. Without one, nothing. */
export function bufferUses(source: PaneText, conversion: Conversion): BufferUses {
  const find = (): BufferUses => {
    try {
      const decisions = decisionsIn(conversion);
      const parsed = decisions?.length ? parseText(source) : undefined;
      return parsed?.language === 'mlir' ? { uses: placed(decisions!, new OperandSpans(parsed.mentions)) } : NO_USES;
    } catch (failure) {
      if (!(failure instanceof BufferizationFailure)) throw failure;
      return { uses: [], failure: { span: failure.op.span, message: `'${failure.op.name}' op ${failure.message}` } };
    }
  };
  return guarded(new Diagnostics(), find) ?? NO_USES;
}

function decisionsIn(conversion: Conversion): readonly BufferDecision[] | undefined {
  const { catalog } = conversion.environment;
  const { steps = [], starts = [] } = conversion.stages ?? {};
  const flags = steps.map(({ flag }) => flag);
  const { names } = new Pipeline(catalog, flags);
  const position = names.findIndex(
    (name) => name === lowerAutomatically.name || catalog.passes.get(name)?.decideBuffers,
  );
  const before = position < 0 ? undefined : conversion.module(starts[position]);
  if (!before || names[position] !== lowerAutomatically.name)
    return before && decisionsOf(flags[position], before, catalog);

  const plan = autoLowering(new Pipeline(catalog, flags.slice(0, position)));
  let module: Operation | undefined = cloneOperation(before);
  for (let step; module && (step = plan(module)); module = step.run(module, new Diagnostics())?.module) {
    const decisions = decisionsOf(step.flag, module, catalog);
    if (decisions) return decisions;
  }
  return undefined;
}

function decisionsOf(flag: string, module: Operation, catalog: Catalog): readonly BufferDecision[] | undefined {
  const [{ request }] = new Pipeline(catalog, [flag]).items;
  const pass = catalog.passes.get(request.name);
  const options = pass?.decideBuffers && 'options' in request && optionsFor(pass, request.options, new Diagnostics());
  return options ? pass.decideBuffers!(module, options) : undefined;
}

/** One name may have become several operands, as an input and as an output. The costliest speaks for it. */
function placed(decisions: readonly BufferDecision[], spans: OperandSpans): BufferUse[] {
  const uses = new Map<number, BufferUse>();
  for (const { operand, outcome, reason, causes } of decisions) {
    const span = spans.of(operand) ?? (outcome === 'in-place' ? undefined : operand.owner.span);
    const known = span && uses.get(span.start);
    if (!span || (known && BY_COST.indexOf(known.outcome) >= BY_COST.indexOf(outcome))) continue;
    const located = causes.map(({ role, at, message }) => ({
      role,
      span: 'owner' in at ? (spans.of(at) ?? at.owner.span) : at.span,
      message,
    }));
    uses.set(span.start, { span, outcome, reason, causes: located });
  }
  return [...uses.values()].sort((left, right) => left.span.start - right.span.start);
}
