import { createHash, randomBytes } from 'node:crypto';
import jsQR from 'jsqr';
import { expect, test } from './support/test.ts';
import { MLIR_LOOP } from './support/texts.ts';
import { downloadBy, selectedIn } from './support/work.ts';

test('a shared link shows a stranger what the sender saw', async ({ app, page, stranger }) => {
  await app.openExample('From scf.for to branches');
  await app.stage('reconcile-unrealized-casts').or(app.stage('convert-cf-to-llvm')).last().press('Space');
  await app.stage('convert-scf-to-cf').click();
  await page.getByRole('radio', { name: 'Exact' }).click();
  await expect(app.mlir.code).toContainText('@factorial(%arg0: i64)');
  await page.getByRole('tab', { name: 'Types' }).click();
  await app.mlir.focus();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('Shift+ArrowDown');
  await app.button('Share').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await app.clipboard();
  expect(link).toMatch(/\/course\/#v1\.[\w-]+$/);

  await stranger.page.goto(link);
  await expect(stranger.stage('convert-scf-to-cf')).toHaveAttribute('aria-current', 'step');
  await expect(stranger.stages).toHaveText(await app.stages.allTextContents());
  await expect(stranger.page.getByRole('tab', { name: 'Types' })).toHaveAttribute('aria-selected', 'true');
  await expect(stranger.button(/switched off/)).toHaveCount(1);
  await expect(stranger.mlir.code).toContainText('@factorial(%arg0: i64)');
  await expect(stranger.mlir.code).toContainText('cf.cond_br');
  await expect(stranger.mlir.root.locator('.view-overlays > div:has(.selected-text)')).toHaveCount(2);
});

test('a link that was cut off gets a message and costs nothing', async ({ app, page }) => {
  await app.visit();
  await app.llvm.append('; my note');
  await app.button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  for (const isFreshLoad of [false, true]) {
    if (isFreshLoad) await page.goto('about:blank');
    await page.goto(link.slice(0, -20));
    await expect(page.getByText('This link is damaged or was cut off')).toBeVisible();
    await expect(app.llvm.code).toContainText('; my note');
  }
});

test('a link is offered as Markdown, and as a QR code that scans', async ({ app, page }) => {
  await app.openFile('a [b].ll', 'declare void @scanned()\n');
  await expect(app.mlir.code).toContainText('@scanned');
  await page.keyboard.press('ControlOrMeta+S');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.getByRole('tab', { name: 'Markdown' }).click();
  await app.button('Copy').click();
  await expect.poll(() => app.clipboard()).toBe(`[a \\[b\\].ll](${link})`);

  await page.getByRole('tab', { name: 'QR code' }).click();
  await app.button('Show it to the room').click();
  const picture = await page.getByRole('dialog', { name: 'Scan to open' }).getByRole('img').screenshot();
  const SIDE = 400;
  const pixels = await page.evaluate(
    async ([png, side]) => {
      const canvas = new OffscreenCanvas(side, side).getContext('2d')!;
      canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 0, 0, side, side);
      return new Uint8Array(canvas.getImageData(0, 0, side, side).data);
    },
    [new Uint8Array(picture), SIDE] as const,
  );
  expect(jsQR(new Uint8ClampedArray(pixels), SIDE, SIDE)?.data).toBe(link);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Scan to open' })).toBeHidden();
});

test('a link too long for chat tools comes with a warning, and a file takes its place', async ({
  app,
  page,
  stranger,
}) => {
  const noise = Array.from({ length: 120 }, (_, line) => `; ${createHash('sha256').update(`${line}`).digest('hex')}\n`);
  await app.visit({ language: 'llvm', text: `declare void @long(i8)\n${noise.join('')}`, view: 'exact' });
  await app.button('Share').click();
  await expect(page.getByText('too long for some chat tools')).toBeVisible();
  await page.getByRole('tab', { name: 'QR code' }).click();
  await expect(page.getByText('does not fit in a QR code')).toBeVisible();
  const file = await downloadBy(app, 'Save a file');

  await stranger.visit();
  await stranger.openFile('renamed.txt', file);
  await expect(stranger.mlir.code).toContainText('llvm.func @long(i8)');
  await expect(stranger.page.getByRole('radio', { name: 'Exact' })).toBeChecked();
});

test('a selection ends with the text that it was made in', async ({ app, page, stranger }) => {
  await app.visit({ language: 'mlir', text: MLIR_LOOP });
  await app.mlir.clickAt('‸scf.yield');
  await page.keyboard.press('Shift+End');
  await app.stage('convert-scf-to-cf').click();
  await expect(app.mlir.code).toContainText('cf.cond_br');
  await app.mlir.clickAt('‸cf.cond_br');
  await page.keyboard.press('Shift+End');
  await app.stage('convert-cf-to-llvm').click();
  await stranger.page.goto(await app.share());
  await expect(stranger.mlir.code).toContainText('llvm.cond_br');
  expect([await selectedIn(app.mlir), await selectedIn(stranger.mlir)]).toEqual([[], []]);

  // The export is the same at every stage.
  await app.llvm.clickAt('‸ret i64');
  await page.keyboard.press('Shift+End');
  await app.stage('Source').click();
  await stranger.page.goto(await app.share());
  await expect.poll(() => selectedIn(stranger.llvm)).toEqual([expect.stringContaining('ret i64')]);
});

test('a selection in Diff is shared, among added lines and among removed ones', async ({ app, page, stranger }) => {
  await app.visit({ language: 'mlir', text: MLIR_LOOP, stage: 1, diff: true });
  const diff = app.mlir.root.locator('.editor.modified');
  await diff.locator('.line-insert').first().waitFor();
  await diff.getByText('cf.cond_br').dblclick();
  await stranger.page.goto(await app.share());
  await expect.poll(() => selectedIn(stranger.mlir)).toEqual([expect.stringContaining('cf.cond_br')]);

  await page.keyboard.press('Escape');
  await diff.getByText('scf.yield').dblclick();
  await stranger.page.goto(await app.share());
  await expect.poll(() => selectedIn(stranger.mlir)).toEqual([expect.stringContaining('scf.yield')]);
  await expect(stranger.mlir.root.locator('.editor.original').getByText('scf.yield')).toBeInViewport();
});

test('a link leaves the address bar once its text is edited, and a reload keeps the edit', async ({ app, page }) => {
  await app.visit({ language: 'llvm', text: 'declare void @shared()\n' });
  await expect(page).toHaveURL(/#v1\./);
  await app.llvm.typeAtEnd('; edited');
  await expect(page).toHaveURL(/\/course\/$/);
  await app.reload();
  await expect(app.llvm.code).toContainText('; edited');
});

test('work that no link can hold is offered only as a file', async ({ app, page, stranger }) => {
  await app.openFile('big.ll', `declare void @big()\n; ${randomBytes(780_000).toString('base64')}\n`);
  await expect(app.mlir.code).toContainText('@big');
  await page.evaluate(() => navigator.clipboard.writeText('as it was'));
  await app.button('Share').click();
  await expect(page.getByRole('dialog', { name: 'Share' })).toContainText('would be too long');
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveCount(0);
  expect(await app.clipboard()).toBe('as it was');

  const file = await downloadBy(app, 'Save a file');
  await stranger.visit();
  await stranger.openFile('big.lowerdeck.json', file);
  await expect(stranger.mlir.code).toContainText('@big');
});

test.describe(() => {
  test.use({ sharesTab: false });

  test('a browser that cannot inflate is told so, and keeps the link for a newer one', async ({ app, page }) => {
    await page.addInitScript(() =>
      Object.assign(window, { CompressionStream: undefined, DecompressionStream: undefined }),
    );
    await app.visit({ language: 'llvm', text: 'declare void @good()\n' });
    await expect(page.getByText(/browser is too old.*Firefox \d+/)).toBeVisible();
    await expect(page).toHaveURL(/#v1\./);
    await app.button('Share').click();
    await expect(page.getByRole('dialog', { name: 'Share' })).toContainText(/too old.*Save a file/);
  });
});
