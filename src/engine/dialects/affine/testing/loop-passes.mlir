//=== tiles that are full, partial and longer than their loops
func.func @f(%A: memref<?x?xf32>, %n: index, %m: index, %v: f32) {
  affine.for %i = 0 to %n {
    affine.for %j = 3 to 20 {
      affine.store %v, %A[%i, %j] : memref<?x?xf32>
    }
  }
  affine.for %i = max affine_map<()[s0] -> (s0, 3)>()[%m] to min affine_map<()[s0] -> (s0, 30)>()[%n] step 2 {
    affine.store %v, %A[%i, 0] : memref<?x?xf32>
  }
  affine.for %i = 5 to 6 {
    affine.store %v, %A[%i, 1] : memref<?x?xf32>
  }
  return
}
//--- mlir-opt --affine-loop-tile=tile-size=4
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0)[s0] -> (d0 + 4, s0)>
#map2 = affine_map<(d0) -> (d0 + 4, 20)>
#map3 = affine_map<()[s0] -> (s0, 3)>
#map4 = affine_map<()[s0] -> (s0, 30)>
#map5 = affine_map<(d0)[s0] -> (d0 + 8, s0, 30)>
#map6 = affine_map<(d0) -> (d0 + 1)>
module {
  func.func @f(%arg0: memref<?x?xf32>, %arg1: index, %arg2: index, %arg3: f32) {
    affine.for %arg4 = 0 to %arg1 step 4 {
      affine.for %arg5 = 3 to 20 step 4 {
        affine.for %arg6 = #map(%arg4) to min #map1(%arg4)[%arg1] {
          affine.for %arg7 = #map(%arg5) to min #map2(%arg5) {
            affine.store %arg3, %arg0[%arg6, %arg7] : memref<?x?xf32>
          }
        }
      }
    }
    affine.for %arg4 = max #map3()[%arg2] to min #map4()[%arg1] step 8 {
      affine.for %arg5 = #map(%arg4) to min #map5(%arg4)[%arg1] step 2 {
        affine.store %arg3, %arg0[%arg5, 0] : memref<?x?xf32>
      }
    }
    affine.for %arg4 = 5 to 6 step 4 {
      affine.for %arg5 = #map(%arg4) to #map6(%arg4) {
        affine.store %arg3, %arg0[%arg5, 1] : memref<?x?xf32>
      }
    }
    return
  }
}
//--- mlir-opt --affine-loop-tile=tile-sizes=8 separate
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 8)>
#map2 = affine_map<(d0) -> (d0 + 4)>
#map3 = affine_map<(d0)[s0] -> (d0 + 8, s0)>
#map4 = affine_map<(d0) -> (d0 + 4, 20)>
#map5 = affine_map<()[s0] -> (s0, 3)>
#map6 = affine_map<()[s0] -> (s0, 30)>
#map7 = affine_map<(d0)[s0] -> (d0 + 16, s0, 30)>
#map8 = affine_map<(d0) -> (d0 + 1)>
#set = affine_set<(d0, d1)[s0] : (-d0 + s0 - 8 >= 0, -d1 + 16 >= 0)>
#set1 = affine_set<() : (0 == 0)>
module {
  func.func @f(%arg0: memref<?x?xf32>, %arg1: index, %arg2: index, %arg3: f32) {
    affine.for %arg4 = 0 to %arg1 step 8 {
      affine.for %arg5 = 3 to 20 step 4 {
        affine.if #set(%arg4, %arg5)[%arg1] {
          affine.for %arg6 = #map(%arg4) to #map1(%arg4) {
            affine.for %arg7 = #map(%arg5) to #map2(%arg5) {
              affine.store %arg3, %arg0[%arg6, %arg7] : memref<?x?xf32>
            }
          }
        } else {
          affine.for %arg6 = #map(%arg4) to min #map3(%arg4)[%arg1] {
            affine.for %arg7 = #map(%arg5) to min #map4(%arg5) {
              affine.store %arg3, %arg0[%arg6, %arg7] : memref<?x?xf32>
            }
          }
        }
      }
    }
    affine.for %arg4 = max #map5()[%arg2] to min #map6()[%arg1] step 16 {
      affine.for %arg5 = #map(%arg4) to min #map7(%arg4)[%arg1] step 2 {
        affine.store %arg3, %arg0[%arg5, 0] : memref<?x?xf32>
      }
    }
    affine.for %arg4 = 5 to 6 step 8 {
      affine.if #set1() {
        affine.for %arg5 = #map(%arg4) to #map8(%arg4) {
          affine.store %arg3, %arg0[%arg5, 1] : memref<?x?xf32>
        }
      } else {
        affine.for %arg5 = #map(%arg4) to #map8(%arg4) {
          affine.store %arg3, %arg0[%arg5, 1] : memref<?x?xf32>
        }
      }
    }
    return
  }
}
//--- mlir-opt --affine-loop-normalize=promote-single-iter
#map = affine_map<(d0) -> (d0 + 3)>
#map1 = affine_map<()[s0] -> (s0, 3)>
#map2 = affine_map<()[s0] -> (s0, 30)>
module {
  func.func @f(%arg0: memref<?x?xf32>, %arg1: index, %arg2: index, %arg3: f32) {
    %c5 = arith.constant 5 : index
    affine.for %arg4 = 0 to %arg1 {
      affine.for %arg5 = 0 to 17 {
        %0 = affine.apply #map(%arg5)
        affine.store %arg3, %arg0[%arg4, %0] : memref<?x?xf32>
      }
    }
    affine.for %arg4 = max #map1()[%arg2] to min #map2()[%arg1] step 2 {
      affine.store %arg3, %arg0[%arg4, 0] : memref<?x?xf32>
    }
    affine.store %arg3, %arg0[%c5, 1] : memref<?x?xf32>
    return
  }
}
//--- mlir-opt --affine-parallelize=max-nested=1 --affine-loop-normalize
#map = affine_map<(d0) -> (d0 + 3)>
#map1 = affine_map<(d0) -> (d0 + 5)>
module {
  func.func @f(%arg0: memref<?x?xf32>, %arg1: index, %arg2: index, %arg3: f32) {
    affine.parallel (%arg4) = (0) to (symbol(%arg1)) {
      affine.for %arg5 = 0 to 17 {
        %0 = affine.apply #map(%arg5)
        affine.store %arg3, %arg0[%arg4, %0] : memref<?x?xf32>
      }
    }
    affine.parallel (%arg4) = (max(symbol(%arg2), 3)) to (min(symbol(%arg1), 30)) step (2) {
      affine.store %arg3, %arg0[%arg4, 0] : memref<?x?xf32>
    }
    affine.parallel (%arg4) = (0) to (1) {
      %0 = affine.apply #map1(%arg4)
      affine.store %arg3, %arg0[%0, 1] : memref<?x?xf32>
    }
    return
  }
}

//=== a sum of integers may be tiled, with sizes chosen for a cache
func.func @f(%A: memref<64x48xi32>, %sum: memref<i32>) {
  affine.for %i = 0 to 64 {
    affine.for %j = 0 to 48 {
      %a = affine.load %A[%i, %j] : memref<64x48xi32>
      %s = affine.load %sum[] : memref<i32>
      %t = arith.addi %s, %a : i32
      affine.store %t, %sum[] : memref<i32>
    }
  }
  return
}
//--- mlir-opt --affine-loop-tile=cache-size=1
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 4)>
module {
  func.func @f(%arg0: memref<64x48xi32>, %arg1: memref<i32>) {
    affine.for %arg2 = 0 to 64 step 2 {
      affine.for %arg3 = 0 to 48 step 4 {
        affine.for %arg4 = #map(%arg2) to #map1(%arg2) {
          affine.for %arg5 = #map(%arg3) to #map2(%arg3) {
            %0 = affine.load %arg0[%arg4, %arg5] : memref<64x48xi32>
            %1 = affine.load %arg1[] : memref<i32>
            %2 = arith.addi %1, %0 : i32
            affine.store %2, %arg1[] : memref<i32>
          }
        }
      }
    }
    return
  }
}

//=== nests that neither tiles
func.func @f(%A: memref<16xf32>, %v: f32) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to affine_map<(d0) -> (d0)>(%i) {
      affine.store %v, %A[%j] : memref<16xf32>
    }
  }
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      affine.store %v, %A[%i + %j] : memref<16xf32>
    }
  }
  return
}
//--- mlir-opt --affine-loop-tile=tile-size=2
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: f32) {
    affine.for %arg2 = 0 to 8 {
      affine.for %arg3 = 0 to #map(%arg2) {
        affine.store %arg1, %arg0[%arg3] : memref<16xf32>
      }
    }
    affine.for %arg2 = 0 to 8 {
      affine.for %arg3 = 0 to 8 {
        affine.store %arg1, %arg0[%arg2 + %arg3] : memref<16xf32>
      }
    }
    return
  }
}

//=== a dependence of the distance (1, -1)
func.func @f(%A: memref<?x?xf32>) {
  affine.for %i = 1 to 9 {
    affine.for %j = 0 to 8 {
      %x = affine.load %A[%i - 1, %j + 1] : memref<?x?xf32>
      affine.store %x, %A[%i, %j] : memref<?x?xf32>
    }
  }
  return
}
//--- mlir-opt --affine-loop-tile=tile-size=2 | departs: affine-tile-order
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2)>
module {
  func.func @f(%arg0: memref<?x?xf32>) {
    affine.for %arg1 = 1 to 9 step 2 {
      affine.for %arg2 = 0 to 8 step 2 {
        affine.for %arg3 = #map(%arg1) to #map1(%arg1) {
          affine.for %arg4 = #map(%arg2) to #map1(%arg2) {
            %0 = affine.load %arg0[%arg3 - 1, %arg4 + 1] : memref<?x?xf32>
            affine.store %0, %arg0[%arg3, %arg4] : memref<?x?xf32>
          }
        }
      }
    }
    return
  }
}
//--- mlir-opt --affine-parallelize
module {
  func.func @f(%arg0: memref<?x?xf32>) {
    affine.for %arg1 = 1 to 9 {
      affine.parallel (%arg2) = (0) to (8) {
        %0 = affine.load %arg0[%arg1 - 1, %arg2 + 1] : memref<?x?xf32>
        affine.store %0, %arg0[%arg1, %arg2] : memref<?x?xf32>
      }
    }
    return
  }
}

//=== a sum in a carried value
func.func @f(%A: memref<16xf32>, %v: f32) -> f32 {
  %r = affine.for %i = 1 to 6 step 2 iter_args(%s = %v) -> f32 {
    %x = affine.load %A[%i] : memref<16xf32>
    %t = arith.addf %s, %x : f32
    affine.yield %t : f32
  }
  return %r : f32
}
//--- mlir-opt --affine-parallelize=parallel-reductions
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: f32) -> f32 {
    %0 = affine.parallel (%arg2) = (1) to (6) step (2) reduce ("addf") -> (f32) {
      %2 = affine.load %arg0[%arg2] : memref<16xf32>
      affine.yield %2 : f32
    }
    %1 = arith.addf %arg1, %0 : f32
    return %1 : f32
  }
}
//--- mlir-opt --affine-loop-normalize
#map = affine_map<(d0) -> (d0 * 2 + 1)>
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: f32) -> f32 {
    %0 = affine.for %arg2 = 0 to 3 iter_args(%arg3 = %arg1) -> (f32) {
      %1 = affine.apply #map(%arg2)
      %2 = affine.load %arg0[%1] : memref<16xf32>
      %3 = arith.addf %arg3, %2 : f32
      affine.yield %3 : f32
    }
    return %0 : f32
  }
}
//--- mlir-opt --pass-pipeline=builtin.module(func.func(affine-loop-unroll{unroll-factor=2}))
#map = affine_map<(d0) -> (d0 + 2)>
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: f32) -> f32 {
    %c1 = arith.constant 1 : index
    %c5 = arith.constant 5 : index
    %0 = affine.load %arg0[%c1] : memref<16xf32>
    %1 = arith.addf %arg1, %0 : f32
    %2 = affine.apply #map(%c1)
    %3 = affine.load %arg0[%2] : memref<16xf32>
    %4 = arith.addf %1, %3 : f32
    %5 = affine.load %arg0[%c5] : memref<16xf32>
    %6 = arith.addf %4, %5 : f32
    return %6 : f32
  }
}
//--- mlir-opt --pass-pipeline=builtin.module(func.func(affine-loop-unroll{unroll-factor=2 cleanup-unroll}))
#map = affine_map<(d0) -> (d0 + 2)>
#map1 = affine_map<(d0) -> (d0 + 4)>
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: f32) -> f32 {
    %c1 = arith.constant 1 : index
    %0 = affine.load %arg0[%c1] : memref<16xf32>
    %1 = arith.addf %arg1, %0 : f32
    %2 = affine.apply #map(%c1)
    %3 = affine.load %arg0[%2] : memref<16xf32>
    %4 = arith.addf %1, %3 : f32
    %5 = affine.apply #map1(%c1)
    %6 = affine.load %arg0[%5] : memref<16xf32>
    %7 = arith.addf %4, %6 : f32
    return %7 : f32
  }
}
//--- mlir-opt --pass-pipeline=builtin.module(func.func(affine-loop-unroll{unroll-up-to-factor}))
#map = affine_map<(d0) -> (d0 + 2)>
#map1 = affine_map<(d0) -> (d0 + 4)>
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: f32) -> f32 {
    %c1 = arith.constant 1 : index
    %0 = affine.load %arg0[%c1] : memref<16xf32>
    %1 = arith.addf %arg1, %0 : f32
    %2 = affine.apply #map(%c1)
    %3 = affine.load %arg0[%2] : memref<16xf32>
    %4 = arith.addf %1, %3 : f32
    %5 = affine.apply #map1(%c1)
    %6 = affine.load %arg0[%5] : memref<16xf32>
    %7 = arith.addf %4, %6 : f32
    return %7 : f32
  }
}

//=== unrolling a nest
func.func @f(%A: memref<?x?xf32>, %v: f32) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %A, %c0 : memref<?x?xf32>
  affine.for %i = 0 to %n {
    affine.for %j = 0 to 2 {
      affine.store %v, %A[%i, %j] : memref<?x?xf32>
    }
  }
  return
}
//--- mlir-opt --pass-pipeline=builtin.module(func.func(affine-loop-unroll{unroll-factor=2 unroll-num-reps=2}))
#map = affine_map<()[s0] -> ((s0 floordiv 2) * 2)>
#map1 = affine_map<(d0) -> (d0 + 1)>
module {
  func.func @f(%arg0: memref<?x?xf32>, %arg1: f32) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0_0 : memref<?x?xf32>
    affine.for %arg2 = 0 to #map()[%dim] step 2 {
      affine.store %arg1, %arg0[%arg2, %c0] : memref<?x?xf32>
      %0 = affine.apply #map1(%c0)
      affine.store %arg1, %arg0[%arg2, %0] : memref<?x?xf32>
      %1 = affine.apply #map1(%arg2)
      affine.store %arg1, %arg0[%1, %c0] : memref<?x?xf32>
      %2 = affine.apply #map1(%c0)
      affine.store %arg1, %arg0[%1, %2] : memref<?x?xf32>
    }
    affine.for %arg2 = #map()[%dim] to %dim {
      affine.store %arg1, %arg0[%arg2, %c0] : memref<?x?xf32>
      %0 = affine.apply #map1(%c0)
      affine.store %arg1, %arg0[%arg2, %0] : memref<?x?xf32>
    }
    return
  }
}
//--- mlir-opt --pass-pipeline=builtin.module(func.func(affine-loop-unroll{unroll-factor=-1 unroll-full-threshold=2}))
#map = affine_map<(d0) -> (d0 + 1)>
module {
  func.func @f(%arg0: memref<?x?xf32>, %arg1: f32) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0_0 : memref<?x?xf32>
    affine.for %arg2 = 0 to %dim {
      affine.store %arg1, %arg0[%arg2, %c0] : memref<?x?xf32>
      %0 = affine.apply #map(%c0)
      affine.store %arg1, %arg0[%arg2, %0] : memref<?x?xf32>
    }
    return
  }
}

//=== a trip count that may be negative
func.func @f(%A: memref<16xf32>, %n: index, %v: f32) {
  affine.for %i = 0 to %n {
    affine.store %v, %A[%i] : memref<16xf32>
  }
  return
}
//--- mlir-opt --pass-pipeline=builtin.module(func.func(affine-loop-unroll{unroll-factor=2})) | departs: affine-unroll-remainder
#map = affine_map<()[s0] -> ((s0 floordiv 2) * 2)>
#map1 = affine_map<(d0) -> (d0 + 1)>
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: index, %arg2: f32) {
    affine.for %arg3 = 0 to #map()[%arg1] step 2 {
      affine.store %arg2, %arg0[%arg3] : memref<16xf32>
      %0 = affine.apply #map1(%arg3)
      affine.store %arg2, %arg0[%0] : memref<16xf32>
    }
    affine.for %arg3 = #map()[%arg1] to %arg1 {
      affine.store %arg2, %arg0[%arg3] : memref<16xf32>
    }
    return
  }
}

//=== a loop that yields its counter
func.func @f(%n: index) -> index {
  %r = affine.for %i = 0 to 4 iter_args(%p = %n) -> index {
    vector.print %p : index
    affine.yield %i : index
  }
  return %r : index
}
//--- mlir-opt --pass-pipeline=builtin.module(func.func(affine-loop-unroll{unroll-factor=2})) | departs: affine-unroll-yield
#map = affine_map<(d0) -> (d0 + 1)>
module {
  func.func @f(%arg0: index) -> index {
    %0 = affine.for %arg1 = 0 to 4 step 2 iter_args(%arg2 = %arg0) -> (index) {
      vector.print %arg2 : index
      %1 = affine.apply #map(%arg1)
      vector.print %arg1 : index
      affine.yield %arg1 : index
    }
    return %0 : index
  }
}

//=== invariant loads, stores and conditions
func.func @f(%A: memref<16xf32>, %B: memref<16xf32>, %C: memref<16xf32>, %n: index, %v: f32) {
  affine.for %i = 0 to 16 {
    affine.for %j = 0 to %n {
      %a = affine.load %A[%i] : memref<16xf32>
      %b = arith.mulf %a, %v : f32
      affine.store %b, %B[%j] : memref<16xf32>
    }
    affine.if affine_set<()[s0] : (s0 - 2 >= 0)>()[%n] {
      affine.store %v, %C[0] : memref<16xf32>
    }
  }
  return
}
//--- mlir-opt --affine-loop-invariant-code-motion
#set = affine_set<()[s0] : (s0 - 2 >= 0)>
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: memref<16xf32>, %arg2: memref<16xf32>, %arg3: index, %arg4: f32) {
    affine.if #set()[%arg3] {
      affine.store %arg4, %arg2[0] : memref<16xf32>
    }
    affine.for %arg5 = 0 to 16 {
      %0 = affine.load %arg0[%arg5] : memref<16xf32>
      %1 = arith.mulf %0, %arg4 : f32
      affine.for %arg6 = 0 to %arg3 {
        affine.store %1, %arg1[%arg6] : memref<16xf32>
      }
    }
    return
  }
}

//=== a store in a loop that may not run
func.func @f(%A: memref<16xf32>, %n: index, %v: f32) {
  affine.for %i = 0 to %n {
    affine.store %v, %A[0] : memref<16xf32>
  }
  return
}
//--- mlir-opt --affine-loop-invariant-code-motion | departs: affine-hoisted-early
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: index, %arg2: f32) {
    affine.store %arg2, %arg0[0] : memref<16xf32>
    affine.for %arg3 = 0 to %arg1 {
    }
    return
  }
}

//=== a buffer that a call passes twice
func.func @shift(%from: memref<16xf32>, %to: memref<16xf32>) {
  affine.for %i = 0 to 15 {
    %first = affine.load %from[1] : memref<16xf32>
    %x = arith.addf %first, %first : f32
    affine.store %x, %to[%i + 1] : memref<16xf32>
  }
  return
}
func.func @f(%A: memref<16xf32>) {
  call @shift(%A, %A) : (memref<16xf32>, memref<16xf32>) -> ()
  return
}
//--- mlir-opt --affine-parallelize | departs: affine-unseen-dependence
module {
  func.func @shift(%arg0: memref<16xf32>, %arg1: memref<16xf32>) {
    affine.parallel (%arg2) = (0) to (15) {
      %0 = affine.load %arg0[1] : memref<16xf32>
      %1 = arith.addf %0, %0 : f32
      affine.store %1, %arg1[%arg2 + 1] : memref<16xf32>
    }
    return
  }
  func.func @f(%arg0: memref<16xf32>) {
    call @shift(%arg0, %arg0) : (memref<16xf32>, memref<16xf32>) -> ()
    return
  }
}
//--- mlir-opt --affine-loop-invariant-code-motion | departs: affine-unseen-dependence
module {
  func.func @shift(%arg0: memref<16xf32>, %arg1: memref<16xf32>) {
    %0 = affine.load %arg0[1] : memref<16xf32>
    %1 = arith.addf %0, %0 : f32
    affine.for %arg2 = 0 to 15 {
      affine.store %1, %arg1[%arg2 + 1] : memref<16xf32>
    }
    return
  }
  func.func @f(%arg0: memref<16xf32>) {
    call @shift(%arg0, %arg0) : (memref<16xf32>, memref<16xf32>) -> ()
    return
  }
}

//=== stored and loaded values that are at hand
func.func @f(%A: memref<16xf32>, %B: memref<16xf32>, %v: f32) {
  %t = memref.alloc() : memref<16xf32>
  affine.for %i = 0 to 15 {
    affine.store %v, %A[%i] : memref<16xf32>
    %a = affine.load %A[%i + 1] : memref<16xf32>
    affine.store %a, %t[%i] : memref<16xf32>
    affine.store %a, %A[%i] : memref<16xf32>
    %k = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    %again = affine.load %A[%k] : memref<16xf32>
    affine.for %j = 0 to 4 {
      %b = affine.load %t[%i] : memref<16xf32>
      %c = affine.load %A[%i] : memref<16xf32>
      %d = arith.addf %b, %c : f32
      %e = arith.addf %d, %again : f32
      affine.store %e, %B[%j] : memref<16xf32>
    }
  }
  memref.dealloc %t : memref<16xf32>
  return
}
//--- mlir-opt --affine-scalrep
#map = affine_map<(d0) -> (d0 + 1)>
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: memref<16xf32>, %arg2: f32) {
    affine.for %arg3 = 0 to 15 {
      %0 = affine.load %arg0[%arg3 + 1] : memref<16xf32>
      affine.store %0, %arg0[%arg3] : memref<16xf32>
      %1 = affine.apply #map(%arg3)
      affine.for %arg4 = 0 to 4 {
        %2 = affine.load %arg0[%arg3] : memref<16xf32>
        %3 = arith.addf %0, %2 : f32
        %4 = arith.addf %3, %0 : f32
        affine.store %4, %arg1[%arg4] : memref<16xf32>
      }
    }
    return
  }
}

//=== a vector of which one element is overwritten
func.func @f(%A: memref<16xf32>, %pair: vector<2xf32>, %v: f32) {
  affine.vector_store %pair, %A[0] : memref<16xf32>, vector<2xf32>
  affine.store %v, %A[0] : memref<16xf32>
  return
}
//--- mlir-opt --affine-scalrep | departs: affine-partial-overwrite
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: vector<2xf32>, %arg2: f32) {
    affine.store %arg2, %arg0[0] : memref<16xf32>
    return
  }
}

//=== a producer and its consumer
func.func @f(%A: memref<16xf32>, %B: memref<16xf32>) {
  %t = memref.alloc() : memref<16xf32>
  affine.for %i = 0 to 16 {
    %a = affine.load %A[%i] : memref<16xf32>
    affine.store %a, %t[%i] : memref<16xf32>
  }
  affine.for %i = 0 to 16 {
    %b = affine.load %t[%i] : memref<16xf32>
    affine.store %b, %B[%i] : memref<16xf32>
  }
  return
}
//--- mlir-opt --affine-loop-fusion
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: memref<16xf32>) {
    %alloc = memref.alloc() : memref<1xf32>
    affine.for %arg2 = 0 to 16 {
      %0 = affine.load %arg0[%arg2] : memref<16xf32>
      affine.store %0, %alloc[0] : memref<1xf32>
      %1 = affine.load %alloc[0] : memref<1xf32>
      affine.store %1, %arg1[%arg2] : memref<16xf32>
    }
    return
  }
}
//--- mlir-opt --affine-loop-fusion=mode=sibling
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: memref<16xf32>) {
    %alloc = memref.alloc() : memref<16xf32>
    affine.for %arg2 = 0 to 16 {
      %0 = affine.load %arg0[%arg2] : memref<16xf32>
      affine.store %0, %alloc[%arg2] : memref<16xf32>
    }
    affine.for %arg2 = 0 to 16 {
      %0 = affine.load %alloc[%arg2] : memref<16xf32>
      affine.store %0, %arg1[%arg2] : memref<16xf32>
    }
    return
  }
}

//=== a producer that is computed again
func.func @f(%A: memref<16xf32>, %B: memref<4x16xf32>) {
  %t = memref.alloc() : memref<16xf32>
  affine.for %i = 0 to 16 {
    %a = affine.load %A[%i] : memref<16xf32>
    affine.store %a, %t[%i] : memref<16xf32>
  }
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 16 {
      %b = affine.load %t[%j] : memref<16xf32>
      affine.store %b, %B[%i, %j] : memref<4x16xf32>
    }
  }
  return
}
//--- mlir-opt --affine-loop-fusion=maximal
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: memref<4x16xf32>) {
    %alloc = memref.alloc() : memref<1xf32>
    affine.for %arg2 = 0 to 4 {
      affine.for %arg3 = 0 to 16 {
        %0 = affine.load %arg0[%arg3] : memref<16xf32>
        affine.store %0, %alloc[0] : memref<1xf32>
        %1 = affine.load %alloc[0] : memref<1xf32>
        affine.store %1, %arg1[%arg2, %arg3] : memref<4x16xf32>
      }
    }
    return
  }
}
//--- mlir-opt --affine-loop-fusion=compute-tolerance=0.7
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: memref<4x16xf32>) {
    %alloc = memref.alloc() : memref<1xf32>
    affine.for %arg2 = 0 to 4 {
      affine.for %arg3 = 0 to 16 {
        %0 = affine.load %arg0[%arg3] : memref<16xf32>
        affine.store %0, %alloc[0] : memref<1xf32>
        %1 = affine.load %alloc[0] : memref<1xf32>
        affine.store %1, %arg1[%arg2, %arg3] : memref<4x16xf32>
      }
    }
    return
  }
}

//=== a store in the else of a condition that holds once
func.func @f(%A: memref<16xf32>, %v: f32) {
  affine.for %i = 0 to 10 {
    affine.if affine_set<(d0) : (d0 == 0)>(%i) {
    } else {
      affine.store %v, %A[0] : memref<16xf32>
    }
  }
  return
}
//--- mlir-opt --affine-parallelize | departs: affine-unseen-dependence
#set = affine_set<(d0) : (d0 == 0)>
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: f32) {
    affine.parallel (%arg2) = (0) to (10) {
      affine.if #set(%arg2) {
      } else {
        affine.store %arg1, %arg0[0] : memref<16xf32>
      }
    }
    return
  }
}
