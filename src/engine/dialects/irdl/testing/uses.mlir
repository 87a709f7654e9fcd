//=== types and attributes
func.func private @f(!d.token, !d.token<>, !d<box<i32>>, !d.box<1>, !d.box<#d.twins<"a", "a">>,
  !d.box<affine_map<(d0) -> (d0)>>, tensor<2x!d.token>, !d.list<!d.list<none>>)
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir
#map = affine_map<(d0) -> (d0)>
module {
  func.func private @f(!d.token, !d.token, !d.box<i32>, !d.box<1 : i64>, !d.box<#d.twins<"a", "a">>, !d.box<#map>, tensor<2x!d.token>, !d.list<!d.list<none>>)
}

//=== operations that meet their constraints
%i = "u.i"() : () -> i32
%f = "u.f"() : () -> f32
"d.nothing"() {extra} : () -> ()
"d.many"() : () -> ()
%m = "d.many"(%i, %i) : (i32, i32) -> f32
"d.groups"(%i, %i, %f, %i) {operandSegmentSizes = array<i32: 2, 1, 1>} : (i32, i32, f32, i32) -> ()
%r:2 = "d.reals"() : () -> (f64, f64)
%w:2 = "d.wrap"() : () -> (i8, !d.box<i8>)
%c = "d.constant"() {value = 1, type = f32} : () -> f32
%l = "d.loop"() ({
^body(%x: i32):
  ub.unreachable
}) : () -> i32
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir
module {
  %0 = "u.i"() : () -> i32
  %1 = "u.f"() : () -> f32
  "d.nothing"() {extra} : () -> ()
  "d.many"() : () -> ()
  %2 = "d.many"(%0, %0) : (i32, i32) -> f32
  "d.groups"(%0, %0, %1, %0) {operandSegmentSizes = array<i32: 2, 1, 1>} : (i32, i32, f32, i32) -> ()
  %3:2 = "d.reals"() : () -> (f64, f64)
  %4:2 = "d.wrap"() : () -> (i8, !d.box<i8>)
  %5 = "d.constant"() {type = f32, value = 1 : i64} : () -> f32
  %6 = "d.loop"() ({
  ^bb0(%arg0: i32):
    ub.unreachable
  }) : () -> i32
}
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir --mlir-print-op-generic
"builtin.module"() ({
  %0 = "u.i"() : () -> i32
  %1 = "u.f"() : () -> f32
  "d.nothing"() {extra} : () -> ()
  "d.many"() : () -> ()
  %2 = "d.many"(%0, %0) : (i32, i32) -> f32
  "d.groups"(%0, %0, %1, %0) {operandSegmentSizes = array<i32: 2, 1, 1>} : (i32, i32, f32, i32) -> ()
  %3:2 = "d.reals"() : () -> (f64, f64)
  %4:2 = "d.wrap"() : () -> (i8, !d.box<i8>)
  %5 = "d.constant"() {type = f32, value = 1 : i64} : () -> f32
  %6 = "d.loop"() ({
  ^bb0(%arg0: i32):
    "ub.unreachable"() : () -> ()
  }) : () -> i32
}) : () -> ()
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir --canonicalize
module {
  %0 = "u.i"() : () -> i32
  %1 = "u.f"() : () -> f32
  "d.nothing"() {extra} : () -> ()
  "d.many"() : () -> ()
  %2 = "d.many"(%0, %0) : (i32, i32) -> f32
  "d.groups"(%0, %0, %1, %0) {operandSegmentSizes = array<i32: 2, 1, 1>} : (i32, i32, f32, i32) -> ()
  %3:2 = "d.reals"() : () -> (f64, f64)
  %4:2 = "d.wrap"() : () -> (i8, !d.box<i8>)
  %5 = "d.constant"() {type = f32, value = 1 : i64} : () -> f32
  %6 = "d.loop"() ({
  ^bb0(%arg0: i32):
    ub.unreachable
  }) : () -> i32
}

//=== too many parameters
func.func private @f(!d.token<i32>)
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses
line 1: expected 0 type arguments, but had 1

//=== parameters that share a constraint
func.func private @f(!d.box<#d.twins<1, 2>>)
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses
line 1: expected '1 : i64' but got '2 : i64'

//=== a list that does not end in none
func.func private @f(!d.list<i32>)
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses
line 1: 'i32' does not satisfy the constraint

//=== an unknown type
func.func private @f(!d.tokn)
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses: unknown type 'tokn'
line 1: expected dynamic type

//=== an unknown operation
"d.nothin"() : () -> ()
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses
line 1: unregistered operation 'd.nothin' found in dialect ('d') that does not allow unknown operations

//=== properties
"d.nothing"() <{a = 1}> : () -> ()
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses: invalid properties
line 1: invalid properties {a = 1 : i64} for op d.nothing: extensible Dialects don't support properties

//=== a result too many
"d.nothing"() : () -> i32
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses: expects exactly 0 results, but got 1
line 1: op expects exactly 0 results, but got 1

//=== two for an optional result
"d.many"() : () -> (i32, i32)
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses: expects at most 1 results
line 1: op expects at most 1 results, but got 2

//=== a variadic operand of two types
%i = "u.i"() : () -> i32
%f = "u.f"() : () -> f32
"d.many"(%i, %f) : (i32, f32) -> ()
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses
line 3: expected 'i32' but got 'f32'

//=== no sizes of groups
%i = "u.i"() : () -> i32
%f = "u.f"() : () -> f32
"d.groups"(%i) : (i32) -> ()
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses
line 3: 'operandSegmentSizes' attribute is expected but not provided

//=== the sizes i32: 1, 0, 0
%i = "u.i"() : () -> i32
%f = "u.f"() : () -> f32
"d.groups"(%i) {operandSegmentSizes = array<i32: 1, 0, 0>} : (i32) -> ()
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses
line 3: element 2 in 'operandSegmentSizes' attribute must be equal to 1

//=== the sizes i32: 0, 1
%i = "u.i"() : () -> i32
%f = "u.f"() : () -> f32
"d.groups"(%i) {operandSegmentSizes = array<i32: 0, 1>} : (i32) -> ()
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses
line 3: 'operandSegmentSizes' attribute for specifying operand segments must have 3 elements, but got 2

//=== the sizes i32: 1, 0, 1
%i = "u.i"() : () -> i32
%f = "u.f"() : () -> f32
"d.groups"(%i) {operandSegmentSizes = array<i32: 1, 0, 1>} : (i32) -> ()
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses
line 3: sum of elements in 'operandSegmentSizes' attribute must be equal to the number of operands

//=== the sizes i32: -1, 1, 1
%i = "u.i"() : () -> i32
%f = "u.f"() : () -> f32
"d.groups"(%i) {operandSegmentSizes = array<i32: -1, 1, 1>} : (i32) -> ()
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses
line 3: 'operandSegmentSizes' attribute for specifying operand segments must have non-negative values

//=== the sizes i32: 0, 2, 1
%i = "u.i"() : () -> i32
%f = "u.f"() : () -> f32
"d.groups"(%i) {operandSegmentSizes = array<i32: 0, 2, 1>} : (i32) -> ()
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses
line 3: element 1 in 'operandSegmentSizes' attribute must be equal to 0 or 1

//=== the sizes i64: 0, 0, 1
%i = "u.i"() : () -> i32
%f = "u.f"() : () -> f32
"d.groups"(%i) {operandSegmentSizes = array<i64: 0, 0, 1>} : (i32) -> ()
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses
line 3: 'operandSegmentSizes' attribute is expected to be a dense i32 array

//=== no alternative
"d.reals"() : () -> (i32, i32)
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses
line 1: 'i32' does not satisfy the constraint

//=== two alternatives at once
"d.reals"() : () -> (f32, f64)
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses
line 1: expected 'f32' but got 'f64'

//=== another base
"d.wrap"() : () -> (f32, !d.box<f32>)
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses: expected base type 'builtin.integer' but got 'f32'
line 1: expected base type 'builtin.integer' but got 'builtin.f32'

//=== a parameter that is bound already
"d.wrap"() : () -> (i8, !d.box<i16>)
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses
line 1: expected 'i8' but got 'i16'

//=== a missing attribute
"d.constant"() {value = 1} : () -> f32
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses
line 1: 'd.constant' op attribute "type" is expected but not provided

//=== an attribute of another kind
"d.constant"() {value = 1.0, type = f32} : () -> f32
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses: expected base attribute 'builtin.integer'
line 1: expected base attribute 'builtin.integer' but got 'builtin.float'

//=== an attribute binds before a result
"d.constant"() {value = 1, type = f32} : () -> i32
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses
line 1: expected 'f32' but got 'i32'

//=== a missing region
"d.loop"() : () -> i32
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses: expected 1 region
line 1: 'd.loop' op unexpected number of regions: expected 1 but got 0

//=== an empty region
"d.loop"() ({}) : () -> i32
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses: to have 1 block(s) but got 0
line 1: expected region 0 to have 1 block(s) but got 0

//=== a region without arguments
"d.loop"() ({ ub.unreachable }) : () -> i32
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses: to have 1 arguments but got 0
line 1: expected region 0 to have 1 arguments but got 0

//=== an argument of another type
"d.loop"() ({
^body(%x: f32):
  ub.unreachable
}) : () -> i32
//--- mlir-opt --irdl-file=src/engine/dialects/irdl/testing/sample.irdl.mlir | refuses
line 2: expected 'i32' but got 'f32'
