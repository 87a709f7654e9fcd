import type { Page } from '@playwright/test';
import { expectNoViolations, SCREENS } from './support/axe.ts';
import type { Pane } from './support/pane.ts';
import type { Playground } from './support/playground.ts';
import { expect, test } from './support/test.ts';

const SQUARES = `define void @fill(ptr %p, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %slot = getelementptr i32, ptr %p, i32 %i
  %square = mul i32 %i, %i
  store i32 %square, ptr %slot
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
define i32 @squares(i32 %n) {
  %buffer = alloca [3 x i32]
  call void @fill(ptr %buffer, i32 %n)
  ret i32 %n
}
`;
const ENDLESS = 'define void @main() {\n  br label %loop\nloop:\n  br label %loop\n}\n';

const status = (page: Page) => page.getByRole('status', { name: 'Run status' });
const results = (page: Page) => page.getByRole('region', { name: 'Results' });
const valueOf = (page: Page, name: string) =>
  page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name, exact: true }) })
    .getByRole('cell');

/** The text of the lines that a run has lit, with the values shown in them. */
const litIn = (pane: Pane) => async () => (await pane.pointedAt('.run-line')).join('\n');

async function clickGutter(pane: Pane, text: string) {
  await expect(pane.code).toContainText(text);
  // The lines move up when the header folds.
  await expect(pane.code).not.toContainText('#dl_spec =');
  // The editor replaces a line's element whenever it paints it, and one that is gone has no box.
  let line;
  while (!(line = await pane.code.getByText(text).first().boundingBox()));
  const gutter = (await pane.root.locator('.glyph-margin').first().boundingBox())!;
  await pane.root.page().mouse.click(gutter.x + gutter.width / 2, line.y + line.height / 2);
}

async function open(app: Playground, text: string, entry?: string) {
  await app.visit({ language: text.startsWith('define') ? 'llvm' : 'mlir', text, tab: 'run' });
  await expect(app.button('Run')).toBeEnabled();
  if (entry) await app.page.getByRole('combobox', { name: 'Function' }).selectOption(entry);
}

async function move(app: Playground, button: string, line: number) {
  await app.button(button).click();
  await expect(status(app.page)).toContainText(`Paused at line ${line} `);
}

test('a program shows its output and result, in either pane', async ({ app, page }) => {
  await app.openExample('clang');
  await page.getByRole('tab', { name: 'Run' }).click();
  await app.button('Run').click();
  await expect(page.getByRole('log', { name: 'Output' })).toHaveText('12');

  await page.getByRole('radio', { name: 'MLIR', exact: true }).click();
  await page.getByRole('combobox', { name: 'Function' }).selectOption('@gcd');
  await page.getByRole('textbox', { name: '%a i32' }).fill('35');
  await page.getByRole('textbox', { name: '%b i32' }).fill('x');
  await page.keyboard.press('Enter');
  await expect(results(page)).toContainText("argument 2: 'x' is not a value of type 'i32'");
  await page.getByRole('textbox', { name: '%b i32' }).fill('21');
  await page.keyboard.press('Enter');
  await expect(results(page).getByRole('definition')).toHaveText('7');
});

test('stepping through a loop catches a store out of bounds', async ({ app, page }) => {
  await open(app, SQUARES, '@squares');
  await page.getByRole('textbox', { name: '%n' }).fill('4');
  for (const line of [16, 17, 3, 6, 7, 8, 9, 10, 11, 6, 7]) await move(app, 'Step', line);
  await expect(valueOf(page, '%i')).toHaveText('1');
  await expect(app.llvm.code).toContainText('%i1 = phi');
  await expect.poll(litIn(app.llvm)).toContain('mul i32 %i, %i');
  await expect.poll(litIn(app.mlir)).toBe('%square = llvm.mul %i, %i : i32');

  await page.getByRole('tab', { name: 'Graph' }).click();
  await expect(page.locator('.flow-row[data-lit]')).toHaveText('%square = mul i32 %i, %i');
  await page.keyboard.press('F10');
  await expect(page.locator('.flow-row[data-lit]')).toHaveText('store i32 %square, ptr %slot');
  await app.button('Continue').click();

  await page.getByRole('tab', { name: 'Run' }).click();
  await expect(status(page)).toHaveText('Failed at line 8 of the LLVM IR');
  await expect(results(page).getByRole('alert')).toContainText(/undefined behaviour: .*out.of.bounds/);
  await expect(valueOf(page, '%i')).toHaveText('3');
  const calls = page.getByRole('list', { name: 'Call stack' }).getByRole('button');
  await expect(calls).toHaveText(['@fill line 8', '@squares line 17']);
  await calls.last().click();
  await expect.poll(litIn(app.llvm)).toContain('call void @fill');
});

test('Step over skips a call, and breakpoints stop in it from either pane', async ({ app, page }) => {
  await open(app, SQUARES, '@squares');
  await clickGutter(app.mlir, 'llvm.mul');
  await move(app, 'Run', 7);
  await move(app, 'Continue', 7);
  await expect(valueOf(page, '%i')).toHaveText('1');
  await app.button('Remove 1 breakpoint').click();
  await app.button('Continue').click();
  await expect(status(page)).toHaveText('Finished');
  await expect(page.locator('.run-line')).toHaveCount(0);

  for (const line of [16, 17, 18]) await move(app, 'Step over', line);

  // An edit ends the paused run, and the breakpoint moves with its line.
  await app.llvm.focus();
  for (const key of ['ControlOrMeta+Home', 'ArrowDown', 'ArrowDown', 'F9', 'ControlOrMeta+Home', 'Enter'])
    await page.keyboard.press(key);
  await expect(status(page)).toHaveText('Stopped. The text has changed.');
  await move(app, 'Run', 4);
});

test('every stage takes the arguments of the source, and is checked against it', async ({ app, page }) => {
  await app.openExample('Matrix multiplication');
  // The strip grows to two rows, and moves the tabs from under a click.
  await app.stage('reconcile-unrealized-casts').waitFor();
  await page.getByRole('tab', { name: 'Run' }).click();
  await page.getByRole('textbox', { name: '%A' }).fill('2');
  await page.getByRole('radio', { name: 'LLVM IR', exact: true }).click();
  await app.button('Run').click();
  await expect(results(page).getByRole('table').last()).toContainText('0' + '25.5'.repeat(4));

  await app.button('Check every stage').click();
  await expect(status(page)).toHaveText(`All ${(await app.stages.count()) + 1} stages agree`);

  await clickGutter(app.mlir, 'arith.mulf');
  await page.getByRole('button', { name: 'convert-scf-to-cf', exact: true }).click();
  await expect(app.mlir.code).toContainText('cf.br');
  await page.getByRole('radio', { name: 'MLIR', exact: true }).click();
  await app.button('Run').click();
  await expect.poll(litIn(app.mlir)).toContain('arith.mulf');
  await expect.poll(litIn(app.llvm)).toContain('fmul');
});

test('the check names the pass that changes the result', async ({ app, page }) => {
  const text = `func.func @square(%n: i64) -> i64 {
    %i = arith.index_cast %n : i64 to index
    %j = arith.muli %i, %i : index
    %m = arith.index_cast %j : index to i64
    return %m : i64
  }`;
  const pipeline = ['--cse', '--convert-arith-to-llvm=index-bitwidth=32', '--convert-func-to-llvm'].map((flag) => ({
    flag,
  }));
  await app.visit({ language: 'mlir', text, pipeline, tab: 'run' });
  await page.getByRole('textbox', { name: '%n' }).fill('65536');
  await app.button('Check every stage').click();
  await expect(status(page)).toHaveText('The behaviour changes at convert-arith-to-llvm');
  await expect(page.getByRole('row', { name: /^cse/ })).toContainText('agrees');
  await expect(page.getByRole('row', { name: /^convert-arith/ })).toContainText('returns 0 instead of 4294967296');
});

test('the check does not speak of agreement where stages never ran, or all crash', async ({ app, page }) => {
  const text = 'func.func @f(%a: i32, %b: i32) -> i32 {\n  %c = arith.divsi %a, %b : i32\n  return %c : i32\n}';
  const pipeline = [{ flag: '--cse' }, { flag: '--nonsense' }, { flag: '--canonicalize' }];
  await app.visit({ language: 'mlir', text, pipeline, tab: 'run' });
  await app.button('Check every stage').click();
  await expect(status(page)).toHaveText('nonsense failed, so 3 stages of 5 never ran');
  await expect(page.getByRole('row', { name: /^nonsense/ })).toContainText('unknown pass');

  await app.button('Remove all passes').click();
  await app.button('Check every stage').click();
  await expect(status(page)).toHaveText('The export failed, so 1 stage of 2 never ran');

  await app.button('Lower to LLVM').click();
  await page.getByRole('textbox', { name: '%b' }).fill('0');
  await app.button('Check every stage').click();
  await expect(status(page)).toHaveText('Every stage crashes, so nothing was compared');
});

test('a strided buffer of index is an argument, at the width that each stage has', async ({ app, page }) => {
  const text = `func.func @main(%m: memref<2xindex, strided<[3]>>, %i: index) -> index {
    %v = memref.load %m[%i] : memref<2xindex, strided<[3]>>
    return %v : index
  }`;
  const pipeline = [
    { flag: '--finalize-memref-to-llvm=index-bitwidth=32' },
    { flag: '--convert-func-to-llvm=index-bitwidth=32' },
    { flag: '--reconcile-unrealized-casts' },
  ];
  await app.visit({ language: 'mlir', text, pipeline, tab: 'run' });
  await page.getByRole('textbox', { name: '%m' }).fill('[5, 7]');
  await page.getByRole('textbox', { name: '%i' }).fill('1');
  await app.button('Check every stage').click();
  await expect(status(page)).toHaveText('All 5 stages agree');
  await page.getByRole('radio', { name: 'LLVM IR', exact: true }).click();
  await app.button('Run').click();
  await expect(results(page).getByRole('definition').first()).toHaveText('7');
  await expect(results(page).getByRole('cell')).toHaveText(['5', '7']);
});

test('an alloca stops only where it runs, and a breakpoint that cannot stop says so', async ({ app, page }) => {
  const text = `define i32 @f(i1 %c) {
  br i1 %c, label %rare, label %done
rare:
  %slot = alloca i32
  store i32 7, ptr %slot
  br label %done
done:
  ret i32 0
}`;
  await open(app, text);
  await clickGutter(app.llvm, 'alloca');
  await page.getByRole('textbox', { name: '%c' }).fill('false');
  for (const pane of ['MLIR', 'LLVM IR']) {
    await page.getByRole('radio', { name: pane, exact: true }).click();
    await app.button('Run').click();
    await expect(status(page)).toHaveText('Finished');
  }
  await expect(results(page).getByRole('alert')).toHaveCount(0);

  await clickGutter(app.mlir, 'llvm.mlir.constant(1');
  await page.getByRole('textbox', { name: '%c' }).fill('true');
  await move(app, 'Run', 4);
  await expect(results(page).getByRole('alert')).toContainText(
    /breakpoint at line \d of the MLIR cannot stop this run/,
  );
  for (const line of [5, 6]) await move(app, 'Step', line);
  await expect(valueOf(page, '%slot')).toHaveText('stack[4 bytes] → 7');
});

test('main takes a command line, and the memory behind a value opens in full', async ({ app, page }) => {
  const text = `define i32 @main(i32 %argc, ptr %argv) {
  %row = alloca [100 x i32]
  %last = getelementptr i32, ptr %row, i32 99
  store i32 %argc, ptr %last
  %name = load ptr, ptr %argv
  ret i32 0
}`;
  await open(app, text);
  await page.getByRole('textbox', { name: 'Command line' }).fill('one "two words"');
  for (const line of [2, 3, 4]) await move(app, 'Step', line);
  await app.button('%argv').click();
  await expect(page.getByRole('group', { name: '%argv in full' })).toContainText('"two words"');

  await expect(valueOf(page, '%row')).toContainText('[undef, undef, ');
  await app.button('%row').click();
  await expect(valueOf(page, '%row')).toContainText(`[${'undef, '.repeat(99)}undef]`);
  await move(app, 'Step', 5);
  await expect(valueOf(page, '%row')).toContainText(`[${'undef, '.repeat(99)}3]`);
  await expectNoViolations(page);
});

test('a link starts no run, and an endless one leaves typing live, pauses at the limit and stops', async ({
  app,
  page,
}) => {
  await open(app, ENDLESS);
  await expect(app.mlir.code).toContainText('llvm.br');
  await expect(status(page)).toBeEmpty();

  await app.button('Run').click();
  await app.button('Pause').click();
  await expect(status(page)).toContainText('Paused at line');
  await app.button('Continue').click();
  await expect(status(page)).toHaveText('Running…');
  await app.llvm.typeAtEnd('@live = global i8 0');
  await expect(app.mlir.code).toContainText('@live');

  // Ten seconds pass.
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 10_000;
  });
  await expect(results(page)).toContainText('still running after 10 seconds');
  await app.button('Go on for 10 more').click();
  await expect(status(page)).toHaveText('Running…');
  await app.button('Stop').click();
  expect(await status(page).textContent()).toContain('Stopped');
});

test('endless output and endless recursion end with a message', async ({ app, page }) => {
  const text = `define void @deep() {
    call void @deep()
    ret void
  }
  define void @main() {
    br label %loop
  loop:
    call i32 @puts(ptr @line)
    br label %loop
  }
  @line = constant [9 x i8] c"<b>x</b>\\00"
  declare i32 @puts(ptr)`;
  await open(app, text);
  await app.button('Run').click();
  await expect(results(page).getByRole('alert')).toContainText('more than the limit of 1 MB');
  await expect(page.getByRole('log', { name: 'Output' })).toContainText('<b>x</b>');

  await page.getByRole('combobox', { name: 'Function' }).selectOption('@deep');
  await app.button('Run').click();
  await expect(results(page).getByRole('alert')).toContainText('stack overflow');
  await expect(page.getByText(/and [\d,]+ more calls/)).toBeVisible();
});

for (const { width, themes, expectAccessible } of SCREENS) {
  test(`the Run tab fits ${width} px and passes axe in ${themes}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 800 });
    await open(app, SQUARES);
    await page.getByRole('textbox', { name: '%n' }).fill('9');
    for (const name of ['Run', 'Check every stage']) await expect(app.button(name)).toBeInViewport({ ratio: 1 });
    for (const line of [3, 6, 7, 8, 9, 10, 11, 6]) await move(app, 'Step', line);
    await expectAccessible(page);
    await app.button('Continue').click();
    await expect(status(page)).toContainText('Failed');
    await expectAccessible(page);
    await app.button('Check every stage').click();
    await expect(status(page)).toContainText('only one stage');
    await expectAccessible(page);
  });
}
