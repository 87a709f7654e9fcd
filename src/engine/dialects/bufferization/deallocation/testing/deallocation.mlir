//=== buffers in a row, of which one is returned
func.func @f(%in: memref<4xf32>) -> (memref<4xf32>, memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  %stack = memref.alloca() : memref<4xf32>
  memref.copy %in, %stack : memref<4xf32> to memref<4xf32>
  memref.copy %stack, %a : memref<4xf32> to memref<4xf32>
  memref.copy %a, %b : memref<4xf32> to memref<4xf32>
  return %b, %in : memref<4xf32>, memref<4xf32>
}
//--- mlir-opt --ownership-based-buffer-deallocation
module {
  func.func @f(%arg0: memref<4xf32>) -> (memref<4xf32>, memref<4xf32>) {
    %false = arith.constant false
    %true = arith.constant true
    %true_0 = arith.constant true
    %false_1 = arith.constant false
    %alloc = memref.alloc() : memref<4xf32>
    %alloc_2 = memref.alloc() : memref<4xf32>
    %alloca = memref.alloca() : memref<4xf32>
    memref.copy %arg0, %alloca : memref<4xf32> to memref<4xf32>
    memref.copy %alloca, %alloc : memref<4xf32> to memref<4xf32>
    memref.copy %alloc, %alloc_2 : memref<4xf32> to memref<4xf32>
    %0 = scf.if %false_1 -> (memref<4xf32>) {
      scf.yield %arg0 : memref<4xf32>
    } else {
      %2 = bufferization.clone %arg0 : memref<4xf32> to memref<4xf32>
      scf.yield %2 : memref<4xf32>
    }
    %true_3 = arith.constant true
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_4, %offset_5, %sizes_6, %strides_7 = memref.extract_strided_metadata %alloc : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_8, %offset_9, %sizes_10, %strides_11 = memref.extract_strided_metadata %alloc_2 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_12, %offset_13, %sizes_14, %strides_15 = memref.extract_strided_metadata %0 : memref<4xf32> -> memref<f32>, index, index, index
    %1:2 = bufferization.dealloc (%base_buffer, %base_buffer_4, %base_buffer_8, %base_buffer_12 : memref<f32>, memref<f32>, memref<f32>, memref<f32>) if (%false_1, %true_0, %true, %true_3) retain (%alloc_2, %0 : memref<4xf32>, memref<4xf32>)
    return %alloc_2, %0 : memref<4xf32>, memref<4xf32>
  }
}
//--- mlir-opt --buffer-deallocation-pipeline
module {
  func.func @f(%arg0: memref<4xf32>) -> (memref<4xf32>, memref<4xf32>) {
    %alloc = memref.alloc() : memref<4xf32>
    %alloc_0 = memref.alloc() : memref<4xf32>
    %alloca = memref.alloca() : memref<4xf32>
    memref.copy %arg0, %alloca : memref<4xf32> to memref<4xf32>
    memref.copy %alloca, %alloc : memref<4xf32> to memref<4xf32>
    memref.copy %alloc, %alloc_0 : memref<4xf32> to memref<4xf32>
    %0 = bufferization.clone %arg0 : memref<4xf32> to memref<4xf32>
    memref.dealloc %alloc : memref<4xf32>
    return %alloc_0, %0 : memref<4xf32>, memref<4xf32>
  }
}

//=== a loop that replaces its buffer
func.func @f(%in: memref<?xf32>, %n: index) {
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c1 to %n step %c1 iter_args(%old = %in) -> memref<?xf32> {
    %new = memref.alloc(%n) : memref<?xf32>
    memref.copy %old, %new : memref<?xf32> to memref<?xf32>
    scf.yield %new : memref<?xf32>
  }
  memref.copy %r, %in : memref<?xf32> to memref<?xf32>
  return
}
//--- mlir-opt --ownership-based-buffer-deallocation
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: index) {
    %false = arith.constant false
    %false_0 = arith.constant false
    %c1 = arith.constant 1 : index
    %0:2 = scf.for %arg2 = %c1 to %arg1 step %c1 iter_args(%arg3 = %arg0, %arg4 = %false) -> (memref<?xf32>, i1) {
      %true = arith.constant true
      %alloc = memref.alloc(%arg1) : memref<?xf32>
      memref.copy %arg3, %alloc : memref<?xf32> to memref<?xf32>
      %base_buffer_5, %offset_6, %sizes_7, %strides_8 = memref.extract_strided_metadata %arg3 : memref<?xf32> -> memref<f32>, index, index, index
      %base_buffer_9, %offset_10, %sizes_11, %strides_12 = memref.extract_strided_metadata %alloc : memref<?xf32> -> memref<f32>, index, index, index
      %1 = bufferization.dealloc (%base_buffer_5, %base_buffer_9 : memref<f32>, memref<f32>) if (%arg4, %true) retain (%alloc : memref<?xf32>)
      scf.yield %alloc, %1 : memref<?xf32>, i1
    }
    memref.copy %0#0, %arg0 : memref<?xf32> to memref<?xf32>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<?xf32> -> memref<f32>, index, index, index
    %base_buffer_1, %offset_2, %sizes_3, %strides_4 = memref.extract_strided_metadata %0#0 : memref<?xf32> -> memref<f32>, index, index, index
    bufferization.dealloc (%base_buffer, %base_buffer_1 : memref<f32>, memref<f32>) if (%false_0, %0#1)
    return
  }
}
//--- mlir-opt --buffer-deallocation-pipeline
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: index) {
    %true = arith.constant true
    %false = arith.constant false
    %c1 = arith.constant 1 : index
    %0:2 = scf.for %arg2 = %c1 to %arg1 step %c1 iter_args(%arg3 = %arg0, %arg4 = %false) -> (memref<?xf32>, i1) {
      %alloc = memref.alloc(%arg1) : memref<?xf32>
      memref.copy %arg3, %alloc : memref<?xf32> to memref<?xf32>
      %base_buffer_0, %offset_1, %sizes_2, %strides_3 = memref.extract_strided_metadata %arg3 : memref<?xf32> -> memref<f32>, index, index, index
      scf.if %arg4 {
        memref.dealloc %base_buffer_0 : memref<f32>
      }
      scf.yield %alloc, %true : memref<?xf32>, i1
    }
    memref.copy %0#0, %arg0 : memref<?xf32> to memref<?xf32>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0#0 : memref<?xf32> -> memref<f32>, index, index, index
    scf.if %0#1 {
      memref.dealloc %base_buffer : memref<f32>
    }
    return
  }
}

//=== branches
func.func @f(%c: i1, %in: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  memref.copy %in, %a : memref<4xf32> to memref<4xf32>
  cf.cond_br %c, ^other, ^join(%a : memref<4xf32>)
^other:
  cf.br ^join(%in : memref<4xf32>)
^join(%x: memref<4xf32>):
  memref.copy %x, %in : memref<4xf32> to memref<4xf32>
  return
}
//--- mlir-opt --ownership-based-buffer-deallocation
module {
  func.func @f(%arg0: i1, %arg1: memref<4xf32>) {
    %true = arith.constant true
    %false = arith.constant false
    %alloc = memref.alloc() : memref<4xf32>
    memref.copy %arg1, %alloc : memref<4xf32> to memref<4xf32>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg1 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_0, %offset_1, %sizes_2, %strides_3 = memref.extract_strided_metadata %alloc : memref<4xf32> -> memref<f32>, index, index, index
    %0 = arith.andi %false, %arg0 : i1
    %1 = arith.andi %true, %arg0 : i1
    %2 = bufferization.dealloc (%base_buffer, %base_buffer_0 : memref<f32>, memref<f32>) if (%0, %1) retain (%arg1 : memref<4xf32>)
    %true_4 = arith.constant true
    %3 = arith.xori %true_4, %arg0 : i1
    %4 = arith.andi %false, %3 : i1
    %true_5 = arith.constant true
    %5 = arith.xori %true_5, %arg0 : i1
    %6 = arith.andi %true, %5 : i1
    %7:2 = bufferization.dealloc (%base_buffer, %base_buffer_0 : memref<f32>, memref<f32>) if (%4, %6) retain (%alloc, %arg1 : memref<4xf32>, memref<4xf32>)
    %8 = arith.select %arg0, %2, %7#1 : i1
    cf.cond_br %arg0, ^bb1, ^bb2(%alloc, %7#0 : memref<4xf32>, i1)
  ^bb1:  // pred: ^bb0
    %base_buffer_6, %offset_7, %sizes_8, %strides_9 = memref.extract_strided_metadata %arg1 : memref<4xf32> -> memref<f32>, index, index, index
    %9:2 = bufferization.dealloc (%base_buffer_6 : memref<f32>) if (%8) retain (%arg1, %arg1 : memref<4xf32>, memref<4xf32>)
    cf.br ^bb2(%arg1, %9#0 : memref<4xf32>, i1)
  ^bb2(%10: memref<4xf32>, %11: i1):  // 2 preds: ^bb0, ^bb1
    memref.copy %10, %arg1 : memref<4xf32> to memref<4xf32>
    %base_buffer_10, %offset_11, %sizes_12, %strides_13 = memref.extract_strided_metadata %arg1 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_14, %offset_15, %sizes_16, %strides_17 = memref.extract_strided_metadata %10 : memref<4xf32> -> memref<f32>, index, index, index
    bufferization.dealloc (%base_buffer_10, %base_buffer_14 : memref<f32>, memref<f32>) if (%8, %11)
    return
  }
}
//--- mlir-opt --buffer-deallocation-pipeline
module {
  func.func @f(%arg0: i1, %arg1: memref<4xf32>) {
    %alloc = memref.alloc() : memref<4xf32>
    memref.copy %arg1, %alloc : memref<4xf32> to memref<4xf32>
    %0 = arith.select %arg0, %arg1, %alloc : memref<4xf32>
    memref.copy %0, %arg1 : memref<4xf32> to memref<4xf32>
    memref.dealloc %alloc : memref<4xf32>
    return
  }
}

//=== a private function that says what it owns
func.func private @pick(%c: i1, %in: memref<4xf32>) -> memref<4xf32> {
  %r = scf.if %c -> memref<4xf32> {
    %a = memref.alloc() : memref<4xf32>
    scf.yield %a : memref<4xf32>
  } else {
    scf.yield %in : memref<4xf32>
  }
  return %r : memref<4xf32>
}
func.func @f(%c: i1, %in: memref<4xf32>) {
  %r = call @pick(%c, %in) : (i1, memref<4xf32>) -> memref<4xf32>
  memref.copy %r, %in : memref<4xf32> to memref<4xf32>
  return
}
//--- mlir-opt --buffer-deallocation-pipeline
module {
  func.func private @pick(%arg0: i1, %arg1: memref<4xf32>) -> memref<4xf32> {
    %0:2 = scf.if %arg0 -> (memref<4xf32>, memref<4xf32>) {
      %alloc = memref.alloc() : memref<4xf32>
      scf.yield %alloc, %alloc : memref<4xf32>, memref<4xf32>
    } else {
      %3 = bufferization.clone %arg1 : memref<4xf32> to memref<4xf32>
      scf.yield %arg1, %3 : memref<4xf32>, memref<4xf32>
    }
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0#0 : memref<4xf32> -> memref<f32>, index, index, index
    %intptr = memref.extract_aligned_pointer_as_index %base_buffer : memref<f32> -> index
    %intptr_0 = memref.extract_aligned_pointer_as_index %0#1 : memref<4xf32> -> index
    %1 = arith.cmpi ne, %intptr, %intptr_0 : index
    %2 = arith.andi %1, %arg0 : i1
    scf.if %2 {
      memref.dealloc %base_buffer : memref<f32>
    }
    return %0#1 : memref<4xf32>
  }
  func.func @f(%arg0: i1, %arg1: memref<4xf32>) {
    %0 = call @pick(%arg0, %arg1) : (i1, memref<4xf32>) -> memref<4xf32>
    memref.copy %0, %arg1 : memref<4xf32> to memref<4xf32>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0 : memref<4xf32> -> memref<f32>, index, index, index
    memref.dealloc %base_buffer : memref<f32>
    return
  }
}
//--- mlir-opt --ownership-based-buffer-deallocation=private-function-dynamic-ownership
module {
  func.func private @pick(%arg0: i1, %arg1: memref<4xf32>) -> (memref<4xf32>, i1) {
    %false = arith.constant false
    %false_0 = arith.constant false
    %0:2 = scf.if %arg0 -> (memref<4xf32>, i1) {
      %true = arith.constant true
      %alloc = memref.alloc() : memref<4xf32>
      %base_buffer_5, %offset_6, %sizes_7, %strides_8 = memref.extract_strided_metadata %alloc : memref<4xf32> -> memref<f32>, index, index, index
      %2 = bufferization.dealloc (%base_buffer_5 : memref<f32>) if (%true) retain (%alloc : memref<4xf32>)
      scf.yield %alloc, %2 : memref<4xf32>, i1
    } else {
      %false_5 = arith.constant false
      %2 = bufferization.dealloc retain (%arg1 : memref<4xf32>)
      scf.yield %arg1, %2 : memref<4xf32>, i1
    }
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg1 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_1, %offset_2, %sizes_3, %strides_4 = memref.extract_strided_metadata %0#0 : memref<4xf32> -> memref<f32>, index, index, index
    %1 = bufferization.dealloc (%base_buffer, %base_buffer_1 : memref<f32>, memref<f32>) if (%false_0, %0#1) retain (%0#0 : memref<4xf32>)
    return %0#0, %1 : memref<4xf32>, i1
  }
  func.func @f(%arg0: i1, %arg1: memref<4xf32>) {
    %false = arith.constant false
    %0:2 = call @pick(%arg0, %arg1) : (i1, memref<4xf32>) -> (memref<4xf32>, i1)
    memref.copy %0#0, %arg1 : memref<4xf32> to memref<4xf32>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg1 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_0, %offset_1, %sizes_2, %strides_3 = memref.extract_strided_metadata %0#0 : memref<4xf32> -> memref<f32>, index, index, index
    bufferization.dealloc (%base_buffer, %base_buffer_0 : memref<f32>, memref<f32>) if (%false, %0#1)
    return
  }
}
//--- mlir-opt --buffer-deallocation-pipeline=private-function-dynamic-ownership
module {
  func.func private @pick(%arg0: i1, %arg1: memref<4xf32>) -> (memref<4xf32>, i1) {
    %0 = scf.if %arg0 -> (memref<4xf32>) {
      %alloc = memref.alloc() : memref<4xf32>
      scf.yield %alloc : memref<4xf32>
    } else {
      scf.yield %arg1 : memref<4xf32>
    }
    return %0, %arg0 : memref<4xf32>, i1
  }
  func.func @f(%arg0: i1, %arg1: memref<4xf32>) {
    %0:2 = call @pick(%arg0, %arg1) : (i1, memref<4xf32>) -> (memref<4xf32>, i1)
    memref.copy %0#0, %arg1 : memref<4xf32> to memref<4xf32>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0#0 : memref<4xf32> -> memref<f32>, index, index, index
    scf.if %0#1 {
      memref.dealloc %base_buffer : memref<f32>
    }
    return
  }
}

//=== what is known of a dealloc
func.func @f(%x: memref<2xf32>, %y: memref<2xf32>, %c: i1, %d: i1) -> (i1, i1, i1, memref<2xf32>) {
  %false = arith.constant false
  %a = memref.alloc() : memref<2xf32>
  %b = memref.alloc() : memref<2xf32>
  %unused = memref.alloc() : memref<2xf32>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %a : memref<2xf32> -> memref<f32>, index, index, index
  memref.copy %a, %b : memref<2xf32> to memref<2xf32>
  %r:3 = bufferization.dealloc (%base, %b, %x, %x, %y, %unused : memref<f32>, memref<2xf32>, memref<2xf32>, memref<2xf32>, memref<2xf32>, memref<2xf32>)
    if (%c, %d, %c, %d, %false, %c) retain (%b, %y, %b : memref<2xf32>, memref<2xf32>, memref<2xf32>)
  return %r#0, %r#1, %r#2, %b : i1, i1, i1, memref<2xf32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: memref<2xf32>, %arg1: memref<2xf32>, %arg2: i1, %arg3: i1) -> (i1, i1, i1, memref<2xf32>) {
    %alloc = memref.alloc() : memref<2xf32>
    %alloc_0 = memref.alloc() : memref<2xf32>
    memref.copy %alloc, %alloc_0 : memref<2xf32> to memref<2xf32>
    %0 = arith.ori %arg2, %arg3 : i1
    %1:2 = bufferization.dealloc (%alloc, %alloc_0, %arg0 : memref<2xf32>, memref<2xf32>, memref<2xf32>) if (%arg2, %arg3, %0) retain (%alloc_0, %arg1 : memref<2xf32>, memref<2xf32>)
    return %1#0, %1#1, %1#0, %alloc_0 : i1, i1, i1, memref<2xf32>
  }
}
//--- mlir-opt --buffer-deallocation-simplification
module {
  func.func @f(%arg0: memref<2xf32>, %arg1: memref<2xf32>, %arg2: i1, %arg3: i1) -> (i1, i1, i1, memref<2xf32>) {
    %alloc = memref.alloc() : memref<2xf32>
    %alloc_0 = memref.alloc() : memref<2xf32>
    memref.copy %alloc, %alloc_0 : memref<2xf32> to memref<2xf32>
    bufferization.dealloc (%alloc : memref<2xf32>) if (%arg2)
    %0 = arith.ori %arg2, %arg3 : i1
    %1 = bufferization.dealloc (%arg0 : memref<2xf32>) if (%0) retain (%arg1 : memref<2xf32>)
    return %arg3, %1, %arg3, %alloc_0 : i1, i1, i1, memref<2xf32>
  }
}

//=== deallocs of one buffer and of several
func.func @f(%x: memref<2xf32>, %y: memref<2xf32>, %z: memref<2xf32>, %c: i1) -> (i1, i1, i1, i1) {
  %none = bufferization.dealloc retain (%x : memref<2xf32>)
  %r:2 = bufferization.dealloc (%x : memref<2xf32>) if (%c) retain (%y, %z : memref<2xf32>, memref<2xf32>)
  %s = bufferization.dealloc (%x, %y : memref<2xf32>, memref<2xf32>) if (%c, %c) retain (%z : memref<2xf32>)
  bufferization.dealloc (%z : memref<2xf32>) if (%s)
  return %none, %r#0, %r#1, %s : i1, i1, i1, i1
}
//--- mlir-opt --bufferization-lower-deallocations
module {
  func.func @f(%arg0: memref<2xf32>, %arg1: memref<2xf32>, %arg2: memref<2xf32>, %arg3: i1) -> (i1, i1, i1, i1) {
    %false = arith.constant false
    %intptr = memref.extract_aligned_pointer_as_index %arg0 : memref<2xf32> -> index
    %intptr_0 = memref.extract_aligned_pointer_as_index %arg1 : memref<2xf32> -> index
    %0 = arith.cmpi ne, %intptr, %intptr_0 : index
    %intptr_1 = memref.extract_aligned_pointer_as_index %arg2 : memref<2xf32> -> index
    %1 = arith.cmpi ne, %intptr, %intptr_1 : index
    %2 = arith.andi %0, %1 : i1
    %3 = arith.andi %2, %arg3 : i1
    scf.if %3 {
      memref.dealloc %arg0 : memref<2xf32>
    }
    %true = arith.constant true
    %4 = arith.xori %0, %true : i1
    %5 = arith.andi %4, %arg3 : i1
    %6 = arith.xori %1, %true : i1
    %7 = arith.andi %6, %arg3 : i1
    %alloc = memref.alloc() : memref<2xindex>
    %alloc_2 = memref.alloc() : memref<2xi1>
    %alloc_3 = memref.alloc() : memref<1xindex>
    %intptr_4 = memref.extract_aligned_pointer_as_index %arg0 : memref<2xf32> -> index
    %c0 = arith.constant 0 : index
    memref.store %intptr_4, %alloc[%c0] : memref<2xindex>
    %intptr_5 = memref.extract_aligned_pointer_as_index %arg1 : memref<2xf32> -> index
    %c1 = arith.constant 1 : index
    memref.store %intptr_5, %alloc[%c1] : memref<2xindex>
    %c0_6 = arith.constant 0 : index
    memref.store %arg3, %alloc_2[%c0_6] : memref<2xi1>
    %c1_7 = arith.constant 1 : index
    memref.store %arg3, %alloc_2[%c1_7] : memref<2xi1>
    %intptr_8 = memref.extract_aligned_pointer_as_index %arg2 : memref<2xf32> -> index
    %c0_9 = arith.constant 0 : index
    memref.store %intptr_8, %alloc_3[%c0_9] : memref<1xindex>
    %cast = memref.cast %alloc : memref<2xindex> to memref<?xindex>
    %cast_10 = memref.cast %alloc_2 : memref<2xi1> to memref<?xi1>
    %cast_11 = memref.cast %alloc_3 : memref<1xindex> to memref<?xindex>
    %alloc_12 = memref.alloc() : memref<2xi1>
    %alloc_13 = memref.alloc() : memref<1xi1>
    %cast_14 = memref.cast %alloc_12 : memref<2xi1> to memref<?xi1>
    %cast_15 = memref.cast %alloc_13 : memref<1xi1> to memref<?xi1>
    call @dealloc_helper(%cast, %cast_11, %cast_10, %cast_14, %cast_15) : (memref<?xindex>, memref<?xindex>, memref<?xi1>, memref<?xi1>, memref<?xi1>) -> ()
    %c0_16 = arith.constant 0 : index
    %8 = memref.load %alloc_12[%c0_16] : memref<2xi1>
    scf.if %8 {
      memref.dealloc %arg0 : memref<2xf32>
    }
    %c1_17 = arith.constant 1 : index
    %9 = memref.load %alloc_12[%c1_17] : memref<2xi1>
    scf.if %9 {
      memref.dealloc %arg1 : memref<2xf32>
    }
    %c0_18 = arith.constant 0 : index
    %10 = memref.load %alloc_13[%c0_18] : memref<1xi1>
    memref.dealloc %alloc : memref<2xindex>
    memref.dealloc %alloc_3 : memref<1xindex>
    memref.dealloc %alloc_2 : memref<2xi1>
    memref.dealloc %alloc_12 : memref<2xi1>
    memref.dealloc %alloc_13 : memref<1xi1>
    scf.if %10 {
      memref.dealloc %arg2 : memref<2xf32>
    }
    return %false, %5, %7, %10 : i1, i1, i1, i1
  }
  func.func private @dealloc_helper(%arg0: memref<?xindex>, %arg1: memref<?xindex>, %arg2: memref<?xi1>, %arg3: memref<?xi1>, %arg4: memref<?xi1>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %true = arith.constant true
    %false = arith.constant false
    %dim = memref.dim %arg0, %c0 : memref<?xindex>
    %dim_0 = memref.dim %arg1, %c0 : memref<?xindex>
    scf.for %arg5 = %c0 to %dim_0 step %c1 {
      memref.store %false, %arg4[%arg5] : memref<?xi1>
    }
    scf.for %arg5 = %c0 to %dim step %c1 {
      %0 = memref.load %arg0[%arg5] : memref<?xindex>
      %1 = memref.load %arg2[%arg5] : memref<?xi1>
      %2 = scf.for %arg6 = %c0 to %dim_0 step %c1 iter_args(%arg7 = %true) -> (i1) {
        %5 = memref.load %arg1[%arg6] : memref<?xindex>
        %6 = arith.cmpi eq, %5, %0 : index
        scf.if %6 {
          %9 = memref.load %arg4[%arg6] : memref<?xi1>
          %10 = arith.ori %9, %1 : i1
          memref.store %10, %arg4[%arg6] : memref<?xi1>
        }
        %7 = arith.cmpi ne, %5, %0 : index
        %8 = arith.andi %arg7, %7 : i1
        scf.yield %8 : i1
      }
      %3 = scf.for %arg6 = %c0 to %arg5 step %c1 iter_args(%arg7 = %2) -> (i1) {
        %5 = memref.load %arg0[%arg6] : memref<?xindex>
        %6 = arith.cmpi ne, %5, %0 : index
        %7 = arith.andi %arg7, %6 : i1
        scf.yield %7 : i1
      }
      %4 = arith.andi %3, %1 : i1
      memref.store %4, %arg3[%arg5] : memref<?xi1>
    }
    return
  }
}

//=== two buffers that may be one, under different conditions
func.func @f(%x: memref<2xf32>, %y: memref<2xf32>, %c: i1, %d: i1) {
  bufferization.dealloc (%x, %y : memref<2xf32>, memref<2xf32>) if (%c, %d)
  return
}
//--- mlir-opt --bufferization-lower-deallocations | departs: repeated-dealloc
module {
  func.func @f(%arg0: memref<2xf32>, %arg1: memref<2xf32>, %arg2: i1, %arg3: i1) {
    %alloc = memref.alloc() : memref<2xindex>
    %alloc_0 = memref.alloc() : memref<2xi1>
    %alloc_1 = memref.alloc() : memref<0xindex>
    %intptr = memref.extract_aligned_pointer_as_index %arg0 : memref<2xf32> -> index
    %c0 = arith.constant 0 : index
    memref.store %intptr, %alloc[%c0] : memref<2xindex>
    %intptr_2 = memref.extract_aligned_pointer_as_index %arg1 : memref<2xf32> -> index
    %c1 = arith.constant 1 : index
    memref.store %intptr_2, %alloc[%c1] : memref<2xindex>
    %c0_3 = arith.constant 0 : index
    memref.store %arg2, %alloc_0[%c0_3] : memref<2xi1>
    %c1_4 = arith.constant 1 : index
    memref.store %arg3, %alloc_0[%c1_4] : memref<2xi1>
    %cast = memref.cast %alloc : memref<2xindex> to memref<?xindex>
    %cast_5 = memref.cast %alloc_0 : memref<2xi1> to memref<?xi1>
    %cast_6 = memref.cast %alloc_1 : memref<0xindex> to memref<?xindex>
    %alloc_7 = memref.alloc() : memref<2xi1>
    %alloc_8 = memref.alloc() : memref<0xi1>
    %cast_9 = memref.cast %alloc_7 : memref<2xi1> to memref<?xi1>
    %cast_10 = memref.cast %alloc_8 : memref<0xi1> to memref<?xi1>
    call @dealloc_helper(%cast, %cast_6, %cast_5, %cast_9, %cast_10) : (memref<?xindex>, memref<?xindex>, memref<?xi1>, memref<?xi1>, memref<?xi1>) -> ()
    %c0_11 = arith.constant 0 : index
    %0 = memref.load %alloc_7[%c0_11] : memref<2xi1>
    scf.if %0 {
      memref.dealloc %arg0 : memref<2xf32>
    }
    %c1_12 = arith.constant 1 : index
    %1 = memref.load %alloc_7[%c1_12] : memref<2xi1>
    scf.if %1 {
      memref.dealloc %arg1 : memref<2xf32>
    }
    memref.dealloc %alloc : memref<2xindex>
    memref.dealloc %alloc_1 : memref<0xindex>
    memref.dealloc %alloc_0 : memref<2xi1>
    memref.dealloc %alloc_7 : memref<2xi1>
    memref.dealloc %alloc_8 : memref<0xi1>
    return
  }
  func.func private @dealloc_helper(%arg0: memref<?xindex>, %arg1: memref<?xindex>, %arg2: memref<?xi1>, %arg3: memref<?xi1>, %arg4: memref<?xi1>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %true = arith.constant true
    %false = arith.constant false
    %dim = memref.dim %arg0, %c0 : memref<?xindex>
    %dim_0 = memref.dim %arg1, %c0 : memref<?xindex>
    scf.for %arg5 = %c0 to %dim_0 step %c1 {
      memref.store %false, %arg4[%arg5] : memref<?xi1>
    }
    scf.for %arg5 = %c0 to %dim step %c1 {
      %0 = memref.load %arg0[%arg5] : memref<?xindex>
      %1 = memref.load %arg2[%arg5] : memref<?xi1>
      %2 = scf.for %arg6 = %c0 to %dim_0 step %c1 iter_args(%arg7 = %true) -> (i1) {
        %5 = memref.load %arg1[%arg6] : memref<?xindex>
        %6 = arith.cmpi eq, %5, %0 : index
        scf.if %6 {
          %9 = memref.load %arg4[%arg6] : memref<?xi1>
          %10 = arith.ori %9, %1 : i1
          memref.store %10, %arg4[%arg6] : memref<?xi1>
        }
        %7 = arith.cmpi ne, %5, %0 : index
        %8 = arith.andi %arg7, %7 : i1
        scf.yield %8 : i1
      }
      %3 = scf.for %arg6 = %c0 to %arg5 step %c1 iter_args(%arg7 = %2) -> (i1) {
        %5 = memref.load %arg0[%arg6] : memref<?xindex>
        %6 = arith.cmpi ne, %5, %0 : index
        %7 = arith.andi %arg7, %6 : i1
        scf.yield %7 : i1
      }
      %4 = arith.andi %3, %1 : i1
      memref.store %4, %arg3[%arg5] : memref<?xi1>
    }
    return
  }
}

//=== clones
func.func @f(%x: memref<?x2xf32>, %y: memref<*xf32>, %z: memref<2xf32, strided<[?], offset: ?>>) -> (memref<?x2xf32>, memref<*xf32>, memref<2xf32, strided<[?], offset: ?>>) {
  %a = bufferization.clone %x : memref<?x2xf32> to memref<?x2xf32>
  %b = bufferization.clone %y : memref<*xf32> to memref<*xf32>
  %c = bufferization.clone %z : memref<2xf32, strided<[?], offset: ?>> to memref<2xf32, strided<[?], offset: ?>>
  return %a, %b, %c : memref<?x2xf32>, memref<*xf32>, memref<2xf32, strided<[?], offset: ?>>
}
//--- mlir-opt --convert-bufferization-to-memref
module {
  func.func @f(%arg0: memref<?x2xf32>, %arg1: memref<*xf32>, %arg2: memref<2xf32, strided<[?], offset: ?>>) -> (memref<?x2xf32>, memref<*xf32>, memref<2xf32, strided<[?], offset: ?>>) {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<?x2xf32>
    %alloc = memref.alloc(%dim) : memref<?x2xf32>
    memref.copy %arg0, %alloc : memref<?x2xf32> to memref<?x2xf32>
    %c0_0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = memref.rank %arg1 : memref<*xf32>
    %alloca = memref.alloca(%0) : memref<?xindex>
    %1 = scf.for %arg3 = %c0_0 to %0 step %c1 iter_args(%arg4 = %c1) -> (index) {
      %dim_3 = memref.dim %arg1, %arg3 : memref<*xf32>
      memref.store %dim_3, %alloca[%arg3] : memref<?xindex>
      %2 = arith.muli %arg4, %dim_3 : index
      scf.yield %2 : index
    }
    %alloc_1 = memref.alloc(%1) : memref<?xf32>
    %reshape = memref.reshape %alloc_1(%alloca) : (memref<?xf32>, memref<?xindex>) -> memref<*xf32>
    memref.copy %arg1, %reshape : memref<*xf32> to memref<*xf32>
    %alloc_2 = memref.alloc() : memref<2xf32>
    %cast = memref.cast %alloc_2 : memref<2xf32> to memref<2xf32, strided<[?], offset: ?>>
    memref.copy %arg2, %cast : memref<2xf32, strided<[?], offset: ?>> to memref<2xf32, strided<[?], offset: ?>>
    return %alloc, %reshape, %cast : memref<?x2xf32>, memref<*xf32>, memref<2xf32, strided<[?], offset: ?>>
  }
}

//=== a clone that outlives its source
func.func @f(%x: f32) -> memref<?xf32> {
  %a = memref.alloc() : memref<2xf32>
  %any = memref.cast %a : memref<2xf32> to memref<?xf32>
  %b = bufferization.clone %any : memref<?xf32> to memref<?xf32>
  memref.dealloc %a : memref<2xf32>
  return %b : memref<?xf32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: f32) -> memref<?xf32> {
    %alloc = memref.alloc() : memref<2xf32>
    %cast = memref.cast %alloc : memref<2xf32> to memref<?xf32>
    return %cast : memref<?xf32>
  }
}

//=== a program that frees a buffer itself
func.func @f() {
  %a = memref.alloc() : memref<2xf32>
  memref.dealloc %a : memref<2xf32>
  return
}
//--- mlir-opt --ownership-based-buffer-deallocation | refuses: memory free side-effect on MemRef value not supported
line 3: memory free side-effect on MemRef value not supported!

//=== a buffer that is freed by hand
func.func @f() {
  %a = memref.alloc() {bufferization.manual_deallocation} : memref<2xf32>
  memref.dealloc %a {bufferization.manual_deallocation} : memref<2xf32>
  return
}
//--- mlir-opt --ownership-based-buffer-deallocation
module {
  func.func @f() {
    %false = arith.constant false
    %alloc = memref.alloc() {bufferization.manual_deallocation} : memref<2xf32>
    %true = arith.constant true
    %0 = arith.xori %false, %true : i1
    cf.assert %0, "expected that the block does not have ownership"
    memref.dealloc %alloc {bufferization.manual_deallocation} : memref<2xf32>
    return
  }
}

//=== an unknown operation on a buffer
func.func @f(%a: memref<2xf32>) {
  "my.use"(%a) : (memref<2xf32>) -> ()
  return
}
//--- mlir-opt --ownership-based-buffer-deallocation | refuses
line 2: ops with unknown memory side effects are not supported
