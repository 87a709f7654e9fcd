// The playground as a person meets it. Every test fails on an uncaught error, a policy violation or a foreign request.
import { readFileSync, writeFileSync } from 'node:fs';
import {
  type BrowserContext,
  test as base,
  expect,
  type FrameLocator,
  type Locator,
  type Page,
} from '@playwright/test';
import { createWorkspace, encodeLink, type WorkspaceInput } from '../../src/link/index.ts';
import { type Profile, Profiles } from './profiles.ts';

export { expect };

const FIRST_EXAMPLE: WorkspaceInput = {
  language: 'llvm',
  text: readFileSync(new URL('../../src/app/examples/sources/loop.ll', import.meta.url), 'utf8'),
};
const CHARACTER_WIDTH = 8;
const BEYOND_A_DOUBLE_CLICK_MS = 500;

export class Pane {
  readonly root: Locator;
  /** Only the lines on screen, with every run of spaces as one. */
  readonly code: Locator;
  private readonly page: Page;
  private readonly name: string;

  constructor(page: Page, scope: Page | FrameLocator, name: string) {
    this.page = page;
    this.name = name;
    this.root = scope.getByRole('region', { name, exact: true });
    this.code = this.root.locator('.editor-layer').first().locator('.view-lines');
  }

  async focus() {
    await this.code.waitFor();
    await this.root.getByRole('textbox').first().focus();
  }

  /** Over everything that is there. */
  async paste(text: string) {
    await this.focus();
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.press('ControlOrMeta+V');
  }

  async typeAtEnd(text: string) {
    await this.focus();
    await this.page.keyboard.press('ControlOrMeta+End');
    await this.page.keyboard.type(text);
  }

  /** All of it, by way of the Copy button. */
  async text() {
    await this.root.getByRole('button', { name: `Copy the ${this.name}` }).click();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The lines on screen that a lesson points at, or that have another mark, from the top. */
  pointedAt(mark = '.pointed-line') {
    return this.root.evaluate((root, selector) => {
      const topOf = (element: Element) => Math.round(element.getBoundingClientRect().top);
      const tops = [...root.querySelectorAll(selector)].map(topOf).sort((a, b) => a - b);
      const lines = [...root.querySelectorAll('.view-line')];
      return tops.map((top) =>
        lines
          .find((line) => topOf(line) === top)
          ?.textContent.replace(/\s+/g, ' ')
          .trim(),
      );
    }, mark);
  }

  /** For each error, the characters that are drawn over its underline. */
  underlined() {
    return this.decorated('.squiggly-error');
  }

  /** For each decoration on screen, the characters that are drawn over it. */
  decorated(selector: string) {
    return this.root.evaluate(
      (root, selector) =>
        [...root.querySelectorAll(selector)].map((decoration) => {
          const box = decoration.getBoundingClientRect();
          const walker = document.createTreeWalker(root.querySelector('.view-lines')!, NodeFilter.SHOW_TEXT);
          let text = '';
          for (let node = walker.nextNode(); node; node = walker.nextNode()) {
            for (let at = 0; at < node.textContent!.length; at++) {
              const range = new Range();
              range.setStart(node, at);
              range.setEnd(node, at + 1);
              const { x, y, width, height } = range.getBoundingClientRect();
              const [middleX, middleY] = [x + width / 2, y + height / 2];
              if (box.left < middleX && middleX < box.right && box.top < middleY && middleY < box.bottom) {
                text += range.toString().replace('\u00a0', ' ');
              }
            }
          }
          return text;
        }),
      selector,
    );
  }

  /** `place` is some text on screen, in which `‸` stands before the character that is meant. */
  async pointAt(place: string) {
    // Out of the way of a hover that the last place may have brought up.
    await this.page.mouse.move(0, 0);
    await expect(this.page.locator('.monaco-hover:visible')).toHaveCount(0);
    await expect(this.code).toContainText(place.replace('‸', ''));
    const { x, y } = await this.pointOf(place);
    await this.page.mouse.move(x + 1, y);
    await this.page.mouse.move(x, y);
  }

  /** Until the cursor is there: a new editor still folds and repaints its lines, which can take them from under a click. */
  async clickAt(place: string) {
    const cursor = this.root.locator('.editor-layer').first().locator('.cursor').first();
    await expect(async () => {
      await this.pointAt(place);
      await this.page.mouse.down();
      await this.page.mouse.up();
      // The editor draws its cursor with the next frame.
      await this.code.evaluate(() => new Promise(requestAnimationFrame));
      const { x, y } = await this.pointOf(place);
      const box = await cursor.evaluate((cursor) => cursor.getBoundingClientRect().toJSON() as DOMRect);
      expect(Math.hypot(box.x - x, box.y + box.height / 2 - y)).toBeLessThan(CHARACTER_WIDTH);
    }).toPass({ intervals: [BEYOND_A_DOUBLE_CLICK_MS], timeout: 30_000 });
  }

  private pointOf(place: string) {
    const [text, shift] = [place.replace('‸', ''), Math.max(0, place.indexOf('‸'))];
    // In one step, since the editor replaces a line's element whenever it paints it.
    return this.code.evaluate(
      (code, [text, shift]) => {
        const placeIn = (line: Element) => line.textContent.replaceAll('\u00a0', ' ').indexOf(text);
        const line = [...code.children].find((line) => placeIn(line) >= 0)!;
        let at = placeIn(line) + shift;
        const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
        while (at >= walker.nextNode()!.textContent!.length) at -= walker.currentNode.textContent!.length;
        const range = new Range();
        range.setStart(walker.currentNode, at);
        range.setEnd(walker.currentNode, at + 1);
        const { x, y, height } = range.getBoundingClientRect();
        return { x: x + 3, y: y + height / 2 };
      },
      [text, shift] as const,
    );
  }

  /** The hover that the pointer brings up there. */
  async hoverAt(place: string) {
    const hover = this.page.locator('.monaco-hover:visible');
    // A new editor starts listening to the pointer only once the page is idle.
    await expect(async () => {
      await this.pointAt(place);
      await hover.waitFor({ timeout: 5000 });
    }).toPass();
    return hover;
  }
}

export class Playground {
  readonly page: Page;
  readonly llvm: Pane;
  readonly mlir: Pane;
  readonly problems: Locator;
  /** The names in the pipeline strip, from stage 0 on. */
  readonly stages: Locator;
  readonly lesson: Locator;
  readonly task: Locator;
  private readonly scope: Page | FrameLocator;

  /** An embed's scope is its frame. */
  constructor(page: Page, scope: Page | FrameLocator = page) {
    this.page = page;
    this.scope = scope;
    this.llvm = new Pane(page, scope, 'LLVM IR');
    this.mlir = new Pane(page, scope, 'MLIR');
    this.lesson = scope.getByRole('region', { name: 'Lesson' });
    this.task = scope.getByRole('region', { name: 'Task' });
    this.problems = scope.getByRole('list', { name: 'Problems' }).getByRole('listitem');
    this.stages = scope.locator('.chip-name');
  }

  /** As a first visit, or by a link to the given workspace. */
  async visit(workspace?: WorkspaceInput) {
    await this.page.goto(workspace ? `./#${await encodeLink(createWorkspace(workspace))}` : './');
    await this.page.locator('.view-lines').first().waitFor();
  }

  button(name: string | RegExp) {
    return this.scope.getByRole('button', { name, exact: true });
  }

  stage(name: string) {
    return this.button(new RegExp(`^${name}(,|$)`));
  }

  async openExample(title: string) {
    await this.button('Examples').click();
    await this.page.getByRole('menuitem', { name: title }).click();
  }

  async openLesson(title: string) {
    const item = this.page.getByRole('menuitem', { name: title });
    const courses = this.page.locator('[role=menuitem][aria-expanded]');
    await this.button('Lessons').click();
    await courses.first().waitFor();
    for (const course of await courses.all()) if ((await item.count()) === 0) await course.click();
    await item.click();
    await this.lesson.getByRole('heading').first().waitFor();
  }

  async openFile(name: string, content: string | Buffer) {
    // From a buffer, Playwright would build the file in the page, byte by byte.
    const path = base.info().outputPath(name);
    writeFileSync(path, content);
    const chooser = this.page.waitForEvent('filechooser');
    await this.button('Open').click();
    await (await chooser).setFiles(path);
  }

  /** Leaves the popover open. */
  async share() {
    await this.button('Share').click();
    return this.page.getByRole('textbox', { name: 'Link' }).inputValue();
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

/** A tab that the tests of one file share. The app loads once, and each visit is a link that it follows. */
class RunningPlayground extends Playground {
  private readonly placeholders = this.page.locator('.view-lines', { hasText: '@placeholder' });

  override async visit(workspace = FIRST_EXAMPLE) {
    await super.visit(workspace);
    // The app marks the entry of a link once it has opened it.
    await this.page.waitForFunction(() => history.state !== null);
    await expect(this.placeholders).toHaveCount(0);
  }

  /** Leaves nothing on screen that the next test could take for its own result. */
  async clear() {
    await this.page.mouse.move(0, 0);
    await this.page.keyboard.press('Escape');
    await super.visit({ language: 'llvm', text: '@placeholder = external global i8' });
    await expect(this.placeholders).toHaveCount(2);
    await this.button('Dismiss').evaluateAll((buttons: HTMLElement[]) => buttons.forEach((button) => button.click()));
  }
}

interface Fixtures {
  app: Playground;
  stranger: Playground;
  /** Where requests may go: to the app, and to a page that a test sets up around an embed. */
  hostOrigins: Set<string>;
  watch: (context: BrowserContext) => void;
  /** Asks for a context that no test has used, with nothing in its caches. */
  isCold: boolean;
  /** For a file whose tests need no fresh start and no empty storage. Loading the app is half of a test's work. */
  sharesTab: boolean;
  /** Lends the browser profile of one of the test's people. */
  withProfile: (person: string, file: string | undefined, use: (profile: Profile) => Promise<void>) => Promise<void>;
  profile: Profile;
}

export const test = base.extend<Fixtures, { profiles: Profiles }>({
  isCold: [false, { option: true }],
  sharesTab: [false, { option: true }],
  profiles: [
    async ({ browser }, provide) => {
      const profiles = new Profiles(browser);
      await provide(profiles);
      await profiles.close();
    },
    { scope: 'worker' },
  ],

  withProfile: ({ profiles, isCold, serviceWorkers, viewport, isMobile, hasTouch, colorScheme, locale }, provide) =>
    provide((person, file, use) =>
      // A service worker would outlive its test.
      isCold || serviceWorkers === 'allow'
        ? profiles.lendNew(use)
        : profiles.lend(JSON.stringify([person, viewport, isMobile, hasTouch, colorScheme, locale]), file, use),
    ),
  profile: ({ withProfile, sharesTab }, provide, { file }) =>
    withProfile('visitor', sharesTab ? file : undefined, provide),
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

  app: async ({ context, page, watch, sharesTab, viewport }, provide) => {
    watch(context);
    if (!sharesTab) return provide(new Playground(page));
    const app = new RunningPlayground(page);
    await provide(app);
    await page.setViewportSize(viewport!);
    await page.emulateMedia({ colorScheme: 'light' });
    await app.clear();
  },

  /** Someone else's browser, which shares no storage with the first. */
  stranger: ({ withProfile, watch }, provide) =>
    withProfile('stranger', undefined, ({ context, page }) => {
      watch(context);
      return provide(new Playground(page));
    }),
});
