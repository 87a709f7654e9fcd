import type { Page } from '@playwright/test';
import { expect, test } from './support/test.ts';

const fileTab = (page: Page, name: string) => page.getByRole('tablist', { name: 'Files' }).getByRole('tab', { name });
const sideFile = (page: Page) => page.locator('.side-file .view-lines');

/** Pasted, since typing would close each bracket. `up` is the number of lines to leave after it. */
async function append(page: Page, file: string, text: string, up = 0) {
  await page.getByRole('textbox', { name: new RegExp(`^${file} editor`) }).focus();
  await page.keyboard.press('ControlOrMeta+End');
  for (let line = 0; line < up; line++) await page.keyboard.press('ArrowUp');
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+V');
}

test('a student defines a dialect, simplifies it, lowers it, and shares what runs', async ({ app, page, stranger }) => {
  const status = app.task.getByRole('status');
  const readOn = async (...titles: string[]) => {
    for (const title of titles) {
      await app.button('Next').click();
      await expect(app.lesson.getByRole('heading', { name: title })).toBeVisible();
    }
  };
  await app.openLesson('A dialect of your own');
  await readOn('A definition', 'One constraint, one type', 'Your turn');
  const add = `irdl.operation @add {
    %narrow = irdl.is i32
    %wide = irdl.is i64
    %t = irdl.any_of(%narrow, %wide)
    irdl.operands(a: %t, b: %t)
    irdl.results(sum: %t)
  }\n`;
  await append(page, 'Dialects', add, 1);
  await expect(status).toHaveText('Solved');

  await app.button('Next lesson').click();
  await readOn('What it did', 'A name used twice', 'A rule that never ends');
  await expect(app.problems.first()).toContainText('the rule Swap never settles');
  await readOn('Your turn');
  await append(page, 'Rules', 'Pattern => replace op<calc.square>(op<calc.neg>(x: Value)) with x;');
  await expect(app.task).toContainText('is the square of');
  await expect(status).not.toHaveText('Solved');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  await append(page, 'Rules', 'op<calc.sqare>(x);');
  await expect(status).not.toHaveText('Solved');
  await page.getByRole('tab', { name: /^Problems/ }).click();
  await app.button("Change to 'calc.square'").click();
  await expect(status).toHaveText('Solved');

  await app.button('Next lesson').click();
  await readOn('All the way down', 'Which rule first?', 'Your turn');
  const neg = `Pattern Negation => replace op<calc.neg>(x: Value) -> (t: Type)
    with op<arith.muli>(x, op<arith.constant> {value = Convert(attr<"-1">, t)});`;
  await append(page, 'Rules', neg);
  await expect(status).toHaveText('Solved');

  await stranger.page.goto(await app.share());
  await expect(stranger.task.getByRole('status')).toHaveText('A solution');
  await expect(fileTab(stranger.page, 'Dialects')).toBeVisible();
  await stranger.button('Run').click();
  await expect(stranger.page.getByRole('log')).toContainText('42');
});

test('lines become a rule, in an editor that explains and completes it', async ({ app, page }) => {
  const text = `func.func @f(%x: i32) -> i32 {
  %two = arith.constant 2 : i32
  %double = arith.muli %x, %two : i32
  return %double : i32
}`;
  await app.visit({ language: 'mlir', text, pipeline: [{ flag: '--apply-rules' }], sideFiles: { rules: '// mine' } });
  await app.mlir.clickAt('‸%two =');
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('Shift+End');
  await app.mlir.pointAt('‸arith.muli');
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'right' });
  await expect(page.locator('.monaco-menu').locator('..')).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await page.getByRole('menuitem', { name: 'Make a Rule from These Lines' }).click({ delay: 200 });
  await expect(sideFile(page)).toContainText('let double = op<arith.muli>(x: Value, two.0)');
  await expect(sideFile(page)).toContainText('// mine');

  await expect(page.getByRole('textbox', { name: /^Rules editor/ })).toBeFocused();
  await page.keyboard.type('replace double with op<arith.addi');
  await expect(page.locator('.suggest-widget:visible')).toContainText('arith.addi');
  await page.keyboard.type('>(x, x);');
  await expect(app.stage('apply-rules')).toBeVisible();
  await sideFile(page).getByText('arith.muli').hover();
  await expect(page.locator('.monaco-hover:visible')).toContainText('lhs: Value, rhs: Value');
  await app.stage('apply-rules').click();
  await fileTab(page, 'Program').click();
  await expect(app.mlir.code).toContainText('arith.addi %x, %x');
});
