// The names by which `irdl.base` knows the kinds of types and attributes.
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import { isType } from '../../../ir/parameters.ts';
import type { Registry } from '../../../ir/registry.ts';
import { typeText } from '../../../ir/text/style.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Subject } from './constraint.ts';

const BUILTIN_TYPES = `integer index none function tuple complex vector tensor unranked_tensor memref unranked_memref
  opaque bf16 f16 tf32 f32 f64 f80 f128 f8E5M2 f8E4M3 f8E4M3FN f8E5M2FNUZ f8E4M3FNUZ f8E4M3B11FNUZ f8E3M4 f4E2M1FN
  f6E2M3FN f6E3M2FN f8E8M0FNU`.split(/\s+/);
const LLVM_TYPES = 'ptr array struct func target void token label metadata ppc_fp128 x86_amx'.split(' ');

// prettier-ignore
const BUILTIN_ATTRIBUTES: Readonly<Record<string, string>> = {
  unit: 'unit', integer: 'integer', float: 'float', string: 'string', type: 'type', array: 'array',
  dictionary: 'dictionary', symbol: 'symbol_ref', 'dense-array': 'dense_array', dense: 'dense_int_or_fp_elements',
  'dense-strings': 'dense_string_elements', sparse: 'sparse_elements', resource: 'dense_resource_elements',
  strided: 'strided_layout', 'affine-map': 'affine_map', 'integer-set': 'integer_set', distinct: 'distinct',
  opaque: 'opaque',
};
// prettier-ignore
const LOCATIONS = {
  unknown: 'unknown_loc', file: 'file_line_range', name: 'name_loc', callsite: 'call_site_loc', fused: 'fused_loc',
};

/** The base of the attribute that holds a type, so every type has it besides its own. */
export const TYPE_ATTRIBUTE = '#builtin.type';

export function basesIn({ types, attributes }: Registry): Set<string> {
  return new Set([
    ...BUILTIN_TYPES.map((name) => `!builtin.${name}`),
    ...LLVM_TYPES.map((name) => `!llvm.${name}`),
    ...[BUILTIN_ATTRIBUTES, LOCATIONS].flatMap(Object.values).map((name) => `#builtin.${name}`),
    ...[...types.keys()].map((name) => `!${name}`),
    ...[...attributes.keys()].map((name) => `#${name}`),
  ]);
}

export function baseOf(subject: Subject): string {
  return isType(subject) ? baseOfType(subject) : baseOfAttribute(subject);
}

function baseOfType(type: Type): string {
  if (type.kind === 'dialect') return `!${type.definition.name}`;
  if (type.kind === 'float') return `!builtin.${typeText(type)}`;
  if ('isRanked' in type && !type.isRanked) return `!builtin.unranked_${type.kind}`;
  if (BUILTIN_TYPES.includes(type.kind)) return `!builtin.${type.kind}`;
  return /^!llvm\.\w+/.exec(typeText(type))?.[0] ?? '';
}

function baseOfAttribute(attribute: Attribute): string {
  if (attribute.kind === 'dialect') return `#${attribute.definition.name}`;
  return `#builtin.${attribute.kind === 'location' ? LOCATIONS[attribute.form] : BUILTIN_ATTRIBUTES[attribute.kind]}`;
}
