//=== matchers and actions
module attributes {transform.with_named_sequence} {
  func.func @f(%a: i32, %x: f32) -> (i32, f32) {
    %0 = arith.addi %a, %a {mark = 1} : i32
    %1 = arith.muli %0, %a : i32
    %2 = arith.addi %1, %0 : i32
    %3 = arith.negf %x : f32
    return %2, %3 : i32, f32
  }
  transform.named_sequence @is_add(%op: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.match.operation_name %op ["arith.addi"] : !transform.any_op
    transform.yield %op : !transform.any_op
  }
  transform.named_sequence @is_any(%op: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.match.operation_name %op ["arith.addi", "arith.muli"] : !transform.any_op
    transform.yield %op : !transform.any_op
  }
  transform.named_sequence @first(%op: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.annotate %op "first" : !transform.any_op
    transform.yield %op : !transform.any_op
  }
  transform.named_sequence @second(%op: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.annotate %op "second" : !transform.any_op
    transform.yield %op : !transform.any_op
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %adds = transform.collect_matching @is_add in %root : (!transform.any_op) -> !transform.any_op
    %again = transform.include @second failures(propagate) (%adds) : (!transform.any_op) -> !transform.any_op
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %same, %acted = transform.foreach_match in %f @is_add -> @first, @is_any -> @second : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.annotate %acted "acted" : !transform.any_op
    transform.annotate %same "same" : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: f32) -> (i32, f32) {
    %0 = arith.addi %arg0, %arg0 {mark = 1 : i64} : i32
    %1 = arith.muli %0, %arg0 : i32
    %2 = arith.addi %1, %0 : i32
    %3 = arith.negf %arg1 : f32
    return %2, %3 : i32, f32
  }
  transform.named_sequence @is_add(%arg0: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.match.operation_name %arg0 ["arith.addi"] : !transform.any_op
    transform.yield %arg0 : !transform.any_op
  }
  transform.named_sequence @is_any(%arg0: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.match.operation_name %arg0 ["arith.addi", "arith.muli"] : !transform.any_op
    transform.yield %arg0 : !transform.any_op
  }
  transform.named_sequence @first(%arg0: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.annotate %arg0 "first" : !transform.any_op
    transform.yield %arg0 : !transform.any_op
  }
  transform.named_sequence @second(%arg0: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.annotate %arg0 "second" : !transform.any_op
    transform.yield %arg0 : !transform.any_op
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.collect_matching @is_add in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.include @second failures(propagate) (%0) : (!transform.any_op) -> !transform.any_op
    %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %updated_root, %yielded = transform.foreach_match in %2 
        @is_add -> @first, 
        @is_any -> @second : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.annotate %yielded "acted" : !transform.any_op
    transform.annotate %updated_root "same" : !transform.any_op
    transform.yield 
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: f32) -> (i32, f32) attributes {same} {
    %0 = arith.addi %arg0, %arg0 {acted, first, mark = 1 : i64, second} : i32
    %1 = arith.muli %0, %arg0 {acted, second} : i32
    %2 = arith.addi %1, %0 {acted, first, second} : i32
    %3 = arith.negf %arg1 : f32
    return %2, %3 : i32, f32
  }
}

//=== a loop over two handles, and a suppressed failure
module attributes {transform.with_named_sequence} {
  func.func @f(%a: i32, %x: f32) -> (i32, f32) {
    %0 = arith.addi %a, %a {mark = 1} : i32
    %1 = arith.muli %0, %a : i32
    %2 = arith.addi %1, %0 : i32
    %3 = arith.negf %x : f32
    return %2, %3 : i32, f32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %adds = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    %mul = transform.structured.match ops{["arith.muli"]} in %root : (!transform.any_op) -> !transform.any_op
    %seen = transform.foreach %adds, %mul with_zip_shortest : !transform.any_op, !transform.any_op -> !transform.any_op {
    ^bb0(%add: !transform.any_op, %other: !transform.any_op):
      transform.yield %add : !transform.any_op
    }
    transform.annotate %seen "seen" : !transform.any_op
    %kept = transform.sequence %mul, %adds : (!transform.any_op, !transform.any_op) -> !transform.any_op failures(suppress) {
    ^bb0(%op: !transform.any_op, %more: !transform.any_op):
      transform.match.operation_name %op ["arith.subi"] : !transform.any_op
      annotate %more "after" : !transform.any_op
      yield %op : !transform.any_op
    }
    transform.annotate %kept "kept" : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: f32) -> (i32, f32) {
    %0 = arith.addi %arg0, %arg0 {mark = 1 : i64} : i32
    %1 = arith.muli %0, %arg0 : i32
    %2 = arith.addi %1, %0 : i32
    %3 = arith.negf %arg1 : f32
    return %2, %3 : i32, f32
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["arith.addi"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.match ops{["arith.muli"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %2 = transform.foreach %0, %1 with_zip_shortest : !transform.any_op, !transform.any_op -> !transform.any_op {
    ^bb0(%arg1: !transform.any_op, %arg2: !transform.any_op):
      transform.yield %arg1 : !transform.any_op
    }
    transform.annotate %2 "seen" : !transform.any_op
    %3 = transform.sequence %1, %0 : (!transform.any_op, !transform.any_op) -> !transform.any_op failures(suppress) {
    ^bb0(%arg1: !transform.any_op, %arg2: !transform.any_op):
      transform.match.operation_name %arg1 ["arith.subi"] : !transform.any_op
      annotate %arg2 "after" : !transform.any_op
      yield %arg1 : !transform.any_op
    }
    transform.annotate %3 "kept" : !transform.any_op
    transform.yield 
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: f32) -> (i32, f32) {
    %0 = arith.addi %arg0, %arg0 {after, mark = 1 : i64, seen} : i32
    %1 = arith.muli %0, %arg0 {kept} : i32
    %2 = arith.addi %1, %0 {after} : i32
    %3 = arith.negf %arg1 : f32
    return %2, %3 : i32, f32
  }
}

//=== the second alternative
module attributes {transform.with_named_sequence} {
  func.func @f(%a: i32, %x: f32) -> (i32, f32) {
    %0 = arith.addi %a, %a {mark = 1} : i32
    %1 = arith.muli %0, %a : i32
    %2 = arith.addi %1, %0 : i32
    %3 = arith.negf %x : f32
    return %2, %3 : i32, f32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %chosen = transform.alternatives %f : !transform.any_op -> !transform.any_op {
    ^bb0(%copy: !transform.any_op):
      transform.annotate %copy "lost" : !transform.any_op
      transform.match.operation_empty %copy : !transform.any_op
      transform.yield %copy : !transform.any_op
    }, {
    ^bb0(%copy: !transform.any_op):
      %mul = transform.structured.match ops{["arith.muli"]} in %copy : (!transform.any_op) -> !transform.any_op
      transform.yield %mul : !transform.any_op
    }
    transform.annotate %chosen "chosen" : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: f32) -> (i32, f32) {
    %0 = arith.addi %arg0, %arg0 {mark = 1 : i64} : i32
    %1 = arith.muli %0, %arg0 : i32
    %2 = arith.addi %1, %0 : i32
    %3 = arith.negf %arg1 : f32
    return %2, %3 : i32, f32
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.alternatives %0 : !transform.any_op -> !transform.any_op {
    ^bb0(%arg1: !transform.any_op):
      transform.annotate %arg1 "lost" : !transform.any_op
      transform.match.operation_empty %arg1 : !transform.any_op
      transform.yield %arg1 : !transform.any_op
    }, {
    ^bb0(%arg1: !transform.any_op):
      %2 = transform.structured.match ops{["arith.muli"]} in %arg1 : (!transform.any_op) -> !transform.any_op
      transform.yield %2 : !transform.any_op
    }
    transform.annotate %1 "chosen" : !transform.any_op
    transform.yield 
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: f32) -> (i32, f32) {
    %0 = arith.addi %arg0, %arg0 {mark = 1 : i64} : i32
    %1 = arith.muli %0, %arg0 {chosen} : i32
    %2 = arith.addi %1, %0 : i32
    %3 = arith.negf %arg1 : f32
    return %2, %3 : i32, f32
  }
}

//=== the options of the interpreter
module attributes {transform.with_named_sequence} {
  func.func @f(%a: i32, %x: f32) -> (i32, f32) attributes {transform.target_tag = "here"} {
    %0 = arith.addi %a, %a {mark = 1} : i32
    %1 = arith.muli %0, %a : i32
    %2 = arith.addi %1, %0 : i32
    %3 = arith.negf %x : f32
    return %2, %3 : i32, f32
  }
  transform.named_sequence @other(%root: !transform.any_op, %adds: !transform.any_op, %products: !transform.any_value, %numbers: !transform.param<i64>) {
    transform.annotate %root "root" : !transform.any_op
    transform.annotate %adds "number" = %numbers : !transform.any_op, !transform.param<i64>
    %mul = transform.get_defining_op %products : (!transform.any_value) -> !transform.any_op
    transform.annotate %mul "mul" : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter=entry-point=other debug-payload-root-tag=here debug-bind-trailing-args=arith.addi,^arith.muli,#4;5 disable-expensive-checks --test-transform-dialect-erase-schedule
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: f32) -> (i32, f32) attributes {root, transform.target_tag = "here"} {
    %0 = arith.addi %arg0, %arg0 {mark = 1 : i64, number = 4 : i64} : i32
    %1 = arith.muli %0, %arg0 {mul} : i32
    %2 = arith.addi %1, %0 {number = 5 : i64} : i32
    %3 = arith.negf %arg1 : f32
    return %2, %3 : i32, f32
  }
}

//=== a handle that was consumed
module attributes {transform.with_named_sequence} {
  func.func @f() {
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %new = transform.apply_registered_pass "cse" to %f : (!transform.any_op) -> !transform.any_op
    transform.annotate %f "f" : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter | refuses: uses a handle invalidated
line 8: op uses a handle invalidated by a previously executed transform op

//=== a handle into one that was consumed
module attributes {transform.with_named_sequence} {
  func.func @f() {
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %return = transform.structured.match ops{["func.return"]} in %root : (!transform.any_op) -> !transform.any_op
    %new = transform.apply_registered_pass "cse" to %f : (!transform.any_op) -> !transform.any_op
    transform.annotate %return "return" : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter | refuses
line 9: op uses a handle invalidated by a previously executed transform op

//=== a handle that a loop has consumed
module attributes {transform.with_named_sequence} {
  func.func @f() {
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.foreach %f : !transform.any_op {
    ^bb0(%each: !transform.any_op):
      %new = transform.apply_registered_pass "cse" to %each : (!transform.any_op) -> !transform.any_op
    }
    transform.annotate %f "f" : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter | refuses: uses a handle invalidated
line 11: op uses a handle invalidated by a previously executed transform op

//=== an operation consumed twice over
module attributes {transform.with_named_sequence} {
  func.func @f() {
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %once = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %f = transform.merge_handles %once, %once : !transform.any_op
    %new = transform.apply_registered_pass "cse" to %f : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter | refuses
line 8: a handle passed as operand #0 and consumed by this operation points to a payload entity more than once

//=== a read-only argument that is consumed
module attributes {transform.with_named_sequence} {
  func.func @f() {
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %new = transform.apply_registered_pass "cse" to %root : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt | refuses
line 5: argument #0 is consumed in the body but is not marked as such

//=== a called sequence without marks
module attributes {transform.with_named_sequence} {
  func.func @f() {
    return
  }
  transform.named_sequence @other(%op: !transform.any_op) {
    transform.yield
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    transform.include @other failures(propagate) (%root) : (!transform.any_op) -> ()
    transform.yield
  }
}
//--- mlir-opt | refuses: must provide consumed/readonly status
line 9: TransformOpInterface requires memory effects on operands to be specified

//=== no entry point
module attributes {transform.with_named_sequence} {
  func.func @f() {
    return
  }
  transform.named_sequence @other(%root: !transform.any_op {transform.readonly}) {
    transform.annotate %root "root" : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter | refuses
line 1: could not find a nested named sequence with name: __transform_main

//=== a sequence in a plain module
transform.named_sequence @other(%op: !transform.any_op) {
  transform.yield
}
//--- mlir-opt | refuses
line 1: expects the parent symbol table to have the 'transform.with_named_sequence' attribute
