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

/** A Chromium without windows, tabs and menus, which takes less time than the whole of it. */
export function findHeadlessShell(): string | undefined {
  return findOnPath(['chromium-headless-shell', 'chrome-headless-shell']);
}

export function findFirefox(): string | undefined {
  return findOnPath(['firefox-esr', 'firefox']);
}

/** Without a path, Playwright uses the browser that it installed itself. */
export function chromiumOptions(executablePath: string | undefined = findChromium()): LaunchOptions {
  return { executablePath, args: ['--disable-gpu', '--disable-quic'] };
}
