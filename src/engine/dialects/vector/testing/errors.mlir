//=== a lane beyond the end
func.func @f(%v: vector<4xf32>) {
  %r = vector.extract %v[4] : f32 from vector<4xf32>
  return
}
//--- mlir-opt | refuses
line 2: 'vector.extract' op expected position attribute #1 to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)

//=== a broadcast to a lower rank
func.func @f(%w: vector<2x4xf32>) {
  %r = vector.broadcast %w : vector<2x4xf32> to vector<4xf32>
  return
}
//--- mlir-opt | refuses
line 2: 'vector.broadcast' op source rank higher than destination rank

//=== a shuffle beyond both operands
func.func @f(%v: vector<4xf32>) {
  %r = vector.shuffle %v, %v [8] : vector<4xf32>, vector<4xf32>
  return
}
//--- mlir-opt | refuses
line 2: 'vector.shuffle' op mask index #1 out of range

//=== a bitcast that loses bits
func.func @f(%v: vector<4xf32>) {
  %r = vector.bitcast %v : vector<4xf32> to vector<3xi32>
  return
}
//--- mlir-opt | refuses
line 2: 'vector.bitcast' op source/result bitwidth of the minor 1-D vectors must be equal

//=== a bitwise reduction of floats
func.func @f(%v: vector<4xf32>) {
  %r = vector.reduction <xor>, %v : vector<4xf32> into f32
  return
}
//--- mlir-opt | refuses: unsupported reduction type 'f32'
line 2: 'vector.reduction' op unsupported reduction type ''f32'' for kind 'xor'

//=== a mask longer than its vector
func.func @f() {
  %r = vector.constant_mask [5] : vector<4xi1>
  return
}
//--- mlir-opt | refuses
line 2: 'vector.constant_mask' op array attr of size out of bounds of vector result dimension size

//=== a transfer with too few indices
func.func @f(%m: memref<?x?xf32>, %i: index, %x: f32) {
  %r = vector.transfer_read %m[%i], %x : memref<?x?xf32>, vector<4xf32>
  return
}
//--- mlir-opt | refuses
line 2: 'vector.transfer_read' op requires 2 indices

//=== a transfer of more dimensions than its base has
func.func @f(%m: memref<?x?xf32>, %i: index, %x: f32) {
  %r = vector.transfer_read %m[%i, %i], %x : memref<?x?xf32>, vector<2x2x2xf32>
  return
}
//--- mlir-opt | refuses
line 2: custom op 'vector.transfer_read' expected a custom permutation_map when rank(source) != rank(destination)

//=== a transfer that runs along one dimension twice
func.func @f(%m: memref<?x?xf32>, %i: index, %x: f32) {
  %r = vector.transfer_read %m[%i, %i], %x {permutation_map = affine_map<(i, j) -> (i, i)>} : memref<?x?xf32>, vector<2x2xf32>
  return
}
//--- mlir-opt | refuses
line 2: 'vector.transfer_read' op requires a permutation_map that is a permutation (found one dim used more than once)

//=== a transfer whose map computes
func.func @f(%m: memref<?x?xf32>, %i: index, %x: f32) {
  %r = vector.transfer_read %m[%i, %i], %x {permutation_map = affine_map<(i, j) -> (i + j)>} : memref<?x?xf32>, vector<2xf32>
  return
}
//--- mlir-opt | refuses
line 2: 'vector.transfer_read' op requires a projected permutation_map (at most one dim or the zero constant can appear in each result)

//=== a transfer with too few bounds
func.func @f(%m: memref<?x?xf32>, %i: index, %x: f32) {
  %r = vector.transfer_read %m[%i, %i], %x {in_bounds = [true]} : memref<?x?xf32>, vector<2x2xf32>
  return
}
//--- mlir-opt | refuses: 2 vs inBounds of size: 1
line 2: 'vector.transfer_read' op expects the in_bounds attr of same rank as permutation_map results: affine_map<(d0, d1) -> (d0, d1)> vs inBounds of size: 1

//=== a write that broadcasts
func.func @f(%m: memref<?x?xf32>, %i: index, %x: f32, %w: vector<2x4xf32>) {
  vector.transfer_write %w, %m[%i, %i] {permutation_map = affine_map<(i, j) -> (0, j)>} : vector<2x4xf32>, memref<?x?xf32>
  return
}
//--- mlir-opt | refuses
line 2: 'vector.transfer_write' op should not have broadcast dimensions

//=== a contraction of dimensions of different sizes
func.func @f(%w: vector<2x4xf32>, %b: vector<3x4xf32>) {
  %r = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %w, %b, %w : vector<2x4xf32>, vector<3x4xf32> into vector<2x4xf32>
  return
}
//--- mlir-opt | refuses: dimension 1 of lhs, of size 4, and over dimension 0 of rhs, of size 3
line 2: 'vector.contract' op invalid contracting dimension map

//=== a contraction that sums over nothing
func.func @f(%w: vector<2x4xf32>, %b: vector<4x4xf32>) {
  %r = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "parallel"]} %w, %b, %w : vector<2x4xf32>, vector<4x4xf32> into vector<2x4xf32>
  return
}
//--- mlir-opt | refuses
line 2: 'vector.contract' op expected at least one contracting dimension pair

//=== an outer product of a matrix
func.func @f(%w: vector<2x4xf32>) {
  %r = vector.outerproduct %w, %w : vector<2x4xf32>, vector<2x4xf32>
  return
}
//--- mlir-opt | refuses: expected a 1-d vector
line 2: 'vector.outerproduct' op expected 1-d vector for operand #1

//=== a reduction that keeps the wrong dimension
func.func @f(%w: vector<2x4xf32>, %v: vector<4xf32>) {
  %r = vector.multi_reduction <add>, %w, %v [1] : vector<2x4xf32> to vector<4xf32>
  return
}
//--- mlir-opt | refuses: what remains is 'vector<2xf32>'
line 2: 'vector.multi_reduction' op destination type 'vector<4xf32>' is incompatible with source type 'vector<2x4xf32>'

//=== a transposition to the wrong shape
func.func @f(%w: vector<2x4xf32>) {
  %r = vector.transpose %w, [1, 0] : vector<2x4xf32> to vector<2x4xf32>
  return
}
//--- mlir-opt | refuses: which has size 4, but becomes dimension 0 of size 2
line 2: 'vector.transpose' op dimension size mismatch at: 1

//=== a transposition that repeats a dimension
func.func @f(%w: vector<2x4xf32>) {
  %r = vector.transpose %w, [0, 0] : vector<2x4xf32> to vector<2x2xf32>
  return
}
//--- mlir-opt | refuses
line 2: 'vector.transpose' op duplicate position index: 0

//=== a slice beyond the end
func.func @f(%w: vector<2x4xf32>) {
  %r = vector.extract_strided_slice %w {offsets = [1], sizes = [2], strides = [1]} : vector<2x4xf32> to vector<2x4xf32>
  return
}
//--- mlir-opt | refuses
line 2: 'vector.extract_strided_slice' op expected sum(offsets, sizes) dimension 0 to be confined to [1, 3)

//=== a slice with a stride
func.func @f(%w: vector<2x4xf32>, %u: vector<2xf32>) {
  %r = vector.insert_strided_slice %u, %w {offsets = [0, 0], strides = [2]} : vector<2xf32> into vector<2x4xf32>
  return
}
//--- mlir-opt | refuses
line 2: 'vector.insert_strided_slice' op expected strides to be confined to [1, 2)

//=== an odd row to deinterleave
func.func @f(%v: vector<3xf32>) {
  %a, %b = vector.deinterleave %v : vector<3xf32> -> vector<1xf32>
  return
}
//--- mlir-opt | refuses
line 2: 'vector.deinterleave' op failed to verify that the trailing dimension of the source vector has an even number of elements

//=== a gather with too few offsets
func.func @f(%m: memref<?xf32>, %i: index, %mask: vector<4xi1>, %v: vector<4xf32>, %at: vector<2xi32>) {
  %r = vector.gather %m[%i][%at], %mask, %v : memref<?xf32>, vector<2xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}
//--- mlir-opt | refuses: 'vector<4xf32>' and 'vector<2xi32>'
line 2: 'vector.gather' op expected result dim to match indices dim

//=== a view as vectors of another shape
func.func @f(%m: memref<2x4xf32>) {
  %r = vector.type_cast %m : memref<2x4xf32> to memref<vector<4x2xf32>>
  return
}
//--- mlir-opt | refuses: 4x2 and 2x4
line 2: 'vector.type_cast' op expects concatenated result and operand shapes to be equal: 'memref<vector<4x2xf32>>'
