import { expect, test } from './support/test.ts';

const KERNEL = `tt.func public @kernel(%out: !tt.ptr<i32>, %n: i32) {
  %id = tt.get_program_id x : i32
  %zero = arith.constant 0 : i32
  %sum = arith.addi %id, %zero : i32
  gpu.barrier
  tt.store %out, %sum : !tt.ptr<i32>
  tt.return
}
`;

test('a module of other dialects has no error, and takes the room of the LLVM IR', async ({ app, page }) => {
  const width = async () => (await app.llvm.root.boundingBox())!.width;
  await app.visit();
  const usual = await width();
  await app.mlir.paste(KERNEL);
  await expect(app.llvm.root).toContainText('cannot lower what this module uses of tt and gpu');
  await expect(app.llvm.code).not.toContainText('define');
  await expect(app.problems).toHaveText([/the dialect 'tt'/, /the dialect 'gpu'/]);
  await expect.poll(width).toBeLessThan(usual * 0.6);

  await expect(await app.mlir.hoverAt('%o‸ut, %sum')).toContainText('%out : !tt.ptr<i32>');

  const desktop = page.viewportSize()!;
  await page.setViewportSize({ width: 390, height: 800 });
  await page.getByRole('tab', { name: 'LLVM IR' }).click();
  await expect(app.llvm.root).toContainText('No LLVM IR');
  await page.setViewportSize(desktop);
  await expect(app.mlir.code).toContainText('tt.store');
  await expect.poll(width).toBeLessThan(usual * 0.6);

  await app.mlir.paste('func.func @f() {\n  return\n}');
  await expect(app.llvm.code).toContainText('define void @f');
  await expect.poll(width).toBeCloseTo(usual, -1);
});

test.describe(() => {
  test.use({ sharesTab: false });

  test('the dialects are fetched when a text first needs them, and again where that failed', async ({ app, page }) => {
    let attempts = 0;
    await page.context().route(/assets\/packages-/, (route) => (attempts++ === 0 ? route.abort() : route.continue()));
    await app.visit();
    await expect(app.mlir.code).toContainText('llvm.func');
    expect(attempts).toBe(0);

    await app.mlir.paste('func.func @late(%m: memref<i8>) {\n  memref.dealloc %m : memref<i8>\n  return\n}');
    await expect(page.getByText('could not be downloaded')).toBeVisible();
    await app.button('Try again').click();
    await expect(app.llvm.code).toContainText('define void @late');
  });
});
