import type { Builder } from '../../../ir/builder.ts';
import type { Context } from '../../../ir/context.ts';
import { integerType, vectorType } from '../../../ir/types/builtin-types.ts';
import {
  PTR,
  VOID,
  arrayType,
  literalStructType,
  llvmFunctionType,
  namedStructType,
  pointerType,
  setStructBody,
} from '../../../ir/types/llvm-types.ts';
import { hasStaticShape, partsOf } from '../../../ir/types/queries.ts';
import { stridesOf } from '../../../ir/types/strides.ts';
import type {
  FloatType,
  FunctionType,
  IntegerType,
  MemRefType,
  PointerType,
  StructType,
  Type,
  VectorType,
} from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import type { TypeConverter } from '../../../rewrite/conversion/conversion-rewriter.ts';
import { allPresent } from '../../../support/lists.ts';
import { fromStaticShape, pack } from './memref-descriptor.ts';

declare module '../../../ir/types/types.ts' {
  interface TypeHooks<Params> {
    /**
     * The type that holds its values, once lowered and in the interpreter. That is converted in turn, so it may be or
     * hold an `index`, a memref or another dialect's type. Nothing where these parameters have no lowering.
     */
    toLlvm?(params: Params, context: Context): Type | undefined;
  }
}

export interface LlvmTypeOptions {
  readonly indexWidth: number;
  /** Whether functions take a memref as one pointer instead of the fields of its descriptor. */
  readonly usesBarePointers?: boolean;
  /** The types that stay as they are, whatever they would otherwise become. */
  isLegal?(type: Type): boolean;
}

export interface ConvertedSignature {
  readonly result: Type;
  /** For each input, the parameters that it is spread over. */
  readonly inputs: readonly (readonly Type[])[];
}

const LLVM_FLOATS = new Set(['bf16', 'f16', 'f32', 'f64', 'f80', 'f128']);
const WIDEST_FLOAT_KEPT_AS_BITS = 8;

/** From builtin types to those that LLVM has. Each method gives nothing where LLVM has no counterpart. */
export class LlvmTypeConverter implements TypeConverter {
  readonly context: Context;
  readonly options: LlvmTypeOptions;
  /** What `index` becomes. */
  readonly index: IntegerType;
  private readonly known = new Map<Type, Type | undefined>();

  constructor(context: Context, options: LlvmTypeOptions) {
    this.context = context;
    this.options = options;
    this.index = integerType(options.indexWidth);
  }

  convert(type: Type): Type | undefined {
    const known = this.known.get(type);
    if (known || this.known.has(type)) return known;
    const converted = this.options.isLegal?.(type) ? type : this.compute(type);
    this.known.set(type, converted);
    return converted;
  }

  convertAll(types: readonly Type[]): Type[] | undefined {
    return allPresent(types.map((type) => this.convert(type)));
  }

  /** One type for an operation's results: several become a struct. */
  packResults(types: readonly Type[], usesBarePointers: boolean = false): Type | undefined {
    const converted = allPresent(
      types.map((type) => (usesBarePointers && type.kind === 'memref' ? this.barePointer(type) : this.convert(type))),
    );
    if (!converted) return undefined;
    return converted.length > 1 ? literalStructType(this.context, converted) : (converted[0] ?? VOID);
  }

  convertSignature(type: FunctionType, usesBarePointers: boolean): ConvertedSignature | undefined {
    const inputs = allPresent(type.inputs.map((input) => this.parametersFor(input, usesBarePointers)));
    const result = this.packResults(type.results, usesBarePointers);
    return inputs && result && { inputs, result };
  }

  /** The type of the pointers in a memref's descriptor. */
  pointerInto({ memorySpace }: MemRefType): PointerType | undefined {
    if (!memorySpace) return PTR;
    return memorySpace.kind === 'integer' ? pointerType(this.context, Number(memorySpace.value)) : undefined;
  }

  materializeSource(builder: Builder, original: Type, parts: readonly Value[]): Value | undefined {
    if (original.kind !== 'memref') return undefined;
    if (parts.length > 1) return pack(builder, this, original, parts);
    return parts[0].type.kind === 'pointer' ? fromStaticShape(builder, this, original, parts[0]) : undefined;
  }

  private parametersFor(type: Type, usesBarePointers: boolean): readonly Type[] | undefined {
    if (type.kind !== 'memref') return this.convertAll([type]);
    if (usesBarePointers) return allPresent([this.barePointer(type)]);
    const descriptor = this.convert(type) as StructType | undefined;
    return descriptor?.fields.flatMap((field) => (field.kind === 'array' ? type.shape.map(() => this.index) : field));
  }

  /** Only a memref whose type says all about its layout can do without a descriptor. */
  private barePointer(type: MemRefType): Type | undefined {
    const layout = hasStaticShape(type) && this.convert(type) ? stridesOf(type) : undefined;
    return layout?.offset === undefined || layout.strides.includes(undefined) ? undefined : this.pointerInto(type);
  }

  private compute(type: Type): Type | undefined {
    const { context } = this;
    switch (type.kind) {
      case 'integer':
        return integerType(type.width);
      case 'index':
        return this.index;
      case 'float':
        return this.convertFloat(type);
      case 'complex': {
        const part = this.convert(type.element);
        return part && literalStructType(context, [part, part]);
      }
      case 'function':
        return PTR;
      case 'vector':
        return this.convertVector(type);
      case 'memref':
        return this.descriptorOf(type);
      case 'array': {
        const element = this.convert(type.element);
        return element && arrayType(context, type.length, element);
      }
      case 'struct':
        return this.convertStruct(type);
      case 'llvm-function': {
        const [result, ...parameters] = this.convertAll(partsOf(type)) ?? [];
        return result && llvmFunctionType(context, result, parameters, type.isVariadic);
      }
      case 'dialect': {
        const lowered = type.definition.hooks.toLlvm?.(type.params, context);
        return lowered && this.convert(lowered);
      }
      case 'tensor':
      case 'tuple':
      case 'none':
      case 'opaque':
      case 'invalid':
        return undefined;
      default:
        return type;
    }
  }

  private convertFloat(type: FloatType): Type | undefined {
    const { name, width } = type.format;
    if (LLVM_FLOATS.has(name)) return type;
    return width <= WIDEST_FLOAT_KEPT_AS_BITS ? integerType(width) : undefined;
  }

  /** LLVM's vectors have one dimension, so the outer ones become arrays. */
  private convertVector({ shape, scalable, element }: VectorType): Type | undefined {
    const lane = this.convert(element);
    if (!lane || scalable.slice(0, -1).includes(true)) return undefined;
    const row = vectorType(this.context, [shape.at(-1) ?? 1], lane, [scalable.at(-1) ?? false]);
    return shape.slice(0, -1).reduceRight<Type>((inner, size) => arrayType(this.context, size, inner), row);
  }

  /** Ranked: allocated and aligned pointers, offset, sizes and strides. Unranked: the rank, and a pointer to those. */
  private descriptorOf(type: MemRefType): Type | undefined {
    const { context, index } = this;
    if (!this.convert(type.element)) return undefined;
    if (!type.isRanked) return literalStructType(context, [index, PTR]);
    const pointer = this.pointerInto(type);
    if (!pointer || !stridesOf(type)) return undefined;
    const perDimension = arrayType(context, type.shape.length, index);
    const dimensions = type.shape.length > 0 ? [perDimension, perDimension] : [];
    return literalStructType(context, [pointer, pointer, index, ...dimensions]);
  }

  private convertStruct(type: StructType): Type | undefined {
    // This entry ends the recursion in a named struct that holds itself.
    this.known.set(type, type);
    const fields = this.convertAll(type.fields);
    if (!fields) return undefined;
    if (fields.every((field, index) => field === type.fields[index])) return type;
    if (type.name === undefined) return literalStructType(this.context, fields, type.isPacked);
    const renamed = namedStructType(this.context, `_Converted.${type.name}`);
    return setStructBody(renamed, fields, type.isPacked) ? renamed : undefined;
  }
}
