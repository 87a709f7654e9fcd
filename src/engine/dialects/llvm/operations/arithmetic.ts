import { typeWhere, type ValueConstraint } from '../../../ir/definition/constraints.ts';
import { defineOp, type DefinitionOf } from '../../../ir/definition/op-definition.ts';
import type { AnyView, DerivedType, OpHooks, PropertySpecs } from '../../../ir/definition/op-spec.ts';
import type { Trait } from '../../../ir/definition/traits.ts';
import { constantOf } from '../../../ir/folding.ts';
import { I1, I64, withElement } from '../../../ir/types/builtin-types.ts';
import type { Value } from '../../../ir/value.ts';
import { quote } from '../../../support/byte-string.ts';
import type { Enum } from '../../../syntax/declare/enums.ts';
import { enumProperty, flag, type RequiredProperty } from '../../../syntax/declare/properties.ts';
import { AnyLlvmType, BoolOrVector, FloatOrVector, IntegerOrVector, PointerOrVector } from '../constraints.ts';
import { FloatPredicates, IntegerPredicates } from '../enums.ts';
import { FASTMATH } from '../properties.ts';
import { OVERFLOW, OVERFLOW_FORMAT } from './flags.ts';

/** What a family of binary operations shares: the type of its operands, its flags, and where they are written. */
interface Family<Properties> {
  readonly type: ValueConstraint;
  readonly properties: Properties;
  readonly operandsFormat: string;
}

const PLAIN = { type: IntegerOrVector, properties: {}, operandsFormat: `$lhs ',' $rhs` };
const WRAPPING = { ...PLAIN, properties: OVERFLOW, operandsFormat: `$lhs ',' $rhs ${OVERFLOW_FORMAT}` };
const EXACT = { ...PLAIN, properties: { isExact: flag }, operandsFormat: `('exact' $isExact^)? $lhs ',' $rhs` };
const DISJOINT = {
  ...PLAIN,
  properties: { isDisjoint: flag },
  operandsFormat: `('disjoint' $isDisjoint^)? $lhs ',' $rhs`,
};
const FLOAT = { ...PLAIN, type: FloatOrVector, properties: FASTMATH };

type BinaryView = AnyView & { readonly lhs: Value; readonly rhs: Value };

function binary<Properties extends PropertySpecs>(
  mnemonic: string,
  { type, properties, operandsFormat }: Family<Properties>,
  summary: string,
  { traits = ['pure'], ...hooks }: Pick<OpHooks<BinaryView>, 'isSpeculatable'> & { traits?: Trait[] } = {},
): DefinitionOf<{ lhs: ValueConstraint; rhs: ValueConstraint }, { result: ValueConstraint }, Properties> {
  return defineOp({
    name: `llvm.${mnemonic}`,
    summary,
    operands: { lhs: type, rhs: type },
    results: { result: type },
    properties,
    traits: [...traits, 'sameOperandsAndResultType'],
    format: `${operandsFormat} attr-dict ':' type($result)`,
    ...hooks,
  });
}

/** A division may be hoisted only where its divisor is known to be none of these. */
function dividing(...dangerous: bigint[]): Parameters<typeof binary>[3] {
  return {
    traits: ['noMemoryEffect'],
    isSpeculatable({ rhs }) {
      const divisor = constantOf(rhs);
      const values =
        divisor?.kind === 'integer'
          ? [divisor.value]
          : divisor?.kind === 'dense' && divisor.isSplat
            ? divisor.values
            : undefined;
      return values !== undefined && !dangerous.includes(values[0]);
    },
  };
}

const COMMUTATIVE = { traits: ['pure', 'commutative'] satisfies Trait[] };

export const Add = binary(
  'add',
  WRAPPING,
  'Adds two integers. It wraps around, unless a flag makes overflow poison.',
  COMMUTATIVE,
);
export const Sub = binary(
  'sub',
  WRAPPING,
  'Subtracts the second integer from the first. It wraps around, unless a flag makes overflow poison.',
);
export const Mul = binary(
  'mul',
  WRAPPING,
  'Multiplies two integers, and keeps the low half of the product.',
  COMMUTATIVE,
);
export const UDiv = binary(
  'udiv',
  EXACT,
  'Divides integers read as unsigned. Dividing by zero is undefined behaviour.',
  dividing(0n),
);
export const SDiv = binary(
  'sdiv',
  EXACT,
  'Divides integers read as signed, rounding toward zero. Dividing by zero, or the least value by -1, is undefined behaviour.',
  dividing(0n, -1n),
);
export const URem = binary('urem', PLAIN, 'The remainder of an unsigned division.');
export const SRem = binary('srem', PLAIN, 'The remainder of a signed division, which has the sign of the dividend.');
export const And = binary('and', PLAIN, 'The bits that are set in both integers.');
export const Xor = binary('xor', PLAIN, 'The bits in which two integers differ.');
export const Or = binary(
  'or',
  DISJOINT,
  'The bits that are set in either integer. With disjoint, none may be set in both.',
);
export const Shl = binary(
  'shl',
  WRAPPING,
  'Shifts left, filling with zeros. Shifting by the width or more gives poison.',
);
export const LShr = binary(
  'lshr',
  EXACT,
  'Shifts right, filling with zeros. Shifting by the width or more gives poison.',
);
export const AShr = binary(
  'ashr',
  EXACT,
  'Shifts right, filling with the sign bit. Shifting by the width or more gives poison.',
);
export const FAdd = binary('fadd', FLOAT, 'Adds two floats, rounding to nearest.');
export const FSub = binary('fsub', FLOAT, 'Subtracts the second float from the first, rounding to nearest.');
export const FMul = binary('fmul', FLOAT, 'Multiplies two floats, rounding to nearest.');
export const FDiv = binary('fdiv', FLOAT, 'Divides floats. Dividing by zero gives an infinity or a NaN.');
export const FRem = binary('frem', FLOAT, "The remainder of a float division, as C's fmod gives it.");

export const FNeg = defineOp({
  name: 'llvm.fneg',
  summary: 'Flips the sign bit of a float, also of a zero or a NaN.',
  operands: { operand: FloatOrVector },
  results: { result: FloatOrVector },
  properties: FASTMATH,
  traits: ['pure', 'sameOperandsAndResultType'],
  format: `$operand attr-dict ':' type($result)`,
});

const ONE_BIT_EACH: DerivedType = {
  from: 'lhs',
  derive: (type, context) => (type.kind === 'vector' ? withElement(context, type, I1) : I1),
  summary: 'result type has i1 element type and same shape as operands',
};

/** Written as a string. */
function predicateOf<Case extends string>(cases: Enum<Case>): RequiredProperty<Case> {
  return {
    ...enumProperty(cases, I64),
    spelling: {
      parse: (parser) => {
        if (!parser.atKind('string')) throw parser.expected('a predicate in quotes');
        return cases.parse(parser);
      },
      print: quote,
    },
  };
}

const COMPARISON = {
  results: { result: BoolOrVector },
  traits: ['pure', 'sameTypeOperands'],
  derivedTypes: { result: ONE_BIT_EACH },
  format: `$predicate $lhs ',' $rhs attr-dict ':' type($lhs)`,
} as const;

const Comparable = typeWhere(
  'signless integer or LLVM pointer type, or a vector of such',
  (type) => IntegerOrVector.accepts(type) || PointerOrVector.accepts(type),
);

export const ICmp = defineOp({
  name: 'llvm.icmp',
  summary: 'Compares integers or pointers. The predicate says whether they are read as signed (s) or unsigned (u).',
  operands: { lhs: Comparable, rhs: Comparable },
  properties: { predicate: predicateOf(IntegerPredicates) },
  ...COMPARISON,
});

export const FCmp = defineOp({
  name: 'llvm.fcmp',
  summary: 'Compares floats. With a NaN, an ordered predicate (o) is false and an unordered one (u) is true.',
  operands: { lhs: FloatOrVector, rhs: FloatOrVector },
  properties: { predicate: predicateOf(FloatPredicates), ...FASTMATH },
  ...COMPARISON,
});

export const Select = defineOp({
  name: 'llvm.select',
  summary: 'Chooses one of two values by a condition, without branching. A vector condition chooses lane by lane.',
  operands: { condition: BoolOrVector, trueValue: AnyLlvmType, falseValue: AnyLlvmType },
  results: { result: AnyLlvmType },
  properties: FASTMATH,
  traits: ['pure'],
  sameType: [['trueValue', 'falseValue', 'result']],
  format: `operands attr-dict ':' type($condition) ',' type($result)`,
});

export const Freeze = defineOp({
  name: 'llvm.freeze',
  summary: 'Turns poison or undef into some fixed value, and leaves any other value as it is.',
  operands: { value: AnyLlvmType },
  results: { result: AnyLlvmType },
  traits: ['pure', 'sameOperandsAndResultType'],
  format: `$value attr-dict ':' type($value)`,
});
