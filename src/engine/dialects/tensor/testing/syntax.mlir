//=== every operation
func.func @f(%t: tensor<4x?xf32>, %u: tensor<*xf32>, %n: index, %x: f32, %at: tensor<3x1xi32>, %shape: tensor<2xindex>) -> (tensor<5x?xf32>) {
  %empty = tensor.empty(%n) {note} : tensor<?x2xf32>
  %splat = tensor.splat %x[%n] : tensor<?x2xf32>
  %plain = tensor.splat %x : tensor<f32>
  %listed = tensor.from_elements %x, %x : tensor<1x2xf32>
  %none = tensor.from_elements : tensor<0xf32>
  %joined = tensor.concat dim(0) %empty, %splat, %listed : (tensor<?x2xf32>, tensor<?x2xf32>, tensor<1x2xf32>) -> tensor<?x2xf32>
  %rank = tensor.rank %u : tensor<*xf32>
  %size = tensor.dim {note} %u, %n : tensor<*xf32>
  %e = tensor.extract %plain[] : tensor<f32>
  %put = tensor.insert %e into %t[%rank, %size] : tensor<4x?xf32>
  %rows = tensor.gather %t[%at] gather_dims([0]) : (tensor<4x?xf32>, tensor<3x1xi32>) -> tensor<3x?xf32>
  %back = tensor.scatter %rows into %put[%at] scatter_dims([0]) unique : (tensor<3x?xf32>, tensor<4x?xf32>, tensor<3x1xi32>) -> tensor<4x?xf32>
  %made = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<2x?xf32>
  %cast = tensor.cast %made : tensor<2x?xf32> to tensor<*xf32>
  %bits = tensor.bitcast %cast : tensor<*xf32> to tensor<*xui32>
  %again = tensor.reshape %u(%shape) : (tensor<*xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %flat = tensor.collapse_shape %again [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %deep = tensor.expand_shape %flat [[0, 1, 2]] output_shape [1, %n, 2] : tensor<?xf32> into tensor<1x?x2xf32>
  %one = tensor.expand_shape %plain [] output_shape [1, 1] : tensor<f32> into tensor<1x1xf32>
  %part = tensor.extract_slice %back[1, %n] [1, %size] [1, 2] : tensor<4x?xf32> to tensor<?xf32>
  %whole = tensor.insert_slice %part into %t[0, 0] [1, %size] [1, %n] {note} : tensor<?xf32> into tensor<4x?xf32>
  %wide = tensor.pad %whole nofold low[1, %n] high[0, 2] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %x : f32
  } {note} : tensor<4x?xf32> to tensor<5x?xf32>
  %all = scf.forall (%k) in (4) shared_outs(%o = %t) -> tensor<4x?xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %o[%k, 0] [1, %size] [1, 1] : tensor<?xf32> into tensor<4x?xf32>
    }
  }
  return %wide : tensor<5x?xf32>
}
//--- mlir-opt
module {
  func.func @f(%arg0: tensor<4x?xf32>, %arg1: tensor<*xf32>, %arg2: index, %arg3: f32, %arg4: tensor<3x1xi32>, %arg5: tensor<2xindex>) -> tensor<5x?xf32> {
    %0 = tensor.empty(%arg2) {note} : tensor<?x2xf32>
    %splat = tensor.splat %arg3[%arg2] : tensor<?x2xf32>
    %splat_0 = tensor.splat %arg3 : tensor<f32>
    %from_elements = tensor.from_elements %arg3, %arg3 : tensor<1x2xf32>
    %from_elements_1 = tensor.from_elements  : tensor<0xf32>
    %concat = tensor.concat dim(0) %0, %splat, %from_elements : (tensor<?x2xf32>, tensor<?x2xf32>, tensor<1x2xf32>) -> tensor<?x2xf32>
    %rank = tensor.rank %arg1 : tensor<*xf32>
    %dim = tensor.dim {note} %arg1, %arg2 : tensor<*xf32>
    %extracted = tensor.extract %splat_0[] : tensor<f32>
    %inserted = tensor.insert %extracted into %arg0[%rank, %dim] : tensor<4x?xf32>
    %gather = tensor.gather %arg0[%arg4] gather_dims([0]) : (tensor<4x?xf32>, tensor<3x1xi32>) -> tensor<3x?xf32>
    %scatter = tensor.scatter %gather into %inserted[%arg4] scatter_dims([0]) unique : (tensor<3x?xf32>, tensor<4x?xf32>, tensor<3x1xi32>) -> tensor<4x?xf32>
    %generated = tensor.generate %arg2 {
    ^bb0(%arg6: index, %arg7: index):
      tensor.yield %arg3 : f32
    } : tensor<2x?xf32>
    %cast = tensor.cast %generated : tensor<2x?xf32> to tensor<*xf32>
    %1 = tensor.bitcast %cast : tensor<*xf32> to tensor<*xui32>
    %reshape = tensor.reshape %arg1(%arg5) : (tensor<*xf32>, tensor<2xindex>) -> tensor<?x?xf32>
    %collapsed = tensor.collapse_shape %reshape [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
    %expanded = tensor.expand_shape %collapsed [[0, 1, 2]] output_shape [1, %arg2, 2] : tensor<?xf32> into tensor<1x?x2xf32>
    %expanded_2 = tensor.expand_shape %splat_0 [] output_shape [1, 1] : tensor<f32> into tensor<1x1xf32>
    %extracted_slice = tensor.extract_slice %scatter[1, %arg2] [1, %dim] [1, 2] : tensor<4x?xf32> to tensor<?xf32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[0, 0] [1, %dim] [1, %arg2] {note} : tensor<?xf32> into tensor<4x?xf32>
    %padded = tensor.pad %inserted_slice nofold low[1, %arg2] high[0, 2] {
    ^bb0(%arg6: index, %arg7: index):
      tensor.yield %arg3 : f32
    } {note} : tensor<4x?xf32> to tensor<5x?xf32>
    %2 = scf.forall (%arg6) in (4) shared_outs(%arg7 = %arg0) -> (tensor<4x?xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %extracted_slice into %arg7[%arg6, 0] [1, %dim] [1, 1] : tensor<?xf32> into tensor<4x?xf32>
      }
    }
    return %padded : tensor<5x?xf32>
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4x?xf32>, tensor<*xf32>, index, f32, tensor<3x1xi32>, tensor<2xindex>) -> tensor<5x?xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x?xf32>, %arg1: tensor<*xf32>, %arg2: index, %arg3: f32, %arg4: tensor<3x1xi32>, %arg5: tensor<2xindex>):
    %0 = "tensor.empty"(%arg2) {note} : (index) -> tensor<?x2xf32>
    %1 = "tensor.splat"(%arg3, %arg2) : (f32, index) -> tensor<?x2xf32>
    %2 = "tensor.splat"(%arg3) : (f32) -> tensor<f32>
    %3 = "tensor.from_elements"(%arg3, %arg3) : (f32, f32) -> tensor<1x2xf32>
    %4 = "tensor.from_elements"() : () -> tensor<0xf32>
    %5 = "tensor.concat"(%0, %1, %3) <{dim = 0 : i64}> : (tensor<?x2xf32>, tensor<?x2xf32>, tensor<1x2xf32>) -> tensor<?x2xf32>
    %6 = "tensor.rank"(%arg1) : (tensor<*xf32>) -> index
    %7 = "tensor.dim"(%arg1, %arg2) {note} : (tensor<*xf32>, index) -> index
    %8 = "tensor.extract"(%2) : (tensor<f32>) -> f32
    %9 = "tensor.insert"(%8, %arg0, %6, %7) : (f32, tensor<4x?xf32>, index, index) -> tensor<4x?xf32>
    %10 = "tensor.gather"(%arg0, %arg4) <{gather_dims = array<i64: 0>}> : (tensor<4x?xf32>, tensor<3x1xi32>) -> tensor<3x?xf32>
    %11 = "tensor.scatter"(%10, %9, %arg4) <{scatter_dims = array<i64: 0>, unique}> : (tensor<3x?xf32>, tensor<4x?xf32>, tensor<3x1xi32>) -> tensor<4x?xf32>
    %12 = "tensor.generate"(%arg2) ({
    ^bb0(%arg10: index, %arg11: index):
      "tensor.yield"(%arg3) : (f32) -> ()
    }) : (index) -> tensor<2x?xf32>
    %13 = "tensor.cast"(%12) : (tensor<2x?xf32>) -> tensor<*xf32>
    %14 = "tensor.bitcast"(%13) : (tensor<*xf32>) -> tensor<*xui32>
    %15 = "tensor.reshape"(%arg1, %arg5) : (tensor<*xf32>, tensor<2xindex>) -> tensor<?x?xf32>
    %16 = "tensor.collapse_shape"(%15) <{reassociation = [[0, 1]]}> : (tensor<?x?xf32>) -> tensor<?xf32>
    %17 = "tensor.expand_shape"(%16, %arg2) <{reassociation = [[0, 1, 2]], static_output_shape = array<i64: 1, -9223372036854775808, 2>}> : (tensor<?xf32>, index) -> tensor<1x?x2xf32>
    %18 = "tensor.expand_shape"(%2) <{reassociation = [], static_output_shape = array<i64: 1, 1>}> : (tensor<f32>) -> tensor<1x1xf32>
    %19 = "tensor.extract_slice"(%11, %arg2, %7) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>, static_offsets = array<i64: 1, -9223372036854775808>, static_sizes = array<i64: 1, -9223372036854775808>, static_strides = array<i64: 1, 2>}> : (tensor<4x?xf32>, index, index) -> tensor<?xf32>
    %20 = "tensor.insert_slice"(%19, %arg0, %7, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 1>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: 1, -9223372036854775808>, static_strides = array<i64: 1, -9223372036854775808>}> {note} : (tensor<?xf32>, tensor<4x?xf32>, index, index) -> tensor<4x?xf32>
    %21 = "tensor.pad"(%20, %arg2) <{nofold, operandSegmentSizes = array<i32: 1, 1, 0>, static_high = array<i64: 0, 2>, static_low = array<i64: 1, -9223372036854775808>}> ({
    ^bb0(%arg8: index, %arg9: index):
      "tensor.yield"(%arg3) : (f32) -> ()
    }) {note} : (tensor<4x?xf32>, index) -> tensor<5x?xf32>
    %22 = "scf.forall"(%arg0) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
    ^bb0(%arg6: index, %arg7: tensor<4x?xf32>):
      "scf.forall.in_parallel"() ({
        "tensor.parallel_insert_slice"(%19, %arg7, %arg6, %7) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>, static_offsets = array<i64: -9223372036854775808, 0>, static_sizes = array<i64: 1, -9223372036854775808>, static_strides = array<i64: 1, 1>}> : (tensor<?xf32>, tensor<4x?xf32>, index, index) -> ()
      }) : () -> ()
    }) : (tensor<4x?xf32>) -> tensor<4x?xf32>
    "func.return"(%21) : (tensor<5x?xf32>) -> ()
  }) : () -> ()
}) : () -> ()
