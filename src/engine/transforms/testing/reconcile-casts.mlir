//=== a chain that comes back to its type
func.func @f(%i: index) -> index {
  %0 = builtin.unrealized_conversion_cast %i : index to i64
  %1 = builtin.unrealized_conversion_cast %0 : i64 to f64
  %2 = builtin.unrealized_conversion_cast %1 : f64 to index
  return %2 : index
}
//--- mlir-opt --reconcile-unrealized-casts
module {
  func.func @f(%arg0: index) -> index {
    return %arg0 : index
  }
}

//=== a cast with another user stays
func.func @f(%i: index) -> (i64, index) {
  %0 = builtin.unrealized_conversion_cast %i : index to i64
  %1 = builtin.unrealized_conversion_cast %0 : i64 to index
  %unused = builtin.unrealized_conversion_cast %0 : i64 to f64
  return %0, %1 : i64, index
}
//--- mlir-opt --reconcile-unrealized-casts
module {
  func.func @f(%arg0: index) -> (i64, index) {
    %0 = builtin.unrealized_conversion_cast %arg0 : index to i64
    return %0, %arg0 : i64, index
  }
}

//=== several values cancel only in their order
func.func @f(%l: i64) -> (i64, i64) {
  %0:2 = builtin.unrealized_conversion_cast %l : i64 to i32, i32
  %1 = builtin.unrealized_conversion_cast %0#0, %0#1 : i32, i32 to i64
  %2 = builtin.unrealized_conversion_cast %0#1, %0#0 : i32, i32 to i64
  return %1, %2 : i64, i64
}
//--- mlir-opt --reconcile-unrealized-casts
module {
  func.func @f(%arg0: i64) -> (i64, i64) {
    %0:2 = builtin.unrealized_conversion_cast %arg0 : i64 to i32, i32
    %1 = builtin.unrealized_conversion_cast %0#1, %0#0 : i32, i32 to i64
    return %arg0, %1 : i64, i64
  }
}
