import { isTensor } from '../ir/interfaces/bufferizable.ts';
import type { Value } from '../ir/value.ts';
import type { OpOperand } from '../passes/buffer-decisions.ts';
import { countLeading } from '../support/bisect.ts';
import type { Span } from '../support/span.ts';
import type { Mention } from '../syntax/parser/mentions.ts';

/** Finds where a text names the tensor operands of a module that was read from it, and may have been through passes. */
export class OperandSpans {
  private readonly uses: readonly { span: Span; value: Value }[];

  constructor(mentions: readonly Mention[]) {
    this.uses = mentions
      .flatMap((each) => (each.role === 'value' && !each.isDefinition && isTensor(each.value) ? each : []))
      .sort((left, right) => left.span.start - right.span.start);
  }

  of({ owner, index }: OpOperand): Span | undefined {
    const [first, end] = [owner.span.start, owner.span.end].map((offset) =>
      countLeading(this.uses, ({ span }) => span.start < offset),
    );
    const written = this.uses.slice(first, end);
    const { operands } = owner;
    const earlier = operands.slice(0, index).filter(isTensor);
    const named = written.filter(({ value }) => originOf(value) === originOf(operands[index]));
    if (named.length > 0)
      return (named.at(earlier.filter((value) => value === operands[index]).length) ?? named[0]).span;
    // A pass such as --cse has put another value in its place.
    return written.length === operands.filter(isTensor).length ? written[earlier.length].span : undefined;
  }
}

/** The same for a value and for what a rewrite has replaced it with. */
function originOf({ definingOp, span, index }: Value): string {
  return definingOp ? `${definingOp.span.start}#${index}` : `${span.start}`;
}
