//=== constants rise and merge, and dead code goes
func.func @f(%a: i32, %c: i1) -> i32 {
  %dead = arith.muli %a, %a : i32
  %one = arith.constant 1 : i32
  scf.if %c {
    %again = arith.constant 1 : i32
    %two = arith.addi %one, %again : i32
    "test.use"(%two, %again) : (i32, i32) -> ()
  }
  return %one : i32
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: i32, %arg1: i1) -> i32 {
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.if %arg1 {
      "test.use"(%c2_i32, %c1_i32) : (i32, i32) -> ()
    }
    return %c1_i32 : i32
  }
}
//--- mlir-opt --canonicalize=top-down=false
module {
  func.func @f(%arg0: i32, %arg1: i1) -> i32 {
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.if %arg1 {
      "test.use"(%c2_i32, %c1_i32) : (i32, i32) -> ()
    }
    return %c1_i32 : i32
  }
}

//=== blocks that are dead or alike
func.func @f(%a: i32, %b: i32, %c: i1) {
  cf.cond_br %c, ^left, ^right
^left:
  "test.use"(%a) : (i32) -> ()
  cf.br ^join(%a : i32)
^right:
  "test.use"(%b) : (i32) -> ()
  cf.br ^join(%b : i32)
^dead:
  "test.never"() : () -> ()
  cf.br ^dead
^join(%unused: i32):
  return
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i1) {
    cf.cond_br %arg2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    "test.use"(%arg0) : (i32) -> ()
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    "test.use"(%arg1) : (i32) -> ()
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    return
  }
}
//--- mlir-opt --canonicalize=region-simplify=disabled
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i1) {
    cf.cond_br %arg2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    "test.use"(%arg0) : (i32) -> ()
    cf.br ^bb3(%arg0 : i32)
  ^bb2:  // pred: ^bb0
    "test.use"(%arg1) : (i32) -> ()
    cf.br ^bb3(%arg1 : i32)
  ^bb3(%0: i32):  // 2 preds: ^bb1, ^bb2
    return
  }
}
//--- mlir-opt --canonicalize=region-simplify=aggressive
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i1) {
    %0 = arith.select %arg2, %arg0, %arg1 : i32
    "test.use"(%0) : (i32) -> ()
    return
  }
}

//=== limits on the work
func.func @f(%a: i32) -> i32 {
  %one = arith.constant 1 : i32
  %0 = arith.addi %a, %one : i32
  %1 = arith.addi %0, %one : i32
  %2 = arith.addi %1, %one : i32
  %3 = arith.addi %2, %one : i32
  return %3 : i32
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: i32) -> i32 {
    %c4_i32 = arith.constant 4 : i32
    %0 = arith.addi %arg0, %c4_i32 : i32
    return %0 : i32
  }
}
//--- mlir-opt --canonicalize=max-iterations=1
module {
  func.func @f(%arg0: i32) -> i32 {
    %c4_i32 = arith.constant 4 : i32
    %0 = arith.addi %arg0, %c4_i32 : i32
    return %0 : i32
  }
}
//--- mlir-opt --canonicalize=max-iterations=1 max-num-rewrites=1
module {
  func.func @f(%arg0: i32) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.addi %arg0, %c2_i32 : i32
    %1 = arith.addi %0, %c1_i32 : i32
    %2 = arith.addi %1, %c1_i32 : i32
    return %2 : i32
  }
}
