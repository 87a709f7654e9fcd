// max(X * W + B, 0). Step through the passes above, and run any stage.
func.func @dense(%X: tensor<2x3xf32>, %W: tensor<3x4xf32>,
                 %B: tensor<4xf32>) -> tensor<2x4xf32> {
  %empty = tensor.empty() : tensor<2x4xf32>
  %bias = linalg.broadcast ins(%B : tensor<4xf32>)
      outs(%empty : tensor<2x4xf32>) dimensions = [0]
  %sum = linalg.matmul
      ins(%X, %W : tensor<2x3xf32>, tensor<3x4xf32>)
      outs(%bias : tensor<2x4xf32>) -> tensor<2x4xf32>

  %zero = arith.constant 0.0 : f32
  %Y = linalg.generic {
    indexing_maps = [affine_map<(i, j) -> (i, j)>],
    iterator_types = ["parallel", "parallel"]
  } outs(%sum : tensor<2x4xf32>) {
  ^bb0(%x: f32):
    %positive = arith.maximumf %x, %zero : f32
    linalg.yield %positive : f32
  } -> tensor<2x4xf32>
  return %Y : tensor<2x4xf32>
}
