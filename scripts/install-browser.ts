// Installs a Chromium for the browser tests, unless there is one.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium, findOnPath } from './browser.ts';

async function hasPlaywrightsOwn(): Promise<boolean> {
  const { chromium } = await import('playwright-core');
  return existsSync(chromium.executablePath());
}

if (findChromium() === undefined && !(await hasPlaywrightsOwn())) {
  const mayUseApt = process.getuid?.() === 0 && findOnPath(['apt-get']) !== undefined;
  const command = mayUseApt
    ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium'
    : 'npx playwright install chromium';
  console.log(`There is no Chromium or Chrome on PATH. Installing one with: ${command}`);
  execSync(command, { stdio: 'inherit' });
}
