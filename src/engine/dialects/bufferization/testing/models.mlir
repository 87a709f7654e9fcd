//=== tensors that are made anew
func.func @f(%a: tensor<?xf32>, %x: f32, %n: index) -> (tensor<2xf32>, tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, tensor<?xf32>) {
  %listed = tensor.from_elements %x, %x : tensor<2xf32>
  %made = tensor.generate %n {
  ^bb0(%i: index):
    %y = tensor.extract %a[%i] : tensor<?xf32>
    tensor.yield %y : f32
  } : tensor<?xf32>
  %padded = tensor.pad %a low[1] high[%n] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %joined = tensor.concat dim(0) %a, %listed : (tensor<?xf32>, tensor<2xf32>) -> tensor<?xf32>
  %empty = tensor.empty(%n) : tensor<?xf32>
  return %listed, %made, %padded, %joined, %empty : tensor<2xf32>, tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, tensor<?xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map
#map = affine_map<()[s0, s1, s2] -> (s0 + s1 + s2)>
#map1 = affine_map<()[s0, s1] -> (s0 + s1 + 1)>
#map2 = affine_map<()[s0] -> (s0 + 2)>
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: f32, %arg2: index) -> (memref<2xf32>, memref<?xf32>, memref<?xf32>, memref<?xf32>, memref<?xf32>) {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xf32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    memref.store %arg1, %alloc[%c0] : memref<2xf32>
    memref.store %arg1, %alloc[%c1] : memref<2xf32>
    %alloc_0 = memref.alloc(%arg2) {alignment = 64 : i64} : memref<?xf32>
    linalg.map outs(%alloc_0 : memref<?xf32>)
      (%init: f32) {
        %4 = linalg.index 0 : index
        %5 = memref.load %arg0[%4] : memref<?xf32>
        linalg.yield %5 : f32
      }
    %c0_1 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0_1 : memref<?xf32>
    %c1_2 = arith.constant 1 : index
    %0 = affine.apply #map()[%dim, %c1_2, %arg2]
    %c0_3 = arith.constant 0 : index
    %dim_4 = memref.dim %arg0, %c0_3 : memref<?xf32>
    %1 = affine.apply #map1()[%dim_4, %arg2]
    %alloc_5 = memref.alloc(%1) {alignment = 64 : i64} : memref<?xf32>
    linalg.map outs(%alloc_5 : memref<?xf32>)
      (%init: f32) {
        %4 = linalg.index 0 : index
        linalg.yield %arg1 : f32
      }
    %c0_6 = arith.constant 0 : index
    %dim_7 = memref.dim %arg0, %c0_6 : memref<?xf32>
    %subview = memref.subview %alloc_5[1] [%dim_7] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: 1>>
    memref.copy %arg0, %subview : memref<?xf32> to memref<?xf32, strided<[1], offset: 1>>
    %c0_8 = arith.constant 0 : index
    %dim_9 = memref.dim %arg0, %c0_8 : memref<?xf32>
    %c0_10 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %2 = affine.apply #map2()[%dim_9]
    %alloc_11 = memref.alloc(%2) {alignment = 64 : i64} : memref<?xf32>
    %c0_12 = arith.constant 0 : index
    %dim_13 = memref.dim %alloc_11, %c0_12 : memref<?xf32>
    %c0_14 = arith.constant 0 : index
    %dim_15 = memref.dim %arg0, %c0_14 : memref<?xf32>
    %subview_16 = memref.subview %alloc_11[0] [%dim_15] [1] : memref<?xf32> to memref<?xf32, strided<[1]>>
    memref.copy %arg0, %subview_16 : memref<?xf32> to memref<?xf32, strided<[1]>>
    %subview_17 = memref.subview %alloc_11[%dim_15] [2] [1] : memref<?xf32> to memref<2xf32, strided<[1], offset: ?>>
    memref.copy %alloc, %subview_17 : memref<2xf32> to memref<2xf32, strided<[1], offset: ?>>
    %3 = affine.apply #map2()[%dim_15]
    %alloc_18 = memref.alloc(%arg2) {alignment = 64 : i64} : memref<?xf32>
    return %alloc, %alloc_0, %alloc_5, %alloc_11, %alloc_18 : memref<2xf32>, memref<?xf32>, memref<?xf32>, memref<?xf32>, memref<?xf32>
  }
}

//=== other shapes of one buffer
func.func @f(%a: tensor<4x4xf32>, %shape: tensor<1xi32>) -> (tensor<4xf32>, tensor<2x2xf32>, tensor<4xf32>, index) {
  %corner = tensor.extract_slice %a[0, 0] [2, 2] [1, 1] : tensor<4x4xf32> to tensor<2x2xf32>
  %flat = tensor.collapse_shape %corner [[0, 1]] : tensor<2x2xf32> into tensor<4xf32>
  %row = tensor.extract_slice %a[1, 0] [1, 4] [1, 1] : tensor<4x4xf32> to tensor<4xf32>
  %square = tensor.expand_shape %row [[0, 1]] output_shape [2, 2] : tensor<4xf32> into tensor<2x2xf32>
  %reshaped = tensor.reshape %corner(%shape) : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<4xf32>
  %unranked = tensor.cast %a : tensor<4x4xf32> to tensor<*xf32>
  %rank = tensor.rank %unranked : tensor<*xf32>
  return %flat, %square, %reshaped, %rank : tensor<4xf32>, tensor<2x2xf32>, tensor<4xf32>, index
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries
module {
  func.func @f(%arg0: memref<4x4xf32, strided<[?, ?], offset: ?>>, %arg1: memref<1xi32, strided<[?], offset: ?>>) -> (memref<4xf32>, memref<2x2xf32, strided<[?, ?], offset: ?>>, memref<4xf32>, index) {
    %subview = memref.subview %arg0[0, 0] [2, 2] [1, 1] : memref<4x4xf32, strided<[?, ?], offset: ?>> to memref<2x2xf32, strided<[?, ?], offset: ?>>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2x2xf32>
    memref.copy %subview, %alloc : memref<2x2xf32, strided<[?, ?], offset: ?>> to memref<2x2xf32>
    %collapse_shape = memref.collapse_shape %alloc [[0, 1]] : memref<2x2xf32> into memref<4xf32>
    %subview_0 = memref.subview %arg0[1, 0] [1, 4] [1, 1] : memref<4x4xf32, strided<[?, ?], offset: ?>> to memref<4xf32, strided<[?], offset: ?>>
    %expand_shape = memref.expand_shape %subview_0 [[0, 1]] output_shape [2, 2] : memref<4xf32, strided<[?], offset: ?>> into memref<2x2xf32, strided<[?, ?], offset: ?>>
    %alloc_1 = memref.alloc() {alignment = 64 : i64} : memref<2x2xf32>
    memref.copy %subview, %alloc_1 : memref<2x2xf32, strided<[?, ?], offset: ?>> to memref<2x2xf32>
    %reshape = memref.reshape %alloc_1(%arg1) : (memref<2x2xf32>, memref<1xi32, strided<[?], offset: ?>>) -> memref<4xf32>
    %cast = memref.cast %arg0 : memref<4x4xf32, strided<[?, ?], offset: ?>> to memref<*xf32>
    %0 = memref.rank %cast : memref<*xf32>
    %cast_2 = memref.cast %collapse_shape : memref<4xf32> to memref<4xf32, strided<[?], offset: ?>>
    %cast_3 = memref.cast %reshape : memref<4xf32> to memref<4xf32, strided<[?], offset: ?>>
    return %collapse_shape, %expand_shape, %reshape, %0 : memref<4xf32>, memref<2x2xf32, strided<[?, ?], offset: ?>>, memref<4xf32>, index
  }
}

//=== vectors
func.func @f(%t: tensor<4xf32>, %offsets: vector<4xi32>, %mask: vector<4xi1>, %x: f32) -> (tensor<4xf32>, tensor<4xf32>) {
  %zero = arith.constant 0 : index
  %v = vector.transfer_read %t[%zero], %x : tensor<4xf32>, vector<4xf32>
  %whole = vector.transfer_write %v, %t[%zero] : vector<4xf32>, tensor<4xf32>
  %w = vector.gather %t[%zero] [%offsets], %mask, %v : tensor<4xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %some = vector.scatter %t[%zero] [%offsets], %mask, %w : tensor<4xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<4xf32>
  return %whole, %some : tensor<4xf32>, tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: f32) -> (memref<4xf32>, memref<4xf32>) {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0], %arg3 : memref<4xf32>, vector<4xf32>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    vector.transfer_write %0, %alloc[%c0] : vector<4xf32>, memref<4xf32>
    %1 = vector.gather %arg0[%c0] [%arg1], %arg2, %0 : memref<4xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.scatter %arg0[%c0] [%arg1], %arg2, %1 : memref<4xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
    return %alloc, %arg0 : memref<4xf32>, memref<4xf32>
  }
}

//=== between tensors and buffers
func.func @f(%m: memref<4xf32>, %out: memref<4xf32>, %x: f32, %i: index) -> memref<4xf32> {
  %t = bufferization.to_tensor %m restrict : memref<4xf32> to tensor<4xf32>
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  %empty = tensor.empty() : tensor<4xf32>
  %e = linalg.exp ins(%u : tensor<4xf32>) outs(%empty : tensor<4xf32>) -> tensor<4xf32>
  bufferization.materialize_in_destination %e in restrict writable %out : (tensor<4xf32>, memref<4xf32>) -> ()
  bufferization.dealloc_tensor %e : tensor<4xf32>
  %b = bufferization.to_buffer %u : tensor<4xf32> to memref<4xf32>
  return %b : memref<4xf32>
}
//--- mlir-opt --one-shot-bufferize
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>, %arg2: f32, %arg3: index) -> memref<4xf32> {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    memref.copy %arg0, %alloc : memref<4xf32> to memref<4xf32>
    memref.store %arg2, %alloc[%arg3] : memref<4xf32>
    %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    linalg.exp ins(%alloc : memref<4xf32>) outs(%alloc_0 : memref<4xf32>)
    memref.copy %alloc_0, %arg1 : memref<4xf32> to memref<4xf32>
    memref.dealloc %alloc_0 : memref<4xf32>
    return %alloc : memref<4xf32>
  }
}
//--- mlir-opt --eliminate-empty-tensors
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>, %arg2: f32, %arg3: index) -> memref<4xf32> {
    %0 = bufferization.to_tensor %arg0 restrict : memref<4xf32> to tensor<4xf32>
    %inserted = tensor.insert %arg2 into %0[%arg3] : tensor<4xf32>
    %1 = bufferization.to_tensor %arg1 restrict writable : memref<4xf32> to tensor<4xf32>
    %2 = tensor.empty() : tensor<4xf32>
    %3 = linalg.exp ins(%inserted : tensor<4xf32>) outs(%1 : tensor<4xf32>) -> tensor<4xf32>
    bufferization.materialize_in_destination %3 in writable %arg1 : (tensor<4xf32>, memref<4xf32>) -> ()
    bufferization.dealloc_tensor %3 : tensor<4xf32>
    %4 = bufferization.to_buffer %inserted : tensor<4xf32> to memref<4xf32>
    return %4 : memref<4xf32>
  }
}
//--- mlir-opt --empty-tensor-to-alloc-tensor
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>, %arg2: f32, %arg3: index) -> memref<4xf32> {
    %0 = bufferization.to_tensor %arg0 restrict : memref<4xf32> to tensor<4xf32>
    %inserted = tensor.insert %arg2 into %0[%arg3] : tensor<4xf32>
    %1 = bufferization.alloc_tensor() : tensor<4xf32>
    %2 = linalg.exp ins(%inserted : tensor<4xf32>) outs(%1 : tensor<4xf32>) -> tensor<4xf32>
    bufferization.materialize_in_destination %2 in restrict writable %arg1 : (tensor<4xf32>, memref<4xf32>) -> ()
    bufferization.dealloc_tensor %2 : tensor<4xf32>
    %3 = bufferization.to_buffer %inserted : tensor<4xf32> to memref<4xf32>
    return %3 : memref<4xf32>
  }
}

//=== an empty tensor whose slice is known too late, and one in time
func.func @f(%t: tensor<4xf32>, %x: f32, %i: index) -> tensor<4xf32> {
  %empty = tensor.empty() : tensor<2xf32>
  %a = linalg.fill ins(%x : f32) outs(%empty : tensor<2xf32>) -> tensor<2xf32>
  %j = arith.addi %i, %i : index
  %b = tensor.insert_slice %a into %t[%j] [2] [1] : tensor<2xf32> into tensor<4xf32>
  %c = linalg.fill ins(%x : f32) outs(%empty : tensor<2xf32>) -> tensor<2xf32>
  %d = tensor.insert_slice %c into %b[%i] [2] [1] : tensor<2xf32> into tensor<4xf32>
  return %d : tensor<4xf32>
}
//--- mlir-opt --eliminate-empty-tensors
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: f32, %arg2: index) -> tensor<4xf32> {
    %0 = tensor.empty() : tensor<2xf32>
    %1 = arith.addi %arg2, %arg2 : index
    %extracted_slice = tensor.extract_slice %arg0[%1] [2] [1] : tensor<4xf32> to tensor<2xf32>
    %2 = linalg.fill ins(%arg1 : f32) outs(%extracted_slice : tensor<2xf32>) -> tensor<2xf32>
    %inserted_slice = tensor.insert_slice %2 into %arg0[%1] [2] [1] : tensor<2xf32> into tensor<4xf32>
    %extracted_slice_0 = tensor.extract_slice %inserted_slice[%arg2] [2] [1] : tensor<4xf32> to tensor<2xf32>
    %3 = linalg.fill ins(%arg1 : f32) outs(%extracted_slice_0 : tensor<2xf32>) -> tensor<2xf32>
    %inserted_slice_1 = tensor.insert_slice %3 into %inserted_slice[%arg2] [2] [1] : tensor<2xf32> into tensor<4xf32>
    return %inserted_slice_1 : tensor<4xf32>
  }
}

//=== softmax, and an argument with a layout
func.func @f(%t: tensor<4xf32> {bufferization.buffer_layout = strided<[2]>}) -> tensor<4xf32> {
  %r = linalg.softmax dimension(0) ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries
module {
  func.func @f(%arg0: memref<4xf32, strided<[2]>>) -> memref<4xf32> {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    linalg.softmax dimension(0) ins(%arg0 : memref<4xf32, strided<[2]>>) outs(%alloc : memref<4xf32>)
    %cast = memref.cast %alloc : memref<4xf32> to memref<4xf32, strided<[?], offset: ?>>
    return %alloc : memref<4xf32>
  }
}

//=== a dimension of one element is collapsed without a copy, whatever its stride
func.func @f(%t: tensor<1x4xf32>) -> tensor<4xf32> {
  %r = tensor.collapse_shape %t [[0, 1]] : tensor<1x4xf32> into tensor<4xf32>
  return %r : tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries
module {
  func.func @f(%arg0: memref<1x4xf32, strided<[?, ?], offset: ?>>) -> memref<4xf32, strided<[?], offset: ?>> {
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<1x4xf32, strided<[?, ?], offset: ?>> into memref<4xf32, strided<[?], offset: ?>>
    return %collapse_shape : memref<4xf32, strided<[?], offset: ?>>
  }
}
