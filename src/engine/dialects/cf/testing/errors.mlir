//=== a missing block argument
func.func @f() {
  cf.br ^next
^next(%n: i32):
  return
}
//--- mlir-opt | refuses
line 2: branch has 0 operands for successor #0, but target block has 1

//=== a block argument of another type
func.func @f(%x: f32) {
  cf.br ^next(%x : f32)
^next(%n: i32):
  return
}
//--- mlir-opt | refuses
line 2: type mismatch for bb argument #0 of successor #0

//=== a branch to nowhere
func.func @f() {
  cf.br ^missing
^next:
  return
}
//--- mlir-opt | refuses
line 2: reference to an undefined block

//=== a condition that is no i1
func.func @f(%a: i32) {
  "cf.assert"(%a) <{msg = "no"}> : (i32) -> ()
  return
}
//--- mlir-opt | refuses
line 2: 'cf.assert' op operand #0 must be 1-bit signless integer, but got 'i32'

//=== a use that its definition does not dominate
func.func @f(%a: i32, %c: i1) {
  cf.cond_br %c, ^set, ^use
^set:
  %n = arith.addi %a, %a : i32
  cf.br ^use
^use:
  %r = arith.addi %n, %n : i32
  return
}
//--- mlir-opt | refuses
line 7: operand #0 does not dominate this use
