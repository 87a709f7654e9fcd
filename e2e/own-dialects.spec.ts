import { expectNoViolations } from './support/axe.ts';
import { expect, test } from './support/test.ts';

const PROGRAM = `func.func @f(%x: i32) -> i32 {
  %y = "stats.square"(%x) : (i32) -> i32
  return %y : i32
}
`;

test('a dialect is defined from its uses, and its faults lead to the right text', async ({ app, page }) => {
  const tab = (name: string) => page.getByRole('tablist', { name: 'Files' }).getByRole('tab', { name });
  const editor = page.getByRole('textbox', { name: /^Dialects editor/ });
  const code = page.locator('.side-file .view-lines');
  await app.visit({ language: 'mlir', text: PROGRAM });
  await expect(tab('Program')).toBeHidden();
  await app.button("Define 'stats'").click();
  await expect(editor).toBeFocused();
  await expect(page.getByText('No problems.')).toBeVisible();

  for (const key of ['ArrowDown', 'ArrowDown', 'End', 'Backspace', 'Backspace', 'Backspace'])
    await page.keyboard.press(key);
  await page.keyboard.insertText('iss f32');
  await expect(tab('Dialects')).toHaveText('Dialects1 error');
  await expect(page.locator('.side-file .squiggly-error')).toHaveCount(1);
  await app.button("Change to 'irdl.is'").click();
  await expect(tab('Program')).toHaveText('Program1 error');
  await expectNoViolations(page);

  await app.button(/expected 'f32' but got 'i32'/).click();
  await expect(tab('Program')).toHaveAttribute('aria-selected', 'true');
  await app.button(/the constraint is defined here dialects 3:5/).click();
  await expect(editor).toBeFocused();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(code).toContainText('irdl.iss f32');

  await app.reload();
  await expect(code).toContainText('irdl.iss f32');
  await expect(tab('Dialects')).toHaveText('Dialects1 error');
});
