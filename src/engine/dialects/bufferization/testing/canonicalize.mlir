//=== conversions that cancel, and what looks through one
func.func @f(%t: tensor<?xf32>, %m: memref<?xf32>, %i: index) -> (tensor<?xf32>, memref<?xf32>, memref<?xf32, strided<[?]>>, index, index, f32) {
  %a = bufferization.to_buffer %t : tensor<?xf32> to memref<?xf32>
  %b = bufferization.to_tensor %a : memref<?xf32> to tensor<?xf32>
  %c = bufferization.to_tensor %m : memref<?xf32> to tensor<?xf32>
  %d = bufferization.to_buffer %c : tensor<?xf32> to memref<?xf32>
  %e = bufferization.to_buffer %c : tensor<?xf32> to memref<?xf32, strided<[?]>>
  %f = tensor.dim %c, %i : tensor<?xf32>
  %g = memref.dim %a, %i : memref<?xf32>
  %h = memref.load %a[%i] : memref<?xf32>
  return %b, %d, %e, %f, %g, %h : tensor<?xf32>, memref<?xf32>, memref<?xf32, strided<[?]>>, index, index, f32
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: memref<?xf32>, %arg2: index) -> (tensor<?xf32>, memref<?xf32>, memref<?xf32, strided<[?]>>, index, index, f32) {
    %cast = memref.cast %arg1 : memref<?xf32> to memref<?xf32, strided<[?]>>
    %dim = memref.dim %arg1, %arg2 : memref<?xf32>
    %dim_0 = tensor.dim %arg0, %arg2 : tensor<?xf32>
    %extracted = tensor.extract %arg0[%arg2] : tensor<?xf32>
    return %arg0, %arg1, %cast, %dim, %dim_0, %extracted : tensor<?xf32>, memref<?xf32>, memref<?xf32, strided<[?]>>, index, index, f32
  }
}

//=== sizes that are known
func.func @f(%t: tensor<4xf32>, %n: index) -> (tensor<?x?xf32>, index, memref<?xf32>) {
  %one = arith.constant 1 : index
  %a = bufferization.alloc_tensor(%one, %n) : tensor<?x?xf32>
  %size = tensor.dim %a, %one : tensor<?x?xf32>
  %open = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %m = bufferization.to_buffer %open read_only : tensor<?xf32> to memref<?xf32>
  return %a, %size, %m : tensor<?x?xf32>, index, memref<?xf32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: index) -> (tensor<?x?xf32>, index, memref<?xf32>) {
    %0 = bufferization.alloc_tensor(%arg1) : tensor<1x?xf32>
    %cast = tensor.cast %0 : tensor<1x?xf32> to tensor<?x?xf32>
    %1 = bufferization.to_buffer %arg0 read_only : tensor<4xf32> to memref<4xf32>
    %cast_0 = memref.cast %1 : memref<4xf32> to memref<?xf32>
    return %cast, %arg1, %cast_0 : tensor<?x?xf32>, index, memref<?xf32>
  }
}
