//=== flags, comparisons and wide products
func.func @f(%a: i32, %b: i32, %x: f32, %y: f32) -> (i32, f32) {
  %0 = arith.addi %a, %b overflow<nuw> : i32
  %1:2 = arith.addui_extended %0, %b : i32, i1
  %2:2 = arith.mulsi_extended %1#0, %b : i32
  %3 = arith.cmpf oge, %x, %y fastmath<nnan> : f32
  %4 = arith.select %3, %2#0, %2#1 : i32
  %5 = arith.minnumf %x, %y : f32
  return %4, %5 : i32, f32
}
//--- mlir-opt --convert-arith-to-llvm
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: f32) -> (i32, f32) {
    %0 = llvm.add %arg0, %arg1 overflow<nuw> : i32
    %1 = "llvm.intr.uadd.with.overflow"(%0, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %2 = llvm.extractvalue %1[0] : !llvm.struct<(i32, i1)> 
    %3 = llvm.extractvalue %1[1] : !llvm.struct<(i32, i1)> 
    %4 = llvm.sext %2 : i32 to i64
    %5 = llvm.sext %arg1 : i32 to i64
    %6 = llvm.mul %4, %5 : i64
    %7 = llvm.trunc %6 : i64 to i32
    %8 = llvm.mlir.constant(32 : i64) : i64
    %9 = llvm.lshr %6, %8 : i64
    %10 = llvm.trunc %9 : i64 to i32
    %11 = llvm.fcmp "oge" %arg2, %arg3 {fastmathFlags = #llvm.fastmath<nnan>} : f32
    %12 = llvm.select %11, %7, %10 : i1, i32
    %13 = llvm.intr.minnum(%arg2, %arg3) : (f32, f32) -> f32
    return %12, %13 : i32, f32
  }
}

//=== index casts follow the width of an index
func.func @f(%a: i32, %i: index) -> i64 {
  %0 = arith.index_cast %a : i32 to index
  %1 = arith.muli %0, %i : index
  %2 = arith.index_castui %1 : index to i64
  return %2 : i64
}
//--- mlir-opt --convert-arith-to-llvm
module {
  func.func @f(%arg0: i32, %arg1: index) -> i64 {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %1 = llvm.sext %arg0 : i32 to i64
    %2 = llvm.mul %1, %0 : i64
    return %2 : i64
  }
}
//--- mlir-opt --convert-arith-to-llvm=index-bitwidth=32
module {
  func.func @f(%arg0: i32, %arg1: index) -> i64 {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i32
    %1 = llvm.mul %arg0, %0 : i32
    %2 = llvm.zext %1 : i32 to i64
    return %2 : i64
  }
}

//=== rounded divisions and extremes
func.func @f(%a: i32, %b: i32, %x: f32, %y: f32) -> (i32, i32, i32, i32, f32) {
  %ceildivsi = arith.ceildivsi %a, %b : i32
  %ceildivui = arith.ceildivui %a, %b : i32
  %floordivsi = arith.floordivsi %a, %b : i32
  %minsi = arith.minsi %a, %b : i32
  %maxnumf = arith.maxnumf %x, %y : f32
  return %ceildivsi, %ceildivui, %floordivsi, %minsi, %maxnumf : i32, i32, i32, i32, f32
}
//--- mlir-opt --arith-expand
module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: f32) -> (i32, i32, i32, i32, f32) {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.divsi %arg0, %arg1 : i32
    %1 = arith.muli %0, %arg1 : i32
    %2 = arith.cmpi ne, %arg0, %1 : i32
    %3 = arith.cmpi slt, %arg0, %c0_i32 : i32
    %4 = arith.cmpi slt, %arg1, %c0_i32 : i32
    %5 = arith.cmpi eq, %3, %4 : i1
    %6 = arith.andi %2, %5 : i1
    %7 = arith.addi %0, %c1_i32 : i32
    %8 = arith.select %6, %7, %0 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %9 = arith.cmpi eq, %arg0, %c0_i32_0 : i32
    %c1_i32_1 = arith.constant 1 : i32
    %10 = arith.subi %arg0, %c1_i32_1 : i32
    %11 = arith.divui %10, %arg1 : i32
    %12 = arith.addi %11, %c1_i32_1 : i32
    %13 = arith.select %9, %c0_i32_0, %12 : i32
    %14 = arith.divsi %arg0, %arg1 : i32
    %15 = arith.muli %14, %arg1 : i32
    %16 = arith.cmpi ne, %arg0, %15 : i32
    %c0_i32_2 = arith.constant 0 : i32
    %17 = arith.cmpi slt, %arg0, %c0_i32_2 : i32
    %18 = arith.cmpi slt, %arg1, %c0_i32_2 : i32
    %19 = arith.cmpi ne, %17, %18 : i1
    %20 = arith.andi %16, %19 : i1
    %c-1_i32 = arith.constant -1 : i32
    %21 = arith.addi %14, %c-1_i32 : i32
    %22 = arith.select %20, %21, %14 : i32
    %23 = arith.cmpi slt, %arg0, %arg1 : i32
    %24 = arith.select %23, %arg0, %arg1 : i32
    %25 = arith.cmpf ugt, %arg2, %arg3 : f32
    %26 = arith.select %25, %arg2, %arg3 : f32
    %27 = arith.cmpf uno, %arg2, %arg2 : f32
    %28 = arith.select %27, %arg3, %26 : f32
    return %8, %13, %22, %24, %28 : i32, i32, i32, i32, f32
  }
}

//=== bf16
func.func @f(%x: f32) -> f32 {
  %0 = arith.truncf %x : f32 to bf16
  %1 = arith.extf %0 : bf16 to f32
  return %1 : f32
}
//--- mlir-opt --arith-expand
module {
  func.func @f(%arg0: f32) -> f32 {
    %0 = arith.truncf %arg0 : f32 to bf16
    %1 = arith.extf %0 : bf16 to f32
    return %1 : f32
  }
}
//--- mlir-opt --arith-expand=include-bf16
module {
  func.func @f(%arg0: f32) -> f32 {
    %0 = arith.cmpf une, %arg0, %arg0 : f32
    %c32767_i32 = arith.constant 32767 : i32
    %c32704_i16 = arith.constant 32704 : i16
    %c16_i32 = arith.constant 16 : i32
    %c1_i32 = arith.constant 1 : i32
    %1 = arith.bitcast %arg0 : f32 to i32
    %2 = arith.shrui %1, %c16_i32 : i32
    %3 = arith.andi %2, %c1_i32 : i32
    %4 = arith.addi %3, %c32767_i32 : i32
    %5 = arith.addi %1, %4 : i32
    %6 = arith.shrui %5, %c16_i32 : i32
    %7 = arith.trunci %6 : i32 to i16
    %8 = arith.select %0, %c32704_i16, %7 : i16
    %9 = arith.bitcast %8 : i16 to bf16
    %10 = arith.bitcast %9 : bf16 to i16
    %11 = arith.extui %10 : i16 to i32
    %c16_i32_0 = arith.constant 16 : i32
    %12 = arith.shli %11, %c16_i32_0 : i32
    %13 = arith.bitcast %12 : i32 to f32
    return %13 : f32
  }
}

//=== a maximum of zeros
func.func @f(%x: f32, %y: f32) -> f32 {
  %r = arith.maximumf %x, %y : f32
  return %r : f32
}
//--- mlir-opt --arith-expand | departs: sign-of-zero
module {
  func.func @f(%arg0: f32, %arg1: f32) -> f32 {
    %0 = arith.cmpf ugt, %arg0, %arg1 : f32
    %1 = arith.select %0, %arg0, %arg1 : f32
    %2 = arith.cmpf uno, %arg1, %arg1 : f32
    %3 = arith.select %2, %arg1, %1 : f32
    return %3 : f32
  }
}

//=== a maximum where the sign of zero is free
func.func @f(%x: f32, %y: f32) -> f32 {
  %r = arith.maximumf %x, %y fastmath<nsz> : f32
  return %r : f32
}
//--- mlir-opt --arith-expand
module {
  func.func @f(%arg0: f32, %arg1: f32) -> f32 {
    %0 = arith.cmpf ugt, %arg0, %arg1 : f32
    %1 = arith.select %0, %arg0, %arg1 : f32
    %2 = arith.cmpf uno, %arg1, %arg1 : f32
    %3 = arith.select %2, %arg1, %1 : f32
    return %3 : f32
  }
}

//=== extending a scale
func.func @f(%s: f8E8M0FNU) -> f32 {
  %r = arith.extf %s : f8E8M0FNU to f32
  return %r : f32
}
//--- mlir-opt --arith-expand=include-f8e8m0 | departs: least-scale
module {
  func.func @f(%arg0: f8E8M0FNU) -> f32 {
    %0 = arith.bitcast %arg0 : f8E8M0FNU to i8
    %c-1_i8 = arith.constant -1 : i8
    %c-1_i32 = arith.constant -1 : i32
    %c23_i32 = arith.constant 23 : i32
    %1 = arith.extui %0 : i8 to i32
    %2 = arith.shli %1, %c23_i32 : i32
    %3 = arith.cmpi eq, %0, %c-1_i8 : i8
    %4 = arith.select %3, %c-1_i32, %2 : i32
    %5 = arith.bitcast %4 : i32 to f32
    return %5 : f32
  }
}
//--- mlir-opt --arith-expand
module {
  func.func @f(%arg0: f8E8M0FNU) -> f32 {
    %0 = arith.extf %arg0 : f8E8M0FNU to f32
    return %0 : f32
  }
}

//=== truncating to a scale
func.func @f(%x: f32) -> f8E8M0FNU {
  %r = arith.truncf %x : f32 to f8E8M0FNU
  return %r : f8E8M0FNU
}
//--- mlir-opt --arith-expand=include-f8e8m0 | departs: rounded-scale
module {
  func.func @f(%arg0: f32) -> f8E8M0FNU {
    %0 = arith.bitcast %arg0 : f32 to i32
    %c23_i32 = arith.constant 23 : i32
    %1 = arith.shrui %0, %c23_i32 : i32
    %2 = arith.trunci %1 : i32 to i8
    %3 = arith.bitcast %2 : i8 to f8E8M0FNU
    return %3 : f8E8M0FNU
  }
}

//=== scaling by a float
func.func @f(%n: f4E2M1FN, %s: f16) -> f32 {
  %r = arith.scaling_extf %n, %s : f4E2M1FN, f16 to f32
  return %r : f32
}
//--- mlir-opt --arith-expand | departs: scale-exponent
module {
  func.func @f(%arg0: f4E2M1FN, %arg1: f16) -> f32 {
    %0 = arith.truncf %arg1 : f16 to f8E8M0FNU
    %1 = arith.extf %0 : f8E8M0FNU to f32
    %2 = arith.extf %arg0 : f4E2M1FN to f32
    %3 = arith.mulf %2, %1 : f32
    return %3 : f32
  }
}

//=== scaling by a power of two
func.func @f(%n: f4E2M1FN, %s: f8E8M0FNU) -> f32 {
  %r = arith.scaling_extf %n, %s : f4E2M1FN, f8E8M0FNU to f32
  return %r : f32
}
//--- mlir-opt --arith-expand
module {
  func.func @f(%arg0: f4E2M1FN, %arg1: f8E8M0FNU) -> f32 {
    %0 = arith.extf %arg1 : f8E8M0FNU to f32
    %1 = arith.extf %arg0 : f4E2M1FN to f32
    %2 = arith.mulf %1, %0 : f32
    return %2 : f32
  }
}

//=== truncating to four bits
func.func @f(%x: f32) -> f4E2M1FN {
  %r = arith.truncf %x : f32 to f4E2M1FN
  return %r : f4E2M1FN
}
//--- mlir-opt --arith-expand=include-f4e2m1 | departs: rounded-float4
module {
  func.func @f(%arg0: f32) -> f4E2M1FN {
    %c1_i4 = arith.constant 1 : i4
    %c3_i4 = arith.constant 3 : i4
    %c22_i32 = arith.constant 22 : i32
    %c0_i8 = arith.constant 0 : i8
    %c-1_i8 = arith.constant -1 : i8
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant 6.000000e+00 : f32
    %cst_0 = arith.constant -6.000000e+00 : f32
    %0 = arith.cmpf ult, %arg0, %cst : f32
    %1 = arith.select %0, %arg0, %cst : f32
    %2 = arith.cmpf uno, %arg0, %arg0 : f32
    %3 = arith.select %2, %cst, %1 : f32
    %4 = arith.cmpf ugt, %3, %cst_0 : f32
    %5 = arith.select %4, %3, %cst_0 : f32
    %6 = arith.cmpf uno, %3, %3 : f32
    %7 = arith.select %6, %cst_0, %5 : f32
    %8 = arith.bitcast %7 : f32 to i32
    %c31_i32 = arith.constant 31 : i32
    %9 = arith.shrui %8, %c31_i32 : i32
    %10 = arith.trunci %9 : i32 to i4
    %11 = arith.shli %10, %c3_i4 : i4
    %c126_i32 = arith.constant 126 : i32
    %c23_i32 = arith.constant 23 : i32
    %12 = arith.shrui %8, %c23_i32 : i32
    %13 = arith.subi %12, %c126_i32 : i32
    %14 = arith.trunci %13 : i32 to i4
    %15 = arith.shli %14, %c1_i4 : i4
    %16 = arith.addi %11, %15 : i4
    %c4194304_i32 = arith.constant 4194304 : i32
    %17 = arith.andi %8, %c4194304_i32 : i32
    %18 = arith.shrui %17, %c22_i32 : i32
    %19 = arith.trunci %18 : i32 to i4
    %20 = arith.addi %16, %19 : i4
    %c8388607_i32 = arith.constant 8388607 : i32
    %21 = arith.trunci %13 : i32 to i8
    %22 = arith.cmpi sle, %21, %c0_i8 : i8
    %23 = arith.cmpi eq, %21, %c-1_i8 : i8
    %24 = arith.andi %8, %c8388607_i32 : i32
    %25 = arith.cmpi ugt, %24, %c0_i32 : i32
    %26 = arith.andi %23, %25 : i1
    %27 = arith.cmpi eq, %21, %c0_i8 : i8
    %c-1_i4 = arith.constant -1 : i4
    %c0_i4 = arith.constant 0 : i4
    %28 = arith.select %22, %c-1_i4, %20 : i4
    %29 = arith.select %26, %c0_i4, %28 : i4
    %30 = arith.select %27, %20, %29 : i4
    %c4194303_i32 = arith.constant 4194303 : i32
    %c2097152_i32 = arith.constant 2097152 : i32
    %31 = arith.andi %8, %c4194303_i32 : i32
    %32 = arith.cmpi uge, %31, %c2097152_i32 : i32
    %33 = arith.ori %32, %22 : i1
    %34 = arith.addi %30, %c1_i4 : i4
    %35 = arith.select %33, %34, %30 : i4
    %36 = arith.bitcast %35 : i4 to f4E2M1FN
    return %36 : f4E2M1FN
  }
}

//=== extending from four bits
func.func @f(%n: f4E2M1FN) -> f32 {
  %r = arith.extf %n : f4E2M1FN to f32
  return %r : f32
}
//--- mlir-opt --arith-expand=include-f4e2m1
module {
  func.func @f(%arg0: f4E2M1FN) -> f32 {
    %0 = arith.bitcast %arg0 : f4E2M1FN to i4
    %c0_i4 = arith.constant 0 : i4
    %c1_i4 = arith.constant 1 : i4
    %c2_i4 = arith.constant 2 : i4
    %c4_i4 = arith.constant 4 : i4
    %c7_i4 = arith.constant 7 : i4
    %1 = arith.andi %0, %c7_i4 : i4
    %c20_i32 = arith.constant 20 : i32
    %2 = arith.shli %1, %c2_i4 : i4
    %3 = arith.cmpi eq, %1, %c1_i4 : i4
    %4 = arith.select %3, %c0_i4, %2 : i4
    %5 = arith.extui %4 : i4 to i32
    %6 = arith.shli %5, %c20_i32 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1073741824_i32 = arith.constant 1073741824 : i32
    %c1056964608_i32 = arith.constant 1056964608 : i32
    %7 = arith.cmpi uge, %1, %c4_i4 : i4
    %8 = arith.select %7, %c1073741824_i32, %c1056964608_i32 : i32
    %9 = arith.cmpi eq, %1, %c0_i4 : i4
    %10 = arith.select %9, %c0_i32, %8 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c-8_i4 = arith.constant -8 : i4
    %11 = arith.cmpi uge, %0, %c-8_i4 : i4
    %12 = arith.select %11, %c-2147483648_i32, %c0_i32 : i32
    %13 = arith.addi %6, %10 : i32
    %14 = arith.addi %13, %12 : i32
    %15 = arith.bitcast %14 : i32 to f32
    return %15 : f32
  }
}
