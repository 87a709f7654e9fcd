//=== every operation
func.func @f(%a: i32, %b: i32, %x: f32, %y: f32, %v: vector<4xf32>) {
  %absf = math.absf %x : f32
  %acos = math.acos %x : f32
  %acosh = math.acosh %x : f32
  %asin = math.asin %x : f32
  %asinh = math.asinh %x : f32
  %atan = math.atan %x : f32
  %atanh = math.atanh %x : f32
  %cbrt = math.cbrt %x : f32
  %ceil = math.ceil %x : f32
  %cos = math.cos %x : f32
  %cosh = math.cosh %x : f32
  %erf = math.erf %x : f32
  %erfc = math.erfc %x : f32
  %exp = math.exp %x : f32
  %exp2 = math.exp2 %x : f32
  %expm1 = math.expm1 %x : f32
  %floor = math.floor %x : f32
  %log = math.log %x : f32
  %log10 = math.log10 %x : f32
  %log1p = math.log1p %x : f32
  %log2 = math.log2 %x : f32
  %round = math.round %x : f32
  %roundeven = math.roundeven %x : f32
  %rsqrt = math.rsqrt %x : f32
  %sin = math.sin %x : f32
  %sinh = math.sinh %x : f32
  %sqrt = math.sqrt %x : f32
  %tan = math.tan %x : f32
  %tanh = math.tanh %x : f32
  %trunc = math.trunc %x : f32
  %isfinite = math.isfinite %v : vector<4xf32>
  %isinf = math.isinf %v : vector<4xf32>
  %isnan = math.isnan %v : vector<4xf32>
  %isnormal = math.isnormal %v : vector<4xf32>
  %atan2 = math.atan2 %x, %y fastmath<afn> : f32
  %copysign = math.copysign %x, %y fastmath<afn> : f32
  %powf = math.powf %x, %y fastmath<afn> : f32
  %absi = math.absi %a : i32
  %ctlz = math.ctlz %a : i32
  %ctpop = math.ctpop %a : i32
  %cttz = math.cttz %a : i32
  %ipowi = math.ipowi %a, %b : i32
  %fpowi = math.fpowi %x, %a : f32, i32
  %fma = math.fma %x, %y, %x : f32
  %clampf = math.clampf %x to [%x, %y] : f32
  %both:2 = math.sincos %x : f32
  return
}
//--- mlir-opt
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: f32, %arg4: vector<4xf32>) {
    %0 = math.absf %arg2 : f32
    %1 = math.acos %arg2 : f32
    %2 = math.acosh %arg2 : f32
    %3 = math.asin %arg2 : f32
    %4 = math.asinh %arg2 : f32
    %5 = math.atan %arg2 : f32
    %6 = math.atanh %arg2 : f32
    %7 = math.cbrt %arg2 : f32
    %8 = math.ceil %arg2 : f32
    %9 = math.cos %arg2 : f32
    %10 = math.cosh %arg2 : f32
    %11 = math.erf %arg2 : f32
    %12 = math.erfc %arg2 : f32
    %13 = math.exp %arg2 : f32
    %14 = math.exp2 %arg2 : f32
    %15 = math.expm1 %arg2 : f32
    %16 = math.floor %arg2 : f32
    %17 = math.log %arg2 : f32
    %18 = math.log10 %arg2 : f32
    %19 = math.log1p %arg2 : f32
    %20 = math.log2 %arg2 : f32
    %21 = math.round %arg2 : f32
    %22 = math.roundeven %arg2 : f32
    %23 = math.rsqrt %arg2 : f32
    %24 = math.sin %arg2 : f32
    %25 = math.sinh %arg2 : f32
    %26 = math.sqrt %arg2 : f32
    %27 = math.tan %arg2 : f32
    %28 = math.tanh %arg2 : f32
    %29 = math.trunc %arg2 : f32
    %30 = math.isfinite %arg4 : vector<4xf32>
    %31 = math.isinf %arg4 : vector<4xf32>
    %32 = math.isnan %arg4 : vector<4xf32>
    %33 = math.isnormal %arg4 : vector<4xf32>
    %34 = math.atan2 %arg2, %arg3 fastmath<afn> : f32
    %35 = math.copysign %arg2, %arg3 fastmath<afn> : f32
    %36 = math.powf %arg2, %arg3 fastmath<afn> : f32
    %37 = math.absi %arg0 : i32
    %38 = math.ctlz %arg0 : i32
    %39 = math.ctpop %arg0 : i32
    %40 = math.cttz %arg0 : i32
    %41 = math.ipowi %arg0, %arg1 : i32
    %42 = math.fpowi %arg2, %arg0 : f32, i32
    %43 = math.fma %arg2, %arg3, %arg2 : f32
    %44 = math.clampf %arg2 to [%arg2, %arg3] : f32
    %sin, %cos = math.sincos %arg2 : f32
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, f32, f32, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: f32, %arg4: vector<4xf32>):
    %0 = "math.absf"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %1 = "math.acos"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %2 = "math.acosh"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %3 = "math.asin"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %4 = "math.asinh"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %5 = "math.atan"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %6 = "math.atanh"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %7 = "math.cbrt"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %8 = "math.ceil"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %9 = "math.cos"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %10 = "math.cosh"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %11 = "math.erf"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %12 = "math.erfc"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %13 = "math.exp"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %14 = "math.exp2"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %15 = "math.expm1"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %16 = "math.floor"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %17 = "math.log"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %18 = "math.log10"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %19 = "math.log1p"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %20 = "math.log2"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %21 = "math.round"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %22 = "math.roundeven"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %23 = "math.rsqrt"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %24 = "math.sin"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %25 = "math.sinh"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %26 = "math.sqrt"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %27 = "math.tan"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %28 = "math.tanh"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %29 = "math.trunc"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %30 = "math.isfinite"(%arg4) <{fastmath = #arith.fastmath<none>}> : (vector<4xf32>) -> vector<4xi1>
    %31 = "math.isinf"(%arg4) <{fastmath = #arith.fastmath<none>}> : (vector<4xf32>) -> vector<4xi1>
    %32 = "math.isnan"(%arg4) <{fastmath = #arith.fastmath<none>}> : (vector<4xf32>) -> vector<4xi1>
    %33 = "math.isnormal"(%arg4) <{fastmath = #arith.fastmath<none>}> : (vector<4xf32>) -> vector<4xi1>
    %34 = "math.atan2"(%arg2, %arg3) <{fastmath = #arith.fastmath<afn>}> : (f32, f32) -> f32
    %35 = "math.copysign"(%arg2, %arg3) <{fastmath = #arith.fastmath<afn>}> : (f32, f32) -> f32
    %36 = "math.powf"(%arg2, %arg3) <{fastmath = #arith.fastmath<afn>}> : (f32, f32) -> f32
    %37 = "math.absi"(%arg0) : (i32) -> i32
    %38 = "math.ctlz"(%arg0) : (i32) -> i32
    %39 = "math.ctpop"(%arg0) : (i32) -> i32
    %40 = "math.cttz"(%arg0) : (i32) -> i32
    %41 = "math.ipowi"(%arg0, %arg1) : (i32, i32) -> i32
    %42 = "math.fpowi"(%arg2, %arg0) <{fastmath = #arith.fastmath<none>}> : (f32, i32) -> f32
    %43 = "math.fma"(%arg2, %arg3, %arg2) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %44 = "math.clampf"(%arg2, %arg2, %arg3) <{fastmath = #arith.fastmath<none>}> : (f32, f32, f32) -> f32
    %45:2 = "math.sincos"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> (f32, f32)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
