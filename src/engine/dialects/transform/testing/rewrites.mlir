//=== patterns with CSE
module attributes {transform.with_named_sequence} {
  func.func @f(%a: i32, %n: index, %m: memref<?xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %i = %c0 to %n step %c1 {
      %zero = arith.constant 0 : i32
      %same = arith.addi %a, %zero : i32
      %0 = arith.muli %same, %a : i32
      %1 = arith.muli %same, %a : i32
      %dead = arith.subi %0, %1 : i32
      %deader = arith.subi %dead, %1 : i32
      %2 = arith.xori %0, %1 : i32
      memref.store %2, %m[%i] : memref<?xi32>
    }
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.canonicalization
    } {apply_cse} : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: index, %arg2: memref<?xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %arg1 step %c1 {
      %c0_i32 = arith.constant 0 : i32
      %0 = arith.addi %arg0, %c0_i32 : i32
      %1 = arith.muli %0, %arg0 : i32
      %2 = arith.muli %0, %arg0 : i32
      %3 = arith.subi %1, %2 : i32
      %4 = arith.subi %3, %2 : i32
      %5 = arith.xori %1, %2 : i32
      memref.store %5, %arg2[%arg3] : memref<?xi32>
    }
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.canonicalization
    } {apply_cse} : !transform.any_op
    transform.yield 
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: index, %arg2: memref<?xi32>) {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %arg1 step %c1 {
      memref.store %c0_i32, %arg2[%arg3] : memref<?xi32>
    }
    return
  }
}

//=== patterns inside a loop
module attributes {transform.with_named_sequence} {
  func.func @f(%a: i32, %n: index, %m: memref<?xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %i = %c0 to %n step %c1 {
      %zero = arith.constant 0 : i32
      %same = arith.addi %a, %zero : i32
      %0 = arith.muli %same, %a : i32
      %1 = arith.muli %same, %a : i32
      %dead = arith.subi %0, %1 : i32
      %deader = arith.subi %dead, %1 : i32
      %2 = arith.xori %0, %1 : i32
      memref.store %2, %m[%i] : memref<?xi32>
    }
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %loop = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %loop {
      transform.apply_patterns.canonicalization
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: index, %arg2: memref<?xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %arg1 step %c1 {
      %0 = arith.muli %arg0, %arg0 : i32
      %1 = arith.muli %arg0, %arg0 : i32
      %2 = arith.xori %0, %1 : i32
      memref.store %2, %arg2[%arg3] : memref<?xi32>
    }
    return
  }
}

//=== a handle follows CSE
module attributes {transform.with_named_sequence} {
  func.func @f(%a: i32, %n: index, %m: memref<?xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %i = %c0 to %n step %c1 {
      %zero = arith.constant 0 : i32
      %same = arith.addi %a, %zero : i32
      %0 = arith.muli %same, %a : i32
      %1 = arith.muli %same, %a : i32
      %dead = arith.subi %0, %1 : i32
      %deader = arith.subi %dead, %1 : i32
      %2 = arith.xori %0, %1 : i32
      memref.store %2, %m[%i] : memref<?xi32>
    }
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %products = transform.structured.match ops{["arith.muli"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_cse to %f : !transform.any_op
    %count = transform.num_associations %products : (!transform.any_op) -> !transform.param<i64>
    transform.annotate %products "count" = %count : !transform.any_op, !transform.param<i64>
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: index, %arg2: memref<?xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %arg1 step %c1 {
      %c0_i32 = arith.constant 0 : i32
      %0 = arith.addi %arg0, %c0_i32 : i32
      %1 = arith.muli %0, %arg0 {count = 2 : i64} : i32
      %2 = arith.subi %1, %1 : i32
      %3 = arith.xori %1, %1 : i32
      memref.store %3, %arg2[%arg3] : memref<?xi32>
    }
    return
  }
}

//=== dead code and invariants
module attributes {transform.with_named_sequence} {
  func.func @f(%a: i32, %n: index, %m: memref<?xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %i = %c0 to %n step %c1 {
      %zero = arith.constant 0 : i32
      %same = arith.addi %a, %zero : i32
      %0 = arith.muli %same, %a : i32
      %1 = arith.muli %same, %a : i32
      %dead = arith.subi %0, %1 : i32
      %deader = arith.subi %dead, %1 : i32
      %2 = arith.xori %0, %1 : i32
      memref.store %2, %m[%i] : memref<?xi32>
    }
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_dce to %f : !transform.any_op
    %loop = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_licm to %loop : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: index, %arg2: memref<?xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %arg1 step %c1 {
      %c0_i32 = arith.constant 0 : i32
      %0 = arith.addi %arg0, %c0_i32 : i32
      %1 = arith.muli %0, %arg0 : i32
      %2 = arith.muli %0, %arg0 : i32
      %3 = arith.subi %1, %2 : i32
      %4 = arith.subi %3, %2 : i32
      %5 = arith.xori %1, %2 : i32
      memref.store %5, %arg2[%arg3] : memref<?xi32>
    }
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_dce to %0 : !transform.any_op
    %1 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_licm to %1 : !transform.any_op
    transform.yield 
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: index, %arg2: memref<?xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.addi %arg0, %c0_i32 : i32
    %1 = arith.muli %0, %arg0 : i32
    %2 = arith.muli %0, %arg0 : i32
    %3 = arith.xori %1, %2 : i32
    scf.for %arg3 = %c0 to %arg1 step %c1 {
      memref.store %3, %arg2[%arg3] : memref<?xi32>
    }
    return
  }
}

//=== a pass with options
module attributes {transform.with_named_sequence} {
  func.func @f(%a: i32, %n: index, %m: memref<?xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %i = %c0 to %n step %c1 {
      %zero = arith.constant 0 : i32
      %same = arith.addi %a, %zero : i32
      %0 = arith.muli %same, %a : i32
      %1 = arith.muli %same, %a : i32
      %dead = arith.subi %0, %1 : i32
      %deader = arith.subi %dead, %1 : i32
      %2 = arith.xori %0, %1 : i32
      memref.store %2, %m[%i] : memref<?xi32>
    }
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %rounds = transform.param.constant 3 : i64 -> !transform.param<i64>
    %new = transform.apply_registered_pass "canonicalize" with options = {"top-down" = false, "max-iterations" = %rounds} to %f : (!transform.any_op, !transform.param<i64>) -> !transform.any_op
    transform.annotate %new "new" : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: index, %arg2: memref<?xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %arg1 step %c1 {
      %c0_i32 = arith.constant 0 : i32
      %0 = arith.addi %arg0, %c0_i32 : i32
      %1 = arith.muli %0, %arg0 : i32
      %2 = arith.muli %0, %arg0 : i32
      %3 = arith.subi %1, %2 : i32
      %4 = arith.subi %3, %2 : i32
      %5 = arith.xori %1, %2 : i32
      memref.store %5, %arg2[%arg3] : memref<?xi32>
    }
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.param.constant 3 : i64 -> !transform.param<i64>
    %2 = transform.apply_registered_pass "canonicalize" with options = {"max-iterations" = %1, "top-down" = false} to %0 : (!transform.any_op, !transform.param<i64>) -> !transform.any_op
    transform.annotate %2 "new" : !transform.any_op
    transform.yield 
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: index, %arg2: memref<?xi32>) attributes {new} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %arg1 step %c1 {
      %0 = arith.muli %arg0, %arg0 : i32
      %1 = arith.muli %arg0, %arg0 : i32
      %2 = arith.xori %0, %1 : i32
      memref.store %2, %arg2[%arg3] : memref<?xi32>
    }
    return
  }
}

//=== a module is bufferized
module attributes {transform.with_named_sequence} {
  func.func @f(%t: tensor<8xf32>, %x: f32) -> tensor<8xf32> {
    %empty = tensor.empty() : tensor<4xf32>
    %filled = linalg.fill ins(%x : f32) outs(%empty : tensor<4xf32>) -> tensor<4xf32>
    %r = tensor.insert_slice %filled into %t[2] [4] [1] : tensor<4xf32> into tensor<8xf32>
    return %r : tensor<8xf32>
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.consumed}) {
    transform.bufferization.eliminate_empty_tensors %root : !transform.any_op
    %new = transform.bufferization.one_shot_bufferize layout{IdentityLayoutMap} %root {bufferize_function_boundaries = true} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<8xf32>, %arg1: f32) -> tensor<8xf32> {
    %0 = tensor.empty() : tensor<4xf32>
    %1 = linalg.fill ins(%arg1 : f32) outs(%0 : tensor<4xf32>) -> tensor<4xf32>
    %inserted_slice = tensor.insert_slice %1 into %arg0[2] [4] [1] : tensor<4xf32> into tensor<8xf32>
    return %inserted_slice : tensor<8xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.consumed}) {
    transform.bufferization.eliminate_empty_tensors %arg0 : !transform.any_op
    %0 = transform.bufferization.one_shot_bufferize layout{IdentityLayoutMap} %arg0 {bufferize_function_boundaries = true} : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: memref<8xf32>, %arg1: f32) -> memref<8xf32> {
    %subview = memref.subview %arg0[2] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: 2>>
    linalg.fill ins(%arg1 : f32) outs(%subview : memref<4xf32, strided<[1], offset: 2>>)
    %subview_0 = memref.subview %arg0[2] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: 2>>
    memref.copy %subview, %subview_0 : memref<4xf32, strided<[1], offset: 2>> to memref<4xf32, strided<[1], offset: 2>>
    return %arg0 : memref<8xf32>
  }
}

//=== a function is bufferized
module attributes {transform.with_named_sequence} {
  func.func @f(%t: tensor<8xf32>, %x: f32) -> tensor<8xf32> {
    %empty = tensor.empty() : tensor<4xf32>
    %filled = linalg.fill ins(%x : f32) outs(%empty : tensor<4xf32>) -> tensor<4xf32>
    %r = tensor.insert_slice %filled into %t[2] [4] [1] : tensor<4xf32> into tensor<8xf32>
    return %r : tensor<8xf32>
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %empty = transform.structured.match ops{["tensor.empty"]} in %root : (!transform.any_op) -> !transform.op<"tensor.empty">
    %alloc = transform.bufferization.empty_tensor_to_alloc_tensor %empty : (!transform.op<"tensor.empty">) -> !transform.op<"bufferization.alloc_tensor">
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %new = transform.bufferization.one_shot_bufferize %f {memcpy_op = "linalg.copy"} : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<8xf32>, %arg1: f32) -> tensor<8xf32> {
    %0 = tensor.empty() : tensor<4xf32>
    %1 = linalg.fill ins(%arg1 : f32) outs(%0 : tensor<4xf32>) -> tensor<4xf32>
    %inserted_slice = tensor.insert_slice %1 into %arg0[2] [4] [1] : tensor<4xf32> into tensor<8xf32>
    return %inserted_slice : tensor<8xf32>
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["tensor.empty"]} in %arg0 : (!transform.any_op) -> !transform.op<"tensor.empty">
    %1 = transform.bufferization.empty_tensor_to_alloc_tensor %0 : (!transform.op<"tensor.empty">) -> !transform.op<"bufferization.alloc_tensor">
    %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %3 = transform.bufferization.one_shot_bufferize %2 {memcpy_op = "linalg.copy"} : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<8xf32>, %arg1: f32) -> tensor<8xf32> {
    %0 = bufferization.to_buffer %arg0 : tensor<8xf32> to memref<8xf32, strided<[?], offset: ?>>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    linalg.fill ins(%arg1 : f32) outs(%alloc : memref<4xf32>)
    %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<8xf32>
    linalg.copy ins(%0 : memref<8xf32, strided<[?], offset: ?>>) outs(%alloc_0 : memref<8xf32>)
    %subview = memref.subview %alloc_0[2] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: 2>>
    linalg.copy ins(%alloc : memref<4xf32>) outs(%subview : memref<4xf32, strided<[1], offset: 2>>)
    %1 = bufferization.to_tensor %alloc_0 : memref<8xf32> to tensor<8xf32>
    return %1 : tensor<8xf32>
  }
}

//=== a handle whose operation folds away
module attributes {transform.with_named_sequence} {
  func.func @f(%a: i32, %n: index, %m: memref<?xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %i = %c0 to %n step %c1 {
      %zero = arith.constant 0 : i32
      %same = arith.addi %a, %zero : i32
      %0 = arith.muli %same, %a : i32
      %1 = arith.muli %same, %a : i32
      %dead = arith.subi %0, %1 : i32
      %deader = arith.subi %dead, %1 : i32
      %2 = arith.xori %0, %a : i32
      memref.store %2, %m[%i] : memref<?xi32>
    }
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %sum = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.canonicalization
    } : !transform.any_op
    transform.annotate %sum "sum" : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter | refuses
line 20: tracking listener failed to find replacement op during application of this transform op

//=== patterns on the script itself
module attributes {transform.with_named_sequence} {
  func.func @f() {
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    transform.apply_patterns to %root {
      transform.apply_patterns.canonicalization
    } : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter | refuses
line 6: cannot apply transform to itself (or one of its ancestors)

//=== an unknown pass
module attributes {transform.with_named_sequence} {
  func.func @f() {
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %new = transform.apply_registered_pass "csee" to %f : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter | refuses
line 7: unknown pass or pass pipeline: csee
