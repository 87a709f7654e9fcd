import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

export async function expectNoViolations(page: Page) {
  // Once for each document, since loading axe takes longer than most of its runs.
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(`${axe.source}; undefined`);
  }
  const { grave, framesLeftOut } = await page.evaluate(async () => {
    const { run } = (window as Window & { axe?: typeof axe }).axe!;
    // Most of axe's time goes into contrast, so of the tokens that look alike and lie on the same marks, one will do.
    const marks = [...document.querySelectorAll('.view-overlays > div')].map((line) => ({
      box: line.getBoundingClientRect(),
      classes: [...line.children].map((mark) => mark.className).join(),
    }));
    const looks = new Set<string>();
    const exclude = [...document.querySelectorAll('.view-line span[class], .line-numbers')].filter((token) => {
      const { x, bottom } = token.getBoundingClientRect();
      const below = marks.filter(({ box }) => box.left <= x && box.top < bottom - 1 && bottom - 1 < box.bottom);
      const look = [token.className, token.closest('.view-lines')?.className, ...below.map(({ classes }) => classes)];
      return looks.size === looks.add(look.join('|')).size;
    });
    // By default axe leaves out a frame that is slow to answer.
    const { violations, incomplete } = await run({ exclude }, { resultTypes: ['violations'], pingWaitTime: 0 });
    return {
      grave: violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
      framesLeftOut: incomplete.some(({ id }) => id === 'frame-tested'),
    };
  });
  expect({ grave, framesLeftOut }).toEqual({ grave: [], framesLeftOut: false });
}
