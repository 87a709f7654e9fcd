//=== a small buffer with constant indices
func.func @f(%x: i32, %i: index) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %split = memref.alloca() : memref<2x2xi32>
  %whole = memref.alloca() : memref<2xi32>
  memref.store %x, %split[%c1, %c0] : memref<2x2xi32>
  memref.store %x, %split[%c0, %c1] : memref<2x2xi32>
  memref.store %x, %whole[%i] : memref<2xi32>
  %a = memref.load %split[%c1, %c0] : memref<2x2xi32>
  %b = memref.load %whole[%c0] : memref<2xi32>
  return %a, %b : i32, i32
}
//--- mlir-opt --sroa
module {
  func.func @f(%arg0: i32, %arg1: index) -> (i32, i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %alloca = memref.alloca() : memref<i32>
    %alloca_0 = memref.alloca() : memref<i32>
    %alloca_1 = memref.alloca() : memref<2xi32>
    memref.store %arg0, %alloca[] : memref<i32>
    memref.store %arg0, %alloca_0[] : memref<i32>
    memref.store %arg0, %alloca_1[%arg1] : memref<2xi32>
    %0 = memref.load %alloca[] : memref<i32>
    %1 = memref.load %alloca_1[%c0] : memref<2xi32>
    return %0, %1 : i32, i32
  }
}
//--- mlir-opt --sroa --mem2reg
module {
  func.func @f(%arg0: i32, %arg1: index) -> (i32, i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %alloca = memref.alloca() : memref<2xi32>
    memref.store %arg0, %alloca[%arg1] : memref<2xi32>
    %0 = memref.load %alloca[%c0] : memref<2xi32>
    return %arg0, %0 : i32, i32
  }
}
