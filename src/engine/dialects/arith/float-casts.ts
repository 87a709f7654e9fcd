// Casts that keep a number's value as well as they can: between float types, and to and from integers.
import { FloatLike } from '../../ir/definition/constraints.ts';
import { defineOp } from '../../ir/definition/op-definition.ts';
import type { Folded } from '../../ir/definition/op-spec.ts';
import type { Operation } from '../../ir/operation.ts';
import { convertFloat, floatFromInteger, floatToInteger } from '../../support/float/convert.ts';
import { holdsAllOf } from '../../support/float/formats.ts';
import { toUnsigned } from '../../support/integers.ts';
import { FASTMATH_FORMAT, FastMath, omittableFastmathProperty, roundingProperty } from './attributes.ts';
import { NARROWS, WIDENS, castDirectly, castOp, verifyCast, type CastOp } from './cast-family.ts';
import { FixedWidthIntegerLike, castInput } from './integer-casts.ts';
import { foldLanes, laneFormat, laneWidth } from './lanes.ts';

function integerToFloat(name: string, summary: string, isSigned: boolean): CastOp {
  return castOp({
    name,
    summary,
    from: FixedWidthIntegerLike,
    to: FloatLike,
    fold: ({ operation, input, result }) =>
      foldLanes(
        operation,
        (lane) => floatFromInteger(laneFormat(result), isSigned ? lane : toUnsigned(lane, laneWidth(input))).bits,
      ),
  });
}

function floatToIntegerOp(name: string, summary: string, isSigned: boolean): CastOp {
  return castOp({
    name,
    summary,
    from: FloatLike,
    to: FixedWidthIntegerLike,
    fold: ({ operation, input, result }) =>
      foldLanes(operation, (lane) => {
        const { value, isValid } = floatToInteger(laneFormat(input), lane, laneWidth(result), isSigned);
        return isValid ? value : undefined;
      }),
  });
}

export const UIToFP = integerToFloat('arith.uitofp', 'The float nearest to an unsigned integer.', false);
export const SIToFP = integerToFloat('arith.sitofp', 'The float nearest to a signed integer.', true);
export const FPToUI = floatToIntegerOp('arith.fptoui', 'Rounds a float toward zero, to an unsigned integer.', false);
export const FPToSI = floatToIntegerOp('arith.fptosi', 'Rounds a float toward zero, to a signed integer.', true);

/** Only a conversion that loses nothing is folded, so the rounding mode plays no part. */
function foldExactly(op: Operation): Folded {
  return foldLanes(op, (lane) => {
    const { bits, isExact } = convertFloat(laneFormat(op.operands[0]), laneFormat(op.results[0]), lane);
    return isExact ? bits : undefined;
  });
}

const EXTENDING = { fastmath: omittableFastmathProperty };
const TRUNCATING = { roundingmode: roundingProperty, ...EXTENDING };
const TRUNCATING_FORMAT = `($roundingmode^)? ${FASTMATH_FORMAT}`;

export const ExtF: CastOp<typeof EXTENDING> = castOp({
  name: 'arith.extf',
  summary: 'Converts a float to a wider float type.',
  from: FloatLike,
  to: FloatLike,
  rule: WIDENS,
  properties: EXTENDING,
  flags: FASTMATH_FORMAT,
  fold({ operation, input, result, fastmath = 0 }): Folded {
    const narrowing = TruncF.match(input.definingOp);
    const mayContract = fastmath & (narrowing?.fastmath ?? 0) & FastMath.bits.contract;
    return mayContract && narrowing?.input.type === result.type ? narrowing.input : foldExactly(operation);
  },
});

export const TruncF: CastOp<typeof TRUNCATING> = castOp({
  name: 'arith.truncf',
  summary: 'Rounds a float to a narrower float type, to nearest even unless a mode is given.',
  from: FloatLike,
  to: FloatLike,
  rule: NARROWS,
  properties: TRUNCATING,
  flags: TRUNCATING_FORMAT,
  fold({ operation, input, result }): Folded {
    const source = castInput(ExtF, input);
    if (source && holdsAllOf(laneFormat(input), laneFormat(source))) {
      if (laneWidth(source) > laneWidth(result)) return castDirectly(operation, source);
      if (source.type === result.type) return source;
    }
    return foldExactly(operation);
  },
  canonicalize(op, rewriter) {
    const conversion = SIToFP.match(op.input.definingOp) ? SIToFP : UIToFP;
    const input = castInput(conversion, op.input);
    if (!input || op.roundingmode) return false;
    rewriter.replaceWith(op.operation, conversion, { input });
    return true;
  },
});

const SCALING = {
  operands: { input: FloatLike, scale: FloatLike },
  results: { result: FloatLike },
  traits: ['pure', 'elementwise'],
} as const;

function scalingFormat(flags: string): string {
  return `$input ',' $scale ${flags} attr-dict ':' type($input) ',' type($scale) 'to' type($result)`;
}

export const ScalingExtF = defineOp({
  name: 'arith.scaling_extf',
  summary: 'Widens a float and multiplies it by the power of two in a scale, as the microscaling formats do.',
  ...SCALING,
  properties: EXTENDING,
  format: scalingFormat(FASTMATH_FORMAT),
  verify: ({ input, result }) => verifyCast(input.type, result.type, WIDENS),
});

export const ScalingTruncF = defineOp({
  name: 'arith.scaling_truncf',
  summary: 'Divides a float by the power of two in a scale and narrows it, as the microscaling formats do.',
  ...SCALING,
  properties: TRUNCATING,
  format: scalingFormat(TRUNCATING_FORMAT),
  verify: ({ input, result }) => verifyCast(input.type, result.type, NARROWS),
});
