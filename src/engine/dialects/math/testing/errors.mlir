//=== the root of an integer
func.func @f(%a: i32) {
  %r = math.sqrt %a : i32
  return
}
//--- mlir-opt | refuses
line 2: 'math.sqrt' op operand #0 must be floating-point-like, but got 'i32'

//=== the bits of a float
func.func @f(%x: f32) {
  %r = math.ctpop %x : f32
  return
}
//--- mlir-opt | refuses
line 2: 'math.ctpop' op operand #0 must be signless-integer-like, but got 'f32'

//=== a power that is no integer
func.func @f(%x: f32, %y: f32) {
  %r = math.fpowi %x, %y : f32, f32
  return
}
//--- mlir-opt | refuses
line 2: 'math.fpowi' op operand #1 must be signless-integer-like, but got 'f32'
