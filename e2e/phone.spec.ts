import type { Locator } from '@playwright/test';
import { expect, test } from './support/test.ts';

test.use({ hasTouch: true, isMobile: true });

const LINE_HEIGHT = 20;
const heightOf = async (locator: Locator) => (await locator.boundingBox())?.height ?? 0;

for (const [width, height, lines] of [
  [390, 664, 10],
  [664, 390, 10],
  [750, 342, 7],
]) {
  test(`at ${width} x ${height} a lesson leaves room for code, and targets fit a finger`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.visit();
    const small = () =>
      page
        .locator('button:visible')
        .evaluateAll((buttons) =>
          buttons
            .filter((button) => Math.min(button.clientWidth, button.clientHeight) < 40)
            .map((button) => button.ariaLabel ?? button.textContent),
        );
    expect(await small()).toEqual([]);

    // With errors, with a graph, and with a task and its passes.
    for (const [title, step, drawer] of [
      ['Types that cannot exist', 'Step 3: Vectors and widths', /3 errors/],
      ['Phis and block arguments', 'Step 1: Blocks and branches', /Graph/],
      ['Why pass order matters', 'Step 4: Your turn', /1 error/],
    ] as const) {
      await app.openLesson(title);
      await app.button(step).tap();
      await expect(page.getByRole('tab', { name: drawer })).toBeInViewport({ ratio: 1 });
      await expect.poll(() => heightOf(page.locator('.pane-body'))).toBeGreaterThan(lines * LINE_HEIGHT);
      expect(await heightOf(page.locator('.lesson-body'))).toBeGreaterThan(7 * LINE_HEIGHT);
      expect(await small()).toEqual([]);
    }

    await page.getByRole('tab', { name: 'Problems' }).tap();
    await expect(app.problems.first()).toBeInViewport();
    await app.button('Hide the drawer').tap();
    await app.button("Hide the lesson's text").tap();
    await expect(app.task).toBeHidden();
    await expect.poll(() => heightOf(page.locator('.pane-body'))).toBeGreaterThan(lines * LINE_HEIGHT);
  });
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow', sharesTab: false, viewport: { width: 390, height: 664 } });

  test('a phone is told that the app works offline, also with a full toolbar', async ({ app, page }) => {
    await app.visit();
    await app.llvm.append('; mine');
    await app.openExample('Struct layout');
    for (const part of [page.getByText('Works offline'), app.button('Restore replaced text'), app.button('Share')])
      await expect(part).toBeInViewport({ ratio: 1 });
  });
});
