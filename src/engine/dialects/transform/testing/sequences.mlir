//=== a script that only looks
module attributes {transform.with_named_sequence} {
  func.func @f() {
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} attributes {sym_name = "f"} in %arg0 : (!transform.any_op) -> !transform.op<"func.func">
    transform.yield
  }
}
//--- mlir-opt
module attributes {transform.with_named_sequence} {
  func.func @f() {
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} attributes {sym_name = "f"} in %arg0 : (!transform.any_op) -> !transform.op<"func.func">
    transform.yield 
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module attributes {transform.with_named_sequence} {
  func.func @f() {
    return
  }
}
