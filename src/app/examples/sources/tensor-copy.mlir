// Point at the operand that is marked as copied, to see why.
func.func @replace(%old: tensor<4xi32>, %x: i32)
    -> (tensor<4xi32>, i32) {
  %first = arith.constant 0 : index
  %new = tensor.insert %x into %old[%first] : tensor<4xi32>
  // Move this line above the insert, and the copy goes.
  %was = tensor.extract %old[%first] : tensor<4xi32>
  return %new, %was : tensor<4xi32>, i32
}
