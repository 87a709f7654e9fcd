// The custom form of named operations, which leaves the body out.
import type { AffineMap } from '../../../ir/affine/maps.ts';
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import { UNKNOWN_LOCATION } from '../../../ir/attributes/locations.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import type { Attributes } from '../../../ir/op-attributes.ts';
import type { Region } from '../../../ir/region.ts';
import { quotedType } from '../../../ir/text/style.ts';
import type { Type } from '../../../ir/types/types.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import type { Syntax } from '../../../syntax/op-syntax.ts';
import type { OpDraft } from '../../../syntax/parser/op-draft.ts';
import type { OpParser } from '../../../syntax/parser/op-parser.ts';
import type { OpPrinter } from '../../../syntax/printer/op-printer.ts';
import { parseOptionalArrowTypes } from '../../shared/structured.ts';
import { ElementwiseKindAttr } from '../attributes.ts';
import { impliedBody } from '../body.ts';
import { insOutsText, parseInsOuts, setBody } from '../ins-outs.ts';
import type { Refusal } from '../scalar-functions.ts';
import { elementOf } from '../structured.ts';
import { MEMOIZED_MAPS, storeMaps, verifyCounts, writtenMaps, type NamedSpec } from './spec.ts';

type Named = AnyView & { readonly [Group in 'inputs' | 'inits' | 'results']: readonly Value[] } & {
  readonly body: Region;
};

export function namedSyntax(spec: NamedSpec): Syntax<Named> {
  const spelled = ['kind', 'indexing_maps'].filter((name) => name in spec.properties).concat(MEMOIZED_MAPS);
  return {
    parse(parser, draft) {
      parseLeadingProperties(parser, spec, draft.attributes);
      parseOperandsOfNamed(parser, draft, spec);
    },
    print: ({ operation, inputs, inits, results }, printer) =>
      leadingPropertiesText(spec, operation.attributes, typesOf(operation.operands), printer) +
      printer.attributesOf(operation, spelled) +
      insOutsText(inputs, inits, printer) +
      printer.optionalArrowTypes(typesOf(results)),
  };
}

/** Reads from the attribute dictionary to the end, and makes the maps and the body that go without saying. */
export function parseOperandsOfNamed(parser: OpParser, draft: OpDraft<Named>, spec: NamedSpec): void {
  const { attributes } = draft;
  draft.readAttributes();
  const written = parseInsOuts(parser, draft);
  draft.readAttributes();
  draft.setTypes('results', parseOptionalArrowTypes(parser));

  const span = parser.spanFrom(draft.span.start);
  const refuse: Refusal = (reason) => {
    throw parser.failure(`'${spec.name}' op ${reason}`, span);
  };
  const miscount = verifyCounts(spec, attributes, draft.typesOf('inputs').length, draft.typesOf('inits').length);
  if (miscount) refuse(miscount);
  const types = written.map(({ type }) => type);
  storeMaps(parser.context, spec, attributes, types);
  const payload = spec.payload(attributes, (reason) => refuse(`cannot compute its elements: ${reason}`));
  const body = impliedBody(parser.context, { span, loc: UNKNOWN_LOCATION }, types, payload);
  const [computed, wanted] = [body.first!.last!.operand(0).type, elementOf(types.at(-1)!)];
  if (computed !== wanted)
    refuse(`computes ${quotedType(computed)}, but the elements of its output are ${quotedType(wanted)}`);
  setBody(draft, body, written);
}

function parseLeadingProperties(parser: OpParser, { properties }: NamedSpec, attributes: Map<string, Attribute>): void {
  if ('kind' in properties) {
    parser.expect('kind');
    parser.expect('=');
    attributes.set('kind', ElementwiseKindAttr.parse(parser));
  }
  if (properties.indexing_maps?.presence === 'required' || (properties.indexing_maps && parser.at('indexing_maps'))) {
    parser.expect('indexing_maps');
    parser.expect('=');
    attributes.set('indexing_maps', parser.attribute());
  }
  if (parser.at('<')) parser.inside('<>', () => parser.dictionary(attributes));
}

function leadingPropertiesText(
  spec: NamedSpec,
  attributes: Attributes,
  types: readonly Type[],
  printer: OpPrinter,
): string {
  const { kind, indexing_maps } = spec.properties;
  const text = kind ? ` kind=${printer.attribute(attributes.get('kind')!)}` : '';
  const maps = indexing_maps && attributes.get('indexing_maps');
  if (!maps) return text;
  const isImplied =
    indexing_maps.presence !== 'required' &&
    sameMaps(writtenMaps(attributes)!, spec.indexing(attributes, types).indexingMaps);
  return isImplied ? text : `${text} indexing_maps = ${printer.attribute(maps)}`;
}

function sameMaps(left: readonly AffineMap[], right: readonly AffineMap[]): boolean {
  const keyOf = (maps: readonly AffineMap[]): string =>
    maps.map(({ dimCount, results }) => `${dimCount} ${results.map(({ key }) => key).join()}`).join(';');
  return keyOf(left) === keyOf(right);
}
