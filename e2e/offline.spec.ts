// These run on a host of their own, which can go away and be updated, and which sends the header of docs/hosting.md.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { Playground } from './support/playground.ts';
import { test as base, expect } from './support/test.ts';

const FOLDER = '/~teacher/compilers/lowerdeck';
const POLICY = /^Content-Security-Policy: (.+)$/m.exec(readFileSync('docs/hosting.md', 'utf8'))![1];

class Host {
  /** Served in place of the build's files. */
  private readonly changed = new Map<string, string>();
  private readonly files = sirv('dist/app', { dev: true });
  readonly server = createServer((request, response) => {
    response.setHeader('Content-Security-Policy', POLICY);
    if (!request.url!.startsWith(FOLDER)) return void response.writeHead(404).end();
    request.url = request.url!.slice(FOLDER.length);
    const path = request.url.replace(/\?.*/, '');
    const type = path.endsWith('.js') ? 'text/javascript' : 'text/html';
    if (this.changed.has(path)) response.writeHead(200, { 'Content-Type': type }).end(this.changed.get(path));
    else this.files(request, response);
  });

  goAway() {
    this.server.close().closeAllConnections();
  }

  async listen(port: number) {
    await once(this.server.listen(port, '127.0.0.1'), 'listening');
  }

  release(title: string) {
    const read = (name: string) => readFileSync(`dist/app/${name}`, 'utf8');
    this.changed.set('/index.html', read('index.html').replace('<title>Lowerdeck', `<title>${title}`));
    this.changed.set('/sw.js', read('sw.js').replace(/(index\.html",revision:")\w+/, `$1${title}`));
  }
}

const test = base.extend<{ host: Host }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, provide) => {
    const host = new Host();
    await host.listen(0);
    await provide(host);
    host.goAway();
  },
  baseURL: ({ host }, provide) => provide(`http://127.0.0.1:${(host.server.address() as AddressInfo).port}${FOLDER}/`),
  serviceWorkers: 'allow',
  sharesTab: false,
});

// A first visit fills the service worker's cache, which takes as long as either step.
test('the app stays in the browser', async ({ app, page, context, host, baseURL }) => {
  await app.visit();
  await expect(page.getByText('Works offline')).toBeVisible({ timeout: 60_000 });
  const other = new Playground(await context.newPage());
  await page.bringToFront();

  await test.step('after one visit, everything works with no network', async () => {
    host.goAway();
    await app.openLesson('From memory to values');
    await app.button('Next').click();
    await app.mlir.root.locator('.line-delete').first().waitFor();

    await app.reload();
    await app.llvm.paste('declare void @offline()\n');
    const link = await app.share();
    await page.getByRole('tab', { name: 'QR code' }).click();
    await expect(page.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
    await page.keyboard.press('Escape');
    await other.page.goto(link.replace('#', '?embed#'));
    await expect(other.button('Open in Lowerdeck')).toBeVisible();
    await expect(other.llvm.code).toContainText('@offline');
  });

  await test.step('an update waits until it is asked for, and until no other tab needs the old files', async () => {
    await host.listen(Number(new URL(baseURL!).port));
    await other.visit();
    await other.page.waitForFunction(() => navigator.locks.query().then(({ held }) => held?.length === 2));
    await page.bringToFront();

    host.release('Newer');
    await page.evaluate(() => navigator.serviceWorker.ready.then((registration) => registration.update()));
    await app.button('Update').click();
    await expect(page.getByText('first close the other tabs')).toBeVisible();
    await expect(other.page).toHaveTitle('Lowerdeck');
    await other.page.close();
    await app.llvm.append('; typed');
    await expect(page).toHaveTitle('Lowerdeck');

    await app.button('Update').click();
    await expect(page).toHaveTitle('Newer');
    await expect(app.llvm.code).toContainText('; typed');
  });
});
