//=== the frame becomes part of the caller's
llvm.func @use(!llvm.ptr)
llvm.func internal @callee(%p: !llvm.ptr {llvm.byval = i64, llvm.align = 16}, %n: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %fixed = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %sized = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  llvm.call @use(%fixed) : (!llvm.ptr) -> ()
  llvm.call @use(%sized) : (!llvm.ptr) -> ()
  llvm.call @use(%p) : (!llvm.ptr) -> ()
  llvm.return %n : i32
}
llvm.func @f(%p: !llvm.ptr, %n: i32, %c: i1) -> i32 {
  llvm.br ^loop
^loop:
  %r = llvm.call @callee(%p, %n) : (!llvm.ptr, i32) -> i32
  llvm.cond_br %c, ^loop, ^out
^out:
  llvm.return %r : i32
}
//--- mlir-opt --inline
module {
  llvm.func @use(!llvm.ptr)
  llvm.func internal @callee(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.byval = i64}, %arg1: i32) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    %2 = llvm.alloca %arg1 x i32 : (i32) -> !llvm.ptr
    llvm.call @use(%1) : (!llvm.ptr) -> ()
    llvm.call @use(%2) : (!llvm.ptr) -> ()
    llvm.call @use(%arg0) : (!llvm.ptr) -> ()
    llvm.return %arg1 : i32
  }
  llvm.func @f(%arg0: !llvm.ptr, %arg1: i32, %arg2: i1) -> i32 {
    %0 = llvm.mlir.constant(8 : i64) : i64
    %1 = llvm.mlir.constant(1 : i64) : i64
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.alloca %2 x i32 : (i32) -> !llvm.ptr
    %4 = llvm.alloca %1 x i64 {alignment = 16 : i64} : (i64) -> !llvm.ptr
    llvm.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    "llvm.intr.memcpy"(%4, %arg0, %0) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %5 = llvm.intr.stacksave : !llvm.ptr
    llvm.intr.lifetime.start %3 : !llvm.ptr
    %6 = llvm.alloca %arg1 x i32 : (i32) -> !llvm.ptr
    llvm.call @use(%3) : (!llvm.ptr) -> ()
    llvm.call @use(%6) : (!llvm.ptr) -> ()
    llvm.call @use(%4) : (!llvm.ptr) -> ()
    llvm.intr.stackrestore %5 : !llvm.ptr
    llvm.intr.lifetime.end %3 : !llvm.ptr
    llvm.cond_br %arg2, ^bb1, ^bb2
  ^bb2:  // pred: ^bb1
    llvm.return %arg1 : i32
  }
}

//=== several returns, and none
llvm.func @use(!llvm.ptr)
llvm.func @pick(%x: i32, %y: i32, %c: i1) -> i32 {
  llvm.cond_br %c, ^first, ^second
^first:
  llvm.return %x : i32
^second:
  llvm.return %y : i32
}
llvm.func @stop() {
  llvm.unreachable
}
llvm.func @f(%x: i32, %y: i32, %c: i1) -> i32 {
  %r = llvm.call @pick(%x, %y, %c) : (i32, i32, i1) -> i32
  llvm.return %r : i32
}
llvm.func @g(%p: !llvm.ptr) {
  llvm.call @stop() : () -> ()
  llvm.call @use(%p) : (!llvm.ptr) -> ()
  llvm.return
}
//--- mlir-opt --inline
module {
  llvm.func @use(!llvm.ptr)
  llvm.func @pick(%arg0: i32, %arg1: i32, %arg2: i1) -> i32 {
    llvm.cond_br %arg2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    llvm.return %arg0 : i32
  ^bb2:  // pred: ^bb0
    llvm.return %arg1 : i32
  }
  llvm.func @stop() {
    llvm.unreachable
  }
  llvm.func @f(%arg0: i32, %arg1: i32, %arg2: i1) -> i32 {
    llvm.cond_br %arg2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    llvm.br ^bb3(%arg0 : i32)
  ^bb2:  // pred: ^bb0
    llvm.br ^bb3(%arg1 : i32)
  ^bb3(%0: i32):  // 2 preds: ^bb1, ^bb2
    llvm.return %0 : i32
  }
  llvm.func @g(%arg0: !llvm.ptr) {
    llvm.unreachable
  }
}

//=== what stays a call
llvm.func @personality(...) -> i32
llvm.func @marked() attributes {no_inline} {
  llvm.return
}
llvm.func @variadic(...) {
  llvm.return
}
llvm.func @twice() attributes {passthrough = ["returns_twice"]} {
  llvm.return
}
llvm.func @catches() attributes {personality = @personality} {
  llvm.return
}
llvm.func @plain() {
  llvm.return
}
llvm.func @f() attributes {personality = @personality} {
  llvm.call @marked() : () -> ()
  llvm.call @variadic() vararg(!llvm.func<void (...)>) : () -> ()
  llvm.call @twice() : () -> ()
  llvm.call @catches() : () -> ()
  llvm.invoke @plain() to ^done unwind ^pad : () -> ()
^done:
  llvm.return
^pad:
  %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.return
}
//--- mlir-opt --inline
module {
  llvm.func @personality(...) -> i32
  llvm.func @marked() attributes {no_inline} {
    llvm.return
  }
  llvm.func @variadic(...) {
    llvm.return
  }
  llvm.func @twice() attributes {passthrough = ["returns_twice"]} {
    llvm.return
  }
  llvm.func @catches() attributes {personality = @personality} {
    llvm.return
  }
  llvm.func @plain() {
    llvm.return
  }
  llvm.func @f() attributes {personality = @personality} {
    llvm.call @marked() : () -> ()
    llvm.call @variadic() vararg(!llvm.func<void (...)>) : () -> ()
    llvm.call @twice() : () -> ()
    llvm.call @catches() : () -> ()
    llvm.invoke @plain() to ^bb1 unwind ^bb2 : () -> ()
  ^bb1:  // pred: ^bb0
    llvm.return
  ^bb2:  // pred: ^bb0
    %0 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    llvm.return
  }
}

//=== a weak callee
llvm.func weak @replaceable(%x: i32) -> i32 {
  llvm.return %x : i32
}
llvm.func @f(%x: i32) -> i32 {
  %r = llvm.call @replaceable(%x) : (i32) -> i32
  llvm.return %r : i32
}
//--- mlir-opt --inline | departs: inlined-weak
module {
  llvm.func weak @replaceable(%arg0: i32) -> i32 {
    llvm.return %arg0 : i32
  }
  llvm.func @f(%arg0: i32) -> i32 {
    llvm.return %arg0 : i32
  }
}

//=== a tail call that is given an alloca
llvm.func @use(!llvm.ptr)
llvm.func @forward(%p: !llvm.ptr) {
  llvm.call tail @use(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @f(%n: i32) {
  %slot = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  llvm.call @forward(%slot) : (!llvm.ptr) -> ()
  llvm.return
}
//--- mlir-opt --inline | departs: inlined-tail-call
module {
  llvm.func @use(!llvm.ptr)
  llvm.func @forward(%arg0: !llvm.ptr) {
    llvm.call tail @use(%arg0) : (!llvm.ptr) -> ()
    llvm.return
  }
  llvm.func @f(%arg0: i32) {
    %0 = llvm.alloca %arg0 x i32 : (i32) -> !llvm.ptr
    llvm.call tail @use(%0) : (!llvm.ptr) -> ()
    llvm.return
  }
}
