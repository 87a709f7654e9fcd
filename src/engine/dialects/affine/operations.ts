import { constant, symbol } from '../../ir/affine/expressions.ts';
import { affineMapAttr, inputCount, type AffineMap } from '../../ir/affine/maps.ts';
import type { AttributeOfKind } from '../../ir/attributes/attributes.ts';
import {
  AnyMemRef,
  AnyType,
  Index,
  typeOfKind,
  variadic,
  type ValueConstraint,
} from '../../ir/definition/constraints.ts';
import { defineOp, type DefinitionOf } from '../../ir/definition/op-definition.ts';
import type { AnyView, Problem } from '../../ir/definition/op-spec.ts';
import { INDEX } from '../../ir/types/builtin-types.ts';
import type { MemRefType, VectorType } from '../../ir/types/types.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import {
  attributeOfKind,
  booleanProperty,
  i32Property,
  integerProperty,
  property,
} from '../../syntax/declare/properties.ts';
import type { OpDraft } from '../../syntax/parser/op-draft.ts';
import type { OpParser } from '../../syntax/parser/op-parser.ts';
import type { OperandName } from '../../syntax/parser/scopes.ts';
import type { OpPrinter } from '../../syntax/printer/op-printer.ts';
import { ELEMENT_OF_MEMREF, PREFETCH_HINTS, verifyIndexCount } from '../memref/access.ts';
import {
  branchesText,
  carriedValuesText,
  loopBodyText,
  parseBranches,
  parseCarriedValues,
  verifyBranches,
  verifyLoopBody,
} from '../shared/structured.ts';
import {
  InlineMapParser,
  inlineMapText,
  isOnlyDim,
  mapOperandsText,
  parseMapOperands,
  verifyMapOperands,
} from './operands.ts';

export const mapProperty = property('AffineMap attribute', 'affine-map', {
  read: (map): AffineMap => map,
  write: affineMapAttr,
});

function parseApplied<Kind extends 'affine-map' | 'integer-set'>(
  parser: OpParser,
  kind: Kind,
): { applied: AttributeOfKind<Kind>; operands: OperandName[] } {
  const { start } = parser;
  const applied = parser.attribute();
  if (applied.kind !== kind) throw parser.failure(`expected an ${kind.replace('-', ' ')}`, parser.spanFrom(start));
  return {
    applied: applied as AttributeOfKind<Kind>,
    operands: parseMapOperands(parser, applied as AttributeOfKind<'affine-map'>),
  };
}

function appliedText({ context }: AnyView, map: AffineMap, operands: readonly Value[], printer: OpPrinter): string {
  return printer.attribute(affineMapAttr(context, map)) + mapOperandsText(map, operands, printer);
}

type Applying = AnyView & { readonly map: AffineMap; readonly inputs: readonly Value[] };

function applying(
  mnemonic: string,
  summary: string,
  verify: (op: Applying) => Problem | undefined,
): DefinitionOf<{ inputs: ValueConstraint<'variadic'> }, { result: ValueConstraint }, { map: typeof mapProperty }> {
  return defineOp({
    name: `affine.${mnemonic}`,
    summary,
    operands: { inputs: variadic(Index) },
    results: { result: Index },
    properties: { map: mapProperty },
    traits: ['pure'],
    syntax: {
      parse(parser, draft) {
        const { applied, operands } = parseApplied(parser, 'affine-map');
        draft.setProperty('map', applied);
        draft.setOperands('inputs', operands);
        draft.readAttributes();
      },
      print: (op, printer) =>
        ` ${appliedText(op, op.map, op.inputs, printer)}${printer.attributesOf(op.operation, ['map'])}`,
    },
    verify,
  });
}

function verifyExtremum({ map, inputs }: Applying): Problem | undefined {
  if (inputs.length !== inputCount(map)) return 'operand count and affine map dimension and symbol count must match';
  return map.results.length === 0 ? 'affine map expect at least one result' : undefined;
}

/** Its operands may be any indices, so that it can be used outside affine loops. */
function verifyApply({ map, inputs }: Applying): Problem | undefined {
  if (inputs.length !== inputCount(map)) return 'operand count and affine map dimension and symbol count must match';
  if (map.results.length !== 1) return 'mapping must produce one value';
  return inputs.slice(map.dimCount).some(isOnlyDim) ? 'dimensional operand cannot be used as a symbol' : undefined;
}

export const Apply = applying(
  'apply',
  'Computes an index with an affine map: sums of multiples, and divisions by constants.',
  verifyApply,
);
export const Min = applying('min', 'The least of the results of an affine map.', verifyExtremum);
export const Max = applying('max', 'The greatest of the results of an affine map.', verifyExtremum);

export const Yield = defineOp({
  name: 'affine.yield',
  summary:
    'Ends a region. Its values go to the next iteration of a loop, or become the results of the operation around it.',
  operands: { values: variadic(AnyType) },
  traits: ['pure', 'terminator', 'returnLike'],
  parents: ['affine.if', 'affine.for', 'affine.parallel'],
  format: `attr-dict ($values^ ':' type($values))?`,
});

/** A number, a value, or a map with its operands. A map of several results needs `max` or `min` before it. */
function parseBound(parser: OpParser, extremum: 'max' | 'min'): { applied: AffineMap; operands: OperandName[] } {
  const { start } = parser;
  const hasKeyword = parser.accept(extremum);
  if (parser.atOperand)
    return { applied: { dimCount: 0, symbolCount: 1, results: [symbol(0)] }, operands: [parser.operand()] };
  if (parser.atInteger)
    return { applied: { dimCount: 0, symbolCount: 0, results: [constant(parser.bigInteger())] }, operands: [] };
  const bound = parseApplied(parser, 'affine-map');
  if (hasKeyword || bound.applied.results.length <= 1) return bound;
  throw parser.failure(`a loop bound with multiple results requires '${extremum}' prefix`, parser.spanFrom(start));
}

function boundText(
  op: AnyView,
  map: AffineMap,
  operands: readonly Value[],
  extremum: 'max' | 'min',
  printer: OpPrinter,
): string {
  const [first] = map.results;
  if (map.results.length > 1) return `${extremum} ${appliedText(op, map, operands, printer)}`;
  if (operands.length === 0 && first.kind === 'constant') return `${first.value}`;
  return operands.length === 1 && first.kind === 'symbol'
    ? printer.value(operands[0])
    : appliedText(op, map, operands, printer);
}

export const For = defineOp({
  name: 'affine.for',
  summary:
    'A loop whose bounds are affine functions of outer counters and fixed values, with a constant step. That lets passes reason about it exactly.',
  operands: { lowerOperands: variadic(Index), upperOperands: variadic(Index), inits: variadic(AnyType) },
  results: { results: variadic(AnyType) },
  properties: { lowerBoundMap: mapProperty, upperBoundMap: mapProperty, step: integerProperty(INDEX) },
  regions: { body: 'one-block' },
  traits: ['recursiveEffects'],
  isSpeculatable: ({ step }) => step === 1,
  syntax: {
    parse(parser, draft) {
      const induction = { ...parser.argumentName(), type: INDEX };
      for (const [keyword, side, extremum] of [
        ['=', 'lower', 'max'],
        ['to', 'upper', 'min'],
      ] as const) {
        parser.expect(keyword);
        const { applied, operands } = parseBound(parser, extremum);
        draft.setProperty(`${side}BoundMap`, applied);
        draft.setOperands(`${side}Operands`, operands);
      }
      draft.setProperty('step', parser.accept('step') ? parser.integer(0) : 1);
      const carried = parseCarriedValues(parser);
      draft.setOperands('inits', carried.values, carried.types);
      draft.setTypes('results', carried.types);
      draft.setRegions('body', [parser.region({ arguments: [induction, ...carried.arguments], terminator: Yield })]);
      draft.readAttributes();
    },
    print: (op, printer) =>
      ` ${printer.value(op.body.first!.arguments[0])} = ${boundText(op, op.lowerBoundMap, op.lowerOperands, 'max', printer)}` +
      ` to ${boundText(op, op.upperBoundMap, op.upperOperands, 'min', printer)}${op.step === 1 ? '' : ` step ${op.step}`}` +
      `${carriedValuesText(op.body, op.inits, printer)} ${loopBodyText(op.body, op.inits.length > 0, printer)}` +
      printer.attributesOf(op.operation, ['lowerBoundMap', 'upperBoundMap', 'step']),
  },
  verify({ lowerBoundMap: lower, upperBoundMap: upper, lowerOperands, upperOperands }) {
    if (lower.results.length === 0 || upper.results.length === 0)
      return 'expected each bound map to have at least one result';
    return verifyMapOperands(lower, lowerOperands) ?? verifyMapOperands(upper, upperOperands);
  },
  verifyRegions: (op) => verifyLoopBody(op, INDEX, Yield),
});

export const If = defineOp({
  name: 'affine.if',
  summary: 'Runs one of two regions, by whether its operands meet every constraint of an integer set.',
  operands: { inputs: variadic(Index) },
  results: { results: variadic(AnyType) },
  properties: { condition: attributeOfKind('IntegerSet attribute', 'integer-set') },
  regions: { thenRegion: 'one-block', elseRegion: 'at-most-one-block' },
  traits: ['recursiveEffects'],
  isSpeculatable: () => true,
  syntax: {
    parse(parser, draft) {
      const { applied, operands } = parseApplied(parser, 'integer-set');
      draft.setProperty('condition', applied);
      draft.setOperands('inputs', operands);
      parseBranches(parser, draft, Yield);
    },
    print: (op, printer) =>
      ` ${printer.attribute(op.condition)}${mapOperandsText(op.condition, op.inputs, printer)}${printer.optionalArrowTypes(typesOf(op.results))}` +
      branchesText(op, printer) +
      printer.attributesOf(op.operation, ['condition']),
  },
  verify: ({ condition, inputs }) => verifyMapOperands(condition, inputs),
  verifyRegions: (op) => verifyBranches(op, Yield),
});

export type Access = AnyView & {
  readonly memref: Value & { type: MemRefType };
  readonly indices: readonly Value[];
  readonly map: AffineMap;
};

const SUBSCRIPTS = {
  parse(parser: OpParser, draft: OpDraft<Access>): void {
    const subscripts = new InlineMapParser(parser);
    subscripts.read('[]');
    const { map, operands } = subscripts.finish();
    draft.setProperty('map', map);
    draft.setOperands('indices', operands);
  },
  print: ({ map, indices }: Access, printer: OpPrinter): string => `[${inlineMapText(map, indices, printer)}]`,
};
const ACCESS_FORMAT = `$memref '' custom<Subscripts>($map, $indices) attr-dict ':' type($memref)`;

function verifyAccess({ memref, indices, map }: Access): Problem | undefined {
  return verifyIndexCount(memref.type, map.results.length) ?? verifyMapOperands(map, indices);
}

export const Load = defineOp({
  name: 'affine.load',
  summary: 'Reads one element of a buffer, at indices that are affine expressions.',
  operands: { memref: AnyMemRef, indices: variadic(Index) },
  results: { result: AnyType },
  properties: { map: mapProperty },
  derivedTypes: { result: ELEMENT_OF_MEMREF },
  format: ACCESS_FORMAT,
  directives: { Subscripts: SUBSCRIPTS },
  effects: ({ memref }) => [{ kind: 'read', on: memref }],
  verify: verifyAccess,
  cachedBySignature: ['print'],
});

export const Store = defineOp({
  name: 'affine.store',
  summary: 'Writes one element of a buffer, at indices that are affine expressions.',
  operands: { value: AnyType, memref: AnyMemRef, indices: variadic(Index) },
  properties: { map: mapProperty },
  derivedTypes: { value: ELEMENT_OF_MEMREF },
  format: `$value ',' ${ACCESS_FORMAT}`,
  directives: { Subscripts: SUBSCRIPTS },
  effects: ({ memref }) => [{ kind: 'write', on: memref }],
  verify: verifyAccess,
  cachedBySignature: ['print'],
});

const Lanes = typeOfKind('vector of any type values', 'vector', ({ shape }) => shape.length > 0);

function verifyVectorAccess(access: Access, lanes: VectorType): Problem | undefined {
  if (access.memref.type.element === lanes.element) return verifyAccess(access);
  return 'requires memref and vector types of the same elemental type';
}

export const VectorLoad = defineOp({
  name: 'affine.vector_load',
  summary: 'Reads a vector from consecutive elements of a buffer, starting at indices that are affine expressions.',
  operands: { memref: AnyMemRef, indices: variadic(Index) },
  results: { result: Lanes },
  properties: { map: mapProperty },
  format: `${ACCESS_FORMAT} ',' type($result)`,
  directives: { Subscripts: SUBSCRIPTS },
  effects: ({ memref }) => [{ kind: 'read', on: memref }],
  verify: (op) => verifyVectorAccess(op, op.result.type),
});

export const VectorStore = defineOp({
  name: 'affine.vector_store',
  summary: 'Writes a vector to consecutive elements of a buffer, starting at indices that are affine expressions.',
  operands: { value: Lanes, memref: AnyMemRef, indices: variadic(Index) },
  properties: { map: mapProperty },
  format: `$value ',' ${ACCESS_FORMAT} ',' type($value)`,
  directives: { Subscripts: SUBSCRIPTS },
  effects: ({ memref }) => [{ kind: 'write', on: memref }],
  verify: (op) => verifyVectorAccess(op, op.value.type),
});

export const Prefetch = defineOp({
  name: 'affine.prefetch',
  summary: 'Asks the processor to bring an element into its cache. It changes nothing that a program can see.',
  operands: { memref: AnyMemRef, indices: variadic(Index) },
  properties: { isWrite: booleanProperty, localityHint: i32Property, isDataCache: booleanProperty, map: mapProperty },
  format: `$memref '' custom<Subscripts>($map, $indices) ',' custom<Hints>($isWrite, $localityHint, $isDataCache) attr-dict ':' type($memref)`,
  directives: { Subscripts: SUBSCRIPTS, Hints: PREFETCH_HINTS },
  verify: (op) => (op.localityHint < 0 || op.localityHint > 3 ? 'locality must be from 0 to 3' : verifyAccess(op)),
});
