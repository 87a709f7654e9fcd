import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { chromiumOptions, findHeadlessShell } from './scripts/browser.ts';

const port = Number(process.env.LOWERDECK_TEST_PORT ?? 4317);
/** Under a sub-path, so that every test also shows that the build runs from one. */
const url = `http://127.0.0.1:${port}/course/`;

const chromium = chromiumOptions(process.env.LOWERDECK_CHROMIUM ?? findHeadlessShell());
/** Streaming parses a module anew though its code is cached. This list replaces Playwright's, which needs the last two. */
const DISABLED = 'ScriptStreaming,BackgroundResourceFetch,PaintHolding,AvoidUnnecessaryBeforeUnloadCheckSync';

const V8_FLAGS = [
  // A test runs much code briefly, and optimizing that costs more than it saves.
  '--invocation-count-for-maglev=5000',
  '--invocation-count-for-turbofan=50000',
  // Every core is busy, so work in the background or in slices is only more work.
  '--single-threaded',
  '--no-incremental-marking',
];

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/serve.ts',
  // A test keeps about one core busy.
  workers: Math.min(availableParallelism(), 4),
  timeout: 120_000,
  expect: { timeout: 30_000 },
  // The retry only tells a flaky test from a broken one. Either fails the run.
  retries: process.env.CI ? 1 : 0,
  failOnFlakyTests: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Firefox comes first, or one worker would still be at it when the others are done.
  projects: [
    { name: 'firefox', testMatch: 'firefox.spec.ts' },
    { name: 'chromium', testIgnore: 'firefox.spec.ts' },
  ],
  use: {
    baseURL: url,
    viewport: { width: 1400, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: {
      ...chromium,
      args: [...chromium.args!, `--disable-features=${DISABLED}`, `--js-flags=${V8_FLAGS.join(' ')}`],
    },
    // Filling its cache would slow every test. offline.spec.ts allows it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});
