import { Playground } from './support/playground.ts';
import { expect, test } from './support/test.ts';
import { untilSaved } from './support/work.ts';

const SOURCE = `func.func @f(%x: i32) -> i32 {
  %same = arith.andi %x, %x : i32
  return %same : i32
}`;
const RULES = 'Pattern Same => replace op<arith.andi>(x: Value, x) with x;';

test('arguments and results stay when another tab changes the draft', async ({ app, page, context }) => {
  const argument = page.getByRole('textbox', { name: '%x i32' });
  await app.visit({ language: 'mlir', text: SOURCE, tab: 'run' });
  await app.mlir.append('// mine');
  await argument.fill('1234');
  await argument.press('Enter');
  await expect(page.getByRole('region', { name: 'Results' })).toContainText('1234');
  const draft = await page.evaluate(() => JSON.stringify(history.state));

  await untilSaved(app, '// mine');
  const other = new Playground(await context.newPage());
  await other.visit();
  await expect(other.mlir.code).toContainText('// mine');
  await other.mlir.append(' and theirs');
  await expect.poll(() => page.evaluate(() => JSON.stringify(history.state))).not.toBe(draft);
  await expect(argument).toHaveValue('1234');
  await expect(page.getByRole('region', { name: 'Results' })).toContainText('1234');
});

test('controls and results stay in sight, on a laptop and on a phone', async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.openExample('Tile and fuse');
  await app.stage('reconcile-unrealized-casts').waitFor();
  await expect(app.button('Add pass')).toBeInViewport({ ratio: 1 });

  await page.setViewportSize({ width: 390, height: 664 });
  const sideFiles = { dialects: '', rules: RULES, runtime: '', input: '' };
  const pipeline = [{ flag: '--apply-rules' }];
  await app.visit({ language: 'mlir', text: SOURCE, sideFiles, sideFile: 'rules', pipeline, stage: 1 });
  await expect(page.getByRole('tab', { name: /^Problems 1 error/ })).toBeVisible();
  for (const name of ['Input', 'Rewrites']) await expect(page.getByRole('tab', { name })).toBeInViewport({ ratio: 1 });
  await expect(app.mlir.root).toHaveAttribute('data-role', 'source');
  await expect(app.button('Diff')).toHaveCount(0);

  await page.getByRole('tab', { name: 'Run', exact: true }).click();
  await app.button('Check every stage').click();
  await expect(page.getByRole('radio', { name: 'Loads' })).toBeInViewport({ ratio: 1 });
});
