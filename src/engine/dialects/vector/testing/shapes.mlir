//=== a part of a rearranged vector
func.func @f(%g: vector<2x4xi32>, %p: vector<2xi32>, %x: i32) -> (i32, i32, i32, i32, vector<8xi32>) {
  %t = vector.transpose %g, [1, 0] : vector<2x4xi32> to vector<4x2xi32>
  %0 = vector.extract %t[3, 1] : i32 from vector<4x2xi32>
  %c = vector.shape_cast %g : vector<2x4xi32> to vector<2x2x2xi32>
  %1 = vector.extract %c[1, 0, 1] : i32 from vector<2x2x2xi32>
  %s = vector.extract_strided_slice %g {offsets = [1, 1], sizes = [1, 2], strides = [1, 1]} : vector<2x4xi32> to vector<1x2xi32>
  %2 = vector.extract %s[0, 1] : i32 from vector<1x2xi32>
  %i = vector.insert_strided_slice %p, %g {offsets = [1, 2], strides = [1]} : vector<2xi32> into vector<2x4xi32>
  %3 = vector.extract %i[1, 3] : i32 from vector<2x4xi32>
  %w = vector.shape_cast %g : vector<2x4xi32> to vector<1x8xi32>
  %4 = vector.extract %w[0] : vector<8xi32> from vector<1x8xi32>
  return %0, %1, %2, %3, %4 : i32, i32, i32, i32, vector<8xi32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: vector<2x4xi32>, %arg1: vector<2xi32>, %arg2: i32) -> (i32, i32, i32, i32, vector<8xi32>) {
    %0 = vector.extract %arg0[1, 3] : i32 from vector<2x4xi32>
    %1 = vector.extract %arg0[1, 1] : i32 from vector<2x4xi32>
    %2 = vector.extract %arg0[1, 2] : i32 from vector<2x4xi32>
    %3 = vector.extract %arg1[1] : i32 from vector<2xi32>
    %4 = vector.shape_cast %arg0 : vector<2x4xi32> to vector<8xi32>
    return %0, %1, %2, %3, %4 : i32, i32, i32, i32, vector<8xi32>
  }
}

//=== transpositions and casts that merge
func.func @f(%g: vector<2x4xi32>, %p: vector<2xi32>, %x: i32) -> (vector<2x4xi32>, vector<1x2xi32>, vector<4x3x2xi32>, vector<12x2xi32>, vector<2x2xi32>, vector<4xi32>) {
  %t = vector.transpose %g, [1, 0] : vector<2x4xi32> to vector<4x2xi32>
  %0 = vector.transpose %t, [1, 0] : vector<4x2xi32> to vector<2x4xi32>
  %c = vector.shape_cast %p : vector<2xi32> to vector<2x1xi32>
  %1 = vector.transpose %c, [1, 0] : vector<2x1xi32> to vector<1x2xi32>
  %b = vector.broadcast %p : vector<2xi32> to vector<3x4x2xi32>
  %2 = vector.transpose %b, [1, 0, 2] : vector<3x4x2xi32> to vector<4x3x2xi32>
  %3 = vector.shape_cast %b : vector<3x4x2xi32> to vector<12x2xi32>
  %e:2 = vector.to_elements %p : vector<2xi32>
  %f = vector.from_elements %e#0, %e#1, %x, %x : vector<2x2xi32>
  %4 = vector.transpose %f, [1, 0] : vector<2x2xi32> to vector<2x2xi32>
  %5 = vector.shuffle %p, %p [0, 2, 1, 3] : vector<2xi32>, vector<2xi32>
  return %0, %1, %2, %3, %4, %5 : vector<2x4xi32>, vector<1x2xi32>, vector<4x3x2xi32>, vector<12x2xi32>, vector<2x2xi32>, vector<4xi32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: vector<2x4xi32>, %arg1: vector<2xi32>, %arg2: i32) -> (vector<2x4xi32>, vector<1x2xi32>, vector<4x3x2xi32>, vector<12x2xi32>, vector<2x2xi32>, vector<4xi32>) {
    %0 = vector.shape_cast %arg1 : vector<2xi32> to vector<1x2xi32>
    %1 = vector.broadcast %arg1 : vector<2xi32> to vector<4x3x2xi32>
    %2 = vector.broadcast %arg1 : vector<2xi32> to vector<12x2xi32>
    %3:2 = vector.to_elements %arg1 : vector<2xi32>
    %4 = vector.from_elements %3#0, %arg2, %3#1, %arg2 : vector<2x2xi32>
    %5 = vector.interleave %arg1, %arg1 : vector<2xi32> -> vector<4xi32>
    return %arg0, %0, %1, %2, %4, %5 : vector<2x4xi32>, vector<1x2xi32>, vector<4x3x2xi32>, vector<12x2xi32>, vector<2x2xi32>, vector<4xi32>
  }
}

//=== scalars that are taken out and put together
func.func @f(%g: vector<2x4xi32>, %p: vector<2xi32>, %x: i32) -> (vector<2xi32>, vector<2x1xi32>, i32) {
  %e:2 = vector.to_elements %p : vector<2xi32>
  %0 = vector.from_elements %e#0, %e#1 : vector<2xi32>
  %a = vector.extract %p[0] : i32 from vector<2xi32>
  %b = vector.extract %p[1] : i32 from vector<2xi32>
  %1 = vector.from_elements %a, %b : vector<2x1xi32>
  %w = vector.broadcast %p : vector<2xi32> to vector<2x2xi32>
  %2:4 = vector.to_elements %w : vector<2x2xi32>
  return %0, %1, %2#3 : vector<2xi32>, vector<2x1xi32>, i32
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: vector<2x4xi32>, %arg1: vector<2xi32>, %arg2: i32) -> (vector<2xi32>, vector<2x1xi32>, i32) {
    %0 = vector.shape_cast %arg1 : vector<2xi32> to vector<2x1xi32>
    %1:2 = vector.to_elements %arg1 : vector<2xi32>
    return %arg1, %0, %1#1 : vector<2xi32>, vector<2x1xi32>, i32
  }
}

//=== slices of constants, broadcasts and insertions
func.func @f(%g: vector<2x4xi32>, %p: vector<2xi32>, %x: i32) -> (vector<2x4xi32>, vector<2x2x2xi32>, vector<1x4xi32>, vector<2x4xi32>, vector<2x1xi32>) {
  %k = arith.constant dense<[[1, 2, 3, 4], [5, 6, 7, 8]]> : vector<2x4xi32>
  %0 = vector.extract_strided_slice %k {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<2x4xi32> to vector<2x2xi32>
  %1 = vector.insert_strided_slice %0, %k {offsets = [0, 2], strides = [1, 1]} : vector<2x2xi32> into vector<2x4xi32>
  %b = vector.broadcast %g : vector<2x4xi32> to vector<3x2x4xi32>
  %2 = vector.extract_strided_slice %b {offsets = [1, 0, 1], sizes = [2, 2, 2], strides = [1, 1, 1]} : vector<3x2x4xi32> to vector<2x2x2xi32>
  %3 = vector.extract_strided_slice %g {offsets = [1], sizes = [1], strides = [1]} : vector<2x4xi32> to vector<1x4xi32>
  %s = vector.extract_strided_slice %g {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<2x4xi32> to vector<2x2xi32>
  %4 = vector.insert_strided_slice %s, %g {offsets = [0, 1], strides = [1, 1]} : vector<2x2xi32> into vector<2x4xi32>
  %i = vector.insert_strided_slice %0, %g {offsets = [0, 1], strides = [1, 1]} : vector<2x2xi32> into vector<2x4xi32>
  %5 = vector.extract_strided_slice %i {offsets = [0, 2], sizes = [2, 1], strides = [1, 1]} : vector<2x4xi32> to vector<2x1xi32>
  return %1, %2, %3, %4, %5 : vector<2x4xi32>, vector<2x2x2xi32>, vector<1x4xi32>, vector<2x4xi32>, vector<2x1xi32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: vector<2x4xi32>, %arg1: vector<2xi32>, %arg2: i32) -> (vector<2x4xi32>, vector<2x2x2xi32>, vector<1x4xi32>, vector<2x4xi32>, vector<2x1xi32>) {
    %cst = arith.constant dense<[[3], [7]]> : vector<2x1xi32>
    %cst_0 = arith.constant dense<[[1, 2, 2, 3], [5, 6, 6, 7]]> : vector<2x4xi32>
    %0 = vector.extract_strided_slice %arg0 {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<2x4xi32> to vector<2x2xi32>
    %1 = vector.broadcast %0 : vector<2x2xi32> to vector<2x2x2xi32>
    %2 = vector.extract %arg0[1] : vector<4xi32> from vector<2x4xi32>
    %3 = vector.shape_cast %2 : vector<4xi32> to vector<1x4xi32>
    return %cst_0, %1, %3, %arg0, %cst : vector<2x4xi32>, vector<2x2x2xi32>, vector<1x4xi32>, vector<2x4xi32>, vector<2x1xi32>
  }
}

//=== masks that are made anew
func.func @f(%n: index, %m: index) -> (vector<4x2xi1>, vector<1x4xi1>, vector<4xi1>, vector<4xi1>, vector<2xi1>, vector<[4]xi1>, vector<4xi1>) {
  %c1 = arith.constant 1 : index
  %a = vector.create_mask %n, %m : vector<2x4xi1>
  %0 = vector.transpose %a, [1, 0] : vector<2x4xi1> to vector<4x2xi1>
  %1 = vector.extract_strided_slice %a {offsets = [0], sizes = [1], strides = [1]} : vector<2x4xi1> to vector<1x4xi1>
  %b = vector.create_mask %n, %c1 : vector<4x1xi1>
  %2 = vector.shape_cast %b : vector<4x1xi1> to vector<4xi1>
  %c = vector.create_mask %c1, %m : vector<2x4xi1>
  %3 = vector.extract %c[0] : vector<4xi1> from vector<2x4xi1>
  %d = vector.constant_mask [3] : vector<4xi1>
  %4 = vector.extract_strided_slice %d {offsets = [2], sizes = [2], strides = [1]} : vector<4xi1> to vector<2xi1>
  %scale = vector.vscale
  %c4 = arith.constant 4 : index
  %all = arith.muli %scale, %c4 : index
  %5 = vector.create_mask %all : vector<[4]xi1>
  %step = vector.step : vector<4xindex>
  %bound = arith.constant dense<4> : vector<4xindex>
  %6 = arith.cmpi ult, %step, %bound : vector<4xindex>
  return %0, %1, %2, %3, %4, %5, %6 : vector<4x2xi1>, vector<1x4xi1>, vector<4xi1>, vector<4xi1>, vector<2xi1>, vector<[4]xi1>, vector<4xi1>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: index, %arg1: index) -> (vector<4x2xi1>, vector<1x4xi1>, vector<4xi1>, vector<4xi1>, vector<2xi1>, vector<[4]xi1>, vector<4xi1>) {
    %cst = arith.constant dense<true> : vector<4xi1>
    %cst_0 = arith.constant dense<true> : vector<[4]xi1>
    %0 = vector.create_mask %arg1, %arg0 : vector<4x2xi1>
    %1 = vector.create_mask %arg0, %arg1 : vector<1x4xi1>
    %2 = vector.create_mask %arg0 : vector<4xi1>
    %3 = vector.create_mask %arg1 : vector<4xi1>
    %4 = vector.constant_mask [1] : vector<2xi1>
    return %0, %1, %2, %3, %4, %cst_0, %cst : vector<4x2xi1>, vector<1x4xi1>, vector<4xi1>, vector<4xi1>, vector<2xi1>, vector<[4]xi1>, vector<4xi1>
  }
}

//=== a slice of a mask of any count
func.func @f(%n: index) -> vector<2xi1> {
  %a = vector.create_mask %n : vector<4xi1>
  %0 = vector.extract_strided_slice %a {offsets = [1], sizes = [2], strides = [1]} : vector<4xi1> to vector<2xi1>
  return %0 : vector<2xi1>
}
//--- mlir-opt --canonicalize | departs: sliced-mask-count
module {
  func.func @f(%arg0: index) -> vector<2xi1> {
    %c1 = arith.constant 1 : index
    %0 = arith.subi %arg0, %c1 : index
    %1 = vector.create_mask %0 : vector<2xi1>
    return %1 : vector<2xi1>
  }
}

//=== a slice across two insertions
func.func @f(%v: vector<4xi32>, %w: vector<8xi32>, %p: vector<2xi32>) -> vector<4xi32> {
  %a = vector.insert_strided_slice %v, %w {offsets = [0], strides = [1]} : vector<4xi32> into vector<8xi32>
  %b = vector.insert_strided_slice %p, %a {offsets = [2], strides = [1]} : vector<2xi32> into vector<8xi32>
  %0 = vector.extract_strided_slice %b {offsets = [0], sizes = [4], strides = [1]} : vector<8xi32> to vector<4xi32>
  return %0 : vector<4xi32>
}
//--- mlir-opt --canonicalize | departs: overlapping-slices
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: vector<8xi32>, %arg2: vector<2xi32>) -> vector<4xi32> {
    return %arg0 : vector<4xi32>
  }
}

//=== a cast that moves the lanes of a broadcast
func.func @f(%v: vector<2x1xi32>) -> vector<2x2x2xi32> {
  %a = vector.broadcast %v : vector<2x1xi32> to vector<2x4xi32>
  %0 = vector.shape_cast %a : vector<2x4xi32> to vector<2x2x2xi32>
  return %0 : vector<2x2x2xi32>
}
//--- mlir-opt --canonicalize | departs: reshaped-broadcast
module {
  func.func @f(%arg0: vector<2x1xi32>) -> vector<2x2x2xi32> {
    %0 = vector.broadcast %arg0 : vector<2x1xi32> to vector<2x2x2xi32>
    return %0 : vector<2x2x2xi32>
  }
}

//=== a transposition
func.func @f(%g: vector<2x2xi32>) -> vector<2x2xi32> {
  %0 = vector.transpose %g, [1, 0] : vector<2x2xi32> to vector<2x2xi32>
  return %0 : vector<2x2xi32>
}
//--- mlir-opt --convert-vector-to-llvm
module {
  func.func @f(%arg0: vector<2x2xi32>) -> vector<2x2xi32> {
    %0 = builtin.unrealized_conversion_cast %arg0 : vector<2x2xi32> to !llvm.array<2 x vector<2xi32>>
    %1 = ub.poison : vector<2x2xi32>
    %2 = builtin.unrealized_conversion_cast %1 : vector<2x2xi32> to !llvm.array<2 x vector<2xi32>>
    %3 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<2xi32>> 
    %4 = llvm.mlir.constant(0 : i64) : i64
    %5 = llvm.extractelement %3[%4 : i64] : vector<2xi32>
    %6 = llvm.extractvalue %2[0] : !llvm.array<2 x vector<2xi32>> 
    %7 = llvm.mlir.constant(0 : i64) : i64
    %8 = llvm.insertelement %5, %6[%7 : i64] : vector<2xi32>
    %9 = llvm.insertvalue %8, %2[0] : !llvm.array<2 x vector<2xi32>> 
    %10 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<2xi32>> 
    %11 = llvm.mlir.constant(1 : i64) : i64
    %12 = llvm.extractelement %10[%11 : i64] : vector<2xi32>
    %13 = llvm.extractvalue %9[1] : !llvm.array<2 x vector<2xi32>> 
    %14 = llvm.mlir.constant(0 : i64) : i64
    %15 = llvm.insertelement %12, %13[%14 : i64] : vector<2xi32>
    %16 = llvm.insertvalue %15, %9[1] : !llvm.array<2 x vector<2xi32>> 
    %17 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<2xi32>> 
    %18 = llvm.mlir.constant(0 : i64) : i64
    %19 = llvm.extractelement %17[%18 : i64] : vector<2xi32>
    %20 = llvm.extractvalue %16[0] : !llvm.array<2 x vector<2xi32>> 
    %21 = llvm.mlir.constant(1 : i64) : i64
    %22 = llvm.insertelement %19, %20[%21 : i64] : vector<2xi32>
    %23 = llvm.insertvalue %22, %16[0] : !llvm.array<2 x vector<2xi32>> 
    %24 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<2xi32>> 
    %25 = llvm.mlir.constant(1 : i64) : i64
    %26 = llvm.extractelement %24[%25 : i64] : vector<2xi32>
    %27 = llvm.extractvalue %23[1] : !llvm.array<2 x vector<2xi32>> 
    %28 = llvm.mlir.constant(1 : i64) : i64
    %29 = llvm.insertelement %26, %27[%28 : i64] : vector<2xi32>
    %30 = llvm.insertvalue %29, %23[1] : !llvm.array<2 x vector<2xi32>> 
    %31 = builtin.unrealized_conversion_cast %30 : !llvm.array<2 x vector<2xi32>> to vector<2x2xi32>
    return %31 : vector<2x2xi32>
  }
}
//--- mlir-opt --convert-vector-to-llvm=vector-transpose-lowering=shuffle1d
module {
  func.func @f(%arg0: vector<2x2xi32>) -> vector<2x2xi32> {
    %0 = builtin.unrealized_conversion_cast %arg0 : vector<2x2xi32> to !llvm.array<2 x vector<2xi32>>
    %1 = ub.poison : vector<2x2xi32>
    %2 = builtin.unrealized_conversion_cast %1 : vector<2x2xi32> to !llvm.array<2 x vector<2xi32>>
    %3 = ub.poison : vector<4xi32>
    %4 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<2xi32>> 
    %5 = llvm.shufflevector %4, %4 [0, 1, 0, 0] : vector<2xi32> 
    %6 = llvm.shufflevector %5, %3 [0, 1, 6, 7] : vector<4xi32> 
    %7 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<2xi32>> 
    %8 = llvm.shufflevector %7, %7 [0, 1, 0, 0] : vector<2xi32> 
    %9 = llvm.shufflevector %8, %6 [4, 5, 0, 1] : vector<4xi32> 
    %10 = llvm.shufflevector %9, %9 [0, 2, 1, 3] : vector<4xi32> 
    %11 = llvm.shufflevector %10, %10 [0, 1] : vector<4xi32> 
    %12 = llvm.insertvalue %11, %2[0] : !llvm.array<2 x vector<2xi32>> 
    %13 = llvm.shufflevector %10, %10 [2, 3] : vector<4xi32> 
    %14 = llvm.insertvalue %13, %12[1] : !llvm.array<2 x vector<2xi32>> 
    %15 = builtin.unrealized_conversion_cast %14 : !llvm.array<2 x vector<2xi32>> to vector<2x2xi32>
    return %15 : vector<2x2xi32>
  }
}

//=== slices and casts, row by row
func.func @f(%g: vector<2x4xi32>, %p: vector<2xi32>, %x: i32) -> (vector<2x2xi32>, vector<2x4xi32>, vector<4x2xi32>) {
  %0 = vector.extract_strided_slice %g {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<2x4xi32> to vector<2x2xi32>
  %1 = vector.insert_strided_slice %p, %g {offsets = [1, 2], strides = [1]} : vector<2xi32> into vector<2x4xi32>
  %2 = vector.shape_cast %g : vector<2x4xi32> to vector<4x2xi32>
  return %0, %1, %2 : vector<2x2xi32>, vector<2x4xi32>, vector<4x2xi32>
}
//--- mlir-opt --convert-vector-to-llvm
module {
  func.func @f(%arg0: vector<2x4xi32>, %arg1: vector<2xi32>, %arg2: i32) -> (vector<2x2xi32>, vector<2x4xi32>, vector<4x2xi32>) {
    %0 = builtin.unrealized_conversion_cast %arg0 : vector<2x4xi32> to !llvm.array<2 x vector<4xi32>>
    %1 = ub.poison : vector<4x2xi32>
    %2 = builtin.unrealized_conversion_cast %1 : vector<4x2xi32> to !llvm.array<4 x vector<2xi32>>
    %cst = arith.constant dense<0> : vector<2x2xi32>
    %3 = builtin.unrealized_conversion_cast %cst : vector<2x2xi32> to !llvm.array<2 x vector<2xi32>>
    %4 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<4xi32>> 
    %5 = llvm.shufflevector %4, %4 [1, 2] : vector<4xi32> 
    %6 = llvm.insertvalue %5, %3[0] : !llvm.array<2 x vector<2xi32>> 
    %7 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<4xi32>> 
    %8 = llvm.shufflevector %7, %7 [1, 2] : vector<4xi32> 
    %9 = llvm.insertvalue %8, %6[1] : !llvm.array<2 x vector<2xi32>> 
    %10 = builtin.unrealized_conversion_cast %9 : !llvm.array<2 x vector<2xi32>> to vector<2x2xi32>
    %11 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<4xi32>> 
    %12 = llvm.shufflevector %arg1, %arg1 [0, 1, 0, 0] : vector<2xi32> 
    %13 = llvm.shufflevector %12, %11 [4, 5, 0, 1] : vector<4xi32> 
    %14 = llvm.insertvalue %13, %0[1] : !llvm.array<2 x vector<4xi32>> 
    %15 = builtin.unrealized_conversion_cast %14 : !llvm.array<2 x vector<4xi32>> to vector<2x4xi32>
    %16 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<4xi32>> 
    %17 = llvm.shufflevector %16, %16 [0, 1] : vector<4xi32> 
    %18 = llvm.insertvalue %17, %2[0] : !llvm.array<4 x vector<2xi32>> 
    %19 = llvm.shufflevector %16, %16 [2, 3] : vector<4xi32> 
    %20 = llvm.insertvalue %19, %18[1] : !llvm.array<4 x vector<2xi32>> 
    %21 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<4xi32>> 
    %22 = llvm.shufflevector %21, %21 [0, 1] : vector<4xi32> 
    %23 = llvm.insertvalue %22, %20[2] : !llvm.array<4 x vector<2xi32>> 
    %24 = llvm.shufflevector %21, %21 [2, 3] : vector<4xi32> 
    %25 = llvm.insertvalue %24, %23[3] : !llvm.array<4 x vector<2xi32>> 
    %26 = builtin.unrealized_conversion_cast %25 : !llvm.array<4 x vector<2xi32>> to vector<4x2xi32>
    return %10, %15, %26 : vector<2x2xi32>, vector<2x4xi32>, vector<4x2xi32>
  }
}

//=== lanes woven, numbered and taken out
func.func @f(%g: vector<2x2xi32>, %s: vector<[4]xi32>) -> (vector<2x4xi32>, vector<2x1xi32>, i32, vector<4xindex>, vector<[4]xindex>, vector<[8]xi32>, vector<[2]xi32>) {
  %0 = vector.interleave %g, %g : vector<2x2xi32> -> vector<2x4xi32>
  %even, %odd = vector.deinterleave %g : vector<2x2xi32> -> vector<2x1xi32>
  %1:4 = vector.to_elements %g : vector<2x2xi32>
  %2 = vector.step : vector<4xindex>
  %3 = vector.step : vector<[4]xindex>
  %4 = vector.interleave %s, %s : vector<[4]xi32> -> vector<[8]xi32>
  %5:2 = vector.deinterleave %s : vector<[4]xi32> -> vector<[2]xi32>
  return %0, %odd, %1#2, %2, %3, %4, %5#1 : vector<2x4xi32>, vector<2x1xi32>, i32, vector<4xindex>, vector<[4]xindex>, vector<[8]xi32>, vector<[2]xi32>
}
//--- mlir-opt --convert-vector-to-llvm
module {
  func.func @f(%arg0: vector<2x2xi32>, %arg1: vector<[4]xi32>) -> (vector<2x4xi32>, vector<2x1xi32>, i32, vector<4xindex>, vector<[4]xindex>, vector<[8]xi32>, vector<[2]xi32>) {
    %0 = builtin.unrealized_conversion_cast %arg0 : vector<2x2xi32> to !llvm.array<2 x vector<2xi32>>
    %cst = arith.constant dense<[0, 1, 2, 3]> : vector<4xindex>
    %cst_0 = arith.constant dense<0> : vector<2x1xi32>
    %1 = builtin.unrealized_conversion_cast %cst_0 : vector<2x1xi32> to !llvm.array<2 x vector<1xi32>>
    %cst_1 = arith.constant dense<0> : vector<2x4xi32>
    %2 = builtin.unrealized_conversion_cast %cst_1 : vector<2x4xi32> to !llvm.array<2 x vector<4xi32>>
    %3 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<2xi32>> 
    %4 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<2xi32>> 
    %5 = llvm.shufflevector %3, %4 [0, 2, 1, 3] : vector<2xi32> 
    %6 = llvm.insertvalue %5, %2[0] : !llvm.array<2 x vector<4xi32>> 
    %7 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<2xi32>> 
    %8 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<2xi32>> 
    %9 = llvm.shufflevector %7, %8 [0, 2, 1, 3] : vector<2xi32> 
    %10 = llvm.insertvalue %9, %6[1] : !llvm.array<2 x vector<4xi32>> 
    %11 = builtin.unrealized_conversion_cast %10 : !llvm.array<2 x vector<4xi32>> to vector<2x4xi32>
    %12 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<2xi32>> 
    %13 = llvm.mlir.poison : vector<2xi32>
    %14 = llvm.shufflevector %12, %13 [0] : vector<2xi32> 
    %15 = llvm.shufflevector %12, %13 [1] : vector<2xi32> 
    %16 = llvm.insertvalue %15, %1[0] : !llvm.array<2 x vector<1xi32>> 
    %17 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<2xi32>> 
    %18 = llvm.mlir.poison : vector<2xi32>
    %19 = llvm.shufflevector %17, %18 [0] : vector<2xi32> 
    %20 = llvm.shufflevector %17, %18 [1] : vector<2xi32> 
    %21 = llvm.insertvalue %20, %16[1] : !llvm.array<2 x vector<1xi32>> 
    %22 = builtin.unrealized_conversion_cast %21 : !llvm.array<2 x vector<1xi32>> to vector<2x1xi32>
    %23 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<2xi32>> 
    %24 = llvm.mlir.constant(0 : i64) : i64
    %25 = llvm.extractelement %23[%24 : i64] : vector<2xi32>
    %26 = llvm.intr.stepvector : vector<[4]xi64>
    %27 = builtin.unrealized_conversion_cast %26 : vector<[4]xi64> to vector<[4]xindex>
    %28 = "llvm.intr.vector.interleave2"(%arg1, %arg1) : (vector<[4]xi32>, vector<[4]xi32>) -> vector<[8]xi32>
    %29 = "llvm.intr.vector.deinterleave2"(%arg1) : (vector<[4]xi32>) -> !llvm.struct<(vector<[2]xi32>, vector<[2]xi32>)>
    %30 = llvm.extractvalue %29[0] : !llvm.struct<(vector<[2]xi32>, vector<[2]xi32>)> 
    %31 = llvm.extractvalue %29[1] : !llvm.struct<(vector<[2]xi32>, vector<[2]xi32>)> 
    return %11, %22, %25, %cst, %27, %28, %31 : vector<2x4xi32>, vector<2x1xi32>, i32, vector<4xindex>, vector<[4]xindex>, vector<[8]xi32>, vector<[2]xi32>
  }
}

//=== rows that are all written over
func.func @f(%g: vector<2x2xi32>, %p: vector<2xi32>, %q: vector<2xi32>, %x: i32) -> vector<2x2xi32> {
  %a = vector.insert %p, %g[1] : vector<2xi32> into vector<2x2xi32>
  %b = vector.insert %q, %a[0] : vector<2xi32> into vector<2x2xi32>
  %0 = vector.insert %x, %b[1, 0] : i32 into vector<2x2xi32>
  return %0 : vector<2x2xi32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: vector<2x2xi32>, %arg1: vector<2xi32>, %arg2: vector<2xi32>, %arg3: i32) -> vector<2x2xi32> {
    %0:2 = vector.to_elements %arg1 : vector<2xi32>
    %1:2 = vector.to_elements %arg2 : vector<2xi32>
    %2 = vector.from_elements %1#0, %1#1, %arg3, %0#1 : vector<2x2xi32>
    return %2 : vector<2x2xi32>
  }
}
