// From the value of an `llvm.mlir.constant` or an `llvm.mlir.global` to a constant.
import { PoisonValue, UndefValue, ZeroValue } from '../dialects/llvm/attributes.ts';
import type { Attribute, IntegerAttr } from '../ir/attributes/attributes.ts';
import { readElements, type Elements } from '../ir/attributes/elements.ts';
import { quotedType } from '../ir/text/style.ts';
import { I8 } from '../ir/types/builtin-types.ts';
import { bitWidth, isScalableVector, isUnsigned, laneCount } from '../ir/types/queries.ts';
import type { IntegerType, Type } from '../ir/types/types.ts';
import { floatLiteralText } from '../llvm-ir/float-literals.ts';
import { castConstant, splatConstant } from '../llvm-ir/model/fold-constants.ts';
import { isNullValue, type Constant } from '../llvm-ir/model/values.ts';
import { llvmTypeText } from '../llvm-ir/type-text.ts';
import { quote, type ByteString } from '../support/byte-string.ts';
import { fitsSigned, fitsUnsigned, toUnsigned } from '../support/integers.ts';
import { checkOutputLength } from '../support/limits.ts';
import type { Exporter } from './exporter.ts';
import { Refusal } from './refusal.ts';

export function constantOf(exporter: Exporter, value: Attribute, type: Type): Constant {
  const { pool } = exporter;
  switch (value.kind) {
    case 'integer':
      return scalarConstant(exporter, value.type, value.value, type);
    case 'float':
      return scalarConstant(exporter, value.type, value.bits, type);
    case 'string':
      return ofType(pool.bytes(value.value), type);
    case 'symbol': {
      const global = exporter.global(value.path[0]);
      return global.type.pointee && type.kind === 'pointer'
        ? castConstant(pool, 'bitcast', global, type)
        : ofType(global, type);
    }
    case 'array':
      if (memberCount(type) !== value.elements.length) throw mismatch(`a list of ${value.elements.length}`, type);
      return pool.aggregate(
        type,
        value.elements.map((member, index) => constantOf(exporter, member, memberAt(type, index))),
      );
    case 'dense':
    case 'sparse':
    case 'resource': {
      const elements = readElements(exporter.context, value);
      if (typeof elements === 'string') throw new Refusal(elements);
      return shapedConstant(exporter, elements, type);
    }
    default: {
      if (ZeroValue.is(value)) return pool.zero(type);
      if (UndefValue.is(value)) return pool.undef(type);
      if (PoisonValue.is(value)) return pool.poison(type);
      throw new Refusal('unsupported constant value');
    }
  }
}

function mismatch(value: string, type: Type): Refusal {
  return new Refusal(`${value} cannot be a constant of type ${quotedType(type)}`);
}

function ofType(constant: Constant, type: Type): Constant {
  if (constant.type !== type) throw mismatch(`a value of type ${quotedType(constant.type)}`, type);
  return constant;
}

function memberCount(type: Type): number | undefined {
  if (type.kind === 'struct') return type.fields.length;
  return type.kind === 'array' ? Number(type.length) : laneCount(type) || undefined;
}

function memberAt(type: Type, index: number): Type {
  return 'element' in type ? type.element : type.kind === 'struct' ? type.fields[index] : type;
}

/** Upstream would cut off the bits that do not fit. */
function integerConstant(
  { pool }: Exporter,
  written: Pick<IntegerAttr, 'type' | 'value'>,
  type: IntegerType,
): Constant {
  const width = bitWidth(written.type);
  const value = width === 1 || isUnsigned(written.type) ? toUnsigned(written.value, width) : written.value;
  if (width <= type.width || fitsSigned(value, type.width) || fitsUnsigned(value, type.width))
    return pool.integer(type, value);
  throw new Refusal(`the constant ${value} does not fit in ${quotedType(type)}`);
}

/** `value` is an integer, or the bits of a float. */
function scalarConstant(exporter: Exporter, written: Type, value: bigint, type: Type): Constant {
  if (written.kind !== 'float' && type.kind === 'integer')
    return integerConstant(exporter, { type: written, value }, type);
  if (written.kind === 'float' && written === type) return exporter.pool.float(type, value);
  // The floats that LLVM lacks travel as their bits.
  if (type.kind === 'integer' && type.width === bitWidth(written)) return exporter.pool.integer(type, value);
  throw mismatch(`a value of type ${quotedType(written)}`, type);
}

/** How many scalars a type holds. */
function scalarCount(type: Type): number {
  if (type.kind === 'struct') return type.fields.reduce((sum, field) => sum + scalarCount(field), 0);
  return 'element' in type ? memberCount(type)! * scalarCount(type.element) : 1;
}

function shapedConstant(exporter: Exporter, elements: Elements, whole: Type): Constant {
  const { pool } = exporter;
  if (scalarCount(whole) !== elements.count) throw mismatch(`a list of ${elements.count}`, whole);
  let next = 0;

  /** Of a splat, one part is built, which the output repeats `copies` times. */
  function build(type: Type, copies: number): Constant {
    const count = memberCount(type);
    if (count === undefined)
      return scalarConstant(exporter, elements.type, elements.at(elements.isSplat ? 0 : next++), type);
    if (count === 0) return pool.zero(type);
    if (!elements.isSplat || type.kind === 'struct') {
      if (isScalableVector(type)) throw new Refusal('a constant of a scalable vector type has to be a splat');
      checkOutputLength(elements.isSplat ? count : elements.count);
      return pool.aggregate(
        type,
        Array.from({ length: count }, (_, index) => build(memberAt(type, index), copies)),
      );
    }
    const member = build(memberAt(type, 0), copies * count);
    if (isNullValue(member)) return pool.zero(type);
    if (type.kind === 'vector') return splatConstant(pool, type, member);
    // A short splat can stand for billions of elements.
    checkOutputLength((exporter.splatLength += copies * count * lengthInArray(member)));
    const byte = byteOf(member);
    if (byte !== undefined) return pool.bytes(byte.repeat(count));
    return pool.aggregate(
      type,
      Array.from({ length: count }, () => member),
    );
  }
  return build(whole, 1);
}

function byteOf(constant: Constant): ByteString | undefined {
  const isByte = constant.kind === 'integer' && constant.type === I8;
  return isByte ? String.fromCharCode(Number(constant.value) & 0xff) : undefined;
}

/** How many characters an element takes, leaving aside any elements of its own. */
function lengthInArray(element: Constant): number {
  const byte = byteOf(element);
  if (byte !== undefined) return quote(byte).length - '""'.length;
  const value = element.kind === 'float' ? floatLiteralText(element) : element.kind === 'integer' ? element.value : '';
  return `${llvmTypeText(element.type)} ${value}, `.length;
}
