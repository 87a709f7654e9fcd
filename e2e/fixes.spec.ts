import { expect, test } from './support/test.ts';
import { LLVM_LOOP, MLIR_LOOP } from './support/texts.ts';

/** A step of two could wrap around, and the remark on that would stay among the problems. */
const PLAIN_LOOP = MLIR_LOOP.replaceAll('%two', '%one').replace('constant 2', 'constant 1');

const FIXES = [
  ['llvm', LLVM_LOOP.replace('icmp', 'icpm'), "Change to 'icmp'"],
  ['llvm', LLVM_LOOP.replace('i1 %more', 'i1 %mroe'), "Change to '%more'"],
  ['llvm', LLVM_LOOP.replace('label %done', 'label %dnoe'), "Change to '%done'"],
  ['llvm', 'define void @f() {\n  call void @g(i8 1)\n  ret void\n}', "Declare '@g'"],
  ['llvm', LLVM_LOOP.replace('  br label %loop', '  fence acquire'), "Add 'br label %loop'"],
  ['llvm', 'define void @f() {\n  call i8 @llvm.abs.i8(i8 1)\n  ret void\n}', "Change to 'i8 @llvm.abs.i8(i8, i1)'"],
  ['llvm', 'define i8 @f(i8) {\n  %1 = add i8 %0, 1\n  ret i8 %1\n}', 'Renumber the unnamed values'],
  ['llvm', '@ratio = constant float 0x3FC00000', "Change to '1.500000e+00'"],
  ['llvm', 'source_filename = “a.c”', 'Straighten the quotes'],
  ['llvm', `\`\`\`llvm\n${LLVM_LOOP}\`\`\`\n`, 'Remove the fence'],
  ['mlir', `${PLAIN_LOOP}func.func @g(%n: i64) {\n  call @pwoer(%n) : (i64) -> i64\n  return\n}`, "Change to '@power'"],
  ['mlir', 'func.func @f() {\n  call @g() : () -> ()\n  return\n}', "Declare '@g'"],
  ['mlir', PLAIN_LOOP.replace('  return %r : i64\n', ''), "Add 'return %r : i64'"],
  ['mlir', 'llvm.func @f(!llvm.ptr, !llvm.ptr<i8>)', "Change to '!llvm.ptr'"],
  [
    'mlir',
    'llvm.func @f(%p: !llvm.ptr<i8>, %q: !llvm.ptr) {\n  %v = llvm.load %p : !llvm.ptr<i8>\n  llvm.return\n}',
    'Change all 2 typed pointers',
  ],
] as const;

test('each kind of fix makes its error go', async ({ app, page }) => {
  for (const [language, text, title] of FIXES) {
    await app[language].paste(text);
    // A paste that only lacks its context is completed by itself.
    if (/^Declare|fence/.test(title)) await app.button('Undo').click();
    await app.button(title).first().click();
    await expect(page.getByText('No problems.'), title).toBeVisible();
  }
});

test('a fix can be taken from the editor, and undone', async ({ app, page }) => {
  await app.visit({ language: 'mlir', text: PLAIN_LOOP.replace('arith.muli', 'arith.mlui') });
  await expect(app.problems).toHaveCount(1);
  await app.mlir.clickAt('arith.‸mlui');
  await page.keyboard.press('ControlOrMeta+.');
  await expect(page.locator('.action-widget').first()).toContainText("Change to 'arith.muli'");
  await page.keyboard.press('Enter');
  await expect(page.getByText('No problems.')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(app.mlir.code).toContainText('arith.mlui');
});

test('text in the wrong pane moves to the right one', async ({ app }) => {
  await app.llvm.paste(PLAIN_LOOP);
  await expect(app.problems).toHaveCount(1);
  await app.button('Move it to the MLIR pane').click();
  await expect(app.mlir.code).toContainText('scf.for');
  await expect(app.llvm.code).toContainText('define i64 @power');

  await app.mlir.paste(LLVM_LOOP);
  await app.button('Move it to the LLVM IR pane').click();
  await expect(app.mlir.code).toContainText('llvm.func @count');
});

test('C source and bitcode get the command that makes IR', async ({ app }) => {
  await app.llvm.paste('int main(void) {\n  return 0;\n}\n');
  await expect(app.problems).toHaveText([/C source.*clang -S -emit-llvm/]);
  await app.openFile('a.bc', Buffer.from([0x42, 0x43, 0xc0, 0xde, 0x35, 0x14, 0, 0]));
  await expect(app.problems).toHaveText([/bitcode.*llvm-dis/]);
});

test("a file's Latin-1 byte is an error in a string, and none in a comment", async ({ app }) => {
  await app.openFile('a.ll', Buffer.from('; café\n@s = constant [4 x i8] c"café"\n', 'latin1'));
  await expect(app.problems).toHaveText([/a byte that is not UTF-8/]);
});
