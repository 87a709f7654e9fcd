import { expect, test } from './support/test.ts';

test("the example of yesterday's MLIR gets hints, and Upgrade rewrites it", async ({ app }) => {
  await app.openExample("Yesterday's MLIR");
  await expect(app.llvm.code).toContainText('icmp slt i32');
  await expect(app.problems.first()).toContainText("'func' is older syntax");
  await app.button('Upgrade').click();
  await expect(app.mlir.code).toContainText('arith.cmpi slt');
  await expect(app.button('Upgrade')).toBeHidden();
});

test('the example of typed pointers keeps its recursive struct', async ({ app }) => {
  await app.openExample('Typed pointers');
  await expect(app.mlir.code).toContainText('%list: !llvm.ptr<!Node>');
});

test('the examples of the proposals reach the other language', async ({ app }) => {
  await app.openExample('Integer negation');
  await expect(app.llvm.code).toContainText('sub i32 0, %x');
  await app.openExample('Float8 arithmetic');
  await expect(app.llvm.code).toContainText('fmul <4 x float8e5m2>');
  await app.openExample('Float8 in LLVM IR');
  await expect(app.mlir.code).toContainText('2.000000e+00 : f8E4M3FN');
  await expect(app.problems.first()).toContainText('--expand-proposals');
});

test('Upgrade rewrites proposals, and is not offered for stock Float8', async ({ app, page }) => {
  for (const [example, expanded] of [
    ['Integer negation', 'arith.subi'],
    ['Float8 in LLVM IR', '@scale(%x: i8)'],
  ]) {
    await app.openExample(example);
    await app.button('Upgrade').click();
    await expect(app.mlir.code).toContainText(expanded);
    await expect(page.getByText('No problems.')).toBeVisible();
    await expect(app.button('Upgrade')).toBeHidden();
  }
  await app.openExample('Float8 arithmetic');
  await expect(app.llvm.code).toContainText('fmul <4 x float8e5m2>');
  await expect(app.button('Upgrade')).toBeHidden();
});

test('Upgrade says what has no stock form, and leaves the text', async ({ app, page }) => {
  const text = 'define void @f(ptr %p) {\n  atomicrmw fadd ptr %p, float8e5m2 1.0 monotonic\n  ret void\n}\n';
  await app.visit({ language: 'llvm', text });
  await app.button('Upgrade').click();
  await expect(page.getByText(/^Cannot upgrade: .*no expansion/)).toBeVisible();
  await expect(app.llvm.code).toContainText('atomicrmw fadd');
});
