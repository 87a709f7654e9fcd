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

interface Idle {
  /** The tab that keeps the profile's process alive. */
  readonly opener: Page;
  /** A tab in which the app still runs, and the file whose tests share it. */
  readonly shared?: { readonly page: Page; readonly file: string };
}

export class Profiles {
  private readonly browser: Browser;
  private readonly idle = new Map<string, Idle>();

  constructor(browser: Browser) {
    this.browser = browser;
  }

  /**
   * A profile takes its options from the test that makes it, and goes on to tests with the same `key`.
   * With a `file`, its tab stays open for the next test of that file.
   */
  async lend(key: string, file: string | undefined, use: (profile: Profile) => Promise<void>) {
    const { opener, shared } = this.idle.get(key) ?? { opener: await this.newOpener() };
    this.idle.delete(key);
    const context = opener.context();
    if (shared && shared.file !== file) await shared.page.close();
    const page = shared && shared.file === file ? shared.page : await newTabBeside(opener);

    await use({ context, page });

    for (const tab of context.pages().filter((tab) => tab !== opener && tab !== page)) {
      // The app saves as it is left. A tab in another process could do so after it counts as closed.
      await tab.goto(INERT_FILE);
      await tab.close();
    }
    if (file === undefined) await page.close();
    this.idle.set(key, { opener, shared: file === undefined ? undefined : { page, file } });
  }

  async lendNew(use: (profile: Profile) => Promise<void>) {
    const context = await this.browser.newContext();
    await use({ context, page: await context.newPage() });
    await context.close();
  }

  async close() {
    for (const { opener } of this.idle.values()) await opener.context().close();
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
