import { group, HIDDEN_STATE, PURE, SPECULATABLE, WELL_DEFINED, type Group } from './group.ts';

export const FLOAT_INTRINSICS: readonly Group[] = [
  group('<F: float>(F) -> F', WELL_DEFINED, {
    fabs: 'Clears the sign.',
    sqrt: 'Square root.',
    ceil: 'Rounds up to a whole number.',
    floor: 'Rounds down to a whole number.',
    trunc: 'Rounds toward zero to a whole number.',
    round: 'Rounds to the nearest whole number, with ties away from zero.',
    roundeven: 'Rounds to the nearest whole number, with ties to even.',
    rint: 'Rounds to a whole number in the current mode, and may raise the inexact flag.',
    nearbyint: 'Rounds to a whole number in the current mode, without raising the inexact flag.',
    canonicalize: "The target's preferred encoding of the same number.",
    'arithmetic.fence': 'Its operand, behind a barrier that fast-math reassociation cannot cross.',
    sin: 'Sine of an angle in radians.',
    cos: 'Cosine of an angle in radians.',
    exp: 'Raises e to a power.',
    exp2: 'Raises 2 to a power.',
    exp10: 'Raises 10 to a power.',
    log: 'Natural logarithm.',
    log2: 'Logarithm to base 2.',
    log10: 'Logarithm to base 10.',
  }),
  group('<F: float>(F) -> F', SPECULATABLE, {
    tan: 'Tangent of an angle in radians.',
    asin: 'Inverse sine.',
    acos: 'Inverse cosine.',
    atan: 'Inverse tangent.',
    sinh: 'Hyperbolic sine.',
    cosh: 'Hyperbolic cosine.',
    tanh: 'Hyperbolic tangent.',
  }),
  group('<F: float>(F, F) -> F', SPECULATABLE, {
    atan2: 'The angle of the point (x, y), given y first.',
  }),
  group('<F: float>(F, F) -> F', WELL_DEFINED, {
    pow: 'Raises a number to a float power.',
    copysign: "The first operand's magnitude with the second's sign.",
    minnum: 'The lesser operand. A quiet NaN loses to a number.',
    maxnum: 'The greater operand. A quiet NaN loses to a number.',
    minimum: 'The lesser operand, or NaN if either is.',
    maximum: 'The greater operand, or NaN if either is.',
    minimumnum: 'The lesser operand. Any NaN loses to a number.',
    maximumnum: 'The greater operand. Any NaN loses to a number.',
  }),
  group('<F: float, I: int>(F, I) -> F', WELL_DEFINED, {
    powi: 'Raises a number to an integer power.',
    ldexp: 'Multiplies by 2 to an integer power.',
  }),
  group('<F: float, I: int>(F) -> { F, I }', WELL_DEFINED, {
    frexp: 'Splits a number into a fraction in [0.5, 1) and a power of 2.',
  }),
  group('<F: float>(F) -> { F, F }', SPECULATABLE, {
    modf: 'Splits a number into its fractional and whole parts.',
    sincos: 'Sine and cosine of one angle.',
    sincospi: 'Sine and cosine of π times the operand.',
  }),
  group('<F: float>(F, F, F) -> F', WELL_DEFINED, {
    fma: 'a × b + c, rounded once.',
    fmuladd: 'a × b + c, fused if the target finds that faster.',
  }),
  group('<I: int, F: float>(F) -> I', WELL_DEFINED, {
    lrint: 'Rounds in the current mode to a C `long`.',
    llrint: 'Rounds in the current mode to a C `long long`.',
    lround: 'Rounds, with ties away from zero, to a C `long`.',
    llround: 'Rounds, with ties away from zero, to a C `long long`.',
    'fptosi.sat': 'Converts to a signed integer, clamping to its range. NaN gives 0.',
    'fptoui.sat': 'Converts to an unsigned integer, clamping to its range. NaN gives 0.',
  }),
  group('<F: float, G: float>(G, metadata) -> F', WELL_DEFINED, {
    'fptrunc.round': 'Narrows a float in the named rounding mode.',
  }),
  group('<F: float>(i16) -> F', PURE, {
    'convert.from.fp16': 'Widens a half that is held as an i16.',
  }),
  group('<F: float>(F) -> i16', PURE, {
    'convert.to.fp16': 'Narrows to a half that is held as an i16.',
  }),
  group('<F: float>(F, i32 immarg) -> mask<F>', WELL_DEFINED, {
    'is.fpclass': 'Whether a value is in any of the classes (NaN, infinite, subnormal...) that the bit mask selects.',
  }),
  group('() -> i32', HIDDEN_STATE, {
    'get.rounding': "The current rounding mode, numbered as by C's `FLT_ROUNDS`.",
  }),
  group('(i32)', HIDDEN_STATE, {
    'set.rounding': 'Sets the rounding mode.',
  }),
  group('<I: int>() -> I', HIDDEN_STATE, {
    'get.fpenv': 'Reads the floating-point environment: modes and status flags.',
    'get.fpmode': 'Reads the floating-point control modes.',
  }),
  group('<I: int>(I)', HIDDEN_STATE, {
    'set.fpenv': 'Replaces the floating-point environment.',
    'set.fpmode': 'Replaces the floating-point control modes.',
  }),
  group('()', HIDDEN_STATE, {
    'reset.fpenv': 'Restores the default floating-point environment.',
    'reset.fpmode': 'Restores the default floating-point control modes.',
  }),
];
