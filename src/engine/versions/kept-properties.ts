// A property of MLIR 22 that affects semantics and that 15 lacks is kept as `lowerdeck.NAME`, spelled as in 22.
import { KEPT_PREFIX } from '../dialects/llvm/kept.ts';
import { Refusal } from '../export/refusal.ts';
import type { Attribute } from '../ir/attributes/attributes.ts';
import { stringAttr } from '../ir/attributes/builtin-attributes.ts';
import type { Context } from '../ir/context.ts';
import type { Property } from '../ir/definition/property.ts';
import type { Operation } from '../ir/operation.ts';
import { TextStyle, attributeText } from '../ir/text/style.ts';
import { fromByteString, toByteString } from '../support/byte-string.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import { Parser } from '../syntax/parser/parser.ts';
import { SyntaxFailure } from '../syntax/parser/token-parser.ts';

export function keepProperty(op: Operation, name: string, value: Attribute, property?: Property): void {
  const isPlain = value.kind === 'unit' || value.kind === 'string';
  const text = (): string => property?.spelling?.print(property.read(value), new TextStyle()) ?? attributeText(value);
  op.setAttribute(KEPT_PREFIX + name, isPlain ? value : stringAttr(op.context, toByteString(text())));
}

/** Removes the kept property from the operation and parses it. Throws a `Refusal` where its text is wrong. */
export function takeProperty(op: Operation, name: string, property: Property): Attribute | undefined {
  const kept = op.attribute(KEPT_PREFIX + name);
  op.setAttribute(KEPT_PREFIX + name, undefined);
  if (!kept || property.accepts(kept)) return kept;
  const value = kept.kind === 'string' ? parseProperty(op.context, fromByteString(kept.value), property) : undefined;
  if (value && property.accepts(value)) return value;
  throw new Refusal(`invalid '${KEPT_PREFIX}${name}': expected ${property.summary}`);
}

function parseProperty(context: Context, text: string, property: Property): Attribute | undefined {
  const diagnostics = new Diagnostics();
  const parser = new Parser(text, context, diagnostics);
  try {
    const { spelling } = property;
    const value = spelling ? property.write(context, spelling.parse(parser)) : parser.attribute();
    return parser.atKind('end') && !diagnostics.hasErrors ? value : undefined;
  } catch (failure) {
    if (failure instanceof SyntaxFailure) return undefined;
    throw failure;
  }
}
