import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SharedTexts } from './shared-texts.ts';

const long = (line: string) => `${line}\n`.repeat(5000);

test('a key press travels as its edit, there and back', () => {
  const [page, worker] = [new SharedTexts(), new SharedTexts()];
  const send = (from: SharedTexts, to: SharedTexts, message: object) => {
    const packed = structuredClone(from.pack(message));
    expect(to.unpack(packed)).toEqual(message);
    return JSON.stringify(packed).length;
  };
  const [source, printed] = [long('add'), long('llvm.add')];
  expect(send(page, worker, { request: { text: source } })).toBeGreaterThan(source.length);
  send(worker, page, { output: { documents: { mlir: { text: printed } } } });
  const question = { request: { text: source.replace('add', 'sub') }, input: { shown: { mlir: printed } } };
  expect(send(page, worker, question)).toBeLessThan(200);
  expect(send(worker, page, { output: { documents: { mlir: { text: `${printed}x` } } } })).toBeLessThan(200);
});

test('any run of texts arrives whole, also once older ones are forgotten', () => {
  const texts = fc.tuple(fc.string({ maxLength: 2 }), fc.constantFrom('ab', 'aab', '😀'), fc.string({ maxLength: 2 }));
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), texts), { minLength: 20 }), (messages) => {
      const ends = [new SharedTexts(), new SharedTexts()];
      for (const [isBack, [head, line, tail]] of messages) {
        const text = head + long(line) + tail;
        expect(ends[Number(!isBack)].unpack(ends[Number(isBack)].pack({ text })).text === text).toBe(true);
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});
