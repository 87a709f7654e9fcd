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
//--- mlir-opt --canonicalize
//--- mlir-opt --expand-strided-metadata
//--- mlir-opt --fold-memref-alias-ops

//=== subviews of everything, and of casts
func.func @f(%m: memref<4x4xf32>, %i: index) -> (memref<4x4xf32, strided<[4, 1]>>, memref<2xf32, strided<[?], offset: ?>>) {
  %all = memref.subview %m[0, 0] [4, 4] [1, 1] : memref<4x4xf32> to memref<4x4xf32, strided<[4, 1]>>
  %open = memref.cast %m : memref<4x4xf32> to memref<?x?xf32>
  %column = memref.subview %open[0, %i] [2, 1] [2, 1] : memref<?x?xf32> to memref<2xf32, strided<[?], offset: ?>>
  return %all, %column : memref<4x4xf32, strided<[4, 1]>>, memref<2xf32, strided<[?], offset: ?>>
}
//--- mlir-opt --canonicalize
//--- mlir-opt --expand-strided-metadata

//=== collapsing and expanding
func.func @f(%m: memref<?x6xf32, strided<[?, 2], offset: ?>>, %r: memref<2x?x4xf32>, %i: index, %n: index) -> f32 {
  %e = memref.expand_shape %m [[0, 1, 2], [3, 4]] output_shape [2, %n, 4, 2, 3] : memref<?x6xf32, strided<[?, 2], offset: ?>> into memref<2x?x4x2x3xf32, strided<[?, ?, ?, 6, 2], offset: ?>>
  %x = memref.load %e[%i, %n, %i, %i, %n] : memref<2x?x4x2x3xf32, strided<[?, ?, ?, 6, 2], offset: ?>>
  %c = memref.collapse_shape %r [[0], [1, 2]] : memref<2x?x4xf32> into memref<2x?xf32>
  memref.store %x, %c[%i, %n] : memref<2x?xf32>
  return %x : f32
}
//--- mlir-opt
//--- mlir-opt --expand-strided-metadata
//--- mlir-opt --fold-memref-alias-ops

//=== to and from rank 0
func.func @f(%s: memref<f32>, %u: memref<1x1xf32>) -> (memref<1x1xf32>, memref<f32>) {
  %t = memref.expand_shape %s [] output_shape [1, 1] : memref<f32> into memref<1x1xf32>
  %v = memref.collapse_shape %u [] : memref<1x1xf32> into memref<f32>
  return %t, %v : memref<1x1xf32>, memref<f32>
}
//--- mlir-opt --expand-strided-metadata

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
//--- mlir-opt --canonicalize
//--- mlir-opt --expand-strided-metadata
//--- mlir-opt --finalize-memref-to-llvm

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

//=== bytes as floats, transposed twice
func.func @f(%bytes: memref<?xi8>, %shift: index, %n: index) -> memref<?x4x?xf32, strided<[?, ?, 1]>> {
  %c2 = arith.constant 2 : index
  %v = memref.view %bytes[%shift][%c2, %n] : memref<?xi8> to memref<?x4x?xf32>
  %t = memref.transpose %v (i, j, k) -> (k, i, j) : memref<?x4x?xf32> to memref<?x?x4xf32, strided<[1, ?, ?]>>
  %u = memref.transpose %t (i, j, k) -> (j, k, i) : memref<?x?x4xf32, strided<[1, ?, ?]>> to memref<?x4x?xf32, strided<[?, ?, 1]>>
  return %u : memref<?x4x?xf32, strided<[?, ?, 1]>>
}
//--- mlir-opt
//--- mlir-opt --canonicalize
//--- mlir-opt --finalize-memref-to-llvm

//=== a shape from memory
func.func @f(%m: memref<?xf32>, %shape: memref<3xindex>) -> (memref<?x2x?xf32>, index) {
  %c0 = arith.constant 0 : index
  %r = memref.reshape %m(%shape) : (memref<?xf32>, memref<3xindex>) -> memref<?x2x?xf32>
  %d = memref.dim %r, %c0 : memref<?x2x?xf32>
  return %r, %d : memref<?x2x?xf32>, index
}
//--- mlir-opt
//--- mlir-opt --canonicalize
//--- mlir-opt --memref-expand
//--- mlir-opt --finalize-memref-to-llvm

//=== a rank from memory
func.func @f(%m: memref<*xf32>, %shape: memref<?xindex>) -> memref<*xf32, 1> {
  %r = memref.reshape %m(%shape) : (memref<*xf32>, memref<?xindex>) -> memref<*xf32>
  %s = memref.memory_space_cast %r : memref<*xf32> to memref<*xf32, 1>
  return %s : memref<*xf32, 1>
}
//--- mlir-opt --finalize-memref-to-llvm

//=== promises and hints
func.func @f(%a: memref<4xf32, strided<[1], offset: ?>>, %b: memref<?xi8>, %i: index) -> memref<?xi8, 1> {
  %c = memref.assume_alignment %a, 16 : memref<4xf32, strided<[1], offset: ?>>
  %d:2 = memref.distinct_objects %c, %b : memref<4xf32, strided<[1], offset: ?>>, memref<?xi8>
  memref.prefetch %d#0[%i], write, locality<2>, data : memref<4xf32, strided<[1], offset: ?>>
  %s = memref.memory_space_cast %d#1 : memref<?xi8> to memref<?xi8, 1>
  return %s : memref<?xi8, 1>
}
//--- mlir-opt
//--- mlir-opt --finalize-memref-to-llvm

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
//--- mlir-opt --finalize-memref-to-llvm
//--- mlir-opt --convert-arith-to-llvm --finalize-memref-to-llvm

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
//--- mlir-opt --canonicalize
//--- mlir-opt --finalize-memref-to-llvm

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

//=== growing a buffer
func.func @f(%m: memref<2xf32>, %n: index) -> memref<8xf32> {
  %a = memref.realloc %m(%n) {alignment = 16} : memref<2xf32> to memref<?xf32>
  %b = memref.realloc %a : memref<?xf32> to memref<8xf32>
  return %b : memref<8xf32>
}
//--- mlir-opt
//--- mlir-opt --expand-realloc
//--- mlir-opt --expand-realloc=emit-deallocs=false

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
//--- mlir-opt --affine-fold-memref-alias-ops

//=== a twin for C, and no locations
func.func private @g(i32)
func.func @f(%x: i32 loc("a.c":1:2)) {
  return loc("a.c":3:4)
}
//--- mlir-opt --llvm-request-c-wrappers
//--- mlir-opt --strip-debuginfo --mlir-print-debuginfo
