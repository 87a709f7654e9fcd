import { expect, test } from 'vitest';
import { bufferUses, convert } from '../index.ts';
import type { Span } from '../support/span.ts';

const T = 'tensor<4xf32>';

/** Places read as `line:text`, counted from the first line of `body`. */
function usesIn(body: string, pipeline: 'auto' | string[] = 'auto') {
  const text = `func.func @f(%t: ${T}, %u: ${T}, %x: f32, %i: index) {\n${body}\nreturn\n}`;
  const place = ({ start, end }: Span) => `${text.slice(0, start).split('\n').length - 1}:${text.slice(start, end)}`;
  const source = { text, language: 'mlir', version: 22 } as const;
  const { uses, failure } = bufferUses(source, convert({ ...source, view: 'exact', pipeline }));
  return {
    failure: failure?.message,
    outcomes: uses.map(({ span, outcome }) => `${place(span)} ${outcome}`),
    columns: uses.map(({ span }) => span.start - text.lastIndexOf('\n', span.start)),
    reasons: uses.flatMap(({ reason }) => reason ?? []),
    causes: uses.flatMap(({ causes }) => causes.map(({ role, span }) => `${role} ${place(span)}`)),
  };
}

const INSERT = `%a = tensor.insert %x into %t[%i] : ${T}`;
const EXTRACT = `%y = tensor.extract %t[%i] : ${T}`;

test('a write after the last read is in place', () => {
  expect(usesIn(`${EXTRACT}\n${INSERT}`)).toMatchObject({ outcomes: ['1:%t in-place', '2:%t in-place'], reasons: [] });
});

test('a copy points at the write and at the later read', () => {
  expect(usesIn(`${INSERT}\n${EXTRACT}`)).toMatchObject({
    outcomes: ['1:%t copied', '2:%t in-place'],
    reasons: ["In place, 'tensor.insert' would overwrite %t, which 'tensor.extract' still reads afterwards."],
    causes: ['definition 0:%t', 'write 1:%t', 'read 2:%t'],
  });
});

test('a slice is copied for a write to it that comes later', () => {
  const { outcomes, causes } = usesIn(`%s = tensor.extract_slice %t[0] [2] [1] : ${T} to tensor<2xf32>
    %a = tensor.insert %x into %s[%i] : tensor<2xf32>\n${EXTRACT}`);
  expect(outcomes).toEqual(['1:%t copied', '2:%s in-place', '3:%t in-place']);
  expect(causes.slice(1)).toEqual(['write 2:%s', 'read 3:%t']);
});

test('in a loop, the read may be that of the next iteration', () => {
  const { reasons } = usesIn(`scf.for %k = %i to %i step %i {\n${EXTRACT}\n${INSERT}\n}`);
  expect(reasons).toEqual([expect.stringContaining('still reads in the next iteration')]);
});

test('one tensor that is named twice has a span for each operand', () => {
  const square = 'tensor<2x2xf32>';
  const { outcomes, columns, reasons } = usesIn(`%m = tensor.splat %x : ${square}
%r = linalg.transpose ins(%m : ${square}) outs(%m : ${square}) permutation = [1, 0]`);
  expect(outcomes).toEqual(['2:%m in-place', '2:%m new-buffer']);
  expect(columns).toEqual([27, 54]);
  expect(reasons[0]).toContain('nothing is copied');
});

test('a constant is not written to', () => {
  const { reasons, causes } = usesIn(`%c = arith.constant dense<1.0> : ${T}\n${INSERT.replace('%t', '%c')}`);
  expect(reasons).toEqual([expect.stringContaining('%c, whose buffer is that of a constant')]);
  expect(causes).toEqual(['read-only 1:%c', 'write 2:%c']);
});

test('a loop does not hand on a buffer from outside', () => {
  const { outcomes, reasons } = usesIn(`%r = scf.for %k = %i to %i step %i iter_args(%a = %t) -> ${T} {
    scf.yield %u : ${T}\n}`);
  expect(outcomes).toEqual(['1:%t in-place', '2:%u copied']);
  expect(reasons[0]).toContain('A loop must hand on a buffer of its own');
});

test('arithmetic on tensors counts as the linalg operation that it becomes', () => {
  const sum = `%a = arith.addf %t, %u : ${T}`;
  expect(usesIn(sum).outcomes).toEqual(['1:%t in-place', '1:%u in-place']);
  expect(usesIn(`${sum}\n${EXTRACT}`).outcomes[0]).toBe('1:%t new-buffer');
});

test.each([
  [[], []],
  [['--lower-to-llvm'], ['1:%t in-place']],
  [['--one-shot-bufferize'], ['1:%t copied']],
  [['--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries})'], ['1:%t in-place']],
  [['--one-shot-bufferize=bufferize-function-boundaries copy-before-write'], ['1:%t copied']],
  [['--one-shot-bufferize=no-such-option'], []],
])('the marks are those of the pipeline %j', (pipeline, outcomes) => {
  expect(usesIn(INSERT, pipeline).outcomes).toEqual(outcomes);
});

test('an earlier pass can cause a copy, at an operand that it has replaced', () => {
  const body = `%a = tensor.splat %x : ${T}\n%b = tensor.splat %x : ${T}\n%c = tensor.insert %x into %b[%i] : ${T}
    %y = tensor.extract %a[%i] : ${T}\n%z = tensor.extract %c[%i] : ${T}\nvector.print %y : f32\nvector.print %z : f32`;
  expect(usesIn(body, ['--one-shot-bufferize']).outcomes[0]).toBe('3:%b in-place');
  expect(usesIn(body, ['--cse', '--one-shot-bufferize']).outcomes[0]).toBe('3:%b copied');
});

test('what cannot be bufferized says why, and a text with errors says nothing', () => {
  const forced = `%a = bufferization.materialize_in_destination %u in %t : (${T}, ${T}) -> ${T}`;
  expect(usesIn(`${forced}\n${EXTRACT}`)).toMatchObject({ outcomes: [], failure: expect.stringContaining('conflict') });
  expect(usesIn(`${INSERT}\n%z = tensor.extract %t[] : ${T}`)).toMatchObject({ outcomes: [], failure: undefined });
});
