// A tab that tests share. The app loads once, and each visit is a link that it follows.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { createWorkspace, encodeLink, type WorkspaceInput } from '../../src/link/index.ts';
import { Playground } from './playground.ts';

const FIRST_EXAMPLE: WorkspaceInput = {
  language: 'llvm',
  text: readFileSync(new URL('../../src/app/examples/sources/loop.ll', import.meta.url), 'utf8'),
};
const PLACEHOLDER: WorkspaceInput = { language: 'llvm', text: '@placeholder = external global i8' };

/** For each tab, how it was arranged before any test. */
const firstArrangements = new WeakMap<Page, string>();

export class SharedTab extends Playground {
  private readonly viewport = this.page.viewportSize()!;

  async start() {
    if (firstArrangements.has(this.page)) return;
    await super.visit(PLACEHOLDER);
    await this.follow(PLACEHOLDER, 2);
    firstArrangements.set(this.page, await this.page.evaluate(describeArrangement));
    await this.page.evaluate(() => localStorage.clear());
  }

  override visit(workspace = FIRST_EXAMPLE) {
    return this.follow(workspace, 0);
  }

  /** Leaves nothing that the next test could take for its own result. A tab that cannot be put back is closed. */
  async clear() {
    const { page, viewport } = this;
    const isAsAtFirst = async () => (await page.evaluate(describeArrangement)) === firstArrangements.get(page);
    await Promise.all([page.setViewportSize(viewport), page.mouse.move(0, 0), page.keyboard.press('Escape')]);
    await this.follow(PLACEHOLDER, 2);
    // Putting things back restyles the whole page, and few tests call for it.
    if (!(await isAsAtFirst())) {
      await page.emulateMedia({ colorScheme: 'light', reducedMotion: null });
      await page.evaluate(resetNoticesAndDrawer);
      if (!(await isAsAtFirst())) return page.close();
    }
    await page.evaluate(() => localStorage.clear());
  }

  /** Until the link is open, and that many editors show the placeholder. */
  private async follow(workspace: WorkspaceInput, placeholders: number) {
    await this.page.evaluate((hash) => void (location.hash = hash), await encodeLink(createWorkspace(workspace)));
    await this.page.waitForFunction((count) => {
      const texts = [...document.querySelectorAll('.view-lines')].map(({ textContent }) => textContent);
      // The app marks the entry of a link once it has opened it.
      const isOpen = history.state !== null && texts.length > 0;
      return isOpen && texts.filter((text) => text.includes('@placeholder')).length === count;
    }, placeholders);
  }
}

/** Runs in the page. It tells what no link sets: preferences, the sizes of the panes, and whatever floats over them. */
function describeArrangement() {
  const preferences = ['theme', 'type-size', 'bands'].map((name) => localStorage.getItem(`lowerdeck.${name}`));
  const isEmulating = matchMedia('(prefers-color-scheme: dark), (prefers-reduced-motion)').matches;
  const parts = document.querySelectorAll('.pane-body, .floating, .notice, .find-widget.visible, .shadow-root-host');
  const boxes = [...parts].map((part) => [part.className, part.clientWidth, part.clientHeight]);
  return JSON.stringify([preferences, isEmulating, boxes]);
}

/** Runs in the page. */
async function resetNoticesAndDrawer() {
  for (const button of document.querySelectorAll<HTMLElement>('.notice [aria-label=Dismiss]')) button.click();
  const splitter = document.querySelector('[aria-label="Resize the drawer"]')!;
  const { x, y, width, height } = splitter.getBoundingClientRect();
  splitter.dispatchEvent(
    new MouseEvent('dblclick', { bubbles: true, clientX: x + width / 2, clientY: y + height / 2 }),
  );
  await new Promise(requestAnimationFrame);
}
