//=== integers
func.func @f(%a: i32, %b: i32, %i: index, %j: index) {
  %k0 = arith.constant -7 : i32
  %k1 = arith.constant dense<[true, false]> : vector<2xi1>
  %addi = arith.addi %a, %b overflow<nsw, nuw> : i32
  %subi = arith.subi %a, %b overflow<nsw, nuw> : i32
  %muli = arith.muli %a, %b overflow<nsw, nuw> : i32
  %shli = arith.shli %a, %b overflow<nsw, nuw> : i32
  %divsi = arith.divsi %a, %b exact : i32
  %divui = arith.divui %a, %b exact : i32
  %shrsi = arith.shrsi %a, %b exact : i32
  %shrui = arith.shrui %a, %b exact : i32
  %ceildivsi = arith.ceildivsi %i, %j : index
  %ceildivui = arith.ceildivui %i, %j : index
  %floordivsi = arith.floordivsi %i, %j : index
  %remsi = arith.remsi %i, %j : index
  %remui = arith.remui %i, %j : index
  %andi = arith.andi %i, %j : index
  %ori = arith.ori %i, %j : index
  %xori = arith.xori %i, %j : index
  %maxsi = arith.maxsi %i, %j : index
  %maxui = arith.maxui %i, %j : index
  %minsi = arith.minsi %i, %j : index
  %minui = arith.minui %i, %j : index
  %sum, %carry = arith.addui_extended %a, %b : i32, i1
  %signed:2 = arith.mulsi_extended %a, %b : i32
  %unsigned:2 = arith.mului_extended %a, %b : i32
  %less = arith.cmpi ule, %a, %b : i32
  return
}
//--- mlir-opt
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index) {
    %c-7_i32 = arith.constant -7 : i32
    %cst = arith.constant dense<[true, false]> : vector<2xi1>
    %0 = arith.addi %arg0, %arg1 overflow<nsw, nuw> : i32
    %1 = arith.subi %arg0, %arg1 overflow<nsw, nuw> : i32
    %2 = arith.muli %arg0, %arg1 overflow<nsw, nuw> : i32
    %3 = arith.shli %arg0, %arg1 overflow<nsw, nuw> : i32
    %4 = arith.divsi %arg0, %arg1 exact : i32
    %5 = arith.divui %arg0, %arg1 exact : i32
    %6 = arith.shrsi %arg0, %arg1 exact : i32
    %7 = arith.shrui %arg0, %arg1 exact : i32
    %8 = arith.ceildivsi %arg2, %arg3 : index
    %9 = arith.ceildivui %arg2, %arg3 : index
    %10 = arith.floordivsi %arg2, %arg3 : index
    %11 = arith.remsi %arg2, %arg3 : index
    %12 = arith.remui %arg2, %arg3 : index
    %13 = arith.andi %arg2, %arg3 : index
    %14 = arith.ori %arg2, %arg3 : index
    %15 = arith.xori %arg2, %arg3 : index
    %16 = arith.maxsi %arg2, %arg3 : index
    %17 = arith.maxui %arg2, %arg3 : index
    %18 = arith.minsi %arg2, %arg3 : index
    %19 = arith.minui %arg2, %arg3 : index
    %sum, %overflow = arith.addui_extended %arg0, %arg1 : i32, i1
    %low, %high = arith.mulsi_extended %arg0, %arg1 : i32
    %low_0, %high_1 = arith.mului_extended %arg0, %arg1 : i32
    %20 = arith.cmpi ule, %arg0, %arg1 : i32
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index):
    %0 = "arith.constant"() <{value = -7 : i32}> : () -> i32
    %1 = "arith.constant"() <{value = dense<[true, false]> : vector<2xi1>}> : () -> vector<2xi1>
    %2 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<nsw, nuw>}> : (i32, i32) -> i32
    %3 = "arith.subi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<nsw, nuw>}> : (i32, i32) -> i32
    %4 = "arith.muli"(%arg0, %arg1) <{overflowFlags = #arith.overflow<nsw, nuw>}> : (i32, i32) -> i32
    %5 = "arith.shli"(%arg0, %arg1) <{overflowFlags = #arith.overflow<nsw, nuw>}> : (i32, i32) -> i32
    %6 = "arith.divsi"(%arg0, %arg1) <{isExact}> : (i32, i32) -> i32
    %7 = "arith.divui"(%arg0, %arg1) <{isExact}> : (i32, i32) -> i32
    %8 = "arith.shrsi"(%arg0, %arg1) <{isExact}> : (i32, i32) -> i32
    %9 = "arith.shrui"(%arg0, %arg1) <{isExact}> : (i32, i32) -> i32
    %10 = "arith.ceildivsi"(%arg2, %arg3) : (index, index) -> index
    %11 = "arith.ceildivui"(%arg2, %arg3) : (index, index) -> index
    %12 = "arith.floordivsi"(%arg2, %arg3) : (index, index) -> index
    %13 = "arith.remsi"(%arg2, %arg3) : (index, index) -> index
    %14 = "arith.remui"(%arg2, %arg3) : (index, index) -> index
    %15 = "arith.andi"(%arg2, %arg3) : (index, index) -> index
    %16 = "arith.ori"(%arg2, %arg3) : (index, index) -> index
    %17 = "arith.xori"(%arg2, %arg3) : (index, index) -> index
    %18 = "arith.maxsi"(%arg2, %arg3) : (index, index) -> index
    %19 = "arith.maxui"(%arg2, %arg3) : (index, index) -> index
    %20 = "arith.minsi"(%arg2, %arg3) : (index, index) -> index
    %21 = "arith.minui"(%arg2, %arg3) : (index, index) -> index
    %22:2 = "arith.addui_extended"(%arg0, %arg1) : (i32, i32) -> (i32, i1)
    %23:2 = "arith.mulsi_extended"(%arg0, %arg1) : (i32, i32) -> (i32, i32)
    %24:2 = "arith.mului_extended"(%arg0, %arg1) : (i32, i32) -> (i32, i32)
    %25 = "arith.cmpi"(%arg0, %arg1) <{predicate = 7 : i64}> : (i32, i32) -> i1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

//=== floats
func.func @f(%c: i1, %x: f32, %y: f32, %v: vector<4xf32>) {
  %tenth = arith.constant 0.1 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %addf = arith.addf %x, %y fastmath<nnan, ninf> : f32
  %subf = arith.subf %x, %y fastmath<nnan, ninf> : f32
  %mulf = arith.mulf %x, %y fastmath<nnan, ninf> : f32
  %divf = arith.divf %x, %y fastmath<nnan, ninf> : f32
  %remf = arith.remf %x, %y fastmath<nnan, ninf> : f32
  %maximumf = arith.maximumf %v, %v : vector<4xf32>
  %minimumf = arith.minimumf %v, %v : vector<4xf32>
  %maxnumf = arith.maxnumf %v, %v : vector<4xf32>
  %minnumf = arith.minnumf %v, %v : vector<4xf32>
  %negf = arith.negf %x fastmath<fast> : f32
  %less = arith.cmpf ult, %v, %v : vector<4xf32>
  %lanes = arith.select %less, %v, %v : vector<4xi1>, vector<4xf32>
  %whole = arith.select %c, %v, %v : vector<4xf32>
  return
}
//--- mlir-opt
module {
  func.func @f(%arg0: i1, %arg1: f32, %arg2: f32, %arg3: vector<4xf32>) {
    %cst = arith.constant 1.000000e-01 : f32
    %cst_0 = arith.constant 0x7FC00000 : f32
    %0 = arith.addf %arg1, %arg2 fastmath<nnan,ninf> : f32
    %1 = arith.subf %arg1, %arg2 fastmath<nnan,ninf> : f32
    %2 = arith.mulf %arg1, %arg2 fastmath<nnan,ninf> : f32
    %3 = arith.divf %arg1, %arg2 fastmath<nnan,ninf> : f32
    %4 = arith.remf %arg1, %arg2 fastmath<nnan,ninf> : f32
    %5 = arith.maximumf %arg3, %arg3 : vector<4xf32>
    %6 = arith.minimumf %arg3, %arg3 : vector<4xf32>
    %7 = arith.maxnumf %arg3, %arg3 : vector<4xf32>
    %8 = arith.minnumf %arg3, %arg3 : vector<4xf32>
    %9 = arith.negf %arg1 fastmath<fast> : f32
    %10 = arith.cmpf ult, %arg3, %arg3 : vector<4xf32>
    %11 = arith.select %10, %arg3, %arg3 : vector<4xi1>, vector<4xf32>
    %12 = arith.select %arg0, %arg3, %arg3 : vector<4xf32>
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "func.func"() <{function_type = (i1, f32, f32, vector<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: f32, %arg2: f32, %arg3: vector<4xf32>):
    %0 = "arith.constant"() <{value = 1.000000e-01 : f32}> : () -> f32
    %1 = "arith.constant"() <{value = 0x7FC00000 : f32}> : () -> f32
    %2 = "arith.addf"(%arg1, %arg2) <{fastmath = #arith.fastmath<nnan,ninf>}> : (f32, f32) -> f32
    %3 = "arith.subf"(%arg1, %arg2) <{fastmath = #arith.fastmath<nnan,ninf>}> : (f32, f32) -> f32
    %4 = "arith.mulf"(%arg1, %arg2) <{fastmath = #arith.fastmath<nnan,ninf>}> : (f32, f32) -> f32
    %5 = "arith.divf"(%arg1, %arg2) <{fastmath = #arith.fastmath<nnan,ninf>}> : (f32, f32) -> f32
    %6 = "arith.remf"(%arg1, %arg2) <{fastmath = #arith.fastmath<nnan,ninf>}> : (f32, f32) -> f32
    %7 = "arith.maximumf"(%arg3, %arg3) <{fastmath = #arith.fastmath<none>}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %8 = "arith.minimumf"(%arg3, %arg3) <{fastmath = #arith.fastmath<none>}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %9 = "arith.maxnumf"(%arg3, %arg3) <{fastmath = #arith.fastmath<none>}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %10 = "arith.minnumf"(%arg3, %arg3) <{fastmath = #arith.fastmath<none>}> : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %11 = "arith.negf"(%arg1) <{fastmath = #arith.fastmath<fast>}> : (f32) -> f32
    %12 = "arith.cmpf"(%arg3, %arg3) <{fastmath = #arith.fastmath<none>, predicate = 11 : i64}> : (vector<4xf32>, vector<4xf32>) -> vector<4xi1>
    %13 = "arith.select"(%12, %arg3, %arg3) : (vector<4xi1>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %14 = "arith.select"(%arg0, %arg3, %arg3) : (i1, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

//=== casts
func.func @f(%a: i32, %i: index, %x: f32) {
  %extsi = arith.extsi %a : i32 to i64
  %extui = arith.extui %a : i32 to i64
  %sitofp = arith.sitofp %a : i32 to f32
  %uitofp = arith.uitofp %a : i32 to f32
  %bitcast = arith.bitcast %a : i32 to f32
  %fptosi = arith.fptosi %x : f32 to i8
  %fptoui = arith.fptoui %x : f32 to i8
  %index_cast = arith.index_cast %i : index to i32
  %index_castui = arith.index_castui %i : index to i32
  %trunci = arith.trunci %a overflow<nuw> : i32 to i8
  %extf = arith.extf %x fastmath<contract> : f32 to f64
  %truncf = arith.truncf %x toward_zero : f32 to f8E8M0FNU
  %small = arith.scaling_truncf %x, %truncf : f32, f8E8M0FNU to f4E2M1FN
  %large = arith.scaling_extf %small, %truncf : f4E2M1FN, f8E8M0FNU to f32
  return
}
//--- mlir-opt
module {
  func.func @f(%arg0: i32, %arg1: index, %arg2: f32) {
    %0 = arith.extsi %arg0 : i32 to i64
    %1 = arith.extui %arg0 : i32 to i64
    %2 = arith.sitofp %arg0 : i32 to f32
    %3 = arith.uitofp %arg0 : i32 to f32
    %4 = arith.bitcast %arg0 : i32 to f32
    %5 = arith.fptosi %arg2 : f32 to i8
    %6 = arith.fptoui %arg2 : f32 to i8
    %7 = arith.index_cast %arg1 : index to i32
    %8 = arith.index_castui %arg1 : index to i32
    %9 = arith.trunci %arg0 overflow<nuw> : i32 to i8
    %10 = arith.extf %arg2 fastmath<contract> : f32 to f64
    %11 = arith.truncf %arg2 toward_zero : f32 to f8E8M0FNU
    %12 = arith.scaling_truncf %arg2, %11 : f32, f8E8M0FNU to f4E2M1FN
    %13 = arith.scaling_extf %12, %11 : f4E2M1FN, f8E8M0FNU to f32
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "func.func"() <{function_type = (i32, index, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: index, %arg2: f32):
    %0 = "arith.extsi"(%arg0) : (i32) -> i64
    %1 = "arith.extui"(%arg0) : (i32) -> i64
    %2 = "arith.sitofp"(%arg0) : (i32) -> f32
    %3 = "arith.uitofp"(%arg0) : (i32) -> f32
    %4 = "arith.bitcast"(%arg0) : (i32) -> f32
    %5 = "arith.fptosi"(%arg2) : (f32) -> i8
    %6 = "arith.fptoui"(%arg2) : (f32) -> i8
    %7 = "arith.index_cast"(%arg1) : (index) -> i32
    %8 = "arith.index_castui"(%arg1) : (index) -> i32
    %9 = "arith.trunci"(%arg0) <{overflowFlags = #arith.overflow<nuw>}> : (i32) -> i8
    %10 = "arith.extf"(%arg2) <{fastmath = #arith.fastmath<contract>}> : (f32) -> f64
    %11 = "arith.truncf"(%arg2) <{roundingmode = 3 : i32}> : (f32) -> f8E8M0FNU
    %12 = "arith.scaling_truncf"(%arg2, %11) : (f32, f8E8M0FNU) -> f4E2M1FN
    %13 = "arith.scaling_extf"(%12, %11) : (f4E2M1FN, f8E8M0FNU) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
