//=== an atomic load without an alignment
llvm.func @f(%p: !llvm.ptr) {
  %r = llvm.load %p atomic acquire : !llvm.ptr -> i32
  llvm.return
}
//--- mlir-opt | refuses
line 2: 'llvm.load' op expected alignment for atomic access

//=== a field beyond the struct
llvm.func @f(%p: !llvm.ptr) {
  %r = llvm.getelementptr %p[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, i8)>
  llvm.return
}
//--- mlir-opt | refuses
line 2: 'llvm.getelementptr' op index 1 indexing a struct is out of bounds

//=== the address of nothing
llvm.func @f() {
  %r = llvm.mlir.addressof @missing : !llvm.ptr
  llvm.return
}
//--- mlir-opt | refuses: 'missing' does not reference
line 2: 'llvm.mlir.addressof' op must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func' or 'llvm.mlir.ifunc'

//=== a call with too many operands
llvm.func @f(%a: i32) {
  llvm.call @f(%a, %a) : (i32, i32) -> ()
  llvm.return
}
//--- mlir-opt | refuses
line 2: 'llvm.call' op incorrect number of operands (2) for callee (expecting: 1)

//=== an extension that narrows
llvm.func @f(%l: i64) {
  %r = llvm.zext %l : i64 to i32
  llvm.return
}
//--- mlir-opt | refuses
line 2: integer width of the output type is smaller or equal to the integer width of the input type

//=== a bitcast of a pointer to an integer
llvm.func @f(%p: !llvm.ptr) {
  %r = llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}
//--- mlir-opt | refuses
line 2: 'llvm.bitcast' op can only cast pointers from and to pointers

//=== a relaxed fence
llvm.func @f() {
  llvm.fence monotonic
  llvm.return
}
//--- mlir-opt | refuses
line 2: 'llvm.fence' op can be given only acquire, release, acq_rel, and seq_cst orderings
