import { expectNoViolations } from './support/axe.ts';
import { expect, test } from './support/test.ts';

const text = `define i32 @f(i32 %n, i32 %late) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret i32 %late
}`;

test('a liveness analysis is stepped through, with each answer hidden at first', async ({ app, page }) => {
  const steps = page.getByRole('group', { name: 'Steps of the analysis' });
  const loop = page.locator('.flow-block').nth(1);
  await app.visit({ language: 'llvm', text, tab: 'graph' });
  await page.getByRole('combobox', { name: 'Analysis' }).selectOption('Live values');
  await expect(loop).toContainText('live in: %n, %late');
  await expect(app.llvm.code).toContainText(/loop:live.in:.%n,.%late/);

  await app.button('Step through').click();
  await expect(loop).not.toContainText('%late');
  await app.button('Next iteration').click();
  await app.button('Next iteration').click();
  await app.button('Hide the answer').click();
  await expect(steps).toContainText('Visit loop.');
  await expect(loop).toHaveAttribute('aria-current', 'step');
  await expect(loop).not.toContainText('%late');
  await expect(steps).not.toContainText('%late');
  await app.button('Next iteration').click();
  await expect(steps).toContainText('Live in gains %late');
  await expect(loop.locator('[data-new]').first()).toHaveText('live in: %n, %late');
  await expectNoViolations(page);
  await app.button('Hide the answer').click();

  await page.getByRole('combobox', { name: 'Analysis' }).selectOption('Loop nests');
  await expect(page.locator('.flow-frame')).toHaveCount(1);
  await page.getByRole('combobox', { name: 'Analysis' }).selectOption('No analysis');
  await expect(page.locator('.fact-label, .flow-fact')).toHaveCount(0);
});

test("a link holds the iteration, and a presenter's keys go on from it", async ({ app, page }) => {
  const steps = page.getByRole('group', { name: 'Steps of the analysis' });
  await app.visit({ language: 'llvm', text, tab: 'graph', analysis: 'constants', iteration: 1 });
  await expect(steps).toContainText('%i is 0');
  await app.button('Present').click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('h');
  await expect(steps).toContainText('Visit %next = add i32 %i, 1.');
  await expect(page.locator('.workbench')).not.toContainText(/%next.is.1/);
  await page.keyboard.press('ArrowRight');
  await expect(steps).toContainText('%next is 1');
  await page.keyboard.press('ArrowRight');
  await expect(app.button('Reveal')).toBeVisible();
  await app.button('Stop presenting').click();
});
