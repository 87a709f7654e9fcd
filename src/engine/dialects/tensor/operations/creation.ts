// The operations that make a tensor from sizes, from scalars, or from several others.
import { AnyType, Index, typeOfKind, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { elementCount, hasStaticShape } from '../../../ir/types/queries.ts';
import { DYNAMIC } from '../../../ir/types/types.ts';
import { i64Property } from '../../../syntax/declare/properties.ts';
import { AnyRankedTensor, elementOf, tensorTypeOf, verifyDynamicSizes, whyIncompatible } from './constraints.ts';

export const Empty = defineOp({
  name: 'tensor.empty',
  summary:
    'A tensor whose elements are undefined. It gives a shape to an operation that computes all of them. Each ? in its type takes an operand for its size.',
  operands: { dynamicSizes: variadic(Index) },
  results: { result: AnyRankedTensor },
  traits: ['pure'],
  format: `'(' $dynamicSizes ')' attr-dict ':' type($result)`,
  verify: ({ dynamicSizes, result }) => verifyDynamicSizes(result.type, dynamicSizes),
  cachedBySignature: ['verify'],
});

export const Splat = defineOp({
  name: 'tensor.splat',
  summary: 'A tensor that has one value in all its elements.',
  operands: { input: AnyType, dynamicSizes: variadic(Index) },
  results: { aggregate: AnyRankedTensor },
  traits: ['pure'],
  derivedTypes: { input: elementOf('aggregate', 'operand type matches element type of result') },
  format: `$input ('[' $dynamicSizes^ ']')? attr-dict ':' type($aggregate)`,
  resultNames: () => ['splat'],
  verify: ({ dynamicSizes, aggregate }) => verifyDynamicSizes(aggregate.type, dynamicSizes),
});

export const FromElements = defineOp({
  name: 'tensor.from_elements',
  summary: 'A tensor of the operands, row by row.',
  operands: { elements: variadic(AnyType) },
  results: { result: typeOfKind('statically shaped tensor of any type values', 'tensor', hasStaticShape) },
  traits: ['pure'],
  derivedTypes: { elements: elementOf('result', 'operand types match result element type') },
  format: `$elements attr-dict ':' type($result)`,
  resultNames: () => ['from_elements'],
  verify: ({ elements, result: { type } }) =>
    elements.length === elementCount(type)
      ? undefined
      : `has ${elements.length} operands, but ${quotedType(type)} has ${elementCount(type)} elements`,
});

/** As much as the shapes say of the one that they have when joined along `dim`. */
export function concatenatedShape(shapes: readonly (readonly number[])[], dim: number): number[] {
  return shapes[0].map((_, i) => {
    const sizes = shapes.map((shape) => shape[i]);
    if (i !== dim) return sizes.find((size) => size !== DYNAMIC) ?? DYNAMIC;
    return sizes.includes(DYNAMIC) ? DYNAMIC : sizes.reduce((sum, size) => sum + size);
  });
}

export const Concat = defineOp({
  name: 'tensor.concat',
  summary: 'Joins tensors end to end along one dimension. They have the same sizes in all the others.',
  operands: { inputs: variadic(AnyRankedTensor) },
  results: { result: AnyRankedTensor },
  properties: { dim: i64Property },
  traits: ['pure'],
  format: `'dim' '(' $dim ')' $inputs attr-dict ':' functional-type(operands, results)`,
  resultNames: () => ['concat'],
  verify({ inputs, dim, result: { type } }) {
    if (inputs.length === 0) return 'requires at least one input';
    const types = inputs.map(tensorTypeOf);
    const shapes = types.map(({ shape }) => shape);
    if (shapes.some((shape) => shape.length !== type.shape.length))
      return 'rank of concatenated inputs must match result rank';
    if (types.some(({ element }) => element !== type.element)) return 'inputs and result element type must match';
    if (dim < 0 || dim >= type.shape.length) return 'concatenation dim must be less than the tensor rank';
    const joined = concatenatedShape(shapes, dim);
    for (const [input, shape] of shapes.entries()) {
      const wrong = shape.findIndex((size, i) => i !== dim && size !== DYNAMIC && size !== joined[i]);
      if (wrong < 0) continue;
      const first = shapes.findIndex((other) => other[wrong] !== DYNAMIC);
      return `static concatenation size mismatch along non-concatenated dimension ${wrong}: it is ${joined[wrong]} in input ${first}, but ${shape[wrong]} in input ${input}`;
    }
    const why = whyIncompatible([type.shape, 'the result'], [joined, 'the joined inputs']);
    return why && `has mismatched shapes: ${why}`;
  },
});
