import { expectNoViolations } from './support/axe.ts';
import { expect, test } from './support/test.ts';

test('a dense layer goes from tensors to LLVM IR, and gives one grid at every stage', async ({ app, page }) => {
  const results = page.getByRole('region', { name: 'Results' });
  await app.openExample('A dense layer');
  await expect(app.llvm.code).toContainText('@dense');
  await expect(await app.mlir.hoverAt('linalg.‸matmul')).toContainText('[i, k] * W[k, j]');
  await app.stage('one-shot-bufferize').click();
  await expect(app.mlir.code).toContainText('memref.alloc');
  await app.stage('convert-linalg-to-loops').click();
  await expect(app.mlir.code).toContainText('scf.for');

  await page.getByRole('tab', { name: 'Run' }).click();
  await page.getByRole('textbox', { name: '%X' }).fill('[[1, 2, 3], [0, -1, 0]]');
  await page.getByRole('textbox', { name: '%W' }).fill('2');
  await page.getByRole('textbox', { name: '%B' }).fill('[0, 1, 2, 3]');
  await page.getByRole('radio', { name: 'LLVM IR', exact: true }).click();
  await app.button('Run').click();
  await expect(results.locator('tbody td')).toHaveText([12, 13, 14, 15, 0, 0, 0, 1].map((cell) => `${cell}.0`));
  await app.button('Check every stage').click();
  await expect(page.getByRole('status', { name: 'Run status' })).toHaveText(/^All \d+ stages agree/);
});

test('a copy points at its write and its read, and goes once the read comes first', async ({ app, page }) => {
  await app.openExample('Why a copy appears');
  await expect.poll(() => app.mlir.pointedAt('.buffer-use.copied')).toEqual([expect.stringContaining('tensor.insert')]);
  await expect(await app.mlir.hoverAt('into %‸old')).toContainText(/Copied\..*tensor.extract.*Line 7/s);
  await expect(app.mlir.code).toContainText(/tensor.insert.*written.*tensor.extract.*still.read/);
  await expectNoViolations(page);

  await app.mlir.clickAt('‸%was =');
  for (let lines = 0; lines < 2; lines++) await page.keyboard.press('Alt+ArrowUp');
  await expect(app.mlir.root.locator('.buffer-use.copied, .buffer-label')).toHaveCount(0);
  await expect(app.mlir.root.locator('.buffer-use.in-place')).toHaveCount(3);
});

test('a grid marks what a step has changed, and a buffer that is never freed is named', async ({ app, page }) => {
  const text = `func.func @f(%x: i32, %i: index) {
    %m = memref.alloc() : memref<2x2xi32>
    memref.store %x, %m[%i, %i] : memref<2x2xi32>
    return
  }`;
  const cells = page.getByRole('group', { name: '%m in full' }).locator('tbody td');
  await app.visit({ language: 'mlir', text, tab: 'run' });
  await page.getByRole('textbox', { name: '%x' }).fill('7');
  await page.getByRole('textbox', { name: '%i' }).fill('1');
  for (const line of [2, 3]) {
    await app.button('Step').click();
    await expect(page.getByRole('status', { name: 'Run status' })).toContainText(`line ${line} `);
  }
  await app.button('%m').click();
  await expect(cells).toHaveText(['undef', 'undef', 'undef', 'undef']);
  await app.button('Step').click();
  await expect(cells.and(page.locator('[data-changed]'))).toHaveText(['7']);
  await expectNoViolations(page);
  await app.button('Continue').click();
  await expect(app.button(/never freed/)).toHaveText('this buffer of 16 bytes was never freed line 2');
});
