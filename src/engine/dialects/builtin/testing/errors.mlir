//=== a symbol defined twice
module @m {
}
module @m {
}
//--- mlir-opt | refuses
line 3: redefinition of symbol named 'm'

//=== an attribute of no dialect
module attributes {note} {
}
//--- mlir-opt | refuses
line 1: 'builtin.module' op can only contain attributes with dialect-prefixed names, found: 'note'

//=== a module with an argument
module {
^bb0(%a: i32):
}
//--- mlir-opt | refuses
line 1: 'builtin.module' op region should have no arguments

//=== a value from outside
%0 = "test.value"() : () -> i32
module {
  "test.use"(%0) : (i32) -> ()
}
//--- mlir-opt | refuses
line 3: 'test.use' op using value defined outside the region
