import { semanticsOf } from '../../../interpreter/interfaces.ts';
import { poison } from '../../../interpreter/toolkit/constants.ts';
import { ALL_BITS, Undef, type Datum } from '../../../interpreter/values/datum.ts';
import { constantDatum, filled, scalarFromBits, zeroOf } from '../../../interpreter/values/typed.ts';
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import { constantOf } from '../../../ir/folding.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Span } from '../../../support/span.ts';
import { PoisonValue, UndefValue, ZeroValue } from '../attributes.ts';
import * as llvm from '../operations.ts';

/** Undef and poison within an aggregate are zeros, as they are in an executable. */
export function llvmConstant(value: Attribute, type: Type): Datum {
  return constantDatum(value, type, (part) => ZeroValue.is(part) || UndefValue.is(part) || PoisonValue.is(part));
}

export function undefOf(type: Type, cause: string, at: Span): Datum {
  const undef = new Undef(0, ALL_BITS, cause, at);
  return filled(type, (scalar) => undef.with(scalarFromBits(scalar, 0n)));
}

export const CONSTANT_SEMANTICS: readonly Model[] = [
  semanticsOf(llvm.Constant, ({ result }, code) =>
    code.constant(result, llvmConstant(constantOf(result)!, result.type)),
  ),
  semanticsOf(llvm.Zero, ({ result }, code) => code.constant(result, zeroOf(result.type))),
  semanticsOf(llvm.NoneToken, ({ result }, code) => code.constant(result, zeroOf(result.type))),
  semanticsOf(llvm.Poison, poison),
  semanticsOf(llvm.Undef, ({ operation: { parentOp, span }, result }, code) => {
    // In a global it is mostly padding, which an executable holds as zeros.
    const isPadding = parentOp?.definition === llvm.Global;
    code.constant(result, isPadding ? zeroOf(result.type) : undefOf(result.type, 'it is the constant undef', span));
  }),
];
