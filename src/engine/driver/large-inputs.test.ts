// What the paths for large inputs give, and the limits that they meet. The benchmark times them.
import { describe, expect, test } from 'vitest';
import { afterPasses } from '../testing/passes.ts';
import { execute } from './execute.ts';
import { transform, type TransformOptions } from './transform.ts';

const times = (count: number, part: (n: number) => string, separator = '\n') =>
  Array.from({ length: count }, (_, n) => part(n)).join(separator);
const errorsOf = (text: string, options: Partial<TransformOptions> = {}) =>
  transform(text, { from: 'mlir', to: 'mlir', ...options }).diagnostics.filter(({ severity }) => severity === 'error');
const limit = (words: string) => [{ code: 'limit', message: expect.stringContaining(words) }];

describe('a long row of scf.if', () => {
  const program = (count: number) => `func.func @f(%c: i1, %r0: i32) -> i32 {
    %true = arith.constant true
    %not = arith.xori %c, %true : i1
    ${times(
      count,
      (n) => `%r${n + 1} = scf.if ${n % 3 === 1 ? '%not' : '%c'} -> i32 {
        %k = arith.constant ${n + 2} : i32
        %v = arith.muli %r${n}, %k : i32
        %w = arith.select %c, %v, %r${n >> 1} : i32
        scf.yield %w : i32
      } else {
        %v = arith.subi %r${n >> 1}, %r${n} : i32
        %w = arith.addi %v, %r0 : i32
        scf.yield %w : i32
      }`,
    )}
    return %r${count} : i32
  }`;

  test.each(['true', 'false'])('becomes one that computes the same where the condition is %s', (condition) => {
    const joined = afterPasses(program(100), '--canonicalize');
    const [before, after] = [program(100), joined].map((text) =>
      execute(text, { from: 'mlir', entry: 'f', arguments: [condition, '7'] }),
    );
    expect(joined.match(/scf\.if|arith\.select/g)).toEqual(['scf.if']);
    expect(before.diagnostics).toEqual([]);
    expect(after).toEqual(before);
  });

  test('knows its condition inside each, also where they cannot be joined', () => {
    const body = times(100, () => 'scf.if %c { func.call @g(%c) : (i1) -> () }\nfunc.call @g(%c) : (i1) -> ()');
    const text = afterPasses(`func.func private @g(i1)\nfunc.func @f(%c: i1) {\n${body}\nreturn }`, '--canonicalize');
    expect(text.match(/call @g\(%\w+/g)!.join()).toBe(times(100, () => 'call @g(%true,call @g(%arg0', ','));
  });
});

test('in a deep nest, each operation rises to the loop whose counter it needs', () => {
  const open = (n: number) => `scf.for %i${n} = %x to %x step %x {
    %v${n} = arith.addi %i${n >> 1}, %x {from = ${n}} : index
    memref.store %v${n}, %m[] : memref<index>`;
  const text = `func.func @f(%x: index, %m: memref<index>) {\n${times(60, open)}\n${'}'.repeat(60)}\nreturn }`;
  const hoisted = afterPasses(text, '--loop-invariant-code-motion').match(/scf\.for|from = \d+/g);
  expect(hoisted!.join()).toBe(
    times(60, (n) => (n < 30 ? `scf.for,from = ${2 * n},from = ${2 * n + 1}` : 'scf.for'), ','),
  );
});

test.each([
  ['functions', (n: number) => `func.func @first${n}() {\ncall @frist${n}() : () -> ()\nreturn\n}`],
  ['aliases', (n: number) => `!first${n} = i8\nfunc.func private @f${n}(!frist${n})`],
])('all undefined %s are errors, and the first fifty get a suggestion', (_, line) => {
  const suggestions = errorsOf(times(60, line)).map(({ notes }) => notes[0]?.message.match(/first\d+/)?.[0]);
  expect(suggestions).toEqual(Array.from({ length: 60 }, (_, n) => (n < 50 ? `first${n}` : undefined)));
});

describe('the limit on rank', () => {
  test.each(['vector', 'tensor', 'memref'])('holds for a %s', (kind) => {
    const ofRank = (rank: number) => `func.func private @f(${kind}<${'1x'.repeat(rank)}f32>)`;
    expect(errorsOf(ofRank(500))).toEqual([]);
    expect(errorsOf(ofRank(501))).toMatchObject(limit('500 dimensions'));
  });

  test('holds for a parallel loop that is lowered or run', () => {
    const text = `func.func @main() {
      scf.forall (${times(501, (n) => `%i${n}`, ', ')}) in (${times(501, () => '1', ', ')}) {}
      return
    }`;
    expect(errorsOf(text, { pipeline: ['--convert-scf-to-cf'] })).toMatchObject(limit('500 dimensions'));
    expect(execute(text, { from: 'mlir' }).diagnostics).toMatchObject(limit('500 dimensions'));
  });
});

test.each([
  ['!a0 = i8', (n: number) => `!a${n + 1} = tuple<!a${n}>`],
  ['#a0 = 1', (n: number) => `#a${n + 1} = [#a${n}]`],
])('nesting counts through aliases, from %s', (first, link) => {
  expect(errorsOf(`${first}\n${times(490, link)}`)).toEqual([]);
  expect(errorsOf(`${first}\n${times(510, link)}`)).toMatchObject(limit('500 levels'));
});

test.each([
  ['1.5', 'f64', 7_000_000],
  ['1', 'i8', 100_000_000],
])('a splat of %s : %s is refused by the length of its text', (value, type, count) => {
  const text = `llvm.mlir.global @g(dense<${value}> : tensor<${count}x${type}>) : !llvm.array<${count} x ${type}>`;
  expect(errorsOf(text, { to: 'llvm' })).toMatchObject(limit('128 MB'));
});
