//=== a constant that a function returns
func.func @ones() -> tensor<4xf32> {
  %c = arith.constant dense<1.0> : tensor<4xf32>
  return %c : tensor<4xf32>
}
func.func @f(%x: f32, %i: index) -> tensor<4xf32> {
  %t = call @ones() : () -> tensor<4xf32>
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  return %u : tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map | departs: bufferize-returned-constant
module {
  memref.global "private" constant @__constant_4xf32 : memref<4xf32> = dense<1.000000e+00> {alignment = 64 : i64}
  func.func @ones() -> memref<4xf32> {
    %0 = memref.get_global @__constant_4xf32 : memref<4xf32>
    return %0 : memref<4xf32>
  }
  func.func @f(%arg0: f32, %arg1: index) -> memref<4xf32> {
    %0 = call @ones() : () -> memref<4xf32>
    memref.store %arg0, %0[%arg1] : memref<4xf32>
    return %0 : memref<4xf32>
  }
}

//=== one tensor that is returned twice
func.func @twice(%x: f32) -> (tensor<2xf32>, tensor<2xf32>) {
  %t = tensor.from_elements %x, %x : tensor<2xf32>
  return %t, %t : tensor<2xf32>, tensor<2xf32>
}
func.func @f(%x: f32, %y: f32, %i: index) -> (tensor<2xf32>, tensor<2xf32>) {
  %t:2 = call @twice(%x) : (f32) -> (tensor<2xf32>, tensor<2xf32>)
  %u = tensor.insert %y into %t#0[%i] : tensor<2xf32>
  return %u, %t#1 : tensor<2xf32>, tensor<2xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map | departs: bufferize-shared-results
module {
  func.func @twice(%arg0: f32) -> (memref<2xf32>, memref<2xf32>) {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xf32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    memref.store %arg0, %alloc[%c0] : memref<2xf32>
    memref.store %arg0, %alloc[%c1] : memref<2xf32>
    return %alloc, %alloc : memref<2xf32>, memref<2xf32>
  }
  func.func @f(%arg0: f32, %arg1: f32, %arg2: index) -> (memref<2xf32>, memref<2xf32>) {
    %0:2 = call @twice(%arg0) : (f32) -> (memref<2xf32>, memref<2xf32>)
    memref.store %arg1, %0#0[%arg2] : memref<2xf32>
    return %0#0, %0#1 : memref<2xf32>, memref<2xf32>
  }
}

//=== the result of a switch
func.func @f(%t: tensor<4xf32>, %x: f32, %i: index) -> (tensor<4xf32>, tensor<4xf32>) {
  %s = scf.index_switch %i -> tensor<4xf32>
  default {
    scf.yield %t : tensor<4xf32>
  }
  %u = tensor.insert %x into %s[%i] : tensor<4xf32>
  return %u, %t : tensor<4xf32>, tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map | departs: bufferize-switch-result
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: f32, %arg2: index) -> (memref<4xf32>, memref<4xf32>) {
    %0 = scf.index_switch %arg2 -> memref<4xf32> 
    default {
      scf.yield %arg0 : memref<4xf32>
    }
    memref.store %arg1, %0[%arg2] : memref<4xf32>
    return %0, %arg0 : memref<4xf32>, memref<4xf32>
  }
}

//=== an argument that is written to in a later block
func.func @f(%t: tensor<4xf32>, %x: f32, %i: index) -> (tensor<4xf32>, tensor<4xf32>) {
  cf.br ^next
^next:
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  return %u, %t : tensor<4xf32>, tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map | departs: bufferize-across-blocks
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: f32, %arg2: index) -> (memref<4xf32>, memref<4xf32>) {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    memref.store %arg1, %arg0[%arg2] : memref<4xf32>
    return %arg0, %arg0 : memref<4xf32>, memref<4xf32>
  }
}

//=== a write in an affine loop
func.func @f(%t: tensor<4xf32>, %x: f32, %j: index) {
  affine.for %i = 0 to 4 {
    %u = tensor.insert %x into %t[%i] : tensor<4xf32>
    %y = tensor.extract %u[%j] : tensor<4xf32>
    vector.print %y : f32
  }
  return
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map | departs: bufferize-in-loop
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: f32, %arg2: index) {
    affine.for %arg3 = 0 to 4 {
      memref.store %arg1, %arg0[%arg3] : memref<4xf32>
      %0 = memref.load %arg0[%arg2] : memref<4xf32>
      vector.print %0 : f32
    }
    return
  }
}

//=== a write under a mask
func.func @f(%t: tensor<4xf32>, %v: vector<4xf32>, %mask: vector<4xi1>) -> (tensor<4xf32>, tensor<4xf32>) {
  %zero = arith.constant 0 : index
  %u = vector.transfer_write %v, %t[%zero], %mask : vector<4xf32>, tensor<4xf32>
  return %u, %t : tensor<4xf32>, tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map | departs: bufferize-partial-write
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: vector<4xf32>, %arg2: vector<4xi1>) -> (memref<4xf32>, memref<4xf32>) {
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    vector.transfer_write %arg1, %alloc[%c0], %arg2 : vector<4xf32>, memref<4xf32>
    return %alloc, %arg0 : memref<4xf32>, memref<4xf32>
  }
}

//=== one new tensor that a loop hands on twice
func.func @f(%t: tensor<2xf32>, %u: tensor<2xf32>, %x: f32, %n: index) -> (tensor<2xf32>, tensor<2xf32>) {
  %one = arith.constant 1 : index
  %r:2 = scf.for %i = %one to %n step %one iter_args(%a = %t, %b = %u) -> (tensor<2xf32>, tensor<2xf32>) {
    %c = tensor.from_elements %x, %x : tensor<2xf32>
    scf.yield %c, %c : tensor<2xf32>, tensor<2xf32>
  }
  return %r#0, %r#1 : tensor<2xf32>, tensor<2xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops | departs: bufferize-carried-alias
module {
  func.func @f(%arg0: memref<2xf32>, %arg1: memref<2xf32>, %arg2: f32, %arg3: index) -> (memref<2xf32>, memref<2xf32>) {
    %c1 = arith.constant 1 : index
    %0:2 = scf.for %arg4 = %c1 to %arg3 step %c1 iter_args(%arg5 = %arg0, %arg6 = %arg1) -> (memref<2xf32>, memref<2xf32>) {
      %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xf32>
      %c0 = arith.constant 0 : index
      %c1_0 = arith.constant 1 : index
      memref.store %arg2, %alloc[%c0] : memref<2xf32>
      memref.store %arg2, %alloc[%c1_0] : memref<2xf32>
      scf.yield %alloc, %alloc : memref<2xf32>, memref<2xf32>
    }
    return %0#0, %0#1 : memref<2xf32>, memref<2xf32>
  }
}

//=== a constant that equals what a variable starts with
memref.global @variable : memref<4xf32> = dense<1.0> {alignment = 64}
func.func @f() -> tensor<4xf32> {
  %c = arith.constant dense<1.0> : tensor<4xf32>
  return %c : tensor<4xf32>
}
//--- mlir-opt --one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map | departs: bufferize-mutable-global
module {
  memref.global @variable : memref<4xf32> = dense<1.000000e+00> {alignment = 64 : i64}
  func.func @f() -> memref<4xf32> {
    %0 = memref.get_global @variable : memref<4xf32>
    return %0 : memref<4xf32>
  }
}

//=== a load from the buffer of a tensor, after a store
func.func @f(%t: tensor<4xf32>, %x: f32, %i: index) -> f32 {
  %m = bufferization.to_buffer %t : tensor<4xf32> to memref<4xf32>
  memref.store %x, %m[%i] : memref<4xf32>
  %y = memref.load %m[%i] : memref<4xf32>
  return %y : f32
}
//--- mlir-opt --canonicalize | departs: load-of-written-buffer
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: f32, %arg2: index) -> f32 {
    %0 = bufferization.to_buffer %arg0 : tensor<4xf32> to memref<4xf32>
    memref.store %arg1, %0[%arg2] : memref<4xf32>
    %extracted = tensor.extract %arg0[%arg2] : tensor<4xf32>
    return %extracted : f32
  }
}
