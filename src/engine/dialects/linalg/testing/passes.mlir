//=== open sizes are asked for
func.func @f(%x: f32, %C: memref<?x?xf32>, %A: memref<?x8xf32>, %B: memref<8x?xf32>) {
  linalg.fill ins(%x : f32) outs(%C : memref<?x?xf32>)
  linalg.matmul ins(%A, %B : memref<?x8xf32>, memref<8x?xf32>) outs(%C : memref<?x?xf32>)
  return
}
//--- mlir-opt --convert-linalg-to-loops
module {
  func.func @f(%arg0: f32, %arg1: memref<?x?xf32>, %arg2: memref<?x8xf32>, %arg3: memref<8x?xf32>) {
    %c8 = arith.constant 8 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg1, %c0 : memref<?x?xf32>
    %dim_0 = memref.dim %arg1, %c1 : memref<?x?xf32>
    scf.for %arg4 = %c0 to %dim step %c1 {
      scf.for %arg5 = %c0 to %dim_0 step %c1 {
        memref.store %arg0, %arg1[%arg4, %arg5] : memref<?x?xf32>
      }
    }
    %dim_1 = memref.dim %arg2, %c0 : memref<?x8xf32>
    %dim_2 = memref.dim %arg3, %c1 : memref<8x?xf32>
    scf.for %arg4 = %c0 to %dim_1 step %c1 {
      scf.for %arg5 = %c0 to %dim_2 step %c1 {
        scf.for %arg6 = %c0 to %c8 step %c1 {
          %0 = memref.load %arg2[%arg4, %arg6] : memref<?x8xf32>
          %1 = memref.load %arg3[%arg6, %arg5] : memref<8x?xf32>
          %2 = memref.load %arg1[%arg4, %arg5] : memref<?x?xf32>
          %3 = arith.mulf %0, %1 : f32
          %4 = arith.addf %2, %3 : f32
          memref.store %4, %arg1[%arg4, %arg5] : memref<?x?xf32>
        }
      }
    }
    return
  }
}
//--- mlir-opt --convert-linalg-to-affine-loops
module {
  func.func @f(%arg0: f32, %arg1: memref<?x?xf32>, %arg2: memref<?x8xf32>, %arg3: memref<8x?xf32>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg1, %c0 : memref<?x?xf32>
    %dim_0 = memref.dim %arg1, %c1 : memref<?x?xf32>
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to %dim_0 {
        affine.store %arg0, %arg1[%arg4, %arg5] : memref<?x?xf32>
      }
    }
    %dim_1 = memref.dim %arg2, %c0 : memref<?x8xf32>
    %dim_2 = memref.dim %arg3, %c1 : memref<8x?xf32>
    affine.for %arg4 = 0 to %dim_1 {
      affine.for %arg5 = 0 to %dim_2 {
        affine.for %arg6 = 0 to 8 {
          %0 = affine.load %arg2[%arg4, %arg6] : memref<?x8xf32>
          %1 = affine.load %arg3[%arg6, %arg5] : memref<8x?xf32>
          %2 = affine.load %arg1[%arg4, %arg5] : memref<?x?xf32>
          %3 = arith.mulf %0, %1 : f32
          %4 = arith.addf %2, %3 : f32
          affine.store %4, %arg1[%arg4, %arg5] : memref<?x?xf32>
        }
      }
    }
    return
  }
}
//--- mlir-opt --convert-linalg-to-parallel-loops
module {
  func.func @f(%arg0: f32, %arg1: memref<?x?xf32>, %arg2: memref<?x8xf32>, %arg3: memref<8x?xf32>) {
    %c8 = arith.constant 8 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg1, %c0 : memref<?x?xf32>
    %dim_0 = memref.dim %arg1, %c1 : memref<?x?xf32>
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim, %dim_0) step (%c1, %c1) {
      memref.store %arg0, %arg1[%arg4, %arg5] : memref<?x?xf32>
      scf.reduce 
    }
    %dim_1 = memref.dim %arg2, %c0 : memref<?x8xf32>
    %dim_2 = memref.dim %arg3, %c1 : memref<8x?xf32>
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim_1, %dim_2) step (%c1, %c1) {
      scf.for %arg6 = %c0 to %c8 step %c1 {
        %0 = memref.load %arg2[%arg4, %arg6] : memref<?x8xf32>
        %1 = memref.load %arg3[%arg6, %arg5] : memref<8x?xf32>
        %2 = memref.load %arg1[%arg4, %arg5] : memref<?x?xf32>
        %3 = arith.mulf %0, %1 : f32
        %4 = arith.addf %2, %3 : f32
        memref.store %4, %arg1[%arg4, %arg5] : memref<?x?xf32>
      }
      scf.reduce 
    }
    return
  }
}

//=== a window
func.func @f(%P: memref<1x9x2xf32>, %Q: memref<3x2x2xf32>, %O: memref<1x4x2xf32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>} ins(%P, %Q : memref<1x9x2xf32>, memref<3x2x2xf32>) outs(%O : memref<1x4x2xf32>)
  return
}
//--- mlir-opt --convert-linalg-to-loops
#map = affine_map<(d0, d1) -> (d0 * 2 + d1)>
module {
  func.func @f(%arg0: memref<1x9x2xf32>, %arg1: memref<3x2x2xf32>, %arg2: memref<1x4x2xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    scf.for %arg3 = %c0 to %c1 step %c1 {
      scf.for %arg4 = %c0 to %c4 step %c1 {
        scf.for %arg5 = %c0 to %c2 step %c1 {
          scf.for %arg6 = %c0 to %c3 step %c1 {
            scf.for %arg7 = %c0 to %c2 step %c1 {
              %0 = affine.apply #map(%arg4, %arg6)
              %1 = memref.load %arg0[%arg3, %0, %arg7] : memref<1x9x2xf32>
              %2 = memref.load %arg1[%arg6, %arg7, %arg5] : memref<3x2x2xf32>
              %3 = memref.load %arg2[%arg3, %arg4, %arg5] : memref<1x4x2xf32>
              %4 = arith.mulf %1, %2 : f32
              %5 = arith.addf %3, %4 : f32
              memref.store %5, %arg2[%arg3, %arg4, %arg5] : memref<1x4x2xf32>
            }
          }
        }
      }
    }
    return
  }
}
//--- mlir-opt --convert-linalg-to-affine-loops
#map = affine_map<(d0, d1) -> (d0 * 2 + d1)>
module {
  func.func @f(%arg0: memref<1x9x2xf32>, %arg1: memref<3x2x2xf32>, %arg2: memref<1x4x2xf32>) {
    affine.for %arg3 = 0 to 1 {
      affine.for %arg4 = 0 to 4 {
        affine.for %arg5 = 0 to 2 {
          affine.for %arg6 = 0 to 3 {
            affine.for %arg7 = 0 to 2 {
              %0 = affine.apply #map(%arg4, %arg6)
              %1 = affine.load %arg0[%arg3, %0, %arg7] : memref<1x9x2xf32>
              %2 = affine.load %arg1[%arg6, %arg7, %arg5] : memref<3x2x2xf32>
              %3 = affine.load %arg2[%arg3, %arg4, %arg5] : memref<1x4x2xf32>
              %4 = arith.mulf %1, %2 : f32
              %5 = arith.addf %3, %4 : f32
              affine.store %5, %arg2[%arg3, %arg4, %arg5] : memref<1x4x2xf32>
            }
          }
        }
      }
    }
    return
  }
}

//=== counters, a constant index, and a reduction between parallel loops
func.func @f(%P: memref<1x9x2xf32>, %I: memref<2x3xindex>) {
  linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (0, j, i)>, affine_map<(i, j, k) -> (i, k)>], iterator_types = ["parallel", "reduction", "parallel"]}
      ins(%P : memref<1x9x2xf32>) outs(%I : memref<2x3xindex>) {
  ^bb0(%e: f32, %sum: index):
    %j = linalg.index 1 : index
    %next = arith.addi %sum, %j : index
    vector.print %e : f32
    linalg.yield %next : index
  }
  return
}
//--- mlir-opt --convert-linalg-to-loops
module {
  func.func @f(%arg0: memref<1x9x2xf32>, %arg1: memref<2x3xindex>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c9 = arith.constant 9 : index
    %c3 = arith.constant 3 : index
    scf.for %arg2 = %c0 to %c2 step %c1 {
      scf.for %arg3 = %c0 to %c9 step %c1 {
        scf.for %arg4 = %c0 to %c3 step %c1 {
          %0 = memref.load %arg0[%c0, %arg3, %arg2] : memref<1x9x2xf32>
          %1 = memref.load %arg1[%arg2, %arg4] : memref<2x3xindex>
          %2 = arith.addi %1, %arg3 : index
          vector.print %0 : f32
          memref.store %2, %arg1[%arg2, %arg4] : memref<2x3xindex>
        }
      }
    }
    return
  }
}
//--- mlir-opt --convert-linalg-to-affine-loops
module {
  func.func @f(%arg0: memref<1x9x2xf32>, %arg1: memref<2x3xindex>) {
    %c0 = arith.constant 0 : index
    affine.for %arg2 = 0 to 2 {
      affine.for %arg3 = 0 to 9 {
        affine.for %arg4 = 0 to 3 {
          %0 = affine.load %arg0[%c0, %arg3, %arg2] : memref<1x9x2xf32>
          %1 = affine.load %arg1[%arg2, %arg4] : memref<2x3xindex>
          %2 = arith.addi %1, %arg3 : index
          vector.print %0 : f32
          affine.store %2, %arg1[%arg2, %arg4] : memref<2x3xindex>
        }
      }
    }
    return
  }
}
//--- mlir-opt --convert-linalg-to-parallel-loops
module {
  func.func @f(%arg0: memref<1x9x2xf32>, %arg1: memref<2x3xindex>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c9 = arith.constant 9 : index
    %c3 = arith.constant 3 : index
    scf.parallel (%arg2) = (%c0) to (%c2) step (%c1) {
      scf.for %arg3 = %c0 to %c9 step %c1 {
        scf.parallel (%arg4) = (%c0) to (%c3) step (%c1) {
          %0 = memref.load %arg0[%c0, %arg3, %arg2] : memref<1x9x2xf32>
          %1 = memref.load %arg1[%arg2, %arg4] : memref<2x3xindex>
          %2 = arith.addi %1, %arg3 : index
          vector.print %0 : f32
          memref.store %2, %arg1[%arg2, %arg4] : memref<2x3xindex>
          scf.reduce 
        }
      }
      scf.reduce 
    }
    return
  }
}

//=== no loops at all
func.func @f(%x: f32, %S: memref<f32>) {
  linalg.fill ins(%x : f32) outs(%S : memref<f32>)
  return
}
//--- mlir-opt --convert-linalg-to-loops
module {
  func.func @f(%arg0: f32, %arg1: memref<f32>) {
    memref.store %arg0, %arg1[] : memref<f32>
    return
  }
}
//--- mlir-opt --convert-linalg-to-affine-loops
module {
  func.func @f(%arg0: f32, %arg1: memref<f32>) {
    affine.store %arg0, %arg1[] : memref<f32>
    return
  }
}

//=== tensors stay
func.func @f(%x: f32, %v: tensor<4xf32>) {
  %r = linalg.fill ins(%x : f32) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  "test.op"(%r) : (tensor<4xf32>) -> ()
  return
}
//--- mlir-opt --convert-linalg-to-loops
module {
  func.func @f(%arg0: f32, %arg1: tensor<4xf32>) {
    %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
    "test.op"(%0) : (tensor<4xf32>) -> ()
    return
  }
}

//=== the maps behind lists of dimensions
func.func @f(%R: memref<2x2x3xf32>, %m: memref<4xf32>, %S: memref<f32>, %Q: memref<3x2x2xf32>, %O: memref<1x4x2xf32>) {
  linalg.map { math.exp } ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  linalg.reduce { arith.addf } ins(%m : memref<4xf32>) outs(%S : memref<f32>) dimensions = [0]
  linalg.transpose ins(%Q : memref<3x2x2xf32>) outs(%R : memref<2x2x3xf32>) permutation = [1, 2, 0]
  linalg.broadcast ins(%m : memref<4xf32>) outs(%O : memref<1x4x2xf32>) dimensions = [0, 2]
  return
}
//--- mlir-opt --linalg-generalize-named-ops
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
#map2 = affine_map<(d0, d1, d2) -> (d2, d0, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map4 = affine_map<(d0, d1, d2) -> (d1)>
module {
  func.func @f(%arg0: memref<2x2x3xf32>, %arg1: memref<4xf32>, %arg2: memref<f32>, %arg3: memref<3x2x2xf32>, %arg4: memref<1x4x2xf32>) {
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg1 : memref<4xf32>) outs(%arg1 : memref<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = math.exp %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg1 : memref<4xf32>) outs(%arg2 : memref<f32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = arith.addf %out, %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg3 : memref<3x2x2xf32>) outs(%arg0 : memref<2x2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    linalg.generic {indexing_maps = [#map4, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : memref<4xf32>) outs(%arg4 : memref<1x4x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    return
  }
}

//=== what is done to tensors may be merged, dropped and hoisted
func.func @f(%x: f32, %v: tensor<4xf32>, %m: memref<4xf32>, %n: index) {
  scf.for %i = %n to %n step %n {
    %a = linalg.fill ins(%x : f32) outs(%v : tensor<4xf32>) -> tensor<4xf32>
    %b = linalg.fill ins(%x : f32) outs(%v : tensor<4xf32>) -> tensor<4xf32>
    %unused = linalg.exp ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
    linalg.fill ins(%x : f32) outs(%m : memref<4xf32>)
    linalg.fill ins(%x : f32) outs(%m : memref<4xf32>)
    "test.op"(%a, %b) : (tensor<4xf32>, tensor<4xf32>) -> ()
  }
  return
}
//--- mlir-opt --cse
module {
  func.func @f(%arg0: f32, %arg1: tensor<4xf32>, %arg2: memref<4xf32>, %arg3: index) {
    scf.for %arg4 = %arg3 to %arg3 step %arg3 {
      %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
      linalg.fill ins(%arg0 : f32) outs(%arg2 : memref<4xf32>)
      linalg.fill ins(%arg0 : f32) outs(%arg2 : memref<4xf32>)
      "test.op"(%0, %0) : (tensor<4xf32>, tensor<4xf32>) -> ()
    }
    return
  }
}
//--- mlir-opt --loop-invariant-code-motion
module {
  func.func @f(%arg0: f32, %arg1: tensor<4xf32>, %arg2: memref<4xf32>, %arg3: index) {
    %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
    %1 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
    %2 = linalg.exp ins(%arg1 : tensor<4xf32>) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
    scf.for %arg4 = %arg3 to %arg3 step %arg3 {
      linalg.fill ins(%arg0 : f32) outs(%arg2 : memref<4xf32>)
      linalg.fill ins(%arg0 : f32) outs(%arg2 : memref<4xf32>)
      "test.op"(%0, %1) : (tensor<4xf32>, tensor<4xf32>) -> ()
    }
    return
  }
}

//=== open sizes may disagree, so the operation stays in a loop that may not run
func.func @f(%a: tensor<?xf32>, %b: tensor<?xf32>, %n: index, %m: index) {
  scf.for %i = %n to %m step %n {
    %r = linalg.exp ins(%a : tensor<?xf32>) outs(%b : tensor<?xf32>) -> tensor<?xf32>
    "test.op"(%r) : (tensor<?xf32>) -> ()
  }
  return
}
//--- mlir-opt --loop-invariant-code-motion | departs: hoisted-hazard
module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<?xf32>, %arg2: index, %arg3: index) {
    %0 = linalg.exp ins(%arg0 : tensor<?xf32>) outs(%arg1 : tensor<?xf32>) -> tensor<?xf32>
    scf.for %arg4 = %arg2 to %arg3 step %arg2 {
      "test.op"(%0) : (tensor<?xf32>) -> ()
    }
    return
  }
}
