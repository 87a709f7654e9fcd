import type { ValueConstraint } from '../../../ir/definition/constraints.ts';
import { defineOp, type DefinitionOf } from '../../../ir/definition/op-definition.ts';
import type { AnyView, OpHooks, Problem, PropertySpecs } from '../../../ir/definition/op-spec.ts';
import { omittable } from '../../../ir/definition/property.ts';
import { bitWidth, haveCompatibleShapes, scalarOf } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { dialectProperty, flag } from '../../../syntax/declare/properties.ts';
import { FloatOrVector, IntegerOrVector, NonAggregate, PointerOrVector } from '../constraints.ts';
import { Dereferenceable } from '../metadata/memory.ts';
import { OVERFLOW, OVERFLOW_FORMAT } from './flags.ts';

type CastView = AnyView & { readonly value: Value; readonly result: Value };

interface CastSpec<Properties> extends Pick<OpHooks<CastView>, 'verify' | 'cachedBySignature'> {
  readonly properties?: Properties;
  readonly operandFormat?: string;
}

function cast<Properties extends PropertySpecs = Record<never, never>>(
  mnemonic: string,
  [from, to]: readonly [ValueConstraint, ValueConstraint],
  summary: string,
  { operandFormat = '$value', ...rest }: CastSpec<Properties> = {},
): DefinitionOf<{ value: ValueConstraint }, { result: ValueConstraint }, Properties> {
  return defineOp({
    name: `llvm.${mnemonic}`,
    summary,
    operands: { value: from },
    results: { result: to },
    traits: ['pure'],
    format: `${operandFormat} attr-dict ':' type($value) 'to' type($result)`,
    ...rest,
  });
}

function verifyExtension({ value: { type: from }, result: { type: to } }: CastView): Problem | undefined {
  if (!haveCompatibleShapes(from, to)) return 'input and output must both be integers, or vectors of one shape';
  if (bitWidth(scalarOf(to)) > bitWidth(scalarOf(from))) return undefined;
  return 'integer width of the output type is smaller or equal to the integer width of the input type';
}

function verifyBitcast({ value: { type: from }, result: { type: to } }: CastView): Problem | undefined {
  const [source, target] = [scalarOf(from), scalarOf(to)];
  if (source.kind !== 'pointer' && target.kind !== 'pointer') return undefined;
  if (source.kind !== 'pointer' || target.kind !== 'pointer') return 'can only cast pointers from and to pointers';
  if (from.kind !== to.kind) return 'cannot cast between a pointer and a vector of pointers';
  if (source.addressSpace === target.addressSpace) return undefined;
  return "cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead";
}

const NON_NEGATIVE = { properties: { nonNeg: flag }, operandFormat: `('nneg' $nonNeg^)? $value` };
const [Int, Float, Pointer] = [IntegerOrVector, FloatOrVector, PointerOrVector];

export const Trunc = cast('trunc', [Int, Int], 'Keeps the low bits of an integer.', {
  properties: OVERFLOW,
  operandFormat: `$value ${OVERFLOW_FORMAT}`,
});
export const SExt = cast('sext', [Int, Int], 'Widens an integer by repeating its sign bit.', {
  verify: verifyExtension,
  cachedBySignature: ['verify'],
});
export const ZExt = cast('zext', [Int, Int], 'Widens an integer by adding zeros.', {
  ...NON_NEGATIVE,
  verify: verifyExtension,
  cachedBySignature: ['verify'],
});
export const FPTrunc = cast('fptrunc', [Float, Float], 'Rounds a float to a narrower format.');
export const FPExt = cast('fpext', [Float, Float], 'Converts a float to a wider format, which is exact.');
export const SIToFP = cast('sitofp', [Int, Float], 'Converts an integer, read as signed, to the nearest float.');
export const UIToFP = cast(
  'uitofp',
  [Int, Float],
  'Converts an integer, read as unsigned, to the nearest float.',
  NON_NEGATIVE,
);
export const FPToSI = cast(
  'fptosi',
  [Float, Int],
  'Rounds a float toward zero to a signed integer. One that does not fit gives poison.',
);
export const FPToUI = cast(
  'fptoui',
  [Float, Int],
  'Rounds a float toward zero to an unsigned integer. One that does not fit gives poison.',
);
export const PtrToInt = cast('ptrtoint', [Pointer, Int], 'The address that a pointer holds, as an integer.');
export const IntToPtr = cast('inttoptr', [Int, Pointer], 'Makes a pointer from an address.', {
  properties: { dereferenceable: omittable(dialectProperty(Dereferenceable)) },
  operandFormat: `$value ('dereferenceable' '' $dereferenceable^)?`,
});
export const AddrSpaceCast = cast('addrspacecast', [Pointer, Pointer], 'Converts a pointer to another address space.');
export const Bitcast = cast(
  'bitcast',
  [NonAggregate, NonAggregate],
  'Reads the same bits as another type of the same size.',
  {
    verify: verifyBitcast,
    cachedBySignature: ['verify'],
  },
);
