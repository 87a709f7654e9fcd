//=== the filters of a match
module attributes {transform.with_named_sequence} {
  func.func @f(%a: i32, %x: f32) -> (i32, f32) {
    %0 = arith.addi %a, %a {mark = 1} : i32
    %1 = arith.muli %0, %a : i32
    %2 = arith.addi %1, %0 : i32
    %3 = arith.negf %x : f32
    return %2, %3 : i32, f32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %marked = transform.structured.match ops{["arith.addi", "arith.muli"]} attributes {mark = 1} in %root : (!transform.any_op) -> !transform.any_op
    transform.annotate %marked "marked" : !transform.any_op
    %float = transform.structured.match filter_result_type = f32 in %root : (!transform.any_op) -> !transform.any_op
    transform.annotate %float "float" : !transform.any_op
    %mixed = transform.structured.match ops{["func.return", "arith.muli"]} filter_operand_types = [i32, f32] in %root : (!transform.any_op) -> !transform.any_op
    transform.annotate %mixed "mixed" : !transform.any_op
    %ints = transform.structured.match ops{["arith.muli", "arith.negf"]} filter_operand_types = [i32] in %root : (!transform.any_op) -> !transform.any_op
    transform.annotate %ints "ints" : !transform.any_op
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
    %0 = transform.structured.match ops{["arith.addi", "arith.muli"]} attributes {mark = 1 : i64} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.annotate %0 "marked" : !transform.any_op
    %1 = transform.structured.match filter_result_type = f32 in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.annotate %1 "float" : !transform.any_op
    %2 = transform.structured.match ops{["func.return", "arith.muli"]} filter_operand_types = [i32, f32] in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.annotate %2 "mixed" : !transform.any_op
    %3 = transform.structured.match ops{["arith.muli", "arith.negf"]} filter_operand_types = [i32] in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.annotate %3 "ints" : !transform.any_op
    transform.yield 
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: f32) -> (i32, f32) {
    %0 = arith.addi %arg0, %arg0 {mark = 1 : i64, marked} : i32
    %1 = arith.muli %0, %arg0 {ints} : i32
    %2 = arith.addi %1, %0 : i32
    %3 = arith.negf %arg1 {float} : f32
    return {mixed} %2, %3 : i32, f32
  }
}

//=== a match by interface
module attributes {transform.with_named_sequence} {
  func.func @f(%a: tensor<4x8xf32>, %b: tensor<8x?xf32>, %c: tensor<4x?xf32>) -> tensor<4x?xf32> {
    %0 = linalg.matmul ins(%a, %b : tensor<4x8xf32>, tensor<8x?xf32>) outs(%c : tensor<4x?xf32>) -> tensor<4x?xf32>
    %1 = linalg.add ins(%0, %c : tensor<4x?xf32>, tensor<4x?xf32>) outs(%c : tensor<4x?xf32>) -> tensor<4x?xf32>
    return %1 : tensor<4x?xf32>
  }
  func.func @g(%a: i32, %n: index, %m: memref<?xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %i = %c0 to %n step %c1 {
      %zero = arith.constant 0 : i32
      %same = arith.addi %a, %zero : i32
      %0 = arith.muli %same, %a : i32
      %1 = arith.muli %same, %a : i32
      %dead = arith.subi %0, %1 : i32
      %deader = arith.subi %dead, %1 : i32
      %2 = arith.xori %0, %1 : i32
      memref.store %2, %m[%i] : memref<?xi32>
    }
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %structured = transform.structured.match interface{LinalgOp} in %root : (!transform.any_op) -> !transform.any_op
    transform.annotate %structured "structured" : !transform.any_op
    %tileable = transform.structured.match interface{TilingInterface} in %root : (!transform.any_op) -> !transform.any_op
    transform.annotate %tileable "tileable" : !transform.any_op
    %loop = transform.structured.match interface{LoopLikeInterface} in %root : (!transform.any_op) -> !transform.any_op
    transform.annotate %loop "loop" : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: tensor<4x8xf32>, %arg1: tensor<8x?xf32>, %arg2: tensor<4x?xf32>) -> tensor<4x?xf32> {
    %0 = linalg.matmul {structured, tileable} ins(%arg0, %arg1 : tensor<4x8xf32>, tensor<8x?xf32>) outs(%arg2 : tensor<4x?xf32>) -> tensor<4x?xf32>
    %1 = linalg.add {structured, tileable} ins(%0, %arg2 : tensor<4x?xf32>, tensor<4x?xf32>) outs(%arg2 : tensor<4x?xf32>) -> tensor<4x?xf32>
    return %1 : tensor<4x?xf32>
  }
  func.func @g(%arg0: i32, %arg1: index, %arg2: memref<?xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %arg1 step %c1 {
      %c0_i32 = arith.constant 0 : i32
      %0 = arith.addi %arg0, %c0_i32 : i32
      %1 = arith.muli %0, %arg0 : i32
      %2 = arith.muli %0, %arg0 : i32
      %3 = arith.subi %1, %2 : i32
      %4 = arith.subi %3, %2 : i32
      %5 = arith.xori %1, %2 : i32
      memref.store %5, %arg2[%arg3] : memref<?xi32>
    } {loop}
    return
  }
}

//=== splitting, merging and counting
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
    %all = transform.merge_handles %adds, %mul, %adds : !transform.any_op
    %once = transform.merge_handles deduplicate %all, %mul : !transform.any_op
    %first, %rest = transform.split_handle %once {overflow_result = 1} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.annotate %first "first" : !transform.any_op
    transform.annotate %rest "rest" : !transform.any_op
    %only, %none = transform.split_handle %mul {fail_on_payload_too_small = false} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.annotate %none "none" : !transform.any_op
    %many = transform.replicate num(%adds) %all : !transform.any_op, !transform.any_op
    %count = transform.num_associations %many : (!transform.any_op) -> !transform.param<i64>
    transform.annotate %only "count" = %count : !transform.any_op, !transform.param<i64>
    %selected = transform.select "arith.muli" in %all : (!transform.any_op) -> !transform.any_op
    %typed = transform.cast %selected : !transform.any_op to !transform.op<"arith.muli">
    %word = transform.param.constant "word" -> !transform.any_param
    transform.annotate %typed "selected" = %word : !transform.op<"arith.muli">, !transform.any_param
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
    %2 = transform.merge_handles %0, %1, %0 : !transform.any_op
    %3 = transform.merge_handles deduplicate %2, %1 : !transform.any_op
    %4:2 = transform.split_handle %3 {overflow_result = 1 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.annotate %4#0 "first" : !transform.any_op
    transform.annotate %4#1 "rest" : !transform.any_op
    %5:2 = transform.split_handle %1 {fail_on_payload_too_small = false} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.annotate %5#1 "none" : !transform.any_op
    %6 = transform.replicate num(%0) %2 : !transform.any_op, !transform.any_op
    %7 = transform.num_associations %6 : (!transform.any_op) -> !transform.param<i64>
    transform.annotate %5#0 "count" = %7 : !transform.any_op, !transform.param<i64>
    %8 = transform.select "arith.muli" in %2 : (!transform.any_op) -> !transform.any_op
    %9 = transform.cast %8 : !transform.any_op to !transform.op<"arith.muli">
    %10 = transform.param.constant "word" -> !transform.any_param
    transform.annotate %9 "selected" = %10 : !transform.op<"arith.muli">, !transform.any_param
    transform.yield 
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: f32) -> (i32, f32) {
    %0 = arith.addi %arg0, %arg0 {first, mark = 1 : i64} : i32
    %1 = arith.muli %0, %arg0 {count = 10 : i64, rest, selected = "word"} : i32
    %2 = arith.addi %1, %0 {rest} : i32
    %3 = arith.negf %arg1 : f32
    return %2, %3 : i32, f32
  }
}

//=== finding the way from one operation to another
module attributes {transform.with_named_sequence} {
  func.func @f(%a: i32, %x: f32) -> (i32, f32) {
    %0 = arith.addi %a, %a {mark = 1} : i32
    %1 = arith.muli %0, %a : i32
    %2 = arith.addi %1, %0 : i32
    %3 = arith.negf %x : f32
    return %2, %3 : i32, f32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %mul = transform.structured.match ops{["arith.muli"]} in %root : (!transform.any_op) -> !transform.any_op
    %producer = transform.get_producer_of_operand %mul[0] : (!transform.any_op) -> !transform.any_op
    transform.annotate %producer "producer" : !transform.any_op
    %consumer = transform.get_consumers_of_result %producer[0] : (!transform.any_op) -> !transform.any_op
    transform.annotate %consumer "consumer" : !transform.any_op
    %parent = transform.get_parent_op %consumer {deduplicate, isolated_from_above} : (!transform.any_op) -> !transform.any_op
    transform.annotate %parent "parent" : !transform.any_op
    %nothing = transform.get_parent_op %mul {allow_empty_results, nth_parent = 2, op_name = "func.func"} : (!transform.any_op) -> !transform.any_op
    transform.match.operation_empty %nothing : !transform.any_op
    %return = transform.structured.match ops{["func.return"]} in %root : (!transform.any_op) -> !transform.any_op
    %last = transform.get_operand %return[-1] : (!transform.any_op) -> !transform.any_value
    %negation = transform.get_defining_op %last : (!transform.any_value) -> !transform.any_op
    %others = transform.get_operand %return[except(1)] : (!transform.any_op) -> !transform.any_value
    %type = transform.get_type elemental %others : (!transform.any_value) -> !transform.type
    transform.annotate %negation "other" = %type : !transform.any_op, !transform.type
    %results = transform.get_result %mul[all] : (!transform.any_op) -> !transform.any_value
    transform.debug.emit_remark_at %results, "here" : !transform.any_value
    transform.debug.emit_param_as_remark %type, "type" at %mul : !transform.type, !transform.any_op
    transform.verify %parent : !transform.any_op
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
    %0 = transform.structured.match ops{["arith.muli"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.get_producer_of_operand %0[0] : (!transform.any_op) -> !transform.any_op
    transform.annotate %1 "producer" : !transform.any_op
    %2 = transform.get_consumers_of_result %1[0] : (!transform.any_op) -> !transform.any_op
    transform.annotate %2 "consumer" : !transform.any_op
    %3 = transform.get_parent_op %2 {deduplicate, isolated_from_above} : (!transform.any_op) -> !transform.any_op
    transform.annotate %3 "parent" : !transform.any_op
    %4 = transform.get_parent_op %0 {allow_empty_results, nth_parent = 2 : i64, op_name = "func.func"} : (!transform.any_op) -> !transform.any_op
    transform.match.operation_empty %4 : !transform.any_op
    %5 = transform.structured.match ops{["func.return"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %6 = transform.get_operand %5[-1] : (!transform.any_op) -> !transform.any_value
    %7 = transform.get_defining_op %6 : (!transform.any_value) -> !transform.any_op
    %8 = transform.get_operand %5[except(1)] : (!transform.any_op) -> !transform.any_value
    %9 = transform.get_type elemental %8 : (!transform.any_value) -> !transform.type
    transform.annotate %7 "other" = %9 : !transform.any_op, !transform.type
    %10 = transform.get_result %0[all] : (!transform.any_op) -> !transform.any_value
    transform.debug.emit_remark_at %10, "here" : !transform.any_value
    transform.debug.emit_param_as_remark %9, "type" at %0 : !transform.type, !transform.any_op
    transform.verify %3 : !transform.any_op
    transform.yield 
  }
}
//--- mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule
module attributes {transform.with_named_sequence} {
  func.func @f(%arg0: i32, %arg1: f32) -> (i32, f32) attributes {parent} {
    %0 = arith.addi %arg0, %arg0 {mark = 1 : i64, producer} : i32
    %1 = arith.muli %0, %arg0 {consumer} : i32
    %2 = arith.addi %1, %0 {consumer} : i32
    %3 = arith.negf %arg1 {other = i32} : f32
    return %2, %3 : i32, f32
  }
}

//=== printing
module attributes {transform.with_named_sequence} {
  func.func @f() {
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    transform.print
    transform.print %root {name = "all", skip_regions} : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt
module attributes {transform.with_named_sequence} {
  func.func @f() {
    return
  }
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    transform.print 
    transform.print %arg0 {name = "all", skip_regions} : !transform.any_op
    transform.yield 
  }
}

//=== a split into too few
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
    %one = transform.split_handle %adds : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter | refuses: expected to contain 1 payloads but it contains 2
line 11: %0 = "transform.structured.match"(%arg0) <{ops = ["arith.addi"]}> : (!transform.any_op) -> !transform.any_op expected to contain 1 payloads but it contains 2 payloads

//=== a cast to another operation
module attributes {transform.with_named_sequence} {
  func.func @f() {
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %loop = transform.cast %root : !transform.any_op to !transform.op<"scf.for">
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter | refuses: incompatible payload operation name
line 6: incompatible payload operation name expected scf.for vs builtin.module ->

//=== a position past the end
module attributes {transform.with_named_sequence} {
  func.func @f(%a: i32, %x: f32) -> (i32, f32) {
    %0 = arith.addi %a, %a {mark = 1} : i32
    %1 = arith.muli %0, %a : i32
    %2 = arith.addi %1, %0 : i32
    %3 = arith.negf %x : f32
    return %2, %3 : i32, f32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %mul = transform.structured.match ops{["arith.muli"]} in %root : (!transform.any_op) -> !transform.any_op
    %value = transform.get_operand %mul[2] : (!transform.any_op) -> !transform.any_value
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter | refuses: position overflow 2
line 11: position overflow 2 (updated from 2) for maximum 2

//=== a comparison that does not hold
module attributes {transform.with_named_sequence} {
  func.func @f() {
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %one = transform.param.constant 1 : i64 -> !transform.param<i64>
    %two = transform.param.constant 2 : i64 -> !transform.param<i64>
    transform.match.param.cmpi lt %one, %two : !transform.param<i64>
    transform.match.param.cmpi ge %one, %two : !transform.param<i64>
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter | refuses
line 9: expected parameter to be greater than or equal to 2, got 1

//=== a parameter of another type
module attributes {transform.with_named_sequence} {
  func.func @f() {
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %one = transform.param.constant 1 : i32 -> !transform.param<i64>
    transform.yield
  }
}
//--- mlir-opt --transform-interpreter | refuses: integers of type 'i64'
line 6: expected the type of the parameter attribute ('i32') to match the parameter type ('i64')

//=== handles that nothing uses
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %unused = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %count = transform.num_associations %unused : (!transform.any_op) -> !transform.param<i64>
    %first = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    %second = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    %both = transform.merge_handles %first, %second : !transform.any_op
    transform.annotate %both "seen" : !transform.any_op
    transform.yield
  }
}
//--- mlir-opt --canonicalize --cse
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
    %0 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %2 = transform.merge_handles %0, %1 : !transform.any_op
    transform.annotate %2 "seen" : !transform.any_op
    transform.yield 
  }
}
