import { findFirefox } from '../scripts/browser.ts';
import { expect, test } from './support/playground.ts';

const executablePath = findFirefox();
const WHY_SKIPPED = 'The Firefox smoke test is skipped: there is no firefox or firefox-esr on PATH.';
// The list reporter does not print the reason for a skip.
if (!executablePath) console.log(WHY_SKIPPED);
test.skip(!executablePath, WHY_SKIPPED);

test.use({ browserName: 'firefox', channel: 'moz-firefox', launchOptions: { executablePath }, permissions: [] });

test('in Firefox a link opens, typing converts, a draft is kept and a lesson checks its task', async ({
  app,
  page,
}) => {
  await app.visit({ language: 'llvm', text: 'declare void @linked()\n' });
  await expect(app.mlir.code).toContainText('llvm.func @linked');
  await app.llvm.typeAtEnd('declare void @typed()');
  await expect(app.mlir.code).toContainText('llvm.func @typed');
  await page.reload();
  await expect(app.mlir.code).toContainText('llvm.func @typed');

  await app.openLesson('A first function');
  await app.button('Step 4: Your turn').click();
  await app.button('Show a solution').click();
  await expect(app.task.getByRole('status')).toHaveText('A solution');
  expect(await app.share()).toMatch(/#v1\.[\w-]+$/);
});
