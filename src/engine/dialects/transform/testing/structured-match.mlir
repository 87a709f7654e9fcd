//=== a contraction and what follows it
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<4x8xf32>, %b: tensor<8x?xf32>, %c: tensor<4x?xf32>) -> tensor<4x?xf32> {
    %0 = linalg.matmul ins(%a, %b : tensor<4x8xf32>, tensor<8x?xf32>) outs(%c : tensor<4x?xf32>) -> tensor<4x?xf32>
    %1 = linalg.add ins(%0, %c : tensor<4x?xf32>, tensor<4x?xf32>) outs(%c : tensor<4x?xf32>) -> tensor<4x?xf32>
    return %1 : tensor<4x?xf32>
  }
  transform.named_sequence @product(%op: !transform.any_op {transform.readonly}) -> (!transform.any_op, !transform.param<i64>, !transform.param<i64>, !transform.affine_map, !transform.any_op) {
    %r:4 = transform.match.structured %op : (!transform.any_op) -> (!transform.param<i64>, !transform.param<i64>, !transform.affine_map, !transform.any_op) {
    ^bb0(%s: !transform.any_op):
      %three = transform.param.constant 3 : i64 -> !transform.param<i64>
      %rank = transform.match.structured.rank %s : (!transform.any_op) -> !transform.param<i64>
      transform.match.param.cmpi eq %rank, %three : !transform.param<i64>
      %ins = transform.match.structured.num_inputs %s : (!transform.any_op) -> !transform.param<i64>
      %outs = transform.match.structured.num_inits %s : (!transform.any_op) -> !transform.param<i64>
      transform.match.param.cmpi gt %ins, %outs : !transform.param<i64>
      transform.match.structured.input %s[all] {projected_permutation} : !transform.any_op
      %map = transform.match.structured.init %s[0] : (!transform.any_op) -> !transform.affine_map
      transform.match.structured.body %s {contraction = ["arith.mulf", "arith.addf"]} : !transform.any_op
      transform.match.structured.body %s {reduction_position = 0} : !transform.any_op
      transform.match.structured.dim %s[except(-1)] {parallel} : !transform.any_op
      %size = transform.match.structured.dim %s[1] : (!transform.any_op) -> !transform.param<i64>
      %batch, %m, %n, %k = transform.match.structured.classify_contraction_dims %s : (!transform.any_op) -> (!transform.param<i64>, !transform.param<i64>, !transform.param<i64>, !transform.param<i64>)
      %user = transform.match.structured.result %s[0] single : (!transform.any_op) -> !transform.any_op
      transform.match.structured.yield %size, %k, %map, %user : !transform.param<i64>, !transform.param<i64>, !transform.affine_map, !transform.any_op
    }
    transform.yield %op, %r#0, %r#1, %r#2, %r#3 : !transform.any_op, !transform.param<i64>, !transform.param<i64>, !transform.affine_map, !transform.any_op
  }
  transform.named_sequence @pointwise(%op: !transform.any_op {transform.readonly}) -> (!transform.any_op, !transform.param<i64>) {
    %bits = transform.match.structured failures(propagate) %op : (!transform.any_op) -> !transform.param<i64> {
    ^bb0(%s: !transform.any_op):
      transform.match.structured.body %s {elementwise} : !transform.any_op
      %input = transform.match.structured.input %s[0] {permutation} : (!transform.any_op) -> !transform.any_value
      %width = transform.match.structured.elemental_bitwidth %input : (!transform.any_value) -> !transform.param<i64>
      transform.match.structured.yield %width : !transform.param<i64>
    }
    transform.yield %op, %bits : !transform.any_op, !transform.param<i64>
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op, %size, %k, %map, %user = transform.collect_matching @product in %root : (!transform.any_op) -> (!transform.any_op, !transform.param<i64>, !transform.param<i64>, !transform.affine_map, !transform.any_op)
    transform.annotate %op "size" = %size : !transform.any_op, !transform.param<i64>
    transform.annotate %op "k" = %k : !transform.any_op, !transform.param<i64>
    transform.annotate %op "map" = %map : !transform.any_op, !transform.affine_map
    transform.annotate %user "user" : !transform.any_op
    %add, %bits = transform.collect_matching @pointwise in %root : (!transform.any_op) -> (!transform.any_op, !transform.param<i64>)
    transform.annotate %add "bits" = %bits : !transform.any_op, !transform.param<i64>
    transform.yield
  }
}
//--- mlir-opt
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<4x8xf32>, %arg1: tensor<8x?xf32>, %arg2: tensor<4x?xf32>) -> tensor<4x?xf32> {
    %0 = linalg.matmul ins(%arg0, %arg1 : tensor<4x8xf32>, tensor<8x?xf32>) outs(%arg2 : tensor<4x?xf32>) -> tensor<4x?xf32>
    %1 = linalg.add ins(%0, %arg2 : tensor<4x?xf32>, tensor<4x?xf32>) outs(%arg2 : tensor<4x?xf32>) -> tensor<4x?xf32>
    return %1 : tensor<4x?xf32>
  }
  transform.named_sequence @product(%arg0: !transform.any_op {transform.readonly}) -> (!transform.any_op, !transform.param<i64>, !transform.param<i64>, !transform.affine_map, !transform.any_op) {
    %0:4 = transform.match.structured %arg0 : (!transform.any_op) -> (!transform.param<i64>, !transform.param<i64>, !transform.affine_map, !transform.any_op) {
    ^bb0(%arg1: !transform.any_op):
      %1 = transform.param.constant 3 : i64 -> !transform.param<i64>
      %2 = transform.match.structured.rank %arg1 : (!transform.any_op) -> !transform.param<i64>
      transform.match.param.cmpi eq %2, %1 : !transform.param<i64>
      %3 = transform.match.structured.num_inputs %arg1 : (!transform.any_op) -> !transform.param<i64>
      %4 = transform.match.structured.num_inits %arg1 : (!transform.any_op) -> !transform.param<i64>
      transform.match.param.cmpi gt %3, %4 : !transform.param<i64>
      transform.match.structured.input %arg1[all] {projected_permutation} : !transform.any_op
      %5 = transform.match.structured.init %arg1[0] : (!transform.any_op) -> !transform.affine_map
      transform.match.structured.body %arg1 {contraction = ["arith.mulf", "arith.addf"]} : !transform.any_op
      transform.match.structured.body %arg1 {reduction_position = 0 : i64} : !transform.any_op
      transform.match.structured.dim %arg1[except(-1)] {parallel} : !transform.any_op
      %6 = transform.match.structured.dim %arg1[1] : (!transform.any_op) -> !transform.param<i64>
      %batch, %m, %n, %k = transform.match.structured.classify_contraction_dims %arg1 : (!transform.any_op) -> (!transform.param<i64>, !transform.param<i64>, !transform.param<i64>, !transform.param<i64>)
      %7 = transform.match.structured.result %arg1[0] single : (!transform.any_op) -> !transform.any_op
      transform.match.structured.yield %6, %k, %5, %7 : !transform.param<i64>, !transform.param<i64>, !transform.affine_map, !transform.any_op
    }
    transform.yield %arg0, %0#0, %0#1, %0#2, %0#3 : !transform.any_op, !transform.param<i64>, !transform.param<i64>, !transform.affine_map, !transform.any_op
  }
  transform.named_sequence @pointwise(%arg0: !transform.any_op {transform.readonly}) -> (!transform.any_op, !transform.param<i64>) {
    %0 = transform.match.structured failures(propagate) %arg0 : (!transform.any_op) -> !transform.param<i64> {
    ^bb0(%arg1: !transform.any_op):
      transform.match.structured.body %arg1 {elementwise} : !transform.any_op
      %1 = transform.match.structured.input %arg1[0] {permutation} : (!transform.any_op) -> !transform.any_value
      %2 = transform.match.structured.elemental_bitwidth %1 : (!transform.any_value) -> !transform.param<i64>
      transform.match.structured.yield %2 : !transform.param<i64>
    }
    transform.yield %arg0, %0 : !transform.any_op, !transform.param<i64>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0:5 = transform.collect_matching @product in %arg0 : (!transform.any_op) -> (!transform.any_op, !transform.param<i64>, !transform.param<i64>, !transform.affine_map, !transform.any_op)
    transform.annotate %0#0 "size" = %0#1 : !transform.any_op, !transform.param<i64>
    transform.annotate %0#0 "k" = %0#2 : !transform.any_op, !transform.param<i64>
    transform.annotate %0#0 "map" = %0#3 : !transform.any_op, !transform.affine_map
    transform.annotate %0#4 "user" : !transform.any_op
    %1:2 = transform.collect_matching @pointwise in %arg0 : (!transform.any_op) -> (!transform.any_op, !transform.param<i64>)
    transform.annotate %1#0 "bits" = %1#1 : !transform.any_op, !transform.param<i64>
    transform.yield 
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<4x8xf32>, %arg1: tensor<8x?xf32>, %arg2: tensor<4x?xf32>) -> tensor<4x?xf32> {
    %0 = linalg.matmul {k = 2 : i64, map = #map, size = -9223372036854775808 : i64} ins(%arg0, %arg1 : tensor<4x8xf32>, tensor<8x?xf32>) outs(%arg2 : tensor<4x?xf32>) -> tensor<4x?xf32>
    %1 = linalg.add {bits = 32 : i64, user} ins(%0, %arg2 : tensor<4x?xf32>, tensor<4x?xf32>) outs(%arg2 : tensor<4x?xf32>) -> tensor<4x?xf32>
    return %1 : tensor<4x?xf32>
  }
}

//=== a sum is no copy
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<4x8xf32>, %b: tensor<8x?xf32>, %c: tensor<4x?xf32>) -> tensor<4x?xf32> {
    %0 = linalg.matmul ins(%a, %b : tensor<4x8xf32>, tensor<8x?xf32>) outs(%c : tensor<4x?xf32>) -> tensor<4x?xf32>
    %1 = linalg.add ins(%0, %c : tensor<4x?xf32>, tensor<4x?xf32>) outs(%c : tensor<4x?xf32>) -> tensor<4x?xf32>
    return %1 : tensor<4x?xf32>
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %add = transform.structured.match ops{["linalg.add"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.match.structured %add : !transform.any_op {
    ^bb0(%s: !transform.any_op):
      transform.match.structured.body %s {passthrough} : !transform.any_op
    }
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter | refuses
line 11: not a passthrough
