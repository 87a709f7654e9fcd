import { expect, test } from 'vitest';
import { analysedGraph } from './analysed-graph.ts';
import type { AnalysisName } from './findings.ts';

/** The steps, and the last word on each fact. */
function analyse(text: string, analysis: AnalysisName) {
  const language = text.startsWith('define') ? 'llvm' : 'mlir';
  const { blocks, findings } = analysedGraph({ text, language, version: 22 }, analysis).graph!;
  const facts = findings.steps.flatMap((step) => step.facts);
  const last = new Map(facts.map(({ block, key, text }) => [`${block} ${key}`, `${blocks[block].label}: ${text}`]));
  return { ...findings, facts: [...last.values()], answers: findings.steps.map(({ answer }) => answer) };
}

const NEST = `define i32 @f(i32 %n, i1 %c) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  br label %inner
inner:
  br i1 %c, label %inner, label %latch
latch:
  %next = add i32 %i, 1
  br i1 %c, label %outer, label %done
dead:
  br label %done
done:
  ret i32 %n
}`;

test('post-dominators, frontiers and loops', () => {
  expect(analyse(NEST, 'post-dominators').postDominators).toEqual([1, 2, 3, 5, 5, undefined]);
  expect(analyse(NEST, 'frontiers').facts).toEqual([
    'entry: frontier: empty',
    'outer: frontier: outer',
    'inner: frontier: outer, inner',
    'latch: frontier: outer',
    'done: frontier: empty',
  ]);
  expect(analyse(NEST, 'loops')).toMatchObject({
    loops: [{ parent: undefined }, { parent: 0 }],
    loopOf: [undefined, 0, 1, 0, undefined, undefined],
    facts: ['outer: loop header, depth 1', 'inner: loop header, depth 2', 'latch: latch of loop outer, depth 1'],
  });
});

test("a phi's operand is live out of the block that it names, and constants are no values", () => {
  const { facts, answers } = analyse(NEST, 'liveness');
  expect(facts).toEqual([
    'entry: live in: nothing',
    'entry: live out: %n, %c',
    'outer: live in: %n, %c',
    'outer: live out: %n, %c, %i',
    'inner: live in: %n, %c, %i',
    'inner: live out: %n, %c, %i',
    'latch: live in: %n, %c, %i',
    'latch: live out: %n, %c, %next',
    'done: live in: %n',
    'done: live out: nothing',
  ]);
  expect(answers[2]).toBe(
    'Live out gains %n from outer, done. Live in gains %n, which it does not define. That is news for inner.',
  );
});

test('a value is a constant until the back edge is taken', () => {
  const { facts, answers } = analyse(NEST, 'constants');
  expect(answers).toContain('Control can go to outer. %i is 0.');
  expect(facts).toEqual(expect.arrayContaining(['outer: %i varies', 'dead: never reached', 'done: reached']));
});

test('constants go by the names of the text, in either language', () => {
  const llvm =
    'define i8 @f() {\n  %4 = add i8 2, 3\n  %9 = icmp eq i8 %4, 5\n  br i1 %9, label %a, label %b\na:\n  ret i8 0\nb:\n  ret i8 1\n}';
  expect(analyse(llvm, 'constants').answers.slice(1)).toEqual([
    '%4 is 5.',
    '%9 is true.',
    'Control can go only to a.',
    'Constant: %4, %9. Never reached: b.',
  ]);
  const mlir =
    'func.func @f() -> i8 {\n  %two = arith.constant 2 : i8\n  %r = arith.muli %two, %two : i8\n  return %r : i8\n}';
  expect(analyse(mlir, 'constants').facts).toContain('entry: %r is 4');
});

test('a phi leads to another, unless nothing reads it, and a slot that escapes gets none', () => {
  const text = `define i32 @f(i1 %c, ptr %out) {
entry:
  %x = alloca i32
  %t = alloca i32
  %kept = alloca i32
  store ptr %kept, ptr %out
  br i1 %c, label %test, label %done
test:
  br i1 %c, label %set, label %join
set:
  store i32 1, ptr %x
  store i32 1, ptr %t
  store i32 1, ptr %kept
  br label %join
join:
  %u = load i32, ptr %t
  br label %done
done:
  %r = load i32, ptr %x
  ret i32 %r
}`;
  const { facts, answers } = analyse(text, 'phis');
  expect(facts).toEqual(['join: phi for %x', 'done: phi for %x', 'join: phi for %t', 'done: no phi for %t: not read']);
  expect(answers).toContain('%kept is not only loaded and stored whole, so it stays in memory.');
});

test('a text with errors has a shape, but no values', () => {
  const broken = NEST.replace('ret i32 %n', 'ret i32 %missing');
  expect(analyse(broken, 'loops').loops).toHaveLength(2);
  expect(analyse(broken, 'liveness')).toMatchObject({
    facts: [],
    answers: [expect.stringContaining('without errors')],
  });
});

test('a long trace is cut short, and still comes to the result', () => {
  const chain = Array.from({ length: 1200 }, (_, at) => `  %v${at + 1} = add i32 %v${at}, 1\n`).join('');
  const { steps, facts } = analyse(
    `define i32 @f() {\nentry:\n  %v0 = add i32 0, 0\n${chain}  ret i32 %v1200\n}`,
    'constants',
  );
  expect(steps).toHaveLength(1001);
  expect(facts.at(-1)).toBe('entry: %v1200 is 1200');
});
