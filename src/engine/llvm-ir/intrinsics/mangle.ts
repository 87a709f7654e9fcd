import { isScalableVector, laneCount } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { isNumberedStruct } from '../type-text.ts';
import type { Intrinsic } from './lookup.ts';

const MANGLED_KEYWORDS: Partial<Record<Type['kind'], string>> = {
  void: 'isVoid',
  metadata: 'Metadata',
  ppc_fp128: 'ppcf128',
  x86_amx: 'x86amx',
  x86_mmx: 'x86mmx',
};

/** The function's name, such as `llvm.memcpy.p0.p0.i64`. */
export function intrinsicName(intrinsic: Pick<Intrinsic, 'name'>, overloads: readonly Type[]): ByteString {
  return [intrinsic.name, ...overloads.map(mangleType)].join('.');
}

/** Structs, functions and target types end in a letter of their own, so that nested ones stay distinct. */
export function mangleType(type: Type): ByteString {
  switch (type.kind) {
    case 'integer':
      return `i${type.width}`;
    case 'float':
      return type.format.name.toLowerCase();
    case 'pointer':
      return `p${type.addressSpace}${type.pointee ? mangleType(type.pointee) : ''}`;
    case 'array':
      return `a${type.length}${mangleType(type.element)}`;
    case 'vector':
    case 'llvm-vector':
      return `${isScalableVector(type) ? 'nx' : ''}v${laneCount(type)}${mangleType(type.element)}`;
    case 'struct':
      if (type.name === undefined) return `sl_${type.fields.map(mangleType).join('')}s`;
      return `s_${isNumberedStruct(type) ? '' : type.name}s`;
    case 'llvm-function':
      return `f_${[type.result, ...type.parameters].map(mangleType).join('')}${type.isVariadic ? 'vararg' : ''}f`;
    case 'target':
      return `t${[type.name, ...type.types.map(mangleType), ...type.integers].join('_')}t`;
    default:
      return MANGLED_KEYWORDS[type.kind] ?? type.kind;
  }
}
