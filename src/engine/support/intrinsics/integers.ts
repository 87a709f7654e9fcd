import { group, PURE, SPECULATABLE, WELL_DEFINED, type Group } from './group.ts';

export const INTEGER_INTRINSICS: readonly Group[] = [
  group('<I: int>(I, i1 immarg) -> I', SPECULATABLE, {
    abs: 'Absolute value. The flag makes the least signed value give poison.',
    ctlz: 'Counts leading zero bits. The flag makes zero give poison.',
    cttz: 'Counts trailing zero bits. The flag makes zero give poison.',
  }),
  group('<I: int>(I) -> I', WELL_DEFINED, {
    ctpop: 'Counts the bits that are set.',
    bitreverse: 'Reverses the order of the bits.',
    bswap: 'Reverses the order of the bytes.',
  }),
  group('<I: int>(I, I) -> I', WELL_DEFINED, {
    smax: 'The greater of two signed integers.',
    smin: 'The lesser of two signed integers.',
    umax: 'The greater of two unsigned integers.',
    umin: 'The lesser of two unsigned integers.',
    clmul: 'Carry-less product: long multiplication with xor in place of addition.',
    'sadd.sat': "Signed sum, clamped to the type's range.",
    'uadd.sat': "Unsigned sum, clamped to the type's range.",
    'ssub.sat': "Signed difference, clamped to the type's range.",
    'usub.sat': 'Unsigned difference, clamped at zero.',
  }),
  group('<I: int, J: int>(J, J) -> I range(-1, 2)', WELL_DEFINED, {
    scmp: 'Three-way signed comparison: -1, 0 or 1.',
    ucmp: 'Three-way unsigned comparison: -1, 0 or 1.',
  }),
  group('<I: int>(I, I, I) -> I', WELL_DEFINED, {
    fshl: 'Joins two values, shifts the pair left and keeps the upper half. Equal operands make a rotate.',
    fshr: 'Joins two values, shifts the pair right and keeps the lower half. Equal operands make a rotate.',
  }),
  group('<I: int>(I, I) -> I', SPECULATABLE, {
    'sshl.sat': "Signed left shift, clamped to the type's range.",
    'ushl.sat': "Unsigned left shift, clamped to the type's range.",
  }),
  group('<I: int>(I, I) -> { I, mask<I> }', WELL_DEFINED, {
    'sadd.with.overflow': 'Signed sum, and whether it overflowed.',
    'uadd.with.overflow': 'Unsigned sum, and whether it carried.',
    'ssub.with.overflow': 'Signed difference, and whether it overflowed.',
    'usub.with.overflow': 'Unsigned difference, and whether it borrowed.',
    'smul.with.overflow': 'Signed product, and whether it overflowed.',
    'umul.with.overflow': 'Unsigned product, and whether it overflowed.',
  }),
  group('<I: int>(I, I, i32 immarg) -> I', SPECULATABLE, {
    'smul.fix': 'Signed fixed-point product, with the given number of fraction bits.',
    'umul.fix': 'Unsigned fixed-point product, with the given number of fraction bits.',
    'smul.fix.sat': "Signed fixed-point product, clamped to the type's range.",
    'umul.fix.sat': "Unsigned fixed-point product, clamped to the type's range.",
  }),
  group('<I: int>(I, I, i32 immarg) -> I', PURE, {
    'sdiv.fix': 'Signed fixed-point quotient, with the given number of fraction bits.',
    'udiv.fix': 'Unsigned fixed-point quotient, with the given number of fraction bits.',
    'sdiv.fix.sat': "Signed fixed-point quotient, clamped to the type's range.",
    'udiv.fix.sat': "Unsigned fixed-point quotient, clamped to the type's range.",
  }),
];
