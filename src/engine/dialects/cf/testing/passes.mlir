//=== branches, a switch and an assertion
func.func @f(%a: i32, %c: i1, %i: index, %j: index) -> index {
  cf.assert %c, "must hold"
  cf.cond_br %c weights([3, 1]), ^pick, ^done(%i : index)
^pick:
  cf.switch %a : i32, [default: ^done(%i : index), -1: ^other, 7: ^done(%j : index)]
^other:
  cf.br ^done(%j : index)
^done(%r: index):
  return %r : index
}
//--- mlir-opt --convert-cf-to-llvm
module {
  llvm.func @abort()
  llvm.func @puts(!llvm.ptr)
  llvm.mlir.global private constant @assert_msg(dense<[109, 117, 115, 116, 32, 104, 111, 108, 100, 0]> : tensor<10xi8>) {addr_space = 0 : i32} : !llvm.array<10 x i8>
  func.func @f(%arg0: i32, %arg1: i1, %arg2: index, %arg3: index) -> index {
    %0 = builtin.unrealized_conversion_cast %arg3 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg2 : index to i64
    llvm.cond_br %arg1, ^bb1, ^bb5
  ^bb1:  // pred: ^bb0
    llvm.cond_br %arg1 weights([3, 1]), ^bb2, ^bb4(%1 : i64)
  ^bb2:  // pred: ^bb1
    llvm.switch %arg0 : i32, ^bb4(%1 : i64) [
      -1: ^bb3,
      7: ^bb4(%0 : i64)
    ]
  ^bb3:  // pred: ^bb2
    llvm.br ^bb4(%0 : i64)
  ^bb4(%2: i64):  // 4 preds: ^bb1, ^bb2, ^bb2, ^bb3
    %3 = builtin.unrealized_conversion_cast %2 : i64 to index
    return %3 : index
  ^bb5:  // pred: ^bb0
    %4 = llvm.mlir.addressof @assert_msg : !llvm.ptr
    %5 = llvm.getelementptr %4[0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<10 x i8>
    llvm.call @puts(%5) : (!llvm.ptr) -> ()
    llvm.call @abort() : () -> ()
    llvm.unreachable
  }
}
//--- mlir-opt --convert-cf-to-llvm=index-bitwidth=32
module {
  llvm.func @abort()
  llvm.func @puts(!llvm.ptr)
  llvm.mlir.global private constant @assert_msg(dense<[109, 117, 115, 116, 32, 104, 111, 108, 100, 0]> : tensor<10xi8>) {addr_space = 0 : i32} : !llvm.array<10 x i8>
  func.func @f(%arg0: i32, %arg1: i1, %arg2: index, %arg3: index) -> index {
    %0 = builtin.unrealized_conversion_cast %arg3 : index to i32
    %1 = builtin.unrealized_conversion_cast %arg2 : index to i32
    llvm.cond_br %arg1, ^bb1, ^bb5
  ^bb1:  // pred: ^bb0
    llvm.cond_br %arg1 weights([3, 1]), ^bb2, ^bb4(%1 : i32)
  ^bb2:  // pred: ^bb1
    llvm.switch %arg0 : i32, ^bb4(%1 : i32) [
      -1: ^bb3,
      7: ^bb4(%0 : i32)
    ]
  ^bb3:  // pred: ^bb2
    llvm.br ^bb4(%0 : i32)
  ^bb4(%2: i32):  // 4 preds: ^bb1, ^bb2, ^bb2, ^bb3
    %3 = builtin.unrealized_conversion_cast %2 : i32 to index
    return %3 : index
  ^bb5:  // pred: ^bb0
    %4 = llvm.mlir.addressof @assert_msg : !llvm.ptr
    %5 = llvm.getelementptr %4[0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<10 x i8>
    llvm.call @puts(%5) : (!llvm.ptr) -> ()
    llvm.call @abort() : () -> ()
    llvm.unreachable
  }
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: i32, %arg1: i1, %arg2: index, %arg3: index) -> index {
    cf.assert %arg1, "must hold"
    cf.cond_br %arg1 weights([3, 1]), ^bb1, ^bb2(%arg2 : index)
  ^bb1:  // pred: ^bb0
    cf.switch %arg0 : i32, [
      default: ^bb2(%arg2 : index),
      4294967295: ^bb2(%arg3 : index),
      7: ^bb2(%arg3 : index)
    ]
  ^bb2(%0: index):  // 4 preds: ^bb0, ^bb1, ^bb1, ^bb1
    return %0 : index
  }
}

//=== known conditions
func.func @f(%a: i32, %b: i32) -> i32 {
  %true = arith.constant true
  %seven = arith.constant 7 : i32
  cf.assert %true, "holds"
  cf.cond_br %true, ^pick, ^done(%a : i32)
^pick:
  cf.switch %seven : i32, [default: ^done(%a : i32), 7: ^done(%b : i32)]
^done(%r: i32):
  return %r : i32
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: i32, %arg1: i32) -> i32 {
    return %arg1 : i32
  }
}

//=== one target makes a select
func.func @f(%a: i32, %b: i32, %c: i1) -> i32 {
  cf.cond_br %c, ^done(%a : i32), ^done(%b : i32)
^done(%r: i32):
  return %r : i32
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i1) -> i32 {
    %0 = arith.select %arg2, %arg0, %arg1 : i32
    return %0 : i32
  }
}

//=== a condition is known behind its branch
func.func @f(%c: i1) {
  cf.cond_br %c, ^again, ^done
^again:
  "test.use"(%c) : (i1) -> ()
  cf.cond_br %c, ^done, ^never
^never:
  "test.never"() : () -> ()
  cf.br ^done
^done:
  return
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: i1) {
    %true = arith.constant true
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    "test.use"(%true) : (i1) -> ()
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    return
  }
}
