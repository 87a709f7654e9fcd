// From 16 to 32, f8E4M3FN has only the even numbers.
// So 17 is a tie, which rounds to the even mantissa: 16.
func.func @sixteen_plus_one() -> f8E4M3FN {
  %sixteen = arith.constant 16.0 : f8E4M3FN
  %one = arith.constant 1.0 : f8E4M3FN
  %sum = arith.addf %sixteen, %one : f8E4M3FN
  return %sum : f8E4M3FN
}

func.func @square(%x: vector<4xf8E5M2>) -> vector<4xf8E5M2> {
  %square = arith.mulf %x, %x : vector<4xf8E5M2>
  return %square : vector<4xf8E5M2>
}
