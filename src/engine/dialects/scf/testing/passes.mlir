//=== every operation
func.func @s(%a: index, %b: index, %c: i1, %x: f32, %p: i32) -> f32 {
  %r = scf.for %i = %a to %b step %a iter_args(%y = %x) -> f32 {
    %z = arith.addf %y, %y : f32
    scf.yield %z : f32
  } {loop_annotation = #llvm.loop_annotation<mustProgress = true>, llvm.loop_annotation = #llvm.loop_annotation<mustProgress = false>, foo}
  %one = arith.constant 1 : i32
  scf.for unsigned %i = %one to %p step %one : i32 { "test.op"() : () -> () }
  scf.if %c { "test.op"() : () -> () }
  %s = scf.if %c -> f32 { scf.yield %x : f32 } else { scf.yield %r : f32 }
  %w = scf.while (%y = %s) : (f32) -> f32 { scf.condition(%c) %y : f32 } do { ^bb0(%q: f32): scf.yield %q : f32 }
  %w2 = scf.while (%y = %w) : (f32) -> f32 { scf.condition(%c) %y : f32 } do { ^bb0(%q: f32):  %z = arith.addf %q, %q : f32
   scf.yield %z : f32 }
  %e = scf.execute_region -> f32 { cf.cond_br %c, ^a, ^b
  ^a: scf.yield %w2 : f32
  ^b: scf.yield %x : f32 }
  %small = arith.index_cast %p : i32 to index
  %k = scf.index_switch %small -> f32 case 2 { scf.yield %e : f32 } case 5 { scf.yield %x : f32 } default { scf.yield %r : f32 }
  %t = scf.parallel (%i, %j) = (%a, %a) to (%b, %b) step (%a, %b) init (%k) -> f32 {
    "test.op"(%i, %j) : (index, index) -> ()
    scf.reduce(%x : f32) { ^bb0(%l: f32, %m: f32): %z = arith.addf %l, %m : f32
    scf.reduce.return %z : f32 }
  }
  return %t : f32
}
//--- mlir-opt --convert-scf-to-cf
#loop_annotation = #llvm.loop_annotation<mustProgress = false>
#loop_annotation1 = #llvm.loop_annotation<mustProgress = true>
module {
  func.func @s(%arg0: index, %arg1: index, %arg2: i1, %arg3: f32, %arg4: i32) -> f32 {
    cf.br ^bb1(%arg0, %arg3 : index, f32)
  ^bb1(%0: index, %1: f32):  // 2 preds: ^bb0, ^bb2
    %2 = arith.cmpi slt, %0, %arg1 : index
    cf.cond_br %2, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %3 = arith.addf %1, %1 : f32
    %4 = arith.addi %0, %arg0 : index
    cf.br ^bb1(%4, %3 : index, f32) {llvm.loop_annotation = #loop_annotation, loop_annotation = #loop_annotation1}
  ^bb3:  // pred: ^bb1
    %c1_i32 = arith.constant 1 : i32
    cf.br ^bb4(%c1_i32 : i32)
  ^bb4(%5: i32):  // 2 preds: ^bb3, ^bb5
    %6 = arith.cmpi ult, %5, %arg4 : i32
    cf.cond_br %6, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    "test.op"() : () -> ()
    %7 = arith.addi %5, %c1_i32 : i32
    cf.br ^bb4(%7 : i32)
  ^bb6:  // pred: ^bb4
    cf.cond_br %arg2, ^bb7, ^bb8
  ^bb7:  // pred: ^bb6
    "test.op"() : () -> ()
    cf.br ^bb8
  ^bb8:  // 2 preds: ^bb6, ^bb7
    cf.cond_br %arg2, ^bb9, ^bb10
  ^bb9:  // pred: ^bb8
    cf.br ^bb11(%arg3 : f32)
  ^bb10:  // pred: ^bb8
    cf.br ^bb11(%1 : f32)
  ^bb11(%8: f32):  // 2 preds: ^bb9, ^bb10
    cf.br ^bb12
  ^bb12:  // pred: ^bb11
    cf.br ^bb13(%8 : f32)
  ^bb13(%9: f32):  // 2 preds: ^bb12, ^bb13
    cf.cond_br %arg2, ^bb13(%9 : f32), ^bb14
  ^bb14:  // pred: ^bb13
    cf.br ^bb15(%9 : f32)
  ^bb15(%10: f32):  // 2 preds: ^bb14, ^bb16
    cf.cond_br %arg2, ^bb16(%10 : f32), ^bb17
  ^bb16(%11: f32):  // pred: ^bb15
    %12 = arith.addf %11, %11 : f32
    cf.br ^bb15(%12 : f32)
  ^bb17:  // pred: ^bb15
    cf.br ^bb18
  ^bb18:  // pred: ^bb17
    cf.cond_br %arg2, ^bb19, ^bb20
  ^bb19:  // pred: ^bb18
    cf.br ^bb21(%10 : f32)
  ^bb20:  // pred: ^bb18
    cf.br ^bb21(%arg3 : f32)
  ^bb21(%13: f32):  // 2 preds: ^bb19, ^bb20
    %14 = arith.index_cast %arg4 : i32 to index
    %15 = arith.index_cast %14 : index to i32
    cf.switch %15 : i32, [
      default: ^bb24,
      2: ^bb22,
      5: ^bb23
    ]
  ^bb22:  // pred: ^bb21
    cf.br ^bb25(%13 : f32)
  ^bb23:  // pred: ^bb21
    cf.br ^bb25(%arg3 : f32)
  ^bb24:  // pred: ^bb21
    cf.br ^bb25(%1 : f32)
  ^bb25(%16: f32):  // 3 preds: ^bb22, ^bb23, ^bb24
    cf.br ^bb26(%arg0, %16 : index, f32)
  ^bb26(%17: index, %18: f32):  // 2 preds: ^bb25, ^bb30
    %19 = arith.cmpi slt, %17, %arg1 : index
    cf.cond_br %19, ^bb27, ^bb31
  ^bb27:  // pred: ^bb26
    cf.br ^bb28(%arg0, %18 : index, f32)
  ^bb28(%20: index, %21: f32):  // 2 preds: ^bb27, ^bb29
    %22 = arith.cmpi slt, %20, %arg1 : index
    cf.cond_br %22, ^bb29, ^bb30
  ^bb29:  // pred: ^bb28
    "test.op"(%17, %20) : (index, index) -> ()
    %23 = arith.addf %21, %arg3 : f32
    %24 = arith.addi %20, %arg1 : index
    cf.br ^bb28(%24, %23 : index, f32)
  ^bb30:  // pred: ^bb28
    %25 = arith.addi %17, %arg0 : index
    cf.br ^bb26(%25, %21 : index, f32)
  ^bb31:  // pred: ^bb26
    return %18 : f32
  }
}
//--- mlir-opt --canonicalize
#loop_annotation = #llvm.loop_annotation<mustProgress = false>
#loop_annotation1 = #llvm.loop_annotation<mustProgress = true>
module {
  func.func @s(%arg0: index, %arg1: index, %arg2: i1, %arg3: f32, %arg4: i32) -> f32 {
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for %arg5 = %arg0 to %arg1 step %arg0 iter_args(%arg6 = %arg3) -> (f32) {
      %7 = arith.addf %arg6, %arg6 : f32
      scf.yield %7 : f32
    } {foo, llvm.loop_annotation = #loop_annotation, loop_annotation = #loop_annotation1}
    scf.for unsigned %arg5 = %c1_i32 to %arg4 step %c1_i32  : i32 {
      "test.op"() : () -> ()
    }
    %1 = arith.select %arg2, %arg3, %0 : f32
    scf.if %arg2 {
      "test.op"() : () -> ()
    }
    %2 = scf.while (%arg5 = %1) : (f32) -> f32 {
      scf.condition(%arg2) %arg5 : f32
    } do {
    ^bb0(%arg5: f32):
      %7 = arith.addf %arg5, %arg5 : f32
      scf.yield %7 : f32
    }
    %3 = arith.select %arg2, %2, %arg3 : f32
    %4 = arith.index_cast %arg4 : i32 to index
    %5 = scf.index_switch %4 -> f32 
    case 2 {
      scf.yield %3 : f32
    }
    case 5 {
      scf.yield %arg3 : f32
    }
    default {
      scf.yield %0 : f32
    }
    %6 = scf.parallel (%arg5, %arg6) = (%arg0, %arg0) to (%arg1, %arg1) step (%arg0, %arg1) init (%5) -> f32 {
      "test.op"(%arg5, %arg6) : (index, index) -> ()
      scf.reduce(%arg3 : f32) {
      ^bb0(%arg7: f32, %arg8: f32):
        %7 = arith.addf %arg7, %arg8 : f32
        scf.reduce.return %7 : f32
      }
    }
    return %6 : f32
  }
}
//--- mlir-opt --loop-invariant-code-motion
#loop_annotation = #llvm.loop_annotation<mustProgress = false>
#loop_annotation1 = #llvm.loop_annotation<mustProgress = true>
module {
  func.func @s(%arg0: index, %arg1: index, %arg2: i1, %arg3: f32, %arg4: i32) -> f32 {
    %0 = scf.for %arg5 = %arg0 to %arg1 step %arg0 iter_args(%arg6 = %arg3) -> (f32) {
      %8 = arith.addf %arg6, %arg6 : f32
      scf.yield %8 : f32
    } {foo, llvm.loop_annotation = #loop_annotation, loop_annotation = #loop_annotation1}
    %c1_i32 = arith.constant 1 : i32
    scf.for unsigned %arg5 = %c1_i32 to %arg4 step %c1_i32  : i32 {
      "test.op"() : () -> ()
    }
    scf.if %arg2 {
      "test.op"() : () -> ()
    }
    %1 = scf.if %arg2 -> (f32) {
      scf.yield %arg3 : f32
    } else {
      scf.yield %0 : f32
    }
    %2 = scf.while (%arg5 = %1) : (f32) -> f32 {
      scf.condition(%arg2) %arg5 : f32
    } do {
    ^bb0(%arg5: f32):
      scf.yield %arg5 : f32
    }
    %3 = scf.while (%arg5 = %2) : (f32) -> f32 {
      scf.condition(%arg2) %arg5 : f32
    } do {
    ^bb0(%arg5: f32):
      %8 = arith.addf %arg5, %arg5 : f32
      scf.yield %8 : f32
    }
    %4 = scf.execute_region -> f32 {
      cf.cond_br %arg2, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      scf.yield %3 : f32
    ^bb2:  // pred: ^bb0
      scf.yield %arg3 : f32
    }
    %5 = arith.index_cast %arg4 : i32 to index
    %6 = scf.index_switch %5 -> f32 
    case 2 {
      scf.yield %4 : f32
    }
    case 5 {
      scf.yield %arg3 : f32
    }
    default {
      scf.yield %0 : f32
    }
    %7 = scf.parallel (%arg5, %arg6) = (%arg0, %arg0) to (%arg1, %arg1) step (%arg0, %arg1) init (%6) -> f32 {
      "test.op"(%arg5, %arg6) : (index, index) -> ()
      scf.reduce(%arg3 : f32) {
      ^bb0(%arg7: f32, %arg8: f32):
        %8 = arith.addf %arg7, %arg8 : f32
        scf.reduce.return %8 : f32
      }
    }
    return %7 : f32
  }
}

//=== values that a loop does not change
func.func private @effect(i32) -> i32
func.func @idle_values(%n: index, %a: i32, %b: i32) -> (i32, i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:4 = scf.for %i = %c0 to %n step %c1 iter_args(%fixed = %a, %x = %b, %twin = %b, %unread = %a) -> (i32, i32, i32, i32) {
    %sum = arith.addi %x, %twin : i32
    %y = func.call @effect(%sum) : (i32) -> i32
    scf.yield %fixed, %y, %y, %y : i32, i32, i32, i32
  }
  return %r#0, %r#1, %r#2 : i32, i32, i32
}
//--- mlir-opt --canonicalize
module {
  func.func private @effect(i32) -> i32
  func.func @idle_values(%arg0: index, %arg1: i32, %arg2: i32) -> (i32, i32, i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg3 = %c0 to %arg0 step %c1 iter_args(%arg4 = %arg2) -> (i32) {
      %1 = arith.addi %arg4, %arg4 : i32
      %2 = func.call @effect(%1) : (i32) -> i32
      scf.yield %2 : i32
    }
    return %arg1, %0, %0 : i32, i32, i32
  }
}
//--- mlir-opt --convert-scf-to-cf
module {
  func.func private @effect(i32) -> i32
  func.func @idle_values(%arg0: index, %arg1: i32, %arg2: i32) -> (i32, i32, i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%c0, %arg1, %arg2, %arg2, %arg1 : index, i32, i32, i32, i32)
  ^bb1(%0: index, %1: i32, %2: i32, %3: i32, %4: i32):  // 2 preds: ^bb0, ^bb2
    %5 = arith.cmpi slt, %0, %arg0 : index
    cf.cond_br %5, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %6 = arith.addi %2, %3 : i32
    %7 = call @effect(%6) : (i32) -> i32
    %8 = arith.addi %0, %c1 : index
    cf.br ^bb1(%8, %1, %7, %7, %7 : index, i32, i32, i32, i32)
  ^bb3:  // pred: ^bb1
    return %1, %2, %3 : i32, i32, i32
  }
}

//=== loops of no or one iteration
func.func private @effect(i32) -> i32
func.func @trivial_loops(%a: i32, %b: i32) -> (i32, i32, i32) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %never = scf.for %i = %c4 to %c3 step %c3 iter_args(%x = %a) -> i32 {
    %y = func.call @effect(%x) : (i32) -> i32
    scf.yield %y : i32
  }
  %once = scf.for %i = %c0 to %c3 step %c4 iter_args(%x = %a) -> i32 {
    %y = func.call @effect(%x) : (i32) -> i32
    scf.yield %y : i32
  }
  %outside = scf.for %i = %c0 to %c4 step %c3 iter_args(%x = %a) -> i32 {
    scf.yield %b : i32
  }
  return %never, %once, %outside : i32, i32, i32
}
//--- mlir-opt --canonicalize
module {
  func.func private @effect(i32) -> i32
  func.func @trivial_loops(%arg0: i32, %arg1: i32) -> (i32, i32, i32) {
    %0 = call @effect(%arg0) : (i32) -> i32
    return %arg0, %0, %arg1 : i32, i32, i32
  }
}
//--- mlir-opt --convert-scf-to-cf
module {
  func.func private @effect(i32) -> i32
  func.func @trivial_loops(%arg0: i32, %arg1: i32) -> (i32, i32, i32) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    cf.br ^bb1(%c4, %arg0 : index, i32)
  ^bb1(%0: index, %1: i32):  // 2 preds: ^bb0, ^bb2
    %2 = arith.cmpi slt, %0, %c3 : index
    cf.cond_br %2, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %3 = call @effect(%1) : (i32) -> i32
    %4 = arith.addi %0, %c3 : index
    cf.br ^bb1(%4, %3 : index, i32)
  ^bb3:  // pred: ^bb1
    cf.br ^bb4(%c0, %arg0 : index, i32)
  ^bb4(%5: index, %6: i32):  // 2 preds: ^bb3, ^bb5
    %7 = arith.cmpi slt, %5, %c3 : index
    cf.cond_br %7, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    %8 = call @effect(%6) : (i32) -> i32
    %9 = arith.addi %5, %c4 : index
    cf.br ^bb4(%9, %8 : index, i32)
  ^bb6:  // pred: ^bb4
    cf.br ^bb7(%c0, %arg0 : index, i32)
  ^bb7(%10: index, %11: i32):  // 2 preds: ^bb6, ^bb8
    %12 = arith.cmpi slt, %10, %c4 : index
    cf.cond_br %12, ^bb8, ^bb9
  ^bb8:  // pred: ^bb7
    %13 = arith.addi %10, %c3 : index
    cf.br ^bb7(%13, %arg1 : index, i32)
  ^bb9:  // pred: ^bb7
    return %1, %6, %11 : i32, i32, i32
  }
}

//=== two conditionals on one condition
func.func private @effect(i32) -> i32
func.func private @sink(i1)
func.func @two_in_a_row(%c: i1, %a: i32) -> (i32, i32) {
  %true = arith.constant true
  %x = scf.if %c -> i32 {
    %y = func.call @effect(%a) : (i32) -> i32
    scf.yield %y : i32
  } else {
    scf.yield %a : i32
  }
  %z = scf.if %c -> i32 {
    func.call @sink(%c) : (i1) -> ()
    scf.yield %x : i32
  } else {
    %y = func.call @effect(%x) : (i32) -> i32
    scf.yield %y : i32
  }
  %not = arith.xori %c, %true : i1
  scf.if %not {
    func.call @sink(%c) : (i1) -> ()
  } else {
    func.call @sink(%not) : (i1) -> ()
  }
  return %x, %z : i32, i32
}
//--- mlir-opt --canonicalize
module {
  func.func private @effect(i32) -> i32
  func.func private @sink(i1)
  func.func @two_in_a_row(%arg0: i1, %arg1: i32) -> (i32, i32) {
    %false = arith.constant false
    %true = arith.constant true
    %0:2 = scf.if %arg0 -> (i32, i32) {
      %2 = func.call @effect(%arg1) : (i32) -> i32
      func.call @sink(%true) : (i1) -> ()
      scf.yield %2, %2 : i32, i32
    } else {
      %2 = func.call @effect(%arg1) : (i32) -> i32
      scf.yield %arg1, %2 : i32, i32
    }
    %1 = arith.xori %arg0, %true : i1
    scf.if %arg0 {
      func.call @sink(%1) : (i1) -> ()
    } else {
      func.call @sink(%false) : (i1) -> ()
    }
    return %0#0, %0#1 : i32, i32
  }
}
//--- mlir-opt --convert-scf-to-cf
module {
  func.func private @effect(i32) -> i32
  func.func private @sink(i1)
  func.func @two_in_a_row(%arg0: i1, %arg1: i32) -> (i32, i32) {
    %true = arith.constant true
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %0 = call @effect(%arg1) : (i32) -> i32
    cf.br ^bb3(%0 : i32)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg1 : i32)
  ^bb3(%1: i32):  // 2 preds: ^bb1, ^bb2
    cf.br ^bb4
  ^bb4:  // pred: ^bb3
    cf.cond_br %arg0, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    call @sink(%arg0) : (i1) -> ()
    cf.br ^bb7(%1 : i32)
  ^bb6:  // pred: ^bb4
    %2 = call @effect(%1) : (i32) -> i32
    cf.br ^bb7(%2 : i32)
  ^bb7(%3: i32):  // 2 preds: ^bb5, ^bb6
    cf.br ^bb8
  ^bb8:  // pred: ^bb7
    %4 = arith.xori %arg0, %true : i1
    cf.cond_br %arg0, ^bb9, ^bb10
  ^bb9:  // pred: ^bb8
    call @sink(%4) : (i1) -> ()
    cf.br ^bb11
  ^bb10:  // pred: ^bb8
    call @sink(%arg0) : (i1) -> ()
    cf.br ^bb11
  ^bb11:  // 2 preds: ^bb9, ^bb10
    return %1, %3 : i32, i32
  }
}

//=== nested conditionals
func.func private @effect(i32) -> i32
func.func private @sink(i1)
func.func @nested(%a: i32, %b: i32) -> (i32, i32) {
  %c = arith.cmpi sle, %a, %b : i32
  %d = arith.cmpi ult, %a, %b : i32
  scf.if %c {
    scf.if %d {
      func.call @sink(%d) : (i1) -> ()
    }
  }
  %k = func.call @effect(%a) : (i32) -> i32
  %r:2 = scf.if %c -> (i32, i32) {
    %inner = scf.if %d -> i32 {
      %y = func.call @effect(%a) : (i32) -> i32
      scf.yield %y : i32
    } else {
      scf.yield %b : i32
    }
    scf.yield %inner, %a : i32, i32
  } else {
    scf.yield %b, %k : i32, i32
  }
  return %r#0, %r#1 : i32, i32
}
//--- mlir-opt --canonicalize
module {
  func.func private @effect(i32) -> i32
  func.func private @sink(i1)
  func.func @nested(%arg0: i32, %arg1: i32) -> (i32, i32) {
    %0 = arith.cmpi sle, %arg0, %arg1 : i32
    %1 = arith.cmpi ult, %arg0, %arg1 : i32
    %2 = arith.andi %0, %1 : i1
    scf.if %2 {
      func.call @sink(%1) : (i1) -> ()
    }
    %3 = call @effect(%arg0) : (i32) -> i32
    %4 = arith.andi %0, %1 : i1
    %5 = arith.select %0, %arg0, %3 : i32
    %6 = scf.if %4 -> (i32) {
      %7 = func.call @effect(%arg0) : (i32) -> i32
      scf.yield %7 : i32
    } else {
      scf.yield %arg1 : i32
    }
    return %6, %5 : i32, i32
  }
}
//--- mlir-opt --convert-scf-to-cf
module {
  func.func private @effect(i32) -> i32
  func.func private @sink(i1)
  func.func @nested(%arg0: i32, %arg1: i32) -> (i32, i32) {
    %0 = arith.cmpi sle, %arg0, %arg1 : i32
    %1 = arith.cmpi ult, %arg0, %arg1 : i32
    cf.cond_br %0, ^bb1, ^bb4
  ^bb1:  // pred: ^bb0
    cf.cond_br %1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    call @sink(%1) : (i1) -> ()
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    cf.br ^bb4
  ^bb4:  // 2 preds: ^bb0, ^bb3
    %2 = call @effect(%arg0) : (i32) -> i32
    cf.cond_br %0, ^bb5, ^bb10
  ^bb5:  // pred: ^bb4
    cf.cond_br %1, ^bb6, ^bb7
  ^bb6:  // pred: ^bb5
    %3 = call @effect(%arg0) : (i32) -> i32
    cf.br ^bb8(%3 : i32)
  ^bb7:  // pred: ^bb5
    cf.br ^bb8(%arg1 : i32)
  ^bb8(%4: i32):  // 2 preds: ^bb6, ^bb7
    cf.br ^bb9
  ^bb9:  // pred: ^bb8
    cf.br ^bb11(%4, %arg0 : i32, i32)
  ^bb10:  // pred: ^bb4
    cf.br ^bb11(%arg1, %2 : i32, i32)
  ^bb11(%5: i32, %6: i32):  // 2 preds: ^bb9, ^bb10
    cf.br ^bb12
  ^bb12:  // pred: ^bb11
    return %5, %6 : i32, i32
  }
}

//=== conditionals that yield truth values
func.func private @sink(i1)
func.func @truth_values(%c: i1) -> (i1, i1) {
  %true = arith.constant true
  %false = arith.constant false
  %r:2 = scf.if %c -> (i1, i1) {
    func.call @sink(%true) : (i1) -> ()
    scf.yield %true, %false : i1, i1
  } else {
    scf.yield %false, %true : i1, i1
  }
  return %r#0, %r#1 : i1, i1
}
//--- mlir-opt --canonicalize
module {
  func.func private @sink(i1)
  func.func @truth_values(%arg0: i1) -> (i1, i1) {
    %true = arith.constant true
    %0 = arith.xori %arg0, %true : i1
    scf.if %arg0 {
      func.call @sink(%true) : (i1) -> ()
    }
    return %arg0, %0 : i1, i1
  }
}
//--- mlir-opt --convert-scf-to-cf
module {
  func.func private @sink(i1)
  func.func @truth_values(%arg0: i1) -> (i1, i1) {
    %true = arith.constant true
    %false = arith.constant false
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    call @sink(%true) : (i1) -> ()
    cf.br ^bb3(%true, %false : i1, i1)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%false, %true : i1, i1)
  ^bb3(%0: i1, %1: i1):  // 2 preds: ^bb1, ^bb2
    cf.br ^bb4
  ^bb4:  // pred: ^bb3
    return %0, %1 : i1, i1
  }
}

//=== the values of a while
func.func private @effect(i32) -> i32
func.func private @sink(i1)
func.func @while_values(%a: i32, %b: i32) -> (i32, i32, i32) {
  %r:5 = scf.while (%x = %a, %fixed = %b, %unread = %a) : (i32, i32, i32) -> (i32, i32, i32, i1, i32) {
    %more = arith.cmpi slt, %x, %fixed : i32
    scf.condition(%more) %x, %fixed, %x, %more, %a : i32, i32, i32, i1, i32
  } do {
  ^bb0(%x: i32, %fixed: i32, %twin: i32, %more: i1, %outside: i32):
    func.call @sink(%more) : (i1) -> ()
    %y = func.call @effect(%twin) : (i32) -> i32
    scf.yield %y, %fixed, %y : i32, i32, i32
  }
  return %r#0, %r#1, %r#2 : i32, i32, i32
}
//--- mlir-opt --canonicalize
module {
  func.func private @effect(i32) -> i32
  func.func private @sink(i1)
  func.func @while_values(%arg0: i32, %arg1: i32) -> (i32, i32, i32) {
    %true = arith.constant true
    %0 = scf.while (%arg2 = %arg0) : (i32) -> i32 {
      %1 = arith.cmpi slt, %arg2, %arg1 : i32
      scf.condition(%1) %arg2 : i32
    } do {
    ^bb0(%arg2: i32):
      func.call @sink(%true) : (i1) -> ()
      %1 = func.call @effect(%arg2) : (i32) -> i32
      scf.yield %1 : i32
    }
    return %0, %arg1, %0 : i32, i32, i32
  }
}
//--- mlir-opt --convert-scf-to-cf
module {
  func.func private @effect(i32) -> i32
  func.func private @sink(i1)
  func.func @while_values(%arg0: i32, %arg1: i32) -> (i32, i32, i32) {
    cf.br ^bb1(%arg0, %arg1, %arg0 : i32, i32, i32)
  ^bb1(%0: i32, %1: i32, %2: i32):  // 2 preds: ^bb0, ^bb2
    %3 = arith.cmpi slt, %0, %1 : i32
    cf.cond_br %3, ^bb2(%0, %1, %0, %3, %arg0 : i32, i32, i32, i1, i32), ^bb3
  ^bb2(%4: i32, %5: i32, %6: i32, %7: i1, %8: i32):  // pred: ^bb1
    call @sink(%7) : (i1) -> ()
    %9 = call @effect(%6) : (i32) -> i32
    cf.br ^bb1(%9, %5, %9 : i32, i32, i32)
  ^bb3:  // pred: ^bb1
    return %0, %1, %0 : i32, i32, i32
  }
}

//=== a known case
func.func private @effect(i32) -> i32
func.func @known_case(%a: i32) -> i32 {
  %c5 = arith.constant 5 : index
  %r = scf.index_switch %c5 -> i32
  case 5 {
    %y = scf.execute_region -> i32 {
      %z = func.call @effect(%a) : (i32) -> i32
      scf.yield %z : i32
    }
    scf.yield %y : i32
  }
  default {
    scf.yield %a : i32
  }
  return %r : i32
}
//--- mlir-opt --canonicalize
module {
  func.func private @effect(i32) -> i32
  func.func @known_case(%arg0: i32) -> i32 {
    %0 = call @effect(%arg0) : (i32) -> i32
    return %0 : i32
  }
}
//--- mlir-opt --convert-scf-to-cf
module {
  func.func private @effect(i32) -> i32
  func.func @known_case(%arg0: i32) -> i32 {
    %c5 = arith.constant 5 : index
    %0 = arith.index_cast %c5 : index to i32
    cf.switch %0 : i32, [
      default: ^bb4,
      5: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    %1 = call @effect(%arg0) : (i32) -> i32
    cf.br ^bb3(%1 : i32)
  ^bb3(%2: i32):  // pred: ^bb2
    cf.br ^bb5(%2 : i32)
  ^bb4:  // pred: ^bb0
    cf.br ^bb5(%arg0 : i32)
  ^bb5(%3: i32):  // 2 preds: ^bb3, ^bb4
    return %3 : i32
  }
}

//=== parallel loops
func.func @parallel(%m: memref<?x?x?xi32>, %n: index, %a: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i, %j) = (%c0, %c0) to (%c1, %n) step (%c1, %c1) {
    scf.parallel (%k) = (%c0) to (%n) step (%c1) {
      memref.store %a, %m[%i, %j, %k] : memref<?x?x?xi32>
    }
  }
  %sum = scf.parallel (%i) = (%c0) to (%c1) step (%c1) init (%a) -> i32 {
    %x = memref.load %m[%i, %i, %i] : memref<?x?x?xi32>
    scf.reduce(%x : i32) {
    ^bb0(%l: i32, %r: i32):
      %s = arith.subi %l, %r : i32
      scf.reduce.return %s : i32
    }
  }
  return %sum : i32
}
//--- mlir-opt --canonicalize
module {
  func.func @parallel(%arg0: memref<?x?x?xi32>, %arg1: index, %arg2: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg3, %arg4) = (%c0, %c0) to (%arg1, %arg1) step (%c1, %c1) {
      memref.store %arg2, %arg0[%c0, %arg3, %arg4] : memref<?x?x?xi32>
      scf.reduce 
    }
    %0 = memref.load %arg0[%c0, %c0, %c0] : memref<?x?x?xi32>
    %1 = arith.subi %arg2, %0 : i32
    return %1 : i32
  }
}
//--- mlir-opt --convert-scf-to-cf
module {
  func.func @parallel(%arg0: memref<?x?x?xi32>, %arg1: index, %arg2: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%c0 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb8
    %1 = arith.cmpi slt, %0, %c1 : index
    cf.cond_br %1, ^bb2, ^bb9
  ^bb2:  // pred: ^bb1
    cf.br ^bb3(%c0 : index)
  ^bb3(%2: index):  // 2 preds: ^bb2, ^bb7
    %3 = arith.cmpi slt, %2, %arg1 : index
    cf.cond_br %3, ^bb4, ^bb8
  ^bb4:  // pred: ^bb3
    cf.br ^bb5(%c0 : index)
  ^bb5(%4: index):  // 2 preds: ^bb4, ^bb6
    %5 = arith.cmpi slt, %4, %arg1 : index
    cf.cond_br %5, ^bb6, ^bb7
  ^bb6:  // pred: ^bb5
    memref.store %arg2, %arg0[%0, %2, %4] : memref<?x?x?xi32>
    %6 = arith.addi %4, %c1 : index
    cf.br ^bb5(%6 : index)
  ^bb7:  // pred: ^bb5
    %7 = arith.addi %2, %c1 : index
    cf.br ^bb3(%7 : index)
  ^bb8:  // pred: ^bb3
    %8 = arith.addi %0, %c1 : index
    cf.br ^bb1(%8 : index)
  ^bb9:  // pred: ^bb1
    cf.br ^bb10(%c0, %arg2 : index, i32)
  ^bb10(%9: index, %10: i32):  // 2 preds: ^bb9, ^bb11
    %11 = arith.cmpi slt, %9, %c1 : index
    cf.cond_br %11, ^bb11, ^bb12
  ^bb11:  // pred: ^bb10
    %12 = memref.load %arg0[%9, %9, %9] : memref<?x?x?xi32>
    %13 = arith.subi %10, %12 : i32
    %14 = arith.addi %9, %c1 : index
    cf.br ^bb10(%14, %13 : index, i32)
  ^bb12:  // pred: ^bb10
    return %10 : i32
  }
}

//=== an inner condition that may be poison
func.func @f(%a: i32, %b: i32, %c: i1) {
  %sum = arith.addi %a, %b overflow<nsw> : i32
  %inner = arith.cmpi eq, %sum, %b : i32
  scf.if %c {
    scf.if %inner {
      "test.op"() : () -> ()
    }
  }
  return
}
//--- mlir-opt --canonicalize | departs: joined-conditions
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i1) {
    %0 = arith.addi %arg0, %arg1 overflow<nsw> : i32
    %1 = arith.cmpi eq, %0, %arg1 : i32
    %2 = arith.andi %arg2, %1 : i1
    scf.if %2 {
      "test.op"() : () -> ()
    }
    return
  }
}

//=== an inner condition that is poison only if the outer one is
func.func @f(%a: i32, %b: i32) {
  %outer = arith.cmpi sgt, %a, %b : i32
  %inner = arith.cmpi ult, %a, %b : i32
  scf.if %outer {
    scf.if %inner {
      "test.op"() : () -> ()
    }
  }
  return
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: i32, %arg1: i32) {
    %0 = arith.cmpi sgt, %arg0, %arg1 : i32
    %1 = arith.cmpi ult, %arg0, %arg1 : i32
    %2 = arith.andi %0, %1 : i1
    scf.if %2 {
      "test.op"() : () -> ()
    }
    return
  }
}

//=== a switch on any index
func.func @f(%i: index) {
  scf.index_switch %i
  case 3 {
    "test.op"() : () -> ()
    scf.yield
  }
  default {
  }
  return
}
//--- mlir-opt --convert-scf-to-cf | departs: narrow-switch
module {
  func.func @f(%arg0: index) {
    %0 = arith.index_cast %arg0 : index to i32
    cf.switch %0 : i32, [
      default: ^bb2,
      3: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    "test.op"() : () -> ()
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    return
  }
}

//=== a switch on an index that fits 32 bits
func.func @f(%a: i32) {
  %s = arith.index_cast %a : i32 to index
  scf.index_switch %s
  case 3 {
    "test.op"() : () -> ()
    scf.yield
  }
  default {
  }
  return
}
//--- mlir-opt --convert-scf-to-cf
module {
  func.func @f(%arg0: i32) {
    %0 = arith.index_cast %arg0 : i32 to index
    %1 = arith.index_cast %0 : index to i32
    cf.switch %1 : i32, [
      default: ^bb2,
      3: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    "test.op"() : () -> ()
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    return
  }
}

//=== a counter that wraps
func.func @f() {
  %from = arith.constant 0 : i8
  %to = arith.constant 127 : i8
  %by = arith.constant 2 : i8
  scf.for %n = %from to %to step %by : i8 {
    "test.use"(%n) : (i8) -> ()
  }
  return
}
//--- mlir-opt --convert-scf-to-cf | departs: wrapping-counter
module {
  func.func @f() {
    %c0_i8 = arith.constant 0 : i8
    %c127_i8 = arith.constant 127 : i8
    %c2_i8 = arith.constant 2 : i8
    cf.br ^bb1(%c0_i8 : i8)
  ^bb1(%0: i8):  // 2 preds: ^bb0, ^bb2
    %1 = arith.cmpi slt, %0, %c127_i8 : i8
    cf.cond_br %1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    "test.use"(%0) : (i8) -> ()
    %2 = arith.addi %0, %c2_i8 : i8
    cf.br ^bb1(%2 : i8)
  ^bb3:  // pred: ^bb1
    return
  }
}

//=== a counter that stops short of the wrap
func.func @f() {
  %from = arith.constant 0 : i8
  %to = arith.constant 126 : i8
  %by = arith.constant 2 : i8
  scf.for %n = %from to %to step %by : i8 {
    "test.use"(%n) : (i8) -> ()
  }
  return
}
//--- mlir-opt --convert-scf-to-cf
module {
  func.func @f() {
    %c0_i8 = arith.constant 0 : i8
    %c126_i8 = arith.constant 126 : i8
    %c2_i8 = arith.constant 2 : i8
    cf.br ^bb1(%c0_i8 : i8)
  ^bb1(%0: i8):  // 2 preds: ^bb0, ^bb2
    %1 = arith.cmpi slt, %0, %c126_i8 : i8
    cf.cond_br %1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    "test.use"(%0) : (i8) -> ()
    %2 = arith.addi %0, %c2_i8 : i8
    cf.br ^bb1(%2 : i8)
  ^bb3:  // pred: ^bb1
    return
  }
}
