// Finds the browser that the tests and the screenshot run in.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

export function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

export function findChromium(): string | undefined {
  return process.env.LOWERDECK_CHROMIUM ?? findOnPath(NAMES);
}

export function findFirefox(): string | undefined {
  return findOnPath(['firefox-esr', 'firefox']);
}

/** Without a path, Playwright uses the browser that it installed itself. */
export function chromiumOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] };
}
