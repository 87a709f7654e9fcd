//=== identities
func.func @f(%a: i32, %b: i32) -> (i32, i32) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %0 = arith.addi %zero, %a : i32
  %1 = arith.muli %0, %one : i32
  %2 = arith.xori %1, %b : i32
  %3 = arith.xori %2, %b : i32
  %4 = arith.subi %3, %a : i32
  %5 = arith.cmpi sle, %b, %b : i32
  %6 = arith.select %5, %3, %b : i32
  return %4, %6 : i32, i32
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: i32, %arg1: i32) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32, %arg0 : i32, i32
  }
}

//=== constants fold, but not a division by zero
func.func @f() -> (i8, i8, i8, i8, f16) {
  %zero = arith.constant 0 : i8
  %two = arith.constant 2 : i8
  %odd = arith.constant -127 : i8
  %0 = arith.muli %odd, %two : i8
  %1 = arith.floordivsi %odd, %two : i8
  %2 = arith.divui %odd, %two : i8
  %3 = arith.divsi %odd, %zero : i8
  %4 = arith.sitofp %odd : i8 to f16
  return %0, %1, %2, %3, %4 : i8, i8, i8, i8, f16
}
//--- mlir-opt --canonicalize
module {
  func.func @f() -> (i8, i8, i8, i8, f16) {
    %cst = arith.constant -1.270000e+02 : f16
    %c0_i8 = arith.constant 0 : i8
    %c-127_i8 = arith.constant -127 : i8
    %c2_i8 = arith.constant 2 : i8
    %c-64_i8 = arith.constant -64 : i8
    %c64_i8 = arith.constant 64 : i8
    %0 = arith.divsi %c-127_i8, %c0_i8 : i8
    return %c2_i8, %c-64_i8, %c64_i8, %0, %cst : i8, i8, i8, i8, f16
  }
}

//=== constants whose sum overflows
func.func @f(%n: i8) -> i8 {
  %step = arith.constant 90 : i8
  %0 = arith.addi %n, %step overflow<nsw> : i8
  %1 = arith.addi %0, %step overflow<nsw> : i8
  return %1 : i8
}
//--- mlir-opt --canonicalize | departs: merged-constants
module {
  func.func @f(%arg0: i8) -> i8 {
    %c-76_i8 = arith.constant -76 : i8
    %0 = arith.addi %arg0, %c-76_i8 overflow<nsw> : i8
    return %0 : i8
  }
}

//=== constants whose sum fits
func.func @f(%n: i8) -> i8 {
  %step = arith.constant 9 : i8
  %0 = arith.addi %n, %step overflow<nsw> : i8
  %1 = arith.addi %0, %step overflow<nsw> : i8
  return %1 : i8
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: i8) -> i8 {
    %c18_i8 = arith.constant 18 : i8
    %0 = arith.addi %arg0, %c18_i8 overflow<nsw> : i8
    return %0 : i8
  }
}

//=== two truncations, one with a flag
func.func @f(%a: i32) -> i8 {
  %0 = arith.trunci %a : i32 to i16
  %1 = arith.trunci %0 overflow<nsw> : i16 to i8
  return %1 : i8
}
//--- mlir-opt --canonicalize | departs: truncation-flags
module {
  func.func @f(%arg0: i32) -> i8 {
    %0 = arith.trunci %arg0 overflow<nsw> : i32 to i8
    return %0 : i8
  }
}

//=== two truncations, both with the flag
func.func @f(%a: i32) -> i8 {
  %0 = arith.trunci %a overflow<nsw> : i32 to i16
  %1 = arith.trunci %0 overflow<nsw> : i16 to i8
  return %1 : i8
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: i32) -> i8 {
    %0 = arith.trunci %arg0 overflow<nsw> : i32 to i8
    return %0 : i8
  }
}

//=== the high half by a signed shift, with a flag
func.func @f(%a: i32) -> i16 {
  %by = arith.constant 16 : i32
  %0 = arith.shrsi %a, %by : i32
  %1 = arith.trunci %0 overflow<nsw> : i32 to i16
  return %1 : i16
}
//--- mlir-opt --canonicalize | departs: truncated-shift
module {
  func.func @f(%arg0: i32) -> i16 {
    %c16_i32 = arith.constant 16 : i32
    %0 = arith.shrui %arg0, %c16_i32 : i32
    %1 = arith.trunci %0 overflow<nsw> : i32 to i16
    return %1 : i16
  }
}

//=== the high half by a signed shift
func.func @f(%a: i32) -> i16 {
  %by = arith.constant 16 : i32
  %0 = arith.shrsi %a, %by : i32
  %1 = arith.trunci %0 : i32 to i16
  return %1 : i16
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: i32) -> i16 {
    %c16_i32 = arith.constant 16 : i32
    %0 = arith.shrui %arg0, %c16_i32 : i32
    %1 = arith.trunci %0 : i32 to i16
    return %1 : i16
  }
}

//=== an index by way of a narrow integer
func.func @f(%i: index) -> index {
  %0 = arith.index_cast %i : index to i16
  %1 = arith.index_cast %0 : i16 to index
  return %1 : index
}
//--- mlir-opt --canonicalize | departs: index-cast-round-trip
module {
  func.func @f(%arg0: index) -> index {
    return %arg0 : index
  }
}

//=== an index by way of a wide integer
func.func @f(%i: index) -> index {
  %0 = arith.index_cast %i : index to i64
  %1 = arith.index_cast %0 : i64 to index
  return %1 : index
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: index) -> index {
    return %arg0 : index
  }
}

//=== a conversion that rounds, then a truncation
func.func @f(%n: i64) -> f32 {
  %0 = arith.uitofp %n : i64 to f64
  %1 = arith.truncf %0 : f64 to f32
  return %1 : f32
}
//--- mlir-opt --canonicalize | departs: double-rounding
module {
  func.func @f(%arg0: i64) -> f32 {
    %0 = arith.uitofp %arg0 : i64 to f32
    return %0 : f32
  }
}

//=== an exact conversion, then a truncation
func.func @f(%n: i32) -> f32 {
  %0 = arith.uitofp %n : i32 to f64
  %1 = arith.truncf %0 : f64 to f32
  return %1 : f32
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: i32) -> f32 {
    %0 = arith.uitofp %arg0 : i32 to f32
    return %0 : f32
  }
}
