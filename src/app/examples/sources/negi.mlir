// arith.negi was proposed for MLIR and never merged.
// It lowers to llvm.neg, which exports as a subtraction from 0.
func.func @absolute(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %negated = arith.negi %x : i32
  %negative = arith.cmpi slt, %x, %zero : i32
  %result = arith.select %negative, %negated, %x : i32
  return %result : i32
}

// Add the pass canonicalize, and these two cancel.
func.func @twice(%v: vector<4xi8>) -> vector<4xi8> {
  %once = arith.negi %v : vector<4xi8>
  %twice = arith.negi %once : vector<4xi8>
  return %twice : vector<4xi8>
}
