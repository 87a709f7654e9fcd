import fc from 'fast-check';
import { expect, it } from 'vitest';
import { quote } from '../support/byte-string.ts';
import { bytes, constant } from './testing/arbitrary-constants.ts';
import { EVERY_CONSTRUCT } from './testing/every-construct.ts';
import { read, reprint } from './testing/read.ts';

const SEED = 22;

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

it('merges any graph of metadata in one reading', () => {
  const property = fc.property(nodes, (metadata) => {
    const printed = reprint(`!all = !{${metadata.match(/^!\d/gm)!.join()}}\n${metadata}`);
    expect(reprint(printed)).toBe(printed);
  });
  fc.assert(property, { seed: SEED, numRuns: 1000 });
});
