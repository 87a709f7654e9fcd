// Between run-time values and what their types and attributes say.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { readElements, type ElementsAttr } from '../../ir/attributes/elements.ts';
import { denseElementAt } from '../../ir/attributes/queries.ts';
import type { Context } from '../../ir/context.ts';
import { quotedType } from '../../ir/text/style.ts';
import { bitWidth, elementCount, hasStaticShape, isScalableVector, scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { convertFloat } from '../../support/float/convert.ts';
import { toSigned, toUnsigned } from '../../support/integers.ts';
import { MAX_MEMORY_BYTES, outOfMemory, unsupported } from '../stops.ts';
import { bitsOf, lanesOf, mapLanes, shaped, Undef, worstOf, type Datum, type Lane, type Scalar } from './datum.ts';
import { compact } from './integers.ts';
import { realFromBits, realToBits } from './reals.ts';
import { Tensor } from './tensor.ts';

const POINTER_WIDTH = 64;
/** Each part of an aggregate takes a word of the host's memory. */
const MOST_PARTS = MAX_MEMORY_BYTES / 16;

/** In a slot, as opposed to memory, where the data layout decides. */
export function scalarWidth(type: Type): number {
  return type.kind === 'pointer' || type.kind === 'function' ? POINTER_WIDTH : bitWidth(type);
}

export function scalarFromBits(type: Type, bits: bigint): Scalar {
  const width = scalarWidth(type);
  return type.kind === 'float' ? realFromBits(type.format, toUnsigned(bits, width)) : compact(toSigned(bits, width));
}

export function scalarToBits(type: Type, scalar: Scalar): bigint {
  return type.kind === 'float' ? realToBits(type.format, scalar) : toUnsigned(BigInt(scalar), scalarWidth(type));
}

/** A value of this type whose every scalar comes from `laneOf`. */
export function filled(type: Type, laneOf: (scalar: Type) => Lane): Datum {
  const repeated = (length: number, part: Datum): Datum => {
    if (length > MOST_PARTS) throw outOfMemory();
    return Array.from({ length }, () => part);
  };
  switch (type.kind) {
    case 'tensor':
      // With sizes that are not known, one lane stands for all.
      return hasStaticShape(type) ? Tensor.filled(type.shape, filled(type.element, laneOf)) : laneOf(type.element);
    case 'vector':
      if (isScalableVector(type)) throw unsupported('scalable vectors');
      if (elementCount(type) > MOST_PARTS) throw outOfMemory();
      return (type.shape.length > 0 ? type.shape : [1]).reduceRight<Datum>(
        (inner, size) => repeated(size, inner),
        laneOf(type.element),
      );
    case 'array':
      return repeated(Number(type.length), filled(type.element, laneOf));
    case 'struct':
      return type.fields.map((field) => filled(field, laneOf));
    default:
      return laneOf(type);
  }
}

export function zeroOf(type: Type): Datum {
  return filled(type, (scalar) => scalarFromBits(scalar, 0n));
}

/** The dimensions of vectors and nested arrays, and the scalar at the bottom. */
function dimensionsOf(type: Type): { shape: number[]; scalar: Type } {
  const shape: number[] = [];
  for (; type.kind === 'array'; type = type.element) shape.push(Number(type.length));
  if (type.kind !== 'vector' && type.kind !== 'memref') return { shape, scalar: type };
  return { shape: [...shape, ...type.shape], scalar: type.element };
}

/** The value of a constant. The attribute's own type may differ from `type`, as an `index` does from `i64`. */
export function constantDatum(attribute: Attribute, type: Type, isZero?: (part: Attribute) => boolean): Datum {
  switch (attribute.kind) {
    case 'integer':
      return filled(type, (scalar) => scalarFromBits(scalar, attribute.value));
    case 'float':
      return filled(type, (scalar) => constantScalar(attribute.type, attribute.bits, scalar));
    case 'string':
      return Array.from(attribute.value, (byte) => (byte.charCodeAt(0) << 24) >> 24);
    case 'dense': {
      const { element } = attribute.type;
      if (element.kind === 'complex') break;
      if (attribute.isSplat) return filled(type, (scalar) => constantScalar(element, attribute.values[0], scalar));
      const { shape, scalar } = dimensionsOf(type);
      return shaped(shape, (position) => constantScalar(element, denseElementAt(attribute, position), scalar));
    }
    case 'array':
      if (type.kind === 'struct')
        return attribute.elements.map((part, i) => constantDatum(part, type.fields[i], isZero));
      if ('element' in type) return attribute.elements.map((part) => constantDatum(part, type.element, isZero));
      break;
    case 'dialect':
      if (isZero?.(attribute)) return zeroOf(type);
      break;
    default:
  }
  throw unsupported(`this kind of constant of type ${quotedType(type)}`);
}

/** The elements of a `dense`, `sparse` or `dense_resource` attribute, whatever container its type names. */
export function constantTensor(context: Context, attribute: ElementsAttr): Tensor {
  const { shape, element } = attribute.type;
  if (element.kind === 'complex') throw unsupported(`constants of type ${quotedType(attribute.type)}`);
  const elements = readElements(context, attribute);
  if (typeof elements === 'string') throw unsupported(`this constant: ${elements}`);
  const elementAt = (position: number): Scalar => scalarFromBits(element, elements.at(position));
  return elements.isSplat ? Tensor.filled(shape, elementAt(0)) : Tensor.generate(shape, elementAt);
}

export function constantScalar(written: Type, value: bigint, wanted: Type): Scalar {
  const isConverted = written.kind === 'float' && wanted.kind === 'float';
  return scalarFromBits(wanted, isConverted ? convertFloat(written.format, wanted.format, value).bits : value);
}

/** The same bits as another type, the first lane lowest. A lane is poison where any of its bits is. */
export function reinterpret(datum: Datum, from: Type, to: Type, isBigEndian: boolean = false): Datum {
  const [source, target] = [scalarOf(from), scalarOf(to)];
  if (to.kind === 'tensor') return mapLanes(datum, (lane) => reinterpret(lane, source, target) as Lane);
  const [sourceWidth, targetWidth] = [scalarWidth(source), scalarWidth(target)];
  const lanes = isBigEndian ? lanesOf(datum).reverse() : lanesOf(datum);
  const count = (lanes.length * sourceWidth) / targetWidth;
  const laneAt = (position: number): Lane => {
    const start = (isBigEndian ? count - 1 - position : position) * targetWidth;
    const first = Math.floor(start / sourceWidth);
    const parts = lanes.slice(first, Math.ceil((start + targetWidth) / sourceWidth));
    const joined = (bitsIn: (part: Lane) => bigint): bigint =>
      parts.reduceRight<bigint>((high, part) => (high << BigInt(sourceWidth)) | bitsIn(part), 0n) >>
      BigInt(start - first * sourceWidth);
    const scalar = scalarFromBits(
      target,
      joined((part) => scalarToBits(source, bitsOf(part))),
    );
    const worst = worstOf(parts);
    if (!(worst instanceof Undef)) return worst?.with(scalar) ?? scalar;
    const unknown = joined((part) => (part instanceof Undef ? toUnsigned(part.unknown, sourceWidth) : 0n));
    return worst.within(scalar, toSigned(unknown, targetWidth));
  };
  return to.kind === 'vector' ? shaped(to.shape, laneAt) : laneAt(0);
}
