import { expect, test } from 'vitest';
import { togglesFor } from './toggles.ts';

const toggle = { title: 'Fast toys', hint: 'Toys run faster', textPattern: /\btoy\./ };
const packages = [{ dialects: [], switches: [{ name: 'fast-toys', summary: 'Makes toys fast.', toggle }] }];

test.each([
  ['mlir', 'toy.spin', ['--fast-toys']],
  ['mlir', '!t = f8E5M2', ['--native-float8']],
  ['llvm', '; toy.spin float8e5m2', []],
] as const)("in %s, '%s' brings up the toggles %j", (language, text, flags) => {
  const toggles = togglesFor({ language, text, packages, version: 22, view: 'exact', pipeline: [] });
  expect(toggles.filter(({ applies }) => applies).map(({ flag }) => flag)).toEqual(flags);
});
