//=== sizes spread from one operand to the others, and casts fold in
func.func @f(%a: tensor<4x8xf32>, %b: tensor<?x?xf32>, %c: tensor<?x?xf32>) -> (tensor<?x?xf32>, tensor<4x2xf32>) {
  %open = tensor.cast %a : tensor<4x8xf32> to tensor<?x?xf32>
  %0 = linalg.matmul ins(%open, %b : tensor<?x?xf32>, tensor<?x?xf32>) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
  %1 = linalg.add ins(%c, %c : tensor<?x?xf32>, tensor<?x?xf32>) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
  %2 = tensor.cast %1 : tensor<?x?xf32> to tensor<4x2xf32>
  return %0, %2 : tensor<?x?xf32>, tensor<4x2xf32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: tensor<4x8xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?x?xf32>) -> (tensor<?x?xf32>, tensor<4x2xf32>) {
    %cast = tensor.cast %arg1 : tensor<?x?xf32> to tensor<8x?xf32>
    %cast_0 = tensor.cast %arg2 : tensor<?x?xf32> to tensor<4x?xf32>
    %0 = linalg.matmul ins(%arg0, %cast : tensor<4x8xf32>, tensor<8x?xf32>) outs(%cast_0 : tensor<4x?xf32>) -> tensor<4x?xf32>
    %cast_1 = tensor.cast %0 : tensor<4x?xf32> to tensor<?x?xf32>
    %cast_2 = tensor.cast %arg2 : tensor<?x?xf32> to tensor<4x2xf32>
    %cast_3 = tensor.cast %arg2 : tensor<?x?xf32> to tensor<4x2xf32>
    %cast_4 = tensor.cast %arg2 : tensor<?x?xf32> to tensor<4x2xf32>
    %1 = linalg.add ins(%cast_3, %cast_4 : tensor<4x2xf32>, tensor<4x2xf32>) outs(%cast_2 : tensor<4x2xf32>) -> tensor<4x2xf32>
    return %cast_1, %1 : tensor<?x?xf32>, tensor<4x2xf32>
  }
}

//=== buffers: casts, no elements, and copies onto themselves
func.func @f(%a: memref<4xf32>, %none: memref<0xf32>, %x: f32) {
  %open = memref.cast %a : memref<4xf32> to memref<?xf32>
  linalg.fill ins(%x : f32) outs(%open : memref<?xf32>)
  linalg.softmax dimension(0) ins(%open : memref<?xf32>) outs(%a : memref<4xf32>)
  linalg.fill ins(%x : f32) outs(%none : memref<0xf32>)
  linalg.copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<4xf32>) outs(%a : memref<4xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  }
  return
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<0xf32>, %arg2: f32) {
    linalg.fill ins(%arg2 : f32) outs(%arg0 : memref<4xf32>)
    linalg.softmax dimension(0) ins(%arg0 : memref<4xf32>) outs(%arg0 : memref<4xf32>)
    return
  }
}

//=== a generic that passes its input on, and the index of a loop that runs once
func.func @f(%a: tensor<?x1xf32>, %b: tensor<?x1xf32>, %n: tensor<?x1xindex>) -> (tensor<?x1xf32>, tensor<?x1xindex>) {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a : tensor<?x1xf32>) outs(%b : tensor<?x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<?x1xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} outs(%n : tensor<?x1xindex>) {
  ^bb0(%out: index):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %sum = arith.addi %i, %j : index
    linalg.yield %sum : index
  } -> tensor<?x1xindex>
  return %0, %1 : tensor<?x1xf32>, tensor<?x1xindex>
}
//--- mlir-opt --canonicalize
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<?x1xf32>, %arg1: tensor<?x1xf32>, %arg2: tensor<?x1xindex>) -> (tensor<?x1xf32>, tensor<?x1xindex>) {
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%arg2 : tensor<?x1xindex>) {
    ^bb0(%out: index):
      %1 = linalg.index 0 : index
      linalg.yield %1 : index
    } -> tensor<?x1xindex>
    return %arg0, %0 : tensor<?x1xf32>, tensor<?x1xindex>
  }
}

//=== a copy of the diagonal
func.func @f(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>, affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]} ins(%a : tensor<2x2xf32>) outs(%b : tensor<2x2xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}
//--- mlir-opt --canonicalize | departs: partial-copy
module {
  func.func @f(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2xf32>) -> tensor<2x2xf32> {
    return %arg0 : tensor<2x2xf32>
  }
}

//=== what is done to a fill
func.func @f(%x: f32, %a: tensor<2x?xf32>, %b: tensor<?x2xf32>, %i: index) -> (tensor<?xf32>, tensor<1x2x?xf32>, tensor<?x2xf32>, f32, tensor<4x?xf32>, tensor<5x?xf32>, tensor<2x?xf32>, tensor<2x?xf32>) {
  %fill = linalg.fill ins(%x : f32) outs(%a : tensor<2x?xf32>) -> tensor<2x?xf32>
  %0 = tensor.collapse_shape %fill [[0, 1]] : tensor<2x?xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %fill [[0, 1], [2]] output_shape [1, 2, %i] : tensor<2x?xf32> into tensor<1x2x?xf32>
  %2 = linalg.transpose ins(%fill : tensor<2x?xf32>) outs(%b : tensor<?x2xf32>) permutation = [1, 0]
  %3 = tensor.extract %fill[%i, %i] : tensor<2x?xf32>
  %4 = tensor.concat dim(0) %fill, %fill : (tensor<2x?xf32>, tensor<2x?xf32>) -> tensor<4x?xf32>
  %5 = tensor.pad %fill low[1, %i] high[2, 1] {
  ^bb0(%r: index, %c: index):
    tensor.yield %x : f32
  } : tensor<2x?xf32> to tensor<5x?xf32>
  %6 = linalg.copy ins(%fill : tensor<2x?xf32>) outs(%a : tensor<2x?xf32>) -> tensor<2x?xf32>
  %7 = linalg.copy ins(%a : tensor<2x?xf32>) outs(%fill : tensor<2x?xf32>) -> tensor<2x?xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7 : tensor<?xf32>, tensor<1x2x?xf32>, tensor<?x2xf32>, f32, tensor<4x?xf32>, tensor<5x?xf32>, tensor<2x?xf32>, tensor<2x?xf32>
}
//--- mlir-opt --canonicalize
#map = affine_map<()[s0, s1] -> (s0 + s1 + 1)>
module {
  func.func @f(%arg0: f32, %arg1: tensor<2x?xf32>, %arg2: tensor<?x2xf32>, %arg3: index) -> (tensor<?xf32>, tensor<1x2x?xf32>, tensor<?x2xf32>, f32, tensor<4x?xf32>, tensor<5x?xf32>, tensor<2x?xf32>, tensor<2x?xf32>) {
    %c1 = arith.constant 1 : index
    %collapsed = tensor.collapse_shape %arg1 [[0, 1]] : tensor<2x?xf32> into tensor<?xf32>
    %0 = linalg.fill ins(%arg0 : f32) outs(%collapsed : tensor<?xf32>) -> tensor<?xf32>
    %expanded = tensor.expand_shape %arg1 [[0, 1], [2]] output_shape [1, 2, %arg3] : tensor<2x?xf32> into tensor<1x2x?xf32>
    %1 = linalg.fill ins(%arg0 : f32) outs(%expanded : tensor<1x2x?xf32>) -> tensor<1x2x?xf32>
    %2 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<?x2xf32>) -> tensor<?x2xf32>
    %concat = tensor.concat dim(0) %arg1, %arg1 : (tensor<2x?xf32>, tensor<2x?xf32>) -> tensor<4x?xf32>
    %3 = linalg.fill ins(%arg0 : f32) outs(%concat : tensor<4x?xf32>) -> tensor<4x?xf32>
    %dim = tensor.dim %arg1, %c1 : tensor<2x?xf32>
    %4 = affine.apply #map()[%dim, %arg3]
    %5 = tensor.empty(%4) : tensor<5x?xf32>
    %6 = linalg.fill ins(%arg0 : f32) outs(%5 : tensor<5x?xf32>) -> tensor<5x?xf32>
    %7 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<2x?xf32>) -> tensor<2x?xf32>
    return %0, %1, %2, %arg0, %3, %6, %7, %arg1 : tensor<?xf32>, tensor<1x2x?xf32>, tensor<?x2xf32>, f32, tensor<4x?xf32>, tensor<5x?xf32>, tensor<2x?xf32>, tensor<2x?xf32>
  }
}

//=== an unsigned copy over a fill
func.func @f(%x: i16, %a: tensor<2xi8>, %b: tensor<2xi16>) -> tensor<2xi16> {
  %fill = linalg.fill ins(%x : i16) outs(%b : tensor<2xi16>) -> tensor<2xi16>
  %0 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%a : tensor<2xi8>) outs(%fill : tensor<2xi16>) -> tensor<2xi16>
  return %0 : tensor<2xi16>
}
//--- mlir-opt --canonicalize | departs: copy-cast
module {
  func.func @f(%arg0: i16, %arg1: tensor<2xi8>, %arg2: tensor<2xi16>) -> tensor<2xi16> {
    %0 = linalg.copy ins(%arg1 : tensor<2xi8>) outs(%arg2 : tensor<2xi16>) -> tensor<2xi16>
    return %0 : tensor<2xi16>
  }
}

//=== padding that is inserted into a fill
func.func @f(%x: f32, %a: tensor<2xf32>, %b: tensor<12xf32>) -> tensor<12xf32> {
  %fill = linalg.fill ins(%x : f32) outs(%b : tensor<12xf32>) -> tensor<12xf32>
  %padded = tensor.pad %a low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<2xf32> to tensor<4xf32>
  %0 = tensor.insert_slice %padded into %fill[0] [4] [1] : tensor<4xf32> into tensor<12xf32>
  %1 = tensor.insert_slice %padded into %0[4] [4] [1] : tensor<4xf32> into tensor<12xf32>
  %2 = tensor.insert_slice %padded into %1[6] [4] [1] : tensor<4xf32> into tensor<12xf32>
  return %2 : tensor<12xf32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: f32, %arg1: tensor<2xf32>, %arg2: tensor<12xf32>) -> tensor<12xf32> {
    %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<12xf32>) -> tensor<12xf32>
    %padded = tensor.pad %arg1 low[1] high[1] {
    ^bb0(%arg3: index):
      tensor.yield %arg0 : f32
    } : tensor<2xf32> to tensor<4xf32>
    %inserted_slice = tensor.insert_slice %arg1 into %0[1] [2] [1] : tensor<2xf32> into tensor<12xf32>
    %inserted_slice_0 = tensor.insert_slice %arg1 into %inserted_slice[5] [2] [1] : tensor<2xf32> into tensor<12xf32>
    %inserted_slice_1 = tensor.insert_slice %padded into %inserted_slice_0[6] [4] [1] : tensor<4xf32> into tensor<12xf32>
    return %inserted_slice_1 : tensor<12xf32>
  }
}

//=== padding that is inserted with a stride
func.func @f(%x: f32, %a: tensor<2xf32>, %b: tensor<8xf32>) -> tensor<8xf32> {
  %fill = linalg.fill ins(%x : f32) outs(%b : tensor<8xf32>) -> tensor<8xf32>
  %padded = tensor.pad %a low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<2xf32> to tensor<4xf32>
  %0 = tensor.insert_slice %padded into %fill[0] [4] [2] : tensor<4xf32> into tensor<8xf32>
  return %0 : tensor<8xf32>
}
//--- mlir-opt --canonicalize | departs: strided-padding
module {
  func.func @f(%arg0: f32, %arg1: tensor<2xf32>, %arg2: tensor<8xf32>) -> tensor<8xf32> {
    %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<8xf32>) -> tensor<8xf32>
    %inserted_slice = tensor.insert_slice %arg1 into %0[1] [2] [2] : tensor<2xf32> into tensor<8xf32>
    return %inserted_slice : tensor<8xf32>
  }
}

//=== transposes and broadcasts
func.func @f(%a: tensor<2x?xf32>, %wide: tensor<2x3x?xf32>, %turned: tensor<?x2x3xf32>, %again: tensor<3x?x2xf32>, %wider: tensor<4x2x3x?xf32>) -> (tensor<3x?x2xf32>, tensor<?x2x3xf32>, tensor<4x2x3x?xf32>, tensor<2x?xf32>, tensor<2x?xf32>) {
  %0 = linalg.transpose ins(%wide : tensor<2x3x?xf32>) outs(%turned : tensor<?x2x3xf32>) permutation = [2, 0, 1]
  %1 = linalg.transpose ins(%0 : tensor<?x2x3xf32>) outs(%again : tensor<3x?x2xf32>) permutation = [2, 0, 1]
  %2 = linalg.broadcast ins(%a : tensor<2x?xf32>) outs(%wide : tensor<2x3x?xf32>) dimensions = [1]
  %3 = linalg.transpose ins(%2 : tensor<2x3x?xf32>) outs(%turned : tensor<?x2x3xf32>) permutation = [2, 0, 1]
  %4 = linalg.broadcast ins(%a : tensor<2x?xf32>) outs(%wide : tensor<2x3x?xf32>) dimensions = [1]
  %5 = linalg.broadcast ins(%4 : tensor<2x3x?xf32>) outs(%wider : tensor<4x2x3x?xf32>) dimensions = [0]
  %6 = linalg.transpose ins(%a : tensor<2x?xf32>) outs(%a : tensor<2x?xf32>) permutation = [0, 1]
  %7 = linalg.broadcast ins(%a : tensor<2x?xf32>) outs(%a : tensor<2x?xf32>) dimensions = []
  return %1, %3, %5, %6, %7 : tensor<3x?x2xf32>, tensor<?x2x3xf32>, tensor<4x2x3x?xf32>, tensor<2x?xf32>, tensor<2x?xf32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: tensor<2x?xf32>, %arg1: tensor<2x3x?xf32>, %arg2: tensor<?x2x3xf32>, %arg3: tensor<3x?x2xf32>, %arg4: tensor<4x2x3x?xf32>) -> (tensor<3x?x2xf32>, tensor<?x2x3xf32>, tensor<4x2x3x?xf32>, tensor<2x?xf32>, tensor<2x?xf32>) {
    %c1 = arith.constant 1 : index
    %transposed = linalg.transpose ins(%arg1 : tensor<2x3x?xf32>) outs(%arg3 : tensor<3x?x2xf32>) permutation = [1, 2, 0] 
    %dim = tensor.dim %arg0, %c1 : tensor<2x?xf32>
    %0 = tensor.empty(%dim) : tensor<?x2xf32>
    %transposed_0 = linalg.transpose ins(%arg0 : tensor<2x?xf32>) outs(%0 : tensor<?x2xf32>) permutation = [1, 0] 
    %broadcasted = linalg.broadcast ins(%transposed_0 : tensor<?x2xf32>) outs(%arg2 : tensor<?x2x3xf32>) dimensions = [2] 
    %broadcasted_1 = linalg.broadcast ins(%arg0 : tensor<2x?xf32>) outs(%arg4 : tensor<4x2x3x?xf32>) dimensions = [0, 2] 
    return %transposed, %broadcasted, %broadcasted_1, %arg0, %arg0 : tensor<3x?x2xf32>, tensor<?x2x3xf32>, tensor<4x2x3x?xf32>, tensor<2x?xf32>, tensor<2x?xf32>
  }
}

//=== a transposed constant
func.func @f(%b: tensor<3x2xi8>) -> (tensor<3x2xi8>, tensor<3x2xi8>) {
  %a = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
  %splat = arith.constant dense<7> : tensor<2x3xi8>
  %0 = linalg.transpose ins(%a : tensor<2x3xi8>) outs(%b : tensor<3x2xi8>) permutation = [1, 0]
  %1 = linalg.transpose ins(%splat : tensor<2x3xi8>) outs(%b : tensor<3x2xi8>) permutation = [1, 0]
  return %0, %1 : tensor<3x2xi8>, tensor<3x2xi8>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: tensor<3x2xi8>) -> (tensor<3x2xi8>, tensor<3x2xi8>) {
    %cst = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
    %cst_0 = arith.constant dense<7> : tensor<2x3xi8>
    %transposed = linalg.transpose ins(%cst : tensor<2x3xi8>) outs(%arg0 : tensor<3x2xi8>) permutation = [1, 0] 
    %transposed_1 = linalg.transpose ins(%cst_0 : tensor<2x3xi8>) outs(%arg0 : tensor<3x2xi8>) permutation = [1, 0] 
    return %transposed, %transposed_1 : tensor<3x2xi8>, tensor<3x2xi8>
  }
}
//--- mlir-opt --linalg-fuse-elementwise-ops
module {
  func.func @f(%arg0: tensor<3x2xi8>) -> (tensor<3x2xi8>, tensor<3x2xi8>) {
    %cst = arith.constant dense<[[1, 4], [2, 5], [3, 6]]> : tensor<3x2xi8>
    %cst_0 = arith.constant dense<7> : tensor<3x2xi8>
    return %cst, %cst_0 : tensor<3x2xi8>, tensor<3x2xi8>
  }
}
