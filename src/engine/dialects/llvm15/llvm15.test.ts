import { describe, expect, test } from 'vitest';
import { syntaxOf } from '../../syntax/op-syntax.ts';
import { bodyText, lines, problemsIn, STOCK, validModule } from '../../testing/mlir.ts';

/** As `mlir-opt-15` prints it. */
const EVERY_FORM = lines`
  llvm.mlir.global internal constant @s("ab")
  llvm.mlir.global_ctors {ctors = [@v], priorities = [1 : i32]}
  llvm.metadata @m {
    llvm.access_group @group
    llvm.return
  }
  llvm.func @v() {
    llvm.return
  }
  llvm.func internal fastcc @f(%arg0: !llvm.ptr<i32> {llvm.byval}, %arg1: !llvm.ptr, %arg2: i32, %arg3: f32, %arg4: !llvm.vec<2 x ptr<i8>>, %arg5: !llvm.ptr<func<i32 (i32)>>, %arg6: !llvm.x86_mmx) attributes {personality = @v} {
    %0 = llvm.load volatile %arg0 {access_groups = [@m::@group]} : !llvm.ptr<i32>
    %1 = llvm.load %arg1 : !llvm.ptr -> i32
    llvm.store %0, %arg0 : !llvm.ptr<i32>
    llvm.store %0, %arg1 : i32, !llvm.ptr
    %2 = llvm.alloca %arg2 x !llvm.struct<(i32, i8)> : (i32) -> !llvm.ptr<struct<(i32, i8)>>
    %3 = llvm.getelementptr %2[%arg2, 1] : (!llvm.ptr<struct<(i32, i8)>>, i32) -> !llvm.ptr<i8>
    %4 = llvm.getelementptr %arg1[%arg2] : (!llvm.ptr, i32) -> !llvm.ptr, i32
    %5 = llvm.fadd %arg3, %arg3  {fastmathFlags = #llvm.fastmath<fast>} : f32
    %6 = llvm.icmp "eq" %arg4, %arg4 : !llvm.vec<2 x ptr<i8>>
    %7 = llvm.shufflevector %arg4, %arg4 [0 : i32, -1 : i32] : !llvm.vec<2 x ptr<i8>>, !llvm.vec<2 x ptr<i8>>
    %8 = llvm.cmpxchg %arg0, %arg2, %arg2 acq_rel monotonic : i32
    %9 = llvm.extractvalue %8[1] : !llvm.struct<(i32, i1)>
    %10 = llvm.atomicrmw _and %arg0, %arg2 monotonic  : i32
    %11 = llvm.mlir.null : !llvm.ptr<i8>
    "llvm.intr.memcpy"(%3, %11, %arg2, %9) : (!llvm.ptr<i8>, !llvm.ptr<i8>, i32, i1) -> ()
    llvm.intr.vacopy %3 to %11
    %12 = "llvm.intr.ctlz"(%arg2, %9) : (i32, i1) -> i32
    llvm.switch %arg2 : i32, ^bb1 [
      4294967295: ^bb2
    ]
  ^bb1:  // 3 preds: ^bb0, ^bb1, ^bb2
    llvm.cond_br %9 weights(dense<[1, 2]> : vector<2xi32>), ^bb1, ^bb2 {llvm.loop = {options = #llvm.loopopts<disable_unroll = true>}}
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %13 = llvm.invoke %arg5(%arg2) to ^bb1 unwind ^bb3 : (i32) -> i32
  ^bb3:  // pred: ^bb2
    %14 = llvm.landingpad cleanup (catch %11 : !llvm.ptr<i8>) : i32
    llvm.resume %14 : i32
  }
`;

describe("MLIR 15's LLVM dialect", () => {
  test('has only formats that compile', () => {
    for (const definition of STOCK.registry(15).operations.values()) expect(() => syntaxOf(definition)).not.toThrow();
  });

  test('prints as it is written, also by way of its own generic form', () => {
    const module = validModule(EVERY_FORM, 15);
    const generic = bodyText(module, { isGeneric: true });
    expect(bodyText(module)).toBe(EVERY_FORM);
    expect(generic).toContain('operand_segment_sizes = dense<[1, 0, 0]> : vector<3xi32>');
    expect(generic).not.toContain('<{');
    expect(bodyText(validModule(generic, 15))).toBe(EVERY_FORM);
  });

  test.each([
    ['%0 = llvm.load %p : !llvm.ptr<i8> -> i32', "result type 'i32' to match the pointer's element type 'i8'"],
    ['llvm.store %n, %p : i32, !llvm.ptr<i8>', "value type 'i32' to match the pointer's element type 'i8'"],
    ['%0 = llvm.alloca %n x i32 : (i32) -> !llvm.ptr<i8>', "expected 'i8', which is what the result points to"],
    ['%0 = llvm.getelementptr %p[%n, 0] : (!llvm.ptr<i8>, i32) -> !llvm.ptr<i8>', "'i8' cannot be indexed"],
    ['%0 = llvm.mlir.addressof @f : !llvm.ptr<i8>', 'a pointer to the type of the referenced function'],
    ['llvm.call @f(%n, %n) : (i32, i32) -> ()', 'operand type mismatch for operand 0'],
    ['%0 = llvm.extractvalue %p["a"] : !llvm.ptr<i8>', 'a list of integers'],
    ['%0 = llvm.mlir.poison : i32', "custom op 'llvm.mlir.poison' is unknown"],
    ['%0 = llvm.mlir.undef : !llvm.vec<0 x ptr<i8>>', 'the number of vector elements must be positive'],
  ])('refuses %s', (line, message) => {
    const text = `llvm.func @f(%p: !llvm.ptr<i8>, %n: i32) {\n${line}\nllvm.return\n}`;
    expect(problemsIn(text, 15)).toEqual([expect.stringContaining(message)]);
  });
});
