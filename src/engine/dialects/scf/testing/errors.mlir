//=== a result without an else
func.func @f(%a: i32, %c: i1) {
  %r = scf.if %c -> i32 {
    scf.yield %a : i32
  }
  return
}
//--- mlir-opt | refuses
line 2: 'scf.if' op must have an else block if defining values

//=== a loop that yields too little
func.func @f(%a: i32, %i: index, %j: index) {
  %r = scf.for %n = %i to %j step %i iter_args(%s = %a) -> i32 {
    scf.yield
  }
  return
}
//--- mlir-opt | refuses: yields () where ('i32') is expected
line 2: 'scf.for' op along control flow edge from Operation scf.yield to Region #0: region branch point has 0 operands, but region successor needs 1 inputs

//=== a case given twice
func.func @f(%i: index) {
  scf.index_switch %i
  case 1 { scf.yield }
  case 1 { scf.yield }
  default { scf.yield }
  return
}
//--- mlir-opt | refuses
line 2: 'scf.index_switch' op has duplicate case value: 1

//=== a while without a condition
func.func @f() {
  scf.while : () -> () {
    scf.yield
  } do {
    scf.yield
  }
  return
}
//--- mlir-opt | refuses
line 2: 'scf.while' op expects the 'before' region to terminate with 'scf.condition'

//=== a parallel step of zero
func.func @f(%i: index, %j: index) {
  %zero = arith.constant 0 : index
  scf.parallel (%n) = (%i) to (%j) step (%zero) {
  }
  return
}
//--- mlir-opt | refuses
line 3: 'scf.parallel' op constant step operand must be positive

//=== a yield outside
func.func @f() {
  scf.yield
^next:
  return
}
//--- mlir-opt | refuses
line 2: 'scf.yield' op expects parent op to be one of 'scf.execute_region, scf.for, scf.if, scf.index_switch, scf.while'
