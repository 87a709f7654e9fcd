//=== declarations and calls
func.func private @pair(i32 {llvm.signext}) -> (i32, index {test.note})
func.func @f(%a: i32) -> index attributes {no_inline} {
  %0:2 = call @pair(%a) : (i32) -> (i32, index)
  %callee = constant @pair : (i32) -> (i32, index)
  %1:2 = call_indirect %callee(%0#0) : (i32) -> (i32, index)
  return %1#1 : index
}
//--- mlir-opt
module {
  func.func private @pair(i32 {llvm.signext}) -> (i32, index {test.note})
  func.func @f(%arg0: i32) -> index attributes {no_inline} {
    %0:2 = call @pair(%arg0) : (i32) -> (i32, index)
    %f = constant @pair : (i32) -> (i32, index)
    %1:2 = call_indirect %f(%0#0) : (i32) -> (i32, index)
    return %1#1 : index
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{llvm.signext}], function_type = (i32) -> (i32, index), res_attrs = [{}, {test.note}], sym_name = "pair", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{function_type = (i32) -> index, no_inline, sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0:2 = "func.call"(%arg0) <{callee = @pair}> : (i32) -> (i32, index)
    %1 = "func.constant"() <{value = @pair}> : () -> ((i32) -> (i32, index))
    %2:2 = "func.call_indirect"(%1, %0#0) : ((i32) -> (i32, index), i32) -> (i32, index)
    "func.return"(%2#1) : (index) -> ()
  }) : () -> ()
}) : () -> ()
