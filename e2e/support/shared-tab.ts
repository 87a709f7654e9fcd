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
    firstArrangements.set(this.page, await this.tidyUp());
  }

  override visit(workspace = FIRST_EXAMPLE) {
    return this.follow(workspace, 0);
  }

  /** Leaves nothing that the next test could take for its own result. A tab that cannot be put back is closed. */
  async clear() {
    const { page, viewport } = this;
    await Promise.all([
      page.setViewportSize(viewport),
      page.emulateMedia({ colorScheme: 'light', reducedMotion: null }),
    ]);
    await Promise.all([page.mouse.move(0, 0), page.keyboard.press('Escape')]);
    if ((await this.tidyUp()) !== firstArrangements.get(page)) await page.close();
  }

  private async tidyUp() {
    await this.follow(PLACEHOLDER, 2);
    return this.page.evaluate(resetAndDescribe);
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

/**
 * Runs in the page. It empties the storage, dismisses the notices and gives the drawer its first height.
 * Then it tells what else no link sets: preferences, the sizes of the panes, and whatever floats over them.
 */
async function resetAndDescribe() {
  const preferences = ['theme', 'type-size', 'bands'].map((name) => localStorage.getItem(`lowerdeck.${name}`));
  localStorage.clear();
  for (const button of document.querySelectorAll<HTMLElement>('.notice [aria-label=Dismiss]')) button.click();
  const splitter = document.querySelector('[aria-label="Resize the drawer"]')!;
  const { x, y, width, height } = splitter.getBoundingClientRect();
  splitter.dispatchEvent(
    new MouseEvent('dblclick', { bubbles: true, clientX: x + width / 2, clientY: y + height / 2 }),
  );
  await new Promise(requestAnimationFrame);
  const parts = document.querySelectorAll('.pane-body, .floating, .notice, .find-widget.visible, .shadow-root-host');
  return JSON.stringify([preferences, [...parts].map((part) => [part.className, part.clientWidth, part.clientHeight])]);
}
