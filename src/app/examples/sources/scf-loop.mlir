// Click a pass above, then step with the arrow keys.
func.func @factorial(%n: i64) -> i64 {
  %one = arith.constant 1 : i64
  %end = arith.addi %n, %one : i64
  %result = scf.for %i = %one to %end step %one
      iter_args(%product = %one) -> i64 : i64 {
    %next = arith.muli %product, %i : i64
    scf.yield %next : i64
  }
  return %result : i64
}
