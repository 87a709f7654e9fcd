import * as fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createWorkspace, encodeFile } from '../../link/index.ts';
import { run } from '../index.ts';
import { REPORTS, type MarkedFile } from './marks.ts';

async function folderOf(files: Record<string, string>) {
  const folder = await fs.mkdtemp(join(tmpdir(), 'lowerdeck-'));
  onTestFinished(() => fs.rm(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    await fs.mkdir(dirname(join(folder, name)), { recursive: true });
    await fs.writeFile(join(folder, name), text);
  }
  return folder;
}

/** By file, each mark as one line. */
async function marks(...words: string[]) {
  const { stdout, stderr } = await run(['check', '--format=json', ...words], '');
  expect(stderr).toBe('');
  const files = JSON.parse(stdout) as MarkedFile[];
  return Object.fromEntries(
    files.map(({ file, marks }) => [file, marks.map(({ verdict, reason }) => `${verdict} ${reason}`.trim())]),
  );
}

const main = (body: string) => `declare i32 @putchar(i32)\ndefine i32 @main() {\n${body}\n}`;
const printing = (code: number, result = 0) => main(`call i32 @putchar(i32 ${code})\nret i32 ${result}`);

test('marks every file, whatever is wrong with the others', async () => {
  const folder = await folderOf({
    'tests/a.out': 'A\r\n',
    'tests/a.code': '0\n',
    'work/1-broken.ll': main('ret i32 %x'),
    'work/2-endless.ll': main('br label %a\na:\nbr label %a'),
    'work/3-crash.ll': main('unreachable'),
    'work/4-wrong.ll': printing(66),
    'work/5-code.ll': printing(65, 3),
    'work/7/right.ll': printing(65),
    'work/.hidden': '',
  });
  await fs.symlink(join(folder, 'tests/a.out'), join(folder, 'work/6-link.ll'));
  expect(await marks(join(folder, 'work'), `--tests=${folder}/tests`, '--seconds=0.5')).toEqual({
    '1-broken.ll': [expect.stringMatching(/^error line 3: /)],
    '2-endless.ll': [expect.stringMatching(/^fail .*still running/)],
    '3-crash.ll': [expect.stringMatching(/^fail line 3: undefined behaviour/)],
    '4-wrong.ll': ['fail prints "B" instead of "A" in line 1'],
    '5-code.ll': ['fail exits with 3 instead of 0'],
    '6-link.ll': ['error it is not a regular file'],
    '7/right.ll': ['pass'],
  });
});

test('without tests, takes the files beside each program, and passes none that has nothing to meet', async () => {
  const folder = await folderOf({ 'a.ll': printing(65), 'a.out': 'A' });
  expect(await run(['check', folder], '')).toEqual({
    code: 0,
    stdout: 'File  Passed  Failures\na.ll  1/1\n\n1 of 1 passed everything\n',
    stderr: '',
  });
  await fs.writeFile(join(folder, 'b.ll'), printing(65));
  const report = join(folder, 'marks.csv');
  expect(await run(['check', folder, '--format=csv', '-o', report], '')).toMatchObject({ code: 1, stdout: '' });
  expect(await fs.readFile(report, 'utf8')).toContain('"b.ll","b","error","there is no b.out');
});

test('gives each test its input, and links a runtime, whose own errors stop the marking', async () => {
  const folder = await folderOf({
    'runtime.ll': 'declare i32 @getchar()\ndefine i32 @next() {\n%c = call i32 @getchar()\nret i32 %c\n}',
    'echo.ll': `declare i32 @next()\n${main('%c = call i32 @next()\ncall i32 @putchar(i32 %c)\nret i32 0')}`,
    'a.in': 'A',
    'a.out': 'A',
    'b.in': 'B',
    'b.out': 'C',
  });
  const words = [folder, `--tests=${folder}`, `--link=${folder}/runtime.ll`];
  expect(await marks(...words)).toEqual({ 'echo.ll': ['pass', 'fail prints "B" instead of "C" in line 1'] });
  await fs.appendFile(join(folder, 'runtime.ll'), '\nnonsense');
  expect(await run(['check', ...words], '')).toMatchObject({
    stdout: '',
    stderr: expect.stringMatching(/line 6 of .*runtime.ll/),
  });
});

test("marks by a lesson's task", async () => {
  const answer = (body: string) => `define i1 @tgt(i1 %a, i1 %b) {\n${body}\nret i1 %r\n}`;
  const right = answer('%f = freeze i1 %b\n%r = and i1 %a, %f');
  const folder = await folderOf({
    'right.ll': right,
    'saved.lowerdeck.json': encodeFile(createWorkspace({ language: 'llvm', text: right })),
    'cut.lowerdeck.json': '{"lowerdeck": 1,',
    'wrong.ll': answer('%r = and i1 %a, %b'),
  });
  expect(await marks(folder, '--lesson=lessons/19-poison.md')).toEqual({
    'cut.lowerdeck.json': ['error it is damaged or was cut off'],
    'right.ll': ['pass'],
    'saved.lowerdeck.json': ['pass'],
    'wrong.ll': [expect.stringContaining('with %a = false, %b = poison, @tgt returns poison')],
  });
  expect((await run(['check', folder, '--lesson=lessons/19-poison.md', '--step=1'], '')).stderr).toContain(
    'no task in step 1',
  );
});

test('marks by a bound on a count, which a wrong result does not meet', async () => {
  const answer = (body: string) => `define i32 @f(ptr %p) {\n%a = load i32, ptr %p\n${body}\nret i32 %r\n}`;
  const given = answer('%b = load i32, ptr %p\n%r = add i32 %a, %b');
  const task = 'goal: Load once.\ncosts: source @f(i32 [3]) loads < 2';
  const course = await folderOf({ 'lesson.md': `## Step\n~~~llvm source\n${given}\n~~~\n~~~task\n${task}\n~~~` });
  const folder = await folderOf({
    'given.ll': given,
    'right.ll': answer('%r = add i32 %a, %a'),
    'wrong.ll': answer('%r = mul i32 %a, %a'),
  });
  expect(await marks(folder, `--lesson=${course}/lesson.md`)).toEqual({
    'given.ll': [expect.stringContaining('fewer than 2 loads (it has 2 loads)')],
    'right.ll': ['pass'],
    'wrong.ll': [expect.stringContaining('it returns 9 instead of 6')],
  });
});

test.each([
  ['=1+1.ll', `"'=1+1.ll"`],
  [' @SUM(A1).ll', `"' @SUM(A1).ll"`],
  ['a;-2.ll', `"a;'-2.ll"`],
  ['007', `"'007"`],
  ['a",=1\n.ll', String.raw`"a"",=1\u{a}.ll"`],
])('the name %j stays text in a spreadsheet', (file, cell) => {
  const [, row] = REPORTS.csv([{ file, marks: [{ name: 't', verdict: 'pass', reason: '' }] }]).split('\r\n');
  expect(row).toBe(`${cell},"t","pass",""`);
});

test('a name cannot steer the terminal', () => {
  expect(REPORTS.table([{ file: '\x1b[2J\n', marks: [] }])).toContain(String.raw`\u{1b}[2J\u{a}  0/0`);
});
