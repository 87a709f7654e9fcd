import { expect, test } from './support/test.ts';

const functions = (name: string) =>
  Array.from({ length: 40 }, (_, index) => `define void @${name}${index}() {\n  ret void\n}\n`).join('');

test('a pasted module opens at its top, and so does its result', async ({ app, page }) => {
  const expectTop = async (name: string) => {
    await expect(app.mlir.code).toContainText(`@${name}0(`);
    // By then the folds are known, which is when an editor may still go to its cursor.
    await expect(app.llvm.root.locator('.codicon-folding-expanded').first()).toBeAttached();
    await expect(app.llvm.code).toContainText(`@${name}0(`);
  };
  await app.llvm.paste(functions('first'));
  await expectTop('first');

  await app.mlir.goToEnd();
  await expect(app.mlir.code).toContainText('@first39(');
  // Over all but the last line break, as a mouse selects.
  await app.llvm.focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), functions('second'));
  for (const key of ['ControlOrMeta+A', 'Shift+ArrowLeft', 'ControlOrMeta+V']) await page.keyboard.press(key);
  await expectTop('second');

  await page.evaluate(() => navigator.clipboard.writeText('declare void @added()'));
  for (const key of ['ControlOrMeta+End', 'ControlOrMeta+V']) await page.keyboard.press(key);
  await expect(app.llvm.code).toContainText('@added');
});

test('the result of other work opens at its top, wherever the last one was scrolled to', async ({ app, page }) => {
  const declarations = (name: string) =>
    Array.from({ length: 100 }, (_, at) => `declare void @${name}${at}()\n`).join('');
  await app.visit({ language: 'llvm', text: declarations('first') });
  await expect(app.mlir.code).toContainText('@first0(');
  await app.mlir.focus();
  await page.keyboard.press('ControlOrMeta+End');
  await expect(app.mlir.code).toContainText('@first99(');
  await app.visit({ language: 'llvm', text: declarations('second') });
  await expect(app.mlir.code).toContainText('@second0(');
});

test('a source opens at its top, wherever the last one was left for a stage', async ({ app, page }) => {
  const visit = (name: string) => {
    const text = Array.from({ length: 100 }, (_, at) => `llvm.func @${name}${at}()\n`).join('');
    return app.visit({ language: 'mlir', text, pipeline: [{ flag: '--cse' }] });
  };
  await visit('first');
  await expect(app.llvm.code).toContainText('@first0(');
  await app.mlir.focus();
  await page.keyboard.press('ControlOrMeta+End');
  await app.stage('cse').click();
  await expect(app.mlir.root).toContainText('after cse');

  await visit('second');
  await expect(app.mlir.code).toContainText('@second0(');
});

test('Enter starts the next line, unless a suggestion was chosen', async ({ app, page }) => {
  const suggestion = page.locator('.suggest-widget .focused .label-name');
  await app.visit({ language: 'llvm', text: 'define void @f() {\nentry:\n  br label %exit\nexit:\n' });
  await app.llvm.typeAtEnd('br label %e');
  await expect(suggestion).toBeVisible();
  await page.keyboard.press('Enter');
  await page.keyboard.type('e: br label %e');
  await expect(suggestion).toBeVisible();
  await page.keyboard.press('ArrowDown');
  const chosen = await suggestion.textContent();
  await page.keyboard.press('Enter');
  expect(await app.llvm.text()).toMatch(new RegExp(`br label %e\\n *e: br label ${chosen}$`));
});

test('the view can be chosen at the source stage, where it names the values of the export', async ({ app, page }) => {
  await app.visit({ language: 'mlir', text: 'func.func @f(%count: i32) -> i32 {\n  return %count : i32\n}' });
  await expect(app.llvm.code).toContainText('ret i32 %count');
  await page.getByRole('radio', { name: 'Exact' }).click();
  await expect(app.llvm.code).toContainText('ret i32 %0');

  await page.setViewportSize({ width: 390, height: 664 });
  await page.getByRole('tab', { name: 'LLVM IR' }).click();
  await page.getByRole('radio', { name: 'Readable' }).click();
  await expect(app.llvm.code).toContainText('ret i32 %count');
});
