import type { ByteString } from '../../support/byte-string.ts';
import type { AffineMap, IntegerSet } from '../affine/maps.ts';
import type { TextStyle } from '../text/style.ts';
import type { FloatType, ShapedType, Type } from '../types/types.ts';
import type { Uniqued } from '../uniqued.ts';

export type Attribute =
  | UnitAttr
  | IntegerAttr
  | FloatAttr
  | StringAttr
  | TypeAttr
  | ArrayAttr
  | DictionaryAttr
  | SymbolRefAttr
  | DenseArrayAttr
  | DenseAttr
  | DenseStringsAttr
  | SparseAttr
  | ResourceAttr
  | StridedAttr
  | AffineMapAttr
  | IntegerSetAttr
  | DistinctAttr
  | OpaqueAttr
  | DialectAttr
  | Location
  | InvalidAttr;

export type AttributeKind = Attribute['kind'];
export type AttributeOfKind<Kind extends AttributeKind> = Extract<Attribute, { kind: Kind }>;

export interface UnitAttr extends Uniqued {
  readonly kind: 'unit';
}

/** Also the booleans, which are of type `i1`. */
export interface IntegerAttr extends Uniqued {
  readonly kind: 'integer';
  readonly type: Type;
  /** The bits read as signed, unless the type is unsigned. So `true` is -1. */
  readonly value: bigint;
}

export interface FloatAttr extends Uniqued {
  readonly kind: 'float';
  readonly type: FloatType;
  readonly bits: bigint;
}

export interface StringAttr extends Uniqued {
  readonly kind: 'string';
  readonly value: ByteString;
  readonly type: Type | undefined;
}

export interface TypeAttr extends Uniqued {
  readonly kind: 'type';
  readonly value: Type;
}

export interface ArrayAttr extends Uniqued {
  readonly kind: 'array';
  readonly elements: readonly Attribute[];
}

export interface DictionaryAttr extends Uniqued {
  readonly kind: 'dictionary';
  /** Sorted by name. */
  readonly entries: ReadonlyMap<ByteString, Attribute>;
}

export interface SymbolRefAttr extends Uniqued {
  readonly kind: 'symbol';
  /** `@outer::@inner` has two names. */
  readonly path: readonly ByteString[];
}

/** `array<i32: 1, 2>`. */
export interface DenseArrayAttr extends Uniqued {
  readonly kind: 'dense-array';
  readonly element: Type;
  /** Integers as in `IntegerAttr`, floats as their bits. */
  readonly values: readonly bigint[];
}

/** `dense<[1, 2]> : vector<2xi32>`. */
export interface DenseAttr extends Uniqued {
  readonly kind: 'dense';
  readonly type: ShapedType;
  /** As in `DenseArrayAttr`, in row-major order, two for each complex element. A splat holds one element. */
  readonly values: readonly bigint[];
  readonly isSplat: boolean;
}

export interface DenseStringsAttr extends Uniqued {
  readonly kind: 'dense-strings';
  readonly type: ShapedType;
  readonly values: readonly ByteString[];
  readonly isSplat: boolean;
}

export interface SparseAttr extends Uniqued {
  readonly kind: 'sparse';
  readonly type: ShapedType;
  readonly indices: DenseAttr;
  readonly values: DenseAttr | DenseStringsAttr;
}

/** `dense_resource<name>`, whose bytes stand in the file's `{-# ... #-}` section. */
export interface ResourceAttr extends Uniqued {
  readonly kind: 'resource';
  readonly type: ShapedType;
  readonly name: ByteString;
}

/** A memref layout. What is written `?` is absent. */
export interface StridedAttr extends Uniqued {
  readonly kind: 'strided';
  readonly strides: readonly (number | undefined)[];
  readonly offset: number | undefined;
}

export interface AffineMapAttr extends Uniqued, AffineMap {
  readonly kind: 'affine-map';
}

export interface IntegerSetAttr extends Uniqued, IntegerSet {
  readonly kind: 'integer-set';
}

/** The one attribute that is not uniqued: each is equal only to itself. */
export interface DistinctAttr extends Uniqued {
  readonly kind: 'distinct';
  readonly referenced: Attribute;
}

/** An attribute that has no definition here, kept as written. */
export interface OpaqueAttr extends Uniqued {
  readonly kind: 'opaque';
  readonly dialect: string;
  readonly body: string;
  readonly type: Type | undefined;
}

/** What the IR needs to know of a dialect's attribute. `defineAttribute` makes these. */
export interface AttributeClass<Params = unknown> {
  /** As `dialect.mnemonic`. */
  readonly name: string;
  readonly summary: string;
  /** The name from which its aliases are numbered, where it is printed through one. */
  readonly alias: string | undefined;
  /** All that follows the mnemonic, as a rule from `<` to `>`. */
  printBody(params: Params, style: TextStyle): string;
}

export interface DialectAttr<Params = unknown> extends Uniqued {
  readonly kind: 'dialect';
  readonly definition: AttributeClass<Params>;
  readonly params: Params;
}

export type Location = Uniqued & { readonly kind: 'location' } & LocationForm;

export type LocationForm =
  | { readonly form: 'unknown' }
  | {
      readonly form: 'file';
      readonly file: ByteString;
      readonly line: number;
      readonly column: number;
      readonly endLine: number;
      readonly endColumn: number;
    }
  | { readonly form: 'name'; readonly name: ByteString; readonly child: Location }
  | { readonly form: 'callsite'; readonly callee: Location; readonly caller: Location }
  | { readonly form: 'fused'; readonly locations: readonly Location[]; readonly metadata: Attribute | undefined };

/** Takes the place of an attribute that was refused. */
export interface InvalidAttr extends Uniqued {
  readonly kind: 'invalid';
}
