import { readFileSync } from 'node:fs';
import { expect, test } from './support/test.ts';

const MATMUL = readFileSync(new URL('../src/app/examples/sources/matmul.mlir', import.meta.url), 'utf8');
const TWICE = 'func.func @twice(%x: i64) -> i64 {\n  %d = arith.addi %x, %x : i64\n  return %d : i64\n}\n';
const passes = (...names: string[]) => names.map((name) => ({ flag: `--${name}` }));

test('a matrix multiplication goes from affine.for to LLVM IR, diff by diff', async ({ app, page }) => {
  await app.mlir.paste(MATMUL);
  await expect(app.button('Lower to LLVM: auto')).toHaveAttribute('aria-pressed', 'true');
  await expect(app.llvm.code).toContainText('define void @matmul');
  expect(await app.llvm.text()).toContain('fmul float');

  const counts = app.mlir.root.getByRole('list', { name: 'Operations by dialect' });
  const removed = app.mlir.root.locator('.view-lines.line-delete');
  const diff = app.mlir.root.locator('.monaco-diff-editor .modified');
  await expect(counts).toContainText('affine 10');
  await app.stage('lower-affine').click();
  await app.button('Diff').click();
  await expect(removed.first()).toContainText('affine.for');
  await expect(diff).toContainText('scf.for');
  await expect(counts).toContainText('affine 0 (−10)');

  await app.stage('lower-affine').press('ArrowRight');
  await expect(app.stage('convert-scf-to-cf')).toHaveAttribute('aria-current', 'step');
  await expect(removed.first()).toContainText('scf.for');
  await expect(diff).toContainText('cf.cond_br');

  await page.keyboard.press('End');
  await expect(counts).toContainText(/llvm \d+/);
  await expect(counts).not.toContainText(/(affine|scf|memref|arith|func|cf) [1-9]/);
  await page.keyboard.press('Home');
  await expect(diff).toHaveCount(0);
  expect(await app.mlir.text()).toBe(MATMUL);
});

test('passes are added, moved, switched off and removed by keyboard', async ({ app, page }) => {
  await app.visit({ language: 'mlir', text: TWICE, pipeline: passes('cse') });
  await app.button('Add pass').press('Enter');
  await page.keyboard.type('arith llvm');
  await expect(page.getByRole('option').first()).toContainText('convert-arith-to-llvm');
  await page.keyboard.press('Enter');
  await expect(app.stages).toHaveText(['Source', 'cse', 'convert-arith-to-llvm']);
  await expect(app.mlir.code).toContainText('llvm.add');
  await expect(app.stage('cse')).toHaveAccessibleName(/changed nothing/);

  await expect(app.button('Add pass')).toBeFocused();
  await app.stage('convert-arith-to-llvm').press('Shift+ArrowLeft');
  await expect(app.stages).toHaveText(['Source', 'convert-arith-to-llvm', 'cse']);
  await page.keyboard.press('Space');
  await expect(app.stage('convert-arith-to-llvm')).toHaveAccessibleName(/switched off/);
  await expect(app.mlir.code).toContainText('arith.addi');
  await page.keyboard.press('Delete');
  await expect(app.stages).toHaveText(['Source', 'cse']);
  await expect(app.stage('cse')).toBeFocused();
});

test('passes are dragged, switched off and removed by mouse', async ({ app, page }) => {
  await app.visit({ language: 'mlir', text: TWICE, pipeline: passes('cse', 'canonicalize', 'symbol-dce') });
  await app.button('Change canonicalize').click();
  await page.getByRole('menuitem', { name: 'Switch off' }).click();
  await expect(app.stage('canonicalize')).toHaveAccessibleName(/switched off/);
  await app.button('Change canonicalize').click();
  await page.getByRole('menuitem', { name: 'Remove' }).click();
  await expect(app.stages).toHaveText(['Source', 'cse', 'symbol-dce']);

  const target = (await app.stage('symbol-dce').boundingBox())!;
  await app.stage('cse').hover();
  await page.mouse.down();
  await page.mouse.move(target.x + target.width / 2, target.y + target.height / 2, { steps: 8 });
  await expect(page.locator('[data-drop=after]')).toContainText('symbol-dce');
  await page.mouse.up();
  await expect(app.stages).toHaveText(['Source', 'symbol-dce', 'cse']);
});

test('a pipeline is pasted, copied as a command, and replaced by Lower to LLVM', async ({ app, page }) => {
  await app.visit({ language: 'mlir', text: TWICE });
  await app.button('Paste or copy the pipeline').click();
  await page
    .getByRole('textbox', { name: 'Pipeline' })
    .fill("mlir-opt in.mlir --pass-pipeline='builtin.module(canonicalize,cse)'");
  await app.button('Use this pipeline').click();
  await expect(app.stages).toHaveText(['Source', 'canonicalize', 'cse']);

  await app.button('Paste or copy the pipeline').click();
  await app.button('Copy mlir-opt command').click();
  await expect.poll(() => app.clipboard()).toBe('mlir-opt --canonicalize --cse module.mlir');

  await expect(app.llvm.root).toContainText('Out of date');
  await app.button('Lower to LLVM').click();
  await expect(app.llvm.root).toContainText('Result');
  await app.button('Undo').click();
  await expect(app.stages).toHaveText(['Source', 'canonicalize', 'cse']);
});

test('a missing pass is named on its line, and added in one click', async ({ app }) => {
  await app.visit({ language: 'mlir', text: TWICE, pipeline: passes('convert-func-to-llvm') });
  const problem = app.problems.filter({ hasText: '--convert-arith-to-llvm' });
  await expect(problem).toContainText(/2:\d+/);
  await problem.locator('.problem-fixes').getByRole('button').first().click();
  await expect(app.stage('convert-arith-to-llvm')).toBeVisible();
  await expect(app.llvm.code).toContainText('add i64');
});

test('a pass that fails keeps the stages before it', async ({ app }) => {
  await app.visit({
    language: 'mlir',
    text: TWICE,
    pipeline: passes('convert-arith-to-llvm', 'convert-memref-to-llvm', 'cse'),
  });
  await expect(app.stage('convert-memref-to-llvm')).toHaveAccessibleName(/failed/);
  await expect(app.problems.first()).toContainText('finalize-memref-to-llvm');
  await app.stage('convert-arith-to-llvm').click();
  await expect(app.mlir.code).toContainText('llvm.add');
});

test('Float8 stays Float8 while its switch is on', async ({ app, page }) => {
  const text = 'func.func @same(%x: f8E5M2) -> f8E5M2 {\n  return %x : f8E5M2\n}\n';
  await app.visit({ language: 'mlir', text });
  await expect(app.llvm.code).toContainText('define i8 @same');
  await page.getByRole('switch', { name: 'Native Float8' }).click();
  await expect(app.llvm.code).toContainText('define float8e5m2 @same');
});

test('suggestions still appear after a diff has closed', async ({ app, page }) => {
  await app.visit({ language: 'mlir', text: TWICE, stage: 1, diff: true });
  await page.locator('.line-insert').first().waitFor();
  await app.stage('Source').click();
  await app.mlir.typeAtEnd('func.fu');
  await page.keyboard.press('Control+Space');
  await expect(page.locator('.suggest-widget .label-name').first()).toHaveText('func.func');
});

test('the copied command follows the box, and is refused or qualified where mlir-opt differs', async ({
  app,
  page,
}) => {
  const box = page.getByRole('textbox', { name: 'Pipeline' });
  const alert = page.getByRole('dialog', { name: 'The pipeline as text' }).getByRole('alert');
  const copyFor = async (example: string) => {
    await app.openExample(example);
    await expect(app.llvm.root).not.toContainText('Out of date');
    await expect(app.mlir.root.getByRole('list', { name: 'Operations by dialect' })).toBeVisible();
    await app.button('Paste or copy the pipeline').click();
    await app.button('Copy mlir-opt command').click();
  };
  await app.visit({ language: 'mlir', text: TWICE, pipeline: passes('cse') });
  await app.button('Paste or copy the pipeline').click();
  await box.fill('--native-float8 --canonicalize');
  await app.button('Copy mlir-opt command').click();
  await expect.poll(() => app.clipboard()).toBe('mlir-opt --canonicalize module.mlir');
  await expect(box).toHaveValue('--native-float8 --canonicalize');
  await page.keyboard.press('Escape');

  await copyFor('Float8 arithmetic');
  await expect(alert).toContainText("There is no equal command: mlir-opt has no '--native-float8'");
  expect(await app.clipboard()).toBe('mlir-opt --canonicalize module.mlir');
  await page.keyboard.press('Escape');

  await copyFor('Typed pointers');
  await expect(alert).toContainText('pointers have no types');
  expect(await app.clipboard()).toBe('mlir-translate --import-llvm module.ll | mlir-opt');
});

test('a pass that runs too early is told which pass makes its operations', async ({ app }) => {
  const lowerings = ['convert-arith-to-llvm', 'lower-affine', 'convert-scf-to-cf', 'finalize-memref-to-llvm'];
  const pipeline = passes(...lowerings, 'convert-func-to-llvm', 'convert-cf-to-llvm', 'reconcile-unrealized-casts');
  await app.visit({ language: 'mlir', text: MATMUL, pipeline });
  await expect(app.problems).toContainText(["has to come after '--convert-scf-to-cf', which makes it"]);
  await expect(app.problems).toContainText(["'--lower-affine' makes 'arith.constant' as well"]);
});

test('Copy and Download say when a pane is out of date', async ({ app, page }) => {
  await app.visit({ language: 'mlir', text: TWICE });
  await expect(app.llvm.code).toContainText('define i64 @twice');
  await app.llvm.text();
  await expect(page.getByText('Copied the LLVM IR.')).toBeVisible();
  await app.mlir.typeAtEnd('oops');
  await expect(app.llvm.root).toContainText('Out of date');
  expect(await app.llvm.text()).toContain('@twice');
  await expect(page.getByText('Copied the LLVM IR from before the errors. It is out of date.')).toBeVisible();
  await app.button('Download the LLVM IR').click();
  await expect(page.getByText('Downloaded the LLVM IR from before the errors.')).toBeVisible();
});

const TEST_FILE = `// RUN: mlir-opt %s -split-input-file --convert-openmp-to-llvm \\
// RUN:   -canonicalize | FileCheck %s

// CHECK: return %arg0
func.func @same(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %sum = arith.addi %x, %zero : i32
  return %sum : i32
}
`;

test("a RUN line's pipeline is taken in one click", async ({ app }) => {
  await app.mlir.paste(TEST_FILE);
  await app.button('Use this pipeline').click();
  await expect(app.stage('canonicalize')).toBeVisible();
  await app.button('Add --convert-func-to-llvm').click();
  await expect(app.problems).toHaveText([/is skipped: the module has no 'omp' operation/]);
});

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
