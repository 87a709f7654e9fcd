// Holds the engine against what scripts/record-fixtures.ts has recorded from the real tools, and sees that the
// packages' own recorded cases leave nothing out.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { converted, withoutKeptAttributes, withoutPreamble } from './testing/comparison.ts';
import { documentedDepartures } from './testing/departures.ts';
import { STOCK } from './testing/mlir.ts';
import { caseFilesIn, readCases } from './testing/recorded/case-file.ts';

const FIXTURES = new URL('../../fixtures/', import.meta.url);
const NOT_IN_MLIR_22 = [
  'convert-std-to-llvm',
  'lower-to-llvm',
  'expand-proposals',
  'upgrade',
  'apply-rules',
  'linalg-decompose-aggregates',
];
const read = (name: string) => readFileSync(new URL(name, FIXTURES), 'utf8');

describe.each(readdirSync(FIXTURES).filter((name) => /\.(ll|mlir)$/.test(name)))('%s', (name) => {
  const from = name.endsWith('.ll') ? 'llvm' : 'mlir';
  const printed = read(`recorded/${name}.printed.mlir`);

  test('prints as MLIR 22 prints it', () => {
    expect(withoutKeptAttributes(converted(read(name), { from, to: 'mlir' })).trimEnd()).toBe(printed.trimEnd());
  });

  test('exports as MLIR 22 exports it', () => {
    const exported = converted(from === 'llvm' ? printed : read(name), { from: 'mlir', to: 'llvm' });
    expect(withoutPreamble(exported)).toBe(withoutPreamble(read(`recorded/${name}.exported.ll`)));
  });
});

describe('the recorded cases', () => {
  const engine = new URL('.', import.meta.url);
  const runs = caseFilesIn(engine).flatMap((path) => readCases(new URL(path, engine)).flatMap((each) => each.runs));

  test('use every pass and option that MLIR 22 has too', () => {
    const used = runs
      .flatMap(({ flags }) => flags)
      .map((flag) => flag.replace(/^--pass-pipeline=.*\(([\w-]+)\{(.*)\}\)+$/, '--$1=$2'))
      .flatMap((flag) => {
        const [pass, ...options] = flag.slice(2).replace('=', ' ').split(' ');
        return [pass, ...options.map((option) => `${pass}=${option.split('=')[0]}`)];
      });
    const unused = [...STOCK.catalog.passes.values()]
      .filter(({ name }) => !NOT_IN_MLIR_22.includes(name) && !name.startsWith('passes='))
      .flatMap(({ name, options = {} }) => [name, ...Object.keys(options).map((option) => `${name}=${option}`)])
      .filter((name) => !used.includes(name));
    expect(unused).toEqual([]);
  });

  test('show every departure of docs/differences.md', () => {
    expect(new Set(runs.flatMap(({ departures }) => departures))).toEqual(new Set(documentedDepartures()));
  });
});
