//=== private symbols stay only if a public one reaches them
memref.global "private" @read : memref<f32>
memref.global "private" @unread : memref<f32>
func.func private @reached() {
  %0 = memref.get_global @read : memref<f32>
  return
}
func.func private @recursive() {
  %0 = memref.get_global @unread : memref<f32>
  call @recursive() : () -> ()
  return
}
func.func @main() {
  call @reached() : () -> ()
  return
}
//--- mlir-opt --symbol-dce
module {
  memref.global "private" @read : memref<f32>
  func.func private @reached() {
    %0 = memref.get_global @read : memref<f32>
    return
  }
  func.func @main() {
    call @reached() : () -> ()
    return
  }
}

//=== a reference in an attribute, into a nested module
module @library {
  func.func nested @named()
  func.func nested @unnamed()
  func.func private @hidden()
}
"test.use"() {targets = [@library::@named]} : () -> ()
//--- mlir-opt --symbol-dce
module {
  module @library {
    func.func nested @named()
  }
  "test.use"() {targets = [@library::@named]} : () -> ()
}

//=== public symbols stay in an unnamed or a private module
func.func nested @unused()
module {
  func.func @public() {
    return
  }
}
module @private attributes {sym_visibility = "private"} {
  func.func nested @named()
  func.func @public() {
    return
  }
}
"test.use"() {target = @private::@named} : () -> ()
//--- mlir-opt --symbol-dce
module {
  module {
    func.func @public() {
      return
    }
  }
  module @private attributes {sym_visibility = "private"} {
    func.func nested @named()
    func.func @public() {
      return
    }
  }
  "test.use"() {target = @private::@named} : () -> ()
}

//=== LLVM's linkage is not visibility
llvm.mlir.global internal @linkage(0 : i32) : i32
llvm.func @visibility() attributes {sym_visibility = "private"}
//--- mlir-opt --symbol-dce
module {
  llvm.mlir.global internal @linkage(0 : i32) {addr_space = 0 : i32} : i32
}
