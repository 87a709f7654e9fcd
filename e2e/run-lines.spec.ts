import { expect, test } from './support/playground.ts';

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
  await app.visit();
  await app.mlir.paste(TEST_FILE);
  await app.button('Use this pipeline').click();
  await expect(app.stage('canonicalize')).toBeVisible();
  await app.button('Add --convert-func-to-llvm').click();
  await expect(app.problems).toHaveText([/is skipped: the module has no 'omp' operation/]);
});
