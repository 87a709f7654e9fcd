// The checks that all other tests lean on have to be able to fail.
import { expectNoViolations } from './axe.ts';
import { expect, test } from './playground.ts';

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
  await Promise.all([context.waitForEvent('weberror'), app.page.evaluate(() => reportError(new Error('on purpose')))]);
});

test('axe looks into frames', async ({ page }) => {
  await page.setContent(
    '<html lang="en"><title>Outside</title><iframe title="Inside" srcdoc="<button></button>"></iframe>',
  );
  await expect(expectNoViolations(page)).rejects.toThrow('button-name');
});

test('axe finds one kind of token that is too pale', async ({ app, page }) => {
  await app.visit();
  await expect(app.mlir.code.getByText('llvm.func')).not.toHaveClass('mtk1');
  const kind = await app.mlir.code.getByText('llvm.func').getAttribute('class');
  await page.addStyleTag({ content: `[class='${kind}'] { color: #ccc !important }` });
  await expect(expectNoViolations(page)).rejects.toThrow('color-contrast');
});
