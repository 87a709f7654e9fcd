//=== every operation
func.func @f(%t: tensor<?x4xf32>, %m: memref<?x4xf32>, %u: memref<*xf32>, %n: index, %c: i1) {
  %0 = bufferization.alloc_tensor(%n) {memory_space = 1 : i64} : tensor<?x4xf32>
  %1 = bufferization.alloc_tensor() copy(%t) size_hint = %n : tensor<?x4xf32>
  bufferization.dealloc_tensor %1 : tensor<?x4xf32>
  %2 = bufferization.to_tensor %m restrict writable : memref<?x4xf32> to tensor<?x4xf32>
  %3 = bufferization.to_tensor %u : memref<*xf32> to tensor<*xf32>
  %4 = bufferization.to_buffer %t read_only : tensor<?x4xf32> to memref<?x4xf32, strided<[?, ?], offset: ?>>
  %5 = bufferization.materialize_in_destination %t in %0 : (tensor<?x4xf32>, tensor<?x4xf32>) -> tensor<?x4xf32>
  bufferization.materialize_in_destination %t in restrict writable %m : (tensor<?x4xf32>, memref<?x4xf32>) -> ()
  %6 = bufferization.clone %m : memref<?x4xf32> to memref<?x4xf32>
  %7:2 = bufferization.dealloc (%m, %6 : memref<?x4xf32>, memref<?x4xf32>) if (%c, %c) retain (%u, %m : memref<*xf32>, memref<?x4xf32>)
  %8 = bufferization.dealloc retain (%u : memref<*xf32>) {note}
  bufferization.dealloc (%m : memref<?x4xf32>) if (%c)
  bufferization.dealloc
  return
}
//--- mlir-opt
module {
  func.func @f(%arg0: tensor<?x4xf32>, %arg1: memref<?x4xf32>, %arg2: memref<*xf32>, %arg3: index, %arg4: i1) {
    %0 = bufferization.alloc_tensor(%arg3) {memory_space = 1 : i64} : tensor<?x4xf32>
    %1 = bufferization.alloc_tensor() copy(%arg0) size_hint=%arg3 : tensor<?x4xf32>
    bufferization.dealloc_tensor %1 : tensor<?x4xf32>
    %2 = bufferization.to_tensor %arg1 restrict writable : memref<?x4xf32> to tensor<?x4xf32>
    %3 = bufferization.to_tensor %arg2 : memref<*xf32> to tensor<*xf32>
    %4 = bufferization.to_buffer %arg0 read_only : tensor<?x4xf32> to memref<?x4xf32, strided<[?, ?], offset: ?>>
    %5 = bufferization.materialize_in_destination %arg0 in %0 : (tensor<?x4xf32>, tensor<?x4xf32>) -> tensor<?x4xf32>
    bufferization.materialize_in_destination %arg0 in restrict writable %arg1 : (tensor<?x4xf32>, memref<?x4xf32>) -> ()
    %6 = bufferization.clone %arg1 : memref<?x4xf32> to memref<?x4xf32>
    %7:2 = bufferization.dealloc (%arg1, %6 : memref<?x4xf32>, memref<?x4xf32>) if (%arg4, %arg4) retain (%arg2, %arg1 : memref<*xf32>, memref<?x4xf32>)
    %8 = bufferization.dealloc retain (%arg2 : memref<*xf32>) {note}
    bufferization.dealloc (%arg1 : memref<?x4xf32>) if (%arg4)
    bufferization.dealloc
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?x4xf32>, memref<?x4xf32>, memref<*xf32>, index, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?x4xf32>, %arg1: memref<?x4xf32>, %arg2: memref<*xf32>, %arg3: index, %arg4: i1):
    %0 = "bufferization.alloc_tensor"(%arg3) <{memory_space = 1 : i64, operandSegmentSizes = array<i32: 1, 0, 0>}> : (index) -> tensor<?x4xf32>
    %1 = "bufferization.alloc_tensor"(%arg0, %arg3) <{operandSegmentSizes = array<i32: 0, 1, 1>}> : (tensor<?x4xf32>, index) -> tensor<?x4xf32>
    "bufferization.dealloc_tensor"(%1) : (tensor<?x4xf32>) -> ()
    %2 = "bufferization.to_tensor"(%arg1) <{restrict, writable}> : (memref<?x4xf32>) -> tensor<?x4xf32>
    %3 = "bufferization.to_tensor"(%arg2) : (memref<*xf32>) -> tensor<*xf32>
    %4 = "bufferization.to_buffer"(%arg0) <{read_only}> : (tensor<?x4xf32>) -> memref<?x4xf32, strided<[?, ?], offset: ?>>
    %5 = "bufferization.materialize_in_destination"(%arg0, %0) : (tensor<?x4xf32>, tensor<?x4xf32>) -> tensor<?x4xf32>
    "bufferization.materialize_in_destination"(%arg0, %arg1) <{restrict, writable}> : (tensor<?x4xf32>, memref<?x4xf32>) -> ()
    %6 = "bufferization.clone"(%arg1) : (memref<?x4xf32>) -> memref<?x4xf32>
    %7:2 = "bufferization.dealloc"(%arg1, %6, %arg4, %arg4, %arg2, %arg1) <{operandSegmentSizes = array<i32: 2, 2, 2>}> : (memref<?x4xf32>, memref<?x4xf32>, i1, i1, memref<*xf32>, memref<?x4xf32>) -> (i1, i1)
    %8 = "bufferization.dealloc"(%arg2) <{operandSegmentSizes = array<i32: 0, 0, 1>}> {note} : (memref<*xf32>) -> i1
    "bufferization.dealloc"(%arg1, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (memref<?x4xf32>, i1) -> ()
    "bufferization.dealloc"() <{operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
