// Each expected text is what `mlir-translate --import-llvm` of MLIR 22 prints.
import { expect, test } from 'vitest';
import { converted, withoutKeptAttributes } from '../testing/comparison.ts';
import { lines } from '../testing/mlir.ts';

/** Without the module around it. */
function imported(llvm: string) {
  const mlir = withoutKeptAttributes(converted(llvm, { from: 'llvm', to: 'mlir' }));
  return mlir.replace(/^module .*\n|^}\n|^ {2}/gm, '').trimEnd();
}

test('constants move to the top, once each, and phis become block arguments', () => {
  const llvm = `
    define i32 @f(i1 %c) {
      br i1 %c, label %join, label %other
    join:
      %r = phi i32 [ 7, %0 ], [ %s, %other ]
      ret i32 %r
    other:
      %s = add nuw i32 7, 1
      br label %join
    }`;
  expect(imported(llvm)).toBe(lines`
    llvm.func @f(%arg0: i1) -> i32 {
      %0 = llvm.mlir.constant(7 : i32) : i32
      %1 = llvm.mlir.constant(1 : i32) : i32
      llvm.cond_br %arg0, ^bb1(%0 : i32), ^bb2
    ^bb1(%2: i32):  // 2 preds: ^bb0, ^bb2
      llvm.return %2 : i32
    ^bb2:  // pred: ^bb0
      %3 = llvm.add %0, %1 overflow<nuw> : i32
      llvm.br ^bb1(%3 : i32)
    }`);
});

test('an invoke that passes its own result gets a block to do it', () => {
  const llvm = `
    declare i8 @g()
    define i8 @f() personality ptr @g {
      %v = invoke i8 @g() to label %done unwind label %pad
    pad:
      %e = landingpad { ptr, i32 } cleanup catch ptr null
      br label %done
    done:
      %r = phi i8 [ %v, %0 ], [ 0, %pad ]
      ret i8 %r
    }`;
  expect(imported(llvm)).toBe(lines`
    llvm.func @g() -> i8
    llvm.func @f() -> i8 attributes {personality = @g} {
      %0 = llvm.mlir.zero : !llvm.ptr
      %1 = llvm.mlir.constant(0 : i8) : i8
      %2 = llvm.invoke @g() to ^bb2 unwind ^bb1 : () -> i8
    ^bb1:  // pred: ^bb0
      %3 = llvm.landingpad cleanup (catch %0 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
      llvm.br ^bb3(%1 : i8)
    ^bb2:  // pred: ^bb0
      llvm.br ^bb3(%2 : i8)
    ^bb3(%4: i8):  // 2 preds: ^bb1, ^bb2
      llvm.return %4 : i8
    }`);
});

test('only the indices into structs become constants of the operation', () => {
  const llvm = `
    %pair = type { i8, [4 x i16] }
    define ptr @f(ptr %p, i64 %i) {
      %q = getelementptr inbounds nuw %pair, ptr %p, i64 0, i32 1, i64 %i
      ret ptr %q
    }`;
  expect(imported(llvm)).toBe(lines`
    llvm.func @f(%arg0: !llvm.ptr, %arg1: i64) -> !llvm.ptr {
      %0 = llvm.mlir.constant(0 : i64) : i64
      %1 = llvm.mlir.constant(1 : i32) : i32
      %2 = llvm.getelementptr inbounds|nuw %arg0[%0, 1, %arg1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.struct<"pair", (i8, array<4 x i16>)>
      llvm.return %2 : !llvm.ptr
    }`);
});

test('an initializer is an attribute where it can be', () => {
  const llvm = String.raw`
    @text = private unnamed_addr constant [3 x i8] c"hi\00"
    @grid = global [2 x [2 x i16]] [[2 x i16] [i16 1, i16 2], [2 x i16] [i16 3, i16 -4]]
    @link = thread_local global { ptr } { ptr @text }, align 8
    @same = hidden alias i8, ptr @text`;
  expect(imported(llvm)).toBe(lines`
    llvm.mlir.global private unnamed_addr constant @text("hi\00") {addr_space = 0 : i32, dso_local}
    llvm.mlir.global external @grid(dense<[[1, 2], [3, -4]]> : tensor<2x2xi16>) {addr_space = 0 : i32} : !llvm.array<2 x array<2 x i16>>
    llvm.mlir.global external thread_local @link() {addr_space = 0 : i32, alignment = 8 : i64} : !llvm.struct<(ptr)> {
      %0 = llvm.mlir.addressof @text : !llvm.ptr
      %1 = llvm.mlir.undef : !llvm.struct<(ptr)>
      %2 = llvm.insertvalue %0, %1[0] : !llvm.struct<(ptr)> 
      llvm.return %2 : !llvm.struct<(ptr)>
    }
    llvm.mlir.alias external hidden @same {dso_local} : i8 {
      %0 = llvm.mlir.addressof @text : !llvm.ptr
      llvm.return %0 : !llvm.ptr
    }`);
});

test('comdats and constructors have operations of their own', () => {
  const llvm = `
    $f = comdat any
    @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 9, ptr @f, ptr null }]
    define linkonce_odr void @f() comdat {
      ret void
    }`;
  expect(imported(llvm)).toBe(lines`
    llvm.comdat @__llvm_global_comdat {
      llvm.comdat_selector @f any
    }
    llvm.mlir.global_ctors ctors = [@f], priorities = [9 : i32], data = [#llvm.zero]
    llvm.func linkonce_odr @f() comdat(@__llvm_global_comdat::@f) {
      llvm.return
    }`);
});

test('attributes become properties, or pass through', () => {
  const llvm = `
    declare fastcc noundef ptr @f(ptr captures(none) byval(i64), i8 range(i8 0, 2)) cold nounwind "frame-pointer"="all" "a"="b"`;
  expect(imported(llvm)).toBe(lines`
    llvm.func fastcc @f(!llvm.ptr {llvm.byval = i64, llvm.nocapture}, i8 {llvm.range = #llvm.constant_range<i8, 0, 2>}) -> (!llvm.ptr {llvm.noundef}) attributes {frame_pointer = #llvm.framePointerKind<all>, no_unwind, passthrough = ["cold", ["a", "b"]]}`);
});

test('a call that disagrees with its callee goes through the address', () => {
  const llvm = `
    declare i32 @printf(ptr, ...)
    define void @f(ptr %p) {
      %n = tail call i32 (ptr, ...) @printf(ptr %p, ptr %p)
      call void @f()
      ret void
    }`;
  expect(imported(llvm)).toBe(lines`
    llvm.func @printf(!llvm.ptr, ...) -> i32
    llvm.func @f(%arg0: !llvm.ptr) {
      %0 = llvm.call tail @printf(%arg0, %arg0) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, !llvm.ptr) -> i32
      %1 = llvm.mlir.addressof @f : !llvm.ptr
      llvm.call %1() : !llvm.ptr, () -> ()
      llvm.return
    }`);
});

test('an intrinsic has its own operation, or is called by name', () => {
  const llvm = `
    define i32 @f(i32 %n) {
      %a = call i32 @llvm.ctlz.i32(i32 %n, i1 true)
      call void @llvm.sideeffect()
      call void @llvm.assume(i1 true)
      ret i32 %a
    }`;
  expect(imported(llvm)).toBe(lines`
    llvm.func @f(%arg0: i32) -> i32 {
      %0 = llvm.mlir.constant(true) : i1
      %1 = "llvm.intr.ctlz"(%arg0) <{is_zero_poison = true}> : (i32) -> i32
      llvm.call_intrinsic "llvm.sideeffect"() : () -> ()
      llvm.intr.assume %0  : i1
      llvm.return %1 : i32
    }
    llvm.func @llvm.sideeffect() attributes {memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = readwrite, errnoMem = none, targetMem0 = none, targetMem1 = none>, no_unwind, passthrough = ["nocallback", "nofree", "nosync"], will_return}`);
});

test('atomics keep their orderings and scopes', () => {
  const llvm = `
    define void @f(ptr %p, i32 %n) {
      %a = load atomic volatile i32, ptr %p syncscope("agent") acquire, align 4
      %b = atomicrmw xor ptr %p, i32 %a seq_cst
      %c = cmpxchg weak ptr %p, i32 %b, i32 %n release monotonic
      fence acq_rel
      ret void
    }`;
  expect(imported(llvm)).toBe(lines`
    llvm.func @f(%arg0: !llvm.ptr, %arg1: i32) {
      %0 = llvm.load volatile %arg0 atomic syncscope("agent") acquire {alignment = 4 : i64} : !llvm.ptr -> i32
      %1 = llvm.atomicrmw _xor %arg0, %0 seq_cst {alignment = 4 : i64} : !llvm.ptr, i32
      %2 = llvm.cmpxchg weak %arg0, %1, %arg1 release monotonic {alignment = 4 : i64} : !llvm.ptr, i32
      llvm.fence acq_rel
      llvm.return
    }`);
});

test('metadata becomes attributes', () => {
  const llvm = `
    define void @f(ptr %p) {
      br label %loop
    loop:
      %c = load i1, ptr %p, !tbaa !0
      br i1 %c, label %loop, label %done, !prof !3, !llvm.loop !4
    done:
      ret void
    }
    !0 = !{!1, !1, i64 0}
    !1 = !{!"bool", !2}
    !2 = !{!"root"}
    !3 = !{!"branch_weights", i32 9, i32 1}
    !4 = distinct !{!4, !{!"llvm.loop.unroll.count", i32 4}}`;
  expect(imported(llvm)).toBe(lines`
    #loop_unroll = #llvm.loop_unroll<count = 4 : i32>
    #tbaa_root = #llvm.tbaa_root<id = "root">
    #loop_annotation = #llvm.loop_annotation<unroll = #loop_unroll>
    #tbaa_type_desc = #llvm.tbaa_type_desc<id = "bool", members = {<#tbaa_root, 0>}>
    #tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
    llvm.func @f(%arg0: !llvm.ptr) {
      llvm.br ^bb1
    ^bb1:  // 2 preds: ^bb0, ^bb1
      %0 = llvm.load %arg0 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i1
      llvm.cond_br %0 weights([9, 1]), ^bb1, ^bb2 {loop_annotation = #loop_annotation}
    ^bb2:  // pred: ^bb1
      llvm.return
    }`);
});

test('a block whose address is taken gets a tag', () => {
  const llvm = `
    define void @f() {
      indirectbr ptr blockaddress(@f, %there), [label %there]
    there:
      ret void
    }`;
  expect(imported(llvm)).toBe(lines`
    llvm.func @f() {
      %0 = llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr
      llvm.indirectbr %0 : !llvm.ptr, [
      ^bb1
      ]
    ^bb1:  // pred: ^bb0
      llvm.blocktag <id = 1>
      llvm.return
    }`);
});
