//=== syntax
func.func @f(%a: tensor<5x?xf32>, %p: tensor<?x3x2x?xf32>, %x: f32, %n: index, %m: memref<2x3xf32>) -> tensor<5x?xf32> {
  %0 = linalg.pack %a padding_value(%x : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, %n] into %p {note} : tensor<5x?xf32> -> tensor<?x3x2x?xf32>
  %1 = linalg.unpack %0 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, %n] into %a : tensor<?x3x2x?xf32> -> tensor<5x?xf32>
  %2 = linalg.softmax {note} dimension(1) ins(%1 : tensor<5x?xf32>) outs(%a : tensor<5x?xf32>) -> tensor<5x?xf32>
  linalg.softmax dimension(0) ins(%m : memref<2x3xf32>) outs(%m : memref<2x3xf32>)
  return %2 : tensor<5x?xf32>
}
//--- mlir-opt
module {
  func.func @f(%arg0: tensor<5x?xf32>, %arg1: tensor<?x3x2x?xf32>, %arg2: f32, %arg3: index, %arg4: memref<2x3xf32>) -> tensor<5x?xf32> {
    %pack = linalg.pack %arg0 padding_value(%arg2 : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, %arg3] into %arg1 {note} : tensor<5x?xf32> -> tensor<?x3x2x?xf32>
    %unpack = linalg.unpack %pack outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, %arg3] into %arg0 : tensor<?x3x2x?xf32> -> tensor<5x?xf32>
    %0 = linalg.softmax {note} dimension(1) ins(%unpack : tensor<5x?xf32>) outs(%arg0 : tensor<5x?xf32>) -> tensor<5x?xf32>
    linalg.softmax dimension(0) ins(%arg4 : memref<2x3xf32>) outs(%arg4 : memref<2x3xf32>)
    return %0 : tensor<5x?xf32>
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<5x?xf32>, tensor<?x3x2x?xf32>, f32, index, memref<2x3xf32>) -> tensor<5x?xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<5x?xf32>, %arg1: tensor<?x3x2x?xf32>, %arg2: f32, %arg3: index, %arg4: memref<2x3xf32>):
    %0 = "linalg.pack"(%arg0, %arg1, %arg2, %arg3) <{inner_dims_pos = array<i64: 0, 1>, operandSegmentSizes = array<i32: 1, 1, 1, 1>, outer_dims_perm = array<i64: 1, 0>, static_inner_tiles = array<i64: 2, -9223372036854775808>}> {note} : (tensor<5x?xf32>, tensor<?x3x2x?xf32>, f32, index) -> tensor<?x3x2x?xf32>
    %1 = "linalg.unpack"(%0, %arg0, %arg3) <{inner_dims_pos = array<i64: 0, 1>, outer_dims_perm = array<i64: 1, 0>, static_inner_tiles = array<i64: 2, -9223372036854775808>}> : (tensor<?x3x2x?xf32>, tensor<5x?xf32>, index) -> tensor<5x?xf32>
    %2 = "linalg.softmax"(%1, %arg0) <{dimension = 1 : i64}> {note} : (tensor<5x?xf32>, tensor<5x?xf32>) -> tensor<5x?xf32>
    "linalg.softmax"(%arg4, %arg4) <{dimension = 0 : i64}> : (memref<2x3xf32>, memref<2x3xf32>) -> ()
    "func.return"(%2) : (tensor<5x?xf32>) -> ()
  }) : () -> ()
}) : () -> ()

//=== a partial tile without padding
func.func @f(%a: tensor<5xf32>, %p: tensor<3x2xf32>) {
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<5xf32> -> tensor<3x2xf32>
  return
}
//--- mlir-opt | refuses: dimension 0 has size 5, which tiles of 2 do not divide
line 2: 'linalg.pack' op invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set

//=== too many tiles
func.func @f(%a: tensor<4xf32>, %p: tensor<3x2xf32>) {
  %0 = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [2] into %a : tensor<3x2xf32> -> tensor<4xf32>
  return
}
//--- mlir-opt | refuses: has size 3 in dimension 0 of the packed tensor, but its tiles make that 2
line 2: expected 'tensor<2x2xf32>' for the packed domain value, got 'tensor<3x2xf32>'

//=== a tile of another size
func.func @f(%a: tensor<4xf32>, %p: tensor<2x?xf32>) {
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<4xf32> -> tensor<2x?xf32>
  return
}
//--- mlir-opt | refuses: has size ? in dimension 1
line 2: mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type

//=== a dimension that is tiled twice
func.func @f(%a: tensor<4x4xf32>, %p: tensor<1x4x2x2xf32>) {
  %0 = linalg.pack %a inner_dims_pos = [0, 0] inner_tiles = [2, 2] into %p : tensor<4x4xf32> -> tensor<1x4x2x2xf32>
  return
}
//--- mlir-opt | refuses: needs different dimensions below 2 in inner_dims_pos
line 2: invalid inner_dims_pos vector

//=== a softmax along no dimension
func.func @f(%a: tensor<4xf32>) {
  %0 = linalg.softmax dimension(1) ins(%a : tensor<4xf32>) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  return
}
//--- mlir-opt | refuses: names dimension 1, but its input has rank 1
line 2: 'linalg.softmax' op incorrect dimension specified

//=== a softmax into another shape
func.func @f(%a: tensor<4xf32>, %b: tensor<5xf32>) {
  %0 = linalg.softmax dimension(0) ins(%a : tensor<4xf32>) outs(%b : tensor<5xf32>) -> tensor<5xf32>
  return
}
//--- mlir-opt | refuses: needs an output like its input
line 2: 'linalg.softmax' op incompatible output shape

//=== round trips, needless padding, fills and splats
func.func @f(%a: tensor<4xf32>, %p: tensor<2x2xf32>, %q: tensor<2x2xf32>, %x: f32) -> (tensor<4xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<4xf32>) {
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<4xf32> -> tensor<2x2xf32>
  %1 = linalg.unpack %0 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %a : tensor<2x2xf32> -> tensor<4xf32>
  %fill = linalg.fill ins(%x : f32) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  %2 = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [2] into %fill : tensor<2x2xf32> -> tensor<4xf32>
  %3 = linalg.pack %2 inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<4xf32> -> tensor<2x2xf32>
  %4 = linalg.pack %a padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [2] into %p {note} : tensor<4xf32> -> tensor<2x2xf32>
  %5 = linalg.pack %fill inner_dims_pos = [0] inner_tiles = [2] into %q : tensor<4xf32> -> tensor<2x2xf32>
  %splat = arith.constant dense<1.0> : tensor<4xf32>
  %6 = linalg.pack %splat inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<4xf32> -> tensor<2x2xf32>
  return %1, %3, %4, %5, %6, %2 : tensor<4xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<4xf32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2xf32>, %arg3: f32) -> (tensor<4xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<4xf32>) {
    %cst = arith.constant dense<1.000000e+00> : tensor<2x2xf32>
    %unpack = linalg.unpack %arg1 inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<2x2xf32> -> tensor<4xf32>
    %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [2] into %arg1 {note} : tensor<4xf32> -> tensor<2x2xf32>
    %0 = linalg.fill ins(%arg3 : f32) outs(%arg2 : tensor<2x2xf32>) -> tensor<2x2xf32>
    return %arg0, %arg1, %pack, %0, %cst, %unpack : tensor<4xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<4xf32>
  }
}

//=== a splat with other padding
func.func @f(%p: tensor<2x2xf32>, %x: f32) -> tensor<2x2xf32> {
  %splat = arith.constant dense<1.0> : tensor<3xf32>
  %0 = linalg.pack %splat padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<3xf32> -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}
//--- mlir-opt --canonicalize | departs: packed-splat
module {
  func.func @f(%arg0: tensor<2x2xf32>, %arg1: f32) -> tensor<2x2xf32> {
    %cst = arith.constant dense<1.000000e+00> : tensor<2x2xf32>
    return %cst : tensor<2x2xf32>
  }
}

//=== sizes, casts and slices
func.func @f(%a: tensor<3x4xf32>, %open: tensor<?x4xf32>, %p: tensor<?x2x2xf32>, %q: tensor<3x2x2xf32>) -> (tensor<?x2x2xf32>, tensor<?x4xf32>, tensor<3x2x?xf32>, tensor<3x3xf32>, tensor<?x4xf32>) {
  %0 = linalg.pack %a inner_dims_pos = [1] inner_tiles = [2] into %p : tensor<3x4xf32> -> tensor<?x2x2xf32>
  %1 = linalg.unpack %q inner_dims_pos = [1] inner_tiles = [2] into %open : tensor<3x2x2xf32> -> tensor<?x4xf32>
  %two = arith.constant 2 : index
  %cast = tensor.cast %q : tensor<3x2x2xf32> to tensor<3x2x?xf32>
  %2 = linalg.pack %a inner_dims_pos = [1] inner_tiles = [%two] into %cast {note} : tensor<3x4xf32> -> tensor<3x2x?xf32>
  %3 = linalg.unpack %q inner_dims_pos = [1] inner_tiles = [2] into %a : tensor<3x2x2xf32> -> tensor<3x4xf32>
  %4 = tensor.extract_slice %3[0, 0] [3, 3] [1, 1] : tensor<3x4xf32> to tensor<3x3xf32>
  %wide = tensor.cast %a : tensor<3x4xf32> to tensor<?x4xf32>
  %5 = linalg.softmax dimension(1) ins(%wide : tensor<?x4xf32>) outs(%wide : tensor<?x4xf32>) -> tensor<?x4xf32>
  return %0, %1, %2, %4, %5 : tensor<?x2x2xf32>, tensor<?x4xf32>, tensor<3x2x?xf32>, tensor<3x3xf32>, tensor<?x4xf32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: tensor<3x4xf32>, %arg1: tensor<?x4xf32>, %arg2: tensor<?x2x2xf32>, %arg3: tensor<3x2x2xf32>) -> (tensor<?x2x2xf32>, tensor<?x4xf32>, tensor<3x2x?xf32>, tensor<3x3xf32>, tensor<?x4xf32>) {
    %cast = tensor.cast %arg2 : tensor<?x2x2xf32> to tensor<3x2x2xf32>
    %pack = linalg.pack %arg0 inner_dims_pos = [1] inner_tiles = [2] into %cast : tensor<3x4xf32> -> tensor<3x2x2xf32>
    %cast_0 = tensor.cast %pack : tensor<3x2x2xf32> to tensor<?x2x2xf32>
    %cast_1 = tensor.cast %arg1 : tensor<?x4xf32> to tensor<3x4xf32>
    %unpack = linalg.unpack %arg3 inner_dims_pos = [1] inner_tiles = [2] into %cast_1 : tensor<3x2x2xf32> -> tensor<3x4xf32>
    %cast_2 = tensor.cast %unpack : tensor<3x4xf32> to tensor<?x4xf32>
    %pack_3 = linalg.pack %arg0 inner_dims_pos = [1] inner_tiles = [2] into %arg3 {note} : tensor<3x4xf32> -> tensor<3x2x2xf32>
    %cast_4 = tensor.cast %pack_3 : tensor<3x2x2xf32> to tensor<3x2x?xf32>
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [3, 3] [1, 1] : tensor<3x4xf32> to tensor<3x3xf32>
    %unpack_5 = linalg.unpack %arg3 inner_dims_pos = [1] inner_tiles = [2] into %extracted_slice : tensor<3x2x2xf32> -> tensor<3x3xf32>
    %0 = linalg.softmax dimension(1) ins(%arg0 : tensor<3x4xf32>) outs(%arg0 : tensor<3x4xf32>) -> tensor<3x4xf32>
    %cast_6 = tensor.cast %0 : tensor<3x4xf32> to tensor<?x4xf32>
    return %cast_0, %cast_2, %cast_4, %unpack_5, %cast_6 : tensor<?x2x2xf32>, tensor<?x4xf32>, tensor<3x2x?xf32>, tensor<3x3xf32>, tensor<?x4xf32>
  }
}

//=== padding is needless although another size is open, and an unpack after a pack stays as it is
func.func @f(%a: tensor<?x4xi8>, %p: tensor<?x2x2xi8>, %b: tensor<3x4xi8>, %x: i8) -> tensor<3x4xi8> {
  %0 = linalg.pack %a padding_value(%x : i8) inner_dims_pos = [1] inner_tiles = [2] into %p : tensor<?x4xi8> -> tensor<?x2x2xi8>
  %1 = linalg.unpack %0 inner_dims_pos = [1] inner_tiles = [2] into %b : tensor<?x2x2xi8> -> tensor<3x4xi8>
  return %1 : tensor<3x4xi8>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: tensor<?x4xi8>, %arg1: tensor<?x2x2xi8>, %arg2: tensor<3x4xi8>, %arg3: i8) -> tensor<3x4xi8> {
    %pack = linalg.pack %arg0 inner_dims_pos = [1] inner_tiles = [2] into %arg1 : tensor<?x4xi8> -> tensor<?x2x2xi8>
    %unpack = linalg.unpack %pack inner_dims_pos = [1] inner_tiles = [2] into %arg2 : tensor<?x2x2xi8> -> tensor<3x4xi8>
    return %unpack : tensor<3x4xi8>
  }
}
