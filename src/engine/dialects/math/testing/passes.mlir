//=== functions of the library
func.func @library(%x: f32, %h: f16, %v: vector<2xf64>) -> (f32, f16, vector<2xf64>, f32) {
  %a = math.log1p %x fastmath<afn> : f32
  %b = math.erf %h : f16
  %c = math.atan2 %v, %v : vector<2xf64>
  %d = math.expm1 %a fastmath<fast> : f32
  return %a, %b, %c, %d : f32, f16, vector<2xf64>, f32
}
//--- mlir-opt --convert-math-to-libm
module {
  func.func private @expm1f(f32) -> f32 attributes {llvm.readnone}
  func.func private @atan2(f64, f64) -> f64 attributes {llvm.readnone}
  func.func private @erff(f32) -> f32 attributes {llvm.readnone}
  func.func private @log1pf(f32) -> f32 attributes {llvm.readnone}
  func.func @library(%arg0: f32, %arg1: f16, %arg2: vector<2xf64>) -> (f32, f16, vector<2xf64>, f32) {
    %0 = call @log1pf(%arg0) : (f32) -> f32
    %1 = arith.extf %arg1 : f16 to f32
    %2 = call @erff(%1) : (f32) -> f32
    %3 = arith.truncf %2 : f32 to f16
    %cst = arith.constant dense<0.000000e+00> : vector<2xf64>
    %4 = vector.extract %arg2[0] : f64 from vector<2xf64>
    %5 = vector.extract %arg2[0] : f64 from vector<2xf64>
    %6 = call @atan2(%4, %5) : (f64, f64) -> f64
    %7 = vector.insert %6, %cst [0] : f64 into vector<2xf64>
    %8 = vector.extract %arg2[1] : f64 from vector<2xf64>
    %9 = vector.extract %arg2[1] : f64 from vector<2xf64>
    %10 = call @atan2(%8, %9) : (f64, f64) -> f64
    %11 = vector.insert %10, %7 [1] : f64 into vector<2xf64>
    %12 = call @expm1f(%0) : (f32) -> f32
    return %0, %3, %11, %12 : f32, f16, vector<2xf64>, f32
  }
}
//--- mlir-opt --convert-math-to-llvm
module {
  func.func @library(%arg0: f32, %arg1: f16, %arg2: vector<2xf64>) -> (f32, f16, vector<2xf64>, f32) {
    %0 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %1 = llvm.fadd %0, %arg0 {fastmathFlags = #llvm.fastmath<afn>} : f32
    %2 = llvm.intr.log(%1) {fastmathFlags = #llvm.fastmath<afn>} : (f32) -> f32
    %3 = math.erf %arg1 : f16
    %4 = llvm.intr.atan2(%arg2, %arg2) : (vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %5 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %6 = llvm.intr.exp(%2) {fastmathFlags = #llvm.fastmath<fast>} : (f32) -> f32
    %7 = llvm.fsub %6, %5 {fastmathFlags = #llvm.fastmath<fast>} : f32
    return %2, %3, %4, %7 : f32, f16, vector<2xf64>, f32
  }
}

//=== intrinsics
func.func @f(%a: i32, %x: f32) -> i1 {
  %0 = math.ctlz %a : i32
  %1 = math.absi %0 : i32
  %2 = math.fpowi %x, %1 : f32, i32
  %3 = math.isnan %2 : f32
  return %3 : i1
}
//--- mlir-opt --convert-math-to-llvm
module {
  func.func @f(%arg0: i32, %arg1: f32) -> i1 {
    %0 = "llvm.intr.ctlz"(%arg0) <{is_zero_poison = false}> : (i32) -> i32
    %1 = "llvm.intr.abs"(%0) <{is_int_min_poison = false}> : (i32) -> i32
    %2 = llvm.intr.powi(%arg1, %1) : (f32, i32) -> f32
    %3 = "llvm.intr.is.fpclass"(%2) <{bit = 3 : i32}> : (f32) -> i1
    return %3 : i1
  }
}

//=== constants fold inside their domain
func.func @f() -> (f32, f32, f32, f32) {
  %four = arith.constant 4.0 : f32
  %minus = arith.constant -2.5 : f32
  %0 = math.sqrt %four : f32
  %1 = math.sqrt %minus : f32
  %2 = math.roundeven %minus : f32
  %3 = math.powf %minus, %four : f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}
//--- mlir-opt --canonicalize
module {
  func.func @f() -> (f32, f32, f32, f32) {
    %cst = arith.constant 3.906250e+01 : f32
    %cst_0 = arith.constant -2.000000e+00 : f32
    %cst_1 = arith.constant -2.500000e+00 : f32
    %cst_2 = arith.constant 2.000000e+00 : f32
    %0 = math.sqrt %cst_1 : f32
    return %cst_2, %0, %cst_0, %cst : f32, f32, f32, f32
  }
}

//=== atan2 of two zeros
func.func @f() -> f32 {
  %n = arith.constant 0.0 : f32
  %r = math.atan2 %n, %n : f32
  return %r : f32
}
//--- mlir-opt --canonicalize | departs: atan2-of-zeros
module {
  func.func @f() -> f32 {
    %cst = arith.constant 0x7FC00000 : f32
    return %cst : f32
  }
}

//=== atan2 of two ones
func.func @f() -> f32 {
  %n = arith.constant 1.0 : f32
  %r = math.atan2 %n, %n : f32
  return %r : f32
}
//--- mlir-opt --canonicalize
module {
  func.func @f() -> f32 {
    %cst = arith.constant 0.785398185 : f32
    return %cst : f32
  }
}

//=== log1p of any number
func.func @f(%x: f32) -> f32 {
  %r = math.log1p %x : f32
  return %r : f32
}
//--- mlir-opt --convert-math-to-llvm | departs: small-operand
module {
  func.func @f(%arg0: f32) -> f32 {
    %0 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %1 = llvm.fadd %0, %arg0 : f32
    %2 = llvm.intr.log(%1) : (f32) -> f32
    return %2 : f32
  }
}
//--- mlir-opt --convert-math-to-llvm=approximate-log1p=false
module {
  func.func @f(%arg0: f32) -> f32 {
    %0 = math.log1p %arg0 : f32
    return %0 : f32
  }
}

//=== log1p that may be approximate
func.func @f(%x: f32) -> f32 {
  %r = math.log1p %x fastmath<afn> : f32
  return %r : f32
}
//--- mlir-opt --convert-math-to-llvm
module {
  func.func @f(%arg0: f32) -> f32 {
    %0 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %1 = llvm.fadd %0, %arg0 {fastmathFlags = #llvm.fastmath<afn>} : f32
    %2 = llvm.intr.log(%1) {fastmathFlags = #llvm.fastmath<afn>} : (f32) -> f32
    return %2 : f32
  }
}

//=== fma in a type that the library lacks
func.func @f(%n: bf16) -> bf16 {
  %r = math.fma %n, %n, %n : bf16
  return %r : bf16
}
//--- mlir-opt --convert-math-to-libm | departs: widened-fma
module {
  func.func private @fmaf(f32, f32, f32) -> f32 attributes {llvm.readnone}
  func.func @f(%arg0: bf16) -> bf16 {
    %0 = arith.extf %arg0 : bf16 to f32
    %1 = arith.extf %arg0 : bf16 to f32
    %2 = arith.extf %arg0 : bf16 to f32
    %3 = call @fmaf(%0, %1, %2) : (f32, f32, f32) -> f32
    %4 = arith.truncf %3 : f32 to bf16
    return %4 : bf16
  }
}

//=== fma in a type of the library
func.func @f(%n: f32) -> f32 {
  %r = math.fma %n, %n, %n : f32
  return %r : f32
}
//--- mlir-opt --convert-math-to-libm
module {
  func.func private @fmaf(f32, f32, f32) -> f32 attributes {llvm.readnone}
  func.func @f(%arg0: f32) -> f32 {
    %0 = call @fmaf(%arg0, %arg0, %arg0) : (f32, f32, f32) -> f32
    return %0 : f32
  }
}
