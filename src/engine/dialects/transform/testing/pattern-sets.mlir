//=== bounds: divides
func.func @f(%x: index) -> index {
  %lo = arith.constant 0 : index
  %hi = arith.constant 16 : index
  %st = arith.constant 4 : index
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %m = affine.min affine_map<(d0) -> (-d0 + 16, 4)>(%i)
    %n = arith.addi %s, %m : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %op {
      transform.apply_patterns.scf.for_loop_canonicalization
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %c16 = arith.constant 16 : index
    %c4 = arith.constant 4 : index
    %0 = scf.for %arg1 = %c0 to %c16 step %c4 iter_args(%arg2 = %arg0) -> (index) {
      %1 = arith.addi %arg2, %c4 : index
      scf.yield %1 : index
    }
    return %0 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== bounds: ragged
func.func @f(%x: index) -> index {
  %lo = arith.constant 0 : index
  %hi = arith.constant 18 : index
  %st = arith.constant 4 : index
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %m = affine.min affine_map<(d0) -> (-d0 + 18, 4)>(%i)
    %n = arith.addi %s, %m : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %op {
      transform.apply_patterns.scf.for_loop_canonicalization
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0) -> (-d0 + 18, 4)>
module {
  func.func @f(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %c18 = arith.constant 18 : index
    %c4 = arith.constant 4 : index
    %0 = scf.for %arg1 = %c0 to %c18 step %c4 iter_args(%arg2 = %arg0) -> (index) {
      %1 = affine.min #map(%arg1)
      %2 = arith.addi %arg2, %1 : index
      scf.yield %2 : index
    }
    return %0 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== bounds: short
func.func @f(%x: index) -> index {
  %lo = arith.constant 0 : index
  %hi = arith.constant 3 : index
  %st = arith.constant 4 : index
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %m = affine.min affine_map<(d0) -> (-d0 + 3, 4)>(%i)
    %n = arith.addi %s, %m : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %op {
      transform.apply_patterns.scf.for_loop_canonicalization
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %0 = scf.for %arg1 = %c0 to %c3 step %c4 iter_args(%arg2 = %arg0) -> (index) {
      %1 = arith.addi %arg2, %c3 : index
      scf.yield %1 : index
    }
    return %0 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== bounds: dynamic
func.func @f(%hi: index, %x: index) -> index {
  %lo = arith.constant 0 : index
  %st = arith.constant 1 : index
  %r = scf.for %i = %lo to %hi step %st iter_args(%s = %x) -> index {
    %m = affine.min affine_map<(d0)[s0, s1] -> (s1, s0 - d0)>(%i)[%hi, %st]
    %n = arith.addi %s, %m : index
    scf.yield %n : index
  }
  return %r : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %op {
      transform.apply_patterns.scf.for_loop_canonicalization
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg2 = %c0 to %arg0 step %c1 iter_args(%arg3 = %arg1) -> (index) {
      %1 = arith.addi %arg3, %c1 : index
      scf.yield %1 : index
    }
    return %0 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== set: carried sizes
func.func @f(%a: tensor<?xi32>, %b: tensor<1xi32>, %n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%t = %a, %s = %c0) -> (tensor<?xi32>, index) {
    %d = tensor.dim %t, %c0 : tensor<?xi32>
    %u = tensor.insert_slice %b into %t[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
    scf.yield %u, %d : tensor<?xi32>, index
  }
  %d = tensor.dim %r#0, %c0 : tensor<?xi32>
  %e = arith.addi %d, %r#1 : index
  return %e : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.scf.for_loop_canonicalization
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: tensor<?xi32>, %arg1: tensor<1xi32>, %arg2: index) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0:2 = scf.for %arg3 = %c0 to %arg2 step %c1 iter_args(%arg4 = %arg0, %arg5 = %c0) -> (tensor<?xi32>, index) {
      %dim_0 = tensor.dim %arg0, %c0 : tensor<?xi32>
      %inserted_slice = tensor.insert_slice %arg1 into %arg4[%arg3] [1] [1] : tensor<1xi32> into tensor<?xi32>
      scf.yield %inserted_slice, %dim_0 : tensor<?xi32>, index
    }
    %dim = tensor.dim %arg0, %c0 : tensor<?xi32>
    %1 = arith.addi %dim, %0#1 : index
    return %1 : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== tiles: canonicalization
func.func @f(%a: tensor<7x3xi32>, %b: tensor<3x4xi32>, %c: tensor<7x4xi32>) -> tensor<7x4xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<7x3xi32>, tensor<3x4xi32>) outs(%c : tensor<7x4xi32>) -> tensor<7x4xi32>
  return %r : tensor<7x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loops:2 = transform.structured.tile_using_for %op tile_sizes [4, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.linalg.tiling_canonicalization
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0) -> (-d0 + 7, 4)>
module {
  func.func @f(%arg0: tensor<7x3xi32>, %arg1: tensor<3x4xi32>, %arg2: tensor<7x4xi32>) -> tensor<7x4xi32> {
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg3 = %c0 to %c7 step %c4 iter_args(%arg4 = %arg2) -> (tensor<7x4xi32>) {
      %1 = scf.for %arg5 = %c0 to %c4 step %c2 iter_args(%arg6 = %arg4) -> (tensor<7x4xi32>) {
        %2 = affine.min #map(%arg3)
        %extracted_slice = tensor.extract_slice %arg0[%arg3, 0] [%2, 3] [1, 1] : tensor<7x3xi32> to tensor<?x3xi32>
        %extracted_slice_0 = tensor.extract_slice %arg1[0, %arg5] [3, 2] [1, 1] : tensor<3x4xi32> to tensor<3x2xi32>
        %extracted_slice_1 = tensor.extract_slice %arg6[%arg3, %arg5] [%2, 2] [1, 1] : tensor<7x4xi32> to tensor<?x2xi32>
        %3 = linalg.matmul ins(%extracted_slice, %extracted_slice_0 : tensor<?x3xi32>, tensor<3x2xi32>) outs(%extracted_slice_1 : tensor<?x2xi32>) -> tensor<?x2xi32>
        %inserted_slice = tensor.insert_slice %3 into %arg6[%arg3, %arg5] [%2, 2] [1, 1] : tensor<?x2xi32> into tensor<7x4xi32>
        scf.yield %inserted_slice : tensor<7x4xi32>
      }
      scf.yield %1 : tensor<7x4xi32>
    }
    return %0 : tensor<7x4xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== erase inputs
func.func @f(%a: tensor<3xi32>, %b: tensor<3xi32>, %c: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a, %b : tensor<3xi32>, tensor<3xi32>) outs(%c : tensor<3xi32>) {
  ^bb0(%x: i32, %y: i32, %z: i32):
    %s = arith.addi %y, %y : i32
    linalg.yield %s : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.linalg.erase_unnecessary_inputs
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: tensor<3xi32>, %arg1: tensor<3xi32>, %arg2: tensor<3xi32>) -> tensor<3xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg1 : tensor<3xi32>) outs(%arg2 : tensor<3xi32>) {
    ^bb0(%in: i32, %out: i32):
      %1 = arith.addi %in, %in : i32
      linalg.yield %1 : i32
    } -> tensor<3xi32>
    return %0 : tensor<3xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== set: linalg.decompose_pad
func.func @f(%a: tensor<2x3xi32>, %b: tensor<2x3xi32>, %c: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %r = linalg.add ins(%a, %b : tensor<2x3xi32>, tensor<2x3xi32>) outs(%c : tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %padded, %pad, %copy = transform.structured.pad %op pad_to_multiple_of [4] {padding_dimensions = [1], copy_back_op = "none"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.structured.vectorize %padded : !transform.any_op
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.linalg.decompose_pad
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: tensor<2x3xi32>, %arg1: tensor<2x3xi32>, %arg2: tensor<2x3xi32>) -> tensor<2x3xi32> {
    %0 = ub.poison : i32
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %1 = tensor.empty() : tensor<2x4xi32>
    %2 = linalg.fill ins(%c0_i32 : i32) outs(%1 : tensor<2x4xi32>) -> tensor<2x4xi32>
    %inserted_slice = tensor.insert_slice %arg0 into %2[0, 0] [2, 3] [1, 1] : tensor<2x3xi32> into tensor<2x4xi32>
    %3 = tensor.empty() : tensor<2x4xi32>
    %4 = linalg.fill ins(%c0_i32 : i32) outs(%3 : tensor<2x4xi32>) -> tensor<2x4xi32>
    %inserted_slice_0 = tensor.insert_slice %arg1 into %4[0, 0] [2, 3] [1, 1] : tensor<2x3xi32> into tensor<2x4xi32>
    %5 = tensor.empty() : tensor<2x4xi32>
    %6 = linalg.fill ins(%c0_i32 : i32) outs(%5 : tensor<2x4xi32>) -> tensor<2x4xi32>
    %inserted_slice_1 = tensor.insert_slice %arg2 into %6[0, 0] [2, 3] [1, 1] : tensor<2x3xi32> into tensor<2x4xi32>
    %7 = vector.transfer_read %inserted_slice[%c0, %c0], %0 {in_bounds = [true, true]} : tensor<2x4xi32>, vector<2x4xi32>
    %8 = vector.transfer_read %inserted_slice_0[%c0, %c0], %0 {in_bounds = [true, true]} : tensor<2x4xi32>, vector<2x4xi32>
    %9 = arith.addi %7, %8 : vector<2x4xi32>
    %10 = vector.transfer_write %9, %inserted_slice_1[%c0, %c0] {in_bounds = [true, true]} : vector<2x4xi32>, tensor<2x4xi32>
    %extracted_slice = tensor.extract_slice %10[0, 0] [2, 3] [1, 1] : tensor<2x4xi32> to tensor<2x3xi32>
    return %extracted_slice : tensor<2x3xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== set: linalg.pad_vectorization
func.func @f(%a: tensor<2x3xi32>, %b: tensor<2x3xi32>, %c: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %r = linalg.add ins(%a, %b : tensor<2x3xi32>, tensor<2x3xi32>) outs(%c : tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %padded, %pad, %copy = transform.structured.pad %op pad_to_multiple_of [4] {padding_dimensions = [1], copy_back_op = "none"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.structured.vectorize %padded : !transform.any_op
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.linalg.pad_vectorization
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: tensor<2x3xi32>, %arg1: tensor<2x3xi32>, %arg2: tensor<2x3xi32>) -> tensor<2x3xi32> {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = vector.transfer_read %arg0[%c0, %c0], %c0_i32 {in_bounds = [true, false]} : tensor<2x3xi32>, vector<2x4xi32>
    %1 = vector.transfer_read %arg1[%c0, %c0], %c0_i32 {in_bounds = [true, false]} : tensor<2x3xi32>, vector<2x4xi32>
    %2 = arith.addi %0, %1 : vector<2x4xi32>
    %3 = vector.transfer_write %2, %arg2[%c0, %c0] {in_bounds = [true, false]} : vector<2x4xi32>, tensor<2x3xi32>
    return %3 : tensor<2x3xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== set: empty
func.func @f(%n: index) -> (tensor<?xi32>, tensor<6xi32>, tensor<4x3xi32>, tensor<2x3x1xi32>) {
  %e = tensor.empty() : tensor<2x3xi32>
  %s = tensor.extract_slice %e[1, 0] [1, %n] [1, 1] : tensor<2x3xi32> to tensor<?xi32>
  %c = tensor.collapse_shape %e [[0, 1]] : tensor<2x3xi32> into tensor<6xi32>
  %j = tensor.concat dim(0) %e, %e : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<4x3xi32>
  %x = tensor.expand_shape %e [[0], [1, 2]] output_shape [2, 3, 1] : tensor<2x3xi32> into tensor<2x3x1xi32>
  return %s, %c, %j, %x : tensor<?xi32>, tensor<6xi32>, tensor<4x3xi32>, tensor<2x3x1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.tensor.fold_tensor_empty
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: index) -> (tensor<?xi32>, tensor<6xi32>, tensor<4x3xi32>, tensor<2x3x1xi32>) {
    %0 = tensor.empty(%arg0) : tensor<?xi32>
    %1 = tensor.empty() : tensor<6xi32>
    %2 = tensor.empty() : tensor<4x3xi32>
    %3 = tensor.empty() : tensor<2x3x1xi32>
    return %0, %1, %2, %3 : tensor<?xi32>, tensor<6xi32>, tensor<4x3xi32>, tensor<2x3x1xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== set: insertions
func.func @f(%a: tensor<2xi32>, %b: tensor<1x2xi32>, %c: tensor<4x4xi32>, %i: index) -> tensor<4x4xi32> {
  %x = tensor.insert_slice %a into %b[0, 0] [1, 2] [1, 1] : tensor<2xi32> into tensor<1x2xi32>
  %y = tensor.insert_slice %x into %c[%i, 1] [1, 2] [1, 1] : tensor<1x2xi32> into tensor<4x4xi32>
  return %y : tensor<4x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.tensor.fold_tensor_subset_ops
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<1x2xi32>, %arg2: tensor<4x4xi32>, %arg3: index) -> tensor<4x4xi32> {
    %inserted_slice = tensor.insert_slice %arg0 into %arg2[%arg3, 1] [1, 2] [1, 1] : tensor<2xi32> into tensor<4x4xi32>
    return %inserted_slice : tensor<4x4xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== set: tensor.fold_tensor_subset_ops_into_vector_transfers
func.func @f(%a: tensor<4x6xf32>, %b: tensor<6x4xf32>, %c: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<4x6xf32>, tensor<6x4xf32>) outs(%c : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loops:3 = transform.structured.tile_using_for %op tile_sizes [2, 2, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.structured.vectorize %tiled : !transform.any_op
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.tensor.fold_tensor_subset_ops_into_vector_transfers
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0, d1) -> (d0, 0, d1)>
#map1 = affine_map<(d0, d1) -> (0, d1, d0)>
module {
  func.func @f(%arg0: tensor<4x6xf32>, %arg1: tensor<6x4xf32>, %arg2: tensor<4x4xf32>) -> tensor<4x4xf32> {
    %0 = ub.poison : f32
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c6 = arith.constant 6 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %1 = scf.for %arg3 = %c0 to %c4 step %c2 iter_args(%arg4 = %arg2) -> (tensor<4x4xf32>) {
      %2 = scf.for %arg5 = %c0 to %c4 step %c2 iter_args(%arg6 = %arg4) -> (tensor<4x4xf32>) {
        %3 = scf.for %arg7 = %c0 to %c6 step %c3 iter_args(%arg8 = %arg6) -> (tensor<4x4xf32>) {
          %4 = vector.transfer_read %arg0[%arg3, %arg7], %0 {in_bounds = [true, true, true], permutation_map = #map} : tensor<4x6xf32>, vector<2x2x3xf32>
          %5 = vector.transfer_read %arg1[%arg7, %arg5], %0 {in_bounds = [true, true, true], permutation_map = #map1} : tensor<6x4xf32>, vector<2x2x3xf32>
          %6 = vector.transfer_read %arg8[%arg3, %arg5], %0 {in_bounds = [true, true]} : tensor<4x4xf32>, vector<2x2xf32>
          %7 = arith.mulf %4, %5 : vector<2x2x3xf32>
          %8 = vector.multi_reduction <add>, %7, %6 [2] : vector<2x2x3xf32> to vector<2x2xf32>
          %9 = vector.transfer_write %8, %arg8[%arg3, %arg5] {in_bounds = [true, true]} : vector<2x2xf32>, tensor<4x4xf32>
          scf.yield %9 : tensor<4x4xf32>
        }
        scf.yield %3 : tensor<4x4xf32>
      }
      scf.yield %2 : tensor<4x4xf32>
    }
    return %1 : tensor<4x4xf32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== set: dims
func.func @f(%a: tensor<?xi32>, %b: tensor<?xi32>) -> index {
  %c0 = arith.constant 0 : index
  %x = linalg.copy ins(%a : tensor<?xi32>) outs(%b : tensor<?xi32>) -> tensor<?xi32>
  %n = tensor.dim %x, %c0 : tensor<?xi32>
  return %n : index
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.memref.resolve_ranked_shaped_type_result_dims
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: tensor<?xi32>, %arg1: tensor<?xi32>) -> index {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?xi32>
    return %dim : index
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== set: memref.fold_memref_alias_ops
func.func @f(%a: memref<4xi32>, %b: memref<4xi32>) {
  linalg.copy ins(%a : memref<4xi32>) outs(%b : memref<4xi32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.copy"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loops:1 = transform.structured.tile_using_for %op tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.structured.vectorize %tiled : !transform.any_op
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.memref.fold_memref_alias_ops
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: memref<4xi32>, %arg1: memref<4xi32>) {
    %0 = ub.poison : i32
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    scf.for %arg2 = %c0 to %c4 step %c2 {
      %1 = vector.transfer_read %arg0[%arg2], %0 {in_bounds = [true]} : memref<4xi32>, vector<2xi32>
      vector.transfer_write %1, %arg1[%arg2] {in_bounds = [true]} : vector<2xi32>, memref<4xi32>
    }
    return
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== set: memref.expand_strided_metadata
func.func @f(%a: memref<4xi32>, %b: memref<4xi32>) {
  linalg.copy ins(%a : memref<4xi32>) outs(%b : memref<4xi32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.copy"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loops:1 = transform.structured.tile_using_for %op tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.structured.vectorize %tiled : !transform.any_op
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.memref.expand_strided_metadata
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: memref<4xi32>, %arg1: memref<4xi32>) {
    %0 = ub.poison : i32
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    scf.for %arg2 = %c0 to %c4 step %c2 {
      %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<4xi32> -> memref<i32>, index, index, index
      %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%arg2], sizes: [2], strides: [1] : memref<i32> to memref<2xi32, strided<[1], offset: ?>>
      %base_buffer_0, %offset_1, %sizes_2, %strides_3 = memref.extract_strided_metadata %arg1 : memref<4xi32> -> memref<i32>, index, index, index
      %reinterpret_cast_4 = memref.reinterpret_cast %base_buffer_0 to offset: [%arg2], sizes: [2], strides: [1] : memref<i32> to memref<2xi32, strided<[1], offset: ?>>
      %1 = vector.transfer_read %reinterpret_cast[%c0], %0 {in_bounds = [true]} : memref<2xi32, strided<[1], offset: ?>>, vector<2xi32>
      vector.transfer_write %1, %reinterpret_cast_4[%c0] {in_bounds = [true]} : vector<2xi32>, memref<2xi32, strided<[1], offset: ?>>
    }
    return
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== set: vector.transfer_permutation_patterns vector.reduction_to_contract
func.func @f(%a: memref<2x2xf32>, %b: memref<2x2xf32>, %c: memref<2x2xf32>) {
  linalg.matmul ins(%a, %b : memref<2x2xf32>, memref<2x2xf32>) outs(%c : memref<2x2xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.transfer_permutation_patterns
      transform.apply_patterns.vector.reduction_to_contract
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: memref<2x2xf32>, %arg1: memref<2x2xf32>, %arg2: memref<2x2xf32>) {
    %c0 = arith.constant 0 : index
    %0 = ub.poison : f32
    %1 = vector.transfer_read %arg0[%c0, %c0], %0 {in_bounds = [true, true]} : memref<2x2xf32>, vector<2x2xf32>
    %2 = vector.transfer_read %arg1[%c0, %c0], %0 {in_bounds = [true, true]} : memref<2x2xf32>, vector<2x2xf32>
    %3 = vector.transfer_read %arg2[%c0, %c0], %0 {in_bounds = [true, true]} : memref<2x2xf32>, vector<2x2xf32>
    %4 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %1, %2, %3 : vector<2x2xf32>, vector<2x2xf32> into vector<2x2xf32>
    vector.transfer_write %4, %arg2[%c0, %c0] {in_bounds = [true, true]} : vector<2x2xf32>, memref<2x2xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== set: vector.lower_multi_reduction
func.func @f(%a: memref<2x2xf32>, %b: memref<2x2xf32>, %c: memref<2x2xf32>) {
  linalg.matmul ins(%a, %b : memref<2x2xf32>, memref<2x2xf32>) outs(%c : memref<2x2xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_multi_reduction
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0, d1) -> (d0, 0, d1)>
#map1 = affine_map<(d0, d1) -> (0, d1, d0)>
module {
  func.func @f(%arg0: memref<2x2xf32>, %arg1: memref<2x2xf32>, %arg2: memref<2x2xf32>) {
    %c0 = arith.constant 0 : index
    %0 = ub.poison : f32
    %1 = vector.transfer_read %arg0[%c0, %c0], %0 {in_bounds = [true, true, true], permutation_map = #map} : memref<2x2xf32>, vector<2x2x2xf32>
    %2 = vector.transfer_read %arg1[%c0, %c0], %0 {in_bounds = [true, true, true], permutation_map = #map1} : memref<2x2xf32>, vector<2x2x2xf32>
    %3 = vector.transfer_read %arg2[%c0, %c0], %0 {in_bounds = [true, true]} : memref<2x2xf32>, vector<2x2xf32>
    %4 = arith.mulf %1, %2 : vector<2x2x2xf32>
    %5 = vector.transpose %4, [2, 0, 1] : vector<2x2x2xf32> to vector<2x2x2xf32>
    %6 = vector.shape_cast %5 : vector<2x2x2xf32> to vector<2x4xf32>
    %7 = vector.shape_cast %3 : vector<2x2xf32> to vector<4xf32>
    %8 = vector.extract %6[0] : vector<4xf32> from vector<2x4xf32>
    %9 = arith.addf %8, %7 : vector<4xf32>
    %10 = vector.extract %6[1] : vector<4xf32> from vector<2x4xf32>
    %11 = arith.addf %10, %9 : vector<4xf32>
    %12 = vector.shape_cast %11 : vector<4xf32> to vector<2x2xf32>
    vector.transfer_write %12, %arg2[%c0, %c0] {in_bounds = [true, true]} : vector<2x2xf32>, memref<2x2xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== set: vector.transfer_to_scf full_unroll = true vector.lower_transfer
func.func @f(%a: memref<2x2xf32>, %b: memref<2x2xf32>, %c: memref<2x2xf32>) {
  linalg.matmul ins(%a, %b : memref<2x2xf32>, memref<2x2xf32>) outs(%c : memref<2x2xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.transfer_to_scf full_unroll = true
      transform.apply_patterns.vector.lower_transfer
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: memref<2x2xf32>, %arg1: memref<2x2xf32>, %arg2: memref<2x2xf32>) {
    %0 = ub.poison : vector<2x2xf32>
    %1 = ub.poison : vector<2xf32>
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %2 = ub.poison : vector<2x2x2xf32>
    %3 = vector.load %arg0[%c0, %c0] : memref<2x2xf32>, vector<2xf32>
    %4 = vector.insert %3, %2 [0, 0] : vector<2xf32> into vector<2x2x2xf32>
    %5 = vector.load %arg0[%c0, %c0] : memref<2x2xf32>, vector<2xf32>
    %6 = vector.insert %5, %4 [0, 1] : vector<2xf32> into vector<2x2x2xf32>
    %7 = vector.load %arg0[%c1, %c0] : memref<2x2xf32>, vector<2xf32>
    %8 = vector.insert %7, %6 [1, 0] : vector<2xf32> into vector<2x2x2xf32>
    %9 = vector.load %arg0[%c1, %c0] : memref<2x2xf32>, vector<2xf32>
    %10 = vector.insert %9, %8 [1, 1] : vector<2xf32> into vector<2x2x2xf32>
    %11 = scf.for %arg3 = %c0 to %c2 step %c1 iter_args(%arg4 = %1) -> (vector<2xf32>) {
      %27 = memref.load %arg1[%arg3, %c0] : memref<2x2xf32>
      %28 = vector.insert %27, %arg4 [%arg3] : f32 into vector<2xf32>
      scf.yield %28 : vector<2xf32>
    }
    %12 = vector.insert %11, %2 [0, 0] : vector<2xf32> into vector<2x2x2xf32>
    %13 = scf.for %arg3 = %c0 to %c2 step %c1 iter_args(%arg4 = %1) -> (vector<2xf32>) {
      %27 = memref.load %arg1[%arg3, %c1] : memref<2x2xf32>
      %28 = vector.insert %27, %arg4 [%arg3] : f32 into vector<2xf32>
      scf.yield %28 : vector<2xf32>
    }
    %14 = vector.insert %13, %12 [0, 1] : vector<2xf32> into vector<2x2x2xf32>
    %15 = scf.for %arg3 = %c0 to %c2 step %c1 iter_args(%arg4 = %1) -> (vector<2xf32>) {
      %27 = memref.load %arg1[%arg3, %c0] : memref<2x2xf32>
      %28 = vector.insert %27, %arg4 [%arg3] : f32 into vector<2xf32>
      scf.yield %28 : vector<2xf32>
    }
    %16 = vector.insert %15, %14 [1, 0] : vector<2xf32> into vector<2x2x2xf32>
    %17 = scf.for %arg3 = %c0 to %c2 step %c1 iter_args(%arg4 = %1) -> (vector<2xf32>) {
      %27 = memref.load %arg1[%arg3, %c1] : memref<2x2xf32>
      %28 = vector.insert %27, %arg4 [%arg3] : f32 into vector<2xf32>
      scf.yield %28 : vector<2xf32>
    }
    %18 = vector.insert %17, %16 [1, 1] : vector<2xf32> into vector<2x2x2xf32>
    %19 = vector.load %arg2[%c0, %c0] : memref<2x2xf32>, vector<2xf32>
    %20 = vector.insert %19, %0 [0] : vector<2xf32> into vector<2x2xf32>
    %21 = vector.load %arg2[%c1, %c0] : memref<2x2xf32>, vector<2xf32>
    %22 = vector.insert %21, %20 [1] : vector<2xf32> into vector<2x2xf32>
    %23 = arith.mulf %10, %18 : vector<2x2x2xf32>
    %24 = vector.multi_reduction <add>, %23, %22 [2] : vector<2x2x2xf32> to vector<2x2xf32>
    %25 = vector.extract %24[0] : vector<2xf32> from vector<2x2xf32>
    vector.store %25, %arg2[%c0, %c0] : memref<2x2xf32>, vector<2xf32>
    %26 = vector.extract %24[1] : vector<2xf32> from vector<2x2xf32>
    vector.store %26, %arg2[%c1, %c0] : memref<2x2xf32>, vector<2xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== set: vector.lower_contraction vector.lower_outerproduct
func.func @f(%a: memref<2x2xf32>, %b: memref<2x2xf32>, %c: memref<2x2xf32>) {
  linalg.matmul ins(%a, %b : memref<2x2xf32>, memref<2x2xf32>) outs(%c : memref<2x2xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %g = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %done = transform.structured.vectorize_children_and_apply_patterns %g : (!transform.any_op) -> !transform.any_op
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_contraction
      transform.apply_patterns.vector.lower_outerproduct
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: memref<2x2xf32>, %arg1: memref<2x2xf32>, %arg2: memref<2x2xf32>) {
    %cst = arith.constant dense<0.000000e+00> : vector<2x2xf32>
    %c0 = arith.constant 0 : index
    %0 = ub.poison : f32
    %1 = vector.transfer_read %arg0[%c0, %c0], %0 {in_bounds = [true, true]} : memref<2x2xf32>, vector<2x2xf32>
    %2 = vector.transfer_read %arg1[%c0, %c0], %0 {in_bounds = [true, true]} : memref<2x2xf32>, vector<2x2xf32>
    %3 = vector.transfer_read %arg2[%c0, %c0], %0 {in_bounds = [true, true]} : memref<2x2xf32>, vector<2x2xf32>
    %4 = vector.extract %2[0] : vector<2xf32> from vector<2x2xf32>
    %5 = vector.extract %1[0, 0] : f32 from vector<2x2xf32>
    %6 = vector.broadcast %5 : f32 to vector<2xf32>
    %7 = vector.extract %3[0] : vector<2xf32> from vector<2x2xf32>
    %8 = vector.fma %6, %4, %7 : vector<2xf32>
    %9 = vector.extract %1[1, 0] : f32 from vector<2x2xf32>
    %10 = vector.broadcast %9 : f32 to vector<2xf32>
    %11 = vector.extract %3[1] : vector<2xf32> from vector<2x2xf32>
    %12 = vector.fma %10, %4, %11 : vector<2xf32>
    %13 = vector.extract %2[1] : vector<2xf32> from vector<2x2xf32>
    %14 = vector.extract %1[0, 1] : f32 from vector<2x2xf32>
    %15 = vector.broadcast %14 : f32 to vector<2xf32>
    %16 = vector.fma %15, %13, %8 : vector<2xf32>
    %17 = vector.insert %16, %cst [0] : vector<2xf32> into vector<2x2xf32>
    %18 = vector.extract %1[1, 1] : f32 from vector<2x2xf32>
    %19 = vector.broadcast %18 : f32 to vector<2xf32>
    %20 = vector.fma %19, %13, %12 : vector<2xf32>
    %21 = vector.insert %20, %17 [1] : vector<2xf32> into vector<2x2xf32>
    vector.transfer_write %21, %arg2[%c0, %c0] {in_bounds = [true, true]} : vector<2x2xf32>, memref<2x2xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== set: vector.transfer_permutation_patterns vector.lower_broadcast
func.func @f(%a: memref<2x2xf32>, %b: memref<2x2xf32>, %c: memref<2x2xf32>) {
  linalg.matmul ins(%a, %b : memref<2x2xf32>, memref<2x2xf32>) outs(%c : memref<2x2xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.transfer_permutation_patterns
      transform.apply_patterns.vector.lower_broadcast
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: memref<2x2xf32>, %arg1: memref<2x2xf32>, %arg2: memref<2x2xf32>) {
    %0 = ub.poison : vector<2x2x2xf32>
    %c0 = arith.constant 0 : index
    %1 = ub.poison : f32
    %2 = vector.transfer_read %arg0[%c0, %c0], %1 {in_bounds = [true, true]} : memref<2x2xf32>, vector<2x2xf32>
    %3 = vector.insert %2, %0 [0] : vector<2x2xf32> into vector<2x2x2xf32>
    %4 = vector.insert %2, %3 [1] : vector<2x2xf32> into vector<2x2x2xf32>
    %5 = vector.transpose %4, [1, 0, 2] : vector<2x2x2xf32> to vector<2x2x2xf32>
    %6 = vector.transfer_read %arg1[%c0, %c0], %1 {in_bounds = [true, true]} : memref<2x2xf32>, vector<2x2xf32>
    %7 = vector.insert %6, %0 [0] : vector<2x2xf32> into vector<2x2x2xf32>
    %8 = vector.insert %6, %7 [1] : vector<2x2xf32> into vector<2x2x2xf32>
    %9 = vector.transpose %8, [0, 2, 1] : vector<2x2x2xf32> to vector<2x2x2xf32>
    %10 = vector.transfer_read %arg2[%c0, %c0], %1 {in_bounds = [true, true]} : memref<2x2xf32>, vector<2x2xf32>
    %11 = arith.mulf %5, %9 : vector<2x2x2xf32>
    %12 = vector.multi_reduction <add>, %11, %10 [2] : vector<2x2x2xf32> to vector<2x2xf32>
    vector.transfer_write %12, %arg2[%c0, %c0] {in_bounds = [true, true]} : vector<2x2xf32>, memref<2x2xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== set: bitcast
func.func @f(%a: vector<2x2xi32>) -> (vector<2x4xi16>, vector<2x4xi32>) {
  %b = vector.bitcast %a : vector<2x2xi32> to vector<2x4xi16>
  %c = vector.interleave %a, %a : vector<2x2xi32> -> vector<2x4xi32>
  return %b, %c : vector<2x4xi16>, vector<2x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_bitcast
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: vector<2x2xi32>) -> (vector<2x4xi16>, vector<2x4xi32>) {
    %0 = ub.poison : vector<2x4xi16>
    %1 = vector.extract %arg0[0] : vector<2xi32> from vector<2x2xi32>
    %2 = vector.bitcast %1 : vector<2xi32> to vector<4xi16>
    %3 = vector.insert %2, %0 [0] : vector<4xi16> into vector<2x4xi16>
    %4 = vector.extract %arg0[1] : vector<2xi32> from vector<2x2xi32>
    %5 = vector.bitcast %4 : vector<2xi32> to vector<4xi16>
    %6 = vector.insert %5, %3 [1] : vector<4xi16> into vector<2x4xi16>
    %7 = vector.interleave %arg0, %arg0 : vector<2x2xi32> -> vector<2x4xi32>
    return %6, %7 : vector<2x4xi16>, vector<2x4xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== set: interleave
func.func @f(%a: vector<2x2xi32>) -> (vector<2x4xi16>, vector<2x4xi32>) {
  %b = vector.bitcast %a : vector<2x2xi32> to vector<2x4xi16>
  %c = vector.interleave %a, %a : vector<2x2xi32> -> vector<2x4xi32>
  return %b, %c : vector<2x4xi16>, vector<2x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_interleave
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: vector<2x2xi32>) -> (vector<2x4xi16>, vector<2x4xi32>) {
    %cst = arith.constant dense<0> : vector<2x4xi32>
    %0 = vector.bitcast %arg0 : vector<2x2xi32> to vector<2x4xi16>
    %1 = vector.extract %arg0[0] : vector<2xi32> from vector<2x2xi32>
    %2 = vector.extract %arg0[0] : vector<2xi32> from vector<2x2xi32>
    %3 = vector.interleave %1, %2 : vector<2xi32> -> vector<4xi32>
    %4 = vector.insert %3, %cst [0] : vector<4xi32> into vector<2x4xi32>
    %5 = vector.extract %arg0[1] : vector<2xi32> from vector<2x2xi32>
    %6 = vector.extract %arg0[1] : vector<2xi32> from vector<2x2xi32>
    %7 = vector.interleave %5, %6 : vector<2xi32> -> vector<4xi32>
    %8 = vector.insert %7, %4 [1] : vector<4xi32> into vector<2x4xi32>
    return %0, %8 : vector<2x4xi16>, vector<2x4xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== masks: rows
func.func @f(%a: tensor<?x3xi32>, %b: tensor<?x3xi32>, %n: index) -> tensor<?x3xi32> {
  %rows = affine.min affine_map<(n) -> (n, 2)>(%n)
  %c = tensor.empty(%rows) : tensor<?x3xi32>
  %r = linalg.add ins(%a, %b : tensor<?x3xi32>, tensor<?x3xi32>) outs(%c : tensor<?x3xi32>) -> tensor<?x3xi32>
  return %r : tensor<?x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.add"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op vector_sizes [2, 4] : !transform.any_op
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.lower_masked_transfers
      transform.apply_patterns.vector.lower_masks
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0) -> (d0, 2)>
module {
  func.func @f(%arg0: tensor<?x3xi32>, %arg1: tensor<?x3xi32>, %arg2: index) -> tensor<?x3xi32> {
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<false> : vector<2x4xi1>
    %cst_0 = arith.constant dense<false> : vector<4xi1>
    %0 = ub.poison : i32
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %1 = affine.min #map(%arg2)
    %2 = tensor.empty(%1) : tensor<?x3xi32>
    %dim = tensor.dim %arg0, %c0 : tensor<?x3xi32>
    %3 = vector.create_mask %c3 : vector<4xi1>
    %4 = arith.cmpi sgt, %dim, %c0 : index
    %5 = arith.select %4, %3, %cst_0 : vector<4xi1>
    %6 = vector.insert %5, %cst [0] : vector<4xi1> into vector<2x4xi1>
    %7 = arith.cmpi sgt, %dim, %c1 : index
    %8 = arith.select %7, %3, %cst_0 : vector<4xi1>
    %9 = vector.insert %8, %6 [1] : vector<4xi1> into vector<2x4xi1>
    %10 = vector.transfer_read %arg0[%c0, %c0], %0, %9 {in_bounds = [true, true]} : tensor<?x3xi32>, vector<2x4xi32>
    %11 = vector.transfer_read %arg1[%c0, %c0], %0, %9 {in_bounds = [true, true]} : tensor<?x3xi32>, vector<2x4xi32>
    %12 = arith.addi %10, %11 : vector<2x4xi32>
    %13 = vector.transfer_write %12, %2[%c0, %c0], %9 {in_bounds = [true, true]} : vector<2x4xi32>, tensor<?x3xi32>
    return %13 : tensor<?x3xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== the sets as text
module attributes {transform.with_named_sequence} {
  transform.named_sequence @steps(%op: !transform.any_op {transform.readonly}) {
    transform.apply_patterns to %op {
      transform.apply_patterns.vector.lower_contraction
      transform.apply_patterns.vector.lower_contraction lowering_strategy = "dot"
      transform.apply_patterns.vector.lower_contraction lowering_strategy = parallelarith
      transform.apply_patterns.vector.lower_multi_reduction lowering_strategy = "innerreduction"
      transform.apply_patterns.vector.lower_transpose lowering_strategy = "shuffle_1d" avx2_lowering_strategy = true
      transform.apply_patterns.vector.transfer_to_scf full_unroll = true max_transfer_rank = 2
      transform.apply_patterns.vector.lower_transfer max_transfer_rank = 1
      transform.apply_patterns.tensor.fold_tensor_empty
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt
module attributes {transform.with_named_sequence} {
  transform.named_sequence @steps(%arg0: !transform.any_op {transform.readonly}) {
    transform.apply_patterns to %arg0 {
      transform.apply_patterns.vector.lower_contraction
      transform.apply_patterns.vector.lower_contraction lowering_strategy = dot
      transform.apply_patterns.vector.lower_contraction lowering_strategy = parallelarith
      transform.apply_patterns.vector.lower_multi_reduction lowering_strategy = innerreduction
      transform.apply_patterns.vector.lower_transpose lowering_strategy = shuffle_1d avx2_lowering_strategy = true
      transform.apply_patterns.vector.transfer_to_scf max_transfer_rank = 2 full_unroll = true
      transform.apply_patterns.vector.lower_transfer
      transform.apply_patterns.tensor.fold_tensor_empty
    } : !transform.any_op
    transform.yield 
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "steps"}> ({
  ^bb0(%arg0: !transform.any_op):
    "transform.apply_patterns"(%arg0) <{max_iterations = -1 : i64, max_num_rewrites = -1 : i64}> ({
      "transform.apply_patterns.vector.lower_contraction"() <{lowering_strategy = 2 : i32}> : () -> ()
      "transform.apply_patterns.vector.lower_contraction"() <{lowering_strategy = 0 : i32}> : () -> ()
      "transform.apply_patterns.vector.lower_contraction"() <{lowering_strategy = 3 : i32}> : () -> ()
      "transform.apply_patterns.vector.lower_multi_reduction"() <{lowering_strategy = 1 : i32}> : () -> ()
      "transform.apply_patterns.vector.lower_transpose"() <{avx2_lowering_strategy = true, lowering_strategy = 2 : i32}> : () -> ()
      "transform.apply_patterns.vector.transfer_to_scf"() <{full_unroll = true, max_transfer_rank = 2 : i64}> : () -> ()
      "transform.apply_patterns.vector.lower_transfer"() <{max_transfer_rank = 1 : i64}> : () -> ()
      "transform.apply_patterns.tensor.fold_tensor_empty"() <{fold_single_use_only = false}> : () -> ()
    }) : (!transform.any_op) -> ()
    "transform.yield"() : () -> ()
  }) : () -> ()
}) {transform.with_named_sequence} : () -> ()
