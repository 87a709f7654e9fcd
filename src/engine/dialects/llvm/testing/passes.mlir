//=== aggregates, casts and addresses fold
llvm.func @f(%a: i32, %p: !llvm.ptr) -> !llvm.ptr {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %none = llvm.mlir.poison : !llvm.struct<(i32, ptr)>
  %same = llvm.getelementptr %p[%zero] : (!llvm.ptr, i32) -> !llvm.ptr, i8
  %0 = llvm.insertvalue %same, %none[1] : !llvm.struct<(i32, ptr)>
  %1 = llvm.insertvalue %a, %0[0] : !llvm.struct<(i32, ptr)>
  %2 = llvm.extractvalue %1[1] : !llvm.struct<(i32, ptr)>
  %3 = llvm.addrspacecast %2 : !llvm.ptr to !llvm.ptr<1>
  %4 = llvm.addrspacecast %3 : !llvm.ptr<1> to !llvm.ptr
  llvm.return %4 : !llvm.ptr
}
//--- mlir-opt --canonicalize
module {
  llvm.func @f(%arg0: i32, %arg1: !llvm.ptr) -> !llvm.ptr {
    llvm.return %arg1 : !llvm.ptr
  }
}

//=== several dialects in one module
func.func private @unused() {
  return
}
func.func @integers(%a: i32, %b: i32, %i: index) -> (i32, i32, i1, index) {
  %zero = arith.constant 0 : i32
  %two = arith.constant 2 : i32
  %same = arith.addi %a, %zero : i32
  %x = arith.muli %two, %same overflow<nsw> : i32
  %y = arith.muli %two, %same overflow<nsw> : i32
  %floor = arith.floordivsi %x, %b : i32
  %most = arith.maxui %floor, %y : i32
  %bits = math.ctpop %most : i32
  %less = arith.cmpi slt, %two, %bits : i32
  %j = arith.index_cast %bits : i32 to index
  %k = index.ceildivs %j, %i
  return %most, %bits, %less, %k : i32, i32, i1, index
}
func.func @floats(%x: f32, %v: vector<2x2xf64>) -> (f32, vector<2x2xf64>) attributes {llvm.emit_c_interface} {
  %half = arith.constant 0.5 : f32
  %quarter = arith.mulf %half, %half : f32
  %root = math.rsqrt %x : f32
  %sum = arith.addf %root, %quarter fastmath<fast> : f32
  %negated = arith.negf %v : vector<2x2xf64>
  return %sum, %negated : f32, vector<2x2xf64>
}
func.func @branches(%c: i1, %a: i32) -> i32 {
  cf.cond_br %c, ^left, ^right
^left:
  cf.br ^join(%a : i32)
^right:
  %p = ub.poison : i32
  cf.assert %c, "no way"
  cf.br ^join(%p : i32)
^join(%r: i32):
  return %r : i32
}
//--- mlir-opt --canonicalize
module {
  func.func private @unused() {
    return
  }
  func.func @integers(%arg0: i32, %arg1: i32, %arg2: index) -> (i32, i32, i1, index) {
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.muli %arg0, %c2_i32 overflow<nsw> : i32
    %1 = arith.muli %arg0, %c2_i32 overflow<nsw> : i32
    %2 = arith.floordivsi %0, %arg1 : i32
    %3 = arith.maxui %2, %1 : i32
    %4 = math.ctpop %3 : i32
    %5 = arith.cmpi sgt, %4, %c2_i32 : i32
    %6 = arith.index_cast %4 : i32 to index
    %7 = index.ceildivs %6, %arg2
    return %3, %4, %5, %7 : i32, i32, i1, index
  }
  func.func @floats(%arg0: f32, %arg1: vector<2x2xf64>) -> (f32, vector<2x2xf64>) attributes {llvm.emit_c_interface} {
    %cst = arith.constant 2.500000e-01 : f32
    %0 = math.rsqrt %arg0 : f32
    %1 = arith.addf %0, %cst fastmath<fast> : f32
    %2 = arith.negf %arg1 : vector<2x2xf64>
    return %1, %2 : f32, vector<2x2xf64>
  }
  func.func @branches(%arg0: i1, %arg1: i32) -> i32 {
    %0 = ub.poison : i32
    %false = arith.constant false
    cf.cond_br %arg0, ^bb2(%arg1 : i32), ^bb1
  ^bb1:  // pred: ^bb0
    cf.assert %false, "no way"
    cf.br ^bb2(%0 : i32)
  ^bb2(%1: i32):  // 2 preds: ^bb0, ^bb1
    return %1 : i32
  }
}
//--- mlir-opt --cse
module {
  func.func private @unused() {
    return
  }
  func.func @integers(%arg0: i32, %arg1: i32, %arg2: index) -> (i32, i32, i1, index) {
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.addi %arg0, %c0_i32 : i32
    %1 = arith.muli %c2_i32, %0 overflow<nsw> : i32
    %2 = arith.floordivsi %1, %arg1 : i32
    %3 = arith.maxui %2, %1 : i32
    %4 = math.ctpop %3 : i32
    %5 = arith.cmpi slt, %c2_i32, %4 : i32
    %6 = arith.index_cast %4 : i32 to index
    %7 = index.ceildivs %6, %arg2
    return %3, %4, %5, %7 : i32, i32, i1, index
  }
  func.func @floats(%arg0: f32, %arg1: vector<2x2xf64>) -> (f32, vector<2x2xf64>) attributes {llvm.emit_c_interface} {
    %cst = arith.constant 5.000000e-01 : f32
    %0 = arith.mulf %cst, %cst : f32
    %1 = math.rsqrt %arg0 : f32
    %2 = arith.addf %1, %0 fastmath<fast> : f32
    %3 = arith.negf %arg1 : vector<2x2xf64>
    return %2, %3 : f32, vector<2x2xf64>
  }
  func.func @branches(%arg0: i1, %arg1: i32) -> i32 {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg1 : i32)
  ^bb2:  // pred: ^bb0
    %0 = ub.poison : i32
    cf.assert %arg0, "no way"
    cf.br ^bb3(%0 : i32)
  ^bb3(%1: i32):  // 2 preds: ^bb1, ^bb2
    return %1 : i32
  }
}
//--- mlir-opt --symbol-dce
module {
  func.func @integers(%arg0: i32, %arg1: i32, %arg2: index) -> (i32, i32, i1, index) {
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.addi %arg0, %c0_i32 : i32
    %1 = arith.muli %c2_i32, %0 overflow<nsw> : i32
    %2 = arith.muli %c2_i32, %0 overflow<nsw> : i32
    %3 = arith.floordivsi %1, %arg1 : i32
    %4 = arith.maxui %3, %2 : i32
    %5 = math.ctpop %4 : i32
    %6 = arith.cmpi slt, %c2_i32, %5 : i32
    %7 = arith.index_cast %5 : i32 to index
    %8 = index.ceildivs %7, %arg2
    return %4, %5, %6, %8 : i32, i32, i1, index
  }
  func.func @floats(%arg0: f32, %arg1: vector<2x2xf64>) -> (f32, vector<2x2xf64>) attributes {llvm.emit_c_interface} {
    %cst = arith.constant 5.000000e-01 : f32
    %0 = arith.mulf %cst, %cst : f32
    %1 = math.rsqrt %arg0 : f32
    %2 = arith.addf %1, %0 fastmath<fast> : f32
    %3 = arith.negf %arg1 : vector<2x2xf64>
    return %2, %3 : f32, vector<2x2xf64>
  }
  func.func @branches(%arg0: i1, %arg1: i32) -> i32 {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg1 : i32)
  ^bb2:  // pred: ^bb0
    %0 = ub.poison : i32
    cf.assert %arg0, "no way"
    cf.br ^bb3(%0 : i32)
  ^bb3(%1: i32):  // 2 preds: ^bb1, ^bb2
    return %1 : i32
  }
}
//--- mlir-opt --arith-expand
module {
  func.func private @unused() {
    return
  }
  func.func @integers(%arg0: i32, %arg1: i32, %arg2: index) -> (i32, i32, i1, index) {
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.addi %arg0, %c0_i32 : i32
    %1 = arith.muli %c2_i32, %0 overflow<nsw> : i32
    %2 = arith.muli %c2_i32, %0 overflow<nsw> : i32
    %3 = arith.divsi %1, %arg1 : i32
    %4 = arith.muli %3, %arg1 : i32
    %5 = arith.cmpi ne, %1, %4 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %6 = arith.cmpi slt, %1, %c0_i32_0 : i32
    %7 = arith.cmpi slt, %arg1, %c0_i32_0 : i32
    %8 = arith.cmpi ne, %6, %7 : i1
    %9 = arith.andi %5, %8 : i1
    %c-1_i32 = arith.constant -1 : i32
    %10 = arith.addi %3, %c-1_i32 : i32
    %11 = arith.select %9, %10, %3 : i32
    %12 = arith.cmpi ugt, %11, %2 : i32
    %13 = arith.select %12, %11, %2 : i32
    %14 = math.ctpop %13 : i32
    %15 = arith.cmpi slt, %c2_i32, %14 : i32
    %16 = arith.index_cast %14 : i32 to index
    %17 = index.ceildivs %16, %arg2
    return %13, %14, %15, %17 : i32, i32, i1, index
  }
  func.func @floats(%arg0: f32, %arg1: vector<2x2xf64>) -> (f32, vector<2x2xf64>) attributes {llvm.emit_c_interface} {
    %cst = arith.constant 5.000000e-01 : f32
    %0 = arith.mulf %cst, %cst : f32
    %1 = math.rsqrt %arg0 : f32
    %2 = arith.addf %1, %0 fastmath<fast> : f32
    %3 = arith.negf %arg1 : vector<2x2xf64>
    return %2, %3 : f32, vector<2x2xf64>
  }
  func.func @branches(%arg0: i1, %arg1: i32) -> i32 {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg1 : i32)
  ^bb2:  // pred: ^bb0
    %0 = ub.poison : i32
    cf.assert %arg0, "no way"
    cf.br ^bb3(%0 : i32)
  ^bb3(%1: i32):  // 2 preds: ^bb1, ^bb2
    return %1 : i32
  }
}
//--- mlir-opt --convert-arith-to-llvm
module {
  func.func private @unused() {
    return
  }
  func.func @integers(%arg0: i32, %arg1: i32, %arg2: index) -> (i32, i32, i1, index) {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(2 : i32) : i32
    %2 = llvm.mul %arg0, %1 overflow<nsw> : i32
    %3 = llvm.mul %arg0, %1 overflow<nsw> : i32
    %4 = llvm.sdiv %2, %arg1 : i32
    %5 = llvm.mul %4, %arg1 : i32
    %6 = llvm.icmp "ne" %2, %5 : i32
    %7 = llvm.mlir.constant(0 : i32) : i32
    %8 = llvm.icmp "slt" %2, %7 : i32
    %9 = llvm.icmp "slt" %arg1, %7 : i32
    %10 = llvm.icmp "ne" %8, %9 : i1
    %11 = llvm.and %6, %10 : i1
    %12 = llvm.mlir.constant(-1 : i32) : i32
    %13 = llvm.add %4, %12 : i32
    %14 = llvm.select %11, %13, %4 : i1, i32
    %15 = llvm.intr.umax(%14, %3) : (i32, i32) -> i32
    %16 = math.ctpop %15 : i32
    %17 = llvm.icmp "sgt" %16, %1 : i32
    %18 = llvm.sext %16 : i32 to i64
    %19 = builtin.unrealized_conversion_cast %18 : i64 to index
    %20 = index.ceildivs %19, %arg2
    return %15, %16, %17, %20 : i32, i32, i1, index
  }
  func.func @floats(%arg0: f32, %arg1: vector<2x2xf64>) -> (f32, vector<2x2xf64>) attributes {llvm.emit_c_interface} {
    %0 = builtin.unrealized_conversion_cast %arg1 : vector<2x2xf64> to !llvm.array<2 x vector<2xf64>>
    %1 = llvm.mlir.constant(5.000000e-01 : f32) : f32
    %2 = llvm.mlir.constant(2.500000e-01 : f32) : f32
    %3 = math.rsqrt %arg0 : f32
    %4 = llvm.fadd %3, %2 {fastmathFlags = #llvm.fastmath<fast>} : f32
    %5 = llvm.mlir.poison : !llvm.array<2 x vector<2xf64>>
    %6 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<2xf64>> 
    %7 = llvm.fneg %6 : vector<2xf64>
    %8 = llvm.insertvalue %7, %5[0] : !llvm.array<2 x vector<2xf64>> 
    %9 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<2xf64>> 
    %10 = llvm.fneg %9 : vector<2xf64>
    %11 = llvm.insertvalue %10, %8[1] : !llvm.array<2 x vector<2xf64>> 
    %12 = builtin.unrealized_conversion_cast %11 : !llvm.array<2 x vector<2xf64>> to vector<2x2xf64>
    return %4, %12 : f32, vector<2x2xf64>
  }
  func.func @branches(%arg0: i1, %arg1: i32) -> i32 {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg1 : i32)
  ^bb2:  // pred: ^bb0
    %0 = ub.poison : i32
    cf.assert %arg0, "no way"
    cf.br ^bb3(%0 : i32)
  ^bb3(%1: i32):  // 2 preds: ^bb1, ^bb2
    return %1 : i32
  }
}
//--- mlir-opt --convert-math-to-llvm
module {
  func.func private @unused() {
    return
  }
  func.func @integers(%arg0: i32, %arg1: i32, %arg2: index) -> (i32, i32, i1, index) {
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.muli %arg0, %c2_i32 overflow<nsw> : i32
    %1 = arith.muli %arg0, %c2_i32 overflow<nsw> : i32
    %2 = arith.floordivsi %0, %arg1 : i32
    %3 = arith.maxui %2, %1 : i32
    %4 = llvm.intr.ctpop(%3) : (i32) -> i32
    %5 = arith.cmpi sgt, %4, %c2_i32 : i32
    %6 = arith.index_cast %4 : i32 to index
    %7 = index.ceildivs %6, %arg2
    return %3, %4, %5, %7 : i32, i32, i1, index
  }
  func.func @floats(%arg0: f32, %arg1: vector<2x2xf64>) -> (f32, vector<2x2xf64>) attributes {llvm.emit_c_interface} {
    %cst = arith.constant 5.000000e-01 : f32
    %0 = arith.mulf %cst, %cst : f32
    %1 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %2 = llvm.intr.sqrt(%arg0) : (f32) -> f32
    %3 = llvm.fdiv %1, %2 : f32
    %4 = arith.addf %3, %0 fastmath<fast> : f32
    %5 = arith.negf %arg1 : vector<2x2xf64>
    return %4, %5 : f32, vector<2x2xf64>
  }
  func.func @branches(%arg0: i1, %arg1: i32) -> i32 {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg1 : i32)
  ^bb2:  // pred: ^bb0
    %0 = ub.poison : i32
    cf.assert %arg0, "no way"
    cf.br ^bb3(%0 : i32)
  ^bb3(%1: i32):  // 2 preds: ^bb1, ^bb2
    return %1 : i32
  }
}
//--- mlir-opt --convert-index-to-llvm
module {
  func.func private @unused() {
    return
  }
  func.func @integers(%arg0: i32, %arg1: i32, %arg2: index) -> (i32, i32, i1, index) {
    %0 = builtin.unrealized_conversion_cast %arg2 : index to i64
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %1 = arith.muli %arg0, %c2_i32 overflow<nsw> : i32
    %2 = arith.muli %arg0, %c2_i32 overflow<nsw> : i32
    %3 = arith.floordivsi %1, %arg1 : i32
    %4 = arith.maxui %3, %2 : i32
    %5 = math.ctpop %4 : i32
    %6 = arith.cmpi sgt, %5, %c2_i32 : i32
    %7 = arith.index_cast %5 : i32 to index
    %8 = builtin.unrealized_conversion_cast %7 : index to i64
    %9 = llvm.mlir.constant(0 : i64) : i64
    %10 = llvm.mlir.constant(1 : i64) : i64
    %11 = llvm.mlir.constant(-1 : i64) : i64
    %12 = llvm.icmp "sgt" %0, %9 : i64
    %13 = llvm.select %12, %11, %10 : i1, i64
    %14 = llvm.add %8, %13 : i64
    %15 = llvm.sdiv %14, %0 : i64
    %16 = llvm.add %15, %10 : i64
    %17 = llvm.sub %9, %8 : i64
    %18 = llvm.sdiv %17, %0 : i64
    %19 = llvm.sub %9, %18 : i64
    %20 = llvm.icmp "sgt" %8, %9 : i64
    %21 = llvm.icmp "eq" %20, %12 : i1
    %22 = llvm.icmp "ne" %8, %9 : i64
    %23 = llvm.and %21, %22 : i1
    %24 = llvm.select %23, %16, %19 : i1, i64
    %25 = builtin.unrealized_conversion_cast %24 : i64 to index
    return %4, %5, %6, %25 : i32, i32, i1, index
  }
  func.func @floats(%arg0: f32, %arg1: vector<2x2xf64>) -> (f32, vector<2x2xf64>) attributes {llvm.emit_c_interface} {
    %cst = arith.constant 5.000000e-01 : f32
    %0 = arith.mulf %cst, %cst : f32
    %1 = math.rsqrt %arg0 : f32
    %2 = arith.addf %1, %0 fastmath<fast> : f32
    %3 = arith.negf %arg1 : vector<2x2xf64>
    return %2, %3 : f32, vector<2x2xf64>
  }
  func.func @branches(%arg0: i1, %arg1: i32) -> i32 {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg1 : i32)
  ^bb2:  // pred: ^bb0
    %0 = ub.poison : i32
    cf.assert %arg0, "no way"
    cf.br ^bb3(%0 : i32)
  ^bb3(%1: i32):  // 2 preds: ^bb1, ^bb2
    return %1 : i32
  }
}
//--- mlir-opt --convert-func-to-llvm
module {
  llvm.func @unused() attributes {sym_visibility = "private"} {
    llvm.return
  }
  llvm.func @integers(%arg0: i32, %arg1: i32, %arg2: i64) -> !llvm.struct<(i32, i32, i1, i64)> {
    %0 = builtin.unrealized_conversion_cast %arg2 : i64 to index
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %1 = arith.muli %arg0, %c2_i32 overflow<nsw> : i32
    %2 = arith.muli %arg0, %c2_i32 overflow<nsw> : i32
    %3 = arith.floordivsi %1, %arg1 : i32
    %4 = arith.maxui %3, %2 : i32
    %5 = math.ctpop %4 : i32
    %6 = arith.cmpi sgt, %5, %c2_i32 : i32
    %7 = arith.index_cast %5 : i32 to index
    %8 = index.ceildivs %7, %0
    %9 = builtin.unrealized_conversion_cast %8 : index to i64
    %10 = llvm.mlir.poison : !llvm.struct<(i32, i32, i1, i64)>
    %11 = llvm.insertvalue %4, %10[0] : !llvm.struct<(i32, i32, i1, i64)> 
    %12 = llvm.insertvalue %5, %11[1] : !llvm.struct<(i32, i32, i1, i64)> 
    %13 = llvm.insertvalue %6, %12[2] : !llvm.struct<(i32, i32, i1, i64)> 
    %14 = llvm.insertvalue %9, %13[3] : !llvm.struct<(i32, i32, i1, i64)> 
    llvm.return %14 : !llvm.struct<(i32, i32, i1, i64)>
  }
  llvm.func @floats(%arg0: f32, %arg1: !llvm.array<2 x vector<2xf64>>) -> !llvm.struct<(f32, array<2 x vector<2xf64>>)> attributes {llvm.emit_c_interface} {
    %0 = builtin.unrealized_conversion_cast %arg1 : !llvm.array<2 x vector<2xf64>> to vector<2x2xf64>
    %cst = arith.constant 5.000000e-01 : f32
    %1 = arith.mulf %cst, %cst : f32
    %2 = math.rsqrt %arg0 : f32
    %3 = arith.addf %2, %1 fastmath<fast> : f32
    %4 = arith.negf %0 : vector<2x2xf64>
    %5 = builtin.unrealized_conversion_cast %4 : vector<2x2xf64> to !llvm.array<2 x vector<2xf64>>
    %6 = llvm.mlir.poison : !llvm.struct<(f32, array<2 x vector<2xf64>>)>
    %7 = llvm.insertvalue %3, %6[0] : !llvm.struct<(f32, array<2 x vector<2xf64>>)> 
    %8 = llvm.insertvalue %5, %7[1] : !llvm.struct<(f32, array<2 x vector<2xf64>>)> 
    llvm.return %8 : !llvm.struct<(f32, array<2 x vector<2xf64>>)>
  }
  llvm.func @_mlir_ciface_floats(%arg0: !llvm.ptr, %arg1: f32, %arg2: !llvm.array<2 x vector<2xf64>>) attributes {llvm.emit_c_interface} {
    %0 = llvm.call @floats(%arg1, %arg2) : (f32, !llvm.array<2 x vector<2xf64>>) -> !llvm.struct<(f32, array<2 x vector<2xf64>>)>
    llvm.store %0, %arg0 : !llvm.struct<(f32, array<2 x vector<2xf64>>)>, !llvm.ptr
    llvm.return
  }
  llvm.func @branches(%arg0: i1, %arg1: i32) -> i32 {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg1 : i32)
  ^bb2:  // pred: ^bb0
    %0 = ub.poison : i32
    cf.assert %arg0, "no way"
    cf.br ^bb3(%0 : i32)
  ^bb3(%1: i32):  // 2 preds: ^bb1, ^bb2
    llvm.return %1 : i32
  }
}
//--- mlir-opt --convert-to-llvm
module {
  llvm.func @abort()
  llvm.func @puts(!llvm.ptr)
  llvm.mlir.global private constant @assert_msg(dense<[110, 111, 32, 119, 97, 121, 0]> : tensor<7xi8>) {addr_space = 0 : i32} : !llvm.array<7 x i8>
  llvm.func @unused() attributes {sym_visibility = "private"} {
    llvm.return
  }
  llvm.func @integers(%arg0: i32, %arg1: i32, %arg2: i64) -> !llvm.struct<(i32, i32, i1, i64)> {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(2 : i32) : i32
    %2 = llvm.mul %arg0, %1 overflow<nsw> : i32
    %3 = llvm.mul %arg0, %1 overflow<nsw> : i32
    %4 = llvm.sdiv %2, %arg1 : i32
    %5 = llvm.mul %4, %arg1 : i32
    %6 = llvm.icmp "ne" %2, %5 : i32
    %7 = llvm.mlir.constant(0 : i32) : i32
    %8 = llvm.icmp "slt" %2, %7 : i32
    %9 = llvm.icmp "slt" %arg1, %7 : i32
    %10 = llvm.icmp "ne" %8, %9 : i1
    %11 = llvm.and %6, %10 : i1
    %12 = llvm.mlir.constant(-1 : i32) : i32
    %13 = llvm.add %4, %12 : i32
    %14 = llvm.select %11, %13, %4 : i1, i32
    %15 = llvm.intr.umax(%14, %3) : (i32, i32) -> i32
    %16 = llvm.intr.ctpop(%15) : (i32) -> i32
    %17 = llvm.icmp "sgt" %16, %1 : i32
    %18 = llvm.sext %16 : i32 to i64
    %19 = llvm.mlir.constant(0 : i64) : i64
    %20 = llvm.mlir.constant(1 : i64) : i64
    %21 = llvm.mlir.constant(-1 : i64) : i64
    %22 = llvm.icmp "sgt" %arg2, %19 : i64
    %23 = llvm.select %22, %21, %20 : i1, i64
    %24 = llvm.add %18, %23 : i64
    %25 = llvm.sdiv %24, %arg2 : i64
    %26 = llvm.add %25, %20 : i64
    %27 = llvm.sub %19, %18 : i64
    %28 = llvm.sdiv %27, %arg2 : i64
    %29 = llvm.sub %19, %28 : i64
    %30 = llvm.icmp "sgt" %18, %19 : i64
    %31 = llvm.icmp "eq" %30, %22 : i1
    %32 = llvm.icmp "ne" %18, %19 : i64
    %33 = llvm.and %31, %32 : i1
    %34 = llvm.select %33, %26, %29 : i1, i64
    %35 = llvm.mlir.poison : !llvm.struct<(i32, i32, i1, i64)>
    %36 = llvm.insertvalue %15, %35[0] : !llvm.struct<(i32, i32, i1, i64)> 
    %37 = llvm.insertvalue %16, %36[1] : !llvm.struct<(i32, i32, i1, i64)> 
    %38 = llvm.insertvalue %17, %37[2] : !llvm.struct<(i32, i32, i1, i64)> 
    %39 = llvm.insertvalue %34, %38[3] : !llvm.struct<(i32, i32, i1, i64)> 
    llvm.return %39 : !llvm.struct<(i32, i32, i1, i64)>
  }
  llvm.func @floats(%arg0: f32, %arg1: !llvm.array<2 x vector<2xf64>>) -> !llvm.struct<(f32, array<2 x vector<2xf64>>)> attributes {llvm.emit_c_interface} {
    %0 = llvm.mlir.constant(5.000000e-01 : f32) : f32
    %1 = llvm.mlir.constant(2.500000e-01 : f32) : f32
    %2 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %3 = llvm.intr.sqrt(%arg0) : (f32) -> f32
    %4 = llvm.fdiv %2, %3 : f32
    %5 = llvm.fadd %4, %1 {fastmathFlags = #llvm.fastmath<fast>} : f32
    %6 = llvm.mlir.poison : !llvm.array<2 x vector<2xf64>>
    %7 = llvm.extractvalue %arg1[0] : !llvm.array<2 x vector<2xf64>> 
    %8 = llvm.fneg %7 : vector<2xf64>
    %9 = llvm.insertvalue %8, %6[0] : !llvm.array<2 x vector<2xf64>> 
    %10 = llvm.extractvalue %arg1[1] : !llvm.array<2 x vector<2xf64>> 
    %11 = llvm.fneg %10 : vector<2xf64>
    %12 = llvm.insertvalue %11, %9[1] : !llvm.array<2 x vector<2xf64>> 
    %13 = llvm.mlir.poison : !llvm.struct<(f32, array<2 x vector<2xf64>>)>
    %14 = llvm.insertvalue %5, %13[0] : !llvm.struct<(f32, array<2 x vector<2xf64>>)> 
    %15 = llvm.insertvalue %12, %14[1] : !llvm.struct<(f32, array<2 x vector<2xf64>>)> 
    llvm.return %15 : !llvm.struct<(f32, array<2 x vector<2xf64>>)>
  }
  llvm.func @_mlir_ciface_floats(%arg0: !llvm.ptr, %arg1: f32, %arg2: !llvm.array<2 x vector<2xf64>>) attributes {llvm.emit_c_interface} {
    %0 = llvm.call @floats(%arg1, %arg2) : (f32, !llvm.array<2 x vector<2xf64>>) -> !llvm.struct<(f32, array<2 x vector<2xf64>>)>
    llvm.store %0, %arg0 : !llvm.struct<(f32, array<2 x vector<2xf64>>)>, !llvm.ptr
    llvm.return
  }
  llvm.func @branches(%arg0: i1, %arg1: i32) -> i32 {
    llvm.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    llvm.br ^bb4(%arg1 : i32)
  ^bb2:  // pred: ^bb0
    %0 = llvm.mlir.poison : i32
    llvm.cond_br %arg0, ^bb3, ^bb5
  ^bb3:  // pred: ^bb2
    llvm.br ^bb4(%0 : i32)
  ^bb4(%1: i32):  // 2 preds: ^bb1, ^bb3
    llvm.return %1 : i32
  ^bb5:  // pred: ^bb2
    %2 = llvm.mlir.addressof @assert_msg : !llvm.ptr
    %3 = llvm.getelementptr %2[0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<7 x i8>
    llvm.call @puts(%3) : (!llvm.ptr) -> ()
    llvm.call @abort() : () -> ()
    llvm.unreachable
  }
}
//--- mlir-opt --convert-to-llvm=filter-dialects=math,cf
module {
  llvm.func @abort()
  llvm.func @puts(!llvm.ptr)
  llvm.mlir.global private constant @assert_msg(dense<[110, 111, 32, 119, 97, 121, 0]> : tensor<7xi8>) {addr_space = 0 : i32} : !llvm.array<7 x i8>
  func.func private @unused() {
    return
  }
  func.func @integers(%arg0: i32, %arg1: i32, %arg2: index) -> (i32, i32, i1, index) {
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.muli %arg0, %c2_i32 overflow<nsw> : i32
    %1 = arith.muli %arg0, %c2_i32 overflow<nsw> : i32
    %2 = arith.floordivsi %0, %arg1 : i32
    %3 = arith.maxui %2, %1 : i32
    %4 = llvm.intr.ctpop(%3) : (i32) -> i32
    %5 = arith.cmpi sgt, %4, %c2_i32 : i32
    %6 = arith.index_cast %4 : i32 to index
    %7 = index.ceildivs %6, %arg2
    return %3, %4, %5, %7 : i32, i32, i1, index
  }
  func.func @floats(%arg0: f32, %arg1: vector<2x2xf64>) -> (f32, vector<2x2xf64>) attributes {llvm.emit_c_interface} {
    %cst = arith.constant 5.000000e-01 : f32
    %0 = arith.mulf %cst, %cst : f32
    %1 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %2 = llvm.intr.sqrt(%arg0) : (f32) -> f32
    %3 = llvm.fdiv %1, %2 : f32
    %4 = arith.addf %3, %0 fastmath<fast> : f32
    %5 = arith.negf %arg1 : vector<2x2xf64>
    return %4, %5 : f32, vector<2x2xf64>
  }
  func.func @branches(%arg0: i1, %arg1: i32) -> i32 {
    llvm.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    llvm.br ^bb4(%arg1 : i32)
  ^bb2:  // pred: ^bb0
    %0 = ub.poison : i32
    llvm.cond_br %arg0, ^bb3, ^bb5
  ^bb3:  // pred: ^bb2
    llvm.br ^bb4(%0 : i32)
  ^bb4(%1: i32):  // 2 preds: ^bb1, ^bb3
    return %1 : i32
  ^bb5:  // pred: ^bb2
    %2 = llvm.mlir.addressof @assert_msg : !llvm.ptr
    %3 = llvm.getelementptr %2[0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<7 x i8>
    llvm.call @puts(%3) : (!llvm.ptr) -> ()
    llvm.call @abort() : () -> ()
    llvm.unreachable
  }
}
