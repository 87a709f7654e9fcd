//=== the forms of the steps
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !h) {
    %p = transform.param.constant 3 : i64 -> !transform.param<i64>
    %a, %for:3 = transform.structured.tile_using_for %root tile_sizes [2, [4], %p, 0] interchange = [1, 0] : (!h, !transform.param<i64>) -> (!h, !h, !h, !h)
    %b, %packed = transform.structured.tile_using_forall %a tile_sizes *(%p) (mapping = [#gpu.block<x>]) : (!h, !transform.param<i64>) -> (!h, !h)
    %c, %threads = transform.structured.tile_using_forall %b num_threads [%p, 3] : (!h, !transform.param<i64>) -> (!h, !h)
    %d, %nest:2 = transform.structured.fuse %c interchange [1, 0] tile_sizes [%p, 3] {apply_cleanup} : (!h, !transform.param<i64>) -> (!h, !h, !h)
    %d_tile, %with_d = transform.structured.fuse_into_containing_op %d into %threads : (!h, !h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.param.constant 3 : i64 -> !transform.param<i64>
    %tiled_linalg_op, %loops:3 = transform.structured.tile_using_for %arg0 tile_sizes [2, [4], %0, 0] interchange = [1, 0] : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    %tiled_op, %forall_op = transform.structured.tile_using_forall %tiled_linalg_op tile_sizes *(%0)(mapping = [#gpu.block<x>]) : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op)
    %tiled_op_0, %forall_op_1 = transform.structured.tile_using_forall %tiled_op num_threads [%0, 3] : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op)
    %transformed, %loops_2:2 = transform.structured.fuse %tiled_op_0 tile_sizes [%0, 3] interchange [1, 0] {apply_cleanup} : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %transformed into %forall_op_1 : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}

//=== tiles that do and do not divide, in another order
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<8x6xf32>, %b: tensor<6x7xf32>, %c: tensor<8x7xf32>) -> tensor<8x7xf32> {
    %r = linalg.matmul ins(%a, %b : tensor<8x6xf32>, tensor<6x7xf32>) outs(%c : tensor<8x7xf32>) -> tensor<8x7xf32>
    return %r : tensor<8x7xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!h) -> !h
    %tiled, %loops:2 = transform.structured.tile_using_for %op tile_sizes [4, 0, 4] interchange = [2, 0, 1] : (!h) -> (!h, !h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0) -> (-d0 + 6, 4)>
#map1 = affine_map<(d0) -> (d0 - 1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<8x6xf32>, %arg1: tensor<6x7xf32>, %arg2: tensor<8x7xf32>) -> tensor<8x7xf32> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %c8 = arith.constant 8 : index
    %c4 = arith.constant 4 : index
    %c4_1 = arith.constant 4 : index
    %0 = scf.for %arg3 = %c0 to %c6 step %c4 iter_args(%arg4 = %arg2) -> (tensor<8x7xf32>) {
      %1 = scf.for %arg5 = %c0_0 to %c8 step %c4_1 iter_args(%arg6 = %arg4) -> (tensor<8x7xf32>) {
        %c6_2 = arith.constant 6 : index
        %2 = affine.min #map(%arg3)
        %3 = affine.apply #map1(%2)
        %4 = affine.apply #map1(%2)
        %5 = affine.apply #map1(%2)
        %extracted_slice = tensor.extract_slice %arg0[%arg5, %arg3] [4, %2] [1, 1] : tensor<8x6xf32> to tensor<4x?xf32>
        %extracted_slice_3 = tensor.extract_slice %arg1[%arg3, 0] [%2, 7] [1, 1] : tensor<6x7xf32> to tensor<?x7xf32>
        %extracted_slice_4 = tensor.extract_slice %arg6[%arg5, 0] [4, 7] [1, 1] : tensor<8x7xf32> to tensor<4x7xf32>
        %6 = linalg.matmul ins(%extracted_slice, %extracted_slice_3 : tensor<4x?xf32>, tensor<?x7xf32>) outs(%extracted_slice_4 : tensor<4x7xf32>) -> tensor<4x7xf32>
        %7 = affine.apply #map1(%2)
        %inserted_slice = tensor.insert_slice %6 into %arg6[%arg5, 0] [4, 7] [1, 1] : tensor<4x7xf32> into tensor<8x7xf32>
        scf.yield %inserted_slice : tensor<8x7xf32>
      }
      scf.yield %1 : tensor<8x7xf32>
    }
    return %0 : tensor<8x7xf32>
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule --canonicalize
#map = affine_map<(d0) -> (-d0 + 6, 4)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<8x6xf32>, %arg1: tensor<6x7xf32>, %arg2: tensor<8x7xf32>) -> tensor<8x7xf32> {
    %c0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %c8 = arith.constant 8 : index
    %c4 = arith.constant 4 : index
    %0 = scf.for %arg3 = %c0 to %c6 step %c4 iter_args(%arg4 = %arg2) -> (tensor<8x7xf32>) {
      %1 = scf.for %arg5 = %c0 to %c8 step %c4 iter_args(%arg6 = %arg4) -> (tensor<8x7xf32>) {
        %2 = affine.min #map(%arg3)
        %extracted_slice = tensor.extract_slice %arg0[%arg5, %arg3] [4, %2] [1, 1] : tensor<8x6xf32> to tensor<4x?xf32>
        %extracted_slice_0 = tensor.extract_slice %arg1[%arg3, 0] [%2, 7] [1, 1] : tensor<6x7xf32> to tensor<?x7xf32>
        %extracted_slice_1 = tensor.extract_slice %arg6[%arg5, 0] [4, 7] [1, 1] : tensor<8x7xf32> to tensor<4x7xf32>
        %3 = linalg.matmul ins(%extracted_slice, %extracted_slice_0 : tensor<4x?xf32>, tensor<?x7xf32>) outs(%extracted_slice_1 : tensor<4x7xf32>) -> tensor<4x7xf32>
        %inserted_slice = tensor.insert_slice %3 into %arg6[%arg5, 0] [4, 7] [1, 1] : tensor<4x7xf32> into tensor<8x7xf32>
        scf.yield %inserted_slice : tensor<8x7xf32>
      }
      scf.yield %1 : tensor<8x7xf32>
    }
    return %0 : tensor<8x7xf32>
  }
}

//=== dynamic sizes, and tile sizes from an operation and a parameter
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<?x?xf32>, %b: tensor<?xf32>, %c: tensor<?xf32>) -> tensor<?xf32> {
    %n = tensor.rank %a : tensor<?x?xf32>
    %r = linalg.matvec ins(%a, %b : tensor<?x?xf32>, tensor<?xf32>) outs(%c : tensor<?xf32>) -> tensor<?xf32>
    return %r : tensor<?xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.matvec"]} in %root : (!h) -> !h
    %n = transform.structured.match ops{["tensor.rank"]} in %root : (!h) -> !h
    %p = transform.param.constant 3 : i64 -> !transform.param<i64>
    %tiled, %loops:2 = transform.structured.tile_using_for %op tile_sizes [%n, %p] : (!h, !h, !transform.param<i64>) -> (!h, !h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0)[s0, s1] -> (-d0 + s0, s1)>
#map1 = affine_map<(d0)[s0] -> (-d0 + s0, 3)>
#map2 = affine_map<(d0) -> (d0 - 1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<?x?xf32>, %arg1: tensor<?xf32>, %arg2: tensor<?xf32>) -> tensor<?xf32> {
    %rank = tensor.rank %arg0 : tensor<?x?xf32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x?xf32>
    %c1 = arith.constant 1 : index
    %dim_0 = tensor.dim %arg0, %c1 : tensor<?x?xf32>
    %c0_1 = arith.constant 0 : index
    %dim_2 = tensor.dim %arg1, %c0_1 : tensor<?xf32>
    %c0_3 = arith.constant 0 : index
    %dim_4 = tensor.dim %arg2, %c0_3 : tensor<?xf32>
    %c0_5 = arith.constant 0 : index
    %c0_6 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %0 = scf.for %arg3 = %c0_5 to %dim step %rank iter_args(%arg4 = %arg2) -> (tensor<?xf32>) {
      %1 = scf.for %arg5 = %c0_6 to %dim_0 step %c3 iter_args(%arg6 = %arg4) -> (tensor<?xf32>) {
        %2 = affine.min #map(%arg3)[%dim, %rank]
        %3 = affine.min #map1(%arg5)[%dim_0]
        %4 = affine.apply #map2(%2)
        %5 = affine.apply #map2(%3)
        %6 = affine.apply #map2(%2)
        %7 = affine.apply #map2(%3)
        %8 = affine.apply #map2(%3)
        %9 = affine.apply #map2(%2)
        %extracted_slice = tensor.extract_slice %arg0[%arg3, %arg5] [%2, %3] [1, 1] : tensor<?x?xf32> to tensor<?x?xf32>
        %extracted_slice_7 = tensor.extract_slice %arg1[%arg5] [%3] [1] : tensor<?xf32> to tensor<?xf32>
        %extracted_slice_8 = tensor.extract_slice %arg6[%arg3] [%2] [1] : tensor<?xf32> to tensor<?xf32>
        %10 = linalg.matvec ins(%extracted_slice, %extracted_slice_7 : tensor<?x?xf32>, tensor<?xf32>) outs(%extracted_slice_8 : tensor<?xf32>) -> tensor<?xf32>
        %11 = affine.apply #map2(%2)
        %12 = affine.apply #map2(%3)
        %13 = affine.apply #map2(%2)
        %inserted_slice = tensor.insert_slice %10 into %arg6[%arg3] [%2] [1] : tensor<?xf32> into tensor<?xf32>
        scf.yield %inserted_slice : tensor<?xf32>
      }
      scf.yield %1 : tensor<?xf32>
    }
    return %0 : tensor<?xf32>
  }
}

//=== a convolution on buffers
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: memref<10xf32>, %b: memref<3xf32>, %c: memref<8xf32>) {
    linalg.conv_1d ins(%a, %b : memref<10xf32>, memref<3xf32>) outs(%c : memref<8xf32>)
    return
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.conv_1d"]} in %root : (!h) -> !h
    %tiled, %loops = transform.structured.tile_using_for %op tile_sizes [3] : (!h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0) -> (-d0 + 8, 3)>
#map1 = affine_map<(d0) -> (d0 - 1)>
#map2 = affine_map<(d0) -> (d0 + 1)>
#map3 = affine_map<(d0) -> (d0 + 2)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<10xf32>, %arg1: memref<3xf32>, %arg2: memref<8xf32>) {
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c3 = arith.constant 3 : index
    scf.for %arg3 = %c0 to %c8 step %c3 {
      %c8_0 = arith.constant 8 : index
      %0 = affine.min #map(%arg3)
      %1 = affine.apply #map1(%0)
      %2 = affine.apply #map2(%0)
      %3 = affine.apply #map3(%0)
      %4 = affine.apply #map1(%0)
      %subview = memref.subview %arg0[%arg3] [%3] [1] : memref<10xf32> to memref<?xf32, strided<[1], offset: ?>>
      %subview_1 = memref.subview %arg1[0] [3] [1] : memref<3xf32> to memref<3xf32, strided<[1]>>
      %subview_2 = memref.subview %arg2[%arg3] [%0] [1] : memref<8xf32> to memref<?xf32, strided<[1], offset: ?>>
      linalg.conv_1d ins(%subview, %subview_1 : memref<?xf32, strided<[1], offset: ?>>, memref<3xf32, strided<[1]>>) outs(%subview_2 : memref<?xf32, strided<[1], offset: ?>>)
    }
    return
  }
}

//=== linalg.index gains the offset, and an aligned division stays
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<4xf32>, %b: tensor<8xf32>) -> tensor<8xf32> {
    %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i floordiv 2)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : tensor<4xf32>) outs(%b : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %i = linalg.index 0 : index
      %e = tensor.extract %b[%i] : tensor<8xf32>
      %sum = arith.addf %in, %e : f32
      linalg.yield %sum : f32
    } -> tensor<8xf32>
    return %r : tensor<8xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!h) -> !h
    %tiled, %loops = transform.structured.tile_using_for %op tile_sizes [4] : (!h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0) -> (d0 floordiv 2)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0)[s0] -> (d0 + s0)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<8xf32>) -> tensor<8xf32> {
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c4 = arith.constant 4 : index
    %0 = scf.for %arg2 = %c0 to %c8 step %c4 iter_args(%arg3 = %arg1) -> (tensor<8xf32>) {
      %1 = affine.apply #map(%arg2)
      %extracted_slice = tensor.extract_slice %arg0[%1] [2] [1] : tensor<4xf32> to tensor<2xf32>
      %extracted_slice_0 = tensor.extract_slice %arg3[%arg2] [4] [1] : tensor<8xf32> to tensor<4xf32>
      %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%extracted_slice : tensor<2xf32>) outs(%extracted_slice_0 : tensor<4xf32>) {
      ^bb0(%in: f32, %out: f32):
        %3 = linalg.index 0 : index
        %4 = affine.apply #map2(%arg2)[%3]
        %extracted = tensor.extract %arg1[%4] : tensor<8xf32>
        %5 = arith.addf %in, %extracted : f32
        linalg.yield %5 : f32
      } -> tensor<4xf32>
      %inserted_slice = tensor.insert_slice %2 into %arg3[%arg2] [4] [1] : tensor<4xf32> into tensor<8xf32>
      scf.yield %inserted_slice : tensor<8xf32>
    }
    return %0 : tensor<8xf32>
  }
}

//=== a pad
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<5xf32>, %x: f32) -> tensor<9xf32> {
    %r = tensor.pad %a low[3] high[1] {
    ^bb0(%i: index):
      tensor.yield %x : f32
    } : tensor<5xf32> to tensor<9xf32>
    return %r : tensor<9xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["tensor.pad"]} in %root : (!h) -> !h
    %tiled, %loops = transform.structured.tile_using_for %op tile_sizes [3] : (!h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0) -> (-d0 + 3)>
#map1 = affine_map<(d0) -> (0, -d0 + 3)>
#map2 = affine_map<(d0) -> (d0 - 3)>
#map3 = affine_map<(d0) -> (d0 - 3, 0)>
#map4 = affine_map<(d0) -> (d0, 5)>
#map5 = affine_map<(d0) -> (-d0 + 5)>
#map6 = affine_map<(d0, d1) -> (-d0 + 5, -d1 + 3)>
#map7 = affine_map<(d0) -> (d0, 0)>
#map8 = affine_map<(d0, d1) -> (-d0 - d1 + 3)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<5xf32>, %arg1: f32) -> tensor<9xf32> {
    %0 = tensor.empty() : tensor<9xf32>
    %c0 = arith.constant 0 : index
    %c9 = arith.constant 9 : index
    %c3 = arith.constant 3 : index
    %1 = scf.for %arg2 = %c0 to %c9 step %c3 iter_args(%arg3 = %0) -> (tensor<9xf32>) {
      %2 = affine.apply #map(%arg2)
      %3 = affine.max #map1(%arg2)
      %4 = affine.apply #map2(%arg2)
      %5 = affine.max #map3(%arg2)
      %6 = affine.min #map4(%5)
      %7 = affine.apply #map5(%6)
      %8 = affine.apply #map(%3)
      %9 = affine.min #map6(%6, %3)
      %10 = affine.max #map7(%9)
      %c0_0 = arith.constant 0 : index
      %11 = arith.cmpi eq, %10, %c0_0 : index
      %12 = affine.apply #map(%10)
      %13 = affine.apply #map8(%3, %10)
      %14 = scf.if %11 -> (tensor<3xf32>) {
        %generated = tensor.generate  {
        ^bb0(%arg4: index):
          tensor.yield %arg1 : f32
        } : tensor<3xf32>
        scf.yield %generated : tensor<3xf32>
      } else {
        %extracted_slice = tensor.extract_slice %arg0[%6] [%10] [1] : tensor<5xf32> to tensor<?xf32>
        %padded = tensor.pad %extracted_slice low[%3] high[%13] {
        ^bb0(%arg4: index):
          tensor.yield %arg1 : f32
        } : tensor<?xf32> to tensor<?xf32>
        %cast = tensor.cast %padded : tensor<?xf32> to tensor<3xf32>
        scf.yield %cast : tensor<3xf32>
      }
      %inserted_slice = tensor.insert_slice %14 into %arg3[%arg2] [3] [1] : tensor<3xf32> into tensor<9xf32>
      scf.yield %inserted_slice : tensor<9xf32>
    }
    return %1 : tensor<9xf32>
  }
}

//=== threads, of which one has no work
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
    %r = linalg.add ins(%a, %b : tensor<4xf32>, tensor<4xf32>) outs(%c : tensor<4xf32>) -> tensor<4xf32>
    return %r : tensor<4xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.add"]} in %root : (!h) -> !h
    %tiled, %loops = transform.structured.tile_using_forall %op num_threads [3] (mapping = [#gpu.thread<x>]) : (!h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0) -> (d0 * 2)>
#map1 = affine_map<(d0) -> (d0 * -2 + 4)>
#map2 = affine_map<(d0) -> (d0 * -2 + 4, 2)>
#map3 = affine_map<(d0) -> (0, d0)>
#map4 = affine_map<(d0) -> (d0 - 1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) -> tensor<4xf32> {
    %0 = scf.forall (%arg3) in (3) shared_outs(%arg4 = %arg2) -> (tensor<4xf32>) {
      %1 = affine.apply #map(%arg3)
      %2 = affine.apply #map1(%arg3)
      %3 = affine.min #map2(%arg3)
      %4 = affine.max #map3(%3)
      %5 = affine.apply #map4(%4)
      %6 = affine.apply #map(%arg3)
      %7 = affine.apply #map4(%4)
      %8 = affine.apply #map(%arg3)
      %9 = affine.apply #map4(%4)
      %10 = affine.apply #map(%arg3)
      %11 = affine.apply #map4(%4)
      %extracted_slice = tensor.extract_slice %arg0[%6] [%4] [1] : tensor<4xf32> to tensor<?xf32>
      %extracted_slice_0 = tensor.extract_slice %arg1[%8] [%4] [1] : tensor<4xf32> to tensor<?xf32>
      %extracted_slice_1 = tensor.extract_slice %arg4[%10] [%4] [1] : tensor<4xf32> to tensor<?xf32>
      %12 = linalg.add ins(%extracted_slice, %extracted_slice_0 : tensor<?xf32>, tensor<?xf32>) outs(%extracted_slice_1 : tensor<?xf32>) -> tensor<?xf32>
      %13 = affine.apply #map4(%4)
      %14 = affine.apply #map(%arg3)
      %15 = affine.apply #map4(%4)
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %12 into %arg4[%14] [%4] [1] : tensor<?xf32> into tensor<4xf32>
      }
    } {mapping = [#gpu.thread<x>]}
    return %0 : tensor<4xf32>
  }
}

//=== a fill goes into the forall that it starts, on dynamic sizes
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<?x4xf32>, %b: tensor<4xf32>, %c: tensor<?xf32>, %x: f32) -> tensor<?xf32> {
    %start = linalg.fill ins(%x : f32) outs(%c : tensor<?xf32>) -> tensor<?xf32>
    %r = linalg.matvec ins(%a, %b : tensor<?x4xf32>, tensor<4xf32>) outs(%start : tensor<?xf32>) -> tensor<?xf32>
    return %r : tensor<?xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.matvec"]} in %root : (!h) -> !h
    %fill = transform.structured.match ops{["linalg.fill"]} in %root : (!h) -> !h
    %tiled, %loops = transform.structured.tile_using_forall %op tile_sizes [2] : (!h) -> (!h, !h)
    %fill_tile, %with_fill = transform.structured.fuse_into_containing_op %fill into %loops : (!h, !h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<()[s0] -> (s0 ceildiv 2)>
#map1 = affine_map<(d0) -> (d0 * 2)>
#map2 = affine_map<(d0)[s0] -> (-d0 + s0, 2)>
#map3 = affine_map<(d0) -> (d0 - 1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<?x4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<?xf32>, %arg3: f32) -> tensor<?xf32> {
    %0 = linalg.fill ins(%arg3 : f32) outs(%arg2 : tensor<?xf32>) -> tensor<?xf32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<?x4xf32>
    %c0_0 = arith.constant 0 : index
    %dim_1 = tensor.dim %0, %c0_0 : tensor<?xf32>
    %1 = affine.apply #map()[%dim]
    %2 = scf.forall (%arg4) in (%1) shared_outs(%arg5 = %arg2) -> (tensor<?xf32>) {
      %3 = affine.apply #map1(%arg4)
      %4 = affine.min #map2(%3)[%dim]
      %5 = affine.apply #map3(%4)
      %6 = affine.apply #map3(%4)
      %7 = affine.apply #map3(%4)
      %extracted_slice = tensor.extract_slice %arg0[%3, 0] [%4, 4] [1, 1] : tensor<?x4xf32> to tensor<?x4xf32>
      %extracted_slice_2 = tensor.extract_slice %arg1[0] [4] [1] : tensor<4xf32> to tensor<4xf32>
      %c0_3 = arith.constant 0 : index
      %dim_4 = tensor.dim %arg5, %c0_3 : tensor<?xf32>
      %8 = affine.apply #map3(%4)
      %9 = affine.apply #map1(%arg4)
      %10 = affine.apply #map3(%4)
      %extracted_slice_5 = tensor.extract_slice %arg5[%9] [%4] [1] : tensor<?xf32> to tensor<?xf32>
      %11 = linalg.fill ins(%arg3 : f32) outs(%extracted_slice_5 : tensor<?xf32>) -> tensor<?xf32>
      %12 = linalg.matvec ins(%extracted_slice, %extracted_slice_2 : tensor<?x4xf32>, tensor<4xf32>) outs(%11 : tensor<?xf32>) -> tensor<?xf32>
      %13 = affine.apply #map3(%4)
      %14 = affine.apply #map3(%4)
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %12 into %arg5[%3] [%4] [1] : tensor<?xf32> into tensor<?xf32>
      }
    }
    return %2 : tensor<?xf32>
  }
}

//=== a layer is tiled, fused, and tiled and fused again
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<16x16xf32>, %b: tensor<16x16xf32>, %bias: tensor<16x16xf32>, %out: tensor<16x16xf32>) -> tensor<16x16xf32> {
    %product = linalg.matmul ins(%a, %b : tensor<16x16xf32>, tensor<16x16xf32>) outs(%out : tensor<16x16xf32>) -> tensor<16x16xf32>
    %sum = linalg.add ins(%product, %bias : tensor<16x16xf32>, tensor<16x16xf32>) outs(%out : tensor<16x16xf32>) -> tensor<16x16xf32>
    %r = linalg.max ins(%sum, %bias : tensor<16x16xf32>, tensor<16x16xf32>) outs(%out : tensor<16x16xf32>) -> tensor<16x16xf32>
    return %r : tensor<16x16xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!h) -> !h
    %add = transform.structured.match ops{["linalg.add"]} in %root : (!h) -> !h
    %max = transform.structured.match ops{["linalg.max"]} in %root : (!h) -> !h
    %tiled, %outer = transform.structured.tile_using_forall %max tile_sizes [4, 8] : (!h) -> (!h, !h)
    %add_tile, %with_add = transform.structured.fuse_into_containing_op %add into %outer : (!h, !h) -> (!h, !h)
    %matmul_tile, %with_matmul = transform.structured.fuse_into_containing_op %matmul into %with_add : (!h, !h) -> (!h, !h)
    %small, %inner = transform.structured.tile_using_forall %add_tile tile_sizes [2, 2] : (!h) -> (!h, !h)
    %matmul_tile_tile, %with_matmul_tile = transform.structured.fuse_into_containing_op %matmul_tile into %inner : (!h, !h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0) -> (d0 * 4)>
#map1 = affine_map<(d0) -> (d0 * 8)>
#map2 = affine_map<(d0) -> (d0 * 2)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<16x16xf32>, %arg1: tensor<16x16xf32>, %arg2: tensor<16x16xf32>, %arg3: tensor<16x16xf32>) -> tensor<16x16xf32> {
    %0 = linalg.matmul ins(%arg0, %arg1 : tensor<16x16xf32>, tensor<16x16xf32>) outs(%arg3 : tensor<16x16xf32>) -> tensor<16x16xf32>
    %1 = linalg.add ins(%0, %arg2 : tensor<16x16xf32>, tensor<16x16xf32>) outs(%arg3 : tensor<16x16xf32>) -> tensor<16x16xf32>
    %2 = scf.forall (%arg4, %arg5) in (4, 2) shared_outs(%arg6 = %arg3) -> (tensor<16x16xf32>) {
      %3 = affine.apply #map(%arg4)
      %4 = affine.apply #map1(%arg5)
      %5 = affine.apply #map(%arg4)
      %6 = affine.apply #map1(%arg5)
      %7 = affine.apply #map(%arg4)
      %8 = affine.apply #map1(%arg5)
      %9 = affine.apply #map(%arg4)
      %10 = affine.apply #map1(%arg5)
      %11 = affine.apply #map(%arg4)
      %12 = affine.apply #map1(%arg5)
      %13 = affine.apply #map(%arg4)
      %14 = affine.apply #map1(%arg5)
      %extracted_slice = tensor.extract_slice %arg0[%11, 0] [4, 16] [1, 1] : tensor<16x16xf32> to tensor<4x16xf32>
      %extracted_slice_0 = tensor.extract_slice %arg1[0, %12] [16, 8] [1, 1] : tensor<16x16xf32> to tensor<16x8xf32>
      %extracted_slice_1 = tensor.extract_slice %arg6[%13, %14] [4, 8] [1, 1] : tensor<16x16xf32> to tensor<4x8xf32>
      %15 = linalg.matmul ins(%extracted_slice, %extracted_slice_0 : tensor<4x16xf32>, tensor<16x8xf32>) outs(%extracted_slice_1 : tensor<4x8xf32>) -> tensor<4x8xf32>
      %extracted_slice_2 = tensor.extract_slice %arg2[%7, %8] [4, 8] [1, 1] : tensor<16x16xf32> to tensor<4x8xf32>
      %extracted_slice_3 = tensor.extract_slice %arg6[%9, %10] [4, 8] [1, 1] : tensor<16x16xf32> to tensor<4x8xf32>
      %16 = scf.forall (%arg7, %arg8) in (2, 4) shared_outs(%arg9 = %extracted_slice_3) -> (tensor<4x8xf32>) {
        %18 = affine.apply #map2(%arg7)
        %19 = affine.apply #map2(%arg8)
        %20 = affine.apply #map2(%arg7)
        %21 = affine.apply #map2(%arg8)
        %22 = affine.apply #map2(%arg7)
        %23 = affine.apply #map2(%arg8)
        %extracted_slice_6 = tensor.extract_slice %extracted_slice[%20, 0] [2, 16] [1, 1] : tensor<4x16xf32> to tensor<2x16xf32>
        %extracted_slice_7 = tensor.extract_slice %extracted_slice_0[0, %21] [16, 2] [1, 1] : tensor<16x8xf32> to tensor<16x2xf32>
        %extracted_slice_8 = tensor.extract_slice %extracted_slice_1[%22, %23] [2, 2] [1, 1] : tensor<4x8xf32> to tensor<2x2xf32>
        %24 = linalg.matmul ins(%extracted_slice_6, %extracted_slice_7 : tensor<2x16xf32>, tensor<16x2xf32>) outs(%extracted_slice_8 : tensor<2x2xf32>) -> tensor<2x2xf32>
        %extracted_slice_9 = tensor.extract_slice %extracted_slice_2[%18, %19] [2, 2] [1, 1] : tensor<4x8xf32> to tensor<2x2xf32>
        %extracted_slice_10 = tensor.extract_slice %arg9[%18, %19] [2, 2] [1, 1] : tensor<4x8xf32> to tensor<2x2xf32>
        %25 = linalg.add ins(%24, %extracted_slice_9 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%extracted_slice_10 : tensor<2x2xf32>) -> tensor<2x2xf32>
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %25 into %arg9[%18, %19] [2, 2] [1, 1] : tensor<2x2xf32> into tensor<4x8xf32>
        }
      }
      %extracted_slice_4 = tensor.extract_slice %arg2[%3, %4] [4, 8] [1, 1] : tensor<16x16xf32> to tensor<4x8xf32>
      %extracted_slice_5 = tensor.extract_slice %arg6[%3, %4] [4, 8] [1, 1] : tensor<16x16xf32> to tensor<4x8xf32>
      %17 = linalg.max ins(%16, %extracted_slice_4 : tensor<4x8xf32>, tensor<4x8xf32>) outs(%extracted_slice_5 : tensor<4x8xf32>) -> tensor<4x8xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %17 into %arg6[%3, %4] [4, 8] [1, 1] : tensor<4x8xf32> into tensor<16x16xf32>
      }
    }
    return %2 : tensor<16x16xf32>
  }
}

//=== fuse follows producers through inputs and outputs
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<8x4xf32>, %b: tensor<4xf32>, %c: tensor<8xf32>, %x: f32) -> tensor<8xf32> {
    %start = linalg.fill ins(%x : f32) outs(%c : tensor<8xf32>) -> tensor<8xf32>
    %product = linalg.matvec ins(%a, %b : tensor<8x4xf32>, tensor<4xf32>) outs(%start : tensor<8xf32>) -> tensor<8xf32>
    %e = tensor.empty() : tensor<8xf32>
    %r = linalg.exp ins(%product : tensor<8xf32>) outs(%e : tensor<8xf32>) -> tensor<8xf32>
    return %r : tensor<8xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.exp"]} in %root : (!h) -> !h
    %tiled, %loops = transform.structured.fuse %op tile_sizes [4] : (!h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<8x4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<8xf32>, %arg3: f32) -> tensor<8xf32> {
    %0 = linalg.fill ins(%arg3 : f32) outs(%arg2 : tensor<8xf32>) -> tensor<8xf32>
    %1 = linalg.matvec ins(%arg0, %arg1 : tensor<8x4xf32>, tensor<4xf32>) outs(%0 : tensor<8xf32>) -> tensor<8xf32>
    %2 = tensor.empty() : tensor<8xf32>
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c4 = arith.constant 4 : index
    %3 = scf.for %arg4 = %c0 to %c8 step %c4 iter_args(%arg5 = %2) -> (tensor<8xf32>) {
      %extracted_slice = tensor.extract_slice %arg0[%arg4, 0] [4, 4] [1, 1] : tensor<8x4xf32> to tensor<4x4xf32>
      %extracted_slice_0 = tensor.extract_slice %arg1[0] [4] [1] : tensor<4xf32> to tensor<4xf32>
      %extracted_slice_1 = tensor.extract_slice %arg2[%arg4] [4] [1] : tensor<8xf32> to tensor<4xf32>
      %4 = linalg.fill ins(%arg3 : f32) outs(%extracted_slice_1 : tensor<4xf32>) -> tensor<4xf32>
      %extracted_slice_2 = tensor.extract_slice %0[%arg4] [4] [1] : tensor<8xf32> to tensor<4xf32>
      %5 = linalg.matvec ins(%extracted_slice, %extracted_slice_0 : tensor<4x4xf32>, tensor<4xf32>) outs(%4 : tensor<4xf32>) -> tensor<4xf32>
      %extracted_slice_3 = tensor.extract_slice %1[%arg4] [4] [1] : tensor<8xf32> to tensor<4xf32>
      %6 = tensor.empty() : tensor<8xf32>
      %extracted_slice_4 = tensor.extract_slice %6[%arg4] [4] [1] : tensor<8xf32> to tensor<4xf32>
      %extracted_slice_5 = tensor.extract_slice %arg5[%arg4] [4] [1] : tensor<8xf32> to tensor<4xf32>
      %7 = linalg.exp ins(%5 : tensor<4xf32>) outs(%extracted_slice_5 : tensor<4xf32>) -> tensor<4xf32>
      %inserted_slice = tensor.insert_slice %7 into %arg5[%arg4] [4] [1] : tensor<4xf32> into tensor<8xf32>
      scf.yield %inserted_slice : tensor<8xf32>
    }
    return %3 : tensor<8xf32>
  }
}

//=== fuse with apply_cleanup gets past a slice
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<12xf32>, %b: tensor<8xf32>) -> tensor<8xf32> {
    %big = linalg.exp ins(%a : tensor<12xf32>) outs(%a : tensor<12xf32>) -> tensor<12xf32>
    %part = tensor.extract_slice %big[2] [8] [1] : tensor<12xf32> to tensor<8xf32>
    %r = linalg.abs ins(%part : tensor<8xf32>) outs(%b : tensor<8xf32>) -> tensor<8xf32>
    return %r : tensor<8xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.abs"]} in %root : (!h) -> !h
    %tiled, %loops = transform.structured.fuse %op tile_sizes [4] {apply_cleanup, use_forall} : (!h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule --canonicalize
#map = affine_map<()[s0] -> (s0 + 2)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<12xf32>, %arg1: tensor<8xf32>) -> tensor<8xf32> {
    %0 = scf.forall (%arg2) = (0) to (8) step (4) shared_outs(%arg3 = %arg1) -> (tensor<8xf32>) {
      %1 = affine.apply #map()[%arg2]
      %2 = affine.apply #map()[%arg2]
      %extracted_slice = tensor.extract_slice %arg0[%1] [4] [1] : tensor<12xf32> to tensor<4xf32>
      %extracted_slice_0 = tensor.extract_slice %arg0[%2] [4] [1] : tensor<12xf32> to tensor<4xf32>
      %3 = linalg.exp ins(%extracted_slice : tensor<4xf32>) outs(%extracted_slice_0 : tensor<4xf32>) -> tensor<4xf32>
      %extracted_slice_1 = tensor.extract_slice %arg3[%arg2] [4] [1] : tensor<8xf32> to tensor<4xf32>
      %4 = linalg.abs ins(%3 : tensor<4xf32>) outs(%extracted_slice_1 : tensor<4xf32>) -> tensor<4xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %4 into %arg3[%arg2] [4] [1] : tensor<4xf32> into tensor<8xf32>
      }
    }
    return %0 : tensor<8xf32>
  }
}

//=== the loop puts the tiles together for a later user
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<8xf32>, %b: tensor<8xf32>, %c: tensor<8xf32>) -> tensor<8xf32> {
    %first = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : tensor<8xf32>) outs(%b : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8xf32>
    %looped = scf.forall (%i) in (4) shared_outs(%shared = %c) -> (tensor<8xf32>) {
      %at = affine.apply affine_map<(i) -> (2 * i)>(%i)
      %tile = tensor.extract_slice %first[%at] [2] [1] : tensor<8xf32> to tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %tile into %shared[%at] [2] [1] : tensor<2xf32> into tensor<8xf32>
      }
    }
    %r = arith.addf %looped, %first : tensor<8xf32>
    return %r : tensor<8xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!h) -> !h
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!h) -> !h
    %op_tile, %with_op = transform.structured.fuse_into_containing_op %op into %loop : (!h, !h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 * 2)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<8xf32>, %arg1: tensor<8xf32>, %arg2: tensor<8xf32>) -> tensor<8xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<8xf32>) outs(%arg1 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8xf32>
    %1:2 = scf.forall (%arg3) in (4) shared_outs(%arg4 = %arg2, %arg5 = %arg1) -> (tensor<8xf32>, tensor<8xf32>) {
      %3 = affine.apply #map1(%arg3)
      %4 = affine.apply #map1(%arg3)
      %5 = affine.apply #map1(%arg3)
      %extracted_slice = tensor.extract_slice %arg0[%4] [2] [1] : tensor<8xf32> to tensor<2xf32>
      %extracted_slice_0 = tensor.extract_slice %arg5[%5] [2] [1] : tensor<8xf32> to tensor<2xf32>
      %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%extracted_slice : tensor<2xf32>) outs(%extracted_slice_0 : tensor<2xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %6 into %arg5[%3] [2] [1] : tensor<2xf32> into tensor<8xf32>
        tensor.parallel_insert_slice %6 into %arg4[%3] [2] [1] : tensor<2xf32> into tensor<8xf32>
      }
    }
    %2 = arith.addf %1#0, %1#1 : tensor<8xf32>
    return %2 : tensor<8xf32>
  }
}

//=== a producer that cannot be tiled is copied
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<8xf32>, %b: tensor<8xf32>, %c: tensor<8xf32>) -> tensor<8xf32> {
    %first = arith.mulf %a, %b : tensor<8xf32>
    %looped = scf.forall (%i) in (4) shared_outs(%shared = %c) -> (tensor<8xf32>) {
      %at = affine.apply affine_map<(i) -> (2 * i)>(%i)
      %tile = tensor.extract_slice %first[%at] [2] [1] : tensor<8xf32> to tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %tile into %shared[%at] [2] [1] : tensor<2xf32> into tensor<8xf32>
      }
    }
    %r = arith.addf %looped, %first : tensor<8xf32>
    return %r : tensor<8xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["arith.mulf"]} in %root : (!h) -> !h
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!h) -> !h
    %op_tile, %with_op = transform.structured.fuse_into_containing_op %op into %loop : (!h, !h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
#map = affine_map<(d0) -> (d0 * 2)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<8xf32>, %arg1: tensor<8xf32>, %arg2: tensor<8xf32>) -> tensor<8xf32> {
    %0 = arith.mulf %arg0, %arg1 : tensor<8xf32>
    %1 = scf.forall (%arg3) in (4) shared_outs(%arg4 = %arg2) -> (tensor<8xf32>) {
      %3 = affine.apply #map(%arg3)
      %4 = arith.mulf %arg0, %arg1 : tensor<8xf32>
      %extracted_slice = tensor.extract_slice %4[%3] [2] [1] : tensor<8xf32> to tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %extracted_slice into %arg4[%3] [2] [1] : tensor<2xf32> into tensor<8xf32>
      }
    }
    %2 = arith.addf %1, %0 : tensor<8xf32>
    return %2 : tensor<8xf32>
  }
}

//=== a reduction in a forall
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<4x4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
    %r = linalg.matvec ins(%a, %b : tensor<4x4xf32>, tensor<4xf32>) outs(%c : tensor<4xf32>) -> tensor<4xf32>
    return %r : tensor<4xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.matvec"]} in %root : (!h) -> !h
    %tiled, %loops = transform.structured.tile_using_forall %op tile_sizes [2, 2] : (!h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | departs: reduction-in-forall
#map = affine_map<(d0) -> (d0 * 2)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) -> tensor<4xf32> {
    %0 = scf.forall (%arg3, %arg4) in (2, 2) shared_outs(%arg5 = %arg2) -> (tensor<4xf32>) {
      %1 = affine.apply #map(%arg3)
      %2 = affine.apply #map(%arg4)
      %extracted_slice = tensor.extract_slice %arg0[%1, %2] [2, 2] [1, 1] : tensor<4x4xf32> to tensor<2x2xf32>
      %extracted_slice_0 = tensor.extract_slice %arg1[%2] [2] [1] : tensor<4xf32> to tensor<2xf32>
      %extracted_slice_1 = tensor.extract_slice %arg5[%1] [2] [1] : tensor<4xf32> to tensor<2xf32>
      %3 = linalg.matvec ins(%extracted_slice, %extracted_slice_0 : tensor<2x2xf32>, tensor<2xf32>) outs(%extracted_slice_1 : tensor<2xf32>) -> tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %3 into %arg5[%1] [2] [1] : tensor<2xf32> into tensor<4xf32>
      }
    }
    return %0 : tensor<4xf32>
  }
}

//=== a window for a thread without work
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<6xf32>, %b: tensor<3xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
    %r = linalg.conv_1d ins(%a, %b : tensor<6xf32>, tensor<3xf32>) outs(%c : tensor<4xf32>) -> tensor<4xf32>
    return %r : tensor<4xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.conv_1d"]} in %root : (!h) -> !h
    %tiled, %loops = transform.structured.tile_using_forall %op num_threads [6] : (!h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | departs: window-of-empty-tile
#map = affine_map<(d0) -> (-d0 + 4)>
#map1 = affine_map<(d0) -> (-d0 + 4, 1)>
#map2 = affine_map<(d0) -> (0, d0)>
#map3 = affine_map<(d0) -> (d0 - 1)>
#map4 = affine_map<(d0) -> (d0 + 1)>
#map5 = affine_map<(d0) -> (d0 + 2)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<6xf32>, %arg1: tensor<3xf32>, %arg2: tensor<4xf32>) -> tensor<4xf32> {
    %0 = scf.forall (%arg3) in (6) shared_outs(%arg4 = %arg2) -> (tensor<4xf32>) {
      %1 = affine.apply #map(%arg3)
      %2 = affine.min #map1(%arg3)
      %3 = affine.max #map2(%2)
      %4 = affine.apply #map3(%3)
      %5 = affine.apply #map4(%3)
      %6 = affine.apply #map5(%3)
      %7 = affine.apply #map3(%3)
      %extracted_slice = tensor.extract_slice %arg0[%arg3] [%6] [1] : tensor<6xf32> to tensor<?xf32>
      %extracted_slice_0 = tensor.extract_slice %arg1[0] [3] [1] : tensor<3xf32> to tensor<3xf32>
      %extracted_slice_1 = tensor.extract_slice %arg4[%arg3] [%3] [1] : tensor<4xf32> to tensor<?xf32>
      %8 = linalg.conv_1d ins(%extracted_slice, %extracted_slice_0 : tensor<?xf32>, tensor<3xf32>) outs(%extracted_slice_1 : tensor<?xf32>) -> tensor<?xf32>
      %9 = affine.apply #map3(%3)
      %10 = affine.apply #map3(%3)
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %8 into %arg4[%arg3] [%3] [1] : tensor<?xf32> into tensor<4xf32>
      }
    }
    return %0 : tensor<4xf32>
  }
}

//=== an index that starts again
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<2x3xf32>, %b: tensor<2x4xf32>) -> tensor<2x4xf32> {
    %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j mod 3)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a : tensor<2x3xf32>) outs(%b : tensor<2x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x4xf32>
    return %r : tensor<2x4xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!h) -> !h
    %tiled, %loops = transform.structured.tile_using_for %op tile_sizes [1] : (!h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | departs: tile-of-falling-index
#map = affine_map<(d0, d1) -> (d0, d1 mod 3)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<2x3xf32>, %arg1: tensor<2x4xf32>) -> tensor<2x4xf32> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg2 = %c0 to %c2 step %c1 iter_args(%arg3 = %arg1) -> (tensor<2x4xf32>) {
      %extracted_slice = tensor.extract_slice %arg0[%arg2, 0] [1, 1] [1, 1] : tensor<2x3xf32> to tensor<1x1xf32>
      %extracted_slice_0 = tensor.extract_slice %arg3[%arg2, 0] [1, 4] [1, 1] : tensor<2x4xf32> to tensor<1x4xf32>
      %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<1x1xf32>) outs(%extracted_slice_0 : tensor<1x4xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x4xf32>
      %inserted_slice = tensor.insert_slice %1 into %arg3[%arg2, 0] [1, 4] [1, 1] : tensor<1x4xf32> into tensor<2x4xf32>
      scf.yield %inserted_slice : tensor<2x4xf32>
    }
    return %0 : tensor<2x4xf32>
  }
}

//=== a fill under a tiled reduction
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<4x4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>, %x: f32) -> tensor<4xf32> {
    %start = linalg.fill ins(%x : f32) outs(%c : tensor<4xf32>) -> tensor<4xf32>
    %r = linalg.matvec ins(%a, %b : tensor<4x4xf32>, tensor<4xf32>) outs(%start : tensor<4xf32>) -> tensor<4xf32>
    return %r : tensor<4xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.matvec"]} in %root : (!h) -> !h
    %tiled, %loops = transform.structured.fuse %op tile_sizes [0, 2] : (!h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | departs: fused-start-of-reduction
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<4x4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>, %arg3: f32) -> tensor<4xf32> {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg4 = %c0 to %c4 step %c2 iter_args(%arg5 = %arg2) -> (tensor<4xf32>) {
      %extracted_slice = tensor.extract_slice %arg0[0, %arg4] [4, 2] [1, 1] : tensor<4x4xf32> to tensor<4x2xf32>
      %extracted_slice_0 = tensor.extract_slice %arg1[%arg4] [2] [1] : tensor<4xf32> to tensor<2xf32>
      %extracted_slice_1 = tensor.extract_slice %arg5[0] [4] [1] : tensor<4xf32> to tensor<4xf32>
      %1 = linalg.fill ins(%arg3 : f32) outs(%extracted_slice_1 : tensor<4xf32>) -> tensor<4xf32>
      %extracted_slice_2 = tensor.extract_slice %arg5[0] [4] [1] : tensor<4xf32> to tensor<4xf32>
      %2 = linalg.matvec ins(%extracted_slice, %extracted_slice_0 : tensor<4x2xf32>, tensor<2xf32>) outs(%1 : tensor<4xf32>) -> tensor<4xf32>
      %inserted_slice = tensor.insert_slice %2 into %arg5[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
      scf.yield %inserted_slice : tensor<4xf32>
    }
    return %0 : tensor<4xf32>
  }
}

//=== a call as a producer
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func private @next() -> tensor<8xf32>
  func.func @f(%b: tensor<8xf32>) -> tensor<8xf32> {
    %a = call @next() : () -> tensor<8xf32>
    %r = linalg.exp ins(%a : tensor<8xf32>) outs(%b : tensor<8xf32>) -> tensor<8xf32>
    return %r : tensor<8xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.exp"]} in %root : (!h) -> !h
    %tiled, %loops = transform.structured.fuse %op tile_sizes [4] : (!h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | departs: repeated-effects
module attributes {transform.with_named_sequence} {
  func.func private @next() -> tensor<8xf32>
  func.func @f(%arg0: tensor<8xf32>) -> tensor<8xf32> {
    %0 = call @next() : () -> tensor<8xf32>
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c4 = arith.constant 4 : index
    %1 = scf.for %arg1 = %c0 to %c8 step %c4 iter_args(%arg2 = %arg0) -> (tensor<8xf32>) {
      %2 = func.call @next() : () -> tensor<8xf32>
      %extracted_slice = tensor.extract_slice %2[%arg1] [4] [1] : tensor<8xf32> to tensor<4xf32>
      %extracted_slice_0 = tensor.extract_slice %0[%arg1] [4] [1] : tensor<8xf32> to tensor<4xf32>
      %extracted_slice_1 = tensor.extract_slice %arg2[%arg1] [4] [1] : tensor<8xf32> to tensor<4xf32>
      %3 = linalg.exp ins(%extracted_slice_0 : tensor<4xf32>) outs(%extracted_slice_1 : tensor<4xf32>) -> tensor<4xf32>
      %inserted_slice = tensor.insert_slice %3 into %arg2[%arg1] [4] [1] : tensor<4xf32> into tensor<8xf32>
      scf.yield %inserted_slice : tensor<8xf32>
    }
    return %1 : tensor<8xf32>
  }
}

//=== a slice with strides
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<8xf32>, %b: tensor<8xf32>, %c: tensor<8xf32>) -> tensor<8xf32> {
    %first = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : tensor<8xf32>) outs(%b : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8xf32>
    %looped = scf.forall (%i) in (4) shared_outs(%shared = %c) -> (tensor<8xf32>) {
      %at = affine.apply affine_map<(i) -> (2 * i)>(%i)
      %tile = tensor.extract_slice %first[%i] [2] [4] : tensor<8xf32> to tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %tile into %shared[%at] [2] [1] : tensor<2xf32> into tensor<8xf32>
      }
    }
    %r = math.exp %looped : tensor<8xf32>
    return %r : tensor<8xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!h) -> !h
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!h) -> !h
    %op_tile, %with_op = transform.structured.fuse_into_containing_op %op into %loop : (!h, !h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | departs: fused-wrong-part
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 * 2)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<8xf32>, %arg1: tensor<8xf32>, %arg2: tensor<8xf32>) -> tensor<8xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<8xf32>) outs(%arg1 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8xf32>
    %1 = scf.forall (%arg3) in (4) shared_outs(%arg4 = %arg2) -> (tensor<8xf32>) {
      %3 = affine.apply #map1(%arg3)
      %extracted_slice = tensor.extract_slice %arg0[%arg3] [2] [1] : tensor<8xf32> to tensor<2xf32>
      %extracted_slice_0 = tensor.extract_slice %arg1[%arg3] [2] [1] : tensor<8xf32> to tensor<2xf32>
      %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%extracted_slice : tensor<2xf32>) outs(%extracted_slice_0 : tensor<2xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %4 into %arg4[%3] [2] [1] : tensor<2xf32> into tensor<8xf32>
      }
    }
    %2 = math.exp %1 : tensor<8xf32>
    return %2 : tensor<8xf32>
  }
}

//=== a later user, and a loop over half of the tensor
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<8xf32>, %b: tensor<8xf32>, %c: tensor<8xf32>) -> tensor<8xf32> {
    %first = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : tensor<8xf32>) outs(%b : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8xf32>
    %looped = scf.forall (%i) in (2) shared_outs(%shared = %c) -> (tensor<8xf32>) {
      %at = affine.apply affine_map<(i) -> (2 * i)>(%i)
      %tile = tensor.extract_slice %first[%at] [2] [1] : tensor<8xf32> to tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %tile into %shared[%at] [2] [1] : tensor<2xf32> into tensor<8xf32>
      }
    }
    %r = arith.addf %looped, %first : tensor<8xf32>
    return %r : tensor<8xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!h) -> !h
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!h) -> !h
    %op_tile, %with_op = transform.structured.fuse_into_containing_op %op into %loop : (!h, !h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | departs: fused-result
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 * 2)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<8xf32>, %arg1: tensor<8xf32>, %arg2: tensor<8xf32>) -> tensor<8xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<8xf32>) outs(%arg1 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8xf32>
    %1:2 = scf.forall (%arg3) in (2) shared_outs(%arg4 = %arg2, %arg5 = %arg1) -> (tensor<8xf32>, tensor<8xf32>) {
      %3 = affine.apply #map1(%arg3)
      %4 = affine.apply #map1(%arg3)
      %5 = affine.apply #map1(%arg3)
      %extracted_slice = tensor.extract_slice %arg0[%4] [2] [1] : tensor<8xf32> to tensor<2xf32>
      %extracted_slice_0 = tensor.extract_slice %arg5[%5] [2] [1] : tensor<8xf32> to tensor<2xf32>
      %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%extracted_slice : tensor<2xf32>) outs(%extracted_slice_0 : tensor<2xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %6 into %arg5[%3] [2] [1] : tensor<2xf32> into tensor<8xf32>
        tensor.parallel_insert_slice %6 into %arg4[%3] [2] [1] : tensor<2xf32> into tensor<8xf32>
      }
    }
    %2 = arith.addf %1#0, %1#1 : tensor<8xf32>
    return %2 : tensor<8xf32>
  }
}

//=== the start of a loop over half of the tensor
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<8xf32>, %b: tensor<8xf32>, %c: tensor<8xf32>) -> tensor<8xf32> {
    %first = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : tensor<8xf32>) outs(%b : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8xf32>
    %looped = scf.forall (%i) in (2) shared_outs(%shared = %first) -> (tensor<8xf32>) {
      %at = affine.apply affine_map<(i) -> (2 * i)>(%i)
      %tile = tensor.extract_slice %shared[%at] [2] [1] : tensor<8xf32> to tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %tile into %shared[%at] [2] [1] : tensor<2xf32> into tensor<8xf32>
      }
    }
    %r = math.exp %looped : tensor<8xf32>
    return %r : tensor<8xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!h) -> !h
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!h) -> !h
    %op_tile, %with_op = transform.structured.fuse_into_containing_op %op into %loop : (!h, !h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | departs: fused-start-of-loop
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 * 2)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<8xf32>, %arg1: tensor<8xf32>, %arg2: tensor<8xf32>) -> tensor<8xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<8xf32>) outs(%arg1 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8xf32>
    %1 = scf.forall (%arg3) in (2) shared_outs(%arg4 = %arg1) -> (tensor<8xf32>) {
      %3 = affine.apply #map1(%arg3)
      %4 = affine.apply #map1(%arg3)
      %5 = affine.apply #map1(%arg3)
      %extracted_slice = tensor.extract_slice %arg0[%4] [2] [1] : tensor<8xf32> to tensor<2xf32>
      %extracted_slice_0 = tensor.extract_slice %arg4[%5] [2] [1] : tensor<8xf32> to tensor<2xf32>
      %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%extracted_slice : tensor<2xf32>) outs(%extracted_slice_0 : tensor<2xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %6 into %arg4[%3] [2] [1] : tensor<2xf32> into tensor<8xf32>
      }
    }
    %2 = math.exp %1 : tensor<8xf32>
    return %2 : tensor<8xf32>
  }
}

//=== a producer that starts from the loop's output, beside the tile
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<8xf32>, %b: tensor<8xf32>, %c: tensor<8xf32>) -> tensor<8xf32> {
    %first = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : tensor<8xf32>) outs(%b : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8xf32>
    %looped = scf.forall (%i) in (4) shared_outs(%shared = %b) -> (tensor<8xf32>) {
      %at = affine.apply affine_map<(i) -> (2 * i)>(%i)
      %tile = tensor.extract_slice %first[0] [2] [1] : tensor<8xf32> to tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %tile into %shared[%at] [2] [1] : tensor<2xf32> into tensor<8xf32>
      }
    }
    %r = math.exp %looped : tensor<8xf32>
    return %r : tensor<8xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!h) -> !h
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!h) -> !h
    %op_tile, %with_op = transform.structured.fuse_into_containing_op %op into %loop : (!h, !h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule | departs: fused-into-output
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 * 2)>
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<8xf32>, %arg1: tensor<8xf32>, %arg2: tensor<8xf32>) -> tensor<8xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<8xf32>) outs(%arg1 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8xf32>
    %1 = scf.forall (%arg3) in (4) shared_outs(%arg4 = %arg1) -> (tensor<8xf32>) {
      %3 = affine.apply #map1(%arg3)
      %extracted_slice = tensor.extract_slice %arg0[0] [2] [1] : tensor<8xf32> to tensor<2xf32>
      %extracted_slice_0 = tensor.extract_slice %arg4[0] [2] [1] : tensor<8xf32> to tensor<2xf32>
      %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%extracted_slice : tensor<2xf32>) outs(%extracted_slice_0 : tensor<2xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %4 into %arg4[%3] [2] [1] : tensor<2xf32> into tensor<8xf32>
      }
    }
    %2 = math.exp %1 : tensor<8xf32>
    return %2 : tensor<8xf32>
  }
}

//=== too few results for the loops
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !h) {
    %tiled, %loops = transform.structured.tile_using_for %root tile_sizes [2, 2] : (!h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt | refuses
line 4: 'transform.structured.tile_using_for' op expected number of loops to tile (2) to match number of `loops` results (1)

//=== a forall without sizes
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !h) {
    %tiled, %loops = transform.structured.tile_using_forall %root  : (!h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt | refuses
line 4: 'transform.structured.tile_using_forall' op either (packed_)num_threads or (packed_)tile_sizes must be specified

//=== an interchange that names a loop twice
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !h) {
    %tiled, %loops:2 = transform.structured.fuse %root tile_sizes [2, 2] interchange [0, 0] : (!h) -> (!h, !h, !h)
    transform.yield
  }
}
//--- mlir-opt | refuses
line 4: 'transform.structured.fuse' op found duplicate interchange value: 0

//=== more sizes than loops
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<8x6xf32>, %b: tensor<6x7xf32>, %c: tensor<8x7xf32>) -> tensor<8x7xf32> {
    %r = linalg.matmul ins(%a, %b : tensor<8x6xf32>, tensor<6x7xf32>) outs(%c : tensor<8x7xf32>) -> tensor<8x7xf32>
    return %r : tensor<8x7xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!h) -> !h
    %tiled, %loops:4 = transform.structured.tile_using_for %op tile_sizes [1, 1, 1, 1] : (!h) -> (!h, !h, !h, !h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter | refuses
line 9: too many tiles provided, expected at most 3 found 4

//=== a producer that the loop does not use
!h = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<8xf32>, %b: tensor<8xf32>, %c: tensor<8xf32>) -> tensor<8xf32> {
    %first = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : tensor<8xf32>) outs(%b : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8xf32>
    %looped = scf.forall (%i) in (4) shared_outs(%shared = %c) -> (tensor<8xf32>) {
      %at = affine.apply affine_map<(i) -> (2 * i)>(%i)
      %tile = tensor.extract_slice %a[%at] [2] [1] : tensor<8xf32> to tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %tile into %shared[%at] [2] [1] : tensor<2xf32> into tensor<8xf32>
      }
    }
    %r = arith.addf %looped, %first : tensor<8xf32>
    return %r : tensor<8xf32>
  }
  transform.named_sequence @__transform_main(%root: !h) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!h) -> !h
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!h) -> !h
    %op_tile, %with_op = transform.structured.fuse_into_containing_op %op into %loop : (!h, !h) -> (!h, !h)
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter | refuses
line 21: could not find next producer to fuse into container
