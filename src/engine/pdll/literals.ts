// The pieces of a rule that speak of MLIR itself: attributes, types and the names of operations.
import type { Context } from '../ir/context.ts';
import type { Registry } from '../ir/registry.ts';
import { fromByteString } from '../support/byte-string.ts';
import { Diagnostics, withOrigins } from '../support/diagnostics.ts';
import { MOST_SUGGESTIONS, suggestName } from '../support/near-miss.ts';
import type { Span } from '../support/span.ts';
import { dialectOf, isUnsupported, misspellsDialect } from '../syntax/parser/op-names.ts';
import { Parser } from '../syntax/parser/parser.ts';
import { SyntaxFailure } from '../syntax/parser/token-parser.ts';
import type { Literal, Name } from './syntax-tree.ts';
import { invalidTerm, type Term } from './terms.ts';

/** Whether the text of a type or attribute holds one of a dialect that mlir-pdll does not load. */
export function namesDialect(text: string): boolean {
  return /#|!(?!pdl\.)/.test(text.replace(/"(?:[^"\\]|\\.)*"/g, ''));
}

export function checkLiteral(literal: Literal, context: Context, diagnostics: Diagnostics): Term {
  const { kind, span, inside } = literal;
  const text = fromByteString(literal.text);
  const found = new Diagnostics();
  const parser = new Parser(text, context, found, { allowUnregistered: true });
  let term = invalidTerm(span);
  try {
    if (kind === 'attr') term = { kind, constant: parser.attribute(), type: { kind: 'Attr' }, span };
    else term = { kind, constant: parser.type(), type: { kind: 'Type' }, span };
    if (parser.kind !== 'end') throw parser.unexpected('the closing quote');
  } catch (failure) {
    if (!(failure instanceof SyntaxFailure)) throw failure;
    parser.report(failure);
  }
  // An escape shifts what follows it, so only the literal as a whole can be blamed.
  const isExact = text.length === inside.end - inside.start && text !== '';
  const back = ({ start, end }: Span): Span =>
    isExact ? { start: inside.start + start, end: inside.start + end } : span;
  for (const item of found.list().map((one) => withOrigins(one, back)))
    diagnostics[item.severity](item.code, item.span, item.message, isExact ? item : { notes: item.notes });
  if (!found.hasErrors && namesDialect(text))
    diagnostics.remarkOnce('beyond-mlir-pdll', span, "mlir-pdll cannot read a dialect's own types and attributes");
  return term;
}

/** A dialect that no package defines may have any operation. */
export function checkOpName({ text, span }: Name, registry: Registry, diagnostics: Diagnostics): void {
  if (registry.operations.has(text) || isUnsupported(registry, text)) return;
  const dialect = dialectOf(text);
  if (!registry.dialects.has(dialect) && !misspellsDialect(registry, text)) {
    diagnostics.remarkOnce(
      'unsupported',
      span,
      `the dialect '${dialect}' is not defined, so these names are unchecked`,
    );
    return;
  }
  const details = suggestName(span, text, diagnostics.errorCount < MOST_SUGGESTIONS ? registry.operations.keys() : []);
  diagnostics.error('unknown-operation', span, `there is no operation '${text}'`, details);
}
