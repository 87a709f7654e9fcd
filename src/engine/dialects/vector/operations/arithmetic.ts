// Products and reductions.
import { arrayAttr, stringAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { Context } from '../../../ir/context.ts';
import { AnyType, AnyVector, optional } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import { storedDefault } from '../../../ir/definition/property.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { I64, vectorType } from '../../../ir/types/builtin-types.ts';
import { isSignless, scalarOf } from '../../../ir/types/queries.ts';
import type { Type, VectorType } from '../../../ir/types/types.ts';
import {
  arrayProperty,
  attributeOfKind,
  denseArrayProperty,
  paramsProperty,
} from '../../../syntax/declare/properties.ts';
import { FASTMATH_FORMAT, FastMathAttr } from '../../arith/attributes.ts';
import { CombiningKind, IteratorType, type ReductionKind } from '../attributes.ts';
import { verifyContraction } from '../contraction.ts';
import { FloatVector, laneOf, parseTypePair, RankedVector } from './constraints.ts';

export const Fma = defineOp({
  name: 'vector.fma',
  summary: 'Multiplies two vectors and adds a third, lane by lane.',
  operands: { lhs: FloatVector, rhs: FloatVector, acc: FloatVector },
  results: { result: FloatVector },
  traits: ['pure'],
  sameType: [['lhs', 'rhs', 'acc', 'result']],
  format: `$lhs ',' $rhs ',' $acc attr-dict ':' type($lhs)`,
});

function verifyKind(kind: ReductionKind, lane: Type): Problem | undefined {
  const suitsType = kind === 'add' || kind === 'mul' || kind.endsWith('f') === (lane.kind === 'float');
  return suitsType ? undefined : `unsupported reduction type ${quotedType(lane)} for kind '${kind}'`;
}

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
    return verifyKind(kind, type.element);
  },
});

/** What is left of `type` without these dimensions: a scalar, where none is. */
export function reducedType(
  context: Context,
  { shape, scalable, element }: VectorType,
  dimensions: readonly number[],
): Type {
  const isKept = (_: unknown, dimension: number): boolean => !dimensions.includes(dimension);
  return shape.some(isKept) ? vectorType(context, shape.filter(isKept), element, scalable.filter(isKept)) : element;
}

export const MultiReduction = defineOp({
  name: 'vector.multi_reduction',
  summary: 'Combines the lanes along the listed dimensions, and with a start value. The other dimensions remain.',
  operands: { source: RankedVector, acc: AnyType },
  results: { result: AnyType },
  properties: { kind: paramsProperty(CombiningKind), reduction_dims: denseArrayProperty(I64) },
  traits: ['pure'],
  sameType: [['acc', 'result']],
  format: `$kind ',' $source ',' $acc attr-dict $reduction_dims ':' type($source) 'to' type($result)`,
  verify({ context, kind, source: { type }, result, reduction_dims }) {
    const missing = reduction_dims.find((dimension) => dimension < 0 || dimension >= type.shape.length);
    if (missing !== undefined) return `reduces dimension ${missing}, which ${quotedType(type)} does not have`;
    const wanted = reducedType(context, type, reduction_dims);
    return result.type === wanted
      ? verifyKind(kind, type.element)
      : `destination type ${quotedType(result.type)} is incompatible with source type ${quotedType(type)}: what remains is ${quotedType(wanted)}`;
  },
});

const KIND_OF_SUM = storedDefault(paramsProperty(CombiningKind), 'add');

function outerProductType(context: Context, lhs: VectorType, rhs: Type): VectorType {
  return rhs.kind === 'vector'
    ? vectorType(context, [lhs.shape[0], rhs.shape[0]], lhs.element, [lhs.scalable[0], rhs.scalable[0]])
    : lhs;
}

export const OuterProduct = defineOp({
  name: 'vector.outerproduct',
  summary: 'Multiplies each lane of one vector with each of another, or with a scalar, and adds a third if given.',
  operands: { lhs: RankedVector, rhs: AnyType, acc: optional(RankedVector) },
  results: { result: RankedVector },
  properties: { kind: KIND_OF_SUM },
  traits: ['pure'],
  syntax: {
    parse(parser, draft) {
      const operands = parser.operands();
      if (operands.length < 2 || operands.length > 3)
        throw parser.failure('expected 2 or 3 operands', parser.spanFrom(draft.span.start));
      draft.readAttributes();
      const [lhs, rhs] = parseTypePair(parser);
      if (lhs.kind !== 'vector' || [lhs, rhs].some((type) => type.kind === 'vector' && type.shape.length !== 1))
        throw parser.failure('expected a 1-d vector, and another or a scalar', parser.spanFrom(draft.span.start));
      const result = outerProductType(parser.context, lhs, rhs);
      draft.setOperands('lhs', [operands[0]], [lhs]);
      draft.setOperands('rhs', [operands[1]], [rhs]);
      if (operands[2]) draft.setOperands('acc', [operands[2]], [result]);
      draft.setTypes('result', [result]);
    },
    print({ operation, lhs, rhs, acc }, printer) {
      // Without an accumulator the kind means nothing.
      const attributes = acc ? printer.dictionary(operation.attributes) : printer.attributesOf(operation, ['kind']);
      return ` ${printer.values(operation.operands)}${attributes} : ${printer.typesOf([lhs, rhs])}`;
    },
  },
  verify({ context, kind, lhs: { type: lhs }, rhs: { type: rhs }, acc, result }) {
    if (scalarOf(rhs) !== lhs.element) return 'failed to verify that rhs operand and result have same element type';
    if (lhs.shape.length !== 1) return 'expected 1-d vector for operand #1';
    if (rhs.kind === 'vector' && rhs.shape.length !== 1) return 'expected 1-d vector for operand #2';
    if (rhs.kind === 'vector' && lhs.scalable[0] && !rhs.scalable[0])
      return 'expected either both or only #2 operand dim to be scalable';
    const wanted = outerProductType(context, lhs, rhs);
    if (result.type !== wanted) return `expected result type to be ${quotedType(wanted)}`;
    return acc && acc.type !== wanted
      ? 'expected operand #3 of same type as result type'
      : verifyKind(kind, lhs.element);
  },
});

const CONTRACTION_TRAIT = ['indexing_maps', 'iterator_types', 'kind'];
const iteratorTypes = arrayProperty(paramsProperty(IteratorType));

export const Contract = defineOp({
  name: 'vector.contract',
  summary:
    'Sums products of the lanes of two vectors into a third. Its maps make it a dot product, a matrix product or the like.',
  operands: { lhs: RankedVector, rhs: RankedVector, acc: AnyType },
  results: { result: AnyType },
  properties: {
    indexing_maps: arrayProperty(attributeOfKind('AffineMap attribute', 'affine-map')),
    iterator_types: iteratorTypes,
    kind: KIND_OF_SUM,
  },
  traits: ['pure'],
  sameType: [['acc', 'result']],
  syntax: {
    parse(parser, draft) {
      const [{ start, context }, trait] = [parser, parser.attribute()];
      const written = trait.kind === 'dictionary' ? trait.entries.get('iterator_types') : undefined;
      if (trait.kind !== 'dictionary' || written?.kind !== 'array')
        throw parser.failure('expected "iterator_types" array attribute', parser.spanFrom(start));
      for (const [name, value] of trait.entries) draft.attributes.set(name, value);
      const iterators = written.elements.map((item) => {
        if (IteratorType.is(item)) return item.params;
        if (item.kind === 'string' && (item.value === 'parallel' || item.value === 'reduction')) return item.value;
        throw parser.failure('unexpected iterator_type: expected "parallel" or "reduction"', parser.spanFrom(start));
      });
      draft.attributes.set('iterator_types', iteratorTypes.write(context, iterators)!);
      for (const name of ['lhs', 'rhs', 'acc'] as const) {
        if (name !== 'lhs') parser.expect(',');
        draft.setOperands(name, [parser.operand()]);
      }
      draft.readAttributes();
      const [lhs, rhs] = parseTypePair(parser);
      parser.expect('into');
      draft.setTypes('lhs', [lhs]);
      draft.setTypes('rhs', [rhs]);
      draft.setTypes('result', [parser.type()]);
    },
    print({ operation, context, lhs, rhs, result, iterator_types }, printer) {
      const names = arrayAttr(
        context,
        iterator_types.map((name) => stringAttr(context, name)),
      );
      const trait = printer.dictionary(
        CONTRACTION_TRAIT.map((name) => [name, name === 'iterator_types' ? names : operation.attribute(name)!]),
      );
      const rest = printer.attributesOf(operation, CONTRACTION_TRAIT);
      return `${trait} ${printer.values(operation.operands)}${rest} : ${printer.typesOf([lhs, rhs])} into ${printer.type(result.type)}`;
    },
  },
  verify(op) {
    const { element } = op.lhs.type;
    if (element !== op.rhs.type.element) return 'failed to verify that lhs and rhs have same element type';
    if (element.kind === 'integer' && !isSignless(element)) return 'only supports signless integer types';
    return verifyContraction(op) ?? verifyKind(op.kind, scalarOf(op.result.type));
  },
});
