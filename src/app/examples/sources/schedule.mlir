// A script tiles a layer and fuses its parts. Each step is a stage above.
// Put the cursor on a handle, such as %loop, to see what it holds.
module attributes {transform.with_named_sequence} {
  func.func @layer(%X: tensor<8x4xf32>, %W: tensor<4x8xf32>,
                   %B: tensor<8x8xf32>) -> tensor<8x8xf32> {
    %sum = linalg.matmul ins(%X, %W : tensor<8x4xf32>, tensor<4x8xf32>)
        outs(%B : tensor<8x8xf32>) -> tensor<8x8xf32>
    %empty = tensor.empty() : tensor<8x8xf32>
    %Y = linalg.abs ins(%sum : tensor<8x8xf32>)
        outs(%empty : tensor<8x8xf32>) -> tensor<8x8xf32>
    return %Y : tensor<8x8xf32>
  }

  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root
        : (!transform.any_op) -> !transform.any_op
    %abs = transform.structured.match ops{["linalg.abs"]} in %root
        : (!transform.any_op) -> !transform.any_op

    %tile, %loop = transform.structured.tile_using_forall %abs tile_sizes [4, 4]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %fused, %nest = transform.structured.fuse_into_containing_op %matmul into %loop
        : (!transform.any_op, !transform.any_op)
        -> (!transform.any_op, !transform.any_op)

    %layer = transform.get_parent_op %nest
        : (!transform.any_op) -> !transform.any_op
    transform.apply_cse to %layer : !transform.any_op
    transform.yield
  }
}
