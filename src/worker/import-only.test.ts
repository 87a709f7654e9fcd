import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { Environment } from '../engine/driver/environment.ts';
import { IMPORT_PACKAGES } from '../engine/driver/import-packages.ts';
import { STOCK_PACKAGES } from '../engine/driver/packages.ts';
import { needsOnlyImport } from './import-only.ts';
import type { ConversionRequest } from './protocol.ts';
import { queries } from './queries.ts';
import { Session } from './session.ts';

const EXAMPLES = 'src/app/examples/sources';
const REQUEST: ConversionRequest = { text: '', language: 'llvm', version: 'auto', view: 'readable', pipeline: 'auto' };

function withImportPackages<T>(job: () => T) {
  const list = STOCK_PACKAGES as unknown[];
  const all = list.splice(0, list.length, ...IMPORT_PACKAGES);
  try {
    expect(new Environment().registry(22).dialects.has('func')).toBe(false);
    return job();
  } finally {
    list.splice(0, list.length, ...all);
  }
}

test('MLIR, a pass and a list of passes wait for all packages', () => {
  expect(needsOnlyImport('render', REQUEST)).toBe(true);
  expect(needsOnlyImport('render', { ...REQUEST, language: 'mlir' })).toBe(false);
  expect(needsOnlyImport('render', { ...REQUEST, pipeline: ['--cse'] })).toBe(false);
  for (const name of ['passes', 'complete', 'hover'] as const) expect(needsOnlyImport(name, REQUEST)).toBe(false);
});

test.each([
  ...readdirSync(EXAMPLES).map((name) => [name, readFileSync(`${EXAMPLES}/${name}`, 'utf8')]),
  ['a negation', 'define i8 @f(i8 %x) {\n  %r = neg i8 %x\n  ret i8 %r\n}'],
  ['a fragment', '%r = add <2 x i8> %x, poison'],
])('as LLVM IR, %s reads the same without the other packages', (_, text) => {
  const answers = () => {
    const session = new Session({ ...REQUEST, text });
    const { dialects, ...rendering } = queries.render(session, { stage: 'last', diff: false, shown: {} });
    const counted = rendering.stages.flatMap(({ counts }) => counts.map(([dialect]) => dialect));
    const colours = dialects.filter(({ name }) => counted.includes(name));
    return [rendering, colours, queries.completeFragment(session, undefined)];
  };
  expect(withImportPackages(answers)).toEqual(answers());
});

test('the first load imports no declarations of the structured dialects', () => {
  const files = new Set(['src/worker/answer-questions.ts']);
  for (const file of files) {
    const imports = readFileSync(file, 'utf8').matchAll(/^(?:import|export) (?!type )[^;']*from '(\.[^']*)'/gm);
    for (const [, path] of imports) if (path !== './packages.ts') files.add(join(dirname(file), path));
  }
  expect(files).toContain(join('src/engine/dialects/llvm/operations.ts'));
  const structured = /dialects.(affine|bufferization|linalg|math|memref|scf|tensor|vector).operations/;
  expect([...files].filter((file) => structured.test(file))).toEqual([]);
});
