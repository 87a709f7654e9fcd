// Constructors for callers that know their parts to be legal. What a person wrote goes through rules.ts first.
import { FLOAT_FORMATS, type FloatFormat } from '../../support/float/formats.ts';
import { isIdentity } from '../affine/maps.ts';
import type { Attribute } from '../attributes/attributes.ts';
import type { Context } from '../context.ts';
import { Contents, contentsOf, idsOf, uniqued } from '../uniqued.ts';
import type {
  ComplexType,
  FloatType,
  FunctionType,
  IntegerType,
  MemRefType,
  OpaqueType,
  ShapedType,
  Signedness,
  TensorType,
  TupleType,
  Type,
  VectorType,
} from './types.ts';

const integerTypes: Record<Signedness, Map<number, IntegerType>> = {
  signless: new Map(),
  signed: new Map(),
  unsigned: new Map(),
};

export function integerType(width: number, signedness: Signedness = 'signless'): IntegerType {
  const table = integerTypes[signedness];
  let type = table.get(width);
  if (!type) table.set(width, (type = uniqued({ kind: 'integer', width, signedness })));
  return type;
}

/** By the names that MLIR gives them. */
export const FLOAT_TYPES: ReadonlyMap<string, FloatType> = new Map(
  Object.values(FLOAT_FORMATS).map((format) => [format.name, uniqued({ kind: 'float', format })]),
);

export function floatType(format: FloatFormat): FloatType {
  return FLOAT_TYPES.get(format.name)!;
}

export const I1 = integerType(1);
export const I8 = integerType(8);
export const I16 = integerType(16);
export const I32 = integerType(32);
export const I64 = integerType(64);
export const BF16 = floatType(FLOAT_FORMATS.bf16);
export const F16 = floatType(FLOAT_FORMATS.f16);
export const F32 = floatType(FLOAT_FORMATS.f32);
export const F64 = floatType(FLOAT_FORMATS.f64);
export const F80 = floatType(FLOAT_FORMATS.f80);
export const F128 = floatType(FLOAT_FORMATS.f128);
export const INDEX: Type = uniqued({ kind: 'index' });
export const NONE: Type = uniqued({ kind: 'none' });
/** Takes the place of a type that was refused, or could not be known because of an error. */
export const INVALID_TYPE: Type = uniqued({ kind: 'invalid' }, Contents.Invalid);
/** Of a value that only opaque operations define and use. */
export const UNKNOWN_TYPE: Type = uniqued({ kind: 'opaque', dialect: '', body: '' });

export function functionType(context: Context, inputs: readonly Type[], results: readonly Type[]): FunctionType {
  return context.intern('function', `${idsOf(inputs)}>${idsOf(results)}`, () =>
    uniqued({ kind: 'function', inputs, results }, contentsOf(inputs) | contentsOf(results)),
  );
}

/** Longer tuples are printed through an alias. */
export const LONGEST_INLINE_TUPLE = 16;

export function tupleType(context: Context, members: readonly Type[]): TupleType {
  const own = members.length > LONGEST_INLINE_TUPLE ? Contents.Alias : Contents.Nothing;
  return context.intern('tuple', idsOf(members), () => uniqued({ kind: 'tuple', members }, contentsOf(members) | own));
}

export function complexType(context: Context, element: Type): ComplexType {
  return context.intern('complex', `${element.id}`, () => uniqued({ kind: 'complex', element }, element.contents));
}

export function vectorType(
  context: Context,
  shape: readonly number[],
  element: Type,
  scalable: readonly boolean[] = shape.map(() => false),
): VectorType {
  return context.intern('vector', `${element.id} ${shape.join()} ${scalable.join()}`, () =>
    uniqued({ kind: 'vector', shape, scalable, element }, element.contents),
  );
}

/** An absent `shape` makes it unranked. */
export function tensorType(
  context: Context,
  shape: readonly number[] | undefined,
  element: Type,
  encoding?: Attribute,
): TensorType {
  const parts = [element, encoding];
  return context.intern('tensor', idsOf(parts) + (shape?.join() ?? '*'), () =>
    uniqued({ kind: 'tensor', shape: shape ?? [], isRanked: !!shape, element, encoding }, contentsOf(parts)),
  );
}

/** An absent `shape` makes it unranked. */
export function memRefType(
  context: Context,
  shape: readonly number[] | undefined,
  element: Type,
  layout?: Attribute,
  memorySpace?: Attribute,
): MemRefType {
  if (layout?.kind === 'affine-map' && isIdentity(layout)) layout = undefined;
  if (memorySpace?.kind === 'integer' && memorySpace.value === 0n) memorySpace = undefined;
  const parts = [element, layout, memorySpace];
  return context.intern('memref', idsOf(parts) + (shape?.join() ?? '*'), () =>
    uniqued({ kind: 'memref', shape: shape ?? [], isRanked: !!shape, element, layout, memorySpace }, contentsOf(parts)),
  );
}

/** No dialect tells `<1, 2>` from `<1,2>`, so they are one type, spelled as it first was. */
export function opaqueType(context: Context, dialect: string, body: string): OpaqueType {
  const key = body.replace(/("(?:[^"\\]|\\.)*"|,)\s*/g, '$1');
  return context.intern('opaque', `${dialect} ${key}`, () => uniqued({ kind: 'opaque', dialect, body }));
}

/** The same container, holding something else. */
export function withElement(context: Context, type: ShapedType, element: Type): ShapedType {
  if (type.kind === 'vector') return vectorType(context, type.shape, element, type.scalable);
  const shape = type.isRanked ? type.shape : undefined;
  if (type.kind === 'tensor') return tensorType(context, shape, element, type.encoding);
  return memRefType(context, shape, element, type.layout, type.memorySpace);
}
