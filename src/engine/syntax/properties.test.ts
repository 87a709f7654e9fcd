import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arbitraryMlir, mutationsOf } from '../testing/arbitrary-mlir.ts';
import { readMlir, validModule } from '../testing/mlir.ts';
import { printModule } from './printer/print-module.ts';

const SEEDED = { seed: 22, numRuns: 200 };
const FIXTURES = new URL('../../../fixtures/', import.meta.url);

const custom = (text: string) => printModule(validModule(text)).text;
const generic = (text: string) => printModule(validModule(text), { isGeneric: true }).text;
const readable = (text: string) => printModule(validModule(text), { isReadable: true }).text;

describe('printing and then parsing', () => {
  test.each(Object.entries({ custom, generic, readable }))('the %s form gives the same module', (_, print) => {
    fc.assert(
      fc.property(arbitraryMlir, (text) => {
        expect(generic(print(text))).toBe(generic(text));
      }),
      SEEDED,
    );
  });
});

describe('a mutated text', () => {
  const fixtures = readdirSync(FIXTURES).filter((name) => name.endsWith('.mlir'));
  const texts = [
    ['generated', fc.sample(arbitraryMlir, { ...SEEDED, numRuns: 50 }).reduce((a, b) => (b.length > a.length ? b : a))],
    ...fixtures.map((name) => [name, readFileSync(new URL(name, FIXTURES), 'utf8')]),
  ];

  test.each(texts)('from %s is either refused within the text or printed readably', (_, original) => {
    fc.assert(
      fc.property(mutationsOf(original), (text) => {
        const { module, diagnostics } = readMlir(text);
        expect(diagnostics.list().filter(({ span }) => span.start < 0 || span.end > text.length)).toEqual([]);
        if (diagnostics.hasErrors) return;
        expect(generic(printModule(module).text)).toBe(printModule(module, { isGeneric: true }).text);
      }),
      SEEDED,
    );
  });
});
