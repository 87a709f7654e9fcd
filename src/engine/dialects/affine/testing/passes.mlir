//=== nested loops, conditions and maps
func.func @s(%a: index, %b: index, %m: memref<?x?xf32>) -> index {
  affine.for %i = max affine_map<()[s0] -> (s0, 3, s0 floordiv 2)>()[%a] to min affine_map<()[s0] -> (s0 mod 64 ceildiv 3, s0 mod 5)>()[%b] step 2 {
    affine.for %j = 0 to %b {
    %v = affine.load %m[%i - %j * 2, symbol(%a) * 4 + 1] : memref<?x?xf32>
    affine.if affine_set<(d0, d1) : (d0 - 1 >= 0, d1 == 0)>(%i, %j) {
      affine.store %v, %m[0, %j] : memref<?x?xf32>
    }
    }
  }
  %r = affine.if affine_set<() : ()>() -> index { affine.yield %a : index } else { affine.yield %b : index }
  %x = affine.apply affine_map<(d0)[s0] -> (d0 mod s0)>(%r)[%b]
  %y = affine.min affine_map<(d0) -> (d0, 4)>(%x)
  return %y : index
}
//--- mlir-opt --lower-affine
module {
  func.func @s(%arg0: index, %arg1: index, %arg2: memref<?x?xf32>) -> index {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c-1 = arith.constant -1 : index
    %0 = arith.cmpi slt, %arg0, %c0 : index
    %1 = arith.subi %c-1, %arg0 : index
    %2 = arith.select %0, %1, %arg0 : index
    %3 = arith.divsi %2, %c2 : index
    %4 = arith.subi %c-1, %3 : index
    %5 = arith.select %0, %4, %3 : index
    %6 = arith.maxsi %arg0, %c3 : index
    %7 = arith.maxsi %6, %5 : index
    %c64 = arith.constant 64 : index
    %8 = arith.remsi %arg1, %c64 : index
    %c0_0 = arith.constant 0 : index
    %9 = arith.cmpi slt, %8, %c0_0 : index
    %10 = arith.addi %8, %c64 : index
    %11 = arith.select %9, %10, %8 : index
    %c3_1 = arith.constant 3 : index
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %12 = arith.cmpi sle, %11, %c0_2 : index
    %13 = arith.subi %c0_2, %11 : index
    %14 = arith.subi %11, %c1 : index
    %15 = arith.select %12, %13, %14 : index
    %16 = arith.divsi %15, %c3_1 : index
    %17 = arith.subi %c0_2, %16 : index
    %18 = arith.addi %16, %c1 : index
    %19 = arith.select %12, %17, %18 : index
    %c5 = arith.constant 5 : index
    %20 = arith.remsi %arg1, %c5 : index
    %c0_3 = arith.constant 0 : index
    %21 = arith.cmpi slt, %20, %c0_3 : index
    %22 = arith.addi %20, %c5 : index
    %23 = arith.select %21, %22, %20 : index
    %24 = arith.minsi %19, %23 : index
    %c2_4 = arith.constant 2 : index
    scf.for %arg3 = %7 to %24 step %c2_4 {
      %c0_8 = arith.constant 0 : index
      %c1_9 = arith.constant 1 : index
      scf.for %arg4 = %c0_8 to %arg1 step %c1_9 {
        %c-2 = arith.constant -2 : index
        %32 = arith.muli %arg4, %c-2 overflow<nsw> : index
        %33 = arith.addi %arg3, %32 : index
        %c4_10 = arith.constant 4 : index
        %34 = arith.muli %arg0, %c4_10 overflow<nsw> : index
        %c1_11 = arith.constant 1 : index
        %35 = arith.addi %34, %c1_11 : index
        %36 = memref.load %arg2[%33, %35] : memref<?x?xf32>
        %c0_12 = arith.constant 0 : index
        %c-1_13 = arith.constant -1 : index
        %37 = arith.addi %arg3, %c-1_13 : index
        %38 = arith.cmpi sge, %37, %c0_12 : index
        %39 = arith.cmpi eq, %arg4, %c0_12 : index
        %40 = arith.andi %38, %39 : i1
        scf.if %40 {
          %c0_14 = arith.constant 0 : index
          memref.store %36, %arg2[%c0_14, %arg4] : memref<?x?xf32>
        }
      }
    }
    %c0_5 = arith.constant 0 : index
    %c0_6 = arith.constant 0 : index
    %25 = arith.cmpi eq, %c0_6, %c0_5 : index
    %26 = scf.if %25 -> (index) {
      scf.yield %arg0 : index
    } else {
      scf.yield %arg1 : index
    }
    %27 = arith.remsi %26, %arg1 : index
    %c0_7 = arith.constant 0 : index
    %28 = arith.cmpi slt, %27, %c0_7 : index
    %29 = arith.addi %27, %arg1 : index
    %30 = arith.select %28, %29, %27 : index
    %c4 = arith.constant 4 : index
    %31 = arith.minsi %30, %c4 : index
    return %31 : index
  }
}
//--- mlir-opt --canonicalize
#map = affine_map<()[s0] -> (s0, 3, s0 floordiv 2)>
#map1 = affine_map<()[s0] -> ((s0 mod 64) ceildiv 3, s0 mod 5)>
#map2 = affine_map<()[s0, s1] -> (s1 mod s0, 4)>
#set = affine_set<(d0, d1) : (d0 - 1 >= 0, d1 == 0)>
module {
  func.func @s(%arg0: index, %arg1: index, %arg2: memref<?x?xf32>) -> index {
    affine.for %arg3 = max #map()[%arg0] to min #map1()[%arg1] step 2 {
      affine.for %arg4 = 0 to %arg1 {
        %1 = affine.load %arg2[%arg3 - %arg4 * 2, symbol(%arg0) * 4 + 1] : memref<?x?xf32>
        affine.if #set(%arg3, %arg4) {
          affine.store %1, %arg2[0, %arg4] : memref<?x?xf32>
        }
      }
    }
    %0 = affine.min #map2()[%arg1, %arg0]
    return %0 : index
  }
}

//=== maps compose into their users
func.func private @sink(index)
func.func @composed(%m: memref<?x?xi32>, %n: index, %v: i32) {
  %c3 = arith.constant 3 : index
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to %n step 4 {
      %a = affine.apply affine_map<(d0, d1)[s0] -> (d1 + d0 * 2 + s0)>(%i, %j)[%c3]
      %b = affine.apply affine_map<(d0, d1) -> ((d0 - d1) * 4 floordiv 2)>(%a, %n)
      affine.store %v, %m[%b + %i floordiv 8, %i mod 16 + %j mod 2] : memref<?x?xi32>
      affine.store %v, %m[(%i * 4 + %j * 6) mod 8, (%i * 2 + 4) ceildiv 6] : memref<?x?xi32>
      func.call @sink(%b) : (index) -> ()
    }
  }
  return
}
//--- mlir-opt --canonicalize
#map = affine_map<(d0, d1)[s0] -> (d0 * 4 + d1 * 2 - s0 * 2 + 6)>
module {
  func.func private @sink(index)
  func.func @composed(%arg0: memref<?x?xi32>, %arg1: index, %arg2: i32) {
    affine.for %arg3 = 0 to 8 {
      affine.for %arg4 = 0 to %arg1 step 4 {
        %0 = affine.apply #map(%arg3, %arg4)[%arg1]
        affine.store %arg2, %arg0[%arg3 * 4 + %arg4 * 2 - symbol(%arg1) * 2 + 6, %arg3] : memref<?x?xi32>
        affine.store %arg2, %arg0[%arg3 * 4 + %arg4 * 6 - ((%arg3 * 2 + %arg4 * 3) floordiv 4) * 8, (%arg3 + 2) ceildiv 3] : memref<?x?xi32>
        func.call @sink(%0) : (index) -> ()
      }
    }
    return
  }
}
//--- mlir-opt --lower-affine
module {
  func.func private @sink(index)
  func.func @composed(%arg0: memref<?x?xi32>, %arg1: index, %arg2: i32) {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %c8 step %c1 {
      %c0_0 = arith.constant 0 : index
      %c4 = arith.constant 4 : index
      scf.for %arg4 = %c0_0 to %arg1 step %c4 {
        %c2 = arith.constant 2 : index
        %0 = arith.muli %arg3, %c2 overflow<nsw> : index
        %1 = arith.addi %arg4, %0 : index
        %2 = arith.addi %1, %c3 : index
        %c-1 = arith.constant -1 : index
        %3 = arith.muli %arg1, %c-1 overflow<nsw> : index
        %4 = arith.addi %2, %3 : index
        %c2_1 = arith.constant 2 : index
        %5 = arith.muli %4, %c2_1 overflow<nsw> : index
        %c8_2 = arith.constant 8 : index
        %c0_3 = arith.constant 0 : index
        %c-1_4 = arith.constant -1 : index
        %6 = arith.cmpi slt, %arg3, %c0_3 : index
        %7 = arith.subi %c-1_4, %arg3 : index
        %8 = arith.select %6, %7, %arg3 : index
        %9 = arith.divsi %8, %c8_2 : index
        %10 = arith.subi %c-1_4, %9 : index
        %11 = arith.select %6, %10, %9 : index
        %12 = arith.addi %5, %11 : index
        %c16 = arith.constant 16 : index
        %13 = arith.remsi %arg3, %c16 : index
        %c0_5 = arith.constant 0 : index
        %14 = arith.cmpi slt, %13, %c0_5 : index
        %15 = arith.addi %13, %c16 : index
        %16 = arith.select %14, %15, %13 : index
        %c2_6 = arith.constant 2 : index
        %17 = arith.remsi %arg4, %c2_6 : index
        %c0_7 = arith.constant 0 : index
        %18 = arith.cmpi slt, %17, %c0_7 : index
        %19 = arith.addi %17, %c2_6 : index
        %20 = arith.select %18, %19, %17 : index
        %21 = arith.addi %16, %20 : index
        memref.store %arg2, %arg0[%12, %21] : memref<?x?xi32>
        %c4_8 = arith.constant 4 : index
        %22 = arith.muli %arg3, %c4_8 overflow<nsw> : index
        %c6 = arith.constant 6 : index
        %23 = arith.muli %arg4, %c6 overflow<nsw> : index
        %24 = arith.addi %22, %23 : index
        %c8_9 = arith.constant 8 : index
        %25 = arith.remsi %24, %c8_9 : index
        %c0_10 = arith.constant 0 : index
        %26 = arith.cmpi slt, %25, %c0_10 : index
        %27 = arith.addi %25, %c8_9 : index
        %28 = arith.select %26, %27, %25 : index
        %c2_11 = arith.constant 2 : index
        %29 = arith.muli %arg3, %c2_11 overflow<nsw> : index
        %c4_12 = arith.constant 4 : index
        %30 = arith.addi %29, %c4_12 : index
        %c6_13 = arith.constant 6 : index
        %c0_14 = arith.constant 0 : index
        %c1_15 = arith.constant 1 : index
        %31 = arith.cmpi sle, %30, %c0_14 : index
        %32 = arith.subi %c0_14, %30 : index
        %33 = arith.subi %30, %c1_15 : index
        %34 = arith.select %31, %32, %33 : index
        %35 = arith.divsi %34, %c6_13 : index
        %36 = arith.subi %c0_14, %35 : index
        %37 = arith.addi %35, %c1_15 : index
        %38 = arith.select %31, %36, %37 : index
        memref.store %arg2, %arg0[%28, %38] : memref<?x?xi32>
        func.call @sink(%5) : (index) -> ()
      }
    }
    return
  }
}

//=== minima and maxima
func.func @extremes(%a: index, %b: index) -> (index, index, index, index) {
  %c4 = arith.constant 4 : index
  %0 = affine.min affine_map<(d0, d1) -> (d0 + 1, 16, d1, d0 + 1)>(%a, %b)
  %1 = affine.min affine_map<(d0)[s0] -> (d0, s0 * 2)>(%0)[%b]
  %2 = affine.max affine_map<(d0) -> (d0 * 2, 5)>(%c4)
  %3 = affine.max affine_map<(d0) -> (d0 - 7)>(%a)
  return %0, %1, %2, %3 : index, index, index, index
}
//--- mlir-opt --canonicalize
#map = affine_map<()[s0, s1] -> (16, s1, s0 + 1)>
#map1 = affine_map<()[s0, s1] -> (16, s1 + 1, s0, s0 * 2)>
#map2 = affine_map<()[s0] -> (s0 - 7)>
module {
  func.func @extremes(%arg0: index, %arg1: index) -> (index, index, index, index) {
    %c8 = arith.constant 8 : index
    %0 = affine.min #map()[%arg0, %arg1]
    %1 = affine.min #map1()[%arg1, %arg0]
    %2 = affine.apply #map2()[%arg0]
    return %0, %1, %c8, %2 : index, index, index, index
  }
}
//--- mlir-opt --lower-affine
module {
  func.func @extremes(%arg0: index, %arg1: index) -> (index, index, index, index) {
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %0 = arith.addi %arg0, %c1 : index
    %c16 = arith.constant 16 : index
    %c1_0 = arith.constant 1 : index
    %1 = arith.addi %arg0, %c1_0 : index
    %2 = arith.minsi %0, %c16 : index
    %3 = arith.minsi %2, %arg1 : index
    %4 = arith.minsi %3, %1 : index
    %c2 = arith.constant 2 : index
    %5 = arith.muli %arg1, %c2 overflow<nsw> : index
    %6 = arith.minsi %4, %5 : index
    %c8 = arith.constant 8 : index
    %c-7 = arith.constant -7 : index
    %7 = arith.addi %arg0, %c-7 : index
    return %4, %6, %c8, %7 : index, index, index, index
  }
}

//=== known bounds and conditions
func.func private @sink(index)
func.func @bounds(%n: index, %v: i32, %w: i32) -> (i32, i32, i32) {
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  affine.for %i = max affine_map<()[s0] -> (s0, 1)>()[%c2] to min affine_map<()[s0, s1] -> (s0, 20, s1)>()[%c9, %n] {
    func.call @sink(%i) : (index) -> ()
    affine.if affine_set<(d0)[s0, s1] : (d0 - s0 >= 0)>(%i)[%c2, %n] {
      func.call @sink(%n) : (index) -> ()
    } else {
    }
  }
  %never = affine.for %i = 4 to 4 iter_args(%x = %v) -> i32 {
    %y = arith.addi %x, %x : i32
    affine.yield %y : i32
  }
  %r:2 = affine.for %i = 0 to 3 iter_args(%x = %v, %y = %v) -> (i32, i32) {
    affine.yield %x, %w : i32, i32
  }
  return %never, %r#0, %r#1 : i32, i32, i32
}
//--- mlir-opt --canonicalize
#map = affine_map<()[s0] -> (9, s0)>
#set = affine_set<(d0) : (d0 - 2 >= 0)>
module {
  func.func private @sink(index)
  func.func @bounds(%arg0: index, %arg1: i32, %arg2: i32) -> (i32, i32, i32) {
    affine.for %arg3 = 2 to min #map()[%arg0] {
      func.call @sink(%arg3) : (index) -> ()
      affine.if #set(%arg3) {
        func.call @sink(%arg0) : (index) -> ()
      }
    }
    return %arg1, %arg1, %arg2 : i32, i32, i32
  }
}
//--- mlir-opt --lower-affine
module {
  func.func private @sink(index)
  func.func @bounds(%arg0: index, %arg1: i32, %arg2: i32) -> (i32, i32, i32) {
    %c2 = arith.constant 2 : index
    %c9 = arith.constant 9 : index
    %c2_0 = arith.constant 2 : index
    %c9_1 = arith.constant 9 : index
    %0 = arith.minsi %c9_1, %arg0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c2_0 to %0 step %c1 {
      func.call @sink(%arg3) : (index) -> ()
      %c0 = arith.constant 0 : index
      %c-2 = arith.constant -2 : index
      %1 = arith.addi %arg3, %c-2 : index
      %2 = arith.cmpi sge, %1, %c0 : index
      scf.if %2 {
        func.call @sink(%arg0) : (index) -> ()
      } else {
      }
    }
    return %arg1, %arg1, %arg2 : i32, i32, i32
  }
}

//=== loads from a constant
memref.global "private" constant @table : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
memref.global "private" constant @ones : memref<8xi32> = dense<1>
func.func @constants(%i: index) -> (i32, i32, i32) {
  %t = memref.get_global @table : memref<2x2xi32>
  %o = memref.get_global @ones : memref<8xi32>
  %0 = affine.load %t[1, 0] : memref<2x2xi32>
  %1 = affine.load %o[%i] : memref<8xi32>
  %2 = memref.load %o[%i] : memref<8xi32>
  return %0, %1, %2 : i32, i32, i32
}
//--- mlir-opt --canonicalize
module {
  memref.global "private" constant @table : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
  memref.global "private" constant @ones : memref<8xi32> = dense<1>
  func.func @constants(%arg0: index) -> (i32, i32, i32) {
    %c1_i32 = arith.constant 1 : i32
    %c3_i32 = arith.constant 3 : i32
    %0 = memref.get_global @ones : memref<8xi32>
    %1 = memref.load %0[%arg0] : memref<8xi32>
    return %c3_i32, %c1_i32, %1 : i32, i32, i32
  }
}
//--- mlir-opt --lower-affine
module {
  memref.global "private" constant @table : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
  memref.global "private" constant @ones : memref<8xi32> = dense<1>
  func.func @constants(%arg0: index) -> (i32, i32, i32) {
    %0 = memref.get_global @table : memref<2x2xi32>
    %1 = memref.get_global @ones : memref<8xi32>
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    %2 = memref.load %1[%arg0] : memref<8xi32>
    return %c3_i32, %c1_i32, %2 : i32, i32, i32
  }
}

//=== ceildiv of any index
func.func @f(%i: index) -> index {
  %r = affine.apply affine_map<(d0) -> (d0 ceildiv 4)>(%i)
  return %r : index
}
//--- mlir-opt --lower-affine | departs: affine-ceildiv
module {
  func.func @f(%arg0: index) -> index {
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = arith.cmpi sle, %arg0, %c0 : index
    %1 = arith.subi %c0, %arg0 : index
    %2 = arith.subi %arg0, %c1 : index
    %3 = arith.select %0, %1, %2 : index
    %4 = arith.divsi %3, %c4 : index
    %5 = arith.subi %c0, %4 : index
    %6 = arith.addi %4, %c1 : index
    %7 = arith.select %0, %5, %6 : index
    return %7 : index
  }
}

//=== ceildiv of an index that cannot be the least
func.func @f(%i: index) -> index {
  %r = affine.apply affine_map<(d0) -> (d0 mod 64 ceildiv 4)>(%i)
  return %r : index
}
//--- mlir-opt --lower-affine
module {
  func.func @f(%arg0: index) -> index {
    %c64 = arith.constant 64 : index
    %0 = arith.remsi %arg0, %c64 : index
    %c0 = arith.constant 0 : index
    %1 = arith.cmpi slt, %0, %c0 : index
    %2 = arith.addi %0, %c64 : index
    %3 = arith.select %1, %2, %0 : index
    %c4 = arith.constant 4 : index
    %c0_0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %4 = arith.cmpi sle, %3, %c0_0 : index
    %5 = arith.subi %c0_0, %3 : index
    %6 = arith.subi %3, %c1 : index
    %7 = arith.select %4, %5, %6 : index
    %8 = arith.divsi %7, %c4 : index
    %9 = arith.subi %c0_0, %8 : index
    %10 = arith.addi %8, %c1 : index
    %11 = arith.select %4, %9, %10 : index
    return %11 : index
  }
}
