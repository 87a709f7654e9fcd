import type { Context } from '../../ir/context.ts';
import {
  AnyMemRef,
  AnyType,
  AnyVector,
  Index,
  optional,
  typeOfKind,
  variadic,
} from '../../ir/definition/constraints.ts';
import { defineOp } from '../../ir/definition/op-definition.ts';
import type { DerivedType, Problem } from '../../ir/definition/op-spec.ts';
import { omittable, storedDefault } from '../../ir/definition/property.ts';
import { quotedType } from '../../ir/text/style.ts';
import { I1, I64, vectorType } from '../../ir/types/builtin-types.ts';
import { bitWidth, elementCount, haveCompatibleShapes, isScalableVector, scalarOf } from '../../ir/types/queries.ts';
import { stridesOf } from '../../ir/types/strides.ts';
import type { MemRefType, VectorType } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { denseArrayProperty, paramsProperty, stringProperty } from '../../syntax/declare/properties.ts';
import { FASTMATH_FORMAT, FastMathAttr } from '../arith/attributes.ts';
import { ACCESS_HINTS, ALIGNMENT, verifyIndexCount } from '../memref/access.ts';
import { CombiningKind, Punctuation } from './attributes.ts';
import { POISON_INDEX, POSITION_SYNTAX, staticPosition, verifyPosition } from './positions.ts';

const FixedVector = typeOfKind('fixed-length vector of any type values', 'vector', (type) => !isScalableVector(type));
const FloatVector = typeOfKind('vector of floating-point values', 'vector', ({ element }) => element.kind === 'float');
const Mask = typeOfKind('vector of 1-bit signless integer values', 'vector', ({ element }) => element === I1);

const laneOf = (from: string): DerivedType => ({
  from,
  derive: (type) => (type.kind === 'vector' ? type.element : undefined),
  summary: 'the scalars have the element type of the vector',
});

export const Print = defineOp({
  name: 'vector.print',
  summary:
    'Prints a scalar, a vector or a string. It is meant for tests and debugging, and lowers to calls of a small runtime.',
  operands: { source: optional(AnyType) },
  properties: {
    punctuation: storedDefault(paramsProperty(Punctuation), 'newline'),
    stringLiteral: omittable(stringProperty),
  },
  format: `($source^ ':' type($source))? oilist('str' $stringLiteral | 'punctuation' $punctuation) attr-dict`,
  effects: () => [{ kind: 'write' }],
  verify: ({ source, punctuation, stringLiteral }) =>
    stringLiteral !== undefined && (source || punctuation !== 'newline')
      ? 'takes no source or punctuation when printing a string'
      : undefined,
});

export const Broadcast = defineOp({
  name: 'vector.broadcast',
  summary: 'Repeats a scalar or a smaller vector, to fill a larger one.',
  operands: { source: AnyType },
  results: { result: AnyVector },
  traits: ['pure'],
  format: `$source attr-dict ':' type($source) 'to' type($result)`,
  verify({ source: { type: from }, result: { type: to } }) {
    if ((from.kind === 'vector' ? from.element : from) !== to.element)
      return 'failed to verify that source operand and result have same element type';
    if (from.kind !== 'vector') return undefined;
    const lead = to.shape.length - from.shape.length;
    if (lead < 0) return 'source rank higher than destination rank';
    const isStretched = (i: number): boolean => from.shape[i] === 1 && !from.scalable[i];
    const wrong = from.shape.findIndex(
      (size, i) => !isStretched(i) && (size !== to.shape[lead + i] || from.scalable[i] !== to.scalable[lead + i]),
    );
    return wrong < 0 ? undefined : `dimension mismatch (${from.shape[wrong]} vs. ${to.shape[lead + wrong]})`;
  },
});

export const Fma = defineOp({
  name: 'vector.fma',
  summary: 'Multiplies two vectors and adds a third, lane by lane.',
  operands: { lhs: FloatVector, rhs: FloatVector, acc: FloatVector },
  results: { result: FloatVector },
  traits: ['pure'],
  sameType: [['lhs', 'rhs', 'acc', 'result']],
  format: `$lhs ',' $rhs ',' $acc attr-dict ':' type($lhs)`,
});

export const Reduction = defineOp({
  name: 'vector.reduction',
  summary: 'Combines the lanes of a vector, and a start value if one is given, into one scalar.',
  operands: { vector: AnyVector, acc: optional(AnyType) },
  results: { result: AnyType },
  properties: { kind: paramsProperty(CombiningKind), fastmath: storedDefault(paramsProperty(FastMathAttr), 0) },
  traits: ['pure'],
  sameType: [['acc', 'result']],
  derivedTypes: { result: laneOf('vector') },
  format: `$kind ',' $vector (',' $acc^)? ${FASTMATH_FORMAT} attr-dict ':' type($vector) 'into' type($result)`,
  verify({ kind, vector: { type } }) {
    if (type.shape.length > 1) return `unsupported reduction rank: ${type.shape.length}`;
    const suitsType = kind === 'add' || kind === 'mul' || kind.endsWith('f') === (type.element.kind === 'float');
    return suitsType ? undefined : `unsupported reduction type ${quotedType(type.element)} for kind '${kind}'`;
  },
});

export const Extract = defineOp({
  name: 'vector.extract',
  summary: 'Reads one lane of a vector, or with fewer indices a smaller vector.',
  operands: { source: AnyVector, dynamicPosition: variadic(Index) },
  results: { result: AnyType },
  properties: { static_position: staticPosition },
  traits: ['pure'],
  format: `$source '' custom<Position>($dynamicPosition, $static_position) attr-dict ':' type($result) 'from' type($source)`,
  directives: { Position: POSITION_SYNTAX },
  verify: (op) => verifyPosition(op, op.source.type, op.result.type),
  cachedBySignature: ['verify', 'print'],
});

export const Insert = defineOp({
  name: 'vector.insert',
  summary: 'A copy of a vector, with one lane or one smaller vector replaced.',
  operands: { value: AnyType, dest: AnyVector, dynamicPosition: variadic(Index) },
  results: { result: AnyVector },
  properties: { static_position: staticPosition },
  traits: ['pure'],
  sameType: [['dest', 'result']],
  format: `$value ',' $dest custom<Position>($dynamicPosition, $static_position) attr-dict ':' type($value) 'into' type($dest)`,
  directives: { Position: POSITION_SYNTAX },
  verify: (op) => verifyPosition(op, op.dest.type, op.value.type),
  cachedBySignature: ['verify', 'print'],
});

export function shuffledType(context: Context, { shape, element }: VectorType, length: number): VectorType {
  return vectorType(context, [length, ...shape.slice(1)], element);
}

export const Shuffle = defineOp({
  name: 'vector.shuffle',
  summary: 'Builds a vector from the rows of two others, numbered in a row. -1 in the mask gives poison.',
  operands: { first: FixedVector, second: FixedVector },
  results: { result: AnyVector },
  properties: { mask: denseArrayProperty(I64) },
  traits: ['pure'],
  format: `operands $mask attr-dict ':' type(operands) '' custom<Shuffled>(type($result))`,
  directives: {
    Shuffled: {
      parse(parser, draft) {
        const [[type], { length }] = [draft.typesOf('first'), draft.propertyOf('mask')!];
        if (type.kind !== 'vector' || length === 0)
          throw parser.failure('expected vectors, and a mask that is not empty', parser.spanFrom(draft.span.start));
        draft.setTypes('result', [shuffledType(parser.context, type, length)]);
      },
      print: () => '',
    },
  },
  verify({ context, first, second, mask, result }) {
    const isAlike = (type: VectorType): boolean => shuffledType(context, type, mask.length) === result.type;
    if (first.type.shape.length !== second.type.shape.length) return 'rank mismatch';
    if (!isAlike(first.type) || !isAlike(second.type))
      return 'expects operands and result to differ only in their first dimension';
    const rows = (first.type.shape[0] ?? 1) + (second.type.shape[0] ?? 1);
    const wrong = mask.findIndex((index) => index < POISON_INDEX || index >= rows);
    return wrong < 0 ? undefined : `mask index #${wrong + 1} out of range`;
  },
});

export const Bitcast = defineOp({
  name: 'vector.bitcast',
  summary: 'Reads the bits of the last dimension as lanes of another type, and so perhaps as more or fewer of them.',
  operands: { source: AnyVector },
  results: { result: AnyVector },
  traits: ['pure'],
  format: `$source attr-dict ':' type($source) 'to' type($result)`,
  verify({ source: { type: from }, result: { type: to } }) {
    if (from.shape.length !== to.shape.length) return 'failed to verify that all of {source, result} have same rank';
    if (from.shape.slice(0, -1).join() !== to.shape.slice(0, -1).join()) return 'dimension size mismatch';
    const rowBits = ({ shape, element }: VectorType): number => (shape.at(-1) ?? 1) * bitWidth(element);
    return rowBits(from) === rowBits(to) ? undefined : 'source/result bitwidth of the minor 1-D vectors must be equal';
  },
});

export const ShapeCast = defineOp({
  name: 'vector.shape_cast',
  summary: 'The same lanes in the same order, in a vector of another shape.',
  operands: { source: AnyVector },
  results: { result: AnyVector },
  traits: ['pure'],
  format: `$source attr-dict ':' type($source) 'to' type($result)`,
  verify({ source: { type: from }, result: { type: to } }) {
    if (from.element !== to.element) return 'has different source and result element types';
    if (elementCount(from) !== elementCount(to))
      return `has different number of elements at source (${elementCount(from)}) and result (${elementCount(to)})`;
    const scalableCount = ({ scalable }: VectorType): number => scalable.filter(Boolean).length;
    return scalableCount(from) === scalableCount(to)
      ? undefined
      : 'has different number of scalable dims at source and result';
  },
});

export const VScale = defineOp({
  name: 'vector.vscale',
  summary: 'The factor by which this machine multiplies the scalable dimensions of vectors.',
  results: { result: Index },
  traits: ['pure'],
  format: 'attr-dict',
  resultNames: () => ['vscale'],
});

export const FromElements = defineOp({
  name: 'vector.from_elements',
  summary: 'Builds a vector from scalars, given in row-major order.',
  operands: { elements: variadic(AnyType) },
  results: { result: FixedVector },
  traits: ['pure'],
  derivedTypes: { elements: laneOf('result') },
  format: `$elements attr-dict ':' type($result)`,
  verify: ({ elements, result: { type } }) =>
    elements.length === elementCount(type)
      ? undefined
      : `takes ${elementCount(type)} elements, but got ${elements.length}`,
});

export const CreateMask = defineOp({
  name: 'vector.create_mask',
  summary: 'A mask that is true in the first so many lanes of each dimension, as counted at run time.',
  operands: { counts: variadic(Index) },
  results: { result: Mask },
  traits: ['pure'],
  format: `$counts attr-dict ':' type($result)`,
  verify: ({ counts, result }) =>
    counts.length === Math.max(1, result.type.shape.length)
      ? undefined
      : 'must specify an operand for each result vector dimension',
});

export const ConstantMask = defineOp({
  name: 'vector.constant_mask',
  summary: 'A mask that is true in the first so many lanes of each dimension.',
  results: { result: Mask },
  properties: { mask_dim_sizes: denseArrayProperty(I64) },
  traits: ['pure'],
  format: `$mask_dim_sizes attr-dict ':' type($result)`,
  verify({ mask_dim_sizes: counts, result: { type } }) {
    const shape = type.shape.length > 0 ? type.shape : [1];
    if (counts.length !== shape.length) return 'must specify array attr of size equal vector result rank';
    if (counts.some((count, i) => count < 0 || count > shape[i]))
      return 'array attr of size out of bounds of vector result dimension size';
    if (counts.some((count, i) => type.scalable[i] && count !== 0 && count !== shape[i]))
      return "only supports 'none set' or 'all set' scalable dimensions";
    return counts.includes(0) && counts.some(Boolean)
      ? 'expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim'
      : undefined;
  },
});

interface Access {
  readonly base: Value & { readonly type: MemRefType };
  readonly indices: readonly Value[];
}

function verifyAccess({ base: { type }, indices }: Access, vector: VectorType): Problem | undefined {
  const isOneLane = vector.shape.length === 0 || (elementCount(vector) === 1 && !isScalableVector(vector));
  if (!isOneLane && (stridesOf(type)?.strides.at(-1) ?? (type.shape.length === 0 ? 1 : 0)) !== 1)
    return 'most minor memref dim must have unit stride';
  if (type.element.kind === 'vector' ? type.element !== vector : scalarOf(type.element) !== vector.element) {
    return `base and vector element types should match: ${quotedType(type)} does not hold ${quotedType(vector)}`;
  }
  if (type.element.kind !== 'vector' && type.shape.length < vector.shape.length)
    return 'base memref has lower rank than the vector';
  return verifyIndexCount(type, indices.length);
}

function verifyMaskedAccess(
  { base, indices, mask }: Access & { mask: Value },
  vector: VectorType,
): Problem | undefined {
  if (base.type.element !== vector.element) return 'base and vector element types should match';
  return haveCompatibleShapes(mask.type, vector)
    ? verifyIndexCount(base.type, indices.length)
    : 'expected vector shape to match mask shape';
}

const AT = { base: AnyMemRef, indices: variadic(Index) };
const AT_FORMAT = `$base '[' $indices ']'`;

export const Load = defineOp({
  name: 'vector.load',
  summary: 'Reads a vector from consecutive elements of a buffer.',
  operands: AT,
  results: { result: AnyVector },
  properties: ACCESS_HINTS,
  format: `${AT_FORMAT} attr-dict ':' type($base) ',' type($result)`,
  effects: ({ base }) => [{ kind: 'read', on: base }],
  verify: (op) => verifyAccess(op, op.result.type),
});

export const Store = defineOp({
  name: 'vector.store',
  summary: 'Writes a vector to consecutive elements of a buffer.',
  operands: { value: AnyVector, ...AT },
  properties: ACCESS_HINTS,
  format: `$value ',' ${AT_FORMAT} attr-dict ':' type($base) ',' type($value)`,
  effects: ({ base }) => [{ kind: 'write', on: base }],
  verify: (op) => verifyAccess(op, op.value.type),
});

export const MaskedLoad = defineOp({
  name: 'vector.maskedload',
  summary: 'Reads from a buffer the lanes that a mask selects, and takes the others from a second vector.',
  operands: { ...AT, mask: Mask, passThrough: AnyVector },
  results: { result: AnyVector },
  properties: ALIGNMENT,
  sameType: [['passThrough', 'result']],
  format: `${AT_FORMAT} ',' $mask ',' $passThrough attr-dict ':' type($base) ',' type($mask) ',' type($passThrough) 'into' type($result)`,
  effects: ({ base }) => [{ kind: 'read', on: base }],
  verify: (op) => verifyMaskedAccess(op, op.result.type),
});

export const MaskedStore = defineOp({
  name: 'vector.maskedstore',
  summary: 'Writes to a buffer the lanes that a mask selects, and leaves the other elements alone.',
  operands: { ...AT, mask: Mask, value: AnyVector },
  properties: ALIGNMENT,
  format: `${AT_FORMAT} ',' $mask ',' $value attr-dict ':' type($base) ',' type($mask) ',' type($value)`,
  effects: ({ base }) => [{ kind: 'write', on: base }],
  verify: (op) => verifyMaskedAccess(op, op.value.type),
});
