// The constants that fit into one attribute: numbers, strings, and arrays and vectors of numbers.
import type { Attribute } from '../ir/attributes/attributes.ts';
import { denseAttr, floatAttr, integerAttr, stringAttr } from '../ir/attributes/builtin-attributes.ts';
import type { Context } from '../ir/context.ts';
import { tensorType, vectorType } from '../ir/types/builtin-types.ts';
import type { ShapedType, Type } from '../ir/types/types.ts';
import type { Constant } from '../llvm-ir/model/values.ts';

export function constantAttribute(context: Context, constant: Constant): Attribute | undefined {
  switch (constant.kind) {
    case 'integer':
      return integerAttr(context, constant.type, constant.value);
    case 'float':
      // MLIR has no attribute of type `ppc_fp128`.
      return constant.type.kind === 'float' ? floatAttr(context, constant.type, constant.bits) : undefined;
    case 'bytes':
      return stringAttr(context, constant.bytes);
    case 'zeroinitializer':
      return denseZero(context, constant.type);
    case 'aggregate': {
      const shape = shapeOf(context, constant.type);
      if (!shape) return undefined;
      const scalars: bigint[] = [];
      return appendScalars(constant, scalars) ? denseAttr(context, shape, scalars) : undefined;
    }
    default:
      return undefined;
  }
}

/** Nothing for a type that holds anything but numbers. */
export function denseZero(context: Context, type: Type): Attribute | undefined {
  const shape = shapeOf(context, type);
  return shape && denseAttr(context, shape, [0n]);
}

/** Nested arrays are the dimensions of one tensor, or of one vector where they end in a vector. */
function shapeOf(context: Context, type: Type): ShapedType | undefined {
  const shape: number[] = [];
  let inner = type;
  for (; inner.kind === 'array'; inner = inner.element) shape.push(Number(inner.length));
  if (!shape.every(Number.isSafeInteger)) return undefined;
  if (isNumber(inner)) return tensorType(context, shape, inner);
  if (inner.kind !== 'vector' || inner.scalable[0] || !isNumber(inner.element) || shape.includes(0)) return undefined;
  return vectorType(context, [...shape, ...inner.shape], inner.element);
}

function isNumber(type: Type): boolean {
  return type.kind === 'integer' || type.kind === 'float';
}

/** False where a part is not written out in numbers. As upstream, that includes a nested `zeroinitializer`. */
function appendScalars(constant: Constant, scalars: bigint[]): boolean {
  switch (constant.kind) {
    case 'integer':
      scalars.push(constant.value);
      return true;
    case 'float':
      scalars.push(constant.bits);
      return true;
    case 'bytes':
      for (let i = 0; i < constant.bytes.length; i++) scalars.push(BigInt(constant.bytes.charCodeAt(i)));
      return true;
    case 'aggregate':
      return constant.elements.every((element) => appendScalars(element, scalars));
    default:
      return false;
  }
}
