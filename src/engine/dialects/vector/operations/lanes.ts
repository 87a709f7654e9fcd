// Building vectors, and taking them apart.
import type { Context } from '../../../ir/context.ts';
import { AnyType, AnyVector, Index, optional, typeOfKind, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import { omittable, storedDefault } from '../../../ir/definition/property.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { I64, INDEX, vectorType } from '../../../ir/types/builtin-types.ts';
import { elementCount } from '../../../ir/types/queries.ts';
import type { Type, VectorType } from '../../../ir/types/types.ts';
import { checkLanes } from '../../../support/limits.ts';
import { denseArrayProperty, paramsProperty, stringProperty } from '../../../syntax/declare/properties.ts';
import { staticListProperty } from '../../shared/mixed-values.ts';
import { Punctuation } from '../attributes.ts';
import { POISON_INDEX, POSITION_SYNTAX, verifyPosition } from '../positions.ts';
import { FixedVector, laneOf, Mask } from './constraints.ts';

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

export const Extract = defineOp({
  name: 'vector.extract',
  summary: 'Reads one lane of a vector, or with fewer indices a smaller vector.',
  operands: { source: AnyVector, dynamicPosition: variadic(Index) },
  results: { result: AnyType },
  properties: { static_position: staticListProperty },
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
  properties: { static_position: staticListProperty },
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

export const ToElements = defineOp({
  name: 'vector.to_elements',
  summary: 'Takes a vector apart into its scalars, in row-major order.',
  operands: { source: AnyVector },
  results: { elements: variadic(AnyType) },
  traits: ['pure'],
  format: `$source attr-dict ':' type($source) '' custom<Lanes>(type($elements))`,
  directives: {
    Lanes: {
      parse(parser, draft) {
        const [type] = draft.typesOf('source');
        if (type.kind !== 'vector') throw parser.failure('expected a vector', parser.spanFrom(draft.span.start));
        checkLanes(elementCount(type));
        draft.setTypes('elements', Array<Type>(elementCount(type)).fill(type.element));
      },
      print: () => '',
    },
  },
  verify: ({ source: { type }, elements }) =>
    elements.length === elementCount(type) && elements.every((element) => element.type === type.element)
      ? undefined
      : `must give ${elementCount(type)} results of type ${quotedType(type.element)}`,
});

export const Step = defineOp({
  name: 'vector.step',
  summary: 'The numbers of the lanes: 0, 1, 2 and so on.',
  results: {
    result: typeOfKind(
      'vector of index values of ranks 1',
      'vector',
      (type) => type.shape.length === 1 && type.element === INDEX,
    ),
  },
  traits: ['pure'],
  format: `attr-dict ':' type($result)`,
});

export const VScale = defineOp({
  name: 'vector.vscale',
  summary: 'The factor by which this machine multiplies the scalable dimensions of vectors.',
  results: { result: Index },
  traits: ['pure'],
  format: 'attr-dict',
  resultNames: () => ['vscale'],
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
