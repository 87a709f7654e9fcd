// Each declaration has one type that cannot exist.
// Problems, below, says why. Can you mend all five?
llvm.func @pointer_to_token(!llvm.ptr<token>)
llvm.func @array_of_void(!llvm.array<4 x void>)
llvm.func @struct_with_label(!llvm.struct<(i32, label)>)
llvm.func @void_argument(!llvm.void)
llvm.func @too_wide(i16777216)
