// The views that keep every element in its order, under another shape.
import { Index, typeOfKind, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { isSignlessOrIndex } from '../../../ir/types/queries.ts';
import { hasIdentityLayout, stridesOf } from '../../../ir/types/strides.ts';
import { DYNAMIC, type MemRefType } from '../../../ir/types/types.ts';
import { EXPAND_SYNTAX } from '../../shared/expand-syntax.ts';
import { staticListProperty } from '../../shared/mixed-values.ts';
import {
  COLLAPSE_FORMAT,
  reassociationProperty,
  verifyOutputShape,
  verifyReassociation,
} from '../../shared/reassociation.ts';
import { collapsedType, expandedType, firstGap } from '../layouts.ts';
import { OfAnyRank } from './buffers.ts';
import { layoutMismatch, Strided } from './views.ts';

function verifyResultType(noun: string, expected: MemRefType, actual: MemRefType): Problem | undefined {
  if (expected === actual) return undefined;
  const why = layoutMismatch(stridesOf(expected)!, stridesOf(actual)!);
  return `expected ${noun} type to be ${quotedType(expected)} but found ${quotedType(actual)}${why ? `: ${why}` : ''}`;
}

export const CollapseShape = defineOp({
  name: 'memref.collapse_shape',
  summary: 'The same buffer with each group of neighbouring dimensions merged into one. Nothing is copied.',
  operands: { src: Strided },
  results: { result: Strided },
  properties: { reassociation: reassociationProperty },
  traits: ['pure'],
  format: COLLAPSE_FORMAT,
  resultNames: () => ['collapse_shape'],
  verify({ context, src: { type: from }, reassociation, result: { type: to } }) {
    if (to.shape.length > from.shape.length)
      return `has source rank ${from.shape.length} and result rank ${to.shape.length}. This is not a collapse`;
    const problem = verifyReassociation(to.shape, from.shape, reassociation);
    if (problem) return problem;
    const expected = collapsedType(context, from, reassociation);
    if (expected) return verifyResultType('collapsed', expected, to);
    const gap = firstGap(from, reassociation)!;
    return `invalid source layout map or collapsing non-contiguous dims: dimension ${gap} does not go on where dimension ${gap + 1} ends`;
  },
  cachedBySignature: ['verify'],
});

export const ExpandShape = defineOp({
  name: 'memref.expand_shape',
  summary: 'The same buffer with each dimension split into a group of dimensions. Nothing is copied.',
  operands: { src: Strided, output_shape: variadic(Index) },
  results: { result: Strided },
  properties: { reassociation: reassociationProperty, static_output_shape: staticListProperty },
  traits: ['pure'],
  syntax: EXPAND_SYNTAX,
  resultNames: () => ['expand_shape'],
  verify({ context, src: { type: from }, reassociation, output_shape, static_output_shape, result: { type: to } }) {
    if (to.shape.length < from.shape.length)
      return `has source rank ${from.shape.length} and result rank ${to.shape.length}. This is not an expansion`;
    return (
      verifyReassociation(from.shape, to.shape, reassociation) ??
      verifyResultType('expanded', expandedType(context, from, to.shape, reassociation)!, to) ??
      verifyOutputShape(to.shape, static_output_shape, output_shape)
    );
  },
  cachedBySignature: ['verify'],
});

export const Reshape = defineOp({
  name: 'memref.reshape',
  summary: 'The same row-major buffer under the shape that another buffer holds. Nothing is copied.',
  operands: {
    source: OfAnyRank,
    shape: typeOfKind(
      '1D memref of signless integer or index values',
      'memref',
      ({ shape, element }) => shape.length === 1 && isSignlessOrIndex(element),
    ),
  },
  results: { result: OfAnyRank },
  format: `$source '(' $shape ')' attr-dict ':' functional-type(operands, results)`,
  resultNames: () => ['reshape'],
  effects: ({ shape }) => [{ kind: 'read', on: shape }],
  verify({ source: { type: from }, shape, result: { type: to } }) {
    const [rank] = shape.type.shape;
    if (from.element !== to.element) return 'element types of source and destination memref types should be the same';
    if (!hasIdentityLayout(from)) return 'source memref type should have identity affine map';
    if (!to.isRanked) return undefined;
    if (!hasIdentityLayout(to)) return 'result memref type should have identity affine map';
    if (rank === DYNAMIC)
      return 'cannot use shape operand with dynamic length to reshape to statically-ranked memref type';
    return rank === to.shape.length
      ? undefined
      : `length of shape operand differs from the result's memref rank: ${rank} and ${to.shape.length}`;
  },
});
