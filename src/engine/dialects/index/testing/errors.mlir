//=== a cast between integers
func.func @f(%a: i32) {
  %r = index.casts %a : i32 to i64
  return
}
//--- mlir-opt | refuses
line 2: 'index.casts' op operand type 'i32' and result type 'i64' are cast incompatible

//=== an operand that is no index
func.func @f(%a: i32, %i: index) {
  %r = "index.add"(%i, %a) : (index, i32) -> index
  return
}
//--- mlir-opt | refuses
line 2: 'index.add' op operand #1 must be index, but got 'i32'

//=== an unknown predicate
func.func @f(%i: index, %j: index) {
  %r = index.cmp less(%i, %j)
  return
}
//--- mlir-opt | refuses: one of: eq, ne, slt
line 2: custom op 'index.cmp' expected ::mlir::index::IndexCmpPredicate to be one of: eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge
