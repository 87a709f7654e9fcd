// Arithmetic on floats.
import { floatBinaryOp, floatUnaryOp } from '../families.ts';

export const NegF = floatUnaryOp({
  name: 'arith.negf',
  summary: 'Flips the sign of a float, also that of a zero or a NaN.',
});

export const AddF = floatBinaryOp({
  name: 'arith.addf',
  summary: 'Adds two floats.',
  traits: ['commutative'],
});

export const SubF = floatBinaryOp({
  name: 'arith.subf',
  summary: 'Subtracts the second float from the first.',
});

export const MulF = floatBinaryOp({
  name: 'arith.mulf',
  summary: 'Multiplies two floats.',
  traits: ['commutative'],
});

export const DivF = floatBinaryOp({
  name: 'arith.divf',
  summary: 'Divides the first float by the second.',
});

export const RemF = floatBinaryOp({
  name: 'arith.remf',
  summary: "The remainder of a float division, as C's fmod: it has the sign of the dividend.",
});

export const MaximumF = floatBinaryOp({
  name: 'arith.maximumf',
  summary: 'The greater of two floats, or NaN if either is. +0 counts as greater than -0.',
  traits: ['commutative'],
});

export const MinimumF = floatBinaryOp({
  name: 'arith.minimumf',
  summary: 'The lesser of two floats, or NaN if either is. -0 counts as less than +0.',
  traits: ['commutative'],
});

export const MaxNumF = floatBinaryOp({
  name: 'arith.maxnumf',
  summary: 'The greater of two floats. If one is NaN, the other.',
  traits: ['commutative'],
});

export const MinNumF = floatBinaryOp({
  name: 'arith.minnumf',
  summary: 'The lesser of two floats. If one is NaN, the other.',
  traits: ['commutative'],
});
