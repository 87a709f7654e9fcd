//=== casts
func.func @chains(%t: tensor<?x?xf32>, %s: tensor<4x?xf32>, %u: tensor<*xf32>, %i: tensor<2xi32>) -> (tensor<4x8xf32>, tensor<?x8xf32>, tensor<4x?xf32>, tensor<5x?xf32>, tensor<*xf32>, tensor<2xf32>, tensor<2xi32>) {
  %a = tensor.cast %t : tensor<?x?xf32> to tensor<4x?xf32>
  %b = tensor.cast %a : tensor<4x?xf32> to tensor<4x8xf32>
  %kept = tensor.cast %a : tensor<4x?xf32> to tensor<?x8xf32>
  %c = tensor.cast %s : tensor<4x?xf32> to tensor<*xf32>
  %d = tensor.cast %c : tensor<*xf32> to tensor<4x?xf32>
  %impossible = tensor.cast %c : tensor<*xf32> to tensor<5x?xf32>
  %e = tensor.cast %u : tensor<*xf32> to tensor<?xf32>
  %ranked = tensor.cast %e : tensor<?xf32> to tensor<*xf32>
  %f = tensor.bitcast %i : tensor<2xi32> to tensor<2xui32>
  %g = tensor.bitcast %f : tensor<2xui32> to tensor<2xf32>
  %h = tensor.bitcast %f : tensor<2xui32> to tensor<2xi32>
  return %b, %kept, %d, %impossible, %ranked, %g, %h : tensor<4x8xf32>, tensor<?x8xf32>, tensor<4x?xf32>, tensor<5x?xf32>, tensor<*xf32>, tensor<2xf32>, tensor<2xi32>
}
func.func @around_an_insert(%t: tensor<4xf32>, %x: f32, %n: index) -> (tensor<?xf32>, f32) {
  %a = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %b = tensor.insert %x into %a[%n] : tensor<?xf32>
  %e = tensor.extract %a[%n] : tensor<?xf32>
  return %b, %e : tensor<?xf32>, f32
}
//--- mlir-opt --canonicalize
module {
  func.func @chains(%arg0: tensor<?x?xf32>, %arg1: tensor<4x?xf32>, %arg2: tensor<*xf32>, %arg3: tensor<2xi32>) -> (tensor<4x8xf32>, tensor<?x8xf32>, tensor<4x?xf32>, tensor<5x?xf32>, tensor<*xf32>, tensor<2xf32>, tensor<2xi32>) {
    %cast = tensor.cast %arg0 : tensor<?x?xf32> to tensor<4x?xf32>
    %cast_0 = tensor.cast %arg0 : tensor<?x?xf32> to tensor<4x8xf32>
    %cast_1 = tensor.cast %cast : tensor<4x?xf32> to tensor<?x8xf32>
    %cast_2 = tensor.cast %arg1 : tensor<4x?xf32> to tensor<*xf32>
    %cast_3 = tensor.cast %cast_2 : tensor<*xf32> to tensor<5x?xf32>
    %cast_4 = tensor.cast %arg2 : tensor<*xf32> to tensor<?xf32>
    %cast_5 = tensor.cast %cast_4 : tensor<?xf32> to tensor<*xf32>
    %0 = tensor.bitcast %arg3 : tensor<2xi32> to tensor<2xf32>
    return %cast_0, %cast_1, %arg1, %cast_3, %cast_5, %0, %arg3 : tensor<4x8xf32>, tensor<?x8xf32>, tensor<4x?xf32>, tensor<5x?xf32>, tensor<*xf32>, tensor<2xf32>, tensor<2xi32>
  }
  func.func @around_an_insert(%arg0: tensor<4xf32>, %arg1: f32, %arg2: index) -> (tensor<?xf32>, f32) {
    %inserted = tensor.insert %arg1 into %arg0[%arg2] : tensor<4xf32>
    %cast = tensor.cast %inserted : tensor<4xf32> to tensor<?xf32>
    %extracted = tensor.extract %arg0[%arg2] : tensor<4xf32>
    return %cast, %extracted : tensor<?xf32>, f32
  }
}

//=== new tensors
func.func @sizes(%n: index, %x: f32) -> (tensor<?x2x?xf32>, tensor<?x5xf32>, tensor<?xf32>, tensor<?x?xf32>) {
  %c3 = arith.constant 3 : index
  %minus = arith.constant -1 : index
  %a = tensor.empty(%c3, %n) : tensor<?x2x?xf32>
  %b = tensor.empty(%n, %n) : tensor<?x?xf32>
  %c = tensor.cast %b : tensor<?x?xf32> to tensor<?x5xf32>
  %d = tensor.empty(%minus) : tensor<?xf32>
  %e = tensor.generate %c3, %n {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<?x?xf32>
  return %a, %c, %d, %e : tensor<?x2x?xf32>, tensor<?x5xf32>, tensor<?xf32>, tensor<?x?xf32>
}
func.func @constants(%n: index) -> (tensor<2x1xindex>, tensor<?xf32>, tensor<2x2xf32>, tensor<0xf32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %x = arith.constant 1.5 : f32
  %a = tensor.from_elements %c1, %c2 : tensor<2x1xindex>
  %b = tensor.splat %x : tensor<2x2xf32>
  %c = tensor.splat %x[%n] : tensor<?xf32>
  %d = tensor.insert %x into %b[%n, %n] : tensor<2x2xf32>
  %e = tensor.from_elements : tensor<0xf32>
  return %a, %c, %d, %e : tensor<2x1xindex>, tensor<?xf32>, tensor<2x2xf32>, tensor<0xf32>
}
func.func @joins(%s: tensor<2x?xf32>, %t: tensor<3x4xf32>) -> (tensor<?x?xf32>, tensor<3x?xf32>, tensor<3x4xf32>) {
  %a = tensor.concat dim(0) %s, %t : (tensor<2x?xf32>, tensor<3x4xf32>) -> tensor<?x?xf32>
  %b = tensor.concat dim(1) %t : (tensor<3x4xf32>) -> tensor<3x?xf32>
  %c = tensor.concat dim(1) %t : (tensor<3x4xf32>) -> tensor<3x4xf32>
  return %a, %b, %c : tensor<?x?xf32>, tensor<3x?xf32>, tensor<3x4xf32>
}
//--- mlir-opt --canonicalize
module {
  func.func @sizes(%arg0: index, %arg1: f32) -> (tensor<?x2x?xf32>, tensor<?x5xf32>, tensor<?xf32>, tensor<?x?xf32>) {
    %c-1 = arith.constant -1 : index
    %0 = tensor.empty(%arg0) : tensor<3x2x?xf32>
    %cast = tensor.cast %0 : tensor<3x2x?xf32> to tensor<?x2x?xf32>
    %1 = tensor.empty(%arg0) : tensor<?x5xf32>
    %2 = tensor.empty(%c-1) : tensor<?xf32>
    %generated = tensor.generate %arg0 {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg1 : f32
    } : tensor<3x?xf32>
    %cast_0 = tensor.cast %generated : tensor<3x?xf32> to tensor<?x?xf32>
    return %cast, %1, %2, %cast_0 : tensor<?x2x?xf32>, tensor<?x5xf32>, tensor<?xf32>, tensor<?x?xf32>
  }
  func.func @constants(%arg0: index) -> (tensor<2x1xindex>, tensor<?xf32>, tensor<2x2xf32>, tensor<0xf32>) {
    %cst = arith.constant dense<> : tensor<0xf32>
    %cst_0 = arith.constant dense<1.500000e+00> : tensor<2x2xf32>
    %cst_1 = arith.constant 1.500000e+00 : f32
    %cst_2 = arith.constant dense<[[1], [2]]> : tensor<2x1xindex>
    %splat = tensor.splat %cst_1[%arg0] : tensor<?xf32>
    return %cst_2, %splat, %cst_0, %cst : tensor<2x1xindex>, tensor<?xf32>, tensor<2x2xf32>, tensor<0xf32>
  }
  func.func @joins(%arg0: tensor<2x?xf32>, %arg1: tensor<3x4xf32>) -> (tensor<?x?xf32>, tensor<3x?xf32>, tensor<3x4xf32>) {
    %cast = tensor.cast %arg0 : tensor<2x?xf32> to tensor<2x4xf32>
    %concat = tensor.concat dim(0) %cast, %arg1 : (tensor<2x4xf32>, tensor<3x4xf32>) -> tensor<5x4xf32>
    %cast_0 = tensor.cast %concat : tensor<5x4xf32> to tensor<?x?xf32>
    %cast_1 = tensor.cast %arg1 : tensor<3x4xf32> to tensor<3x?xf32>
    return %cast_0, %cast_1, %arg1 : tensor<?x?xf32>, tensor<3x?xf32>, tensor<3x4xf32>
  }
}

//=== sizes
func.func @f(%t: tensor<4x?xf32>, %u: tensor<*xf32>, %n: index, %x: f32, %shape: tensor<2xi32>) -> (index, index, index, index, index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  %a = tensor.dim %t, %c0 : tensor<4x?xf32>
  %empty = tensor.empty(%n) : tensor<4x?xf32>
  %put = tensor.insert %x into %empty[%n, %n] : tensor<4x?xf32>
  %b = tensor.dim %put, %c1 : tensor<4x?xf32>
  %part = tensor.extract_slice %t[0, 0] [2, %n] [1, 1] : tensor<4x?xf32> to tensor<2x?xf32>
  %c = tensor.dim %part, %c1 : tensor<2x?xf32>
  %row = tensor.extract_slice %t[0, 0] [1, %n] [1, 1] : tensor<4x?xf32> to tensor<?xf32>
  %d = tensor.dim %row, %c0 : tensor<?xf32>
  %cast = tensor.cast %u : tensor<*xf32> to tensor<?xf32>
  %e = tensor.dim %cast, %n : tensor<?xf32>
  %again = tensor.reshape %u(%shape) : (tensor<*xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %f = tensor.dim %again, %c1 : tensor<?x?xf32>
  %g = tensor.dim %t, %c7 : tensor<4x?xf32>
  %h = tensor.rank %t : tensor<4x?xf32>
  %flat = tensor.collapse_shape %t [[0, 1]] : tensor<4x?xf32> into tensor<?xf32>
  %k = tensor.dim %flat, %c0 : tensor<?xf32>
  %deep = tensor.expand_shape %row [[0, 1]] output_shape [%n, 2] : tensor<?xf32> into tensor<?x2xf32>
  %l = tensor.dim %deep, %c0 : tensor<?x2xf32>
  return %a, %b, %c, %d, %e, %f, %g, %h, %k, %l : index, index, index, index, index, index, index, index, index, index
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: tensor<4x?xf32>, %arg1: tensor<*xf32>, %arg2: index, %arg3: f32, %arg4: tensor<2xi32>) -> (index, index, index, index, index, index, index, index, index, index) {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c7 = arith.constant 7 : index
    %c4 = arith.constant 4 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [1, %arg2] [1, 1] : tensor<4x?xf32> to tensor<?xf32>
    %dim = tensor.dim %extracted_slice, %c0 : tensor<?xf32>
    %dim_0 = tensor.dim %arg1, %arg2 : tensor<*xf32>
    %extracted = tensor.extract %arg4[%c1] : tensor<2xi32>
    %0 = arith.index_cast %extracted : i32 to index
    %dim_1 = tensor.dim %arg0, %c7 : tensor<4x?xf32>
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<4x?xf32> into tensor<?xf32>
    %dim_2 = tensor.dim %collapsed, %c0 : tensor<?xf32>
    %expanded = tensor.expand_shape %extracted_slice [[0, 1]] output_shape [%arg2, 2] : tensor<?xf32> into tensor<?x2xf32>
    %dim_3 = tensor.dim %expanded, %c0 : tensor<?x2xf32>
    return %c4, %arg2, %arg2, %dim, %dim_0, %0, %dim_1, %c2, %dim_2, %dim_3 : index, index, index, index, index, index, index, index, index, index
  }
}

//=== elements
func.func @f(%t: tensor<4xf32>, %n: index, %x: f32, %y: f32, %is: tensor<4xi32>, %at: tensor<2x1xindex>) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, index, tensor<2x2x1xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  %dense = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %sparse = arith.constant sparse<[[1, 0]], [5.0]> : tensor<2x2xf32>
  %splat = arith.constant dense<6.0> : tensor<2x2xf32>
  %a = tensor.extract %dense[%c1, %c0] : tensor<2x2xf32>
  %b = tensor.extract %sparse[%c1, %c0] : tensor<2x2xf32>
  %c = tensor.extract %sparse[%c1, %c1] : tensor<2x2xf32>
  %d = tensor.extract %splat[%n, %n] : tensor<2x2xf32>
  %e = tensor.extract %dense[%c7, %c0] : tensor<2x2xf32>
  %listed = tensor.from_elements %x, %y : tensor<2xf32>
  %f = tensor.extract %listed[%c1] : tensor<2xf32>
  %put = tensor.insert %x into %t[%c1] : tensor<4xf32>
  %g = tensor.extract %put[%c1] : tensor<4xf32>
  %h = tensor.extract %put[%c0] : tensor<4xf32>
  %made = tensor.generate {
  ^bb0(%i: index):
    %v = tensor.extract %t[%i] : tensor<4xf32>
    %w = arith.mulf %v, %x : f32
    tensor.yield %w : f32
  } : tensor<4xf32>
  %k = tensor.extract %made[%n] : tensor<4xf32>
  %indices = arith.index_cast %is : tensor<4xi32> to tensor<4xindex>
  %l = tensor.extract %indices[%n] : tensor<4xindex>
  %m = tensor.gather %splat[%at] gather_dims([1]) : (tensor<2x2xf32>, tensor<2x1xindex>) -> tensor<2x2x1xf32>
  return %a, %b, %c, %d, %e, %f, %g, %h, %k, %l, %m : f32, f32, f32, f32, f32, f32, f32, f32, f32, index, tensor<2x2x1xf32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: index, %arg2: f32, %arg3: f32, %arg4: tensor<4xi32>, %arg5: tensor<2x1xindex>) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, index, tensor<2x2x1xf32>) {
    %cst = arith.constant dense<6.000000e+00> : tensor<2x2x1xf32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c7 = arith.constant 7 : index
    %cst_0 = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>
    %cst_1 = arith.constant 3.000000e+00 : f32
    %cst_2 = arith.constant 5.000000e+00 : f32
    %cst_3 = arith.constant 0.000000e+00 : f32
    %cst_4 = arith.constant 6.000000e+00 : f32
    %extracted = tensor.extract %cst_0[%c7, %c0] : tensor<2x2xf32>
    %inserted = tensor.insert %arg2 into %arg0[%c1] : tensor<4xf32>
    %extracted_5 = tensor.extract %inserted[%c0] : tensor<4xf32>
    %extracted_6 = tensor.extract %arg0[%arg1] : tensor<4xf32>
    %0 = arith.mulf %extracted_6, %arg2 : f32
    %extracted_7 = tensor.extract %arg4[%arg1] : tensor<4xi32>
    %1 = arith.index_cast %extracted_7 : i32 to index
    return %cst_1, %cst_2, %cst_3, %cst_4, %extracted, %arg3, %arg2, %extracted_5, %0, %1, %cst : f32, f32, f32, f32, f32, f32, f32, f32, f32, index, tensor<2x2x1xf32>
  }
}

//=== arithmetic on constant tensors
func.func @f(%t: tensor<2xi32>, %d: tensor<?xi32>, %p: i1) -> (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<?xi32>, tensor<2xi32>, tensor<2xf32>, tensor<2xi1>, tensor<2xi32>, tensor<2xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xf32>, tensor<2xi32>) {
  %a = arith.constant dense<[1, -2]> : tensor<2xi32>
  %hex = arith.constant dense<"0x0300000004000000"> : tensor<2xi32>
  %sparse = arith.constant sparse<[[1]], [5]> : tensor<2xi32>
  %zero = arith.constant dense<0> : tensor<2xi32>
  %b = arith.muli %a, %hex : tensor<2xi32>
  %c = arith.addi %a, %sparse : tensor<2xi32>
  %e = arith.addi %t, %zero : tensor<2xi32>
  %f = arith.subi %t, %t : tensor<2xi32>
  %g = arith.subi %d, %d : tensor<?xi32>
  %h = arith.cmpi slt, %a, %zero : tensor<2xi32>
  %i = arith.select %h, %a, %hex : tensor<2xi1>, tensor<2xi32>
  %j = arith.sitofp %hex : tensor<2xi32> to tensor<2xf32>
  %k = math.sqrt %j : tensor<2xf32>
  %l = arith.cmpi eq, %t, %t : tensor<2xi32>
  %m = math.absi %a : tensor<2xi32>
  %n = arith.extsi %a : tensor<2xi32> to tensor<2xi64>
  %o = arith.bitcast %j : tensor<2xf32> to tensor<2xi32>
  %q = arith.addi %sparse, %sparse : tensor<2xi32>
  %r = arith.select %h, %a, %sparse : tensor<2xi1>, tensor<2xi32>
  %s = arith.sitofp %sparse : tensor<2xi32> to tensor<2xf32>
  %u = math.absi %sparse : tensor<2xi32>
  return %b, %c, %e, %f, %g, %i, %k, %l, %m, %n, %o, %q, %r, %s, %u : tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<?xi32>, tensor<2xi32>, tensor<2xf32>, tensor<2xi1>, tensor<2xi32>, tensor<2xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xf32>, tensor<2xi32>
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<?xi32>, %arg2: i1) -> (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<?xi32>, tensor<2xi32>, tensor<2xf32>, tensor<2xi1>, tensor<2xi32>, tensor<2xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xf32>, tensor<2xi32>) {
    %cst = arith.constant dense<[0, 5]> : tensor<2xi32>
    %cst_0 = arith.constant dense<[0.000000e+00, 5.000000e+00]> : tensor<2xf32>
    %cst_1 = arith.constant dense<[0, 10]> : tensor<2xi32>
    %cst_2 = arith.constant dense<[1077936128, 1082130432]> : tensor<2xi32>
    %cst_3 = arith.constant dense<[1, -2]> : tensor<2xi64>
    %cst_4 = arith.constant dense<[1, 2]> : tensor<2xi32>
    %cst_5 = arith.constant dense<true> : tensor<2xi1>
    %cst_6 = arith.constant dense<[1.73205078, 2.000000e+00]> : tensor<2xf32>
    %cst_7 = arith.constant dense<[3, -2]> : tensor<2xi32>
    %cst_8 = arith.constant dense<[false, true]> : tensor<2xi1>
    %cst_9 = arith.constant dense<[1, -2]> : tensor<2xi32>
    %cst_10 = arith.constant sparse<1, 5> : tensor<2xi32>
    %cst_11 = arith.constant dense<[3, -8]> : tensor<2xi32>
    %cst_12 = arith.constant dense<[1, 3]> : tensor<2xi32>
    %cst_13 = arith.constant dense<0> : tensor<2xi32>
    %0 = arith.subi %arg1, %arg1 : tensor<?xi32>
    %1 = arith.select %cst_8, %cst_9, %cst_10 : tensor<2xi1>, tensor<2xi32>
    return %cst_11, %cst_12, %arg0, %cst_13, %0, %cst_7, %cst_6, %cst_5, %cst_4, %cst_3, %cst_2, %cst_1, %1, %cst_0, %cst : tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<?xi32>, tensor<2xi32>, tensor<2xf32>, tensor<2xi1>, tensor<2xi32>, tensor<2xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xf32>, tensor<2xi32>
  }
}

//=== slices
func.func @extracted(%t: tensor<4x8xf32>, %n: index) -> (tensor<?x?xf32>, tensor<?xf32>, tensor<2xf32>, tensor<2x2xf32>, tensor<3xf32>, tensor<4x8xf32>, tensor<2xf32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %a = tensor.extract_slice %t[%c1, %n] [%c2, %n] [%c1, %c2] : tensor<4x8xf32> to tensor<?x?xf32>
  %b = tensor.extract_slice %t[0, 0] [1, %c2] [1, 1] : tensor<4x8xf32> to tensor<?xf32>
  %c = tensor.extract_slice %t[0, %c9] [1, 2] [1, 1] : tensor<4x8xf32> to tensor<2xf32>
  %open = tensor.cast %t : tensor<4x8xf32> to tensor<?x?xf32>
  %d = tensor.extract_slice %open[0, %n] [2, 2] [1, 1] : tensor<?x?xf32> to tensor<2x2xf32>
  %e = tensor.extract_slice %t[0, 0] [1, %n] [1, 1] : tensor<4x8xf32> to tensor<?xf32>
  %f = tensor.cast %e : tensor<?xf32> to tensor<3xf32>
  %g = tensor.extract_slice %t[0, 0] [4, 8] [1, 1] : tensor<4x8xf32> to tensor<4x8xf32>
  %splat = arith.constant dense<6.0> : tensor<4x8xf32>
  %h = tensor.extract_slice %splat[%n, 0] [1, 2] [1, 1] : tensor<4x8xf32> to tensor<2xf32>
  return %a, %b, %c, %d, %f, %g, %h : tensor<?x?xf32>, tensor<?xf32>, tensor<2xf32>, tensor<2x2xf32>, tensor<3xf32>, tensor<4x8xf32>, tensor<2xf32>
}
func.func @inserted(%t: tensor<4x8xf32>, %s: tensor<?x?xf32>, %p: tensor<2x2xf32>, %q: tensor<2x2xf32>, %z: tensor<0x2xf32>, %w: tensor<4x8xf32>, %n: index) -> (tensor<4x8xf32>, tensor<?x?xf32>, tensor<4x8xf32>, tensor<2x2xf32>, tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8xf32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %a = tensor.insert_slice %s into %t[%c1, %n] [%c2, %n] [%c1, 1] : tensor<?x?xf32> into tensor<4x8xf32>
  %open = tensor.cast %t : tensor<4x8xf32> to tensor<?x?xf32>
  %part = tensor.cast %p : tensor<2x2xf32> to tensor<?x?xf32>
  %b = tensor.insert_slice %part into %open[0, %n] [%n, %n] [1, 1] : tensor<?x?xf32> into tensor<?x?xf32>
  %first = tensor.insert_slice %p into %t[%n, 0] [2, 2] [1, 1] : tensor<2x2xf32> into tensor<4x8xf32>
  %c = tensor.insert_slice %q into %first[%n, 0] [2, 2] [1, 1] : tensor<2x2xf32> into tensor<4x8xf32>
  %d = tensor.extract_slice %first[%n, 0] [2, 2] [1, 1] : tensor<4x8xf32> to tensor<2x2xf32>
  %out = tensor.extract_slice %t[%n, 1] [2, 2] [1, 1] : tensor<4x8xf32> to tensor<2x2xf32>
  %e = tensor.insert_slice %out into %t[%n, 1] [2, 2] [1, 1] : tensor<2x2xf32> into tensor<4x8xf32>
  %f = tensor.insert_slice %z into %t[0, 0] [0, 2] [1, 1] : tensor<0x2xf32> into tensor<4x8xf32>
  %g = tensor.insert_slice %w into %t[0, 0] [4, 8] [1, 1] : tensor<4x8xf32> into tensor<4x8xf32>
  return %a, %b, %c, %d, %e, %f, %g : tensor<4x8xf32>, tensor<?x?xf32>, tensor<4x8xf32>, tensor<2x2xf32>, tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8xf32>
}
func.func @in_parallel(%t: tensor<4x8xf32>, %s: tensor<?xf32>, %p: tensor<2xf32>, %n: index) -> (tensor<4x8xf32>) {
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %open = tensor.cast %p : tensor<2xf32> to tensor<?xf32>
  %a = scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4x8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %o[%i, %c4] [1, %c2] [1, 1] : tensor<?xf32> into tensor<4x8xf32>
      tensor.parallel_insert_slice %open into %o[%i, 0] [1, %n] [1, 1] : tensor<?xf32> into tensor<4x8xf32>
    }
  }
  return %a : tensor<4x8xf32>
}
//--- mlir-opt --canonicalize
module {
  func.func @extracted(%arg0: tensor<4x8xf32>, %arg1: index) -> (tensor<?x?xf32>, tensor<?xf32>, tensor<2xf32>, tensor<2x2xf32>, tensor<3xf32>, tensor<4x8xf32>, tensor<2xf32>) {
    %cst = arith.constant dense<6.000000e+00> : tensor<2xf32>
    %c9 = arith.constant 9 : index
    %extracted_slice = tensor.extract_slice %arg0[1, %arg1] [2, %arg1] [1, 2] : tensor<4x8xf32> to tensor<2x?xf32>
    %cast = tensor.cast %extracted_slice : tensor<2x?xf32> to tensor<?x?xf32>
    %extracted_slice_0 = tensor.extract_slice %arg0[0, 0] [1, 2] [1, 1] : tensor<4x8xf32> to tensor<2xf32>
    %cast_1 = tensor.cast %extracted_slice_0 : tensor<2xf32> to tensor<?xf32>
    %extracted_slice_2 = tensor.extract_slice %arg0[0, %c9] [1, 2] [1, 1] : tensor<4x8xf32> to tensor<2xf32>
    %extracted_slice_3 = tensor.extract_slice %arg0[0, %arg1] [2, 2] [1, 1] : tensor<4x8xf32> to tensor<2x2xf32>
    %extracted_slice_4 = tensor.extract_slice %arg0[0, 0] [1, 3] [1, 1] : tensor<4x8xf32> to tensor<3xf32>
    return %cast, %cast_1, %extracted_slice_2, %extracted_slice_3, %extracted_slice_4, %arg0, %cst : tensor<?x?xf32>, tensor<?xf32>, tensor<2xf32>, tensor<2x2xf32>, tensor<3xf32>, tensor<4x8xf32>, tensor<2xf32>
  }
  func.func @inserted(%arg0: tensor<4x8xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<2x2xf32>, %arg3: tensor<2x2xf32>, %arg4: tensor<0x2xf32>, %arg5: tensor<4x8xf32>, %arg6: index) -> (tensor<4x8xf32>, tensor<?x?xf32>, tensor<4x8xf32>, tensor<2x2xf32>, tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8xf32>) {
    %cast = tensor.cast %arg1 : tensor<?x?xf32> to tensor<2x?xf32>
    %inserted_slice = tensor.insert_slice %cast into %arg0[1, %arg6] [2, %arg6] [1, 1] : tensor<2x?xf32> into tensor<4x8xf32>
    %inserted_slice_0 = tensor.insert_slice %arg2 into %arg0[0, %arg6] [2, 2] [1, 1] : tensor<2x2xf32> into tensor<4x8xf32>
    %cast_1 = tensor.cast %inserted_slice_0 : tensor<4x8xf32> to tensor<?x?xf32>
    %inserted_slice_2 = tensor.insert_slice %arg3 into %arg0[%arg6, 0] [2, 2] [1, 1] : tensor<2x2xf32> into tensor<4x8xf32>
    return %inserted_slice, %cast_1, %inserted_slice_2, %arg2, %arg0, %arg0, %arg5 : tensor<4x8xf32>, tensor<?x?xf32>, tensor<4x8xf32>, tensor<2x2xf32>, tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8xf32>
  }
  func.func @in_parallel(%arg0: tensor<4x8xf32>, %arg1: tensor<?xf32>, %arg2: tensor<2xf32>, %arg3: index) -> tensor<4x8xf32> {
    %0 = scf.forall (%arg4) in (4) shared_outs(%arg5 = %arg0) -> (tensor<4x8xf32>) {
      %cast = tensor.cast %arg1 : tensor<?xf32> to tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %cast into %arg5[%arg4, 4] [1, 2] [1, 1] : tensor<2xf32> into tensor<4x8xf32>
        tensor.parallel_insert_slice %arg2 into %arg5[%arg4, 0] [1, 2] [1, 1] : tensor<2xf32> into tensor<4x8xf32>
      }
    }
    return %0 : tensor<4x8xf32>
  }
}

//=== reshapes
func.func @by_sizes(%t: tensor<4x?xf32>, %v: tensor<?xf32>, %one: tensor<1xindex>, %two: tensor<2xindex>) -> (tensor<4x?xf32>, tensor<?xf32>, tensor<?x?xf32>, tensor<2x2xf32>) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %n = tensor.dim %t, %c1 : tensor<4x?xf32>
  %own = tensor.from_elements %c4, %n : tensor<2xindex>
  %a = tensor.reshape %t(%own) : (tensor<4x?xf32>, tensor<2xindex>) -> tensor<4x?xf32>
  %b = tensor.reshape %v(%one) : (tensor<?xf32>, tensor<1xindex>) -> tensor<?xf32>
  %flat = tensor.reshape %t(%one) : (tensor<4x?xf32>, tensor<1xindex>) -> tensor<?xf32>
  %c = tensor.reshape %flat(%two) : (tensor<?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %splat = arith.constant dense<6.0> : tensor<4xf32>
  %d = tensor.reshape %splat(%two) : (tensor<4xf32>, tensor<2xindex>) -> tensor<2x2xf32>
  return %a, %b, %c, %d : tensor<4x?xf32>, tensor<?xf32>, tensor<?x?xf32>, tensor<2x2xf32>
}
func.func @by_groups(%t: tensor<2x3x4xf32>, %v: tensor<12xf32>, %x: f32, %y: f32, %n: index) -> (tensor<2x1xf32>, tensor<4xf32>, tensor<1x2xf32>, tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>, tensor<6x4xf32>, tensor<2x3x4xf32>, tensor<2x6xf32>) {
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %dense = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %a = tensor.expand_shape %dense [[0, 1]] output_shape [2, 1] : tensor<2xf32> into tensor<2x1xf32>
  %splat = tensor.splat %x : tensor<2x2xf32>
  %b = tensor.collapse_shape %splat [[0, 1]] : tensor<2x2xf32> into tensor<4xf32>
  %listed = tensor.from_elements %x, %y : tensor<2xf32>
  %c = tensor.expand_shape %listed [[0, 1]] output_shape [1, 2] : tensor<2xf32> into tensor<1x2xf32>
  %open = tensor.cast %t : tensor<2x3x4xf32> to tensor<?x?x4xf32>
  %d = tensor.collapse_shape %open [[0], [1, 2]] : tensor<?x?x4xf32> into tensor<?x?xf32>
  %long = tensor.cast %v : tensor<12xf32> to tensor<?xf32>
  %e = tensor.expand_shape %long [[0, 1]] output_shape [%c3, %c4] : tensor<?xf32> into tensor<?x?xf32>
  %f = tensor.expand_shape %long [[0, 1]] output_shape [%n, %c4] : tensor<?xf32> into tensor<?x?xf32>
  %flat = tensor.collapse_shape %t [[0, 1, 2]] : tensor<2x3x4xf32> into tensor<24xf32>
  %g = tensor.expand_shape %flat [[0, 1]] output_shape [6, 4] : tensor<24xf32> into tensor<6x4xf32>
  %h = tensor.expand_shape %flat [[0, 1, 2]] output_shape [2, 3, 4] : tensor<24xf32> into tensor<2x3x4xf32>
  %deep = tensor.expand_shape %v [[0, 1, 2]] output_shape [2, 3, 2] : tensor<12xf32> into tensor<2x3x2xf32>
  %k = tensor.collapse_shape %deep [[0], [1, 2]] : tensor<2x3x2xf32> into tensor<2x6xf32>
  return %a, %b, %c, %d, %e, %f, %g, %h, %k : tensor<2x1xf32>, tensor<4xf32>, tensor<1x2xf32>, tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>, tensor<6x4xf32>, tensor<2x3x4xf32>, tensor<2x6xf32>
}
//--- mlir-opt --canonicalize
module {
  func.func @by_sizes(%arg0: tensor<4x?xf32>, %arg1: tensor<?xf32>, %arg2: tensor<1xindex>, %arg3: tensor<2xindex>) -> (tensor<4x?xf32>, tensor<?xf32>, tensor<?x?xf32>, tensor<2x2xf32>) {
    %cst = arith.constant dense<6.000000e+00> : tensor<2x2xf32>
    %reshape = tensor.reshape %arg0(%arg3) : (tensor<4x?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
    return %arg0, %arg1, %reshape, %cst : tensor<4x?xf32>, tensor<?xf32>, tensor<?x?xf32>, tensor<2x2xf32>
  }
  func.func @by_groups(%arg0: tensor<2x3x4xf32>, %arg1: tensor<12xf32>, %arg2: f32, %arg3: f32, %arg4: index) -> (tensor<2x1xf32>, tensor<4xf32>, tensor<1x2xf32>, tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>, tensor<6x4xf32>, tensor<2x3x4xf32>, tensor<2x6xf32>) {
    %cst = arith.constant dense<[[1.000000e+00], [2.000000e+00]]> : tensor<2x1xf32>
    %splat = tensor.splat %arg2 : tensor<4xf32>
    %from_elements = tensor.from_elements %arg2, %arg3 : tensor<1x2xf32>
    %collapsed = tensor.collapse_shape %arg0 [[0], [1, 2]] : tensor<2x3x4xf32> into tensor<2x12xf32>
    %cast = tensor.cast %collapsed : tensor<2x12xf32> to tensor<?x?xf32>
    %cast_0 = tensor.cast %arg1 : tensor<12xf32> to tensor<?xf32>
    %expanded = tensor.expand_shape %arg1 [[0, 1]] output_shape [3, 4] : tensor<12xf32> into tensor<3x4xf32>
    %cast_1 = tensor.cast %expanded : tensor<3x4xf32> to tensor<?x?xf32>
    %expanded_2 = tensor.expand_shape %cast_0 [[0, 1]] output_shape [%arg4, 4] : tensor<?xf32> into tensor<?x4xf32>
    %cast_3 = tensor.cast %expanded_2 : tensor<?x4xf32> to tensor<?x?xf32>
    %collapsed_4 = tensor.collapse_shape %arg0 [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
    %expanded_5 = tensor.expand_shape %arg1 [[0, 1]] output_shape [2, 6] : tensor<12xf32> into tensor<2x6xf32>
    return %cst, %splat, %from_elements, %cast, %cast_1, %cast_3, %collapsed_4, %arg0, %expanded_5 : tensor<2x1xf32>, tensor<4xf32>, tensor<1x2xf32>, tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>, tensor<6x4xf32>, tensor<2x3x4xf32>, tensor<2x6xf32>
  }
}

//=== paddings
func.func @sizes(%t: tensor<4xf32>, %d: tensor<?xf32>, %x: f32, %n: index) -> (tensor<4xf32>, tensor<4xf32>, tensor<?xf32>, tensor<9xf32>, tensor<?xf32>, tensor<?xf32>, tensor<4xf32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %a = tensor.pad %d low[%c0] high[0] {
  ^bb0(%i0: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<4xf32>
  %b = tensor.pad %t nofold low[0] high[0] {
  ^bb0(%i0: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<4xf32>
  %open = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %c = tensor.pad %open low[1] high[2] {
  ^bb0(%i0: index):
    tensor.yield %x : f32
  } {note} : tensor<?xf32> to tensor<?xf32>
  %e = tensor.pad %d low[1] high[%n] {
  ^bb0(%i0: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %f = tensor.cast %e : tensor<?xf32> to tensor<9xf32>
  %g = tensor.pad %t low[%c2] high[1] {
  ^bb0(%i0: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<?xf32>
  %h = tensor.pad %d low[%c2] high[1] {
  ^bb0(%i0: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %k = tensor.pad %t low[%n] high[0] {
  ^bb0(%i0: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %a, %b, %c, %f, %g, %h, %k : tensor<4xf32>, tensor<4xf32>, tensor<?xf32>, tensor<9xf32>, tensor<?xf32>, tensor<?xf32>, tensor<4xf32>
}
func.func @in_a_row(%t: tensor<4x?xf32>, %x: f32, %y: f32, %n: index) -> (tensor<8x?xf32>, tensor<8x?xf32>) {
  %a = tensor.pad %t low[1, %n] high[0, 2] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %x : f32
  } : tensor<4x?xf32> to tensor<5x?xf32>
  %b = tensor.pad %a low[2, 1] high[1, %n] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %x : f32
  } : tensor<5x?xf32> to tensor<8x?xf32>
  %c = tensor.pad %a low[2, 1] high[1, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %y : f32
  } : tensor<5x?xf32> to tensor<8x?xf32>
  return %b, %c : tensor<8x?xf32>, tensor<8x?xf32>
}
func.func @of_tiles(%t: tensor<64x64xf32>, %m: index, %n: index, %p: index, %q: index) -> (tensor<8x4xf32>) {
  %x = arith.constant 0.0 : f32
  %a = tensor.extract_slice %t[16, 0] [%m, 64] [1, 1] : tensor<64x64xf32> to tensor<?x64xf32>
  %b = tensor.pad %a low[0, 0] high[%p, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %x : f32
  } : tensor<?x64xf32> to tensor<8x64xf32>
  %c = tensor.extract_slice %b[0, 4] [8, %n] [1, 1] : tensor<8x64xf32> to tensor<8x?xf32>
  %d = tensor.pad %c nofold low[0, 0] high[0, %q] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %x : f32
  } : tensor<8x?xf32> to tensor<8x4xf32>
  return %d : tensor<8x4xf32>
}
//--- mlir-opt --canonicalize
#map = affine_map<()[s0] -> (s0 + 2)>
#map1 = affine_map<()[s0] -> (s0 + 1)>
module {
  func.func @sizes(%arg0: tensor<4xf32>, %arg1: tensor<?xf32>, %arg2: f32, %arg3: index) -> (tensor<4xf32>, tensor<4xf32>, tensor<?xf32>, tensor<9xf32>, tensor<?xf32>, tensor<?xf32>, tensor<4xf32>) {
    %c2 = arith.constant 2 : index
    %cast = tensor.cast %arg1 : tensor<?xf32> to tensor<4xf32>
    %padded = tensor.pad %arg0 nofold low[0] high[0] {
    ^bb0(%arg4: index):
      tensor.yield %arg2 : f32
    } : tensor<4xf32> to tensor<4xf32>
    %padded_0 = tensor.pad %arg0 low[1] high[2] {
    ^bb0(%arg4: index):
      tensor.yield %arg2 : f32
    } {note} : tensor<4xf32> to tensor<7xf32>
    %cast_1 = tensor.cast %padded_0 : tensor<7xf32> to tensor<?xf32>
    %padded_2 = tensor.pad %arg1 low[1] high[%arg3] {
    ^bb0(%arg4: index):
      tensor.yield %arg2 : f32
    } : tensor<?xf32> to tensor<9xf32>
    %padded_3 = tensor.pad %arg0 low[2] high[1] {
    ^bb0(%arg4: index):
      tensor.yield %arg2 : f32
    } : tensor<4xf32> to tensor<7xf32>
    %cast_4 = tensor.cast %padded_3 : tensor<7xf32> to tensor<?xf32>
    %padded_5 = tensor.pad %arg1 low[%c2] high[1] {
    ^bb0(%arg4: index):
      tensor.yield %arg2 : f32
    } : tensor<?xf32> to tensor<?xf32>
    return %cast, %padded, %cast_1, %padded_2, %cast_4, %padded_5, %arg0 : tensor<4xf32>, tensor<4xf32>, tensor<?xf32>, tensor<9xf32>, tensor<?xf32>, tensor<?xf32>, tensor<4xf32>
  }
  func.func @in_a_row(%arg0: tensor<4x?xf32>, %arg1: f32, %arg2: f32, %arg3: index) -> (tensor<8x?xf32>, tensor<8x?xf32>) {
    %padded = tensor.pad %arg0 low[1, %arg3] high[0, 2] {
    ^bb0(%arg4: index, %arg5: index):
      tensor.yield %arg1 : f32
    } : tensor<4x?xf32> to tensor<5x?xf32>
    %0 = affine.apply #map()[%arg3]
    %1 = affine.apply #map1()[%arg3]
    %padded_0 = tensor.pad %arg0 low[3, %1] high[1, %0] {
    ^bb0(%arg4: index, %arg5: index):
      tensor.yield %arg1 : f32
    } : tensor<4x?xf32> to tensor<8x?xf32>
    %padded_1 = tensor.pad %padded low[2, 1] high[1, 0] {
    ^bb0(%arg4: index, %arg5: index):
      tensor.yield %arg2 : f32
    } : tensor<5x?xf32> to tensor<8x?xf32>
    return %padded_0, %padded_1 : tensor<8x?xf32>, tensor<8x?xf32>
  }
  func.func @of_tiles(%arg0: tensor<64x64xf32>, %arg1: index, %arg2: index, %arg3: index, %arg4: index) -> tensor<8x4xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %extracted_slice = tensor.extract_slice %arg0[16, 4] [%arg1, %arg2] [1, 1] : tensor<64x64xf32> to tensor<?x?xf32>
    %padded = tensor.pad %extracted_slice nofold low[0, 0] high[%arg3, %arg4] {
    ^bb0(%arg5: index, %arg6: index):
      tensor.yield %cst : f32
    } : tensor<?x?xf32> to tensor<8x4xf32>
    return %padded : tensor<8x4xf32>
  }
}

//=== a slice that drops the last of its sizes of 1
func.func @f(%t: tensor<8x8x8xf32>, %n: index) -> (tensor<?x?xf32>) {
  %c1 = arith.constant 1 : index
  %a = tensor.extract_slice %t[0, 0, 0] [%c1, %n, 1] [1, 1, 1] : tensor<8x8x8xf32> to tensor<?x?xf32>
  return %a : tensor<?x?xf32>
}
//--- mlir-opt --canonicalize | departs: dropped-dimension
module {
  func.func @f(%arg0: tensor<8x8x8xf32>, %arg1: index) -> tensor<?x?xf32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, %arg1, 1] [1, 1, 1] : tensor<8x8x8xf32> to tensor<?x1xf32>
    %cast = tensor.cast %extracted_slice : tensor<?x1xf32> to tensor<?x?xf32>
    return %cast : tensor<?x?xf32>
  }
}

//=== an element that was generated from memory
func.func @f(%m: memref<4xf32>, %n: index, %x: f32) -> (f32) {
  %made = tensor.generate {
  ^bb0(%i: index):
    %v = memref.load %m[%i] : memref<4xf32>
    tensor.yield %v : f32
  } : tensor<4xf32>
  memref.store %x, %m[%n] : memref<4xf32>
  %a = tensor.extract %made[%n] : tensor<4xf32>
  return %a : f32
}
//--- mlir-opt --canonicalize | departs: regenerated-element
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: index, %arg2: f32) -> f32 {
    memref.store %arg2, %arg0[%arg1] : memref<4xf32>
    %0 = memref.load %arg0[%arg1] : memref<4xf32>
    return %0 : f32
  }
}

//=== a padding that is cast on one path
func.func @f(%d: tensor<?xf32>, %t: tensor<4xf32>, %x: f32, %p: i1) -> (tensor<4xf32>) {
  %a = tensor.pad %d low[1] high[1] {
  ^bb0(%i0: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %b = scf.if %p -> tensor<4xf32> {
    %c = tensor.cast %a : tensor<?xf32> to tensor<4xf32>
    scf.yield %c : tensor<4xf32>
  } else {
    scf.yield %t : tensor<4xf32>
  }
  return %b : tensor<4xf32>
}
//--- mlir-opt --canonicalize | departs: conditional-cast
module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<4xf32>, %arg2: f32, %arg3: i1) -> tensor<4xf32> {
    %padded = tensor.pad %arg0 low[1] high[1] {
    ^bb0(%arg4: index):
      tensor.yield %arg2 : f32
    } : tensor<?xf32> to tensor<4xf32>
    %0 = arith.select %arg3, %padded, %arg1 : tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
