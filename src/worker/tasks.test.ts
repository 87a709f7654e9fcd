import { describe, expect, test } from 'vitest';
import type { Check } from '../lesson/lesson.ts';
import { parseLesson } from '../lesson/parse.ts';
import FORMAT_1 from '../lesson/samples/format-1.md?raw';
import { createWorkspace, type WorkspaceInput } from '../link/index.ts';
import { reviewLesson } from './lesson-review.ts';
import { requestFor } from './request.ts';
import { Session } from './session.ts';
import { checkTask, type Verdict } from './tasks.ts';

const RETURNS_42 = 'returns: @f() = 42';
const functionOf = (body: string) => `define i32 @f() {\n${body}\n}`;
const verdictsOn = (workspace: WorkspaceInput, checks: readonly Check[]) =>
  checkTask(new Session(requestFor(createWorkspace(workspace))), checks);

/** Without the verdict that every task starts with, on its errors. */
function judge(answer: WorkspaceInput, lines: string[], start = answer.text) {
  const blocks = `~~~${answer.language} source\n${start}\n~~~\n~~~task\ngoal: Go.\n${lines.join('\n')}\n~~~`;
  const { steps, faults } = parseLesson(`## Step\n${blocks}`);
  expect(faults).toEqual([]);
  return verdictsOn(answer, steps[0].task!.checks).slice(1);
}
const llvm = (body: string): WorkspaceInput => ({ text: functionOf(body), language: 'llvm' });
const states = (verdicts: Verdict[]) => verdicts.map(({ state }) => state);

test('a wrong result is quoted', () => {
  expect(judge(llvm('ret i32 42'), [RETURNS_42])).toEqual([{ state: 'passed' }]);
  expect(judge(llvm('ret i32 41'), [RETURNS_42])).toEqual([{ state: 'failed', reason: 'it returns 41' }]);
});

test.each([RETURNS_42, 'lacks: result llvm.add', 'avoids: source llvm.add', 'takes: @f()', 'reorders: source'])(
  '“%s” does not pass by default in a module with errors',
  (line) => expect(states(judge(llvm('ret'), [line]))).toEqual(['waiting']),
);

test('an endless loop is run once, and stopped', () => {
  expect(judge(llvm('br label %l\nl:\nbr label %l'), [RETURNS_42, RETURNS_42])).toEqual([
    { state: 'failed', reason: expect.stringContaining('still running') },
    { state: 'waiting' },
  ]);
});

test('the source is kept whatever its comments and spacing', () => {
  const keeps = (body: string) =>
    states(judge(llvm(body), ['keeps: source'], functionOf('%a = add i32 1, 2\nret i32 %a')));
  expect(keeps('%a=add i32 1,2 ; sum\nret   i32 %a')).toEqual(['passed']);
  expect(keeps('%a = add i32 2, 1\nret i32 %a')).toEqual(['failed']);
});

describe.each(['readable', 'exact'] as const)('in the %s view', (view) => {
  const text = `// arith.muli
    func.func @f(%m: memref<10 x ?xi8>, %n: i32, %go: i1) -> i32 {
      %unused = arith.subi %n, %n : i32
      %twice = arith.addi %n,%n : i32
      %r = scf.if %go -> i32 { scf.yield %twice : i32 } else { scf.yield %n : i32 }
      return %r : i32
    }`;

  test.each([
    // Format 1 searches text, for any part of a word, and for names as the step's own view prints them.
    ['has: source arith.add', 'passed'],
    ['has: source arith.muli', 'failed'],
    ['has: source func.return', 'failed'],
    ['has: source %n, %n : i32 %r', 'passed'],
    ['has: source memref<10x?xi8>', 'passed'],
    ['lacks: source ? x i8', 'failed'],
    ['lacks: source 0x', 'passed'],
    ['has: result %twice = llvm.add', 'passed'],
    ['lacks: result %arg8', 'passed'],
    ['uses: source func.return', 'passed'],
    ['uses: source arith.add', 'failed'],
    ['uses: source arith.muli, arith.subi', 'passed'],
    ['uses: @f arith.addi -> func.return', 'passed'],
    ['uses: @f arith.subi -> func.return', 'failed'],
    ['uses: @g arith.addi', 'failed'],
    ['uses: source phi', 'failed'],
    ['uses: result llvm.add -> phi -> llvm.return', 'passed'],
    ['avoids: result arith.addi', 'passed'],
    ['avoids: source arith.muli, arith.addi', 'failed'],
    ['takes: @f(memref<10x?xi8>,i32,i1)', 'passed'],
    ['takes: @f(memref<10x?xi8>, i32)', 'failed'],
  ])('“%s” has %s', (line, state) => {
    expect(states(judge({ text, language: 'mlir', view }, [line]))).toEqual([state]);
  });

  test('the tasks of format 1 take their solutions, and refuse their starts', () => {
    const verdicts = parseLesson(FORMAT_1).steps.flatMap(({ task, workspace }) =>
      task ? [workspace, task.solution!.workspace].map((tried) => verdictsOn({ ...tried, view }, task.checks)) : [],
    );
    expect(verdicts.map((each) => states(each).join(' '))).toEqual([
      'passed failed failed passed',
      'passed passed passed passed',
      'failed waiting',
      'passed passed',
      'failed passed',
      'passed passed',
    ]);
  });
});

test.each([
  ['ret', '', 'has an error'],
  ['ret i32 1', '~~~step\nerrors: 2\n~~~', 'does not have the 2 errors'],
  ['ret i32 1', '~~~step\nstage: 1\n~~~', 'has no stage 1'],
  ['ret i32 1', '~~~step\nmodule: 2\n~~~', 'has no module 2'],
  ['ret i32 1', '~~~step\npoint: mlir llvm.add\n~~~', '“llvm.add” is not in that pane'],
  ['ret i32 1', '~~~task\ngoal: Nothing.\n~~~', 'is solved before'],
  [
    'ret i32 1',
    '~~~task\ngoal: 42.\nreturns: @f() = 42\n~~~\n~~~diff solution\n-ret i32 1\n+ret i32 2\n~~~',
    'it returns 2',
  ],
])('a review finds fault %#', (body, blocks, message) => {
  const lesson = parseLesson(`## Step\n~~~llvm source\n${functionOf(body)}\n~~~\n${blocks}`);
  expect(reviewLesson(lesson).map((fault) => fault.message)).toEqual([expect.stringContaining(message)]);
});

describe('a bound on a count', () => {
  const sum = (outer: string, inner: string, operation = 'addi'): WorkspaceInput => ({
    language: 'mlir',
    text: `func.func @f(%m: memref<8x16xi32>) {
      affine.for ${outer} { affine.for ${inner} {
        %x = affine.load %m[%i, %j] : memref<8x16xi32>
        %y = arith.${operation} %x, %x : i32
        affine.store %y, %m[%i, %j] : memref<8x16xi32>
      } }
      return
    }`,
  });
  const [rows, columns] = ['%i = 0 to 8', '%j = 0 to 16'];
  const start = sum(columns, rows);
  const verdictOn = (answer: WorkspaceInput, line: string) => judge(answer, [`costs: ${line}`], start.text)[0];

  test.each(['source', 'result'])('is met in the %s only below it', (place) => {
    expect(verdictOn(sum(rows, columns), `${place} @f(3) misses < 9, cache 256`)).toEqual({ state: 'passed' });
    expect(verdictOn(sum(rows, columns), `${place} @f(3) misses < 8, cache 256`).state).toBe('failed');
    expect(verdictOn(start, `${place} @f(3) misses < 9, cache 256`).reason).toBe('it has 128 misses');
  });

  test('is not met by doing less, or something else', () => {
    for (const answer of [sum('%i = 0 to 4', columns), sum(rows, columns, 'muli')])
      expect(verdictOn(answer, 'source @f(3) misses < 9').reason).toMatch(/^it leaves .* instead of/);
    expect(verdictOn(sum('%i = 0 to 9', columns), 'source @f(3) loads < 999').reason).toContain('out-of-bounds');
  });

  test.each(['@f() misses < 9', 'source @f() time < 9', 'source @f() misses < 9, cache 100'])('is not “%s”', (line) => {
    const { faults } = parseLesson(
      `## Step\n~~~mlir source\n${start.text}\n~~~\n~~~task\ngoal: Go.\ncosts: ${line}\n~~~`,
    );
    expect(faults).toMatchObject([{ message: expect.stringContaining('After “costs:” comes') }]);
  });
});
