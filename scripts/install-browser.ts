// Installs a Chromium for the browser tests, unless there is one.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findChromium, findOnPath } from './browser.ts';

if (findChromium() === undefined && !existsSync(chromium.executablePath())) {
  const mayUseApt = process.getuid?.() === 0 && findOnPath(['apt-get']) !== undefined;
  const command = mayUseApt
    ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium'
    : 'npx playwright install chromium';
  console.log(`There is no Chromium or Chrome on PATH. Installing one with: ${command}`);
  execSync(command, { stdio: 'inherit' });
}
