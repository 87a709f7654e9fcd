//=== a view of a view, with a dimension dropped
func.func @f(%m: memref<8x?x4xf32>, %i: index, %n: index) -> (f32, index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %a = memref.subview %m[%c2, %i, 1] [4, %n, 1] [1, 1, 1] : memref<8x?x4xf32> to memref<4x?xf32, strided<[?, 4], offset: ?>>
  %b = memref.subview %a[1, %i] [%c2, %n] [1, 1] : memref<4x?xf32, strided<[?, 4], offset: ?>> to memref<?x?xf32, strided<[?, 4], offset: ?>>
  %x = memref.load %b[%i, %c2] : memref<?x?xf32, strided<[?, 4], offset: ?>>
  memref.store %x, %a[%c0, %i] : memref<4x?xf32, strided<[?, 4], offset: ?>>
  %d = memref.dim %b, %c0 : memref<?x?xf32, strided<[?, 4], offset: ?>>
  return %x, %d : f32, index
}
//--- mlir-opt
module {
  func.func @f(%arg0: memref<8x?x4xf32>, %arg1: index, %arg2: index) -> (f32, index) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %subview = memref.subview %arg0[%c2, %arg1, 1] [4, %arg2, 1] [1, 1, 1] : memref<8x?x4xf32> to memref<4x?xf32, strided<[?, 4], offset: ?>>
    %subview_0 = memref.subview %subview[1, %arg1] [%c2, %arg2] [1, 1] : memref<4x?xf32, strided<[?, 4], offset: ?>> to memref<?x?xf32, strided<[?, 4], offset: ?>>
    %0 = memref.load %subview_0[%arg1, %c2] : memref<?x?xf32, strided<[?, 4], offset: ?>>
    memref.store %0, %subview[%c0, %arg1] : memref<4x?xf32, strided<[?, 4], offset: ?>>
    %dim = memref.dim %subview_0, %c0 : memref<?x?xf32, strided<[?, 4], offset: ?>>
    return %0, %dim : f32, index
  }
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: memref<8x?x4xf32>, %arg1: index, %arg2: index) -> (f32, index) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %subview = memref.subview %arg0[2, %arg1, 1] [4, %arg2, 1] [1, 1, 1] : memref<8x?x4xf32> to memref<4x?xf32, strided<[?, 4], offset: ?>>
    %subview_0 = memref.subview %subview[1, %arg1] [2, %arg2] [1, 1] : memref<4x?xf32, strided<[?, 4], offset: ?>> to memref<2x?xf32, strided<[?, 4], offset: ?>>
    %0 = memref.load %subview_0[%arg1, %c2] : memref<2x?xf32, strided<[?, 4], offset: ?>>
    memref.store %0, %subview[%c0, %arg1] : memref<4x?xf32, strided<[?, 4], offset: ?>>
    return %0, %c2 : f32, index
  }
}
//--- mlir-opt --expand-strided-metadata
#map = affine_map<()[s0, s1] -> (s0 * 2 + s1 * 4 + 1)>
#map1 = affine_map<()[s0, s1, s2] -> (s0 + s1 + s2 * 4)>
module {
  func.func @f(%arg0: memref<8x?x4xf32>, %arg1: index, %arg2: index) -> (f32, index) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %base_buffer, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %arg0 : memref<8x?x4xf32> -> memref<f32>, index, index, index, index, index, index, index
    %0 = affine.apply #map()[%strides#0, %arg1]
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%0], sizes: [4, %arg2], strides: [%strides#0, 4] : memref<f32> to memref<4x?xf32, strided<[?, 4], offset: ?>>
    %base_buffer_0, %offset_1, %sizes_2:3, %strides_3:3 = memref.extract_strided_metadata %arg0 : memref<8x?x4xf32> -> memref<f32>, index, index, index, index, index, index, index
    %1 = affine.apply #map()[%strides_3#0, %arg1]
    %2 = affine.apply #map1()[%1, %strides_3#0, %arg1]
    %reinterpret_cast_4 = memref.reinterpret_cast %base_buffer_0 to offset: [%2], sizes: [%c2, %arg2], strides: [%strides_3#0, 4] : memref<f32> to memref<?x?xf32, strided<[?, 4], offset: ?>>
    %3 = memref.load %reinterpret_cast_4[%arg1, %c2] : memref<?x?xf32, strided<[?, 4], offset: ?>>
    memref.store %3, %reinterpret_cast[%c0, %arg1] : memref<4x?xf32, strided<[?, 4], offset: ?>>
    return %3, %c2 : f32, index
  }
}
//--- mlir-opt --fold-memref-alias-ops
#map = affine_map<()[s0] -> (s0 + 3)>
#map1 = affine_map<()[s0] -> (s0 * 2 + 2)>
#map2 = affine_map<()[s0] -> (s0 * 2)>
module {
  func.func @f(%arg0: memref<8x?x4xf32>, %arg1: index, %arg2: index) -> (f32, index) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = affine.apply #map()[%arg1]
    %1 = affine.apply #map1()[%arg1]
    %2 = memref.load %arg0[%0, %1, %c1] : memref<8x?x4xf32>
    %3 = affine.apply #map2()[%arg1]
    memref.store %2, %arg0[%c2, %3, %c1] : memref<8x?x4xf32>
    return %2, %c2 : f32, index
  }
}

//=== subviews of everything, and of casts
func.func @f(%m: memref<4x4xf32>, %i: index) -> (memref<4x4xf32, strided<[4, 1]>>, memref<2xf32, strided<[?], offset: ?>>) {
  %all = memref.subview %m[0, 0] [4, 4] [1, 1] : memref<4x4xf32> to memref<4x4xf32, strided<[4, 1]>>
  %open = memref.cast %m : memref<4x4xf32> to memref<?x?xf32>
  %column = memref.subview %open[0, %i] [2, 1] [2, 1] : memref<?x?xf32> to memref<2xf32, strided<[?], offset: ?>>
  return %all, %column : memref<4x4xf32, strided<[4, 1]>>, memref<2xf32, strided<[?], offset: ?>>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: index) -> (memref<4x4xf32, strided<[4, 1]>>, memref<2xf32, strided<[?], offset: ?>>) {
    %cast = memref.cast %arg0 : memref<4x4xf32> to memref<4x4xf32, strided<[4, 1]>>
    %subview = memref.subview %arg0[0, %arg1] [2, 1] [2, 1] : memref<4x4xf32> to memref<2xf32, strided<[8], offset: ?>>
    %cast_0 = memref.cast %subview : memref<2xf32, strided<[8], offset: ?>> to memref<2xf32, strided<[?], offset: ?>>
    return %cast, %cast_0 : memref<4x4xf32, strided<[4, 1]>>, memref<2xf32, strided<[?], offset: ?>>
  }
}
//--- mlir-opt --expand-strided-metadata
module {
  func.func @f(%arg0: memref<4x4xf32>, %arg1: index) -> (memref<4x4xf32, strided<[4, 1]>>, memref<2xf32, strided<[?], offset: ?>>) {
    %c8 = arith.constant 8 : index
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<4x4xf32> -> memref<f32>, index, index, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [0], sizes: [4, 4], strides: [4, 1] : memref<f32> to memref<4x4xf32, strided<[4, 1]>>
    %base_buffer_0, %offset_1, %sizes_2:2, %strides_3:2 = memref.extract_strided_metadata %arg0 : memref<4x4xf32> -> memref<f32>, index, index, index, index, index
    %reinterpret_cast_4 = memref.reinterpret_cast %base_buffer_0 to offset: [%arg1], sizes: [2], strides: [%c8] : memref<f32> to memref<2xf32, strided<[?], offset: ?>>
    return %reinterpret_cast, %reinterpret_cast_4 : memref<4x4xf32, strided<[4, 1]>>, memref<2xf32, strided<[?], offset: ?>>
  }
}

//=== collapsing and expanding
func.func @f(%m: memref<?x6xf32, strided<[?, 2], offset: ?>>, %r: memref<2x?x4xf32>, %i: index, %n: index) -> f32 {
  %e = memref.expand_shape %m [[0, 1, 2], [3, 4]] output_shape [2, %n, 4, 2, 3] : memref<?x6xf32, strided<[?, 2], offset: ?>> into memref<2x?x4x2x3xf32, strided<[?, ?, ?, 6, 2], offset: ?>>
  %x = memref.load %e[%i, %n, %i, %i, %n] : memref<2x?x4x2x3xf32, strided<[?, ?, ?, 6, 2], offset: ?>>
  %c = memref.collapse_shape %r [[0], [1, 2]] : memref<2x?x4xf32> into memref<2x?xf32>
  memref.store %x, %c[%i, %n] : memref<2x?xf32>
  return %x : f32
}
//--- mlir-opt
module {
  func.func @f(%arg0: memref<?x6xf32, strided<[?, 2], offset: ?>>, %arg1: memref<2x?x4xf32>, %arg2: index, %arg3: index) -> f32 {
    %expand_shape = memref.expand_shape %arg0 [[0, 1, 2], [3, 4]] output_shape [2, %arg3, 4, 2, 3] : memref<?x6xf32, strided<[?, 2], offset: ?>> into memref<2x?x4x2x3xf32, strided<[?, ?, ?, 6, 2], offset: ?>>
    %0 = memref.load %expand_shape[%arg2, %arg3, %arg2, %arg2, %arg3] : memref<2x?x4x2x3xf32, strided<[?, ?, ?, 6, 2], offset: ?>>
    %collapse_shape = memref.collapse_shape %arg1 [[0], [1, 2]] : memref<2x?x4xf32> into memref<2x?xf32>
    memref.store %0, %collapse_shape[%arg2, %arg3] : memref<2x?xf32>
    return %0 : f32
  }
}
//--- mlir-opt --expand-strided-metadata
#map = affine_map<()[s0] -> (s0 floordiv 8)>
#map1 = affine_map<()[s0, s1] -> ((s0 floordiv 2) * s1)>
#map2 = affine_map<()[s0] -> (s0 * 4)>
module {
  func.func @f(%arg0: memref<?x6xf32, strided<[?, 2], offset: ?>>, %arg1: memref<2x?x4xf32>, %arg2: index, %arg3: index) -> f32 {
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x6xf32, strided<[?, 2], offset: ?>> -> memref<f32>, index, index, index, index, index
    %0 = affine.apply #map()[%sizes#0]
    %1 = affine.apply #map1()[%sizes#0, %strides#0]
    %2 = affine.apply #map2()[%strides#0]
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [2, %0, 4, 2, 3], strides: [%1, %2, %strides#0, 6, 2] : memref<f32> to memref<2x?x4x2x3xf32, strided<[?, ?, ?, 6, 2], offset: ?>>
    %3 = memref.load %reinterpret_cast[%arg2, %arg3, %arg2, %arg2, %arg3] : memref<2x?x4x2x3xf32, strided<[?, ?, ?, 6, 2], offset: ?>>
    %base_buffer_0, %offset_1, %sizes_2:3, %strides_3:3 = memref.extract_strided_metadata %arg1 : memref<2x?x4xf32> -> memref<f32>, index, index, index, index, index, index, index
    %4 = affine.apply #map2()[%sizes_2#1]
    %reinterpret_cast_4 = memref.reinterpret_cast %base_buffer_0 to offset: [0], sizes: [2, %4], strides: [%strides_3#0, 1] : memref<f32> to memref<2x?xf32>
    memref.store %3, %reinterpret_cast_4[%arg2, %arg3] : memref<2x?xf32>
    return %3 : f32
  }
}
//--- mlir-opt --fold-memref-alias-ops
module {
  func.func @f(%arg0: memref<?x6xf32, strided<[?, 2], offset: ?>>, %arg1: memref<2x?x4xf32>, %arg2: index, %arg3: index) -> f32 {
    %0 = affine.linearize_index disjoint [%arg2, %arg3, %arg2] by (2, %arg3, 4) : index
    %1 = affine.linearize_index disjoint [%arg2, %arg3] by (2, 3) : index
    %2 = memref.load %arg0[%0, %1] : memref<?x6xf32, strided<[?, 2], offset: ?>>
    %base_buffer, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %arg1 : memref<2x?x4xf32> -> memref<f32>, index, index, index, index, index, index, index
    %3:2 = affine.delinearize_index %arg3 into (%sizes#1, 4) : index, index
    memref.store %2, %arg1[%arg2, %3#0, %3#1] : memref<2x?x4xf32>
    return %2 : f32
  }
}

//=== to and from rank 0
func.func @f(%s: memref<f32>, %u: memref<1x1xf32>) -> (memref<1x1xf32>, memref<f32>) {
  %t = memref.expand_shape %s [] output_shape [1, 1] : memref<f32> into memref<1x1xf32>
  %v = memref.collapse_shape %u [] : memref<1x1xf32> into memref<f32>
  return %t, %v : memref<1x1xf32>, memref<f32>
}
//--- mlir-opt --expand-strided-metadata
module {
  func.func @f(%arg0: memref<f32>, %arg1: memref<1x1xf32>) -> (memref<1x1xf32>, memref<f32>) {
    %base_buffer, %offset = memref.extract_strided_metadata %arg0 : memref<f32> -> memref<f32>, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [0], sizes: [1, 1], strides: [1, 1] : memref<f32> to memref<1x1xf32>
    %base_buffer_0, %offset_1, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg1 : memref<1x1xf32> -> memref<f32>, index, index, index, index, index
    return %reinterpret_cast, %base_buffer_0 : memref<1x1xf32>, memref<f32>
  }
}

//=== reshapes of reshapes and of casts
func.func @f(%m: memref<2x3x4xf32>, %d: memref<?xf32>, %n: index) -> (memref<24xf32>, memref<6x4xf32>, memref<?x4xf32>, memref<?x4xf32>, memref<?x2x3x4xf32>) {
  %c2 = arith.constant 2 : index
  %a = memref.collapse_shape %m [[0, 1], [2]] : memref<2x3x4xf32> into memref<6x4xf32>
  %b = memref.collapse_shape %a [[0, 1]] : memref<6x4xf32> into memref<24xf32>
  %c = memref.expand_shape %b [[0, 1]] output_shape [6, 4] : memref<24xf32> into memref<6x4xf32>
  %e = memref.expand_shape %d [[0, 1, 2]] output_shape [%n, 2, 4] : memref<?xf32> into memref<?x2x4xf32>
  %f = memref.collapse_shape %e [[0, 1], [2]] : memref<?x2x4xf32> into memref<?x4xf32>
  %open = memref.cast %m : memref<2x3x4xf32> to memref<?x3x4xf32>
  %g = memref.collapse_shape %open [[0, 1], [2]] : memref<?x3x4xf32> into memref<?x4xf32>
  %c1 = arith.constant 1 : index
  %h = memref.expand_shape %open [[0, 1], [2], [3]] output_shape [%c1, 2, 3, 4] : memref<?x3x4xf32> into memref<?x2x3x4xf32>
  return %b, %c, %f, %g, %h : memref<24xf32>, memref<6x4xf32>, memref<?x4xf32>, memref<?x4xf32>, memref<?x2x3x4xf32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: memref<2x3x4xf32>, %arg1: memref<?xf32>, %arg2: index) -> (memref<24xf32>, memref<6x4xf32>, memref<?x4xf32>, memref<?x4xf32>, memref<?x2x3x4xf32>) {
    %c2 = arith.constant 2 : index
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1, 2]] : memref<2x3x4xf32> into memref<24xf32>
    %collapse_shape_0 = memref.collapse_shape %arg0 [[0, 1], [2]] : memref<2x3x4xf32> into memref<6x4xf32>
    %0 = arith.muli %arg2, %c2 : index
    %expand_shape = memref.expand_shape %arg1 [[0, 1]] output_shape [%0, 4] : memref<?xf32> into memref<?x4xf32>
    %collapse_shape_1 = memref.collapse_shape %arg0 [[0, 1], [2]] : memref<2x3x4xf32> into memref<6x4xf32>
    %cast = memref.cast %collapse_shape_1 : memref<6x4xf32> to memref<?x4xf32>
    %expand_shape_2 = memref.expand_shape %arg0 [[0, 1], [2], [3]] output_shape [1, 2, 3, 4] : memref<2x3x4xf32> into memref<1x2x3x4xf32>
    %cast_3 = memref.cast %expand_shape_2 : memref<1x2x3x4xf32> to memref<?x2x3x4xf32>
    return %collapse_shape, %collapse_shape_0, %expand_shape, %cast, %cast_3 : memref<24xf32>, memref<6x4xf32>, memref<?x4xf32>, memref<?x4xf32>, memref<?x2x3x4xf32>
  }
}

//=== taking a buffer apart and putting it together
func.func @f(%m: memref<?x4xf32>, %u: memref<*xf32>, %n: index) -> (memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, index) {
  %c3 = arith.constant 3 : index
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
  %same = memref.reinterpret_cast %base to offset: [%offset], sizes: [%sizes#0, %sizes#1], strides: [%strides#0, %strides#1] : memref<f32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
  %other = memref.reinterpret_cast %u to offset: [%c3], sizes: [%n], strides: [2] : memref<*xf32> to memref<?xf32, strided<[?], offset: ?>>
  %p = memref.extract_aligned_pointer_as_index %other : memref<?xf32, strided<[?], offset: ?>> -> index
  return %same, %other, %p : memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, index
}
//--- mlir-opt
module {
  func.func @f(%arg0: memref<?x4xf32>, %arg1: memref<*xf32>, %arg2: index) -> (memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, index) {
    %c3 = arith.constant 3 : index
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes#0, %sizes#1], strides: [%strides#0, %strides#1] : memref<f32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
    %reinterpret_cast_0 = memref.reinterpret_cast %arg1 to offset: [%c3], sizes: [%arg2], strides: [2] : memref<*xf32> to memref<?xf32, strided<[?], offset: ?>>
    %intptr = memref.extract_aligned_pointer_as_index %reinterpret_cast_0 : memref<?xf32, strided<[?], offset: ?>> -> index
    return %reinterpret_cast, %reinterpret_cast_0, %intptr : memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, index
  }
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: memref<?x4xf32>, %arg1: memref<*xf32>, %arg2: index) -> (memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, index) {
    %cast = memref.cast %arg0 : memref<?x4xf32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
    %reinterpret_cast = memref.reinterpret_cast %arg1 to offset: [3], sizes: [%arg2], strides: [2] : memref<*xf32> to memref<?xf32, strided<[2], offset: 3>>
    %cast_0 = memref.cast %reinterpret_cast : memref<?xf32, strided<[2], offset: 3>> to memref<?xf32, strided<[?], offset: ?>>
    %intptr = memref.extract_aligned_pointer_as_index %cast_0 : memref<?xf32, strided<[?], offset: ?>> -> index
    return %cast, %cast_0, %intptr : memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, index
  }
}
//--- mlir-opt --expand-strided-metadata
module {
  func.func @f(%arg0: memref<?x4xf32>, %arg1: memref<*xf32>, %arg2: index) -> (memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, index) {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%c0], sizes: [%sizes#0, %c4], strides: [%c4, %c1] : memref<f32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
    %reinterpret_cast_0 = memref.reinterpret_cast %arg1 to offset: [%c3], sizes: [%arg2], strides: [2] : memref<*xf32> to memref<?xf32, strided<[?], offset: ?>>
    %intptr = memref.extract_aligned_pointer_as_index %arg1 : memref<*xf32> -> index
    return %reinterpret_cast, %reinterpret_cast_0, %intptr : memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, index
  }
}
//--- mlir-opt --finalize-memref-to-llvm
module {
  func.func @f(%arg0: memref<?x4xf32>, %arg1: memref<*xf32>, %arg2: index) -> (memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, index) {
    %0 = builtin.unrealized_conversion_cast %arg2 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg1 : memref<*xf32> to !llvm.struct<(i64, ptr)>
    %2 = builtin.unrealized_conversion_cast %arg0 : memref<?x4xf32> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %c3 = arith.constant 3 : index
    %3 = builtin.unrealized_conversion_cast %c3 : index to i64
    %c0 = arith.constant 0 : index
    %4 = builtin.unrealized_conversion_cast %c0 : index to i64
    %c4 = arith.constant 4 : index
    %5 = builtin.unrealized_conversion_cast %c4 : index to i64
    %c4_0 = arith.constant 4 : index
    %6 = builtin.unrealized_conversion_cast %c4_0 : index to i64
    %c1 = arith.constant 1 : index
    %7 = builtin.unrealized_conversion_cast %c1 : index to i64
    %8 = llvm.extractvalue %2[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %9 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %10 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %11 = llvm.insertvalue %8, %10[0] : !llvm.struct<(ptr, ptr, i64)> 
    %12 = llvm.insertvalue %9, %11[1] : !llvm.struct<(ptr, ptr, i64)> 
    %13 = llvm.mlir.constant(0 : index) : i64
    %14 = llvm.insertvalue %13, %12[2] : !llvm.struct<(ptr, ptr, i64)> 
    %15 = llvm.extractvalue %2[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %16 = llvm.extractvalue %2[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %17 = llvm.extractvalue %2[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %18 = llvm.extractvalue %2[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %19 = llvm.extractvalue %2[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %20 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %21 = llvm.extractvalue %14[0] : !llvm.struct<(ptr, ptr, i64)> 
    %22 = llvm.extractvalue %14[1] : !llvm.struct<(ptr, ptr, i64)> 
    %23 = llvm.insertvalue %21, %20[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %24 = llvm.insertvalue %22, %23[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %25 = llvm.insertvalue %4, %24[2] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %26 = llvm.insertvalue %16, %25[3, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %27 = llvm.insertvalue %6, %26[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %28 = llvm.insertvalue %5, %27[3, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %29 = llvm.insertvalue %7, %28[4, 1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %30 = builtin.unrealized_conversion_cast %29 : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> to memref<?x?xf32, strided<[?, ?], offset: ?>>
    %31 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %32 = llvm.extractvalue %1[1] : !llvm.struct<(i64, ptr)> 
    %33 = llvm.load %32 : !llvm.ptr -> !llvm.ptr
    %34 = llvm.getelementptr %32[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    %35 = llvm.load %34 : !llvm.ptr -> !llvm.ptr
    %36 = llvm.insertvalue %33, %31[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %37 = llvm.insertvalue %35, %36[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %38 = llvm.insertvalue %3, %37[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %39 = llvm.insertvalue %0, %38[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %40 = llvm.mlir.constant(2 : index) : i64
    %41 = llvm.insertvalue %40, %39[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %42 = builtin.unrealized_conversion_cast %41 : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> to memref<?xf32, strided<[?], offset: ?>>
    %43 = llvm.extractvalue %41[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %44 = llvm.ptrtoint %43 : !llvm.ptr to i64
    %45 = builtin.unrealized_conversion_cast %44 : i64 to index
    return %30, %42, %45 : memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, index
  }
}

//=== the parts of allocations, globals and casts
memref.global @g : memref<2x3xi8>
func.func @f(%n: index, %m: memref<?xi8>) -> (memref<i8>, index, index, memref<i8>, index, memref<i8, 1>, index) {
  %a = memref.alloc(%n, %n) : memref<?x4x?xi8>
  %b:8 = memref.extract_strided_metadata %a : memref<?x4x?xi8> -> memref<i8>, index, index, index, index, index, index, index
  %g = memref.get_global @g : memref<2x3xi8>
  %h:6 = memref.extract_strided_metadata %g : memref<2x3xi8> -> memref<i8>, index, index, index, index, index
  %k = memref.assume_alignment %m, 8 : memref<?xi8>
  %s = memref.memory_space_cast %k : memref<?xi8> to memref<?xi8, 1>
  %t:4 = memref.extract_strided_metadata %s : memref<?xi8, 1> -> memref<i8, 1>, index, index, index
  return %b#0, %b#2, %b#5, %h#0, %h#4, %t#0, %t#2 : memref<i8>, index, index, memref<i8>, index, memref<i8, 1>, index
}
//--- mlir-opt --expand-strided-metadata
#map = affine_map<()[s0] -> (s0 * 4)>
module {
  memref.global @g : memref<2x3xi8>
  func.func @f(%arg0: index, %arg1: memref<?xi8>) -> (memref<i8>, index, index, memref<i8>, index, memref<i8, 1>, index) {
    %c3 = arith.constant 3 : index
    %alloc = memref.alloc(%arg0, %arg0) : memref<?x4x?xi8>
    %0 = affine.apply #map()[%arg0]
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [0], sizes: [], strides: [] : memref<?x4x?xi8> to memref<i8>
    %1 = memref.get_global @g : memref<2x3xi8>
    %reinterpret_cast_0 = memref.reinterpret_cast %1 to offset: [0], sizes: [], strides: [] : memref<2x3xi8> to memref<i8>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg1 : memref<?xi8> -> memref<i8>, index, index, index
    %memspacecast = memref.memory_space_cast %base_buffer : memref<i8> to memref<i8, 1>
    return %reinterpret_cast, %arg0, %0, %reinterpret_cast_0, %c3, %memspacecast, %sizes : memref<i8>, index, index, memref<i8>, index, memref<i8, 1>, index
  }
}

//=== bytes as floats, transposed twice
func.func @f(%bytes: memref<?xi8>, %shift: index, %n: index) -> memref<?x4x?xf32, strided<[?, ?, 1]>> {
  %c2 = arith.constant 2 : index
  %v = memref.view %bytes[%shift][%c2, %n] : memref<?xi8> to memref<?x4x?xf32>
  %t = memref.transpose %v (i, j, k) -> (k, i, j) : memref<?x4x?xf32> to memref<?x?x4xf32, strided<[1, ?, ?]>>
  %u = memref.transpose %t (i, j, k) -> (j, k, i) : memref<?x?x4xf32, strided<[1, ?, ?]>> to memref<?x4x?xf32, strided<[?, ?, 1]>>
  return %u : memref<?x4x?xf32, strided<[?, ?, 1]>>
}
//--- mlir-opt
module {
  func.func @f(%arg0: memref<?xi8>, %arg1: index, %arg2: index) -> memref<?x4x?xf32, strided<[?, ?, 1]>> {
    %c2 = arith.constant 2 : index
    %view = memref.view %arg0[%arg1][%c2, %arg2] : memref<?xi8> to memref<?x4x?xf32>
    %transpose = memref.transpose %view (d0, d1, d2) -> (d2, d0, d1) : memref<?x4x?xf32> to memref<?x?x4xf32, strided<[1, ?, ?]>>
    %transpose_0 = memref.transpose %transpose (d0, d1, d2) -> (d1, d2, d0) : memref<?x?x4xf32, strided<[1, ?, ?]>> to memref<?x4x?xf32, strided<[?, ?, 1]>>
    return %transpose_0 : memref<?x4x?xf32, strided<[?, ?, 1]>>
  }
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: memref<?xi8>, %arg1: index, %arg2: index) -> memref<?x4x?xf32, strided<[?, ?, 1]>> {
    %view = memref.view %arg0[%arg1][%arg2] : memref<?xi8> to memref<2x4x?xf32>
    %cast = memref.cast %view : memref<2x4x?xf32> to memref<?x4x?xf32>
    %transpose = memref.transpose %cast (d0, d1, d2) -> (d0, d1, d2) : memref<?x4x?xf32> to memref<?x4x?xf32, strided<[?, ?, 1]>>
    return %transpose : memref<?x4x?xf32, strided<[?, ?, 1]>>
  }
}
//--- mlir-opt --finalize-memref-to-llvm
module {
  func.func @f(%arg0: memref<?xi8>, %arg1: index, %arg2: index) -> memref<?x4x?xf32, strided<[?, ?, 1]>> {
    %0 = builtin.unrealized_conversion_cast %arg2 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %2 = builtin.unrealized_conversion_cast %arg0 : memref<?xi8> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %c2 = arith.constant 2 : index
    %3 = builtin.unrealized_conversion_cast %c2 : index to i64
    %4 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %5 = llvm.extractvalue %2[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %6 = llvm.insertvalue %5, %4[0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %7 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %8 = llvm.getelementptr %7[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %9 = llvm.insertvalue %8, %6[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %10 = llvm.mlir.constant(0 : index) : i64
    %11 = llvm.insertvalue %10, %9[2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %12 = llvm.insertvalue %0, %11[3, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %13 = llvm.mlir.constant(1 : index) : i64
    %14 = llvm.insertvalue %13, %12[4, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %15 = llvm.mlir.constant(4 : index) : i64
    %16 = llvm.insertvalue %15, %14[3, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %17 = llvm.mul %13, %0 : i64
    %18 = llvm.insertvalue %17, %16[4, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %19 = llvm.insertvalue %3, %18[3, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %20 = llvm.mul %17, %15 : i64
    %21 = llvm.insertvalue %20, %19[4, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %22 = builtin.unrealized_conversion_cast %21 : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> to memref<?x4x?xf32, strided<[?, ?, 1]>>
    %23 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %24 = llvm.extractvalue %21[0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %25 = llvm.insertvalue %24, %23[0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %26 = llvm.extractvalue %21[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %27 = llvm.insertvalue %26, %25[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %28 = llvm.extractvalue %21[2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %29 = llvm.insertvalue %28, %27[2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %30 = llvm.extractvalue %21[3, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %31 = llvm.insertvalue %30, %29[3, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %32 = llvm.extractvalue %21[4, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %33 = llvm.insertvalue %32, %31[4, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %34 = llvm.extractvalue %21[3, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %35 = llvm.insertvalue %34, %33[3, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %36 = llvm.extractvalue %21[4, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %37 = llvm.insertvalue %36, %35[4, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %38 = llvm.extractvalue %21[3, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %39 = llvm.insertvalue %38, %37[3, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %40 = llvm.extractvalue %21[4, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %41 = llvm.insertvalue %40, %39[4, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    return %22 : memref<?x4x?xf32, strided<[?, ?, 1]>>
  }
}

//=== a shape from memory
func.func @f(%m: memref<?xf32>, %shape: memref<3xindex>) -> (memref<?x2x?xf32>, index) {
  %c0 = arith.constant 0 : index
  %r = memref.reshape %m(%shape) : (memref<?xf32>, memref<3xindex>) -> memref<?x2x?xf32>
  %d = memref.dim %r, %c0 : memref<?x2x?xf32>
  return %r, %d : memref<?x2x?xf32>, index
}
//--- mlir-opt
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: memref<3xindex>) -> (memref<?x2x?xf32>, index) {
    %c0 = arith.constant 0 : index
    %reshape = memref.reshape %arg0(%arg1) : (memref<?xf32>, memref<3xindex>) -> memref<?x2x?xf32>
    %dim = memref.dim %reshape, %c0 : memref<?x2x?xf32>
    return %reshape, %dim : memref<?x2x?xf32>, index
  }
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: memref<3xindex>) -> (memref<?x2x?xf32>, index) {
    %c0 = arith.constant 0 : index
    %reshape = memref.reshape %arg0(%arg1) : (memref<?xf32>, memref<3xindex>) -> memref<?x2x?xf32>
    %0 = memref.load %arg1[%c0] : memref<3xindex>
    return %reshape, %0 : memref<?x2x?xf32>, index
  }
}
//--- mlir-opt --memref-expand
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: memref<3xindex>) -> (memref<?x2x?xf32>, index) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = memref.load %arg1[%c2] : memref<3xindex>
    %c1 = arith.constant 1 : index
    %1 = arith.muli %c1, %0 : index
    %c2_0 = arith.constant 2 : index
    %2 = arith.muli %1, %c2_0 : index
    %c0_1 = arith.constant 0 : index
    %3 = memref.load %arg1[%c0_1] : memref<3xindex>
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [%3, 2, %0], strides: [%2, %1, 1] : memref<?xf32> to memref<?x2x?xf32>
    %dim = memref.dim %reinterpret_cast, %c0 : memref<?x2x?xf32>
    return %reinterpret_cast, %dim : memref<?x2x?xf32>, index
  }
}
//--- mlir-opt --finalize-memref-to-llvm
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: memref<3xindex>) -> (memref<?x2x?xf32>, index) {
    %0 = builtin.unrealized_conversion_cast %arg1 : memref<3xindex> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %1 = builtin.unrealized_conversion_cast %arg0 : memref<?xf32> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %c0 = arith.constant 0 : index
    %2 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)>
    %3 = llvm.extractvalue %1[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %4 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %5 = llvm.insertvalue %3, %2[0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %6 = llvm.insertvalue %4, %5[1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %7 = llvm.mlir.constant(0 : index) : i64
    %8 = llvm.insertvalue %7, %6[2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %9 = llvm.mlir.constant(1 : index) : i64
    %10 = llvm.mlir.constant(2 : index) : i64
    %11 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %12 = llvm.getelementptr inbounds|nuw %11[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    %13 = llvm.load %12 : !llvm.ptr -> i64
    %14 = builtin.unrealized_conversion_cast %13 : i64 to index
    %15 = builtin.unrealized_conversion_cast %14 : index to i64
    %16 = llvm.insertvalue %15, %8[3, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %17 = llvm.insertvalue %9, %16[4, 2] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %18 = llvm.mul %9, %15 : i64
    %19 = llvm.mlir.constant(2 : index) : i64
    %20 = llvm.insertvalue %19, %17[3, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %21 = llvm.insertvalue %18, %20[4, 1] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %22 = llvm.mul %18, %19 : i64
    %23 = llvm.mlir.constant(0 : index) : i64
    %24 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %25 = llvm.getelementptr inbounds|nuw %24[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    %26 = llvm.load %25 : !llvm.ptr -> i64
    %27 = builtin.unrealized_conversion_cast %26 : i64 to index
    %28 = builtin.unrealized_conversion_cast %27 : index to i64
    %29 = llvm.insertvalue %28, %21[3, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %30 = llvm.insertvalue %22, %29[4, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %31 = builtin.unrealized_conversion_cast %30 : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> to memref<?x2x?xf32>
    %32 = llvm.mul %22, %28 : i64
    %33 = llvm.extractvalue %30[3, 0] : !llvm.struct<(ptr, ptr, i64, array<3 x i64>, array<3 x i64>)> 
    %34 = builtin.unrealized_conversion_cast %33 : i64 to index
    return %31, %34 : memref<?x2x?xf32>, index
  }
}

//=== a rank from memory
func.func @f(%m: memref<*xf32>, %shape: memref<?xindex>) -> memref<*xf32, 1> {
  %r = memref.reshape %m(%shape) : (memref<*xf32>, memref<?xindex>) -> memref<*xf32>
  %s = memref.memory_space_cast %r : memref<*xf32> to memref<*xf32, 1>
  return %s : memref<*xf32, 1>
}
//--- mlir-opt --finalize-memref-to-llvm
module {
  func.func @f(%arg0: memref<*xf32>, %arg1: memref<?xindex>) -> memref<*xf32, 1> {
    %0 = builtin.unrealized_conversion_cast %arg1 : memref<?xindex> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %1 = builtin.unrealized_conversion_cast %arg0 : memref<*xf32> to !llvm.struct<(i64, ptr)>
    %2 = llvm.extractvalue %0[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %3 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
    %4 = llvm.insertvalue %2, %3[0] : !llvm.struct<(i64, ptr)> 
    %5 = llvm.mlir.constant(1 : index) : i64
    %6 = llvm.mlir.constant(2 : index) : i64
    %7 = llvm.mlir.constant(8 : index) : i64
    %8 = llvm.mlir.constant(8 : index) : i64
    %9 = llvm.mul %6, %8 : i64
    %10 = llvm.extractvalue %4[0] : !llvm.struct<(i64, ptr)> 
    %11 = llvm.mul %6, %10 : i64
    %12 = llvm.add %11, %5 : i64
    %13 = llvm.mul %12, %7 : i64
    %14 = llvm.add %9, %13 : i64
    %15 = llvm.alloca %14 x i8 : (i64) -> !llvm.ptr
    %16 = llvm.insertvalue %15, %4[1] : !llvm.struct<(i64, ptr)> 
    %17 = llvm.extractvalue %1[1] : !llvm.struct<(i64, ptr)> 
    %18 = llvm.load %17 : !llvm.ptr -> !llvm.ptr
    %19 = llvm.getelementptr %17[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    %20 = llvm.load %19 : !llvm.ptr -> !llvm.ptr
    %21 = llvm.getelementptr %17[2] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    %22 = llvm.load %21 : !llvm.ptr -> i64
    llvm.store %18, %15 : !llvm.ptr, !llvm.ptr
    %23 = llvm.getelementptr %15[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    llvm.store %20, %23 : !llvm.ptr, !llvm.ptr
    %24 = llvm.getelementptr %15[2] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    llvm.store %22, %24 : i64, !llvm.ptr
    %25 = llvm.getelementptr %15[0, 3] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, ptr, i64, i64)>
    %26 = llvm.getelementptr %25[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    %27 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %28 = llvm.mlir.constant(1 : index) : i64
    %29 = llvm.sub %2, %28 : i64
    llvm.br ^bb1(%29, %28 : i64, i64)
  ^bb1(%30: i64, %31: i64):  // 2 preds: ^bb0, ^bb2
    %32 = llvm.mlir.constant(0 : index) : i64
    %33 = llvm.icmp "sge" %30, %32 : i64
    llvm.cond_br %33, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %34 = llvm.getelementptr %27[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    %35 = llvm.load %34 : !llvm.ptr -> i64
    %36 = llvm.getelementptr %25[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    llvm.store %35, %36 : i64, !llvm.ptr
    %37 = llvm.getelementptr %26[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    llvm.store %31, %37 : i64, !llvm.ptr
    %38 = llvm.mul %31, %35 : i64
    %39 = llvm.sub %30, %28 : i64
    llvm.br ^bb1(%39, %38 : i64, i64)
  ^bb3:  // pred: ^bb1
    %40 = llvm.extractvalue %16[0] : !llvm.struct<(i64, ptr)> 
    %41 = llvm.extractvalue %16[1] : !llvm.struct<(i64, ptr)> 
    %42 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
    %43 = llvm.insertvalue %40, %42[0] : !llvm.struct<(i64, ptr)> 
    %44 = llvm.mlir.constant(1 : index) : i64
    %45 = llvm.mlir.constant(2 : index) : i64
    %46 = llvm.mlir.constant(8 : index) : i64
    %47 = llvm.mlir.constant(8 : index) : i64
    %48 = llvm.mul %45, %47 : i64
    %49 = llvm.extractvalue %43[0] : !llvm.struct<(i64, ptr)> 
    %50 = llvm.mul %45, %49 : i64
    %51 = llvm.add %50, %44 : i64
    %52 = llvm.mul %51, %46 : i64
    %53 = llvm.add %48, %52 : i64
    %54 = llvm.alloca %53 x i8 : (i64) -> !llvm.ptr
    %55 = llvm.insertvalue %54, %43[1] : !llvm.struct<(i64, ptr)> 
    %56 = builtin.unrealized_conversion_cast %55 : !llvm.struct<(i64, ptr)> to memref<*xf32, 1>
    %57 = llvm.load %41 : !llvm.ptr -> !llvm.ptr
    %58 = llvm.getelementptr %41[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    %59 = llvm.load %58 : !llvm.ptr -> !llvm.ptr
    %60 = llvm.addrspacecast %57 : !llvm.ptr to !llvm.ptr<1>
    %61 = llvm.addrspacecast %59 : !llvm.ptr to !llvm.ptr<1>
    llvm.store %60, %54 : !llvm.ptr<1>, !llvm.ptr
    %62 = llvm.getelementptr %54[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr<1>
    llvm.store %61, %62 : !llvm.ptr<1>, !llvm.ptr
    %63 = llvm.getelementptr %41[2] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    %64 = llvm.getelementptr %54[2] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr<1>
    %65 = llvm.mlir.constant(16 : index) : i64
    %66 = llvm.sub %53, %65 : i64
    "llvm.intr.memcpy"(%64, %63, %66) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    return %56 : memref<*xf32, 1>
  }
}

//=== promises and hints
func.func @f(%a: memref<4xf32, strided<[1], offset: ?>>, %b: memref<?xi8>, %i: index) -> memref<?xi8, 1> {
  %c = memref.assume_alignment %a, 16 : memref<4xf32, strided<[1], offset: ?>>
  %d:2 = memref.distinct_objects %c, %b : memref<4xf32, strided<[1], offset: ?>>, memref<?xi8>
  memref.prefetch %d#0[%i], write, locality<2>, data : memref<4xf32, strided<[1], offset: ?>>
  %s = memref.memory_space_cast %d#1 : memref<?xi8> to memref<?xi8, 1>
  return %s : memref<?xi8, 1>
}
//--- mlir-opt
module {
  func.func @f(%arg0: memref<4xf32, strided<[1], offset: ?>>, %arg1: memref<?xi8>, %arg2: index) -> memref<?xi8, 1> {
    %assume_align = memref.assume_alignment %arg0, 16 : memref<4xf32, strided<[1], offset: ?>>
    %0:2 = memref.distinct_objects %assume_align, %arg1 : memref<4xf32, strided<[1], offset: ?>>, memref<?xi8>
    memref.prefetch %0#0[%arg2], write, locality<2>, data : memref<4xf32, strided<[1], offset: ?>>
    %memspacecast = memref.memory_space_cast %0#1 : memref<?xi8> to memref<?xi8, 1>
    return %memspacecast : memref<?xi8, 1>
  }
}
//--- mlir-opt --finalize-memref-to-llvm
module {
  func.func @f(%arg0: memref<4xf32, strided<[1], offset: ?>>, %arg1: memref<?xi8>, %arg2: index) -> memref<?xi8, 1> {
    %0 = builtin.unrealized_conversion_cast %arg2 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg1 : memref<?xi8> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %2 = builtin.unrealized_conversion_cast %arg0 : memref<4xf32, strided<[1], offset: ?>> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %3 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %4 = llvm.extractvalue %2[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %5 = llvm.getelementptr %3[%4] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %6 = llvm.mlir.constant(true) : i1
    %7 = llvm.mlir.constant(16 : index) : i64
    llvm.intr.assume %6 ["align"(%5, %7 : !llvm.ptr, i64)] : i1
    %8 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %9 = llvm.extractvalue %2[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %10 = llvm.getelementptr %8[%9] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %11 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %12 = llvm.mlir.constant(true) : i1
    llvm.intr.assume %12 ["separate_storage"(%10, %11 : !llvm.ptr, !llvm.ptr)] : i1
    %13 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %14 = llvm.extractvalue %2[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %15 = llvm.getelementptr %13[%14] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %16 = llvm.getelementptr %15[%0] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    "llvm.intr.prefetch"(%16) <{cache = 1 : i32, hint = 2 : i32, rw = 1 : i32}> : (!llvm.ptr) -> ()
    %17 = llvm.extractvalue %1[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %18 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %19 = llvm.extractvalue %1[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %20 = llvm.extractvalue %1[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %21 = llvm.extractvalue %1[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %22 = llvm.addrspacecast %17 : !llvm.ptr to !llvm.ptr<1>
    %23 = llvm.addrspacecast %18 : !llvm.ptr to !llvm.ptr<1>
    %24 = llvm.mlir.poison : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)>
    %25 = llvm.insertvalue %22, %24[0] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)> 
    %26 = llvm.insertvalue %23, %25[1] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)> 
    %27 = llvm.insertvalue %19, %26[2] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)> 
    %28 = llvm.insertvalue %20, %27[3, 0] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)> 
    %29 = llvm.insertvalue %21, %28[4, 0] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)> 
    %30 = builtin.unrealized_conversion_cast %29 : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)> to memref<?xi8, 1>
    return %30 : memref<?xi8, 1>
  }
}

//=== atomic updates
func.func @f(%m: memref<4xi32>, %i: index, %x: i32) -> i32 {
  %old = memref.atomic_rmw maxs %x, %m[%i] : (i32, memref<4xi32>) -> i32
  %r = memref.generic_atomic_rmw %m[%i] : memref<4xi32> {
  ^bb0(%now: i32):
    %next = arith.muli %now, %old : i32
    memref.atomic_yield %next : i32
  }
  return %r : i32
}
//--- mlir-opt
module {
  func.func @f(%arg0: memref<4xi32>, %arg1: index, %arg2: i32) -> i32 {
    %0 = memref.atomic_rmw maxs %arg2, %arg0[%arg1] : (i32, memref<4xi32>) -> i32
    %1 = memref.generic_atomic_rmw %arg0[%arg1] : memref<4xi32> {
    ^bb0(%arg3: i32):
      %2 = arith.muli %arg3, %0 : i32
      memref.atomic_yield %2 : i32
    }
    return %1 : i32
  }
}
//--- mlir-opt --finalize-memref-to-llvm | departs: atomic-loop
module {
  func.func @f(%arg0: memref<4xi32>, %arg1: index, %arg2: i32) -> i32 {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg0 : memref<4xi32> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %2 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %3 = llvm.getelementptr %2[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %4 = llvm.atomicrmw max %3, %arg2 acq_rel : !llvm.ptr, i32
    %5 = memref.generic_atomic_rmw %arg0[%arg1] : memref<4xi32> {
    ^bb0(%arg3: i32):
      %6 = arith.muli %arg3, %4 : i32
      memref.atomic_yield %6 : i32
    }
    return %5 : i32
  }
}
//--- mlir-opt --convert-arith-to-llvm --finalize-memref-to-llvm
module {
  func.func @f(%arg0: memref<4xi32>, %arg1: index, %arg2: i32) -> i32 {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg0 : memref<4xi32> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %2 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %3 = llvm.getelementptr %2[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %4 = llvm.atomicrmw max %3, %arg2 acq_rel : !llvm.ptr, i32
    %5 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %6 = llvm.getelementptr %5[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %7 = llvm.load %6 : !llvm.ptr -> i32
    llvm.br ^bb1(%7 : i32)
  ^bb1(%8: i32):  // 2 preds: ^bb0, ^bb1
    %9 = llvm.mul %8, %4 : i32
    %10 = llvm.cmpxchg %6, %8, %9 acq_rel monotonic : !llvm.ptr, i32
    %11 = llvm.extractvalue %10[0] : !llvm.struct<(i32, i1)> 
    %12 = llvm.extractvalue %10[1] : !llvm.struct<(i32, i1)> 
    llvm.cond_br %12, ^bb2, ^bb1(%11 : i32)
  ^bb2:  // pred: ^bb1
    return %11 : i32
  }
}

//=== scopes
func.func private @use(memref<i32>)
func.func @f(%x: i32, %c: i1) -> i32 {
  %r = memref.alloca_scope -> i32 {
    memref.alloca_scope.return %x : i32
  }
  memref.alloca_scope {
    %slot = memref.alloca() : memref<i32>
    func.call @use(%slot) : (memref<i32>) -> ()
  }
  %s = arith.addi %r, %r : i32
  return %s : i32
}
//--- mlir-opt
module {
  func.func private @use(memref<i32>)
  func.func @f(%arg0: i32, %arg1: i1) -> i32 {
    %0 = memref.alloca_scope  -> (i32) {
      memref.alloca_scope.return %arg0 : i32
    }
    memref.alloca_scope  {
      %alloca = memref.alloca() : memref<i32>
      func.call @use(%alloca) : (memref<i32>) -> ()
    }
    %1 = arith.addi %0, %0 : i32
    return %1 : i32
  }
}
//--- mlir-opt --canonicalize
module {
  func.func private @use(memref<i32>)
  func.func @f(%arg0: i32, %arg1: i1) -> i32 {
    memref.alloca_scope  {
      %alloca = memref.alloca() : memref<i32>
      func.call @use(%alloca) : (memref<i32>) -> ()
    }
    %0 = arith.addi %arg0, %arg0 : i32
    return %0 : i32
  }
}
//--- mlir-opt --finalize-memref-to-llvm
module {
  func.func private @use(memref<i32>)
  func.func @f(%arg0: i32, %arg1: i1) -> i32 {
    %0 = llvm.intr.stacksave : !llvm.ptr
    llvm.br ^bb1
  ^bb1:  // pred: ^bb0
    llvm.intr.stackrestore %0 : !llvm.ptr
    llvm.br ^bb2(%arg0 : i32)
  ^bb2(%1: i32):  // pred: ^bb1
    llvm.br ^bb3
  ^bb3:  // pred: ^bb2
    %2 = llvm.intr.stacksave : !llvm.ptr
    llvm.br ^bb4
  ^bb4:  // pred: ^bb3
    %3 = llvm.mlir.constant(1 : index) : i64
    %4 = llvm.alloca %3 x i32 : (i64) -> !llvm.ptr
    %5 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %6 = llvm.insertvalue %4, %5[0] : !llvm.struct<(ptr, ptr, i64)> 
    %7 = llvm.insertvalue %4, %6[1] : !llvm.struct<(ptr, ptr, i64)> 
    %8 = llvm.mlir.constant(0 : index) : i64
    %9 = llvm.insertvalue %8, %7[2] : !llvm.struct<(ptr, ptr, i64)> 
    %10 = builtin.unrealized_conversion_cast %9 : !llvm.struct<(ptr, ptr, i64)> to memref<i32>
    call @use(%10) : (memref<i32>) -> ()
    llvm.intr.stackrestore %2 : !llvm.ptr
    llvm.br ^bb5
  ^bb5:  // pred: ^bb4
    %11 = arith.addi %1, %1 : i32
    return %11 : i32
  }
}

//=== a scope at the end of a branch
func.func private @use(memref<i32>)
func.func @f(%c: i1) {
  scf.if %c {
    memref.alloca_scope {
      %slot = memref.alloca() : memref<i32>
      func.call @use(%slot) : (memref<i32>) -> ()
    }
  }
  return
}
//--- mlir-opt --canonicalize
module {
  func.func private @use(memref<i32>)
  func.func @f(%arg0: i1) {
    %alloca = memref.alloca() : memref<i32>
    scf.if %arg0 {
      memref.alloca_scope  {
        func.call @use(%alloca) : (memref<i32>) -> ()
      }
    }
    return
  }
}

//=== growing a buffer
func.func @f(%m: memref<2xf32>, %n: index) -> memref<8xf32> {
  %a = memref.realloc %m(%n) {alignment = 16} : memref<2xf32> to memref<?xf32>
  %b = memref.realloc %a : memref<?xf32> to memref<8xf32>
  return %b : memref<8xf32>
}
//--- mlir-opt
module {
  func.func @f(%arg0: memref<2xf32>, %arg1: index) -> memref<8xf32> {
    %0 = memref.realloc %arg0(%arg1) {alignment = 16 : i64} : memref<2xf32> to memref<?xf32>
    %1 = memref.realloc %0 : memref<?xf32> to memref<8xf32>
    return %1 : memref<8xf32>
  }
}
//--- mlir-opt --expand-realloc
module {
  func.func @f(%arg0: memref<2xf32>, %arg1: index) -> memref<8xf32> {
    %c2 = arith.constant 2 : index
    %0 = arith.cmpi ult, %c2, %arg1 : index
    %1 = scf.if %0 -> (memref<?xf32>) {
      %alloc = memref.alloc(%arg1) {alignment = 16 : i64} : memref<?xf32>
      %subview = memref.subview %alloc[0] [2] [1] : memref<?xf32> to memref<2xf32, strided<[1]>>
      memref.copy %arg0, %subview : memref<2xf32> to memref<2xf32, strided<[1]>>
      memref.dealloc %arg0 : memref<2xf32>
      scf.yield %alloc : memref<?xf32>
    } else {
      %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [%arg1], strides: [1] : memref<2xf32> to memref<?xf32>
      scf.yield %reinterpret_cast : memref<?xf32>
    }
    %c0 = arith.constant 0 : index
    %dim = memref.dim %1, %c0 : memref<?xf32>
    %c8 = arith.constant 8 : index
    %2 = arith.cmpi ult, %dim, %c8 : index
    %3 = scf.if %2 -> (memref<8xf32>) {
      %alloc = memref.alloc() : memref<8xf32>
      %subview = memref.subview %alloc[0] [%dim] [1] : memref<8xf32> to memref<?xf32, strided<[1]>>
      memref.copy %1, %subview : memref<?xf32> to memref<?xf32, strided<[1]>>
      memref.dealloc %1 : memref<?xf32>
      scf.yield %alloc : memref<8xf32>
    } else {
      %reinterpret_cast = memref.reinterpret_cast %1 to offset: [0], sizes: [8], strides: [1] : memref<?xf32> to memref<8xf32>
      scf.yield %reinterpret_cast : memref<8xf32>
    }
    return %3 : memref<8xf32>
  }
}
//--- mlir-opt --expand-realloc=emit-deallocs=false
module {
  func.func @f(%arg0: memref<2xf32>, %arg1: index) -> memref<8xf32> {
    %c2 = arith.constant 2 : index
    %0 = arith.cmpi ult, %c2, %arg1 : index
    %1 = scf.if %0 -> (memref<?xf32>) {
      %alloc = memref.alloc(%arg1) {alignment = 16 : i64} : memref<?xf32>
      %subview = memref.subview %alloc[0] [2] [1] : memref<?xf32> to memref<2xf32, strided<[1]>>
      memref.copy %arg0, %subview : memref<2xf32> to memref<2xf32, strided<[1]>>
      scf.yield %alloc : memref<?xf32>
    } else {
      %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [%arg1], strides: [1] : memref<2xf32> to memref<?xf32>
      scf.yield %reinterpret_cast : memref<?xf32>
    }
    %c0 = arith.constant 0 : index
    %dim = memref.dim %1, %c0 : memref<?xf32>
    %c8 = arith.constant 8 : index
    %2 = arith.cmpi ult, %dim, %c8 : index
    %3 = scf.if %2 -> (memref<8xf32>) {
      %alloc = memref.alloc() : memref<8xf32>
      %subview = memref.subview %alloc[0] [%dim] [1] : memref<8xf32> to memref<?xf32, strided<[1]>>
      memref.copy %1, %subview : memref<?xf32> to memref<?xf32, strided<[1]>>
      scf.yield %alloc : memref<8xf32>
    } else {
      %reinterpret_cast = memref.reinterpret_cast %1 to offset: [0], sizes: [8], strides: [1] : memref<?xf32> to memref<8xf32>
      scf.yield %reinterpret_cast : memref<8xf32>
    }
    return %3 : memref<8xf32>
  }
}

//=== vector and affine accesses through views
func.func @f(%m: memref<8x1x16xf32>, %flat: memref<64xf32>, %i: index, %mask: vector<4xi1>, %pad: f32) {
  %s = memref.subview %m[%i, 0, 2] [4, 1, 8] [1, 1, 1] : memref<8x1x16xf32> to memref<4x8xf32, strided<[16, 1], offset: ?>>
  %e = memref.expand_shape %flat [[0, 1]] output_shape [8, 8] : memref<64xf32> into memref<8x8xf32>
  %c = memref.collapse_shape %m [[0, 1, 2]] : memref<8x1x16xf32> into memref<128xf32>
  %v = vector.load %s[%i, %i] : memref<4x8xf32, strided<[16, 1], offset: ?>>, vector<4xf32>
  vector.maskedstore %e[%i, %i], %mask, %v : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
  %t = vector.transfer_read %s[%i, %i], %pad {in_bounds = [true, true]} : memref<4x8xf32, strided<[16, 1], offset: ?>>, vector<2x4xf32>
  vector.transfer_write %t, %s[%i, %i] {in_bounds = [true, true]} : vector<2x4xf32>, memref<4x8xf32, strided<[16, 1], offset: ?>>
  %u = vector.transfer_read %e[%i, %i], %pad {in_bounds = [true]} : memref<8x8xf32>, vector<4xf32>
  vector.store %u, %flat[%i] : memref<64xf32>, vector<4xf32>
  affine.for %j = 0 to 3 {
    %x = affine.load %s[%j + 1, %j * 2] : memref<4x8xf32, strided<[16, 1], offset: ?>>
    affine.store %x, %e[%j, 3] : memref<8x8xf32>
    affine.store %x, %c[%j + 5] : memref<128xf32>
  }
  return
}
//--- mlir-opt --fold-memref-alias-ops
#map = affine_map<()[s0] -> (s0 * 2)>
#map1 = affine_map<()[s0] -> (s0 + 2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
module {
  func.func @f(%arg0: memref<8x1x16xf32>, %arg1: memref<64xf32>, %arg2: index, %arg3: vector<4xi1>, %arg4: f32) {
    %c0 = arith.constant 0 : index
    %subview = memref.subview %arg0[%arg2, 0, 2] [4, 1, 8] [1, 1, 1] : memref<8x1x16xf32> to memref<4x8xf32, strided<[16, 1], offset: ?>>
    %expand_shape = memref.expand_shape %arg1 [[0, 1]] output_shape [8, 8] : memref<64xf32> into memref<8x8xf32>
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1, 2]] : memref<8x1x16xf32> into memref<128xf32>
    %0 = affine.apply #map()[%arg2]
    %1 = affine.apply #map1()[%arg2]
    %2 = vector.load %arg0[%0, %c0, %1] : memref<8x1x16xf32>, vector<4xf32>
    %3 = affine.linearize_index [%arg2, %arg2] by (8, 8) : index
    vector.maskedstore %arg1[%3], %arg3, %2 : memref<64xf32>, vector<4xi1>, vector<4xf32>
    %4 = affine.apply #map()[%arg2]
    %5 = affine.apply #map1()[%arg2]
    %6 = vector.transfer_read %arg0[%4, %c0, %5], %arg4 {in_bounds = [true, true], permutation_map = #map2} : memref<8x1x16xf32>, vector<2x4xf32>
    %7 = affine.apply #map()[%arg2]
    %8 = affine.apply #map1()[%arg2]
    vector.transfer_write %6, %arg0[%7, %c0, %8] {in_bounds = [true, true], permutation_map = #map2} : vector<2x4xf32>, memref<8x1x16xf32>
    %9 = affine.linearize_index [%arg2, %arg2] by (8, 8) : index
    %10 = vector.transfer_read %arg1[%9], %arg4 {in_bounds = [true]} : memref<64xf32>, vector<4xf32>
    vector.store %10, %arg1[%arg2] : memref<64xf32>, vector<4xf32>
    affine.for %arg5 = 0 to 3 {
      %11 = affine.load %subview[%arg5 + 1, %arg5 * 2] : memref<4x8xf32, strided<[16, 1], offset: ?>>
      affine.store %11, %expand_shape[%arg5, 3] : memref<8x8xf32>
      affine.store %11, %collapse_shape[%arg5 + 5] : memref<128xf32>
    }
    return
  }
}
//--- mlir-opt --affine-fold-memref-alias-ops
#map = affine_map<(d0)[s0] -> (d0 + s0 + 1)>
#map1 = affine_map<(d0) -> (d0 * 2 + 2)>
#map2 = affine_map<(d0) -> (d0 + 5)>
module {
  func.func @f(%arg0: memref<8x1x16xf32>, %arg1: memref<64xf32>, %arg2: index, %arg3: vector<4xi1>, %arg4: f32) {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %subview = memref.subview %arg0[%arg2, 0, 2] [4, 1, 8] [1, 1, 1] : memref<8x1x16xf32> to memref<4x8xf32, strided<[16, 1], offset: ?>>
    %expand_shape = memref.expand_shape %arg1 [[0, 1]] output_shape [8, 8] : memref<64xf32> into memref<8x8xf32>
    %0 = vector.load %subview[%arg2, %arg2] : memref<4x8xf32, strided<[16, 1], offset: ?>>, vector<4xf32>
    vector.maskedstore %expand_shape[%arg2, %arg2], %arg3, %0 : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
    %1 = vector.transfer_read %subview[%arg2, %arg2], %arg4 {in_bounds = [true, true]} : memref<4x8xf32, strided<[16, 1], offset: ?>>, vector<2x4xf32>
    vector.transfer_write %1, %subview[%arg2, %arg2] {in_bounds = [true, true]} : vector<2x4xf32>, memref<4x8xf32, strided<[16, 1], offset: ?>>
    %2 = vector.transfer_read %expand_shape[%arg2, %arg2], %arg4 {in_bounds = [true]} : memref<8x8xf32>, vector<4xf32>
    vector.store %2, %arg1[%arg2] : memref<64xf32>, vector<4xf32>
    affine.for %arg5 = 0 to 3 {
      %3 = affine.apply #map(%arg5)[%arg2]
      %4 = affine.apply #map1(%arg5)
      %5 = affine.load %arg0[%3, %c0, %4] : memref<8x1x16xf32>
      %6 = affine.linearize_index disjoint [%arg5, %c3] by (8, 8) : index
      affine.store %5, %arg1[%6] : memref<64xf32>
      %7 = affine.apply #map2(%arg5)
      %8:3 = affine.delinearize_index %7 into (8, 1, 16) : index, index, index
      affine.store %5, %arg0[%8#0, %8#1, %8#2] : memref<8x1x16xf32>
    }
    return
  }
}

//=== a twin for C, and no locations
func.func private @g(i32)
func.func @f(%x: i32 loc("a.c":1:2)) {
  return loc("a.c":3:4)
}
//--- mlir-opt --llvm-request-c-wrappers
module {
  func.func private @g(i32) attributes {llvm.emit_c_interface}
  func.func @f(%arg0: i32) attributes {llvm.emit_c_interface} {
    return
  }
}
//--- mlir-opt --strip-debuginfo
module {
  func.func private @g(i32)
  func.func @f(%arg0: i32) {
    return
  }
}

//=== a reinterpretation that keeps the type
func.func @f(%m: memref<4xf32, strided<[?], offset: ?>>) -> memref<4xf32, strided<[?], offset: ?>> {
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [2] : memref<4xf32, strided<[?], offset: ?>> to memref<4xf32, strided<[?], offset: ?>>
  return %r : memref<4xf32, strided<[?], offset: ?>>
}
//--- mlir-opt --canonicalize | departs: reinterpret-same-type
module {
  func.func @f(%arg0: memref<4xf32, strided<[?], offset: ?>>) -> memref<4xf32, strided<[?], offset: ?>> {
    return %arg0 : memref<4xf32, strided<[?], offset: ?>>
  }
}

//=== the pointer of a shifted view
func.func @f(%m: memref<64xi8>, %shift: index) -> index {
  %v = memref.view %m[%shift][] : memref<64xi8> to memref<2xf32>
  %p = memref.extract_aligned_pointer_as_index %v : memref<2xf32> -> index
  return %p : index
}
//--- mlir-opt --expand-strided-metadata
module {
  func.func @f(%arg0: memref<64xi8>, %arg1: index) -> index {
    %view = memref.view %arg0[%arg1][] : memref<64xi8> to memref<2xf32>
    %intptr = memref.extract_aligned_pointer_as_index %view : memref<2xf32> -> index
    return %intptr : index
  }
}

//=== a vector from every other row
func.func @f(%m: memref<8x4xf32>, %i: index) -> vector<2x4xf32> {
  %s = memref.subview %m[0, 0] [4, 4] [2, 1] : memref<8x4xf32> to memref<4x4xf32, strided<[8, 1]>>
  %v = vector.load %s[%i, %i] : memref<4x4xf32, strided<[8, 1]>>, vector<2x4xf32>
  return %v : vector<2x4xf32>
}
//--- mlir-opt --fold-memref-alias-ops | departs: vector-through-view
#map = affine_map<()[s0] -> (s0 * 2)>
module {
  func.func @f(%arg0: memref<8x4xf32>, %arg1: index) -> vector<2x4xf32> {
    %0 = affine.apply #map()[%arg1]
    %1 = vector.load %arg0[%0, %arg1] : memref<8x4xf32>, vector<2x4xf32>
    return %1 : vector<2x4xf32>
  }
}

//=== a stride of one is the identity layout
func.func @f(%m: memref<?xf32, strided<[1]>>, %to: memref<?xf32>, %n: index) -> memref<?x2xf32> {
  memref.copy %m, %to : memref<?xf32, strided<[1]>> to memref<?xf32>
  %e = memref.expand_shape %m [[0, 1]] output_shape [%n, 2] : memref<?xf32, strided<[1]>> into memref<?x2xf32>
  return %e : memref<?x2xf32>
}
//--- mlir-opt --finalize-memref-to-llvm
module {
  func.func @f(%arg0: memref<?xf32, strided<[1]>>, %arg1: memref<?xf32>, %arg2: index) -> memref<?x2xf32> {
    %0 = builtin.unrealized_conversion_cast %arg1 : memref<?xf32> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %1 = builtin.unrealized_conversion_cast %arg0 : memref<?xf32, strided<[1]>> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %2 = llvm.mlir.constant(1 : index) : i64
    %3 = llvm.extractvalue %1[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %4 = llvm.mul %2, %3 : i64
    %5 = llvm.mlir.zero : !llvm.ptr
    %6 = llvm.getelementptr %5[1] : (!llvm.ptr) -> !llvm.ptr, f32
    %7 = llvm.ptrtoint %6 : !llvm.ptr to i64
    %8 = llvm.mul %4, %7 : i64
    %9 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %10 = llvm.extractvalue %1[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %11 = llvm.getelementptr %9[%10] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %12 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %13 = llvm.extractvalue %0[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %14 = llvm.getelementptr %12[%13] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    "llvm.intr.memcpy"(%14, %11, %8) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [%arg2, 2] : memref<?xf32, strided<[1]>> into memref<?x2xf32>
    return %expand_shape : memref<?x2xf32>
  }
}
