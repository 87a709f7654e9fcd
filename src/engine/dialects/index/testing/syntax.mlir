//=== every operation
func.func @f(%a: i32, %i: index, %j: index) {
  %add = index.add %i, %j
  %sub = index.sub %i, %j
  %mul = index.mul %i, %j
  %divs = index.divs %i, %j
  %divu = index.divu %i, %j
  %ceildivs = index.ceildivs %i, %j
  %ceildivu = index.ceildivu %i, %j
  %floordivs = index.floordivs %i, %j
  %rems = index.rems %i, %j
  %remu = index.remu %i, %j
  %maxs = index.maxs %i, %j
  %maxu = index.maxu %i, %j
  %mins = index.mins %i, %j
  %minu = index.minu %i, %j
  %shl = index.shl %i, %j
  %shrs = index.shrs %i, %j
  %shru = index.shru %i, %j
  %and = index.and %i, %j
  %or = index.or %i, %j
  %xor = index.xor %i, %j
  %size = index.sizeof
  %five = index.constant 5
  %yes = index.bool.constant true
  %less = index.cmp ult(%i, %j)
  %casts = index.casts %i : index to i32
  %castu = index.castu %a : i32 to index
  return
}
//--- mlir-opt
module {
  func.func @f(%arg0: i32, %arg1: index, %arg2: index) {
    %0 = index.add %arg1, %arg2
    %1 = index.sub %arg1, %arg2
    %2 = index.mul %arg1, %arg2
    %3 = index.divs %arg1, %arg2
    %4 = index.divu %arg1, %arg2
    %5 = index.ceildivs %arg1, %arg2
    %6 = index.ceildivu %arg1, %arg2
    %7 = index.floordivs %arg1, %arg2
    %8 = index.rems %arg1, %arg2
    %9 = index.remu %arg1, %arg2
    %10 = index.maxs %arg1, %arg2
    %11 = index.maxu %arg1, %arg2
    %12 = index.mins %arg1, %arg2
    %13 = index.minu %arg1, %arg2
    %14 = index.shl %arg1, %arg2
    %15 = index.shrs %arg1, %arg2
    %16 = index.shru %arg1, %arg2
    %17 = index.and %arg1, %arg2
    %18 = index.or %arg1, %arg2
    %19 = index.xor %arg1, %arg2
    %20 = index.sizeof
    %idx5 = index.constant 5
    %true = index.bool.constant true
    %21 = index.cmp ult(%arg1, %arg2)
    %22 = index.casts %arg1 : index to i32
    %23 = index.castu %arg0 : i32 to index
    return
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "func.func"() <{function_type = (i32, index, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: index, %arg2: index):
    %0 = "index.add"(%arg1, %arg2) : (index, index) -> index
    %1 = "index.sub"(%arg1, %arg2) : (index, index) -> index
    %2 = "index.mul"(%arg1, %arg2) : (index, index) -> index
    %3 = "index.divs"(%arg1, %arg2) : (index, index) -> index
    %4 = "index.divu"(%arg1, %arg2) : (index, index) -> index
    %5 = "index.ceildivs"(%arg1, %arg2) : (index, index) -> index
    %6 = "index.ceildivu"(%arg1, %arg2) : (index, index) -> index
    %7 = "index.floordivs"(%arg1, %arg2) : (index, index) -> index
    %8 = "index.rems"(%arg1, %arg2) : (index, index) -> index
    %9 = "index.remu"(%arg1, %arg2) : (index, index) -> index
    %10 = "index.maxs"(%arg1, %arg2) : (index, index) -> index
    %11 = "index.maxu"(%arg1, %arg2) : (index, index) -> index
    %12 = "index.mins"(%arg1, %arg2) : (index, index) -> index
    %13 = "index.minu"(%arg1, %arg2) : (index, index) -> index
    %14 = "index.shl"(%arg1, %arg2) : (index, index) -> index
    %15 = "index.shrs"(%arg1, %arg2) : (index, index) -> index
    %16 = "index.shru"(%arg1, %arg2) : (index, index) -> index
    %17 = "index.and"(%arg1, %arg2) : (index, index) -> index
    %18 = "index.or"(%arg1, %arg2) : (index, index) -> index
    %19 = "index.xor"(%arg1, %arg2) : (index, index) -> index
    %20 = "index.sizeof"() : () -> index
    %21 = "index.constant"() <{value = 5 : index}> : () -> index
    %22 = "index.bool.constant"() <{value = true}> : () -> i1
    %23 = "index.cmp"(%arg1, %arg2) <{pred = #index<cmp_predicate ult>}> : (index, index) -> i1
    %24 = "index.casts"(%arg1) : (index) -> i32
    %25 = "index.castu"(%arg0) : (i32) -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
