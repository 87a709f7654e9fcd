//=== lanes and shapes
func.func @f(%i: index, %x: f32, %y: f32, %v: vector<4xf32>, %w: vector<2x4xf32>) {
  %0 = vector.broadcast %x : f32 to vector<2x[4]xf32>
  %1 = vector.extract %w[1, %i] : f32 from vector<2x4xf32>
  %2 = vector.insert %v, %w[0] : vector<4xf32> into vector<2x4xf32>
  %3 = vector.from_elements %x, %y : vector<2xf32>
  %4 = vector.shuffle %v, %3 [5, -1, 0] : vector<4xf32>, vector<2xf32>
  %5 = vector.shape_cast %w : vector<2x4xf32> to vector<8xf32>
  %6 = vector.bitcast %v : vector<4xf32> to vector<2xi64>
  %7 = vector.fma %v, %v, %v : vector<4xf32>
  %8 = vector.reduction <maxnumf>, %v, %x fastmath<nnan> : vector<4xf32> into f32
  %9 = vector.vscale
  return
}
//--- mlir-opt
module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: f32, %arg3: vector<4xf32>, %arg4: vector<2x4xf32>) {
    %0 = vector.broadcast %arg1 : f32 to vector<2x[4]xf32>
    %1 = vector.extract %arg4[1, %arg0] : f32 from vector<2x4xf32>
    %2 = vector.insert %arg3, %arg4 [0] : vector<4xf32> into vector<2x4xf32>
    %3 = vector.from_elements %arg1, %arg2 : vector<2xf32>
    %4 = vector.shuffle %arg3, %3 [5, -1, 0] : vector<4xf32>, vector<2xf32>
    %5 = vector.shape_cast %arg4 : vector<2x4xf32> to vector<8xf32>
    %6 = vector.bitcast %arg3 : vector<4xf32> to vector<2xi64>
    %7 = vector.fma %arg3, %arg3, %arg3 : vector<4xf32>
    %8 = vector.reduction <maxnumf>, %arg3, %arg1 fastmath<nnan> : vector<4xf32> into f32
    %vscale = vector.vscale
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "func.func"() <{function_type = (index, f32, f32, vector<4xf32>, vector<2x4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: f32, %arg2: f32, %arg3: vector<4xf32>, %arg4: vector<2x4xf32>):
    %0 = "vector.broadcast"(%arg1) : (f32) -> vector<2x[4]xf32>
    %1 = "vector.extract"(%arg4, %arg0) <{static_position = array<i64: 1, -9223372036854775808>}> : (vector<2x4xf32>, index) -> f32
    %2 = "vector.insert"(%arg3, %arg4) <{static_position = array<i64: 0>}> : (vector<4xf32>, vector<2x4xf32>) -> vector<2x4xf32>
    %3 = "vector.from_elements"(%arg1, %arg2) : (f32, f32) -> vector<2xf32>
    %4 = "vector.shuffle"(%arg3, %3) <{mask = array<i64: 5, -1, 0>}> : (vector<4xf32>, vector<2xf32>) -> vector<3xf32>
    %5 = "vector.shape_cast"(%arg4) : (vector<2x4xf32>) -> vector<8xf32>
    %6 = "vector.bitcast"(%arg3) : (vector<4xf32>) -> vector<2xi64>
    %7 = "vector.fma"(%arg3, %arg3, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %8 = "vector.reduction"(%arg3, %arg1) <{fastmath = #arith.fastmath<nnan>, kind = #vector.kind<maxnumf>}> : (vector<4xf32>, f32) -> f32
    %9 = "vector.vscale"() : () -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

//=== masks, memory and printing
func.func @f(%i: index, %j: index, %m: memref<4x?xf32>) {
  %0 = vector.create_mask %i : vector<4xi1>
  %1 = vector.constant_mask [1, 3] : vector<2x4xi1>
  %2 = vector.load %m[%i, %j] {alignment = 16} : memref<4x?xf32>, vector<4xf32>
  vector.store %2, %m[%j, %i] : memref<4x?xf32>, vector<4xf32>
  %3 = vector.maskedload %m[%i, %j], %0, %2 : memref<4x?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %m[%i, %j], %0, %3 : memref<4x?xf32>, vector<4xi1>, vector<4xf32>
  vector.print %3 : vector<4xf32> punctuation <comma>
  vector.print str "done"
  return
}
//--- mlir-opt
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: memref<4x?xf32>) {
    %0 = vector.create_mask %arg0 : vector<4xi1>
    %1 = vector.constant_mask [1, 3] : vector<2x4xi1>
    %2 = vector.load %arg2[%arg0, %arg1] {alignment = 16 : i64} : memref<4x?xf32>, vector<4xf32>
    vector.store %2, %arg2[%arg1, %arg0] : memref<4x?xf32>, vector<4xf32>
    %3 = vector.maskedload %arg2[%arg0, %arg1], %0, %2 : memref<4x?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.maskedstore %arg2[%arg0, %arg1], %0, %3 : memref<4x?xf32>, vector<4xi1>, vector<4xf32>
    vector.print %3 : vector<4xf32> punctuation <comma>
    vector.print str "done"
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, memref<4x?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: memref<4x?xf32>):
    %0 = "vector.create_mask"(%arg0) : (index) -> vector<4xi1>
    %1 = "vector.constant_mask"() <{mask_dim_sizes = array<i64: 1, 3>}> : () -> vector<2x4xi1>
    %2 = "vector.load"(%arg2, %arg0, %arg1) <{alignment = 16 : i64}> : (memref<4x?xf32>, index, index) -> vector<4xf32>
    "vector.store"(%2, %arg2, %arg1, %arg0) : (vector<4xf32>, memref<4x?xf32>, index, index) -> ()
    %3 = "vector.maskedload"(%arg2, %arg0, %arg1, %0, %2) : (memref<4x?xf32>, index, index, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    "vector.maskedstore"(%arg2, %arg0, %arg1, %0, %3) : (memref<4x?xf32>, index, index, vector<4xi1>, vector<4xf32>) -> ()
    "vector.print"(%3) <{punctuation = #vector.punctuation<comma>}> : (vector<4xf32>) -> ()
    "vector.print"() <{punctuation = #vector.punctuation<newline>, stringLiteral = "done"}> : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
