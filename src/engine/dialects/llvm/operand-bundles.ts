// `["deopt"(%a, %b : i32, i64), "funclet"()]`: tagged operands that a call has besides its arguments.
import { nested } from '../../ir/definition/constraints.ts';
import type { Problem } from '../../ir/definition/op-spec.ts';
import { omittable } from '../../ir/definition/property.ts';
import { commaList } from '../../ir/text/names.ts';
import type { Value } from '../../ir/value.ts';
import { quote, type ByteString } from '../../support/byte-string.ts';
import { arrayProperty, stringProperty } from '../../syntax/declare/properties.ts';
import type { OpDraft } from '../../syntax/parser/op-draft.ts';
import type { OpParser } from '../../syntax/parser/op-parser.ts';
import type { OpPrinter } from '../../syntax/printer/op-printer.ts';
import { AnyLlvmType } from './constraints.ts';

export const BUNDLE_OPERANDS = { bundles: nested(AnyLlvmType, 'op_bundle_sizes') };
export const BUNDLE_TAGS = { op_bundle_tags: omittable(arrayProperty(stringProperty)) };

export interface WithBundles {
  readonly bundles: readonly (readonly Value[])[];
  readonly op_bundle_tags: readonly ByteString[] | undefined;
}

/** Reads them, if there are any. */
export function parseBundles(parser: OpParser, draft: OpDraft<WithBundles>): void {
  if (!parser.at('[')) return;
  const bundles = parser.list('[]', () => ({
    tag: parser.string(),
    ...parser.inside('()', () => parser.typedOperands()),
  }));
  const operands = bundles.map((bundle) => bundle.operands);
  draft.setNestedOperands(
    'bundles',
    operands,
    bundles.flatMap(({ types }) => types),
  );
  if (bundles.length > 0)
    draft.setProperty(
      'op_bundle_tags',
      bundles.map(({ tag }) => tag),
    );
}

/** With their leading space, or nothing. */
export function bundlesText({ bundles, op_bundle_tags: tags = [] }: WithBundles, printer: OpPrinter): string {
  if (bundles.length === 0) return '';
  return ` [${commaList(bundles, (inputs, i) => `${quote(tags[i])}(${printer.typedValues(inputs)})`)}]`;
}

export function verifyBundles({ bundles, op_bundle_tags: tags = [] }: WithBundles): Problem | undefined {
  if (bundles.length === tags.length) return undefined;
  return `expected ${bundles.length} operand bundle tags, but actually got ${tags.length}`;
}
