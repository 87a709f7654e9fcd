// The counts here were worked out by hand, from the model in docs/cost.md.
import { describe, expect, test } from 'vitest';
import { count, type CountOptions } from '../../driver/count.ts';
import { llvmMain, mlirMain } from '../../testing/run.ts';
import { Cache } from './cache.ts';

function costOf(text: string, options: Partial<CountOptions> = {}) {
  const { cost, diagnostics } = count(text, { from: 'mlir', ...options });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return cost!;
}

describe('the cache', () => {
  const outcomes = (capacity: number, lines: number[]) => {
    const cache = new Cache(capacity);
    return lines.map((line) => (cache.touch(line) ? 'h' : 'm')).join('');
  };

  test('drops the line that was used longest ago, not the one that came first', () =>
    expect(outcomes(3, [1, 2, 3, 1, 4, 1, 3, 2, 4, 3])).toBe('mmmhmhhmmh'));
  test('keeps nothing of a sweep that is one line too long', () => {
    expect(outcomes(3, [1, 2, 3, 1, 2, 3])).toBe('mmmhhh');
    expect(outcomes(3, [1, 2, 3, 4, 1, 2, 3, 4])).toBe('mmmmmmmm');
  });
  test('may have one line', () => expect(outcomes(1, [1, 1, 2, 1, 1])).toBe('mhmmh'));
});

describe('a walk over 8 rows of 2 lines', () => {
  const walk = (outer: string, inner: string) => `func.func @main(%m: memref<8x32xi32>) {
    affine.for ${outer} {
      affine.for ${inner} {
        %x = affine.load %m[%i, %j] : memref<8x32xi32>
      }
    }
    return
  }`;
  const [rows, columns] = ['%i = 0 to 8', '%j = 0 to 32'];
  const misses = (text: string, cacheBytes: number) => costOf(text, { arguments: ['1'], cacheBytes }).total.misses;

  test('misses each line once by rows', () => expect(misses(walk(rows, columns), 64)).toBe(16));
  test('misses every time by columns, until a column fits', () => {
    expect(misses(walk(columns, rows), 7 * 64)).toBe(256);
    expect(misses(walk(columns, rows), 8 * 64)).toBe(16);
  });
  test('is counted by line, with a yield for each iteration', () =>
    expect(costOf(walk(rows, columns), { arguments: ['1'] }).lines).toMatchObject([
      { line: 2, operations: 1, loads: 0 },
      { line: 3, operations: 8, loads: 0 },
      { line: 4, operations: 256, loads: 256, misses: 16 },
      { line: 5, operations: 256 },
      { line: 6, operations: 8 },
      { line: 7, operations: 1 },
    ]));
});

describe('a 16 x 16 matmul, whose rows are a line each', () => {
  const T = 'tensor<16x16xf32>';
  const MATMUL = `func.func @main(%a: ${T}, %b: ${T}, %c: ${T}) -> ${T} {
    %d = linalg.matmul ins(%a, %b : ${T}, ${T}) outs(%c : ${T}) -> ${T}
    return %d : ${T}
  }`;
  const call = { arguments: ['1', '2', '0'], cacheBytes: 16 * 64 };
  const BUFFERIZE = '--one-shot-bufferize=bufferize-function-boundaries';

  // The 16 rows of B do not fit beside one of A and one of C, so only those two ever hit.
  test.each([
    [[]],
    [[BUFFERIZE]],
    [[BUFFERIZE, '--convert-linalg-to-affine-loops']],
    [[BUFFERIZE, '--convert-linalg-to-loops']],
    [['--lower-to-llvm']],
  ])('has the same accesses after %j', (pipeline) => {
    const { total, lines, isBufferized } = costOf(MATMUL, { ...call, pipeline });
    const accesses = { loads: 3 * 4096, stores: 4096, misses: 4096 + 16 + 16 };
    expect(total).toMatchObject({ ...accesses, allocated: 0, copied: 0 });
    expect(lines.find(({ line }) => line === 2)).toMatchObject(accesses);
    expect(isBufferized).toBe(pipeline.length === 0);
  });

  test('gains from slices of 8 rows of B, which fit', () => {
    const [A, B] = ['tensor<16x8xf32>', 'tensor<8x16xf32>'];
    const tiled = `func.func @main(%a: ${T}, %b: ${T}, %c: ${T}) -> ${T} {
      %d = affine.for %k = 0 to 16 step 8 iter_args(%sum = %c) -> ${T} {
        %x = tensor.extract_slice %a[0, %k] [16, 8] [1, 1] : ${T} to ${A}
        %y = tensor.extract_slice %b[%k, 0] [8, 16] [1, 1] : ${T} to ${B}
        %z = linalg.matmul ins(%x, %y : ${A}, ${B}) outs(%sum : ${T}) -> ${T}
        affine.yield %z : ${T}
      }
      return %d : ${T}
    }`;
    expect(costOf(tiled, call).total).toMatchObject({ loads: 3 * 4096, copied: 0, misses: 2 * (16 + 8 + 16) });
  });
});

test.each([[[]], [['--lower-to-llvm']]])('a vector counts once for each line, after %j', (pipeline) => {
  const text = `func.func @main(%m: memref<4x32xf32>) {
    %c0 = arith.constant 0 : index
    %pad = arith.constant 0.0 : f32
    %v = vector.transfer_read %m[%c0, %c0], %pad {in_bounds = [true]} : memref<4x32xf32>, vector<32xf32>
    vector.transfer_write %v, %m[%c0, %c0] {in_bounds = [true]} : vector<32xf32>, memref<4x32xf32>
    return
  }`;
  expect(costOf(text, { arguments: ['1'], pipeline }).total).toMatchObject({ loads: 2, stores: 2, misses: 2 });
});

test('a copy counts its bytes and its lines, and a freed block is used again while it is warm', () => {
  const text = mlirMain(`%from = memref.alloc() : memref<32xf32>
    scf.for %i = %c0 to %c4 step %c1 {
      %to = memref.alloc() : memref<32xf32>
      memref.copy %from, %to : memref<32xf32> to memref<32xf32>
      memref.dealloc %to : memref<32xf32>
    }`);
  expect(costOf(text).total).toEqual({
    operations: 3 + 4 * 4,
    loads: 8,
    stores: 8,
    allocated: 5 * 128,
    copied: 4 * 128,
    misses: 4,
  });
});

test('stack slots share a line, from one call to the next too', () => {
  const callee = `define void @f() {
    %a = alloca i32
    %b = alloca i32
    store i32 1, ptr %a
    store i32 2, ptr %b
    %x = load i32, ptr %a
    ret void
  }`;
  const { total } = costOf(llvmMain('call void @f()\ncall void @f()', callee), { from: 'llvm' });
  expect(total).toEqual({ operations: 3 + 2 * 6, loads: 2, stores: 4, allocated: 16, copied: 0, misses: 1 });
});

test('the runtime reads a whole string, and initializing a global costs nothing', () => {
  const rest = `@s = constant [101 x i8] c"${'a'.repeat(100)}\\00"\n@p = global { ptr, i32 } { ptr @s, i32 1 }\ndeclare i32 @puts(ptr)`;
  const { total } = costOf(llvmMain('%s = load ptr, ptr @p\ncall i32 @puts(ptr %s)', rest), { from: 'llvm' });
  expect(total).toEqual({ operations: 3, loads: 1 + 2, stores: 0, allocated: 0, copied: 0, misses: 3 });
});

test.each([
  [mlirMain(''), { cacheBytes: 100 }, 'a multiple of 64 bytes'],
  [mlirMain('%x = arith.divsi %c1, %c0 : index'), {}, 'zero'],
  [
    mlirMain(
      '%m = memref.alloc() : memref<1xf32>\n%t = bufferization.to_tensor %m : memref<1xf32> to tensor<1xf32>\n%x = tensor.extract %t[%c0] : tensor<1xf32>\nvector.print %x : f32',
    ),
    {},
    'bufferizing fails',
  ],
])('there are no counts without a whole run (%#)', (text, options, message) => {
  const { cost, diagnostics } = count(text, { from: 'mlir', ...options });
  expect(cost).toBeUndefined();
  expect(diagnostics[0].message).toContain(message);
});
