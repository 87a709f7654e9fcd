// One of the two editors, as a person meets it.
import { expect, type FrameLocator, type Locator, type Page } from '@playwright/test';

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
    // The region of that name. Finding it by role would work out the role of every token, at every step.
    this.root = scope.locator(`section[aria-label='${name}']`);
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

  async goToEnd() {
    await this.focus();
    await this.page.keyboard.press('ControlOrMeta+End');
  }

  async typeAtEnd(text: string) {
    await this.goToEnd();
    await this.page.keyboard.type(text);
  }

  /** As one edit, for a test that is not about typing: each key would convert the text and draw the result. */
  async append(text: string) {
    await this.goToEnd();
    await this.page.keyboard.insertText(text);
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
