import { omittable, storedDefault } from '../../ir/definition/property.ts';
import { I32 } from '../../ir/types/builtin-types.ts';
import { defineAttribute } from '../../syntax/declare/define-attribute.ts';
import { defineEnum, defineFlags, type CaseOf } from '../../syntax/declare/enums.ts';
import { enumProperty, paramsProperty } from '../../syntax/declare/properties.ts';
import { enclosedSpelling } from '../../syntax/declare/spelling.ts';

export const FastMath = defineFlags('floating point fast math flags', ',', {
  none: 0,
  reassoc: 1,
  nnan: 2,
  ninf: 4,
  nsz: 8,
  arcp: 16,
  contract: 32,
  afn: 64,
  fast: 127,
});

export const FastMathAttr = defineAttribute({
  name: 'arith.fastmath',
  summary: 'The liberties that an optimiser may take with a float operation.',
  body: enclosedSpelling('<>', FastMath),
});

export const Overflow = defineFlags('integer overflow arith flags', ', ', { none: 0, nsw: 1, nuw: 2 });

export const OverflowAttr = defineAttribute({
  name: 'arith.overflow',
  summary: 'Promises that a result does not wrap, read as signed (nsw) or unsigned (nuw). If it does, it is poison.',
  body: enclosedSpelling('<>', Overflow),
});

export const RoundingMode = defineEnum('floating point rounding mode', [
  'to_nearest_even',
  'downward',
  'upward',
  'toward_zero',
  'to_nearest_away',
]);

// prettier-ignore
export const IntegerPredicate = defineEnum('an integer predicate', [
  'eq', 'ne', 'slt', 'sle', 'sgt', 'sge', 'ult', 'ule', 'ugt', 'uge',
]);

// prettier-ignore
export const FloatPredicate = defineEnum('a float predicate', [
  'false', 'oeq', 'ogt', 'oge', 'olt', 'ole', 'one', 'ord', 'ueq', 'ugt', 'uge', 'ult', 'ule', 'une', 'uno', 'true',
]);

export type RoundingMode = CaseOf<typeof RoundingMode>;
export type IntegerPredicate = CaseOf<typeof IntegerPredicate>;
export type FloatPredicate = CaseOf<typeof FloatPredicate>;

export const fastmathProperty = storedDefault(paramsProperty(FastMathAttr), 0);
export const omittableFastmathProperty = omittable(paramsProperty(FastMathAttr));
export const overflowProperty = storedDefault(paramsProperty(OverflowAttr), 0);
export const roundingProperty = omittable(enumProperty(RoundingMode, I32));

export const FASTMATH_FORMAT = `('fastmath' '' $fastmath^)?`;
export const OVERFLOW_FORMAT = `('overflow' '' $overflowFlags^)?`;
