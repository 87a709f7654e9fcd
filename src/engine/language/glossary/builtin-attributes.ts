import type { AttributeKind } from '../../ir/attributes/attributes.ts';

export const BUILTIN_ATTRIBUTES: Readonly<Record<Exclude<AttributeKind, 'dialect' | 'invalid'>, string>> = {
  unit: 'An attribute that means something just by being there.',
  integer: 'An integer constant. Where no type is written, it is an `i64`, or for `true` and `false` an `i1`.',
  float: 'A float constant. Where no type is written, it is an `f64`.',
  string: 'A string of bytes.',
  type: 'A type, used as an attribute.',
  array: 'A list of attributes.',
  dictionary: 'Attributes by name.',
  symbol: 'A reference to a function, a global or another symbol.',
  'dense-array': 'A flat list of numbers of one type.',
  dense: 'A constant vector or tensor. A single value stands for all of its elements.',
  'dense-strings': 'A constant tensor of strings.',
  sparse: 'A constant that is zero except at the listed indices.',
  resource: 'A constant whose bytes stand in the resource section at the end of the file.',
  strided: "A memref's layout: an element lies at the offset plus each index times its stride.",
  'affine-map': 'A function from dimensions and symbols to indices, made of sums and of products with constants.',
  'integer-set': 'The points at which a list of affine equalities and inequalities all hold.',
  distinct: 'An attribute with an identity, which is equal only to itself.',
  opaque: 'An attribute of a dialect that Lowerdeck does not know. It is kept as written.',
  location: 'Where something came from. Debug info hangs on locations, and exports as `!dbg`.',
};
