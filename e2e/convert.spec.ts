import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Response, Route } from '@playwright/test';
import { expect, test } from './support/test.ts';

const CLANG_OUTPUT = readFileSync(new URL('inputs/clang-O1.ll', import.meta.url), 'utf8');

test.describe(() => {
  test.use({ isCold: true, sharesTab: false });

  test('a first visit shows a converted example, in under 0.7 MB and before Monaco arrives', async ({
    app,
    page,
    context,
  }) => {
    const bodies: Promise<Buffer>[] = [];
    const keep = (response: Response) => bodies.push(response.body());
    context.on('response', keep);
    const monaco = new Promise<Route>((resolve) => void page.route('**/monaco-*.js', resolve));
    await page.goto('./', { waitUntil: 'commit' });
    await expect(app.llvm.root).toContainText('define i32 @sum');
    await expect(app.mlir.root).toContainText('llvm.func @sum(%values: !llvm.ptr, %n: i64)');
    await expect(page.getByText('No problems.')).toBeVisible();
    context.off('response', keep);
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(700_000);

    await (await monaco).continue();
    await expect(app.mlir.code).toContainText('llvm.func @sum');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });
});

test('a BOM, CRLF, no-break spaces and UTF-16 give what clean text gives', async ({ app }) => {
  const clean = '@s = constant [3 x i8] c"a b"\ndefine i32 @f(i32 %x) {\n  %y = add i32 %x, 1\n  ret i32 %y\n}\n';
  const untidy = `\uFEFF${clean.replaceAll(' ', '\u00A0').replaceAll('\n', '\r\n')}`;
  await app.visit({ language: 'llvm', text: clean });
  await expect(app.mlir.code).toContainText('llvm.add');
  const expected = await app.mlir.text();

  const ways = [
    () => app.llvm.paste(untidy),
    () => app.openFile('saved.txt', untidy),
    () => app.openFile('powershell.ll', Buffer.from(untidy, 'utf16le')),
  ];
  for (const bringIn of ways) {
    await app.llvm.paste('declare void @other()');
    await expect(app.mlir.code).toContainText('@other');
    await bringIn();
    await expect(app.mlir.code).toContainText('llvm.add');
    expect(await app.mlir.text()).toBe(expected);
  }
});

test('pasted clang output appears as MLIR, readable or exact', async ({ app }) => {
  await app.llvm.paste(CLANG_OUTPUT);
  await expect(app.mlir.code).toContainText('@dot(%a: !llvm.ptr');
  await expect(app.mlir.code).toContainText('llvm.intr.fmuladd');
  await expect(app.mlir.code).toContainText(/^\/\/.Aliasesmodule/);
  await app.page.getByRole('radio', { name: 'Exact' }).click();
  await expect(app.mlir.code).toContainText('@dot(%arg0: !llvm.ptr');
});

test('the header stays folded as it grows, and stays open once opened', async ({ app }) => {
  await app.visit();
  await expect(app.mlir.code).toContainText(/Aliasesmodule/);
  await app.llvm.typeAtEnd('%S = type { i8 } declare void @grown(%S)');
  await expect(app.mlir.code).toContainText(/Aliasesmodule.*@grown\(!S\)/);
  await app.mlir.root.locator('.codicon-folding-collapsed').click();
  await app.llvm.typeAtEnd(' declare void @more()');
  await expect(app.mlir.code).toContainText(/!llvm.struct<"S".*@more/);
});

test('typing on the right turns the direction round, and the old text is one click away', async ({ app }) => {
  await app.visit({ language: 'llvm', text: '; mine\ndeclare void @first()\n' });
  await expect(app.mlir.code).toContainText('llvm.func @first');
  await app.mlir.paste('llvm.func @second(i32)\n');
  await expect(app.llvm.code).toContainText('declare void @second(i32)');
  await expect(app.page.getByRole('img', { name: 'MLIR is converted to LLVM IR' })).toBeVisible();

  await app.reload();
  await expect(app.mlir.code).toContainText('llvm.func @second');
  await app.button('Restore replaced text').click();
  await expect(app.llvm.code).toContainText('; mine');
  await expect(app.mlir.code).toContainText('llvm.func @first');
});

test('an invalid type is underlined exactly, while the other pane keeps its last good text', async ({ app }) => {
  await app.visit({ language: 'mlir', text: 'llvm.func @good()\n' });
  await expect(app.llvm.code).toContainText('declare void @good()');
  await app.mlir.typeAtEnd('llvm.func @bad(i32, !llvm.ptr<token>)');
  await expect(app.problems).toHaveText([/invalid pointer element type: '!llvm.token'/]);
  await expect.poll(() => app.mlir.underlined()).toEqual(['!llvm.ptr<token>']);
  await expect(app.llvm.root).toContainText('Out of date');
  await expect(app.llvm.code).toContainText('declare void @good()');
});

test('a problem in the list jumps to its place', async ({ app, page }) => {
  await app.visit({ language: 'llvm', text: `${'\r\n'.repeat(200)}declare void @f(token*)\r\n` });
  await app.problems.getByRole('button', { name: /201:17/ }).click();
  await expect.poll(() => app.llvm.underlined()).toEqual(['token*']);
  await page.keyboard.type('ptr');
  await expect(app.mlir.code).toContainText('llvm.func @f(!llvm.ptr)');
});

test('a quick fix applies in the editor, and can be undone', async ({ app, page }) => {
  await app.visit({
    language: 'mlir',
    text: 'func.func @f(%a: i32) -> i32 {\n  %b = arith.adi %a, %a : i32\n  return %b : i32\n}\n',
  });
  await app.problems.getByRole('button', { name: /2:\d+/ }).click();
  await page.keyboard.press('ControlOrMeta+.');
  await expect(page.locator('.action-widget').first()).toContainText('arith.addi');
  await page.keyboard.press('Enter');
  await expect(app.llvm.code).toContainText('add i32');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(app.mlir.code).toContainText('arith.adi %a');
});

test('files are opened, dropped and downloaded', async ({ app, page }) => {
  await app.openFile('kernel.ll', 'declare void @opened()\n');
  await expect(app.mlir.code).toContainText('llvm.func @opened()');

  const download = page.waitForEvent('download');
  await app.button('Download the MLIR').click();
  expect((await download).suggestedFilename()).toBe('kernel.mlir');
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(await app.mlir.text());

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['llvm.func @dropped()\n'], 'notes.txt'));
    return transfer;
  });
  await page.dispatchEvent('body', 'dragenter', { dataTransfer });
  await page.dispatchEvent('.drop-zone', 'drop', { dataTransfer });
  await expect(app.llvm.code).toContainText('declare void @dropped()');
});

test('typed pointers choose MLIR 15, and Upgrade rewrites them', async ({ app }) => {
  await app.visit({ language: 'llvm', text: 'declare void @f(i8*)\n' });
  await expect(app.mlir.code).toContainText('!llvm.ptr<i8>');
  await expect(app.button('MLIR 15 (auto)')).toBeVisible();
  await app.button('Upgrade').click();
  await expect(app.llvm.code).toContainText('declare void @f(ptr)');
  await expect(app.button('MLIR 22 (auto)')).toBeVisible();
});

test.describe(() => {
  test.use({ isCold: true, sharesTab: false });

  for (const file of ['worker', 'answer-questions'])
    test(`an engine whose ${file}.js fails to load is reported, and can be tried again`, async ({ app, page }) => {
      await page.context().route(`**/${file}-*.js`, (route) => route.abort(), { times: 1 });
      await app.visit();
      await expect(page.getByRole('alert').filter({ hasText: 'The engine could not be loaded' })).toBeVisible();
      await app.button('Try again').click();
      await expect(app.mlir.code).toContainText('llvm.func @sum');
    });
});
