import { expect, test } from './support/test.ts';

const REDUCE = `func.func @f(%x: tensor<4xf32>, %k: f32) -> f32 {
  %r = "my.reduce"(%x) ({
  ^bb0(%e: f32):
    %m = arith.mulf %e, %k : f32
    "my.yield"(%m) : (f32) -> ()
  }) : (tensor<4xf32>) -> f32
  return %r : f32
}
`;

// The choice would last into the next test.
test.afterEach(({ app }) => app.page.getByRole('radio', { name: 'Control flow' }).click());

test('the dataflow view frames or folds regions, and leads to the text', async ({ app, page }) => {
  await app.visit({ language: 'mlir', text: REDUCE, tab: 'graph' });
  await page.getByRole('radio', { name: 'Dataflow' }).click();
  await expect(app.button('%k, to %m = arith.mulf')).toBeAttached();
  await expect(page.locator('.flow-frame')).toHaveCount(1);
  await app.button(/^%m = arith.mulf/).press('Enter');
  await page.keyboard.type('// gone');
  await expect(app.mlir.code).not.toContainText('arith.mulf');
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');

  await app.button('Fold regions').click();
  await expect(app.button('%k, to %r = my.reduce')).toBeAttached();
  await expect(page.locator('.flow-frame')).toHaveCount(0);
  await app.button('Fold regions').click();
});

test('a large function is drawn in parts, which follow the cursor', async ({ app, page }) => {
  const chain = Array.from({ length: 300 }, (_, at) => `  %v${at + 1} = add i8 %v${at}, 1\n`).join('');
  await app.visit({ language: 'llvm', text: `define i8 @f(i8 %v0) {\n${chain}  ret i8 %v300\n}\n`, tab: 'graph' });
  await page.getByRole('radio', { name: 'Dataflow' }).click();
  await app.button('Next part').click();
  await expect(app.button('%v130 = add, to %v131 = add')).toBeAttached();
  await app.llvm.clickAt('‸%v2 = add');
  await expect(page.getByText('Part 1 of 3')).toBeVisible();
});
