import { randomBytes } from 'node:crypto';
import { findFirefox } from '../scripts/browser.ts';
import { Playground } from './support/playground.ts';
import { expect, test } from './support/test.ts';
import { LLVM_LOOP, MLIR_LOOP } from './support/texts.ts';
import { draftsOf, RESTORE, selectedIn } from './support/work.ts';

const executablePath = findFirefox();
const WHY_SKIPPED = 'The Firefox tests are skipped: there is no firefox or firefox-esr on PATH.';
// The list reporter does not print the reason for a skip.
if (!executablePath) console.log(WHY_SKIPPED);
test.skip(!executablePath, WHY_SKIPPED);

test.use({
  browserName: 'firefox',
  channel: 'moz-firefox',
  launchOptions: {
    executablePath,
    // Spare processes, frames and optimized code are work that no test waits for.
    firefoxUserPrefs: {
      'dom.ipc.processPrelaunch.enabled': false,
      'layout.frame_rate': 20,
      'javascript.options.ion': false,
    },
  },
  permissions: [],
  isCold: true,
  sharesTab: false,
});

// Firefox is slow to open a window and load the app, so each test has several steps.
test('in Firefox links open', async ({ app, page, stranger }) => {
  await test.step('one of nearly the greatest length', async () => {
    await app.visit({ language: 'llvm', text: `declare void @big()\n; ${randomBytes(735_000).toString('base64')}\n` });
    await expect(app.mlir.code).toContainText('llvm.func @big');
  });

  await test.step('a shared one shows a stranger the stage and the selection', async () => {
    await app.visit({ language: 'mlir', text: MLIR_LOOP });
    await app.stage('convert-scf-to-cf').click();
    await app.mlir.clickAt('‸cf.cond_br');
    await page.keyboard.press('Shift+End');
    await stranger.page.goto(await app.share());
    await expect(stranger.stage('convert-scf-to-cf')).toHaveAttribute('aria-current', 'step');
    await expect.poll(() => selectedIn(stranger.mlir)).toEqual([expect.stringContaining('cf.cond_br')]);
  });

  await test.step('a lesson checks its task, and can be shared', async () => {
    await stranger.openLesson('A first function');
    await stranger.button('Step 4: Your turn').click();
    await stranger.button('Show a solution').click();
    await expect(stranger.task.getByRole('status')).toHaveText('A solution');
    expect(await stranger.share()).toMatch(/#v1\.[\w-]+$/);
  });
});

test('in Firefox no text is lost', async ({ app, page, context }) => {
  await test.step('text that was typed over is a draft, and can be restored after a reload', async () => {
    await app.visit({ language: 'llvm', text: `declare void @stays()\n${LLVM_LOOP}` });
    await app.llvm.clickAt('‸define');
    await page.keyboard.press('ControlOrMeta+Shift+End');
    await page.keyboard.type(';');
    await app.reload();
    await app.button(RESTORE).click();
    await expect(app.llvm.code).toContainText('@count');
    await expect(await draftsOf(app)).toHaveText([/^@count/, /^@stays/]);
  });

  await test.step('typing converts, and two tabs each keep their own text', async () => {
    await page.keyboard.press('Escape');
    await app.visit({ language: 'llvm', text: 'declare void @linked()\n' });
    await expect(app.mlir.code).toContainText('llvm.func @linked');
    await app.llvm.typeAtEnd('declare void @typed() ; one');
    const typed = 'declare void @linked()declare void @typed() ; one';
    await expect(app.llvm.code).toHaveText(typed);
    await expect(app.mlir.code).toContainText('llvm.func @typed');
    await draftsOf(app);
    const second = new Playground(await context.newPage());
    await second.visit();
    await second.llvm.typeAtEnd('!');
    await second.reload();
    await expect(second.llvm.code).toHaveText(`${typed}!`);
    await second.page.close();
    await app.reload();
    await expect(app.llvm.code).toHaveText(typed);
    await expect(app.mlir.code).toContainText('llvm.func @typed');
  });
});
