//=== bounds, steps and reductions
func.func @f(%n: index, %m: memref<?x?xf32>) -> (f32, i32) {
  %c2 = arith.constant 2 : index
  %k = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%n]
  %r:2 = affine.parallel (%i, %j) = (0, max(%n, %c2)) to (symbol(%k), min(%n + 1, 7)) step (1, 2) reduce ("maximumf", "muli") -> (f32, i32) {
    %v = affine.load %m[%i, %j] : memref<?x?xf32>
    %w = arith.index_cast %j : index to i32
    affine.yield %v, %w : f32, i32
  } {note}
  affine.parallel (%i) = (0) to (4) {
    affine.store %r#0, %m[%i, 0] : memref<?x?xf32>
  }
  return %r#0, %r#1 : f32, i32
}
//--- mlir-opt
#map = affine_map<()[s0] -> (s0 * 2)>
module {
  func.func @f(%arg0: index, %arg1: memref<?x?xf32>) -> (f32, i32) {
    %c2 = arith.constant 2 : index
    %0 = affine.apply #map()[%arg0]
    %1:2 = affine.parallel (%arg2, %arg3) = (0, max(%arg0, %c2)) to (symbol(%0), min(%arg0 + 1, 7)) step (1, 2) reduce ("maximumf", "muli") -> (f32, i32) {
      %2 = affine.load %arg1[%arg2, %arg3] : memref<?x?xf32>
      %3 = arith.index_cast %arg3 : index to i32
      affine.yield %2, %3 : f32, i32
    } {note}
    affine.parallel (%arg2) = (0) to (4) {
      affine.store %1#0, %arg1[%arg2, 0] : memref<?x?xf32>
    }
    return %1#0, %1#1 : f32, i32
  }
}
//--- mlir-opt --mlir-print-op-generic
#map = affine_map<()[s0] -> (s0 * 2)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (0, d0, d1)>
#map3 = affine_map<(d0)[s0] -> (s0, d0 + 1, 7)>
#map4 = affine_map<(d0) -> (d0, 0)>
#map5 = affine_map<() -> (0)>
#map6 = affine_map<() -> (4)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, memref<?x?xf32>) -> (f32, i32), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: memref<?x?xf32>):
    %0 = "arith.constant"() <{value = 2 : index}> : () -> index
    %1 = "affine.apply"(%arg0) <{map = #map}> : (index) -> index
    %2:2 = "affine.parallel"(%arg0, %0, %arg0, %1) <{lowerBoundsGroups = dense<[1, 2]> : tensor<2xi32>, lowerBoundsMap = #map2, reductions = [4, 13], steps = [1, 2], upperBoundsGroups = dense<[1, 2]> : tensor<2xi32>, upperBoundsMap = #map3}> ({
    ^bb0(%arg3: index, %arg4: index):
      %3 = "affine.load"(%arg1, %arg3, %arg4) <{map = #map1}> : (memref<?x?xf32>, index, index) -> f32
      %4 = "arith.index_cast"(%arg4) : (index) -> i32
      "affine.yield"(%3, %4) : (f32, i32) -> ()
    }) {note} : (index, index, index, index) -> (f32, i32)
    "affine.parallel"() <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = #map5, reductions = [], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = #map6}> ({
    ^bb0(%arg2: index):
      "affine.store"(%2#0, %arg1, %arg2) <{map = #map4}> : (f32, memref<?x?xf32>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"(%2#0, %2#1) : (f32, i32) -> ()
  }) : () -> ()
}) : () -> ()
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: index, %arg1: memref<?x?xf32>) -> (f32, i32) {
    %0:2 = affine.parallel (%arg2, %arg3) = (0, max(symbol(%arg0), 2)) to (symbol(%arg0) * 2, min(symbol(%arg0) + 1, 7)) step (1, 2) reduce ("maximumf", "muli") -> (f32, i32) {
      %1 = affine.load %arg1[%arg2, %arg3] : memref<?x?xf32>
      %2 = arith.index_cast %arg3 : index to i32
      affine.yield %1, %2 : f32, i32
    } {note}
    affine.parallel (%arg2) = (0) to (4) {
      affine.store %0#0, %arg1[%arg2, 0] : memref<?x?xf32>
    }
    return %0#0, %0#1 : f32, i32
  }
}
//--- mlir-opt --lower-affine
module {
  func.func @f(%arg0: index, %arg1: memref<?x?xf32>) -> (f32, i32) {
    %c2 = arith.constant 2 : index
    %c2_0 = arith.constant 2 : index
    %0 = arith.muli %arg0, %c2_0 overflow<nsw> : index
    %c0 = arith.constant 0 : index
    %c2_1 = arith.constant 2 : index
    %1 = arith.muli %arg0, %c2_1 overflow<nsw> : index
    %c2_2 = arith.constant 2 : index
    %2 = arith.maxsi %arg0, %c2_2 : index
    %c1 = arith.constant 1 : index
    %3 = arith.addi %arg0, %c1 : index
    %c7 = arith.constant 7 : index
    %4 = arith.minsi %3, %c7 : index
    %c1_3 = arith.constant 1 : index
    %c2_4 = arith.constant 2 : index
    %cst = arith.constant 0xFF800000 : f32
    %c1_i32 = arith.constant 1 : i32
    %5:2 = scf.parallel (%arg2, %arg3) = (%c0, %2) to (%1, %4) step (%c1_3, %c2_4) init (%cst, %c1_i32) -> (f32, i32) {
      %6 = memref.load %arg1[%arg2, %arg3] : memref<?x?xf32>
      %7 = arith.index_cast %arg3 : index to i32
      scf.reduce(%6, %7 : f32, i32) {
      ^bb0(%arg4: f32, %arg5: f32):
        %8 = arith.maximumf %arg4, %arg5 : f32
        scf.reduce.return %8 : f32
      }, {
      ^bb0(%arg4: i32, %arg5: i32):
        %8 = arith.muli %arg4, %arg5 : i32
        scf.reduce.return %8 : i32
      }
    }
    %c0_5 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1_6 = arith.constant 1 : index
    scf.parallel (%arg2) = (%c0_5) to (%c4) step (%c1_6) {
      %c0_7 = arith.constant 0 : index
      memref.store %5#0, %arg1[%arg2, %c0_7] : memref<?x?xf32>
      scf.reduce 
    }
    return %5#0, %5#1 : f32, i32
  }
}

//=== vector accesses and prefetches
func.func @f(%n: index, %s: memref<8x8xf32>) {
  %m = memref.cast %s : memref<8x8xf32> to memref<?x?xf32>
  affine.for %i = 0 to 4 {
    %j = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    affine.prefetch %m[%j, %n], write, locality<2>, instr : memref<?x?xf32>
    %v = affine.vector_load %m[%j * 2, symbol(%n)] : memref<?x?xf32>, vector<4xf32>
    affine.vector_store %v, %m[%j, 0] : memref<?x?xf32>, vector<4xf32>
  }
  return
}
//--- mlir-opt
#map = affine_map<(d0) -> (d0 + 1)>
module {
  func.func @f(%arg0: index, %arg1: memref<8x8xf32>) {
    %cast = memref.cast %arg1 : memref<8x8xf32> to memref<?x?xf32>
    affine.for %arg2 = 0 to 4 {
      %0 = affine.apply #map(%arg2)
      affine.prefetch %cast[%0, %arg0], write, locality<2>, instr : memref<?x?xf32>
      %1 = affine.vector_load %cast[%0 * 2, symbol(%arg0)] : memref<?x?xf32>, vector<4xf32>
      affine.vector_store %1, %cast[%0, 0] : memref<?x?xf32>, vector<4xf32>
    }
    return
  }
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: index, %arg1: memref<8x8xf32>) {
    %cast = memref.cast %arg1 : memref<8x8xf32> to memref<?x?xf32>
    affine.for %arg2 = 0 to 4 {
      affine.prefetch %arg1[%arg2 + 1, symbol(%arg0)], write, locality<2>, instr : memref<8x8xf32>
      %0 = affine.vector_load %cast[%arg2 * 2 + 2, symbol(%arg0)] : memref<?x?xf32>, vector<4xf32>
      affine.vector_store %0, %cast[%arg2 + 1, 0] : memref<?x?xf32>, vector<4xf32>
    }
    return
  }
}
//--- mlir-opt --lower-affine
module {
  func.func @f(%arg0: index, %arg1: memref<8x8xf32>) {
    %cast = memref.cast %arg1 : memref<8x8xf32> to memref<?x?xf32>
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %c4 step %c1 {
      %c1_0 = arith.constant 1 : index
      %0 = arith.addi %arg2, %c1_0 : index
      memref.prefetch %arg1[%0, %arg0], write, locality<2>, instr : memref<8x8xf32>
      %c2 = arith.constant 2 : index
      %1 = arith.muli %0, %c2 overflow<nsw> : index
      %2 = vector.load %cast[%1, %arg0] : memref<?x?xf32>, vector<4xf32>
      %c0_1 = arith.constant 0 : index
      vector.store %2, %cast[%0, %c0_1] : memref<?x?xf32>, vector<4xf32>
    }
    return
  }
}

//=== a reduction of the wrong kind
func.func @f(%x: f32) {
  %r = affine.parallel (%i) = (0) to (4) reduce ("addi") -> f32 {
    affine.yield %x : f32
  }
  return
}
//--- mlir-opt | refuses
line 2: 'affine.parallel' op result type cannot match reduction attribute

//=== a result without a reduction
func.func @f(%x: f32) {
  %r = affine.parallel (%i) = (0) to (4) -> f32 {
    affine.yield %x : f32
  }
  return
}
//--- mlir-opt | refuses
line 2: 'affine.parallel' op a reduction must be specified for each output

//=== fewer bounds than counters
func.func @f() {
  affine.parallel (%i, %j) = (0) to (4, 4) {
  }
  return
}
//--- mlir-opt | refuses: must all match
line 2: 'affine.parallel' op the number of region arguments (2) and the number of map groups for lower (1) and upper bound (2), and the number of steps (2) must all match

//=== a vector of other elements
func.func @f(%m: memref<8xf32>) {
  %v = affine.vector_load %m[0] : memref<8xf32>, vector<4xi32>
  return
}
//--- mlir-opt | refuses
line 2: 'affine.vector_load' op requires memref and vector types of the same elemental type
