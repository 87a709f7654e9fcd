; Adds up n integers. Edit either side: the other follows.
define i32 @sum(ptr %values, i64 %n) {
entry:
  %empty = icmp eq i64 %n, 0
  br i1 %empty, label %done, label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %total = phi i32 [ 0, %entry ], [ %added, %loop ]
  %slot = getelementptr i32, ptr %values, i64 %i
  %value = load i32, ptr %slot
  %added = add nsw i32 %total, %value
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done

done:
  %result = phi i32 [ 0, %entry ], [ %added, %loop ]
  ret i32 %result
}
