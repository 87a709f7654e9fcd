import { expect, test } from './support/test.ts';

const SQUARE = `!M = tensor<64x64xi32>
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @main() -> !M {
    %A = tensor.generate {
    ^bb0(%i: index, %j: index):
      %n = affine.apply affine_map<(i, j) -> (7 * i - j)>(%i, %j)
      %x = arith.index_cast %n : index to i32
      tensor.yield %x : i32
    } : !M
    %D = linalg.matmul ins(%A, %A : !M, !M) outs(%A : !M) -> !M
    return %D : !M
  }
  transform.named_sequence @__transform_main(%root: !op) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %tile, %loops:3 = transform.structured.tile_using_for %matmul tile_sizes [16, 16, 16] : (!op) -> (!op, !op, !op, !op)
    transform.yield
  }
}`;

test('tiling a 64 x 64 matmul makes the misses fall, and the result stays the same', async ({ app, page }) => {
  const row = (stage: string) => page.getByRole('table', { name: 'Stages' }).getByRole('row', { name: stage });
  const misses = async (stage: string) =>
    Number(await row(stage).locator('[data-count="misses"]').getAttribute('data-value'));
  await app.visit({ language: 'mlir', text: SQUARE, pipeline: [{ flag: '--transform-interpreter' }], tab: 'run' });
  await app.button('Check every stage').click();

  await expect(row('tile_using_for')).toContainText('agrees');
  expect(await misses('Source')).toBeGreaterThan(200_000);
  expect(await misses('tile_using_for')).toBeLessThan(4000);
});
