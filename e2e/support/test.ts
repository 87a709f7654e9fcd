// What each test is given. Every test fails on an uncaught error, a policy violation or a foreign request.
import { type BrowserContext, test as base, expect } from '@playwright/test';
import { Playground } from './playground.ts';
import { type Profile, Profiles } from './profiles.ts';
import { SharedTab } from './shared-tab.ts';
import { mapOnlyOurFrames } from './stacks.ts';

export { expect };

mapOnlyOurFrames();

interface Fixtures {
  app: Playground;
  stranger: Playground;
  /** Where requests may go: to the app, and to a page that a test sets up around an embed. */
  hostOrigins: Set<string>;
  watch: (context: BrowserContext) => void;
  /** Asks for a context that no test has used, with nothing in its caches. */
  isCold: boolean;
  /** Off for a test that needs a fresh start or empty storage, or that adds a script or a route to its page. */
  sharesTab: boolean;
  /** Lends a browser profile to one of the test's people. */
  withProfile: (keepsTab: boolean, use: (profile: Profile) => Promise<void>) => Promise<void>;
  profile: Profile;
}

export const test = base.extend<Fixtures, { profiles: Profiles }>({
  isCold: [false, { option: true }],
  sharesTab: [true, { option: true }],
  profiles: [
    async ({ browser }, provide) => {
      const profiles = new Profiles(browser);
      await provide(profiles);
      await profiles.close();
    },
    { scope: 'worker' },
  ],

  withProfile: ({ profiles, isCold, serviceWorkers, viewport, isMobile, hasTouch, colorScheme, locale }, provide) =>
    provide((keepsTab, use) => {
      const key = JSON.stringify([keepsTab, viewport, isMobile, hasTouch, colorScheme, locale]);
      // A service worker would outlive its test.
      return isCold || serviceWorkers === 'allow' ? profiles.lendNew(use) : profiles.lend(key, keepsTab, use);
    }),
  profile: ({ withProfile, sharesTab }, provide) => withProfile(sharesTab, provide),
  context: ({ profile }, provide) => provide(profile.context),
  page: ({ profile }, provide) => provide(profile.page),

  hostOrigins: ({ baseURL }, provide) => provide(new Set([new URL(baseURL!).origin])),

  watch: async ({ hostOrigins }, provide) => {
    const faults: string[] = [];
    const watched: BrowserContext[] = [];
    await provide((context) => {
      watched.push(context);
      context.on('weberror', (error) => faults.push(`uncaught: ${error.error().stack || error.error().message}`));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) faults.push(message.text());
      });
      context.on('request', (request) => {
        const url = new URL(request.url());
        if (url.protocol !== 'data:' && !hostOrigins.has(url.origin)) faults.push(`request to ${url.href}`);
      });
    });
    // The contexts go on to other tests.
    for (const context of watched)
      for (const event of ['weberror', 'console', 'request']) context.removeAllListeners(event);
    expect(faults).toEqual([]);
  },

  app: async ({ context, page, watch, sharesTab }, provide) => {
    watch(context);
    if (!sharesTab) return provide(new Playground(page));
    const app = new SharedTab(page);
    await app.start();
    await provide(app);
    await app.clear();
  },

  /** Someone else's browser, which shares no storage with the first. */
  stranger: ({ withProfile, watch }, provide) =>
    withProfile(false, ({ context, page }) => {
      watch(context);
      return provide(new Playground(page));
    }),
});
