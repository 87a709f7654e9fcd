//=== powers and leading zeros
func.func @f(%a: i32, %x: f32, %n: i64, %v: vector<2xi8>, %short: i16) {
  %0 = math.ipowi %a, %a : i32
  %1 = math.fpowi %x, %n : f32, i64
  %2 = math.ctlz %v : vector<2xi8>
  %3 = math.fpowi %x, %short : f32, i16
  %4 = math.ipowi %0, %a : i32
  return
}
//--- mlir-opt --convert-math-to-funcs=convert-ctlz min-width-of-fpowi-exponent=32
module {
  func.func @f(%arg0: i32, %arg1: f32, %arg2: i64, %arg3: vector<2xi8>, %arg4: i16) {
    %0 = call @__mlir_math_ipowi_i32(%arg0, %arg0) : (i32, i32) -> i32
    %1 = call @__mlir_math_fpowi_f32_i64(%arg1, %arg2) : (f32, i64) -> f32
    %cst = arith.constant dense<0> : vector<2xi8>
    %2 = vector.extract %arg3[0] : i8 from vector<2xi8>
    %3 = call @__mlir_math_ctlz_i8(%2) : (i8) -> i8
    %4 = vector.insert %3, %cst [0] : i8 into vector<2xi8>
    %5 = vector.extract %arg3[1] : i8 from vector<2xi8>
    %6 = call @__mlir_math_ctlz_i8(%5) : (i8) -> i8
    %7 = vector.insert %6, %4 [1] : i8 into vector<2xi8>
    %8 = math.fpowi %arg1, %arg4 : f32, i16
    %9 = call @__mlir_math_ipowi_i32(%0, %arg0) : (i32, i32) -> i32
    return
  }
  func.func private @__mlir_math_ipowi_i32(%arg0: i32, %arg1: i32) -> i32 attributes {llvm.linkage = #llvm.linkage<linkonce_odr>} {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c-1_i32 = arith.constant -1 : i32
    %0 = arith.cmpi eq, %arg1, %c0_i32 : i32
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %c1_i32 : i32
  ^bb2:  // pred: ^bb0
    %1 = arith.cmpi sle, %arg1, %c0_i32 : i32
    cf.cond_br %1, ^bb3, ^bb12(%c1_i32, %arg0, %arg1 : i32, i32, i32)
  ^bb3:  // pred: ^bb2
    %2 = arith.cmpi eq, %arg0, %c0_i32 : i32
    cf.cond_br %2, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %3 = arith.divsi %c1_i32, %c0_i32 : i32
    return %3 : i32
  ^bb5:  // pred: ^bb3
    %4 = arith.cmpi eq, %arg0, %c1_i32 : i32
    cf.cond_br %4, ^bb6, ^bb7
  ^bb6:  // pred: ^bb5
    return %c1_i32 : i32
  ^bb7:  // pred: ^bb5
    %5 = arith.cmpi eq, %arg0, %c-1_i32 : i32
    cf.cond_br %5, ^bb8, ^bb11
  ^bb8:  // pred: ^bb7
    %6 = arith.andi %arg1, %c1_i32 : i32
    %7 = arith.cmpi ne, %6, %c0_i32 : i32
    cf.cond_br %7, ^bb9, ^bb10
  ^bb9:  // pred: ^bb8
    return %c-1_i32 : i32
  ^bb10:  // pred: ^bb8
    return %c1_i32 : i32
  ^bb11:  // pred: ^bb7
    return %c0_i32 : i32
  ^bb12(%8: i32, %9: i32, %10: i32):  // 2 preds: ^bb2, ^bb16
    %11 = arith.andi %10, %c1_i32 : i32
    %12 = arith.cmpi ne, %11, %c0_i32 : i32
    cf.cond_br %12, ^bb13, ^bb14(%8 : i32)
  ^bb13:  // pred: ^bb12
    %13 = arith.muli %8, %9 : i32
    cf.br ^bb14(%13 : i32)
  ^bb14(%14: i32):  // 2 preds: ^bb12, ^bb13
    %15 = arith.shrui %10, %c1_i32 : i32
    %16 = arith.cmpi eq, %15, %c0_i32 : i32
    cf.cond_br %16, ^bb15, ^bb16
  ^bb15:  // pred: ^bb14
    return %14 : i32
  ^bb16:  // pred: ^bb14
    %17 = arith.muli %9, %9 : i32
    cf.br ^bb12(%14, %17, %15 : i32, i32, i32)
  }
  func.func private @__mlir_math_fpowi_f32_i64(%arg0: f32, %arg1: i64) -> f32 attributes {llvm.linkage = #llvm.linkage<linkonce_odr>} {
    %cst = arith.constant 1.000000e+00 : f32
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %0 = arith.cmpi eq, %arg1, %c0_i64 : i64
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %cst : f32
  ^bb2:  // pred: ^bb0
    %1 = arith.cmpi sle, %arg1, %c0_i64 : i64
    %2 = arith.cmpi eq, %arg1, %c-9223372036854775808_i64 : i64
    %3 = arith.subi %c0_i64, %arg1 : i64
    %4 = arith.select %1, %3, %arg1 : i64
    %5 = arith.select %2, %c9223372036854775807_i64, %4 : i64
    cf.br ^bb3(%cst, %arg0, %5 : f32, f32, i64)
  ^bb3(%6: f32, %7: f32, %8: i64):  // 2 preds: ^bb2, ^bb6
    %9 = arith.andi %8, %c1_i64 : i64
    %10 = arith.cmpi ne, %9, %c0_i64 : i64
    cf.cond_br %10, ^bb4, ^bb5(%6 : f32)
  ^bb4:  // pred: ^bb3
    %11 = arith.mulf %6, %7 : f32
    cf.br ^bb5(%11 : f32)
  ^bb5(%12: f32):  // 2 preds: ^bb3, ^bb4
    %13 = arith.shrui %8, %c1_i64 : i64
    %14 = arith.cmpi eq, %13, %c0_i64 : i64
    cf.cond_br %14, ^bb7(%12 : f32), ^bb6
  ^bb6:  // pred: ^bb5
    %15 = arith.mulf %7, %7 : f32
    cf.br ^bb3(%12, %15, %13 : f32, f32, i64)
  ^bb7(%16: f32):  // pred: ^bb5
    cf.cond_br %2, ^bb8, ^bb9(%16 : f32)
  ^bb8:  // pred: ^bb7
    %17 = arith.mulf %16, %arg0 : f32
    cf.br ^bb9(%17 : f32)
  ^bb9(%18: f32):  // 2 preds: ^bb7, ^bb8
    cf.cond_br %1, ^bb10, ^bb11(%18 : f32)
  ^bb10:  // pred: ^bb9
    %19 = arith.divf %cst, %18 : f32
    cf.br ^bb11(%19 : f32)
  ^bb11(%20: f32):  // 2 preds: ^bb9, ^bb10
    return %20 : f32
  }
  func.func private @__mlir_math_ctlz_i8(%arg0: i8) -> i8 attributes {llvm.linkage = #llvm.linkage<linkonce_odr>} {
    %c8_i8 = arith.constant 8 : i8
    %c0_i8 = arith.constant 0 : i8
    %0 = arith.cmpi eq, %arg0, %c0_i8 : i8
    %1 = scf.if %0 -> (i8) {
      scf.yield %c8_i8 : i8
    } else {
      %c1 = arith.constant 1 : index
      %c1_i8 = arith.constant 1 : i8
      %c8 = arith.constant 8 : index
      %c0_i8_0 = arith.constant 0 : i8
      %2:2 = scf.for %arg1 = %c1 to %c8 step %c1 iter_args(%arg2 = %arg0, %arg3 = %c0_i8_0) -> (i8, i8) {
        %3 = arith.cmpi slt, %arg2, %c0_i8 : i8
        %4:2 = scf.if %3 -> (i8, i8) {
          scf.yield %arg2, %arg3 : i8, i8
        } else {
          %5 = arith.addi %arg3, %c1_i8 : i8
          %6 = arith.shli %arg2, %c1_i8 : i8
          scf.yield %6, %5 : i8, i8
        }
        scf.yield %4#0, %4#1 : i8, i8
      }
      scf.yield %2#1 : i8
    }
    return %1 : i8
  }
}

//=== leading zeros stay unless asked for
func.func @f(%a: i32) {
  %0 = math.ctlz %a : i32
  return
}
//--- mlir-opt --convert-math-to-funcs
module {
  func.func @f(%arg0: i32) {
    %0 = math.ctlz %arg0 : i32
    return
  }
}
