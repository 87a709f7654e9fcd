// What version 1 stored. The samples were made with it, and stay as they are.
import { readFileSync } from 'node:fs';
import type { Playground } from './support/playground.ts';
import { expect, test } from './support/test.ts';
import { draftsOf, RESTORE, selectedIn } from './support/work.ts';

test.use({ sharesTab: false });

const sample = (name: string) => readFileSync(`fixtures/stored-v1/${name}`, 'utf8');

/** The link, the file and the newest draft all hold this. */
async function expectFactorial(app: Playground) {
  await expect(app.stage('convert-scf-to-cf')).toHaveAttribute('aria-current', 'step');
  await expect(app.button(/^convert-cf-to-llvm.*switched off/)).toBeVisible();
  await expect(app.page.getByRole('tab', { name: 'Types' })).toHaveAttribute('aria-selected', 'true');
  await expect.poll(() => selectedIn(app.mlir)).toEqual(['func.func @factorial(%arg0: i64) -> i64 {']);
  await app.stage('Source').click();
  expect(await app.mlir.text()).toBe(JSON.parse(sample('shared.lowerdeck.json')).workspace.text);
}

test('a link and a shared file of version 1 open whole', async ({ app, page }) => {
  await page.goto(`./${sample('link.txt').trim()}`);
  await expectFactorial(app);
  await app.openExample('Struct layout');
  await app.openFile('shared.lowerdeck.json', sample('shared.lowerdeck.json'));
  await expectFactorial(app);
});

test('the drafts of version 1 open whole', async ({ app, page }) => {
  await page.goto('icon.svg');
  await page.evaluate((items) => void Object.assign(localStorage, JSON.parse(items)), sample('local-storage.json'));
  await app.visit();
  await expectFactorial(app);
  await app.button(RESTORE).click();
  await expect(page.getByRole('textbox', { name: "The lesson's Markdown" })).toHaveValue(
    /Stored lesson.*Half written/s,
  );
  await expect(await draftsOf(app)).toHaveText([/^Lesson: Stored lesson/, /^@factorial/, /kernel\.mlir/, /^@typed/]);
  await app.button(/^@typed/).click();
  expect(await app.llvm.text()).toBe('; Größe ✓\ndefine i32 @typed(i32 %x) {\n  ret i32 %x\n}\n');
});
