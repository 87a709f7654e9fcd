//=== generic, with all that it can hold
func.func @f(%a: tensor<4x8xf32>, %x: f32, %v: tensor<4xf32>, %m: memref<4xf32>) {
  %r:2 = linalg.generic {doc = "two", tag, indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> ()>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "reduction"], library_call = "f"} ins(%a, %x : tensor<4x8xf32>, f32) outs(%v, %v : tensor<4xf32>, tensor<4xf32>) attrs = {other} {
  ^bb0(%e: f32, %f: f32, %g: f32, %h: f32):
    %j = linalg.index 1 : index
    linalg.yield %e, %h {tag} : f32, f32
  } -> (tensor<4xf32>, tensor<4xf32>)
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%m : memref<4xf32>) {
  ^bb0(%e: f32):
    linalg.yield
  }
  return
}
//--- mlir-opt
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: tensor<4x8xf32>, %arg1: f32, %arg2: tensor<4xf32>, %arg3: memref<4xf32>) {
    %0:2 = linalg.generic {doc = "two", indexing_maps = [#map, #map1, #map2, #map2], iterator_types = ["parallel", "reduction"], library_call = "f"} ins(%arg0, %arg1 : tensor<4x8xf32>, f32) outs(%arg2, %arg2 : tensor<4xf32>, tensor<4xf32>) attrs =  {other, tag} {
    ^bb0(%in: f32, %in_0: f32, %out: f32, %out_1: f32):
      %1 = linalg.index 1 : index
      linalg.yield %in, %out_1 {tag} : f32, f32
    } -> (tensor<4xf32>, tensor<4xf32>)
    linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel"]} ins(%arg3 : memref<4xf32>) {
    ^bb0(%in: f32):
      linalg.yield
    }
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4x8xf32>, f32, tensor<4xf32>, memref<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x8xf32>, %arg1: f32, %arg2: tensor<4xf32>, %arg3: memref<4xf32>):
    %0:2 = "linalg.generic"(%arg0, %arg1, %arg2, %arg2) <{doc = "two", indexing_maps = [#map, #map1, #map2, #map2], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], library_call = "f", operandSegmentSizes = array<i32: 2, 2>}> ({
    ^bb0(%arg5: f32, %arg6: f32, %arg7: f32, %arg8: f32):
      %1 = "linalg.index"() <{dim = 1 : i64}> : () -> index
      "linalg.yield"(%arg5, %arg8) {tag} : (f32, f32) -> ()
    }) {other, tag} : (tensor<4x8xf32>, f32, tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>)
    "linalg.generic"(%arg3) <{indexing_maps = [#map3], iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 0>}> ({
    ^bb0(%arg4: f32):
      "linalg.yield"() : () -> ()
    }) : (memref<4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

//=== maps are written only where they are not the usual ones
func.func @f(%a: tensor<4x8xf32>, %b: tensor<8x3xf32>, %c: tensor<4x3xf32>, %t: tensor<8x4xf32>, %k: tensor<8xf32>, %v: tensor<4xf32>) {
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %b : tensor<4x8xf32>, tensor<8x3xf32>) outs(%c : tensor<4x3xf32>) -> tensor<4x3xf32>
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] {tag} ins(%t, %b : tensor<8x4xf32>, tensor<8x3xf32>) outs(%c : tensor<4x3xf32>) -> tensor<4x3xf32>
  linalg.contract indexing_maps = [affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (k)>, affine_map<(m, k) -> (m)>] ins(%a, %k : tensor<4x8xf32>, tensor<8xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  linalg.elementwise kind=#linalg.elementwise_kind<reciprocal> ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  linalg.elementwise kind=#linalg.elementwise_kind<sub> indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>] ins(%t, %v : tensor<8x4xf32>, tensor<4xf32>) outs(%a : tensor<4x8xf32>) -> tensor<4x8xf32>
  return
}
//--- mlir-opt
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1) -> (d1)>
#map5 = affine_map<(d0, d1) -> (d0)>
#map6 = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f(%arg0: tensor<4x8xf32>, %arg1: tensor<8x3xf32>, %arg2: tensor<4x3xf32>, %arg3: tensor<8x4xf32>, %arg4: tensor<8xf32>, %arg5: tensor<4xf32>) {
    %0 = linalg.matmul ins(%arg0, %arg1 : tensor<4x8xf32>, tensor<8x3xf32>) outs(%arg2 : tensor<4x3xf32>) -> tensor<4x3xf32>
    %1 = linalg.matmul indexing_maps = [#map, #map1, #map2] {tag} ins(%arg3, %arg1 : tensor<8x4xf32>, tensor<8x3xf32>) outs(%arg2 : tensor<4x3xf32>) -> tensor<4x3xf32>
    %2 = linalg.contract indexing_maps = [#map3, #map4, #map5] ins(%arg0, %arg4 : tensor<4x8xf32>, tensor<8xf32>) outs(%arg5 : tensor<4xf32>) -> tensor<4xf32>
    %3 = linalg.elementwise kind=#linalg.elementwise_kind<reciprocal> ins(%arg5 : tensor<4xf32>) outs(%arg5 : tensor<4xf32>) -> tensor<4xf32>
    %4 = linalg.elementwise kind=#linalg.elementwise_kind<sub> indexing_maps = [#map6, #map5, #map3] ins(%arg3, %arg5 : tensor<8x4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4x8xf32>) -> tensor<4x8xf32>
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d2, d0)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
#map5 = affine_map<(d0, d1) -> (d1)>
#map6 = affine_map<(d0, d1) -> (d0)>
#map7 = affine_map<(d0) -> (d0)>
#map8 = affine_map<(d0, d1) -> (d1, d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4x8xf32>, tensor<8x3xf32>, tensor<4x3xf32>, tensor<8x4xf32>, tensor<8xf32>, tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x8xf32>, %arg1: tensor<8x3xf32>, %arg2: tensor<4x3xf32>, %arg3: tensor<8x4xf32>, %arg4: tensor<8xf32>, %arg5: tensor<4xf32>):
    %0 = "linalg.matmul"(%arg0, %arg1, %arg2) <{indexing_maps = [#map, #map1, #map2], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg17: f32, %arg18: f32, %arg19: f32):
      %12 = "arith.mulf"(%arg17, %arg18) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %13 = "arith.addf"(%arg19, %12) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%13) : (f32) -> ()
    }) : (tensor<4x8xf32>, tensor<8x3xf32>, tensor<4x3xf32>) -> tensor<4x3xf32>
    %1 = "linalg.matmul"(%arg3, %arg1, %arg2) <{indexing_maps = [#map3, #map1, #map2], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg14: f32, %arg15: f32, %arg16: f32):
      %10 = "arith.mulf"(%arg14, %arg15) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %11 = "arith.addf"(%arg16, %10) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%11) : (f32) -> ()
    }) {tag} : (tensor<8x4xf32>, tensor<8x3xf32>, tensor<4x3xf32>) -> tensor<4x3xf32>
    %2 = "linalg.contract"(%arg0, %arg4, %arg5) <{indexing_maps = [#map4, #map5, #map6], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg11: f32, %arg12: f32, %arg13: f32):
      %8 = "arith.mulf"(%arg11, %arg12) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %9 = "arith.addf"(%arg13, %8) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%9) : (f32) -> ()
    }) : (tensor<4x8xf32>, tensor<8xf32>, tensor<4xf32>) -> tensor<4xf32>
    %3 = "linalg.elementwise"(%arg5, %arg5) <{indexing_maps = [#map7, #map7], kind = #linalg.elementwise_kind<reciprocal>, operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg9: f32, %arg10: f32):
      %6 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
      %7 = "arith.divf"(%6, %arg9) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%7) : (f32) -> ()
    }) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    %4 = "linalg.elementwise"(%arg3, %arg5, %arg0) <{indexing_maps = [#map8, #map6, #map4], kind = #linalg.elementwise_kind<sub>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg6: f32, %arg7: f32, %arg8: f32):
      %5 = "arith.subf"(%arg6, %arg7) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%5) : (f32) -> ()
    }) : (tensor<8x4xf32>, tensor<4xf32>, tensor<4x8xf32>) -> tensor<4x8xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

//=== bodies follow the types of the elements
func.func @f(%n: tensor<4xi8>, %v: tensor<4xf32>, %i: tensor<4xi32>, %z: tensor<4xi1>, %s: tensor<f32>) {
  linalg.copy ins(%n : tensor<4xi8>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%n : tensor<4xi8>) outs(%i : tensor<4xi32>) -> tensor<4xi32>
  linalg.copy ins(%i : tensor<4xi32>) outs(%n : tensor<4xi8>) -> tensor<4xi8>
  linalg.add ins(%z, %z : tensor<4xi1>, tensor<4xi1>) outs(%z : tensor<4xi1>) -> tensor<4xi1>
  linalg.max ins(%i, %i : tensor<4xi32>, tensor<4xi32>) outs(%i : tensor<4xi32>) -> tensor<4xi32>
  linalg.dot ins(%n, %n : tensor<4xi8>, tensor<4xi8>) outs(%s : tensor<f32>) -> tensor<f32>
  return
}
//--- mlir-opt --mlir-print-op-generic
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xi8>, tensor<4xf32>, tensor<4xi32>, tensor<4xi1>, tensor<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xi8>, %arg1: tensor<4xf32>, %arg2: tensor<4xi32>, %arg3: tensor<4xi1>, %arg4: tensor<f32>):
    %0 = "linalg.copy"(%arg0, %arg1) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg18: i8, %arg19: f32):
      %14 = "arith.sitofp"(%arg18) : (i8) -> f32
      "linalg.yield"(%14) : (f32) -> ()
    }) : (tensor<4xi8>, tensor<4xf32>) -> tensor<4xf32>
    %1 = "linalg.copy"(%arg0, %arg2) <{cast = #linalg.type_fn<cast_unsigned>, operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg16: i8, %arg17: i32):
      %13 = "arith.extui"(%arg16) : (i8) -> i32
      "linalg.yield"(%13) : (i32) -> ()
    }) : (tensor<4xi8>, tensor<4xi32>) -> tensor<4xi32>
    %2 = "linalg.copy"(%arg2, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg14: i32, %arg15: i8):
      %12 = "arith.trunci"(%arg14) <{overflowFlags = #arith.overflow<none>}> : (i32) -> i8
      "linalg.yield"(%12) : (i8) -> ()
    }) : (tensor<4xi32>, tensor<4xi8>) -> tensor<4xi8>
    %3 = "linalg.add"(%arg3, %arg3, %arg3) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg11: i1, %arg12: i1, %arg13: i1):
      %11 = "arith.ori"(%arg11, %arg12) : (i1, i1) -> i1
      "linalg.yield"(%11) : (i1) -> ()
    }) : (tensor<4xi1>, tensor<4xi1>, tensor<4xi1>) -> tensor<4xi1>
    %4 = "linalg.max"(%arg2, %arg2, %arg2) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg8: i32, %arg9: i32, %arg10: i32):
      %10 = "arith.maxsi"(%arg8, %arg9) : (i32, i32) -> i32
      "linalg.yield"(%10) : (i32) -> ()
    }) : (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
    %5 = "linalg.dot"(%arg0, %arg0, %arg4) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg5: i8, %arg6: i8, %arg7: f32):
      %6 = "arith.sitofp"(%arg5) : (i8) -> f32
      %7 = "arith.sitofp"(%arg6) : (i8) -> f32
      %8 = "arith.mulf"(%6, %7) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %9 = "arith.addf"(%arg7, %8) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%9) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map, #map1]} : (tensor<4xi8>, tensor<4xi8>, tensor<f32>) -> tensor<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

//=== the generic form shows the maps of a convolution
func.func @f(%P: memref<1x9x2xf32>, %Q: memref<3x2x2xf32>, %O: memref<1x4x2xf32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<2> : vector<1xi64>} ins(%P, %Q : memref<1x9x2xf32>, memref<3x2x2xf32>) outs(%O : memref<1x4x2xf32>)
  return
}
//--- mlir-opt
module {
  func.func @f(%arg0: memref<1x9x2xf32>, %arg1: memref<3x2x2xf32>, %arg2: memref<1x4x2xf32>) {
    linalg.conv_1d_nwc_wcf {strides = dense<2> : vector<1xi64>} ins(%arg0, %arg1 : memref<1x9x2xf32>, memref<3x2x2xf32>) outs(%arg2 : memref<1x4x2xf32>)
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 * 2 + d3, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d2)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x9x2xf32>, memref<3x2x2xf32>, memref<1x4x2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1x9x2xf32>, %arg1: memref<3x2x2xf32>, %arg2: memref<1x4x2xf32>):
    "linalg.conv_1d_nwc_wcf"(%arg0, %arg1, %arg2) <{operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : vector<1xi64>}> ({
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      %0 = "arith.mulf"(%arg3, %arg4) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %1 = "arith.addf"(%arg5, %0) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%1) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map1, #map2]} : (memref<1x9x2xf32>, memref<3x2x2xf32>, memref<1x4x2xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

//=== and gains them where it is read without
func.func @f(%a: memref<4xf32>, %s: memref<f32>) {
  "linalg.dot"(%a, %a, %s) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %product = arith.mulf %x, %y : f32
    %next = arith.addf %sum, %product : f32
    linalg.yield %next : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<f32>) -> ()
  return
}
//--- mlir-opt --mlir-print-op-generic
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xf32>, memref<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<4xf32>, %arg1: memref<f32>):
    "linalg.dot"(%arg0, %arg0, %arg1) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg2: f32, %arg3: f32, %arg4: f32):
      %0 = "arith.mulf"(%arg2, %arg3) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %1 = "arith.addf"(%arg4, %0) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%1) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map, #map1]} : (memref<4xf32>, memref<4xf32>, memref<f32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

//=== map and reduce are short where their bodies allow it
func.func @f(%v: tensor<4xf32>, %a: tensor<4x8xf32>, %t: tensor<8x4xf32>) {
  linalg.map { arith.subf {fastmath = #arith.fastmath<fast>} } ins(%v, %v : tensor<4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>) {tag}
  linalg.map ins(%v, %v : tensor<4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>) (%e: f32, %f: f32, %g: f32) {
    %r = arith.subf %f, %e : f32
    linalg.yield %r : f32
  }
  linalg.reduce ins(%a : tensor<4x8xf32>) outs(%v : tensor<4xf32>) dimensions = [1] (%e: f32, %f: f32) {
    %r = arith.subf %f, %e : f32
    linalg.yield %r : f32
  }
  linalg.reduce ins(%a, %a : tensor<4x8xf32>, tensor<4x8xf32>) outs(%v, %v : tensor<4xf32>, tensor<4xf32>) dimensions = [1] (%e: f32, %f: f32, %g: f32, %h: f32) {
    linalg.yield %e, %h : f32, f32
  }
  linalg.transpose ins(%a : tensor<4x8xf32>) outs(%t : tensor<8x4xf32>) permutation = [1, 0] {tag}
  linalg.broadcast ins(%v : tensor<4xf32>) outs(%a : tensor<4x8xf32>) dimensions = [1]
  return
}
//--- mlir-opt
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4x8xf32>, %arg2: tensor<8x4xf32>) {
    %mapped = linalg.map { arith.subf {fastmath = #arith.fastmath<fast>} } ins(%arg0, %arg0 : tensor<4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4xf32>) {tag}
    %mapped_0 = linalg.map ins(%arg0, %arg0 : tensor<4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4xf32>)
      (%in: f32, %in_2: f32, %init: f32) {
        %0 = arith.subf %in_2, %in : f32
        linalg.yield %0 : f32
      }
    %reduced = linalg.reduce { arith.subf } ins(%arg1 : tensor<4x8xf32>) outs(%arg0 : tensor<4xf32>) dimensions = [1] 
    %reduced_1:2 = linalg.reduce ins(%arg1, %arg1 : tensor<4x8xf32>, tensor<4x8xf32>) outs(%arg0, %arg0 : tensor<4xf32>, tensor<4xf32>) dimensions = [1] 
      (%in: f32, %in_2: f32, %init: f32, %init_3: f32) {
        linalg.yield %in, %init_3 : f32, f32
      }
    %transposed = linalg.transpose ins(%arg1 : tensor<4x8xf32>) outs(%arg2 : tensor<8x4xf32>) permutation = [1, 0]  {tag}
    %broadcasted = linalg.broadcast ins(%arg0 : tensor<4xf32>) outs(%arg1 : tensor<4x8xf32>) dimensions = [1] 
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xf32>, tensor<4x8xf32>, tensor<8x4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: tensor<4x8xf32>, %arg2: tensor<8x4xf32>):
    %0 = "linalg.map"(%arg0, %arg0, %arg0) ({
    ^bb0(%arg16: f32, %arg17: f32, %arg18: f32):
      %8 = "arith.subf"(%arg16, %arg17) <{fastmath = #arith.fastmath<fast>}> : (f32, f32) -> f32
      "linalg.yield"(%8) : (f32) -> ()
    }) {tag} : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    %1 = "linalg.map"(%arg0, %arg0, %arg0) ({
    ^bb0(%arg13: f32, %arg14: f32, %arg15: f32):
      %7 = "arith.subf"(%arg14, %arg13) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%7) : (f32) -> ()
    }) : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    %2 = "linalg.reduce"(%arg1, %arg0) <{dimensions = array<i64: 1>}> ({
    ^bb0(%arg11: f32, %arg12: f32):
      %6 = "arith.subf"(%arg12, %arg11) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%6) : (f32) -> ()
    }) : (tensor<4x8xf32>, tensor<4xf32>) -> tensor<4xf32>
    %3:2 = "linalg.reduce"(%arg1, %arg1, %arg0, %arg0) <{dimensions = array<i64: 1>}> ({
    ^bb0(%arg7: f32, %arg8: f32, %arg9: f32, %arg10: f32):
      "linalg.yield"(%arg7, %arg10) : (f32, f32) -> ()
    }) : (tensor<4x8xf32>, tensor<4x8xf32>, tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>)
    %4 = "linalg.transpose"(%arg1, %arg2) <{permutation = array<i64: 1, 0>}> ({
    ^bb0(%arg5: f32, %arg6: f32):
      "linalg.yield"(%arg5) : (f32) -> ()
    }) {tag} : (tensor<4x8xf32>, tensor<8x4xf32>) -> tensor<8x4xf32>
    %5 = "linalg.broadcast"(%arg0, %arg1) <{dimensions = array<i64: 1>}> ({
    ^bb0(%arg3: f32, %arg4: f32):
      "linalg.yield"(%arg3) : (f32) -> ()
    }) : (tensor<4xf32>, tensor<4x8xf32>) -> tensor<4x8xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
