// How the values of each type lie in memory, under the module's data layout.
import type { Context } from '../../ir/context.ts';
import type { DataLayout } from '../../ir/data-layout/data-layout.ts';
import { quotedType } from '../../ir/text/style.ts';
import { F32, F64, I64, integerType, vectorType } from '../../ir/types/builtin-types.ts';
import { PTR, arrayType, literalStructType } from '../../ir/types/llvm-types.ts';
import { partsOf } from '../../ir/types/queries.ts';
import { withParts } from '../../ir/types/rebuild.ts';
import type { Type } from '../../ir/types/types.ts';
import { toSigned } from '../../support/integers.ts';
import { unsupported } from '../stops.ts';
import { Undef, bitsOf, type Datum, type Lane, type Poison, type Scalar } from '../values/datum.ts';
import { reinterpret, scalarFromBits, scalarToBits, scalarWidth } from '../values/typed.ts';
import type { Allocation } from './allocation.ts';
import type { Memory } from './memory.ts';

/** Reads and writes where bounds have been checked. */
export interface Codec {
  /** The bytes that an access touches. */
  readonly size: number;
  /** The distance between neighbours in an array. */
  readonly stride: number;
  read(object: Allocation, offset: number): Datum;
  write(object: Allocation, offset: number, datum: Datum): void;
}

export function load(memory: Memory, codec: Codec, address: Datum): Datum {
  const object = memory.forReading(address, codec.size);
  return codec.read(object, (address as number) - object.base);
}

export function store(memory: Memory, codec: Codec, address: Datum, datum: Datum): void {
  const object = memory.forWriting(address, codec.size);
  codec.write(object, (address as number) - object.base, datum);
}

interface Access {
  get(view: DataView, at: number): Scalar;
  set(view: DataView, at: number, scalar: Scalar): void;
}

export class Codecs {
  readonly layout: DataLayout;
  private readonly context: Context;
  private readonly known = new Map<Type, Codec>();

  constructor(context: Context, layout: DataLayout) {
    this.context = context;
    this.layout = layout;
  }

  of(type: Type): Codec {
    let codec = this.known.get(type);
    if (!codec) this.known.set(type, (codec = this.make(this.lowered(type))));
    return codec;
  }

  /** The LLVM type that stands for a higher-level one, whose values have the same form. */
  lowered(type: Type): Type {
    const { context } = this;
    switch (type.kind) {
      case 'index':
        return I64;
      case 'function':
        return PTR;
      case 'vector': {
        const row = vectorType(context, [type.shape.at(-1) ?? 1], this.lowered(type.element), [
          type.scalable.includes(true),
        ]);
        return type.shape.slice(0, -1).reduceRight<Type>((inner, size) => arrayType(context, size, inner), row);
      }
      case 'memref': {
        const extents = arrayType(context, type.shape.length, I64);
        return literalStructType(context, type.isRanked ? [PTR, PTR, I64, extents, extents] : [I64, PTR]);
      }
      case 'dialect': {
        const representation = this.representationOf(type);
        return representation === type ? type : this.loweredWithParts(representation);
      }
      default:
        return type;
    }
  }

  /** A dialect's type has the values of the type that it lowers to. Any other type comes back as it is. */
  representationOf(type: Type): Type {
    const next = type.kind === 'dialect' && type.definition.hooks.toLlvm?.(type.params, this.context);
    return next ? this.representationOf(next) : type;
  }

  private loweredWithParts(type: Type): Type {
    if (type.kind !== 'struct' && type.kind !== 'array') return this.lowered(type);
    const parts = partsOf(type).map((part) => this.loweredWithParts(part));
    return withParts(this.context, type, parts);
  }

  private make(type: Type): Codec {
    const { layout } = this;
    if (!layout.isSized(type) || layout.isScalable(type))
      throw unsupported(`accesses to values of type ${quotedType(type)}`);
    const extent = { size: Number(layout.storeSize(type)), stride: Number(layout.allocSize(type)) };
    switch (type.kind) {
      case 'struct': {
        const offsets = layout.fieldOffsets(type).map(Number);
        const fields = type.fields.map((field) => this.of(field));
        return {
          ...extent,
          ...partwise(
            fields.length,
            (i) => fields[i],
            (i) => offsets[i],
          ),
        };
      }
      case 'array': {
        const element = this.of(type.element);
        return {
          ...extent,
          ...partwise(
            Number(type.length),
            () => element,
            (i) => i * element.stride,
          ),
        };
      }
      case 'vector': {
        const element = this.of(type.element);
        if (layout.sizeInBits(type.element) % 8n === 0n) {
          return {
            ...extent,
            ...partwise(
              type.shape[0],
              () => element,
              (i) => i * element.size,
            ),
          };
        }
        // Lanes that are not whole bytes are packed, as the bits of one integer.
        const packed = integerType(Number(layout.sizeInBits(type)));
        const bits = this.of(packed);
        const { isBigEndian } = layout.specification;
        return {
          ...extent,
          read: (object, at) => reinterpret(bits.read(object, at), packed, type, isBigEndian),
          write: (object, at, datum) => bits.write(object, at, reinterpret(datum, type, packed, isBigEndian)),
        };
      }
      default: {
        const scalar = type.kind === 'pointer' ? integerType(layout.pointer(type.addressSpace).width) : type;
        return scalarCodec(scalar, extent, !layout.specification.isBigEndian);
      }
    }
  }
}

function partwise(
  count: number,
  codecAt: (i: number) => Codec,
  offsetAt: (i: number) => number,
): Pick<Codec, 'read' | 'write'> {
  return {
    read: (object, at) => Array.from({ length: count }, (_, i) => codecAt(i).read(object, at + offsetAt(i))),
    write: (object, at, datum) =>
      (datum as readonly Datum[]).forEach((part, i) => codecAt(i).write(object, at + offsetAt(i), part)),
  };
}

function scalarCodec(type: Type, { size, stride }: Pick<Codec, 'size' | 'stride'>, isLittle: boolean): Codec {
  const { get, set } = accessTo(type, size, isLittle);
  const width = scalarWidth(type);
  const shiftOf = (byte: number): bigint => BigInt(8 * (isLittle ? byte : size - 1 - byte));
  return {
    size,
    stride,
    read(object, at) {
      const scalar = get(object.view, at);
      if (object.isPlain(at, size)) return scalar;
      const poison = object.poisonIn(at, size);
      if (poison) return poison.with(scalar);
      let unknown = 0n;
      for (let i = 0; i < size; i++) unknown |= BigInt(object.unknownAt(at + i)) << shiftOf(i);
      return object.undef.within(scalar, toSigned(unknown, width));
    },
    write(object, at, datum) {
      set(object.view, at, bitsOf(datum as Lane));
      if (typeof datum !== 'object') return object.markPlain(at, size);
      if (!(datum instanceof Undef)) return object.markPoison(at, size, datum as Poison);
      for (let i = 0; i < size; i++) object.markUndef(at + i, 1, Number((datum.unknown >> shiftOf(i)) & 0xffn), datum);
    },
  };
}

const WORD = 2 ** 32;

function accessTo(type: Type, size: number, isLittle: boolean): Access {
  const byteAt = (at: number, significance: number): number => at + (isLittle ? significance : size - 1 - significance);
  const general: Access = {
    get(view, at) {
      let bits = 0n;
      for (let i = size - 1; i >= 0; i--) bits = (bits << 8n) | BigInt(view.getUint8(byteAt(at, i)));
      return scalarFromBits(type, bits);
    },
    set(view, at, scalar) {
      let bits = scalarToBits(type, scalar);
      for (let i = 0; i < size; i++, bits >>= 8n) view.setUint8(byteAt(at, i), Number(bits & 0xffn));
    },
  };
  if (type === F32 || type === F64) {
    return {
      get(view, at) {
        const value = size === 4 ? view.getFloat32(at, isLittle) : view.getFloat64(at, isLittle);
        return Number.isNaN(value) ? general.get(view, at) : value;
      },
      set(view, at, real) {
        if (typeof real !== 'number') general.set(view, at, real);
        else if (size === 4) view.setFloat32(at, real, isLittle);
        else view.setFloat64(at, real, isLittle);
      },
    };
  }
  switch (type.kind === 'integer' ? type.width : undefined) {
    case 1:
      return {
        get: (view, at) => (view.getInt8(at) << 31) >> 31,
        set: (view, at, bit) => view.setInt8(at, (bit as number) & 1),
      };
    case 8:
      return { get: (view, at) => view.getInt8(at), set: (view, at, value) => view.setInt8(at, value as number) };
    case 16:
      return {
        get: (view, at) => view.getInt16(at, isLittle),
        set: (view, at, value) => view.setInt16(at, value as number, isLittle),
      };
    case 32:
      return {
        get: (view, at) => view.getInt32(at, isLittle),
        set: (view, at, value) => view.setInt32(at, value as number, isLittle),
      };
    case 64: {
      const [low, high] = isLittle ? [0, 4] : [4, 0];
      return {
        get(view, at) {
          const value = view.getInt32(at + high, isLittle) * WORD + view.getUint32(at + low, isLittle);
          return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value : view.getBigInt64(at, isLittle);
        },
        set(view, at, value) {
          if (typeof value === 'bigint') return view.setBigInt64(at, value, isLittle);
          view.setUint32(at + low, value, isLittle);
          view.setInt32(at + high, Math.floor(value / WORD), isLittle);
        },
      };
    }
    default:
      return general;
  }
}
