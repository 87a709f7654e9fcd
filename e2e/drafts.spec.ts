import { Playground } from './support/playground.ts';
import { expect, test } from './support/test.ts';
import { LLVM_LOOP } from './support/texts.ts';
import { downloadBy, draftsOf, untilSaved } from './support/work.ts';

test('Back and Forward move between drafts, with their edits', async ({ app, page }) => {
  await app.visit();
  await app.llvm.append('; first');
  await app.openExample('Struct layout');
  await app.llvm.append('; second');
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
  await app.reload();
  await expect(app.llvm.code).toContainText('; one');
  const second = new Playground(await context.newPage());
  await second.visit();
  await second.llvm.typeAtEnd(' and two');
  await second.reload();
  await expect(second.llvm.code).toContainText('; one and two');

  await app.llvm.typeAtEnd(' alone');
  await app.reload();
  await expect(app.llvm.code).toContainText('; one alone');
  await second.reload();
  await expect(second.llvm.code).toContainText('; one and two');
});

for (const hears of [true, false]) {
  test(`a tab that only looks keeps off another's passes, ${hears ? 'having' : 'without having'} heard of them`, async ({
    app,
    context,
  }) => {
    await app.visit({ language: 'llvm', text: LLVM_LOOP });
    await app.llvm.append('; mine');
    await untilSaved(app, '; mine');
    const second = new Playground(await context.newPage());
    // As a tab that the browser has frozen.
    if (!hears)
      await second.page.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
    await second.visit();
    await expect(second.llvm.code).toContainText('; mine');

    await app.button('Paste or copy the pipeline').click();
    await app.page.getByRole('textbox', { name: 'Pipeline' }).fill('--cse --canonicalize');
    await app.button('Use this pipeline').click();
    await expect(app.stage('cse')).toBeVisible();
    await untilSaved(app, '--canonicalize');
    await second.page.getByRole('tab', { name: 'Graph' }).click();
    await second.reload();
    await app.reload();
    await expect(app.stage('cse')).toBeVisible();
    await expect(second.page.getByRole('tab', { name: 'Graph' })).toHaveAttribute('aria-selected', 'true');
  });
}

test.describe(() => {
  // These count the drafts, or add a script to the page.
  test.use({ sharesTab: false });

  test('whatever gets replaced is in the list of drafts', async ({ app }) => {
    await app.visit();
    await app.llvm.paste('declare void @before_paste()\n');
    await app.llvm.paste('declare void @before_link()\n');
    await app.visit({ language: 'llvm', text: 'declare void @linked()\n' });
    await expect(app.llvm.code).toContainText('@linked');
    await app.openExample('Struct layout');
    await app.reload();

    const drafts = await draftsOf(app);
    await expect(drafts).toHaveText([/Struct layout/, /Shared link/, /@before_link/, /@before_paste/]);
    await app.button('Delete @before_link').click();
    await expect(drafts).toHaveCount(3);
    await app.button(/^@before_paste/).click();
    await expect(app.llvm.code).toContainText('@before_paste');

    await app.button('Undo').click();
    await app.button('Drafts').click();
    await expect(drafts.filter({ hasText: '@before_link' })).toHaveCount(1);
  });

  test('an unedited link stays a draft, once, however many steps of lessons follow', async ({ app, page }) => {
    const linked = { language: 'llvm', text: LLVM_LOOP } as const;
    await app.visit(linked);
    await page.goto('about:blank');
    await app.visit(linked);
    await app.openLesson('A first function');
    for (let step = 0; step < 24; step++) await app.button(/^Next( lesson)?$/).click();
    await app.reload();
    const link = (await draftsOf(app)).filter({ hasText: 'Shared link' });
    await expect(link).toHaveText([/^@count.*define i32 @count\(i32 %limit\)/]);
  });

  test('all drafts go into one file, which another browser opens beside its own', async ({ app, stranger }) => {
    await app.visit();
    await app.llvm.paste('declare void @first()\n');
    await app.mlir.paste('llvm.func @second()\n');
    await draftsOf(app);
    const file = await downloadBy(app, 'Save all drafts');

    await stranger.visit({ language: 'llvm', text: 'declare void @theirs()\n' });
    await stranger.openFile('drafts.json', file.subarray(0, -40));
    await expect(stranger.page.getByText('Cannot open drafts.json: it is damaged')).toBeVisible();
    for (const message of ['Added 2 drafts', 'has all of these already']) {
      await stranger.openFile('drafts.json', file);
      await expect(stranger.page.getByText(message)).toBeVisible();
    }
    await stranger.reload();
    await expect(await draftsOf(stranger)).toHaveText([/^@theirs/, /^@second/, /^@first/]);
    await stranger.button(/^@first/).click();
    await expect(stranger.mlir.code).toContainText('llvm.func @first');
  });

  test('the browser is asked to keep the drafts once there is work in them', async ({ app, page }) => {
    await page.addInitScript(() => (navigator.storage.persist = () => Promise.resolve(true)));
    await app.visit();
    await draftsOf(app);
    await expect(page.getByText('may clear them')).toBeVisible();
    await page.keyboard.press('Escape');
    await app.llvm.append('; mine');
    await draftsOf(app);
    await expect(page.getByText('until you delete them')).toBeVisible();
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
      await expect(await draftsOf(app)).toHaveText([/^@unsaved.*Not saved/]);
    });
  }
});
