import { expect, test } from 'vitest';
import { convert, transform } from '../../../index.ts';
import { afterPasses } from '../../../testing/passes.ts';

const T = 'tensor<4xf32>';
const BUFFERIZE = '--one-shot-bufferize=bufferize-function-boundaries';
const sum = (result: string, input: string) =>
  `${result} = linalg.add ins(${input}, ${input} : ${T}, ${T}) outs(${input} : ${T}) -> ${T}`;
const DOUBLE = `func.func @f(%t: ${T}) -> ${T} {\n${sum('%r', '%t')}\nreturn %r : ${T}\n}`;

const adviceOn = (pipeline: readonly string[]) =>
  convert({ text: DOUBLE, language: 'mlir', version: 22, view: 'exact', pipeline }).summary.diagnostics.filter(
    ({ severity }) => severity === 'error',
  );

test.each([
  [[], `'${BUFFERIZE}' has to lower it first`],
  [['--convert-linalg-to-loops', '--convert-func-to-llvm'], `'${BUFFERIZE}' has to lower it first`],
  [['--one-shot-bufferize'], "without the option 'bufferize-function-boundaries'"],
  [['--one-shot-bufferize=buffer-alignment=8', '--convert-linalg-to-loops'], "without the option 'bufferize-function"],
])('the advice on %j names what is missing, and its fix reaches LLVM IR', (pipeline, words) => {
  const [{ message, fixes }] = adviceOn(pipeline);
  expect(message).toContain(words);
  expect(adviceOn(fixes[0].pipeline!)).toEqual([]);
});

test.each([
  ['dump-alias-sets', "no such option 'dump-alias-sets'"],
  ['print-conflicts', "'print-conflicts' requires 'test-analysis-only'"],
])('the option %s is refused', (option, words) => {
  const { diagnostics } = transform(DOUBLE, { from: 'mlir', to: 'mlir', pipeline: [`--one-shot-bufferize=${option}`] });
  expect(diagnostics.map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
});

test('a result keeps its layout where a call relies on it already', () => {
  const text = `func.func @f(%c: i1, %x: f32) -> ${T} {
    scf.if %c {\n%unused = func.call @f(%c, %x) : (i1, f32) -> ${T}\n}
    %r = tensor.splat %x : ${T}\nreturn %r : ${T}\n}`;
  expect(afterPasses(text, BUFFERIZE)).toContain('f32) -> memref<4xf32, strided<[?], offset: ?>> {');
});

test('a constant that comes out of a recursion is not written to', () => {
  const text = `func.func @f(%c: i1) -> ${T} {
    %r = scf.if %c -> ${T} {
      %inner = func.call @f(%c) : (i1) -> ${T}\n${sum('%twice', '%inner')}\nscf.yield %twice : ${T}
    } else {
      %ones = arith.constant dense<1.0> : ${T}\nscf.yield %ones : ${T}
    }
    return %r : ${T}\n}`;
  expect(afterPasses(text, BUFFERIZE)).toMatch(/linalg\.add .* outs\(%alloc /);
});

test('a block that cannot be reached is bufferized too', () => {
  const text = `func.func @f(%t: ${T}) -> ${T} {\nreturn %t : ${T}\n^dead:\n${sum('%r', '%t')}\nreturn %r : ${T}\n}`;
  expect(afterPasses(text, BUFFERIZE)).not.toContain('tensor');
});

test('a chain in a loop that is longer than the stack is deep stays in one buffer', () => {
  const chain = Array.from({ length: 3000 }, (_, i) => `%v${i + 1} = tensor.insert %x into %v${i}[%i] : ${T}`);
  const text = `func.func @f(%t: ${T}, %x: f32, %n: index) {
    %r = scf.for %i = %n to %n step %n iter_args(%v0 = %t) -> ${T} {\n${chain.join('\n')}\nscf.yield %v3000 : ${T}\n}
    return\n}`;
  expect(afterPasses(text, BUFFERIZE)).not.toContain('alloc');
});
