import { deflateRawSync } from 'node:zlib';
import { expect, test } from './support/test.ts';

const TOO_LONG = ' '.repeat(32 * 2 ** 20 + 1);
const MINE = 'declare void @mine()\n';

test('a file or a link above 32 MB is refused by name, and the text stays', async ({ app, page }) => {
  await app.visit({ text: MINE, language: 'llvm' });
  await app.openFile('huge.ll', TOO_LONG);
  await expect(page.getByText(/Cannot open huge\.ll: .* limit of 32 MB/)).toBeVisible();

  const payload = deflateRawSync(JSON.stringify({ text: TOO_LONG.repeat(2), language: 'llvm' })).toString('base64url');
  await page.goto(`./#v1.${payload}`);
  await expect(page.getByText(/This link cannot be opened: .* limit of 32 MB/)).toBeVisible();
  expect(await app.llvm.text()).toBe(MINE);
});

test('nesting and output above their limits are refused by name, and the engine goes on', async ({ app }) => {
  await app.llvm.paste(`@g = external global ${'[1 x '.repeat(600)}i8${']'.repeat(600)}`);
  await expect(app.problems.first()).toContainText('limit of 500 levels');

  const doublings = Array.from({ length: 40 }, (_, n) => `%s${n + 1} = type { %s${n}, %s${n} }`);
  await app.page.getByRole('radio', { name: 'Exact' }).click();
  await app.llvm.paste(`%s0 = type { i8 }\n${doublings.join('\n')}\n@g = external global %s40`);
  await expect(app.problems.first()).toContainText('limit of 128 MB');

  await app.llvm.paste(MINE);
  await expect(app.mlir.code).toContainText('@mine');
});
