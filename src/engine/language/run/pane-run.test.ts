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
  const run = new PaneRun({ pane, entry: 'fill', arguments: args, isStepped: true });
  return (motion: Motion, ...breakpoints: number[]) => run.advance(motion, 10_000, breakpoints);
}

test('steps go from instruction to instruction, into calls or over them', () => {
  const move = start('i32 [0, 0]', '2');
  const motions = 'step step step step step step over over over over over over'.split(' ') as Motion[];
  expect(motions.map((motion) => move(motion).stack[0].line)).toEqual([7, 10, 11, 2, 3, 12, 13, 14, 15, 10, 11, 12]);
  expect(move('continue').ending).toMatchObject({ results: ['2'], buffers: ['[0, 2]', undefined] });
});

test('a breakpoint on a label stops in every iteration, with the values at their lines', () => {
  const move = start('i32 [0, 0]', '2');
  const counter = () => move('continue', 8).stack[0].values.find(({ name }) => name === '%i');
  expect([counter(), counter()]).toEqual(
    [0, 1].map((i) => ({ name: '%i', line: 9, column: 5, text: String(i), isLeftover: false, hasMore: false })),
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
  expect(stack[0].values).toContainEqual({
    name: '%i',
    line: 9,
    column: 5,
    text: '2',
    isLeftover: false,
    hasMore: false,
  });
  expect(stack[0].values.filter(({ isLeftover }) => isLeftover).map(({ name }) => name)).toEqual(['%next', '%more']);
});

test('a text with typed pointers steps in its own lines and names', () => {
  const text = 'define i32 @f(i32* %p) {\n  %v = load i32, i32* %p\n  ret i32 %v\n}';
  const pane = { text, language: 'llvm', version: 15 } as const;
  const run = new PaneRun({ pane, entry: 'f', arguments: ['i32 [7]'], isStepped: true });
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

function runOf(text: string, ...args: string[]) {
  const pane = { text, language: text.includes('define') ? 'llvm' : 'mlir', version: 22 } as const;
  return new PaneRun({ pane, entry: 'main', arguments: args, isStepped: true });
}

const valuesAt = (run: PaneRun, line: number) =>
  Object.fromEntries(run.advance('continue', 10_000, [line]).stack[0].values.map(({ name, text }) => [name, text]));

const RARE_SLOT = `define i32 @main(i1 %c) {
  br i1 %c, label %rare, label %done
rare:
  %slot = alloca i32
  store i32 7, ptr %slot
  br label %done
done:
  ret i32 0
}`;

test('an alloca is not taken for the constant that gives its count', () => {
  const run = runOf(RARE_SLOT, 'false');
  expect([1, 2].map(() => run.advance('step', 10_000, []).stack[0].line)).toEqual([2, 8]);
  expect(runOf(RARE_SLOT, 'false').advance('continue', 10_000, [4]).status).toBe('finished');
  expect(valuesAt(runOf(RARE_SLOT, 'true'), 6)['%slot']).toBe('stack[4 bytes] → 7');
  const mlir = convert({ text: RARE_SLOT, language: 'llvm', version: 22, view: 'readable', pipeline: [] }).mlir(0)!;
  const lines = linkedLines(RARE_SLOT, 'source', mlir, 4).map((line) => mlir.text.split('\n')[line - 1]);
  expect(lines).toEqual([expect.stringContaining('llvm.alloca')]);
  const count = mlir.text.split('\n').findIndex((line) => line.includes('constant(1 :')) + 1;
  expect([count > 0, linkedLines(RARE_SLOT, mlir, 'source', count)]).toEqual([true, []]);
});

test('a run cannot stop outside the functions', () => {
  expect([3, 8, 9].map((line) => runOf(RARE_SLOT, 'true').canStopAt(line))).toEqual([true, true, false]);
});

const LINKED_LIST = `%node = type { i32, ptr }
declare ptr @malloc(i64)
declare void @free(ptr)
define ptr @push(ptr %rest, i32 %v) {
  %n = call ptr @malloc(i64 16)
  store %node zeroinitializer, ptr %n
  store i32 %v, ptr %n
  %link = getelementptr %node, ptr %n, i32 0, i32 1
  store ptr %rest, ptr %link
  ret ptr %n
}
define void @main(ptr %list, ptr %name, ptr %raw) {
  %pair = alloca { i8, [2 x i16] }
  store { i8, [2 x i16] } { i8 1, [2 x i16] [i16 2, i16 3] }, ptr %pair
  %inner = getelementptr i8, ptr %pair, i32 4
  %end = getelementptr i8, ptr %pair, i32 6
  %rest = getelementptr i8, ptr %list, i32 8
  %gone = call ptr @malloc(i64 4)
  call void @free(ptr %gone)
  %a = call ptr @push(ptr null, i32 1)
  %b = call ptr @push(ptr %a, i32 2)
  %next = getelementptr %node, ptr %b, i32 0, i32 1
  store ptr %b, ptr %next
  store ptr %a, ptr %next
  ret void
}`;

test('a pointer shows what it points to, at the type that it was made or is used with', () => {
  const run = runOf(LINKED_LIST, 'double [1, 2, 3]', '"hi"', '2');
  expect(valuesAt(run, 25)).toMatchObject({
    '%list': 'heap[24 bytes] → [1.0, 2.0, 3.0]',
    '%name': 'heap[3 bytes] → "hi"',
    '%raw': 'heap[2 bytes] → bytes 00 00',
    '%pair': 'stack[6 bytes] → {1, [2, 3]}',
    '%inner': 'stack[6 bytes] + 4 → [3]',
    '%end': 'stack[6 bytes] + 6',
    '%rest': 'heap[24 bytes] + 8 → [2.0, 3.0]',
    '%gone': 'dangling heap[4 bytes]',
    '%a': 'heap[16 bytes] → {1, null}',
  });
  expect(run.inspect(0, { name: '%b', line: 21 })).toEqual({
    text: 'heap[16 bytes] #1',
    objects: [
      { title: 'heap[16 bytes] #1', type: '%node', text: '{2, heap[16 bytes] #2}' },
      { title: 'heap[16 bytes] #2', type: '%node', text: '{1, null}' },
    ],
    isCut: false,
  });
});

test('unwritten memory is not shown as zeros', () => {
  const text = `define void @main() {
    %n = alloca i32
    %word = alloca [8 x i8]
    store [3 x i8] c"hi\\00", ptr %word
    %heap = call ptr @malloc(i64 2)
    ret void
  }
  declare ptr @malloc(i64)`;
  expect(valuesAt(runOf(text), 6)).toEqual({
    '%n': 'stack[4 bytes] → undef',
    '%word': 'stack[8 bytes] → "hi"',
    '%heap': 'heap[2 bytes] → bytes ?? ??',
  });
});

test('a short buffer is whole at a glance, and a long one on request', () => {
  const text = 'func.func @main(%a: memref<12xi8>, %b: memref<2x50xi8>, %c: memref<200000xi8>) {\n  return\n}';
  const run = runOf(text, '1', '2', '3');
  const [short, long] = run.advance('step', 10_000, []).stack[0].values;
  const row = (length: number, item: number) => `[${Array.from({ length }, () => item).join(', ')}]`;
  expect(short).toMatchObject({ text: row(12, 1) });
  expect(run.inspect(0, short)?.grid).toMatchObject({ sizes: [12], isCut: false });
  expect(long.hasMore).toBe(true);
  expect(run.inspect(0, long)).toMatchObject({
    text: `[${row(50, 2)},\n ${row(50, 2)}]`,
    grid: { isCut: true },
    objects: [],
    isCut: false,
  });
  expect(run.inspect(0, { name: '%c', line: 1 })?.isCut).toBe(true);
});

test.each([
  ['', 'main', '1'],
  [`one "two words" ''`, 'two words', '4'],
])("C's main is given the command line %j", (line, word, count) => {
  const text = `declare i32 @puts(ptr)
  define i32 @main(i32 %argc, ptr %argv) {
    %middle = sdiv i32 %argc, 2
    %at = getelementptr ptr, ptr %argv, i32 %middle
    %word = load ptr, ptr %at
    call i32 @puts(ptr %word)
    ret i32 %argc
  }`;
  const { output, ending } = runOf(text, line).advance('continue', 10_000, []);
  expect([output[0].text, ending?.results]).toEqual([`${word}\n`, [count]]);
  expect(runOf(text, '"open').advance('continue', 10_000, []).problems[0].message).toContain('not closed');
});
