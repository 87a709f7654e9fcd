// From a `#dlti.dl_spec` back to LLVM's layout string.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { quotedType } from '../../ir/text/style.ts';
import { BF16 } from '../../ir/types/builtin-types.ts';
import { bitWidth, isSignless } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { quote } from '../../support/byte-string.ts';
import { FunctionPointerAlignment, type LayoutEntry } from './attributes.ts';
import { LayoutKey, layoutNumbers } from './layout-entries.ts';

/** Thrown for an entry that LLVM's string has no place for. */
export class UnsupportedLayout extends Error {}

/** The entries that are a letter and a number, and are left out where that is zero. */
const NUMBERED: ReadonlyMap<string, string> = new Map([
  [LayoutKey.ProgramMemorySpace, 'P'],
  [LayoutKey.GlobalMemorySpace, 'G'],
  [LayoutKey.AllocaMemorySpace, 'A'],
  [LayoutKey.StackAlignment, 'S'],
]);

export function layoutText(entries: readonly LayoutEntry[]): string {
  const named = entries.map(({ key, value }) => typeof key === 'string' && namedComponent(key, value));
  const typed = entries.map(({ key, value }) => typeof key !== 'string' && typeComponent(key, value));
  return [...named, ...typed].filter(Boolean).join('-');
}

function namedComponent(key: string, value: Attribute): string {
  const letter = NUMBERED.get(key);
  if (letter && value.kind === 'integer') return value.value === 0n ? '' : `${letter}${value.value}`;
  if (key === LayoutKey.Endianness && value.kind === 'string') return value.value === 'little' ? 'e' : 'E';
  if (key === LayoutKey.ManglingMode && value.kind === 'string') return `m:${value.value}`;
  if (key === LayoutKey.LegalIntWidths && value.kind === 'dense-array') return `n${value.values.join(':')}`;
  if (key === LayoutKey.FunctionPointerAlignment && FunctionPointerAlignment.is(value)) {
    const { alignment, isFunctionDependent } = value.params;
    return alignment === 0 ? '' : `F${isFunctionDependent ? 'n' : 'i'}${alignment}`;
  }
  throw new UnsupportedLayout(`unsupported data layout key ${quote(key)}`);
}

function typeComponent(type: Type, value: Attribute): string {
  if (type.kind === 'index') return '';
  const numbers = layoutNumbers(value) ?? [];
  if (type.kind === 'pointer') {
    const [size, abi, preferred, index = size] = numbers;
    return `p${type.addressSpace}:${size}:${abi}:${preferred}:${index}`;
  }
  const isFloat = type.kind === 'float' && type !== BF16 && [16, 32, 64, 80, 128].includes(type.format.width);
  if (!isFloat && !isSignless(type))
    throw new UnsupportedLayout(`unsupported type in data layout: ${quotedType(type)}`);
  const [abi, preferred = abi] = numbers;
  return `${isFloat ? 'f' : 'i'}${bitWidth(type)}:${abi}${preferred === abi ? '' : `:${preferred}`}`;
}
