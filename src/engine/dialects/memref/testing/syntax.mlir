//=== globals, allocations and accesses
memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 64}
memref.global @blank : memref<f32, 1> = uninitialized
func.func @f(%i: index, %j: index, %m: memref<4x?xf32>) {
  %table = memref.get_global @table : memref<2xi32>
  %heap = memref.alloc(%i) {alignment = 16} : memref<4x?xf32>
  %stack = memref.alloca()[%j] : memref<4xf32, strided<[2], offset: ?>>
  %e = memref.load %m[%i, %j] {nontemporal = true} : memref<4x?xf32>
  memref.store %e, %heap[%i, %j] : memref<4x?xf32>
  memref.copy %m, %heap : memref<4x?xf32> to memref<4x?xf32>
  %any = memref.cast %m : memref<4x?xf32> to memref<*xf32>
  %rank = memref.rank %any : memref<*xf32>
  %size = memref.dim %any, %i : memref<*xf32>
  memref.dealloc %heap : memref<4x?xf32>
  return
}
//--- mlir-opt
module {
  memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 64 : i64}
  memref.global @blank : memref<f32, 1> = uninitialized
  func.func @f(%arg0: index, %arg1: index, %arg2: memref<4x?xf32>) {
    %0 = memref.get_global @table : memref<2xi32>
    %alloc = memref.alloc(%arg0) {alignment = 16 : i64} : memref<4x?xf32>
    %alloca = memref.alloca()[%arg1] : memref<4xf32, strided<[2], offset: ?>>
    %1 = memref.load %arg2[%arg0, %arg1] {nontemporal = true} : memref<4x?xf32>
    memref.store %1, %alloc[%arg0, %arg1] : memref<4x?xf32>
    memref.copy %arg2, %alloc : memref<4x?xf32> to memref<4x?xf32>
    %cast = memref.cast %arg2 : memref<4x?xf32> to memref<*xf32>
    %2 = memref.rank %cast : memref<*xf32>
    %dim = memref.dim %cast, %arg0 : memref<*xf32>
    memref.dealloc %alloc : memref<4x?xf32>
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "memref.global"() <{alignment = 64 : i64, constant, initial_value = dense<[1, 2]> : tensor<2xi32>, sym_name = "table", sym_visibility = "private", type = memref<2xi32>}> : () -> ()
  "memref.global"() <{initial_value, sym_name = "blank", type = memref<f32, 1>}> : () -> ()
  "func.func"() <{function_type = (index, index, memref<4x?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: memref<4x?xf32>):
    %0 = "memref.get_global"() <{name = @table}> : () -> memref<2xi32>
    %1 = "memref.alloc"(%arg0) <{alignment = 16 : i64, operandSegmentSizes = array<i32: 1, 0>}> : (index) -> memref<4x?xf32>
    %2 = "memref.alloca"(%arg1) <{operandSegmentSizes = array<i32: 0, 1>}> : (index) -> memref<4xf32, strided<[2], offset: ?>>
    %3 = "memref.load"(%arg2, %arg0, %arg1) <{nontemporal = true}> : (memref<4x?xf32>, index, index) -> f32
    "memref.store"(%3, %1, %arg0, %arg1) : (f32, memref<4x?xf32>, index, index) -> ()
    "memref.copy"(%arg2, %1) : (memref<4x?xf32>, memref<4x?xf32>) -> ()
    %4 = "memref.cast"(%arg2) : (memref<4x?xf32>) -> memref<*xf32>
    %5 = "memref.rank"(%4) : (memref<*xf32>) -> index
    %6 = "memref.dim"(%4, %arg0) : (memref<*xf32>, index) -> index
    "memref.dealloc"(%1) : (memref<4x?xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
