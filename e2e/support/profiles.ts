// In a new browser context, much of a test goes into opening a window, starting a process and compiling Monaco. So
// profiles are used again: each test gets a new tab and empty storage, where the app's compiled code is at hand.
import type { Browser, BrowserContext, Page } from '@playwright/test';

/** Of the app's origin, and runs nothing. */
const INERT_FILE = 'icon.svg';

export interface Profile {
  readonly context: BrowserContext;
  readonly page: Page;
}

export class Profiles {
  private readonly browser: Browser;
  /** For each idle profile, the tab that keeps its process alive. */
  private readonly idle = new Map<string, Page>();

  constructor(browser: Browser) {
    this.browser = browser;
  }

  /** A profile takes its options from the test that makes it, and goes on to tests with the same `key`. */
  async lend(key: string, use: (profile: Profile) => Promise<void>) {
    const opener = this.idle.get(key) ?? (await this.newOpener());
    this.idle.delete(key);
    const context = opener.context();
    // Only a tab that another opens shares its process.
    const [page] = await Promise.all([
      context.waitForEvent('page'),
      opener.evaluate(() => {
        localStorage.clear();
        open()!.opener = null;
      }),
    ]);

    await use({ context, page });

    for (const tab of context.pages().filter((tab) => tab !== opener)) {
      // The app saves as it is left. A tab in another process could do so after it counts as closed.
      if (tab !== page) await tab.goto(INERT_FILE);
      await tab.close();
    }
    this.idle.set(key, opener);
  }

  async lendNew(use: (profile: Profile) => Promise<void>) {
    const context = await this.browser.newContext();
    await use({ context, page: await context.newPage() });
    await context.close();
  }

  async close() {
    for (const opener of this.idle.values()) await opener.context().close();
  }

  private async newOpener() {
    // Chromium keeps compiled code only for a profile on disk. Playwright makes and removes the folder.
    const context = await this.browser.browserType().launchPersistentContext('');
    const [opener] = context.pages();
    await opener.goto(INERT_FILE);
    return opener;
  }
}
