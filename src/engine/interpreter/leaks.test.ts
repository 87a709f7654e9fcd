import { expect, test } from 'vitest';
import { execute } from '../driver/execute.ts';
import { llvmMain, mlirMain } from '../testing/run.ts';
import { remarkOnLeak } from './leaks.ts';

function leaksOf(text: string, from: 'mlir' | 'llvm' = 'mlir') {
  const { leaks } = execute(text, { from }).ending!;
  return leaks.map(remarkOnLeak).map(({ span, message }) => `[${text.slice(span.start, span.end)}] ${message}`);
}

test('lists each place whose buffers are not freed, with their size and count', () => {
  const text = mlirMain(`%kept = memref.alloc() : memref<3xf32>
    %freed = memref.alloc() : memref<3xf32>
    %stack = memref.alloca() : memref<3xf32>
    scf.for %i = %c1 to %c4 step %c1 { %each = memref.alloc(%i) : memref<?xi16> }
    memref.dealloc %freed : memref<3xf32>`);
  expect(leaksOf(text)).toEqual([
    '[%kept = memref.alloc() : memref<3xf32>] this buffer of 12 bytes was never freed',
    '[%each = memref.alloc(%i) : memref<?xi16>] 3 buffers from here, 12 bytes in all, were never freed',
  ]);
});

test.each(['memref<?xf32>', 'memref<*xf32>'])('a buffer that is returned as %s is no leak', (type) => {
  const text = `func.func @main() -> ${type} {
    %a = memref.alloc() : memref<3xf32>
    %r = memref.cast %a : memref<3xf32> to ${type}
    return %r : ${type}
  }`;
  expect(leaksOf(text)).toEqual([]);
});

test("C's malloc is not reported", () => {
  expect(leaksOf(llvmMain('%p = call ptr @malloc(i64 8)'), 'llvm')).toEqual([]);
});
