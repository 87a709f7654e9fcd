// Moving a block of a memref or tensor into a vector, and back.
import { constantIn } from '../../../ir/affine/expressions.ts';
import { AnyType, AnyVector, Index, optional, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { bitWidth, scalarOf } from '../../../ir/types/queries.ts';
import type { MemRefType, TensorType, Type, VectorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { arrayProperty, attributeOfKind, booleanProperty } from '../../../syntax/declare/properties.ts';
import type { OpDraft } from '../../../syntax/parser/op-draft.ts';
import type { OpParser } from '../../../syntax/parser/op-parser.ts';
import type { SyntaxFailure } from '../../../syntax/parser/token-parser.ts';
import type { OpPrinter } from '../../../syntax/printer/op-printer.ts';
import { BROADCAST, defaultMap, dimensionsOf, isMinorIdentity, maskType, type Transfer } from '../transfer.ts';
import { effectOn, parseTypePair, RankedMask, TensorOrMemRef, TensorResult, verifyWriteResult } from './constraints.ts';

const AT = { base: TensorOrMemRef, indices: variadic(Index) };
const PROPERTIES = {
  permutation_map: attributeOfKind('AffineMap attribute', 'affine-map'),
  in_bounds: arrayProperty(booleanProperty),
};

/** Reads from the mask on, and gives the types of the base and of the vector. */
function parseTail(
  parser: OpParser,
  draft: OpDraft<Transfer>,
  order: 'base first' | 'vector first',
): [TensorType | MemRefType, VectorType] {
  const { context } = parser;
  const mask = parser.accept(',') ? parser.operand() : undefined;
  draft.readAttributes();
  const { start } = parser;
  const types = parseTypePair(parser);
  const [base, vector] = order === 'base first' ? types : types.toReversed();
  const refusal = (message: string): SyntaxFailure =>
    parser.failure(`custom op '${draft.definition.name}' ${message}`, parser.spanFrom(start));
  if (!TensorOrMemRef.accepts(base)) throw refusal('requires memref or ranked tensor type');
  if (vector.kind !== 'vector') throw refusal('requires vector type');

  const map = draft.attributes.get('permutation_map') ?? defaultMap(context, base, vector);
  if (!map) throw refusal('expected a custom permutation_map when rank(source) != rank(destination)');
  if (map.kind !== 'affine-map') throw refusal('expected an affine map as permutation_map');
  draft.attributes.set('permutation_map', map);
  if (!draft.attributes.has('in_bounds'))
    draft.setProperty(
      'in_bounds',
      map.results.map(() => false),
    );
  draft.setTypes('base', [base]);
  if (mask) {
    if (base.element.kind === 'vector') throw refusal('does not support masks with vector element type');
    if (map.results.length !== vector.shape.length)
      throw refusal('expected the same rank for the vector and the results of the permutation map');
    draft.setOperands('mask', [mask], [maskType(context, vector, dimensionsOf(map))]);
  }
  return [base, vector];
}

function parsePlace(parser: OpParser, draft: OpDraft<Transfer>): void {
  draft.setOperands('base', [parser.operand()]);
  draft.setOperands(
    'indices',
    parser.inside('[]', () => parser.operands()),
  );
}

function placeText({ base, indices }: Transfer, printer: OpPrinter): string {
  return `${printer.value(base)}[${printer.values(indices)}]`;
}

function tailText(op: Transfer, types: readonly Value[], printer: OpPrinter): string {
  const implied = [
    ...(isMinorIdentity(op) ? ['permutation_map'] : []),
    ...(op.in_bounds.includes(true) ? [] : ['in_bounds']),
  ];
  const mask = op.mask ? `, ${printer.value(op.mask)}` : '';
  return `${mask}${printer.attributesOf(op.operation, implied)} : ${printer.typesOf(types)}`;
}

function verifyTransfer(op: Transfer, vector: VectorType): Problem | undefined {
  const {
    context,
    base: { type },
    indices,
    mask,
    permutation_map: map,
    in_bounds,
  } = op;
  const { element } = type;
  if (indices.length !== type.shape.length) return `requires ${type.shape.length} indices, but got ${indices.length}`;
  const rowBits = (lanes: Type): number =>
    bitWidth(scalarOf(lanes)) * (lanes.kind === 'vector' ? (lanes.shape.at(-1) ?? 1) : 1);
  if (rowBits(vector) % rowBits(element) !== 0)
    return `requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the source element type: ${rowBits(vector)} and ${rowBits(element)}`;
  const rank = vector.shape.length - (element.kind === 'vector' ? element.shape.length : 0);
  if (rank < 0) return 'requires source vector element and vector result ranks to match';
  if (map.results.length !== rank)
    return `requires a permutation_map with result dims of the same rank as the vector type: ${map.results.length} and ${rank}`;
  if (mask && element.kind === 'vector') return 'does not support masks with vector element type';
  if (map.symbolCount > 0) return 'requires permutation_map without symbols';
  if (map.dimCount !== type.shape.length)
    return `requires a permutation_map with input dims of the same rank as the source type: ${map.dimCount} and ${type.shape.length}`;
  if (in_bounds.length !== rank)
    return `expects the in_bounds attr of same rank as permutation_map results: ${rank} vs inBounds of size: ${in_bounds.length}`;
  if (map.results.some((expr) => expr.kind !== 'dim' && constantIn(expr) !== 0n))
    return 'requires a projected permutation_map (at most one dim or the zero constant can appear in each result)';
  const dimensions = dimensionsOf(map);
  if (dimensions.some((dimension, i) => dimension !== BROADCAST && dimensions.indexOf(dimension) < i))
    return 'requires a permutation_map that is a permutation (found one dim used more than once)';
  const wanted = mask && maskType(context, vector, dimensions);
  return wanted && wanted !== mask.type
    ? `inferred mask type (${quotedType(wanted)}) and mask operand type (${quotedType(mask.type)}) don't match`
    : undefined;
}

export const TransferRead = defineOp({
  name: 'vector.transfer_read',
  summary:
    'Reads a block of a buffer or tensor into a vector. A lane that lies past the end, or is masked off, gets the padding value.',
  operands: { ...AT, padding: AnyType, mask: optional(RankedMask) },
  results: { result: AnyVector },
  properties: PROPERTIES,
  syntax: {
    parse(parser, draft) {
      parsePlace(parser, draft);
      parser.expect(',');
      const padding = parser.operand();
      const [base, vector] = parseTail(parser, draft, 'base first');
      draft.setOperands('padding', [padding], [base.element]);
      draft.setTypes('result', [vector]);
    },
    print: (op, printer) =>
      ` ${placeText(op, printer)}, ${printer.value(op.padding)}${tailText(op, [op.base, op.result], printer)}`,
  },
  effects: ({ base }) => effectOn(base, 'read'),
  isSpeculatable: ({ base }) => base.type.kind === 'tensor',
  verify: (op) =>
    verifyTransfer(op, op.result.type) ??
    (op.padding.type === op.base.type.element
      ? undefined
      : `requires formal padding and source of the same elemental type: ${quotedType(op.padding.type)} and ${quotedType(op.base.type.element)}`),
});

export const TransferWrite = defineOp({
  name: 'vector.transfer_write',
  summary:
    'Writes a vector to a block of a buffer, or of a copy of a tensor. A lane that lies past the end, or is masked off, is left out.',
  operands: { value: AnyVector, ...AT, mask: optional(RankedMask) },
  results: { result: TensorResult },
  properties: PROPERTIES,
  syntax: {
    parse(parser, draft) {
      const value = parser.operand();
      parser.expect(',');
      parsePlace(parser, draft);
      const [base, vector] = parseTail(parser, draft, 'vector first');
      draft.setOperands('value', [value], [vector]);
      if (base.kind === 'tensor') draft.setTypes('result', [base]);
    },
    print: (op, printer) =>
      ` ${printer.value(op.value)}, ${placeText(op, printer)}${tailText(op, [op.value, op.base], printer)}`,
  },
  effects: ({ base }) => effectOn(base, 'write'),
  isSpeculatable: ({ base }) => base.type.kind === 'tensor',
  verify: (op) =>
    op.permutation_map.results.some((expr) => constantIn(expr) === 0n)
      ? 'should not have broadcast dimensions'
      : (verifyTransfer(op, op.value.type) ?? verifyWriteResult(op.base, op.result)),
});
