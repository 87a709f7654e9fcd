//=== lanes and shapes
func.func @f(%i: index, %x: f32, %y: f32, %v: vector<4xf32>, %w: vector<2x4xf32>) {
  %0 = vector.broadcast %x : f32 to vector<2x[4]xf32>
  %1 = vector.extract %w[1, %i] : f32 from vector<2x4xf32>
  %2 = vector.insert %v, %w[0] : vector<4xf32> into vector<2x4xf32>
  %3 = vector.from_elements %x, %y : vector<2xf32>
  %4 = vector.shuffle %v, %3 [5, -1, 0] : vector<4xf32>, vector<2xf32>
  %5 = vector.shape_cast %w : vector<2x4xf32> to vector<8xf32>
  %6 = vector.bitcast %v : vector<4xf32> to vector<2xi64>
  %7 = vector.fma %v, %v, %v : vector<4xf32>
  %8 = vector.reduction <maxnumf>, %v, %x fastmath<nnan> : vector<4xf32> into f32
  %9 = vector.vscale
  return
}
//--- mlir-opt
module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: f32, %arg3: vector<4xf32>, %arg4: vector<2x4xf32>) {
    %0 = vector.broadcast %arg1 : f32 to vector<2x[4]xf32>
    %1 = vector.extract %arg4[1, %arg0] : f32 from vector<2x4xf32>
    %2 = vector.insert %arg3, %arg4 [0] : vector<4xf32> into vector<2x4xf32>
    %3 = vector.from_elements %arg1, %arg2 : vector<2xf32>
    %4 = vector.shuffle %arg3, %3 [5, -1, 0] : vector<4xf32>, vector<2xf32>
    %5 = vector.shape_cast %arg4 : vector<2x4xf32> to vector<8xf32>
    %6 = vector.bitcast %arg3 : vector<4xf32> to vector<2xi64>
    %7 = vector.fma %arg3, %arg3, %arg3 : vector<4xf32>
    %8 = vector.reduction <maxnumf>, %arg3, %arg1 fastmath<nnan> : vector<4xf32> into f32
    %vscale = vector.vscale
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "func.func"() <{function_type = (index, f32, f32, vector<4xf32>, vector<2x4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: f32, %arg2: f32, %arg3: vector<4xf32>, %arg4: vector<2x4xf32>):
    %0 = "vector.broadcast"(%arg1) : (f32) -> vector<2x[4]xf32>
    %1 = "vector.extract"(%arg4, %arg0) <{static_position = array<i64: 1, -9223372036854775808>}> : (vector<2x4xf32>, index) -> f32
    %2 = "vector.insert"(%arg3, %arg4) <{static_position = array<i64: 0>}> : (vector<4xf32>, vector<2x4xf32>) -> vector<2x4xf32>
    %3 = "vector.from_elements"(%arg1, %arg2) : (f32, f32) -> vector<2xf32>
    %4 = "vector.shuffle"(%arg3, %3) <{mask = array<i64: 5, -1, 0>}> : (vector<4xf32>, vector<2xf32>) -> vector<3xf32>
    %5 = "vector.shape_cast"(%arg4) : (vector<2x4xf32>) -> vector<8xf32>
    %6 = "vector.bitcast"(%arg3) : (vector<4xf32>) -> vector<2xi64>
    %7 = "vector.fma"(%arg3, %arg3, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %8 = "vector.reduction"(%arg3, %arg1) <{fastmath = #arith.fastmath<nnan>, kind = #vector.kind<maxnumf>}> : (vector<4xf32>, f32) -> f32
    %9 = "vector.vscale"() : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

//=== masks, memory and printing
func.func @f(%i: index, %j: index, %m: memref<4x?xf32>) {
  %0 = vector.create_mask %i : vector<4xi1>
  %1 = vector.constant_mask [1, 3] : vector<2x4xi1>
  %2 = vector.load %m[%i, %j] {alignment = 16} : memref<4x?xf32>, vector<4xf32>
  vector.store %2, %m[%j, %i] : memref<4x?xf32>, vector<4xf32>
  %3 = vector.maskedload %m[%i, %j], %0, %2 : memref<4x?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %m[%i, %j], %0, %3 : memref<4x?xf32>, vector<4xi1>, vector<4xf32>
  vector.print %3 : vector<4xf32> punctuation <comma>
  vector.print str "done"
  return
}
//--- mlir-opt
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: memref<4x?xf32>) {
    %0 = vector.create_mask %arg0 : vector<4xi1>
    %1 = vector.constant_mask [1, 3] : vector<2x4xi1>
    %2 = vector.load %arg2[%arg0, %arg1] {alignment = 16 : i64} : memref<4x?xf32>, vector<4xf32>
    vector.store %2, %arg2[%arg1, %arg0] : memref<4x?xf32>, vector<4xf32>
    %3 = vector.maskedload %arg2[%arg0, %arg1], %0, %2 : memref<4x?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.maskedstore %arg2[%arg0, %arg1], %0, %3 : memref<4x?xf32>, vector<4xi1>, vector<4xf32>
    vector.print %3 : vector<4xf32> punctuation <comma>
    vector.print str "done"
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, memref<4x?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: memref<4x?xf32>):
    %0 = "vector.create_mask"(%arg0) : (index) -> vector<4xi1>
    %1 = "vector.constant_mask"() <{mask_dim_sizes = array<i64: 1, 3>}> : () -> vector<2x4xi1>
    %2 = "vector.load"(%arg2, %arg0, %arg1) <{alignment = 16 : i64}> : (memref<4x?xf32>, index, index) -> vector<4xf32>
    "vector.store"(%2, %arg2, %arg1, %arg0) : (vector<4xf32>, memref<4x?xf32>, index, index) -> ()
    %3 = "vector.maskedload"(%arg2, %arg0, %arg1, %0, %2) : (memref<4x?xf32>, index, index, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    "vector.maskedstore"(%arg2, %arg0, %arg1, %0, %3) : (memref<4x?xf32>, index, index, vector<4xi1>, vector<4xf32>) -> ()
    "vector.print"(%3) <{punctuation = #vector.punctuation<comma>}> : (vector<4xf32>) -> ()
    "vector.print"() <{punctuation = #vector.punctuation<newline>, stringLiteral = "done"}> : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

//=== transfers, whose default map and bounds are left out
func.func @f(%m: memref<?x?xf32>, %t: tensor<4x8xf32>, %rows: memref<?xvector<4xf32>>, %cell: memref<f32>, %i: index, %pad: f32, %row: vector<4xf32>, %mask: vector<3x2xi1>, %line: vector<3xi1>) {
  %0 = vector.transfer_read %m[%i, %i], %pad {in_bounds = [false], permutation_map = affine_map<(i, j) -> (j)>} : memref<?x?xf32>, vector<4xf32>
  %1 = vector.transfer_read %t[%i, %i], %pad, %mask {in_bounds = [true, false], permutation_map = affine_map<(i, j) -> (j, i)>} : tensor<4x8xf32>, vector<2x3xf32>
  %2 = vector.transfer_read %m[%i, %i], %pad, %line {permutation_map = affine_map<(i, j) -> (0, i)>, note} : memref<?x?xf32>, vector<2x3xf32>
  %3 = vector.transfer_read %rows[%i], %row : memref<?xvector<4xf32>>, vector<2x4xf32>
  %4 = vector.transfer_read %cell[], %pad : memref<f32>, vector<f32>
  vector.transfer_write %0, %m[%i, %i] {in_bounds = [true]} : vector<4xf32>, memref<?x?xf32>
  %5 = vector.transfer_write %1, %t[%i, %i], %mask {permutation_map = affine_map<(i, j) -> (j, i)>} : vector<2x3xf32>, tensor<4x8xf32>
  return
}
//--- mlir-opt
#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (0, d0)>
module {
  func.func @f(%arg0: memref<?x?xf32>, %arg1: tensor<4x8xf32>, %arg2: memref<?xvector<4xf32>>, %arg3: memref<f32>, %arg4: index, %arg5: f32, %arg6: vector<4xf32>, %arg7: vector<3x2xi1>, %arg8: vector<3xi1>) {
    %0 = vector.transfer_read %arg0[%arg4, %arg4], %arg5 : memref<?x?xf32>, vector<4xf32>
    %1 = vector.transfer_read %arg1[%arg4, %arg4], %arg5, %arg7 {in_bounds = [true, false], permutation_map = #map} : tensor<4x8xf32>, vector<2x3xf32>
    %2 = vector.transfer_read %arg0[%arg4, %arg4], %arg5, %arg8 {note, permutation_map = #map1} : memref<?x?xf32>, vector<2x3xf32>
    %3 = vector.transfer_read %arg2[%arg4], %arg6 : memref<?xvector<4xf32>>, vector<2x4xf32>
    %4 = vector.transfer_read %arg3[], %arg5 : memref<f32>, vector<f32>
    vector.transfer_write %0, %arg0[%arg4, %arg4] {in_bounds = [true]} : vector<4xf32>, memref<?x?xf32>
    %5 = vector.transfer_write %1, %arg1[%arg4, %arg4], %arg7 {permutation_map = #map} : vector<2x3xf32>, tensor<4x8xf32>
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
#map2 = affine_map<(d0, d1) -> (0, d0)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<() -> ()>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<?x?xf32>, tensor<4x8xf32>, memref<?xvector<4xf32>>, memref<f32>, index, f32, vector<4xf32>, vector<3x2xi1>, vector<3xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<?x?xf32>, %arg1: tensor<4x8xf32>, %arg2: memref<?xvector<4xf32>>, %arg3: memref<f32>, %arg4: index, %arg5: f32, %arg6: vector<4xf32>, %arg7: vector<3x2xi1>, %arg8: vector<3xi1>):
    %0 = "vector.transfer_read"(%arg0, %arg4, %arg4, %arg5) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = #map}> : (memref<?x?xf32>, index, index, f32) -> vector<4xf32>
    %1 = "vector.transfer_read"(%arg1, %arg4, %arg4, %arg5, %arg7) <{in_bounds = [true, false], operandSegmentSizes = array<i32: 1, 2, 1, 1>, permutation_map = #map1}> : (tensor<4x8xf32>, index, index, f32, vector<3x2xi1>) -> vector<2x3xf32>
    %2 = "vector.transfer_read"(%arg0, %arg4, %arg4, %arg5, %arg8) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 2, 1, 1>, permutation_map = #map2}> {note} : (memref<?x?xf32>, index, index, f32, vector<3xi1>) -> vector<2x3xf32>
    %3 = "vector.transfer_read"(%arg2, %arg4, %arg6) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = #map3}> : (memref<?xvector<4xf32>>, index, vector<4xf32>) -> vector<2x4xf32>
    %4 = "vector.transfer_read"(%arg3, %arg5) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 0, 1, 0>, permutation_map = #map4}> : (memref<f32>, f32) -> vector<f32>
    "vector.transfer_write"(%0, %arg0, %arg4, %arg4) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = #map}> : (vector<4xf32>, memref<?x?xf32>, index, index) -> ()
    %5 = "vector.transfer_write"(%1, %arg1, %arg4, %arg4, %arg7) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 1, 2, 1>, permutation_map = #map1}> : (vector<2x3xf32>, tensor<4x8xf32>, index, index, vector<3x2xi1>) -> tensor<4x8xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

//=== products and reductions
#product = {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]}
func.func @f(%a: vector<2x3xf16>, %b: vector<3x4xf16>, %c: vector<2x4xf32>, %u: vector<2xf32>, %v: vector<4xf32>, %x: f32) {
  %0 = vector.contract #product %a, %b, %c {note} : vector<2x3xf16>, vector<3x4xf16> into vector<2x4xf32>
  %1 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxnumf>} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  %2 = vector.outerproduct %u, %v : vector<2xf32>, vector<4xf32>
  %3 = vector.outerproduct %u, %v, %c : vector<2xf32>, vector<4xf32>
  %4 = vector.outerproduct %v, %x, %v {kind = #vector.kind<mul>} : vector<4xf32>, f32
  %5 = vector.multi_reduction <add>, %c, %u [1] : vector<2x4xf32> to vector<2xf32>
  %6 = vector.multi_reduction <minimumf>, %c, %x {note} [0, 1] : vector<2x4xf32> to f32
  return
}
//--- mlir-opt
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<(d0) -> ()>
module {
  func.func @f(%arg0: vector<2x3xf16>, %arg1: vector<3x4xf16>, %arg2: vector<2x4xf32>, %arg3: vector<2xf32>, %arg4: vector<4xf32>, %arg5: f32) {
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 {note} : vector<2x3xf16>, vector<3x4xf16> into vector<2x4xf32>
    %1 = vector.contract {indexing_maps = [#map3, #map3, #map4], iterator_types = ["reduction"], kind = #vector.kind<maxnumf>} %arg4, %arg4, %arg5 : vector<4xf32>, vector<4xf32> into f32
    %2 = vector.outerproduct %arg3, %arg4 : vector<2xf32>, vector<4xf32>
    %3 = vector.outerproduct %arg3, %arg4, %arg2 {kind = #vector.kind<add>} : vector<2xf32>, vector<4xf32>
    %4 = vector.outerproduct %arg4, %arg5, %arg4 {kind = #vector.kind<mul>} : vector<4xf32>, f32
    %5 = vector.multi_reduction <add>, %arg2, %arg3 [1] : vector<2x4xf32> to vector<2xf32>
    %6 = vector.multi_reduction <minimumf>, %arg2, %arg5 {note} [0, 1] : vector<2x4xf32> to f32
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<(d0) -> ()>
"builtin.module"() ({
  "func.func"() <{function_type = (vector<2x3xf16>, vector<3x4xf16>, vector<2x4xf32>, vector<2xf32>, vector<4xf32>, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<2x3xf16>, %arg1: vector<3x4xf16>, %arg2: vector<2x4xf32>, %arg3: vector<2xf32>, %arg4: vector<4xf32>, %arg5: f32):
    %0 = "vector.contract"(%arg0, %arg1, %arg2) <{indexing_maps = [#map, #map1, #map2], iterator_types = [#vector.iterator_type<parallel>, #vector.iterator_type<parallel>, #vector.iterator_type<reduction>], kind = #vector.kind<add>}> {note} : (vector<2x3xf16>, vector<3x4xf16>, vector<2x4xf32>) -> vector<2x4xf32>
    %1 = "vector.contract"(%arg4, %arg4, %arg5) <{indexing_maps = [#map3, #map3, #map4], iterator_types = [#vector.iterator_type<reduction>], kind = #vector.kind<maxnumf>}> : (vector<4xf32>, vector<4xf32>, f32) -> f32
    %2 = "vector.outerproduct"(%arg3, %arg4) <{kind = #vector.kind<add>}> : (vector<2xf32>, vector<4xf32>) -> vector<2x4xf32>
    %3 = "vector.outerproduct"(%arg3, %arg4, %arg2) <{kind = #vector.kind<add>}> : (vector<2xf32>, vector<4xf32>, vector<2x4xf32>) -> vector<2x4xf32>
    %4 = "vector.outerproduct"(%arg4, %arg5, %arg4) <{kind = #vector.kind<mul>}> : (vector<4xf32>, f32, vector<4xf32>) -> vector<4xf32>
    %5 = "vector.multi_reduction"(%arg2, %arg3) <{kind = #vector.kind<add>, reduction_dims = array<i64: 1>}> : (vector<2x4xf32>, vector<2xf32>) -> vector<2xf32>
    %6 = "vector.multi_reduction"(%arg2, %arg5) <{kind = #vector.kind<minimumf>, reduction_dims = array<i64: 0, 1>}> {note} : (vector<2x4xf32>, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

//=== rearrangements and slices
func.func @f(%w: vector<2x4xf32>, %u: vector<2xf32>, %one: vector<f32>) {
  %0 = vector.transpose %w, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  %1 = vector.extract_strided_slice %w {offsets = [1], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<1x4xf32>
  %2 = vector.insert_strided_slice %u, %w {offsets = [1, 2], strides = [1]} : vector<2xf32> into vector<2x4xf32>
  %3 = vector.interleave %one, %one : vector<f32> -> vector<2xf32>
  %even, %odd = vector.deinterleave %w : vector<2x4xf32> -> vector<2x2xf32>
  %4:2 = vector.to_elements %u : vector<2xf32>
  %5 = vector.step : vector<[4]xindex>
  return
}
//--- mlir-opt
module {
  func.func @f(%arg0: vector<2x4xf32>, %arg1: vector<2xf32>, %arg2: vector<f32>) {
    %0 = vector.transpose %arg0, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
    %1 = vector.extract_strided_slice %arg0 {offsets = [1], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<1x4xf32>
    %2 = vector.insert_strided_slice %arg1, %arg0 {offsets = [1, 2], strides = [1]} : vector<2xf32> into vector<2x4xf32>
    %3 = vector.interleave %arg2, %arg2 : vector<f32> -> vector<2xf32>
    %res1, %res2 = vector.deinterleave %arg0 : vector<2x4xf32> -> vector<2x2xf32>
    %4:2 = vector.to_elements %arg1 : vector<2xf32>
    %5 = vector.step : vector<[4]xindex>
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "func.func"() <{function_type = (vector<2x4xf32>, vector<2xf32>, vector<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: vector<2x4xf32>, %arg1: vector<2xf32>, %arg2: vector<f32>):
    %0 = "vector.transpose"(%arg0) <{permutation = array<i64: 1, 0>}> : (vector<2x4xf32>) -> vector<4x2xf32>
    %1 = "vector.extract_strided_slice"(%arg0) <{offsets = [1], sizes = [1], strides = [1]}> : (vector<2x4xf32>) -> vector<1x4xf32>
    %2 = "vector.insert_strided_slice"(%arg1, %arg0) <{offsets = [1, 2], strides = [1]}> : (vector<2xf32>, vector<2x4xf32>) -> vector<2x4xf32>
    %3 = "vector.interleave"(%arg2, %arg2) : (vector<f32>, vector<f32>) -> vector<2xf32>
    %4:2 = "vector.deinterleave"(%arg0) : (vector<2x4xf32>) -> (vector<2x2xf32>, vector<2x2xf32>)
    %5:2 = "vector.to_elements"(%arg1) : (vector<2xf32>) -> (f32, f32)
    %6 = "vector.step"() : () -> vector<[4]xindex>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

//=== scattered and packed accesses
func.func @f(%m: memref<2x4xf32>, %t: tensor<?xf32>, %i: index, %at: vector<4xi32>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  %0 = vector.gather %m[%i, %i][%at], %mask, %v {alignment = 8} : memref<2x4xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %m[%i, %i][%at], %mask, %v : memref<2x4xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  %1 = vector.scatter %t[%i][%at], %mask, %v : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<?xf32>
  %2 = vector.expandload %m[%i, %i], %mask, %v : memref<2x4xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %m[%i, %i], %mask, %v : memref<2x4xf32>, vector<4xi1>, vector<4xf32>
  %3 = vector.type_cast %m : memref<2x4xf32> to memref<vector<2x4xf32>>
  return
}
//--- mlir-opt
module {
  func.func @f(%arg0: memref<2x4xf32>, %arg1: tensor<?xf32>, %arg2: index, %arg3: vector<4xi32>, %arg4: vector<4xi1>, %arg5: vector<4xf32>) {
    %0 = vector.gather %arg0[%arg2, %arg2] [%arg3], %arg4, %arg5 {alignment = 8 : i64} : memref<2x4xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.scatter %arg0[%arg2, %arg2] [%arg3], %arg4, %arg5 : memref<2x4xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
    %1 = vector.scatter %arg1[%arg2] [%arg3], %arg4, %arg5 : tensor<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<?xf32>
    %2 = vector.expandload %arg0[%arg2, %arg2], %arg4, %arg5 : memref<2x4xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.compressstore %arg0[%arg2, %arg2], %arg4, %arg5 : memref<2x4xf32>, vector<4xi1>, vector<4xf32>
    %3 = vector.type_cast %arg0 : memref<2x4xf32> to memref<vector<2x4xf32>>
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x4xf32>, tensor<?xf32>, index, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<2x4xf32>, %arg1: tensor<?xf32>, %arg2: index, %arg3: vector<4xi32>, %arg4: vector<4xi1>, %arg5: vector<4xf32>):
    %0 = "vector.gather"(%arg0, %arg2, %arg2, %arg3, %arg4, %arg5) <{alignment = 8 : i64}> : (memref<2x4xf32>, index, index, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    "vector.scatter"(%arg0, %arg2, %arg2, %arg3, %arg4, %arg5) : (memref<2x4xf32>, index, index, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> ()
    %1 = "vector.scatter"(%arg1, %arg2, %arg3, %arg4, %arg5) : (tensor<?xf32>, index, vector<4xi32>, vector<4xi1>, vector<4xf32>) -> tensor<?xf32>
    %2 = "vector.expandload"(%arg0, %arg2, %arg2, %arg4, %arg5) : (memref<2x4xf32>, index, index, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    "vector.compressstore"(%arg0, %arg2, %arg2, %arg4, %arg5) : (memref<2x4xf32>, index, index, vector<4xi1>, vector<4xf32>) -> ()
    %3 = "vector.type_cast"(%arg0) : (memref<2x4xf32>) -> memref<vector<2x4xf32>>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
