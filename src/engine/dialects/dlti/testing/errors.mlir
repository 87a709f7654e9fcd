//=== a key given twice
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big", "dlti.endianness" = "big">} {
}
//--- mlir-opt | refuses
line 1: repeated DLTI key: "dlti.endianness"

//=== an unknown byte order
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {
}
//--- mlir-opt | refuses
line 1: 'dlti.endianness' data layout entry is expected to be either 'big' or 'little'

//=== an unknown name
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.colour" = 1>} {
}
//--- mlir-opt | refuses
line 1: unknown data layout entry name: dlti.colour

//=== an alignment that is no vector
module attributes {dlti.dl_spec = #dlti.dl_spec<i32 = 32>} {
}
//--- mlir-opt | refuses: expected a dense i64 elements attribute
line 1: expected a dense i64 elements attribute in the data layout entry #dlti.dl_entry<i32, 32 : i64>
