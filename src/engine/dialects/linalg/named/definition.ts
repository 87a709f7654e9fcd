// A named operation is a linalg.generic whose maps, iterators and body go without saying.
import type { AffineMap } from '../../../ir/affine/maps.ts';
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import type { Context } from '../../../ir/context.ts';
import { defineOp, type DefinitionOf } from '../../../ir/definition/op-definition.ts';
import type { Problem, PropertySpecs } from '../../../ir/definition/op-spec.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Attributes } from '../../../ir/op-attributes.ts';
import { quotedType } from '../../../ir/text/style.ts';
import type { Type } from '../../../ir/types/types.ts';
import { typesOf } from '../../../ir/value.ts';
import type { OpParser } from '../../../syntax/parser/op-parser.ts';
import type { OpPrinter } from '../../../syntax/printer/op-printer.ts';
import { parseOptionalArrowTypes } from '../../shared/structured.ts';
import { ElementwiseKindAttr, indexingMapsProperty } from '../attributes.ts';
import { impliedBody, type Payload } from '../body.ts';
import { INS_AND_OUTS, STRUCTURED, structuredModels } from '../family.ts';
import { insOutsText, parseInsOuts, setBody } from '../ins-outs.ts';
import type { Refusal } from '../scalar-functions.ts';
import { elementOf, LinalgOp, type Indexing, type Structured } from '../structured.ts';
import { verifyStructured } from '../verifier.ts';

export type NamedDefinition = DefinitionOf<
  typeof INS_AND_OUTS,
  typeof STRUCTURED.results,
  Record<never, never>,
  typeof STRUCTURED.regions
>;

export interface NamedSpec {
  readonly name: string;
  readonly summary: string;
  readonly properties: PropertySpecs;
  /** Whether its maps are spelled out in the generic form though it has no property for them, as upstream caches them. */
  readonly memoizesMaps?: boolean;
  inputCount(attributes: Attributes): number;
  /** What holds where no `indexing_maps` are written, or what follows from those that are. */
  indexing(attributes: Attributes, operandTypes: readonly Type[]): Indexing;
  payload(attributes: Attributes, refuse: Refusal): Payload;
  /** Runs before the checks that all structured operations share. */
  verify?(op: Structured): Problem | undefined;
}

export interface NamedOp extends NamedSpec {
  readonly definition: NamedDefinition;
  readonly models: readonly Model[];
}

const MEMOIZED_MAPS = 'linalg.memoized_indexing_maps';

export function defineNamedOp(spec: NamedSpec): NamedOp {
  const { name, summary, properties } = spec;
  const spelled = ['kind', 'indexing_maps'].filter((property) => property in properties).concat(MEMOIZED_MAPS);
  const definition: NamedDefinition = defineOp({
    ...STRUCTURED,
    name,
    summary,
    operands: INS_AND_OUTS,
    properties: properties as Record<never, never>,
    syntax: {
      parse(parser, draft) {
        const { attributes } = draft;
        parseLeadingProperties(parser, spec, attributes);
        draft.readAttributes();
        const written = parseInsOuts(parser, draft);
        draft.readAttributes();
        draft.setTypes('results', parseOptionalArrowTypes(parser));

        const span = parser.spanFrom(draft.span.start);
        const refuse: Refusal = (reason) => {
          throw parser.failure(`'${name}' op ${reason}`, span);
        };
        const miscount = verifyCounts(spec, attributes, draft.typesOf('inputs').length, draft.typesOf('inits').length);
        if (miscount) refuse(miscount);
        const types = written.map(({ type }) => type);
        storeMaps(parser.context, spec, attributes, types);
        const payload = spec.payload(attributes, (reason) => refuse(`cannot compute its elements: ${reason}`));
        const body = impliedBody(parser.context, { span, loc: undefined }, types, payload);
        const [computed, wanted] = [body.first!.last!.operand(0).type, elementOf(types.at(-1)!)];
        if (computed !== wanted)
          refuse(`computes ${quotedType(computed)}, but the elements of its output are ${quotedType(wanted)}`);
        setBody(draft, body, written);
      },
      print: ({ operation, inputs, inits, results }, printer) =>
        leadingPropertiesText(spec, operation.attributes, typesOf(operation.operands), printer) +
        printer.attributesOf(operation, spelled) +
        insOutsText(inputs, inits, printer) +
        printer.optionalArrowTypes(typesOf(results)),
    },
    completeGenericForm(context, attributes) {
      if (spec.memoizesMaps) storeMaps(context, spec, attributes, []);
    },
    verify: ({ operation, inputs, inits }) =>
      verifyCounts(spec, operation.attributes, inputs.length, inits.length) ??
      spec.verify?.(LinalgOp.of(operation)!) ??
      verifyStructured(operation),
  });
  const models = structuredModels(definition, ({ operation: { attributes, operands } }) => {
    const indexing = spec.indexing(attributes, typesOf(operands));
    return {
      ...indexing,
      indexingMaps: ('indexing_maps' in properties && writtenMaps(attributes)) || indexing.indexingMaps,
    };
  });
  return { ...spec, definition, models };
}

export function writtenMaps(attributes: Attributes): readonly AffineMap[] | undefined {
  const maps = attributes.get('indexing_maps');
  return maps && indexingMapsProperty.accepts(maps) ? indexingMapsProperty.read(maps) : undefined;
}

/** Adds the attributes in which the generic form shows the maps. */
export function storeMaps(
  context: Context,
  spec: NamedSpec,
  attributes: Map<string, Attribute>,
  types: readonly Type[],
): void {
  const isImplied = 'indexing_maps' in spec.properties && !attributes.has('indexing_maps');
  if (!isImplied && !spec.memoizesMaps) return;
  const maps = indexingMapsProperty.write(context, spec.indexing(attributes, types).indexingMaps)!;
  attributes.set(isImplied ? 'indexing_maps' : MEMOIZED_MAPS, maps);
}

function verifyCounts(spec: NamedSpec, attributes: Attributes, inputs: number, inits: number): string | undefined {
  const wanted = spec.inputCount(attributes);
  if (inputs !== wanted) return `takes ${wanted} ${wanted === 1 ? 'input' : 'inputs'} in 'ins', but has ${inputs}`;
  return inits === 1 ? undefined : `takes 1 output in 'outs', but has ${inits}`;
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

export function sameMaps(left: readonly AffineMap[], right: readonly AffineMap[]): boolean {
  const keyOf = (maps: readonly AffineMap[]): string =>
    maps.map(({ dimCount, results }) => `${dimCount} ${results.map(({ key }) => key).join()}`).join(';');
  return keyOf(left) === keyOf(right);
}
