//=== a missing size
func.func @f() {
  %r = bufferization.alloc_tensor() : tensor<?xf32>
  return
}
//--- mlir-opt | refuses
line 2: 'bufferization.alloc_tensor' op incorrect number of dynamic sizes, has 0, expected 1

//=== sizes beside a copy
func.func @f(%t: tensor<?xf32>, %n: index) {
  %r = bufferization.alloc_tensor(%n) copy(%t) : tensor<?xf32>
  return
}
//--- mlir-opt | refuses
line 2: dynamic sizes not needed when copying a tensor

//=== a tensor of another size
func.func @f(%m: memref<4xf32>) {
  %r = bufferization.to_tensor %m : memref<4xf32> to tensor<5xf32>
  return
}
//--- mlir-opt | refuses
line 2: shapes do not match

//=== a buffer that forgets a size
func.func @f(%t: tensor<4xf32>) {
  %r = bufferization.to_buffer %t : tensor<4xf32> to memref<?xf32>
  return
}
//--- mlir-opt | refuses
line 2: shapes do not match

//=== a destination that is not marked writable
func.func @f(%t: tensor<4xf32>, %m: memref<4xf32>) {
  bufferization.materialize_in_destination %t in %m : (tensor<4xf32>, memref<4xf32>) -> ()
  return
}
//--- mlir-opt | refuses
line 2: 'bufferization.materialize_in_destination' op 'writable' must be specified if and only if the destination is of memref type

//=== a destination of another size
func.func @f(%t: tensor<4xf32>, %d: tensor<5xf32>) {
  %r = bufferization.materialize_in_destination %t in %d : (tensor<4xf32>, tensor<5xf32>) -> tensor<5xf32>
  return
}
//--- mlir-opt | refuses
line 2: 'bufferization.materialize_in_destination' op source/destination shapes are incompatible

//=== a condition too many
func.func @f(%m: memref<4xf32>, %c: i1) {
  bufferization.dealloc (%m : memref<4xf32>) if (%c, %c)
  return
}
//--- mlir-opt | refuses
line 2: 'bufferization.dealloc' op must have the same number of conditions as memrefs to deallocate

//=== an access that has no meaning
func.func private @f(tensor<4xf32> {bufferization.access = "reads"})
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries | refuses: needs "none", "read", "write" or "read-write"
line 1: invalid value for 'bufferization.access'

//=== an argument that is neither writable nor not
func.func @f(%t: tensor<4xf32> {bufferization.writable = "no"}) -> tensor<4xf32> {
  return %t : tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries | refuses: needs true or false
line 1: 'bufferization.writable' is expected to be a boolean attribute

//=== a layout that is none
func.func private @f(tensor<4xf32> {bufferization.buffer_layout = 1})
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries | refuses: needs an affine map or strides for 1 dimensions
line 1: 'bufferization.buffer_layout' is expected to be a memref layout attribute
