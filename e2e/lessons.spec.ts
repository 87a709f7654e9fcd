import { readFileSync } from 'node:fs';
import { expect, test } from './support/test.ts';

const block = (kind: string, text: string) => `~~~${kind}\n${text}\n~~~\n`;
const OWN_LESSON = [
  '# Answers\n## Guess\n',
  block('llvm source', 'define i32 @main() {\n  ret i32 0\n}'),
  block('task', 'goal: Make it return 42.\nreturns: @main() = 42'),
].join('\n');

test('a lesson sets the panes, points at lines and checks its task', async ({ app, page }) => {
  await app.visit();
  await app.llvm.append('; my own work');
  await app.openLesson('From memory to values');
  await expect.poll(() => app.llvm.pointedAt()).toHaveLength(4);
  await app.button('Next').click();
  await expect(app.stages).toHaveText(['Imported', 'mem2reg']);
  await expect(app.button('Diff')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Alt+PageDown');
  await expect(app.lesson).toContainText('Where two stores meet');
  await expect.poll(async () => (await app.mlir.pointedAt()).at(-1)).toMatch(/^\^done\(%\S+: i32\)/);
  await page.goBack();
  await expect(app.lesson).toContainText('A pass removes them');
  await app.button('Restore replaced text').click();
  await expect(app.llvm.code).toContainText('; my own work');
  await expect(app.lesson).toHaveCount(0);

  await app.openLesson('A first function');
  await app.button('Step 4: Your turn').click();
  await expect(app.task).toContainText('So far, it returns 7');
  await app.button('Hint').click();
  await expect(app.task).toContainText('Multiply');
  await app.button('Show a solution').click();
  await expect(app.task.getByRole('status')).toHaveText('A solution');
  await expect.poll(() => app.llvm.pointedAt()).toEqual(['%whole = mul i32 %half, 2', 'ret i32 %whole']);

  await app.llvm.paste(
    'define i32 @perimeter(i32 %a, i32 %b) {\n%s = add i32 %a, %b\n%p = shl i32 %s, 1\nret i32 %p\n}',
  );
  await expect(app.task.getByRole('status')).toHaveText('Solved');
  await app.button('Next lesson').click();
  await expect(app.lesson).toContainText('Blocks and branches');

  await app.reload();
  await app.openLesson('Solved A first function');
  await app.button('Step 4: Your turn').click();
  await expect(app.llvm.code).toContainText('shl i32');
  await app.button('Start this step again').click();
  await expect(app.llvm.code).toContainText('ret i32 %half');
});

test('a teacher writes a lesson, and a student takes it from a link', async ({ app, page, stranger }) => {
  await app.openLesson('Write a lesson');
  const markdown = app.lesson.getByRole('textbox');
  await markdown.fill(OWN_LESSON.replace('returns:', 'return:'));
  await expect(app.lesson.getByRole('status')).toContainText('Line 12: A line of this block starts with');
  await markdown.fill(OWN_LESSON);
  await app.openExample('Struct layout');
  await app.button('Add the panes as a step').click();
  await expect(app.lesson.getByRole('status')).toContainText('Every step and solution works');
  await app.button('Try it').click();
  await expect(app.lesson.getByRole('heading', { name: 'A new step' })).toBeVisible();

  await app.reload();
  await app.button('Edit the lesson').click();
  const download = page.waitForEvent('download');
  await app.button('Download the lesson').click();
  expect((await download).suggestedFilename()).toBe('answers.md');
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(await markdown.inputValue());

  await stranger.page.goto(await app.share());
  await expect(stranger.task).toContainText('So far, it returns 0');
  await stranger.llvm.paste('define i32 @main() { ret i32 42 }');
  await expect(stranger.task.getByRole('status')).toHaveText('Solved');
  await stranger.button('Next').click();
  await expect(stranger.llvm.code).toContainText('%struct.Sample');

  await app.button('Close the lesson').click();
  await app.button('Drafts').click();
  await app
    .button(/^Lesson: Answers/)
    .first()
    .click();
  await expect(markdown).toHaveValue(/Make it return 42/);
});

test("one's own answer survives the solution, other steps and a reload", async ({ app, page }) => {
  const status = app.task.getByRole('status');
  const goBackAndForward = async () => {
    await app.button('Previous step').click();
    await app.button('Next').click();
  };
  const showSolution = async () => {
    await app.button('Show a solution').click();
    await expect(status).toHaveText('A solution');
  };
  const expectOwnAnswer = async () => {
    await expect(status).toHaveText('Solved');
    await expect(app.llvm.code).toContainText('%mine');
  };
  await app.openLesson('A first function');
  await app.button('Step 4: Your turn').click();
  await app.llvm.paste((await app.llvm.text()).replace('ret i32 %half', '%mine = shl i32 %half, 1\nret i32 %mine'));

  await showSolution();
  await goBackAndForward();
  await expectOwnAnswer();
  await showSolution();
  await page.goBack();
  await expectOwnAnswer();
  await page.goForward();
  await expect(status).toHaveText('A solution');
  await app.reload();
  await app.button('Back to my answer').click();
  await expectOwnAnswer();

  await showSolution();
  await app.button('Start this step again').click();
  await goBackAndForward();
  await expect(app.task).toContainText('So far, it returns 7');
  await app.button('Restore replaced text').click();
  await goBackAndForward();
  await expectOwnAnswer();
});

test('spoiling a solution does not tick its lesson', async ({ app, page }) => {
  await app.openLesson('A first function');
  await app.button('Step 4: Your turn').click();
  await app.button('Show a solution').click();
  await expect(app.task.getByRole('status')).toHaveText('A solution');
  await app.llvm.typeAtEnd('x');
  await expect(app.task.getByRole('status')).toHaveText('Task');
  await app.button('Lessons').click();
  await expect(page.getByRole('menuitem', { name: 'A first function' })).toHaveAccessibleName(/^1 A first/);
});

test("a lesson's file opens, and its Markdown runs no script and loads nothing", async ({ app, page }) => {
  await app.visit();
  const prose = [
    '<script>document.title = "ran"</script>',
    '<img src="picture.png" onerror="document.title = \'ran\'"> <iframe src="frame.html"></iframe>',
    '![a picture](picture.png) [a trap](javascript:alert(1)) [a page](https://example.org/)',
  ];
  await app.openFile('week1.md', `\uFEFF${OWN_LESSON}\n${prose.join('\n\n')}`.replaceAll('\n', '\r\n'));
  await expect(app.lesson).toContainText('<script>document.title');
  await expect(app.lesson).toContainText('a picture a trap a page');
  await expect(app.lesson.locator('script, img, iframe')).toHaveCount(0);
  await expect(app.lesson.getByRole('link')).toHaveText(['a page']);
  await expect(page).toHaveTitle('Lowerdeck');

  await app.openFile('notes.md', '# Notes');
  await expect(app.lesson.getByRole('status')).toContainText('A lesson needs a step');
  await app.visit({ language: 'llvm', text: '; kept', lesson: { id: 'unheard-of' } });
  await expect(app.lesson).toContainText('does not have the lesson');
  await expect(app.llvm.code).toContainText('; kept');
});

test('a task is judged on its module, whatever the view or spacing', async ({ app, page }) => {
  const status = app.task.getByRole('status');
  const openTask = async (title: string) => {
    await app.openLesson(title);
    await app.button('Step 4: Your turn').click();
  };
  const types = (start: string, fill: string) =>
    `llvm.func @start(${start})\nllvm.func @fill(!llvm.array<${fill}>)\nllvm.func @later(!llvm.struct<(i32,ptr)>)`;
  await openTask('Types that cannot exist');
  await app.mlir.paste(types('i32', '4 x i64'));
  await expect(app.task.getByText('So far')).toHaveText([/takes i32$/, /takes !llvm.array<4 x i64>$/]);
  await expect(status).toHaveText('Task');
  await app.mlir.paste(types('', '4xi8'));
  await expect(status).toHaveText('Solved');

  await openTask('Structs and getelementptr');
  await app.llvm.paste((await app.llvm.text()).replace('i8, double, i16', 'double, i16, i8, i8'));
  await expect(app.task).toContainText('more than the order has changed');

  await openTask('Why pass order matters');
  await expect(app.task).toContainText('So far');
  await app.button('Lower to LLVM').dblclick();
  await expect(page.getByText('This task leaves the order of the passes to you.').first()).toBeVisible();
  await expect(status).toHaveText('Task');
  await app.stage('convert-arith-to-llvm').press('Shift+ArrowRight');
  await expect(status).toHaveText('Solved');

  await openTask('Tokens and coroutines');
  await page.getByRole('radio', { name: 'Exact' }).click();
  await app.llvm.paste((await app.llvm.text()).replace(/%slot = [^]*%slot/, '').replace('%again', '%saved'));
  await expect(status).toHaveText('Solved');
});

test("a step keeps the chosen module, and Share warns of a lesson's faults", async ({ app, page }) => {
  const warning = page.getByRole('dialog', { name: 'Share' }).getByRole('alert');
  await app.visit({ language: 'mlir', text: 'llvm.func @one()\n// -----\nllvm.func @two()\n' });
  await app.openLesson('Write a lesson');
  await app.lesson.getByRole('textbox').fill(OWN_LESSON.replace('ret i32 0', 'ret i32 42'));
  await app.share();
  await expect(warning).toContainText('1 fault. Line 10: This task is solved before');
  await page.keyboard.press('Escape');

  await app.lesson.getByRole('textbox').fill(OWN_LESSON);
  await app.button('Next module').click();
  await app.button('Add the panes as a step').click();
  await expect(app.lesson.getByRole('status')).toContainText('Every step and solution works');
  await app.share();
  await expect(warning).toHaveCount(0);
  await page.keyboard.press('Escape');
  await app.button('Try it').click();
  await expect(app.lesson.getByRole('heading', { name: 'A new step' })).toBeVisible();
  await expect(app.llvm.code).toContainText('@two');
});
