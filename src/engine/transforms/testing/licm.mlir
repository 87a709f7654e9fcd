//=== each operation rises as far as its operands allow
func.func @f(%i: index, %j: index) {
  scf.for %row = %i to %j step %i {
    scf.for %column = %i to %j step %i {
      %0 = arith.muli %j, %j : index
      %1 = arith.addi %0, %row : index
      %2 = arith.addi %1, %column : index
      "test.use"(%2) : (index) -> ()
    }
  }
  return
}
//--- mlir-opt --loop-invariant-code-motion
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = arith.muli %arg1, %arg1 : index
    scf.for %arg2 = %arg0 to %arg1 step %arg0 {
      %1 = arith.addi %0, %arg2 : index
      scf.for %arg3 = %arg0 to %arg1 step %arg0 {
        %2 = arith.addi %1, %arg3 : index
        "test.use"(%2) : (index) -> ()
      }
    }
    return
  }
}

//=== loads and divisions that may trap stay
func.func @f(%a: i32, %b: i32, %i: index, %j: index, %m: memref<4x?xf32>) {
  %two = arith.constant 2 : i32
  affine.for %n = 0 to %j {
    %0 = memref.load %m[%i, %j] : memref<4x?xf32>
    %1 = arith.divsi %a, %b : i32
    %2 = arith.divsi %a, %two : i32
    "test.use"(%0, %1, %2) : (f32, i32, i32) -> ()
  }
  return
}
//--- mlir-opt --loop-invariant-code-motion
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: memref<4x?xf32>) {
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.divsi %arg0, %c2_i32 : i32
    affine.for %arg5 = 0 to %arg3 {
      %1 = memref.load %arg4[%arg2, %arg3] : memref<4x?xf32>
      %2 = arith.divsi %arg0, %arg1 : i32
      "test.use"(%1, %2, %0) : (f32, i32, i32) -> ()
    }
    return
  }
}

//=== both regions of a while
func.func @f(%a: i32, %b: i32) -> i32 {
  %r = scf.while (%n = %a) : (i32) -> i32 {
    %limit = arith.muli %b, %b : i32
    %more = arith.cmpi slt, %n, %limit : i32
    scf.condition(%more) %n : i32
  } do {
^bb0(%n: i32):
    %step = arith.addi %a, %b : i32
    %next = arith.addi %n, %step : i32
    scf.yield %next : i32
  }
  return %r : i32
}
//--- mlir-opt --loop-invariant-code-motion
module {
  func.func @f(%arg0: i32, %arg1: i32) -> i32 {
    %0 = arith.muli %arg1, %arg1 : i32
    %1 = arith.addi %arg0, %arg1 : i32
    %2 = scf.while (%arg2 = %arg0) : (i32) -> i32 {
      %3 = arith.cmpi slt, %arg2, %0 : i32
      scf.condition(%3) %arg2 : i32
    } do {
    ^bb0(%arg2: i32):
      %3 = arith.addi %arg2, %1 : i32
      scf.yield %3 : i32
    }
    return %2 : i32
  }
}

//=== a remainder in a loop that may not run
func.func @f(%a: i32, %b: i32, %count: index) {
  affine.for %n = 0 to %count {
    %r = arith.remsi %a, %b : i32
    "test.use"(%r) : (i32) -> ()
  }
  return
}
//--- mlir-opt --loop-invariant-code-motion | departs: hoisted-hazard
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: index) {
    %0 = arith.remsi %arg0, %arg1 : i32
    affine.for %arg3 = 0 to %arg2 {
      "test.use"(%0) : (i32) -> ()
    }
    return
  }
}

//=== a remainder in a loop that runs
func.func @f(%a: i32, %b: i32, %count: index) {
  affine.for %n = 0 to 4 {
    %r = arith.remsi %a, %b : i32
    "test.use"(%r) : (i32) -> ()
  }
  return
}
//--- mlir-opt --loop-invariant-code-motion
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: index) {
    %0 = arith.remsi %arg0, %arg1 : i32
    affine.for %arg3 = 0 to 4 {
      "test.use"(%0) : (i32) -> ()
    }
    return
  }
}
