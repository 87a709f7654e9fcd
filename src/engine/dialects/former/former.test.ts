import { describe, expect, test } from 'vitest';
import { transform } from '../../driver/transform.ts';
import { applyEdits } from '../../support/span.ts';
import { problemsIn } from '../../testing/mlir.ts';

const read = (text: string) => transform(text, { from: 'mlir', to: 'mlir' });
const inFunction = (body: string) =>
  `func.func @f(%a: i32, %x: f32, %i: index, %m: memref<4xi32>) {\n${body}\nreturn\n}`;

describe('an older spelling is read as its present equal, and its fixes lead there', () => {
  test.each([
    ['func @f() { std.return }', 'func.func @f() { func.return }'],
    ['func @g(i32)', 'func.func private @g(i32)'],
    ['builtin.func private @g(i32)', 'func.func private @g(i32)'],
    ['!pair = type tuple<i1, i1>\nfunc.func private @g(!pair)', '!pair = tuple<i1, i1>\nfunc.func private @g(!pair)'],
    [
      'func.func private @g(memref<4xf32, offset: ?, strides: [2]>)',
      'func.func private @g(memref<4xf32, strided<[2], offset: ?>>)',
    ],
    [
      'llvm.func @g(!llvm.i1, !llvm.half, !llvm.bfloat, !llvm.float, !llvm.double, !llvm.fp128, !llvm.x86_fp80)',
      'llvm.func @g(i1, f16, bf16, f32, f64, f128, f80)',
    ],
    ['llvm.func @g(!llvm.vec<4 x i8>, !llvm.vec<? x 2 x ptr>)', 'llvm.func @g(vector<4xi8>, vector<[2]x!llvm.ptr>)'],
    ['llvm.func @g(!llvm.ptr<float>)', 'llvm.func @g(!llvm.ptr<f32>)'],
    ['llvm.func @g(!llvm<"{ float*, [2 x i64] }">)', 'llvm.func @g(!llvm.struct<(ptr<f32>, array<2 x i64>)>)'],
    ...['ctors', 'dtors'].map((list) =>
      [`{${list} = [@f], priorities = [7 : i32]}`, `${list} = [@f], priorities = [7 : i32], data = [#llvm.zero]`].map(
        (lists) => `llvm.mlir.global_${list} ${lists}\nllvm.func @f() { llvm.return }`,
      ),
    ),
    ...[
      ['%0 = constant 9 : i32', '%0 = arith.constant 9 : i32'],
      [
        '%0 = std.constant @f : (i32, f32, index, memref<4xi32>) -> ()',
        '%0 = func.constant @f : (i32, f32, index, memref<4xi32>) -> ()',
      ],
      ['%0 = divi_signed %a, %a : i32', '%0 = arith.divsi %a, %a : i32'],
      ['%0 = "std.addi"(%a, %a) : (i32, i32) -> i32', '%0 = "arith.addi"(%a, %a) : (i32, i32) -> i32'],
      ['%0 = cmpi "slt", %a, %a : i32', '%0 = arith.cmpi slt, %a, %a : i32'],
      ['%0 = sqrt %x : f32', '%0 = math.sqrt %x : f32'],
      ['%0 = splat %x : vector<4xf32>', '%0 = vector.broadcast %x : f32 to vector<4xf32>'],
      ['%0 = alloc() : memref<2xf32>', '%0 = memref.alloc() : memref<2xf32>'],
      ['%0 = load %m[%i] : memref<4xi32>', '%0 = memref.load %m[%i] : memref<4xi32>'],
      ['loop.for %k = %i to %i step %i {}', 'scf.for %k = %i to %i step %i {}'],
      ['br ^next\n^next:', 'cf.br ^next\n^next:'],
      ['%0 = llvm.mlir.null : !llvm.ptr', '%0 = llvm.mlir.zero : !llvm.ptr'],
    ].map((pair) => pair.map(inFunction)),
  ])('%s', (former, present) => {
    const { output, diagnostics } = read(former);
    expect(new Set(diagnostics.map(({ severity, code }) => `${severity} ${code}`))).toEqual(
      new Set(['remark old-syntax']),
    );
    expect(
      applyEdits(
        former,
        diagnostics.flatMap(({ fixes }) => fixes[0].edits),
      ),
    ).toBe(present);
    expect(read(present)).toEqual({ output, diagnostics: [] });
  });
});

test("'constant' before a function's name is today's spelling", () => {
  expect(read('func.func @f() {\n%0 = constant @f : () -> ()\nreturn\n}').diagnostics).toEqual([]);
});

test("a bare name in an 'llvm.func' only lacks its prefix", () => {
  expect(problemsIn('llvm.func @f() {\nreturn\n}')).toEqual(["[return] custom op 'return' is unknown"]);
});

test('a type in quotes is checked as LLVM IR', () => {
  expect(problemsIn('llvm.func @f(!llvm<"[2 x void]">)')).toEqual([
    expect.stringContaining('invalid array element type'),
  ]);
});
