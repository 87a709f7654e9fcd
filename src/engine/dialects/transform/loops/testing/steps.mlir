//=== unroll: leaves one
func.func @f(%x: index) -> index {
  %lo = arith.constant 1 : index
  %hi = arith.constant 8 : index
  %st = arith.constant 1 : index
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %n = arith.addi %s, %i : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %op {factor = 3} : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: index) -> index {
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %c1_0 = arith.constant 1 : index
    %c7 = arith.constant 7 : index
    %c3 = arith.constant 3 : index
    %0 = scf.for %arg1 = %c1 to %c7 step %c3 iter_args(%arg2 = %arg0) -> (index) {
      %2 = arith.addi %arg2, %arg1 : index
      %c1_1 = arith.constant 1 : index
      %3 = arith.muli %c1_0, %c1_1 : index
      %4 = arith.addi %arg1, %3 : index
      %5 = arith.addi %2, %4 : index
      %c2 = arith.constant 2 : index
      %6 = arith.muli %c1_0, %c2 : index
      %7 = arith.addi %arg1, %6 : index
      %8 = arith.addi %5, %7 : index
      scf.yield %8 : index
    }
    %1 = arith.addi %0, %c7 : index
    return %1 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== unroll: leaves two
func.func @f(%x: index) -> index {
  %lo = arith.constant 0 : index
  %hi = arith.constant 8 : index
  %st = arith.constant 1 : index
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %n = arith.addi %s, %i : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %op {factor = 3} : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c1 = arith.constant 1 : index
    %c6 = arith.constant 6 : index
    %c3 = arith.constant 3 : index
    %0 = scf.for %arg1 = %c0 to %c6 step %c3 iter_args(%arg2 = %arg0) -> (index) {
      %2 = arith.addi %arg2, %arg1 : index
      %c1_0 = arith.constant 1 : index
      %3 = arith.muli %c1, %c1_0 : index
      %4 = arith.addi %arg1, %3 : index
      %5 = arith.addi %2, %4 : index
      %c2 = arith.constant 2 : index
      %6 = arith.muli %c1, %c2 : index
      %7 = arith.addi %arg1, %6 : index
      %8 = arith.addi %5, %7 : index
      scf.yield %8 : index
    }
    %1 = scf.for %arg1 = %c6 to %c8 step %c1 iter_args(%arg2 = %0) -> (index) {
      %2 = arith.addi %arg2, %arg1 : index
      scf.yield %2 : index
    }
    return %1 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== unroll: whole
func.func @f(%x: index) -> index {
  %lo = arith.constant 0 : index
  %hi = arith.constant 2 : index
  %st = arith.constant 1 : index
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %n = arith.addi %s, %i : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %op {factor = 2} : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c2_0 = arith.constant 2 : index
    %0 = arith.addi %arg0, %c0 : index
    %c1_1 = arith.constant 1 : index
    %1 = arith.muli %c1, %c1_1 : index
    %2 = arith.addi %c0, %1 : index
    %3 = arith.addi %0, %2 : index
    return %3 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== unroll: factor above trips
func.func @f(%x: index) -> index {
  %lo = arith.constant 0 : index
  %hi = arith.constant 3 : index
  %st = arith.constant 1 : index
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %n = arith.addi %s, %i : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %op {factor = 4} : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %0 = scf.for %arg1 = %c0_0 to %c3 step %c1 iter_args(%arg2 = %arg0) -> (index) {
      %1 = arith.addi %arg2, %arg1 : index
      scf.yield %1 : index
    }
    return %0 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== unroll: no trips
func.func @f(%x: index) -> index {
  %lo = arith.constant 4 : index
  %hi = arith.constant 4 : index
  %st = arith.constant 1 : index
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %n = arith.addi %s, %i : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %op {factor = 2} : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: index) -> index {
    %c4 = arith.constant 4 : index
    %c4_0 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    return %arg0 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== unroll: ragged step
func.func @f(%x: index) -> index {
  %lo = arith.constant 0 : index
  %hi = arith.constant 7 : index
  %st = arith.constant 2 : index
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %n = arith.addi %s, %i : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %op {factor = 2} : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %0 = scf.for %arg1 = %c0 to %c7 step %c4 iter_args(%arg2 = %arg0) -> (index) {
      %1 = arith.addi %arg2, %arg1 : index
      %c1 = arith.constant 1 : index
      %2 = arith.muli %c2, %c1 : index
      %3 = arith.addi %arg1, %2 : index
      %4 = arith.addi %1, %3 : index
      scf.yield %4 : index
    }
    return %0 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== unroll: i32
func.func @f(%x: i32) -> i32 {
  %lo = arith.constant -3 : i32
  %hi = arith.constant 8 : i32
  %st = arith.constant 2 : i32
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> i32 : i32 {
    %n = arith.addi %s, %i : i32
    scf.yield %n : i32
  }
  return %r : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %op {factor = 4} : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: i32) -> i32 {
    %c-3_i32 = arith.constant -3 : i32
    %c8_i32 = arith.constant 8 : i32
    %c2_i32 = arith.constant 2 : i32
    %c5_i32 = arith.constant 5 : i32
    %c8_i32_0 = arith.constant 8 : i32
    %0 = arith.addi %arg0, %c-3_i32 : i32
    %c1_i32 = arith.constant 1 : i32
    %1 = arith.muli %c2_i32, %c1_i32 : i32
    %2 = arith.addi %c-3_i32, %1 : i32
    %3 = arith.addi %0, %2 : i32
    %c2_i32_1 = arith.constant 2 : i32
    %4 = arith.muli %c2_i32, %c2_i32_1 : i32
    %5 = arith.addi %c-3_i32, %4 : i32
    %6 = arith.addi %3, %5 : i32
    %c3_i32 = arith.constant 3 : i32
    %7 = arith.muli %c2_i32, %c3_i32 : i32
    %8 = arith.addi %c-3_i32, %7 : i32
    %9 = arith.addi %6, %8 : i32
    %10 = scf.for %arg1 = %c5_i32 to %c8_i32 step %c2_i32 iter_args(%arg2 = %9) -> (i32)  : i32 {
      %11 = arith.addi %arg2, %arg1 : i32
      scf.yield %11 : i32
    }
    return %10 : i32
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== unroll: dynamic end
func.func @f(%hi: index, %x: index) -> index {
  %lo = arith.constant 0 : index
  %st = arith.constant 1 : index
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %n = arith.addi %s, %i : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %op {factor = 4} : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = arith.subi %arg0, %c0 : index
    %c1_0 = arith.constant 1 : index
    %1 = arith.subi %c1, %c1_0 : index
    %2 = arith.addi %0, %1 : index
    %3 = arith.divui %2, %c1 : index
    %c4 = arith.constant 4 : index
    %4 = arith.remsi %3, %c4 : index
    %5 = arith.subi %3, %4 : index
    %6 = arith.muli %5, %c1 : index
    %7 = arith.addi %c0, %6 : index
    %8 = arith.muli %c1, %c4 : index
    %9 = scf.for %arg2 = %c0 to %7 step %8 iter_args(%arg3 = %arg1) -> (index) {
      %11 = arith.addi %arg3, %arg2 : index
      %c1_1 = arith.constant 1 : index
      %12 = arith.muli %c1, %c1_1 : index
      %13 = arith.addi %arg2, %12 : index
      %14 = arith.addi %11, %13 : index
      %c2 = arith.constant 2 : index
      %15 = arith.muli %c1, %c2 : index
      %16 = arith.addi %arg2, %15 : index
      %17 = arith.addi %14, %16 : index
      %c3 = arith.constant 3 : index
      %18 = arith.muli %c1, %c3 : index
      %19 = arith.addi %arg2, %18 : index
      %20 = arith.addi %17, %19 : index
      scf.yield %20 : index
    }
    %10 = scf.for %arg2 = %7 to %arg0 step %c1 iter_args(%arg3 = %9) -> (index) {
      %11 = arith.addi %arg3, %arg2 : index
      scf.yield %11 : index
    }
    return %10 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== unroll: dynamic
func.func @f(%lo: index, %hi: index, %st: index, %x: index) -> index {
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %n = arith.addi %s, %i : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %op {factor = 2} : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | departs: unrolled-trip-count
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index) -> index {
    %0 = arith.subi %arg1, %arg0 : index
    %c1 = arith.constant 1 : index
    %1 = arith.subi %arg2, %c1 : index
    %2 = arith.addi %0, %1 : index
    %3 = arith.divui %2, %arg2 : index
    %c2 = arith.constant 2 : index
    %4 = arith.remsi %3, %c2 : index
    %5 = arith.subi %3, %4 : index
    %6 = arith.muli %5, %arg2 : index
    %7 = arith.addi %arg0, %6 : index
    %8 = arith.muli %arg2, %c2 : index
    %9 = scf.for %arg4 = %arg0 to %7 step %8 iter_args(%arg5 = %arg3) -> (index) {
      %11 = arith.addi %arg5, %arg4 : index
      %c1_0 = arith.constant 1 : index
      %12 = arith.muli %arg2, %c1_0 : index
      %13 = arith.addi %arg4, %12 : index
      %14 = arith.addi %11, %13 : index
      scf.yield %14 : index
    }
    %10 = scf.for %arg4 = %7 to %arg1 step %arg2 iter_args(%arg5 = %9) -> (index) {
      %11 = arith.addi %arg5, %arg4 : index
      scf.yield %11 : index
    }
    return %10 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== peel: static
func.func @f(%x: index) -> index {
  %lo = arith.constant 0 : index
  %hi = arith.constant 18 : index
  %st = arith.constant 4 : index
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %m = affine.min affine_map<(d0) -> (-d0 + 18, 4)>(%i)
    %n = arith.addi %s, %m : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    %main, %rest = transform.loop.peel %op : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<() -> (4)>
#map1 = affine_map<(d0) -> (-d0 + 18)>
module {
  func.func @f(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %c18 = arith.constant 18 : index
    %c4 = arith.constant 4 : index
    %c16 = arith.constant 16 : index
    %0 = scf.for %arg1 = %c0 to %c16 step %c4 iter_args(%arg2 = %arg0) -> (index) {
      %2 = affine.apply #map()
      %3 = arith.addi %arg2, %2 : index
      scf.yield %3 : index
    }
    %1 = scf.for %arg1 = %c16 to %c18 step %c4 iter_args(%arg2 = %0) -> (index) {
      %2 = affine.apply #map1(%arg1)
      %3 = arith.addi %arg2, %2 : index
      scf.yield %3 : index
    }
    return %1 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== peel: short
func.func @f(%x: index) -> index {
  %lo = arith.constant 0 : index
  %hi = arith.constant 3 : index
  %st = arith.constant 4 : index
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %m = affine.min affine_map<(d0) -> (-d0 + 3, 4)>(%i)
    %n = arith.addi %s, %m : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    %main, %rest = transform.loop.peel %op : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<() -> (4)>
#map1 = affine_map<(d0) -> (-d0 + 3)>
module {
  func.func @f(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c0_0 = arith.constant 0 : index
    %0 = scf.for %arg1 = %c0 to %c0_0 step %c4 iter_args(%arg2 = %arg0) -> (index) {
      %2 = affine.apply #map()
      %3 = arith.addi %arg2, %2 : index
      scf.yield %3 : index
    }
    %1 = scf.for %arg1 = %c0_0 to %c3 step %c4 iter_args(%arg2 = %0) -> (index) {
      %2 = affine.apply #map1(%arg1)
      %3 = arith.addi %arg2, %2 : index
      scf.yield %3 : index
    }
    return %1 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== peel: i32
func.func @f(%x: i32) -> i32 {
  %lo = arith.constant 0 : i32
  %hi = arith.constant 7 : i32
  %st = arith.constant 4 : i32
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> i32 : i32 {
    %n = arith.addi %s, %i : i32
    scf.yield %n : i32
  }
  return %r : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    %main, %rest = transform.loop.peel %op : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %c7_i32 = arith.constant 7 : i32
    %c4_i32 = arith.constant 4 : i32
    %c4 = arith.constant 4 : index
    %c4_i32_0 = arith.constant 4 : i32
    %0 = scf.for %arg1 = %c0_i32 to %c4_i32_0 step %c4_i32 iter_args(%arg2 = %arg0) -> (i32)  : i32 {
      %2 = arith.addi %arg2, %arg1 : i32
      scf.yield %2 : i32
    }
    %1 = scf.for %arg1 = %c4_i32_0 to %c7_i32 step %c4_i32 iter_args(%arg2 = %0) -> (i32)  : i32 {
      %2 = arith.addi %arg2, %arg1 : i32
      scf.yield %2 : i32
    }
    return %1 : i32
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== peel: front
func.func @f(%x: index) -> index {
  %lo = arith.constant 0 : index
  %hi = arith.constant 18 : index
  %st = arith.constant 4 : index
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %m = affine.min affine_map<(d0) -> (-d0 + 18, 4)>(%i)
    %n = arith.addi %s, %m : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    %main, %rest = transform.loop.peel %op {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0) -> (-d0 + 18, 4)>
module {
  func.func @f(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %c18 = arith.constant 18 : index
    %c4 = arith.constant 4 : index
    %c4_0 = arith.constant 4 : index
    %0 = scf.for %arg1 = %c0 to %c4_0 step %c4 iter_args(%arg2 = %arg0) -> (index) {
      %2 = affine.min #map(%arg1)
      %3 = arith.addi %arg2, %2 : index
      scf.yield %3 : index
    }
    %1 = scf.for %arg1 = %c4_0 to %c18 step %c4 iter_args(%arg2 = %0) -> (index) {
      %2 = affine.min #map(%arg1)
      %3 = arith.addi %arg2, %2 : index
      scf.yield %3 : index
    }
    return %1 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== peel: dynamic end
func.func @f(%hi: index, %x: index) -> index {
  %lo = arith.constant 0 : index
  %st = arith.constant 4 : index
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %m = affine.min affine_map<(d0)[s0, s1] -> (s1, s0 - d0)>(%i)[%hi, %st]
    %n = arith.addi %s, %m : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    %main, %rest = transform.loop.peel %op : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | departs: peeled-empty-loop
#map = affine_map<()[s0, s1, s2] -> (s1 - (s1 - s0) mod s2)>
#map1 = affine_map<() -> (4)>
#map2 = affine_map<(d0)[s0] -> (-d0 + s0)>
module {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %0 = affine.apply #map()[%c0, %arg0, %c4]
    %1 = scf.for %arg2 = %c0 to %0 step %c4 iter_args(%arg3 = %arg1) -> (index) {
      %3 = affine.apply #map1()
      %4 = arith.addi %arg3, %3 : index
      scf.yield %4 : index
    }
    %2 = scf.for %arg2 = %0 to %arg0 step %c4 iter_args(%arg3 = %1) -> (index) {
      %3 = affine.apply #map2(%arg2)[%arg0]
      %4 = arith.addi %arg3, %3 : index
      scf.yield %4 : index
    }
    return %2 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== peel: front, dynamic
func.func @f(%lo: index, %hi: index, %st: index, %x: index) -> index {
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %m = affine.min affine_map<(d0)[s0, s1] -> (s1, s0 - d0)>(%i)[%hi, %st]
    %n = arith.addi %s, %m : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    %main, %rest = transform.loop.peel %op {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | departs: peeled-empty-loop
#map = affine_map<()[s0, s1] -> (s0 + s1)>
#map1 = affine_map<(d0)[s0, s1] -> (s1, -d0 + s0)>
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index) -> index {
    %0 = affine.apply #map()[%arg0, %arg2]
    %1 = scf.for %arg4 = %arg0 to %0 step %arg2 iter_args(%arg5 = %arg3) -> (index) {
      %3 = affine.min #map1(%arg4)[%arg1, %arg2]
      %4 = arith.addi %arg5, %3 : index
      scf.yield %4 : index
    }
    %2 = scf.for %arg4 = %0 to %arg1 step %arg2 iter_args(%arg5 = %1) -> (index) {
      %3 = affine.min #map1(%arg4)[%arg1, %arg2]
      %4 = arith.addi %arg5, %3 : index
      scf.yield %4 : index
    }
    return %2 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== peel: divides
func.func @f(%x: index) -> index {
  %lo = arith.constant 0 : index
  %hi = arith.constant 8 : index
  %st = arith.constant 4 : index
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %n = arith.addi %s, %i : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    %main, %rest = transform.loop.peel %op : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | refuses
line 14: failed to peel the last iteration

//=== peel: front, one trip
func.func @f(%x: index) -> index {
  %lo = arith.constant 0 : index
  %hi = arith.constant 3 : index
  %st = arith.constant 4 : index
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %n = arith.addi %s, %i : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    %main, %rest = transform.loop.peel %op {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | refuses
line 14: failed to peel the first iteration

//=== unroll: affine
func.func @f(%a: memref<?xi32>, %x: i32, %n: index) {
  affine.for %i = 0 to 5 {
    affine.store %x, %a[%i] : memref<?xi32>
  }
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["affine.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %op {factor = 2} : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0) -> (d0 + 1)>
module {
  func.func @f(%arg0: memref<?xi32>, %arg1: i32, %arg2: index) {
    %c4 = arith.constant 4 : index
    affine.for %arg3 = 0 to 4 step 2 {
      affine.store %arg1, %arg0[%arg3] : memref<?xi32>
      %0 = affine.apply #map(%arg3)
      affine.store %arg1, %arg0[%0] : memref<?xi32>
    }
    affine.store %arg1, %arg0[%c4] : memref<?xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== unroll: affine, short
func.func @f(%a: memref<?xi32>, %x: i32, %n: index) {
  affine.for %i = 0 to 3 {
    affine.store %x, %a[%i] : memref<?xi32>
  }
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["affine.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %op {factor = 4} : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | refuses
line 10: failed to unroll

//=== outline
func.func @f(%hi: index, %x: index) -> index {
  %lo = arith.constant 0 : index
  %st = arith.constant 1 : index
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %c = arith.constant 3 : index
    %m = arith.muli %hi, %st : index
    %n = arith.addi %s, %m : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    %f, %call = transform.loop.outline %op {func_name = "g"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @g(%arg0: index, %arg1: index, %arg2: index, %arg3: index) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg4 = %c0 to %arg0 step %c1 iter_args(%arg5 = %arg3) -> (index) {
      %c3 = arith.constant 3 : index
      %1 = arith.muli %arg0, %c1 : index
      %2 = arith.addi %arg5, %1 : index
      scf.yield %2 : index
    }
    return %0 : index
  }
  func.func @f(%arg0: index, %arg1: index) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.execute_region -> index {
      %1 = func.call @g(%arg0, %c1, %c0, %arg1) : (index, index, index, index) -> index
      scf.yield %1 : index
    }
    return %0 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== outline: two
func.func @f(%a: tensor<4x6xf32>, %b: tensor<6x4xf32>, %c: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<4x6xf32>, tensor<6x4xf32>) outs(%c : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loops:2 = transform.structured.tile_using_for %op tile_sizes [2, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %l = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    %f, %c = transform.loop.outline %l {func_name = "g"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @g(%arg0: tensor<4x6xf32>, %arg1: index, %arg2: tensor<6x4xf32>, %arg3: index, %arg4: index, %arg5: index, %arg6: tensor<4x4xf32>) -> tensor<4x4xf32> {
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %0 = scf.for %arg7 = %c0 to %c4 step %c2 iter_args(%arg8 = %arg6) -> (tensor<4x4xf32>) {
      %extracted_slice = tensor.extract_slice %arg0[%arg1, 0] [2, 6] [1, 1] : tensor<4x6xf32> to tensor<2x6xf32>
      %extracted_slice_0 = tensor.extract_slice %arg2[0, %arg7] [6, 2] [1, 1] : tensor<6x4xf32> to tensor<6x2xf32>
      %extracted_slice_1 = tensor.extract_slice %arg8[%arg1, %arg7] [2, 2] [1, 1] : tensor<4x4xf32> to tensor<2x2xf32>
      %1 = linalg.matmul ins(%extracted_slice, %extracted_slice_0 : tensor<2x6xf32>, tensor<6x2xf32>) outs(%extracted_slice_1 : tensor<2x2xf32>) -> tensor<2x2xf32>
      %inserted_slice = tensor.insert_slice %1 into %arg8[%arg1, %arg7] [2, 2] [1, 1] : tensor<2x2xf32> into tensor<4x4xf32>
      scf.yield %inserted_slice : tensor<4x4xf32>
    }
    return %0 : tensor<4x4xf32>
  }
  func.func @g_0(%arg0: tensor<4x6xf32>, %arg1: tensor<6x4xf32>, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: index, %arg8: tensor<4x4xf32>) -> tensor<4x4xf32> {
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %c2_0 = arith.constant 2 : index
    %c4_1 = arith.constant 4 : index
    %c0_2 = arith.constant 0 : index
    %0 = scf.for %arg9 = %c0 to %c4 step %c2 iter_args(%arg10 = %arg8) -> (tensor<4x4xf32>) {
      %1 = scf.execute_region -> tensor<4x4xf32> {
        %2 = func.call @g(%arg0, %arg9, %arg1, %c0_2, %c4_1, %c2_0, %arg10) : (tensor<4x6xf32>, index, tensor<6x4xf32>, index, index, index, tensor<4x4xf32>) -> tensor<4x4xf32>
        scf.yield %2 : tensor<4x4xf32>
      }
      scf.yield %1 : tensor<4x4xf32>
    }
    return %0 : tensor<4x4xf32>
  }
  func.func @f(%arg0: tensor<4x6xf32>, %arg1: tensor<6x4xf32>, %arg2: tensor<4x4xf32>) -> tensor<4x4xf32> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c4_1 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %c2_2 = arith.constant 2 : index
    %0 = scf.execute_region -> tensor<4x4xf32> {
      %1 = func.call @g_0(%arg0, %arg1, %c0_0, %c4_1, %c2_2, %c0, %c4, %c2, %arg2) : (tensor<4x6xf32>, tensor<6x4xf32>, index, index, index, index, index, index, tensor<4x4xf32>) -> tensor<4x4xf32>
      scf.yield %1 : tensor<4x4xf32>
    }
    return %0 : tensor<4x4xf32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== the steps as text
module attributes {transform.with_named_sequence} {
  transform.named_sequence @steps(%op: !transform.op<"scf.for"> {transform.consumed}) {
    %0:2 = transform.loop.peel %op {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
    transform.loop.unroll %0#0 {factor = 2} : !transform.any_op
    %1:2 = transform.loop.outline %0#1 {func_name = "rest"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
//--- mlir-opt
module attributes {transform.with_named_sequence} {
  transform.named_sequence @steps(%arg0: !transform.op<"scf.for"> {transform.consumed}) {
    %peeled_loop, %remainder_loop = transform.loop.peel %arg0 {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
    transform.loop.unroll %peeled_loop {factor = 2 : i64} : !transform.any_op
    %function, %call = transform.loop.outline %remainder_loop {func_name = "rest"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "transform.named_sequence"() <{arg_attrs = [{transform.consumed}], function_type = (!transform.op<"scf.for">) -> (), sym_name = "steps"}> ({
  ^bb0(%arg0: !transform.op<"scf.for">):
    %0:2 = "transform.loop.peel"(%arg0) <{fail_if_already_divisible = false, peel_front = true}> : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
    "transform.loop.unroll"(%0#0) <{factor = 2 : i64}> : (!transform.any_op) -> ()
    %1:2 = "transform.loop.outline"(%0#1) <{func_name = "rest"}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
