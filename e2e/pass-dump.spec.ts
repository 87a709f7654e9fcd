import { readFileSync } from 'node:fs';
import { expect, test } from './support/test.ts';

const recorded = (name: string) => readFileSync(`fixtures/dumps/${name}.log`, 'utf8');

test("a pasted log of MLIR's passes becomes the pipeline", async ({ app, page, stranger }) => {
  const log = recorded('after-all.mlir');
  await app.mlir.paste(log);
  await expect(app.stages).toHaveCount(7);
  await app.button('Hide unchanged').click();
  await expect(app.stages).toHaveText(['cse@twice4', 'cse@main6', 'canonicalize@main5 (−1)', 'lower-affine10 (+1)']);

  await app.stage('cse on @twice').click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(app.stage('canonicalize on @main')).toBeFocused();
  await expect(app.llvm.code).toContainText('declare i32 @twice');
  await app.button('Diff').click();
  await expect(page.locator('.monaco-diff-editor')).toContainText('%c2_i32 = arith.constant 2');

  await stranger.page.goto(await app.share());
  await expect(stranger.page.locator('.monaco-diff-editor')).toContainText('%c2_i32 = arith.constant 2');
  await app.reload();
  await expect(app.stage('canonicalize on @main')).toHaveAttribute('aria-current', 'step');
  await app.button('Copy the MLIR').click();
  expect(await app.clipboard()).toBe(log);
});

test("LLVM's dumps are compared in their own pane, and passes can go on from one", async ({ app }) => {
  await app.visit({ language: 'llvm', text: recorded('after-all.ll'), diff: true });
  await app.stage('LCSSAPass on @sum').click();
  await expect(app.llvm.root.locator('.monaco-diff-editor')).toContainText('.lcssa');
  await app.stage('GlobalDCEPass').click();
  await expect(app.mlir.code).toContainText('llvm.func @sum');
  await app.reload();
  await expect(app.llvm.code).toContainText('IR Dump After GlobalDCEPass');
  await app.button('Go on from here').click();
  await expect(app.stage('Imported')).toBeVisible();
  await app.mlir.paste(recorded('after-all.mlir'));
  await expect(app.button('Go on from here')).toHaveAttribute('aria-pressed', 'false');
});

test.describe(() => {
  test.use({ sharesTab: false });

  test('a log that is too large for localStorage survives a reload', async ({ app, page }) => {
    const log = recorded('after-all.mlir') + `// ${'x'.repeat(2000)}\n`.repeat(3000);
    const reopens = async () => {
      const tab = await page.context().newPage();
      await tab.goto(page.url());
      await expect(tab.getByRole('button', { name: 'Hide unchanged' }))
        .toBeVisible({ timeout: 5000 })
        .finally(() => tab.close());
    };
    await app.visit();
    await app.openFile('large.mlir', log);
    await expect(app.stages).toHaveCount(7);
    await expect(reopens).toPass();
    await app.reload();
    await expect(app.stages).toHaveCount(7);
    await expect(page.getByText('storage is full')).toBeHidden();
    await page.evaluate(() => void indexedDB.deleteDatabase('lowerdeck'));
  });
});
