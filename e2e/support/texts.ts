// Small modules that the editor's tests share.
export const LLVM_LOOP = `define i32 @count(i32 %limit) {
entry:
  br label %loop

loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i32 %index, 7
  %more = icmp ult i32 %next, %limit
  br i1 %more, label %loop, label %done

done:
  ret i32 %next
}
`;

export const MLIR_LOOP = `func.func @power(%n: i64) -> i64 {
  %two = arith.constant 2 : i64
  %r = scf.for %i = %two to %n step %two iter_args(%p = %two) -> i64 : i64 {
    %product = arith.muli %p, %i : i64
    scf.yield %product : i64
  }
  return %r : i64
}
`;
