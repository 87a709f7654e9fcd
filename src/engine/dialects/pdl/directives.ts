// The pieces of pdl's custom forms that a format cannot spell.
import type { Value } from '../../ir/value.ts';
import { quote, type ByteString } from '../../support/byte-string.ts';
import type { Syntax } from '../../syntax/op-syntax.ts';
import { elementOf, rangeType, type Element } from './types.ts';

/** Writes nothing, and gives an operand or a result the one type that it can have. */
export function impliedRange<View>(name: keyof View & string, element: Element): Syntax<View> {
  return { parse: (parser, draft) => draft.setTypes(name, [rangeType(parser.context, element)]), print: () => '' };
}

interface NamedAttributes {
  readonly attributeValues: readonly Value[];
  readonly attributeValueNames: readonly ByteString[];
}

/** `{"name" = %attribute, ...}`, or nothing. */
export const namedAttributes: Syntax<NamedAttributes> = {
  parse(parser, draft) {
    const entry = (): [ByteString, ReturnType<typeof parser.operand>] => {
      const name = parser.string();
      parser.expect('=');
      return [name, parser.operand()];
    };
    const entries = parser.at('{') ? parser.inside('{}', () => parser.commaSeparated(entry)) : [];
    draft.setProperty(
      'attributeValueNames',
      entries.map(([name]) => name),
    );
    draft.setOperands(
      'attributeValues',
      entries.map(([, operand]) => operand),
    );
  },
  print({ attributeValues, attributeValueNames }, printer) {
    const entries = attributeValueNames.map((name, i) => `${quote(name)} = ${printer.value(attributeValues[i])}`);
    return entries.length > 0 ? ` {${entries.join(', ')}}` : '';
  },
};

/** The type of a `pdl.range` is written only where no argument gives it. */
export const typeOfRange: Syntax<{ readonly arguments: readonly Value[]; readonly result: Value }> = {
  parse(parser, draft) {
    const [first] = draft.typesOf('arguments');
    draft.setTypes('result', [first ? rangeType(parser.context, elementOf(first) ?? 'value') : parser.colonType()]);
  },
  print: (op, printer) => (op.arguments.length > 0 ? '' : `: ${printer.type(op.result.type)}`),
};

/** All results of an operation are a range. One group of them may be a single value, so its type is written. */
export const typeOfResults: Syntax<{ readonly index: number | undefined; readonly val: Value }> = {
  parse(parser, draft) {
    if (draft.propertyOf('index') === undefined) return draft.setTypes('val', [rangeType(parser.context, 'value')]);
    parser.expect('->');
    draft.setTypes('val', [parser.type()]);
  },
  print: ({ index, val }, printer) => (index === undefined ? '' : ` -> ${printer.type(val.type)}`),
};
