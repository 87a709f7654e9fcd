//=== joining and splitting
func.func @f(%x: index, %n: index, %m: memref<?xindex>) {
  affine.for %i = 0 to 4 {
    %d:3 = affine.delinearize_index %x into (%n, 5) {note} : index, index, index
    %e:2 = affine.delinearize_index %i into (2, 2) : index, index
    %a = affine.linearize_index disjoint [%e#1, %x, %d#2] by (2, %n, 5) : index
    %b = affine.linearize_index [%d#1, %d#0] by (3) : index
    memref.store %b, %m[%a] : memref<?xindex>
  }
  return
}
//--- mlir-opt
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: memref<?xindex>) {
    affine.for %arg3 = 0 to 4 {
      %0:3 = affine.delinearize_index %arg0 into (%arg1, 5) {note} : index, index, index
      %1:2 = affine.delinearize_index %arg3 into (2, 2) : index, index
      %2 = affine.linearize_index disjoint [%1#1, %arg0, %0#2] by (2, %arg1, 5) : index
      %3 = affine.linearize_index [%0#1, %0#0] by (3) : index
      memref.store %3, %arg2[%2] : memref<?xindex>
    }
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
#map = affine_map<() -> (0)>
#map1 = affine_map<() -> (4)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, memref<?xindex>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: memref<?xindex>):
    "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map1}> ({
    ^bb0(%arg3: index):
      %0:3 = "affine.delinearize_index"(%arg0, %arg1) <{static_basis = array<i64: -9223372036854775808, 5>}> {note} : (index, index) -> (index, index, index)
      %1:2 = "affine.delinearize_index"(%arg3) <{static_basis = array<i64: 2, 2>}> : (index) -> (index, index)
      %2 = "affine.linearize_index"(%1#1, %arg0, %0#2, %arg1) <{disjoint, operandSegmentSizes = array<i32: 3, 1>, static_basis = array<i64: 2, -9223372036854775808, 5>}> : (index, index, index, index) -> index
      %3 = "affine.linearize_index"(%0#1, %0#0) <{disjoint = false, operandSegmentSizes = array<i32: 2, 0>, static_basis = array<i64: 3>}> : (index, index) -> index
      "memref.store"(%3, %arg2, %2) : (index, memref<?xindex>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
//--- mlir-opt --affine-expand-index-ops
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: memref<?xindex>) {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    affine.for %arg3 = 0 to 4 {
      %0 = arith.muli %arg1, %c5 overflow<nsw, nuw> : index
      %1 = arith.floordivsi %arg0, %0 : index
      %2 = arith.remsi %arg0, %0 : index
      %3 = arith.cmpi slt, %2, %c0 : index
      %4 = arith.addi %2, %0 overflow<nsw> : index
      %5 = arith.select %3, %4, %2 : index
      %6 = arith.divsi %5, %c5 : index
      %7 = arith.remsi %arg0, %c5 : index
      %8 = arith.cmpi slt, %7, %c0 : index
      %9 = arith.addi %7, %c5 overflow<nsw> : index
      %10 = arith.select %8, %9, %7 : index
      %11 = arith.remsi %arg3, %c2 : index
      %12 = arith.cmpi slt, %11, %c0 : index
      %13 = arith.addi %11, %c2 overflow<nsw> : index
      %14 = arith.select %12, %13, %11 : index
      %15 = arith.muli %arg1, %c5 overflow<nsw, nuw> : index
      %16 = arith.muli %14, %15 overflow<nsw> : index
      %17 = arith.muli %arg0, %c5 overflow<nsw> : index
      %18 = arith.addi %17, %16 overflow<nsw> : index
      %19 = arith.addi %18, %10 overflow<nsw> : index
      %20 = arith.muli %6, %c3 overflow<nsw> : index
      %21 = arith.addi %20, %1 overflow<nsw> : index
      memref.store %21, %arg2[%19] : memref<?xindex>
    }
    return
  }
}
//--- mlir-opt --lower-affine
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: memref<?xindex>) {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %c4 step %c1 {
      %c5 = arith.constant 5 : index
      %c5_0 = arith.constant 5 : index
      %0 = arith.muli %arg1, %c5_0 overflow<nsw, nuw> : index
      %c0_1 = arith.constant 0 : index
      %1 = arith.floordivsi %arg0, %0 : index
      %2 = arith.remsi %arg0, %0 : index
      %3 = arith.cmpi slt, %2, %c0_1 : index
      %4 = arith.addi %2, %0 overflow<nsw> : index
      %5 = arith.select %3, %4, %2 : index
      %6 = arith.divsi %5, %c5 : index
      %7 = arith.remsi %arg0, %c5 : index
      %8 = arith.cmpi slt, %7, %c0_1 : index
      %9 = arith.addi %7, %c5 overflow<nsw> : index
      %10 = arith.select %8, %9, %7 : index
      %c2 = arith.constant 2 : index
      %c0_2 = arith.constant 0 : index
      %11 = arith.floordivsi %arg3, %c2 : index
      %12 = arith.remsi %arg3, %c2 : index
      %13 = arith.cmpi slt, %12, %c0_2 : index
      %14 = arith.addi %12, %c2 overflow<nsw> : index
      %15 = arith.select %13, %14, %12 : index
      %c5_3 = arith.constant 5 : index
      %c5_4 = arith.constant 5 : index
      %16 = arith.muli %arg1, %c5_4 overflow<nsw, nuw> : index
      %17 = arith.muli %15, %16 overflow<nsw> : index
      %18 = arith.muli %arg0, %c5_3 overflow<nsw> : index
      %19 = arith.addi %18, %17 overflow<nsw> : index
      %20 = arith.addi %19, %10 overflow<nsw> : index
      %c3 = arith.constant 3 : index
      %21 = arith.muli %6, %c3 overflow<nsw> : index
      %22 = arith.addi %21, %1 overflow<nsw> : index
      memref.store %22, %arg2[%20] : memref<?xindex>
    }
    return
  }
}

//=== constants and sizes of one
func.func @f(%x: index, %y: index) -> (index, index, index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %k = arith.constant -22 : index
  %d:3 = affine.delinearize_index %k into (%c3, 5) : index, index, index
  %e:3 = affine.delinearize_index %x into (4, 1, %y) : index, index, index
  %a = affine.linearize_index [%c3, %c3] by (7) : index
  %b = affine.linearize_index [%c0, %x, %y] by (2, %c3, 5) : index
  %c = affine.linearize_index disjoint [%x, %y, %x] by (4, 1, 5) : index
  return %d#0, %d#2, %e#0, %e#1, %e#2, %a, %b, %c : index, index, index, index, index, index, index, index
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: index, %arg1: index) -> (index, index, index, index, index, index, index, index) {
    %c24 = arith.constant 24 : index
    %c-2 = arith.constant -2 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0:2 = affine.delinearize_index %arg0 into (4, %arg1) : index, index
    %1 = affine.linearize_index [%arg0, %arg1] by (3, 5) : index
    %2 = affine.linearize_index disjoint [%arg0, %arg0] by (4, 5) : index
    return %c-2, %c3, %0#0, %c0, %0#1, %c24, %1, %2 : index, index, index, index, index, index, index, index
  }
}

//=== splitting what was joined
func.func @f(%x: index, %y: index, %z: index) -> (index, index, index, index, index, index) {
  %a = affine.linearize_index disjoint [%x, %y, %z] by (2, 3, 8) : index
  %d:2 = affine.delinearize_index %a into (6, 8) : index, index
  %e:4 = affine.delinearize_index %a into (2, 3, 2, 4) : index, index, index, index
  return %d#0, %d#1, %e#0, %e#1, %e#2, %e#3 : index, index, index, index, index, index
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) -> (index, index, index, index, index, index) {
    %0 = affine.linearize_index disjoint [%arg0, %arg1] by (2, 3) : index
    %1:2 = affine.delinearize_index %arg2 into (2, 4) : index, index
    return %0, %arg2, %arg0, %arg1, %1#0, %1#1 : index, index, index, index, index, index
  }
}

//=== joining what was split
func.func @f(%x: index, %y: index, %n: index) -> (index, index, index) {
  %d:3 = affine.delinearize_index %x into (2, 3, %n) : index, index, index
  %a = affine.linearize_index [%d#0, %d#1, %d#2] by (2, 3, %n) : index
  %e:3 = affine.delinearize_index %y into (2, 3, 5) : index, index, index
  %b = affine.linearize_index [%x, %e#1, %e#2] by (7, 3, 5) : index
  return %a, %b, %e#2 : index, index, index
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) -> (index, index, index) {
    %0:2 = affine.delinearize_index %arg1 into (2, 15) : index, index
    %1:2 = affine.delinearize_index %0#1 into (3, 5) : index, index
    %2 = affine.linearize_index [%arg0, %0#1] by (7, 15) : index
    return %arg0, %2, %1#1 : index, index, index
  }
}

//=== products of symbols
func.func @f(%a: index, %b: index, %c: index) -> (index, index, index) {
  %p = affine.apply affine_map<()[s0, s1] -> (s0 * s1)>()[%b, %c]
  %q = affine.apply affine_map<(d0)[s0, s1] -> (s1 + 3 + d0 * s0 + s0 * 2)>(%a)[%p, %c]
  %r = affine.apply affine_map<()[s0, s1] -> ((s0 * s1 + s1) floordiv s1)>()[%a, %b]
  %s = affine.apply affine_map<()[s0, s1] -> (s1 mod s0 + s1 floordiv 4 + s0)>()[%a, %b]
  return %q, %r, %s : index, index, index
}
//--- mlir-opt --canonicalize
#map = affine_map<()[s0, s1, s2] -> (s0 + (s0 * s1) * 2 + s2 * (s0 * s1) + 3)>
#map1 = affine_map<()[s0] -> (s0 + 1)>
#map2 = affine_map<()[s0, s1] -> (s0 + s1 mod s0 + s1 floordiv 4)>
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) -> (index, index, index) {
    %0 = affine.apply #map()[%arg2, %arg1, %arg0]
    %1 = affine.apply #map1()[%arg0]
    %2 = affine.apply #map2()[%arg0, %arg1]
    return %0, %1, %2 : index, index, index
  }
}

//=== an index that is no dimension or symbol
func.func @f(%n: index) {
  scf.for %i = %n to %n step %n {
    %a = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%i]
  }
  return
}
//--- mlir-opt
#map = affine_map<(d0)[s0] -> (d0 + s0)>
module {
  func.func @f(%arg0: index) {
    scf.for %arg1 = %arg0 to %arg0 step %arg0 {
      %0 = affine.apply #map(%arg1)[%arg1]
    }
    return
  }
}

//=== a counter as a symbol
func.func @f() {
  affine.parallel (%i) = (0) to (4) {
    %a = affine.apply affine_map<()[s0] -> (s0)>()[%i]
  }
  return
}
//--- mlir-opt | refuses
line 3: dimensional operand cannot be used as a symbol

//=== too many results
func.func @f(%x: index) {
  %d:3 = affine.delinearize_index %x into (2) : index, index, index
  return
}
//--- mlir-opt | refuses
line 2: 'affine.delinearize_index' op should return an index for each basis element and up to one extra index

//=== a size of zero
func.func @f(%x: index) {
  %d:2 = affine.delinearize_index %x into (2, 0) : index, index
  return
}
//--- mlir-opt | refuses
line 2: 'affine.delinearize_index' op no basis element may be statically non-positive

//=== too few indices
func.func @f(%x: index) {
  %a = affine.linearize_index [%x] by (2, 3) : index
  return
}
//--- mlir-opt | refuses
line 2: 'affine.linearize_index' op should be passed a basis element for each index except possibly the first

//=== sums of counters and of digits
func.func @tiles(%arg0: memref<?xf32>, %arg1: f32) {
  affine.for %arg2 = 0 to 32 step 4 {
    affine.for %arg3 = 0 to 4 {
      affine.store %arg1, %arg0[(%arg2 + %arg3) floordiv 4] : memref<?xf32>
      affine.store %arg1, %arg0[%arg3 mod 8] : memref<?xf32>
      affine.store %arg1, %arg0[(%arg2 + %arg3) mod 4] : memref<?xf32>
    }
  }
  return
}
func.func @digits(%arg0: index) -> index {
  %0:2 = affine.delinearize_index %arg0 into (4, 8) : index, index
  %1 = affine.apply affine_map<()[s0, s1] -> (s0 * 8 + s1)>()[%0#0, %0#1]
  return %1 : index
}
//--- mlir-opt --canonicalize
module {
  func.func @tiles(%arg0: memref<?xf32>, %arg1: f32) {
    affine.for %arg2 = 0 to 32 step 4 {
      affine.for %arg3 = 0 to 4 {
        affine.store %arg1, %arg0[%arg2 floordiv 4] : memref<?xf32>
        affine.store %arg1, %arg0[%arg3] : memref<?xf32>
        affine.store %arg1, %arg0[%arg3] : memref<?xf32>
      }
    }
    return
  }
  func.func @digits(%arg0: index) -> index {
    return %arg0 : index
  }
}
