//=== on buffers
func.func @f(%n: index, %m: memref<?x?xindex>) {
  %c1 = arith.constant 1 : index
  scf.forall (%i, %j) in (4, %n) {
    memref.store %i, %m[%i, %j] : memref<?x?xindex>
  } {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
  scf.forall (%i, %j) = (2, %c1) to (3, %n) step (%c1, 2) {
    memref.store %j, %m[%i, %j] : memref<?x?xindex>
  } {note}
  return
}
//--- mlir-opt
module {
  func.func @f(%arg0: index, %arg1: memref<?x?xindex>) {
    %c1 = arith.constant 1 : index
    scf.forall (%arg2, %arg3) in (4, %arg0) {
      memref.store %arg2, %arg1[%arg2, %arg3] : memref<?x?xindex>
    } {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
    scf.forall (%arg2, %arg3) = (2, %c1) to (3, %arg0) step (%c1, 2) {
      memref.store %arg3, %arg1[%arg2, %arg3] : memref<?x?xindex>
    } {note}
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "func.func"() <{function_type = (index, memref<?x?xindex>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: memref<?x?xindex>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    "scf.forall"(%arg0) <{mapping = [#gpu.thread<x>, #gpu.thread<y>], operandSegmentSizes = array<i32: 0, 1, 0, 0>, staticLowerBound = array<i64: 0, 0>, staticStep = array<i64: 1, 1>, staticUpperBound = array<i64: 4, -9223372036854775808>}> ({
    ^bb0(%arg4: index, %arg5: index):
      "memref.store"(%arg4, %arg1, %arg4, %arg5) : (index, memref<?x?xindex>, index, index) -> ()
      "scf.forall.in_parallel"() ({
      ^bb0:
      }) : () -> ()
    }) : (index) -> ()
    "scf.forall"(%0, %arg0, %0) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>, staticLowerBound = array<i64: 2, -9223372036854775808>, staticStep = array<i64: -9223372036854775808, 2>, staticUpperBound = array<i64: 3, -9223372036854775808>}> ({
    ^bb0(%arg2: index, %arg3: index):
      "memref.store"(%arg3, %arg1, %arg2, %arg3) : (index, memref<?x?xindex>, index, index) -> ()
      "scf.forall.in_parallel"() ({
      ^bb0:
      }) : () -> ()
    }) {note} : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: index, %arg1: memref<?x?xindex>) {
    %c2 = arith.constant 2 : index
    scf.forall (%arg2, %arg3) in (4, %arg0) {
      memref.store %arg2, %arg1[%arg2, %arg3] : memref<?x?xindex>
    } {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
    scf.forall (%arg2) = (1) to (%arg0) step (2) {
      memref.store %arg2, %arg1[%c2, %arg2] : memref<?x?xindex>
    } {note}
    return
  }
}
//--- mlir-opt --scf-forall-to-for
module {
  func.func @f(%arg0: index, %arg1: memref<?x?xindex>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1_1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %c4 step %c1_1 {
      scf.for %arg3 = %c0_0 to %arg0 step %c1_2 {
        memref.store %arg2, %arg1[%arg2, %arg3] : memref<?x?xindex>
      }
    }
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c2_3 = arith.constant 2 : index
    scf.for %arg2 = %c2 to %c3 step %c1 {
      scf.for %arg3 = %c1 to %arg0 step %c2_3 {
        memref.store %arg3, %arg1[%arg2, %arg3] : memref<?x?xindex>
      }
    }
    return
  }
}
//--- mlir-opt --scf-forall-to-parallel
module {
  func.func @f(%arg0: index, %arg1: memref<?x?xindex>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1_1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    scf.parallel (%arg2, %arg3) = (%c0, %c0_0) to (%c4, %arg0) step (%c1_1, %c1_2) {
      memref.store %arg2, %arg1[%arg2, %arg3] : memref<?x?xindex>
      scf.reduce 
    } {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c2_3 = arith.constant 2 : index
    scf.parallel (%arg2, %arg3) = (%c2, %c1) to (%c3, %arg0) step (%c1, %c2_3) {
      memref.store %arg3, %arg1[%arg2, %arg3] : memref<?x?xindex>
      scf.reduce 
    }
    return
  }
}
//--- mlir-opt --convert-scf-to-cf
module {
  func.func @f(%arg0: index, %arg1: memref<?x?xindex>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1_1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    cf.br ^bb1(%c0 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb5
    %1 = arith.cmpi slt, %0, %c4 : index
    cf.cond_br %1, ^bb2, ^bb6
  ^bb2:  // pred: ^bb1
    cf.br ^bb3(%c0_0 : index)
  ^bb3(%2: index):  // 2 preds: ^bb2, ^bb4
    %3 = arith.cmpi slt, %2, %arg0 : index
    cf.cond_br %3, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    memref.store %0, %arg1[%0, %2] : memref<?x?xindex>
    %4 = arith.addi %2, %c1_2 : index
    cf.br ^bb3(%4 : index)
  ^bb5:  // pred: ^bb3
    %5 = arith.addi %0, %c1_1 : index
    cf.br ^bb1(%5 : index)
  ^bb6:  // pred: ^bb1
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c2_3 = arith.constant 2 : index
    cf.br ^bb7(%c2 : index)
  ^bb7(%6: index):  // 2 preds: ^bb6, ^bb11
    %7 = arith.cmpi slt, %6, %c3 : index
    cf.cond_br %7, ^bb8, ^bb12
  ^bb8:  // pred: ^bb7
    cf.br ^bb9(%c1 : index)
  ^bb9(%8: index):  // 2 preds: ^bb8, ^bb10
    %9 = arith.cmpi slt, %8, %arg0 : index
    cf.cond_br %9, ^bb10, ^bb11
  ^bb10:  // pred: ^bb9
    memref.store %8, %arg1[%6, %8] : memref<?x?xindex>
    %10 = arith.addi %8, %c2_3 : index
    cf.br ^bb9(%10 : index)
  ^bb11:  // pred: ^bb9
    %11 = arith.addi %6, %c1 : index
    cf.br ^bb7(%11 : index)
  ^bb12:  // pred: ^bb7
    return
  }
}

//=== shared tensors
func.func @f(%t: tensor<8xf32>, %u: tensor<?xf32>, %p: tensor<2xf32>) -> (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, index) {
  %c0 = arith.constant 0 : index
  %any = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %r:3 = scf.forall (%i) = (0) to (8) step (2) shared_outs(%a = %any, %c = %u, %b = %u) -> (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %a[%i] [2] [1] : tensor<2xf32> into tensor<?xf32>
      tensor.parallel_insert_slice %p into %c[%i] [2] [1] : tensor<2xf32> into tensor<?xf32>
    }
  }
  %once = scf.forall (%i) = (3) to (4) step (1) shared_outs(%a = %u) -> (tensor<?xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %a[1] [2] [1] : tensor<2xf32> into tensor<?xf32>
    }
  }
  %size = tensor.dim %r#1, %c0 : tensor<?xf32>
  return %r#0, %r#2, %once, %size : tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, index
}
//--- mlir-opt
module {
  func.func @f(%arg0: tensor<8xf32>, %arg1: tensor<?xf32>, %arg2: tensor<2xf32>) -> (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, index) {
    %c0 = arith.constant 0 : index
    %cast = tensor.cast %arg0 : tensor<8xf32> to tensor<?xf32>
    %0:3 = scf.forall (%arg3) = (0) to (8) step (2) shared_outs(%arg4 = %cast, %arg5 = %arg1, %arg6 = %arg1) -> (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg2 into %arg4[%arg3] [2] [1] : tensor<2xf32> into tensor<?xf32>
        tensor.parallel_insert_slice %arg2 into %arg5[%arg3] [2] [1] : tensor<2xf32> into tensor<?xf32>
      }
    }
    %1 = scf.forall (%arg3) = (3) to (4) step (1) shared_outs(%arg4 = %arg1) -> (tensor<?xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg2 into %arg4[1] [2] [1] : tensor<2xf32> into tensor<?xf32>
      }
    }
    %dim = tensor.dim %0#1, %c0 : tensor<?xf32>
    return %0#0, %0#2, %1, %dim : tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, index
  }
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: tensor<8xf32>, %arg1: tensor<?xf32>, %arg2: tensor<2xf32>) -> (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, index) {
    %c0 = arith.constant 0 : index
    %0 = scf.forall (%arg3) = (0) to (8) step (2) shared_outs(%arg4 = %arg0) -> (tensor<8xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg2 into %arg4[%arg3] [2] [1] : tensor<2xf32> into tensor<8xf32>
      }
    }
    %cast = tensor.cast %0 : tensor<8xf32> to tensor<?xf32>
    %inserted_slice = tensor.insert_slice %arg2 into %arg1[1] [2] [1] : tensor<2xf32> into tensor<?xf32>
    %dim = tensor.dim %arg1, %c0 : tensor<?xf32>
    return %cast, %arg1, %inserted_slice, %dim : tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, index
  }
}

//=== a cast tensor that is shared, and insertions in another order
func.func @f(%t: tensor<8xf32>, %u: tensor<?xf32>, %p: tensor<2xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %any = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %r:2 = scf.forall (%i) in (2) shared_outs(%a = %any, %b = %u) -> (tensor<?xf32>, tensor<?xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %b[%i] [2] [2] : tensor<2xf32> into tensor<?xf32>
      tensor.parallel_insert_slice %p into %a[%i] [2] [4] : tensor<2xf32> into tensor<?xf32>
    }
  }
  return %r#0, %r#1 : tensor<?xf32>, tensor<?xf32>
}
//--- mlir-opt --canonicalize | departs: forall-destinations
module {
  func.func @f(%arg0: tensor<8xf32>, %arg1: tensor<?xf32>, %arg2: tensor<2xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
    %0:2 = scf.forall (%arg3) in (2) shared_outs(%arg4 = %arg0, %arg5 = %arg1) -> (tensor<8xf32>, tensor<?xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg2 into %arg4[%arg3] [2] [2] : tensor<2xf32> into tensor<8xf32>
        tensor.parallel_insert_slice %arg2 into %arg5[%arg3] [2] [4] : tensor<2xf32> into tensor<?xf32>
      }
    }
    %cast = tensor.cast %0#0 : tensor<8xf32> to tensor<?xf32>
    return %cast, %0#1 : tensor<?xf32>, tensor<?xf32>
  }
}

//=== a cast tensor in a sequential loop
func.func @f(%t: tensor<8xf32>, %n: index, %x: f32) -> tensor<?xf32> {
  %any = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %r = scf.for %i = %n to %n step %n iter_args(%a = %any) -> tensor<?xf32> {
    scf.yield %a : tensor<?xf32>
  }
  %c0 = arith.constant 0 : index
  %s = scf.for %i = %c0 to %n step %n iter_args(%a = %r) -> tensor<?xf32> {
    %b = func.call @f(%t, %i, %x) : (tensor<8xf32>, index, f32) -> tensor<?xf32>
    %c = arith.addf %a, %b : tensor<?xf32>
    scf.yield %c : tensor<?xf32>
  }
  return %s : tensor<?xf32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: tensor<8xf32>, %arg1: index, %arg2: f32) -> tensor<?xf32> {
    %c0 = arith.constant 0 : index
    %0 = scf.for %arg3 = %c0 to %arg1 step %arg1 iter_args(%arg4 = %arg0) -> (tensor<8xf32>) {
      %cast_0 = tensor.cast %arg4 : tensor<8xf32> to tensor<?xf32>
      %1 = func.call @f(%arg0, %arg3, %arg2) : (tensor<8xf32>, index, f32) -> tensor<?xf32>
      %2 = arith.addf %cast_0, %1 : tensor<?xf32>
      %cast_1 = tensor.cast %2 : tensor<?xf32> to tensor<8xf32>
      scf.yield %cast_1 : tensor<8xf32>
    }
    %cast = tensor.cast %0 : tensor<8xf32> to tensor<?xf32>
    return %cast : tensor<?xf32>
  }
}

//=== an insertion into a tensor that is not shared
func.func @f(%t: tensor<8xf32>, %p: tensor<2xf32>) {
  %r = scf.forall (%i) in (4) shared_outs(%a = %t) -> (tensor<8xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
    }
  }
  return
}
//--- mlir-opt | refuses
line 4: 'tensor.parallel_insert_slice' op may only insert into an output block argument

//=== work among the insertions
func.func @f() {
  scf.forall (%i) in (4) {
    scf.forall.in_parallel {
      %j = arith.addi %i, %i : index
    }
  }
  return
}
//--- mlir-opt | refuses: expected only tensor.parallel_insert_slice
line 3: 'scf.forall.in_parallel' op expected only ParallelCombiningOpInterface ops

//=== a mapping for too few loops
func.func @f() {
  scf.forall (%i, %j) in (4, 4) {
  } {mapping = [#gpu.thread<x>]}
  return
}
//--- mlir-opt | refuses
line 2: 'scf.forall' op mapping attribute size must match op rank
