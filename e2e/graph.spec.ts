import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { SCREENS } from './support/axe.ts';
import { expect, test } from './support/test.ts';

const TWO_FUNCTIONS = `define void @count(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
define void @other() {
alone:
  ret void
}
`;

const drawing = (page: Page) => page.getByRole('group', { name: /^(Control-flow graph|Dominator tree) of/ });
const blocks = (page: Page) => drawing(page).getByRole('button');
const blockNames = (page: Page) => () =>
  blocks(page).evaluateAll((all) => all.map((block) => block.getAttribute('aria-label')));

test.describe(() => {
  test.use({ sharesTab: false });

  test('the graph has labelled edges, back edges and dominators, for any function of either pane', async ({
    app,
    page,
  }) => {
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    await app.visit({ language: 'llvm', text: TWO_FUNCTIONS });
    expect(requests.filter((url) => /GraphTab|layout-worker/.test(url))).toEqual([]);

    await page.getByRole('tab', { name: 'Graph' }).click();
    await expect
      .poll(blockNames(page))
      .toEqual(['entry, to loop', 'loop, back to loop on true, to done on false', 'done']);
    await expect(page.locator('.flow-edge.back')).toHaveText('true (%next)');
    expect(page.workers().some((worker) => worker.url().includes('layout-worker'))).toBe(true);

    await app.button('Dominator tree').click();
    await expect.poll(blockNames(page)).toEqual(['entry, dominates loop', 'loop, dominates done', 'done']);

    await page.getByRole('radio', { name: 'MLIR', exact: true }).click();
    await expect(drawing(page)).toContainText('^loop(%i: i32)');
    await page.getByRole('combobox', { name: 'Function' }).selectOption('@other');
    await expect(drawing(page)).toHaveAccessibleName('Dominator tree of @other');

    await app.llvm.code.getByText('icmp').click();
    await expect(drawing(page)).toContainText('%i = phi i32');
  });
});

test('it follows the stage, and survives errors', async ({ app, page }) => {
  await app.openExample('From scf.for to branches');
  await page.getByRole('tab', { name: 'Graph' }).click();
  await expect(drawing(page)).toContainText('scf.yield');
  await expect(blocks(page)).toHaveCount(1);
  await app.stage('convert-scf-to-cf').click();
  await expect(blocks(page)).toHaveCount(4);

  await app.llvm.paste(TWO_FUNCTIONS.replace('add i32', 'ad i32'));
  await expect(app.mlir.root).toContainText('Out of date');
  await expect(blocks(page)).toHaveCount(3);
});

test('it follows the chosen module of several, and says when a function is too large', async ({ app, page }) => {
  const chain = Array.from({ length: 1200 }, (_, index) => `b${index}: br label %b${index + 1}\n`).join('');
  const text = `${TWO_FUNCTIONS}; // -----\ndefine void @long() {\n${chain}b1200: ret void\n}`;
  await app.visit({ language: 'llvm', text, tab: 'graph' });
  await expect(blocks(page)).toHaveCount(3);
  await app.button('Next module').click();
  await expect(page.getByText('This function has 1,201 blocks, and at most 1,000 are drawn.')).toBeVisible();
});

test('it pans, zooms and jumps to the text, by mouse and by keyboard', async ({ app, page }) => {
  await app.visit({ language: 'llvm', text: TWO_FUNCTIONS, tab: 'graph' });
  const place = async () => (await blocks(page).first().boundingBox())!;
  const selected = async () => {
    await page.keyboard.press('ControlOrMeta+C');
    return app.clipboard();
  };
  await drawing(page).getByText('icmp').click();
  await expect(app.llvm.root.getByRole('textbox').first()).toBeFocused();
  expect(await selected()).toBe('%more = icmp slt i32 %next, %n');

  const start = await place();
  await page.mouse.move(start.x - 150, start.y + 20);
  await page.mouse.down();
  await page.mouse.move(start.x - 100, start.y + 20);
  await page.mouse.up();
  expect((await place()).x).toBeCloseTo(start.x + 50);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await place()).width).toBeGreaterThan(start.width * 1.2);

  await blocks(page).first().press('0');
  expect((await place()).x).toBeCloseTo(start.x, -1);
  await page.keyboard.press('Shift+ArrowLeft');
  expect((await place()).x).toBeGreaterThan(start.x + 50);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect.poll(selected).toBe('done:');
});

test('a hostile name stays text, on the page and in the saved SVG', async ({ app, page }) => {
  const name = '</text><script>alert(1)</script>&x;]]>';
  await app.visit({ language: 'llvm', tab: 'graph', text: `define void @"../${name}"() {\n"${name}":\n  ret void\n}` });
  await expect(drawing(page)).toContainText(name);
  await expect(drawing(page).locator('script')).toHaveCount(0);

  const [saved] = await Promise.all([page.waitForEvent('download'), app.button('Save as SVG').click()]);
  expect(saved.suggestedFilename()).toMatch(/^[\w.-]+\.svg$/);
  const svg = await page.evaluate(
    (source) => {
      const { documentElement: root } = new DOMParser().parseFromString(source, 'image/svg+xml');
      return {
        tags: [...new Set([...root.querySelectorAll('*')].map(({ tagName }) => tagName))],
        text: root.textContent,
      };
    },
    await readFile(await saved.path(), 'utf8'),
  );
  expect(svg.tags.sort()).toEqual(['g', 'rect', 'text', 'title', 'tspan']);
  expect(svg.text).toBe(`@../${name}"${name}"ret void`);
});

for (const { width, themes, expectAccessible } of SCREENS) {
  test(`the Graph tab fits ${width} px and passes axe in ${themes}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 700 });
    await app.visit({ language: 'llvm', text: TWO_FUNCTIONS, tab: 'graph' });
    await expect(blocks(page).first()).toBeInViewport();
    for (const name of ['Sideways', 'Save as SVG']) await expect(app.button(name)).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });
}

test('each body of an scf.index_switch is drawn under its own case', async ({ app, page }) => {
  const lines = ['scf.index_switch %i case 0 {', '"a.zero"() : () -> ()', '} default {', '"a.other"() : () -> ()', '}'];
  await app.visit({
    language: 'mlir',
    text: `func.func @f(%i: index) {\n${lines.join('\n')}\nreturn\n}`,
    tab: 'graph',
  });
  await expect(page.locator('.flow-row')).toContainText([...lines, 'return']);
});
