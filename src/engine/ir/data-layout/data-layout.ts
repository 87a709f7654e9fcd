import { bitLength } from '../../support/integers.ts';
import { bitWidth, elementCount, isScalableVector, partsOf } from '../types/queries.ts';
import type { StructType, TargetType, Type } from '../types/types.ts';
import {
  defaultSpecification,
  type Alignments,
  type LayoutSpecification,
  type PointerLayout,
} from './specification.ts';

interface Measure extends Alignments {
  readonly bits: bigint;
  /** Whether the size is multiplied by `vscale`. */
  readonly isScalable?: boolean;
  readonly fieldOffsets?: readonly bigint[];
}

const UNSIZED: Measure = { bits: 0n, abi: 1, preferred: 1 };

function alignTo(offset: bigint, alignment: number): bigint {
  const mask = BigInt(alignment) - 1n;
  return (offset + mask) & ~mask;
}

function storeSizeOf(bits: bigint): bigint {
  return (bits + 7n) >> 3n;
}

function allocSizeOf(measure: Measure): bigint {
  return alignTo(storeSizeOf(measure.bits), measure.abi);
}

/** LLVM holds a size in bits in a 64-bit integer. Wrapping as it does also keeps the sizes of nested arrays small. */
function bitsIn(bytes: bigint): bigint {
  return BigInt.asUintN(64, bytes * 8n);
}

/** Takes the alignments listed for this width, or else the power of two that holds it. */
function listedOrNatural(listed: ReadonlyMap<number, Alignments>, bits: bigint): Measure {
  const natural = bits <= 8n ? 1 : 2 ** bitLength(storeSizeOf(bits) - 1n);
  return { bits, abi: natural, preferred: natural, ...listed.get(Number(bits)) };
}

/**
 * Where values lie in memory. Sizes are in bytes unless their name says bits, and a scalable type counts at its least.
 * A type without a size (see `isSized`) has size 0 and alignment 1.
 */
export class DataLayout {
  /** As it was written. Empty for the default layout. */
  readonly text: string;
  readonly specification: Readonly<LayoutSpecification>;
  private readonly integerWidths: readonly number[];
  /** Holds sized types only, since a pending struct may still get its body. */
  private readonly measures = new WeakMap<Type, Measure>();

  constructor(text: string, specification: LayoutSpecification) {
    this.text = text;
    this.specification = specification;
    this.integerWidths = [...specification.integers.keys()].sort((left, right) => left - right);
  }

  /** An address space that the layout does not mention is laid out as the default one. */
  pointer(addressSpace: number = 0): PointerLayout {
    const { pointers } = this.specification;
    return pointers.get(addressSpace) ?? pointers.get(0)!;
  }

  /** False for `void`, labels, opaque structs and the like, and for a struct that contains itself. */
  isSized(type: Type): boolean {
    return this.measure(type) !== UNSIZED;
  }

  /** Whether a sized type is, or holds, a scalable vector. */
  isScalable(type: Type): boolean {
    return this.measure(type).isScalable ?? false;
  }

  sizeInBits(type: Type): bigint {
    return this.measure(type).bits;
  }

  /** The bytes that a store may overwrite. */
  storeSize(type: Type): bigint {
    return storeSizeOf(this.sizeInBits(type));
  }

  /** The distance between neighbours in an array. */
  allocSize(type: Type): bigint {
    return allocSizeOf(this.measure(type));
  }

  abiAlignment(type: Type): number {
    return this.measure(type).abi;
  }

  preferredAlignment(type: Type): number {
    return this.measure(type).preferred;
  }

  fieldOffsets(type: StructType): readonly bigint[] {
    return this.measure(type).fieldOffsets ?? type.fields.map(() => 0n);
  }

  private measure(type: Type): Measure {
    return this.measures.get(type) ?? this.measureBottomUp(type);
  }

  /** A work list, because named structs can nest to any depth. */
  private measureBottomUp(root: Type): Measure {
    const entered = new Set<Type>();
    const work = [{ type: root, hasPartsMeasured: false }];
    for (let item = work.pop(); item; item = work.pop()) {
      const { type, hasPartsMeasured } = item;
      if (this.measures.has(type)) continue;
      if (hasPartsMeasured) {
        const measure = this.measureFromParts(type);
        if (measure === UNSIZED) return UNSIZED;
        this.measures.set(type, measure);
        continue;
      }
      if (entered.has(type)) return UNSIZED;
      entered.add(type);
      work.push({ type, hasPartsMeasured: true });
      if (type.kind === 'pointer' || type.kind === 'target') continue;
      for (const part of partsOf(type)) work.push({ type: part, hasPartsMeasured: false });
    }
    return this.measures.get(root)!;
  }

  private measureFromParts(type: Type): Measure {
    const { floats, vectors } = this.specification;
    switch (type.kind) {
      case 'integer':
        return this.measureInteger(type.width);
      case 'index':
        return this.measureInteger(this.pointer().indexWidth);
      case 'float':
      case 'ppc_fp128':
        return listedOrNatural(floats, BigInt(bitWidth(type)));
      case 'pointer':
        return this.measurePointer(type.addressSpace);
      case 'vector':
      case 'llvm-vector': {
        const lanes = BigInt(type.kind === 'vector' ? elementCount(type) : type.length);
        return {
          ...listedOrNatural(vectors, lanes * this.sizeInBits(type.element)),
          isScalable: isScalableVector(type),
        };
      }
      case 'x86_mmx':
        return listedOrNatural(vectors, 64n);
      case 'x86_amx':
        return { bits: 8192n, abi: 64, preferred: 64 };
      case 'array': {
        const element = this.measure(type.element);
        return { ...element, bits: bitsIn(type.length * allocSizeOf(element)), fieldOffsets: undefined };
      }
      case 'struct':
        return this.measureStruct(type);
      case 'target':
        return this.measureTarget(type);
      default:
        return UNSIZED;
    }
  }

  /** A width that is not listed is aligned as the next wider one, or else as the widest. */
  private measureInteger(width: number): Measure {
    const listed = this.integerWidths.find((candidate) => candidate >= width) ?? this.integerWidths.at(-1)!;
    return { bits: BigInt(width), ...this.specification.integers.get(listed)! };
  }

  private measurePointer(addressSpace: number): Measure {
    const { width, abi, preferred } = this.pointer(addressSpace);
    return { bits: BigInt(width), abi, preferred };
  }

  private measureStruct({ state, fields, isPacked }: StructType): Measure {
    if (state !== 'defined') return UNSIZED;
    const isScalable = fields.some((field) => this.isScalable(field));
    if (isScalable && !fields.every((field) => field === fields[0] && isScalableVector(field))) return UNSIZED;

    const fieldOffsets: bigint[] = [];
    let size = 0n;
    let strictest = 1;
    for (const field of fields) {
      const alignment = isPacked ? 1 : this.abiAlignment(field);
      const offset = alignTo(size, alignment);
      fieldOffsets.push(offset);
      size = offset + this.allocSize(field);
      strictest = Math.max(strictest, alignment);
    }
    const { aggregate } = this.specification;
    return {
      bits: bitsIn(alignTo(size, strictest)),
      abi: isPacked ? 1 : Math.max(aggregate.abi, strictest),
      preferred: Math.max(aggregate.preferred, strictest),
      isScalable,
      fieldOffsets,
    };
  }

  /** LLVM knows how some targets hold their own types. The others have no size. */
  private measureTarget({ name, types, integers }: TargetType): Measure {
    const { vectors } = this.specification;
    switch (name) {
      case 'aarch64.svcount':
        return { ...listedOrNatural(vectors, 16n), isScalable: true };
      case 'riscv.vector.tuple': {
        const register = types.length > 0 ? Math.max(Number(this.sizeInBits(types[0])), 64) : 0;
        return { ...listedOrNatural(vectors, BigInt(register * (integers.at(0) ?? 0))), isScalable: true };
      }
      case 'amdgcn.named.barrier':
        return listedOrNatural(vectors, 128n);
      case 'llvm.test.vectorelement':
        return this.measureInteger(32);
      case 'spirv.Padding':
      case 'dx.Padding':
        return { bits: BigInt(integers.at(0) ?? 0) * 8n, abi: 1, preferred: 1 };
      case 'spirv.Type': {
        const [, size = 0, alignment = 0] = integers;
        if (size === 0 || alignment === 0) return this.measureInteger(32);
        return { ...this.measureInteger(alignment * 8), bits: BigInt(size) * 8n };
      }
      case 'spirv.IntegralConstant':
      case 'spirv.Literal':
        return UNSIZED;
      default:
        return name.startsWith('spirv.') || name.startsWith('dx.') ? this.measurePointer(0) : UNSIZED;
    }
  }
}

/** The layout of a module that states none, whatever its triple. */
export const DEFAULT_LAYOUT = new DataLayout('', defaultSpecification());

/** Whether a type has a size, which no layout can change. */
export function isSized(type: Type): boolean {
  return DEFAULT_LAYOUT.isSized(type);
}
