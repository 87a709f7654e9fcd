import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

export async function expectNoViolations(page: Page) {
  // Once for each document, since loading axe takes longer than most of its runs.
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(`${axe.source}; undefined`);
  }
  const { grave, framesLeftOut } = await page.evaluate(async () => {
    const { run } = (window as Window & { axe?: typeof axe }).axe!;
    // By default axe leaves out a frame that is slow to answer.
    const { violations, incomplete } = await run({ resultTypes: ['violations'], pingWaitTime: 0 });
    return {
      grave: violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
      framesLeftOut: incomplete.some(({ id }) => id === 'frame-tested'),
    };
  });
  expect({ grave, framesLeftOut }).toEqual({ grave: [], framesLeftOut: false });
}
