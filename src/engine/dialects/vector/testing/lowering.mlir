//=== printing scalars
func.func @print(%a: i1, %b: i8, %c: ui8, %d: index, %e: f16, %f: bf16, %g: f32, %h: f64, %i: i64, %j: si32) {
  vector.print %a : i1
  vector.print %b : i8 punctuation <comma>
  vector.print %c : ui8 punctuation <no_punctuation>
  vector.print %d : index
  vector.print %e : f16
  vector.print %f : bf16
  vector.print %g : f32
  vector.print %h : f64
  vector.print %i : i64
  vector.print %j : si32
  vector.print punctuation <open>
  vector.print punctuation <close>
  vector.print str "hi"
  vector.print str "hi"
  return
}
//--- mlir-opt --convert-vector-to-llvm
module {
  llvm.mlir.global private constant @vector_print_str_0(dense<[104, 105, 0]> : tensor<3xi8>) {addr_space = 0 : i32} : !llvm.array<3 x i8>
  llvm.func @printString(!llvm.ptr)
  llvm.mlir.global private constant @vector_print_str(dense<[104, 105, 0]> : tensor<3xi8>) {addr_space = 0 : i32} : !llvm.array<3 x i8>
  llvm.func @printClose()
  llvm.func @printOpen()
  llvm.func @printF64(f64)
  llvm.func @printF32(f32)
  llvm.func @printBF16(i16)
  llvm.func @printF16(i16)
  llvm.func @printU64(i64)
  llvm.func @printComma()
  llvm.func @printNewline()
  llvm.func @printI64(i64)
  func.func @print(%arg0: i1, %arg1: i8, %arg2: ui8, %arg3: index, %arg4: f16, %arg5: bf16, %arg6: f32, %arg7: f64, %arg8: i64, %arg9: si32) {
    %0 = builtin.unrealized_conversion_cast %arg9 : si32 to i32
    %1 = builtin.unrealized_conversion_cast %arg3 : index to i64
    %2 = builtin.unrealized_conversion_cast %arg2 : ui8 to i8
    %3 = arith.extui %arg0 : i1 to i64
    llvm.call @printI64(%3) : (i64) -> ()
    llvm.call @printNewline() : () -> ()
    %4 = arith.extsi %arg1 : i8 to i64
    llvm.call @printI64(%4) : (i64) -> ()
    llvm.call @printComma() : () -> ()
    %5 = arith.extui %2 : i8 to i64
    llvm.call @printU64(%5) : (i64) -> ()
    llvm.call @printU64(%1) : (i64) -> ()
    llvm.call @printNewline() : () -> ()
    %6 = llvm.bitcast %arg4 : f16 to i16
    llvm.call @printF16(%6) : (i16) -> ()
    llvm.call @printNewline() : () -> ()
    %7 = llvm.bitcast %arg5 : bf16 to i16
    llvm.call @printBF16(%7) : (i16) -> ()
    llvm.call @printNewline() : () -> ()
    llvm.call @printF32(%arg6) : (f32) -> ()
    llvm.call @printNewline() : () -> ()
    llvm.call @printF64(%arg7) : (f64) -> ()
    llvm.call @printNewline() : () -> ()
    llvm.call @printI64(%arg8) : (i64) -> ()
    llvm.call @printNewline() : () -> ()
    %8 = arith.extsi %0 : i32 to i64
    llvm.call @printI64(%8) : (i64) -> ()
    llvm.call @printNewline() : () -> ()
    llvm.call @printOpen() : () -> ()
    llvm.call @printClose() : () -> ()
    %9 = llvm.mlir.addressof @vector_print_str : !llvm.ptr
    %10 = llvm.getelementptr %9[0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<3 x i8>
    llvm.call @printString(%10) : (!llvm.ptr) -> ()
    %11 = llvm.mlir.addressof @vector_print_str_0 : !llvm.ptr
    %12 = llvm.getelementptr %11[0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<3 x i8>
    llvm.call @printString(%12) : (!llvm.ptr) -> ()
    return
  }
}
//--- mlir-opt --canonicalize
module {
  func.func @print(%arg0: i1, %arg1: i8, %arg2: ui8, %arg3: index, %arg4: f16, %arg5: bf16, %arg6: f32, %arg7: f64, %arg8: i64, %arg9: si32) {
    vector.print %arg0 : i1
    vector.print %arg1 : i8 punctuation <comma>
    vector.print %arg2 : ui8 punctuation <no_punctuation>
    vector.print %arg3 : index
    vector.print %arg4 : f16
    vector.print %arg5 : bf16
    vector.print %arg6 : f32
    vector.print %arg7 : f64
    vector.print %arg8 : i64
    vector.print %arg9 : si32
    vector.print punctuation <open>
    vector.print punctuation <close>
    vector.print str "hi"
    vector.print str "hi"
    return
  }
}

//=== broadcasts
func.func @b0(%s: f32) -> (vector<4xf32>, vector<2x3xf32>, vector<f32>, vector<[4]xf32>) {
  %0 = vector.broadcast %s : f32 to vector<4xf32>
  %1 = vector.broadcast %s : f32 to vector<2x3xf32>
  %2 = vector.broadcast %s : f32 to vector<f32>
  %3 = vector.broadcast %s : f32 to vector<[4]xf32>
  return %0, %1, %2, %3 : vector<4xf32>, vector<2x3xf32>, vector<f32>, vector<[4]xf32>
}
func.func @b1(%s: vector<3xf32>) -> vector<2x2x3xf32> {
  %0 = vector.broadcast %s : vector<3xf32> to vector<2x2x3xf32>
  return %0 : vector<2x2x3xf32>
}
func.func @b2(%s: vector<1xf32>) -> vector<2x3xf32> {
  %0 = vector.broadcast %s : vector<1xf32> to vector<2x3xf32>
  return %0 : vector<2x3xf32>
}
func.func @b3(%s: vector<2x1xf32>) -> vector<2x3xf32> {
  %0 = vector.broadcast %s : vector<2x1xf32> to vector<2x3xf32>
  return %0 : vector<2x3xf32>
}
func.func @b4(%s: vector<1x3xf32>, %z: vector<f32>) -> (vector<2x3xf32>, vector<2x2xf32>) {
  %0 = vector.broadcast %s : vector<1x3xf32> to vector<2x3xf32>
  %1 = vector.broadcast %z : vector<f32> to vector<2x2xf32>
  return %0, %1 : vector<2x3xf32>, vector<2x2xf32>
}
//--- mlir-opt --convert-vector-to-llvm
module {
  func.func @b0(%arg0: f32) -> (vector<4xf32>, vector<2x3xf32>, vector<f32>, vector<[4]xf32>) {
    %0 = llvm.mlir.poison : vector<4xf32>
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.insertelement %arg0, %0[%1 : i32] : vector<4xf32>
    %3 = llvm.shufflevector %2, %0 [0, 0, 0, 0] : vector<4xf32> 
    %4 = llvm.mlir.poison : !llvm.array<2 x vector<3xf32>>
    %5 = llvm.mlir.poison : vector<3xf32>
    %6 = llvm.mlir.constant(0 : i32) : i32
    %7 = llvm.insertelement %arg0, %5[%6 : i32] : vector<3xf32>
    %8 = llvm.shufflevector %7, %7 [0, 0, 0] : vector<3xf32> 
    %9 = llvm.insertvalue %8, %4[0] : !llvm.array<2 x vector<3xf32>> 
    %10 = llvm.insertvalue %8, %9[1] : !llvm.array<2 x vector<3xf32>> 
    %11 = builtin.unrealized_conversion_cast %10 : !llvm.array<2 x vector<3xf32>> to vector<2x3xf32>
    %12 = llvm.mlir.poison : vector<1xf32>
    %13 = llvm.mlir.constant(0 : i32) : i32
    %14 = llvm.insertelement %arg0, %12[%13 : i32] : vector<1xf32>
    %15 = builtin.unrealized_conversion_cast %14 : vector<1xf32> to vector<f32>
    %16 = llvm.mlir.poison : vector<[4]xf32>
    %17 = llvm.mlir.constant(0 : i32) : i32
    %18 = llvm.insertelement %arg0, %16[%17 : i32] : vector<[4]xf32>
    %19 = llvm.shufflevector %18, %16 [0, 0, 0, 0] : vector<[4]xf32> 
    return %3, %11, %15, %19 : vector<4xf32>, vector<2x3xf32>, vector<f32>, vector<[4]xf32>
  }
  func.func @b1(%arg0: vector<3xf32>) -> vector<2x2x3xf32> {
    %0 = ub.poison : vector<2x2x3xf32>
    %1 = builtin.unrealized_conversion_cast %0 : vector<2x2x3xf32> to !llvm.array<2 x array<2 x vector<3xf32>>>
    %2 = ub.poison : vector<2x3xf32>
    %3 = builtin.unrealized_conversion_cast %2 : vector<2x3xf32> to !llvm.array<2 x vector<3xf32>>
    %4 = llvm.insertvalue %arg0, %3[0] : !llvm.array<2 x vector<3xf32>> 
    %5 = llvm.insertvalue %arg0, %4[1] : !llvm.array<2 x vector<3xf32>> 
    %6 = llvm.insertvalue %5, %1[0] : !llvm.array<2 x array<2 x vector<3xf32>>> 
    %7 = llvm.insertvalue %5, %6[1] : !llvm.array<2 x array<2 x vector<3xf32>>> 
    %8 = builtin.unrealized_conversion_cast %7 : !llvm.array<2 x array<2 x vector<3xf32>>> to vector<2x2x3xf32>
    return %8 : vector<2x2x3xf32>
  }
  func.func @b2(%arg0: vector<1xf32>) -> vector<2x3xf32> {
    %0 = ub.poison : vector<2x3xf32>
    %1 = builtin.unrealized_conversion_cast %0 : vector<2x3xf32> to !llvm.array<2 x vector<3xf32>>
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.extractelement %arg0[%2 : i64] : vector<1xf32>
    %4 = llvm.mlir.poison : vector<3xf32>
    %5 = llvm.mlir.constant(0 : i32) : i32
    %6 = llvm.insertelement %3, %4[%5 : i32] : vector<3xf32>
    %7 = llvm.shufflevector %6, %4 [0, 0, 0] : vector<3xf32> 
    %8 = llvm.insertvalue %7, %1[0] : !llvm.array<2 x vector<3xf32>> 
    %9 = llvm.insertvalue %7, %8[1] : !llvm.array<2 x vector<3xf32>> 
    %10 = builtin.unrealized_conversion_cast %9 : !llvm.array<2 x vector<3xf32>> to vector<2x3xf32>
    return %10 : vector<2x3xf32>
  }
  func.func @b3(%arg0: vector<2x1xf32>) -> vector<2x3xf32> {
    %0 = builtin.unrealized_conversion_cast %arg0 : vector<2x1xf32> to !llvm.array<2 x vector<1xf32>>
    %1 = ub.poison : vector<2x3xf32>
    %2 = builtin.unrealized_conversion_cast %1 : vector<2x3xf32> to !llvm.array<2 x vector<3xf32>>
    %3 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<1xf32>> 
    %4 = llvm.mlir.constant(0 : i64) : i64
    %5 = llvm.extractelement %3[%4 : i64] : vector<1xf32>
    %6 = llvm.mlir.poison : vector<3xf32>
    %7 = llvm.mlir.constant(0 : i32) : i32
    %8 = llvm.insertelement %5, %6[%7 : i32] : vector<3xf32>
    %9 = llvm.shufflevector %8, %6 [0, 0, 0] : vector<3xf32> 
    %10 = llvm.insertvalue %9, %2[0] : !llvm.array<2 x vector<3xf32>> 
    %11 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<1xf32>> 
    %12 = llvm.mlir.constant(0 : i64) : i64
    %13 = llvm.extractelement %11[%12 : i64] : vector<1xf32>
    %14 = llvm.mlir.poison : vector<3xf32>
    %15 = llvm.mlir.constant(0 : i32) : i32
    %16 = llvm.insertelement %13, %14[%15 : i32] : vector<3xf32>
    %17 = llvm.shufflevector %16, %14 [0, 0, 0] : vector<3xf32> 
    %18 = llvm.insertvalue %17, %10[1] : !llvm.array<2 x vector<3xf32>> 
    %19 = builtin.unrealized_conversion_cast %18 : !llvm.array<2 x vector<3xf32>> to vector<2x3xf32>
    return %19 : vector<2x3xf32>
  }
  func.func @b4(%arg0: vector<1x3xf32>, %arg1: vector<f32>) -> (vector<2x3xf32>, vector<2x2xf32>) {
    %0 = builtin.unrealized_conversion_cast %arg1 : vector<f32> to vector<1xf32>
    %1 = builtin.unrealized_conversion_cast %arg0 : vector<1x3xf32> to !llvm.array<1 x vector<3xf32>>
    %2 = ub.poison : vector<2x2xf32>
    %3 = builtin.unrealized_conversion_cast %2 : vector<2x2xf32> to !llvm.array<2 x vector<2xf32>>
    %4 = ub.poison : vector<2x3xf32>
    %5 = builtin.unrealized_conversion_cast %4 : vector<2x3xf32> to !llvm.array<2 x vector<3xf32>>
    %6 = llvm.extractvalue %1[0] : !llvm.array<1 x vector<3xf32>> 
    %7 = llvm.insertvalue %6, %5[0] : !llvm.array<2 x vector<3xf32>> 
    %8 = llvm.insertvalue %6, %7[1] : !llvm.array<2 x vector<3xf32>> 
    %9 = builtin.unrealized_conversion_cast %8 : !llvm.array<2 x vector<3xf32>> to vector<2x3xf32>
    %10 = llvm.mlir.constant(0 : i64) : i64
    %11 = llvm.extractelement %0[%10 : i64] : vector<1xf32>
    %12 = llvm.mlir.poison : vector<2xf32>
    %13 = llvm.mlir.constant(0 : i32) : i32
    %14 = llvm.insertelement %11, %12[%13 : i32] : vector<2xf32>
    %15 = llvm.shufflevector %14, %12 [0, 0] : vector<2xf32> 
    %16 = llvm.insertvalue %15, %3[0] : !llvm.array<2 x vector<2xf32>> 
    %17 = llvm.insertvalue %15, %16[1] : !llvm.array<2 x vector<2xf32>> 
    %18 = builtin.unrealized_conversion_cast %17 : !llvm.array<2 x vector<2xf32>> to vector<2x2xf32>
    return %9, %18 : vector<2x3xf32>, vector<2x2xf32>
  }
}
//--- mlir-opt --canonicalize
module {
  func.func @b0(%arg0: f32) -> (vector<4xf32>, vector<2x3xf32>, vector<f32>, vector<[4]xf32>) {
    %0 = vector.broadcast %arg0 : f32 to vector<4xf32>
    %1 = vector.broadcast %arg0 : f32 to vector<2x3xf32>
    %2 = vector.broadcast %arg0 : f32 to vector<f32>
    %3 = vector.broadcast %arg0 : f32 to vector<[4]xf32>
    return %0, %1, %2, %3 : vector<4xf32>, vector<2x3xf32>, vector<f32>, vector<[4]xf32>
  }
  func.func @b1(%arg0: vector<3xf32>) -> vector<2x2x3xf32> {
    %0 = vector.broadcast %arg0 : vector<3xf32> to vector<2x2x3xf32>
    return %0 : vector<2x2x3xf32>
  }
  func.func @b2(%arg0: vector<1xf32>) -> vector<2x3xf32> {
    %0 = vector.broadcast %arg0 : vector<1xf32> to vector<2x3xf32>
    return %0 : vector<2x3xf32>
  }
  func.func @b3(%arg0: vector<2x1xf32>) -> vector<2x3xf32> {
    %0 = vector.broadcast %arg0 : vector<2x1xf32> to vector<2x3xf32>
    return %0 : vector<2x3xf32>
  }
  func.func @b4(%arg0: vector<1x3xf32>, %arg1: vector<f32>) -> (vector<2x3xf32>, vector<2x2xf32>) {
    %0 = vector.broadcast %arg0 : vector<1x3xf32> to vector<2x3xf32>
    %1 = vector.broadcast %arg1 : vector<f32> to vector<2x2xf32>
    return %0, %1 : vector<2x3xf32>, vector<2x2xf32>
  }
}

//=== reductions
func.func @red(%a: vector<3xf32>, %b: vector<3xi32>, %x: f32, %y: i32) {
  %0 = vector.reduction <add>, %a : vector<3xf32> into f32
  %1 = vector.reduction <mul>, %a, %x fastmath<fast> : vector<3xf32> into f32
  %2 = vector.reduction <minnumf>, %a, %x : vector<3xf32> into f32
  %3 = vector.reduction <maximumf>, %a, %x fastmath<nnan> : vector<3xf32> into f32
  %4 = vector.reduction <add>, %b, %y : vector<3xi32> into i32
  %5 = vector.reduction <minui>, %b, %y : vector<3xi32> into i32
  %6 = vector.reduction <maxsi>, %b, %y : vector<3xi32> into i32
  %7 = vector.reduction <xor>, %b : vector<3xi32> into i32
  %8 = vector.reduction <mul>, %a : vector<3xf32> into f32
  "test.op"(%0,%1,%2,%3,%4,%5,%6,%7,%8) : (f32,f32,f32,f32,i32,i32,i32,i32,f32) -> ()
  return
}
//--- mlir-opt --convert-vector-to-llvm
module {
  func.func @red(%arg0: vector<3xf32>, %arg1: vector<3xi32>, %arg2: f32, %arg3: i32) {
    %0 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    %1 = "llvm.intr.vector.reduce.fadd"(%0, %arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<3xf32>) -> f32
    %2 = "llvm.intr.vector.reduce.fmul"(%arg2, %arg0) <{fastmathFlags = #llvm.fastmath<fast>}> : (f32, vector<3xf32>) -> f32
    %3 = llvm.intr.vector.reduce.fmin(%arg0) : (vector<3xf32>) -> f32
    %4 = llvm.intr.minnum(%3, %arg2) : (f32, f32) -> f32
    %5 = llvm.intr.vector.reduce.fmaximum(%arg0) {fastmathFlags = #llvm.fastmath<nnan>} : (vector<3xf32>) -> f32
    %6 = llvm.intr.maximum(%5, %arg2) : (f32, f32) -> f32
    %7 = "llvm.intr.vector.reduce.add"(%arg1) : (vector<3xi32>) -> i32
    %8 = llvm.add %arg3, %7 : i32
    %9 = "llvm.intr.vector.reduce.umin"(%arg1) : (vector<3xi32>) -> i32
    %10 = llvm.icmp "ule" %arg3, %9 : i32
    %11 = llvm.select %10, %arg3, %9 : i1, i32
    %12 = "llvm.intr.vector.reduce.smax"(%arg1) : (vector<3xi32>) -> i32
    %13 = llvm.icmp "sge" %arg3, %12 : i32
    %14 = llvm.select %13, %arg3, %12 : i1, i32
    %15 = "llvm.intr.vector.reduce.xor"(%arg1) : (vector<3xi32>) -> i32
    %16 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %17 = "llvm.intr.vector.reduce.fmul"(%16, %arg0) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<3xf32>) -> f32
    "test.op"(%1, %2, %4, %6, %8, %11, %14, %15, %17) : (f32, f32, f32, f32, i32, i32, i32, i32, f32) -> ()
    return
  }
}
//--- mlir-opt --canonicalize
module {
  func.func @red(%arg0: vector<3xf32>, %arg1: vector<3xi32>, %arg2: f32, %arg3: i32) {
    %0 = vector.reduction <add>, %arg0 : vector<3xf32> into f32
    %1 = vector.reduction <mul>, %arg0, %arg2 fastmath<fast> : vector<3xf32> into f32
    %2 = vector.reduction <minnumf>, %arg0, %arg2 : vector<3xf32> into f32
    %3 = vector.reduction <maximumf>, %arg0, %arg2 fastmath<nnan> : vector<3xf32> into f32
    %4 = vector.reduction <add>, %arg1, %arg3 : vector<3xi32> into i32
    %5 = vector.reduction <minui>, %arg1, %arg3 : vector<3xi32> into i32
    %6 = vector.reduction <maxsi>, %arg1, %arg3 : vector<3xi32> into i32
    %7 = vector.reduction <xor>, %arg1 : vector<3xi32> into i32
    %8 = vector.reduction <mul>, %arg0 : vector<3xf32> into f32
    "test.op"(%0, %1, %2, %3, %4, %5, %6, %7, %8) : (f32, f32, f32, f32, i32, i32, i32, i32, f32) -> ()
    return
  }
}

//=== extracting and inserting
func.func @ext(%a: vector<2x3x4xf32>, %z: vector<f32>, %i: index, %r: vector<4xf32>) {
  %0 = vector.extract %a[1] : vector<3x4xf32> from vector<2x3x4xf32>
  %1 = vector.extract %a[1, 1, 2] : f32 from vector<2x3x4xf32>
  %2 = vector.extract %a[1, 1, %i] : f32 from vector<2x3x4xf32>
  %3 = vector.extract %a[%i, 1] : vector<4xf32> from vector<2x3x4xf32>
  %4 = vector.extract %z[] : f32 from vector<f32>
  %5 = vector.insert %1, %a[0, 1, 2] : f32 into vector<2x3x4xf32>
  %6 = vector.insert %r, %a[0, 1] : vector<4xf32> into vector<2x3x4xf32>
  %7 = vector.insert %1, %z[] : f32 into vector<f32>
  %8 = vector.insert %1, %r[%i] : f32 into vector<4xf32>
  "test.op"(%0,%1,%2,%3,%4,%5,%6,%7,%8) : (vector<3x4xf32>,f32,f32,vector<4xf32>,f32,vector<2x3x4xf32>,vector<2x3x4xf32>,vector<f32>,vector<4xf32>) -> ()
  return
}
//--- mlir-opt --convert-vector-to-llvm
module {
  func.func @ext(%arg0: vector<2x3x4xf32>, %arg1: vector<f32>, %arg2: index, %arg3: vector<4xf32>) {
    %0 = builtin.unrealized_conversion_cast %arg1 : vector<f32> to vector<1xf32>
    %1 = builtin.unrealized_conversion_cast %arg2 : index to i64
    %2 = builtin.unrealized_conversion_cast %arg0 : vector<2x3x4xf32> to !llvm.array<2 x array<3 x vector<4xf32>>>
    %3 = llvm.extractvalue %2[1] : !llvm.array<2 x array<3 x vector<4xf32>>> 
    %4 = builtin.unrealized_conversion_cast %3 : !llvm.array<3 x vector<4xf32>> to vector<3x4xf32>
    %5 = llvm.extractvalue %2[1, 1] : !llvm.array<2 x array<3 x vector<4xf32>>> 
    %6 = llvm.mlir.constant(2 : i64) : i64
    %7 = llvm.extractelement %5[%6 : i64] : vector<4xf32>
    %8 = llvm.extractvalue %2[1, 1] : !llvm.array<2 x array<3 x vector<4xf32>>> 
    %9 = llvm.extractelement %8[%1 : i64] : vector<4xf32>
    %10 = vector.extract %arg0[%arg2, 1] : vector<4xf32> from vector<2x3x4xf32>
    %11 = llvm.mlir.constant(0 : i64) : i64
    %12 = llvm.extractelement %0[%11 : i64] : vector<1xf32>
    %13 = llvm.extractvalue %2[0, 1] : !llvm.array<2 x array<3 x vector<4xf32>>> 
    %14 = llvm.mlir.constant(2 : i64) : i64
    %15 = llvm.insertelement %7, %13[%14 : i64] : vector<4xf32>
    %16 = llvm.insertvalue %15, %2[0, 1] : !llvm.array<2 x array<3 x vector<4xf32>>> 
    %17 = builtin.unrealized_conversion_cast %16 : !llvm.array<2 x array<3 x vector<4xf32>>> to vector<2x3x4xf32>
    %18 = llvm.insertvalue %arg3, %2[0, 1] : !llvm.array<2 x array<3 x vector<4xf32>>> 
    %19 = builtin.unrealized_conversion_cast %18 : !llvm.array<2 x array<3 x vector<4xf32>>> to vector<2x3x4xf32>
    %20 = llvm.mlir.constant(0 : i64) : i64
    %21 = llvm.insertelement %7, %0[%20 : i64] : vector<1xf32>
    %22 = builtin.unrealized_conversion_cast %21 : vector<1xf32> to vector<f32>
    %23 = llvm.insertelement %7, %arg3[%1 : i64] : vector<4xf32>
    "test.op"(%4, %7, %9, %10, %12, %17, %19, %22, %23) : (vector<3x4xf32>, f32, f32, vector<4xf32>, f32, vector<2x3x4xf32>, vector<2x3x4xf32>, vector<f32>, vector<4xf32>) -> ()
    return
  }
}
//--- mlir-opt --canonicalize
module {
  func.func @ext(%arg0: vector<2x3x4xf32>, %arg1: vector<f32>, %arg2: index, %arg3: vector<4xf32>) {
    %0 = vector.extract %arg0[1] : vector<3x4xf32> from vector<2x3x4xf32>
    %1 = vector.extract %arg0[1, 1, 2] : f32 from vector<2x3x4xf32>
    %2 = vector.extract %arg0[1, 1, %arg2] : f32 from vector<2x3x4xf32>
    %3 = vector.extract %arg0[%arg2, 1] : vector<4xf32> from vector<2x3x4xf32>
    %4 = vector.extract %arg1[] : f32 from vector<f32>
    %5 = vector.insert %1, %arg0 [0, 1, 2] : f32 into vector<2x3x4xf32>
    %6 = vector.insert %arg3, %arg0 [0, 1] : vector<4xf32> into vector<2x3x4xf32>
    %7 = vector.broadcast %1 : f32 to vector<f32>
    %8 = vector.insert %1, %arg3 [%arg2] : f32 into vector<4xf32>
    "test.op"(%0, %1, %2, %3, %4, %5, %6, %7, %8) : (vector<3x4xf32>, f32, f32, vector<4xf32>, f32, vector<2x3x4xf32>, vector<2x3x4xf32>, vector<f32>, vector<4xf32>) -> ()
    return
  }
}

//=== shuffles
func.func @shuf(%a: vector<2xf32>, %b: vector<3xf32>, %c: vector<2x2xf32>, %z: vector<f32>) {
  %0 = vector.shuffle %a, %a [0, 3, -1] : vector<2xf32>, vector<2xf32>
  %1 = vector.shuffle %a, %b [4, 0] : vector<2xf32>, vector<3xf32>
  %2 = vector.shuffle %c, %c [3, 0] : vector<2x2xf32>, vector<2x2xf32>
  %3 = vector.shuffle %z, %z [1, 0] : vector<f32>, vector<f32>
  %4 = vector.bitcast %a : vector<2xf32> to vector<4xi16>
  %5 = vector.bitcast %c : vector<2x2xf32> to vector<2x4xi16>
  "test.op"(%0,%1,%2,%3,%4,%5) : (vector<3xf32>,vector<2xf32>,vector<2x2xf32>,vector<2xf32>,vector<4xi16>,vector<2x4xi16>) -> ()
  return
}
//--- mlir-opt --convert-vector-to-llvm
module {
  func.func @shuf(%arg0: vector<2xf32>, %arg1: vector<3xf32>, %arg2: vector<2x2xf32>, %arg3: vector<f32>) {
    %0 = builtin.unrealized_conversion_cast %arg3 : vector<f32> to vector<1xf32>
    %1 = builtin.unrealized_conversion_cast %arg2 : vector<2x2xf32> to !llvm.array<2 x vector<2xf32>>
    %2 = ub.poison : vector<2x4xi16>
    %3 = builtin.unrealized_conversion_cast %2 : vector<2x4xi16> to !llvm.array<2 x vector<4xi16>>
    %4 = llvm.shufflevector %arg0, %arg0 [0, 3, -1] : vector<2xf32> 
    %5 = llvm.mlir.poison : vector<2xf32>
    %6 = llvm.mlir.constant(2 : index) : i64
    %7 = llvm.extractelement %arg1[%6 : i64] : vector<3xf32>
    %8 = llvm.mlir.constant(0 : index) : i64
    %9 = llvm.insertelement %7, %5[%8 : i64] : vector<2xf32>
    %10 = llvm.mlir.constant(0 : index) : i64
    %11 = llvm.extractelement %arg0[%10 : i64] : vector<2xf32>
    %12 = llvm.mlir.constant(1 : index) : i64
    %13 = llvm.insertelement %11, %9[%12 : i64] : vector<2xf32>
    %14 = llvm.mlir.poison : !llvm.array<2 x vector<2xf32>>
    %15 = llvm.extractvalue %1[1] : !llvm.array<2 x vector<2xf32>> 
    %16 = llvm.insertvalue %15, %14[0] : !llvm.array<2 x vector<2xf32>> 
    %17 = llvm.extractvalue %1[0] : !llvm.array<2 x vector<2xf32>> 
    %18 = llvm.insertvalue %17, %16[1] : !llvm.array<2 x vector<2xf32>> 
    %19 = builtin.unrealized_conversion_cast %18 : !llvm.array<2 x vector<2xf32>> to vector<2x2xf32>
    %20 = llvm.shufflevector %0, %0 [1, 0] : vector<1xf32> 
    %21 = llvm.bitcast %arg0 : vector<2xf32> to vector<4xi16>
    %22 = llvm.extractvalue %1[0] : !llvm.array<2 x vector<2xf32>> 
    %23 = llvm.bitcast %22 : vector<2xf32> to vector<4xi16>
    %24 = llvm.insertvalue %23, %3[0] : !llvm.array<2 x vector<4xi16>> 
    %25 = llvm.extractvalue %1[1] : !llvm.array<2 x vector<2xf32>> 
    %26 = llvm.bitcast %25 : vector<2xf32> to vector<4xi16>
    %27 = llvm.insertvalue %26, %24[1] : !llvm.array<2 x vector<4xi16>> 
    %28 = builtin.unrealized_conversion_cast %27 : !llvm.array<2 x vector<4xi16>> to vector<2x4xi16>
    "test.op"(%4, %13, %19, %20, %21, %28) : (vector<3xf32>, vector<2xf32>, vector<2x2xf32>, vector<2xf32>, vector<4xi16>, vector<2x4xi16>) -> ()
    return
  }
}
//--- mlir-opt --canonicalize
module {
  func.func @shuf(%arg0: vector<2xf32>, %arg1: vector<3xf32>, %arg2: vector<2x2xf32>, %arg3: vector<f32>) {
    %0 = vector.shuffle %arg0, %arg0 [0, 3, -1] : vector<2xf32>, vector<2xf32>
    %1 = vector.shuffle %arg0, %arg1 [4, 0] : vector<2xf32>, vector<3xf32>
    %2 = vector.shuffle %arg2, %arg2 [3, 0] : vector<2x2xf32>, vector<2x2xf32>
    %3 = vector.shuffle %arg3, %arg3 [1, 0] : vector<f32>, vector<f32>
    %4 = vector.bitcast %arg0 : vector<2xf32> to vector<4xi16>
    %5 = vector.bitcast %arg2 : vector<2x2xf32> to vector<2x4xi16>
    "test.op"(%0, %1, %2, %3, %4, %5) : (vector<3xf32>, vector<2xf32>, vector<2x2xf32>, vector<2xf32>, vector<4xi16>, vector<2x4xi16>) -> ()
    return
  }
}

//=== vectors from elements
func.func @from(%a: f32, %b: f32) {
  %0 = vector.from_elements %a, %b : vector<2xf32>
  %1 = vector.from_elements %a, %b, %b, %a : vector<2x2xf32>
  %2 = vector.from_elements %a : vector<f32>
  %3 = vector.from_elements %a, %a : vector<2xf32>
  "test.op"(%0,%1,%2,%3) : (vector<2xf32>,vector<2x2xf32>,vector<f32>,vector<2xf32>) -> ()
  return
}
//--- mlir-opt --convert-vector-to-llvm
module {
  func.func @from(%arg0: f32, %arg1: f32) {
    %0 = ub.poison : vector<2x2xf32>
    %1 = builtin.unrealized_conversion_cast %0 : vector<2x2xf32> to !llvm.array<2 x vector<2xf32>>
    %2 = llvm.mlir.poison : vector<2xf32>
    %3 = llvm.mlir.constant(0 : i64) : i64
    %4 = llvm.insertelement %arg0, %2[%3 : i64] : vector<2xf32>
    %5 = llvm.mlir.constant(1 : i64) : i64
    %6 = llvm.insertelement %arg1, %4[%5 : i64] : vector<2xf32>
    %7 = llvm.mlir.poison : vector<2xf32>
    %8 = llvm.mlir.constant(0 : i64) : i64
    %9 = llvm.insertelement %arg0, %7[%8 : i64] : vector<2xf32>
    %10 = llvm.mlir.constant(1 : i64) : i64
    %11 = llvm.insertelement %arg1, %9[%10 : i64] : vector<2xf32>
    %12 = llvm.insertvalue %11, %1[0] : !llvm.array<2 x vector<2xf32>> 
    %13 = llvm.mlir.poison : vector<2xf32>
    %14 = llvm.mlir.constant(0 : i64) : i64
    %15 = llvm.insertelement %arg1, %13[%14 : i64] : vector<2xf32>
    %16 = llvm.mlir.constant(1 : i64) : i64
    %17 = llvm.insertelement %arg0, %15[%16 : i64] : vector<2xf32>
    %18 = llvm.insertvalue %17, %12[1] : !llvm.array<2 x vector<2xf32>> 
    %19 = builtin.unrealized_conversion_cast %18 : !llvm.array<2 x vector<2xf32>> to vector<2x2xf32>
    %20 = llvm.mlir.poison : vector<1xf32>
    %21 = llvm.mlir.constant(0 : i64) : i64
    %22 = llvm.insertelement %arg0, %20[%21 : i64] : vector<1xf32>
    %23 = builtin.unrealized_conversion_cast %22 : vector<1xf32> to vector<f32>
    %24 = llvm.mlir.poison : vector<2xf32>
    %25 = llvm.mlir.constant(0 : i64) : i64
    %26 = llvm.insertelement %arg0, %24[%25 : i64] : vector<2xf32>
    %27 = llvm.mlir.constant(1 : i64) : i64
    %28 = llvm.insertelement %arg0, %26[%27 : i64] : vector<2xf32>
    "test.op"(%6, %19, %23, %28) : (vector<2xf32>, vector<2x2xf32>, vector<f32>, vector<2xf32>) -> ()
    return
  }
}
//--- mlir-opt --canonicalize
module {
  func.func @from(%arg0: f32, %arg1: f32) {
    %0 = vector.from_elements %arg0, %arg1 : vector<2xf32>
    %1 = vector.from_elements %arg0, %arg1, %arg1, %arg0 : vector<2x2xf32>
    %2 = vector.broadcast %arg0 : f32 to vector<f32>
    %3 = vector.broadcast %arg0 : f32 to vector<2xf32>
    "test.op"(%0, %1, %2, %3) : (vector<2xf32>, vector<2x2xf32>, vector<f32>, vector<2xf32>) -> ()
    return
  }
}

//=== masks
func.func @mask(%m: i16, %n: i16) {
  %i = arith.index_cast %m : i16 to index
  %j = arith.index_cast %n : i16 to index
  %0 = vector.create_mask %i : vector<4xi1>
  %1 = vector.create_mask %i, %j : vector<2x4xi1>
  %2 = vector.constant_mask [2] : vector<4xi1>
  %3 = vector.constant_mask [2, 2] : vector<3x4xi1>
  %4 = vector.create_mask %i : vector<i1>
  %5 = vector.create_mask %i : vector<[4]xi1>
  %6 = vector.constant_mask [4] : vector<[4]xi1>
  "test.op"(%0,%1,%2,%3,%4,%5,%6) : (vector<4xi1>,vector<2x4xi1>,vector<4xi1>,vector<3x4xi1>,vector<i1>,vector<[4]xi1>,vector<[4]xi1>) -> ()
  return
}
//--- mlir-opt --convert-vector-to-llvm
module {
  func.func @mask(%arg0: i16, %arg1: i16) {
    %cst = arith.constant dense<true> : vector<[4]xi1>
    %cst_0 = arith.constant dense<0> : vector<i32>
    %cst_1 = arith.constant dense<[[true, true, false, false], [true, true, false, false], [false, false, false, false]]> : vector<3x4xi1>
    %cst_2 = arith.constant dense<[true, true, false, false]> : vector<4xi1>
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst_3 = arith.constant dense<false> : vector<2x4xi1>
    %0 = builtin.unrealized_conversion_cast %cst_3 : vector<2x4xi1> to !llvm.array<2 x vector<4xi1>>
    %cst_4 = arith.constant dense<false> : vector<4xi1>
    %cst_5 = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
    %1 = arith.index_cast %arg0 : i16 to index
    %2 = arith.index_cast %arg1 : i16 to index
    %3 = arith.index_cast %1 : index to i32
    %4 = llvm.mlir.poison : vector<4xi32>
    %5 = llvm.mlir.constant(0 : i32) : i32
    %6 = llvm.insertelement %3, %4[%5 : i32] : vector<4xi32>
    %7 = llvm.shufflevector %6, %4 [0, 0, 0, 0] : vector<4xi32> 
    %8 = arith.cmpi sgt, %7, %cst_5 : vector<4xi32>
    %9 = arith.index_cast %2 : index to i32
    %10 = llvm.mlir.poison : vector<4xi32>
    %11 = llvm.mlir.constant(0 : i32) : i32
    %12 = llvm.insertelement %9, %10[%11 : i32] : vector<4xi32>
    %13 = llvm.shufflevector %12, %10 [0, 0, 0, 0] : vector<4xi32> 
    %14 = arith.cmpi sgt, %13, %cst_5 : vector<4xi32>
    %15 = arith.cmpi sgt, %1, %c0 : index
    %16 = arith.select %15, %14, %cst_4 : vector<4xi1>
    %17 = llvm.insertvalue %16, %0[0] : !llvm.array<2 x vector<4xi1>> 
    %18 = arith.cmpi sgt, %1, %c1 : index
    %19 = arith.select %18, %14, %cst_4 : vector<4xi1>
    %20 = llvm.insertvalue %19, %17[1] : !llvm.array<2 x vector<4xi1>> 
    %21 = builtin.unrealized_conversion_cast %20 : !llvm.array<2 x vector<4xi1>> to vector<2x4xi1>
    %22 = arith.index_cast %1 : index to i32
    %23 = llvm.mlir.poison : vector<1xi32>
    %24 = llvm.mlir.constant(0 : i32) : i32
    %25 = llvm.insertelement %22, %23[%24 : i32] : vector<1xi32>
    %26 = builtin.unrealized_conversion_cast %25 : vector<1xi32> to vector<i32>
    %27 = arith.cmpi sgt, %26, %cst_0 : vector<i32>
    %28 = llvm.intr.stepvector : vector<[4]xi32>
    %29 = arith.index_cast %1 : index to i32
    %30 = llvm.mlir.poison : vector<[4]xi32>
    %31 = llvm.mlir.constant(0 : i32) : i32
    %32 = llvm.insertelement %29, %30[%31 : i32] : vector<[4]xi32>
    %33 = llvm.shufflevector %32, %30 [0, 0, 0, 0] : vector<[4]xi32> 
    %34 = arith.cmpi slt, %28, %33 : vector<[4]xi32>
    "test.op"(%8, %21, %cst_2, %cst_1, %27, %34, %cst) : (vector<4xi1>, vector<2x4xi1>, vector<4xi1>, vector<3x4xi1>, vector<i1>, vector<[4]xi1>, vector<[4]xi1>) -> ()
    return
  }
}
//--- mlir-opt --canonicalize
module {
  func.func @mask(%arg0: i16, %arg1: i16) {
    %cst = arith.constant dense<true> : vector<[4]xi1>
    %0 = arith.index_cast %arg0 : i16 to index
    %1 = arith.index_cast %arg1 : i16 to index
    %2 = vector.create_mask %0 : vector<4xi1>
    %3 = vector.create_mask %0, %1 : vector<2x4xi1>
    %4 = vector.constant_mask [2] : vector<4xi1>
    %5 = vector.constant_mask [2, 2] : vector<3x4xi1>
    %6 = vector.create_mask %0 : vector<i1>
    %7 = vector.create_mask %0 : vector<[4]xi1>
    "test.op"(%2, %3, %4, %5, %6, %7, %cst) : (vector<4xi1>, vector<2x4xi1>, vector<4xi1>, vector<3x4xi1>, vector<i1>, vector<[4]xi1>, vector<[4]xi1>) -> ()
    return
  }
}

//=== loads and stores
func.func @mem(%m: memref<4x8xf32>, %i: index, %k: vector<4xi1>, %n: memref<?xindex>, %q: memref<?xvector<4xf32>>) {
  %0 = vector.load %m[%i, %i] : memref<4x8xf32>, vector<4xf32>
  vector.store %0, %m[%i, %i] {nontemporal = true, alignment = 16} : memref<4x8xf32>, vector<4xf32>
  %1 = vector.maskedload %m[%i, %i], %k, %0 : memref<4x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %m[%i, %i], %k, %1 : memref<4x8xf32>, vector<4xi1>, vector<4xf32>
  %2 = vector.load %m[%i, %i] : memref<4x8xf32>, vector<2x4xf32>
  %3 = vector.load %n[%i] : memref<?xindex>, vector<4xindex>
  %4 = vector.load %q[%i] : memref<?xvector<4xf32>>, vector<4xf32>
  "test.op"(%2, %3, %4) : (vector<2x4xf32>, vector<4xindex>, vector<4xf32>) -> ()
  return
}
//--- mlir-opt --convert-vector-to-llvm
module {
  func.func @mem(%arg0: memref<4x8xf32>, %arg1: index, %arg2: vector<4xi1>, %arg3: memref<?xindex>, %arg4: memref<?xvector<4xf32>>) {
    %0 = builtin.unrealized_conversion_cast %arg4 : memref<?xvector<4xf32>> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %1 = builtin.unrealized_conversion_cast %arg3 : memref<?xindex> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %2 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %3 = builtin.unrealized_conversion_cast %arg0 : memref<4x8xf32> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %4 = llvm.extractvalue %3[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %5 = llvm.mlir.constant(8 : index) : i64
    %6 = llvm.mul %2, %5 : i64
    %7 = llvm.add %6, %2 : i64
    %8 = llvm.getelementptr %4[%7] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %9 = llvm.load %8 {alignment = 4 : i64} : !llvm.ptr -> vector<4xf32>
    %10 = llvm.extractvalue %3[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %11 = llvm.mlir.constant(8 : index) : i64
    %12 = llvm.mul %2, %11 : i64
    %13 = llvm.add %12, %2 : i64
    %14 = llvm.getelementptr %10[%13] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %9, %14 {alignment = 16 : i64, nontemporal} : vector<4xf32>, !llvm.ptr
    %15 = llvm.extractvalue %3[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %16 = llvm.mlir.constant(8 : index) : i64
    %17 = llvm.mul %2, %16 : i64
    %18 = llvm.add %17, %2 : i64
    %19 = llvm.getelementptr %15[%18] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %20 = llvm.intr.masked.load %19, %arg2, %9 {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    %21 = llvm.extractvalue %3[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %22 = llvm.mlir.constant(8 : index) : i64
    %23 = llvm.mul %2, %22 : i64
    %24 = llvm.add %23, %2 : i64
    %25 = llvm.getelementptr %21[%24] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.intr.masked.store %20, %25, %arg2 {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
    %26 = vector.load %arg0[%arg1, %arg1] : memref<4x8xf32>, vector<2x4xf32>
    %27 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %28 = llvm.getelementptr %27[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    %29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> vector<4xi64>
    %30 = builtin.unrealized_conversion_cast %29 : vector<4xi64> to vector<4xindex>
    %31 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %32 = llvm.getelementptr %31[%2] : (!llvm.ptr, i64) -> !llvm.ptr, vector<4xf32>
    %33 = llvm.load %32 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf32>
    "test.op"(%26, %30, %33) : (vector<2x4xf32>, vector<4xindex>, vector<4xf32>) -> ()
    return
  }
}
//--- mlir-opt --canonicalize
module {
  func.func @mem(%arg0: memref<4x8xf32>, %arg1: index, %arg2: vector<4xi1>, %arg3: memref<?xindex>, %arg4: memref<?xvector<4xf32>>) {
    %0 = vector.load %arg0[%arg1, %arg1] : memref<4x8xf32>, vector<4xf32>
    vector.store %0, %arg0[%arg1, %arg1] {alignment = 16 : i64, nontemporal = true} : memref<4x8xf32>, vector<4xf32>
    %1 = vector.maskedload %arg0[%arg1, %arg1], %arg2, %0 : memref<4x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.maskedstore %arg0[%arg1, %arg1], %arg2, %1 : memref<4x8xf32>, vector<4xi1>, vector<4xf32>
    %2 = vector.load %arg0[%arg1, %arg1] : memref<4x8xf32>, vector<2x4xf32>
    %3 = vector.load %arg3[%arg1] : memref<?xindex>, vector<4xindex>
    %4 = vector.load %arg4[%arg1] : memref<?xvector<4xf32>>, vector<4xf32>
    "test.op"(%2, %3, %4) : (vector<2x4xf32>, vector<4xindex>, vector<4xf32>) -> ()
    return
  }
}

//=== shape casts
func.func @flatten(%v: vector<2x2x2xf32>) -> vector<8xf32> {
  %0 = vector.shape_cast %v : vector<2x2x2xf32> to vector<8xf32>
  return %0 : vector<8xf32>
}
func.func @rows(%v: vector<6xf32>) -> vector<3x2xf32> {
  %0 = vector.shape_cast %v : vector<6xf32> to vector<3x2xf32>
  return %0 : vector<3x2xf32>
}
//--- mlir-opt --convert-vector-to-llvm
module {
  func.func @flatten(%arg0: vector<2x2x2xf32>) -> vector<8xf32> {
    %0 = builtin.unrealized_conversion_cast %arg0 : vector<2x2x2xf32> to !llvm.array<2 x array<2 x vector<2xf32>>>
    %1 = ub.poison : vector<8xf32>
    %2 = llvm.extractvalue %0[0, 0] : !llvm.array<2 x array<2 x vector<2xf32>>> 
    %3 = llvm.shufflevector %2, %2 [0, 1, 0, 0, 0, 0, 0, 0] : vector<2xf32> 
    %4 = llvm.shufflevector %3, %1 [0, 1, 10, 11, 12, 13, 14, 15] : vector<8xf32> 
    %5 = llvm.extractvalue %0[0, 1] : !llvm.array<2 x array<2 x vector<2xf32>>> 
    %6 = llvm.shufflevector %5, %5 [0, 1, 0, 0, 0, 0, 0, 0] : vector<2xf32> 
    %7 = llvm.shufflevector %6, %4 [8, 9, 0, 1, 12, 13, 14, 15] : vector<8xf32> 
    %8 = llvm.extractvalue %0[1, 0] : !llvm.array<2 x array<2 x vector<2xf32>>> 
    %9 = llvm.shufflevector %8, %8 [0, 1, 0, 0, 0, 0, 0, 0] : vector<2xf32> 
    %10 = llvm.shufflevector %9, %7 [8, 9, 10, 11, 0, 1, 14, 15] : vector<8xf32> 
    %11 = llvm.extractvalue %0[1, 1] : !llvm.array<2 x array<2 x vector<2xf32>>> 
    %12 = llvm.shufflevector %11, %11 [0, 1, 0, 0, 0, 0, 0, 0] : vector<2xf32> 
    %13 = llvm.shufflevector %12, %10 [8, 9, 10, 11, 12, 13, 0, 1] : vector<8xf32> 
    return %13 : vector<8xf32>
  }
  func.func @rows(%arg0: vector<6xf32>) -> vector<3x2xf32> {
    %0 = ub.poison : vector<3x2xf32>
    %1 = builtin.unrealized_conversion_cast %0 : vector<3x2xf32> to !llvm.array<3 x vector<2xf32>>
    %2 = llvm.shufflevector %arg0, %arg0 [0, 1] : vector<6xf32> 
    %3 = llvm.insertvalue %2, %1[0] : !llvm.array<3 x vector<2xf32>> 
    %4 = llvm.shufflevector %arg0, %arg0 [2, 3] : vector<6xf32> 
    %5 = llvm.insertvalue %4, %3[1] : !llvm.array<3 x vector<2xf32>> 
    %6 = llvm.shufflevector %arg0, %arg0 [4, 5] : vector<6xf32> 
    %7 = llvm.insertvalue %6, %5[2] : !llvm.array<3 x vector<2xf32>> 
    %8 = builtin.unrealized_conversion_cast %7 : !llvm.array<3 x vector<2xf32>> to vector<3x2xf32>
    return %8 : vector<3x2xf32>
  }
}

//=== printing vectors
func.func @p(%a: vector<2x3xi1>, %b: vector<4xf32>, %c: vector<f32>, %d: vector<2xsi4>, %e: vector<[4]xi32>, %f: vector<2xi12>) {
  vector.print %a : vector<2x3xi1>
  vector.print %b : vector<4xf32> punctuation <comma>
  vector.print %c : vector<f32>
  vector.print %d : vector<2xsi4>
  vector.print %e : vector<[4]xi32>
  vector.print %f : vector<2xi12>
  return
}
func.func @q(%a: vector<2x3xf32>) {
  vector.print %a : vector<2x3xf32>
  return
}
//--- mlir-opt --convert-vector-to-scf
module {
  func.func @p(%arg0: vector<2x3xi1>, %arg1: vector<4xf32>, %arg2: vector<f32>, %arg3: vector<2xsi4>, %arg4: vector<[4]xi32>, %arg5: vector<2xi12>) {
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %0 = arith.extui %arg0 : vector<2x3xi1> to vector<2x3xi8>
    %1 = vector.shape_cast %0 : vector<2x3xi8> to vector<6xi8>
    vector.print punctuation <open>
    scf.for %arg6 = %c0 to %c2 step %c1 {
      vector.print punctuation <open>
      scf.for %arg7 = %c0 to %c3 step %c1 {
        %8 = arith.muli %arg6, %c3 : index
        %9 = arith.addi %arg7, %8 : index
        %10 = vector.extract %1[%9] : i8 from vector<6xi8>
        vector.print %10 : i8 punctuation <no_punctuation>
        %11 = arith.cmpi ult, %arg7, %c2 : index
        scf.if %11 {
          vector.print punctuation <comma>
        }
      }
      vector.print punctuation <close>
      %7 = arith.cmpi ult, %arg6, %c1 : index
      scf.if %7 {
        vector.print punctuation <comma>
      }
    }
    vector.print punctuation <close>
    vector.print
    vector.print punctuation <open>
    scf.for %arg6 = %c0 to %c4 step %c1 {
      %7 = vector.extract %arg1[%arg6] : f32 from vector<4xf32>
      vector.print %7 : f32 punctuation <no_punctuation>
      %8 = arith.cmpi ult, %arg6, %c3 : index
      scf.if %8 {
        vector.print punctuation <comma>
      }
    }
    vector.print punctuation <close>
    vector.print punctuation <comma>
    vector.print punctuation <open>
    scf.for %arg6 = %c0 to %c1 step %c1 {
      %7 = vector.extract %arg2[] : f32 from vector<f32>
      vector.print %7 : f32 punctuation <no_punctuation>
      %8 = arith.cmpi ult, %arg6, %c0 : index
      scf.if %8 {
        vector.print punctuation <comma>
      }
    }
    vector.print punctuation <close>
    vector.print
    %2 = vector.bitcast %arg3 : vector<2xsi4> to vector<2xi4>
    %3 = arith.extsi %2 : vector<2xi4> to vector<2xi8>
    %4 = vector.bitcast %3 : vector<2xi8> to vector<2xsi8>
    vector.print punctuation <open>
    scf.for %arg6 = %c0 to %c2 step %c1 {
      %7 = vector.extract %4[%arg6] : si8 from vector<2xsi8>
      vector.print %7 : si8 punctuation <no_punctuation>
      %8 = arith.cmpi ult, %arg6, %c1 : index
      scf.if %8 {
        vector.print punctuation <comma>
      }
    }
    vector.print punctuation <close>
    vector.print
    %vscale = vector.vscale
    %c4_vscale = arith.muli %vscale, %c4 : index
    %5 = arith.subi %c4_vscale, %c1 : index
    vector.print punctuation <open>
    scf.for %arg6 = %c0 to %c4_vscale step %c1 {
      %7 = vector.extract %arg4[%arg6] : i32 from vector<[4]xi32>
      vector.print %7 : i32 punctuation <no_punctuation>
      %8 = arith.cmpi ult, %arg6, %5 : index
      scf.if %8 {
        vector.print punctuation <comma>
      }
    }
    vector.print punctuation <close>
    vector.print
    %6 = arith.extsi %arg5 : vector<2xi12> to vector<2xi16>
    vector.print punctuation <open>
    scf.for %arg6 = %c0 to %c2 step %c1 {
      %7 = vector.extract %6[%arg6] : i16 from vector<2xi16>
      vector.print %7 : i16 punctuation <no_punctuation>
      %8 = arith.cmpi ult, %arg6, %c1 : index
      scf.if %8 {
        vector.print punctuation <comma>
      }
    }
    vector.print punctuation <close>
    vector.print
    return
  }
  func.func @q(%arg0: vector<2x3xf32>) {
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %0 = vector.shape_cast %arg0 : vector<2x3xf32> to vector<6xf32>
    vector.print punctuation <open>
    scf.for %arg1 = %c0 to %c2 step %c1 {
      vector.print punctuation <open>
      scf.for %arg2 = %c0 to %c3 step %c1 {
        %2 = arith.muli %arg1, %c3 : index
        %3 = arith.addi %arg2, %2 : index
        %4 = vector.extract %0[%3] : f32 from vector<6xf32>
        vector.print %4 : f32 punctuation <no_punctuation>
        %5 = arith.cmpi ult, %arg2, %c2 : index
        scf.if %5 {
          vector.print punctuation <comma>
        }
      }
      vector.print punctuation <close>
      %1 = arith.cmpi ult, %arg1, %c1 : index
      scf.if %1 {
        vector.print punctuation <comma>
      }
    }
    vector.print punctuation <close>
    vector.print
    return
  }
}

//=== a sum in any order
func.func @f(%v: vector<4xf32>) -> f32 {
  %r = vector.reduction <add>, %v : vector<4xf32> into f32
  return %r : f32
}
//--- mlir-opt --convert-vector-to-llvm=reassociate-fp-reductions
module {
  func.func @f(%arg0: vector<4xf32>) -> f32 {
    %0 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    %1 = "llvm.intr.vector.reduce.fadd"(%0, %arg0) <{fastmathFlags = #llvm.fastmath<reassoc>}> : (f32, vector<4xf32>) -> f32
    return %1 : f32
  }
}

//=== the alignment of the vector
func.func @f(%i: index, %j: index, %m: memref<4x?xf32>) -> vector<4xf32> {
  %r = vector.load %m[%i, %j] : memref<4x?xf32>, vector<4xf32>
  return %r : vector<4xf32>
}
//--- mlir-opt --convert-vector-to-llvm=use-vector-alignment
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: memref<4x?xf32>) -> vector<4xf32> {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg0 : index to i64
    %2 = builtin.unrealized_conversion_cast %arg2 : memref<4x?xf32> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %3 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %4 = llvm.extractvalue %2[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %5 = llvm.mul %1, %4 : i64
    %6 = llvm.add %5, %0 : i64
    %7 = llvm.getelementptr %3[%6] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %8 = llvm.load %7 {alignment = 16 : i64} : !llvm.ptr -> vector<4xf32>
    return %8 : vector<4xf32>
  }
}

//=== a mask of any count
func.func @f(%i: index) -> vector<4xi1> {
  %r = vector.create_mask %i : vector<4xi1>
  return %r : vector<4xi1>
}
//--- mlir-opt --convert-vector-to-llvm | departs: narrow-mask-count
module {
  func.func @f(%arg0: index) -> vector<4xi1> {
    %cst = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
    %0 = arith.index_cast %arg0 : index to i32
    %1 = llvm.mlir.poison : vector<4xi32>
    %2 = llvm.mlir.constant(0 : i32) : i32
    %3 = llvm.insertelement %0, %1[%2 : i32] : vector<4xi32>
    %4 = llvm.shufflevector %3, %1 [0, 0, 0, 0] : vector<4xi32> 
    %5 = arith.cmpi sgt, %4, %cst : vector<4xi32>
    return %5 : vector<4xi1>
  }
}
//--- mlir-opt --convert-vector-to-llvm=force-32bit-vector-indices=false
module {
  func.func @f(%arg0: index) -> vector<4xi1> {
    %cst = arith.constant dense<[0, 1, 2, 3]> : vector<4xi64>
    %0 = arith.index_cast %arg0 : index to i64
    %1 = llvm.mlir.poison : vector<4xi64>
    %2 = llvm.mlir.constant(0 : i32) : i32
    %3 = llvm.insertelement %0, %1[%2 : i32] : vector<4xi64>
    %4 = llvm.shufflevector %3, %1 [0, 0, 0, 0] : vector<4xi64> 
    %5 = arith.cmpi sgt, %4, %cst : vector<4xi64>
    return %5 : vector<4xi1>
  }
}

//=== a fused product
func.func @f(%v: vector<4xf32>) -> vector<4xf32> {
  %r = vector.fma %v, %v, %v : vector<4xf32>
  return %r : vector<4xf32>
}
//--- mlir-opt --convert-vector-to-llvm | departs: unfused-fma
module {
  func.func @f(%arg0: vector<4xf32>) -> vector<4xf32> {
    %0 = llvm.intr.fmuladd(%arg0, %arg0, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    return %0 : vector<4xf32>
  }
}

//=== lanes of less than a byte
func.func @f(%from: memref<4xi4>, %i: index) -> vector<4xi4> {
  %r = vector.load %from[%i] : memref<4xi4>, vector<4xi4>
  return %r : vector<4xi4>
}
//--- mlir-opt --convert-vector-to-llvm | departs: packed-lanes
module {
  func.func @f(%arg0: memref<4xi4>, %arg1: index) -> vector<4xi4> {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg0 : memref<4xi4> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %2 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %3 = llvm.getelementptr %2[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i4
    %4 = llvm.load %3 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi4>
    return %4 : vector<4xi4>
  }
}

//=== lanes of a byte
func.func @f(%from: memref<4xi8>, %i: index) -> vector<4xi8> {
  %r = vector.load %from[%i] : memref<4xi8>, vector<4xi8>
  return %r : vector<4xi8>
}
//--- mlir-opt --convert-vector-to-llvm
module {
  func.func @f(%arg0: memref<4xi8>, %arg1: index) -> vector<4xi8> {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg0 : memref<4xi8> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %2 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %3 = llvm.getelementptr %2[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %4 = llvm.load %3 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi8>
    return %4 : vector<4xi8>
  }
}
