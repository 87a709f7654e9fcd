// Generators of LLVM IR text, for property tests. A constant may refer to `@g`.
import fc from 'fast-check';
import { quote } from '../../support/byte-string.ts';

interface Typed {
  readonly type: string;
  readonly value: string;
}

export const bytes = fc.uint8Array({ maxLength: 6 }).map((codes) => String.fromCharCode(...codes));
const hex = (digits: number): fc.Arbitrary<string> =>
  fc.bigInt(0n, 16n ** BigInt(digits) - 1n).map((bits) => bits.toString(16).padStart(digits, '0'));
const typed = (type: string, values: fc.Arbitrary<string>): fc.Arbitrary<Typed> =>
  values.map((value): Typed => ({ type, value }));
const listed = (members: readonly Typed[]): string => members.map(({ type, value }) => `${type} ${value}`).join(', ');

const scalar = fc.oneof(
  fc
    .tuple(fc.integer({ min: 1, max: 200 }), fc.bigInt())
    .map(([width, value]): Typed => ({ type: `i${width}`, value: `${value}` })),
  typed(
    'double',
    hex(16).map((digits) => `0x${digits}`),
  ),
  typed(
    'float',
    fc.float({ noNaN: true, noDefaultInfinity: true }).map((value) => value.toExponential(17)),
  ),
  typed(
    'half',
    hex(4).map((digits) => `0xH${digits}`),
  ),
  typed(
    'x86_fp80',
    hex(20).map((digits) => `0xK${digits}`),
  ),
  typed(
    'fp128',
    hex(32).map((digits) => `0xL${digits}`),
  ),
  typed(
    'float8e5m2',
    hex(2).map((digits) => `0xS${digits}`),
  ),
  typed('ptr', fc.constantFrom('null', 'undef', '@g', 'getelementptr (i8, ptr @g, i8 1)')),
);

export const { constant } = fc.letrec<{ constant: Typed }>((tie) => ({
  constant: fc.oneof(
    { maxDepth: 3 },
    scalar,
    bytes.map((text): Typed => ({ type: `[${text.length} x i8]`, value: `c${quote(text)}` })),
    scalar.map((lane): Typed => ({ type: `<2 x ${lane.type}>`, value: `<${listed([lane, lane])}>` })),
    tie('constant').map((item): Typed => ({
      type: `[2 x ${item.type}]`,
      value: `[${listed([item, { ...item, value: 'poison' }])}]`,
    })),
    fc.array(tie('constant'), { maxLength: 3 }).map((fields): Typed => ({
      type: `{ ${fields.map(({ type }) => type).join(', ')} }`,
      value: `{ ${listed(fields)} }`,
    })),
  ),
}));
