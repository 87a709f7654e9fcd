//=== sizes, casts and unsigned division
func.func @f(%a: i32, %i: index, %j: index) {
  %ceildivu = index.ceildivu %i, %j
  %maxs = index.maxs %i, %j
  %shru = index.shru %i, %j
  %size = index.sizeof
  %five = index.constant 5
  %yes = index.bool.constant true
  %less = index.cmp ult(%i, %j)
  %casts = index.casts %i : index to i32
  %castu = index.castu %a : i32 to index
  return
}
//--- mlir-opt --convert-index-to-llvm
module {
  func.func @f(%arg0: i32, %arg1: index, %arg2: index) {
    %0 = builtin.unrealized_conversion_cast %arg2 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.mlir.constant(1 : i64) : i64
    %4 = llvm.sub %1, %3 : i64
    %5 = llvm.udiv %4, %0 : i64
    %6 = llvm.add %5, %3 : i64
    %7 = llvm.icmp "eq" %1, %2 : i64
    %8 = llvm.select %7, %2, %6 : i1, i64
    %9 = llvm.intr.smax(%1, %0) : (i64, i64) -> i64
    %10 = llvm.lshr %1, %0 : i64
    %11 = llvm.mlir.constant(64 : i64) : i64
    %12 = llvm.mlir.constant(5 : i64) : i64
    %13 = llvm.mlir.constant(true) : i1
    %14 = llvm.icmp "ult" %1, %0 : i64
    %15 = llvm.trunc %1 : i64 to i32
    %16 = llvm.zext %arg0 : i32 to i64
    return
  }
}
//--- mlir-opt --convert-index-to-llvm=index-bitwidth=32
module {
  func.func @f(%arg0: i32, %arg1: index, %arg2: index) {
    %0 = builtin.unrealized_conversion_cast %arg2 : index to i32
    %1 = builtin.unrealized_conversion_cast %arg1 : index to i32
    %2 = llvm.mlir.constant(0 : i32) : i32
    %3 = llvm.mlir.constant(1 : i32) : i32
    %4 = llvm.sub %1, %3 : i32
    %5 = llvm.udiv %4, %0 : i32
    %6 = llvm.add %5, %3 : i32
    %7 = llvm.icmp "eq" %1, %2 : i32
    %8 = llvm.select %7, %2, %6 : i1, i32
    %9 = llvm.intr.smax(%1, %0) : (i32, i32) -> i32
    %10 = llvm.lshr %1, %0 : i32
    %11 = llvm.mlir.constant(32 : i32) : i32
    %12 = llvm.mlir.constant(5 : i32) : i32
    %13 = llvm.mlir.constant(true) : i1
    %14 = llvm.icmp "ult" %1, %0 : i32
    return
  }
}

//=== only what holds at 32 and at 64 bits folds
func.func @f() -> (index, index, i1, index) {
  %big = index.constant 4294967296
  %two = index.constant 2
  %0 = index.add %big, %two
  %1 = index.divu %big, %two
  %2 = index.cmp ult(%two, %big)
  %3 = index.mul %two, %two
  return %0, %1, %2, %3 : index, index, i1, index
}
//--- mlir-opt --canonicalize
module {
  func.func @f() -> (index, index, i1, index) {
    %idx4 = index.constant 4
    %idx4294967296 = index.constant 4294967296
    %idx2 = index.constant 2
    %idx4294967298 = index.constant 4294967298
    %0 = index.divu %idx4294967296, %idx2
    %1 = index.cmp ult(%idx2, %idx4294967296)
    return %idx4294967298, %0, %1, %idx4 : index, index, i1, index
  }
}

//=== a difference ordered against zero
func.func @f(%i: index, %j: index) -> i1 {
  %zero = index.constant 0
  %0 = index.sub %i, %j
  %1 = index.cmp ugt(%0, %zero)
  return %1 : i1
}
//--- mlir-opt --canonicalize | departs: compared-difference
module {
  func.func @f(%arg0: index, %arg1: index) -> i1 {
    %0 = index.cmp ugt(%arg0, %arg1)
    return %0 : i1
  }
}

//=== a difference equal to zero
func.func @f(%i: index, %j: index) -> i1 {
  %zero = index.constant 0
  %0 = index.sub %i, %j
  %1 = index.cmp eq(%0, %zero)
  return %1 : i1
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: index, %arg1: index) -> i1 {
    %0 = index.cmp eq(%arg0, %arg1)
    return %0 : i1
  }
}

//=== ceildivs of any index
func.func @f(%i: index, %j: index) -> index {
  %r = index.ceildivs %i, %j
  return %r : index
}
//--- mlir-opt --convert-index-to-llvm | departs: index-ceildiv
module {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg0 : index to i64
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.mlir.constant(1 : i64) : i64
    %4 = llvm.mlir.constant(-1 : i64) : i64
    %5 = llvm.icmp "sgt" %0, %2 : i64
    %6 = llvm.select %5, %4, %3 : i1, i64
    %7 = llvm.add %1, %6 : i64
    %8 = llvm.sdiv %7, %0 : i64
    %9 = llvm.add %8, %3 : i64
    %10 = llvm.sub %2, %1 : i64
    %11 = llvm.sdiv %10, %0 : i64
    %12 = llvm.sub %2, %11 : i64
    %13 = llvm.icmp "sgt" %1, %2 : i64
    %14 = llvm.icmp "eq" %13, %5 : i1
    %15 = llvm.icmp "ne" %1, %2 : i64
    %16 = llvm.and %14, %15 : i1
    %17 = llvm.select %16, %9, %12 : i1, i64
    %18 = builtin.unrealized_conversion_cast %17 : i64 to index
    return %18 : index
  }
}

//=== ceildivs of a narrow integer
func.func @f(%a: i32, %j: index) -> index {
  %narrow = arith.index_cast %a : i32 to index
  %r = index.ceildivs %narrow, %j
  return %r : index
}
//--- mlir-opt --convert-index-to-llvm
module {
  func.func @f(%arg0: i32, %arg1: index) -> index {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %1 = arith.index_cast %arg0 : i32 to index
    %2 = builtin.unrealized_conversion_cast %1 : index to i64
    %3 = llvm.mlir.constant(0 : i64) : i64
    %4 = llvm.mlir.constant(1 : i64) : i64
    %5 = llvm.mlir.constant(-1 : i64) : i64
    %6 = llvm.icmp "sgt" %0, %3 : i64
    %7 = llvm.select %6, %5, %4 : i1, i64
    %8 = llvm.add %2, %7 : i64
    %9 = llvm.sdiv %8, %0 : i64
    %10 = llvm.add %9, %4 : i64
    %11 = llvm.sub %3, %2 : i64
    %12 = llvm.sdiv %11, %0 : i64
    %13 = llvm.sub %3, %12 : i64
    %14 = llvm.icmp "sgt" %2, %3 : i64
    %15 = llvm.icmp "eq" %14, %6 : i1
    %16 = llvm.icmp "ne" %2, %3 : i64
    %17 = llvm.and %15, %16 : i1
    %18 = llvm.select %17, %10, %13 : i1, i64
    %19 = builtin.unrealized_conversion_cast %18 : i64 to index
    return %19 : index
  }
}

//=== floordivs of any index
func.func @f(%i: index, %j: index) -> index {
  %r = index.floordivs %i, %j
  return %r : index
}
//--- mlir-opt --convert-index-to-llvm | departs: index-floordiv
module {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg0 : index to i64
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.mlir.constant(1 : i64) : i64
    %4 = llvm.mlir.constant(-1 : i64) : i64
    %5 = llvm.icmp "slt" %0, %2 : i64
    %6 = llvm.select %5, %3, %4 : i1, i64
    %7 = llvm.sub %6, %1 : i64
    %8 = llvm.sdiv %7, %0 : i64
    %9 = llvm.sub %4, %8 : i64
    %10 = llvm.sdiv %1, %0 : i64
    %11 = llvm.icmp "slt" %1, %2 : i64
    %12 = llvm.icmp "ne" %11, %5 : i1
    %13 = llvm.icmp "ne" %1, %2 : i64
    %14 = llvm.and %12, %13 : i1
    %15 = llvm.select %14, %9, %10 : i1, i64
    %16 = builtin.unrealized_conversion_cast %15 : i64 to index
    return %16 : index
  }
}

//=== floordivs of a narrow integer
func.func @f(%a: i32, %j: index) -> index {
  %narrow = arith.index_cast %a : i32 to index
  %r = index.floordivs %narrow, %j
  return %r : index
}
//--- mlir-opt --convert-index-to-llvm
module {
  func.func @f(%arg0: i32, %arg1: index) -> index {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %1 = arith.index_cast %arg0 : i32 to index
    %2 = builtin.unrealized_conversion_cast %1 : index to i64
    %3 = llvm.mlir.constant(0 : i64) : i64
    %4 = llvm.mlir.constant(1 : i64) : i64
    %5 = llvm.mlir.constant(-1 : i64) : i64
    %6 = llvm.icmp "slt" %0, %3 : i64
    %7 = llvm.select %6, %4, %5 : i1, i64
    %8 = llvm.sub %7, %2 : i64
    %9 = llvm.sdiv %8, %0 : i64
    %10 = llvm.sub %5, %9 : i64
    %11 = llvm.sdiv %2, %0 : i64
    %12 = llvm.icmp "slt" %2, %3 : i64
    %13 = llvm.icmp "ne" %12, %6 : i1
    %14 = llvm.icmp "ne" %2, %3 : i64
    %15 = llvm.and %13, %14 : i1
    %16 = llvm.select %15, %10, %11 : i1, i64
    %17 = builtin.unrealized_conversion_cast %16 : i64 to index
    return %17 : index
  }
}
