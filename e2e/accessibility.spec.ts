import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, test } from './support/playground.ts';

async function expectNoViolations(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(grave.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))).toEqual(
    [],
  );
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing grave in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.visit();
    await expect(app.mlir.code).toContainText('llvm.func');
    await expectNoViolations(page);

    await app.openExample('From scf.for to branches');
    await app.stage('convert-scf-to-cf').click();
    await app.button('Diff').click();
    await page.locator('.line-insert').first().waitFor();
    await expectNoViolations(page);

    await app.stage('Source').click();
    await app.mlir.typeAtEnd('llvm.func @bad(!llvm.ptr<token>)');
    await expect(app.llvm.root).toContainText('Out of date');
    for (const opener of ['Examples', 'Drafts', 'Share', 'Add pass', 'Paste or copy the pipeline', /^MLIR 22/]) {
      await app.button(opener).click();
      await page.locator('.floating').waitFor();
      await expectNoViolations(page);
      await page.keyboard.press('Escape');
      await expect(page.locator('.floating')).toHaveCount(0);
    }
  });
}

test('the chosen theme survives a reload', async ({ app, page }) => {
  await app.visit();
  await app.button('Use the dark theme').click();
  await page.reload();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 23, 28)');
  await expect(app.llvm.root.locator('.monaco-editor-background')).toHaveCSS('background-color', 'rgb(20, 23, 28)');
});

test('Tab indents, and after Escape it leaves the editor', async ({ app, page }) => {
  await app.visit({ language: 'llvm', text: '; a\n' });
  await app.llvm.typeAtEnd('');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('separator', { name: 'Resize the panes' })).toBeFocused();
  expect(await app.llvm.text()).toBe('; a\n  ');
});

test('on a phone the panes are tabs, and nothing sticks out', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 780 });
  await app.visit();
  await app.llvm.typeAtEnd('declare void @phone()');
  await expect(app.mlir.root).toHaveCount(0);
  await page.getByRole('tab', { name: 'MLIR' }).click();
  await expect(app.mlir.code).toContainText('llvm.func @sum');

  await app.openExample('Matrix multiplication');
  await app.stage('lower-affine').click();
  await expect(app.mlir.code).toContainText('scf.for');
  for (const name of ['Share', 'Restore replaced text', 'Remove all passes', 'Download the MLIR', 'MLIR 22 (auto)']) {
    await expect(app.button(name)).toBeInViewport({ ratio: 1 });
  }
  await expectNoViolations(page);
});
