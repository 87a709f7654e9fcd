import { expect, test } from './support/test.ts';
import { LLVM_LOOP, MLIR_LOOP } from './support/texts.ts';

const like = expect.stringContaining;

test('an instruction, a phi and a constant light up what they became, and back', async ({ app }) => {
  await app.visit({ language: 'llvm', text: LLVM_LOOP });
  await app.llvm.clickAt('‸icmp');
  await expect.poll(() => app.mlir.decorated('.link-main')).toEqual([like('%more = llvm.icmp')]);

  await app.llvm.clickAt('‸phi');
  await expect.poll(() => app.mlir.decorated('.link-main')).toEqual(['%index: i32']);
  expect(await app.mlir.decorated('.link-operand')).toEqual([like('0'), '%next']);

  await app.llvm.clickAt('%index, ‸7');
  await expect.poll(() => app.mlir.decorated('.link-main')).toEqual([like('llvm.mlir.constant(7 : i32)')]);

  await app.mlir.clickAt('‸llvm.return');
  await expect.poll(() => app.llvm.decorated('.link-main')).toEqual(['ret i32 %next']);
});

test('a loop lights up its final instructions, and a later stage links too', async ({ app }) => {
  await app.visit({ language: 'mlir', text: MLIR_LOOP });
  await app.mlir.clickAt('‸scf.for');
  await expect
    .poll(() => app.llvm.decorated('.link-main'))
    .toEqual(expect.arrayContaining([like('phi'), like('icmp')]));
  expect(await app.llvm.decorated('.link-related')).toContainEqual(like('mul i64'));

  await app.llvm.clickAt('‸mul i64');
  await expect.poll(() => app.mlir.decorated('.link-main')).toEqual([like('arith.muli')]);
  await app.stage('convert-arith-to-llvm').click();
  await expect.poll(() => app.mlir.decorated('.link-main')).toEqual([like('llvm.mul')]);
});

test('both sides of a diff are linked', async ({ app }) => {
  await app.visit({ language: 'mlir', text: MLIR_LOOP, stage: 2, diff: true });
  await app.mlir.root.locator('.line-insert').first().waitFor();
  await app.llvm.clickAt('‸ret i64');
  await expect(app.mlir.root.locator('.monaco-diff-editor .modified .link-main')).toHaveCount(1);
});

test('a counterpart out of view is scrolled to', async ({ app }) => {
  const filler = Array.from({ length: 200 }, (_, index) => `declare void @filler${index}()\n`).join('');
  await app.visit({ language: 'llvm', text: filler + LLVM_LOOP });
  await expect(app.mlir.code).toContainText('@filler0');
  await app.llvm.goToEnd();
  await app.llvm.clickAt('‸ret i32');
  await expect.poll(() => app.mlir.decorated('.link-main')).toEqual([like('llvm.return')]);
});

test('links and hovers go on working while the source has errors', async ({ app, page }) => {
  await app.visit({ language: 'llvm', text: LLVM_LOOP });
  await expect(app.mlir.code).toContainText('llvm.icmp');
  await app.llvm.clickAt('‸br label %loop');
  await page.keyboard.type('%half = sdiv i32 %limit,\n');
  await expect(app.mlir.root).toContainText('Out of date');
  await app.llvm.clickAt('‸icmp');
  await expect.poll(() => app.mlir.decorated('.link-main')).toEqual([like('llvm.icmp')]);
  await expect(await app.llvm.hoverAt('‸sdiv')).toContainText('Divides signed integers');
  await expect(await app.mlir.hoverAt('‸llvm.add')).toContainText('%next = add nsw');
});

test('colour bands pair the lines of both panes', async ({ app, page }) => {
  await app.visit({ language: 'llvm', text: LLVM_LOOP });
  await app.button('Colour bands').click();
  await expect.poll(() => app.llvm.decorated('.band-2')).toEqual([like('%more = icmp')]);
  await expect.poll(() => app.mlir.decorated('.band-2')).toEqual([like('%more = llvm.icmp')]);
  await app.button('Colour bands').click();
  await expect(page.locator('.band')).toHaveCount(0);
});
