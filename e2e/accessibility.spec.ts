import type { Locator } from '@playwright/test';
import { expectNoViolations, expectNoViolationsInEitherTheme } from './support/axe.ts';
import { expect, test } from './support/test.ts';

test('axe finds nothing grave in either theme', async ({ app, page }) => {
  await app.visit();
  await expect(app.mlir.code).toContainText('llvm.func');
  await expectNoViolationsInEitherTheme(page);

  await app.openExample('From scf.for to branches');
  await app.stage('convert-scf-to-cf').click();
  await app.button('Diff').click();
  await page.locator('.line-insert').first().waitFor();
  await expectNoViolationsInEitherTheme(page);

  await app.stage('Source').click();
  await app.mlir.append('llvm.func @bad(!llvm.ptr<token>)');
  await expect(app.llvm.root).toContainText('Out of date');
  for (const opener of ['Examples', 'Drafts', 'Share', 'Add pass', 'Paste or copy the pipeline', /^MLIR 22/]) {
    await app.button(opener).click();
    await page.locator('.floating').waitFor();
    await expectNoViolationsInEitherTheme(page);
    await page.keyboard.press('Escape');
    await expect(page.locator('.floating')).toHaveCount(0);
  }
});

test("axe finds nothing grave in the classroom's views in either theme", async ({ app, page }) => {
  await app.openLesson('Phis and block arguments');
  await app.button('Step 5: Your turn').click();
  await app.button('Hint').click();
  await expect(app.task).toContainText('So far');
  await app.button('Lessons').click();
  await page.getByRole('menuitem').first().waitFor();
  await expectNoViolationsInEitherTheme(page);
  await page.keyboard.press('Escape');

  await app.button('Present').click();
  await app.button('Hide results').click();
  await expectNoViolationsInEitherTheme(page);
  await app.button('Stop presenting').click();

  await app.button('Edit a copy of the lesson').click();
  await app.lesson.getByRole('textbox').fill('# No steps');
  await expect(app.lesson).toContainText('needs a step');
  await app.button('Share').click();
  await page.getByRole('tab', { name: 'QR code' }).click();
  await app.button('Show it to the room').waitFor();
  await expectNoViolationsInEitherTheme(page);
  await page.keyboard.press('Escape');

  await app.button('Keyboard shortcuts').click();
  await expectNoViolationsInEitherTheme(page);
});

test('a lesson is found and taken by keyboard alone, and ? lists the shortcuts', async ({ app, page }) => {
  const tabTo = async (target: Locator) => {
    for (let presses = 0; presses < 20 && !(await target.evaluate((it) => it === document.activeElement)); presses++)
      await page.keyboard.press('Tab');
    await expect(target).toBeFocused();
  };
  await app.visit();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Step through a lesson');
  await page.keyboard.press('Escape');
  await expect(app.button('Keyboard shortcuts')).toBeFocused();

  await app.button('Lessons').press('Enter');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('menuitem', { name: 'A first function' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(app.button('Lessons')).toBeFocused();
  await tabTo(app.button('Next'));
  for (let step = 1; step < 4; step++) await page.keyboard.press('Enter');
  await expect(app.task).toContainText('So far');
  await tabTo(app.llvm.root.getByRole('textbox').first());
});

test('the list of shortcuts leads to the licences of the editor, the fonts and the workers', async ({ app, page }) => {
  await app.visit();
  await app.button('Keyboard shortcuts').click();
  const [tab] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Third-party licences' }).click(),
  ]);
  await tab.waitForLoadState();
  const notices = await tab.locator('body').textContent();
  for (const part of [
    'monaco-editor',
    'markedjs',
    'Codicons',
    'SIL OPEN FONT LICENSE',
    '@dagrejs/dagre',
    'workbox-core',
  ])
    expect(notices).toContain(part);
  await tab.close();
});

test('the chosen theme and the colour bands survive a reload', async ({ app, page }) => {
  await app.visit();
  await app.button('Use the dark theme').click();
  await app.button('Colour bands').click();
  await app.reload();
  await expect(page.locator('.band').first()).toBeVisible();
  await app.button('Colour bands').click();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 23, 28)');
  await expect(app.llvm.root.locator('.monaco-editor-background')).toHaveCSS('background-color', 'rgb(20, 23, 28)');
  await app.button('Use the light theme').click();
  await expect(page.locator('body')).not.toHaveCSS('background-color', 'rgb(20, 23, 28)');
});

test('Tab indents, and after Escape it leaves the editor', async ({ app, page }) => {
  await app.visit({ language: 'llvm', text: '; a\n' });
  await app.llvm.goToEnd();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(app.button('Colour bands')).toBeFocused();
  expect(await app.llvm.text()).toBe('; a\n  ');
});

test('on a phone the panes are tabs, and nothing sticks out', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 780 });
  await app.visit();
  await app.llvm.typeAtEnd('declare void @phone()');
  await expect(app.mlir.root).toHaveCount(0);
  await page.getByRole('tab', { name: 'MLIR' }).click();
  await expect(app.mlir.code).toContainText('llvm.func @sum');

  await app.button('Examples').click();
  await expect(page.getByRole('menuitem', { name: 'Third-party licences' })).toHaveAttribute('href', /notices/);
  await page.keyboard.press('Escape');
  await app.openExample('Matrix multiplication');
  await app.stage('lower-affine').click();
  await expect(app.mlir.code).toContainText('scf.for');
  for (const name of ['Share', 'Restore replaced text', 'Remove all passes', 'Download the MLIR', 'MLIR 22 (auto)']) {
    await expect(app.button(name)).toBeInViewport({ ratio: 1 });
  }
  await expectNoViolations(page);

  await app.openLesson('A first function');
  await app.button('Next').click();
  await expect.poll(() => app.llvm.pointedAt()).toEqual(['%area = mul i32 %w, %h']);
  for (const name of ['Next', 'Close the lesson', 'Share']) await expect(app.button(name)).toBeInViewport({ ratio: 1 });
  await app.button("Hide the lesson's text").click();
  await expect(app.lesson).toHaveText('A first function', { useInnerText: true });
});
