import { expect, test } from 'vitest';
import { run } from './index.ts';

const HALVE = '%r = sdiv i8 %x, 2\n=>\n%r = ashr i8 %x, 1\n';

test('prints a counterexample, and fails', async () => {
  expect(await run(['compare', '--complete'], HALVE)).toMatchObject({
    code: 1,
    stdout: '@tgt does not refine @src.\n  %x = -1\n  @src returns 0\n  @tgt returns -1\n',
  });
});

test('compares the functions that are named', async () => {
  const { code, stdout } = await run(['compare', '--complete', '--tgt-fn=src'], HALVE);
  expect([code, stdout]).toEqual([0, expect.stringContaining('all 256 inputs')]);
});

test('fails where nothing could be compared', async () => {
  const text = 'define void @src() {\nunreachable\n}\ndefine void @tgt() {\nret void\n}';
  expect(await run(['compare'], text)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Nothing was compared'),
  });
});
