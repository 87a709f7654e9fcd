// The formula or drawing that an operation's dialect gives for it.
import { guarded } from '../../driver/guard.ts';
import { Explainable, type OpExplanation, type ValueNamer } from '../../ir/interfaces/explanation.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Value } from '../../ir/value.ts';
import { verify } from '../../ir/verifier/verifier.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import type { ParsedMlirText } from '../parsed-text.ts';

export function figureOf(parsed: ParsedMlirText, op: Operation): OpExplanation | undefined {
  if (!Explainable.isImplementedBy(op)) return undefined;
  return guarded(new Diagnostics(), () => (isSound(op) ? Explainable.of(op, namerFor(parsed)) : undefined));
}

/** Its body may use values from around it, so it is verified with them. Errors elsewhere do not count. */
function isSound(op: Operation): boolean {
  const diagnostics = new Diagnostics();
  verify(op.enclosing((outer) => outer.has('isolatedFromAbove')) ?? op, diagnostics);
  return !diagnostics.list().some(({ span }) => op.span.start <= span.start && span.start < op.span.end);
}

/** A use is preferred to the definition, since only it has the `#1` of one result among several. */
function namerFor({ text, mentions }: ParsedMlirText): ValueNamer {
  const names = new Map<Value, string>();
  for (const mention of mentions) {
    if (mention.role === 'value' && !(mention.isDefinition && names.has(mention.value)))
      names.set(mention.value, text.slice(mention.span.start, mention.span.end));
  }
  return (value) => names.get(value) ?? '_';
}
