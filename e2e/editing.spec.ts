import { expect, test } from './support/test.ts';
import { LLVM_LOOP, MLIR_LOOP } from './support/texts.ts';

const CASES = [
  {
    language: 'llvm',
    text: LLVM_LOOP,
    use: 'ret i32 ‸%next',
    name: '%next',
    references: 4,
    definition: '%next = add',
    comment: ';',
    unfinished: '%new = mul i32 %',
    inScope: ['%limit', '%index', '%next', '%more'],
    before: '‸ret i32',
    symbols: ['@count', '%entry', '%loop', '%done'],
  },
  {
    language: 'mlir',
    text: MLIR_LOOP,
    use: '%r = scf.for %i = ‸%two',
    name: '%two',
    references: 4,
    definition: '%two = arith',
    comment: '//',
    unfinished: '%new = arith.addi %',
    inScope: ['%n', '%two', '%r'],
    before: '‸return',
    symbols: ['@power'],
  },
] as const;

for (const { language, text, ...given } of CASES) {
  test.describe(language, () => {
    test.beforeEach(({ app }) => app.visit({ language, text }));

    test('definition, references and rename', async ({ app, page }) => {
      const pane = app[language];
      await pane.clickAt(given.use);
      await page.keyboard.press('F12');
      await expect
        .poll(() => pane.decorated('.view-overlays .current-line'))
        .toEqual([expect.stringContaining(given.definition)]);

      await page.keyboard.press('Shift+F12');
      await expect(pane.root.locator('.peekview-title')).toContainText(`References (${given.references})`);
      await page.keyboard.press('Escape');

      await pane.clickAt(given.use);
      await page.keyboard.press('F2');
      await expect(pane.root.locator('.rename-input')).toBeFocused();
      await page.keyboard.type('renamed\n');
      await expect.poll(() => pane.text()).toBe(text.replaceAll(given.name, '%renamed'));
    });

    test('completion offers the values in scope', async ({ app, page }) => {
      await app[language].clickAt(given.before);
      await page.keyboard.press('ControlOrMeta+Shift+Enter');
      await page.keyboard.type(given.unfinished, { delay: 20 });
      const offered = page.locator('.suggest-widget .label-name');
      await expect
        .poll(async () => (await offered.allTextContents()).sort())
        .toEqual(Array.from<string>(given.inScope).sort());
      await page.keyboard.type(given.inScope[1][1]);
      await page.keyboard.press('Tab');
      await expect(app[language].code).toContainText(given.unfinished + given.inScope[1].slice(1));
    });

    test('outline, folding, comments and format', async ({ app, page }) => {
      const pane = app[language];
      await pane.focus();
      await page.keyboard.press('ControlOrMeta+Shift+O');
      await expect(page.locator('.quick-input-list .label-name')).toContainText([...given.symbols]);
      await page.keyboard.press('Escape');

      await pane.clickAt(given.use);
      await page.keyboard.press('ControlOrMeta+/');
      await expect(pane.code).toContainText(`${given.comment} ${given.use.replace('‸', '')}`);
      await page.keyboard.press('ControlOrMeta+/');

      await page.keyboard.press('ControlOrMeta+Home');
      // The key does nothing while the editor is still asking for the ranges of the last edit.
      await expect(async () => {
        await page.keyboard.press('ControlOrMeta+Shift+[');
        await expect(pane.code).not.toContainText(given.name, { timeout: 2000 });
      }).toPass({ timeout: 30_000 });

      await pane.paste(text.replace(/^ +/gm, '').replaceAll(', ', ' ,'));
      await page.keyboard.press('F1');
      await page.keyboard.type('Format Document\n', { delay: 20 });
      await expect.poll(() => pane.text()).toBe(text);
    });
  });
}

test('a rename onto a name that is taken is refused, and says so', async ({ app, page }) => {
  await app.visit({ language: 'llvm', text: LLVM_LOOP });
  await app.llvm.clickAt('‸%more =');
  await page.keyboard.press('F2');
  await expect(app.llvm.root.locator('.rename-input')).toBeFocused();
  await page.keyboard.type('next\n');
  await expect(page.getByText("'%next' is already defined.").first()).toBeVisible();
  expect(await app.llvm.text()).toBe(LLVM_LOOP);
});

test('word moves, line moves, several cursors and the context menu', async ({ app, page }) => {
  await app.visit({ language: 'llvm', text: 'declare void @one()\ndeclare void @two()\n' });
  await app.llvm.focus();
  await page.keyboard.press('Alt+ArrowDown');
  await page.keyboard.press('ControlOrMeta+ArrowRight');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ControlOrMeta+D');
  await page.keyboard.press('ControlOrMeta+D');
  await page.keyboard.insertText('i8');
  await expect.poll(() => app.llvm.text()).toBe('declare i8 @two()\ndeclare i8 @one()\n');

  await app.llvm.pointAt('‸@one');
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'right' });
  for (const name of ['Go to Definition', 'Rename Symbol', 'Format Document'])
    await expect(page.getByRole('menuitem', { name })).toBeVisible();
});
