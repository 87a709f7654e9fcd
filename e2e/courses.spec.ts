import { expect, test } from './support/test.ts';

test('courses unfold by keyboard, show what is solved, and lead on to the next', async ({ app, page }) => {
  const item = (name: string) => page.getByRole('menuitem', { name });
  await page.evaluate(() => localStorage.setItem('lowerdeck.solved-lessons', 'phis ssa'));
  await app.visit();
  await app.button('Lessons').press('Enter');
  await expect(item('Reading LLVM IR and MLIR 1 of 7 solved')).toBeFocused();
  await expect(item('Solved Building SSA form')).toBeVisible();
  await expect(item('A first function')).toHaveCount(0);

  await page.keyboard.press('t');
  await item('Tensors and buffers 3 lessons').press('ArrowRight');
  await expect(item('Building SSA form')).toHaveCount(0);
  await item('2 Why a copy appears').press('Enter');
  await app.button(/^Step \d: Your turn/).click();
  await app.button('Next lesson').click();
  await app.button(/^Step \d: Your turn/).click();
  await app.button('Next course').click();
  await expect(app.lesson).toContainText('Building SSA form');
});
