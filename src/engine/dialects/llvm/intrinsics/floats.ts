import { AnySignlessInteger } from '../../../ir/definition/constraints.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import { typeText } from '../../../ir/text/style.ts';
import { sameTypes } from '../../../ir/types/queries.ts';
import { defineEnum } from '../../../syntax/declare/enums.ts';
import { enumProperty, i32Property } from '../../../syntax/declare/properties.ts';
import { AnyLlvmFloat, AnyLlvmType, FloatOrVector } from '../constraints.ts';
import { FASTMATH } from '../properties.ts';
import { ANY_RESULT, CALL_FORMAT, defineIntrinsic, defineIntrinsics } from './define-intrinsic.ts';

const WITH_FASTMATH = { results: ANY_RESULT, properties: FASTMATH, traits: ['pure'], format: CALL_FORMAT } as const;
const SAME_TYPE = { ...WITH_FASTMATH, traits: ['pure', 'sameOperandsAndResultType'] } as const;

// prettier-ignore
export const UnaryFloatIntrinsics = defineIntrinsics([
  'fabs', 'sqrt', 'ceil', 'floor', 'trunc', 'round', 'roundeven', 'rint', 'nearbyint', 'exp', 'exp2', 'exp10',
  'log', 'log2', 'log10', 'sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'sinh', 'cosh', 'tanh',
], { ...SAME_TYPE, operands: { value: FloatOrVector } });

export const BinaryFloatIntrinsics = defineIntrinsics(
  ['copysign', 'pow', 'atan2', 'maxnum', 'minnum', 'maximum', 'minimum'],
  { ...SAME_TYPE, operands: { lhs: FloatOrVector, rhs: FloatOrVector } },
);

export const MultiplyAdds = defineIntrinsics(['fma', 'fmuladd'], {
  ...SAME_TYPE,
  operands: { lhs: FloatOrVector, rhs: FloatOrVector, addend: FloatOrVector },
});

export const IntegerPowers = defineIntrinsics(['powi', 'ldexp'], {
  ...WITH_FASTMATH,
  operands: { value: FloatOrVector, power: AnySignlessInteger },
});

export const Frexp = defineIntrinsic('frexp', { ...WITH_FASTMATH, operands: { value: FloatOrVector } });

export const Sincos = defineIntrinsic('sincos', {
  ...WITH_FASTMATH,
  operands: { value: FloatOrVector },
  verify({ value, result: { type } }) {
    if (type.kind === 'struct' && sameTypes(type.fields, [value.type, value.type])) return undefined;
    return `expected result type to be an homogeneous struct with two elements matching the operand type, but got '${typeText(type)}'`;
  },
});

const ROUNDING = { results: ANY_RESULT, traits: ['pure'], format: CALL_FORMAT } as const;

export const IntegerRoundings = {
  ...defineIntrinsics(['lround', 'lrint', 'llrint'], { ...ROUNDING, operands: { value: FloatOrVector } }),
  llround: defineIntrinsic('llround', { ...ROUNDING, operands: { value: AnyLlvmFloat } }),
};

export const IsFpClass = defineIntrinsic('is.fpclass', {
  operands: { value: FloatOrVector },
  results: ANY_RESULT,
  properties: { bit: i32Property },
  arguments: ['value', 'bit'],
  traits: ['pure'],
});

export const RoundingMode = defineEnum('LLVM Rounding Mode', {
  towardzero: 0,
  tonearest: 1,
  upward: 2,
  downward: 3,
  tonearestaway: 4,
  dynamic: 7,
});
export const ExceptionBehavior = defineEnum('LLVM Exception Behavior', ['ignore', 'maytrap', 'strict']);

const CONSTRAINED = { operands: { value: AnyLlvmType }, results: ANY_RESULT, traits: ['pure'] } as const;
const EXCEPTION_ARGUMENT = { kind: 'keyword', name: 'fpExceptionBehavior', prefix: 'fpexcept.' } as const;

export const ConstrainedConversions = defineIntrinsics(['uitofp', 'sitofp', 'fptrunc'], {
  ...CONSTRAINED,
  prefix: 'experimental.constrained.',
  properties: { roundingmode: enumProperty(RoundingMode), fpExceptionBehavior: enumProperty(ExceptionBehavior) },
  arguments: ['value', { kind: 'keyword', name: 'roundingmode', prefix: 'round.' }, EXCEPTION_ARGUMENT],
  format: `$value $roundingmode $fpExceptionBehavior attr-dict ':' type($value) 'to' type($result)`,
});

export const ConstrainedFpExt = defineIntrinsic('experimental.constrained.fpext', {
  ...CONSTRAINED,
  properties: { fpExceptionBehavior: enumProperty(ExceptionBehavior) },
  arguments: ['value', EXCEPTION_ARGUMENT],
  format: `$value $fpExceptionBehavior attr-dict ':' type($value) 'to' type($result)`,
});

export const FLOAT_INTRINSICS: readonly OpDefinition[] = [
  UnaryFloatIntrinsics,
  BinaryFloatIntrinsics,
  MultiplyAdds,
  IntegerPowers,
  IntegerRoundings,
  ConstrainedConversions,
  { Frexp, Sincos, IsFpClass, ConstrainedFpExt },
].flatMap(Object.values<OpDefinition>);
