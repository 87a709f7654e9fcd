//=== an operation after unreachable
func.func @f() {
  ub.unreachable
  return
}
//--- mlir-opt | refuses
line 2: 'ub.unreachable' op must be the last operation in the parent block

//=== a value that is no poison
func.func @f() {
  %r = "ub.poison"() <{value = 1}> : () -> i32
  return
}
//--- mlir-opt | refuses: attribute 'value' failed to satisfy constraint
line 2: invalid properties {value = 1 : i64} for op ub.poison: Invalid attribute `value` in property conversion: 1 : i64
