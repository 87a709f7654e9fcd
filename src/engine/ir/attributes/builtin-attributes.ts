import type { ByteString } from '../../support/byte-string.ts';
import { toSigned, toUnsigned } from '../../support/integers.ts';
import type { Context } from '../context.ts';
import { I1, I32 } from '../types/builtin-types.ts';
import { bitWidth, isUnsigned } from '../types/queries.ts';
import type { FloatType, ShapedType, Type } from '../types/types.ts';
import { Contents, contentsOf, idsOf, uniqued } from '../uniqued.ts';
import type {
  ArrayAttr,
  Attribute,
  DenseArrayAttr,
  DenseAttr,
  DenseStringsAttr,
  DictionaryAttr,
  DistinctAttr,
  FloatAttr,
  IntegerAttr,
  OpaqueAttr,
  ResourceAttr,
  SparseAttr,
  StridedAttr,
  StringAttr,
  SymbolRefAttr,
  TypeAttr,
  UnitAttr,
} from './attributes.ts';

export const UNIT: UnitAttr = uniqued({ kind: 'unit' });
export const TRUE: IntegerAttr = uniqued({ kind: 'integer', type: I1, value: -1n });
export const FALSE: IntegerAttr = uniqued({ kind: 'integer', type: I1, value: 0n });
export const INVALID_ATTRIBUTE: Attribute = uniqued({ kind: 'invalid' }, Contents.Invalid);

export function boolAttr(value: boolean): IntegerAttr {
  return value ? TRUE : FALSE;
}

/** Wraps an integer to its type, as attributes hold it. The bits of a float are left alone. */
function normalizeScalar(type: Type, value: bigint): bigint {
  if (type.kind === 'float') return value;
  return isUnsigned(type) ? toUnsigned(value, bitWidth(type)) : toSigned(value, bitWidth(type));
}

/** A map hashes only the lowest bits of a bigint, and does that slowly. */
function keyOf(value: bigint): number | string {
  const number = Number(value);
  return Number.isSafeInteger(number) ? number : value.toString(16);
}

/** The value wraps around to the type's width. */
export function integerAttr(context: Context, type: Type, unwrapped: bigint | number): IntegerAttr {
  // By the value as it is given, so that the usual request does no arithmetic on bigints.
  const given = context
    .tableOf<IntegerAttr>('integer attribute')
    .child(type)
    .child(typeof unwrapped === 'number' ? unwrapped : keyOf(unwrapped));
  if (given.value) return given.value;
  const value = normalizeScalar(type, BigInt(unwrapped));
  if (type === I1) return (given.value = boolAttr(value !== 0n));
  return (given.value = context.intern('integer attribute', [type, keyOf(value)], () =>
    uniqued({ kind: 'integer', type, value }),
  ));
}

export function floatAttr(context: Context, type: FloatType, bits: bigint): FloatAttr {
  return context.intern('float attribute', `${type.id} ${bits}`, () => uniqued({ kind: 'float', type, bits }));
}

export function stringAttr(context: Context, value: ByteString, type?: Type): StringAttr {
  const table = type ? `string of ${type.id}` : 'string';
  return context.intern(table, value, () => uniqued({ kind: 'string', value, type }, type?.contents));
}

export function typeAttr(context: Context, value: Type): TypeAttr {
  const node = context.tableOf<TypeAttr>('type attribute').child(value);
  return (node.value ??= uniqued({ kind: 'type', value }, value.contents));
}

export function arrayAttr(context: Context, elements: readonly Attribute[]): ArrayAttr {
  const node = context.tableOf<ArrayAttr>('array attribute').along(elements);
  return (node.value ??= uniqued({ kind: 'array', elements }, contentsOf(elements)));
}

export function sortedEntries(
  entries: Iterable<readonly [ByteString, Attribute]>,
): (readonly [ByteString, Attribute])[] {
  const list = [...entries];
  return list.length > 1 ? list.sort((left, right) => (left[0] < right[0] ? -1 : 1)) : list;
}

export function dictionaryAttr(context: Context, entries: Iterable<readonly [ByteString, Attribute]>): DictionaryAttr {
  const sorted = sortedEntries(entries);
  const key = sorted.map(([name, value]) => `${value.id} ${name.length} ${name}`).join('');
  return context.intern('dictionary', key, () =>
    uniqued({ kind: 'dictionary', entries: new Map(sorted) }, contentsOf(sorted.map(([, value]) => value))),
  );
}

export function symbolRefAttr(context: Context, reference: ByteString | readonly ByteString[]): SymbolRefAttr {
  const path = typeof reference === 'string' ? [reference] : reference;
  return context.intern('symbol', path, () => uniqued({ kind: 'symbol', path }));
}

const LONGEST_LISTED_KEY = 8;

export function denseArrayAttr(context: Context, element: Type, items: readonly (bigint | number)[]): DenseArrayAttr {
  const table = context.tableOf<DenseArrayAttr>('dense array').child(element);
  const node = items.length > LONGEST_LISTED_KEY ? table.child(items.join()) : table.along(items);
  if (node.value) return node.value;
  const values = items.map((item) => normalizeScalar(element, BigInt(item)));
  return (node.value = context.intern('dense array values', `${element.id} ${values.join()}`, () =>
    uniqued({ kind: 'dense-array', element, values }),
  ));
}

/** `array<i32: ...>`, as the sizes of operand groups are stored. */
export function sizesAttr(context: Context, sizes: readonly number[]): DenseArrayAttr {
  return denseArrayAttr(context, I32, sizes);
}

/** Takes every element, or one for a splat. Elements that are all equal become a splat. */
export function denseAttr(context: Context, type: ShapedType, scalars: readonly bigint[]): DenseAttr {
  const { element } = type;
  const [scalar, perElement] = element.kind === 'complex' ? [element.element, 2] : [element, 1];
  const all = scalars.map((value) => normalizeScalar(scalar, value));
  const isSplat = all.length > 0 && all.every((value, i) => value === all[i % perElement]);
  const values = isSplat ? all.slice(0, perElement) : all;
  return context.intern('dense', `${type.id} ${values.join()}`, () =>
    uniqued({ kind: 'dense', type, values, isSplat }, type.contents),
  );
}

export function denseStringsAttr(context: Context, type: ShapedType, all: readonly ByteString[]): DenseStringsAttr {
  const isSplat = all.length > 0 && all.every((value) => value === all[0]);
  const values = isSplat ? all.slice(0, 1) : all;
  return context.intern('dense strings', `${type.id} ${JSON.stringify(values)}`, () =>
    uniqued({ kind: 'dense-strings', type, values, isSplat }, type.contents),
  );
}

export function sparseAttr(
  context: Context,
  type: ShapedType,
  indices: DenseAttr,
  values: DenseAttr | DenseStringsAttr,
): SparseAttr {
  return context.intern('sparse', idsOf([type, indices, values]), () =>
    uniqued({ kind: 'sparse', type, indices, values }, type.contents),
  );
}

export function resourceAttr(context: Context, type: ShapedType, name: ByteString): ResourceAttr {
  return context.intern('resource', `${type.id} ${name}`, () =>
    uniqued({ kind: 'resource', type, name }, type.contents | Contents.Alias),
  );
}

export function stridedAttr(
  context: Context,
  strides: readonly (number | undefined)[],
  offset: number | undefined,
): StridedAttr {
  return context.intern('strided', `${offset} ${strides.length} ${strides.join()}`, () =>
    uniqued({ kind: 'strided', strides, offset }),
  );
}

/** A new identity at each call. */
export function distinctAttr(referenced: Attribute = UNIT): DistinctAttr {
  return uniqued({ kind: 'distinct', referenced }, referenced.contents | Contents.Alias);
}

export function opaqueAttr(context: Context, dialect: string, body: string, type?: Type): OpaqueAttr {
  return context.intern('opaque attribute', `${type?.id} ${dialect} ${body}`, () =>
    uniqued({ kind: 'opaque', dialect, body, type }, type?.contents),
  );
}
