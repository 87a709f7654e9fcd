//=== branches, a switch and an assertion
func.func @f(%a: i32, %c: i1, %i: index, %j: index) -> index {
  cf.assert %c, "must hold"
  cf.cond_br %c weights([3, 1]), ^pick, ^done(%i : index)
^pick:
  cf.switch %a : i32, [default: ^done(%i : index), -1: ^other, 7: ^done(%j : index)]
^other:
  cf.br ^done(%j : index)
^done(%r: index):
  return %r : index
}
//--- mlir-opt
module {
  func.func @f(%arg0: i32, %arg1: i1, %arg2: index, %arg3: index) -> index {
    cf.assert %arg1, "must hold"
    cf.cond_br %arg1 weights([3, 1]), ^bb1, ^bb3(%arg2 : index)
  ^bb1:  // pred: ^bb0
    cf.switch %arg0 : i32, [
      default: ^bb3(%arg2 : index),
      4294967295: ^bb2,
      7: ^bb3(%arg3 : index)
    ]
  ^bb2:  // pred: ^bb1
    cf.br ^bb3(%arg3 : index)
  ^bb3(%0: index):  // 4 preds: ^bb0, ^bb1, ^bb1, ^bb2
    return %0 : index
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i1, index, index) -> index, sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i1, %arg2: index, %arg3: index):
    "cf.assert"(%arg1) <{msg = "must hold"}> : (i1) -> ()
    "cf.cond_br"(%arg1, %arg2)[^bb1, ^bb3] <{branch_weights = array<i32: 3, 1>, operandSegmentSizes = array<i32: 1, 0, 1>}> : (i1, index) -> ()
  ^bb1:  // pred: ^bb0
    "cf.switch"(%arg0, %arg2, %arg3)[^bb3, ^bb2, ^bb3] <{case_operand_segments = array<i32: 0, 1>, case_values = dense<[-1, 7]> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 1, 1>}> : (i32, index, index) -> ()
  ^bb2:  // pred: ^bb1
    "cf.br"(%arg3)[^bb3] : (index) -> ()
  ^bb3(%0: index):  // 4 preds: ^bb0, ^bb1, ^bb1, ^bb2
    "func.return"(%0) : (index) -> ()
  }) : () -> ()
}) : () -> ()
