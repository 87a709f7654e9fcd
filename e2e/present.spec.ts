import { expect, test } from './support/playground.ts';

test.use({ viewport: { width: 1280, height: 720 } });

test('present mode has large type, and steps through the stages to a hidden result', async ({ app, page }) => {
  await app.visit();
  await app.openExample('From scf.for to branches');
  await expect(app.llvm.code).toContainText('@factorial');
  await app.button('Present').click();
  await expect(app.mlir.code).toHaveCSS('font-size', '18px');
  for (const name of ['Share', 'Add pass', 'Copy the MLIR']) await expect(app.button(name)).toBeHidden();
  for (const key of ['+', '+', '-']) await page.keyboard.press(key);
  await expect(app.mlir.code).toHaveCSS('font-size', '20px');

  await page.keyboard.press('h');
  await page.keyboard.press('ArrowRight');
  await expect(app.mlir.code).toContainText('cf.br');
  // A clicker works from inside an editor too.
  await app.mlir.focus();
  await page.keyboard.press('PageUp');
  await expect(app.mlir.code).toContainText('scf.for');
  for (let stage = await app.stages.count(); stage > 1; stage--) await page.keyboard.press('PageDown');
  await expect(page.locator('.chip-stage').last()).toHaveAttribute('aria-current', 'step');
  await expect(app.button('Reveal the LLVM IR')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(app.button('Reveal the LLVM IR')).toBeHidden();

  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(app.button('Share')).toBeVisible();
  await expect(app.mlir.code).toHaveCSS('font-size', '13px');
});

test('a clicker goes through a lesson, revealing each result first', async ({ app, page }) => {
  await app.visit();
  await app.openLesson('A first function');
  await page.keyboard.press('ControlOrMeta+Shift+F');
  await app.button('Hide results').click();
  await page.keyboard.press('PageDown');
  await expect(app.button('Reveal the MLIR')).toBeHidden();
  await expect(app.lesson).toContainText('Typed instructions');
  await page.keyboard.press('PageDown');
  await expect(app.lesson).toContainText('The same in MLIR');
  await app.button('Reveal the MLIR').click();
  await expect.poll(() => app.mlir.pointedAt()).toEqual(['%area = llvm.mul %w, %h : i32']);
  await page.keyboard.press('ArrowLeft');
  await expect(app.lesson).toContainText('Typed instructions');
});
