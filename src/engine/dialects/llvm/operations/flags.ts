// The properties that upstream holds as plain C++ values, and that a custom form spells as keywords.
import { storedDefault, type Property } from '../../../ir/definition/property.ts';
import { I32 } from '../../../ir/types/builtin-types.ts';
import { integerProperty } from '../../../syntax/declare/properties.ts';
import type { Spelling } from '../../../syntax/declare/spelling.ts';
import { GepFlags, OverflowFlags } from '../enums.ts';

function nativeFlags(spelling: Spelling<number>): Property<number, 'stored-default'> {
  return { ...storedDefault(integerProperty(I32, spelling), 0), isNative: true };
}

export const OVERFLOW = { overflowFlags: nativeFlags(OverflowFlags) };
export const OVERFLOW_FORMAT = `('overflow' '<' $overflowFlags^ '>')?`;
export const NO_WRAP = { noWrapFlags: nativeFlags(GepFlags) };
