target datalayout = "e-i64:64-n8:16:32:64-S128"

; 24 bytes: 7 of padding follow the i8, and 2 the array.
%struct.Sample = type { i8, double, [3 x i16] }

; getelementptr only computes an address. It reads nothing.
define i16 @last_reading(ptr %samples, i64 %i) {
  %address = getelementptr %struct.Sample, ptr %samples, i64 %i, i32 2, i64 2
  %reading = load i16, ptr %address
  ret i16 %reading
}

; The address of element 1 of an array at null is the size.
define i64 @size_of_sample() {
  %second = getelementptr %struct.Sample, ptr null, i64 1
  %size = ptrtoint ptr %second to i64
  ret i64 %size
}
