//=== fill
!f32_1 = memref<?xf32>
func.func @f(%f32_1: !f32_1, %x: f32) {
  linalg.fill ins(%x : f32) outs(%f32_1 : !f32_1)
  return
}
//--- mlir-opt --linalg-generalize-named-ops
#map = affine_map<(d0) -> ()>
#map1 = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: f32) {
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%arg1 : f32) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    return
  }
}

//=== copy
!f32_1 = memref<?xf32>
func.func @f(%f32_1: !f32_1) {
  linalg.copy ins(%f32_1 : !f32_1) outs(%f32_1 : !f32_1)
  return
}
//--- mlir-opt --linalg-generalize-named-ops
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: memref<?xf32>) {
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    return
  }
}

//=== element by element
!f32_1 = memref<?xf32>
!i1_1 = memref<?xi1>
!i32_1 = memref<?xi32>
func.func @f(%f32_1: !f32_1, %i1_1: !i1_1, %i32_1: !i32_1) {
  linalg.exp ins(%f32_1 : !f32_1) outs(%f32_1 : !f32_1)
  linalg.log ins(%f32_1 : !f32_1) outs(%f32_1 : !f32_1)
  linalg.abs ins(%f32_1 : !f32_1) outs(%f32_1 : !f32_1)
  linalg.ceil ins(%f32_1 : !f32_1) outs(%f32_1 : !f32_1)
  linalg.floor ins(%f32_1 : !f32_1) outs(%f32_1 : !f32_1)
  linalg.negf ins(%f32_1 : !f32_1) outs(%f32_1 : !f32_1)
  linalg.reciprocal ins(%f32_1 : !f32_1) outs(%f32_1 : !f32_1)
  linalg.round ins(%f32_1 : !f32_1) outs(%f32_1 : !f32_1)
  linalg.sqrt ins(%f32_1 : !f32_1) outs(%f32_1 : !f32_1)
  linalg.rsqrt ins(%f32_1 : !f32_1) outs(%f32_1 : !f32_1)
  linalg.square ins(%f32_1 : !f32_1) outs(%f32_1 : !f32_1)
  linalg.tanh ins(%f32_1 : !f32_1) outs(%f32_1 : !f32_1)
  linalg.erf ins(%f32_1 : !f32_1) outs(%f32_1 : !f32_1)
  linalg.add ins(%f32_1, %f32_1 : !f32_1, !f32_1) outs(%f32_1 : !f32_1)
  linalg.sub ins(%f32_1, %f32_1 : !f32_1, !f32_1) outs(%f32_1 : !f32_1)
  linalg.mul ins(%f32_1, %f32_1 : !f32_1, !f32_1) outs(%f32_1 : !f32_1)
  linalg.div ins(%f32_1, %f32_1 : !f32_1, !f32_1) outs(%f32_1 : !f32_1)
  linalg.div_unsigned ins(%i32_1, %i32_1 : !i32_1, !i32_1) outs(%i32_1 : !i32_1)
  linalg.max ins(%f32_1, %f32_1 : !f32_1, !f32_1) outs(%f32_1 : !f32_1)
  linalg.min ins(%f32_1, %f32_1 : !f32_1, !f32_1) outs(%f32_1 : !f32_1)
  linalg.powf ins(%f32_1, %f32_1 : !f32_1, !f32_1) outs(%f32_1 : !f32_1)
  linalg.select ins(%i1_1, %f32_1, %f32_1 : !i1_1, !f32_1, !f32_1) outs(%f32_1 : !f32_1)
  return
}
//--- mlir-opt --linalg-generalize-named-ops
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xi1>, %arg2: memref<?xi32>) {
    %cst = arith.constant 1.000000e+00 : f32
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = math.exp %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = math.log %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = math.absf %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = math.ceil %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = math.floor %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = arith.negf %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = arith.divf %cst, %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = math.round %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = math.sqrt %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = math.rsqrt %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = arith.mulf %in, %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = math.tanh %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = math.erf %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg0 : memref<?xf32>, memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.addf %in, %in_0 : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg0 : memref<?xf32>, memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.subf %in, %in_0 : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg0 : memref<?xf32>, memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg0 : memref<?xf32>, memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.divf %in, %in_0 : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg2, %arg2 : memref<?xi32>, memref<?xi32>) outs(%arg2 : memref<?xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %0 = arith.divui %in, %in_0 : i32
      linalg.yield %0 : i32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg0 : memref<?xf32>, memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.maximumf %in, %in_0 : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg0 : memref<?xf32>, memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.minimumf %in, %in_0 : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg0 : memref<?xf32>, memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = math.powf %in, %in_0 : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map, #map], iterator_types = ["parallel"]} ins(%arg1, %arg0, %arg0 : memref<?xi1>, memref<?xf32>, memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: i1, %in_0: f32, %in_1: f32, %out: f32):
      %0 = arith.select %in, %in_0, %in_1 : f32
      linalg.yield %0 : f32
    }
    return
  }
}

//=== matrix products
!f32_2 = memref<?x?xf32>
!f32_3 = memref<?x?x?xf32>
func.func @f(%f32_2: !f32_2, %f32_3: !f32_3) {
  linalg.matmul ins(%f32_2, %f32_2 : !f32_2, !f32_2) outs(%f32_2 : !f32_2)
  linalg.batch_matmul ins(%f32_3, %f32_3 : !f32_3, !f32_3) outs(%f32_3 : !f32_3)
  linalg.batch_reduce_matmul ins(%f32_3, %f32_3 : !f32_3, !f32_3) outs(%f32_2 : !f32_2)
  return
}
//--- mlir-opt --linalg-generalize-named-ops
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d1, d2)>
module {
  func.func @f(%arg0: memref<?x?xf32>, %arg1: memref<?x?x?xf32>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg0 : memref<?x?xf32>, memref<?x?xf32>) outs(%arg0 : memref<?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg1, %arg1 : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%arg1 : memref<?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map4, #map6], iterator_types = ["reduction", "parallel", "parallel", "reduction"]} ins(%arg1, %arg1 : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%arg0 : memref<?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    return
  }
}

//=== vector products
!f32_0 = memref<f32>
!f32_1 = memref<?xf32>
!f32_2 = memref<?x?xf32>
!f32_3 = memref<?x?x?xf32>
func.func @f(%f32_0: !f32_0, %f32_1: !f32_1, %f32_2: !f32_2, %f32_3: !f32_3) {
  linalg.dot ins(%f32_1, %f32_1 : !f32_1, !f32_1) outs(%f32_0 : !f32_0)
  linalg.matvec ins(%f32_2, %f32_1 : !f32_2, !f32_1) outs(%f32_1 : !f32_1)
  linalg.vecmat ins(%f32_1, %f32_2 : !f32_1, !f32_2) outs(%f32_1 : !f32_1)
  linalg.batch_matvec ins(%f32_3, %f32_2 : !f32_3, !f32_2) outs(%f32_2 : !f32_2)
  linalg.batch_vecmat ins(%f32_2, %f32_3 : !f32_2, !f32_3) outs(%f32_2 : !f32_2)
  return
}
//--- mlir-opt --linalg-generalize-named-ops
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d1)>
#map4 = affine_map<(d0, d1) -> (d0)>
#map5 = affine_map<(d0, d1) -> (d1, d0)>
#map6 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map7 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map8 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map9 = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
module {
  func.func @f(%arg0: memref<f32>, %arg1: memref<?xf32>, %arg2: memref<?x?xf32>, %arg3: memref<?x?x?xf32>) {
    linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%arg1, %arg1 : memref<?xf32>, memref<?xf32>) outs(%arg0 : memref<f32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "reduction"]} ins(%arg2, %arg1 : memref<?x?xf32>, memref<?xf32>) outs(%arg1 : memref<?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map5, #map4], iterator_types = ["parallel", "reduction"]} ins(%arg1, %arg2 : memref<?xf32>, memref<?x?xf32>) outs(%arg1 : memref<?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg3, %arg2 : memref<?x?x?xf32>, memref<?x?xf32>) outs(%arg2 : memref<?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map7, #map9, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %arg3 : memref<?x?xf32>, memref<?x?x?xf32>) outs(%arg2 : memref<?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    return
  }
}

//=== quantized products
!i32_2 = memref<?x?xi32>
!i8_2 = memref<?x?xi8>
!i32_3 = memref<?x?x?xi32>
!i8_3 = memref<?x?x?xi8>
func.func @f(%i32_2: !i32_2, %i8_2: !i8_2, %i32_3: !i32_3, %i8_3: !i8_3, %z: i32) {
  linalg.quantized_matmul ins(%i8_2, %i8_2, %z, %z : !i8_2, !i8_2, i32, i32) outs(%i32_2 : !i32_2)
  linalg.quantized_batch_matmul ins(%i8_3, %i8_3, %z, %z : !i8_3, !i8_3, i32, i32) outs(%i32_3 : !i32_3)
  return
}
//--- mlir-opt --linalg-generalize-named-ops
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> ()>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map6 = affine_map<(d0, d1, d2, d3) -> ()>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f(%arg0: memref<?x?xi32>, %arg1: memref<?x?xi8>, %arg2: memref<?x?x?xi32>, %arg3: memref<?x?x?xi8>, %arg4: i32) {
    linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1, %arg1, %arg4, %arg4 : memref<?x?xi8>, memref<?x?xi8>, i32, i32) outs(%arg0 : memref<?x?xi32>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %0 = arith.extsi %in : i8 to i32
      %1 = arith.subi %0, %in_1 : i32
      %2 = arith.extsi %in_0 : i8 to i32
      %3 = arith.subi %2, %in_2 : i32
      %4 = arith.muli %1, %3 : i32
      %5 = arith.addi %out, %4 : i32
      linalg.yield %5 : i32
    }
    linalg.generic {indexing_maps = [#map4, #map5, #map6, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg3, %arg3, %arg4, %arg4 : memref<?x?x?xi8>, memref<?x?x?xi8>, i32, i32) outs(%arg2 : memref<?x?x?xi32>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %0 = arith.extsi %in : i8 to i32
      %1 = arith.subi %0, %in_1 : i32
      %2 = arith.extsi %in_0 : i8 to i32
      %3 = arith.subi %2, %in_2 : i32
      %4 = arith.muli %1, %3 : i32
      %5 = arith.addi %out, %4 : i32
      linalg.yield %5 : i32
    }
    return
  }
}

//=== tiled products
!f32_4 = memref<?x?x?x?xf32>
!f32_5 = memref<?x?x?x?x?xf32>
func.func @f(%f32_4: !f32_4, %f32_5: !f32_5) {
  linalg.mmt4d ins(%f32_4, %f32_4 : !f32_4, !f32_4) outs(%f32_4 : !f32_4)
  linalg.batch_mmt4d ins(%f32_5, %f32_5 : !f32_5, !f32_5) outs(%f32_5 : !f32_5)
  return
}
//--- mlir-opt --linalg-generalize-named-ops
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d2, d3, d5)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d1, d2, d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d3, d4)>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d3, d4, d6)>
#map4 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d2, d3, d5, d6)>
#map5 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d4, d5)>
module {
  func.func @f(%arg0: memref<?x?x?x?xf32>, %arg1: memref<?x?x?x?x?xf32>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction", "parallel", "parallel", "reduction"]} ins(%arg0, %arg0 : memref<?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%arg0 : memref<?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction", "parallel", "parallel", "reduction"]} ins(%arg1, %arg1 : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%arg1 : memref<?x?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    return
  }
}

//=== plain convolutions
!f32_1 = memref<?xf32>
!f32_2 = memref<?x?xf32>
!f32_3 = memref<?x?x?xf32>
func.func @f(%f32_1: !f32_1, %f32_2: !f32_2, %f32_3: !f32_3) {
  linalg.conv_1d ins(%f32_1, %f32_1 : !f32_1, !f32_1) outs(%f32_1 : !f32_1)
  linalg.conv_2d ins(%f32_2, %f32_2 : !f32_2, !f32_2) outs(%f32_2 : !f32_2)
  linalg.conv_3d ins(%f32_3, %f32_3 : !f32_3, !f32_3) outs(%f32_3 : !f32_3)
  return
}
//--- mlir-opt --linalg-generalize-named-ops
#map = affine_map<(d0, d1) -> (d0 + d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0 + d2, d1 + d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
#map6 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0 + d3, d1 + d4, d2 + d5)>
#map7 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d3, d4, d5)>
#map8 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2)>
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: memref<?x?xf32>, %arg2: memref<?x?x?xf32>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg0 : memref<?xf32>, memref<?xf32>) outs(%arg0 : memref<?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%arg1, %arg1 : memref<?x?xf32>, memref<?x?xf32>) outs(%arg1 : memref<?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg2, %arg2 : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%arg2 : memref<?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    return
  }
}

//=== convolutions
!f32_3 = memref<?x?x?xf32>
!f32_4 = memref<?x?x?x?xf32>
!i32_4 = memref<?x?x?x?xi32>
!i8_4 = memref<?x?x?x?xi8>
!f32_5 = memref<?x?x?x?x?xf32>
!i32_5 = memref<?x?x?x?x?xi32>
!i8_5 = memref<?x?x?x?x?xi8>
func.func @f(%f32_3: !f32_3, %f32_4: !f32_4, %i32_4: !i32_4, %i8_4: !i8_4, %f32_5: !f32_5, %i32_5: !i32_5, %i8_5: !i8_5, %z: i32) {
  linalg.conv_1d_nwc_wcf {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%f32_3, %f32_3 : !f32_3, !f32_3) outs(%f32_3 : !f32_3)
  linalg.conv_1d_ncw_fcw {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%f32_3, %f32_3 : !f32_3, !f32_3) outs(%f32_3 : !f32_3)
  linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%f32_4, %f32_4 : !f32_4, !f32_4) outs(%f32_4 : !f32_4)
  linalg.conv_2d_nhwc_fhwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%f32_4, %f32_4 : !f32_4, !f32_4) outs(%f32_4 : !f32_4)
  linalg.conv_2d_nchw_fchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%f32_4, %f32_4 : !f32_4, !f32_4) outs(%f32_4 : !f32_4)
  linalg.conv_2d_ngchw_fgchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%f32_5, %f32_5 : !f32_5, !f32_5) outs(%f32_5 : !f32_5)
  linalg.conv_2d_ngchw_gfchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%f32_5, %f32_5 : !f32_5, !f32_5) outs(%f32_5 : !f32_5)
  linalg.conv_2d_nhwgc_gfhwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%f32_5, %f32_5 : !f32_5, !f32_5) outs(%f32_5 : !f32_5)
  linalg.conv_3d_ndhwc_dhwcf {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%f32_5, %f32_5 : !f32_5, !f32_5) outs(%f32_5 : !f32_5)
  linalg.conv_3d_ncdhw_fcdhw {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%f32_5, %f32_5 : !f32_5, !f32_5) outs(%f32_5 : !f32_5)
  linalg.conv_2d_nhwc_hwcf_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4, %i8_4, %z, %z : !i8_4, !i8_4, i32, i32) outs(%i32_4 : !i32_4)
  linalg.conv_2d_nhwc_fhwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4, %i8_4, %z, %z : !i8_4, !i8_4, i32, i32) outs(%i32_4 : !i32_4)
  linalg.conv_2d_nchw_fchw_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4, %i8_4, %z, %z : !i8_4, !i8_4, i32, i32) outs(%i32_4 : !i32_4)
  linalg.conv_2d_ngchw_gfchw_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_5, %i8_5, %z, %z : !i8_5, !i8_5, i32, i32) outs(%i32_5 : !i32_5)
  linalg.conv_2d_nhwgc_gfhwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_5, %i8_5, %z, %z : !i8_5, !i8_5, i32, i32) outs(%i32_5 : !i32_5)
  linalg.conv_3d_ndhwc_dhwcf_q {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%i8_5, %i8_5, %z, %z : !i8_5, !i8_5, i32, i32) outs(%i32_5 : !i32_5)
  return
}
//--- mlir-opt --linalg-generalize-named-ops
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 * 2 + d3 * 5, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d2)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d2 * 2 + d4 * 5)>
#map4 = affine_map<(d0, d1, d2, d3, d4) -> (d1, d3, d4)>
#map5 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d6)>
#map6 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d4, d5, d6, d3)>
#map7 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
#map8 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d4, d5, d6)>
#map9 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d4, d2 * 2 + d5 * 5, d3 * 3 + d6 * 6)>
#map10 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d1, d4, d5, d6)>
#map11 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d3 * 2 + d6 * 5, d4 * 3 + d7 * 6)>
#map12 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d2, d1, d5, d6, d7)>
#map13 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
#map14 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d2, d5, d6, d7)>
#map15 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3, d7)>
#map16 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d3, d4, d5, d6, d7)>
#map17 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3 * 4 + d7 * 7, d8)>
#map18 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d6, d7, d8, d4)>
#map19 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d4)>
#map20 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d5, d2 * 2 + d6 * 5, d3 * 3 + d7 * 6, d4 * 4 + d8 * 7)>
#map21 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d1, d5, d6, d7, d8)>
#map22 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>
#map23 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> ()>
#map24 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> ()>
module {
  func.func @f(%arg0: memref<?x?x?xf32>, %arg1: memref<?x?x?x?xf32>, %arg2: memref<?x?x?x?xi32>, %arg3: memref<?x?x?x?xi8>, %arg4: memref<?x?x?x?x?xf32>, %arg5: memref<?x?x?x?x?xi32>, %arg6: memref<?x?x?x?x?xi8>, %arg7: i32) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg0 : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%arg0 : memref<?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg0 : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%arg0 : memref<?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map5, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg1, %arg1 : memref<?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%arg1 : memref<?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map5, #map8, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg1, %arg1 : memref<?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%arg1 : memref<?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map10, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg1, %arg1 : memref<?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%arg1 : memref<?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map11, #map12, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg4, %arg4 : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%arg4 : memref<?x?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map11, #map14, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg4, %arg4 : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%arg4 : memref<?x?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map15, #map16, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg4, %arg4 : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%arg4 : memref<?x?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map17, #map18, #map19], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "reduction"]} ins(%arg4, %arg4 : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%arg4 : memref<?x?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map20, #map21, #map19], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "reduction"]} ins(%arg4, %arg4 : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%arg4 : memref<?x?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map5, #map6, #map22, #map22, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg3, %arg3, %arg7, %arg7 : memref<?x?x?x?xi8>, memref<?x?x?x?xi8>, i32, i32) outs(%arg2 : memref<?x?x?x?xi32>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %0 = arith.extsi %in : i8 to i32
      %1 = arith.subi %0, %in_1 : i32
      %2 = arith.extsi %in_0 : i8 to i32
      %3 = arith.subi %2, %in_2 : i32
      %4 = arith.muli %1, %3 : i32
      %5 = arith.addi %out, %4 : i32
      linalg.yield %5 : i32
    }
    linalg.generic {indexing_maps = [#map5, #map8, #map22, #map22, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg3, %arg3, %arg7, %arg7 : memref<?x?x?x?xi8>, memref<?x?x?x?xi8>, i32, i32) outs(%arg2 : memref<?x?x?x?xi32>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %0 = arith.extsi %in : i8 to i32
      %1 = arith.subi %0, %in_1 : i32
      %2 = arith.extsi %in_0 : i8 to i32
      %3 = arith.subi %2, %in_2 : i32
      %4 = arith.muli %1, %3 : i32
      %5 = arith.addi %out, %4 : i32
      linalg.yield %5 : i32
    }
    linalg.generic {indexing_maps = [#map9, #map10, #map22, #map22, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg3, %arg3, %arg7, %arg7 : memref<?x?x?x?xi8>, memref<?x?x?x?xi8>, i32, i32) outs(%arg2 : memref<?x?x?x?xi32>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %0 = arith.extsi %in : i8 to i32
      %1 = arith.subi %0, %in_1 : i32
      %2 = arith.extsi %in_0 : i8 to i32
      %3 = arith.subi %2, %in_2 : i32
      %4 = arith.muli %1, %3 : i32
      %5 = arith.addi %out, %4 : i32
      linalg.yield %5 : i32
    }
    linalg.generic {indexing_maps = [#map11, #map14, #map23, #map23, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg6, %arg6, %arg7, %arg7 : memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi8>, i32, i32) outs(%arg5 : memref<?x?x?x?x?xi32>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %0 = arith.extsi %in : i8 to i32
      %1 = arith.subi %0, %in_1 : i32
      %2 = arith.extsi %in_0 : i8 to i32
      %3 = arith.subi %2, %in_2 : i32
      %4 = arith.muli %1, %3 : i32
      %5 = arith.addi %out, %4 : i32
      linalg.yield %5 : i32
    }
    linalg.generic {indexing_maps = [#map15, #map16, #map23, #map23, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg6, %arg6, %arg7, %arg7 : memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi8>, i32, i32) outs(%arg5 : memref<?x?x?x?x?xi32>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %0 = arith.extsi %in : i8 to i32
      %1 = arith.subi %0, %in_1 : i32
      %2 = arith.extsi %in_0 : i8 to i32
      %3 = arith.subi %2, %in_2 : i32
      %4 = arith.muli %1, %3 : i32
      %5 = arith.addi %out, %4 : i32
      linalg.yield %5 : i32
    }
    linalg.generic {indexing_maps = [#map17, #map18, #map24, #map24, #map19], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "reduction"]} ins(%arg6, %arg6, %arg7, %arg7 : memref<?x?x?x?x?xi8>, memref<?x?x?x?x?xi8>, i32, i32) outs(%arg5 : memref<?x?x?x?x?xi32>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %0 = arith.extsi %in : i8 to i32
      %1 = arith.subi %0, %in_1 : i32
      %2 = arith.extsi %in_0 : i8 to i32
      %3 = arith.subi %2, %in_2 : i32
      %4 = arith.muli %1, %3 : i32
      %5 = arith.addi %out, %4 : i32
      linalg.yield %5 : i32
    }
    return
  }
}

//=== depthwise convolutions
!f32_2 = memref<?x?xf32>
!f32_3 = memref<?x?x?xf32>
!i8_3 = memref<?x?x?xi8>
!f32_4 = memref<?x?x?x?xf32>
!i32_4 = memref<?x?x?x?xi32>
!i8_4 = memref<?x?x?x?xi8>
!f32_5 = memref<?x?x?x?x?xf32>
!i32_5 = memref<?x?x?x?x?xi32>
!f32_6 = memref<?x?x?x?x?x?xf32>
func.func @f(%f32_2: !f32_2, %f32_3: !f32_3, %i8_3: !i8_3, %f32_4: !f32_4, %i32_4: !i32_4, %i8_4: !i8_4, %f32_5: !f32_5, %i32_5: !i32_5, %f32_6: !f32_6, %z: i32) {
  linalg.depthwise_conv_1d_nwc_wc {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%f32_3, %f32_2 : !f32_3, !f32_2) outs(%f32_3 : !f32_3)
  linalg.depthwise_conv_1d_ncw_cw {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%f32_3, %f32_2 : !f32_3, !f32_2) outs(%f32_3 : !f32_3)
  linalg.depthwise_conv_1d_nwc_wcm {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%f32_3, %f32_3 : !f32_3, !f32_3) outs(%f32_4 : !f32_4)
  linalg.depthwise_conv_2d_nhwc_hwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%f32_4, %f32_3 : !f32_4, !f32_3) outs(%f32_4 : !f32_4)
  linalg.depthwise_conv_2d_nchw_chw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%f32_4, %f32_3 : !f32_4, !f32_3) outs(%f32_4 : !f32_4)
  linalg.depthwise_conv_2d_nhwc_hwcm {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%f32_4, %f32_4 : !f32_4, !f32_4) outs(%f32_5 : !f32_5)
  linalg.depthwise_conv_3d_ndhwc_dhwc {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%f32_5, %f32_4 : !f32_5, !f32_4) outs(%f32_5 : !f32_5)
  linalg.depthwise_conv_3d_ncdhw_cdhw {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%f32_5, %f32_4 : !f32_5, !f32_4) outs(%f32_5 : !f32_5)
  linalg.depthwise_conv_3d_ndhwc_dhwcm {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%f32_5, %f32_5 : !f32_5, !f32_5) outs(%f32_6 : !f32_6)
  linalg.depthwise_conv_2d_nhwc_hwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4, %i8_3, %z, %z : !i8_4, !i8_3, i32, i32) outs(%i32_4 : !i32_4)
  linalg.depthwise_conv_2d_nhwc_hwcm_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4, %i8_4, %z, %z : !i8_4, !i8_4, i32, i32) outs(%i32_5 : !i32_5)
  return
}
//--- mlir-opt --linalg-generalize-named-ops
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1 * 2 + d3 * 5, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1 * 2 + d3 * 5)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
#map6 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 * 2 + d4 * 5, d2)>
#map7 = affine_map<(d0, d1, d2, d3, d4) -> (d4, d2, d3)>
#map8 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
#map9 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3)>
#map10 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5, d3)>
#map11 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
#map12 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d3, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6)>
#map13 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d3, d4, d5)>
#map14 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d3, d1, d2)>
#map15 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3)>
#map16 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d5, d6, d3, d4)>
#map17 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4)>
#map18 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3 * 4 + d6 * 7, d7)>
#map19 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d4, d5, d6, d7)>
#map20 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d7)>
#map21 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d7, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3 * 4 + d6 * 7)>
#map22 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d7, d4, d5, d6)>
#map23 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d7, d1, d2, d3)>
#map24 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3 * 4 + d7 * 7, d8)>
#map25 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d6, d7, d8, d4)>
#map26 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d8, d4)>
#map27 = affine_map<(d0, d1, d2, d3, d4, d5) -> ()>
#map28 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>
module {
  func.func @f(%arg0: memref<?x?xf32>, %arg1: memref<?x?x?xf32>, %arg2: memref<?x?x?xi8>, %arg3: memref<?x?x?x?xf32>, %arg4: memref<?x?x?x?xi32>, %arg5: memref<?x?x?x?xi8>, %arg6: memref<?x?x?x?x?xf32>, %arg7: memref<?x?x?x?x?xi32>, %arg8: memref<?x?x?x?x?x?xf32>, %arg9: i32) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg1, %arg0 : memref<?x?x?xf32>, memref<?x?xf32>) outs(%arg1 : memref<?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg1, %arg0 : memref<?x?x?xf32>, memref<?x?xf32>) outs(%arg1 : memref<?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%arg1, %arg1 : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%arg3 : memref<?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map10, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg3, %arg1 : memref<?x?x?x?xf32>, memref<?x?x?xf32>) outs(%arg3 : memref<?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map12, #map13, #map14], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg3, %arg1 : memref<?x?x?x?xf32>, memref<?x?x?xf32>) outs(%arg3 : memref<?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map15, #map16, #map17], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg3, %arg3 : memref<?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%arg6 : memref<?x?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map18, #map19, #map20], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "parallel"]} ins(%arg6, %arg3 : memref<?x?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%arg6 : memref<?x?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map21, #map22, #map23], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "parallel"]} ins(%arg6, %arg3 : memref<?x?x?x?x?xf32>, memref<?x?x?x?xf32>) outs(%arg6 : memref<?x?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map24, #map25, #map26], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "parallel"]} ins(%arg6, %arg6 : memref<?x?x?x?x?xf32>, memref<?x?x?x?x?xf32>) outs(%arg8 : memref<?x?x?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map10, #map27, #map27, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg5, %arg2, %arg9, %arg9 : memref<?x?x?x?xi8>, memref<?x?x?xi8>, i32, i32) outs(%arg4 : memref<?x?x?x?xi32>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %0 = arith.extsi %in : i8 to i32
      %1 = arith.subi %0, %in_1 : i32
      %2 = arith.extsi %in_0 : i8 to i32
      %3 = arith.subi %2, %in_2 : i32
      %4 = arith.muli %1, %3 : i32
      %5 = arith.addi %out, %4 : i32
      linalg.yield %5 : i32
    }
    linalg.generic {indexing_maps = [#map15, #map16, #map28, #map28, #map17], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg5, %arg5, %arg9, %arg9 : memref<?x?x?x?xi8>, memref<?x?x?x?xi8>, i32, i32) outs(%arg7 : memref<?x?x?x?x?xi32>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %0 = arith.extsi %in : i8 to i32
      %1 = arith.subi %0, %in_1 : i32
      %2 = arith.extsi %in_0 : i8 to i32
      %3 = arith.subi %2, %in_2 : i32
      %4 = arith.muli %1, %3 : i32
      %5 = arith.addi %out, %4 : i32
      linalg.yield %5 : i32
    }
    return
  }
}

//=== poolings
!f32_1 = memref<?xf32>
!i8_1 = memref<?xi8>
!f32_2 = memref<?x?xf32>
!i8_2 = memref<?x?xi8>
!f32_3 = memref<?x?x?xf32>
!i32_3 = memref<?x?x?xi32>
!i8_3 = memref<?x?x?xi8>
!f32_4 = memref<?x?x?x?xf32>
!i32_4 = memref<?x?x?x?xi32>
!i8_4 = memref<?x?x?x?xi8>
!f32_5 = memref<?x?x?x?x?xf32>
func.func @f(%f32_1: !f32_1, %i8_1: !i8_1, %f32_2: !f32_2, %i8_2: !i8_2, %f32_3: !f32_3, %i32_3: !i32_3, %i8_3: !i8_3, %f32_4: !f32_4, %i32_4: !i32_4, %i8_4: !i8_4, %f32_5: !f32_5) {
  linalg.pooling_nwc_sum {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%f32_3, %f32_1 : !f32_3, !f32_1) outs(%f32_3 : !f32_3)
  linalg.pooling_nwc_max {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%f32_3, %f32_1 : !f32_3, !f32_1) outs(%f32_3 : !f32_3)
  linalg.pooling_nwc_min {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%f32_3, %f32_1 : !f32_3, !f32_1) outs(%f32_3 : !f32_3)
  linalg.pooling_nwc_max_unsigned {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%i8_3, %i8_1 : !i8_3, !i8_1) outs(%i32_3 : !i32_3)
  linalg.pooling_nwc_min_unsigned {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%i8_3, %i8_1 : !i8_3, !i8_1) outs(%i32_3 : !i32_3)
  linalg.pooling_ncw_sum {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%f32_3, %f32_1 : !f32_3, !f32_1) outs(%f32_3 : !f32_3)
  linalg.pooling_ncw_max {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[5]> : tensor<1xi64>} ins(%f32_3, %f32_1 : !f32_3, !f32_1) outs(%f32_3 : !f32_3)
  linalg.pooling_nhwc_sum {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%f32_4, %f32_2 : !f32_4, !f32_2) outs(%f32_4 : !f32_4)
  linalg.pooling_nhwc_max {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%f32_4, %f32_2 : !f32_4, !f32_2) outs(%f32_4 : !f32_4)
  linalg.pooling_nhwc_min {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%f32_4, %f32_2 : !f32_4, !f32_2) outs(%f32_4 : !f32_4)
  linalg.pooling_nhwc_max_unsigned {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4, %i8_2 : !i8_4, !i8_2) outs(%i32_4 : !i32_4)
  linalg.pooling_nhwc_min_unsigned {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%i8_4, %i8_2 : !i8_4, !i8_2) outs(%i32_4 : !i32_4)
  linalg.pooling_nchw_sum {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%f32_4, %f32_2 : !f32_4, !f32_2) outs(%f32_4 : !f32_4)
  linalg.pooling_nchw_max {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 6]> : tensor<2xi64>} ins(%f32_4, %f32_2 : !f32_4, !f32_2) outs(%f32_4 : !f32_4)
  linalg.pooling_ndhwc_sum {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%f32_5, %f32_3 : !f32_5, !f32_3) outs(%f32_5 : !f32_5)
  linalg.pooling_ndhwc_max {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%f32_5, %f32_3 : !f32_5, !f32_3) outs(%f32_5 : !f32_5)
  linalg.pooling_ndhwc_min {strides = dense<[2, 3, 4]> : tensor<3xi64>, dilations = dense<[5, 6, 7]> : tensor<3xi64>} ins(%f32_5, %f32_3 : !f32_5, !f32_3) outs(%f32_5 : !f32_5)
  return
}
//--- mlir-opt --linalg-generalize-named-ops
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1 * 2 + d3 * 5, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 * 2 + d3 * 5)>
#map4 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3)>
#map5 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map6 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
#map7 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 * 2 + d4 * 5, d3 * 3 + d5 * 6)>
#map8 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3 * 4 + d7 * 7, d4)>
#map9 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>
#map10 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xi8>, %arg2: memref<?x?xf32>, %arg3: memref<?x?xi8>, %arg4: memref<?x?x?xf32>, %arg5: memref<?x?x?xi32>, %arg6: memref<?x?x?xi8>, %arg7: memref<?x?x?x?xf32>, %arg8: memref<?x?x?x?xi32>, %arg9: memref<?x?x?x?xi8>, %arg10: memref<?x?x?x?x?xf32>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg4, %arg0 : memref<?x?x?xf32>, memref<?xf32>) outs(%arg4 : memref<?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.addf %out, %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg4, %arg0 : memref<?x?x?xf32>, memref<?xf32>) outs(%arg4 : memref<?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.maximumf %out, %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg4, %arg0 : memref<?x?x?xf32>, memref<?xf32>) outs(%arg4 : memref<?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.minimumf %out, %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg6, %arg1 : memref<?x?x?xi8>, memref<?xi8>) outs(%arg5 : memref<?x?x?xi32>) {
    ^bb0(%in: i8, %in_0: i8, %out: i32):
      %0 = arith.extui %in : i8 to i32
      %1 = arith.maxui %out, %0 : i32
      linalg.yield %1 : i32
    }
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg6, %arg1 : memref<?x?x?xi8>, memref<?xi8>) outs(%arg5 : memref<?x?x?xi32>) {
    ^bb0(%in: i8, %in_0: i8, %out: i32):
      %0 = arith.extui %in : i8 to i32
      %1 = arith.minui %out, %0 : i32
      linalg.yield %1 : i32
    }
    linalg.generic {indexing_maps = [#map3, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg4, %arg0 : memref<?x?x?xf32>, memref<?xf32>) outs(%arg4 : memref<?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.addf %out, %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg4, %arg0 : memref<?x?x?xf32>, memref<?xf32>) outs(%arg4 : memref<?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.maximumf %out, %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg7, %arg2 : memref<?x?x?x?xf32>, memref<?x?xf32>) outs(%arg7 : memref<?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.addf %out, %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg7, %arg2 : memref<?x?x?x?xf32>, memref<?x?xf32>) outs(%arg7 : memref<?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.maximumf %out, %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg7, %arg2 : memref<?x?x?x?xf32>, memref<?x?xf32>) outs(%arg7 : memref<?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.minimumf %out, %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg9, %arg3 : memref<?x?x?x?xi8>, memref<?x?xi8>) outs(%arg8 : memref<?x?x?x?xi32>) {
    ^bb0(%in: i8, %in_0: i8, %out: i32):
      %0 = arith.extui %in : i8 to i32
      %1 = arith.maxui %out, %0 : i32
      linalg.yield %1 : i32
    }
    linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg9, %arg3 : memref<?x?x?x?xi8>, memref<?x?xi8>) outs(%arg8 : memref<?x?x?x?xi32>) {
    ^bb0(%in: i8, %in_0: i8, %out: i32):
      %0 = arith.extui %in : i8 to i32
      %1 = arith.minui %out, %0 : i32
      linalg.yield %1 : i32
    }
    linalg.generic {indexing_maps = [#map7, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg7, %arg2 : memref<?x?x?x?xf32>, memref<?x?xf32>) outs(%arg7 : memref<?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.addf %out, %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map7, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg7, %arg2 : memref<?x?x?x?xf32>, memref<?x?xf32>) outs(%arg7 : memref<?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.maximumf %out, %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map8, #map9, #map10], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg10, %arg4 : memref<?x?x?x?x?xf32>, memref<?x?x?xf32>) outs(%arg10 : memref<?x?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.addf %out, %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map8, #map9, #map10], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg10, %arg4 : memref<?x?x?x?x?xf32>, memref<?x?x?xf32>) outs(%arg10 : memref<?x?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.maximumf %out, %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map8, #map9, #map10], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg10, %arg4 : memref<?x?x?x?x?xf32>, memref<?x?x?xf32>) outs(%arg10 : memref<?x?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.minimumf %out, %in : f32
      linalg.yield %0 : f32
    }
    return
  }
}
