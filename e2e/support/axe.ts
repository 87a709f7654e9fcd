import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type axe from 'axe-core';

const SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Most of axe's time goes into contrast, so a text that looks like one that has passed is not measured again. */
const passedLooks = new Set<string>();

const RULES_ON_COLOUR = ['color-contrast', 'link-in-text-block'];

/** On which a tab of the drawer is checked. */
export const SCREENS = [
  { width: 390, themes: 'the light theme', expectAccessible: expectNoViolations },
  { width: 1400, themes: 'either theme', expectAccessible: expectNoViolationsInEitherTheme },
];

/** Leaves the page in the theme that it did not have. */
export async function expectNoViolationsInEitherTheme(page: Page) {
  await expectNoViolations(page);
  await switchTheme(page);
  await expectNoViolations(page, RULES_ON_COLOUR);
}

export async function switchTheme(page: Page) {
  const coloured = page.locator('.view-lines:has(span[class]:not([class^=mtk1]))');
  const count = await coloured.count();
  const wasDark = await page.evaluate(() => document.documentElement.dataset.theme === 'dark');
  await page.emulateMedia({ colorScheme: wasDark ? 'light' : 'dark' });
  // The editors follow the page. With the next frame they may show plain text, until they have found its tokens again.
  await page.waitForFunction((wasDark) => !document.querySelector('.monaco-editor.vs-dark') === wasDark, wasDark);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect.poll(() => coloured.count()).toBeGreaterThanOrEqual(count);
}

export async function expectNoViolations(page: Page, runOnly?: string[]) {
  // Once for each document, since loading axe takes longer than most of its runs.
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(`${SOURCE}; undefined`);
  }
  const { passed, ...found } = await page.evaluate(runAxe, { runOnly, passedBefore: [...passedLooks].join('\n') });
  for (const look of passed) passedLooks.add(look);
  expect(found).toEqual({ grave: [], framesLeftOut: false });
}

/** Runs in the page. */
async function runAxe({ runOnly, passedBefore }: { runOnly?: string[]; passedBefore: string }) {
  const { configure, run } = (window as Window & { axe?: typeof axe }).axe!;
  const marks = [...document.querySelectorAll('.view-overlays > div')].map((line) => ({
    box: line.getBoundingClientRect(),
    classes: [...line.children].map((mark) => mark.className).join(),
  }));
  const marksBelow = (token: Element) => {
    const { x, bottom } = token.getBoundingClientRect();
    const below = marks.filter(({ box }) => box.left <= x && box.top < bottom - 1 && bottom - 1 < box.bottom);
    return below.map(({ classes }) => classes).join();
  };

  const isText = (node: Node) => node instanceof Text && node.data.trim() !== '';
  /** Of a token that is to stand for its kind. axe passes over punctuation, and gives up on what is partly hidden. */
  const isMeasurable = (token: Element) => {
    const { left, right, top, bottom } = token.getBoundingClientRect();
    const corners = [document.elementFromPoint(left + 1, top + 2), document.elementFromPoint(right - 1, bottom - 2)];
    return /\w\w/.test(token.textContent) && corners.every((found) => found === token);
  };
  const known = new Set(passedBefore.split('\n'));
  const looks = new Map<Element, string>();
  const chooseFrom = (element: Element, backdrop: string) => {
    const { color, fontSize, fontWeight, backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
    const layer = `${backgroundColor} ${backgroundImage} ${opacity}`;
    const ground = layer === 'rgba(0, 0, 0, 0) none 1' ? backdrop : `${backdrop}/${layer}`;
    const isToken = element.matches('.view-line span, .line-numbers');
    const look = [ground, element.localName, element.getAttribute('class'), color, fontSize, fontWeight]
      .concat(isToken ? marksBelow(element) : (element.parentElement?.getAttribute('class') ?? ''))
      .join();
    const hasText = element.matches('input, select, textarea') || [...element.childNodes].some(isText);
    const isNew = hasText && !known.has(look) && (!isToken || isMeasurable(element));
    element.toggleAttribute('data-measure', isNew);
    if (isNew) looks.set(element, look);
    // An editor has hundreds of each kind.
    if (isNew && isToken) known.add(look);
    for (const child of element.children) chooseFrom(child, ground);
  };
  chooseFrom(document.documentElement, '');

  configure({ rules: [{ id: 'color-contrast', selector: '[data-measure]' }] });
  // By default axe leaves out a frame that is slow to answer.
  const { violations, passes, incomplete } = await run({
    runOnly,
    selectors: false,
    elementRef: true,
    pingWaitTime: 0,
  });
  const measured = passes.find(({ id }) => id === 'color-contrast')?.nodes ?? [];
  return {
    grave: violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    framesLeftOut: incomplete.some(({ id }) => id === 'frame-tested'),
    passed: measured.flatMap(({ element }) => looks.get(element!) ?? []),
  };
}
