//=== declarations and calls
func.func private @pair(i32 {llvm.signext}) -> (i32, index {test.note})
func.func @f(%a: i32) -> index attributes {no_inline} {
  %0:2 = call @pair(%a) : (i32) -> (i32, index)
  %callee = constant @pair : (i32) -> (i32, index)
  %1:2 = call_indirect %callee(%0#0) : (i32) -> (i32, index)
  return %1#1 : index
}
//--- mlir-opt --canonicalize
module {
  func.func private @pair(i32 {llvm.signext}) -> (i32, index {test.note})
  func.func @f(%arg0: i32) -> index attributes {no_inline} {
    %0:2 = call @pair(%arg0) : (i32) -> (i32, index)
    %1:2 = call @pair(%0#0) : (i32) -> (i32, index)
    return %1#1 : index
  }
}
//--- mlir-opt --convert-func-to-llvm
module {
  llvm.func @pair(i32 {llvm.signext}) -> !llvm.struct<(i32, i64)> attributes {sym_visibility = "private"}
  llvm.func @f(%arg0: i32) -> i64 {
    %0 = llvm.call @pair(%arg0) : (i32) -> !llvm.struct<(i32, i64)>
    %1 = llvm.extractvalue %0[0] : !llvm.struct<(i32, i64)> 
    %2 = llvm.extractvalue %0[1] : !llvm.struct<(i32, i64)> 
    %3 = llvm.mlir.addressof @pair : !llvm.ptr
    %4 = llvm.call %3(%1) : !llvm.ptr, (i32) -> !llvm.struct<(i32, i64)>
    %5 = llvm.extractvalue %4[0] : !llvm.struct<(i32, i64)> 
    %6 = llvm.extractvalue %4[1] : !llvm.struct<(i32, i64)> 
    llvm.return %6 : i64
  }
}
//--- mlir-opt --convert-func-to-llvm=index-bitwidth=32
module {
  llvm.func @pair(i32 {llvm.signext}) -> !llvm.struct<(i32, i32)> attributes {sym_visibility = "private"}
  llvm.func @f(%arg0: i32) -> i32 {
    %0 = llvm.call @pair(%arg0) : (i32) -> !llvm.struct<(i32, i32)>
    %1 = llvm.extractvalue %0[0] : !llvm.struct<(i32, i32)> 
    %2 = llvm.extractvalue %0[1] : !llvm.struct<(i32, i32)> 
    %3 = llvm.mlir.addressof @pair : !llvm.ptr
    %4 = llvm.call %3(%1) : !llvm.ptr, (i32) -> !llvm.struct<(i32, i32)>
    %5 = llvm.extractvalue %4[0] : !llvm.struct<(i32, i32)> 
    %6 = llvm.extractvalue %4[1] : !llvm.struct<(i32, i32)> 
    llvm.return %6 : i32
  }
}

//=== a buffer as an argument
func.func private @take(memref<4xf32>)
func.func @f(%buffer: memref<4xf32>) {
  call @take(%buffer) : (memref<4xf32>) -> ()
  return
}
//--- mlir-opt --convert-func-to-llvm
module {
  llvm.func @take(!llvm.ptr, !llvm.ptr, i64, i64, i64) attributes {sym_visibility = "private"}
  llvm.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64) {
    %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %1 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %2 = llvm.insertvalue %arg1, %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %3 = llvm.insertvalue %arg2, %2[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %4 = llvm.insertvalue %arg3, %3[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %5 = llvm.insertvalue %arg4, %4[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %6 = llvm.extractvalue %5[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %7 = llvm.extractvalue %5[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %8 = llvm.extractvalue %5[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %9 = llvm.extractvalue %5[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %10 = llvm.extractvalue %5[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.call @take(%6, %7, %8, %9, %10) : (!llvm.ptr, !llvm.ptr, i64, i64, i64) -> ()
    llvm.return
  }
}
//--- mlir-opt --convert-func-to-llvm=use-bare-ptr-memref-call-conv
module {
  llvm.func @take(!llvm.ptr) attributes {sym_visibility = "private"}
  llvm.func @f(%arg0: !llvm.ptr) {
    %0 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
    %1 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %2 = llvm.insertvalue %arg0, %1[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %3 = llvm.mlir.constant(0 : index) : i64
    %4 = llvm.insertvalue %3, %2[2] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %5 = llvm.mlir.constant(4 : index) : i64
    %6 = llvm.insertvalue %5, %4[3, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %7 = llvm.mlir.constant(1 : index) : i64
    %8 = llvm.insertvalue %7, %6[4, 0] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    %9 = llvm.extractvalue %8[1] : !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)> 
    llvm.call @take(%9) : (!llvm.ptr) -> ()
    llvm.return
  }
}

//=== a C interface
func.func private @get(memref<f32>) -> memref<f32> attributes {llvm.emit_c_interface}
//--- mlir-opt --convert-func-to-llvm
module {
  llvm.func private @get(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64) -> !llvm.struct<(ptr, ptr, i64)> attributes {llvm.emit_c_interface, sym_visibility = "private"} {
    %0 = llvm.mlir.constant(1 : index) : i64
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, ptr, i64)> : (i64) -> !llvm.ptr
    %2 = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
    %3 = llvm.insertvalue %arg0, %2[0] : !llvm.struct<(ptr, ptr, i64)> 
    %4 = llvm.insertvalue %arg1, %3[1] : !llvm.struct<(ptr, ptr, i64)> 
    %5 = llvm.insertvalue %arg2, %4[2] : !llvm.struct<(ptr, ptr, i64)> 
    %6 = llvm.mlir.constant(1 : index) : i64
    %7 = llvm.alloca %6 x !llvm.struct<(ptr, ptr, i64)> : (i64) -> !llvm.ptr
    llvm.store %5, %7 : !llvm.struct<(ptr, ptr, i64)>, !llvm.ptr
    llvm.call @_mlir_ciface_get(%1, %7) : (!llvm.ptr, !llvm.ptr) -> ()
    %8 = llvm.load %1 : !llvm.ptr -> !llvm.struct<(ptr, ptr, i64)>
    llvm.return %8 : !llvm.struct<(ptr, ptr, i64)>
  }
  llvm.func @_mlir_ciface_get(!llvm.ptr, !llvm.ptr) attributes {llvm.emit_c_interface, sym_visibility = "private"}
}

//=== a global returned as a bare pointer
memref.global @g : memref<f32> = dense<1.0>
func.func @f() -> memref<f32> {
  %r = memref.get_global @g : memref<f32>
  return %r : memref<f32>
}
//--- mlir-opt --convert-func-to-llvm=use-bare-ptr-memref-call-conv | departs: bare-return
module {
  memref.global @g : memref<f32> = dense<1.000000e+00>
  llvm.func @f() -> !llvm.ptr {
    %0 = memref.get_global @g : memref<f32>
    %1 = builtin.unrealized_conversion_cast %0 : memref<f32> to !llvm.struct<(ptr, ptr, i64)>
    %2 = llvm.extractvalue %1[0] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.return %2 : !llvm.ptr
  }
}

//=== an allocation returned as a bare pointer
func.func @f() -> memref<f32> {
  %r = memref.alloc() : memref<f32>
  return %r : memref<f32>
}
//--- mlir-opt --convert-func-to-llvm=use-bare-ptr-memref-call-conv
module {
  llvm.func @f() -> !llvm.ptr {
    %alloc = memref.alloc() : memref<f32>
    %0 = builtin.unrealized_conversion_cast %alloc : memref<f32> to !llvm.struct<(ptr, ptr, i64)>
    %1 = llvm.extractvalue %0[0] : !llvm.struct<(ptr, ptr, i64)> 
    llvm.return %1 : !llvm.ptr
  }
}
