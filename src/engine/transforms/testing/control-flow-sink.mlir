//=== what one branch uses goes there, with all that feeds it
func.func @f(%c: i1, %x: i32, %m: memref<i32>) -> i32 {
  %two = arith.constant 2 : i32
  %both = arith.addi %x, %x : i32
  %first = arith.muli %both, %two : i32
  %second = arith.divsi %first, %x : i32
  %read = memref.load %m[] : memref<i32>
  %r = scf.if %c -> i32 {
    %sum = arith.addi %second, %read : i32
    scf.yield %sum : i32
  } else {
    scf.yield %both : i32
  }
  return %r : i32
}
//--- mlir-opt --control-flow-sink
module {
  func.func @f(%arg0: i1, %arg1: i32, %arg2: memref<i32>) -> i32 {
    %0 = arith.addi %arg1, %arg1 : i32
    %1 = memref.load %arg2[] : memref<i32>
    %2 = scf.if %arg0 -> (i32) {
      %c2_i32 = arith.constant 2 : i32
      %3 = arith.muli %0, %c2_i32 : i32
      %4 = arith.divsi %3, %arg1 : i32
      %5 = arith.addi %4, %1 : i32
      scf.yield %5 : i32
    } else {
      scf.yield %0 : i32
    }
    return %2 : i32
  }
}

//=== it sinks into switches and through nested branches, but into no other region
func.func @f(%c: i1, %i: index) {
  %a = arith.addi %i, %i : index
  %b = arith.muli %i, %i : index
  %d = arith.subi %i, %i : index
  %e = arith.ori %i, %i : index
  %g = arith.andi %i, %i : index
  scf.index_switch %i
  case 1 {
    scf.if %c {
      "test.use"(%a) : (index) -> ()
    }
    scf.yield
  }
  default {
    "test.use"(%g) : (index) -> ()
  }
  scf.for %k = %i to %i step %i {
    "test.use"(%b) : (index) -> ()
  }
  scf.execute_region {
    "test.use"(%d) : (index) -> ()
    scf.yield
  }
  affine.if affine_set<(d0) : (d0 >= 0)>(%i) {
    "test.use"(%e) : (index) -> ()
  }
  return
}
//--- mlir-opt --control-flow-sink
#set = affine_set<(d0) : (d0 >= 0)>
module {
  func.func @f(%arg0: i1, %arg1: index) {
    %0 = arith.muli %arg1, %arg1 : index
    %1 = arith.subi %arg1, %arg1 : index
    %2 = arith.ori %arg1, %arg1 : index
    scf.index_switch %arg1 
    case 1 {
      scf.if %arg0 {
        %3 = arith.addi %arg1, %arg1 : index
        "test.use"(%3) : (index) -> ()
      }
      scf.yield
    }
    default {
      %3 = arith.andi %arg1, %arg1 : index
      "test.use"(%3) : (index) -> ()
    }
    scf.for %arg2 = %arg1 to %arg1 step %arg1 {
      "test.use"(%0) : (index) -> ()
    }
    scf.execute_region {
      "test.use"(%1) : (index) -> ()
      scf.yield
    }
    affine.if #set(%arg1) {
      "test.use"(%2) : (index) -> ()
    }
    return
  }
}
