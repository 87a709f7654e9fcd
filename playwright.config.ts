import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { chromiumOptions, findHeadlessShell } from './scripts/browser.ts';

const port = Number(process.env.LOWERDECK_TEST_PORT ?? 4317);
/** Under a sub-path, so that every test also shows that the build runs from one. */
const url = `http://127.0.0.1:${port}/course/`;

export default defineConfig({
  testDir: 'e2e',
  // A test keeps about one core busy.
  workers: Math.min(availableParallelism(), 4),
  timeout: 120_000,
  expect: { timeout: 30_000 },
  // The retry only tells a flaky test from a broken one. Either fails the run.
  retries: process.env.CI ? 1 : 0,
  failOnFlakyTests: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: url,
    viewport: { width: 1400, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: chromiumOptions(process.env.LOWERDECK_CHROMIUM ?? findHeadlessShell()),
    // Filling its cache would slow every test. offline.spec.ts allows it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
  webServer: {
    command: `npx vite build --logLevel warn && npx vite preview --host 127.0.0.1 --port ${port} --strictPort --base /course/`,
    url,
    timeout: 300_000,
  },
});
