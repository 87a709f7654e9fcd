// Constants by the interpreter's own arithmetic, so that a folded program computes what it did.
import * as integer from '../../../interpreter/scalars/integer-ops.ts';
import { LIBM } from '../../../interpreter/scalars/libm.ts';
import type { ScalarOp, Site } from '../../../interpreter/scalars/scalar-op.ts';
import { Trap } from '../../../interpreter/stops.ts';
import { onLanes, siteOf } from '../../../interpreter/toolkit/lanewise.ts';
import { bitsOf, isPoison, lanesOf, type Datum } from '../../../interpreter/values/datum.ts';
import { reinterpret, scalarToBits } from '../../../interpreter/values/typed.ts';
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import { denseAttr, floatAttr, integerAttr } from '../../../ir/attributes/builtin-attributes.ts';
import { typeOfAttribute } from '../../../ir/attributes/queries.ts';
import type { Context } from '../../../ir/context.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import { constantOf } from '../../../ir/folding.ts';
import { knownCondition, type ConstantLookup } from '../../../ir/interfaces/branch.ts';
import { Evaluable, type Freedom } from '../../../ir/interfaces/evaluation.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import { isScalableVector, scalarOf } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import { targetLayoutAround } from '../../dlti/layout-around.ts';
import { PoisonValue, UndefValue } from '../attributes.ts';
import * as floats from '../intrinsics/floats.ts';
import * as integers from '../intrinsics/integers.ts';
import { hasKept } from '../kept.ts';
import * as llvm from '../operations.ts';
import { DIVISIONS, LANE_ARITHMETIC } from '../semantics/arithmetic.ts';
import { llvmConstant } from '../semantics/constants.ts';
import { INTEGER_ARITHMETIC } from '../semantics/intrinsics.ts';

/** Where one of these is broken the result is poison, for which the plain result is as good as any. */
const FLAGS = new Set(['overflowFlags', 'isExact', 'isDisjoint', 'nonNeg']);
/** Every library rounds these alike. */
const EXACT_FUNCTIONS = ['fabs', 'sqrt', 'floor', 'ceil', 'trunc', 'round', 'roundeven'] as const;

export function freedomOf(constant: Attribute): Freedom | undefined {
  return PoisonValue.is(constant) ? 'poison' : UndefValue.is(constant) ? 'undef' : undefined;
}

/** Of an integer, or of a vector whose lanes are all the same. Signed, so `true` is -1. */
export function uniformInteger(constant: Attribute | undefined): bigint | undefined {
  if (constant?.kind === 'integer') return constant.value;
  return constant?.kind === 'dense' && constant.isSplat && constant.type.element.kind === 'integer'
    ? constant.values[0]
    : undefined;
}

/** A number or a vector of numbers, by the bits of each lane or of all. */
export function numberAttr(context: Context, type: Type, lanes: readonly bigint[]): Attribute {
  if (type.kind === 'vector') return denseAttr(context, type, lanes);
  return type.kind === 'float' ? floatAttr(context, type, lanes[0]) : integerAttr(context, type, lanes[0]);
}

function isNumeric(type: Type): boolean {
  const { kind } = scalarOf(type);
  return (kind === 'integer' || kind === 'float') && !isScalableVector(type);
}

function attributeOf(context: Context, type: Type, datum: Datum): Attribute {
  const lanes = lanesOf(datum);
  if (lanes.every(isPoison)) return PoisonValue.create(context, undefined);
  return numberAttr(
    context,
    type,
    lanes.map((lane) => scalarToBits(scalarOf(type), bitsOf(lane))),
  );
}

/** Nothing unless all operands are numbers, or where the operation is undefined behaviour for them. */
function compute(op: Operation, known: ConstantLookup, apply: (operands: Datum[]) => Datum): Attribute | undefined {
  const {
    context,
    operands,
    results: [{ type }],
  } = op;
  const constants = operands.map(known);
  if (
    !isNumeric(type) ||
    !operands.every(({ type }, index) => isNumeric(type) && typeOfAttribute(constants[index]) === type)
  )
    return undefined;
  try {
    return attributeOf(context, type, apply(operands.map(({ type }, index) => llvmConstant(constants[index]!, type))));
  } catch (error) {
    if (error instanceof Trap) return undefined;
    throw error;
  }
}

/** Whether it works on floats in a function that takes the smallest of them for zero. */
export function flushesDenormals(op: Operation): boolean {
  const modes = ['denormal_fp_math', 'denormal_fp_math_f32'].map((name) => op.parentOp?.attribute(name));
  return (
    modes.some((mode) => mode?.kind === 'string' && !/^ieee(,ieee)?$/.test(mode.value)) &&
    op.operands.some(({ type }) => scalarOf(type).kind === 'float')
  );
}

function plainSite(op: Operation): Site {
  const site = siteOf(op);
  const property = (name: string): unknown => (FLAGS.has(name) ? undefined : site.property(name));
  return { ...site, fastMath: { nnan: false, ninf: false }, property };
}

/** The operand that decides the result whatever the other is. */
const ABSORBING = new Map<OpDefinition, bigint>([
  [llvm.Mul, 0n],
  [llvm.And, 0n],
  [llvm.Or, -1n],
]);

function evaluating(definition: OpDefinition, arithmetic: ScalarOp): Model {
  return Evaluable.attach(definition, ({ operation: op }, known) => {
    if (hasKept(op) || flushesDenormals(op)) return undefined;
    const constants = op.operands.map(known);
    const absorbing = ABSORBING.get(definition);
    return (
      constants.find((constant) => PoisonValue.is(constant)) ??
      constants.find((constant) => absorbing !== undefined && uniformInteger(constant) === absorbing) ??
      compute(op, known, (operands) => onLanes(arithmetic, plainSite(op))(...operands))
    );
  });
}

/** The attribute of an `llvm.mlir.constant` may have another type than its result. Aggregates are not followed. */
function ownConstant(op: Operation): Attribute | undefined {
  const [result] = op.results;
  const constant = hasKept(op) ? undefined : constantOf(result);
  if (op.definition !== llvm.Constant || !constant || typeOfAttribute(constant) === result.type) return constant;
  const isInteger = constant.kind === 'integer' && result.type.kind === 'integer';
  return isInteger ? integerAttr(op.context, result.type, constant.value) : undefined;
}

const INTEGER_INTRINSICS = {
  ...integers.UnaryIntegerIntrinsics,
  ...integers.BinaryIntegerIntrinsics,
  ...integers.FunnelShifts,
  ...integers.ZeroCounts,
  ...integers.ThreeWayComparisons,
};

export const EVALUATION_MODELS: readonly Model[] = [
  ...[llvm.Constant, llvm.Zero, llvm.Undef, llvm.Poison, llvm.AddressOf].map((definition: OpDefinition) =>
    Evaluable.attach(definition, ({ operation }) => ownConstant(operation)),
  ),
  ...[...LANE_ARITHMETIC, ...DIVISIONS].map(([definition, arithmetic]) => evaluating(definition, arithmetic)),
  ...Object.entries(INTEGER_INTRINSICS).map(([name, definition]) =>
    evaluating(definition, INTEGER_ARITHMETIC[name as keyof typeof INTEGER_INTRINSICS]),
  ),
  ...EXACT_FUNCTIONS.map((name) => evaluating(floats.UnaryFloatIntrinsics[name], LIBM[name])),
  evaluating(integers.Abs, integer.absolute),
  evaluating(llvm.ICmp, integer.compare),
  Evaluable.attach(llvm.Bitcast, ({ operation, value, result }, known) =>
    compute(operation, known, ([datum]) =>
      reinterpret(datum, value.type, result.type, targetLayoutAround(operation).specification.isBigEndian),
    ),
  ),
  Evaluable.attach(llvm.Select, ({ condition, trueValue, falseValue }, known) => {
    if (PoisonValue.is(known(condition))) return known(condition);
    const choice = knownCondition(condition, known);
    if (choice !== undefined) return known(choice ? trueValue : falseValue);
    return known(trueValue) === known(falseValue) ? known(trueValue) : undefined;
  }),
  Evaluable.attach(llvm.Freeze, ({ value }, known) => {
    const constant = known(value);
    return constant && !freedomOf(constant) ? constant : undefined;
  }),
];
