/** A module with nearly all of the language in it, exactly as `opt-22 -S` prints it but for the order of predecessors. */
export const EVERY_CONSTRUCT = String.raw`source_filename = "all.c"
target datalayout = "e-p1:32:32"
target triple = "x86_64-unknown-linux-gnu"

module asm "nop"

%0 = type { i8, %"odd name" }
%"odd name" = type <{ [2 x half] }>

$group = comdat largest

@text = private unnamed_addr constant [4 x i8] c"a\22\\\00", section ".s", partition "p", align 1
@0 = internal thread_local(initialexec) addrspace(1) externally_initialized global %0 zeroinitializer
@numbers = weak_odr hidden global { float, float, half, bfloat, x86_fp80, fp128, ppc_fp128, i128 } { float 1.500000e+00, float 0x7FF4000000000000, half 0xH3C00, bfloat 0xR3F80, x86_fp80 0xK3FFF8000000000000001, fp128 0xL00000000000000013FFF000000000000, ppc_fp128 0xM3FF00000000000000000000000000001, i128 -170141183460469231731687303715884105728 }, code_model "large", no_sanitize_address, comdat($group), !note !0 #0
@addresses = dso_local global [6 x ptr] [ptr getelementptr inbounds nuw inrange(-1, 2) (i8, ptr @text, i64 1), ptr addrspacecast (ptr addrspace(1) @0 to ptr), ptr blockaddress(@flow, %far), ptr dso_local_equivalent @flow, ptr no_cfi @flow, ptr ptrauth (ptr @text, i32 2, i64 7)]
@distance = global i64 sub (i64 ptrtoint (ptr @text to i64), i64 ptrtoaddr (ptr @numbers to i64))
@imported = external dllimport global <2 x i32>

@other = alias i8, getelementptr (i8, ptr @text, i64 1)

@chosen = ifunc void (), ptr @resolve

define ptr @resolve() prefix i8 1 prologue i8 2 {
  ret ptr null
}

; Function Attrs: nounwind memory(read, argmem: readwrite) uwtable(sync) vscale_range(1,4)
define fastcc range(i32 0, 9) i32 @compute(i32 noundef %n, float nofpclass(nan pinf) %x, ptr align 8 captures(address, ret: address, provenance) initializes((0, 4)) %p, <vscale x 2 x i8> %s) #1 align 16 gc "shadow-stack" !dbg !4 {
entry:
  %0 = add nuw nsw i32 %n, -1, !dbg !7
    #dbg_value(!DIArgList(i32 %0, i32 1), !8, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !7)
  %1 = or disjoint i32 %0, 1
  %2 = fmul nnan arcp float %x, 2.500000e-01
  %3 = fneg fast float %2
  %4 = icmp samesign ult i32 %1, 7
  %5 = fcmp uno float %3, 0.000000e+00
  %6 = select i1 %4, i1 %5, i1 true
  %7 = zext nneg i1 %6 to i32
  %8 = freeze i32 %7
  %slot = alloca inalloca [2 x i32], i32 %n, align 4
  %9 = getelementptr nusw [2 x i32], ptr %slot, i64 0, i32 %8
  %10 = load atomic volatile i32, ptr %9 syncscope("agent") acquire, align 4, !range !10
  store i32 %10, ptr %p, align 4
  fence seq_cst
  %11 = cmpxchg weak ptr %p, i32 0, i32 1 acq_rel monotonic, align 4
  %12 = atomicrmw volatile umax ptr %p, i32 1 release, align 4
  %13 = insertvalue { i32, i1 } %11, i32 %12, 0
  %14 = extractvalue { i32, i1 } %13, 0
  %15 = insertelement <2 x i32> splat (i32 3), i32 %14, i64 0
  %16 = shufflevector <2 x i32> %15, <2 x i32> poison, <3 x i32> <i32 1, i32 poison, i32 0>
  %17 = extractelement <3 x i32> %16, i8 2
  %18 = xor <vscale x 2 x i8> %s, splat (i8 1)
  ret i32 %17
}

define void @flow(i32 %n, ptr %p, ...) personality ptr @resolve {
  %1 = va_arg ptr %p, i32
  %2 = tail call cc99 signext i8 (ptr, ...) %p(ptr byval(i8) %p, i32 %1) #2 [ "deopt"(i32 %n), "tag"() ]
  callbr void asm sideeffect inteldialect "jmp $0", "!i"()
          to label %pick [label %far]

pick:                                             ; preds = %0
  switch i32 %n, label %far [
    i32 1, label %try
    i32 2, label %funclets
  ]

far:                                              ; preds = %far, %pick, %0
  %3 = phi i32 [ 0, %0 ], [ %n, %pick ], [ %3, %far ]
  indirectbr ptr %p, [label %far, label %try]

try:                                              ; preds = %far, %pick
  invoke void %p()
          to label %done unwind label %landing

landing:                                          ; preds = %try
  %4 = landingpad { ptr, i32 }
          cleanup
          catch ptr null
          filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %4

funclets:                                         ; preds = %pick
  invoke void %p()
          to label %done unwind label %dispatch

dispatch:                                         ; preds = %funclets
  %5 = catchswitch within none [label %handler] unwind label %tidy

handler:                                          ; preds = %dispatch
  %6 = catchpad within %5 [ptr null, i32 64]
  catchret from %6 to label %done

tidy:                                             ; preds = %dispatch
  %7 = cleanuppad within none []
  cleanupret from %7 unwind to caller

done:                                             ; preds = %handler, %funclets, %try
  unreachable
}

attributes #0 = { "key"="value" }
attributes #1 = { nounwind memory(read, argmem: readwrite) uwtable(sync) vscale_range(1,4) }
attributes #2 = { cold }

!llvm.module.flags = !{!1}
!llvm.dbg.cu = !{!2}

!0 = distinct !{!0, null, !"text", ptr @text}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false)
!3 = !DIFile(filename: "all.c", directory: "", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef")
!4 = distinct !DISubprogram(name: "compute", scope: null, type: !5, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2)
!5 = !DISubroutineType(types: !6)
!6 = !{null}
!7 = !DILocation(line: 0, column: 3, scope: !4)
!8 = !DILocalVariable(name: "n", arg: 1, scope: !4, type: !9)
!9 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!10 = !{i32 0, i32 9}
`;
