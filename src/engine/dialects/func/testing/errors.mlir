//=== a call of nothing
func.func @f() {
  func.call @missing() : () -> ()
  return
}
//--- mlir-opt | refuses
line 2: 'func.call' op 'missing' does not reference a valid function

//=== a call with too many operands
func.func @f(%a: i32) {
  func.call @f(%a, %a) : (i32, i32) -> ()
  return
}
//--- mlir-opt | refuses
line 2: 'func.call' op incorrect number of operands for callee

//=== a result of another type
func.func @f(%a: i32) -> i64 {
  return %a : i32
}
//--- mlir-opt | refuses
line 2: type of return operand 0 ('i32') doesn't match function result type ('i64') in function @f

//=== a missing result
func.func @f() -> i32 {
  return
}
//--- mlir-opt | refuses
line 2: 'func.return' op has 0 operands, but enclosing function (@f) returns 1

//=== a public declaration
func.func @f()
//--- mlir-opt | refuses
line 1: 'func.func' op symbol declaration cannot have public visibility

//=== a constant of another type
func.func @f() {
  %r = func.constant @f : () -> i32
  return
}
//--- mlir-opt | refuses
line 2: 'func.constant' op reference to function with mismatched type
