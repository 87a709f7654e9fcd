import fc from 'fast-check';
import { expect, it } from 'vitest';
import { quote } from '../support/byte-string.ts';
import { EVERY_CONSTRUCT } from './testing/every-construct.ts';
import { read, reprint } from './testing/read.ts';

const SEED = 22;

interface Typed {
  readonly type: string;
  readonly value: string;
}

const bytes = fc.uint8Array({ maxLength: 6 }).map((codes) => String.fromCharCode(...codes));
const hex = (digits: number) =>
  fc.bigInt(0n, 16n ** BigInt(digits) - 1n).map((bits) => bits.toString(16).padStart(digits, '0'));
const typed = (type: string, values: fc.Arbitrary<string>) => values.map((value): Typed => ({ type, value }));
const listed = (members: readonly Typed[]) => members.map(({ type, value }) => `${type} ${value}`).join(', ');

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

const { constant } = fc.letrec<{ constant: Typed }>((tie) => ({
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

const nodes = fc
  .array(fc.tuple(fc.boolean(), fc.array(fc.nat(), { maxLength: 2 })), { minLength: 1, maxLength: 6 })
  .map((list) =>
    list
      .map(
        ([isDistinct, links], number) =>
          `!${number} = ${isDistinct ? 'distinct ' : ''}!{${links.map((link) => `!${link % list.length}`).join(', ')}}`,
      )
      .join('\n'),
  );

const generatedModule = fc.tuple(constant, bytes, nodes).map(([{ type, value }, text, metadata]) => {
  const name = quote(`n${text.replaceAll('\0', '')}`);
  return `@g = global ${type} ${value}, section ${quote(text)}
define ${type} @${name}(i1 %${name}) {
  %chosen = select i1 %${name}, ${type} ${value}, ${type} zeroinitializer, !note !0
  ret ${type} %chosen
}
${metadata}`;
});

it('reads back what it prints', () => {
  const property = fc.property(generatedModule, (text) => {
    const printed = reprint(text);
    expect(reprint(printed)).toBe(printed);
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
});

const TOKENS: string[] = EVERY_CONSTRUCT.match(/\s+|[-\w%@!#.$]+|\S/g)!;
const position = fc.nat(TOKENS.length - 1);
const replacement = fc.oneof(
  position.map((index) => TOKENS[index]),
  fc.constantFrom('', '*', 'void', 'token', 'label', '"', '\n'),
  fc.string(),
);
const mutant = fc
  .array(fc.tuple(position, replacement), { minLength: 1, maxLength: 3 })
  .map((edits) => edits.reduce((tokens, [index, text]) => tokens.with(index, text), TOKENS).join(''));

it('answers any mutation with located errors, or with a module that it can read back', () => {
  const property = fc.property(mutant, fc.constantFrom('opaque', 'typed'), (text, pointers) => {
    const { errors } = read(text, { pointers, mentions: true });
    expect(errors.filter(({ span }) => span.start < 0 || span.start > span.end || span.end > text.length)).toEqual([]);
    const printed = read(text).errors.length === 0 ? reprint(text) : '';
    expect(reprint(printed)).toBe(printed);
  });
  fc.assert(property, { seed: SEED, numRuns: 500 });
});
