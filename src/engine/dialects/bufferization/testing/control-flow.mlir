//=== a loop that keeps its buffer, and one that must not write to a tensor from outside
func.func @f(%t: tensor<4xf32>, %u: tensor<4xf32>, %x: f32, %n: index) -> tensor<4xf32> {
  %one = arith.constant 1 : index
  %r = scf.for %i = %one to %n step %one iter_args(%a = %t) -> (tensor<4xf32>) {
    %b = tensor.insert %x into %u[%i] : tensor<4xf32>
    %c = linalg.add ins(%a, %b : tensor<4xf32>, tensor<4xf32>) outs(%a : tensor<4xf32>) -> tensor<4xf32>
    scf.yield %c : tensor<4xf32>
  }
  return %r : tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>, %arg2: f32, %arg3: index) -> memref<4xf32> {
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg4 = %c1 to %arg3 step %c1 iter_args(%arg5 = %arg0) -> (memref<4xf32>) {
      %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
      memref.copy %arg1, %alloc : memref<4xf32> to memref<4xf32>
      memref.store %arg2, %alloc[%arg4] : memref<4xf32>
      linalg.add ins(%arg5, %alloc : memref<4xf32>, memref<4xf32>) outs(%arg5 : memref<4xf32>)
      scf.yield %arg5 : memref<4xf32>
    }
    return %0 : memref<4xf32>
  }
}

//=== a loop that swaps its tensors
func.func @f(%t: tensor<4xf32>, %u: tensor<4xf32>, %n: index) -> tensor<4xf32> {
  %one = arith.constant 1 : index
  %r:2 = scf.for %i = %one to %n step %one iter_args(%a = %t, %b = %u) -> (tensor<4xf32>, tensor<4xf32>) {
    scf.yield %b, %a : tensor<4xf32>, tensor<4xf32>
  }
  return %r#0 : tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries allow-return-allocs-from-loops
module {
  func.func @f(%arg0: memref<4xf32, strided<[?], offset: ?>>, %arg1: memref<4xf32, strided<[?], offset: ?>>, %arg2: index) -> memref<4xf32, strided<[?], offset: ?>> {
    %c1 = arith.constant 1 : index
    %0:2 = scf.for %arg3 = %c1 to %arg2 step %c1 iter_args(%arg4 = %arg0, %arg5 = %arg1) -> (memref<4xf32, strided<[?], offset: ?>>, memref<4xf32, strided<[?], offset: ?>>) {
      %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
      memref.copy %arg5, %alloc : memref<4xf32, strided<[?], offset: ?>> to memref<4xf32>
      %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
      memref.copy %arg4, %alloc_0 : memref<4xf32, strided<[?], offset: ?>> to memref<4xf32>
      %cast = memref.cast %alloc : memref<4xf32> to memref<4xf32, strided<[?], offset: ?>>
      %cast_1 = memref.cast %alloc_0 : memref<4xf32> to memref<4xf32, strided<[?], offset: ?>>
      scf.yield %cast, %cast_1 : memref<4xf32, strided<[?], offset: ?>>, memref<4xf32, strided<[?], offset: ?>>
    }
    return %0#0 : memref<4xf32, strided<[?], offset: ?>>
  }
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries | refuses: operand #0 is not equivalent
line 4: Yield operand #0 is not equivalent to the corresponding iter bbArg

//=== while, if and select
func.func @f(%t: tensor<4xf32>, %x: f32, %i: index, %c: i1) -> tensor<4xf32> {
  %r = scf.while (%a = %t) : (tensor<4xf32>) -> tensor<4xf32> {
    scf.condition(%c) %a : tensor<4xf32>
  } do {
  ^bb0(%b: tensor<4xf32>):
    %d = scf.if %c -> tensor<4xf32> {
      %e = tensor.insert %x into %b[%i] : tensor<4xf32>
      scf.yield %e : tensor<4xf32>
    } else {
      %f = tensor.insert %x into %b[%i] : tensor<4xf32>
      scf.yield %f : tensor<4xf32>
    }
    scf.yield %d : tensor<4xf32>
  }
  %fresh = tensor.empty() : tensor<4xf32>
  %s = arith.select %c, %r, %fresh : tensor<4xf32>
  return %s : tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries
module {
  func.func @f(%arg0: memref<4xf32, strided<[?], offset: ?>>, %arg1: f32, %arg2: index, %arg3: i1) -> memref<4xf32, strided<[?], offset: ?>> {
    %0 = scf.while (%arg4 = %arg0) : (memref<4xf32, strided<[?], offset: ?>>) -> memref<4xf32, strided<[?], offset: ?>> {
      scf.condition(%arg3) %arg4 : memref<4xf32, strided<[?], offset: ?>>
    } do {
    ^bb0(%arg4: memref<4xf32, strided<[?], offset: ?>>):
      %2 = scf.if %arg3 -> (memref<4xf32, strided<[?], offset: ?>>) {
        memref.store %arg1, %arg4[%arg2] : memref<4xf32, strided<[?], offset: ?>>
        scf.yield %arg4 : memref<4xf32, strided<[?], offset: ?>>
      } else {
        memref.store %arg1, %arg4[%arg2] : memref<4xf32, strided<[?], offset: ?>>
        scf.yield %arg4 : memref<4xf32, strided<[?], offset: ?>>
      }
      scf.yield %2 : memref<4xf32, strided<[?], offset: ?>>
    }
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    %cast = memref.cast %alloc : memref<4xf32> to memref<4xf32, strided<[?], offset: ?>>
    %1 = arith.select %arg3, %0, %cast : memref<4xf32, strided<[?], offset: ?>>
    return %1 : memref<4xf32, strided<[?], offset: ?>>
  }
}

//=== blocks
func.func @f(%x: f32, %i: index, %c: i1, %t: tensor<4xf32>) -> tensor<4xf32> {
  %r = scf.execute_region -> tensor<4xf32> {
    %fresh = tensor.splat %x : tensor<4xf32>
    cf.cond_br %c, ^loop(%fresh : tensor<4xf32>), ^exit(%t : tensor<4xf32>)
  ^loop(%a: tensor<4xf32>):
    %b = tensor.insert %x into %a[%i] : tensor<4xf32>
    cf.cond_br %c, ^loop(%b : tensor<4xf32>), ^exit(%b : tensor<4xf32>)
  ^exit(%d: tensor<4xf32>):
    scf.yield %d : tensor<4xf32>
  }
  return %r : tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries
module {
  func.func @f(%arg0: f32, %arg1: index, %arg2: i1, %arg3: memref<4xf32, strided<[?], offset: ?>>) -> memref<4xf32, strided<[?], offset: ?>> {
    %0 = scf.execute_region -> memref<4xf32, strided<[?], offset: ?>> {
      %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
      linalg.map outs(%alloc : memref<4xf32>)
        (%init: f32) {
          linalg.yield %arg0 : f32
        }
      cf.cond_br %arg2, ^bb1(%alloc : memref<4xf32>), ^bb2(%arg3 : memref<4xf32, strided<[?], offset: ?>>)
    ^bb1(%1: memref<4xf32>):  // 2 preds: ^bb0, ^bb1
      memref.store %arg0, %1[%arg1] : memref<4xf32>
      %cast = memref.cast %1 : memref<4xf32> to memref<4xf32, strided<[?], offset: ?>>
      cf.cond_br %arg2, ^bb1(%1 : memref<4xf32>), ^bb2(%cast : memref<4xf32, strided<[?], offset: ?>>)
    ^bb2(%2: memref<4xf32, strided<[?], offset: ?>>):  // 2 preds: ^bb0, ^bb1
      scf.yield %2 : memref<4xf32, strided<[?], offset: ?>>
    }
    return %0 : memref<4xf32, strided<[?], offset: ?>>
  }
}

//=== a parallel loop with a tensor for scratch
func.func @f(%t: tensor<4xf32>, %x: f32) -> tensor<4xf32> {
  %scratch = tensor.empty() : tensor<2xf32>
  %r = scf.forall (%i) = (0) to (4) step (2) shared_outs(%o = %t) -> tensor<4xf32> {
    %a = linalg.fill ins(%x : f32) outs(%scratch : tensor<2xf32>) -> tensor<2xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %a into %o[%i] [2] [1] : tensor<2xf32> into tensor<4xf32>
    }
  }
  return %r : tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: f32) -> memref<4xf32> {
    scf.forall (%arg2) = (0) to (4) step (2) {
      %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xf32>
      linalg.fill ins(%arg1 : f32) outs(%alloc : memref<2xf32>)
      %subview = memref.subview %arg0[%arg2] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: ?>>
      memref.copy %alloc, %subview : memref<2xf32> to memref<2xf32, strided<[1], offset: ?>>
    }
    return %arg0 : memref<4xf32>
  }
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map check-parallel-regions=false
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: f32) -> memref<4xf32> {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xf32>
    scf.forall (%arg2) = (0) to (4) step (2) {
      linalg.fill ins(%arg1 : f32) outs(%alloc : memref<2xf32>)
      %subview = memref.subview %arg0[%arg2] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: ?>>
      memref.copy %alloc, %subview : memref<2xf32> to memref<2xf32, strided<[1], offset: ?>>
    }
    return %arg0 : memref<4xf32>
  }
}
//--- mlir-opt --eliminate-empty-tensors
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: f32) -> tensor<4xf32> {
    %0 = tensor.empty() : tensor<2xf32>
    %1 = scf.forall (%arg2) = (0) to (4) step (2) shared_outs(%arg3 = %arg0) -> (tensor<4xf32>) {
      %extracted_slice = tensor.extract_slice %arg3[%arg2] [2] [1] : tensor<4xf32> to tensor<2xf32>
      %2 = linalg.fill ins(%arg1 : f32) outs(%extracted_slice : tensor<2xf32>) -> tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %2 into %arg3[%arg2] [2] [1] : tensor<2xf32> into tensor<4xf32>
      }
    }
    return %1 : tensor<4xf32>
  }
}

//=== a copy beside a switch that upstream makes too, with no remark
func.func @f(%t: tensor<4xf32>, %x: f32, %i: index) -> (tensor<4xf32>, tensor<4xf32>) {
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  %s = scf.index_switch %i -> tensor<4xf32>
  default {
    scf.yield %t : tensor<4xf32>
  }
  return %u, %s : tensor<4xf32>, tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: f32, %arg2: index) -> (memref<4xf32>, memref<4xf32>) {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    memref.copy %arg0, %alloc : memref<4xf32> to memref<4xf32>
    memref.store %arg1, %alloc[%arg2] : memref<4xf32>
    %0 = scf.index_switch %arg2 -> memref<4xf32> 
    default {
      scf.yield %arg0 : memref<4xf32>
    }
    return %alloc, %0 : memref<4xf32>, memref<4xf32>
  }
}
