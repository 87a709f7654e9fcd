//=== a masked read of rows
func.func @f(%m: memref<?x?xi32>, %i: index, %x: i32, %mask: vector<2x3xi1>) -> vector<2x3xi32> {
  %0 = vector.transfer_read %m[%i, %i], %x, %mask : memref<?x?xi32>, vector<2x3xi32>
  return %0 : vector<2x3xi32>
}
//--- mlir-opt --convert-vector-to-scf
#map = affine_map<(d0)[s0] -> (d0 + s0)>
module {
  func.func @f(%arg0: memref<?x?xi32>, %arg1: index, %arg2: i32, %arg3: vector<2x3xi1>) -> vector<2x3xi32> {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %alloca = memref.alloca() : memref<vector<2x3xi32>>
    %alloca_0 = memref.alloca() : memref<vector<2x3xi1>>
    memref.store %arg3, %alloca_0[] : memref<vector<2x3xi1>>
    %0 = vector.type_cast %alloca : memref<vector<2x3xi32>> to memref<2xvector<3xi32>>
    %1 = vector.type_cast %alloca_0 : memref<vector<2x3xi1>> to memref<2xvector<3xi1>>
    scf.for %arg4 = %c0 to %c2 step %c1 {
      %dim = memref.dim %arg0, %c0 : memref<?x?xi32>
      %3 = affine.apply #map(%arg4)[%arg1]
      %4 = arith.cmpi sgt, %dim, %3 : index
      scf.if %4 {
        %5 = affine.apply #map(%arg4)[%arg1]
        %6 = memref.load %1[%arg4] : memref<2xvector<3xi1>>
        %7 = vector.transfer_read %arg0[%5, %arg1], %arg2, %6 : memref<?x?xi32>, vector<3xi32>
        memref.store %7, %0[%arg4] : memref<2xvector<3xi32>>
      } else {
        %5 = vector.broadcast %arg2 : i32 to vector<3xi32>
        memref.store %5, %0[%arg4] : memref<2xvector<3xi32>>
      }
    }
    %2 = memref.load %alloca[] : memref<vector<2x3xi32>>
    return %2 : vector<2x3xi32>
  }
}
//--- mlir-opt --convert-vector-to-scf=full-unroll
#map = affine_map<()[s0] -> (s0 + 1)>
module {
  func.func @f(%arg0: memref<?x?xi32>, %arg1: index, %arg2: i32, %arg3: vector<2x3xi1>) -> vector<2x3xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.broadcast %arg2 : i32 to vector<2x3xi32>
    %dim = memref.dim %arg0, %c0 : memref<?x?xi32>
    %1 = arith.cmpi sgt, %dim, %arg1 : index
    %2 = scf.if %1 -> (vector<2x3xi32>) {
      %6 = vector.extract %arg3[0] : vector<3xi1> from vector<2x3xi1>
      %7 = vector.transfer_read %arg0[%arg1, %arg1], %arg2, %6 : memref<?x?xi32>, vector<3xi32>
      %8 = vector.insert %7, %0 [0] : vector<3xi32> into vector<2x3xi32>
      scf.yield %8 : vector<2x3xi32>
    } else {
      scf.yield %0 : vector<2x3xi32>
    }
    %dim_0 = memref.dim %arg0, %c0 : memref<?x?xi32>
    %3 = affine.apply #map()[%arg1]
    %4 = arith.cmpi sgt, %dim_0, %3 : index
    %5 = scf.if %4 -> (vector<2x3xi32>) {
      %6 = affine.apply #map()[%arg1]
      %7 = vector.extract %arg3[1] : vector<3xi1> from vector<2x3xi1>
      %8 = vector.transfer_read %arg0[%6, %arg1], %arg2, %7 : memref<?x?xi32>, vector<3xi32>
      %9 = vector.insert %8, %2 [1] : vector<3xi32> into vector<2x3xi32>
      scf.yield %9 : vector<2x3xi32>
    } else {
      scf.yield %2 : vector<2x3xi32>
    }
    return %5 : vector<2x3xi32>
  }
}

//=== a transposed write in a loop
func.func @f(%m: memref<?x?xi32>, %i: index, %x: i32, %v: vector<2x3xi32>) {
  affine.for %j = 0 to 8 {
    vector.transfer_write %v, %m[%j, %i] {in_bounds = [true, false], permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : vector<2x3xi32>, memref<?x?xi32>
  }
  return
}
//--- mlir-opt --convert-vector-to-scf
#map = affine_map<(d0, d1) -> (d0 + d1)>
module {
  func.func @f(%arg0: memref<?x?xi32>, %arg1: index, %arg2: i32, %arg3: vector<2x3xi32>) {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    affine.for %arg4 = 0 to 8 {
      %alloca = memref.alloca() : memref<vector<3x2xi32>>
      %0 = vector.transpose %arg3, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
      memref.store %0, %alloca[] : memref<vector<3x2xi32>>
      %1 = vector.type_cast %alloca : memref<vector<3x2xi32>> to memref<3xvector<2xi32>>
      scf.for %arg5 = %c0 to %c3 step %c1 {
        %dim = memref.dim %arg0, %c0 : memref<?x?xi32>
        %2 = affine.apply #map(%arg4, %arg5)
        %3 = arith.cmpi sgt, %dim, %2 : index
        scf.if %3 {
          %4 = affine.apply #map(%arg4, %arg5)
          %5 = memref.load %1[%arg5] : memref<3xvector<2xi32>>
          vector.transfer_write %5, %arg0[%4, %arg1] {in_bounds = [true]} : vector<2xi32>, memref<?x?xi32>
        } else {
        }
      }
    }
    return
  }
}

//=== a read of three dimensions
func.func @f(%m: memref<?x?x?xi32>, %i: index, %x: i32) -> vector<2x2x4xi32> {
  %0 = vector.transfer_read %m[%i, %i, %i], %x {in_bounds = [true, true, false]} : memref<?x?x?xi32>, vector<2x2x4xi32>
  return %0 : vector<2x2x4xi32>
}
//--- mlir-opt --convert-vector-to-scf
#map = affine_map<(d0)[s0] -> (d0 + s0)>
module {
  func.func @f(%arg0: memref<?x?x?xi32>, %arg1: index, %arg2: i32) -> vector<2x2x4xi32> {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %alloca = memref.alloca() : memref<vector<2x2x4xi32>>
    %0 = vector.type_cast %alloca : memref<vector<2x2x4xi32>> to memref<2xvector<2x4xi32>>
    scf.for %arg3 = %c0 to %c2 step %c1 {
      %2 = affine.apply #map(%arg3)[%arg1]
      %3 = vector.type_cast %0 : memref<2xvector<2x4xi32>> to memref<2x2xvector<4xi32>>
      scf.for %arg4 = %c0 to %c2 step %c1 {
        %4 = affine.apply #map(%arg4)[%arg1]
        %5 = vector.transfer_read %arg0[%2, %4, %arg1], %arg2 : memref<?x?x?xi32>, vector<4xi32>
        memref.store %5, %3[%arg3, %arg4] : memref<2x2xvector<4xi32>>
      }
    }
    %1 = memref.load %alloca[] : memref<vector<2x2x4xi32>>
    return %1 : vector<2x2x4xi32>
  }
}
//--- mlir-opt --convert-vector-to-scf=full-unroll
#map = affine_map<()[s0] -> (s0 + 1)>
module {
  func.func @f(%arg0: memref<?x?x?xi32>, %arg1: index, %arg2: i32) -> vector<2x2x4xi32> {
    %0 = vector.broadcast %arg2 : i32 to vector<2x2x4xi32>
    %1 = vector.transfer_read %arg0[%arg1, %arg1, %arg1], %arg2 : memref<?x?x?xi32>, vector<4xi32>
    %2 = vector.insert %1, %0 [0, 0] : vector<4xi32> into vector<2x2x4xi32>
    %3 = affine.apply #map()[%arg1]
    %4 = vector.transfer_read %arg0[%arg1, %3, %arg1], %arg2 : memref<?x?x?xi32>, vector<4xi32>
    %5 = vector.insert %4, %2 [0, 1] : vector<4xi32> into vector<2x2x4xi32>
    %6 = affine.apply #map()[%arg1]
    %7 = vector.transfer_read %arg0[%6, %arg1, %arg1], %arg2 : memref<?x?x?xi32>, vector<4xi32>
    %8 = vector.insert %7, %5 [1, 0] : vector<4xi32> into vector<2x2x4xi32>
    %9 = affine.apply #map()[%arg1]
    %10 = vector.transfer_read %arg0[%6, %9, %arg1], %arg2 : memref<?x?x?xi32>, vector<4xi32>
    %11 = vector.insert %10, %8 [1, 1] : vector<4xi32> into vector<2x2x4xi32>
    return %11 : vector<2x2x4xi32>
  }
}
//--- mlir-opt --convert-vector-to-scf=target-rank=2
#map = affine_map<(d0)[s0] -> (d0 + s0)>
module {
  func.func @f(%arg0: memref<?x?x?xi32>, %arg1: index, %arg2: i32) -> vector<2x2x4xi32> {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %alloca = memref.alloca() : memref<vector<2x2x4xi32>>
    %0 = vector.type_cast %alloca : memref<vector<2x2x4xi32>> to memref<2xvector<2x4xi32>>
    scf.for %arg3 = %c0 to %c2 step %c1 {
      %2 = affine.apply #map(%arg3)[%arg1]
      %3 = vector.transfer_read %arg0[%2, %arg1, %arg1], %arg2 {in_bounds = [true, false]} : memref<?x?x?xi32>, vector<2x4xi32>
      memref.store %3, %0[%arg3] : memref<2xvector<2x4xi32>>
    }
    %1 = memref.load %alloca[] : memref<vector<2x2x4xi32>>
    return %1 : vector<2x2x4xi32>
  }
}

//=== a column, a repeated row and a strided row
func.func @f(%m: memref<?x?xi32>, %i: index, %x: i32, %s: memref<8xi32, strided<[2]>>, %v: vector<2xi32>) -> (vector<4xi32>, vector<4x2xi32>) {
  %0 = vector.transfer_read %m[%i, %i], %x {permutation_map = affine_map<(d0, d1) -> (d0)>} : memref<?x?xi32>, vector<4xi32>
  %1 = vector.transfer_read %m[%i, %i], %x {permutation_map = affine_map<(d0, d1) -> (d1, 0)>} : memref<?x?xi32>, vector<4x2xi32>
  vector.transfer_write %v, %m[%i, %i] {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>} : vector<2xi32>, memref<?x?xi32>
  vector.transfer_write %v, %s[%i] : vector<2xi32>, memref<8xi32, strided<[2]>>
  return %0, %1 : vector<4xi32>, vector<4x2xi32>
}
//--- mlir-opt --convert-vector-to-scf
#map = affine_map<(d0)[s0] -> (d0 + s0)>
module {
  func.func @f(%arg0: memref<?x?xi32>, %arg1: index, %arg2: i32, %arg3: memref<8xi32, strided<[2]>>, %arg4: vector<2xi32>) -> (vector<4xi32>, vector<4x2xi32>) {
    %c8 = arith.constant 8 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %alloca = memref.alloca() : memref<vector<2x1xi32>>
    %0 = vector.broadcast %arg2 : i32 to vector<4xi32>
    %1 = scf.for %arg5 = %c0 to %c4 step %c1 iter_args(%arg6 = %0) -> (vector<4xi32>) {
      %8 = affine.apply #map(%arg5)[%arg1]
      %dim = memref.dim %arg0, %c0 : memref<?x?xi32>
      %9 = affine.apply #map(%arg5)[%arg1]
      %10 = arith.cmpi sgt, %dim, %9 : index
      %11 = scf.if %10 -> (vector<4xi32>) {
        %12 = memref.load %arg0[%8, %arg1] : memref<?x?xi32>
        %13 = vector.insert %12, %arg6 [%arg5] : i32 into vector<4xi32>
        scf.yield %13 : vector<4xi32>
      } else {
        scf.yield %arg6 : vector<4xi32>
      }
      scf.yield %11 : vector<4xi32>
    }
    %2 = vector.transfer_read %arg0[%arg1, %arg1], %arg2 : memref<?x?xi32>, vector<4xi32>
    %3 = vector.broadcast %2 : vector<4xi32> to vector<2x4xi32>
    %4 = vector.transpose %3, [1, 0] : vector<2x4xi32> to vector<4x2xi32>
    %5 = vector.broadcast %arg4 : vector<2xi32> to vector<1x2xi32>
    %6 = vector.transpose %5, [1, 0] : vector<1x2xi32> to vector<2x1xi32>
    memref.store %6, %alloca[] : memref<vector<2x1xi32>>
    %7 = vector.type_cast %alloca : memref<vector<2x1xi32>> to memref<2xvector<1xi32>>
    scf.for %arg5 = %c0 to %c2 step %c1 {
      %8 = affine.apply #map(%arg5)[%arg1]
      %9 = memref.load %7[%arg5] : memref<2xvector<1xi32>>
      vector.transfer_write %9, %arg0[%8, %arg1] {in_bounds = [true]} : vector<1xi32>, memref<?x?xi32>
    }
    scf.for %arg5 = %c0 to %c2 step %c1 {
      %8 = affine.apply #map(%arg5)[%arg1]
      %9 = affine.apply #map(%arg5)[%arg1]
      %10 = arith.cmpi slt, %9, %c8 : index
      scf.if %10 {
        %11 = vector.extract %arg4[%arg5] : i32 from vector<2xi32>
        memref.store %11, %arg3[%8] : memref<8xi32, strided<[2]>>
      } else {
      }
    }
    return %1, %4 : vector<4xi32>, vector<4x2xi32>
  }
}

//=== a masked read across a dimension
func.func @f(%m: memref<2x2x2xi32>, %i: index, %x: i32, %mask: vector<2x2xi1>) -> vector<2x2xi32> {
  %0 = vector.transfer_read %m[%i, %i, %i], %x, %mask {in_bounds = [true, true], permutation_map = affine_map<(d0, d1, d2) -> (d1, d0)>} : memref<2x2x2xi32>, vector<2x2xi32>
  return %0 : vector<2x2xi32>
}
//--- mlir-opt --convert-vector-to-scf=full-unroll | departs: mask-of-transposed-read
#map = affine_map<(d0)[s0] -> (d0 + s0)>
#map1 = affine_map<()[s0] -> (s0 + 1)>
module {
  func.func @f(%arg0: memref<2x2x2xi32>, %arg1: index, %arg2: i32, %arg3: vector<2x2xi1>) -> vector<2x2xi32> {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %0 = vector.broadcast %arg2 : i32 to vector<2x2xi32>
    %1 = vector.extract %arg3[0] : vector<2xi1> from vector<2x2xi1>
    %2 = vector.broadcast %arg2 : i32 to vector<2xi32>
    %3 = scf.for %arg4 = %c0 to %c2 step %c1 iter_args(%arg5 = %2) -> (vector<2xi32>) {
      %10 = affine.apply #map(%arg4)[%arg1]
      %11 = vector.extract %1[%arg4] : i1 from vector<2xi1>
      %12 = scf.if %11 -> (vector<2xi32>) {
        %13 = memref.load %arg0[%10, %arg1, %arg1] : memref<2x2x2xi32>
        %14 = vector.insert %13, %arg5 [%arg4] : i32 into vector<2xi32>
        scf.yield %14 : vector<2xi32>
      } else {
        scf.yield %arg5 : vector<2xi32>
      }
      scf.yield %12 : vector<2xi32>
    }
    %4 = vector.insert %3, %0 [0] : vector<2xi32> into vector<2x2xi32>
    %5 = affine.apply #map1()[%arg1]
    %6 = vector.extract %arg3[1] : vector<2xi1> from vector<2x2xi1>
    %7 = vector.broadcast %arg2 : i32 to vector<2xi32>
    %8 = scf.for %arg4 = %c0 to %c2 step %c1 iter_args(%arg5 = %7) -> (vector<2xi32>) {
      %10 = affine.apply #map(%arg4)[%arg1]
      %11 = vector.extract %6[%arg4] : i1 from vector<2xi1>
      %12 = scf.if %11 -> (vector<2xi32>) {
        %13 = memref.load %arg0[%10, %5, %arg1] : memref<2x2x2xi32>
        %14 = vector.insert %13, %arg5 [%arg4] : i32 into vector<2xi32>
        scf.yield %14 : vector<2xi32>
      } else {
        scf.yield %arg5 : vector<2xi32>
      }
      scf.yield %12 : vector<2xi32>
    }
    %9 = vector.insert %8, %4 [1] : vector<2xi32> into vector<2x2xi32>
    return %9 : vector<2x2xi32>
  }
}

//=== a read that is inserted
func.func @f(%m: memref<?x?xi32>, %i: index, %x: i32, %into: vector<2x2x2xi32>) -> vector<2x2x2xi32> {
  %rows = vector.transfer_read %m[%i, %i], %x {in_bounds = [true, true]} : memref<?x?xi32>, vector<2x2xi32>
  %0 = vector.insert %rows, %into[1] : vector<2x2xi32> into vector<2x2x2xi32>
  return %0 : vector<2x2x2xi32>
}
//--- mlir-opt --convert-vector-to-scf=full-unroll
#map = affine_map<()[s0] -> (s0 + 1)>
module {
  func.func @f(%arg0: memref<?x?xi32>, %arg1: index, %arg2: i32, %arg3: vector<2x2x2xi32>) -> vector<2x2x2xi32> {
    %0 = vector.transfer_read %arg0[%arg1, %arg1], %arg2 {in_bounds = [true]} : memref<?x?xi32>, vector<2xi32>
    %1 = vector.insert %0, %arg3 [1, 0] : vector<2xi32> into vector<2x2x2xi32>
    %2 = affine.apply #map()[%arg1]
    %3 = vector.transfer_read %arg0[%2, %arg1], %arg2 {in_bounds = [true]} : memref<?x?xi32>, vector<2xi32>
    %4 = vector.insert %3, %1 [1, 1] : vector<2xi32> into vector<2x2x2xi32>
    return %4 : vector<2x2x2xi32>
  }
}

//=== a padded read that is inserted
func.func @f(%m: memref<?x?xi32>, %i: index, %x: i32, %into: vector<2x2x2xi32>) -> vector<2x2x2xi32> {
  %rows = vector.transfer_read %m[%i, %i], %x {in_bounds = [false, true]} : memref<?x?xi32>, vector<2x2xi32>
  %0 = vector.insert %rows, %into[1] : vector<2x2xi32> into vector<2x2x2xi32>
  return %0 : vector<2x2x2xi32>
}
//--- mlir-opt --convert-vector-to-scf=full-unroll | departs: padding-of-inserted-read
#map = affine_map<()[s0] -> (s0 + 1)>
module {
  func.func @f(%arg0: memref<?x?xi32>, %arg1: index, %arg2: i32, %arg3: vector<2x2x2xi32>) -> vector<2x2x2xi32> {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<?x?xi32>
    %0 = arith.cmpi sgt, %dim, %arg1 : index
    %1 = scf.if %0 -> (vector<2x2x2xi32>) {
      %5 = vector.transfer_read %arg0[%arg1, %arg1], %arg2 {in_bounds = [true]} : memref<?x?xi32>, vector<2xi32>
      %6 = vector.insert %5, %arg3 [1, 0] : vector<2xi32> into vector<2x2x2xi32>
      scf.yield %6 : vector<2x2x2xi32>
    } else {
      scf.yield %arg3 : vector<2x2x2xi32>
    }
    %dim_0 = memref.dim %arg0, %c0 : memref<?x?xi32>
    %2 = affine.apply #map()[%arg1]
    %3 = arith.cmpi sgt, %dim_0, %2 : index
    %4 = scf.if %3 -> (vector<2x2x2xi32>) {
      %5 = affine.apply #map()[%arg1]
      %6 = vector.transfer_read %arg0[%5, %arg1], %arg2 {in_bounds = [true]} : memref<?x?xi32>, vector<2xi32>
      %7 = vector.insert %6, %1 [1, 1] : vector<2xi32> into vector<2x2x2xi32>
      scf.yield %7 : vector<2x2x2xi32>
    } else {
      scf.yield %1 : vector<2x2x2xi32>
    }
    return %4 : vector<2x2x2xi32>
  }
}

//=== rows as loads and stores
func.func @f(%m: memref<?x?xi32>, %i: index, %x: i32, %mask: vector<4xi1>) -> vector<4xi32> {
  %0 = vector.transfer_read %m[%i, %i], %x, %mask {in_bounds = [true]} : memref<?x?xi32>, vector<4xi32>
  %1 = vector.transfer_read %m[%i, %i], %x {permutation_map = affine_map<(d0, d1) -> (0)>} : memref<?x?xi32>, vector<4xi32>
  vector.transfer_write %1, %m[%i, %i] {in_bounds = [true]} : vector<4xi32>, memref<?x?xi32>
  return %0 : vector<4xi32>
}
//--- mlir-opt --convert-vector-to-llvm
module {
  func.func @f(%arg0: memref<?x?xi32>, %arg1: index, %arg2: i32, %arg3: vector<4xi1>) -> vector<4xi32> {
    %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %1 = builtin.unrealized_conversion_cast %arg0 : memref<?x?xi32> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %2 = llvm.mlir.poison : vector<4xi32>
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.insertelement %arg2, %2[%3 : i32] : vector<4xi32>
    %5 = llvm.shufflevector %4, %2 [0, 0, 0, 0] : vector<4xi32> 
    %6 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %7 = llvm.extractvalue %1[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %8 = llvm.mul %0, %7 : i64
    %9 = llvm.add %8, %0 : i64
    %10 = llvm.getelementptr %6[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %11 = llvm.intr.masked.load %10, %arg3, %5 {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
    %12 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %13 = llvm.extractvalue %1[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %14 = llvm.mul %0, %13 : i64
    %15 = llvm.add %14, %0 : i64
    %16 = llvm.getelementptr %12[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %17 = llvm.load %16 {alignment = 4 : i64} : !llvm.ptr -> vector<1xi32>
    %18 = llvm.mlir.constant(0 : i64) : i64
    %19 = llvm.extractelement %17[%18 : i64] : vector<1xi32>
    %20 = llvm.mlir.poison : vector<4xi32>
    %21 = llvm.mlir.constant(0 : i32) : i32
    %22 = llvm.insertelement %19, %20[%21 : i32] : vector<4xi32>
    %23 = llvm.shufflevector %22, %20 [0, 0, 0, 0] : vector<4xi32> 
    %24 = llvm.extractvalue %1[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %25 = llvm.extractvalue %1[4, 0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %26 = llvm.mul %0, %25 : i64
    %27 = llvm.add %26, %0 : i64
    %28 = llvm.getelementptr %24[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    llvm.store %23, %28 {alignment = 4 : i64} : vector<4xi32>, !llvm.ptr
    return %11 : vector<4xi32>
  }
}

//=== a row that runs past the end
func.func @f(%m: memref<6xi32>, %v: vector<4xi32>) {
  %c3 = arith.constant 3 : index
  vector.transfer_write %v, %m[%c3] : vector<4xi32>, memref<6xi32>
  return
}
//--- mlir-opt --convert-vector-to-llvm
module {
  func.func @f(%arg0: memref<6xi32>, %arg1: vector<4xi32>) {
    %0 = builtin.unrealized_conversion_cast %arg0 : memref<6xi32> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %c3 = arith.constant 3 : index
    %1 = builtin.unrealized_conversion_cast %c3 : index to i64
    %cst = arith.constant dense<[true, true, true, false]> : vector<4xi1>
    %2 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %3 = llvm.getelementptr %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    llvm.intr.masked.store %arg1, %3, %cst {alignment = 4 : i32} : vector<4xi32>, vector<4xi1> into !llvm.ptr
    return
  }
}

//=== a column that runs past the end
func.func @f(%m: memref<2x8xi32>, %x: i32) -> vector<4xi32> {
  %c1 = arith.constant 1 : index
  %0 = vector.transfer_read %m[%c1, %c1], %x {permutation_map = affine_map<(d0, d1) -> (d0)>} : memref<2x8xi32>, vector<4xi32>
  return %0 : vector<4xi32>
}
//--- mlir-opt --convert-vector-to-llvm | departs: bounds-of-column
#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f(%arg0: memref<2x8xi32>, %arg1: i32) -> vector<4xi32> {
    %c1 = arith.constant 1 : index
    %0 = vector.transfer_read %arg0[%c1, %c1], %arg1 {in_bounds = [true], permutation_map = #map} : memref<2x8xi32>, vector<4xi32>
    return %0 : vector<4xi32>
  }
}

//=== known bounds, a full mask and a cast
func.func @f(%m: memref<4x4xi32>, %i: index, %x: i32) -> vector<2x4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %all = vector.constant_mask [2, 4] : vector<2x4xi1>
  %any = memref.cast %m : memref<4x4xi32> to memref<?x?xi32>
  %0 = vector.transfer_read %any[%c1, %c1], %x, %all : memref<?x?xi32>, vector<2x4xi32>
  return %0 : vector<2x4xi32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: memref<4x4xi32>, %arg1: index, %arg2: i32) -> vector<2x4xi32> {
    %c1 = arith.constant 1 : index
    %0 = vector.transfer_read %arg0[%c1, %c1], %arg2 {in_bounds = [true, false]} : memref<4x4xi32>, vector<2x4xi32>
    return %0 : vector<2x4xi32>
  }
}

//=== reads and writes of a tensor that undo each other
func.func @f(%t: tensor<4x4xi32>, %u: tensor<4x4xi32>, %v: vector<4xi32>, %w: vector<4xi32>, %x: i32) -> (vector<4xi32>, vector<4x2xi32>, tensor<4x4xi32>, tensor<4x4xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = vector.transfer_write %v, %t[%c0, %c0] : vector<4xi32>, tensor<4x4xi32>
  %b = vector.transfer_write %w, %a[%c1, %c0] : vector<4xi32>, tensor<4x4xi32>
  %0 = vector.transfer_read %b[%c0, %c0], %x : tensor<4x4xi32>, vector<4xi32>
  %1 = vector.transfer_read %b[%c1, %c0], %x {permutation_map = affine_map<(d0, d1) -> (d1, 0)>} : tensor<4x4xi32>, vector<4x2xi32>
  %2 = vector.transfer_write %v, %b[%c1, %c0] : vector<4xi32>, tensor<4x4xi32>
  %all = vector.transfer_read %u[%c0, %c0], %x : tensor<4x4xi32>, vector<4x4xi32>
  %3 = vector.transfer_write %all, %t[%c0, %c0] : vector<4x4xi32>, tensor<4x4xi32>
  return %0, %1, %2, %3 : vector<4xi32>, vector<4x2xi32>, tensor<4x4xi32>, tensor<4x4xi32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: tensor<4x4xi32>, %arg1: tensor<4x4xi32>, %arg2: vector<4xi32>, %arg3: vector<4xi32>, %arg4: i32) -> (vector<4xi32>, vector<4x2xi32>, tensor<4x4xi32>, tensor<4x4xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.transfer_write %arg2, %arg0[%c0, %c0] {in_bounds = [true]} : vector<4xi32>, tensor<4x4xi32>
    %1 = vector.broadcast %arg3 : vector<4xi32> to vector<2x4xi32>
    %2 = vector.transpose %1, [1, 0] : vector<2x4xi32> to vector<4x2xi32>
    %3 = vector.transfer_write %arg2, %0[%c1, %c0] {in_bounds = [true]} : vector<4xi32>, tensor<4x4xi32>
    return %arg2, %2, %3, %arg1 : vector<4xi32>, vector<4x2xi32>, tensor<4x4xi32>, tensor<4x4xi32>
  }
}

//=== columns of a tensor that overlap
func.func @f(%t: tensor<4x4xi32>, %v: vector<2xi32>, %w: vector<2xi32>, %x: i32) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = vector.transfer_write %v, %t[%c0, %c0] {permutation_map = affine_map<(d0, d1) -> (d0)>} : vector<2xi32>, tensor<4x4xi32>
  %b = vector.transfer_write %w, %a[%c1, %c0] {permutation_map = affine_map<(d0, d1) -> (d0)>} : vector<2xi32>, tensor<4x4xi32>
  %0 = vector.transfer_read %b[%c0, %c0], %x {permutation_map = affine_map<(d0, d1) -> (d0)>} : tensor<4x4xi32>, vector<2xi32>
  return %0 : vector<2xi32>
}
//--- mlir-opt --canonicalize | departs: overlapping-transfers
module {
  func.func @f(%arg0: tensor<4x4xi32>, %arg1: vector<2xi32>, %arg2: vector<2xi32>, %arg3: i32) -> vector<2xi32> {
    return %arg1 : vector<2xi32>
  }
}

//=== a read of a rotated write
func.func @f(%t: tensor<2x2x2xi32>, %v: vector<2x2x2xi32>, %x: i32) -> vector<2x2x2xi32> {
  %c0 = arith.constant 0 : index
  %a = vector.transfer_write %v, %t[%c0, %c0, %c0] {permutation_map = affine_map<(d0, d1, d2) -> (d1, d2, d0)>} : vector<2x2x2xi32>, tensor<2x2x2xi32>
  %0 = vector.transfer_read %a[%c0, %c0, %c0], %x : tensor<2x2x2xi32>, vector<2x2x2xi32>
  return %0 : vector<2x2x2xi32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: tensor<2x2x2xi32>, %arg1: vector<2x2x2xi32>, %arg2: i32) -> vector<2x2x2xi32> {
    %0 = vector.transpose %arg1, [2, 0, 1] : vector<2x2x2xi32> to vector<2x2x2xi32>
    return %0 : vector<2x2x2xi32>
  }
}

//=== a write of rows to a tensor
func.func @f(%t: tensor<?x4xi32>, %i: index, %v: vector<2x4xi32>) -> tensor<?x4xi32> {
  %0 = vector.transfer_write %v, %t[%i, %i] : vector<2x4xi32>, tensor<?x4xi32>
  return %0 : tensor<?x4xi32>
}
//--- mlir-opt --convert-vector-to-scf
module {
  func.func @f(%arg0: tensor<?x4xi32>, %arg1: index, %arg2: vector<2x4xi32>) -> tensor<?x4xi32> {
    %0 = vector.transfer_write %arg2, %arg0[%arg1, %arg1] : vector<2x4xi32>, tensor<?x4xi32>
    return %0 : tensor<?x4xi32>
  }
}
//--- mlir-opt --convert-vector-to-scf=lower-tensors
#map = affine_map<(d0)[s0] -> (d0 + s0)>
module {
  func.func @f(%arg0: tensor<?x4xi32>, %arg1: index, %arg2: vector<2x4xi32>) -> tensor<?x4xi32> {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %alloca = memref.alloca() : memref<vector<2x4xi32>>
    memref.store %arg2, %alloca[] : memref<vector<2x4xi32>>
    %0 = vector.type_cast %alloca : memref<vector<2x4xi32>> to memref<2xvector<4xi32>>
    %1 = scf.for %arg3 = %c0 to %c2 step %c1 iter_args(%arg4 = %arg0) -> (tensor<?x4xi32>) {
      %dim = tensor.dim %arg0, %c0 : tensor<?x4xi32>
      %2 = affine.apply #map(%arg3)[%arg1]
      %3 = arith.cmpi sgt, %dim, %2 : index
      %4 = scf.if %3 -> (tensor<?x4xi32>) {
        %5 = affine.apply #map(%arg3)[%arg1]
        %6 = memref.load %0[%arg3] : memref<2xvector<4xi32>>
        %7 = vector.transfer_write %6, %arg4[%5, %arg1] : vector<4xi32>, tensor<?x4xi32>
        scf.yield %7 : tensor<?x4xi32>
      } else {
        scf.yield %arg4 : tensor<?x4xi32>
      }
      scf.yield %4 : tensor<?x4xi32>
    }
    return %1 : tensor<?x4xi32>
  }
}

//=== scattered and packed accesses
func.func @f(%m: memref<?xi32>, %i: index, %at: vector<4xindex>, %mask: vector<4xi1>, %v: vector<4xi32>) {
  %0 = vector.gather %m[%i][%at], %mask, %v : memref<?xi32>, vector<4xindex>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.scatter %m[%i][%at], %mask, %0 : memref<?xi32>, vector<4xindex>, vector<4xi1>, vector<4xi32>
  %1 = vector.expandload %m[%i], %mask, %v {alignment = 8} : memref<?xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.compressstore %m[%i], %mask, %1 : memref<?xi32>, vector<4xi1>, vector<4xi32>
  return
}
//--- mlir-opt --convert-vector-to-llvm
module {
  func.func @f(%arg0: memref<?xi32>, %arg1: index, %arg2: vector<4xindex>, %arg3: vector<4xi1>, %arg4: vector<4xi32>) {
    %0 = builtin.unrealized_conversion_cast %arg2 : vector<4xindex> to vector<4xi64>
    %1 = builtin.unrealized_conversion_cast %arg1 : index to i64
    %2 = builtin.unrealized_conversion_cast %arg0 : memref<?xi32> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %3 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %4 = llvm.getelementptr %3[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %5 = llvm.getelementptr %4[%0] : (!llvm.ptr, vector<4xi64>) -> vector<4x!llvm.ptr>, i32
    %6 = llvm.intr.masked.gather %5, %arg3, %arg4 {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
    %7 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %8 = llvm.getelementptr %7[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %9 = llvm.getelementptr %8[%0] : (!llvm.ptr, vector<4xi64>) -> vector<4x!llvm.ptr>, i32
    llvm.intr.masked.scatter %6, %9, %arg3 {alignment = 4 : i32} : vector<4xi32>, vector<4xi1> into vector<4x!llvm.ptr>
    %10 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %11 = llvm.getelementptr %10[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %12 = "llvm.intr.masked.expandload"(%11, %arg3, %arg4) <{arg_attrs = [{llvm.align = 8 : i64}, {}, {}]}> : (!llvm.ptr, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
    %13 = llvm.extractvalue %2[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %14 = llvm.getelementptr %13[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    "llvm.intr.masked.compressstore"(%12, %14, %arg3) : (vector<4xi32>, !llvm.ptr, vector<4xi1>) -> ()
    return
  }
}

//=== scattered and packed accesses that are plain
func.func @f(%m: memref<?xi32>, %i: index, %mask: vector<4xi1>, %v: vector<4xi32>) {
  %at = vector.step : vector<4xindex>
  %all = arith.constant dense<true> : vector<4xi1>
  %none = arith.constant dense<false> : vector<4xi1>
  %0 = vector.gather %m[%i][%at], %mask, %v : memref<?xi32>, vector<4xindex>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  %1 = vector.gather %m[%i][%at], %none, %0 : memref<?xi32>, vector<4xindex>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.scatter %m[%i][%at], %mask, %1 : memref<?xi32>, vector<4xindex>, vector<4xi1>, vector<4xi32>
  vector.scatter %m[%i][%at], %none, %1 : memref<?xi32>, vector<4xindex>, vector<4xi1>, vector<4xi32>
  %2 = vector.expandload %m[%i], %all, %v : memref<?xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.compressstore %m[%i], %all, %2 : memref<?xi32>, vector<4xi1>, vector<4xi32>
  return
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: memref<?xi32>, %arg1: index, %arg2: vector<4xi1>, %arg3: vector<4xi32>) {
    %0 = vector.maskedload %arg0[%arg1], %arg2, %arg3 : memref<?xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
    vector.maskedstore %arg0[%arg1], %arg2, %0 : memref<?xi32>, vector<4xi1>, vector<4xi32>
    %1 = vector.load %arg0[%arg1] : memref<?xi32>, vector<4xi32>
    vector.store %1, %arg0[%arg1] : memref<?xi32>, vector<4xi32>
    return
  }
}

//=== a buffer seen as rows
func.func @f(%m: memref<2x4xi32>) -> memref<2xvector<4xi32>> {
  %0 = vector.type_cast %m : memref<2x4xi32> to memref<2xvector<4xi32>>
  return %0 : memref<2xvector<4xi32>>
}
//--- mlir-opt --convert-vector-to-llvm
module {
  func.func @f(%arg0: memref<2x4xi32>) -> memref<2xvector<4xi32>> {
    %0 = builtin.unrealized_conversion_cast %arg0 : memref<2x4xi32> to !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>
    %1 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %2 = llvm.extractvalue %0[0] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %3 = llvm.insertvalue %2, %1[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %4 = llvm.extractvalue %0[1] : !llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)> 
    %5 = llvm.insertvalue %4, %3[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %6 = llvm.mlir.constant(0 : index) : i64
    %7 = llvm.insertvalue %6, %5[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %8 = llvm.mlir.constant(2 : index) : i64
    %9 = llvm.insertvalue %8, %7[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %10 = llvm.mlir.constant(1 : index) : i64
    %11 = llvm.insertvalue %10, %9[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %12 = builtin.unrealized_conversion_cast %11 : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> to memref<2xvector<4xi32>>
    return %12 : memref<2xvector<4xi32>>
  }
}

//=== a scalable read of a buffer of fixed size
func.func @f(%m: memref<8xi32>, %x: i32) -> vector<[4]xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %m[%c0], %x : memref<8xi32>, vector<[4]xi32>
  return %0 : vector<[4]xi32>
}
//--- mlir-opt --canonicalize | departs: scalable-bounds
module {
  func.func @f(%arg0: memref<8xi32>, %arg1: i32) -> vector<[4]xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0], %arg1 {in_bounds = [true]} : memref<8xi32>, vector<[4]xi32>
    return %0 : vector<[4]xi32>
  }
}

//=== a written tensor of which a corner is inserted
func.func @f(%t: tensor<8xi32>, %into: tensor<?xi32>, %v: vector<8xi32>, %i: index, %n: index) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %full = vector.transfer_write %v, %t[%c0] : vector<8xi32>, tensor<8xi32>
  %corner = tensor.extract_slice %full[0] [%n] [1] : tensor<8xi32> to tensor<?xi32>
  %0 = tensor.insert_slice %corner into %into[%i] [%n] [1] : tensor<?xi32> into tensor<?xi32>
  return %0 : tensor<?xi32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: tensor<8xi32>, %arg1: tensor<?xi32>, %arg2: vector<8xi32>, %arg3: index, %arg4: index) -> tensor<?xi32> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg1[%arg3] [%arg4] [1] : tensor<?xi32> to tensor<?xi32>
    %0 = vector.transfer_write %arg2, %extracted_slice[%c0] : vector<8xi32>, tensor<?xi32>
    %inserted_slice = tensor.insert_slice %0 into %arg1[%arg3] [%arg4] [1] : tensor<?xi32> into tensor<?xi32>
    return %inserted_slice : tensor<?xi32>
  }
}

//=== transfers on a tensor whose size a cast hides
func.func @f(%t: tensor<8xi32>, %x: i32) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %open = tensor.cast %t : tensor<8xi32> to tensor<?xi32>
  %v = vector.transfer_read %open[%c0], %x : tensor<?xi32>, vector<4xi32>
  %0 = vector.transfer_write %v, %open[%c4] : vector<4xi32>, tensor<?xi32>
  return %0 : tensor<?xi32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: tensor<8xi32>, %arg1: i32) -> tensor<?xi32> {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %0 = vector.transfer_read %arg0[%c0], %arg1 {in_bounds = [true]} : tensor<8xi32>, vector<4xi32>
    %1 = vector.transfer_write %0, %arg0[%c4] {in_bounds = [true]} : vector<4xi32>, tensor<8xi32>
    %cast = tensor.cast %1 : tensor<8xi32> to tensor<?xi32>
    return %cast : tensor<?xi32>
  }
}
