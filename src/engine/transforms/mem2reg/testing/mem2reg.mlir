//=== a buffer of one element, with a merge
func.func @slot(%c: i1, %a: f32, %b: f32) -> f32 {
  %s = memref.alloca() : memref<f32>
  memref.store %a, %s[] : memref<f32>
  cf.cond_br %c, ^set, ^done
^set:
  memref.store %b, %s[] : memref<f32>
  cf.br ^done
^done:
  %r = memref.load %s[] : memref<f32>
  return %r : f32
}
//--- mlir-opt --mem2reg
module {
  func.func @slot(%arg0: i1, %arg1: f32, %arg2: f32) -> f32 {
    cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : f32)
  ^bb1:  // pred: ^bb0
    cf.br ^bb2(%arg2 : f32)
  ^bb2(%0: f32):  // 2 preds: ^bb0, ^bb1
    return %0 : f32
  }
}
//--- mlir-opt --canonicalize
module {
  func.func @slot(%arg0: i1, %arg1: f32, %arg2: f32) -> f32 {
    %alloca = memref.alloca() : memref<f32>
    memref.store %arg1, %alloca[] : memref<f32>
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    memref.store %arg2, %alloca[] : memref<f32>
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %0 = memref.load %alloca[] : memref<f32>
    return %0 : f32
  }
}
//--- mlir-opt --cse
module {
  func.func @slot(%arg0: i1, %arg1: f32, %arg2: f32) -> f32 {
    %alloca = memref.alloca() : memref<f32>
    memref.store %arg1, %alloca[] : memref<f32>
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    memref.store %arg2, %alloca[] : memref<f32>
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %0 = memref.load %alloca[] : memref<f32>
    return %0 : f32
  }
}

//=== nested loops
func.func @f(%a: i32, %b: i32, %c: i1) -> i32 {
  %slot = memref.alloca() : memref<i32>
  memref.store %a, %slot[] : memref<i32>
  cf.br ^outer
^outer:
  cf.br ^inner
^inner:
  %r = memref.load %slot[] : memref<i32>
  %next = arith.addi %r, %b : i32
  memref.store %next, %slot[] : memref<i32>
  cf.cond_br %c, ^inner, ^latch
^latch:
  cf.cond_br %c, ^outer, ^done
^done:
  return %r : i32
}
//--- mlir-opt --mem2reg
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i1) -> i32 {
    cf.br ^bb1(%arg0 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb3
    cf.br ^bb2(%0 : i32)
  ^bb2(%1: i32):  // 2 preds: ^bb1, ^bb2
    %2 = arith.addi %1, %arg1 : i32
    cf.cond_br %arg2, ^bb2(%2 : i32), ^bb3
  ^bb3:  // pred: ^bb2
    cf.cond_br %arg2, ^bb1(%2 : i32), ^bb4
  ^bb4:  // pred: ^bb3
    return %1 : i32
  }
}

//=== a load before any store
func.func @f() -> i32 {
  %slot = memref.alloca() : memref<i32>
  %r = memref.load %slot[] : memref<i32>
  return %r : i32
}
//--- mlir-opt --mem2reg
module {
  func.func @f() -> i32 {
    %0 = ub.poison : i32
    return %0 : i32
  }
}

//=== a slot within a region
func.func @f(%a: i32, %c: i1) {
  scf.if %c {
    %slot = memref.alloca() : memref<i32>
    memref.store %a, %slot[] : memref<i32>
    %r = memref.load %slot[] : memref<i32>
    "test.use"(%r) : (i32) -> ()
  }
  return
}
//--- mlir-opt --mem2reg
module {
  func.func @f(%arg0: i32, %arg1: i1) {
    scf.if %arg1 {
      "test.use"(%arg0) : (i32) -> ()
    }
    return
  }
}

//=== a slot that a nested region writes stays
func.func @f(%a: i32, %c: i1) -> i32 {
  %slot = memref.alloca() : memref<i32>
  scf.if %c {
    memref.store %a, %slot[] : memref<i32>
  }
  %r = memref.load %slot[] : memref<i32>
  return %r : i32
}
//--- mlir-opt --mem2reg
module {
  func.func @f(%arg0: i32, %arg1: i1) -> i32 {
    %alloca = memref.alloca() : memref<i32>
    scf.if %arg1 {
      memref.store %arg0, %alloca[] : memref<i32>
    }
    %0 = memref.load %alloca[] : memref<i32>
    return %0 : i32
  }
}

//=== a slot that an unknown operation uses stays
func.func @f() {
  %slot = memref.alloca() : memref<i32>
  "test.use"(%slot) : (memref<i32>) -> ()
  return
}
//--- mlir-opt --mem2reg
module {
  func.func @f() {
    %alloca = memref.alloca() : memref<i32>
    "test.use"(%alloca) : (memref<i32>) -> ()
    return
  }
}
