// How the casts simplify that keep a number's value as well as they can.
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { folder, type Folded } from '../../../ir/folding.ts';
import { integerRangeOf } from '../../../ir/interfaces/integer-range.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import { pattern } from '../../../rewrite/pattern.ts';
import { convertFloat, floatFromInteger, floatToInteger } from '../../../support/float/convert.ts';
import { holdsAllOf, largestExponent, type FloatFormat } from '../../../support/float/formats.ts';
import { greaterOf, lesserOf, toSigned, toUnsigned, unsignedMax } from '../../../support/integers.ts';
import { FastMath } from '../attributes.ts';
import type { CastOp } from '../cast-family.ts';
import { foldLanes, laneFormat, laneWidth } from '../lanes.ts';
import { ExtF, FPToSI, FPToUI, SIToFP, TruncF, UIToFP } from '../operations.ts';
import { castDirectly, castInput } from './integer-casts.ts';

function foldToFloat(root: CastOp, read: (lane: bigint, width: number) => bigint): Model {
  return folder(root, ({ operation, input, result }) =>
    foldLanes(operation, (lane) => floatFromInteger(laneFormat(result), read(lane, laneWidth(input))).bits),
  );
}

function foldToInteger(root: CastOp, isSigned: boolean): Model {
  return folder(root, ({ operation, input, result }) =>
    foldLanes(operation, (lane) => {
      const { value, isValid } = floatToInteger(laneFormat(input), lane, laneWidth(result), isSigned);
      return isValid ? value : undefined;
    }),
  );
}

/** Only a conversion that loses nothing is folded, so the rounding mode plays no part. */
function foldExactly(op: Operation): Folded {
  return foldLanes(op, (lane) => {
    const { bits, isExact } = convertFloat(laneFormat(op.operands[0]), laneFormat(op.results[0]), lane);
    return isExact ? bits : undefined;
  });
}

export const FLOAT_CAST_FOLDERS = [
  foldToFloat(UIToFP, toUnsigned),
  foldToFloat(SIToFP, toSigned),
  foldToInteger(FPToUI, false),
  foldToInteger(FPToSI, true),
  folder(ExtF, ({ operation, input, result, fastmath = 0 }) => {
    const narrowing = TruncF.match(input.definingOp);
    const mayContract = fastmath & (narrowing?.fastmath ?? 0) & FastMath.bits.contract;
    return mayContract && narrowing?.input.type === result.type ? narrowing.input : foldExactly(operation);
  }),
  folder(TruncF, ({ operation, input, result }) => {
    const source = castInput(ExtF, input);
    if (source && holdsAllOf(laneFormat(input), laneFormat(source))) {
      if (laneWidth(source) > laneWidth(result)) return castDirectly(operation, source);
      if (source.type === result.type) return source;
    }
    return foldExactly(operation);
  }),
];

export const CONVERT_DIRECTLY = pattern(TruncF, 'convert-directly', (op, rewriter) => {
  const conversion = SIToFP.match(op.input.definingOp) ? SIToFP : UIToFP;
  const input = castInput(conversion, op.input);
  if (!input || op.roundingmode) return false;
  const { least, most } = integerRangeOf(input);
  const largest = conversion === UIToFP && least < 0n ? unsignedMax(laneWidth(input)) : greaterOf(-least, most);
  const wrong = roundedOtherwise(largest, laneFormat(op.input), laneFormat(op.result));
  if (wrong === undefined) rewriter.replaceWith(op.operation, conversion, { input });
  else {
    const fault = `makes one rounding of these two, which gives another result for an input of magnitude ${wrong}`;
    remarkOnDeparture(op.operation, 'double-rounding', fault);
  }
  return wrong === undefined;
});

/**
 * An integer up to `largest` that comes out otherwise by way of `middle`, if there is one. That takes a number just
 * beside a tie of `narrow`, which the first rounding moves onto the tie, or one that is too large for `middle`.
 */
function roundedOtherwise(largest: bigint, middle: FloatFormat, narrow: FloatFormat): bigint | undefined {
  const candidates = [largest];
  const end = lesserOf(largest, 1n << BigInt(largestExponent(narrow)));
  for (let top = 1n; top <= end; top *= 2n) {
    const tie = top + (top >> BigInt(narrow.precision));
    candidates.push(tie + 1n, 3n * tie - 2n * top - 1n, 2n * top - 1n - (top >> BigInt(narrow.precision)));
  }
  const byWayOfMiddle = (value: bigint): bigint =>
    convertFloat(middle, narrow, floatFromInteger(middle, value).bits).bits;
  return candidates.find((value) => value <= largest && byWayOfMiddle(value) !== floatFromInteger(narrow, value).bits);
}
