import { expect, test } from './support/test.ts';
import { MLIR_LOOP } from './support/texts.ts';

const LLVM = `define float @scale(ptr noalias %from) {
  %value = load float, ptr %from
  %root = call float @llvm.sqrt.f32(float %value)
  %scaled = fmul nnan float %root, 0x3FB99999A0000000
  ret float %scaled
}
`;

test('each kind of word in LLVM IR and its import is explained, with its counterpart', async ({ app }) => {
  await app.visit({ language: 'llvm', text: LLVM });
  await expect(app.mlir.code).toContainText('llvm.fmul');
  const cases = [
    [app.llvm, '‸load', 'Reads a value', '%value = llvm.load'],
    [app.llvm, '‸@llvm.sqrt', 'Square root', 'llvm.intr.sqrt'],
    [app.llvm, ', ‸ptr %from', 'An address', '!llvm.ptr'],
    [app.llvm, '‸noalias', 'restrict', 'llvm.noalias'],
    [app.llvm, '‸nnan', 'poison', '#llvm.fastmath<nnan>'],
    [app.llvm, 'ret float ‸%scaled', 'defined on line 4', '%scaled = fmul nnan'],
    [app.llvm, '‸0x3FB9', 'Exactly 0.100000001490116119384765625', '01111011'],
    [app.mlir, '‸llvm.load', 'In LLVM IR:', '%value = load float'],
    [app.mlir, '‸llvm.noalias', 'restrict', 'In LLVM IR: noalias'],
    [app.mlir, 'llvm.return ‸%scaled', '%scaled : f32', 'A result of llvm.fmul'],
  ] as const;
  for (const [pane, place, meaning, detail] of cases) {
    const hover = await pane.hoverAt(place);
    await expect(hover).toContainText(meaning, { ignoreCase: true });
    await expect(hover).toContainText(detail);
  }
});

test('passes and the operations of any stage are explained', async ({ app, page }) => {
  await app.visit({ language: 'mlir', text: `// RUN: mlir-opt --cse\n${MLIR_LOOP}` });
  await expect(await app.mlir.hoverAt('--‸cse')).toContainText('Computes each value once');
  await expect(await app.mlir.hoverAt('‸arith.muli')).toContainText('= mul i64');
  await app.stage('convert-scf-to-cf').hover();
  await expect(page.getByRole('tooltip')).toContainText(/branch/i);
  await app.stage('convert-scf-to-cf').click();
  await expect(await app.mlir.hoverAt('‸cf.cond_br')).toContainText('In LLVM IR: br');
  await expect(await app.llvm.hoverAt('‸phi')).toContainText('an argument of the block');
});

test('a linalg operation is given in index notation', async ({ app }) => {
  const text = `func.func @layer(%A: memref<4x16xf32>, %B: memref<16x8xf32>, %C: memref<4x8xf32>) {
  linalg.matmul ins(%A, %B : memref<4x16xf32>, memref<16x8xf32>) outs(%C : memref<4x8xf32>)
  return
}`;
  await app.visit({ language: 'mlir', text });
  const hover = await app.mlir.hoverAt('‸linalg.matmul');
  await expect(hover).toContainText('C[i, j] += A[i, k] * B[k, j]');
  await expect(hover).toContainText('reduction: k < 16');
});

test('a hostile name stays text in a hover', async ({ app }) => {
  const name = '@"``` ![x](https://example.org/x.png) <img src=x> [y](command:z)"';
  await app.visit({ language: 'llvm', text: `declare void ${name}()\n` });
  const hover = await app.llvm.hoverAt('‸@"');
  await expect(hover).toContainText(name);
  await expect(hover.locator('.hover-contents').locator('img, a')).toHaveCount(0);
});
