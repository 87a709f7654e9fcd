//=== the layout gives an index its width
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {
  func.func @f(%i: index, %j: index) -> index {
    %r = arith.addi %i, %j : index
    return %r : index
  }
}
//--- mlir-opt --convert-func-to-llvm
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  llvm.func @f(%arg0: i32, %arg1: i32) -> i32 {
    %0 = builtin.unrealized_conversion_cast %arg1 : i32 to index
    %1 = builtin.unrealized_conversion_cast %arg0 : i32 to index
    %2 = arith.addi %1, %0 : index
    %3 = builtin.unrealized_conversion_cast %2 : index to i32
    llvm.return %3 : i32
  }
}
//--- mlir-opt --convert-arith-to-llvm
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg0 : index to i64
    %2 = llvm.add %1, %0 : i64
    %3 = builtin.unrealized_conversion_cast %2 : i64 to index
    return %3 : index
  }
}
//--- mlir-opt --convert-to-llvm
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  llvm.func @f(%arg0: i64, %arg1: i64) -> i64 {
    %0 = llvm.add %arg0, %arg1 : i64
    llvm.return %0 : i64
  }
}
//--- mlir-opt --convert-to-llvm=dynamic
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  llvm.func @f(%arg0: i32, %arg1: i32) -> i32 {
    %0 = llvm.add %arg0, %arg1 : i32
    llvm.return %0 : i32
  }
}
