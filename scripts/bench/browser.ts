// The production build in Chromium.
import { gzipSync } from 'node:zlib';
import { chromium, type Browser, type Page } from 'playwright-core';
import { build, preview } from 'vite';
import { createWorkspace, encodeLink } from '../../src/link/index.ts';
import { chromiumOptions } from '../browser.ts';
import { lineCount, median, type Row } from './measure.ts';
import { clangOutput } from './programs.ts';
import { MLIR_LINES, timeUntilShown, typingInFunctions } from './typing.ts';

const HEADER_LINES = 4;

/** A global on the first line that can have one, whose name each key press lengthens. It is on view in both panes. */
async function openForTyping(browser: Browser, url: string, module: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 }, serviceWorkers: 'block' });
  await page.goto(
    `${url}#${await encodeLink(createWorkspace({ text: module.replace(/(?<=^target triple.*\n)/m, '@typed = global i32 0\n'), language: 'llvm' }))}`,
  );
  await page.locator(MLIR_LINES).getByText('@typed').waitFor({ timeout: 120_000 });
  await page.getByRole('region', { name: 'LLVM IR', exact: true }).getByRole('textbox').first().focus();
  for (const key of [
    'ControlOrMeta+Home',
    ...Array<string>(HEADER_LINES).fill('ArrowDown'),
    ...Array<string>('@typed'.length).fill('ArrowRight'),
  ])
    await page.keyboard.press(key);
  return page;
}

async function typeLetters(page: Page, count: number): Promise<number[]> {
  const times: number[] = [];
  for (let length = 1; length <= count; length++) {
    times.push(await timeUntilShown(page, 'x', MLIR_LINES, `@typed${'x'.repeat(length)}(`));
    await page.waitForTimeout(100);
  }
  return times;
}

async function latency(browser: Browser, url: string): Promise<Row> {
  const text = clangOutput(200, '-O0');
  const page = await openForTyping(browser, url, text);
  const figure = median(await typeLetters(page, 25));
  await page.close();
  return {
    work: `Key press to the other pane, ${lineCount(text)}`,
    measured: 'median of 25',
    figure,
    limit: 50,
    unit: 'ms',
  };
}

async function longestTask(browser: Browser, url: string): Promise<Row> {
  const text = clangOutput(35_000, '-O0');
  const page = await openForTyping(browser, url, text);
  await page.waitForTimeout(3000);
  // The browser reports tasks of 50 ms and more. A late timer also shows shorter ones that follow each other at once.
  const watch = await page.evaluateHandle(() => {
    const state = { task: 50, pause: 0, last: performance.now() };
    new PerformanceObserver((entries) => {
      for (const { duration } of entries.getEntries()) state.task = Math.max(state.task, duration);
    }).observe({ type: 'longtask' });
    setInterval(() => {
      state.pause = Math.max(state.pause, performance.now() - state.last);
      state.last = performance.now();
    });
    return state;
  });
  await typeLetters(page, 10);
  // The draft is saved a moment after the last key.
  await page.waitForTimeout(1000);
  const { task, pause } = await watch.jsonValue();
  await page.close();
  return {
    work: `Longest main-thread task while typing, ${lineCount(text)}`,
    measured: `at most, over 10 keys; a timer waited up to ${pause.toFixed(0)} ms`,
    figure: task,
    limit: 100,
    unit: 'ms',
  };
}

async function gzipMegabytes(files: readonly string[]): Promise<number> {
  const sizes = await Promise.all(files.map(async (file) => gzipSync(await (await fetch(file)).arrayBuffer()).length));
  return sizes.reduce((total, size) => total + size) / 1e6;
}

/** Monaco is held back until the first conversion is on screen, which shows that it does not wait for the editor. */
async function firstLoad(browser: Browser, url: string): Promise<Row> {
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const page = await context.newPage();
  const fetched = new Set<string>();
  context.on('requestfinished', (request) => request.url().startsWith(url) && fetched.add(request.url()));
  const converted = page.locator('[aria-label="MLIR"]').getByText('llvm.func').first();
  const fetchedFirst = converted.waitFor().then(() => [...fetched]);
  await page.route(/monaco/i, (route) => fetchedFirst.then(() => route.continue()));
  await page.goto(url, { waitUntil: 'commit' });
  const first = await fetchedFirst;
  await page.locator(MLIR_LINES).getByText('llvm.func').first().waitFor();
  await context.close();
  const [figure, withEditor] = await Promise.all([first, [...fetched]].map(gzipMegabytes));
  const measured = `${withEditor.toFixed(2)} MB until the editor is live`;
  return { work: 'First load, gzip, to the first conversion', measured, figure, limit: 0.7, unit: 'MB' };
}

async function* served(measure: (browser: Browser, url: string) => AsyncIterable<Row>): AsyncIterable<Row> {
  await build({ logLevel: 'error' });
  const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch(chromiumOptions());
  try {
    yield* measure(browser, server.resolvedUrls!.local[0]);
  } finally {
    await browser.close();
    await server.close();
  }
}

export function inBrowser(): AsyncIterable<Row> {
  return served(async function* (browser, url) {
    for (const measure of [latency, longestTask, firstLoad]) yield await measure(browser, url);
  });
}

export function typing(): AsyncIterable<Row> {
  return served(typingInFunctions);
}
