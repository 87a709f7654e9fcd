// The checks that all other tests lean on have to be able to fail.
import { expectNoViolations, expectNoViolationsInEitherTheme, switchTheme } from './axe.ts';
import { expect, test } from './test.ts';

test.describe(() => {
  test.use({ sharesTab: false });

  for (const turn of ['first', 'second']) {
    test(`the ${turn} test in a profile finds no storage, and no opener`, async ({ page }) => {
      await page.goto('icon.svg');
      expect(await page.evaluate(() => [localStorage.length, sessionStorage.length, opener])).toEqual([0, 0, null]);
      await page.evaluate(() => {
        for (const storage of [localStorage, sessionStorage]) storage.setItem('left', 'behind');
      });
    });
  }

  test('meant to fail: a test with an uncaught error', async ({ app, context }) => {
    test.fail();
    await Promise.all([
      context.waitForEvent('weberror'),
      app.page.evaluate(() => reportError(new Error('on purpose'))),
    ]);
  });

  test('axe looks into frames', async ({ page }) => {
    await page.setContent(
      '<html lang="en"><title>Outside</title><iframe title="Inside" srcdoc="<button></button>"></iframe>',
    );
    await expect(expectNoViolations(page)).rejects.toThrow('button-name');
  });

  test('axe measures a text that has passed again on another ground', async ({ page }) => {
    const show = (ground: string) =>
      page.setContent(`<html lang="en"><title>Page</title><div style="background: ${ground}"><p>Text</p></div>`);
    await show('white');
    await expectNoViolations(page);
    await show('#333');
    await expect(expectNoViolations(page)).rejects.toThrow('color-contrast');
  });

  test('axe finds one kind of token that is too pale, and text that is too dark in the other theme', async ({
    app,
    page,
  }) => {
    await app.visit();
    await expect(app.mlir.code.getByText('llvm.func')).not.toHaveClass('mtk1');
    const kind = await app.mlir.code.getByText('llvm.func').getAttribute('class');
    await page.addStyleTag({ content: `[data-theme='dark'] .view-line span { color: #444 !important }` });
    await expect(expectNoViolationsInEitherTheme(page)).rejects.toThrow('#444444');
    await switchTheme(page);
    await page.addStyleTag({ content: `[class='${kind}'] { color: #ccc !important }` });
    await expect(expectNoViolations(page)).rejects.toThrow('#cccccc');
  });
});

for (const turn of ['first', 'second', 'third']) {
  test(`the ${turn} test in a shared tab finds no draft, preference or tall drawer`, async ({ app, page }) => {
    expect(await page.evaluate(() => Object.values(localStorage).join())).not.toContain('@left');
    await expect(app.button('Colour bands')).toHaveAttribute('aria-pressed', 'false');
    expect((await page.locator('.drawer').boundingBox())!.height).toBeLessThan(200);
    if (turn === 'first') await app.visit({ language: 'llvm', text: 'declare void @left()', tab: 'types' });
    if (turn === 'second') await app.button('Colour bands').click();
  });
}
