// A tab that tests share. The app loads once, and each visit is a link that it follows.
import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type { WorkspaceInput } from '../../src/link/index.ts';
import { Playground } from './playground.ts';

const FIRST_EXAMPLE: WorkspaceInput = {
  language: 'llvm',
  text: readFileSync(new URL('../../src/app/examples/sources/loop.ll', import.meta.url), 'utf8'),
};
const PLACEHOLDER: WorkspaceInput = { language: 'llvm', text: '@placeholder = external global i8' };

/** For each tab, how it was arranged before any test. */
const firstArrangements = new WeakMap<Page, string>();

export class SharedTab extends Playground {
  private readonly placeholders = this.page.locator('.view-lines', { hasText: '@placeholder' });

  async start() {
    if (firstArrangements.has(this.page)) return;
    await this.showPlaceholder();
    firstArrangements.set(this.page, await this.page.evaluate(tidyUp));
  }

  override async visit(workspace = FIRST_EXAMPLE) {
    await super.visit(workspace);
    // The app marks the entry of a link once it has opened it.
    await this.page.waitForFunction(() => history.state !== null);
    await expect(this.placeholders).toHaveCount(0);
  }

  /** Leaves nothing that the next test could take for its own result. A tab that cannot be put back is closed. */
  async clear() {
    await this.page.mouse.move(0, 0);
    await this.page.keyboard.press('Escape');
    await this.showPlaceholder();
    if ((await this.page.evaluate(tidyUp)) !== firstArrangements.get(this.page)) await this.page.close();
  }

  private async showPlaceholder() {
    await super.visit(PLACEHOLDER);
    await expect(this.placeholders).toHaveCount(2);
  }
}

/**
 * Runs in the page. It empties the storage, dismisses the notices and gives the drawer its first height.
 * Then it tells what else no link sets: preferences, the sizes of the panes, and whatever floats over them.
 */
async function tidyUp() {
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
