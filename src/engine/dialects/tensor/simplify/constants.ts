// Constant tensors, as folders read and make them.
import type { Attribute, DenseAttr } from '../../../ir/attributes/attributes.ts';
import { denseAttr } from '../../../ir/attributes/builtin-attributes.ts';
import { readElements } from '../../../ir/attributes/elements.ts';
import type { Context } from '../../../ir/context.ts';
import { constantOf } from '../../../ir/folding.ts';
import { hasStaticShape } from '../../../ir/types/queries.ts';
import type { TensorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { lanesAttr, splatOf } from '../../arith/lanes.ts';

export function splatConstantOf(tensor: Value): DenseAttr | undefined {
  const constant = constantOf(tensor);
  return constant?.kind === 'dense' && constant.isSplat ? constant : undefined;
}

/** Any part or arrangement of a splat is a splat. */
export function resizedSplat(context: Context, source: Value, type: TensorType): Attribute | undefined {
  const splat = hasStaticShape(type) ? splatConstantOf(source) : undefined;
  return splat && denseAttr(context, type, type.shape.includes(0) ? [] : splat.values);
}

/** At a row-major position. The bytes of a resource are left alone, as they may be replaced. */
export function constantElement(context: Context, tensor: Value, position: number): Attribute | undefined {
  const constant = constantOf(tensor);
  if (constant?.kind !== 'dense' && constant?.kind !== 'sparse') return undefined;
  const elements = readElements(context, constant);
  if (typeof elements === 'string' || elements.type !== constant.type.element) return undefined;
  return lanesAttr(context, elements.type, [elements.at(elements.isSplat ? 0 : position)]);
}

/** Of these scalars, where each is a constant. One of them stands for all. */
export function constantOfScalars(
  context: Context,
  scalars: readonly Value[],
  type: TensorType,
): Attribute | undefined {
  if (!hasStaticShape(type) || !['integer', 'index', 'float'].includes(type.element.kind)) return undefined;
  const lanes = scalars.map(splatOf);
  if (!lanes.every((lane) => lane !== undefined)) return undefined;
  return denseAttr(context, type, type.shape.includes(0) ? [] : lanes);
}
