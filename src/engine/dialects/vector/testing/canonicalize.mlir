//=== lanes that are known
func.func @lanes(%a: f32, %b: f32, %v: vector<2x2xf32>) -> (f32, f32, vector<2xf32>, vector<2xf32>, f32, vector<3xi32>, vector<2x2xi32>) {
  %c1 = arith.constant 1 : index
  %all = vector.broadcast %a : f32 to vector<2x2xf32>
  %0 = vector.extract %all[1, 0] : f32 from vector<2x2xf32>
  %put = vector.insert %b, %v[0, %c1] : f32 into vector<2x2xf32>
  %1 = vector.extract %put[1, 1] : f32 from vector<2x2xf32>
  %2 = vector.extract %all[0] : vector<2xf32> from vector<2x2xf32>
  %row = vector.extract %v[1] : vector<2xf32> from vector<2x2xf32>
  %half = vector.insert %a, %row[0] : f32 into vector<2xf32>
  %3 = vector.insert %b, %half[1] : f32 into vector<2xf32>
  %4 = vector.extract %row[0] : f32 from vector<2xf32>
  %k = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
  %first = vector.extract %k[0] : vector<2xi32> from vector<2x2xi32>
  %second = vector.extract %k[1] : vector<2xi32> from vector<2x2xi32>
  %5 = vector.shuffle %first, %second [3, 0, 2] : vector<2xi32>, vector<2xi32>
  %6 = vector.insert %second, %k[0] : vector<2xi32> into vector<2x2xi32>
  return %0, %1, %2, %3, %4, %5, %6 : f32, f32, vector<2xf32>, vector<2xf32>, f32, vector<3xi32>, vector<2x2xi32>
}
//--- mlir-opt --canonicalize
module {
  func.func @lanes(%arg0: f32, %arg1: f32, %arg2: vector<2x2xf32>) -> (f32, f32, vector<2xf32>, vector<2xf32>, f32, vector<3xi32>, vector<2x2xi32>) {
    %cst = arith.constant dense<[[3, 4], [3, 4]]> : vector<2x2xi32>
    %cst_0 = arith.constant dense<[4, 1, 3]> : vector<3xi32>
    %0 = vector.extract %arg2[1, 1] : f32 from vector<2x2xf32>
    %1 = vector.broadcast %arg0 : f32 to vector<2xf32>
    %2 = vector.from_elements %arg0, %arg1 : vector<2xf32>
    %3 = vector.extract %arg2[1, 0] : f32 from vector<2x2xf32>
    return %arg0, %0, %1, %2, %3, %cst_0, %cst : f32, f32, vector<2xf32>, vector<2xf32>, f32, vector<3xi32>, vector<2x2xi32>
  }
}
//--- mlir-opt --cse
module {
  func.func @lanes(%arg0: f32, %arg1: f32, %arg2: vector<2x2xf32>) -> (f32, f32, vector<2xf32>, vector<2xf32>, f32, vector<3xi32>, vector<2x2xi32>) {
    %c1 = arith.constant 1 : index
    %0 = vector.broadcast %arg0 : f32 to vector<2x2xf32>
    %1 = vector.extract %0[1, 0] : f32 from vector<2x2xf32>
    %2 = vector.insert %arg1, %arg2 [0, %c1] : f32 into vector<2x2xf32>
    %3 = vector.extract %2[1, 1] : f32 from vector<2x2xf32>
    %4 = vector.extract %0[0] : vector<2xf32> from vector<2x2xf32>
    %5 = vector.extract %arg2[1] : vector<2xf32> from vector<2x2xf32>
    %6 = vector.insert %arg0, %5 [0] : f32 into vector<2xf32>
    %7 = vector.insert %arg1, %6 [1] : f32 into vector<2xf32>
    %8 = vector.extract %5[0] : f32 from vector<2xf32>
    %cst = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
    %9 = vector.extract %cst[0] : vector<2xi32> from vector<2x2xi32>
    %10 = vector.extract %cst[1] : vector<2xi32> from vector<2x2xi32>
    %11 = vector.shuffle %9, %10 [3, 0, 2] : vector<2xi32>, vector<2xi32>
    %12 = vector.insert %10, %cst [0] : vector<2xi32> into vector<2x2xi32>
    return %1, %3, %4, %7, %8, %11, %12 : f32, f32, vector<2xf32>, vector<2xf32>, f32, vector<3xi32>, vector<2x2xi32>
  }
}

//=== masks that are known
func.func @masks(%m: memref<8xf32>, %i: index, %v: vector<4xf32>, %one: vector<1xf32>, %a: f32) -> (vector<4xf32>, vector<4xf32>, vector<4xi1>, f32) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %none = vector.create_mask %c0 : vector<4xi1>
  %some = vector.create_mask %c2 : vector<4xi1>
  %all = vector.create_mask %c9 : vector<4xi1>
  %0 = vector.maskedload %m[%i], %none, %v : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %1 = vector.maskedload %m[%i], %all, %v : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %m[%i], %none, %v : memref<8xf32>, vector<4xi1>, vector<4xf32>
  vector.maskedstore %m[%i], %all, %v : memref<8xf32>, vector<4xi1>, vector<4xf32>
  %sum = vector.reduction <add>, %one, %a : vector<1xf32> into f32
  return %0, %1, %some, %sum : vector<4xf32>, vector<4xf32>, vector<4xi1>, f32
}
//--- mlir-opt --canonicalize
module {
  func.func @masks(%arg0: memref<8xf32>, %arg1: index, %arg2: vector<4xf32>, %arg3: vector<1xf32>, %arg4: f32) -> (vector<4xf32>, vector<4xf32>, vector<4xi1>, f32) {
    %0 = vector.constant_mask [2] : vector<4xi1>
    %1 = vector.load %arg0[%arg1] : memref<8xf32>, vector<4xf32>
    vector.store %arg2, %arg0[%arg1] : memref<8xf32>, vector<4xf32>
    %2 = vector.extract %arg3[0] : f32 from vector<1xf32>
    %3 = arith.addf %2, %arg4 : f32
    return %arg2, %1, %0, %3 : vector<4xf32>, vector<4xf32>, vector<4xi1>, f32
  }
}
//--- mlir-opt --cse
module {
  func.func @masks(%arg0: memref<8xf32>, %arg1: index, %arg2: vector<4xf32>, %arg3: vector<1xf32>, %arg4: f32) -> (vector<4xf32>, vector<4xf32>, vector<4xi1>, f32) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c9 = arith.constant 9 : index
    %0 = vector.create_mask %c0 : vector<4xi1>
    %1 = vector.create_mask %c2 : vector<4xi1>
    %2 = vector.create_mask %c9 : vector<4xi1>
    %3 = vector.maskedload %arg0[%arg1], %0, %arg2 : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    %4 = vector.maskedload %arg0[%arg1], %2, %arg2 : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.maskedstore %arg0[%arg1], %0, %arg2 : memref<8xf32>, vector<4xi1>, vector<4xf32>
    vector.maskedstore %arg0[%arg1], %2, %arg2 : memref<8xf32>, vector<4xi1>, vector<4xf32>
    %5 = vector.reduction <add>, %arg3, %arg4 : vector<1xf32> into f32
    return %3, %4, %1, %5 : vector<4xf32>, vector<4xf32>, vector<4xi1>, f32
  }
}

//=== the sum of one lane
func.func @f(%one: vector<1xf32>) -> f32 {
  %r = vector.reduction <add>, %one : vector<1xf32> into f32
  return %r : f32
}
//--- mlir-opt --canonicalize | departs: sum-of-one-lane
module {
  func.func @f(%arg0: vector<1xf32>) -> f32 {
    %0 = vector.extract %arg0[0] : f32 from vector<1xf32>
    return %0 : f32
  }
}

//=== the product of one lane
func.func @f(%one: vector<1xf32>) -> f32 {
  %r = vector.reduction <mul>, %one : vector<1xf32> into f32
  return %r : f32
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: vector<1xf32>) -> f32 {
    %0 = vector.extract %arg0[0] : f32 from vector<1xf32>
    return %0 : f32
  }
}
