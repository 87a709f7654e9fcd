import { describe, expect, test } from 'vitest';
import { lines, problemsIn, reprint } from '../../../testing/mlir.ts';
import { INTRINSIC_OPERATIONS, intrinsicOp } from './intrinsics.ts';

const HEADER =
  'func.func @f(%arg0: f32, %arg1: !llvm.ptr, %arg2: i1, %arg3: i32, %arg4: vector<4xf32>, %arg5: vector<4xi1>)';

function inFunction(body: string) {
  return `${HEADER} {\n${body.replace(/^/gm, '  ')}\n  return\n}`;
}

const CUSTOM_FORMS = lines`
  %0 = llvm.call_intrinsic "llvm.sin"(%arg0) ["a"(%arg3 : i32), "b"()] {fastmathFlags = #llvm.fastmath<fast>} : (f32 {llvm.noundef}) -> (f32 {llvm.noundef})
  llvm.call_intrinsic "llvm.trap"() : () -> ()
  llvm.intr.assume %arg2 ["align"(%arg1, %arg3 : !llvm.ptr, i32)] : i1
  llvm.intr.assume %arg2 : i1
  llvm.intr.ubsantrap <{failureKind = 1 : i8}> {x}
  %1 = llvm.intr.invariant.start -1, %arg1 : !llvm.ptr
  %2 = llvm.intr.expect.with.probability %arg3, %arg3, 5.000000e-01 : i32
  %3 = llvm.intr.masked.load %arg1, %arg5 {alignment = 4 : i32, nontemporal} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
  llvm.intr.masked.store %arg4, %arg1, %arg5 {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
  %4 = llvm.intr.experimental.constrained.fptrunc %arg0 tonearest ignore : f32 to f16
  llvm.intr.vacopy %arg1 to %arg1 : !llvm.ptr, !llvm.ptr
  %5 = llvm.intr.sin(%arg0) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (f32) -> f32
  %6 = llvm.intr.vector.extract %arg4[2] : vector<2xf32> from vector<4xf32>
  %7 = llvm.intr.vector.insert %6, %arg4[0] : vector<2xf32> into vector<4xf32>
  %8 = llvm.intr.matrix.column.major.load %arg1, <stride = %arg3> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xf32> from !llvm.ptr stride i32
  %9 = llvm.intr.matrix.multiply %8, %8 {lhs_columns = 2 : i32, lhs_rows = 2 : i32, rhs_columns = 2 : i32} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.memcpy"(%arg1, %arg1, %arg3) <{arg_attrs = [{llvm.align = 4 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  llvm.intr.trap
`;

describe('the intrinsic operations', () => {
  test('print as they are written, also by way of the generic form', () => {
    const text = inFunction(CUSTOM_FORMS);
    expect(reprint(text)).toBe(text);
    expect(reprint(reprint(text, { isGeneric: true }))).toBe(text);
  });

  test('all have a summary, and pass only what they declare', () => {
    const faulty = INTRINSIC_OPERATIONS.filter(
      ({ spec, slots, properties }) =>
        !spec.summary ||
        spec.intrinsic?.arguments.some(({ kind, name }) => !(kind === 'operand' ? slots : properties).has(name)),
    );
    expect(faulty.map(({ name }) => name)).toEqual([]);
  });

  test("are found by LLVM's name", () => {
    expect(intrinsicOp('llvm.va_start')?.name).toBe('llvm.intr.vastart');
    expect(intrinsicOp('llvm.canonicalize')).toBeUndefined();
  });

  test.each([
    ['%0 = llvm.intr.sincos(%arg0) : (f32) -> f32', 'homogeneous struct with two elements'],
    ['%0 = llvm.intr.sin(%arg3) : (i32) -> i32', 'must be floating point LLVM type or'],
    ['llvm.call_intrinsic "trap"() : () -> ()', "intrinsic name must start with 'llvm.'"],
    ['"llvm.intr.assume"(%arg2) <{op_bundle_sizes = array<i32: 0>}> : (i1) -> ()', 'expected 1 operand bundle tags'],
    ['%0 = llvm.intr.vector.extract %arg4[0] : vector<[2]xf32> from vector<4xf32>', 'not extracting scalable from'],
  ])('refuse %s', (body, message) => {
    expect(problemsIn(inFunction(body))).toEqual([expect.stringContaining(message)]);
  });
});
