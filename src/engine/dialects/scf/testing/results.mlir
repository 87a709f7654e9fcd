//=== results from outside, repeated and unused
func.func @branches(%arg0: i32, %arg1: i32, %arg2: i1) -> (i32, i32) {
  %0:2 = scf.execute_region -> (i32, i32) no_inline {
    cf.cond_br %arg2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    "a.b"() : () -> ()
    scf.yield %arg0, %arg1 : i32, i32
  ^bb2:  // pred: ^bb0
    scf.yield %arg0, %arg0 : i32, i32
  }
  return %0#0, %0#1 : i32, i32
}
func.func @unused(%arg0: i32, %arg1: i32) -> i32 {
  %0:2 = scf.execute_region -> (i32, i32) no_inline {
    %1 = "a.b"() : () -> i32
    scf.yield %1, %1 : i32, i32
  }
  return %0#0 : i32
}
func.func @switch(%arg0: i32, %arg1: index) -> (i32, i32) {
  %0:2 = scf.index_switch %arg1 -> i32, i32
  case 1 {
    %1 = "a.b"() : () -> i32
    scf.yield %arg0, %1 : i32, i32
  }
  default {
    scf.yield %arg0, %arg0 : i32, i32
  }
  return %0#0, %0#1 : i32, i32
}
func.func @repeated(%arg0: i32, %arg1: i1) -> (i32, i32) {
  %0:2 = scf.if %arg1 -> (i32, i32) {
    %1 = "a.b"() : () -> i32
    scf.yield %1, %1 : i32, i32
  } else {
    %1 = "a.c"() : () -> i32
    scf.yield %1, %1 : i32, i32
  }
  return %0#0, %0#1 : i32, i32
}
//--- mlir-opt --canonicalize
module {
  func.func @branches(%arg0: i32, %arg1: i32, %arg2: i1) -> (i32, i32) {
    %0 = scf.execute_region -> i32 no_inline {
      cf.cond_br %arg2, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      "a.b"() : () -> ()
      scf.yield %arg1 : i32
    ^bb2:  // pred: ^bb0
      scf.yield %arg0 : i32
    }
    return %arg0, %0 : i32, i32
  }
  func.func @unused(%arg0: i32, %arg1: i32) -> i32 {
    %0 = scf.execute_region -> i32 no_inline {
      %1 = "a.b"() : () -> i32
      scf.yield %1 : i32
    }
    return %0 : i32
  }
  func.func @switch(%arg0: i32, %arg1: index) -> (i32, i32) {
    %0 = scf.index_switch %arg1 -> i32 
    case 1 {
      %1 = "a.b"() : () -> i32
      scf.yield %1 : i32
    }
    default {
      scf.yield %arg0 : i32
    }
    return %arg0, %0 : i32, i32
  }
  func.func @repeated(%arg0: i32, %arg1: i1) -> (i32, i32) {
    %0 = scf.if %arg1 -> (i32) {
      %1 = "a.b"() : () -> i32
      scf.yield %1 : i32
    } else {
      %1 = "a.c"() : () -> i32
      scf.yield %1 : i32
    }
    return %0, %0 : i32, i32
  }
}

//=== the end of a test
func.func @conditional(%arg0: i32) -> i32 {
  %0 = scf.while (%arg1 = %arg0) : (i32) -> i32 {
    %1 = "a.c"(%arg1) : (i32) -> i1
    %2 = scf.if %1 -> (i32) {
      %3 = "a.z"(%arg1) : (i32) -> i32
      scf.yield %3 : i32
    } else {
      scf.yield %arg1 : i32
    }
    scf.condition(%1) %2 : i32
  } do {
  ^bb0(%arg1: i32):
    %1 = "a.w"(%arg1) : (i32) -> i32
    scf.yield %1 : i32
  }
  return %0 : i32
}
func.func @permuted(%arg0: i32, %arg1: i64) -> (i64, i32) {
  %0:2 = scf.while (%arg2 = %arg0, %arg3 = %arg1) : (i32, i64) -> (i64, i32) {
    %1 = "a.c"() : () -> i1
    scf.condition(%1) %arg3, %arg2 : i64, i32
  } do {
  ^bb0(%arg2: i64, %arg3: i32):
    %1:2 = "a.w"(%arg2, %arg3) : (i64, i32) -> (i32, i64)
    scf.yield %1#0, %1#1 : i32, i64
  }
  return %0#0, %0#1 : i64, i32
}
//--- mlir-opt --canonicalize
module {
  func.func @conditional(%arg0: i32) -> i32 {
    %0 = scf.while (%arg1 = %arg0) : (i32) -> i32 {
      %1 = "a.c"(%arg1) : (i32) -> i1
      scf.condition(%1) %arg1 : i32
    } do {
    ^bb0(%arg1: i32):
      %1 = "a.z"(%arg1) : (i32) -> i32
      %2 = "a.w"(%1) : (i32) -> i32
      scf.yield %2 : i32
    }
    return %0 : i32
  }
  func.func @permuted(%arg0: i32, %arg1: i64) -> (i64, i32) {
    %0:2 = scf.while (%arg2 = %arg0, %arg3 = %arg1) : (i32, i64) -> (i32, i64) {
      %1 = "a.c"() : () -> i1
      scf.condition(%1) %arg2, %arg3 : i32, i64
    } do {
    ^bb0(%arg2: i32, %arg3: i64):
      %1:2 = "a.w"(%arg3, %arg2) : (i64, i32) -> (i32, i64)
      scf.yield %1#0, %1#1 : i32, i64
    }
    return %0#1, %0#0 : i64, i32
  }
}
