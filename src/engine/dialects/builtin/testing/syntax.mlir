//=== nested modules and casts
module @outer attributes {test.note = "kept"} {
  module {
    %0 = unrealized_conversion_cast to i32
    %1:2 = unrealized_conversion_cast %0 : i32 to f32, tuple<i1, none> {why = "split"}
  }
  module @empty attributes {sym_visibility = "private"} {
  }
}
//--- mlir-opt
module @outer attributes {test.note = "kept"} {
  module {
    %0 = unrealized_conversion_cast to i32
    %1:2 = unrealized_conversion_cast %0 : i32 to f32, tuple<i1, none> {why = "split"}
  }
  module @empty attributes {sym_visibility = "private"} {
  }
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() <{sym_name = "outer"}> ({
  "builtin.module"() ({
    %0 = "builtin.unrealized_conversion_cast"() : () -> i32
    %1:2 = "builtin.unrealized_conversion_cast"(%0) {why = "split"} : (i32) -> (f32, tuple<i1, none>)
  }) : () -> ()
  "builtin.module"() <{sym_name = "empty", sym_visibility = "private"}> ({
  ^bb0:
  }) : () -> ()
}) {test.note = "kept"} : () -> ()
