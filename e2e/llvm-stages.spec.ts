import { readFileSync } from 'node:fs';
import { Pane } from './support/pane.ts';
import { expect, test } from './support/test.ts';

const CLANG_OUTPUT = readFileSync(new URL('inputs/sum-O0.ll', import.meta.url), 'utf8');

test('the output of clang -O0 goes to phis in LLVM IR, which are linked, graphed, run and shared', async ({
  app,
  page,
}) => {
  const stage = new Pane(page, page, 'LLVM IR stage');
  await app.visit({ language: 'llvm', text: CLANG_OUTPUT, pipeline: [{ flag: '-passes=mem2reg' }] });
  await expect(stage.code).toContainText('alloca');
  await app.problems
    .getByRole('button', { name: /^Remove.*optnone/ })
    .first()
    .click();
  await expect(stage.code).toContainText('= phi i32 [ 0, %1 ]');
  await expect(stage.code).not.toContainText('alloca');
  await stage.clickAt('= ‸icmp slt');
  await expect.poll(() => app.llvm.pointedAt('.link-main')).toEqual([expect.stringContaining('icmp slt')]);

  await page.getByRole('tab', { name: 'Graph' }).click();
  await page.getByRole('radio', { name: 'Stage', exact: true }).click();
  await expect(page.locator('.flow-drawing')).toContainText('= phi i32');
  await page.getByRole('tab', { name: 'Run' }).click();
  await page.getByRole('radio', { name: 'Stage', exact: true }).click();
  await page.getByRole('textbox', { name: '%0' }).fill('5');
  await app.button('Run').click();
  await expect(page.getByRole('region', { name: 'Results' })).toContainText('10');

  await page.getByRole('radio', { name: 'As MLIR' }).click();
  await expect(app.mlir.code).toContainText('llvm.cond_br');
  await page.goto(await app.share());
  await expect(page.getByRole('radio', { name: 'As MLIR' })).toBeChecked();
  await app.stage('Imported').click();
  await expect(page.getByRole('radio', { name: 'As MLIR' })).toHaveCount(0);
});

test('a diff says why each line has changed', async ({ app, page }) => {
  const text = `define i32 @f() {
entry:
  %a = mul i32 5, 4
  %big = icmp sgt i32 %a, 9
  br i1 %big, label %yes, label %no
yes:
  ret i32 %a
no:
  ret i32 0
}`;
  await app.visit({ language: 'llvm', text, pipeline: [{ flag: '-passes=sccp' }], diff: true });
  const diff = page.locator('.monaco-diff-editor');
  await expect(diff).toContainText(/mul.i32.5,.4..;.always.20/);
  await expect(diff).toContainText(/never.reached/);
});
