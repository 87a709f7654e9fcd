//=== the members in use get slots, at any depth
llvm.func @f(%x: i32, %p: !llvm.ptr) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.struct<(i32, array<2 x i32>, f64)> : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %slot : !llvm.ptr
  llvm.store %x, %slot : i32, !llvm.ptr
  %a = llvm.getelementptr inbounds %slot[0, 1, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, array<2 x i32>, f64)>
  llvm.store %x, %a : i32, !llvm.ptr
  %b = llvm.getelementptr inbounds %slot[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %r = llvm.load %b : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --sroa
module {
  llvm.func @f(%arg0: i32, %arg1: !llvm.ptr) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    %2 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    %3 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    llvm.store %arg0, %3 : i32, !llvm.ptr
    llvm.store %arg0, %1 : i32, !llvm.ptr
    %4 = llvm.load %2 : !llvm.ptr -> i32
    llvm.return %4 : i32
  }
}
//--- mlir-opt --sroa --mem2reg
module {
  llvm.func @f(%arg0: i32, %arg1: !llvm.ptr) -> i32 {
    %0 = llvm.mlir.undef : i32
    %1 = llvm.mlir.constant(1 : i32) : i32
    llvm.return %0 : i32
  }
}

//=== elements in no order
llvm.func @f(%x: i32, %p: !llvm.ptr) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.array<4 x i32> : (i32) -> !llvm.ptr
  %a = llvm.getelementptr inbounds %slot[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<4 x i32>
  %b = llvm.getelementptr inbounds %slot[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<4 x i32>
  %c = llvm.getelementptr inbounds %slot[0, 3] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<4 x i32>
  %d = llvm.getelementptr inbounds %slot[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<4 x i32>
  llvm.store %x, %a : i32, !llvm.ptr
  llvm.store %x, %b : i32, !llvm.ptr
  llvm.store %x, %c : i32, !llvm.ptr
  %r = llvm.load %d : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --sroa
module {
  llvm.func @f(%arg0: i32, %arg1: !llvm.ptr) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    %2 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    %3 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    %4 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    llvm.store %arg0, %4 : i32, !llvm.ptr
    llvm.store %arg0, %3 : i32, !llvm.ptr
    llvm.store %arg0, %2 : i32, !llvm.ptr
    %5 = llvm.load %1 : !llvm.ptr -> i32
    llvm.return %5 : i32
  }
}

//=== a fill and a copy into it are split
llvm.func @f(%x: i32, %p: !llvm.ptr) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.array<4 x i32> : (i32) -> !llvm.ptr
  %size = llvm.mlir.constant(16 : i64) : i64
  %byte = llvm.mlir.constant(7 : i8) : i8
  %some = llvm.mlir.constant(10 : i32) : i32
  "llvm.intr.memcpy"(%slot, %p, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memset"(%slot, %byte, %some) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  %a = llvm.getelementptr inbounds %slot[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<4 x i32>
  %r = llvm.load %a : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --sroa
module {
  llvm.func @f(%arg0: i32, %arg1: !llvm.ptr) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    %2 = llvm.mlir.constant(16 : i64) : i64
    %3 = llvm.mlir.constant(7 : i8) : i8
    %4 = llvm.mlir.constant(10 : i32) : i32
    %5 = llvm.getelementptr %arg1[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<4 x i32>
    %6 = llvm.mlir.constant(4 : i64) : i64
    "llvm.intr.memcpy"(%1, %5, %6) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %7 = llvm.mlir.constant(2 : i32) : i32
    "llvm.intr.memset"(%1, %3, %7) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
    %8 = llvm.load %1 : !llvm.ptr -> i32
    llvm.return %8 : i32
  }
}

//=== a variable index
llvm.func @f(%x: i32, %p: !llvm.ptr) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.array<4 x i32> : (i32) -> !llvm.ptr
  %a = llvm.getelementptr %slot[0, %x] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<4 x i32>
  %r = llvm.load %a : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --sroa
module {
  llvm.func @f(%arg0: i32, %arg1: !llvm.ptr) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x !llvm.array<4 x i32> : (i32) -> !llvm.ptr
    %2 = llvm.getelementptr %1[0, %arg0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<4 x i32>
    %3 = llvm.load %2 : !llvm.ptr -> i32
    llvm.return %3 : i32
  }
}

//=== an access across two members
llvm.func @f(%x: i32, %p: !llvm.ptr) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.array<4 x i32> : (i32) -> !llvm.ptr
  %a = llvm.getelementptr inbounds %slot[6] : (!llvm.ptr) -> !llvm.ptr, i8
  %r = llvm.load %a : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --sroa
module {
  llvm.func @f(%arg0: i32, %arg1: !llvm.ptr) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x !llvm.array<4 x i32> : (i32) -> !llvm.ptr
    %2 = llvm.getelementptr inbounds %1[6] : (!llvm.ptr) -> !llvm.ptr, i8
    %3 = llvm.load %2 : !llvm.ptr -> i32
    llvm.return %3 : i32
  }
}

//=== a long array
llvm.func @f(%x: i32, %p: !llvm.ptr) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.array<17 x i32> : (i32) -> !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --sroa
module {
  llvm.func @f(%arg0: i32, %arg1: !llvm.ptr) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x !llvm.array<17 x i32> : (i32) -> !llvm.ptr
    %2 = llvm.load %1 : !llvm.ptr -> i32
    llvm.return %2 : i32
  }
}

//=== an access that counts on the alignment of the whole
llvm.func @f(%x: i32, %p: !llvm.ptr) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.array<4 x i32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
  llvm.store %x, %slot {alignment = 16 : i64} : i32, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --sroa | departs: member-alignment
module {
  llvm.func @f(%arg0: i32, %arg1: !llvm.ptr) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    llvm.store %arg0, %1 {alignment = 16 : i64} : i32, !llvm.ptr
    %2 = llvm.load %1 : !llvm.ptr -> i32
    llvm.return %2 : i32
  }
}

//=== the address of a member is stored
llvm.func @f(%x: i32, %p: !llvm.ptr) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.array<4 x i32> : (i32) -> !llvm.ptr
  %a = llvm.getelementptr inbounds %slot[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<4 x i32>
  llvm.store %a, %p : !llvm.ptr, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}
//--- mlir-opt --sroa | departs: stored-member-address
module {
  llvm.func @f(%arg0: i32, %arg1: !llvm.ptr) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    %2 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    llvm.store %2, %arg1 : !llvm.ptr, !llvm.ptr
    %3 = llvm.load %1 : !llvm.ptr -> i32
    llvm.return %3 : i32
  }
}
