import { expect, test } from './support/test.ts';

// As an option, the size would need a browser profile of its own.
test.beforeEach(({ app }) => app.page.setViewportSize({ width: 1280, height: 720 }));

test('present mode has large type, and steps through the stages to a hidden result', async ({ app, page }) => {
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
  await page.keyboard.press('-');
  await expect(app.mlir.code).toHaveCSS('font-size', '18px');
  await page.keyboard.press('Escape');
  await expect(app.button('Share')).toBeVisible();
  await expect(app.mlir.code).toHaveCSS('font-size', '13px');
});

test('a clicker goes through a lesson, revealing each result first', async ({ app, page }) => {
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

test('presenting takes the keyboard from the editor, and its keys scroll', async ({ app, page }) => {
  const text = Array.from({ length: 20 }, (_, index) => `define void @f${index}() {\n  ret void\n}\n`).join('');
  await app.visit({ language: 'llvm', text });
  await app.llvm.focus();
  await page.keyboard.press('ControlOrMeta+Shift+F');
  await page.keyboard.press('h');
  await app.button('Reveal the MLIR').click();
  await expect(app.llvm.code).toHaveText(/^define/);
  await expect(app.mlir.code).toContainText(/Aliasesmodule.*@f0\(/);

  await page.keyboard.press('ArrowDown');
  await expect(app.llvm.code).not.toContainText('@f0(');
  await page.keyboard.press('End');
  for (const pane of [app.llvm, app.mlir]) await expect(pane.code).toContainText('@f19(');
  await page.keyboard.press('Home');
  for (const pane of [app.llvm, app.mlir]) await expect(pane.code).toContainText('@f0(');
});

test('a graph stands whole beside its code, grows with the type, and scrolls', async ({ app, page }) => {
  const blocks = page.locator('.flow-block');
  const width = async () => (await blocks.first().boundingBox())!.width;
  await app.openLesson('Phis and block arguments');
  await app.button('Present').click();
  await expect(app.llvm.code).toContainText('ret i32 %d');
  await expect(blocks).toHaveCount(4);
  for (const block of await blocks.all()) await expect(block).toBeInViewport({ ratio: 0.99 });

  const before = await width();
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press('+');
  await expect.poll(width).toBeGreaterThan(before * 1.15);
  await expect(blocks.last()).not.toBeInViewport({ ratio: 0.9 });
  await page.keyboard.press('End');
  await expect(blocks.last()).toBeInViewport({ ratio: 0.9 });

  await page.keyboard.press('PageDown');
  for (const pane of [app.llvm, app.mlir]) await expect(pane.code).toBeVisible();
  await expect(app.button('Show the drawer')).toBeVisible();
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press('-');
});

test('in a lesson with an MLIR source, H covers what the step is about', async ({ app, page }) => {
  const covers = page.locator('.cover');
  await app.openLesson('From scf.for to branches');
  await app.button('Next').click();
  await app.button('Present').click();
  await page.keyboard.press('h');
  await expect(covers).toHaveText(['Reveal the MLIR']);
  await page.keyboard.press('PageDown');
  await expect(covers).toHaveCount(0);
  await page.keyboard.press('Shift+ArrowRight');
  await expect(app.mlir.root).toContainText('after convert-arith-to-llvm');
  await expect(covers).toHaveText(['Reveal the MLIR']);

  for (const title of ['One dialect at a time', 'Out to LLVM IR']) {
    await page.keyboard.press('Alt+PageDown');
    await expect(app.lesson).toContainText(title);
  }
  await expect(app.mlir.code).toContainText('llvm.br');
  await expect(covers).toHaveText(['Reveal the LLVM IR']);
});
