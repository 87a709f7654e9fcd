//=== loops, conditions, accesses and maps
func.func @f(%i: index, %j: index, %x: f32, %m: memref<4x?xf32>) {
  %sum = affine.for %n = max affine_map<()[s0] -> (s0, 3)>()[%i] to %j step 2 iter_args(%s = %x) -> f32 {
    %e = affine.load %m[%n mod 4, symbol(%i) * 2 + 1] : memref<4x?xf32>
    affine.if affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 mod 2 == 0)>(%n)[%j] {
      affine.store %s, %m[0, %n floordiv 2] : memref<4x?xf32>
    }
    affine.yield %e : f32
  }
  %at = affine.apply affine_map<(d0)[s0] -> (d0 ceildiv 4 - s0)>(%i)[%j]
  %least = affine.min affine_map<(d0) -> (d0, 4)>(%at)
  %most = affine.max affine_map<()[s0] -> (s0, -4)>()[%least]
  return
}
//--- mlir-opt
#map = affine_map<()[s0] -> (s0, 3)>
#map1 = affine_map<(d0)[s0] -> (d0 ceildiv 4 - s0)>
#map2 = affine_map<(d0) -> (d0, 4)>
#map3 = affine_map<()[s0] -> (s0, -4)>
#set = affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 mod 2 == 0)>
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: f32, %arg3: memref<4x?xf32>) {
    %0 = affine.for %arg4 = max #map()[%arg0] to %arg1 step 2 iter_args(%arg5 = %arg2) -> (f32) {
      %4 = affine.load %arg3[%arg4 mod 4, symbol(%arg0) * 2 + 1] : memref<4x?xf32>
      affine.if #set(%arg4)[%arg1] {
        affine.store %arg5, %arg3[0, %arg4 floordiv 2] : memref<4x?xf32>
      }
      affine.yield %4 : f32
    }
    %1 = affine.apply #map1(%arg0)[%arg1]
    %2 = affine.min #map2(%1)
    %3 = affine.max #map3()[%2]
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
#map = affine_map<(d0)[s0] -> (d0 mod 4, s0 * 2 + 1)>
#map1 = affine_map<(d0) -> (0, d0 floordiv 2)>
#map2 = affine_map<()[s0] -> (s0, 3)>
#map3 = affine_map<()[s0] -> (s0)>
#map4 = affine_map<(d0)[s0] -> (d0 ceildiv 4 - s0)>
#map5 = affine_map<(d0) -> (d0, 4)>
#map6 = affine_map<()[s0] -> (s0, -4)>
#set = affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 mod 2 == 0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, f32, memref<4x?xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: f32, %arg3: memref<4x?xf32>):
    %0 = "affine.for"(%arg0, %arg1, %arg2) <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 1, 1, 1>, step = 2 : index, upperBoundMap = #map3}> ({
    ^bb0(%arg4: index, %arg5: f32):
      %4 = "affine.load"(%arg3, %arg4, %arg0) <{map = #map}> : (memref<4x?xf32>, index, index) -> f32
      "affine.if"(%arg4, %arg1) <{condition = #set}> ({
        "affine.store"(%arg5, %arg3, %arg4) <{map = #map1}> : (f32, memref<4x?xf32>, index) -> ()
        "affine.yield"() : () -> ()
      }, {
      }) : (index, index) -> ()
      "affine.yield"(%4) : (f32) -> ()
    }) : (index, index, f32) -> f32
    %1 = "affine.apply"(%arg0, %arg1) <{map = #map4}> : (index, index) -> index
    %2 = "affine.min"(%1) <{map = #map5}> : (index) -> index
    %3 = "affine.max"(%2) <{map = #map6}> : (index) -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
