import { expectNoViolations } from './support/axe.ts';
import { expect, test } from './support/test.ts';

test.beforeEach(({ app }) => app.page.setViewportSize({ width: 1400, height: 1000 }));

const like = expect.stringContaining;

test('each step of a script is a stage, and a handle lights up what it holds there', async ({ app, page }) => {
  await app.openExample('Tile and fuse');
  await app.mlir.clickAt('%‸matmul');
  await expect.poll(() => app.mlir.decorated('.link-main')).toContainEqual(like('%sum = linalg.matmul'));

  await app.stage('tile_using_forall').click();
  await expect(app.mlir.code).toContainText('scf.forall');
  await app.mlir.clickAt('%‸tile, %loop');
  await expect.poll(() => app.mlir.decorated('.link-main')).toEqual([like('linalg.abs')]);
  await expectNoViolations(page);

  await app.stage('transform-interpreter').press('Shift+ArrowRight');
  await expect(app.problems.first()).toContainText('could not find a nested named sequence');
  await expect(app.stage('transform-interpreter')).toBeFocused();
  await page.keyboard.press('Shift+ArrowLeft');

  await page.getByRole('tab', { name: 'Run' }).click();
  await app.button('Check every stage').click();
  await expect(page.getByRole('status', { name: 'Run status' })).toHaveText(/^All \d+ stages agree/);
  await expect(page.getByRole('table', { name: 'Stages' })).toContainText('fuse_into_containing_op');
});
