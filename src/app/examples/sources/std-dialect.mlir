// MLIR as it was written in 2020, before std was split up.
// It is read as its present equal. Upgrade rewrites it.
func @maximum(%a: i32, %b: i32) -> i32 {
  %less = cmpi "slt", %a, %b : i32
  cond_br %less, ^done(%b : i32), ^done(%a : i32)
^done(%larger: i32):
  return %larger : i32
}
