// Why bufferization copies: for each tensor operand of a text, whether it is in place, and what stands against that.
import { guarded } from '../driver/guard.ts';
import {
  BufferDecisions,
  type BufferOutcome,
  type CauseRole,
  type OpOperand,
} from '../ir/interfaces/buffer-decisions.ts';
import { BufferizationFailure, isTensor } from '../ir/interfaces/bufferizable.ts';
import type { Value } from '../ir/value.ts';
import { countLeading } from '../support/bisect.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import { groupBy } from '../support/group-by.ts';
import type { Span } from '../support/span.ts';
import type { Mention } from '../syntax/parser/mentions.ts';
import { errorsIn } from './errors-in.ts';
import { parseText, type PaneText } from './parsed-text.ts';

export interface BufferUse {
  /** Of the operand's name. */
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

/** What the automatic lowering decides. A text with errors, or without tensors, has no uses. */
export function bufferUses(pane: PaneText): BufferUses {
  const parsed = parseText(pane);
  if (parsed.language !== 'mlir') return NO_USES;
  const operandSpans = new OperandSpans(parsed.mentions);
  if (operandSpans.isEmpty || errorsIn(pane).length > 0) return NO_USES;
  const decide = (): BufferUses => {
    try {
      const uses = (BufferDecisions.of(parsed.module) ?? []).map(({ operand, outcome, reason, causes }) => ({
        span: operandSpans.of(operand),
        outcome,
        reason,
        causes: causes.map(({ role, at, message }) => ({
          role,
          span: 'owner' in at ? operandSpans.of(at) : at.span,
          message,
        })),
      }));
      return { uses: uses.sort((left, right) => left.span.start - right.span.start) };
    } catch (failure) {
      if (!(failure instanceof BufferizationFailure)) throw failure;
      return { uses: [], failure: { span: failure.op.span, message: `'${failure.op.name}' op ${failure.message}` } };
    }
  };
  return guarded(new Diagnostics(), decide) ?? NO_USES;
}

/** Operands keep no span, so each is found among the places where its value is named. */
class OperandSpans {
  private readonly uses: ReadonlyMap<Value, readonly { span: Span }[]>;

  constructor(mentions: readonly Mention[]) {
    const uses = mentions.flatMap((each) =>
      each.role === 'value' && !each.isDefinition && isTensor(each.value) ? each : [],
    );
    uses.sort((left, right) => left.span.start - right.span.start);
    this.uses = groupBy(uses, ({ value }) => value);
  }

  get isEmpty(): boolean {
    return this.uses.size === 0;
  }

  of({ owner, index }: OpOperand): Span {
    const value = owner.operand(index);
    const uses = this.uses.get(value) ?? [];
    const first = countLeading(uses, ({ span }) => span.start < owner.span.start);
    const earlier = owner.operands.slice(0, index).filter((operand) => operand === value).length;
    return uses.at(first + earlier)?.span ?? owner.span;
  }
}
