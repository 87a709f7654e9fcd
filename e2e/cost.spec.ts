import { expectNoViolations } from './support/axe.ts';
import type { Playground } from './support/playground.ts';
import { expect, test } from './support/test.ts';

/** It walks down 80 rows of a line each, 16 times. */
const BY_COLUMNS = `func.func @double(%m: memref<80x16xi32>) {
  affine.for %j = 0 to 16 {
    affine.for %i = 0 to 80 {
      %x = affine.load %m[%i, %j] : memref<80x16xi32>
      %y = arith.addi %x, %x : i32
      affine.store %y, %m[%i, %j] : memref<80x16xi32>
    }
  }
  return
}`;

async function check(app: Playground) {
  await app.visit({ language: 'mlir', text: BY_COLUMNS, pipeline: [{ flag: '--lower-affine' }], tab: 'run' });
  await app.button('Check every stage').click();
}

test.describe(() => {
  // The choice of a cache and a count lasts as long as the tab.
  test.use({ sharesTab: false });

  test('the counts follow the cache, the count and the stage, and the heat goes with an edit', async ({
    app,
    page,
  }) => {
    const [bars, heat] = [page.locator('[data-count]'), page.locator('.heat-label')];
    const heated = page.locator('.view-line', { has: heat });
    await check(app);
    await expect(bars).toHaveText(['1,280 misses', '1,280 misses']);
    await expect(heated).toHaveText([/affine.load.*1,280.misses/]);

    await page.getByRole('combobox', { name: 'Size of the simulated cache' }).selectOption('8 KB cache');
    await expect(bars).toHaveText(['80 misses', '80 misses']);
    await page.getByRole('radio', { name: 'Stores' }).click();
    await page.getByRole('table', { name: 'Stages' }).getByRole('button', { name: 'lower-affine' }).click();
    await expect(heated).toHaveText([/memref.store.*1,280.stores/]);
    await expectNoViolations(page);

    await app.stages.first().click();
    await expect(heated).toHaveText([/affine.store/]);
    await app.mlir.typeAtEnd(' ');
    await expect(heat).toHaveCount(0);
    await expect(bars).toHaveCount(2);
  });
});

test('with reduced motion the playback waits, and the keys move it', async ({ app, page }) => {
  const slider = page.getByRole('slider', { name: 'Place in the run' });
  const painted = () =>
    page.getByRole('img', { name: 'The accesses to %m' }).evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return [...data.keys()].filter((at) => at % 4 === 3 && data[at] > 0).map((at) => (at - 3) / 4);
    });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await check(app);
  await expect(app.button('Play the accesses')).toBeVisible();

  // A step has the load and the store of two elements.
  await slider.press('Home');
  await slider.press('ArrowRight');
  await expect.poll(painted).toEqual([0, 16, 32, 48]);
  await app.button('Play the accesses').press('Enter');
  await expect(slider).not.toHaveValue('1');
  await slider.press('End');
  await expect.poll(painted).toHaveLength(80 * 16);
  await expect(app.button('Play the accesses')).toBeVisible();
});
