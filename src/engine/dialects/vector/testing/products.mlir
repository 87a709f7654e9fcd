//=== a product of matrices
func.func @f(%a: vector<2x2xi32>, %b: vector<2x2xi32>, %c: vector<2x2xi32>) -> vector<2x2xi32> {
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x2xi32>, vector<2x2xi32> into vector<2x2xi32>
  return %0 : vector<2x2xi32>
}
//--- mlir-opt --convert-vector-to-llvm
module {
  func.func @f(%arg0: vector<2x2xi32>, %arg1: vector<2x2xi32>, %arg2: vector<2x2xi32>) -> vector<2x2xi32> {
    %0 = builtin.unrealized_conversion_cast %arg1 : vector<2x2xi32> to !llvm.array<2 x vector<2xi32>>
    %1 = builtin.unrealized_conversion_cast %arg0 : vector<2x2xi32> to !llvm.array<2 x vector<2xi32>>
    %cst = arith.constant dense<0> : vector<2x2xi32>
    %2 = builtin.unrealized_conversion_cast %cst : vector<2x2xi32> to !llvm.array<2 x vector<2xi32>>
    %3 = llvm.extractvalue %1[0] : !llvm.array<2 x vector<2xi32>> 
    %4 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<2xi32>> 
    %5 = arith.muli %3, %4 : vector<2xi32>
    %6 = "llvm.intr.vector.reduce.add"(%5) : (vector<2xi32>) -> i32
    %7 = llvm.extractvalue %2[0] : !llvm.array<2 x vector<2xi32>> 
    %8 = llvm.mlir.constant(0 : i64) : i64
    %9 = llvm.insertelement %6, %7[%8 : i64] : vector<2xi32>
    %10 = llvm.insertvalue %9, %2[0] : !llvm.array<2 x vector<2xi32>> 
    %11 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<2xi32>> 
    %12 = arith.muli %3, %11 : vector<2xi32>
    %13 = "llvm.intr.vector.reduce.add"(%12) : (vector<2xi32>) -> i32
    %14 = llvm.extractvalue %10[0] : !llvm.array<2 x vector<2xi32>> 
    %15 = llvm.mlir.constant(1 : i64) : i64
    %16 = llvm.insertelement %13, %14[%15 : i64] : vector<2xi32>
    %17 = llvm.insertvalue %16, %10[0] : !llvm.array<2 x vector<2xi32>> 
    %18 = llvm.extractvalue %1[1] : !llvm.array<2 x vector<2xi32>> 
    %19 = arith.muli %18, %4 : vector<2xi32>
    %20 = "llvm.intr.vector.reduce.add"(%19) : (vector<2xi32>) -> i32
    %21 = llvm.extractvalue %17[1] : !llvm.array<2 x vector<2xi32>> 
    %22 = llvm.mlir.constant(0 : i64) : i64
    %23 = llvm.insertelement %20, %21[%22 : i64] : vector<2xi32>
    %24 = llvm.insertvalue %23, %17[1] : !llvm.array<2 x vector<2xi32>> 
    %25 = arith.muli %18, %11 : vector<2xi32>
    %26 = "llvm.intr.vector.reduce.add"(%25) : (vector<2xi32>) -> i32
    %27 = llvm.extractvalue %24[1] : !llvm.array<2 x vector<2xi32>> 
    %28 = llvm.mlir.constant(1 : i64) : i64
    %29 = llvm.insertelement %26, %27[%28 : i64] : vector<2xi32>
    %30 = llvm.insertvalue %29, %24[1] : !llvm.array<2 x vector<2xi32>> 
    %31 = builtin.unrealized_conversion_cast %30 : !llvm.array<2 x vector<2xi32>> to vector<2x2xi32>
    %32 = arith.addi %31, %arg2 : vector<2x2xi32>
    return %32 : vector<2x2xi32>
  }
}

//=== a product in wider lanes
func.func @f(%a: vector<2x2xi8>, %b: vector<2xi8>, %c: vector<2xi32>) -> vector<2xi32> {
  %0 = vector.contract {indexing_maps = [affine_map<(i, k) -> (k, i)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<2x2xi8>, vector<2xi8> into vector<2xi32>
  return %0 : vector<2xi32>
}
//--- mlir-opt --convert-vector-to-llvm
#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f(%arg0: vector<2x2xi8>, %arg1: vector<2xi8>, %arg2: vector<2xi32>) -> vector<2xi32> {
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 : vector<2x2xi8>, vector<2xi8> into vector<2xi32>
    return %0 : vector<2xi32>
  }
}
//--- mlir-opt --convert-vector-to-llvm=vector-contract-lowering=outerproduct
module {
  func.func @f(%arg0: vector<2x2xi8>, %arg1: vector<2xi8>, %arg2: vector<2xi32>) -> vector<2xi32> {
    %0 = builtin.unrealized_conversion_cast %arg0 : vector<2x2xi8> to !llvm.array<2 x vector<2xi8>>
    %1 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<2xi8>> 
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.extractelement %arg1[%2 : i64] : vector<2xi8>
    %4 = arith.extsi %1 : vector<2xi8> to vector<2xi32>
    %5 = arith.extsi %3 : i8 to i32
    %6 = llvm.mlir.poison : vector<2xi32>
    %7 = llvm.mlir.constant(0 : i32) : i32
    %8 = llvm.insertelement %5, %6[%7 : i32] : vector<2xi32>
    %9 = llvm.shufflevector %8, %6 [0, 0] : vector<2xi32> 
    %10 = arith.muli %4, %9 : vector<2xi32>
    %11 = arith.addi %10, %arg2 : vector<2xi32>
    %12 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<2xi8>> 
    %13 = llvm.mlir.constant(1 : i64) : i64
    %14 = llvm.extractelement %arg1[%13 : i64] : vector<2xi8>
    %15 = arith.extsi %12 : vector<2xi8> to vector<2xi32>
    %16 = arith.extsi %14 : i8 to i32
    %17 = llvm.mlir.poison : vector<2xi32>
    %18 = llvm.mlir.constant(0 : i32) : i32
    %19 = llvm.insertelement %16, %17[%18 : i32] : vector<2xi32>
    %20 = llvm.shufflevector %19, %17 [0, 0] : vector<2xi32> 
    %21 = arith.muli %15, %20 : vector<2xi32>
    %22 = arith.addi %21, %11 : vector<2xi32>
    return %22 : vector<2xi32>
  }
}

//=== a dot product for each row
func.func @f(%a: vector<2x3xi32>, %c: vector<2xi32>) -> vector<2xi32> {
  %0 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %a, %a, %c : vector<2x3xi32>, vector<2x3xi32> into vector<2xi32>
  return %0 : vector<2xi32>
}
//--- mlir-opt --convert-vector-to-llvm
module {
  func.func @f(%arg0: vector<2x3xi32>, %arg1: vector<2xi32>) -> vector<2xi32> {
    %0 = builtin.unrealized_conversion_cast %arg0 : vector<2x3xi32> to !llvm.array<2 x vector<3xi32>>
    %cst = arith.constant dense<0> : vector<2xi32>
    %1 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<3xi32>> 
    %2 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<3xi32>> 
    %3 = llvm.mlir.constant(0 : i64) : i64
    %4 = llvm.extractelement %arg1[%3 : i64] : vector<2xi32>
    %5 = arith.muli %1, %2 : vector<3xi32>
    %6 = "llvm.intr.vector.reduce.add"(%5) : (vector<3xi32>) -> i32
    %7 = llvm.add %4, %6 : i32
    %8 = llvm.mlir.constant(0 : i64) : i64
    %9 = llvm.insertelement %7, %cst[%8 : i64] : vector<2xi32>
    %10 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<3xi32>> 
    %11 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<3xi32>> 
    %12 = llvm.mlir.constant(1 : i64) : i64
    %13 = llvm.extractelement %arg1[%12 : i64] : vector<2xi32>
    %14 = arith.muli %10, %11 : vector<3xi32>
    %15 = "llvm.intr.vector.reduce.add"(%14) : (vector<3xi32>) -> i32
    %16 = llvm.add %13, %15 : i32
    %17 = llvm.mlir.constant(1 : i64) : i64
    %18 = llvm.insertelement %16, %9[%17 : i64] : vector<2xi32>
    return %18 : vector<2xi32>
  }
}

//=== an outer product
func.func @f(%a: vector<2xi32>, %b: vector<3xi32>, %c: vector<2x3xi32>) -> vector<2x3xi32> {
  %0 = vector.outerproduct %a, %b, %c {kind = #vector.kind<maxsi>} : vector<2xi32>, vector<3xi32>
  return %0 : vector<2x3xi32>
}
//--- mlir-opt --convert-vector-to-llvm
module {
  func.func @f(%arg0: vector<2xi32>, %arg1: vector<3xi32>, %arg2: vector<2x3xi32>) -> vector<2x3xi32> {
    %0 = builtin.unrealized_conversion_cast %arg2 : vector<2x3xi32> to !llvm.array<2 x vector<3xi32>>
    %cst = arith.constant dense<0> : vector<2x3xi32>
    %1 = builtin.unrealized_conversion_cast %cst : vector<2x3xi32> to !llvm.array<2 x vector<3xi32>>
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.extractelement %arg0[%2 : i64] : vector<2xi32>
    %4 = llvm.mlir.poison : vector<3xi32>
    %5 = llvm.mlir.constant(0 : i32) : i32
    %6 = llvm.insertelement %3, %4[%5 : i32] : vector<3xi32>
    %7 = llvm.shufflevector %6, %4 [0, 0, 0] : vector<3xi32> 
    %8 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<3xi32>> 
    %9 = arith.muli %7, %arg1 : vector<3xi32>
    %10 = arith.maxsi %9, %8 : vector<3xi32>
    %11 = llvm.insertvalue %10, %1[0] : !llvm.array<2 x vector<3xi32>> 
    %12 = llvm.mlir.constant(1 : i64) : i64
    %13 = llvm.extractelement %arg0[%12 : i64] : vector<2xi32>
    %14 = llvm.mlir.poison : vector<3xi32>
    %15 = llvm.mlir.constant(0 : i32) : i32
    %16 = llvm.insertelement %13, %14[%15 : i32] : vector<3xi32>
    %17 = llvm.shufflevector %16, %14 [0, 0, 0] : vector<3xi32> 
    %18 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<3xi32>> 
    %19 = arith.muli %17, %arg1 : vector<3xi32>
    %20 = arith.maxsi %19, %18 : vector<3xi32>
    %21 = llvm.insertvalue %20, %11[1] : !llvm.array<2 x vector<3xi32>> 
    %22 = builtin.unrealized_conversion_cast %21 : !llvm.array<2 x vector<3xi32>> to vector<2x3xi32>
    return %22 : vector<2x3xi32>
  }
}

//=== a sum with a contraction
func.func @f(%a: vector<4xi32>, %x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %dot = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %a, %a, %zero : vector<4xi32>, vector<4xi32> into i32
  %0 = arith.addi %x, %dot : i32
  return %0 : i32
}
//--- mlir-opt --canonicalize
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: i32) -> i32 {
    %0 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg0, %arg0, %arg1 : vector<4xi32>, vector<4xi32> into i32
    return %0 : i32
  }
}

//=== a sum with the greatest product
func.func @f(%a: vector<4xi32>, %x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %dot = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxsi>} %a, %a, %zero : vector<4xi32>, vector<4xi32> into i32
  %0 = arith.addi %x, %dot : i32
  return %0 : i32
}
//--- mlir-opt --canonicalize | departs: sum-into-contraction
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: i32) -> i32 {
    %0 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<maxsi>} %arg0, %arg0, %arg1 : vector<4xi32>, vector<4xi32> into i32
    return %0 : i32
  }
}

//=== a reduction of the inner dimension
func.func @f(%a: vector<2x2xi32>, %c: vector<2xi32>) -> vector<2xi32> {
  %0 = vector.multi_reduction <add>, %a, %c [1] : vector<2x2xi32> to vector<2xi32>
  return %0 : vector<2xi32>
}
//--- mlir-opt --lower-vector-multi-reduction
module {
  func.func @f(%arg0: vector<2x2xi32>, %arg1: vector<2xi32>) -> vector<2xi32> {
    %0 = vector.transpose %arg0, [1, 0] : vector<2x2xi32> to vector<2x2xi32>
    %1 = vector.extract %0[0] : vector<2xi32> from vector<2x2xi32>
    %2 = arith.addi %1, %arg1 : vector<2xi32>
    %3 = vector.extract %0[1] : vector<2xi32> from vector<2x2xi32>
    %4 = arith.addi %3, %2 : vector<2xi32>
    return %4 : vector<2xi32>
  }
}
//--- mlir-opt --lower-vector-multi-reduction=lowering-strategy=inner-reduction
module {
  func.func @f(%arg0: vector<2x2xi32>, %arg1: vector<2xi32>) -> vector<2xi32> {
    %cst = arith.constant dense<0> : vector<2xi32>
    %0 = vector.extract %arg0[0] : vector<2xi32> from vector<2x2xi32>
    %1 = vector.extract %arg1[0] : i32 from vector<2xi32>
    %2 = vector.reduction <add>, %0, %1 : vector<2xi32> into i32
    %3 = vector.insert %2, %cst [0] : i32 into vector<2xi32>
    %4 = vector.extract %arg0[1] : vector<2xi32> from vector<2x2xi32>
    %5 = vector.extract %arg1[1] : i32 from vector<2xi32>
    %6 = vector.reduction <add>, %4, %5 : vector<2xi32> into i32
    %7 = vector.insert %6, %3 [1] : i32 into vector<2xi32>
    return %7 : vector<2xi32>
  }
}

//=== a reduction of all dimensions
func.func @f(%a: vector<2x2xf32>, %x: f32) -> f32 {
  %0 = vector.multi_reduction <maxnumf>, %a, %x [0, 1] : vector<2x2xf32> to f32
  return %0 : f32
}
//--- mlir-opt --lower-vector-multi-reduction
module {
  func.func @f(%arg0: vector<2x2xf32>, %arg1: f32) -> f32 {
    %0 = vector.shape_cast %arg0 : vector<2x2xf32> to vector<1x4xf32>
    %1 = vector.broadcast %arg1 : f32 to vector<1xf32>
    %2 = vector.transpose %0, [1, 0] : vector<1x4xf32> to vector<4x1xf32>
    %3 = vector.extract %2[0] : vector<1xf32> from vector<4x1xf32>
    %4 = arith.maxnumf %3, %1 : vector<1xf32>
    %5 = vector.extract %2[1] : vector<1xf32> from vector<4x1xf32>
    %6 = arith.maxnumf %5, %4 : vector<1xf32>
    %7 = vector.extract %2[2] : vector<1xf32> from vector<4x1xf32>
    %8 = arith.maxnumf %7, %6 : vector<1xf32>
    %9 = vector.extract %2[3] : vector<1xf32> from vector<4x1xf32>
    %10 = arith.maxnumf %9, %8 : vector<1xf32>
    %11 = vector.extract %10[0] : f32 from vector<1xf32>
    return %11 : f32
  }
}
//--- mlir-opt --lower-vector-multi-reduction=lowering-strategy=inner-reduction
module {
  func.func @f(%arg0: vector<2x2xf32>, %arg1: f32) -> f32 {
    %0 = vector.shape_cast %arg0 : vector<2x2xf32> to vector<4xf32>
    %1 = vector.reduction <maxnumf>, %0, %arg1 : vector<4xf32> into f32
    return %1 : f32
  }
}

//=== a reduction of single lanes
func.func @f(%a: vector<2x1xi32>, %c: vector<2xi32>) -> vector<2xi32> {
  %0 = vector.multi_reduction <mul>, %a, %c [1] : vector<2x1xi32> to vector<2xi32>
  return %0 : vector<2xi32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: vector<2x1xi32>, %arg1: vector<2xi32>) -> vector<2xi32> {
    %0 = vector.shape_cast %arg0 : vector<2x1xi32> to vector<2xi32>
    %1 = arith.muli %arg1, %0 : vector<2xi32>
    return %1 : vector<2xi32>
  }
}

//=== a reduction of no dimension
func.func @f(%a: vector<2xi32>, %c: vector<2xi32>) -> vector<2xi32> {
  %0 = vector.multi_reduction <add>, %a, %c [] : vector<2xi32> to vector<2xi32>
  return %0 : vector<2xi32>
}
//--- mlir-opt --canonicalize | departs: reduction-of-no-dimension
module {
  func.func @f(%arg0: vector<2xi32>, %arg1: vector<2xi32>) -> vector<2xi32> {
    return %arg0 : vector<2xi32>
  }
}
