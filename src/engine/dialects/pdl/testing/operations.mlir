//=== every operation
pdl.pattern @all : benefit(7) attributes {note} {
  %t = type
  %i32 = type : i32
  %ts = types
  %fixed = types : [i32, f32]
  %x = operand : %t
  %rest = operands : %ts
  %any = operands
  %a = attribute : %t
  %one = attribute = 1 : i32 attributes {note}
  %inner = operation (%any : !pdl.range<value>) -> (%fixed : !pdl.range<type>)
  %first = result 0 of %inner
  %root = operation "toy.op"(%x, %first, %rest : !pdl.value, !pdl.value, !pdl.range<value>) {"a" = %a, "b c" = %one} -> (%i32 : !pdl.type)
  apply_native_constraint "IsZero"(%a : !pdl.attribute) {isNegated = true}
  %sum = apply_native_constraint "Add"(%a, %one : !pdl.attribute, !pdl.attribute) : !pdl.attribute
  rewrite %root {
    %all = results of %inner
    %group = results 1 of %inner -> !pdl.value
    %joined = range %group, %all : !pdl.value, !pdl.range<value>
    %none = range : !pdl.range<type>
    %b = apply_native_rewrite "Negate"(%sum : !pdl.attribute) : !pdl.attribute
    %new = operation "toy.other"(%joined : !pdl.range<value>) {"b" = %b}
    replace %root with %new
    replace %inner with (%x, %rest : !pdl.value, !pdl.range<value>)
    erase %new
  }
}
pdl.pattern : benefit(0) {
  %x = operand
  %root = operation (%x : !pdl.value)
  rewrite %root with "Host"(%x : !pdl.value) attributes {note}
}
//--- mlir-opt
module {
  pdl.pattern @all : benefit(7) attributes {note} {
    %0 = type
    %1 = type : i32
    %2 = types
    %3 = types : [i32, f32]
    %4 = operand : %0
    %5 = operands : %2
    %6 = operands
    %7 = attribute : %0
    %8 = attribute = 1 : i32 attributes {note}
    %9 = operation(%6 : !pdl.range<value>)  -> (%3 : !pdl.range<type>)
    %10 = result 0 of %9
    %11 = operation "toy.op"(%4, %10, %5 : !pdl.value, !pdl.value, !pdl.range<value>)  {"a" = %7, "b c" = %8} -> (%1 : !pdl.type)
    apply_native_constraint "IsZero"(%7 : !pdl.attribute) {isNegated = true}
    %12 = apply_native_constraint "Add"(%7, %8 : !pdl.attribute, !pdl.attribute) : !pdl.attribute
    rewrite %11 {
      %13 = results of %9 
      %14 = results 1 of %9  -> !pdl.value
      %15 = range %14, %13 : !pdl.value, !pdl.range<value> 
      %16 = range : !pdl.range<type>
      %17 = apply_native_rewrite "Negate"(%12 : !pdl.attribute) : !pdl.attribute
      %18 = operation "toy.other"(%15 : !pdl.range<value>)  {"b" = %17}
      replace %11 with %18
      replace %9 with(%4, %5 : !pdl.value, !pdl.range<value>)
      erase %18
    }
  }
  pdl.pattern : benefit(0) {
    %0 = operand
    %1 = operation(%0 : !pdl.value) 
    rewrite %1 with "Host"(%0 : !pdl.value) attributes {note}
  }
}

//=== an operand that nothing binds
pdl.pattern : benefit(1) {
  %x = operand
  %root = operation "toy.op"
  rewrite %root with "Host"
}
//--- mlir-opt | refuses
line 2: 'pdl.operand' op expected a bindable user when defined in the matcher body of a `pdl.pattern`

//=== a pattern without an operation
pdl.pattern : benefit(1) {
  rewrite with "Host"
}
//--- mlir-opt | refuses
line 1: 'pdl.pattern' op the pattern must contain at least one `pdl.operation`

//=== operations that are not connected
pdl.pattern : benefit(1) {
  %root = operation "toy.op"
  %other = operation "toy.other"
  rewrite %root with "Host"(%other : !pdl.operation)
}
//--- mlir-opt | refuses
line 1: 'pdl.pattern' op the operations must form a connected component

//=== a new operation without a name
pdl.pattern : benefit(1) {
  %root = operation "toy.op"
  rewrite %root {
    %new = operation
  }
}
//--- mlir-opt | refuses
line 4: 'pdl.operation' op must have an operation name when nested within a `pdl.rewrite`

//=== a new attribute without a value
pdl.pattern : benefit(1) {
  %root = operation "toy.op"
  rewrite %root {
    %a = attribute
  }
}
//--- mlir-opt | refuses
line 4: 'pdl.attribute' op expected constant value when specified within a `pdl.rewrite`

//=== a result type that nothing gives
pdl.pattern : benefit(1) {
  %root = operation "toy.op"
  rewrite %root {
    %t = type
    %new = operation "builtin.unrealized_conversion_cast" -> (%t : !pdl.type)
  }
}
//--- mlir-opt | refuses
line 5: 'pdl.operation' op must have inferable or constrained result types when nested within `pdl.rewrite`

//=== a rewrite with neither a name nor a body
pdl.pattern : benefit(1) {
  %root = operation "toy.op"
  rewrite %root
}
//--- mlir-opt | refuses
line 3: 'pdl.rewrite' op expected rewrite region to be non-empty if external name is not specified

//=== an attribute with a type and a value
pdl.pattern : benefit(1) {
  %t = type
  %a = attribute : %t = 1
  %root = operation "toy.op" {"a" = %a}
  rewrite %root with "Host"
}
//--- mlir-opt | refuses
line 3: 'pdl.attribute' op expected only one of [`type`, `value`] to be set

//=== a range of values and types
pdl.pattern : benefit(1) {
  %x = operand
  %t = type
  %root = operation "toy.op"(%x : !pdl.value) -> (%t : !pdl.type)
  rewrite %root {
    %r = range %x, %t : !pdl.value, !pdl.type
  }
}
//--- mlir-opt | refuses
line 6: 'pdl.range' op expected operand to have element type '!pdl.value', but got '!pdl.type'
