// Arithmetic on integers.
import { BoolLike, SignlessIntegerLike, type ValueConstraint } from '../../../ir/definition/constraints.ts';
import { defineOp, type DefinitionOf, type ViewOf } from '../../../ir/definition/op-definition.ts';
import { constantIntegerOf } from '../../../ir/folding.ts';
import type { Value } from '../../../ir/value.ts';
import { exactOp, INTEGER_PAIR, integerBinaryOp, overflowingOp, type BinaryOp, type Member } from '../families.ts';
import { isSplatOf, splatOf } from '../lanes.ts';

export const AddI = overflowingOp({
  name: 'arith.addi',
  summary: 'Adds two integers. The sum wraps around, unless an overflow flag makes that poison.',
  traits: ['commutative'],
});

export const SubI = overflowingOp({
  name: 'arith.subi',
  summary: 'Subtracts the second integer from the first. The difference wraps around, unless a flag makes that poison.',
});

export const MulI = overflowingOp({
  name: 'arith.muli',
  summary: 'Multiplies two integers and keeps the low half of the product.',
  traits: ['commutative'],
  resultNames: ({ lhs, rhs }) => [scaledName(lhs, rhs) ?? scaledName(rhs, lhs)],
});

function scaledName(factor: Value, scale: Value): string | undefined {
  const constant = scale.definingOp?.name === 'vector.vscale' ? constantIntegerOf(factor) : undefined;
  return constant === undefined ? undefined : `c${constant}_vscale`;
}

const hasSafeUnsignedDivisor = ({ rhs }: ViewOf<BinaryOp>): boolean => (splatOf(rhs) ?? 0n) !== 0n;

const hasSafeSignedDivisor = (op: ViewOf<BinaryOp>): boolean => hasSafeUnsignedDivisor(op) && !isSplatOf(op.rhs, -1n);

export const DivUI = exactOp({
  name: 'arith.divui',
  summary: 'Divides unsigned integers, rounding down. Dividing by zero is undefined behaviour.',
  isSpeculatable: hasSafeUnsignedDivisor,
});

export const DivSI = exactOp({
  name: 'arith.divsi',
  summary: 'Divides signed integers, rounding toward zero. Dividing by zero, or the least value by -1, is undefined.',
  isSpeculatable: hasSafeSignedDivisor,
});

export const CeilDivUI = integerBinaryOp({
  name: 'arith.ceildivui',
  summary: 'Divides unsigned integers, rounding up.',
  isSpeculatable: hasSafeUnsignedDivisor,
});

export const CeilDivSI = integerBinaryOp({
  name: 'arith.ceildivsi',
  summary: 'Divides signed integers, rounding toward positive infinity.',
  isSpeculatable: hasSafeSignedDivisor,
});

export const FloorDivSI = integerBinaryOp({
  name: 'arith.floordivsi',
  summary: 'Divides signed integers, rounding toward negative infinity.',
});

export const RemUI = integerBinaryOp({
  name: 'arith.remui',
  summary: 'The remainder of an unsigned division.',
});

export const RemSI = integerBinaryOp({
  name: 'arith.remsi',
  summary: 'The remainder of a signed division. It has the sign of the dividend.',
});

export const AndI = integerBinaryOp({
  name: 'arith.andi',
  summary: 'Keeps the bits that are set in both integers.',
  traits: ['commutative'],
});

export const OrI = integerBinaryOp({
  name: 'arith.ori',
  summary: 'Keeps the bits that are set in either integer.',
  traits: ['commutative'],
});

export const XOrI = integerBinaryOp({
  name: 'arith.xori',
  summary: 'Keeps the bits that are set in exactly one of the two integers.',
  traits: ['commutative'],
});

export const ShLI = overflowingOp({
  name: 'arith.shli',
  summary: 'Shifts left, filling with zeros. Shifting by the width or more gives poison.',
});

export const ShRUI = exactOp({
  name: 'arith.shrui',
  summary: 'Shifts right, filling with zeros. Shifting by the width or more gives poison.',
});

export const ShRSI = exactOp({
  name: 'arith.shrsi',
  summary: 'Shifts right, filling with copies of the sign bit. Shifting by the width or more gives poison.',
});

export const MaxSI = integerBinaryOp({
  name: 'arith.maxsi',
  summary: 'The greater of two signed integers.',
  traits: ['commutative'],
});

export const MinSI = integerBinaryOp({
  name: 'arith.minsi',
  summary: 'The lesser of two signed integers.',
  traits: ['commutative'],
});

export const MaxUI = integerBinaryOp({
  name: 'arith.maxui',
  summary: 'The greater of two unsigned integers.',
  traits: ['commutative'],
});

export const MinUI = integerBinaryOp({
  name: 'arith.minui',
  summary: 'The lesser of two unsigned integers.',
  traits: ['commutative'],
});

export type WideProductOp = DefinitionOf<typeof INTEGER_PAIR, { low: ValueConstraint; high: ValueConstraint }>;

export const AddUIExtended = defineOp({
  name: 'arith.addui_extended',
  summary: 'Adds two unsigned integers, and also gives the carry.',
  operands: INTEGER_PAIR,
  results: { sum: SignlessIntegerLike, overflow: BoolLike },
  traits: ['pure', 'elementwise', 'commutative'],
  sameType: [['lhs', 'rhs', 'sum']],
  format: `$lhs ',' $rhs attr-dict ':' type($sum) ',' type($overflow)`,
  resultNames: () => ['sum', 'overflow'],
});

function wideProduct(member: Member<WideProductOp>): WideProductOp {
  return defineOp({
    ...member,
    operands: INTEGER_PAIR,
    results: { low: SignlessIntegerLike, high: SignlessIntegerLike },
    traits: ['pure', 'elementwise', 'commutative'],
    sameType: [['lhs', 'rhs', 'low', 'high']],
    format: `$lhs ',' $rhs attr-dict ':' type($lhs)`,
    resultNames: () => ['low', 'high'],
  });
}

export const MulSIExtended = wideProduct({
  name: 'arith.mulsi_extended',
  summary: 'Multiplies two signed integers, and gives both halves of the product.',
});

export const MulUIExtended = wideProduct({
  name: 'arith.mului_extended',
  summary: 'Multiplies two unsigned integers, and gives both halves of the product.',
});
