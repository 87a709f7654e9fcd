import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { expectNoViolations } from './support/axe.ts';
import { Playground } from './support/playground.ts';
import { expect, test } from './support/test.ts';
import { draftsOf } from './support/work.ts';

/** As docs/hosting.md gives it. */
const SANDBOX = 'allow-scripts allow-same-origin allow-downloads allow-popups allow-popups-to-escape-sandbox';

const storageOf = (page: Page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));

const hostPage = (html: string) =>
  `<!doctype html><html lang="en"><title>Week 3</title><body style="width: 900px">${html}`;

/** On the app's own origin, where an embed could reach the visitor's drafts. */
async function showOnHostPage(page: Page, html: string) {
  await page.goto('third-party-notices.txt');
  await page.setContent(hostPage(html));
  return new Playground(page, page.frameLocator('iframe'));
}

async function embedSnippet(app: Playground, isReadOnly: boolean) {
  await app.button('Share').click();
  await app.page.getByRole('tab', { name: 'Embed' }).click();
  await app.page.getByRole('switch', { name: 'Read-only' }).setChecked(isReadOnly);
  return app.page.getByRole('textbox', { name: 'HTML' }).inputValue();
}

test.describe(() => {
  test.use({ sharesTab: false });

  test("an embed leaves the visitor's drafts and history alone, and hands its edits on", async ({
    app,
    page,
    context,
  }) => {
    await app.visit({ language: 'llvm', text: 'declare void @embedded()\n' });
    const snippet = await embedSnippet(app, false);
    await page.keyboard.press('Escape');
    await app.llvm.paste('declare void @mine()\n');
    const embed = await showOnHostPage(page, snippet.replace('<iframe', `<iframe sandbox="${SANDBOX}"`));
    const before = [await storageOf(page), await page.evaluate(() => history.length)];

    await expect(embed.mlir.code).toContainText('llvm.func @embedded');
    await expect(embed.button('Drafts')).toHaveCount(0);
    await embed.llvm.paste('declare void @pasted()\n');
    await embed.button('Restore replaced text').click();
    await embed.llvm.append('; edited there');
    await expectNoViolations(page);
    expect([await storageOf(page), await page.evaluate(() => history.length)]).toEqual(before);

    const opened = context.waitForEvent('page');
    await embed.button('Open in Lowerdeck').click();
    const full = new Playground(await opened);
    await expect(full.llvm.code).toContainText(/@embedded.*;.edited.there/);
    await full.button('Restore replaced text').click();
    await expect(full.llvm.code).toContainText('@mine');
  });

  test('an embed works on a page of another origin, and hands its edits on', async ({
    app,
    page,
    context,
    hostOrigins,
  }) => {
    await app.visit({ language: 'llvm', text: 'declare void @embedded()\n' });
    const frame = (await embedSnippet(app, false)).replace('<iframe', `<iframe sandbox="${SANDBOX}"`);
    const host = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(hostPage(frame)));
    await once(host.listen(0, '127.0.0.1'), 'listening');
    try {
      // Another name as well as another port, so that the browser also takes it for another site.
      const origin = `http://localhost:${(host.address() as AddressInfo).port}`;
      hostOrigins.add(origin);
      await page.goto(origin);
      const embed = new Playground(page, page.frameLocator('iframe'));
      await embed.llvm.typeAtEnd('declare void @typed()');
      await expect(embed.mlir.code).toContainText(/@embedded.*@typed/);
      await expect.poll(() => embed.llvm.text()).toContain('@typed');

      const opened = context.waitForEvent('page');
      await embed.button('Open in Lowerdeck').click();
      const full = new Playground(await opened);
      await expect(full.mlir.code).toContainText('llvm.func @typed');
      await expect(await draftsOf(full)).toHaveText([/^@embedded, @typed/, /^@embedded Shared link/]);
    } finally {
      host.close().closeAllConnections();
    }
  });
});

test('a read-only embed can be stepped through but not changed', async ({ app, stranger: { page } }) => {
  await app.openExample('From scf.for to branches');
  const snippet = await embedSnippet(app, true);
  const embed = await showOnHostPage(page, `<p style="height: 1000px">Notes</p>${snippet}`);
  await expect(embed.llvm.code).toContainText('@factorial');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await embed.mlir.typeAtEnd('vandal');
  await embed.stage('convert-scf-to-cf').click();
  await page.keyboard.press('Delete');
  await expect(embed.mlir.code).toContainText('cf.cond_br');
  await expect(embed.button('Add pass')).toBeHidden();
  await embed.stage('Source').click();
  await expect(embed.mlir.code).toContainText('scf.for');
  expect(await embed.mlir.text()).not.toContain('vandal');

  await showOnHostPage(page, snippet.replace(/#v1\.\w/, '#v1.!'));
  await expect(page.frameLocator('iframe').getByRole('alert').first()).toContainText('damaged');
  await expect(embed.llvm.root).not.toContainText('@factorial');
});

test('a read-only embed does not offer Upgrade', async ({ app, page, stranger }) => {
  await app.visit({ language: 'llvm', text: 'declare void @f(i8*)\n' });
  await expect(app.button('Upgrade')).toBeVisible();
  await stranger.page.goto(page.url().replace('#', '?embed=read-only#'));
  await expect(stranger.mlir.code).toContainText('!llvm.ptr<i8>');
  await expect(stranger.button('Upgrade')).toBeHidden();
});
