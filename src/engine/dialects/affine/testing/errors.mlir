//=== a map of two results
func.func @f(%i: index) {
  %r = affine.apply affine_map<(d0) -> (d0, d0)>(%i)
  return
}
//--- mlir-opt | refuses: mapping must produce one value
line 2: operation defines 2 results but was provided 1 to bind

//=== too few subscripts
func.func @f(%i: index, %m: memref<4x?xf32>) {
  %r = affine.load %m[%i] : memref<4x?xf32>
  return
}
//--- mlir-opt | refuses: expected 2, but got 1
line 2: 'affine.load' op affine map num results must equal memref rank

//=== a negative step
func.func @f() {
  affine.for %n = 0 to 4 step -1 {
  }
  return
}
//--- mlir-opt | refuses: out of range
line 2: custom op 'affine.for' expected step to be representable as a positive signed integer

//=== several bounds without min
func.func @f(%i: index) {
  affine.for %n = 0 to affine_map<()[s0] -> (s0, 4)>()[%i] {
  }
  return
}
//--- mlir-opt | refuses: requires 'min' prefix
line 2: custom op 'affine.for' upper loop bound affine map with multiple results requires 'min' prefix

//=== an induction variable as a symbol
func.func @f(%m: memref<4x?xf32>) {
  affine.for %n = 0 to 4 {
    %r = affine.load %m[0, symbol(%n)] : memref<4x?xf32>
  }
  return
}
//--- mlir-opt | refuses
line 3: 'affine.load' op operand cannot be used as a symbol

//=== a product of dimensions
func.func @f(%i: index, %j: index) {
  %r = affine.apply affine_map<(d0, d1) -> (d0 * d1)>(%i, %j)
  return
}
//--- mlir-opt | refuses
line 2: non-affine expression: at least one of the multiply operands has to be either a constant or symbolic
