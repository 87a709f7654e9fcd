//=== inner sizes that differ
func.func @f(%a: tensor<4x8xf32>, %e: tensor<7x3xf32>, %c: tensor<4x3xf32>) {
  linalg.matmul ins(%a, %e : tensor<4x8xf32>, tensor<7x3xf32>) outs(%c : tensor<4x3xf32>) -> tensor<4x3xf32>
  return
}
//--- mlir-opt | refuses: dimension 0 of input #1 has size 7, but dimension 1 of input #0 has size 8, and loop k runs over both
line 2: 'linalg.matmul' op inferred input/output operand #1 has shape's dimension #0 to be 8, but found 7

//=== a window that leaves its input
func.func @f(%p: tensor<1x8x1xf32>, %q: tensor<3x1x1xf32>, %o: tensor<1x4x1xf32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>} ins(%p, %q : tensor<1x8x1xf32>, tensor<3x1x1xf32>) outs(%o : tensor<1x4x1xf32>) -> tensor<1x4x1xf32>
  return
}
//--- mlir-opt | refuses: dimension 1 of input #0 has size 8, but its index ow * 2 + kw reaches 8
line 2: 'linalg.conv_1d_nwc_wcf' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 9, but found 8

//=== strides of another length
func.func @f(%p: tensor<1x8x1xf32>, %q: tensor<3x1x1xf32>, %o: tensor<1x4x1xf32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<1> : tensor<2xi64>} ins(%p, %q : tensor<1x8x1xf32>, tensor<3x1x1xf32>) outs(%o : tensor<1x4x1xf32>) -> tensor<1x4x1xf32>
  return
}
//--- mlir-opt | refuses
line 2: custom op 'linalg.conv_1d_nwc_wcf' 'linalg.conv_1d_nwc_wcf' op attribute 'strides' failed to satisfy constraint: 64-bit signless int elements attribute of shape [1]

//=== another rank
func.func @f(%v: tensor<4xf32>, %b: tensor<8x3xf32>, %c: tensor<4x3xf32>) {
  linalg.matmul ins(%v, %b : tensor<4xf32>, tensor<8x3xf32>) outs(%c : tensor<4x3xf32>) -> tensor<4x3xf32>
  return
}
//--- mlir-opt | refuses: expected input #0 to have rank 2, but it has rank 1
line 2: 'linalg.matmul' op expected operand #0 rank (1) to match the result rank of indexing_map (2)

//=== a missing result
func.func @f(%v: tensor<4xf32>) {
  linalg.copy ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>)
  return
}
//--- mlir-opt | refuses
line 2: 'linalg.copy' op expected the number of tensor results (0) to be equal to the number of output tensors (1)

//=== a result of another type
func.func @f(%v: tensor<4xf32>) {
  linalg.copy ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<?xf32>
  return
}
//--- mlir-opt | refuses: has a result of type 'tensor<?xf32>', but the output that it starts as is 'tensor<4xf32>'
line 2: 'linalg.copy' op expected type of operand #1 ('tensor<4xf32>') to match type of corresponding result ('tensor<?xf32>')

//=== tensors and buffers together
func.func @f(%v: tensor<4xf32>, %m: memref<4xf32>) {
  linalg.copy ins(%v : tensor<4xf32>) outs(%m : memref<4xf32>)
  return
}
//--- mlir-opt | refuses
line 2: 'linalg.copy' op expected to have pure tensor or buffer semantics

//=== a fill with another type
func.func @f(%w: f64, %v: tensor<4xf32>) {
  linalg.fill ins(%w : f64) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}
//--- mlir-opt | refuses: computes 'f64', but the elements of its output are 'f32'
line 2: 'linalg.fill' op expected fill value type ('f64') to match output element type ('f32')

//=== a fill with a tensor
func.func @f(%s: tensor<f32>, %v: tensor<4xf32>) {
  linalg.fill ins(%s : tensor<f32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}
//--- mlir-opt | refuses: expected the input to be a scalar
line 2: expected op with scalar input

//=== a float function of integers
func.func @f(%i: tensor<4xi32>) {
  linalg.exp ins(%i : tensor<4xi32>) outs(%i : tensor<4xi32>) -> tensor<4xi32>
  return
}
//--- mlir-opt | refuses: 'exp' is not defined for elements of type 'i32'
line 2: custom op 'linalg.exp' unsupported non numeric type

//=== a product that does not sum over its input
func.func @f(%v: tensor<4xf32>, %b: tensor<8x3xf32>, %c: tensor<4x3xf32>) {
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%v, %b : tensor<4xf32>, tensor<8x3xf32>) outs(%c : tensor<4x3xf32>) -> tensor<4x3xf32>
  return
}
//--- mlir-opt | refuses: has to index input #0 with d2 (k)
line 2: 'linalg.matmul' op Invalid broadcast requested, should be (d2).

//=== a contraction without a sum
func.func @f(%v: tensor<4xf32>) {
  linalg.contract indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>] ins(%v, %v : tensor<4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}
//--- mlir-opt | refuses: needs a loop to sum over
line 2: 'indexing_maps' do not specify a contracting dimension

//=== a map too few
func.func @f(%m: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%m : memref<4xf32>) outs(%m : memref<4xf32>) { ^bb0(%e: f32, %f: f32): linalg.yield %e : f32 }
  return
}
//--- mlir-opt | refuses: needs an indexing map for each of its 2 operands, but has 1
line 2: 'linalg.generic' op expected the number of indexing_map (1) to be equal to the number of input/output operands (2)

//=== a loop without a size
func.func @f(%m: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "parallel"]} outs(%m : memref<4xf32>) { ^bb0(%e: f32): linalg.yield %e : f32 }
  return
}
//--- mlir-opt | refuses: cannot tell how often loop d1 runs
line 2: 'linalg.generic' op invalid indexing maps are non-invertible: ((d0, d1) -> (d0))

//=== an index below zero
func.func @f(%m: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i - 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%m : memref<4xf32>) outs(%m : memref<4xf32>) { ^bb0(%e: f32, %f: f32): linalg.yield %e : f32 }
  return
}
//--- mlir-opt | refuses: its index d0 - 1 reaches -1
line 2: 'linalg.generic' op unexpected result less than 0 at expression #0 in (d0) -> (d0 - 1)

//=== no block argument for the output
func.func @f(%m: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%m : memref<4xf32>) outs(%m : memref<4xf32>) { ^bb0(%e: f32): linalg.yield %e : f32 }
  return
}
//--- mlir-opt | refuses: needs a block argument for each of its 2 operands
line 2: 'linalg.generic' op expected as many non-induction variable region arguments as the number of input/output operands

//=== a block argument of another type
func.func @f(%m: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%m : memref<4xf32>) outs(%m : memref<4xf32>) { ^bb0(%e: i32, %f: f32): linalg.yield %f : f32 }
  return
}
//--- mlir-opt | refuses: has a block argument of type 'i32' for the input, whose elements are 'f32'
line 2: 'linalg.generic' op expected type of bb argument #0 ('i32') to match element or self type of the corresponding operand ('f32')

//=== a yield of nothing
func.func @f(%m: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%m : memref<4xf32>) { ^bb0(%e: f32): linalg.yield }
  return
}
//--- mlir-opt | refuses: needs a value for each of the 1 outputs
line 2: 'linalg.yield' op expected number of yield values (0) to match the number of inits / outs operands of the enclosing LinalgOp (1)

//=== the counter of a loop that is not there
func.func @f(%m: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%m : memref<4xf32>) { ^bb0(%e: f32): %j = linalg.index 1 : index linalg.yield %e : f32 }
  return
}
//--- mlir-opt | refuses: asks for loop 1
line 2: 'linalg.index' op expected dim (1) to be lower than the number of loops (1) of the enclosing LinalgOp

//=== a counter outside any loop
func.func @f() {
  %j = linalg.index 0 : index
  return
}
//--- mlir-opt | refuses: has to stand directly in the body of a structured operation
line 2: 'linalg.index' op expected parent op with LinalgOp interface

//=== a map from a known size to an open one
func.func @f(%v: tensor<4xf32>, %d: tensor<?xf32>) {
  linalg.map { math.exp } ins(%v : tensor<4xf32>) outs(%d : tensor<?xf32>)
  return
}
//--- mlir-opt | refuses: dimension 0 of the output has size ?, but dimension 0 of the input has size 4
line 2: 'linalg.map' op expected shape of input (4) to match shape of output (-9223372036854775808)

//=== a reduction of a dimension that is not there
func.func @f(%a: tensor<4x8xf32>, %v: tensor<4xf32>) {
  linalg.reduce { arith.addf } ins(%a : tensor<4x8xf32>) outs(%v : tensor<4xf32>) dimensions = [2]
  return
}
//--- mlir-opt | refuses: names dimension 2, but its input has rank 2
line 2: 'linalg.reduce' op dimensions for reduction should be in the range [0, 1].

//=== no permutation
func.func @f(%a: tensor<4x8xf32>, %t: tensor<8x4xf32>) {
  linalg.transpose ins(%a : tensor<4x8xf32>) outs(%t : tensor<8x4xf32>) permutation = [1, 1]
  return
}
//--- mlir-opt | refuses: names dimension 1 twice
line 2: 'linalg.transpose' op permutation is not valid

//=== a transpose into the same shape
func.func @f(%a: tensor<4x8xf32>) {
  linalg.transpose ins(%a : tensor<4x8xf32>) outs(%a : tensor<4x8xf32>) permutation = [1, 0]
  return
}
//--- mlir-opt | refuses: dimension 0 of the output has size 4, but dimension 1 of the input has size 8
line 2: 'linalg.transpose' op dim(result, 0) = 4 doesn't match dim(input, permutation[0]) = 8

//=== a broadcast along the wrong dimension
func.func @f(%v: tensor<4xf32>, %a: tensor<4x8xf32>) {
  linalg.broadcast ins(%v : tensor<4xf32>) outs(%a : tensor<4x8xf32>) dimensions = [0]
  return
}
//--- mlir-opt | refuses: dimension 1 of the output has size 8, but dimension 0 of the input has size 4
line 2: 'linalg.broadcast' op input dim 0 should match init dim 1. input: 4, init: 8
