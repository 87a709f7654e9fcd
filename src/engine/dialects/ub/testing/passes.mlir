//=== poison and unreachable
func.func @f() {
  %0 = ub.poison : index
  %1 = ub.poison <#ub.poison> : vector<2xf32>
  "test.use"(%0, %1) : (index, vector<2xf32>) -> ()
  ub.unreachable
}
//--- mlir-opt --convert-ub-to-llvm
module {
  func.func @f() {
    %0 = llvm.mlir.poison : i64
    %1 = builtin.unrealized_conversion_cast %0 : i64 to index
    %2 = llvm.mlir.poison : vector<2xf32>
    "test.use"(%1, %2) : (index, vector<2xf32>) -> ()
    llvm.unreachable
  }
}
//--- mlir-opt --convert-ub-to-llvm=index-bitwidth=32
module {
  func.func @f() {
    %0 = llvm.mlir.poison : i32
    %1 = builtin.unrealized_conversion_cast %0 : i32 to index
    %2 = llvm.mlir.poison : vector<2xf32>
    "test.use"(%1, %2) : (index, vector<2xf32>) -> ()
    llvm.unreachable
  }
}

//=== poison spreads, and a select avoids it
func.func @f(%a: i32, %c: i1) -> (i32, i32) {
  %poison = ub.poison : i32
  %0 = arith.addi %a, %poison : i32
  %1 = arith.select %c, %poison, %a : i32
  return %0, %1 : i32, i32
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: i32, %arg1: i1) -> (i32, i32) {
    %0 = ub.poison : i32
    return %0, %arg0 : i32, i32
  }
}
