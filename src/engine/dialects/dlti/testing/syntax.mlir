//=== entries for types and names
module attributes {dlti.dl_spec = #dlti.dl_spec<
  i64 = dense<[32, 64]> : vector<2xi64>,
  !llvm.ptr<1> = dense<32> : vector<4xi64>,
  #dlti.dl_entry<"dlti.endianness", "big">,
  "dlti.legal_int_widths" = array<i32: 8, 32>,
  "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>
>} {
}
//--- mlir-opt
module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<[32, 64]> : vector<2xi64>, !llvm.ptr<1> = dense<32> : vector<4xi64>, "dlti.endianness" = "big", "dlti.legal_int_widths" = array<i32: 8, 32>, "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>>} {
}
//--- mlir-opt --mlir-print-op-generic
"builtin.module"() ({
^bb0:
}) {dlti.dl_spec = #dlti.dl_spec<i64 = dense<[32, 64]> : vector<2xi64>, !llvm.ptr<1> = dense<32> : vector<4xi64>, "dlti.endianness" = "big", "dlti.legal_int_widths" = array<i32: 8, 32>, "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>>} : () -> ()
