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
//--- mlir-opt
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
//--- mlir-opt --mlir-print-op-generic
#loop_annotation = #llvm.loop_annotation<mustProgress = false>
#loop_annotation1 = #llvm.loop_annotation<mustProgress = true>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, i1, f32, i32) -> f32, sym_name = "s"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: i1, %arg3: f32, %arg4: i32):
    %0 = "scf.for"(%arg0, %arg1, %arg0, %arg3) ({
    ^bb0(%arg14: index, %arg15: f32):
      %11 = "arith.addf"(%arg15, %arg15) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "scf.yield"(%11) : (f32) -> ()
    }) {foo, llvm.loop_annotation = #loop_annotation, loop_annotation = #loop_annotation1} : (index, index, index, f32) -> f32
    %1 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    "scf.for"(%1, %arg4, %1) <{unsignedCmp}> ({
    ^bb0(%arg13: i32):
      "test.op"() : () -> ()
      "scf.yield"() : () -> ()
    }) : (i32, i32, i32) -> ()
    "scf.if"(%arg2) ({
      "test.op"() : () -> ()
      "scf.yield"() : () -> ()
    }, {
    }) : (i1) -> ()
    %2 = "scf.if"(%arg2) ({
      "scf.yield"(%arg3) : (f32) -> ()
    }, {
      "scf.yield"(%0) : (f32) -> ()
    }) : (i1) -> f32
    %3 = "scf.while"(%2) ({
    ^bb0(%arg12: f32):
      "scf.condition"(%arg2, %arg12) : (i1, f32) -> ()
    }, {
    ^bb0(%arg11: f32):
      "scf.yield"(%arg11) : (f32) -> ()
    }) : (f32) -> f32
    %4 = "scf.while"(%3) ({
    ^bb0(%arg10: f32):
      "scf.condition"(%arg2, %arg10) : (i1, f32) -> ()
    }, {
    ^bb0(%arg9: f32):
      %10 = "arith.addf"(%arg9, %arg9) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "scf.yield"(%10) : (f32) -> ()
    }) : (f32) -> f32
    %5 = "scf.execute_region"() ({
      "cf.cond_br"(%arg2)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
    ^bb1:  // pred: ^bb0
      "scf.yield"(%4) : (f32) -> ()
    ^bb2:  // pred: ^bb0
      "scf.yield"(%arg3) : (f32) -> ()
    }) : () -> f32
    %6 = "arith.index_cast"(%arg4) : (i32) -> index
    %7 = "scf.index_switch"(%6) <{cases = array<i64: 2, 5>}> ({
      "scf.yield"(%0) : (f32) -> ()
    }, {
      "scf.yield"(%5) : (f32) -> ()
    }, {
      "scf.yield"(%arg3) : (f32) -> ()
    }) : (index) -> f32
    %8 = "scf.parallel"(%arg0, %arg0, %arg1, %arg1, %arg0, %arg1, %7) <{operandSegmentSizes = array<i32: 2, 2, 2, 1>}> ({
    ^bb0(%arg5: index, %arg6: index):
      "test.op"(%arg5, %arg6) : (index, index) -> ()
      "scf.reduce"(%arg3) ({
      ^bb0(%arg7: f32, %arg8: f32):
        %9 = "arith.addf"(%arg7, %arg8) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
        "scf.reduce.return"(%9) : (f32) -> ()
      }) : (f32) -> ()
    }) : (index, index, index, index, index, index, f32) -> f32
    "func.return"(%8) : (f32) -> ()
  }) : () -> ()
}) : () -> ()
