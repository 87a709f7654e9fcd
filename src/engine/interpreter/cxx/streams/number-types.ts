// The types of numbers that streams read and write, by their names in a signature.

export interface IntegerKind {
  readonly bits: number;
  readonly isSigned: boolean;
}

export const INTEGER_KINDS: readonly (readonly [string, IntegerKind])[] = Object.entries({
  short: 16,
  int: 32,
  long: 64,
  'long long': 64,
}).flatMap(([name, bits]) => [
  [name, { bits, isSigned: true }],
  [`unsigned ${name}`, { bits, isSigned: false }],
]);

export const REAL_NAMES = ['float', 'double', 'long double'] as const;
