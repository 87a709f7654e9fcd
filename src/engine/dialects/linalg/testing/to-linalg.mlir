//=== arithmetic on tensors
func.func @f(%a: tensor<?x2xf32>, %b: tensor<?x2xf32>, %c: i1, %n: tensor<i8>, %v: vector<2xf32>) -> (tensor<?x2xi1>, tensor<?x2xf32>, tensor<i1>, tensor<2xf32>, vector<2xf32>) {
  %0 = arith.addf %a, %b fastmath<fast> : tensor<?x2xf32>
  %1 = arith.cmpf olt, %0, %b : tensor<?x2xf32>
  %2 = arith.select %c, %a, %b : tensor<?x2xf32>
  %3 = math.exp %2 : tensor<?x2xf32>
  %4:2 = arith.addui_extended %n, %n : tensor<i8>, tensor<i1>
  %one = arith.constant dense<1.0> : tensor<2xf32>
  %5 = arith.addf %one, %one : tensor<2xf32>
  %6 = arith.mulf %5, %5 : tensor<2xf32>
  %7 = arith.addf %v, %v : vector<2xf32>
  return %1, %3, %4#1, %6, %7 : tensor<?x2xi1>, tensor<?x2xf32>, tensor<i1>, tensor<2xf32>, vector<2xf32>
}
//--- mlir-opt --convert-elementwise-to-linalg
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
#map2 = affine_map<() -> ()>
#map3 = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: tensor<?x2xf32>, %arg1: tensor<?x2xf32>, %arg2: i1, %arg3: tensor<i8>, %arg4: vector<2xf32>) -> (tensor<?x2xi1>, tensor<?x2xf32>, tensor<i1>, tensor<2xf32>, vector<2xf32>) {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<?x2xf32>, tensor<?x2xf32>) outs(%arg0 : tensor<?x2xf32>) {
    ^bb0(%in: f32, %in_1: f32, %out: f32):
      %9 = arith.addf %in, %in_1 fastmath<fast> : f32
      linalg.yield %9 : f32
    } -> tensor<?x2xf32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<?x2xf32>
    %1 = tensor.empty(%dim) : tensor<?x2xi1>
    %2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%0, %arg1 : tensor<?x2xf32>, tensor<?x2xf32>) outs(%1 : tensor<?x2xi1>) {
    ^bb0(%in: f32, %in_1: f32, %out: i1):
      %9 = arith.cmpf olt, %in, %in_1 : f32
      linalg.yield %9 : i1
    } -> tensor<?x2xi1>
    %3 = linalg.generic {indexing_maps = [#map1, #map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg2, %arg0, %arg1 : i1, tensor<?x2xf32>, tensor<?x2xf32>) outs(%arg0 : tensor<?x2xf32>) {
    ^bb0(%in: i1, %in_1: f32, %in_2: f32, %out: f32):
      %9 = arith.select %in, %in_1, %in_2 : f32
      linalg.yield %9 : f32
    } -> tensor<?x2xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%3 : tensor<?x2xf32>) outs(%3 : tensor<?x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      %9 = math.exp %in : f32
      linalg.yield %9 : f32
    } -> tensor<?x2xf32>
    %5 = tensor.empty() : tensor<i1>
    %6:2 = linalg.generic {indexing_maps = [#map2, #map2, #map2, #map2], iterator_types = []} ins(%arg3, %arg3 : tensor<i8>, tensor<i8>) outs(%arg3, %5 : tensor<i8>, tensor<i1>) {
    ^bb0(%in: i8, %in_1: i8, %out: i8, %out_2: i1):
      %sum, %overflow = arith.addui_extended %in, %in_1 : i8, i1
      linalg.yield %sum, %overflow : i8, i1
    } -> (tensor<i8>, tensor<i1>)
    %cst = arith.constant dense<1.000000e+00> : tensor<2xf32>
    %cst_0 = arith.constant dense<2.000000e+00> : tensor<2xf32>
    %7 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel"]} ins(%cst_0, %cst_0 : tensor<2xf32>, tensor<2xf32>) outs(%cst_0 : tensor<2xf32>) {
    ^bb0(%in: f32, %in_1: f32, %out: f32):
      %9 = arith.mulf %in, %in_1 : f32
      linalg.yield %9 : f32
    } -> tensor<2xf32>
    %8 = arith.addf %arg4, %arg4 : vector<2xf32>
    return %2, %4, %6#1, %7, %8 : tensor<?x2xi1>, tensor<?x2xf32>, tensor<i1>, tensor<2xf32>, vector<2xf32>
  }
}

//=== pads with a value from outside, a constant and an index
func.func @f(%a: tensor<?x2xindex>, %x: index) -> (tensor<?x?xindex>, tensor<?x3xindex>, tensor<?x3xindex>) {
  %0 = tensor.pad %a low[1, %x] high[0, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : index
  } : tensor<?x2xindex> to tensor<?x?xindex>
  %1 = tensor.pad %a low[0, 1] high[%x, 0] {
  ^bb0(%i: index, %j: index):
    %seven = arith.constant 7 : index
    tensor.yield %seven : index
  } : tensor<?x2xindex> to tensor<?x3xindex>
  %2 = tensor.pad %a low[0, 1] high[1, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %i : index
  } : tensor<?x2xindex> to tensor<?x3xindex>
  return %0, %1, %2 : tensor<?x?xindex>, tensor<?x3xindex>, tensor<?x3xindex>
}
//--- mlir-opt --convert-tensor-to-linalg
module {
  func.func @f(%arg0: tensor<?x2xindex>, %arg1: index) -> (tensor<?x?xindex>, tensor<?x3xindex>, tensor<?x3xindex>) {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x2xindex>
    %c1 = arith.constant 1 : index
    %0 = arith.addi %dim, %c1 : index
    %c0_0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %1 = arith.addi %arg1, %c2 : index
    %c2_1 = arith.constant 2 : index
    %2 = arith.addi %1, %c2_1 : index
    %3 = tensor.empty(%0, %2) : tensor<?x?xindex>
    %4 = linalg.fill ins(%arg1 : index) outs(%3 : tensor<?x?xindex>) -> tensor<?x?xindex>
    %c0_2 = arith.constant 0 : index
    %dim_3 = tensor.dim %arg0, %c0_2 : tensor<?x2xindex>
    %inserted_slice = tensor.insert_slice %arg0 into %4[1, %arg1] [%dim_3, 2] [1, 1] : tensor<?x2xindex> into tensor<?x?xindex>
    %c0_4 = arith.constant 0 : index
    %dim_5 = tensor.dim %arg0, %c0_4 : tensor<?x2xindex>
    %c0_6 = arith.constant 0 : index
    %5 = arith.addi %dim_5, %arg1 : index
    %6 = tensor.empty(%5) : tensor<?x3xindex>
    %c7 = arith.constant 7 : index
    %7 = linalg.fill ins(%c7 : index) outs(%6 : tensor<?x3xindex>) -> tensor<?x3xindex>
    %c0_7 = arith.constant 0 : index
    %dim_8 = tensor.dim %arg0, %c0_7 : tensor<?x2xindex>
    %inserted_slice_9 = tensor.insert_slice %arg0 into %7[0, 1] [%dim_8, 2] [1, 1] : tensor<?x2xindex> into tensor<?x3xindex>
    %c0_10 = arith.constant 0 : index
    %dim_11 = tensor.dim %arg0, %c0_10 : tensor<?x2xindex>
    %c0_12 = arith.constant 0 : index
    %c1_13 = arith.constant 1 : index
    %8 = arith.addi %dim_11, %c1_13 : index
    %9 = tensor.empty(%8) : tensor<?x3xindex>
    %generated = tensor.generate %8 {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg2 : index
    } : tensor<?x3xindex>
    %c0_14 = arith.constant 0 : index
    %dim_15 = tensor.dim %arg0, %c0_14 : tensor<?x2xindex>
    %inserted_slice_16 = tensor.insert_slice %arg0 into %generated[0, 1] [%dim_15, 2] [1, 1] : tensor<?x2xindex> into tensor<?x3xindex>
    return %inserted_slice, %inserted_slice_9, %inserted_slice_16 : tensor<?x?xindex>, tensor<?x3xindex>, tensor<?x3xindex>
  }
}
