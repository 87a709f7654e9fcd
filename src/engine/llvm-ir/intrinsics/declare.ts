// From a signature and its overloaded types to a declaration.
import type { Context } from '../../ir/context.ts';
import { I1, integerType, INVALID_TYPE, vectorType } from '../../ir/types/builtin-types.ts';
import { literalStructType, llvmFunctionType, llvmVectorType, pointerType, PTR } from '../../ir/types/llvm-types.ts';
import { bitWidth, isScalableVector, laneCount, scalarOf } from '../../ir/types/queries.ts';
import type { LlvmFunctionType, Type } from '../../ir/types/types.ts';
import { toSigned } from '../../support/integers.ts';
import { ACCESS_KINDS, packMemoryEffects } from '../model/attribute-values.ts';
import { attributeSet, type Attribute, type AttributeList, type AttributeSet } from '../model/attributes.ts';
import type { Intrinsic } from './lookup.ts';
import type { Descriptor } from './signature.ts';

export interface Instance {
  readonly context: Context;
  readonly overloads: readonly Type[];
  readonly hasTypedPointers: boolean;
}

/** The invalid type where the overloaded types allow none, such as for half of a vector of three. */
export function decodeType(descriptor: Descriptor, instance: Instance): Type {
  const { context } = instance;
  if (descriptor.kind === 'fixed') return descriptor.type;
  if (descriptor.kind === 'pointer') {
    return instance.hasTypedPointers ? pointerType(context, 0, decodeType(descriptor.pointee, instance)) : PTR;
  }
  if (descriptor.kind === 'struct') {
    const fields = descriptor.fields.map((field) => decodeType(field, instance));
    return literalStructType(context, fields);
  }

  const overload = instance.overloads.at(descriptor.index) ?? INVALID_TYPE;
  if (descriptor.kind === 'overload' || overload === INVALID_TYPE) return overload;
  const lanes = laneCount(overload);
  const isScalable = isScalableVector(overload);
  switch (descriptor.kind) {
    case 'element':
      return scalarOf(overload);
    case 'mask':
      return lanes === 0 ? I1 : vectorType(context, [lanes], I1, [isScalable]);
    case 'part': {
      const share = lanes / descriptor.divisor;
      if (share === 0 || !Number.isInteger(share)) return INVALID_TYPE;
      return overload.kind === 'llvm-vector'
        ? llvmVectorType(context, share, overload.element, isScalable)
        : vectorType(context, [share], scalarOf(overload), [isScalable]);
    }
  }
}

export function intrinsicType(
  context: Context,
  intrinsic: Intrinsic,
  overloads: readonly Type[],
  hasTypedPointers: boolean = intrinsic.version === 15,
): LlvmFunctionType {
  const { result, parameters, isVariadic } = intrinsic.signature;
  const instance = { context, overloads, hasTypedPointers };
  const parameterTypes = parameters.map(({ type }) => decodeType(type, instance));
  return llvmFunctionType(context, decodeType(result.type, instance), parameterTypes, isVariadic);
}

/** The attributes that LLVM 22 gives a declaration, in place of any that were written. */
export function intrinsicAttributes(intrinsic: Intrinsic, type: LlvmFunctionType): AttributeList {
  const { result, parameters } = intrinsic.signature;
  const setOf = (texts: readonly string[]): AttributeSet =>
    attributeSet(texts.map((text) => decodeAttribute(text, type.result)));
  return {
    function: setOf(intrinsic.functionAttributes),
    result: setOf(result.attributes),
    parameters: parameters.map(({ attributes }) => setOf(attributes)),
  };
}

function decodeAttribute(text: string, result: Type): Attribute {
  const [name, ...words] = text.split(/[(), :]+/).filter((word) => word !== '');
  switch (name) {
    case 'captures':
      return { kind: 'integer', name, value: 0n };
    case 'memory':
      return { kind: 'integer', name, value: decodeMemoryEffects(words) };
    case 'range': {
      const width = bitWidth(scalarOf(result));
      const [lower, upper] = words.map((bound) => toSigned(BigInt(bound), width));
      return { kind: 'range', name, type: integerType(width), range: [lower, upper] };
    }
    default:
      return { kind: 'flag', name };
  }
}

/** The words are one access kind for all of memory, or pairs of a location and its access kind. */
function decodeMemoryEffects(words: readonly string[]): bigint {
  return packMemoryEffects((location) => {
    const access = words[words.indexOf(location) + 1];
    return ACCESS_KINDS.find((kind) => kind === access) ?? 'none';
  });
}
