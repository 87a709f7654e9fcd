//=== a chain with a transpose, an index, a splat and a fill, into a reduction
func.func @f(%a: tensor<2x?xindex>, %t: tensor<?x2xindex>, %sums: tensor<2xindex>, %x: index) -> tensor<2xindex> {
  %three = arith.constant 3 : index
  %fill = linalg.fill ins(%x : index) outs(%a : tensor<2x?xindex>) -> tensor<2x?xindex>
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> ()>, affine_map<(i, j) -> (j, i)>], iterator_types = ["parallel", "parallel"]} ins(%a, %fill, %three : tensor<2x?xindex>, tensor<2x?xindex>, index) outs(%t : tensor<?x2xindex>) {
  ^bb0(%p: index, %q: index, %r: index, %out: index):
    %j = linalg.index 1 : index
    %s = arith.addi %p, %q : index
    %u = arith.muli %s, %j : index
    %v = arith.subi %u, %r : index
    linalg.yield %v : index
  } -> tensor<?x2xindex>
  %1 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (j)>], iterator_types = ["reduction", "parallel"]} ins(%0, %a : tensor<?x2xindex>, tensor<2x?xindex>) outs(%sums : tensor<2xindex>) {
  ^bb0(%p: index, %q: index, %out: index):
    %s = arith.muli %p, %q : index
    %u = arith.addi %s, %out : index
    linalg.yield %u : index
  } -> tensor<2xindex>
  return %1 : tensor<2xindex>
}
//--- mlir-opt --linalg-fuse-elementwise-ops
#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f(%arg0: tensor<2x?xindex>, %arg1: tensor<?x2xindex>, %arg2: tensor<2xindex>, %arg3: index) -> tensor<2xindex> {
    %c3 = arith.constant 3 : index
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel"]} ins(%arg0 : tensor<2x?xindex>) outs(%arg2 : tensor<2xindex>) {
    ^bb0(%in: index, %out: index):
      %1 = linalg.index 0 : index
      %2 = arith.addi %in, %arg3 : index
      %3 = arith.muli %2, %1 : index
      %4 = arith.subi %3, %c3 : index
      %5 = arith.muli %4, %in : index
      %6 = arith.addi %5, %out : index
      linalg.yield %6 : index
    } -> tensor<2xindex>
    return %0 : tensor<2xindex>
  }
}

//=== unused and repeated operands and results
func.func @f(%a: tensor<?xf32>, %b: tensor<?xf32>, %sum: tensor<f32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %0:4 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} ins(%a, %b, %a : tensor<?xf32>, tensor<?xf32>, tensor<?xf32>) outs(%b, %b, %b, %sum : tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, tensor<f32>) attrs = {note} {
  ^bb0(%p: f32, %q: f32, %r: f32, %o0: f32, %o1: f32, %o2: f32, %o3: f32):
    %s = arith.mulf %p, %r : f32
    %e = math.exp %p : f32
    %acc = arith.addf %o3, %p : f32
    linalg.yield %s, %e, %s, %acc : f32, f32, f32, f32
  } -> (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, tensor<f32>)
  return %0#0, %0#2 : tensor<?xf32>, tensor<?xf32>
}
//--- mlir-opt --linalg-fuse-elementwise-ops
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<?xf32>, %arg2: tensor<f32>) -> (tensor<?xf32>, tensor<?xf32>) {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg1, %c0 : tensor<?xf32>
    %0 = tensor.empty(%dim) : tensor<?xf32>
    %dim_0 = tensor.dim %arg1, %c0 : tensor<?xf32>
    %1 = tensor.empty(%dim_0) : tensor<?xf32>
    %2:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["reduction"]} ins(%arg0 : tensor<?xf32>) outs(%0, %1 : tensor<?xf32>, tensor<?xf32>) attrs =  {note} {
    ^bb0(%in: f32, %out: f32, %out_1: f32):
      %3 = arith.mulf %in, %in : f32
      linalg.yield %3, %3 : f32, f32
    } -> (tensor<?xf32>, tensor<?xf32>)
    return %2#0, %2#1 : tensor<?xf32>, tensor<?xf32>
  }
}

//=== a collapse before, with an index
func.func @f(%a: tensor<2x?x3xindex>, %b: tensor<3x?xindex>) -> tensor<3x?xindex> {
  %flat = tensor.collapse_shape %a [[0, 1], [2]] : tensor<2x?x3xindex> into tensor<?x3xindex>
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>], iterator_types = ["parallel", "parallel"]} ins(%flat : tensor<?x3xindex>) outs(%b : tensor<3x?xindex>) {
  ^bb0(%p: index, %out: index):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %s = arith.addi %p, %i : index
    %u = arith.muli %s, %j : index
    %v = arith.addi %u, %out : index
    linalg.yield %v : index
  } -> tensor<3x?xindex>
  return %0 : tensor<3x?xindex>
}
//--- mlir-opt --linalg-fuse-elementwise-ops
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d0, d1)>
#map2 = affine_map<()[s0, s1, s2] -> (s1 + s0 * s2)>
module {
  func.func @f(%arg0: tensor<2x?x3xindex>, %arg1: tensor<3x?xindex>) -> tensor<3x?xindex> {
    %c1 = arith.constant 1 : index
    %dim = tensor.dim %arg0, %c1 : tensor<2x?x3xindex>
    %expanded = tensor.expand_shape %arg1 [[0], [1, 2]] output_shape [3, 2, %dim] : tensor<3x?xindex> into tensor<3x2x?xindex>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x?x3xindex>) outs(%expanded : tensor<3x2x?xindex>) {
    ^bb0(%in: index, %out: index):
      %1 = linalg.index 1 : index
      %2 = linalg.index 0 : index
      %3 = affine.apply #map2()[%dim, %1, %2]
      %4 = linalg.index 2 : index
      %5 = arith.addi %in, %3 : index
      %6 = arith.muli %5, %4 : index
      %7 = arith.addi %6, %out : index
      linalg.yield %7 : index
    } -> tensor<3x2x?xindex>
    %collapsed = tensor.collapse_shape %0 [[0], [1, 2]] : tensor<3x2x?xindex> into tensor<3x?xindex>
    return %collapsed : tensor<3x?xindex>
  }
}

//=== an expansion after named operations
func.func @f(%a: tensor<5x?xf32>, %b: tensor<?x5xf32>, %c: tensor<5x4xf32>, %d: tensor<?x4xf32>, %x: f32) -> tensor<?x2x2x2xf32> {
  %fill = linalg.fill ins(%x : f32) outs(%d : tensor<?x4xf32>) -> tensor<?x4xf32>
  %0 = linalg.transpose ins(%a : tensor<5x?xf32>) outs(%b : tensor<?x5xf32>) permutation = [1, 0]
  %1 = linalg.matmul ins(%0, %c : tensor<?x5xf32>, tensor<5x4xf32>) outs(%fill : tensor<?x4xf32>) -> tensor<?x4xf32>
  %zero = arith.constant 0 : index
  %two = arith.constant 2 : index
  %rows = tensor.dim %d, %zero : tensor<?x4xf32>
  %half = arith.divui %rows, %two : index
  %2 = tensor.expand_shape %1 [[0, 1], [2, 3]] output_shape [%half, 2, 2, 2] : tensor<?x4xf32> into tensor<?x2x2x2xf32>
  return %2 : tensor<?x2x2x2xf32>
}
//--- mlir-opt --linalg-fuse-elementwise-ops
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d4, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
module {
  func.func @f(%arg0: tensor<5x?xf32>, %arg1: tensor<?x5xf32>, %arg2: tensor<5x4xf32>, %arg3: tensor<?x4xf32>, %arg4: f32) -> tensor<?x2x2x2xf32> {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg3, %c0 : tensor<?x4xf32>
    %0 = arith.divui %dim, %c2 : index
    %expanded = tensor.expand_shape %arg3 [[0, 1], [2, 3]] output_shape [%0, 2, 2, 2] : tensor<?x4xf32> into tensor<?x2x2x2xf32>
    %1 = linalg.fill ins(%arg4 : f32) outs(%expanded : tensor<?x2x2x2xf32>) -> tensor<?x2x2x2xf32>
    %expanded_0 = tensor.expand_shape %arg0 [[0], [1, 2]] output_shape [5, %0, 2] : tensor<5x?xf32> into tensor<5x?x2xf32>
    %expanded_1 = tensor.expand_shape %arg1 [[0, 1], [2]] output_shape [%0, 2, 5] : tensor<?x5xf32> into tensor<?x2x5xf32>
    %transposed = linalg.transpose ins(%expanded_0 : tensor<5x?x2xf32>) outs(%expanded_1 : tensor<?x2x5xf32>) permutation = [1, 2, 0] 
    %expanded_2 = tensor.expand_shape %arg2 [[0], [1, 2]] output_shape [5, 2, 2] : tensor<5x4xf32> into tensor<5x2x2xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%transposed, %expanded_2 : tensor<?x2x5xf32>, tensor<5x2x2xf32>) outs(%1 : tensor<?x2x2x2xf32>) {
    ^bb0(%in: f32, %in_3: f32, %out: f32):
      %3 = arith.mulf %in, %in_3 : f32
      %4 = arith.addf %out, %3 : f32
      linalg.yield %4 : f32
    } -> tensor<?x2x2x2xf32>
    return %2 : tensor<?x2x2x2xf32>
  }
}

//=== reshapes pass pads, and each other
func.func @f(%a: tensor<2x3x4xf32>, %b: tensor<6x4xf32>, %x: f32) -> (tensor<6x6xf32>, tensor<2x3x6xf32>, tensor<6x2x2xf32>) {
  %0 = tensor.collapse_shape %a [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
  %1 = tensor.pad %0 low[0, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<6x4xf32> to tensor<6x6xf32>
  %2 = tensor.pad %b nofold low[0, 2] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<6x4xf32> to tensor<6x6xf32>
  %3 = tensor.expand_shape %2 [[0, 1], [2]] output_shape [2, 3, 6] : tensor<6x6xf32> into tensor<2x3x6xf32>
  %4 = tensor.collapse_shape %a [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
  %5 = tensor.expand_shape %4 [[0], [1, 2]] output_shape [6, 2, 2] : tensor<6x4xf32> into tensor<6x2x2xf32>
  return %1, %3, %5 : tensor<6x6xf32>, tensor<2x3x6xf32>, tensor<6x2x2xf32>
}
//--- mlir-opt --linalg-fuse-elementwise-ops
module {
  func.func @f(%arg0: tensor<2x3x4xf32>, %arg1: tensor<6x4xf32>, %arg2: f32) -> (tensor<6x6xf32>, tensor<2x3x6xf32>, tensor<6x2x2xf32>) {
    %expanded = tensor.expand_shape %arg1 [[0, 1], [2]] output_shape [2, 3, 4] : tensor<6x4xf32> into tensor<2x3x4xf32>
    %padded = tensor.pad %arg0 low[0, 0, 1] high[0, 0, 1] {
    ^bb0(%arg3: index, %arg4: index, %arg5: index):
      tensor.yield %arg2 : f32
    } : tensor<2x3x4xf32> to tensor<2x3x6xf32>
    %collapsed = tensor.collapse_shape %padded [[0, 1], [2]] : tensor<2x3x6xf32> into tensor<6x6xf32>
    %padded_0 = tensor.pad %expanded nofold low[0, 0, 2] high[0, 0, 0] {
    ^bb0(%arg3: index, %arg4: index, %arg5: index):
      tensor.yield %arg2 : f32
    } : tensor<2x3x4xf32> to tensor<2x3x6xf32>
    %expanded_1 = tensor.expand_shape %arg0 [[0], [1], [2, 3]] output_shape [2, 3, 2, 2] : tensor<2x3x4xf32> into tensor<2x3x2x2xf32>
    %collapsed_2 = tensor.collapse_shape %expanded_1 [[0, 1], [2], [3]] : tensor<2x3x2x2xf32> into tensor<6x2x2xf32>
    return %collapsed, %padded_0, %collapsed_2 : tensor<6x6xf32>, tensor<2x3x6xf32>, tensor<6x2x2xf32>
  }
}

//=== a producer that updates its output, under a broadcast
func.func @f(%a: tensor<2xf32>, %b: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : tensor<2xf32>) {
  ^bb0(%out: f32):
    %s = arith.addf %out, %out : f32
    linalg.yield %s : f32
  } -> tensor<2xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%0 : tensor<2xf32>) outs(%b : tensor<2x3xf32>) {
  ^bb0(%p: f32, %out: f32):
    %s = arith.addf %p, %out : f32
    linalg.yield %s : f32
  } -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}
//--- mlir-opt --linalg-fuse-elementwise-ops | departs: fused-update
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} outs(%arg0, %arg1 : tensor<2xf32>, tensor<2x3xf32>) {
    ^bb0(%out: f32, %out_0: f32):
      %1 = arith.addf %out, %out : f32
      %2 = arith.addf %1, %out_0 : f32
      linalg.yield %1, %2 : f32, f32
    } -> (tensor<2xf32>, tensor<2x3xf32>)
    return %0#1 : tensor<2x3xf32>
  }
}

//=== a producer that loads what is overwritten before the consumer
func.func @f(%a: tensor<2xf32>, %m: memref<f32>, %x: f32) -> tensor<2xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : tensor<2xf32>) {
  ^bb0(%out: f32):
    %s = memref.load %m[] : memref<f32>
    linalg.yield %s : f32
  } -> tensor<2xf32>
  memref.store %x, %m[] : memref<f32>
  %1 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%0 : tensor<2xf32>) outs(%a : tensor<2xf32>) {
  ^bb0(%p: f32, %out: f32):
    %s = arith.addf %p, %out : f32
    linalg.yield %s : f32
  } -> tensor<2xf32>
  return %1 : tensor<2xf32>
}
//--- mlir-opt --linalg-fuse-elementwise-ops | departs: fused-effects
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: tensor<2xf32>, %arg1: memref<f32>, %arg2: f32) -> tensor<2xf32> {
    memref.store %arg2, %arg1[] : memref<f32>
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg0 : tensor<2xf32>) {
    ^bb0(%out: f32):
      %1 = memref.load %arg1[] : memref<f32>
      %2 = arith.addf %1, %out : f32
      linalg.yield %2 : f32
    } -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}

//=== an output of which only the diagonal is written
func.func @f(%a: tensor<2x2xf32>, %x: f32) -> tensor<2x2xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]} outs(%a : tensor<2x2xf32>) {
  ^bb0(%out: f32):
    linalg.yield %x : f32
  } -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}
//--- mlir-opt --linalg-fuse-elementwise-ops | departs: partly-written-output
#map = affine_map<(d0) -> (d0, d0)>
module {
  func.func @f(%arg0: tensor<2x2xf32>, %arg1: f32) -> tensor<2x2xf32> {
    %0 = tensor.empty() : tensor<2x2xf32>
    %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%0 : tensor<2x2xf32>) {
    ^bb0(%out: f32):
      linalg.yield %arg1 : f32
    } -> tensor<2x2xf32>
    return %1 : tensor<2x2xf32>
  }
}

//=== an expansion of an open size, under a condition
func.func @f(%a: tensor<?xf32>, %other: tensor<?x2xf32>, %even: i1, %n: index) -> tensor<?x2xf32> {
  %0 = linalg.exp ins(%a : tensor<?xf32>) outs(%a : tensor<?xf32>) -> tensor<?xf32>
  %1 = scf.if %even -> tensor<?x2xf32> {
    %2 = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 2] : tensor<?xf32> into tensor<?x2xf32>
    scf.yield %2 : tensor<?x2xf32>
  } else {
    scf.yield %other : tensor<?x2xf32>
  }
  return %1 : tensor<?x2xf32>
}
//--- mlir-opt --linalg-fuse-elementwise-ops | departs: conditional-expansion
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<?x2xf32>, %arg2: i1, %arg3: index) -> tensor<?x2xf32> {
    %c0 = arith.constant 0 : index
    %expanded = tensor.expand_shape %arg0 [[0, 1]] output_shape [%arg3, 2] : tensor<?xf32> into tensor<?x2xf32>
    %expanded_0 = tensor.expand_shape %arg0 [[0, 1]] output_shape [%arg3, 2] : tensor<?xf32> into tensor<?x2xf32>
    %dim = tensor.dim %expanded_0, %c0 : tensor<?x2xf32>
    %0 = tensor.empty(%dim) : tensor<?x2xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%expanded : tensor<?x2xf32>) outs(%0 : tensor<?x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      %3 = math.exp %in : f32
      linalg.yield %3 : f32
    } -> tensor<?x2xf32>
    %2 = scf.if %arg2 -> (tensor<?x2xf32>) {
      scf.yield %1 : tensor<?x2xf32>
    } else {
      scf.yield %arg1 : tensor<?x2xf32>
    }
    return %2 : tensor<?x2xf32>
  }
}
