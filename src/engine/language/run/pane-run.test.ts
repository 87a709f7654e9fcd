import { expect, test } from 'vitest';
import { convert } from '../../driver/conversion.ts';
import type { Motion } from '../../interpreter/execution.ts';
import { linkedLines } from './linked-lines.ts';
import { PaneRun } from './pane-run.ts';

const TEXT = `define i32 @twice(i32 %x) {
  %y = mul i32 %x, 2
  ret i32 %y
}
define i32 @fill(ptr %p, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %slot = getelementptr i32, ptr %p, i32 %i
  %v = call i32 @twice(i32 %i)
  store i32 %v, ptr %slot
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret i32 %v
}`;

function start(...args: string[]) {
  const pane = { text: TEXT, language: 'llvm', version: 22 } as const;
  const run = new PaneRun({ pane, entry: 'fill', arguments: args, isStepped: true }, undefined);
  return (motion: Motion, ...breakpoints: number[]) => run.advance(motion, 10_000, breakpoints);
}

test('steps go from instruction to instruction, into calls or over them', () => {
  const move = start('i32 [0, 0]', '2');
  const motions = 'step step step step step step over over over over over over'.split(' ') as Motion[];
  expect(motions.map((motion) => move(motion).stack[0].line)).toEqual([7, 10, 11, 2, 3, 12, 13, 14, 15, 10, 11, 12]);
  expect(move('continue').ending).toMatchObject({ results: ['2'], buffers: ['[0, 2]', undefined] });
});

test('a breakpoint on a label stops in every round, with the values at their lines', () => {
  const move = start('i32 [0, 0]', '2');
  const counter = () => move('continue', 8).stack[0].values.find(({ name }) => name === '%i');
  expect([counter(), counter()]).toEqual(
    [0, 1].map((i) => ({ name: '%i', line: 9, column: 5, text: String(i), isLeftover: false })),
  );
  expect(move('continue', 8).status).toBe('finished');
});

test('a breakpoint on the first instruction stops before it', () => {
  expect(start('8', '2')('continue', 7).stack[0].line).toBe(7);
});

test('a store out of bounds fails at its line, with the values that led to it', () => {
  const { status, problems, stack } = start('i32 [0, 0]', '3')('continue');
  expect(status).toBe('failed');
  expect(problems).toMatchObject([{ code: 'undefined-behaviour', line: 12 }]);
  expect(stack[0].values).toContainEqual({ name: '%i', line: 9, column: 5, text: '2', isLeftover: false });
  expect(stack[0].values.filter(({ isLeftover }) => isLeftover).map(({ name }) => name)).toEqual(['%next', '%more']);
});

test('a text with typed pointers steps in its own lines and names', () => {
  const text = 'define i32 @f(i32* %p) {\n  %v = load i32, i32* %p\n  ret i32 %v\n}';
  const pane = { text, language: 'llvm', version: 15 } as const;
  const run = new PaneRun({ pane, entry: 'f', arguments: ['i32 [7]'], isStepped: true }, undefined);
  const [frame] = run.advance('continue', 10_000, [3]).stack;
  expect(frame).toMatchObject({ line: 3, values: [{ name: '%p' }, { name: '%v', text: '7' }] });
});

test('a bad argument is named', () => {
  expect(start('i32 [1, x]', '3')('step').problems[0].message).toBe("argument 1: 'x' is not a value of type 'i32'");
});

test('a line is linked to its operation and not to the constants that it uses', () => {
  const mlir = convert({ text: TEXT, language: 'llvm', version: 22, view: 'readable', pipeline: [] }).mlir(0)!;
  const lines = linkedLines(TEXT, 'source', mlir, 2);
  expect(lines.map((line) => mlir.text.split('\n')[line - 1])).toEqual([expect.stringContaining('llvm.mul')]);
  expect(linkedLines(TEXT, mlir, 'source', lines[0])).toEqual([2]);
});
