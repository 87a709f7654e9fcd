// The native constraints and rewrites that rules can call: arithmetic on integers, floats and splats of them.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { denseAttr, floatAttr, integerAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Context } from '../../ir/context.ts';
import { I1 } from '../../ir/types/builtin-types.ts';
import { bitWidth, hasStaticShape, isIntegerOrIndex, isShaped, scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import * as floats from '../../support/float/arithmetic.ts';
import { isNegative, isZero } from '../../support/float/classify.ts';
import { convertFloat, floatFromInteger } from '../../support/float/convert.ts';
import type { FloatFormat } from '../../support/float/formats.ts';
import { bitLength, isPowerOfTwo, toUnsigned } from '../../support/integers.ts';

export interface BuiltIn {
  readonly name: string;
  /** A constraint says yes or no. A rewrite gives one attribute, and may be called while matching too. */
  readonly kind: 'constraint' | 'rewrite';
  readonly parameters: readonly { readonly name: string; readonly kind: 'attribute' | 'type' }[];
  readonly summary: string;
  /** Nothing where it is not defined for these, as for a string or a division by zero. Then the rule does not match. */
  apply(context: Context, args: readonly (Attribute | Type)[]): Attribute | boolean | undefined;
}

interface Constant {
  readonly type: Type;
  readonly scalar: Type;
  /** An integer, or the bits of a float. */
  readonly value: bigint;
}

function isNumeric(scalar: Type): boolean {
  return scalar.kind === 'float' || isIntegerOrIndex(scalar);
}

function constantOf(attribute: Attribute): Constant | undefined {
  if (attribute.kind === 'integer') return { type: attribute.type, scalar: attribute.type, value: attribute.value };
  if (attribute.kind === 'float') return { type: attribute.type, scalar: attribute.type, value: attribute.bits };
  if (attribute.kind !== 'dense' || !attribute.isSplat || !isNumeric(attribute.type.element)) return undefined;
  return { type: attribute.type, scalar: attribute.type.element, value: attribute.values[0] };
}

function attributeOf(context: Context, type: Type, value: bigint): Attribute {
  if (isShaped(type)) return denseAttr(context, type, [value]);
  return type.kind === 'float' ? floatAttr(context, type, value) : integerAttr(context, type, value);
}

interface Cases<T> {
  integer(a: bigint, b: bigint, width: number): T | undefined;
  float?(format: FloatFormat, a: bigint, b: bigint): T;
}

/** A function of one or two constants of one type. `signature` is as in `Add(a, b)`. */
function onConstants(
  kind: BuiltIn['kind'],
  signature: string,
  summary: string,
  cases: Cases<bigint | boolean>,
): BuiltIn {
  const [name, ...parameters] = signature.match(/\w+/g)!;
  return {
    name,
    kind,
    summary,
    parameters: parameters.map((parameter) => ({ name: parameter, kind: 'attribute' })),
    apply(context, args) {
      const [a, b] = [args[0], args.at(-1)].map((argument) => constantOf(argument as Attribute));
      if (!a || a.type !== b?.type) return undefined;
      const result =
        a.scalar.kind === 'float'
          ? cases.float?.(a.scalar.format, a.value, b.value)
          : cases.integer(a.value, b.value, bitWidth(a.scalar));
      return typeof result === 'bigint' ? attributeOf(context, a.type, result) : result;
    },
  };
}

function constraint(signature: string, summary: string, cases: Cases<boolean>): BuiltIn {
  return onConstants('constraint', signature, summary, cases);
}

function rewrite(signature: string, summary: string, cases: Cases<bigint>): BuiltIn {
  return onConstants('rewrite', signature, summary, cases);
}

const convert: BuiltIn = {
  name: 'Convert',
  kind: 'rewrite',
  parameters: [
    { name: 'a', kind: 'attribute' },
    { name: 'to', kind: 'type' },
  ],
  summary: '`a` as a constant of that type. An integer wraps or rounds, and a float only becomes another float.',
  apply(context, args) {
    const [a, type] = [constantOf(args[0] as Attribute), args[1] as Type];
    const scalar = scalarOf(type);
    if (!a || !isNumeric(scalar) || (isShaped(type) && (type.kind === 'memref' || !hasStaticShape(type))))
      return undefined;
    const integer = a.scalar === I1 ? -a.value : a.value;
    if (scalar.kind !== 'float') return a.scalar.kind === 'float' ? undefined : attributeOf(context, type, integer);
    const { bits } =
      a.scalar.kind === 'float'
        ? convertFloat(a.scalar.format, scalar.format, a.value)
        : floatFromInteger(scalar.format, integer);
    return attributeOf(context, type, bits);
  },
};

const ALL: readonly BuiltIn[] = [
  constraint('IsZero(a)', '`a` is zero, of either sign.', { integer: (a) => a === 0n, float: isZero }),
  constraint('IsOne(a)', '`a` is one.', {
    integer: (a, _, width) => toUnsigned(a, width) === 1n,
    float: (format, a) => a === floatFromInteger(format, 1n).bits,
  }),
  constraint('IsAllOnes(a)', 'Every bit of the integer `a` is set.', {
    integer: (a, _, width) => toUnsigned(~a, width) === 0n,
  }),
  constraint('IsNegative(a)', 'The sign bit of `a` is set.', { integer: (a) => a < 0n, float: isNegative }),
  constraint('IsPowerOfTwo(a)', 'Exactly one bit of the integer `a` is set, which may be the sign bit.', {
    integer: (a, _, width) => isPowerOfTwo(toUnsigned(a, width)),
  }),
  constraint('IsEqual(a, b)', '`a` equals `b`.', {
    integer: (a, b) => a === b,
    float: (format, a, b) => floats.compare(format, a, b) === 'equal',
  }),
  constraint('IsLess(a, b)', '`a` is less than `b`, with sign.', {
    integer: (a, b) => a < b,
    float: (format, a, b) => floats.compare(format, a, b) === 'less',
  }),
  constraint('IsLessOrEqual(a, b)', '`a` is at most `b`, with sign.', {
    integer: (a, b) => a <= b,
    float: (format, a, b) => ['less', 'equal'].includes(floats.compare(format, a, b)),
  }),
  constraint('IsLessUnsigned(a, b)', 'The integer `a` is less than `b`, without sign.', {
    integer: (a, b, width) => toUnsigned(a, width) < toUnsigned(b, width),
  }),
  rewrite('Add(a, b)', '`a + b`. Integers wrap.', { integer: (a, b) => a + b, float: floats.add }),
  rewrite('Subtract(a, b)', '`a - b`. Integers wrap.', { integer: (a, b) => a - b, float: floats.subtract }),
  rewrite('Multiply(a, b)', '`a * b`. Integers wrap.', { integer: (a, b) => a * b, float: floats.multiply }),
  rewrite('Divide(a, b)', '`a / b`, with sign. Integers round towards zero, and are not divided by zero.', {
    integer: (a, b) => (b === 0n ? undefined : a / b),
    float: floats.divide,
  }),
  rewrite('Remainder(a, b)', 'What `Divide` leaves of the integer `a`.', {
    integer: (a, b) => (b === 0n ? undefined : a % b),
  }),
  rewrite('Negate(a)', '`-a`.', { integer: (a) => -a, float: floats.negate }),
  rewrite('And(a, b)', 'The bits that both integers have.', { integer: (a, b) => a & b }),
  rewrite('Or(a, b)', 'The bits that either integer has.', { integer: (a, b) => a | b }),
  rewrite('Xor(a, b)', 'The bits in which two integers differ.', { integer: (a, b) => a ^ b }),
  rewrite('PowerOfTwo(a)', 'The integer with only bit `a` set, where its type has that bit.', {
    integer: (a, _, width) => (toUnsigned(a, width) < width ? 1n << toUnsigned(a, width) : undefined),
  }),
  rewrite('Log2(a)', 'The position of the highest bit set in the integer `a`, which is not zero.', {
    integer: (a, _, width) => (a === 0n ? undefined : BigInt(bitLength(toUnsigned(a, width)) - 1)),
  }),
  convert,
];

export const BUILT_INS: ReadonlyMap<string, BuiltIn> = new Map(ALL.map((builtIn) => [builtIn.name, builtIn]));
