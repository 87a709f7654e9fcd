//=== a load sees the last store
llvm.func @f(%a: i32, %b: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %slot : i32, !llvm.ptr
  llvm.store %b, %slot : i32, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f(%arg0: i32, %arg1: i32) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    llvm.return %arg1 : i32
  }
}

//=== a load before any store
llvm.func @f() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f() -> i32 {
    %0 = llvm.mlir.undef : i32
    %1 = llvm.mlir.constant(1 : i32) : i32
    llvm.return %0 : i32
  }
}

//=== two stores merge
llvm.func @f(%a: i32, %b: i32, %c: i1) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.cond_br %c, ^left, ^right
^left:
  llvm.store %a, %slot : i32, !llvm.ptr
  llvm.br ^join
^right:
  llvm.store %b, %slot : i32, !llvm.ptr
  llvm.br ^join
^join:
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f(%arg0: i32, %arg1: i32, %arg2: i1) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    llvm.cond_br %arg2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    llvm.br ^bb3(%arg0 : i32)
  ^bb2:  // pred: ^bb0
    llvm.br ^bb3(%arg1 : i32)
  ^bb3(%1: i32):  // 2 preds: ^bb1, ^bb2
    llvm.return %1 : i32
  }
}

//=== a store on one path only
llvm.func @f(%a: i32, %c: i1) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.cond_br %c, ^set, ^join
^set:
  llvm.store %a, %slot : i32, !llvm.ptr
  llvm.br ^join
^join:
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f(%arg0: i32, %arg1: i1) -> i32 {
    %0 = llvm.mlir.undef : i32
    %1 = llvm.mlir.constant(1 : i32) : i32
    llvm.cond_br %arg1, ^bb1, ^bb2(%0 : i32)
  ^bb1:  // pred: ^bb0
    llvm.br ^bb2(%arg0 : i32)
  ^bb2(%2: i32):  // 2 preds: ^bb0, ^bb1
    llvm.return %2 : i32
  }
}

//=== no argument where the slot is dead
llvm.func @f(%a: i32, %b: i32, %c: i1) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.cond_br %c, ^set, ^join
^set:
  llvm.store %a, %slot : i32, !llvm.ptr
  llvm.br ^join
^join:
  llvm.store %b, %slot : i32, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f(%arg0: i32, %arg1: i32, %arg2: i1) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    llvm.cond_br %arg2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    llvm.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    llvm.return %arg1 : i32
  }
}

//=== a switch with two edges to one block
llvm.func @f(%a: i32, %b: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %slot : i32, !llvm.ptr
  llvm.switch %a : i32, ^set [
    0: ^join,
    1: ^join
  ]
^set:
  llvm.store %b, %slot : i32, !llvm.ptr
  llvm.br ^join
^join:
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f(%arg0: i32, %arg1: i32) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    llvm.switch %arg0 : i32, ^bb1 [
      0: ^bb2(%arg0 : i32),
      1: ^bb2(%arg0 : i32)
    ]
  ^bb1:  // pred: ^bb0
    llvm.br ^bb2(%arg1 : i32)
  ^bb2(%1: i32):  // 3 preds: ^bb0, ^bb0, ^bb1
    llvm.return %1 : i32
  }
}

//=== a loop with a counter and a sum
llvm.func @f(%a: i32, %b: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %sum = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %one, %slot : i32, !llvm.ptr
  llvm.store %a, %sum : i32, !llvm.ptr
  llvm.br ^head
^head:
  %n = llvm.load %slot : !llvm.ptr -> i32
  %more = llvm.icmp "slt" %n, %b : i32
  llvm.cond_br %more, ^body, ^done
^body:
  %old = llvm.load %sum : !llvm.ptr -> i32
  %new = llvm.add %old, %n : i32
  llvm.store %new, %sum : i32, !llvm.ptr
  %next = llvm.add %n, %one : i32
  llvm.store %next, %slot : i32, !llvm.ptr
  llvm.br ^head
^done:
  %r = llvm.load %sum : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f(%arg0: i32, %arg1: i32) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    llvm.br ^bb1(%0, %arg0 : i32, i32)
  ^bb1(%1: i32, %2: i32):  // 2 preds: ^bb0, ^bb2
    %3 = llvm.icmp "slt" %1, %arg1 : i32
    llvm.cond_br %3, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %4 = llvm.add %2, %1 : i32
    %5 = llvm.add %1, %0 : i32
    llvm.br ^bb1(%5, %4 : i32, i32)
  ^bb3:  // pred: ^bb1
    llvm.return %2 : i32
  }
}

//=== a loop with two entries
llvm.func @f(%a: i32, %b: i32, %c: i1) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %slot : i32, !llvm.ptr
  llvm.cond_br %c, ^first, ^second
^first:
  llvm.store %b, %slot : i32, !llvm.ptr
  llvm.br ^second
^second:
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.cond_br %c, ^first, ^done
^done:
  llvm.return %r : i32
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f(%arg0: i32, %arg1: i32, %arg2: i1) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    llvm.cond_br %arg2, ^bb1, ^bb2(%arg0 : i32)
  ^bb1:  // 2 preds: ^bb0, ^bb2
    llvm.br ^bb2(%arg1 : i32)
  ^bb2(%1: i32):  // 2 preds: ^bb0, ^bb1
    llvm.cond_br %arg2, ^bb1, ^bb3
  ^bb3:  // pred: ^bb2
    llvm.return %1 : i32
  }
}

//=== a block that is never reached
llvm.func @f(%a: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %slot : i32, !llvm.ptr
  llvm.br ^join
^dead:
  %lost = llvm.load %slot : !llvm.ptr -> i32
  llvm.store %lost, %slot : i32, !llvm.ptr
  llvm.br ^join
^join:
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f(%arg0: i32) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    llvm.br ^bb2
  ^bb1:  // no predecessors
    llvm.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    llvm.return %arg0 : i32
  }
}

//=== a slot that holds another's address
llvm.func @f(%a: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %holder = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %slot, %holder : !llvm.ptr, !llvm.ptr
  %address = llvm.load %holder : !llvm.ptr -> !llvm.ptr
  llvm.store %a, %address : i32, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f(%arg0: i32) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    llvm.return %arg0 : i32
  }
}

//=== a float read as an integer
llvm.func @f(%x: f32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x f32 : (i32) -> !llvm.ptr
  llvm.store %x, %slot : f32, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f(%arg0: f32) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.bitcast %arg0 : f32 to i32
    llvm.return %1 : i32
  }
}

//=== a pointer read as an integer
llvm.func @f(%p: !llvm.ptr) -> i64 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %p, %slot : !llvm.ptr, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i64
  llvm.return %r : i64
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f(%arg0: !llvm.ptr) -> i64 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.ptrtoint %arg0 : !llvm.ptr to i64
    llvm.return %1 : i64
  }
}

//=== a vector read as an integer
llvm.func @f(%v: vector<4xf32>) -> i128 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x vector<4xf32> : (i32) -> !llvm.ptr
  llvm.store %v, %slot : vector<4xf32>, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i128
  llvm.return %r : i128
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f(%arg0: vector<4xf32>) -> i128 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.bitcast %arg0 : vector<4xf32> to i128
    llvm.return %1 : i128
  }
}

//=== half of a vector whose other lanes may be poison
llvm.func @f(%v: vector<4xf32>) -> f64 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x vector<4xf32> : (i32) -> !llvm.ptr
  llvm.store %v, %slot : vector<4xf32>, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> f64
  llvm.return %r : f64
}
//--- mlir-opt --mem2reg | departs: partial-poison
module {
  llvm.func @f(%arg0: vector<4xf32>) -> f64 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.bitcast %arg0 : vector<4xf32> to i128
    %2 = llvm.trunc %1 : i128 to i64
    %3 = llvm.bitcast %2 : i64 to f64
    llvm.return %3 : f64
  }
}

//=== a whole struct
llvm.func @f(%s: !llvm.struct<(i32, f32)>) -> !llvm.struct<(i32, f32)> {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.struct<(i32, f32)> : (i32) -> !llvm.ptr
  llvm.store %s, %slot : !llvm.struct<(i32, f32)>, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> !llvm.struct<(i32, f32)>
  llvm.return %r : !llvm.struct<(i32, f32)>
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f(%arg0: !llvm.struct<(i32, f32)>) -> !llvm.struct<(i32, f32)> {
    %0 = llvm.mlir.constant(1 : i32) : i32
    llvm.return %arg0 : !llvm.struct<(i32, f32)>
  }
}

//=== lifetime markers and an offset of zero
llvm.func @f(%a: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %slot : !llvm.ptr
  %same = llvm.getelementptr %slot[0] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %a, %same : i32, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.intr.lifetime.end %slot : !llvm.ptr
  llvm.return %r : i32
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f(%arg0: i32) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %1 : !llvm.ptr
    %2 = llvm.getelementptr %1[0] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %arg0, %2 : i32, !llvm.ptr
    %3 = llvm.load %1 : !llvm.ptr -> i32
    llvm.intr.lifetime.end %1 : !llvm.ptr
    llvm.return %3 : i32
  }
}

//=== memset of a constant
llvm.func @f() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %byte = llvm.mlir.constant(42 : i8) : i8
  %size = llvm.mlir.constant(4 : i32) : i32
  "llvm.intr.memset"(%slot, %byte, %size) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f() -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(42 : i8) : i8
    %2 = llvm.mlir.constant(4 : i32) : i32
    %3 = llvm.mlir.constant(707406378 : i32) : i32
    llvm.return %3 : i32
  }
}

//=== memset of any byte into a float
llvm.func @f(%byte: i8) -> f32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x f32 : (i32) -> !llvm.ptr
  %size = llvm.mlir.constant(4 : i32) : i32
  "llvm.intr.memset"(%slot, %byte, %size) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  %r = llvm.load %slot : !llvm.ptr -> f32
  llvm.return %r : f32
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f(%arg0: i8) -> f32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(4 : i32) : i32
    %2 = llvm.zext %arg0 : i8 to i32
    %3 = llvm.mlir.constant(8 : i32) : i32
    %4 = llvm.shl %2, %3 : i32
    %5 = llvm.or %2, %4 : i32
    %6 = llvm.mlir.constant(16 : i32) : i32
    %7 = llvm.shl %5, %6 : i32
    %8 = llvm.or %5, %7 : i32
    %9 = llvm.bitcast %8 : i32 to f32
    llvm.return %9 : f32
  }
}

//=== memset of a part keeps the slot
llvm.func @f(%byte: i8) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %size = llvm.mlir.constant(2 : i32) : i32
  "llvm.intr.memset"(%slot, %byte, %size) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f(%arg0: i8) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    %2 = llvm.mlir.constant(2 : i32) : i32
    "llvm.intr.memset"(%1, %arg0, %2) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
    %3 = llvm.load %1 : !llvm.ptr -> i32
    llvm.return %3 : i32
  }
}

//=== memcpy from an address of unknown alignment
llvm.func @f(%p: !llvm.ptr) -> i64 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  %size = llvm.mlir.constant(8 : i32) : i32
  "llvm.intr.memcpy"(%slot, %p, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  %r = llvm.load %slot : !llvm.ptr -> i64
  llvm.return %r : i64
}
//--- mlir-opt --mem2reg | departs: copy-alignment
module {
  llvm.func @f(%arg0: !llvm.ptr) -> i64 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(8 : i32) : i32
    %2 = llvm.load %arg0 : !llvm.ptr -> i64
    llvm.return %2 : i64
  }
}

//=== memcpy of a byte in, and memmove out
llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
  %size = llvm.mlir.constant(1 : i32) : i32
  "llvm.intr.memcpy"(%slot, %p, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memmove"(%q, %slot, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  llvm.return
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr) {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.load %arg0 : !llvm.ptr -> i8
    llvm.store %2, %arg1 : i8, !llvm.ptr
    llvm.return
  }
}

//=== memcpy between two slots
llvm.func @f(%l: i64) -> i64 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  %copy = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  %size = llvm.mlir.constant(8 : i32) : i32
  llvm.store %l, %slot : i64, !llvm.ptr
  "llvm.intr.memcpy"(%copy, %slot, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  %r = llvm.load %copy : !llvm.ptr -> i64
  llvm.return %r : i64
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f(%arg0: i64) -> i64 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(8 : i32) : i32
    llvm.return %arg0 : i64
  }
}

//=== memcpy of a struct with padding
llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.struct<(i8, i32)> : (i32) -> !llvm.ptr
  %size = llvm.mlir.constant(8 : i32) : i32
  "llvm.intr.memcpy"(%slot, %p, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memcpy"(%q, %slot, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  llvm.return
}
//--- mlir-opt --mem2reg | departs: copied-padding
module {
  llvm.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr) {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(8 : i32) : i32
    %2 = llvm.load %arg0 : !llvm.ptr -> !llvm.struct<(i8, i32)>
    llvm.store %2, %arg1 : !llvm.struct<(i8, i32)>, !llvm.ptr
    llvm.return
  }
}

//=== memcpy of a struct without padding
llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.struct<(i8, i8)> : (i32) -> !llvm.ptr
  %size = llvm.mlir.constant(2 : i32) : i32
  "llvm.intr.memcpy"(%slot, %p, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memcpy"(%q, %slot, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  llvm.return
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f(%arg0: !llvm.ptr, %arg1: !llvm.ptr) {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(2 : i32) : i32
    %2 = llvm.load %arg0 : !llvm.ptr -> !llvm.struct<(i8, i8)>
    llvm.store %2, %arg1 : !llvm.struct<(i8, i8)>, !llvm.ptr
    llvm.return
  }
}

//=== a narrow store over what may be poison
llvm.func @f(%a: i32, %byte: i8) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %slot : i32, !llvm.ptr
  llvm.store %byte, %slot : i8, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --mem2reg | departs: partial-poison
module {
  llvm.func @f(%arg0: i32, %arg1: i8) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.zext %arg1 : i8 to i32
    %2 = llvm.mlir.constant(-256 : i32) : i32
    %3 = llvm.and %arg0, %2 : i32
    %4 = llvm.or %3, %1 : i32
    llvm.return %4 : i32
  }
}

//=== a narrow store over a constant
llvm.func @f() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %byte = llvm.mlir.constant(42 : i8) : i8
  llvm.store %one, %slot : i32, !llvm.ptr
  llvm.store %byte, %slot : i8, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --mem2reg
module {
  llvm.func @f() -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(42 : i8) : i8
    %2 = llvm.mlir.constant(42 : i32) : i32
    %3 = llvm.mlir.constant(-256 : i32) : i32
    %4 = llvm.and %0, %3 : i32
    %5 = llvm.or %4, %2 : i32
    llvm.return %5 : i32
  }
}

//=== half a slot, big-endian by the layout string
module attributes {llvm.data_layout = "E"} {
  llvm.func @f(%a: i32) -> i16 {
    %one = llvm.mlir.constant(1 : i32) : i32
    %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    llvm.store %a, %slot : i32, !llvm.ptr
    %r = llvm.load %slot : !llvm.ptr -> i16
    llvm.return %r : i16
  }
}
//--- mlir-opt --mem2reg | departs: ignored-layout
module attributes {llvm.data_layout = "E"} {
  llvm.func @f(%arg0: i32) -> i16 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.trunc %arg0 : i32 to i16
    llvm.return %1 : i16
  }
}

//=== half a slot, big-endian by its dlti entry
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  llvm.func @f(%a: i32) -> i16 {
    %one = llvm.mlir.constant(1 : i32) : i32
    %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    llvm.store %a, %slot : i32, !llvm.ptr
    %r = llvm.load %slot : !llvm.ptr -> i16
    llvm.return %r : i16
  }
}
//--- mlir-opt --mem2reg
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  llvm.func @f(%arg0: i32) -> i16 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(16 : i32) : i32
    %2 = llvm.lshr %arg0, %1 : i32
    %3 = llvm.trunc %2 : i32 to i16
    llvm.return %3 : i16
  }
}

//=== a declared variable follows the stores
#file = #llvm.di_file<"a.c" in "">
#function = #llvm.di_subprogram<scope = #file, name = "f", file = #file>
#variable = #llvm.di_local_variable<scope = #function, name = "n">
llvm.func @f(%a: i32, %b: i32, %c: i1) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.intr.dbg.declare #variable = %slot : !llvm.ptr
  llvm.store %a, %slot : i32, !llvm.ptr
  llvm.cond_br %c, ^set, ^join
^set:
  llvm.store %b, %slot : i32, !llvm.ptr
  llvm.br ^join
^join:
  llvm.intr.dbg.value #variable = %slot : !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --mem2reg
#di_file = #llvm.di_file<"a.c" in "">
#di_subprogram = #llvm.di_subprogram<scope = #di_file, name = "f", file = #di_file>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "n">
module {
  llvm.func @f(%arg0: i32, %arg1: i32, %arg2: i1) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    llvm.intr.dbg.value #di_local_variable = %arg0 : i32
    llvm.cond_br %arg2, ^bb1, ^bb2(%arg0 : i32)
  ^bb1:  // pred: ^bb0
    llvm.intr.dbg.value #di_local_variable = %arg1 : i32
    llvm.br ^bb2(%arg1 : i32)
  ^bb2(%1: i32):  // 2 preds: ^bb0, ^bb1
    llvm.intr.dbg.value #di_local_variable = %1 : i32
    %2 = llvm.mlir.undef : !llvm.ptr
    llvm.intr.dbg.value #di_local_variable = %2 : !llvm.ptr
    llvm.return %1 : i32
  }
}

//=== slots that must stay
llvm.func @take(!llvm.ptr)
llvm.func @f(%a: i32, %p: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %passed = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.call @take(%passed) : (!llvm.ptr) -> ()
  %stored = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %stored, %p : !llvm.ptr, !llvm.ptr
  %volatile = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store volatile %a, %volatile : i32, !llvm.ptr
  %overread = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %wide = llvm.load %overread : !llvm.ptr -> i64
  %offset = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %inside = llvm.getelementptr %offset[1] : (!llvm.ptr) -> !llvm.ptr, i8
  %byte = llvm.load %inside : !llvm.ptr -> i8
  %array = llvm.alloca %one x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  %first = llvm.load %array : !llvm.ptr -> i32
  llvm.br ^later
^later:
  %late = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %late : i32, !llvm.ptr
  llvm.return
}
//--- mlir-opt --mem2reg
module {
  llvm.func @take(!llvm.ptr)
  llvm.func @f(%arg0: i32, %arg1: !llvm.ptr) {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    llvm.call @take(%1) : (!llvm.ptr) -> ()
    %2 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    llvm.store %2, %arg1 : !llvm.ptr, !llvm.ptr
    %3 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    llvm.store volatile %arg0, %3 : i32, !llvm.ptr
    %4 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    %5 = llvm.load %4 : !llvm.ptr -> i64
    %6 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    %7 = llvm.getelementptr %6[1] : (!llvm.ptr) -> !llvm.ptr, i8
    %8 = llvm.load %7 : !llvm.ptr -> i8
    %9 = llvm.alloca %0 x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
    %10 = llvm.load %9 : !llvm.ptr -> i32
    llvm.br ^bb1
  ^bb1:  // pred: ^bb0
    %11 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    llvm.store %arg0, %11 : i32, !llvm.ptr
    llvm.return
  }
}
