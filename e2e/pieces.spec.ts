import { expect, test } from './support/test.ts';

const returning = (number: number) =>
  `func.func @f() -> i32 {\n  %c = arith.constant ${number} : i32\n  return %c : i32\n}\n`;

test('a test file gets a picker, whose choice a link keeps', async ({ app, page, stranger }) => {
  await app.mlir.paste([11, 22, 33].map(returning).join('\n// -----\n\n').replace('constant 33', 'constnat 33'));
  await expect(app.llvm.code).toContainText('ret i32 11');
  await expect(page.getByText('No problems.')).toBeVisible();

  await app.button('Next module').click();
  await expect(app.llvm.code).toContainText('ret i32 22');
  await stranger.page.goto(await app.share());
  await expect(stranger.llvm.code).toContainText('ret i32 22');
  await page.keyboard.press('Escape');

  await app.mlir.clickAt('‸arith.constnat');
  await expect(app.button('Module 3 of 3')).toBeVisible();
  await expect(app.problems).toContainText(['16:8']);
  await app.button("Change to 'arith.constant'").click();
  await expect(app.llvm.code).toContainText('ret i32 33');
});

test('typing after a paste chooses the module that is typed in', async ({ app, page }) => {
  await app.visit();
  await expect(app.mlir.code).toContainText('// Aliases');
  await app.mlir.paste([11, 22].map(returning).join('// -----\n').trimEnd());
  await expect(app.button('Module 1 of 2')).toBeVisible();
  // The folded header of the text that was replaced must not fold what took its place.
  await expect(app.mlir.code).toContainText('constant 11');
  await page.keyboard.type(' ');
  await expect(app.llvm.code).toContainText('ret i32 22');
});

test('a log of dumps is picked from by its headers', async ({ app, page }) => {
  const dump = (pass: string, result: number) =>
    `*** IR Dump After ${pass} on f ***\ndefine i32 @f() {\n  ret i32 ${result}\n}\n`;
  await app.visit({ language: 'llvm', text: dump('SROAPass', 11) + dump('InstCombinePass', 22) });
  await expect(app.mlir.code).toContainText('constant(11');
  await app.button('Module 1 of 2').click();
  await page.getByRole('menuitemradio', { name: 'After InstCombinePass on f' }).click();
  await expect(app.mlir.code).toContainText('constant(22');
  await app.llvm.clickAt('‸ret i32 22');
  await expect.poll(() => app.mlir.decorated('.link-main')).toEqual([expect.stringContaining('llvm.return')]);
});
