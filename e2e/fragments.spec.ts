import { expect, test } from './support/test.ts';

const FRAGMENT = `> %field = getelementptr %struct.Point, ptr %p, i32 0, i32 1
> %y = load double, ptr %field, !tbaa !7
> %r = call double @scale(double %y)`;

test('a pasted fragment is completed, and Undo takes that back', async ({ app, page }) => {
  await app.llvm.paste(FRAGMENT);
  await expect(page.getByText(/Completed the fragment: .*declared '@scale'/)).toBeVisible();
  await expect(app.mlir.code).toContainText('llvm.call @scale');
  await app.button('Undo').click();
  await expect(app.button('Complete the fragment')).toBeVisible();
  expect(await app.llvm.text()).toBe(FRAGMENT);

  await app.button('Complete the fragment').click();
  await expect(page.getByText('No problems.')).toBeVisible();
  for (const name of ['Types', 'Run']) {
    await page.getByRole('tab', { name }).click();
    await expect(page.getByText('The fields of %struct.Point are a guess')).toBeVisible();
    await expect(page.getByText('16 bytes')).toBeHidden();
  }
  await expect(app.button('Check every stage')).toBeDisabled();
});

test('a paste into a module is completed only where that takes nothing else away', async ({ app, page }) => {
  await app.visit({ language: 'llvm', text: 'declare void @mine()\n' });
  await expect(app.mlir.code).toContainText('llvm.func @mine');
  const pasteAtEnd = async (text: string) => {
    await app.llvm.goToEnd();
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press('ControlOrMeta+V');
  };
  await pasteAtEnd('call void @theirs()\n');
  await expect(app.mlir.code).toContainText('llvm.func @theirs');
  await pasteAtEnd('```\ndeclare void @fenced()\n```\n');
  await expect(app.problems).toHaveCount(1);
  expect(await app.llvm.text()).toContain('@mine');
});

test('the key undoes only the completion, and neither typing nor a slip is completed', async ({ app, page }) => {
  await app.mlir.paste('%y = arith.addi %x, %x : i32');
  await expect(app.mlir.code).toContainText('func.func @fragment(%x: i32)');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(app.button('Undo')).toBeHidden();
  await app.mlir.typeAtEnd(' ');
  await expect(app.button('Complete the fragment')).toBeVisible();
  expect(await app.mlir.text()).toBe('%y = arith.addi %x, %x : i32 ');

  await app.mlir.paste('%y = arith.adi %x, %x : i32');
  await expect(page.getByText("custom op 'arith.adi' is unknown").first()).toBeVisible();
  await expect(app.mlir.code).not.toContainText('@fragment');
});
