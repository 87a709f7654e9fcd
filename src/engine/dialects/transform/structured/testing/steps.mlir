//=== generalize: map
func.func @f(%a: tensor<2xi32>, %b: tensor<2xi32>, %c: tensor<2xi32>) -> tensor<2xi32> {
  %r = linalg.map { arith.addi } ins(%a, %b : tensor<2xi32>, tensor<2xi32>) outs(%c : tensor<2xi32>)
  return %r : tensor<2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.map"]} in %root : (!transform.any_op) -> !transform.any_op
    %new = transform.structured.generalize %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>) -> tensor<2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg1 : tensor<2xi32>, tensor<2xi32>) outs(%arg2 : tensor<2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.addi %in, %in_0 : i32
      linalg.yield %1 : i32
    } -> tensor<2xi32>
    return %0 : tensor<2xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== generalize: func
func.func @f(%a: tensor<2x3xi32>, %b: tensor<2x3xi32>, %c: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %r = linalg.add ins(%a, %b : tensor<2x3xi32>, tensor<2x3xi32>) outs(%c : tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %new = transform.structured.generalize %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | refuses
line 8: transform applied to the wrong op kind

//=== interchange: index
func.func @f(%a: tensor<2x3x4xindex>) -> tensor<2x3x4xindex> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, j, k)>], iterator_types = ["parallel", "parallel", "parallel"]} outs(%a : tensor<2x3x4xindex>) {
  ^bb0(%x: index):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %s = arith.subi %i, %j : index
    linalg.yield %s : index
  } -> tensor<2x3x4xindex>
  return %r : tensor<2x3x4xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %new = transform.structured.interchange %op iterator_interchange = [1, 2, 0] : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0, d1, d2) -> (d2, d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0)>
module {
  func.func @f(%arg0: tensor<2x3x4xindex>) -> tensor<2x3x4xindex> {
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%arg0 : tensor<2x3x4xindex>) {
    ^bb0(%out: index):
      %1 = linalg.index 0 : index
      %2 = linalg.index 1 : index
      %3 = linalg.index 2 : index
      %4 = affine.apply #map1(%1, %2, %3)
      %5 = linalg.index 0 : index
      %6 = linalg.index 1 : index
      %7 = linalg.index 2 : index
      %8 = affine.apply #map2(%5, %6, %7)
      %9 = arith.subi %4, %8 : index
      linalg.yield %9 : index
    } -> tensor<2x3x4xindex>
    return %0 : tensor<2x3x4xindex>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== interchange: named
func.func @f(%a: tensor<2x3xi32>, %b: tensor<3x4xi32>, %c: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<2x3xi32>, tensor<3x4xi32>) outs(%c : tensor<2x4xi32>) -> tensor<2x4xi32>
  return %r : tensor<2x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %new = transform.structured.interchange %op iterator_interchange = [1, 2, 0] : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | refuses
line 8: transform applied to the wrong op kind

//=== interchange: short
func.func @f(%a: tensor<2x3x4xi32>, %b: tensor<4x2xi32>) -> tensor<4x2xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, j, k)>, affine_map<(i, j, k) -> (k, i)>], iterator_types = ["parallel", "reduction", "parallel"]} ins(%a : tensor<2x3x4xi32>) outs(%b : tensor<4x2xi32>) {
  ^bb0(%x: i32, %y: i32):
    %s = arith.addi %x, %y : i32
    linalg.yield %s : i32
  } -> tensor<4x2xi32>
  return %r : tensor<4x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %new = transform.structured.interchange %op iterator_interchange = [1, 0] : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | refuses
line 12: "iterator_interchange" has length (2) different from the number of loops in the target operation (3)

//=== interchange: twice
func.func @f(%a: tensor<2x3x4xi32>, %b: tensor<4x2xi32>) -> tensor<4x2xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, j, k)>, affine_map<(i, j, k) -> (k, i)>], iterator_types = ["parallel", "reduction", "parallel"]} ins(%a : tensor<2x3x4xi32>) outs(%b : tensor<4x2xi32>) {
  ^bb0(%x: i32, %y: i32):
    %s = arith.addi %x, %y : i32
    linalg.yield %s : i32
  } -> tensor<4x2xi32>
  return %r : tensor<4x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %new = transform.structured.interchange %op iterator_interchange = [1, 1, 0] : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | refuses
line 12: 'transform.structured.interchange' op expects iterator_interchange to be a permutation, found 1, 1, 0

//=== pad: multiple
func.func @f(%a: tensor<2x3xi32>, %b: tensor<3x4xi32>, %c: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<2x3xi32>, tensor<3x4xi32>) outs(%c : tensor<2x4xi32>) -> tensor<2x4xi32>
  return %r : tensor<2x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %padded, %pad, %copy = transform.structured.pad %op pad_to_multiple_of [4, 4, 2] {padding_values = [0 : i32, 0 : i32, 0 : i32], padding_dimensions = [0, 1, 2]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: tensor<2x3xi32>, %arg1: tensor<3x4xi32>, %arg2: tensor<2x4xi32>) -> tensor<2x4xi32> {
    %c0_i32 = arith.constant 0 : i32
    %padded = tensor.pad %arg0 low[0, 0] high[2, 1] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %c0_i32 : i32
    } : tensor<2x3xi32> to tensor<4x4xi32>
    %c0_i32_0 = arith.constant 0 : i32
    %padded_1 = tensor.pad %arg1 low[0, 0] high[1, 0] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %c0_i32_0 : i32
    } : tensor<3x4xi32> to tensor<4x4xi32>
    %c0_i32_2 = arith.constant 0 : i32
    %padded_3 = tensor.pad %arg2 low[0, 0] high[2, 0] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %c0_i32_2 : i32
    } : tensor<2x4xi32> to tensor<4x4xi32>
    %0 = linalg.matmul ins(%padded, %padded_1 : tensor<4x4xi32>, tensor<4x4xi32>) outs(%padded_3 : tensor<4x4xi32>) -> tensor<4x4xi32>
    %extracted_slice = tensor.extract_slice %0[0, 0] [2, 4] [1, 1] : tensor<4x4xi32> to tensor<2x4xi32>
    %1 = bufferization.materialize_in_destination %extracted_slice in %arg2 : (tensor<2x4xi32>, tensor<2x4xi32>) -> tensor<2x4xi32>
    return %1 : tensor<2x4xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== pad: nofold
func.func @f(%a: tensor<2x3xi32>, %b: tensor<3x4xi32>, %c: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<2x3xi32>, tensor<3x4xi32>) outs(%c : tensor<2x4xi32>) -> tensor<2x4xi32>
  return %r : tensor<2x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %padded, %pad, %copy = transform.structured.pad %op {padding_values = [0 : i32, 0 : i32, 0 : i32], padding_dimensions = [0, 1, 2], nofold_flags = [1, 0, 0], copy_back_op = "linalg.copy"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: tensor<2x3xi32>, %arg1: tensor<3x4xi32>, %arg2: tensor<2x4xi32>) -> tensor<2x4xi32> {
    %c0_i32 = arith.constant 0 : i32
    %padded = tensor.pad %arg0 nofold low[0, 0] high[0, 0] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %c0_i32 : i32
    } : tensor<2x3xi32> to tensor<2x3xi32>
    %0 = linalg.matmul ins(%padded, %arg1 : tensor<2x3xi32>, tensor<3x4xi32>) outs(%arg2 : tensor<2x4xi32>) -> tensor<2x4xi32>
    %extracted_slice = tensor.extract_slice %0[0, 0] [2, 4] [1, 1] : tensor<2x4xi32> to tensor<2x4xi32>
    %1 = linalg.copy ins(%extracted_slice : tensor<2x4xi32>) outs(%arg2 : tensor<2x4xi32>) -> tensor<2x4xi32>
    return %1 : tensor<2x4xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== pad: no values
func.func @f(%a: tensor<2x3xi32>, %b: tensor<2x3xi32>, %c: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %r = linalg.add ins(%a, %b : tensor<2x3xi32>, tensor<2x3xi32>) outs(%c : tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %padded, %pad, %copy = transform.structured.pad %op pad_to_multiple_of [4] {padding_dimensions = [1], copy_back_op = "none"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: tensor<2x3xi32>, %arg1: tensor<2x3xi32>, %arg2: tensor<2x3xi32>) -> tensor<2x3xi32> {
    %c0_i32 = arith.constant 0 : i32
    %padded = tensor.pad %arg0 low[0, 0] high[0, 1] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %c0_i32 : i32
    } : tensor<2x3xi32> to tensor<2x4xi32>
    %c0_i32_0 = arith.constant 0 : i32
    %padded_1 = tensor.pad %arg1 low[0, 0] high[0, 1] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %c0_i32_0 : i32
    } : tensor<2x3xi32> to tensor<2x4xi32>
    %c0_i32_2 = arith.constant 0 : i32
    %padded_3 = tensor.pad %arg2 low[0, 0] high[0, 1] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %c0_i32_2 : i32
    } : tensor<2x3xi32> to tensor<2x4xi32>
    %0 = linalg.add ins(%padded, %padded_1 : tensor<2x4xi32>, tensor<2x4xi32>) outs(%padded_3 : tensor<2x4xi32>) -> tensor<2x4xi32>
    %extracted_slice = tensor.extract_slice %0[0, 0] [2, 3] [1, 1] : tensor<2x4xi32> to tensor<2x3xi32>
    return %extracted_slice : tensor<2x3xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== pad: fill
func.func @f(%a: i32, %b: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %r = linalg.fill ins(%a : i32) outs(%b : tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.fill"]} in %root : (!transform.any_op) -> !transform.any_op
    %padded, %pad, %copy = transform.structured.pad %op pad_to_multiple_of [4] {padding_values = [0 : i32, 0 : i32], padding_dimensions = [0]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: i32, %arg1: tensor<2x3xi32>) -> tensor<2x3xi32> {
    %c0_i32 = arith.constant 0 : i32
    %padded = tensor.pad %arg1 low[0, 0] high[2, 0] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %c0_i32 : i32
    } : tensor<2x3xi32> to tensor<4x3xi32>
    %0 = linalg.fill ins(%arg0 : i32) outs(%padded : tensor<4x3xi32>) -> tensor<4x3xi32>
    %extracted_slice = tensor.extract_slice %0[0, 0] [2, 3] [1, 1] : tensor<4x3xi32> to tensor<2x3xi32>
    %1 = bufferization.materialize_in_destination %extracted_slice in %arg1 : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
    return %1 : tensor<2x3xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== pad: unbounded
func.func @f(%a: tensor<?x3xi32>, %b: tensor<?x3xi32>, %c: tensor<?x3xi32>) -> tensor<?x3xi32> {
  %r = linalg.add ins(%a, %b : tensor<?x3xi32>, tensor<?x3xi32>) outs(%c : tensor<?x3xi32>) -> tensor<?x3xi32>
  return %r : tensor<?x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %padded, %pad, %copy = transform.structured.pad %op {padding_values = [0 : i32, 0 : i32, 0 : i32], padding_dimensions = [0]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | refuses
line 8: failed to pad op

//=== pad: buffers
func.func @f(%a: memref<2x3xi32>, %b: memref<2x3xi32>) {
  linalg.copy ins(%a : memref<2x3xi32>) outs(%b : memref<2x3xi32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.copy"]} in %root : (!transform.any_op) -> !transform.any_op
    %padded, %pad, %copy = transform.structured.pad %op {padding_values = [0 : i32, 0 : i32], padding_dimensions = [0]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | refuses
line 8: failed to pad op

//=== pad: tiles
func.func @f(%a: tensor<7x3xi32>, %b: tensor<3x4xi32>, %c: tensor<7x4xi32>) -> tensor<7x4xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<7x3xi32>, tensor<3x4xi32>) outs(%c : tensor<7x4xi32>) -> tensor<7x4xi32>
  return %r : tensor<7x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loops:1 = transform.structured.tile_using_for %op tile_sizes [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %padded, %pad, %copy = transform.structured.pad %tiled {padding_values = [0 : i32, 0 : i32, 0 : i32], padding_dimensions = [0, 1, 2]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0) -> (-d0 + 7, 4)>
#map1 = affine_map<(d0) -> (d0 - 1)>
#map2 = affine_map<(d0) -> (-d0 + 4)>
module {
  func.func @f(%arg0: tensor<7x3xi32>, %arg1: tensor<3x4xi32>, %arg2: tensor<7x4xi32>) -> tensor<7x4xi32> {
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c4 = arith.constant 4 : index
    %0 = scf.for %arg3 = %c0 to %c7 step %c4 iter_args(%arg4 = %arg2) -> (tensor<7x4xi32>) {
      %c7_0 = arith.constant 7 : index
      %1 = affine.min #map(%arg3)
      %2 = affine.apply #map1(%1)
      %3 = affine.apply #map1(%1)
      %4 = affine.apply #map1(%1)
      %extracted_slice = tensor.extract_slice %arg0[%arg3, 0] [%1, 3] [1, 1] : tensor<7x3xi32> to tensor<?x3xi32>
      %extracted_slice_1 = tensor.extract_slice %arg1[0, 0] [3, 4] [1, 1] : tensor<3x4xi32> to tensor<3x4xi32>
      %extracted_slice_2 = tensor.extract_slice %arg4[%arg3, 0] [%1, 4] [1, 1] : tensor<7x4xi32> to tensor<?x4xi32>
      %c0_i32 = arith.constant 0 : i32
      %c0_3 = arith.constant 0 : index
      %5 = affine.apply #map2(%1)
      %padded = tensor.pad %extracted_slice low[0, 0] high[%5, 0] {
      ^bb0(%arg5: index, %arg6: index):
        tensor.yield %c0_i32 : i32
      } : tensor<?x3xi32> to tensor<4x3xi32>
      %c0_i32_4 = arith.constant 0 : i32
      %c0_5 = arith.constant 0 : index
      %6 = affine.apply #map2(%1)
      %padded_6 = tensor.pad %extracted_slice_2 low[0, 0] high[%6, 0] {
      ^bb0(%arg5: index, %arg6: index):
        tensor.yield %c0_i32_4 : i32
      } : tensor<?x4xi32> to tensor<4x4xi32>
      %c0_7 = arith.constant 0 : index
      %c0_8 = arith.constant 0 : index
      %7 = linalg.matmul ins(%padded, %extracted_slice_1 : tensor<4x3xi32>, tensor<3x4xi32>) outs(%padded_6 : tensor<4x4xi32>) -> tensor<4x4xi32>
      %extracted_slice_9 = tensor.extract_slice %7[0, 0] [%1, 4] [1, 1] : tensor<4x4xi32> to tensor<?x4xi32>
      %8 = bufferization.materialize_in_destination %extracted_slice_9 in %extracted_slice_2 : (tensor<?x4xi32>, tensor<?x4xi32>) -> tensor<?x4xi32>
      %9 = affine.apply #map1(%1)
      %10 = affine.apply #map1(%1)
      %inserted_slice = tensor.insert_slice %8 into %arg4[%arg3, 0] [%1, 4] [1, 1] : tensor<?x4xi32> into tensor<7x4xi32>
      scf.yield %inserted_slice : tensor<7x4xi32>
    }
    return %0 : tensor<7x4xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== the steps as text
module attributes {transform.with_named_sequence} {
  transform.named_sequence @steps(%op: !transform.any_op {transform.consumed}, %size: !transform.param<i64> {transform.readonly}) {
    transform.structured.vectorize %op : !transform.any_op
    transform.structured.vectorize %op vector_sizes [4, [8], %size] {vectorize_nd_extract} : !transform.any_op, !transform.param<i64>
    transform.structured.vectorize %op vector_sizes [4] : !transform.any_op
    %0 = transform.structured.generalize %op : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.interchange %0 : (!transform.any_op) -> !transform.any_op
    %2 = transform.structured.interchange %1 iterator_interchange = [1, 0] : (!transform.any_op) -> !transform.any_op
    %3:3 = transform.structured.pad %2 : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %4:3 = transform.structured.pad %3#0 pad_to_multiple_of [2, %size] use_prescribed_tensor_shapes {padding_dimensions = [0, 1], copy_back_op = "none"} : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
//--- mlir-opt
module attributes {transform.with_named_sequence} {
  transform.named_sequence @steps(%arg0: !transform.any_op {transform.consumed}, %arg1: !transform.param<i64> {transform.readonly}) {
    transform.structured.vectorize %arg0 : !transform.any_op
    transform.structured.vectorize %arg0 vector_sizes [4, [8], %arg1] {vectorize_nd_extract} : !transform.any_op, !transform.param<i64>
    transform.structured.vectorize %arg0 vector_sizes [4] : !transform.any_op
    %0 = transform.structured.generalize %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.interchange %0 : (!transform.any_op) -> !transform.any_op
    %2 = transform.structured.interchange %1 iterator_interchange = [1, 0] : (!transform.any_op) -> !transform.any_op
    %padded, %pad, %copy = transform.structured.pad %2 : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %padded_0, %pad_1, %copy_2 = transform.structured.pad %padded pad_to_multiple_of [2, %arg1] use_prescribed_tensor_shapes {copy_back_op = "none", padding_dimensions = [0, 1]} : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "transform.named_sequence"() <{arg_attrs = [{transform.consumed}, {transform.readonly}], function_type = (!transform.any_op, !transform.param<i64>) -> (), sym_name = "steps"}> ({
  ^bb0(%arg0: !transform.any_op, %arg1: !transform.param<i64>):
    "transform.structured.vectorize"(%arg0) : (!transform.any_op) -> ()
    "transform.structured.vectorize"(%arg0, %arg1) <{scalable_sizes = array<i1: false, true, false>, static_vector_sizes = array<i64: 4, 8, -9223372036854775808>, vectorize_nd_extract}> : (!transform.any_op, !transform.param<i64>) -> ()
    "transform.structured.vectorize"(%arg0) <{scalable_sizes = array<i1: false>, static_vector_sizes = array<i64: 4>}> : (!transform.any_op) -> ()
    %0 = "transform.structured.generalize"(%arg0) : (!transform.any_op) -> !transform.any_op
    %1 = "transform.structured.interchange"(%0) : (!transform.any_op) -> !transform.any_op
    %2 = "transform.structured.interchange"(%1) <{iterator_interchange = array<i64: 1, 0>}> : (!transform.any_op) -> !transform.any_op
    %3:3 = "transform.structured.pad"(%2) <{copy_back_op = "bufferization.materialize_in_destination", nofold_flags = [], padding_dimensions = [], padding_values = [], transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %4:3 = "transform.structured.pad"(%3#0, %arg1) <{copy_back_op = "none", nofold_flags = [], padding_dimensions = [0, 1], padding_values = [], static_pad_to_multiple_of = array<i64: 2, -9223372036854775808>, transpose_paddings = [], use_prescribed_tensor_shapes}> : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
