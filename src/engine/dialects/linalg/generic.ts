import type { Attribute } from '../../ir/attributes/attributes.ts';
import { arrayAttr, stringAttr } from '../../ir/attributes/builtin-attributes.ts';
import { defineOp } from '../../ir/definition/op-definition.ts';
import { omittable } from '../../ir/definition/property.ts';
import { typesOf } from '../../ir/value.ts';
import { stringProperty } from '../../syntax/declare/properties.ts';
import type { Parser } from '../../syntax/parser/parser.ts';
import type { Span } from '../../support/span.ts';
import { parseOptionalArrowTypes } from '../shared/structured.ts';
import { indexingMapsProperty, IteratorType, IteratorTypeAttr, iteratorTypesProperty } from './attributes.ts';
import { INS_AND_OUTS, STRUCTURED, structuredModels } from './family.ts';
import { insOutsText, parseInsOuts, setBody } from './ins-outs.ts';
import { verifyStructured } from './verifier.ts';

const PROPERTIES = {
  indexing_maps: indexingMapsProperty,
  iterator_types: iteratorTypesProperty,
  doc: omittable(stringProperty),
  library_call: omittable(stringProperty),
};

const PROPERTY_NAMES = Object.keys(PROPERTIES);

export const Generic = defineOp({
  ...STRUCTURED,
  name: 'linalg.generic',
  summary:
    'A nest of loops, one for each iterator type. In each iteration the indexing maps pick one element of each operand, and the body computes the new elements of the outputs from them.',
  operands: INS_AND_OUTS,
  properties: PROPERTIES,
  syntax: {
    parse(parser, draft) {
      const { start } = parser;
      const traits = parser.attribute();
      const span = parser.spanFrom(start);
      if (traits.kind !== 'dictionary')
        throw parser.failure("expected a dictionary with 'indexing_maps' and 'iterator_types'", span);
      for (const [name, value] of traits.entries) draft.attributes.set(name, value);
      draft.attributes.set('iterator_types', readIteratorTypes(parser, traits.entries.get('iterator_types'), span));
      draft.readAttributes();
      const written = parseInsOuts(parser, draft);
      if (parser.accept('attrs')) {
        parser.expect('=');
        draft.readAttributes();
      }
      setBody(draft, parser.region(), written);
      draft.setTypes('results', parseOptionalArrowTypes(parser));
    },
    print({ operation, context, inputs, inits, results, iterator_types, body }, printer) {
      const iterators = arrayAttr(
        context,
        iterator_types.map((name) => stringAttr(context, name)),
      );
      const traits = PROPERTY_NAMES.flatMap((name) => {
        const value = name === 'iterator_types' ? iterators : operation.attribute(name);
        return value ? [[name, value] as const] : [];
      });
      const head = printer.dictionary(traits) + insOutsText(inputs, inits, printer);
      const others = printer.attributesOf(operation, PROPERTY_NAMES);
      return `${head}${others && ` attrs = ${others}`} ${printer.region(body)}${printer.optionalArrowTypes(typesOf(results))}`;
    },
  },
  argumentNames: ({ inputs }, body) => body.first!.arguments.map(({ index }) => (index < inputs.length ? 'in' : 'out')),
  verify: ({ operation }) => verifyStructured(operation),
});

/** The custom form has them as strings. */
function readIteratorTypes(parser: Parser, list: Attribute | undefined, span: Span): Attribute {
  if (list?.kind !== 'array') throw parser.failure("expected an array named 'iterator_types'", span);
  const iterators = list.elements.map((item) => {
    if (IteratorTypeAttr.is(item)) return item;
    const name = item.kind === 'string' ? (item.value as IteratorType) : undefined;
    if (name && IteratorType.numbers.has(name)) return IteratorTypeAttr.create(parser.context, name);
    throw parser.failure('expected each iterator type to be "parallel" or "reduction"', span);
  });
  return arrayAttr(parser.context, iterators);
}

export const GENERIC_MODELS = structuredModels(Generic, (op) => ({
  indexingMaps: op.indexing_maps,
  iteratorTypes: op.iterator_types,
}));
