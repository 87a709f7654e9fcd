import type { Page } from '@playwright/test';
import type { Playground } from './support/playground.ts';
import { expect, test } from './support/test.ts';
import { LLVM_LOOP, MLIR_LOOP } from './support/texts.ts';
import { draftsOf, dragBetween, RESTORE } from './support/work.ts';

async function paste(page: Page, text: string) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+V');
}

async function writeLesson(app: Playground) {
  await app.visit({ language: 'llvm', text: 'declare void @mine()\n' });
  await app.openLesson('Write a lesson');
  return app.page.getByRole('textbox', { name: "The lesson's Markdown" });
}

test('a function that is selected by mouse and pasted over can be restored after a reload', async ({ app, page }) => {
  await app.llvm.paste(`declare void @other()\n${LLVM_LOOP}`);
  await dragBetween(app, app.llvm, '‸define', '‸}');
  await page.keyboard.press('Shift+End');
  await paste(page, 'declare void @pasted()');
  await app.reload();
  await expect(app.llvm.code).toContainText(/@other.*@pasted/);
  await app.button(RESTORE).click();
  await expect(app.llvm.code).toContainText(/@other.*@count/);
  await app.button(RESTORE).click();
  await expect(app.llvm.code).toContainText('@pasted');
});

test('a lesson that is pasted over can be restored, without rolling back the panes', async ({ app, page }) => {
  const markdown = await writeLesson(app);
  await markdown.press('ControlOrMeta+End');
  await page.keyboard.type('My own words.');
  await page.keyboard.press('ControlOrMeta+A');
  await paste(page, 'stray clipboard');
  await app.llvm.append('; later');
  await app.reload();
  await expect(markdown).toHaveValue('stray clipboard');
  await app.button(RESTORE).click();
  await expect(markdown).toHaveValue(/# My lesson.*My own words\./s);
  await expect(app.llvm.code).toContainText('; later');
});

test('Restore after an example brings back the panes, and keeps the lesson as it is now', async ({ app, page }) => {
  const markdown = await writeLesson(app);
  await app.openExample('Struct layout');
  await markdown.press('ControlOrMeta+End');
  await page.keyboard.type('Written afterwards.');
  await app.reload();
  await app.button(RESTORE).click();
  await expect(app.llvm.code).toContainText('@mine');
  await expect(markdown).toHaveValue(/Written afterwards\./);
});

test('Upgrade keeps the other modules of a paste', async ({ app }) => {
  await app.visit({
    language: 'mlir',
    text: ['one', 'two', 'three'].map((name) => `llvm.func @${name}(!llvm.ptr<i8>)\n`).join('// -----\n'),
    piece: 1,
  });
  await app.button('Upgrade').click();
  await expect(app.mlir.code).toContainText(/@one\(!llvm.ptr<i8>\).*@two\(!llvm.ptr\).*@three/);
  await expect(app.button('Module 2 of 3')).toBeVisible();
});

test('a fix of the pipeline, or an edit of its text, keeps the passes that are switched off', async ({ app, page }) => {
  const pipeline = [
    { flag: '--cse', enabled: false },
    { flag: '--convert-scf-to-cf' },
    { flag: '--convert-func-to-llvm' },
  ];
  await app.visit({ language: 'mlir', text: MLIR_LOOP, pipeline });
  await app.problems
    .getByRole('button', { name: /^(Add|Complete)/ })
    .first()
    .click();
  await expect(app.llvm.code).toContainText('@power');
  await expect(app.button(/^cse.*switched off/)).toBeVisible();

  await app.button('Paste or copy the pipeline').click();
  await page.getByRole('textbox', { name: 'Pipeline' }).fill('--canonicalize');
  await app.button('Use this pipeline').click();
  await expect(app.stages).toHaveText(['Source', 'cse', 'canonicalize']);
});

test('undoing a rename in the result gives the source back', async ({ app, page }) => {
  await app.visit({ language: 'llvm', text: `; my comment\n${LLVM_LOOP}` });
  await app.mlir.clickAt('%‸limit');
  await page.keyboard.press('F2');
  await page.locator('.rename-input:focus').fill('bound');
  await page.keyboard.press('Enter');
  await expect(app.llvm.code).toContainText('%bound');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(app.llvm.code).toContainText('; my comment');
  await expect(app.llvm.root).toHaveAttribute('data-role', 'source');

  await page.keyboard.press('ControlOrMeta+Shift+Z');
  await expect(app.llvm.code).toContainText('%bound');
  await page.keyboard.press('ControlOrMeta+Z');
  await app.reload();
  await expect(app.llvm.code).toContainText('; my comment');
});

test.describe(() => {
  test.use({ sharesTab: false });

  test('deleting bit by bit leaves one earlier version, and small corrections leave none', async ({ app, page }) => {
    await app.visit({ language: 'llvm', text: LLVM_LOOP });
    await app.llvm.typeAtEnd('; a typo');
    for (let count = 0; count < 4; count++) await page.keyboard.press('Backspace');
    await page.keyboard.type('note');
    await expect(app.button(RESTORE)).toBeHidden();
    for (let count = 0; count < 14; count++) await page.keyboard.press('ControlOrMeta+Shift+K');
    await expect(app.llvm.code).toHaveText('');
    await app.reload();
    await expect(await draftsOf(app)).toHaveText([/^Empty/, /^@count.*Earlier version/]);
    await app.button(RESTORE).click();
    await expect(app.llvm.code).toContainText(/@count.*;.a.note/);
  });
});
