//=== an integer sum of floats
func.func @f(%x: f32, %y: f32) {
  %r = arith.addi %x, %y : f32
  return
}
//--- mlir-opt | refuses
line 2: 'arith.addi' op operand #0 must be signless-integer-like, but got 'f32'

//=== an extension that narrows
func.func @f(%l: i64) {
  %r = arith.extsi %l : i64 to i32
  return
}
//--- mlir-opt | refuses
line 2: 'arith.extsi' op operand type 'i64' and result type 'i32' are cast incompatible

//=== a truncation that widens
func.func @f(%x: f32) {
  %r = arith.truncf %x : f32 to f64
  return
}
//--- mlir-opt | refuses
line 2: 'arith.truncf' op operand type 'f32' and result type 'f64' are cast incompatible

//=== a bitcast between widths
func.func @f(%a: i32) {
  %r = arith.bitcast %a : i32 to f64
  return
}
//--- mlir-opt | refuses
line 2: 'arith.bitcast' op operand type 'i32' and result type 'f64' are cast incompatible

//=== an index cast without an index
func.func @f(%a: i32) {
  %r = arith.index_cast %a : i32 to i64
  return
}
//--- mlir-opt | refuses
line 2: 'arith.index_cast' op operand type 'i32' and result type 'i64' are cast incompatible

//=== a signed constant
func.func @f() {
  %r = arith.constant 1 : si32
  return
}
//--- mlir-opt | refuses
line 2: 'arith.constant' op integer return type must be signless

//=== an unknown predicate
func.func @f(%a: i32, %b: i32) {
  %r = arith.cmpi olt, %a, %b : i32
  return
}
//--- mlir-opt | refuses: one of: eq, ne, slt
line 2: custom op 'arith.cmpi' expected string or keyword containing one of the following enum values for attribute 'predicate' [eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge]
