import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { decodeLink } from '../link/index.ts';
import { run } from './index.ts';

const GOOD = 'func.func private @f(i8)\n';
const BAD = 'func.func private @g(!llvm.ptr<token>)\n';

test('opt prints the module as mlir-opt does', async () => {
  expect(await run(['opt', '-'], GOOD)).toEqual({ code: 0, stdout: `module {\n  ${GOOD}}\n\n`, stderr: '' });
});

test('an error shows its place, its line and its reason', async () => {
  const { code, stdout, stderr } = await run(['opt'], BAD);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr.split('\n').slice(0, 4)).toEqual([
    "<stdin>:1:22: error: invalid pointer element type: '!llvm.token'",
    BAD.trimEnd(),
    '                     ^~~~~~~~~~~~~~~~',
    expect.stringMatching(/^<stdin>:1:22: note: a token must stay traceable/),
  ]);
});

test('pieces are handled one by one, with the line numbers of the whole file', async () => {
  const twice = await run(['opt', '-split-input-file'], `${GOOD}// -----\n${GOOD}`);
  expect(twice.stdout).toBe(`module {\n  ${GOOD}}\n\n// -----\nmodule {\n  ${GOOD}}\n\n`);
  expect((await run(['opt', '--split-input-file'], `${GOOD}// -----\n\n${BAD}`)).stderr).toMatch(
    /^<stdin>:4:22: error/,
  );
});

test('-o writes a file, and a failure leaves it as it was', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'lowerdeck-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const [input, output] = [join(folder, 'in.mlir'), join(folder, 'out.mlir')];
  await writeFile(input, GOOD);
  expect(await run(['opt', input, '-o', output], '')).toEqual({ code: 0, stdout: '', stderr: '' });
  expect((await run(['opt', '-o', output], BAD)).code).toBe(1);
  expect(await readFile(output, 'utf8')).toContain(GOOD);
});

test('link holds the text, its language and the pipeline', async () => {
  const { stdout } = await run(['link', '--cse', '--base=https://example.org/deck/'], GOOD);
  const url = new URL(stdout);
  expect(url.origin + url.pathname).toBe('https://example.org/deck/');
  expect(await decodeLink(url.hash.slice(1))).toMatchObject({
    workspace: { text: GOOD, language: 'mlir', pipeline: [{ flag: '--cse', enabled: true }] },
  });
});

test.each([
  [['translate'], 'either --import-llvm or --mlir-to-llvmir'],
  [['translate', '--import-llvm', '--cse'], "unknown flag '--cse'"],
  [['opt', '--mlir-version=14'], "auto, 22 or 15, not '14'"],
  [['opt', '-o'], "'-o' needs a value"],
  [['opt', 'a', 'b'], "one argument too many: 'b'"],
  [['opt', 'no-such-file.mlir'], 'no such file'],
  [['optimize'], "unknown command 'optimize'"],
])('%j is refused', async (args, message) => {
  expect(await run(args, GOOD)).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(message) });
});
