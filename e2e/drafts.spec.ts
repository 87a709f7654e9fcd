import { expect, Playground, test } from './support/playground.ts';

test('whatever gets replaced is in the list of drafts', async ({ app, page }) => {
  await app.visit();
  await app.llvm.paste('declare void @before_paste()\n');
  await app.llvm.paste('declare void @before_link()\n');
  await app.visit({ language: 'llvm', text: 'declare void @linked()\n' });
  await expect(app.llvm.code).toContainText('@linked');
  await app.openExample('Struct layout');
  await page.reload();

  await app.button('Drafts').click();
  const drafts = page.getByRole('dialog', { name: 'Drafts' }).getByRole('listitem');
  await expect(drafts).toHaveText([/Struct layout/, /Shared link/, /@before_link/, /@before_paste/]);
  await app.button('Delete @before_link').click();
  await expect(drafts).toHaveCount(3);
  await app.button(/^@before_paste/).click();
  await expect(app.llvm.code).toContainText('@before_paste');

  await app.button('Undo').click();
  await app.button('Drafts').click();
  await expect(drafts.filter({ hasText: '@before_link' })).toHaveCount(1);
});

test('Back and Forward move between drafts, with their edits', async ({ app, page }) => {
  await app.visit();
  await app.llvm.typeAtEnd('; first');
  await app.openExample('Struct layout');
  await app.llvm.typeAtEnd('; second');
  await page.goBack();
  await expect(app.llvm.code).toContainText('; first');
  await expect(app.mlir.code).toContainText('@sum');
  await page.goForward();
  await expect(app.llvm.code).toContainText('; second');
  await expect(app.mlir.code).toContainText('@last_reading');
});

test('two tabs that start from one draft each keep their own text', async ({ app, context }) => {
  await app.visit({ language: 'llvm', text: '; start\n' });
  await app.llvm.typeAtEnd('; one');
  await app.page.reload();
  await expect(app.llvm.code).toContainText('; one');
  const second = new Playground(await context.newPage());
  await second.visit();
  await second.llvm.typeAtEnd(' and two');
  await second.page.reload();
  await expect(second.llvm.code).toContainText('; one and two');

  await app.llvm.typeAtEnd(' alone');
  await app.page.reload();
  await expect(app.llvm.code).toContainText('; one alone');
  await second.page.reload();
  await expect(second.llvm.code).toContainText('; one and two');
});

const STORAGE_FAULTS = {
  full: () => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // The next, smaller piece may still fit.
      }
    }
  },
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  },
};

for (const [fault, cause] of Object.entries(STORAGE_FAULTS)) {
  test(`${fault} storage gives a message, and the app keeps working`, async ({ app, page }) => {
    await page.addInitScript(cause);
    await app.visit();
    await app.llvm.paste('declare void @unsaved()\n');
    await expect(page.getByText('storage is full or blocked')).toBeVisible();
    await expect(app.mlir.code).toContainText('llvm.func @unsaved');
    await app.openExample('Struct layout');
    await app.button('Restore replaced text').click();
    await expect(app.llvm.code).toContainText('@unsaved');
  });
}
