import { expect, test } from 'vitest';
import type { Check } from '../lesson/lesson.ts';
import { parseLesson } from '../lesson/parse.ts';
import { createWorkspace } from '../link/index.ts';
import { reviewLesson } from './lesson-review.ts';
import { requestFor } from './request.ts';
import { Session } from './session.ts';
import { checkTask } from './tasks.ts';

const RETURNS_42: Check = { kind: 'returns', call: { entry: 'f', arguments: [] }, expected: '42' };
const functionOf = (body: string) => `define i32 @f() {\n${body}\n}`;
const judge = (body: string, ...checks: Check[]) =>
  checkTask(new Session(requestFor(createWorkspace({ text: functionOf(body), language: 'llvm' }))), checks);

test('a wrong result is quoted', () => {
  expect(judge('ret i32 42', RETURNS_42)).toEqual([{ state: 'passed' }]);
  expect(judge('ret i32 41', RETURNS_42)).toEqual([{ state: 'failed', reason: 'it returns 41' }]);
});

test('nothing passes by default in a module with errors', () => {
  const verdicts = judge('ret', { kind: 'verifies' }, RETURNS_42, { kind: 'lacks', place: 'result', text: 'llvm.add' });
  expect(verdicts.map(({ state }) => state)).toEqual(['failed', 'waiting', 'waiting']);
});

test('an endless loop is run once, and stopped', () => {
  expect(judge('br label %l\nl:\nbr label %l', RETURNS_42, RETURNS_42)).toEqual([
    { state: 'failed', reason: expect.stringContaining('still running') },
    { state: 'waiting' },
  ]);
});

test('comments and spacing count for nothing', () => {
  const verdicts = judge(
    'ret   i32 1 ; phi',
    { kind: 'has', place: 'source', text: 'phi' },
    { kind: 'has', place: 'source', text: 'ret i32' },
    { kind: 'keeps-source', text: functionOf('ret i32 1') },
    { kind: 'keeps-source', text: functionOf('ret i32 2') },
  );
  expect(verdicts.map(({ state }) => state)).toEqual(['failed', 'passed', 'passed', 'failed']);
});

test.each([
  ['ret', '', 'has an error'],
  ['ret i32 1', '~~~step\nerrors: 2\n~~~', 'does not have the 2 errors'],
  ['ret i32 1', '~~~step\nstage: 1\n~~~', 'has no stage 1'],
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
