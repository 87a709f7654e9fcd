//=== poison and unreachable
func.func @f() {
  %0 = ub.poison : index
  %1 = ub.poison <#ub.poison> : vector<2xf32>
  "test.use"(%0, %1) : (index, vector<2xf32>) -> ()
  ub.unreachable
}
//--- mlir-opt
module {
  func.func @f() {
    %0 = ub.poison : index
    %1 = ub.poison : vector<2xf32>
    "test.use"(%0, %1) : (index, vector<2xf32>) -> ()
    ub.unreachable
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "ub.poison"() <{value = #ub.poison}> : () -> index
    %1 = "ub.poison"() <{value = #ub.poison}> : () -> vector<2xf32>
    "test.use"(%0, %1) : (index, vector<2xf32>) -> ()
    "ub.unreachable"() : () -> ()
  }) : () -> ()
}) : () -> ()
