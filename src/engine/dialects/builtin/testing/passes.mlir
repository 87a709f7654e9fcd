//=== casts that change nothing fold
func.func @f(%a: i32) -> (f32, i32) {
  %0 = builtin.unrealized_conversion_cast %a : i32 to i32
  %1 = builtin.unrealized_conversion_cast %0 : i32 to f32
  %2 = builtin.unrealized_conversion_cast %1 : f32 to i32
  return %1, %2 : f32, i32
}
//--- mlir-opt --canonicalize
module {
  func.func @f(%arg0: i32) -> (f32, i32) {
    %0 = builtin.unrealized_conversion_cast %arg0 : i32 to f32
    return %0, %arg0 : f32, i32
  }
}
