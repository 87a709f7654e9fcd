//=== a cast between two sizes
func.func @f(%t: tensor<4x8xf32>) {
  %r = tensor.cast %t : tensor<4x8xf32> to tensor<4x9xf32>
  return
}
//--- mlir-opt | refuses: dimension 1 of the operand is 8, but dimension 1 of the result is 9
line 2: 'tensor.cast' op operand type 'tensor<4x8xf32>' and result type 'tensor<4x9xf32>' are cast incompatible

//=== a bitcast to another width
func.func @f(%t: tensor<4xf32>) {
  %r = tensor.bitcast %t : tensor<4xf32> to tensor<4xi16>
  return
}
//--- mlir-opt | refuses: their elements differ in width
line 2: 'tensor.bitcast' op operand type 'tensor<4xf32>' and result type 'tensor<4xi16>' are cast incompatible

//=== a missing size
func.func @f() {
  %r = tensor.empty() : tensor<?x4xf32>
  return
}
//--- mlir-opt | refuses
line 2: 'tensor.empty' op incorrect number of dynamic sizes, has 0, expected 1

//=== too few elements
func.func @f(%x: f32) {
  %r = tensor.from_elements %x : tensor<2xf32>
  return
}
//--- mlir-opt | refuses: has 1 operands, but 'tensor<2xf32>' has 2 elements
line 2: custom op 'tensor.from_elements' number of operands and types do not match: got 1 operands and 2 types

//=== too few indices
func.func @f(%t: tensor<4x8xf32>, %n: index) {
  %r = tensor.extract %t[%n] : tensor<4x8xf32>
  return
}
//--- mlir-opt | refuses: expected 2, but got 1
line 2: 'tensor.extract' op incorrect number of indices for extract_element

//=== inputs that do not line up
func.func @f(%s: tensor<2x3xf32>, %t: tensor<2x4xf32>) {
  %r = tensor.concat dim(0) %s, %t : (tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<4x4xf32>
  return
}
//--- mlir-opt | refuses: it is 3 in input 0, but 4 in input 1
line 2: 'tensor.concat' op static concatenation size mismatch along non-concatenated dimension 1

//=== a join of the wrong length
func.func @f(%s: tensor<2xf32>) {
  %r = tensor.concat dim(0) %s, %s : (tensor<2xf32>, tensor<2xf32>) -> tensor<5xf32>
  return
}
//--- mlir-opt | refuses: dimension 0 of the result is 5, but dimension 0 of the joined inputs is 4
line 2: 'tensor.concat' op result type 'tensor<5xf32>'does not match inferred shape 'tensor<4xf32>' static sizes

//=== a slice of another shape
func.func @f(%t: tensor<4x8xf32>) {
  %r = tensor.extract_slice %t[0, 0] [2, 3] [1, 1] : tensor<4x8xf32> to tensor<2x4xf32>
  return
}
//--- mlir-opt | refuses: dimension 1 has size 3 in the slice, but 4 in its type
line 2: expected type to be 'tensor<2x3xf32>' or a rank-reduced version. (size mismatch)

//=== a slice past the end
func.func @f(%t: tensor<4xf32>, %s: tensor<3xf32>) {
  %r = tensor.insert_slice %s into %t[2] [3] [1] : tensor<3xf32> into tensor<4xf32>
  return
}
//--- mlir-opt | refuses: runs out-of-bounds: 4 >= 4
line 2: slice along dimension 0 runs out-of-bounds: 4 >= 4

//=== a reshape to more elements
func.func @f(%t: tensor<4xf32>, %s: tensor<2xindex>) {
  %r = tensor.reshape %t(%s) : (tensor<4xf32>, tensor<2xindex>) -> tensor<2x3xf32>
  return
}
//--- mlir-opt | refuses: but have 4 and 6
line 2: 'tensor.reshape' op source and destination tensor should have the same number of elements

//=== a collapse to the wrong size
func.func @f(%t: tensor<2x3xf32>) {
  %r = tensor.collapse_shape %t [[0, 1]] : tensor<2x3xf32> into tensor<5xf32>
  return
}
//--- mlir-opt | refuses: which are 2 x 3
line 2: 'tensor.collapse_shape' op expected dimension 0 of collapsed type to be static value of 6

//=== a padding of the wrong size
func.func @f(%t: tensor<4xf32>, %x: f32) {
  %r = tensor.pad %t low[1] high[2] {
  ^bb0(%i0: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<6xf32>
  return
}
//--- mlir-opt | refuses: dimension 0 of the result is 6, but dimension 0 of the padded source is 7
line 2: specified type 'tensor<6xf32>' does not match the inferred type 'tensor<7xf32>'

//=== an element of the wrong type
func.func @f(%n: index) {
  %r = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %n : index
  } : tensor<4xf32>
  return
}
//--- mlir-opt | refuses: yields 'index', but its elements are of type 'f32'
line 2: 'tensor.generate' op body must be terminated with a `yield` operation of the tensor element type

//=== a gather of the wrong shape
func.func @f(%t: tensor<4x8xf32>, %at: tensor<3x1xi32>) {
  %r = tensor.gather %t[%at] gather_dims([0]) : (tensor<4x8xf32>, tensor<3x1xi32>) -> tensor<3x4xf32>
  return
}
//--- mlir-opt | refuses: dimension 1 of the result is 4, but dimension 1 of what the indices select is 8
line 2: 'tensor.gather' op result type mismatch: expected 'tensor<3x1x8xf32>' or its rank-reduced variant 'tensor<3x8xf32>' (got: 'tensor<3x4xf32>')

//=== a scatter that may collide
func.func @f(%s: tensor<3xf32>, %t: tensor<4xf32>, %at: tensor<3x1xi32>) {
  %r = tensor.scatter %s into %t[%at] scatter_dims([0]) : (tensor<3xf32>, tensor<4xf32>, tensor<3x1xi32>) -> tensor<4xf32>
  return
}
//--- mlir-opt | refuses
line 2: 'tensor.scatter' op requires 'unique' attribute to be set

//=== a sparse constant with an index outside its shape
%t = arith.constant sparse<[[0, 0], [2, 3]], [1, 2]> : tensor<5x1xi32>
//--- mlir-opt | refuses: [2, 3] lies outside
line 1: sparse index #1 is not contained within the value shape, with index=[2, 3], and type='tensor<5x1xi32>'
