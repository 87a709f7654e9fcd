//=== globals, calls and control flow
llvm.mlir.global internal constant @text("hi\00") {alignment = 1 : i64}
llvm.func @printf(!llvm.ptr {llvm.noundef}, ...) -> i32
llvm.func @f(%a: i32) -> i32 {
  %text = llvm.mlir.addressof @text : !llvm.ptr
  %n = llvm.call tail @printf(%text, %a) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  llvm.switch %n : i32, ^done(%a : i32) [
    0: ^never
  ]
^never:
  llvm.unreachable
^done(%r: i32):
  llvm.return %r : i32
}
//--- mlir-opt
module {
  llvm.mlir.global internal constant @text("hi\00") {addr_space = 0 : i32, alignment = 1 : i64}
  llvm.func @printf(!llvm.ptr {llvm.noundef}, ...) -> i32
  llvm.func @f(%arg0: i32) -> i32 {
    %0 = llvm.mlir.addressof @text : !llvm.ptr
    %1 = llvm.call tail @printf(%0, %arg0) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
    llvm.switch %1 : i32, ^bb2(%arg0 : i32) [
      0: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    llvm.unreachable
  ^bb2(%2: i32):  // pred: ^bb0
    llvm.return %2 : i32
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "llvm.mlir.global"() <{addr_space = 0 : i32, alignment = 1 : i64, constant, global_type = !llvm.array<3 x i8>, linkage = #llvm.linkage<internal>, sym_name = "text", unnamed_addr = 0 : i64, value = "hi\00", visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, arg_attrs = [{llvm.noundef}], function_type = !llvm.func<i32 (ptr, ...)>, linkage = #llvm.linkage<external>, sym_name = "printf", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<i32 (i32)>, linkage = #llvm.linkage<external>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.mlir.addressof"() <{global_name = @text}> : () -> !llvm.ptr
    %1 = "llvm.call"(%0, %arg0) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<tail>, callee = @printf, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 2, 0>, var_callee_type = !llvm.func<i32 (ptr, ...)>}> : (!llvm.ptr, i32) -> i32
    "llvm.switch"(%1, %arg0)[^bb2, ^bb1] <{case_operand_segments = array<i32: 0>, case_values = dense<0> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 1, 0>}> : (i32, i32) -> ()
  ^bb1:  // pred: ^bb0
    "llvm.unreachable"() : () -> ()
  ^bb2(%2: i32):  // pred: ^bb0
    "llvm.return"(%2) : (i32) -> ()
  }) : () -> ()
}) : () -> ()

//=== memory and aggregates
llvm.func @f(%a: i32, %x: f32, %p: !llvm.ptr) {
  %slot = llvm.alloca %a x !llvm.struct<(i8, array<2 x f32>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
  %field = llvm.getelementptr inbounds %slot[0, 1, %a] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, array<2 x f32>)>
  llvm.store volatile %x, %field : f32, !llvm.ptr
  %seen = llvm.load %p atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i32
  %before = llvm.atomicrmw add %p, %seen monotonic : !llvm.ptr, i32
  %pair = llvm.cmpxchg weak %p, %before, %a acq_rel monotonic : !llvm.ptr, i32
  %won = llvm.extractvalue %pair[1] : !llvm.struct<(i32, i1)>
  llvm.fence syncscope("singlethread") seq_cst
  llvm.return
}
//--- mlir-opt
module {
  llvm.func @f(%arg0: i32, %arg1: f32, %arg2: !llvm.ptr) {
    %0 = llvm.alloca %arg0 x !llvm.struct<(i8, array<2 x f32>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %1 = llvm.getelementptr inbounds %0[0, 1, %arg0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, array<2 x f32>)>
    llvm.store volatile %arg1, %1 : f32, !llvm.ptr
    %2 = llvm.load %arg2 atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i32
    %3 = llvm.atomicrmw add %arg2, %2 monotonic : !llvm.ptr, i32
    %4 = llvm.cmpxchg weak %arg2, %3, %arg0 acq_rel monotonic : !llvm.ptr, i32
    %5 = llvm.extractvalue %4[1] : !llvm.struct<(i32, i1)> 
    llvm.fence syncscope("singlethread") seq_cst
    llvm.return
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32, f32, ptr)>, linkage = #llvm.linkage<external>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i32, %arg1: f32, %arg2: !llvm.ptr):
    %0 = "llvm.alloca"(%arg0) <{alignment = 8 : i64, elem_type = !llvm.struct<(i8, array<2 x f32>)>}> : (i32) -> !llvm.ptr
    %1 = "llvm.getelementptr"(%0, %arg0) <{elem_type = !llvm.struct<(i8, array<2 x f32>)>, noWrapFlags = 3 : i32, rawConstantIndices = array<i32: 0, 1, -2147483648>}> : (!llvm.ptr, i32) -> !llvm.ptr
    "llvm.store"(%arg1, %1) <{ordering = 0 : i64, volatile_}> : (f32, !llvm.ptr) -> ()
    %2 = "llvm.load"(%arg2) <{alignment = 4 : i64, ordering = 4 : i64}> : (!llvm.ptr) -> i32
    %3 = "llvm.atomicrmw"(%arg2, %2) <{bin_op = 1 : i64, ordering = 2 : i64}> : (!llvm.ptr, i32) -> i32
    %4 = "llvm.cmpxchg"(%arg2, %3, %arg0) <{failure_ordering = 2 : i64, success_ordering = 6 : i64, weak}> : (!llvm.ptr, i32, i32) -> !llvm.struct<(i32, i1)>
    %5 = "llvm.extractvalue"(%4) <{position = array<i64: 1>}> : (!llvm.struct<(i32, i1)>) -> i1
    "llvm.fence"() <{ordering = 7 : i64, syncscope = "singlethread"}> : () -> ()
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
