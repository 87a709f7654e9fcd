import { countLeadingZeros, countOnes, countTrailingZeros, toUnsigned } from '../../support/integers.ts';
import { integerBinaryOp, integerUnaryOp, type UnaryOp } from '../arith/families.ts';
import { foldIntegers, foldLanes, laneWidth } from '../arith/lanes.ts';

function unary(mnemonic: string, summary: string, compute: (value: bigint, width: number) => number | bigint): UnaryOp {
  return integerUnaryOp({
    name: `math.${mnemonic}`,
    summary,
    fold: ({ operation, operand }) => foldLanes(operation, (lane) => BigInt(compute(lane, laneWidth(operand)))),
  });
}

export const AbsI = unary('absi', 'The magnitude of a signed integer.', (value) => (value < 0n ? -value : value));
export const CtLz = unary('ctlz', 'Counts the zeros above the highest set bit.', countLeadingZeros);
export const CtTz = unary('cttz', 'Counts the zeros below the lowest set bit.', countTrailingZeros);
export const CtPop = unary('ctpop', 'Counts the bits that are set.', countOnes);

function power(base: bigint, exponent: bigint, width: number): bigint | undefined {
  if (exponent < 0n) {
    if (base === 0n) return undefined;
    return base * base === 1n ? base ** (exponent & 1n) : 0n;
  }
  let result = 1n;
  for (const bit of exponent.toString(2)) result = toUnsigned(result * result * (bit === '1' ? base : 1n), width);
  return result;
}

export const IPowI = integerBinaryOp({
  name: 'math.ipowi',
  summary: 'Raises a signed integer to the power of another.',
  fold: ({ operation }) => foldIntegers(operation, power),
});
