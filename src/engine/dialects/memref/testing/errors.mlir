//=== too few indices
func.func @f(%i: index, %x: f32, %m: memref<4x?xf32>) {
  memref.store %x, %m[%i] : memref<4x?xf32>
  return
}
//--- mlir-opt | refuses: expected 2, but got 1
line 2: 'memref.store' op store index operand count not equal to memref rank

//=== a missing size
func.func @f() {
  %r = memref.alloca() : memref<?xf32>
  return
}
//--- mlir-opt | refuses: dynamic dimension count: expected 1
line 2: 'memref.alloca' op incorrect number of dynamic sizes, has 0, expected 1

//=== a cast to another element type
func.func @f(%m: memref<4x?xf32>) {
  %r = memref.cast %m : memref<4x?xf32> to memref<4x?xi32>
  return
}
//--- mlir-opt | refuses
line 2: 'memref.cast' op operand type 'memref<4x?xf32>' and result type 'memref<4x?xi32>' are cast incompatible

//=== a global that is not there
func.func @f() {
  %r = memref.get_global @missing : memref<f32>
  return
}
//--- mlir-opt | refuses
line 2: 'memref.get_global' op 'missing' does not reference a valid global memref

//=== a global of unknown size
memref.global @g : memref<?xf32>
//--- mlir-opt | refuses
line 1: custom op 'memref.global' type should be static shaped memref, but got 'memref<?xf32>'

//=== an alignment that is no power of two
memref.global @g : memref<f32> {alignment = 3}
//--- mlir-opt | refuses: whose value is a power of two
line 1: custom op 'memref.global' 'memref.global' op attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive and whose value is a power of two > 0

//=== a subview of another size
func.func @f(%m: memref<4x6xf32>, %s: memref<4x6xf32, strided<[8, 1]>>, %i: index, %x: f32) {
  %r = memref.subview %m[0, 0] [2, 3] [1, 1] : memref<4x6xf32> to memref<2x4xf32, strided<[6, 1]>>
  return
}
//--- mlir-opt | refuses: dimension 1 has size 3 in the slice, but 4 in its type
line 2: expected result type to be 'memref<2x3xf32, strided<[6, 1]>>' or a rank-reduced version. (mismatch of result sizes), but got 'memref<2x4xf32, strided<[6, 1]>>'

//=== a subview with the wrong stride
func.func @f(%m: memref<4x6xf32>, %s: memref<4x6xf32, strided<[8, 1]>>, %i: index, %x: f32) {
  %r = memref.subview %m[0, 0] [2, 3] [1, 1] : memref<4x6xf32> to memref<2x3xf32>
  return
}
//--- mlir-opt | refuses: dimension 0 has stride 6, not 3
line 2: expected result type to be 'memref<2x3xf32, strided<[6, 1]>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<2x3xf32>'

//=== a subview with the wrong offset
func.func @f(%m: memref<4x6xf32>, %s: memref<4x6xf32, strided<[8, 1]>>, %i: index, %x: f32) {
  %r = memref.subview %m[1, 0] [1, 6] [1, 1] : memref<4x6xf32> to memref<6xf32>
  return
}
//--- mlir-opt | refuses: the offset is 6, not 0
line 2: expected result type to be 'memref<1x6xf32, strided<[6, 1], offset: 6>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<6xf32>'

//=== a subview that runs out
func.func @f(%m: memref<4x6xf32>, %s: memref<4x6xf32, strided<[8, 1]>>, %i: index, %x: f32) {
  %r = memref.subview %m[0, 2] [4, 3] [1, 2] : memref<4x6xf32> to memref<4x3xf32, strided<[6, 2], offset: 2>>
  return
}
//--- mlir-opt | refuses
line 2: slice along dimension 1 runs out-of-bounds: 6 >= 6

//=== too few offsets
func.func @f(%m: memref<4x6xf32>, %s: memref<4x6xf32, strided<[8, 1]>>, %i: index, %x: f32) {
  %r = memref.subview %m[0] [4, 6] [1, 1] : memref<4x6xf32> to memref<4x6xf32>
  return
}
//--- mlir-opt | refuses: expected 2 offset values, got 1
line 2: expected mixed offsets rank to match mixed sizes rank (1 vs 2) so the rank of the result type is well-formed.

//=== a reinterpretation that its type contradicts
func.func @f(%m: memref<4x6xf32>, %s: memref<4x6xf32, strided<[8, 1]>>, %i: index, %x: f32) {
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [5], strides: [1] : memref<4x6xf32> to memref<4xf32>
  return
}
//--- mlir-opt | refuses
line 2: expected result type with size = 5 instead of 4 in dim = 0

//=== a collapse to another size
func.func @f(%m: memref<4x6xf32>, %s: memref<4x6xf32, strided<[8, 1]>>, %i: index, %x: f32) {
  %r = memref.collapse_shape %m [[0, 1]] : memref<4x6xf32> into memref<25xf32>
  return
}
//--- mlir-opt | refuses: stands for dimensions [0, 1], which are 4 x 6
line 2: 'memref.collapse_shape' op collapsed dim size (25) must equal reassociation group size (24)

//=== a collapse of rows that lie apart
func.func @f(%m: memref<4x6xf32>, %s: memref<4x6xf32, strided<[8, 1]>>, %i: index, %x: f32) {
  %r = memref.collapse_shape %s [[0, 1]] : memref<4x6xf32, strided<[8, 1]>> into memref<24xf32>
  return
}
//--- mlir-opt | refuses: dimension 0 does not go on where dimension 1 ends
line 2: 'memref.collapse_shape' op invalid source layout map or collapsing non-contiguous dims

//=== an output shape that is not the result's
func.func @f(%m: memref<4x6xf32>, %s: memref<4x6xf32, strided<[8, 1]>>, %i: index, %x: f32) {
  %r = memref.expand_shape %m [[0], [1, 2]] output_shape [4, 3, 2] : memref<4x6xf32> into memref<4x2x3xf32>
  return
}
//--- mlir-opt | refuses: pos 1: the result has size 2 there, not 3
line 2: 'memref.expand_shape' op invalid output shape provided at pos 1

//=== a transposition without strides
func.func @f(%m: memref<4x6xf32>, %s: memref<4x6xf32, strided<[8, 1]>>, %i: index, %x: f32) {
  %r = memref.transpose %m (i, j) -> (j, i) : memref<4x6xf32> to memref<6x4xf32>
  return
}
//--- mlir-opt | refuses: transposed input type 'memref<6x4xf32, strided<[1, 6]>>'
line 2: 'memref.transpose' op result type 'memref<6x4xf32>' is not equivalent to the canonical transposed input type 'memref<6x4xf32, affine_map<(d0, d1) -> (d0 + d1 * 6)>>'

//=== an integer update of floats
func.func @f(%m: memref<4x6xf32>, %s: memref<4x6xf32, strided<[8, 1]>>, %i: index, %x: f32) {
  %r = memref.atomic_rmw addi %x, %m[%i, %i] : (f32, memref<4x6xf32>) -> f32
  return
}
//--- mlir-opt | refuses
line 2: 'memref.atomic_rmw' op with kind 'addi' expects an integer type

//=== an alignment of three
func.func @f(%m: memref<4x6xf32>, %s: memref<4x6xf32, strided<[8, 1]>>, %i: index, %x: f32) {
  %r = memref.assume_alignment %m, 3 : memref<4x6xf32>
  return
}
//--- mlir-opt | refuses
line 2: 'memref.assume_alignment' op alignment must be power of 2
