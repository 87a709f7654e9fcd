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
