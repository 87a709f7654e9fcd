//=== a write, and a read of the old tensor after it or before it
func.func @after(%t: tensor<4xf32>, %x: f32, %i: index) -> (tensor<4xf32>, f32) {
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  %y = tensor.extract %t[%i] : tensor<4xf32>
  return %u, %y : tensor<4xf32>, f32
}
func.func @before(%t: tensor<4xf32>, %x: f32, %i: index) -> (tensor<4xf32>, f32) {
  %y = tensor.extract %t[%i] : tensor<4xf32>
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  return %u, %y : tensor<4xf32>, f32
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries
module {
  func.func @after(%arg0: memref<4xf32, strided<[?], offset: ?>>, %arg1: f32, %arg2: index) -> (memref<4xf32>, f32) {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    memref.copy %arg0, %alloc : memref<4xf32, strided<[?], offset: ?>> to memref<4xf32>
    memref.store %arg1, %alloc[%arg2] : memref<4xf32>
    %0 = memref.load %arg0[%arg2] : memref<4xf32, strided<[?], offset: ?>>
    %cast = memref.cast %alloc : memref<4xf32> to memref<4xf32, strided<[?], offset: ?>>
    return %alloc, %0 : memref<4xf32>, f32
  }
  func.func @before(%arg0: memref<4xf32, strided<[?], offset: ?>>, %arg1: f32, %arg2: index) -> (memref<4xf32, strided<[?], offset: ?>>, f32) {
    %0 = memref.load %arg0[%arg2] : memref<4xf32, strided<[?], offset: ?>>
    memref.store %arg1, %arg0[%arg2] : memref<4xf32, strided<[?], offset: ?>>
    return %arg0, %0 : memref<4xf32, strided<[?], offset: ?>>, f32
  }
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries test-analysis-only print-conflicts
module {
  func.func @after(%arg0: tensor<4xf32> {bufferization.access = "read"}, %arg1: f32, %arg2: index) -> (tensor<4xf32>, f32) attributes {"C_0[DEF: bbArg 0]"} {
    %inserted = tensor.insert %arg1 into %arg0[%arg2] {"C_0[CONFL-WRITE: 1]", __inplace_operands_attr__ = ["none", "false", "none"]} : tensor<4xf32>
    %extracted = tensor.extract %arg0[%arg2] {"C_0[READ: 0]", __inplace_operands_attr__ = ["true", "none"]} : tensor<4xf32>
    return {__inplace_operands_attr__ = ["true", "none"]} %inserted, %extracted : tensor<4xf32>, f32
  }
  func.func @before(%arg0: tensor<4xf32> {bufferization.access = "read-write"}, %arg1: f32, %arg2: index) -> (tensor<4xf32>, f32) {
    %extracted = tensor.extract %arg0[%arg2] {__inplace_operands_attr__ = ["true", "none"]} : tensor<4xf32>
    %inserted = tensor.insert %arg1 into %arg0[%arg2] {__inplace_operands_attr__ = ["none", "true", "none"]} : tensor<4xf32>
    return {__equivalent_func_args__ = [0, -1], __inplace_operands_attr__ = ["true", "none"]} %inserted, %extracted : tensor<4xf32>, f32
  }
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries copy-before-write
module {
  func.func @after(%arg0: memref<4xf32, strided<[?], offset: ?>>, %arg1: f32, %arg2: index) -> (memref<4xf32>, f32) {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    memref.copy %arg0, %alloc : memref<4xf32, strided<[?], offset: ?>> to memref<4xf32>
    memref.store %arg1, %alloc[%arg2] : memref<4xf32>
    %0 = memref.load %arg0[%arg2] : memref<4xf32, strided<[?], offset: ?>>
    %cast = memref.cast %alloc : memref<4xf32> to memref<4xf32, strided<[?], offset: ?>>
    return %alloc, %0 : memref<4xf32>, f32
  }
  func.func @before(%arg0: memref<4xf32, strided<[?], offset: ?>>, %arg1: f32, %arg2: index) -> (memref<4xf32>, f32) {
    %0 = memref.load %arg0[%arg2] : memref<4xf32, strided<[?], offset: ?>>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    memref.copy %arg0, %alloc : memref<4xf32, strided<[?], offset: ?>> to memref<4xf32>
    memref.store %arg1, %alloc[%arg2] : memref<4xf32>
    %cast = memref.cast %alloc : memref<4xf32> to memref<4xf32, strided<[?], offset: ?>>
    return %alloc, %0 : memref<4xf32>, f32
  }
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries no-analysis-func-filter=before
module {
  func.func @after(%arg0: memref<4xf32, strided<[?], offset: ?>>, %arg1: f32, %arg2: index) -> (memref<4xf32>, f32) {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    memref.copy %arg0, %alloc : memref<4xf32, strided<[?], offset: ?>> to memref<4xf32>
    memref.store %arg1, %alloc[%arg2] : memref<4xf32>
    %0 = memref.load %arg0[%arg2] : memref<4xf32, strided<[?], offset: ?>>
    %cast = memref.cast %alloc : memref<4xf32> to memref<4xf32, strided<[?], offset: ?>>
    return %alloc, %0 : memref<4xf32>, f32
  }
  func.func @before(%arg0: memref<4xf32, strided<[?], offset: ?>>, %arg1: f32, %arg2: index) -> (memref<4xf32>, f32) {
    %0 = memref.load %arg0[%arg2] : memref<4xf32, strided<[?], offset: ?>>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    memref.copy %arg0, %alloc : memref<4xf32, strided<[?], offset: ?>> to memref<4xf32>
    memref.store %arg1, %alloc[%arg2] : memref<4xf32>
    %cast = memref.cast %alloc : memref<4xf32> to memref<4xf32, strided<[?], offset: ?>>
    return %alloc, %0 : memref<4xf32>, f32
  }
}

//=== which of two writes is in place
func.func @f(%t: tensor<4xf32>, %x: f32) -> (tensor<4xf32>, tensor<4xf32>) {
  %a = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %b = linalg.exp ins(%a : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %c = linalg.abs ins(%a : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return %b, %c : tensor<4xf32>, tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries test-analysis-only analysis-heuristic=bottom-up
module {
  func.func @f(%arg0: tensor<4xf32> {bufferization.access = "write"}, %arg1: f32) -> (tensor<4xf32>, tensor<4xf32>) {
    %0 = linalg.fill {__inplace_operands_attr__ = ["none", "true"]} ins(%arg1 : f32) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %1 = linalg.exp {__inplace_operands_attr__ = ["true", "false"]} ins(%0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %2 = linalg.abs {__inplace_operands_attr__ = ["true", "true"]} ins(%0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    return {__equivalent_func_args__ = [-1, 0], __inplace_operands_attr__ = ["true", "true"]} %1, %2 : tensor<4xf32>, tensor<4xf32>
  }
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries test-analysis-only analysis-heuristic=top-down
module {
  func.func @f(%arg0: tensor<4xf32> {bufferization.access = "write"}, %arg1: f32) -> (tensor<4xf32>, tensor<4xf32>) {
    %0 = linalg.fill {__inplace_operands_attr__ = ["none", "true"]} ins(%arg1 : f32) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %1 = linalg.exp {__inplace_operands_attr__ = ["true", "false"]} ins(%0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %2 = linalg.abs {__inplace_operands_attr__ = ["true", "true"]} ins(%0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    return {__equivalent_func_args__ = [-1, 0], __inplace_operands_attr__ = ["true", "true"]} %1, %2 : tensor<4xf32>, tensor<4xf32>
  }
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries test-analysis-only analysis-heuristic=bottom-up-from-terminators
module {
  func.func @f(%arg0: tensor<4xf32> {bufferization.access = "write"}, %arg1: f32) -> (tensor<4xf32>, tensor<4xf32>) {
    %0 = linalg.fill {__inplace_operands_attr__ = ["none", "true"]} ins(%arg1 : f32) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %1 = linalg.exp {__inplace_operands_attr__ = ["true", "false"]} ins(%0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %2 = linalg.abs {__inplace_operands_attr__ = ["true", "true"]} ins(%0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    return {__equivalent_func_args__ = [-1, 0], __inplace_operands_attr__ = ["true", "true"]} %1, %2 : tensor<4xf32>, tensor<4xf32>
  }
}

//=== constants and arguments that are not writable
func.func @f(%t: tensor<4xf32> {bufferization.writable = false}, %x: f32, %i: index) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
  %ones = arith.constant dense<1.0> : tensor<4xf32>
  %twos = arith.constant dense<2.0> : tensor<4xf32>
  %again = arith.constant dense<1.0> : tensor<4xf32>
  %a = tensor.insert %x into %ones[%i] : tensor<4xf32>
  %b = linalg.add ins(%twos, %again : tensor<4xf32>, tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return %a, %b, %twos : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries buffer-alignment=16
module {
  memref.global "private" constant @__constant_4xf32_0 : memref<4xf32> = dense<2.000000e+00> {alignment = 16 : i64}
  memref.global "private" constant @__constant_4xf32 : memref<4xf32> = dense<1.000000e+00> {alignment = 16 : i64}
  func.func @f(%arg0: memref<4xf32, strided<[?], offset: ?>>, %arg1: f32, %arg2: index) -> (memref<4xf32>, memref<4xf32>, memref<4xf32>) {
    %0 = memref.get_global @__constant_4xf32 : memref<4xf32>
    %1 = memref.get_global @__constant_4xf32_0 : memref<4xf32>
    %2 = memref.get_global @__constant_4xf32 : memref<4xf32>
    %alloc = memref.alloc() {alignment = 16 : i64} : memref<4xf32>
    memref.copy %0, %alloc : memref<4xf32> to memref<4xf32>
    memref.store %arg1, %alloc[%arg2] : memref<4xf32>
    %alloc_0 = memref.alloc() {alignment = 16 : i64} : memref<4xf32>
    linalg.add ins(%1, %2 : memref<4xf32>, memref<4xf32>) outs(%alloc_0 : memref<4xf32>)
    %cast = memref.cast %alloc : memref<4xf32> to memref<4xf32, strided<[?], offset: ?>>
    %cast_1 = memref.cast %alloc_0 : memref<4xf32> to memref<4xf32, strided<[?], offset: ?>>
    %cast_2 = memref.cast %1 : memref<4xf32> to memref<4xf32, strided<[?], offset: ?>>
    return %alloc, %alloc_0, %1 : memref<4xf32>, memref<4xf32>, memref<4xf32>
  }
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries test-analysis-only print-conflicts
module {
  func.func @f(%arg0: tensor<4xf32> {bufferization.access = "none", bufferization.writable = false}, %arg1: f32, %arg2: index) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) attributes {"W_0[NOT-WRITABLE: bbArg 0]"} {
    %cst = arith.constant {"W_1[NOT-WRITABLE: result 0]"} dense<1.000000e+00> : tensor<4xf32>
    %cst_0 = arith.constant dense<2.000000e+00> : tensor<4xf32>
    %cst_1 = arith.constant dense<1.000000e+00> : tensor<4xf32>
    %inserted = tensor.insert %arg1 into %cst[%arg2] {__inplace_operands_attr__ = ["none", "false", "none"]} : tensor<4xf32>
    %0 = linalg.add {__inplace_operands_attr__ = ["true", "true", "false"]} ins(%cst_0, %cst_1 : tensor<4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    return {__inplace_operands_attr__ = ["true", "true", "true"]} %inserted, %0, %cst_0 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
  }
}

//=== only an elementwise operation may read what it writes
func.func @f(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %c = linalg.exp ins(%a : tensor<2x2xf32>) outs(%a : tensor<2x2xf32>) -> tensor<2x2xf32>
  %d = linalg.matmul ins(%b, %b : tensor<2x2xf32>, tensor<2x2xf32>) outs(%b : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %c, %d : tensor<2x2xf32>, tensor<2x2xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map
module {
  func.func @f(%arg0: memref<2x2xf32>, %arg1: memref<2x2xf32>) -> (memref<2x2xf32>, memref<2x2xf32>) {
    linalg.exp ins(%arg0 : memref<2x2xf32>) outs(%arg0 : memref<2x2xf32>)
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2x2xf32>
    memref.copy %arg1, %alloc : memref<2x2xf32> to memref<2x2xf32>
    linalg.matmul ins(%arg1, %arg1 : memref<2x2xf32>, memref<2x2xf32>) outs(%alloc : memref<2x2xf32>)
    return %arg0, %alloc : memref<2x2xf32>, memref<2x2xf32>
  }
}

//=== a slice that goes back where it came from, or elsewhere
func.func @f(%t: tensor<4xf32>, %u: tensor<4xf32>, %x: f32, %i: index) -> (tensor<4xf32>, tensor<4xf32>) {
  %a = tensor.extract_slice %t[%i] [2] [1] : tensor<4xf32> to tensor<2xf32>
  %b = linalg.fill ins(%x : f32) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  %c = tensor.insert_slice %b into %t[%i] [2] [1] : tensor<2xf32> into tensor<4xf32>
  %d = tensor.extract_slice %u[0] [2] [1] : tensor<4xf32> to tensor<2xf32>
  %e = tensor.insert %x into %d[%i] : tensor<2xf32>
  %f = tensor.insert_slice %e into %u[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
  return %c, %f : tensor<4xf32>, tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>, %arg2: f32, %arg3: index) -> (memref<4xf32>, memref<4xf32>) {
    %subview = memref.subview %arg0[%arg3] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: ?>>
    linalg.fill ins(%arg2 : f32) outs(%subview : memref<2xf32, strided<[1], offset: ?>>)
    %subview_0 = memref.subview %arg0[%arg3] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: ?>>
    memref.copy %subview, %subview_0 : memref<2xf32, strided<[1], offset: ?>> to memref<2xf32, strided<[1], offset: ?>>
    %subview_1 = memref.subview %arg1[0] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1]>>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xf32>
    memref.copy %subview_1, %alloc : memref<2xf32, strided<[1]>> to memref<2xf32>
    memref.store %arg2, %alloc[%arg3] : memref<2xf32>
    %subview_2 = memref.subview %arg1[1] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: 1>>
    memref.copy %alloc, %subview_2 : memref<2xf32> to memref<2xf32, strided<[1], offset: 1>>
    return %arg0, %arg1 : memref<4xf32>, memref<4xf32>
  }
}

//=== calls, of which one is recursive
func.func private @outside(tensor<4xf32>, tensor<4xf32> {bufferization.access = "read"})
func.func @set(%t: tensor<4xf32>, %x: f32, %i: index) -> tensor<4xf32> {
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  return %u : tensor<4xf32>
}
func.func @again(%t: tensor<4xf32>) -> tensor<4xf32> {
  %u = call @again(%t) : (tensor<4xf32>) -> tensor<4xf32>
  return %u : tensor<4xf32>
}
func.func @f(%t: tensor<4xf32>, %x: f32, %i: index) -> tensor<4xf32> {
  %u = call @set(%t, %x, %i) : (tensor<4xf32>, f32, index) -> tensor<4xf32>
  call @outside(%u, %t) : (tensor<4xf32>, tensor<4xf32>) -> ()
  return %t : tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map
module {
  func.func private @outside(memref<4xf32>, memref<4xf32> {bufferization.access = "read"})
  func.func @set(%arg0: memref<4xf32>, %arg1: f32, %arg2: index) -> memref<4xf32> {
    memref.store %arg1, %arg0[%arg2] : memref<4xf32>
    return %arg0 : memref<4xf32>
  }
  func.func @again(%arg0: memref<4xf32>) -> memref<4xf32> {
    %0 = call @again(%arg0) : (memref<4xf32>) -> memref<4xf32>
    return %0 : memref<4xf32>
  }
  func.func @f(%arg0: memref<4xf32>, %arg1: f32, %arg2: index) -> memref<4xf32> {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    memref.copy %arg0, %alloc : memref<4xf32> to memref<4xf32>
    %0 = call @set(%alloc, %arg1, %arg2) : (memref<4xf32>, f32, index) -> memref<4xf32>
    call @outside(%0, %arg0) : (memref<4xf32>, memref<4xf32>) -> ()
    return %arg0 : memref<4xf32>
  }
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries test-analysis-only
module {
  func.func private @outside(tensor<4xf32> {bufferization.access = "read-write"}, tensor<4xf32> {bufferization.access = "read"})
  func.func @set(%arg0: tensor<4xf32> {bufferization.access = "read-write"}, %arg1: f32, %arg2: index) -> tensor<4xf32> {
    %inserted = tensor.insert %arg1 into %arg0[%arg2] {__inplace_operands_attr__ = ["none", "true", "none"]} : tensor<4xf32>
    return {__equivalent_func_args__ = [0], __inplace_operands_attr__ = ["true"]} %inserted : tensor<4xf32>
  }
  func.func @again(%arg0: tensor<4xf32>) -> tensor<4xf32> {
    %0 = call @again(%arg0) {__inplace_operands_attr__ = ["true"]} : (tensor<4xf32>) -> tensor<4xf32>
    return {__inplace_operands_attr__ = ["true"]} %0 : tensor<4xf32>
  }
  func.func @f(%arg0: tensor<4xf32> {bufferization.access = "read"}, %arg1: f32, %arg2: index) -> tensor<4xf32> {
    %0 = call @set(%arg0, %arg1, %arg2) {__inplace_operands_attr__ = ["false", "none", "none"]} : (tensor<4xf32>, f32, index) -> tensor<4xf32>
    call @outside(%0, %arg0) {__inplace_operands_attr__ = ["true", "true"]} : (tensor<4xf32>, tensor<4xf32>) -> ()
    return {__equivalent_func_args__ = [0], __inplace_operands_attr__ = ["true"]} %arg0 : tensor<4xf32>
  }
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=fully-dynamic-layout-map
module {
  func.func private @outside(memref<4xf32, strided<[?], offset: ?>>, memref<4xf32, strided<[?], offset: ?>> {bufferization.access = "read"})
  func.func @set(%arg0: memref<4xf32, strided<[?], offset: ?>>, %arg1: f32, %arg2: index) -> memref<4xf32, strided<[?], offset: ?>> {
    memref.store %arg1, %arg0[%arg2] : memref<4xf32, strided<[?], offset: ?>>
    return %arg0 : memref<4xf32, strided<[?], offset: ?>>
  }
  func.func @again(%arg0: memref<4xf32, strided<[?], offset: ?>>) -> memref<4xf32, strided<[?], offset: ?>> {
    %0 = call @again(%arg0) : (memref<4xf32, strided<[?], offset: ?>>) -> memref<4xf32, strided<[?], offset: ?>>
    return %0 : memref<4xf32, strided<[?], offset: ?>>
  }
  func.func @f(%arg0: memref<4xf32, strided<[?], offset: ?>>, %arg1: f32, %arg2: index) -> memref<4xf32, strided<[?], offset: ?>> {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    memref.copy %arg0, %alloc : memref<4xf32, strided<[?], offset: ?>> to memref<4xf32>
    %cast = memref.cast %alloc : memref<4xf32> to memref<4xf32, strided<[?], offset: ?>>
    %0 = call @set(%cast, %arg1, %arg2) : (memref<4xf32, strided<[?], offset: ?>>, f32, index) -> memref<4xf32, strided<[?], offset: ?>>
    call @outside(%0, %arg0) : (memref<4xf32, strided<[?], offset: ?>>, memref<4xf32, strided<[?], offset: ?>>) -> ()
    return %arg0 : memref<4xf32, strided<[?], offset: ?>>
  }
}

//=== operations that are left out
func.func @f(%t: tensor<4xf32>, %x: f32, %i: index) -> tensor<4xf32> {
  %a = arith.addf %t, %t : tensor<4xf32>
  %b = linalg.exp ins(%a : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %c = tensor.insert %x into %b[%i] : tensor<4xf32>
  return %c : tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries allow-unknown-ops
module {
  func.func @f(%arg0: memref<4xf32, strided<[?], offset: ?>>, %arg1: f32, %arg2: index) -> memref<4xf32, strided<[?], offset: ?>> {
    %0 = bufferization.to_tensor %arg0 : memref<4xf32, strided<[?], offset: ?>> to tensor<4xf32>
    %1 = arith.addf %0, %0 : tensor<4xf32>
    %2 = bufferization.to_buffer %1 : tensor<4xf32> to memref<4xf32, strided<[?], offset: ?>>
    linalg.exp ins(%2 : memref<4xf32, strided<[?], offset: ?>>) outs(%arg0 : memref<4xf32, strided<[?], offset: ?>>)
    memref.store %arg1, %arg0[%arg2] : memref<4xf32, strided<[?], offset: ?>>
    return %arg0 : memref<4xf32, strided<[?], offset: ?>>
  }
}
//--- mlir-opt --one-shot-bufferize=dialect-filter=tensor,bufferization unknown-type-conversion=identity-layout-map
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: f32, %arg2: index) -> tensor<4xf32> {
    %0 = arith.addf %arg0, %arg0 : tensor<4xf32>
    %1 = linalg.exp ins(%0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) -> tensor<4xf32>
    %2 = bufferization.to_buffer %1 : tensor<4xf32> to memref<4xf32>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    memref.copy %2, %alloc : memref<4xf32> to memref<4xf32>
    memref.store %arg1, %alloc[%arg2] : memref<4xf32>
    %3 = bufferization.to_tensor %alloc : memref<4xf32> to tensor<4xf32>
    return %3 : tensor<4xf32>
  }
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries | refuses: was not bufferized
line 2: op was not bufferized

//=== memory spaces
func.func @f(%x: f32, %i: index) -> f32 {
  %a = bufferization.alloc_tensor() {memory_space = 2} : tensor<4xf32, 3>
  %b = tensor.insert %x into %a[%i] : tensor<4xf32, 3>
  %c = bufferization.alloc_tensor() : tensor<4xf32, 3>
  %d = linalg.copy ins(%b : tensor<4xf32, 3>) outs(%c : tensor<4xf32, 3>) -> tensor<4xf32, 3>
  %y = tensor.extract %d[%i] : tensor<4xf32, 3>
  return %y : f32
}
//--- mlir-opt --one-shot-bufferize=use-encoding-for-memory-space
module {
  func.func @f(%arg0: f32, %arg1: index) -> f32 {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32, 2>
    memref.store %arg0, %alloc[%arg1] : memref<4xf32, 2>
    %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<4xf32, 3>
    linalg.copy ins(%alloc : memref<4xf32, 2>) outs(%alloc_0 : memref<4xf32, 3>)
    %0 = memref.load %alloc_0[%arg1] : memref<4xf32, 3>
    return %0 : f32
  }
}
//--- mlir-opt --one-shot-bufferize=must-infer-memory-space | refuses
line 4: could not infer memory space

//=== a buffer without a promise
func.func @f(%m: memref<4xf32>) -> tensor<4xf32> {
  %t = bufferization.to_tensor %m : memref<4xf32> to tensor<4xf32>
  return %t : tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries | refuses
line 2: 'bufferization.to_tensor' op to_tensor ops without `restrict` are not supported by One-Shot Analysis

//=== a destination that is still to be read
func.func @f(%t: tensor<4xf32>, %u: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %r = bufferization.materialize_in_destination %t in %u : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %r, %u : tensor<4xf32>, tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries | refuses
line 2: 'bufferization.materialize_in_destination' op not bufferizable under the given constraints: cannot avoid RaW conflict
