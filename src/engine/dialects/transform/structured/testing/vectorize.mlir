//=== vectorize: matmul
func.func @f(%a: tensor<2x3xi32>, %b: tensor<3x4xi32>, %c: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<2x3xi32>, tensor<3x4xi32>) outs(%c : tensor<2x4xi32>) -> tensor<2x4xi32>
  return %r : tensor<2x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0, d1) -> (d0, 0, d1)>
#map1 = affine_map<(d0, d1) -> (0, d1, d0)>
module {
  func.func @f(%arg0: tensor<2x3xi32>, %arg1: tensor<3x4xi32>, %arg2: tensor<2x4xi32>) -> tensor<2x4xi32> {
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.transfer_read %arg0[%c0, %c0], %0 {permutation_map = #map} : tensor<2x3xi32>, vector<2x4x3xi32>
    %2 = ub.poison : i32
    %3 = vector.transfer_read %arg1[%c0, %c0], %2 {permutation_map = #map1} : tensor<3x4xi32>, vector<2x4x3xi32>
    %4 = ub.poison : i32
    %5 = vector.transfer_read %arg2[%c0, %c0], %4 : tensor<2x4xi32>, vector<2x4xi32>
    %6 = arith.muli %1, %3 : vector<2x4x3xi32>
    %7 = vector.multi_reduction <add>, %6, %5 [2] : vector<2x4x3xi32> to vector<2x4xi32>
    %c0_0 = arith.constant 0 : index
    %8 = vector.transfer_write %7, %arg2[%c0_0, %c0_0] : vector<2x4xi32>, tensor<2x4xi32>
    return %8 : tensor<2x4xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== vectorize: dot
func.func @f(%a: tensor<3xi32>, %b: tensor<3xi32>, %c: tensor<i32>) -> tensor<i32> {
  %r = linalg.dot ins(%a, %b : tensor<3xi32>, tensor<3xi32>) outs(%c : tensor<i32>) -> tensor<i32>
  return %r : tensor<i32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.dot"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: tensor<3xi32>, %arg1: tensor<3xi32>, %arg2: tensor<i32>) -> tensor<i32> {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.transfer_read %arg0[%c0], %0 : tensor<3xi32>, vector<3xi32>
    %2 = ub.poison : i32
    %3 = vector.transfer_read %arg1[%c0], %2 : tensor<3xi32>, vector<3xi32>
    %4 = ub.poison : i32
    %5 = vector.transfer_read %arg2[], %4 : tensor<i32>, vector<i32>
    %6 = vector.extract %5[] : i32 from vector<i32>
    %7 = arith.muli %1, %3 : vector<3xi32>
    %8 = vector.multi_reduction <add>, %7, %6 [0] : vector<3xi32> to i32
    %c0_0 = arith.constant 0 : index
    %9 = vector.broadcast %8 : i32 to vector<i32>
    %10 = vector.transfer_write %9, %arg2[] : vector<i32>, tensor<i32>
    return %10 : tensor<i32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== vectorize: fill
func.func @f(%a: i32, %b: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %r = linalg.fill ins(%a : i32) outs(%b : tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.fill"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: i32, %arg1: tensor<2x3xi32>) -> tensor<2x3xi32> {
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.transfer_read %arg1[%c0, %c0], %0 : tensor<2x3xi32>, vector<2x3xi32>
    %c0_0 = arith.constant 0 : index
    %2 = vector.broadcast %arg0 : i32 to vector<2x3xi32>
    %3 = vector.transfer_write %2, %arg1[%c0_0, %c0_0] : vector<2x3xi32>, tensor<2x3xi32>
    return %3 : tensor<2x3xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== vectorize: copy
func.func @f(%a: memref<2x3xi32>, %b: memref<2x3xi32>) {
  linalg.copy ins(%a : memref<2x3xi32>) outs(%b : memref<2x3xi32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.copy"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: memref<2x3xi32>, %arg1: memref<2x3xi32>) {
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.transfer_read %arg0[%c0, %c0], %0 : memref<2x3xi32>, vector<2x3xi32>
    %2 = ub.poison : i32
    %3 = vector.transfer_read %arg1[%c0, %c0], %2 : memref<2x3xi32>, vector<2x3xi32>
    %c0_0 = arith.constant 0 : index
    vector.transfer_write %1, %arg1[%c0_0, %c0_0] : vector<2x3xi32>, memref<2x3xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== vectorize: transposed reduction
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
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f(%arg0: tensor<2x3x4xi32>, %arg1: tensor<4x2xi32>) -> tensor<4x2xi32> {
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.transfer_read %arg0[%c0, %c0, %c0], %0 : tensor<2x3x4xi32>, vector<2x3x4xi32>
    %2 = ub.poison : i32
    %3 = vector.transfer_read %arg1[%c0, %c0], %2 {permutation_map = #map} : tensor<4x2xi32>, vector<2x4xi32>
    %4 = vector.multi_reduction <add>, %1, %3 [1] : vector<2x3x4xi32> to vector<2x4xi32>
    %c0_0 = arith.constant 0 : index
    %5 = vector.transfer_write %4, %arg1[%c0_0, %c0_0] {permutation_map = #map} : vector<2x4xi32>, tensor<4x2xi32>
    return %5 : tensor<4x2xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== vectorize: index
func.func @f(%a: tensor<2x3xindex>) -> tensor<2x3xindex> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} outs(%a : tensor<2x3xindex>) {
  ^bb0(%x: index):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %s = arith.addi %i, %j : index
    linalg.yield %s : index
  } -> tensor<2x3xindex>
  return %r : tensor<2x3xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: tensor<2x3xindex>) -> tensor<2x3xindex> {
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : index
    %1 = vector.transfer_read %arg0[%c0, %c0], %0 : tensor<2x3xindex>, vector<2x3xindex>
    %2 = vector.step : vector<2xindex>
    %3 = vector.broadcast %2 : vector<2xindex> to vector<3x2xindex>
    %4 = vector.transpose %3, [1, 0] : vector<3x2xindex> to vector<2x3xindex>
    %5 = vector.step : vector<3xindex>
    %6 = vector.broadcast %5 : vector<3xindex> to vector<2x3xindex>
    %7 = arith.addi %4, %6 : vector<2x3xindex>
    %c0_0 = arith.constant 0 : index
    %8 = vector.transfer_write %7, %arg0[%c0_0, %c0_0] : vector<2x3xindex>, tensor<2x3xindex>
    return %8 : tensor<2x3xindex>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== vectorize: affine index
func.func @f(%a: tensor<3xindex>) -> tensor<3xindex> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : tensor<3xindex>) {
  ^bb0(%x: index):
    %i = linalg.index 0 : index
    %s = affine.apply affine_map<(d0) -> (d0 * 2 + 1)>(%i)
    linalg.yield %s : index
  } -> tensor<3xindex>
  return %r : tensor<3xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: tensor<3xindex>) -> tensor<3xindex> {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : index
    %1 = vector.transfer_read %arg0[%c0], %0 : tensor<3xindex>, vector<3xindex>
    %2 = vector.step : vector<3xindex>
    %c2 = arith.constant 2 : index
    %cst = arith.constant dense<2> : vector<3xindex>
    %3 = arith.muli %2, %cst overflow<nsw> : vector<3xindex>
    %c1 = arith.constant 1 : index
    %cst_0 = arith.constant dense<1> : vector<3xindex>
    %4 = arith.addi %3, %cst_0 : vector<3xindex>
    %c0_1 = arith.constant 0 : index
    %5 = vector.transfer_write %4, %arg0[%c0_1] : vector<3xindex>, tensor<3xindex>
    return %5 : tensor<3xindex>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== vectorize: scalars
func.func @f(%a: tensor<4xi32>, %b: tensor<i32>, %c: tensor<4xi32>, %p: i32) -> tensor<4xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a, %b : tensor<4xi32>, tensor<i32>) outs(%c : tensor<4xi32>) {
  ^bb0(%x: i32, %y: i32, %z: i32):
    %k = arith.constant 3 : i32
    %t = arith.muli %k, %p : i32
    %l = arith.cmpi slt, %x, %y : i32
    %s = arith.select %l, %t, %x : i32
    linalg.yield %s : i32
  } -> tensor<4xi32>
  return %r : tensor<4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<() -> (0)>
module {
  func.func @f(%arg0: tensor<4xi32>, %arg1: tensor<i32>, %arg2: tensor<4xi32>, %arg3: i32) -> tensor<4xi32> {
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.transfer_read %arg0[%c0], %0 : tensor<4xi32>, vector<4xi32>
    %2 = ub.poison : i32
    %3 = vector.transfer_read %arg1[], %2 {permutation_map = #map} : tensor<i32>, vector<4xi32>
    %4 = ub.poison : i32
    %5 = vector.transfer_read %arg2[%c0], %4 : tensor<4xi32>, vector<4xi32>
    %c3_i32 = arith.constant 3 : i32
    %6 = arith.muli %c3_i32, %arg3 : i32
    %7 = arith.cmpi slt, %1, %3 : vector<4xi32>
    %8 = vector.broadcast %6 : i32 to vector<4xi32>
    %9 = arith.select %7, %8, %1 : vector<4xi1>, vector<4xi32>
    %c0_0 = arith.constant 0 : index
    %10 = vector.transfer_write %9, %arg2[%c0_0] : vector<4xi32>, tensor<4xi32>
    return %10 : tensor<4xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== vectorize: two results
func.func @f(%a: tensor<2x3xi32>, %b: tensor<2xi32>, %c: tensor<2x3xi32>) -> (tensor<2xi32>, tensor<2x3xi32>) {
  %r, %q = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "reduction"]} ins(%a : tensor<2x3xi32>) outs(%b, %c : tensor<2xi32>, tensor<2x3xi32>) {
  ^bb0(%x: i32, %y: i32, %z: i32):
    %s = arith.addi %x, %y : i32
    linalg.yield %s, %x : i32, i32
  } -> (tensor<2xi32>, tensor<2x3xi32>)
  return %r, %q : tensor<2xi32>, tensor<2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: tensor<2x3xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2x3xi32>) -> (tensor<2xi32>, tensor<2x3xi32>) {
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.transfer_read %arg0[%c0, %c0], %0 : tensor<2x3xi32>, vector<2x3xi32>
    %2 = ub.poison : i32
    %3 = vector.transfer_read %arg1[%c0], %2 : tensor<2xi32>, vector<2xi32>
    %4 = ub.poison : i32
    %5 = vector.transfer_read %arg2[%c0, %c0], %4 : tensor<2x3xi32>, vector<2x3xi32>
    %6 = vector.multi_reduction <add>, %1, %3 [1] : vector<2x3xi32> to vector<2xi32>
    %c0_0 = arith.constant 0 : index
    %7 = vector.transfer_write %6, %arg1[%c0_0] : vector<2xi32>, tensor<2xi32>
    %c0_1 = arith.constant 0 : index
    %8 = vector.transfer_write %1, %arg2[%c0_1, %c0_1] : vector<2x3xi32>, tensor<2x3xi32>
    return %7, %8 : tensor<2xi32>, tensor<2x3xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== vectorize: sum of a scalar
func.func @f(%a: tensor<2x3xi32>, %b: tensor<2xi32>, %p: i32) -> tensor<2xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%a : tensor<2x3xi32>) outs(%b : tensor<2xi32>) {
  ^bb0(%x: i32, %y: i32):
    %s = arith.addi %p, %y : i32
    linalg.yield %s : i32
  } -> tensor<2xi32>
  return %r : tensor<2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | departs: reduction-of-invariant
module {
  func.func @f(%arg0: tensor<2x3xi32>, %arg1: tensor<2xi32>, %arg2: i32) -> tensor<2xi32> {
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.transfer_read %arg0[%c0, %c0], %0 : tensor<2x3xi32>, vector<2x3xi32>
    %2 = ub.poison : i32
    %3 = vector.transfer_read %arg1[%c0], %2 : tensor<2xi32>, vector<2xi32>
    %4 = vector.broadcast %arg2 : i32 to vector<2xi32>
    %5 = arith.addi %4, %3 : vector<2xi32>
    %c0_0 = arith.constant 0 : index
    %6 = vector.transfer_write %5, %arg1[%c0_0] : vector<2xi32>, tensor<2xi32>
    return %6 : tensor<2xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== sizes: a loop that nothing bounds
func.func @f(%a: memref<?xi32>, %b: memref<?xi32>) {
  linalg.copy ins(%a : memref<?xi32>) outs(%b : memref<?xi32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.copy"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op vector_sizes [4] : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | departs: too-few-lanes
module {
  func.func @f(%arg0: memref<?xi32>, %arg1: memref<?xi32>) {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<?xi32>
    %c0_0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.create_mask %dim : vector<4xi1>
    %2 = vector.mask %1 { vector.transfer_read %arg0[%c0_0], %0 {in_bounds = [true]} : memref<?xi32>, vector<4xi32> } : vector<4xi1> -> vector<4xi32>
    %3 = ub.poison : i32
    %4 = vector.mask %1 { vector.transfer_read %arg1[%c0_0], %3 {in_bounds = [true]} : memref<?xi32>, vector<4xi32> } : vector<4xi1> -> vector<4xi32>
    %c0_1 = arith.constant 0 : index
    vector.mask %1 { vector.transfer_write %2, %arg1[%c0_1] {in_bounds = [true]} : vector<4xi32>, memref<?xi32> } : vector<4xi1>
    return
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== sizes: exact
func.func @f(%a: tensor<2x3xi32>, %b: tensor<3x4xi32>, %c: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<2x3xi32>, tensor<3x4xi32>) outs(%c : tensor<2x4xi32>) -> tensor<2x4xi32>
  return %r : tensor<2x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op vector_sizes [2, 4, 3] : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0, d1) -> (d0, 0, d1)>
#map1 = affine_map<(d0, d1) -> (0, d1, d0)>
module {
  func.func @f(%arg0: tensor<2x3xi32>, %arg1: tensor<3x4xi32>, %arg2: tensor<2x4xi32>) -> tensor<2x4xi32> {
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.transfer_read %arg0[%c0, %c0], %0 {permutation_map = #map} : tensor<2x3xi32>, vector<2x4x3xi32>
    %2 = ub.poison : i32
    %3 = vector.transfer_read %arg1[%c0, %c0], %2 {permutation_map = #map1} : tensor<3x4xi32>, vector<2x4x3xi32>
    %4 = ub.poison : i32
    %5 = vector.transfer_read %arg2[%c0, %c0], %4 : tensor<2x4xi32>, vector<2x4xi32>
    %6 = arith.muli %1, %3 : vector<2x4x3xi32>
    %7 = vector.multi_reduction <add>, %6, %5 [2] : vector<2x4x3xi32> to vector<2x4xi32>
    %c0_0 = arith.constant 0 : index
    %8 = vector.transfer_write %7, %arg2[%c0_0, %c0_0] : vector<2x4xi32>, tensor<2x4xi32>
    return %8 : tensor<2x4xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== children: matmul on buffers
func.func @f(%a: memref<2x3xf32>, %b: memref<3x4xf32>, %c: memref<2x4xf32>) {
  linalg.matmul ins(%a, %b : memref<2x3xf32>, memref<3x4xf32>) outs(%c : memref<2x4xf32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %done = transform.structured.vectorize_children_and_apply_patterns %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: memref<2x3xf32>, %arg1: memref<3x4xf32>, %arg2: memref<2x4xf32>) {
    %c0 = arith.constant 0 : index
    %0 = ub.poison : f32
    %1 = vector.transfer_read %arg0[%c0, %c0], %0 {in_bounds = [true, true]} : memref<2x3xf32>, vector<2x3xf32>
    %2 = vector.transfer_read %arg1[%c0, %c0], %0 {in_bounds = [true, true]} : memref<3x4xf32>, vector<3x4xf32>
    %3 = vector.transfer_read %arg2[%c0, %c0], %0 {in_bounds = [true, true]} : memref<2x4xf32>, vector<2x4xf32>
    %4 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %1, %2, %3 : vector<2x3xf32>, vector<3x4xf32> into vector<2x4xf32>
    vector.transfer_write %4, %arg2[%c0, %c0] {in_bounds = [true, true]} : vector<2x4xf32>, memref<2x4xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== children: matvec
func.func @f(%a: tensor<2x3xi32>, %b: tensor<3xi32>, %c: tensor<2xi32>) -> tensor<2xi32> {
  %r = linalg.matvec ins(%a, %b : tensor<2x3xi32>, tensor<3xi32>) outs(%c : tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %done = transform.structured.vectorize_children_and_apply_patterns %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f(%arg0: tensor<2x3xi32>, %arg1: tensor<3xi32>, %arg2: tensor<2xi32>) -> tensor<2xi32> {
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.transfer_read %arg0[%c0, %c0], %0 {in_bounds = [true, true]} : tensor<2x3xi32>, vector<2x3xi32>
    %2 = vector.transfer_read %arg1[%c0], %0 {in_bounds = [true]} : tensor<3xi32>, vector<3xi32>
    %3 = vector.transfer_read %arg2[%c0], %0 {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
    %4 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %1, %2, %3 : vector<2x3xi32>, vector<3xi32> into vector<2xi32>
    %5 = vector.transfer_write %4, %arg2[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
    return %5 : tensor<2xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== children: broadcast
func.func @f(%a: tensor<3xi32>, %b: tensor<2x3x4xi32>) -> tensor<2x3x4xi32> {
  %r = linalg.broadcast ins(%a : tensor<3xi32>) outs(%b : tensor<2x3x4xi32>) dimensions = [0, 2]
  return %r : tensor<2x3x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %done = transform.structured.vectorize_children_and_apply_patterns %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: tensor<3xi32>, %arg1: tensor<2x3x4xi32>) -> tensor<2x3x4xi32> {
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.transfer_read %arg0[%c0], %0 {in_bounds = [true]} : tensor<3xi32>, vector<3xi32>
    %2 = vector.broadcast %1 : vector<3xi32> to vector<2x4x3xi32>
    %3 = vector.transpose %2, [0, 2, 1] : vector<2x4x3xi32> to vector<2x3x4xi32>
    %4 = vector.transfer_write %3, %arg1[%c0, %c0, %c0] {in_bounds = [true, true, true]} : vector<2x3x4xi32>, tensor<2x3x4xi32>
    return %4 : tensor<2x3x4xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== children: transposed output
func.func @f(%a: tensor<2x3x4xi32>, %b: tensor<4x2x3xi32>) -> tensor<4x2x3xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, j, k)>, affine_map<(i, j, k) -> (k, i, j)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%a : tensor<2x3x4xi32>) outs(%b : tensor<4x2x3xi32>) {
  ^bb0(%x: i32, %y: i32):
    %s = arith.addi %x, %y : i32
    linalg.yield %s : i32
  } -> tensor<4x2x3xi32>
  return %r : tensor<4x2x3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %done = transform.structured.vectorize_children_and_apply_patterns %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: tensor<2x3x4xi32>, %arg1: tensor<4x2x3xi32>) -> tensor<4x2x3xi32> {
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.transfer_read %arg0[%c0, %c0, %c0], %0 {in_bounds = [true, true, true]} : tensor<2x3x4xi32>, vector<2x3x4xi32>
    %2 = vector.transfer_read %arg1[%c0, %c0, %c0], %0 {in_bounds = [true, true, true]} : tensor<4x2x3xi32>, vector<4x2x3xi32>
    %3 = vector.transpose %2, [1, 2, 0] : vector<4x2x3xi32> to vector<2x3x4xi32>
    %4 = arith.addi %1, %3 : vector<2x3x4xi32>
    %5 = vector.transpose %4, [2, 0, 1] : vector<2x3x4xi32> to vector<4x2x3xi32>
    %6 = vector.transfer_write %5, %arg1[%c0, %c0, %c0] {in_bounds = [true, true, true]} : vector<4x2x3xi32>, tensor<4x2x3xi32>
    return %6 : tensor<4x2x3xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== children: index
func.func @f(%a: tensor<2x3xindex>) -> tensor<2x3xindex> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} outs(%a : tensor<2x3xindex>) {
  ^bb0(%x: index):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %s = arith.addi %i, %j : index
    linalg.yield %s : index
  } -> tensor<2x3xindex>
  return %r : tensor<2x3xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %done = transform.structured.vectorize_children_and_apply_patterns %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: tensor<2x3xindex>) -> tensor<2x3xindex> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<[0, 1, 2]> : vector<3xindex>
    %cst_0 = arith.constant dense<[0, 1]> : vector<2xindex>
    %0 = vector.broadcast %cst_0 : vector<2xindex> to vector<3x2xindex>
    %1 = vector.transpose %0, [1, 0] : vector<3x2xindex> to vector<2x3xindex>
    %2 = vector.broadcast %cst : vector<3xindex> to vector<2x3xindex>
    %3 = arith.addi %1, %2 : vector<2x3xindex>
    %4 = vector.transfer_write %3, %arg0[%c0, %c0] {in_bounds = [true, true]} : vector<2x3xindex>, tensor<2x3xindex>
    return %4 : tensor<2x3xindex>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== children: difference
func.func @f(%a: tensor<2x3xi32>, %b: tensor<2xi32>) -> tensor<2xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%a : tensor<2x3xi32>) outs(%b : tensor<2xi32>) {
  ^bb0(%x: i32, %y: i32):
    %s = arith.subi %y, %x : i32
    linalg.yield %s : i32
  } -> tensor<2xi32>
  return %r : tensor<2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %done = transform.structured.vectorize_children_and_apply_patterns %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f(%arg0: tensor<2x3xi32>, %arg1: tensor<2xi32>) -> tensor<2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<2x3xi32>) outs(%arg1 : tensor<2xi32>) {
    ^bb0(%in: i32, %out: i32):
      %1 = arith.subi %out, %in : i32
      linalg.yield %1 : i32
    } -> tensor<2xi32>
    return %0 : tensor<2xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== children: extensions
func.func @f(%a: tensor<2x3xi8>, %b: tensor<3x4xi8>, %c: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<2x3xi8>, tensor<3x4xi8>) outs(%c : tensor<2x4xi32>) -> tensor<2x4xi32>
  return %r : tensor<2x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %done = transform.structured.vectorize_children_and_apply_patterns %op {fold_type_extensions_into_contract} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<2x3xi8>, %arg1: tensor<3x4xi8>, %arg2: tensor<2x4xi32>) -> tensor<2x4xi32> {
    %0 = ub.poison : i32
    %c0 = arith.constant 0 : index
    %1 = ub.poison : i8
    %2 = vector.transfer_read %arg0[%c0, %c0], %1 {in_bounds = [true, true]} : tensor<2x3xi8>, vector<2x3xi8>
    %3 = vector.transfer_read %arg1[%c0, %c0], %1 {in_bounds = [true, true]} : tensor<3x4xi8>, vector<3x4xi8>
    %4 = vector.transfer_read %arg2[%c0, %c0], %0 {in_bounds = [true, true]} : tensor<2x4xi32>, vector<2x4xi32>
    %5 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %2, %3, %4 : vector<2x3xi8>, vector<3x4xi8> into vector<2x4xi32>
    %6 = vector.transfer_write %5, %arg2[%c0, %c0] {in_bounds = [true, true]} : vector<2x4xi32>, tensor<2x4xi32>
    return %6 : tensor<2x4xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== vectorize: a lookup
func.func @f(%a: tensor<3xindex>, %b: tensor<3xi32>, %t: tensor<9xi32>) -> tensor<3xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : tensor<3xindex>) outs(%b : tensor<3xi32>) {
  ^bb0(%x: index, %y: i32):
    %s = tensor.extract %t[%x] : tensor<9xi32>
    linalg.yield %s : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %op : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: tensor<3xindex>, %arg1: tensor<3xi32>, %arg2: tensor<9xi32>) -> tensor<3xi32> {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0 = ub.poison : index
    %1 = vector.transfer_read %arg0[%c0], %0 : tensor<3xindex>, vector<3xindex>
    %2 = ub.poison : i32
    %3 = vector.transfer_read %arg1[%c0], %2 : tensor<3xi32>, vector<3xi32>
    %cst = arith.constant dense<true> : vector<3xi1>
    %cst_0 = arith.constant dense<0> : vector<3xi32>
    %c0_1 = arith.constant 0 : index
    %4 = vector.gather %arg2[%c0_1] [%1], %cst, %cst_0 : tensor<9xi32>, vector<3xindex>, vector<3xi1>, vector<3xi32> into vector<3xi32>
    %c0_2 = arith.constant 0 : index
    %5 = vector.transfer_write %4, %arg1[%c0_2] : vector<3xi32>, tensor<3xi32>
    return %5 : tensor<3xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== children: memref.copy
func.func @f(%a: memref<2x3xi32>, %b: memref<2x3xi32>, %c: memref<i32>, %d: memref<i32>) {
  memref.copy %a, %b : memref<2x3xi32> to memref<2x3xi32>
  memref.copy %c, %d : memref<i32> to memref<i32>
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %done = transform.structured.vectorize_children_and_apply_patterns %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: memref<2x3xi32>, %arg1: memref<2x3xi32>, %arg2: memref<i32>, %arg3: memref<i32>) {
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %1 = vector.transfer_read %arg0[%c0, %c0], %0 {in_bounds = [true, true]} : memref<2x3xi32>, vector<2x3xi32>
    vector.transfer_write %1, %arg1[%c0, %c0] {in_bounds = [true, true]} : vector<2x3xi32>, memref<2x3xi32>
    %2 = vector.transfer_read %arg2[], %0 : memref<i32>, vector<i32>
    %3 = vector.extract %2[] : i32 from vector<i32>
    %4 = vector.broadcast %3 : i32 to vector<i32>
    vector.transfer_write %4, %arg3[] : vector<i32>, memref<i32>
    return
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== children: insertion
func.func @f(%a: tensor<2xi32>, %c: tensor<4x4xi32>, %i: index) -> tensor<4x4xi32> {
  %y = tensor.insert_slice %a into %c[%i, 1] [1, 2] [1, 1] : tensor<2xi32> into tensor<4x4xi32>
  return %y : tensor<4x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %done = transform.structured.vectorize_children_and_apply_patterns %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module {
  func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<4x4xi32>, %arg2: index) -> tensor<4x4xi32> {
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0], %c0_i32 {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
    %1 = vector.transfer_write %0, %arg1[%arg2, %c1] {in_bounds = [true]} : vector<2xi32>, tensor<4x4xi32>
    return %1 : tensor<4x4xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}

//=== tiles: children
func.func @f(%a: tensor<4x6xf32>, %b: tensor<6x4xf32>, %c: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<4x6xf32>, tensor<6x4xf32>) outs(%c : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loops:3 = transform.structured.tile_using_for %op tile_sizes [2, 2, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    %g = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %done = transform.structured.vectorize_children_and_apply_patterns %g : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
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
          %4 = vector.transfer_read %arg0[%arg3, %arg7], %0 {in_bounds = [true, true]} : tensor<4x6xf32>, vector<2x3xf32>
          %5 = vector.transfer_read %arg1[%arg7, %arg5], %0 {in_bounds = [true, true]} : tensor<6x4xf32>, vector<3x2xf32>
          %6 = vector.transfer_read %arg8[%arg3, %arg5], %0 {in_bounds = [true, true]} : tensor<4x4xf32>, vector<2x2xf32>
          %7 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %4, %5, %6 : vector<2x3xf32>, vector<3x2xf32> into vector<2x2xf32>
          %8 = vector.transfer_write %7, %arg8[%arg3, %arg5] {in_bounds = [true, true]} : vector<2x2xf32>, tensor<4x4xf32>
          scf.yield %8 : tensor<4x4xf32>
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

//=== tiles: padded, copy
func.func @f(%a: tensor<7x3xi32>, %b: tensor<3x4xi32>, %c: tensor<7x4xi32>) -> tensor<7x4xi32> {
  %r = linalg.matmul ins(%a, %b : tensor<7x3xi32>, tensor<3x4xi32>) outs(%c : tensor<7x4xi32>) -> tensor<7x4xi32>
  return %r : tensor<7x4xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loops:1 = transform.structured.tile_using_for %op tile_sizes [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %padded, %pad, %copy = transform.structured.pad %tiled {padding_values = [0 : i32, 0 : i32, 0 : i32], padding_dimensions = [0, 1, 2]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %g = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %done = transform.structured.vectorize_children_and_apply_patterns %g {vectorize_padding} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0) -> (-d0 + 7, 4)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<7x3xi32>, %arg1: tensor<3x4xi32>, %arg2: tensor<7x4xi32>) -> tensor<7x4xi32> {
    %0 = ub.poison : i32
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c4 = arith.constant 4 : index
    %1 = scf.for %arg3 = %c0 to %c7 step %c4 iter_args(%arg4 = %arg2) -> (tensor<7x4xi32>) {
      %2 = affine.min #map(%arg3)
      %extracted_slice = tensor.extract_slice %arg0[%arg3, 0] [%2, 3] [1, 1] : tensor<7x3xi32> to tensor<?x3xi32>
      %extracted_slice_0 = tensor.extract_slice %arg4[%arg3, 0] [%2, 4] [1, 1] : tensor<7x4xi32> to tensor<?x4xi32>
      %3 = vector.transfer_read %extracted_slice[%c0, %c0], %c0_i32 {in_bounds = [false, true]} : tensor<?x3xi32>, vector<4x3xi32>
      %4 = vector.transfer_read %arg1[%c0, %c0], %0 {in_bounds = [true, true]} : tensor<3x4xi32>, vector<3x4xi32>
      %5 = vector.transfer_read %extracted_slice_0[%c0, %c0], %c0_i32 {in_bounds = [false, true]} : tensor<?x4xi32>, vector<4x4xi32>
      %6 = vector.contract {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %3, %4, %5 : vector<4x3xi32>, vector<3x4xi32> into vector<4x4xi32>
      %7 = vector.transfer_write %6, %extracted_slice_0[%c0, %c0] {in_bounds = [false, true]} : vector<4x4xi32>, tensor<?x4xi32>
      %8 = bufferization.materialize_in_destination %7 in %extracted_slice_0 : (tensor<?x4xi32>, tensor<?x4xi32>) -> tensor<?x4xi32>
      %inserted_slice = tensor.insert_slice %8 into %arg4[%arg3, 0] [%2, 4] [1, 1] : tensor<?x4xi32> into tensor<7x4xi32>
      scf.yield %inserted_slice : tensor<7x4xi32>
    }
    return %1 : tensor<7x4xi32>
  }
  module attributes {transform.with_named_sequence} {
  }
}
