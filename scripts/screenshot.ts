// Takes the README's picture from the production build.
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { chromiumOptions } from './browser.ts';

const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({
    viewport: { width: 1360, height: 720 },
    deviceScaleFactor: 1.5,
    serviceWorkers: 'block',
  });
  await page.goto(server.resolvedUrls!.local[0]);
  await page.getByRole('button', { name: 'Examples' }).click();
  await page.getByRole('menuitem', { name: 'From scf.for to branches' }).click();
  await page.getByRole('button', { name: /^convert-scf-to-cf/ }).click();
  await page.getByRole('button', { name: 'Diff' }).click();
  await page.getByRole('button', { name: 'Hide the drawer' }).click();
  await page.getByRole('heading', { name: 'Lowerdeck' }).click();
  await page.locator('.line-insert').first().waitFor();
  await page.screenshot({ path: 'docs/screenshot.png' });
} finally {
  await browser.close();
  await server.close();
}
