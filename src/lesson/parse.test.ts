import { describe, expect, test } from 'vitest';
import { createWorkspace } from '../link/index.ts';
import { reviewLesson } from '../worker/lesson-review.ts';
import { parseLesson } from './parse.ts';
import { linesPointedAt } from './pointers.ts';
import FORMAT_1 from './samples/format-1.md?raw';
import { writeStep } from './settings.ts';

const block = (kind: string, text: string) => `\`\`\`${kind}\n${text}\n\`\`\`\n`;

describe('format 1', () => {
  const lesson = parseLesson(FORMAT_1);
  const [settings, diff, whole, passes] = lesson.steps;

  test('has a title, a summary and steps that all work', () => {
    expect(lesson).toMatchObject({
      title: 'Every part of format 1',
      summary: 'Teachers keep their lessons for years. This file stays as it is.',
    });
    expect(lesson.steps).toHaveLength(4);
    expect(reviewLesson(lesson)).toEqual([]);
  });

  test('sets up the panes, and keeps the rest as prose', () => {
    expect(settings.prose).toBe(
      `Before the blocks.\n\nAfter them, with \`code\`.\n\n${block('c', 'int shown;').trim()}`,
    );
    expect(settings.pointers).toEqual([{ line: 26, pane: 'llvm', target: 'define .. ret' }]);
    expect(settings.workspace).toMatchObject({
      language: 'mlir',
      pipeline: [
        { flag: '--canonicalize=top-down=false max-iterations=2' },
        { flag: '--cse' },
        { flag: '--convert-to-llvm' },
      ],
      stage: 2,
      diff: true,
      view: 'exact',
      version: 22,
      tab: 'graph',
    });
  });

  test('carries the module on to the next step, until a new source starts afresh', () => {
    expect(diff.workspace).toEqual({ ...settings.workspace, stage: 0, diff: false, tab: 'problems' });
    expect(whole.workspace).toEqual(createWorkspace({ text: 'broken\n', language: 'llvm' }));
  });

  test('reads tasks and their solutions', () => {
    expect(diff.task).toMatchObject({ goal: 'Return twice the number.', hint: 'Add.' });
    expect(diff.task?.checks).toEqual([
      { kind: 'verifies' },
      { kind: 'returns', call: { entry: 'pick', arguments: ['[1, 2]', '21'] }, expected: '42' },
      { kind: 'has', place: 'source', text: 'arith.addi', view: 'exact' },
      { kind: 'lacks', place: 'result', text: 'llvm.mul', view: 'exact' },
    ]);
    expect(diff.task?.solution?.workspace.text).toContain(
      '{\n  %twice = arith.addi %n, %n : i32\n  return %twice : i32\n}',
    );
    expect(passes.task?.solution?.workspace).toEqual({ ...passes.workspace, pipeline: 'auto' });
  });

  test('is the same with a BOM, CRLF and no-break spaces', () => {
    expect(parseLesson(`\uFEFF${FORMAT_1.replaceAll('\n', '\r\n').replaceAll(' ', '\u00A0')}`)).toEqual(lesson);
  });
});

test.each([
  ['# Only a title', 1, 'needs a step'],
  ['<!-- lowerdeck lesson 5 -->\n## A', 1, 'newer version'],
  [`## A\n${'x'.repeat(100_000)}`, 1, '100,000 characters'],
  [`## A\n${'> [a]('.repeat(1000)}`, 1, 'first 5,000 characters'],
  ['## A\n'.repeat(101), 1, '100 steps'],
  [`${block('llvm source', '')}## A`, 1, 'belongs in a step'],
  [`## A\n${block('step', 'stage: 1\nconstructor: x')}`, 4, 'starts with passes:, stage:'],
  [`## A\n${block('step', 'view: plain')}`, 3, 'readable or exact'],
  [`## A\n${block('step', 'passes: cse')}`, 3, 'flags such as --cse'],
  [`## A\n${block('step', '')}${block('step', '')}`, 5, 'only one “step” block'],
  [`## A\n${block('ll source', '')}`, 2, 'not a kind of block'],
  [`## A\n${block('task', 'goal: x\nreturns: 42')}`, 4, '@max(3, 7) = 7'],
  [`## A\n${block('task', 'goal: x\nuses: llvm.add')}`, 4, 'source, result or a function'],
  [`## A\n${block('task', 'goal: x\ntakes: i32')}`, 4, '@max(i32, i32)'],
  [`## A\n${block('task', 'goal: x\nreorders: passes')}`, 4, 'lists its passes'],
  [`## A\n${block('task', 'goal: x\nlabel: y')}`, 4, 'the line above'],
  [`## A\n${block('task', 'hint: x')}`, 2, 'needs a “goal:”'],
  [`## A\n${block('diff solution', '-a')}`, 2, 'needs a “task” block'],
  [`## A\n${block('task', 'goal: x')}${block('diff solution', '-a\n+b')}`, 5, 'does not have the lines'],
])('names the fault and its line, case %#', (markdown, line, message) => {
  expect(parseLesson(markdown).faults).toEqual([{ line, message: expect.stringContaining(message) }]);
});

test('a step written from the panes reads back as they were', () => {
  const shown = createWorkspace({
    text: '// ```\n## not a heading\n',
    language: 'mlir',
    pipeline: [{ flag: '--cse' }],
    piece: 2,
    stage: 1,
    diff: true,
    view: 'exact',
    version: 15,
    tab: 'run',
  });
  const { steps } = parseLesson(writeStep({ ...shown, selection: { pane: 'llvm', firstLine: 2, lastLine: 3 } }));
  expect(steps).toMatchObject([{ workspace: shown, pointers: [{ pane: 'llvm', target: '2-3' }] }]);
});

test.each([
  ['2', ['2-2']],
  ['2-4', ['2-4']],
  ['4-9', []],
  ['a', ['1-1', '3-3']],
  ['b .. a', ['2-3']],
  ['c .. a', []],
  ['z .. a', []],
])('the pointer %s means the lines %s', (target, expected) => {
  expect(linesPointedAt(target, 'a\nb\na\nc').map(({ firstLine, lastLine }) => `${firstLine}-${lastLine}`)).toEqual(
    expected,
  );
});
