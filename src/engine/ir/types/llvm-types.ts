// Constructors for callers that know their parts to be legal. What a person wrote goes through rules.ts first.
import type { ByteString } from '../../support/byte-string.ts';
import type { Context } from '../context.ts';
import { Contents, contentsOf, idsOf, uniqued } from '../uniqued.ts';
import { sameTypes } from './queries.ts';
import type {
  ArrayType,
  LlvmFunctionType,
  LlvmVectorType,
  PointerType,
  StructType,
  TargetType,
  Type,
} from './types.ts';

export const VOID: Type = uniqued({ kind: 'void' });
export const TOKEN: Type = uniqued({ kind: 'token' });
export const LABEL: Type = uniqued({ kind: 'label' });
export const METADATA: Type = uniqued({ kind: 'metadata' });
export const PPC_FP128: Type = uniqued({ kind: 'ppc_fp128' });
export const X86_AMX: Type = uniqued({ kind: 'x86_amx' });
export const X86_MMX: Type = uniqued({ kind: 'x86_mmx' });
/** The opaque pointer into the default address space. */
export const PTR: PointerType = uniqued({ kind: 'pointer', pointee: undefined, addressSpace: 0 });

export function pointerType(context: Context, addressSpace: number = 0, pointee?: Type): PointerType {
  if (addressSpace === 0 && !pointee) return PTR;
  return context.intern('pointer', `${addressSpace} ${pointee?.id}`, () =>
    uniqued({ kind: 'pointer', pointee, addressSpace }, pointee?.contents),
  );
}

export function arrayType(context: Context, length: bigint | number, element: Type): ArrayType {
  return context.intern('array', `${length} ${element.id}`, () =>
    uniqued({ kind: 'array', length: BigInt(length), element }, element.contents),
  );
}

export function llvmFunctionType(
  context: Context,
  result: Type,
  parameters: readonly Type[],
  isVariadic: boolean = false,
): LlvmFunctionType {
  return context.intern('llvm-function', [isVariadic, result, ...parameters], () =>
    uniqued({ kind: 'llvm-function', result, parameters, isVariadic }, result.contents | contentsOf(parameters)),
  );
}

export function llvmVectorType(context: Context, length: number, element: Type, isScalable: boolean): LlvmVectorType {
  return context.intern('llvm-vector', `${length} ${isScalable} ${element.id}`, () =>
    uniqued({ kind: 'llvm-vector', length, isScalable, element }, element.contents),
  );
}

export function targetType(
  context: Context,
  name: ByteString,
  types: readonly Type[],
  integers: readonly number[],
): TargetType {
  return context.intern('target', `${idsOf(types)} ${integers.join()} ${name}`, () =>
    uniqued({ kind: 'target', name, types, integers }, contentsOf(types)),
  );
}

export function literalStructType(context: Context, fields: readonly Type[], isPacked: boolean = false): StructType {
  return context.intern('struct', `${isPacked} ${idsOf(fields)}`, () =>
    uniqued({ kind: 'struct', name: undefined, state: 'defined', fields, isPacked }, contentsOf(fields)),
  );
}

/** The struct of this name. It is found by the name alone, so its fields can refer to it. */
export function namedStructType(context: Context, name: ByteString): StructType {
  let type = context.namedStructs.get(name);
  if (!type) {
    type = uniqued({ kind: 'struct', name, state: 'pending', fields: [], isPacked: false }, Contents.NamedStruct);
    context.namedStructs.set(name, type);
  }
  return type;
}

/** A named struct that nobody else has: a name in use gets `.1`, `.2` and so on. */
export function freshStructType(context: Context, name: ByteString): StructType {
  let candidate = name;
  for (let suffix = 1; context.namedStructs.has(candidate); suffix++) candidate = `${name}.${suffix}`;
  return namedStructType(context, candidate);
}

/** Gives a named struct its body. False where it already has another one, or is opaque. */
export function setStructBody(type: StructType, fields: readonly Type[], isPacked: boolean = false): boolean {
  if (type.state === 'pending') {
    Object.assign(type, { state: 'defined', fields, isPacked, contents: type.contents | contentsOf(fields) });
  }
  return type.state === 'defined' && type.isPacked === isPacked && sameTypes(type.fields, fields);
}

/** Declares that a named struct has no body. False where it has one. */
export function setStructOpaque(type: StructType): boolean {
  if (type.state === 'pending') Object.assign(type, { state: 'opaque' });
  return type.state === 'opaque';
}
