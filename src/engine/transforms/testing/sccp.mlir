//=== a constant survives a loop and a branch that is never taken
func.func @f(%n: i32) -> i32 {
  %c1 = arith.constant 1 : i32
  cf.br ^head(%c1, %n : i32, i32)
^head(%x: i32, %left: i32):
  %same = arith.cmpi eq, %x, %c1 : i32
  cf.cond_br %same, ^latch(%x : i32), ^never
^never:
  cf.br ^latch(%n : i32)
^latch(%y: i32):
  %fewer = arith.subi %left, %y : i32
  %more = arith.cmpi sgt, %fewer, %c1 : i32
  cf.cond_br %more, ^head(%y, %fewer : i32, i32), ^exit
^exit:
  %sum = arith.addi %y, %y : i32
  return %sum : i32
}
//--- mlir-opt --sccp
module {
  func.func @f(%arg0: i32) -> i32 {
    %c2_i32 = arith.constant 2 : i32
    %true = arith.constant true
    %c1_i32 = arith.constant 1 : i32
    cf.br ^bb1(%c1_i32, %arg0 : i32, i32)
  ^bb1(%0: i32, %1: i32):  // 2 preds: ^bb0, ^bb3
    cf.cond_br %true, ^bb3(%c1_i32 : i32), ^bb2
  ^bb2:  // pred: ^bb1
    cf.br ^bb3(%arg0 : i32)
  ^bb3(%2: i32):  // 2 preds: ^bb1, ^bb2
    %3 = arith.subi %1, %c1_i32 : i32
    %4 = arith.cmpi sgt, %3, %c1_i32 : i32
    cf.cond_br %4, ^bb1(%c1_i32, %3 : i32, i32), ^bb4
  ^bb4:  // pred: ^bb3
    return %c2_i32 : i32
  }
}

//=== constants pass into private functions and out of all
func.func private @double(%x: index) -> index {
  %r = index.add %x, %x
  return %r : index
}
func.func @open(%x: index) -> index {
  return %x : index
}
func.func @f(%c: i1) -> (index, index) {
  %four = arith.constant 4 : index
  %a = call @double(%four) : (index) -> index
  %b = call @open(%four) : (index) -> index
  %r = scf.if %c -> index {
    scf.yield %a : index
  } else {
    %eight = arith.constant 8 : index
    scf.yield %eight : index
  }
  return %r, %b : index, index
}
//--- mlir-opt --sccp
module {
  func.func private @double(%arg0: index) -> index {
    %c4 = arith.constant 4 : index
    %idx8 = index.constant 8
    return %idx8 : index
  }
  func.func @open(%arg0: index) -> index {
    return %arg0 : index
  }
  func.func @f(%arg0: i1) -> (index, index) {
    %c8 = arith.constant 8 : index
    %idx8 = index.constant 8
    %c4 = arith.constant 4 : index
    %0 = call @double(%c4) : (index) -> index
    %1 = call @open(%c4) : (index) -> index
    return %c8, %1 : index, index
  }
}

//=== bounds, linkage, twin edges and the branches of the LLVM dialect tell it nothing
llvm.func internal @g(%x: i32) -> i32 {
  %true = llvm.mlir.constant(true) : i1
  %one = llvm.mlir.constant(1 : i32) : i32
  %two = llvm.add %one, %one : i32
  llvm.cond_br %true, ^join(%one : i32), ^join(%two : i32)
^join(%y: i32):
  llvm.switch %one : i32, ^end(%x : i32) [1: ^end(%one : i32)]
^end(%z: i32):
  %r = llvm.or %y, %z : i32
  %s = llvm.or %r, %x : i32
  llvm.return %s : i32
}
func.func @f(%x: i32) -> (i32, i32, i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %r = scf.for %i = %c0 to %c1 step %c1 iter_args(%a = %c0) -> i32 : i32 {
    scf.yield %c1 : i32
  }
  %s = llvm.call @g(%c1) : (i32) -> i32
  %t = arith.andi %c0, %s : i32
  %true = arith.constant true
  cf.cond_br %true, ^end(%c0 : i32), ^end(%c1 : i32)
^end(%u: i32):
  return %r, %t, %u : i32, i32, i32
}
//--- mlir-opt --sccp
module {
  llvm.func internal @g(%arg0: i32) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(true) : i1
    %2 = llvm.add %0, %0 : i32
    llvm.cond_br %1, ^bb1(%0 : i32), ^bb1(%2 : i32)
  ^bb1(%3: i32):  // 2 preds: ^bb0, ^bb0
    llvm.switch %0 : i32, ^bb2(%arg0 : i32) [
      1: ^bb2(%0 : i32)
    ]
  ^bb2(%4: i32):  // 2 preds: ^bb1, ^bb1
    %5 = llvm.or %3, %4 : i32
    %6 = llvm.or %5, %arg0 : i32
    llvm.return %6 : i32
  }
  func.func @f(%arg0: i32) -> (i32, i32, i32) {
    %true = arith.constant true
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = scf.for %arg1 = %c0_i32 to %c1_i32 step %c1_i32 iter_args(%arg2 = %c0_i32) -> (i32)  : i32 {
      scf.yield %c1_i32 : i32
    }
    %1 = llvm.call @g(%c1_i32) : (i32) -> i32
    %2 = arith.andi %c0_i32, %1 : i32
    cf.cond_br %true, ^bb1(%c0_i32 : i32), ^bb1(%c1_i32 : i32)
  ^bb1(%3: i32):  // 2 preds: ^bb0, ^bb0
    return %0, %2, %3 : i32, i32, i32
  }
}
