// `mlir-opt` of MLIR 22 prints these forms unchanged, and refuses the same operations.
import { describe, expect, test } from 'vitest';
import { lines, problemsIn, reprint } from '../../testing/mlir.ts';

const inFunction = (body: string) =>
  `llvm.func @f(%arg0: i32, %arg1: !llvm.ptr, %arg2: f32, %arg3: vector<2xi8>) {\n${body.replace(/^/gm, '  ')}\n  llvm.return\n}`;

const INSTRUCTIONS = lines`
  %0 = llvm.add %arg0, %arg0 overflow<nsw, nuw> : i32
  %1 = llvm.sdiv exact %0, %arg0 : i32
  %2 = llvm.fcmp "_true" %arg2, %arg2 {fastmathFlags = #llvm.fastmath<fast>} : f32
  %3 = llvm.zext nneg %arg3 : vector<2xi8> to vector<2xi32>
  %4 = llvm.shufflevector %3, %3 [0, -1, 3] : vector<2xi32>
  %5 = llvm.alloca inalloca %arg0 x !llvm.array<2 x i8> {alignment = 4 : i64} : (i32) -> !llvm.ptr
  %6 = llvm.getelementptr inbounds|nuw %5[%arg0, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, f32)>
  %7 = llvm.load volatile %6 atomic syncscope("agent") acquire {alignment = 4 : i64} : !llvm.ptr -> i32
  %8 = llvm.cmpxchg weak %arg1, %7, %arg0 acq_rel monotonic : !llvm.ptr, i32
  %9 = llvm.extractvalue %8[1] : !llvm.struct<(i32, i1)>
  %10 = llvm.call fastcc tail %arg1(%9) vararg(!llvm.func<i8 (...)>) ["deopt"()] : !llvm.ptr, (i1 {llvm.zeroext}) -> i8
  llvm.inline_asm has_side_effects asm_dialect = intel "nop", "r" %10 : (i8) -> ()`;

const GLOBALS = lines`
  llvm.comdat @groups {
    llvm.comdat_selector @g largest
  }
  llvm.mlir.global weak hidden thread_local unnamed_addr constant @g("a\00") comdat(@groups::@g) {addr_space = 0 : i32}
  llvm.mlir.alias private @a : i8 {
    %0 = llvm.mlir.addressof @g : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func extern_weak coldcc @d(!llvm.ptr {llvm.noalias}, ...) -> (i8 {llvm.signext}) attributes {no_unwind}
  llvm.func @s(%arg0: i8) {
    llvm.switch %arg0 : i8, ^bb1(%arg0 : i8) [
      -1: ^bb1(%arg0 : i8)
    ]
  ^bb1(%0: i8):  // 2 preds: ^bb0, ^bb0
    llvm.unreachable
  }`;

// Upstream ends the lines of these two operations with a space.
const withSpaces = (text: string) => text.replace(/.*(shufflevector|extractvalue).*/g, '$& ');

describe.each([
  ['instructions', inFunction(withSpaces(INSTRUCTIONS))],
  ['globals', GLOBALS],
])('%s', (_, text) => {
  test('come back as written', () => {
    expect(reprint(text)).toBe(text);
  });

  test('come back from the generic form', () => {
    expect(reprint(reprint(text, { isGeneric: true }))).toBe(text);
  });
});

test('a function with empty braces is a declaration', () => {
  expect(reprint('llvm.func @f() {}')).toBe('llvm.func @f()');
});

test.each([
  ['%0 = llvm.sext %arg0 : i32 to i8', 'integer width of the output type is smaller or equal'],
  ['%0 = llvm.bitcast %arg1 : !llvm.ptr to i64', 'can only cast pointers from and to pointers'],
  ['%0 = llvm.mlir.constant(1.0 : f32) : f64', 'different float semantics'],
  ['%0 = llvm.mlir.constant("ab") : !llvm.array<3 x i8>', 'expected array type of 2 i8 elements'],
  ['%0 = llvm.mlir.addressof @g : !llvm.ptr', "'g' does not reference"],
  ['%0 = llvm.load %arg1 atomic release {alignment = 4} : !llvm.ptr -> i32', "unsupported ordering 'release'"],
  ['%0 = llvm.atomicrmw fadd %arg1, %arg0 seq_cst : !llvm.ptr, i32', 'expected LLVM IR floating point type'],
  ['%0 = llvm.getelementptr %arg1[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8)>', 'out of bounds'],
  ['%0 = llvm.landingpad cleanup : i8', 'needs to be in a function with a personality'],
  ['llvm.fence monotonic', 'can be given only acquire'],
  ['llvm.call @f(%arg0) : (i32) -> ()', 'incorrect number of operands (1) for callee (expecting: 4)'],
])('%s is refused', (operation, message) => {
  const [problem, ...others] = problemsIn(inFunction(operation));
  expect(problem).toContain(`[${operation}]`);
  expect(problem).toContain(message);
  expect(others).toEqual([]);
});
