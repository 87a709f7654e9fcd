// In a new browser context, much of a test goes into opening a window, starting a process and compiling Monaco. So
// profiles are used again: a test gets a new tab and empty storage, where the app's compiled code is at hand,
// or the very tab of the test before it.
import type { Browser, BrowserContext, Page } from '@playwright/test';

/** Of the app's origin, and runs nothing. */
const INERT_FILE = 'icon.svg';

export interface Profile {
  readonly context: BrowserContext;
  readonly page: Page;
}

export class Profiles {
  private readonly browser: Browser;
  /** A profile's `opener` is the tab that keeps its process alive. */
  private readonly idle: { readonly key: string; readonly opener: Page }[] = [];

  constructor(browser: Browser) {
    this.browser = browser;
  }

  /**
   * A profile takes its options from the test that makes it, and goes on to tests with the same `key`.
   * With `keepsTab`, so does its tab, unless the test closes that.
   */
  async lend(key: string, keepsTab: boolean, use: (profile: Profile) => Promise<void>) {
    const at = this.idle.findIndex((profile) => profile.key === key);
    const opener = at < 0 ? await this.newOpener() : this.idle.splice(at, 1)[0].opener;
    const context = opener.context();
    const page = context.pages().find((tab) => tab !== opener) ?? (await newTabBeside(opener));

    await use({ context, page });

    for (const tab of context.pages().filter((tab) => tab !== opener && tab !== page)) {
      // The app saves as it is left. A tab in another process could do so after it counts as closed.
      await tab.goto(INERT_FILE);
      await tab.close();
    }
    if (!keepsTab) await page.close();
    // While it has a route, a context does without its caches.
    await context.unrouteAll();
    this.idle.unshift({ key, opener });
  }

  async lendNew(use: (profile: Profile) => Promise<void>) {
    const context = await this.browser.newContext();
    await use({ context, page: await context.newPage() });
    await context.close();
  }

  async close() {
    await Promise.all(this.idle.map(({ opener }) => opener.context().close()));
  }

  private async newOpener() {
    // Chromium keeps compiled code only for a profile on disk. Playwright makes and removes the folder.
    const context = await this.browser.browserType().launchPersistentContext('');
    const [opener] = context.pages();
    await opener.goto(INERT_FILE);
    return opener;
  }
}

async function newTabBeside(opener: Page) {
  // Only a tab that another opens shares its process.
  const [page] = await Promise.all([
    opener.context().waitForEvent('page'),
    opener.evaluate(() => {
      localStorage.clear();
      open()!.opener = null;
    }),
  ]);
  return page;
}
