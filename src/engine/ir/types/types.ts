import type { ByteString } from '../../support/byte-string.ts';
import type { FloatFormat } from '../../support/float/formats.ts';
import type { Attribute } from '../attributes/attributes.ts';
import type { TextStyle } from '../text/style.ts';
import type { Uniqued } from '../uniqued.ts';

/** The types of both languages: LLVM IR's are the builtin and LLVM dialect types that they import to. */
export type Type =
  | IntegerType
  | FloatType
  | KeywordType<'index'>
  | KeywordType<'none'>
  | FunctionType
  | TupleType
  | ComplexType
  | VectorType
  | TensorType
  | MemRefType
  | OpaqueType
  | DialectType
  | KeywordType<LlvmKeyword>
  | PointerType
  | ArrayType
  | LlvmFunctionType
  | StructType
  | LlvmVectorType
  | TargetType
  | KeywordType<'invalid'>;

export type TypeKind = Type['kind'];
export type TypeOfKind<Kind extends TypeKind> = Extract<Type, { kind: Kind }>;

export type LlvmKeyword = 'void' | 'token' | 'label' | 'metadata' | 'ppc_fp128' | 'x86_amx' | 'x86_mmx';

/** A type that is nothing but its name. */
export type KeywordType<Kind extends string> = Kind extends string ? Uniqued & { readonly kind: Kind } : never;

export type Signedness = 'signless' | 'signed' | 'unsigned';

export interface IntegerType extends Uniqued {
  readonly kind: 'integer';
  readonly width: number;
  readonly signedness: Signedness;
}

export interface FloatType extends Uniqued {
  readonly kind: 'float';
  readonly format: FloatFormat;
}

export interface FunctionType extends Uniqued {
  readonly kind: 'function';
  readonly inputs: readonly Type[];
  readonly results: readonly Type[];
}

export interface TupleType extends Uniqued {
  readonly kind: 'tuple';
  readonly members: readonly Type[];
}

export interface ComplexType extends Uniqued {
  readonly kind: 'complex';
  readonly element: Type;
}

/** The size of a dimension that is written `?`. */
export const DYNAMIC = -1;

export interface VectorType extends Uniqued {
  readonly kind: 'vector';
  readonly shape: readonly number[];
  /** For each dimension, whether its size is multiplied by `vscale`. */
  readonly scalable: readonly boolean[];
  readonly element: Type;
}

export interface TensorType extends Uniqued {
  readonly kind: 'tensor';
  /** Empty where the tensor is unranked. */
  readonly shape: readonly number[];
  readonly isRanked: boolean;
  readonly element: Type;
  readonly encoding: Attribute | undefined;
}

export interface MemRefType extends Uniqued {
  readonly kind: 'memref';
  /** Empty where the memref is unranked. */
  readonly shape: readonly number[];
  readonly isRanked: boolean;
  readonly element: Type;
  /** Absent for the identity layout. */
  readonly layout: Attribute | undefined;
  readonly memorySpace: Attribute | undefined;
}

export type ShapedType = VectorType | TensorType | MemRefType;

/** A type that has no definition here, kept as written. */
export interface OpaqueType extends Uniqued {
  readonly kind: 'opaque';
  readonly dialect: string;
  readonly body: string;
}

/** What a dialect's type does. Higher layers add their hooks by declaration merging, as the lowering to LLVM does. */
export interface TypeHooks<Params> {
  /** What is wrong with these parameters, if anything. */
  verify?(params: Params): string | undefined;
}

export type Container = 'memref' | 'tensor';

/** What the IR needs to know of a dialect's type. `defineType` makes these. */
export interface TypeClass<Params = unknown> {
  /** As `dialect.mnemonic`. */
  readonly name: string;
  readonly summary: string;
  /** The builtin types of which it may be the element. */
  readonly elementOf: readonly Container[];
  readonly hooks: TypeHooks<Params>;
  /** All that follows the mnemonic, as a rule from `<` to `>`. */
  printBody(params: Params, style: TextStyle): string;
}

export interface DialectType<Params = unknown> extends Uniqued {
  readonly kind: 'dialect';
  readonly definition: TypeClass<Params>;
  readonly params: Params;
  /** The types among its parameters, in order. Those in type attributes, arrays and dictionaries count too. */
  readonly parts: readonly Type[];
}

export interface PointerType extends Uniqued {
  readonly kind: 'pointer';
  /** Present only in the typed pointers of LLVM 15 and older. */
  readonly pointee: Type | undefined;
  readonly addressSpace: number;
}

export interface ArrayType extends Uniqued {
  readonly kind: 'array';
  /** All 64 bits occur in real IR, as in `[18446744073709551615 x i8]`. */
  readonly length: bigint;
  readonly element: Type;
}

export interface LlvmFunctionType extends Uniqued {
  readonly kind: 'llvm-function';
  readonly result: Type;
  readonly parameters: readonly Type[];
  readonly isVariadic: boolean;
}

export interface StructType extends Uniqued {
  readonly kind: 'struct';
  /** Absent for a literal struct. */
  readonly name: ByteString | undefined;
  /** A named struct is `pending` until its body is set or it is declared `opaque`, either of which happens once. */
  readonly state: 'defined' | 'opaque' | 'pending';
  readonly fields: readonly Type[];
  readonly isPacked: boolean;
}

/** MLIR 15's `!llvm.vec`, for the elements that a builtin vector could not hold then. */
export interface LlvmVectorType extends Uniqued {
  readonly kind: 'llvm-vector';
  readonly length: number;
  readonly isScalable: boolean;
  readonly element: Type;
}

export interface TargetType extends Uniqued {
  readonly kind: 'target';
  readonly name: ByteString;
  readonly types: readonly Type[];
  readonly integers: readonly number[];
}
