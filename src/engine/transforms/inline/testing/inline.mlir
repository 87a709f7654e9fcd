//=== a private callee goes with its last call
func.func private @square(%x: i32) -> i32 {
  %r = arith.muli %x, %x : i32
  return %r : i32
}
func.func private @unused() {
  return
}
func.func private @declared()
func.func @f(%x: i32) -> (i32, i32) {
  %three = arith.constant 3 : i32
  %a = call @square(%x) : (i32) -> i32
  %b = call @square(%three) : (i32) -> i32
  return %a, %b : i32, i32
}
//--- mlir-opt --inline
module {
  func.func private @declared()
  func.func @f(%arg0: i32) -> (i32, i32) {
    %c9_i32 = arith.constant 9 : i32
    %0 = arith.muli %arg0, %arg0 : i32
    return %0, %c9_i32 : i32, i32
  }
}
//--- mlir-opt --inline=max-iterations=1
module {
  func.func private @declared()
  func.func @f(%arg0: i32) -> (i32, i32) {
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.muli %arg0, %arg0 : i32
    %1 = arith.muli %c3_i32, %c3_i32 : i32
    return %0, %1 : i32, i32
  }
}
//--- mlir-opt --inline=default-pipeline=
module {
  func.func private @declared()
  func.func @f(%arg0: i32) -> (i32, i32) {
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.muli %arg0, %arg0 : i32
    %1 = arith.muli %c3_i32, %c3_i32 : i32
    return %0, %1 : i32, i32
  }
}
//--- mlir-opt --inline=inlining-threshold=40
module {
  func.func private @square(%arg0: i32) -> i32 {
    %0 = arith.muli %arg0, %arg0 : i32
    return %0 : i32
  }
  func.func private @declared()
  func.func @f(%arg0: i32) -> (i32, i32) {
    %c3_i32 = arith.constant 3 : i32
    %0 = call @square(%arg0) : (i32) -> i32
    %1 = call @square(%c3_i32) : (i32) -> i32
    return %0, %1 : i32, i32
  }
}
//--- mlir-opt --inline=inlining-threshold=50
module {
  func.func private @declared()
  func.func @f(%arg0: i32) -> (i32, i32) {
    %c9_i32 = arith.constant 9 : i32
    %0 = arith.muli %arg0, %arg0 : i32
    return %0, %c9_i32 : i32, i32
  }
}

//=== a callee whose address is taken stays
func.func private @square(%x: i32) -> i32 {
  %r = arith.muli %x, %x : i32
  return %r : i32
}
func.func @f(%x: i32) -> (i32, (i32) -> i32) {
  %address = constant @square : (i32) -> i32
  %a = call_indirect %address(%x) : (i32) -> i32
  return %a, %address : i32, (i32) -> i32
}
//--- mlir-opt --inline
module {
  func.func private @square(%arg0: i32) -> i32 {
    %0 = arith.muli %arg0, %arg0 : i32
    return %0 : i32
  }
  func.func @f(%arg0: i32) -> (i32, (i32) -> i32) {
    %f = constant @square : (i32) -> i32
    %0 = arith.muli %arg0, %arg0 : i32
    return %0, %f : i32, (i32) -> i32
  }
}

//=== several blocks fit a function, but no region of one block
func.func private @pick(%x: i32, %c: i1) -> i32 {
  cf.cond_br %c, ^same, ^square
^same:
  return %x : i32
^square:
  %r = arith.muli %x, %x : i32
  return %r : i32
}
func.func @f(%x: i32, %c: i1, %d: i1) -> i32 {
  %a = call @pick(%x, %c) : (i32, i1) -> i32
  %b = scf.if %d -> i32 {
    %inner = func.call @pick(%a, %c) : (i32, i1) -> i32
    scf.yield %inner : i32
  } else {
    scf.yield %a : i32
  }
  return %b : i32
}
//--- mlir-opt --inline
module {
  func.func private @pick(%arg0: i32, %arg1: i1) -> i32 {
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %arg0 : i32
  ^bb2:  // pred: ^bb0
    %0 = arith.muli %arg0, %arg0 : i32
    return %0 : i32
  }
  func.func @f(%arg0: i32, %arg1: i1, %arg2: i1) -> i32 {
    cf.cond_br %arg1, ^bb2(%arg0 : i32), ^bb1
  ^bb1:  // pred: ^bb0
    %0 = arith.muli %arg0, %arg0 : i32
    cf.br ^bb2(%0 : i32)
  ^bb2(%1: i32):  // 2 preds: ^bb0, ^bb1
    %2 = scf.if %arg2 -> (i32) {
      %3 = func.call @pick(%1, %arg1) : (i32, i1) -> i32
      scf.yield %3 : i32
    } else {
      scf.yield %1 : i32
    }
    return %2 : i32
  }
}

//=== recursion
func.func private @alone(%x: i32) -> i32 {
  %r = call @alone(%x) : (i32) -> i32
  return %r : i32
}
func.func private @ping(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  %r = call @pong(%y) : (i32) -> i32
  return %r : i32
}
func.func private @pong(%x: i32) -> i32 {
  %r = call @ping(%x) : (i32) -> i32
  return %r : i32
}
func.func @f(%x: i32) -> i32 {
  %a = call @alone(%x) : (i32) -> i32
  %b = call @ping(%a) : (i32) -> i32
  return %b : i32
}
//--- mlir-opt --inline
module {
  func.func private @alone(%arg0: i32) -> i32 {
    %0 = call @alone(%arg0) : (i32) -> i32
    return %0 : i32
  }
  func.func private @ping(%arg0: i32) -> i32 {
    %0 = arith.muli %arg0, %arg0 : i32
    %1 = call @pong(%0) : (i32) -> i32
    return %1 : i32
  }
  func.func private @pong(%arg0: i32) -> i32 {
    %0 = call @ping(%arg0) : (i32) -> i32
    return %0 : i32
  }
  func.func @f(%arg0: i32) -> i32 {
    %0 = call @alone(%arg0) : (i32) -> i32
    %1 = arith.muli %0, %0 : i32
    %2 = arith.muli %1, %1 : i32
    %3 = arith.muli %2, %2 : i32
    %4 = arith.muli %3, %3 : i32
    %5 = call @ping(%4) : (i32) -> i32
    return %5 : i32
  }
}

//=== what stays a call
func.func private @square(%x: i32) -> i32 {
  %r = arith.muli %x, %x : i32
  return %r : i32
}
func.func private @marked() attributes {no_inline} {
  return
}
func.func private @unknown(%x: i32) -> f32 {
  %r = "other.op"(%x) : (i32) -> f32
  return %r : f32
}
func.func @f(%x: i32) -> f32 {
  call @marked() : () -> ()
  %a = call @square(%x) {no_inline} : (i32) -> i32
  %b = call @unknown(%a) : (i32) -> f32
  return %b : f32
}
//--- mlir-opt --inline
module {
  func.func private @square(%arg0: i32) -> i32 {
    %0 = arith.muli %arg0, %arg0 : i32
    return %0 : i32
  }
  func.func private @marked() attributes {no_inline} {
    return
  }
  func.func private @unknown(%arg0: i32) -> f32 {
    %0 = "other.op"(%arg0) : (i32) -> f32
    return %0 : f32
  }
  func.func @f(%arg0: i32) -> f32 {
    call @marked() : () -> ()
    %0 = call @square(%arg0) {no_inline} : (i32) -> i32
    %1 = call @unknown(%0) : (i32) -> f32
    return %1 : f32
  }
}

//=== affine accesses go only where their indices stay valid
func.func private @put(%m: memref<8xindex>, %i: index) {
  affine.store %i, %m[%i] : memref<8xindex>
  return
}
func.func @f(%m: memref<8xindex>, %n: index) {
  call @put(%m, %n) : (memref<8xindex>, index) -> ()
  affine.for %i = 0 to 8 {
    func.call @put(%m, %i) : (memref<8xindex>, index) -> ()
  }
  scf.forall (%i) in (%n) {
    func.call @put(%m, %i) : (memref<8xindex>, index) -> ()
  }
  return
}
//--- mlir-opt --inline
module {
  func.func private @put(%arg0: memref<8xindex>, %arg1: index) {
    affine.store %arg1, %arg0[symbol(%arg1)] : memref<8xindex>
    return
  }
  func.func @f(%arg0: memref<8xindex>, %arg1: index) {
    affine.store %arg1, %arg0[symbol(%arg1)] : memref<8xindex>
    affine.for %arg2 = 0 to 8 {
      affine.store %arg2, %arg0[%arg2] : memref<8xindex>
    }
    scf.forall (%arg2) in (%arg1) {
      func.call @put(%arg0, %arg2) : (memref<8xindex>, index) -> ()
    }
    return
  }
}
