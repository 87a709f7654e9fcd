//=== equal operations merge, if their flags are equal too
func.func @f(%a: i32, %b: i32) -> (i32, i32, i32, i32, i32) {
  %0 = arith.addi %a, %b : i32
  %1 = arith.addi %b, %a : i32
  %2 = arith.addi %a, %b overflow<nsw> : i32
  %3 = arith.subi %a, %b : i32
  %4 = arith.subi %b, %a : i32
  %dead = arith.muli %a, %b : i32
  return %0, %1, %2, %3, %4 : i32, i32, i32, i32, i32
}
//--- mlir-opt --cse
module {
  func.func @f(%arg0: i32, %arg1: i32) -> (i32, i32, i32, i32, i32) {
    %0 = arith.addi %arg0, %arg1 : i32
    %1 = arith.addi %arg0, %arg1 overflow<nsw> : i32
    %2 = arith.subi %arg0, %arg1 : i32
    %3 = arith.subi %arg1, %arg0 : i32
    return %0, %0, %1, %2, %3 : i32, i32, i32, i32, i32
  }
}

//=== only a dominating operation is reused
func.func @f(%a: i32, %b: i32, %c: i1) -> (i32, i32) {
  %0 = arith.addi %a, %b : i32
  cf.cond_br %c, ^side, ^join
^side:
  %1 = arith.addi %a, %b : i32
  %2 = arith.muli %a, %b : i32
  "test.use"(%1, %2) : (i32, i32) -> ()
  cf.br ^join
^join:
  %3 = arith.muli %a, %b : i32
  return %0, %3 : i32, i32
}
//--- mlir-opt --cse
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i1) -> (i32, i32) {
    %0 = arith.addi %arg0, %arg1 : i32
    cf.cond_br %arg2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = arith.muli %arg0, %arg1 : i32
    "test.use"(%0, %1) : (i32, i32) -> ()
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %2 = arith.muli %arg0, %arg1 : i32
    return %0, %2 : i32, i32
  }
}

//=== loads merge up to a write
func.func @f(%i: index, %j: index, %x: f32, %m: memref<4x?xf32>) -> (f32, f32, f32) {
  %0 = memref.load %m[%i, %j] : memref<4x?xf32>
  %1 = memref.load %m[%i, %j] : memref<4x?xf32>
  memref.store %x, %m[%j, %i] : memref<4x?xf32>
  %2 = memref.load %m[%i, %j] : memref<4x?xf32>
  return %0, %1, %2 : f32, f32, f32
}
//--- mlir-opt --cse
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: f32, %arg3: memref<4x?xf32>) -> (f32, f32, f32) {
    %0 = memref.load %arg3[%arg0, %arg1] : memref<4x?xf32>
    memref.store %arg2, %arg3[%arg1, %arg0] : memref<4x?xf32>
    %1 = memref.load %arg3[%arg0, %arg1] : memref<4x?xf32>
    return %0, %0, %1 : f32, f32, f32
  }
}

//=== allocations and unknown operations stay apart
func.func @f() -> (memref<f32>, memref<f32>, i32, i32) {
  %0 = memref.alloc() : memref<f32>
  %1 = memref.alloc() : memref<f32>
  %2 = "test.value"() : () -> i32
  %3 = "test.value"() : () -> i32
  return %0, %1, %2, %3 : memref<f32>, memref<f32>, i32, i32
}
//--- mlir-opt --cse
module {
  func.func @f() -> (memref<f32>, memref<f32>, i32, i32) {
    %alloc = memref.alloc() : memref<f32>
    %alloc_0 = memref.alloc() : memref<f32>
    %0 = "test.value"() : () -> i32
    %1 = "test.value"() : () -> i32
    return %alloc, %alloc_0, %0, %1 : memref<f32>, memref<f32>, i32, i32
  }
}

//=== operations with equal regions merge
func.func @f(%a: i32, %b: i32, %c: i1) -> (i32, i32, i32) {
  %0 = scf.if %c -> i32 {
    scf.yield %a : i32
  } else {
    scf.yield %b : i32
  }
  %1 = scf.if %c -> i32 {
    scf.yield %a : i32
  } else {
    scf.yield %b : i32
  }
  %2 = scf.if %c -> i32 {
    scf.yield %a : i32
  } else {
    scf.yield %a : i32
  }
  return %0, %1, %2 : i32, i32, i32
}
//--- mlir-opt --cse
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i1) -> (i32, i32, i32) {
    %0 = scf.if %arg2 -> (i32) {
      scf.yield %arg0 : i32
    } else {
      scf.yield %arg1 : i32
    }
    %1 = scf.if %arg2 -> (i32) {
      scf.yield %arg0 : i32
    } else {
      scf.yield %arg0 : i32
    }
    return %0, %0, %1 : i32, i32, i32
  }
}
