/** Two's complement integers of any width, as bigints. */

export function toSigned(value: bigint, width: number): bigint {
  return BigInt.asIntN(width, value);
}

export function toUnsigned(value: bigint, width: number): bigint {
  return BigInt.asUintN(width, value);
}

export function fitsSigned(value: bigint, width: number): boolean {
  return toSigned(value, width) === value;
}

export function fitsUnsigned(value: bigint, width: number): boolean {
  return value >= 0n && toUnsigned(value, width) === value;
}

export function signedMin(width: number): bigint {
  return width === 0 ? 0n : -(1n << BigInt(width - 1));
}

export function signedMax(width: number): bigint {
  return width === 0 ? 0n : (1n << BigInt(width - 1)) - 1n;
}

export function unsignedMax(width: number): bigint {
  return (1n << BigInt(width)) - 1n;
}

/** The number of bits that a non-negative value needs. */
export function bitLength(value: bigint): number {
  if (value <= 0xffffffffn) return 32 - Math.clz32(Number(value));
  const hex = value.toString(16);
  return (hex.length - 1) * 4 + 32 - Math.clz32(parseInt(hex[0], 16));
}

export function countLeadingZeros(value: bigint, width: number): number {
  return width - bitLength(toUnsigned(value, width));
}

export function countTrailingZeros(value: bigint, width: number): number {
  const bits = toUnsigned(value, width);
  return bits === 0n ? width : bitLength(bits & -bits) - 1;
}

export function countOnes(value: bigint, width: number): number {
  return toUnsigned(value, width).toString(2).replaceAll('0', '').length;
}

export function floorDivide(dividend: bigint, divisor: bigint): bigint {
  const quotient = dividend / divisor;
  return dividend % divisor !== 0n && dividend < 0n !== divisor < 0n ? quotient - 1n : quotient;
}

export function ceilDivide(dividend: bigint, divisor: bigint): bigint {
  return -floorDivide(-dividend, divisor);
}

export function isPowerOfTwo(value: bigint): boolean {
  return value > 0n && (value & (value - 1n)) === 0n;
}

export function lesserOf(left: bigint, right: bigint): bigint {
  return left < right ? left : right;
}

export function greaterOf(left: bigint, right: bigint): bigint {
  return left > right ? left : right;
}

export function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple;
}
