import { describe, expect, test } from 'vitest';
import { execute } from '../../../driver/execute.ts';
import { choices } from '../../../testing/refinement/choices.ts';
import { pickProgram } from './testing/programs.ts';

const PIPELINE = '--buffer-deallocation-pipeline';
const OWNERSHIP = '--ownership-based-buffer-deallocation';

/** The interpreter stops with an error at a double free, and at a use after one. */
function outcome(text: string, pipeline: string[]) {
  const { output, ending, diagnostics } = execute(text, { from: 'mlir', pipeline, allowUnregistered: true });
  return {
    printed: output.map((chunk) => chunk.text).join(''),
    errors: diagnostics.filter(({ severity }) => severity === 'error').map(({ message }) => message),
    leaked: ending?.leaks.reduce((sum, { count }) => sum + count, 0),
  };
}

const MAIN = `func.func @main() {
  %0 = arith.constant false
  %1 = arith.constant true
  ${['%0, %0', '%0, %1', '%1, %0', '%1, %1'].map((flags, i) => `%r${i} = call @f(${flags}) : (i1, i1) -> i32\nvector.print %r${i} : i32`).join('\n')}
  return
}`;

describe('each buffer is freed once, after its last use', () => {
  const programs = choices(pickProgram, Number(process.env.REFINEMENT_EFFORT ?? 1) * 6, 1).map((text) => text + MAIN);
  test.each([
    [[OWNERSHIP]],
    [[PIPELINE]],
    [[`${PIPELINE}=private-function-dynamic-ownership`]],
    [[OWNERSHIP, '--buffer-deallocation-simplification', '--convert-bufferization-to-memref']],
  ])('%j', (pipeline) => {
    for (const text of programs) {
      const before = outcome(text, []);
      expect(before.leaked).toBeGreaterThan(0);
      expect({ text, ...outcome(text, pipeline) }).toEqual({ text, printed: before.printed, errors: [], leaked: 0 });
    }
  });
});

const main = (body: string) => `func.func @main() {
  %c0 = arith.constant 0 : index
  %true = arith.constant true
  %false = arith.constant false
  %seven = arith.constant 7 : i8
  ${body}
  return
}`;

test('a buffer that is listed twice is freed if either condition holds', () => {
  const text = main(`%a = memref.alloc() : memref<2xi8>
    bufferization.dealloc (%a, %a : memref<2xi8>, memref<2xi8>) if (%false, %true)`);
  for (const pipeline of [[], ['--bufferization-lower-deallocations']]) expect(outcome(text, pipeline).leaked).toBe(0);
});

test('a reallocated buffer is freed, as is the one that it replaces', () => {
  const text = main(`%a = memref.alloc() : memref<2xi8>
    memref.store %seven, %a[%c0] : memref<2xi8>
    %b = memref.realloc %a : memref<2xi8> to memref<4xi8>
    %x = memref.load %b[%c0] : memref<4xi8>
    vector.print %x : i8`);
  expect(outcome(text, [PIPELINE])).toEqual({ printed: '7\n', errors: [], leaked: 0 });
});

test('a returned view of an argument is cloned with its layout', () => {
  const view = 'memref<2xi8, strided<[2], offset: 1>>';
  const text = `func.func @odd(%all: memref<4xi8>) -> ${view} {
      %v = memref.subview %all[1] [2] [2] : memref<4xi8> to ${view}
      return %v : ${view}
    }
    ${main(`%a = memref.alloc() : memref<4xi8>
      affine.store %seven, %a[3] : memref<4xi8>
      %v = call @odd(%a) : (memref<4xi8>) -> ${view}
      %x = affine.load %v[1] : ${view}
      vector.print %x : i8`)}`;
  for (const pipeline of [[PIPELINE], [PIPELINE, '--convert-bufferization-to-memref']])
    expect(outcome(text, pipeline)).toEqual({ printed: '7\n', errors: [], leaked: 0 });
});

test('a comparison of addresses that a shifted view would mislead is refused', () => {
  const text = `func.func @f(%c: i1, %other: memref<2xi8>) -> memref<2xi8> {
    %c4 = arith.constant 4 : index
    %a = memref.alloc() : memref<8xi8>
    %v = memref.view %a[%c4][] : memref<8xi8> to memref<2xi8>
    %r = arith.select %c, %v, %other : memref<2xi8>
    return %r : memref<2xi8>
  }`;
  expect(outcome(text, [PIPELINE]).errors).toEqual([expect.stringContaining("a shifted 'memref.view'")]);
});

test('an allocation inside an unknown operation is refused, and not left to leak', () => {
  const text = main('my.region {\n%a = memref.alloc() : memref<2xi8>\nmy.end\n}');
  expect(outcome(text, [OWNERSHIP]).errors).toEqual([expect.stringContaining("a block that ends in 'my.end'")]);
});
