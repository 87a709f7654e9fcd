//=== every operation
irdl.dialect @d attributes {foo} {
  irdl.type @t
  irdl.type @e {}
  irdl.attribute @a { %0 = irdl.any {x}
    %1 = irdl.is "s" {y}
    irdl.parameters(a: %0, b: %1) {z} }
  irdl.operation @o {
    %0 = irdl.base @d::@t
    %1 = irdl.base "!builtin.integer" {q}
    %p = irdl.parametric @d::@a<%0, %1> {w}
    %q = irdl.parametric @d::@t<>
    %c = irdl.c_pred "foo"
    %e = irdl.any_of(%0)
    %f = irdl.all_of(%0, %1) {k}
    %r = irdl.region
    %r1 = irdl.region()
    %r2 = irdl.region(%0, %1) with size 2 {u}
    %r3 = irdl.region with size 2
    irdl.operands(a: single %0, b: optional %1, c: variadic %1)
    irdl.results()
    irdl.attributes {"x" = %0, "y" = %1} {e}
    irdl.regions(r: %r, s: %r2)
  }
  irdl.operation @o2 { irdl.attributes }
}
irdl.dialect @empty
//--- mlir-opt
module {
  irdl.dialect @d attributes {foo} {
    irdl.type @t 
    irdl.type @e 
    irdl.attribute @a {
      %0 = irdl.any {x}
      %1 = irdl.is "s"  {y}
      irdl.parameters(a: %0, b: %1) {z}
    }
    irdl.operation @o {
      %0 = irdl.base @d::@t 
      %1 = irdl.base "!builtin.integer"  {q}
      %2 = irdl.parametric @d::@a<%0, %1>  {w}
      %3 = irdl.parametric @d::@t<> 
      %4 = irdl.c_pred "foo" 
      %5 = irdl.any_of(%0) 
      %6 = irdl.all_of(%0, %1)  {k}
      %7 = irdl.region
      %8 = irdl.region()
      %9 = irdl.region(%0, %1) with size 2 {u}
      %10 = irdl.region with size 2
      irdl.operands(a: %0, b: optional %1, c: variadic %1)
      irdl.results()
      irdl.attributes {"x" = %0, "y" = %1} {e}
      irdl.regions(r: %7, s: %9)
    }
    irdl.operation @o2 {
      irdl.attributes 
    }
  }
  irdl.dialect @empty 
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
  "irdl.dialect"() <{sym_name = "d"}> ({
    "irdl.type"() <{sym_name = "t"}> ({
    ^bb0:
    }) : () -> ()
    "irdl.type"() <{sym_name = "e"}> ({
    ^bb0:
    }) : () -> ()
    "irdl.attribute"() <{sym_name = "a"}> ({
      %11 = "irdl.any"() {x} : () -> !irdl.attribute
      %12 = "irdl.is"() <{expected = "s"}> {y} : () -> !irdl.attribute
      "irdl.parameters"(%11, %12) <{names = ["a", "b"]}> {z} : (!irdl.attribute, !irdl.attribute) -> ()
    }) : () -> ()
    "irdl.operation"() <{sym_name = "o"}> ({
      %0 = "irdl.base"() <{base_ref = @d::@t}> : () -> !irdl.attribute
      %1 = "irdl.base"() <{base_name = "!builtin.integer"}> {q} : () -> !irdl.attribute
      %2 = "irdl.parametric"(%0, %1) <{base_type = @d::@a}> {w} : (!irdl.attribute, !irdl.attribute) -> !irdl.attribute
      %3 = "irdl.parametric"() <{base_type = @d::@t}> : () -> !irdl.attribute
      %4 = "irdl.c_pred"() <{pred = "foo"}> : () -> !irdl.attribute
      %5 = "irdl.any_of"(%0) : (!irdl.attribute) -> !irdl.attribute
      %6 = "irdl.all_of"(%0, %1) {k} : (!irdl.attribute, !irdl.attribute) -> !irdl.attribute
      %7 = "irdl.region"() : () -> !irdl.region
      %8 = "irdl.region"() <{constrainedArguments}> : () -> !irdl.region
      %9 = "irdl.region"(%0, %1) <{constrainedArguments, numberOfBlocks = 2 : i32}> {u} : (!irdl.attribute, !irdl.attribute) -> !irdl.region
      %10 = "irdl.region"() <{numberOfBlocks = 2 : i32}> : () -> !irdl.region
      "irdl.operands"(%0, %1, %1) <{names = ["a", "b", "c"], variadicity = #irdl<variadicity_array[ single,  optional,  variadic]>}> : (!irdl.attribute, !irdl.attribute, !irdl.attribute) -> ()
      "irdl.results"() <{names = [], variadicity = #irdl<variadicity_array[]>}> : () -> ()
      "irdl.attributes"(%0, %1) <{attributeValueNames = ["x", "y"]}> {e} : (!irdl.attribute, !irdl.attribute) -> ()
      "irdl.regions"(%7, %9) <{names = ["r", "s"]}> : (!irdl.region, !irdl.region) -> ()
    }) : () -> ()
    "irdl.operation"() <{sym_name = "o2"}> ({
      "irdl.attributes"() <{attributeValueNames = []}> : () -> ()
    }) : () -> ()
  }) {foo} : () -> ()
  "irdl.dialect"() <{sym_name = "empty"}> ({
  ^bb0:
  }) : () -> ()
}) : () -> ()

//=== a dot in the name of a dialect
irdl.dialect @a.b
//--- mlir-opt | refuses
line 1: 'irdl.dialect' op invalid dialect name

//=== a capital in a name
irdl.dialect @d { irdl.type @Box }
//--- mlir-opt | refuses
line 1: name of type should not contain uppercase letters

//=== a dot in the name of an operation
irdl.dialect @d { irdl.operation @a.b }
//--- mlir-opt | refuses
line 1: name of operation must contain only lowercase letters, digits and underscores

//=== a leading underscore
irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    irdl.operands(_a: %0)
  }
}
//--- mlir-opt | refuses
line 4: name of operand #0 should not contain leading or double underscores

//=== an operand without a name
irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    irdl.operands(%0)
  }
}
//--- mlir-opt | refuses: a name, as in 'x: %0'
line 4: custom op 'irdl.operands' expected valid keyword

//=== one name twice
irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    irdl.operands(a: %0, a: %0)
  }
}
//--- mlir-opt | refuses
line 4: 'irdl.operands' op name of operand #1 is a duplicate of the name of operand #0

//=== one name for an operand and a result
irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    irdl.operands(a: %0) irdl.results(a: %0)
  }
}
//--- mlir-opt | refuses
line 2: 'irdl.operation' op contains a value named 'a' for both its operands and results

//=== two lists of operands
irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    irdl.operands() irdl.operands()
  }
}
//--- mlir-opt | refuses: at least two operations of type irdl.operands
line 2: failed to verify AtMostOneChildOf trait: the operation contains at least two operations of type irdl.operands

//=== parameters of an operation
irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    irdl.parameters(a: %0)
  }
}
//--- mlir-opt | refuses
line 4: 'irdl.parameters' op expects parent op to be one of 'irdl.attribute, irdl.type'

//=== a base of nothing
irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    %1 = irdl.base
  }
}
//--- mlir-opt | refuses
line 4: 'irdl.base' op the base type or attribute should be specified by either a name or a reference

//=== a base without its sigil
irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    %1 = irdl.base "builtin.integer"
  }
}
//--- mlir-opt | refuses
line 4: 'irdl.base' op the base type or attribute name should start with '!' or '#'

//=== a reference without its dialect
irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    %1 = irdl.base @o
  }
}
//--- mlir-opt | refuses
line 4: 'irdl.base' op symbol '@o' not found

//=== a reference to an operation
irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    %1 = irdl.parametric @d::@o<>
  }
}
//--- mlir-opt | refuses
line 4: 'irdl.parametric' op symbol '@d::@o' does not refer to a type or attribute definition (refers to 'irdl.operation')

//=== a region of no blocks
irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    %1 = irdl.region with size 0
  }
}
//--- mlir-opt | refuses
line 4: 'irdl.region' op the number of blocks is expected to be >= 1 but got 0

//=== no alternatives
irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    %1 = irdl.any_of()
  }
}
//--- mlir-opt | refuses
line 4: 'irdl.any_of' op expected 1 or more operands, but found 0

//=== a constraint that holds itself
irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    %1 = irdl.any_of(%1)
  }
}
//--- mlir-opt | refuses
line 4: operand #0 does not dominate this use
