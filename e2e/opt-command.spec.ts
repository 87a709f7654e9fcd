import { expect, test } from './support/playground.ts';

test.use({ sharesTab: true });

test('a pasted opt command fills the strip, and a pass that is lacking is named', async ({ app, page }) => {
  await app.visit({ language: 'llvm', text: 'define i32 @f(i32 %x) {\n  %same = add i32 %x, 0\n  ret i32 %same\n}\n' });
  await app.button('Paste or copy the pipeline').click();
  await page
    .getByRole('textbox', { name: 'Pipeline' })
    .fill("opt -S -passes='function(instsimplify,loop-mssa(licm<no-allowspeculation>)),instcombine' f.ll");
  await app.button('Use this pipeline').click();
  await expect(app.stages).toContainText(['Imported', 'instsimplify', 'licm', 'instcombine']);
  await expect(app.problems).toContainText("'instcombine' is a pass of LLVM that is not supported yet");
});
