// How poison and undef pass through arithmetic, which itself sees only plain bits.
import { signedMin, toSigned } from '../../support/integers.ts';
import { ALL_BITS, Poison, Undef, bitsOf, worstOf, type Lane, type Scalar } from '../values/datum.ts';
import { compact } from '../values/integers.ts';
import { scalarWidth } from '../values/typed.ts';
import type { ScalarFunction, Site } from './scalar-op.ts';

/** The signed and unsigned extremes, and alternating bits. */
function patternsOf(width: number): bigint[] {
  const alternating = toSigned((1n << BigInt(2 * width)) / 3n, width);
  return [0n, ALL_BITS, alternating, ~alternating, signedMin(width), ~signedMin(width)];
}

function filledWith(lane: Lane, pattern: bigint): Scalar {
  if (!(lane instanceof Undef)) return bitsOf(lane);
  return compact((BigInt(lane.bits) & ~lane.unknown) | (pattern & lane.unknown));
}

/**
 * The bits of the result that are seen to change when the operands' unknown bits do. Trying spares each operation a
 * rule of its own, and can only miss a bit, never blame one wrongly.
 */
function varyingBits(compute: ScalarFunction, lanes: readonly Lane[], result: Scalar, patterns: bigint[]): bigint {
  const undefs = lanes.flatMap((lane, position) => (lane instanceof Undef ? position : []));
  // The other operands are patterns too, or a test for equality would never come out true.
  const others = lanes.filter((lane) => typeof lane !== 'object').map(BigInt);
  let varying = 0n;
  // All at once, and then each alone, since they may cancel.
  for (const alone of undefs.length > 1 ? [undefined, ...undefs] : [undefined]) {
    for (const pattern of [...patterns, ...others]) {
      const tried = compute(
        ...lanes.map((lane, position) => filledWith(lane, (alone ?? position) === position ? pattern : 0n)),
      );
      if (tried !== result) varying |= BigInt(bitsOf(tried)) ^ BigInt(result);
      if (varying === ALL_BITS) return varying;
    }
  }
  return varying;
}

export function spreading(compute: ScalarFunction, site: Site): (lanes: readonly Lane[]) => Lane {
  const hasFloats = [site.type, site.resultType, ...site.operandTypes].some(({ kind }) => kind === 'float');
  let patterns: bigint[] | undefined;
  return (lanes) => {
    const result = compute(...lanes.map(bitsOf));
    const worst = worstOf(lanes);
    if (!(worst instanceof Undef)) return worst?.with(bitsOf(result)) ?? result;
    if (result instanceof Poison) return result;
    if (hasFloats) return worst.with(result);
    patterns ??= patternsOf(Math.max(1, scalarWidth(site.type)));
    return worst.within(result, varyingBits(compute, lanes, result, patterns));
  };
}
