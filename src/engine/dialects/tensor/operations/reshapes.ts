// The operations that give the same elements another type.
import { Index, typeOfKind, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { bitWidth, elementCount, hasStaticShape, isSignlessOrIndex } from '../../../ir/types/queries.ts';
import { DYNAMIC, type TensorType } from '../../../ir/types/types.ts';
import { EXPAND_SYNTAX } from '../../shared/expand-syntax.ts';
import { staticListProperty } from '../../shared/mixed-values.ts';
import {
  COLLAPSE_FORMAT,
  reassociationProperty,
  verifyOutputShape,
  verifyReassociation,
} from '../../shared/reassociation.ts';
import { AnyRankedTensor, AnyTensor, verifySameElement, whyIncompatible } from './constraints.ts';

function verifyCast(from: TensorType, to: TensorType, whyNotElements: string | undefined): Problem | undefined {
  const areRanked = from.isRanked && to.isRanked;
  const why = whyNotElements ?? (areRanked && whyIncompatible([from.shape, 'the operand'], [to.shape, 'the result']));
  return why
    ? `operand type ${quotedType(from)} and result type ${quotedType(to)} are cast incompatible: ${why}`
    : undefined;
}

export const Cast = defineOp({
  name: 'tensor.cast',
  summary: 'The same tensor under a type that says more, or less, about its shape. What it says has to be true.',
  operands: { source: AnyTensor },
  results: { dest: AnyTensor },
  traits: ['pure'],
  format: `$source attr-dict ':' type($source) 'to' type($dest)`,
  resultNames: () => ['cast'],
  verify: ({ source: { type: from }, dest: { type: to } }) =>
    verifyCast(from, to, from.element === to.element ? undefined : 'their element types differ'),
});

const OfNumbers = typeOfKind(
  'tensor of signless integer or unsigned integer or signed integer or floating-point values',
  'tensor',
  ({ element }) => element.kind === 'integer' || element.kind === 'float',
);

export const Bitcast = defineOp({
  name: 'tensor.bitcast',
  summary: 'Reads the bits of each element as another type of the same width.',
  operands: { source: OfNumbers },
  results: { dest: OfNumbers },
  traits: ['pure'],
  format: `$source attr-dict ':' type($source) 'to' type($dest)`,
  verify: ({ source: { type: from }, dest: { type: to } }) =>
    verifyCast(
      from,
      to,
      bitWidth(from.element) === bitWidth(to.element) ? undefined : 'their elements differ in width',
    ),
});

export const Reshape = defineOp({
  name: 'tensor.reshape',
  summary: 'The same elements, row by row, under the sizes that another tensor holds.',
  operands: {
    source: AnyTensor,
    shape: typeOfKind(
      '1D tensor of signless integer or index values',
      'tensor',
      ({ shape, element }) => shape.length === 1 && isSignlessOrIndex(element),
    ),
  },
  results: { result: AnyTensor },
  traits: ['pure'],
  format: `$source '(' $shape ')' attr-dict ':' functional-type(operands, results)`,
  resultNames: () => ['reshape'],
  verify({ source: { type: from }, shape, result: { type: to } }) {
    if (from.element !== to.element || !to.isRanked) return verifySameElement(from, to);
    if (hasStaticShape(from) && hasStaticShape(to) && elementCount(from) !== elementCount(to))
      return `source and destination tensor should have the same number of elements, but have ${elementCount(from)} and ${elementCount(to)}`;
    const [length] = shape.type.shape;
    if (length === DYNAMIC)
      return 'cannot use shape operand with dynamic length to reshape to statically-ranked tensor type';
    return length === to.shape.length
      ? undefined
      : `length of shape operand differs from the result's tensor rank: ${length} and ${to.shape.length}`;
  },
});

export const CollapseShape = defineOp({
  name: 'tensor.collapse_shape',
  summary: 'Merges each listed group of neighbouring dimensions into one. The elements keep their order.',
  operands: { src: AnyRankedTensor },
  results: { result: AnyRankedTensor },
  properties: { reassociation: reassociationProperty },
  traits: ['pure'],
  format: COLLAPSE_FORMAT,
  resultNames: () => ['collapsed'],
  verify: ({ src, result, reassociation }) =>
    verifyReassociation(result.type.shape, src.type.shape, reassociation) ?? verifySameElement(src.type, result.type),
});

export const ExpandShape = defineOp({
  name: 'tensor.expand_shape',
  summary: 'Splits each dimension into the listed group of neighbouring ones. The elements keep their order.',
  operands: { src: AnyRankedTensor, output_shape: variadic(Index) },
  results: { result: AnyRankedTensor },
  properties: { reassociation: reassociationProperty, static_output_shape: staticListProperty },
  traits: ['pure'],
  syntax: EXPAND_SYNTAX,
  resultNames: () => ['expanded'],
  verify: ({ src, result, reassociation, output_shape, static_output_shape }) =>
    verifyReassociation(src.type.shape, result.type.shape, reassociation) ??
    verifyOutputShape(result.type.shape, static_output_shape, output_shape) ??
    verifySameElement(src.type, result.type),
});
