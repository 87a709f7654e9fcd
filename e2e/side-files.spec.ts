import { expectNoViolations } from './support/axe.ts';
import { expect, test } from './support/test.ts';

const PROGRAM = `declare i32 @readInt()
define i32 @main() {
  %n = call i32 @readInt()
  %twice = shl i32 %n, 1
  ret i32 %twice
}
`;
const RUNTIME = `@format = private constant [3 x i8] c"%d\\00"
declare i32 @scanf(ptr, ...)
define i32 @readInt() {
  %slot = alloca i32
  store i32 0, ptr %slot
  call i32 (ptr, ...) @scanf(ptr @format, ptr %slot)
  %n = load i32, ptr %slot
  ret i32 %n
}
`;

test('a linked program runs on input from a shared link', async ({ app, page }) => {
  const results = page.getByRole('region', { name: 'Results' });
  const run = () => page.getByRole('group', { name: 'Run controls' }).getByRole('button', { name: 'Run' }).click();
  const field = (name: string) => page.getByRole('textbox', { name: new RegExp(`^${name}`) });
  await app.visit({ language: 'llvm', text: PROGRAM, tab: 'run' });
  await run();
  await expect(page.getByRole('tablist', { name: 'Files' })).toBeHidden();
  await app.button('Add a runtime that defines it').click();
  await expect(field('Runtime')).toBeFocused();
  await page.evaluate((text) => navigator.clipboard.writeText(text), RUNTIME.replace('ret i32 %n', 'unreachable'));
  await page.keyboard.press('ControlOrMeta+V');
  await run();
  await app.button('The program reads input. Add some').click();
  await field('Input').fill('21\n');
  await run();
  await app.button(/line 8 of the runtime/).click();
  await expect(field('Runtime')).toBeFocused();
  await page.keyboard.insertText('  ret i32 %n');
  await expectNoViolations(page);

  const link = await app.share();
  await app.visit({ language: 'llvm', text: '' });
  await page.goto(link);
  await run();
  await expect(results).toContainText('Result42');

  await page.getByRole('tab', { name: 'Input' }).click();
  await app.button('Copy the input').click();
  expect(await app.clipboard()).toBe('21\n');
  await app.button('Remove the input').click();
  await expect(page.getByRole('tab', { name: 'Input' })).toBeHidden();
  await app.button(/^Restore/).click();
  await page.getByRole('tab', { name: 'Input' }).click();
  await expect(field('Input')).toHaveValue('21\n');

  await field('Input').fill('4');
  await app.reload();
  await run();
  await expect(results).toContainText('Result8');
});
